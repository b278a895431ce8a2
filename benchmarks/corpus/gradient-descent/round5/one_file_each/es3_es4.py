import matplotlib.pyplot as plt
import numpy as np

from optim import gd, level_sets


def quadratic(A):
    return lambda x: 0.5 * x @ A @ x, lambda x: A @ x


def third():
    f, df = quadratic(np.diag([1, 25]))
    fig, ax = plt.subplots()
    level_sets(ax, f, (-1, 3, -3.5, 3.5))
    for lr, iters in {0.02: 200, 0.05: 200, 0.1: 6}.items():
        xs, _ = gd(f, df, np.array([2.0, 0.3]), lr=lr, iters=iters)
        ax.plot(*xs.T, ".-", label="lr=%g" % lr)
    ax.legend()
    fig.savefig("es3.png")


def fourth():
    A = np.diag([5, 2])
    f, df = quadratic(A)
    x0 = np.full(2, 3.0)
    fig, axs = plt.subplots(2, 2, figsize=(9, 8))
    for (left, right), name, kw in zip(axs, ("exact", "inexact (Armijo)"), ({"A": A}, {})):
        xs, fs = gd(f, df, x0, **kw)
        level_sets(left, f, (-3.5, 3.5, -3.5, 3.5))
        left.plot(*xs.T, "r.-")
        left.set_title(name)
        right.semilogy(fs)
        right.set(xlabel="step", ylabel="f(x)")
    fig.savefig("es4.png")


if __name__ == "__main__":
    third()
    fourth()
