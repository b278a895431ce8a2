import itertools

import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(9)


def f(a, b):
    return (a**2 - 1) ** 2 + 10 * (b - a**2) ** 2


def df(a, b):
    return np.array([4 * a * (a**2 - 1) - 40 * a * (b - a**2), 20 * (b - a**2)])


A, B = np.meshgrid(np.linspace(-1.8, 1.8, 70), np.linspace(-0.8, 2, 70))
fig, axes = plt.subplots(2, 2, figsize=(9, 7), layout="constrained")
for ax, (lr, std) in zip(axes.flat, itertools.product((0.003, 0.012), (0.2, 0.9))):
    path = [np.array([-0.1, 1.6])]
    for _ in range(350):
        path.append(path[-1] - lr * (df(*path[-1]) + std * rng.standard_normal(2)))
    ax.contour(A, B, np.sqrt(f(A, B)), 12, linewidths=0.5)
    ax.plot(*np.transpose(path), "r")
    ax.set_title(f"step size {lr}, noise standard deviation {std}")
fig.savefig("ex3_paths.png")
