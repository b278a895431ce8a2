# %% [markdown]
# # Latihan 1
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from scipy import optimize
np.random.seed(123)
jumlah = 200
fitur = np.random.uniform(low=0, high=1, size=(jumlah, 2))
theta_asli = np.array([4, -2])
logit = np.matmul(fitur, theta_asli) + np.random.normal(0, 0.5, jumlah)
peluang = 1 / (1 + np.exp(-logit))
label = np.random.binomial(1, peluang, jumlah)
print(pd.DataFrame({"x1": fitur[:, 0], "x2": fitur[:, 1], "p": peluang, "y": label}).head())
# %% [markdown]
# # Latihan 2
# %%
def biaya(theta, X, y):
    h = 1 / (1 + np.exp(-X @ theta))
    return -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))

hasil = optimize.minimize(biaya, np.ones(2), args=(fitur, label))
print("Hasil estimasi theta:", hasil.x)
garis = np.linspace(0, 0.6)
for k in [0, 1]:
    plt.scatter(fitur[label == k, 0], fitur[label == k, 1], label="kelas " + str(k))
plt.plot(garis, -hasil.x[0] / hasil.x[1] * garis, color="black", label="batas")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
# %% [markdown]
# # Latihan 3
# %%
label_ambang = (peluang >= 0.5).astype(int)
print("Jumlah label yang berbeda:", (label_ambang != label).sum())
