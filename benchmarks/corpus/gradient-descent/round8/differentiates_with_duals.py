#!/usr/bin/env python3
"""Homework 1. Gradients are derived by hand and checked with dual numbers. Usage: python hw1.py [1 2 3 4 5]"""
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection

OUT = Path("figures")


class Dual:
    def __init__(self, v, d=0.0):
        self.v, self.d = v, d

    def __add__(self, o):
        o = o if isinstance(o, Dual) else Dual(o)
        return Dual(self.v + o.v, self.d + o.d)

    def __mul__(self, o):
        o = o if isinstance(o, Dual) else Dual(o)
        return Dual(self.v * o.v, self.d * o.v + self.v * o.d)

    def __pow__(self, n):
        return Dual(self.v ** n, n * self.v ** (n - 1) * self.d)

    def __sub__(self, o):
        return self + o * -1

    __radd__, __rmul__ = __add__, __mul__


class Objective:
    def __init__(self, value, partials, dim):
        self.value, self.partials = value, partials
        at = (0.7, -0.4)[:dim]
        auto = [value(*(Dual(c, float(i == j)) for j, c in enumerate(at))).d for i in range(dim)]
        print("gradient check: by hand", partials(*at), "duals", auto)


class Walker:
    """Subclasses say how long the next stride is."""

    def __init__(self, objective, *start):
        self.objective, self.trail = objective, [start]

    def ahead(self, eta, g):
        return tuple(c - eta * gc for c, gc in zip(self.trail[-1], g))

    def walk(self, n):
        for _ in range(n):
            g = self.objective.partials(*self.trail[-1])
            if max(map(abs, g)) < 1e-6:
                break
            self.trail.append(self.ahead(self.stride(g), g))
        return self

    @property
    def heights(self):
        return [self.objective.value(*p) for p in self.trail]


class Steady(Walker):
    def at(self, eta):
        self.eta = eta
        return self

    def stride(self, g):
        return self.eta


class Careful(Walker):
    def stride(self, g, eta=1.0):
        L = self.objective.value
        if L(*self.ahead(eta, g)) <= L(*self.trail[-1]) - 1e-4 * eta * sum(c * c for c in g):
            return eta
        return self.stride(g, eta / 2)


class Clairvoyant(Walker):
    def stride(self, g):
        return (g[0] ** 2 + g[1] ** 2) / (5 * g[0] ** 2 + 2 * g[1] ** 2)


def chart(ax, objective, box, levels):
    X, Y = np.meshgrid(np.linspace(*box[:2], 150), np.linspace(*box[2:], 150))
    ax.contour(X, Y, objective.value(X, Y), levels, colors="tan", linewidths=0.7)
    ax.axis(box)
    ax.set(xlabel="theta_1", ylabel="theta_2")


def part1():
    """Rates 0.05 and 0.2 converge and 1 oscillates. 0.5 would finish in one step, and above 1 it diverges."""
    bowl = Objective(lambda t: (t - 3) ** 2 + 1, lambda t: (2 * t - 6,), 1)
    fig, rows = plt.subplots(3, 2, figsize=(9, 8), layout="constrained")
    for (left, right), eta in zip(rows, (0.05, 0.2, 1.0)):
        w = Steady(bowl, 5.5).at(eta).walk(25)
        left.stem([t for t, in w.trail], bottom=3)
        left.set(title=f"eta = {eta}", xlabel="step", ylabel="theta")
        right.plot(w.heights, "k.-")
        right.set(xlabel="step", ylabel="loss")
    return fig


def part2():
    """Long strides can change wells. The search only compares values, so it needs no curvature."""
    wells = Objective(lambda t: t ** 4 - 3 * t ** 2 + 2, lambda t: (4 * t ** 3 - 6 * t,), 1)
    fig, row = plt.subplots(1, 3, figsize=(13, 4))
    ts = np.linspace(-3, 3, 200)
    for ax, t0 in zip(row, (-2, 0.5, 2)):
        w = Careful(wells, t0).walk(50)
        ax.plot(ts, wells.value(ts), "tan")
        ax.plot([t for t, in w.trail], w.heights, "kx")
        for k in range(3):
            ax.annotate(k, (w.trail[k][0], w.heights[k] + 2))
        ax.set(title=f"start {t0}", xlabel="theta", ylabel="loss")
    return fig


def part3():
    """Thin ellipses: the gradient points across the valley, and a rate that is safe across it is slow along it."""
    trough = Objective(lambda x, y: 0.5 * (x ** 2 + 25 * y ** 2), lambda x, y: (x, 25 * y), 2)
    fig, row = plt.subplots(1, 3, figsize=(14, 4))
    for ax, eta in zip(row, (0.02, 0.05, 0.1)):
        pts = np.array(Steady(trough, 2.5, -0.8).at(eta).walk(40 if eta < 0.08 else 5).trail)
        chart(ax, trough, (-3, 3, -3, 3), 15)
        ax.quiver(*pts[:-1].T, *np.diff(pts, axis=0).T, angles="xy", scale_units="xy", scale=1, width=0.005)
        ax.set_title(f"rate {eta}")
    return fig


def part4():
    """The exact stride alternates between two lengths; the backtracking one is a power of two. Both are quick."""
    dish = Objective(lambda x, y: 0.5 * (5 * x ** 2 + 2 * y ** 2), lambda x, y: (5 * x, 2 * y), 2)
    fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
    chart(left, dish, (-4, 4, -4, 4), 15)
    for kind, name, colour in ((Clairvoyant, "exact", "C0"), (Careful, "backtracking", "C3")):
        w = kind(dish, 3, 3).walk(30)
        left.add_collection(LineCollection(list(zip(w.trail, w.trail[1:])), colors=colour, label=name))
        right.semilogy(w.heights, color=colour, label=name)
    right.set(xlabel="step", ylabel="loss")
    left.legend()
    right.legend()
    return fig


def part5():
    """Everyone finds the valley and then crawls. Backtracking zig-zags, and 1e-5 is too small to be of use."""
    valley = Objective(lambda x, y: (x - 1) ** 2 + 100 * (y - x ** 2) ** 2,
                       lambda x, y: (2 * (x - 1) - 400 * x * (y - x ** 2), 200 * (y - x ** 2)), 2)
    fig, rows = plt.subplots(4, 2, figsize=(11, 15), layout="constrained")
    for (left, right), origin in zip(rows, ((-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5))):
        party = {f"rate {eta:g}": Steady(valley, *origin).at(eta) for eta in (1e-3, 1e-4, 1e-5)}
        party["backtracking"] = Careful(valley, *origin)
        chart(left, valley, (-2, 2, -1, 3), [4.0 ** p for p in range(-1, 6)])
        for name, w in party.items():
            left.plot(*zip(*w.walk(2000).trail), label=name)
            right.semilogy(w.heights, label=name)
        left.set_title(f"start {origin}")
        right.set(xlabel="step", ylabel="loss")
        right.legend()
    return fig


if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    for number in sys.argv[1:] or "12345":
        part = globals()["part" + number]
        print(f"--- Exercise {number} ---")
        part().savefig(OUT / f"exercise{number}.png")
        print(part.__doc__)
