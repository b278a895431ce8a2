"""Run the SGD homework: python main.py [--only N] [--out DIR]."""
import argparse
import itertools
import logging
from pathlib import Path

import matplotlib
import numpy as np

matplotlib.use("Agg")
import matplotlib.pyplot as plt

from sgdlab import data, optim
from sgdlab.objectives import TwinValley

log = logging.getLogger("sgdlab")
HERE = Path(__file__).resolve().parent


def exercise_1(args):
    rng = np.random.default_rng(args.seed)
    problem = data.line(rng)
    fig, (left, right) = plt.subplots(ncols=2, figsize=(11, 4))
    for size in (1, 10, 50, len(problem)):
        run = list(optim.minimise(problem, (3, -1), batch_size=size, rate=0.08, epochs=50, rng=rng))
        left.semilogy(range(1, len(run) + 1), [s.loss for s in run], label=f"B={size}")
        right.plot(*zip(*(s.params for s in run)), ".-")
    left.set(xlabel="epoch", ylabel="MSE")
    right.set(xlabel="intercept", ylabel="slope")
    left.legend()
    return fig


def exercise_2(args):
    rng = np.random.default_rng(args.seed)
    problem = data.line(rng)
    probe = np.array([2.0, 2.0])
    sizes = (1, 5, 20, len(problem))
    spread = []
    for size in sizes:
        draws = np.stack([next(optim.batches(problem, size, rng)).gradient(probe) for _ in range(100)])
        spread.append(draws.var(axis=0).sum())
    fig, ax = plt.subplots()
    ax.plot(sizes, spread, "s-")
    ax.set(xscale="log", xlabel="batch size", ylabel="gradient variance")
    return fig


def exercise_3(args):
    rng = np.random.default_rng(args.seed)
    valley = TwinValley()
    grid = np.mgrid[-1.6:1.6:120j, -0.8:2:120j]
    fig, axes = plt.subplots(2, 2, figsize=(9, 8))
    for ax, (rate, variance) in zip(axes.flat, itertools.product((0.004, 0.015), (0.04, 0.64))):
        path = np.array(list(optim.perturbed(valley, (0.05, 1.6), rate=rate, variance=variance, steps=700, rng=rng)))
        ax.contour(*grid, valley.value(grid), levels=np.geomspace(0.05, 60, 14), colors="0.7")
        ax.plot(path[:, 0], path[:, 1])
        ax.set_title(f"rate={rate}, variance={variance}")
    return fig


def exercise_4(args):
    rng = np.random.default_rng(args.seed)
    problem = data.insurance(args.csv)
    fig, (top, bottom) = plt.subplots(nrows=2, sharex=True)
    for size in (1, 10, 50, len(problem)):
        params, losses, norms = zip(*optim.minimise(problem, [0.8] * 4, batch_size=size, rate=1e-2, epochs=15, rng=rng))
        top.plot(losses, label=f"B={size}")
        bottom.semilogy(norms)
        log.info("B=%d final (age, bmi, children, bias) = %s", size, np.round(params[-1], 4))
    top.set_ylabel("MSE")
    bottom.set(xlabel="epoch", ylabel="full gradient norm")
    top.legend()
    return fig


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", type=int, choices=range(1, 5))
    parser.add_argument("--seed", type=int, default=1337)
    parser.add_argument("--csv", type=Path, default=HERE / "data" / "insurance.csv")
    parser.add_argument("--out", type=Path, default=Path("figures"))
    args = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(levelname)s %(message)s")
    args.out.mkdir(exist_ok=True)
    for number, exercise in enumerate((exercise_1, exercise_2, exercise_3, exercise_4), 1):
        if args.only in (None, number):
            fig = exercise(args)
            fig.savefig(args.out / f"exercise_{number}.png", dpi=80)
            plt.close(fig)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
