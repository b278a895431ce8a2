import matplotlib.pyplot as plt
import numpy as np
from scipy import linalg

from toolbox import frobenius, save, waves

A = waves()
U, sigma, Vh = linalg.svd(A)
Sigma = linalg.diagsvd(sigma, *A.shape)

print("A is %d x %d" % A.shape)
print("|A - U Sigma V^T|_F = %.2e" % frobenius(A - np.linalg.multi_dot([U, Sigma, Vh])))
print("singular values:", np.array2string(sigma, precision=5))

fig, ax = plt.subplots()
ax.bar(np.arange(sigma.size) + 1, Sigma.diagonal())
ax.set(xlabel="i", ylabel="sigma_i", title="Singular values")
save(fig, "ex1_spectrum")

# LAPACK sorts the values, by convention. sigma_i is the length of A v_i, so A nearly ignores a direction
# with a small one. An exact zero would need every rounding error to cancel.
