import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import linalg

# ---------------- Exercise 1 ----------------
# a wide table: 7 shops by 12 months of simulated sales
season = 30 + 12 * np.sin(np.arange(12) * np.pi / 6)
sales = np.random.default_rng(5).poisson(np.outer(np.linspace(0.5, 2, 7), season)).astype(float)

left, values, right = linalg.svd(sales)
rebuilt = left @ linalg.diagsvd(values, *sales.shape) @ right
print(f"reconstruction error (infinity norm): {linalg.norm(sales - rebuilt, np.inf):.2e}")

spectrum = pd.Series(values, index=pd.RangeIndex(1, 8, name="i"), name="singular value")
print(spectrum.to_frame().T.round(4).to_string())
spectrum.plot(logy=True, marker="D", ylabel="singular value", title="Exercise 1")
plt.savefig("ex1.png", dpi=60)
plt.close()


# ---------------- Exercise 2 ----------------
def keep(k):
    kept = spectrum.where(spectrum.index <= k, 0.0)
    return left @ linalg.diagsvd(kept.to_numpy(), *sales.shape) @ right


table = pd.DataFrame({"k": range(8)})
table["frobenius_error"] = table.k.map(lambda k: linalg.norm(sales - keep(k)))
print(table.to_string(index=False))
table.plot(x="k", y="frobenius_error", marker="o", ylabel="Frobenius error", title="Exercise 2")
plt.savefig("ex2.png", dpi=60)
plt.close()
