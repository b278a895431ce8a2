import matplotlib.pyplot as plt
import numpy as np

from common import best_of_rank

# Exercise 1. A slice of the Hilbert matrix: its values fall quickly, yet rounding keeps the error above zero.
H = 1 / (np.arange(1, 11)[:, None] + np.arange(6))
U, s, Vt = np.linalg.svd(H, full_matrices=False)
print("reconstruction error, infinity norm:", np.linalg.norm(H - U @ np.diag(s) @ Vt, np.inf))
print("singular values:", s)
plt.semilogy(range(1, 7), s, "o-")
plt.xlabel("index")
plt.ylabel("singular value")
plt.show()

# Exercise 2, on another matrix. By Eckart-Young the error is the norm of the dropped values.
B = np.random.default_rng(5).normal(size=(40, 25))
ranks = [1, 2, 5, 10, 15, 20, 25]
plt.plot(ranks, [np.linalg.norm(B - best_of_rank(B, k), "fro") for k in ranks], "o-")
plt.xlabel("k")
plt.ylabel("Frobenius error")
plt.show()
