import matplotlib.pyplot as plt
import numpy as np
from utils import rank_k

# es 1
A = np.random.default_rng(3).random((30, 20))
U, s, Vh = np.linalg.svd(A, full_matrices=False)
print("Reconstruction error:", np.linalg.norm(A - U @ np.diag(s) @ Vh, np.inf))
with np.printoptions(precision=3):
    print("Singular values:", s)
fig, (a, b) = plt.subplots(1, 2)
a.plot(np.arange(20) + 1, s, ".-")
a.set(xlabel="i", ylabel="sigma_i")

# es 2
ks = [1, 2, 5, 10, 15, 20]
b.plot(ks, [np.linalg.norm(A - rank_k(U, s, Vh, k), "fro") for k in ks], ".-")
b.set(xlabel="k", ylabel="||A - A_k||_F")
plt.show()
