import itertools

import matplotlib.pyplot as plt
import numpy as np

from optim import gd, level_sets

STARTS = {"A": (-1.5, 2), "B": (-1, 0), "C": (0, 2), "D": (1.5, 1.5)}
RATES = [1e-3, 1e-4, 1e-5, None]


def f(x):
    return 100 * (x[1] - x[0] ** 2) ** 2 + (1 - x[0]) ** 2


def df(x):
    return np.array([-400 * x[0] * (x[1] - x[0] ** 2) - 2 * (1 - x[0]), 200 * (x[1] - x[0] ** 2)])


if __name__ == "__main__":
    runs = {(s, lr): gd(f, df, np.array(STARTS[s], float), lr=lr, iters=1200)
            for s, lr in itertools.product(STARTS, RATES)}
    fig, axs = plt.subplots(2, 4, figsize=(16, 8))
    for j, lr in enumerate(RATES):
        level_sets(axs[0, j], f, (-2, 2, -1, 3), np.logspace(-0.5, 3, 10))
        axs[0, j].set_title("lr=%g" % lr if lr else "line search")
        for s in STARTS:
            xs, fs = runs[s, lr]
            axs[0, j].plot(*xs.T, label="%s %s" % (s, STARTS[s]))
            axs[1, j].semilogy(fs, label=s)
        axs[1, j].set(xlabel="step", ylabel="f(x)")
    fig.legend(*axs[0, 0].get_legend_handles_labels(), loc="upper center", ncol=4)
    fig.savefig("es5.png", dpi=60)
    print("final loss", *("%10s" % (lr or "search") for lr in RATES))
    for s in STARTS:
        print("%-10s" % s, *("%10.2e" % runs[s, lr][1][-1] for lr in RATES))
