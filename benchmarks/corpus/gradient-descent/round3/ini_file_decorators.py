"""Homework 1. The experiments are described in the INI text below and handed to whichever drawer is registered
for them. Gradients are central differences, points are np.matrix columns, like in my MATLAB course."""
import configparser
import logging
import sys
from ast import literal_eval

import matplotlib.pyplot as plt
import numpy as np

SETTINGS = """
[Exercise 1]
loss = (a - 3)**2 + 1
starts = [[-2]]
steps = [0.05, 0.2, 1.0]
iterations = 30
drawer = rail
note = The gradient is 2(a - 3). Convex: 0.05 is slow, 0.2 is fast, 1.0 oscillates for ever.

[Exercise 2]
loss = a**4 - 3*a**2 + 2
starts = [[-2], [0.5], [2]]
steps = ["armijo"]
iterations = 30
drawer = curve
note = Two basins, so the start matters. Armijo shrinks the step where a fixed one would diverge.

[Exercise 3]
loss = (a**2 + 25*b**2) / 2
starts = [[3, 1]]
steps = [0.02, 0.05, 0.1]
iterations = 30
drawer = atlas
window = (-4, 4, -3, 3)
note = Thin ellipses, with gradients across the valley: zig-zag one way, slow progress the other.

[Exercise 4]
loss = (5*a**2 + 2*b**2) / 2
starts = [[3, 3]]
steps = ["exact", "armijo"]
iterations = 30
drawer = atlas
window = (-4, 4, -4, 4)
note = Similar speed; the exact steps alternate regularly, the Armijo steps are powers of 1/2.

[Exercise 5]
loss = (1 - a)**2 + 10*(b - a**2)**2
starts = [[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]]
steps = [1e-3, 1e-4, 1e-5, "armijo"]
iterations = 600
drawer = atlas
window = (-2, 2, -1, 3)
note = Small fixed steps barely reach the valley. Armijo zig-zags along it to (1, 1).
"""

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
log = logging.getLogger("hw1")
DRAWERS = {}
A4 = np.matrix("5 0; 0 2")


def drawer(function):
    DRAWERS[function.__name__] = function
    return function


def gradient(f, x, h=1e-6):
    return np.matrix([(f(*(x.A1 + e)) - f(*(x.A1 - e))) / (2 * h) for e in h * np.eye(len(x))]).T


def iterate(f, start, step, n):
    x = np.matrix(start, dtype=float).T
    columns = [x.A1]
    for _ in range(n):
        g = gradient(f, x)
        gg = (g.T * g).item()
        if gg < 1e-12:
            break
        if step == "exact":
            eta = gg / (g.T * A4 * g).item()
        elif step == "armijo":
            eta, level = 1.0, f(*x.A1)
            while f(*(x.A1 - eta * g.A1)) > level - 1e-4 * eta * gg:
                eta /= 2
        else:
            eta = step
        x = x - eta * g
        columns.append(x.A1)
    return np.column_stack(columns)


@drawer
def rail(fig, f, runs, section):
    for (left, right), (step, X) in zip(fig.subplots(len(runs), 2), runs.items()):
        left.axhline(0, color="k")
        left.plot(X[0], 0 * X[0], "d")
        left.set(yticks=[], ylabel=f"step {step}", xlabel="theta")
        right.plot(f(*X), label=f"step {step}")
        right.set(xlabel="iteration", ylabel="loss", ylim=(0, 28))
        right.legend()


@drawer
def curve(fig, f, runs, section):
    ax, a = fig.subplots(), np.linspace(-3, 3, 200)
    ax.plot(a, f(a), "k")
    for step, X in runs.items():
        ax.plot(X[0], f(*X), "d--", label=f"step {step}")
    ax.legend()


@drawer
def atlas(fig, f, runs, section):
    left, right = fig.subplots(1, 2)
    window = literal_eval(section["window"])
    a, b = np.meshgrid(np.linspace(*window[:2], 120), np.linspace(*window[2:], 120))
    left.contour(a, b, np.arcsinh(f(a, b)), 14, cmap="copper", linewidths=0.5)
    for step, X in runs.items():
        left.plot(*X, ".-", ms=3)
        right.semilogy(f(*X), label=f"step {step}")
    left.axis(window)
    right.set(xlabel="iteration", ylabel="loss")
    right.legend()


config = configparser.ConfigParser()
config.read_string(SETTINGS)
for name in config.sections():
    section = config[name]
    f = eval("lambda a, b=None: " + section["loss"])
    for start in literal_eval(section["starts"]):
        runs = {step: iterate(f, start, step, section.getint("iterations")) for step in literal_eval(section["steps"])}
        fig = plt.figure(figsize=(10, 5))
        fig.suptitle(f"{name}, start {start}")
        DRAWERS[section["drawer"]](fig, f, runs, section)
        for step, X in runs.items():
            log.info("%s | start %s | step %s | ends at %s", name, start, step, X[:, -1].round(4))
        plt.show()
    log.info(section["note"])
