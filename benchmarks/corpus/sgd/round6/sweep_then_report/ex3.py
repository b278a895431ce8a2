import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import LogNorm


def land(p):
    return (p[0] ** 2 - 1) ** 2 + 10 * (p[1] - p[0] ** 2) ** 2


def land_grad(p):
    wall = 20 * (p[1] - p[0] ** 2)
    return np.array([4 * p[0] * (p[0] ** 2 - 1) - 2 * p[0] * wall, wall])


def drop(start, lr, variance, r):
    out = np.zeros((400, 2))
    out[0] = start
    for i in range(1, len(out)):
        jolt = r.normal(0, np.sqrt(variance), 2)
        out[i] = out[i - 1] - lr * (land_grad(out[i - 1]) + jolt)
    return out


r = np.random.RandomState(6)
cells = np.meshgrid(np.linspace(-1.6, 1.6, 64), np.linspace(-0.6, 1.8, 64))
fig, axes = plt.subplots(2, 2, figsize=(10, 8))
for row, lr in zip(axes, [0.003, 0.011]):
    for ax, variance in zip(row, [0.03, 0.7]):
        ax.contourf(*cells, land(cells), np.logspace(-4, 2.1, 16), norm=LogNorm(), cmap="YlGnBu_r")
        for start in [(0, 1.5), (-1.2, 0.2), (1.1, 1.7)]:
            ax.plot(*drop(start, lr, variance, r).T, lw=0.9)
        ax.text(0.03, 0.03, f"lr {lr}\nvariance {variance}", transform=ax.transAxes)
fig.savefig("fig_ex3.png")
