import matplotlib.pyplot as plt
import numpy as np
from skimage import data

np.random.seed(0)

# Exercise 1
M = np.random.randn(8, 8)
u, d, vt = np.linalg.svd(M)
print("reconstruction error", np.linalg.norm(M - (u * d) @ vt))
print("singular values", d)
plt.figure()
plt.plot(d, "o")
plt.title("singular values")

# Exercise 2
partial = np.zeros_like(M)
errors = []
for i in range(8):
    partial = partial + d[i] * np.outer(u[:, i], vt[i])
    errors.append(((M - partial) ** 2).sum())
plt.figure()
plt.plot(range(1, 9), errors)
plt.xlabel("k")
plt.ylabel("Frobenius error")

# Exercise 3
photo = data.camera().astype("float32")
u, d, vt = np.linalg.svd(photo)
ranks, distances, savings = [5, 20, 50, 100, 200], [], []
for k in ranks:
    compressed = (u[:, :k] * d[:k]) @ vt[:k]
    distances.append(np.linalg.norm(photo - compressed))
    savings.append(1 - k * 1025 / 512**2)
    plt.figure()
    plt.imshow(compressed, cmap="gray")
    plt.title(f"k = {k}")
for values, name in ((distances, "error"), (savings, "compression factor")):
    plt.figure()
    plt.plot(ranks, values, "o-")
    plt.xlabel("k")
    plt.ylabel(name)
# Discussion: a higher rank gives a sharper image but less compression, because more singular values are stored.
plt.show()
