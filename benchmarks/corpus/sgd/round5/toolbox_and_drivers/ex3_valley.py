import matplotlib.pyplot as plt
import numpy as np
from scipy.optimize import minimize
from scipy.stats import norm


def f(p):
    return (p[0] ** 2 - 1) ** 2 + 10 * (p[1] - p[0] ** 2) ** 2


def df(p):
    return np.array([4 * p[0] * (p[0] ** 2 - 1) - 40 * p[0] * (p[1] - p[0] ** 2), 20 * (p[1] - p[0] ** 2)])


start = np.array([0.4, -0.4])
print("BFGS ends at", minimize(f, start, jac=df).x)
g = np.meshgrid(np.linspace(-1.4, 1.4, 80), np.linspace(-0.6, 1.4, 80))
fig = plt.figure(figsize=(12, 5))
fig.add_subplot(121, projection="3d").plot_surface(*g, f(g), rcount=20, ccount=20, cmap="magma")
ax = fig.add_subplot(122)
ax.contour(*g, f(g), np.logspace(-1.5, 1.5, 12), linewidths=0.5)
for tag, lr, variance in [("A", 0.003, 0.05), ("B", 0.003, 0.6), ("C", 0.012, 0.05), ("D", 0.012, 0.6)]:
    pts = [start]
    for e in norm(scale=np.sqrt(variance)).rvs((600, 2)):
        pts.append(pts[-1] - lr * (df(pts[-1]) + e))
    ax.plot(*np.array(pts)[::3].T, label=tag)
    print(f"{tag}: lr={lr} variance={variance} ends at {pts[-1].round(2)}")
ax.legend()
fig.savefig("ex3.png")
