import matplotlib.pyplot as plt
import numpy as np

from optim import gd


def first():
    fig, (top, bottom) = plt.subplots(2, sharex=True)
    for lr in (0.05, 0.2, 1.0):
        xs, fs = gd(lambda x: (x - 3) ** 2 + 1, lambda x: 2 * (x - 3), 1.0, lr=lr)
        top.plot(xs, label="lr=%g" % lr)
        bottom.plot(fs, label="lr=%g" % lr)
        print("lr=%g  x=%.4f  f=%.4f" % (lr, xs[-1], fs[-1]))
    top.set_ylabel("x")
    bottom.set(xlabel="step", ylabel="f(x)")
    top.legend()
    fig.savefig("es1.png")


def second():
    def f(x):
        return x ** 4 - 3 * x ** 2 + 2

    grid = np.linspace(-3, 3, 200)
    fig, axs = plt.subplots(1, 3, figsize=(12, 3))
    for ax, x0 in zip(axs, (-2.0, 0.5, 2.0)):
        xs, fs = gd(f, lambda x: 4 * x ** 3 - 6 * x, x0)
        ax.plot(grid, f(grid), xs, fs, "o")
        ax.set(title="from %g" % x0, xlabel="x", ylabel="f(x)")
    fig.savefig("es2.png")


if __name__ == "__main__":
    first()
    second()
