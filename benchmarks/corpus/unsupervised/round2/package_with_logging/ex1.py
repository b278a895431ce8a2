import matplotlib.pyplot as plt
import numpy as np

from common import example_matrix, log, save

a = example_matrix()
u, s, vt = np.linalg.svd(a, full_matrices=False)
residual = a - np.linalg.multi_dot([u, np.diag(s), vt])
log.info("matrix %s, Frobenius reconstruction error %.2e", a.shape, np.linalg.norm(residual))
log.info("singular values: %s", ", ".join(f"{v:.5f}" for v in s))

fig, ax = plt.subplots()
ax.plot(range(1, len(s) + 1), s, "o:")
ax.set(yscale="log", xlabel="index", ylabel="singular value")
save(fig, "ex1_spectrum")

# Sorted so that truncating is just slicing. A small value scales its rank-one term down to almost nothing.
# Doubles have 16 digits, so a "zero" comes out around 1e-15.
