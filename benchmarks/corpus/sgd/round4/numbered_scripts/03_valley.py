import matplotlib.pyplot as plt
import numpy as np


def l(w):
    return (w[0] ** 2 - 1) ** 2 + 10 * (w[1] - w[0] ** 2) ** 2


def grad_l(w):
    return np.array([4 * w[0] * (w[0] ** 2 - 1) - 40 * w[0] * (w[1] - w[0] ** 2), 20 * (w[1] - w[0] ** 2)])


grid = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 2, 100))
plt.contour(*grid, l(grid), levels=30)
for lr in [0.002, 0.01]:
    for s2 in [0.1, 0.6]:
        w = [np.array([-0.5, 1.7])]
        for k in range(500):
            w.append(w[-1] - lr * (grad_l(w[-1]) + np.sqrt(s2) * np.random.randn(2)))
        plt.plot(*np.array(w).T, label=f"lr {lr}, variance {s2}")
plt.legend()
plt.savefig("03.png")
