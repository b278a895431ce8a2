"""Exercise 1. The boundary is straight because sigma(z) = 1/2 only at z = 0."""
import matplotlib.pyplot as plt
import numpy as np

from toolbox import Plain, clusters, train

X, Y = clusters()
w = train(X, Y, Plain(0.45), Y.size, 700).w.ravel()
print("theta =", w)
for with_line in (False, True):
    plt.figure()
    for k in (0, 1):
        plt.scatter(*X[1:, Y[0] == k], label=f"y = {k}")
    if with_line:
        a, b = np.meshgrid(np.linspace(-4, 4, 30), np.linspace(-4, 4, 30))
        plt.contour(a, b, w[0] + w[1] * a + w[2] * b, [0], colors="k")
    plt.xlabel("$x_1$")
    plt.ylabel("$x_2$")
    plt.legend()
plt.show()
