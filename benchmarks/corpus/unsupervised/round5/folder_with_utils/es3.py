import matplotlib.pyplot as plt
import numpy as np
from skimage import data
from utils import rank_k

X = data.camera().astype(float)
m, n = X.shape
U, s, Vh = np.linalg.svd(X)
ks = np.array([5, 20, 50, 100, 200])
fig, axs = plt.subplots(2, 3)
for ax, k in zip(axs.flat, ks):
    ax.imshow(rank_k(U, s, Vh, k), cmap="gray")
    ax.set_title(f"k={k}")
axs[1, 2].imshow(X, cmap="gray")
axs[1, 2].set_title("original")
fig, (a, b) = plt.subplots(2, sharex=True)
a.plot(ks, [np.linalg.norm(X - rank_k(U, s, Vh, k), 1) / np.linalg.norm(X, 1) for k in ks], "o-")
a.set_ylabel("relative error (1-norm)")
b.plot(ks, 1 - ks * (m + n + 1) / (m * n), "o-")
b.set(xlabel="k", ylabel="compression factor")
plt.show()
