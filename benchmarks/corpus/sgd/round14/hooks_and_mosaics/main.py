"""Homework 2. Run `python main.py`; the answers are in ANSWERS.md."""
import csv

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection

from engine import RNG, Linear, Loader, Probe, fit, toy_data

INPUTS, TARGETS = toy_data()


def ribbon(ax, points):
    """Draw a path, coloured by time."""
    points = np.asarray(points)
    pieces = LineCollection(np.stack([points[:-1], points[1:]], axis=1), cmap="plasma", array=np.arange(len(points) - 1))
    ax.add_collection(pieces)
    ax.autoscale_view()


# ===== Exercise 1 =====
def exercise_1():
    fig, panes = plt.subplot_mosaic("LLab;LLcd", figsize=(14, 6), layout="constrained")
    for key, width in zip("abcd", (1, 10, 50, 200)):
        curve = Probe(lambda m: m.mse(INPUTS, TARGETS))
        trail = Probe(lambda m: m.W.ravel().tolist())
        fit(Linear(2), Loader(INPUTS, TARGETS, width), [curve, trail], passes=100)
        panes["L"].semilogy(curve, label=f"B = {width}")
        ribbon(panes[key], trail)
        panes[key].set(title=f"B = {width}", xlabel="intercept", ylabel="slope")
    panes["L"].set(xlabel="epoch", ylabel="MSE")
    panes["L"].legend()
    fig.savefig("exercise1.png")


# ===== Exercise 2 =====
def exercise_2():
    frozen = Linear(2)
    frozen.W += [[1.5, 0.0]]
    table = {}
    for width in (1, 5, 20, 200):
        loader = Loader(INPUTS, TARGETS, width)
        sample = np.vstack([frozen.backward(*next(iter(loader))) for _ in range(100)])
        table[width] = np.trace(np.cov(sample, rowvar=False, bias=True))
        print(f"V({width}) = {table[width]:.5f}")
    fig, ax = plt.subplots()
    ax.stem(list(table), list(table.values()))
    ax.set(xscale="log", xlabel="batch size", ylabel="variance of the gradient")
    fig.savefig("exercise2.png")


# ===== Exercise 3 =====
class Valleys:
    """Has the interface of Linear, so that `fit` can train it. A "batch" is one noise vector."""

    def __init__(self, start):
        self.W = np.array(start)

    @staticmethod
    def height(p, q):
        return (p * p - 1) ** 2 + 10 * (q - p * p) ** 2

    def backward(self, noise):
        p, q = self.W
        return np.array([44 * p ** 3 - 4 * p - 40 * p * q, 20 * (q - p * p)]) + noise


class Static:
    def __init__(self, variance):
        self.sd = variance ** 0.5

    def __iter__(self):
        yield (RNG.normal(0, self.sd, 2),)


def exercise_3():
    plan = {"a": (0.004, 0.03), "b": (0.004, 0.75), "c": (0.014, 0.03), "d": (0.014, 0.75)}
    fig, panes = plt.subplot_mosaic("ab;cd", figsize=(10, 8), layout="constrained")
    ps, qs = np.linspace(-1.5, 1.5, 180), np.linspace(-0.9, 1.6, 140)
    heights = Valleys.height(ps[None, :], qs[:, None])
    for key, (lr, variance) in plan.items():
        trail = Probe(lambda m: tuple(m.W))
        fit(Valleys([0.0, -0.7]), Static(variance), [trail], lr=lr, passes=650)
        panes[key].contour(ps, qs, heights, np.geomspace(0.05, 60, 13), colors="0.7", linewidths=0.6)
        ribbon(panes[key], trail)
        panes[key].set(title=f"step {lr}, noise variance {variance}", xlabel="theta 1", ylabel="theta 2")
    fig.savefig("exercise3.png")


# ===== Exercise 4 =====
def exercise_4():
    with open("insurance.csv", newline="") as handle:
        records = list(csv.DictReader(handle))
    raw = np.array([[float(r[c]) for r in records] for c in ("age", "bmi", "children", "charges")])
    z = (raw - raw.mean(axis=1, keepdims=True)) / raw.std(axis=1, keepdims=True)
    inputs, targets = np.vstack([z[:3], np.ones(len(records))]), z[3:]

    fig, panes = plt.subplot_mosaic([["loss"], ["norm"]], figsize=(8, 8), sharex=True)
    for name, width in {"GD": len(records), "SGD 50": 50, "SGD 10": 10, "SGD 1": 1}.items():
        curve = Probe(lambda m: m.mse(inputs, targets))
        steepness = Probe(lambda m: np.linalg.norm(m.backward(inputs, targets)))
        model = fit(Linear(4), Loader(inputs, targets, width), [curve, steepness], lr=0.01)
        panes["loss"].plot(curve, label=name)
        panes["norm"].semilogy(steepness, label=name)
        print("{:7} age={:+.4f} bmi={:+.4f} children={:+.4f} bias={:+.4f}".format(name, *model.W[0]))
    panes["loss"].set(ylabel="MSE")
    panes["norm"].set(xlabel="epoch", ylabel="norm of the full gradient")
    fig.legend(*panes["loss"].get_legend_handles_labels(), loc="upper center", ncols=4)
    fig.savefig("exercise4.png")


if __name__ == "__main__":
    for part in (exercise_1, exercise_2, exercise_3, exercise_4):
        print("==", part.__name__)
        part()
