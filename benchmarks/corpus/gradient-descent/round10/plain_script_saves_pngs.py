#!/usr/bin/env python3
"""Homework 1. Every exercise writes its figures to figures/."""
import math
import os

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import LogNorm


def save(fig, name):
    os.makedirs("figures", exist_ok=True)
    fig.savefig(os.path.join("figures", name), dpi=60)


def line_search(loss, point, slope):
    size, here, squared = 1.0, loss(*point), sum(s * s for s in slope)
    while loss(*[p - size * s for p, s in zip(point, slope)]) > here - 1e-4 * size * squared:
        size /= 3
    return size


def descend(loss, gradient, point, rule, steps):
    trail = [tuple(point)]
    for _ in range(steps):
        slope = gradient(*point)
        if math.hypot(*slope) < 1e-6:
            break
        size = rule(loss, point, slope) if callable(rule) else rule
        point = tuple(p - size * s for p, s in zip(point, slope))
        trail.append(point)
    return trail, [loss(*p) for p in trail]


def two_panels(loss, runs, box, title, name):
    fig, (plane, curve) = plt.subplots(1, 2, figsize=(11, 4.5))
    a, b = np.meshgrid(np.linspace(*box[:2], 120), np.linspace(*box[2:], 120))
    plane.contour(a, b, loss(a, b), np.geomspace(0.1, 1000, 13), norm=LogNorm(), linewidths=0.5)
    for label, (trail, values) in runs.items():
        thin = trail if len(trail) < 200 else trail[:30] + trail[30::25]
        (line,) = plane.plot(*zip(*thin), ".-", ms=3)
        curve.semilogy(values, color=line.get_color(), label=label)
    plane.axis(box)
    plane.set(xlabel="theta_1", ylabel="theta_2", title=title)
    curve.set(xlabel="iteration", ylabel="loss")
    curve.legend()
    save(fig, name)


def exercise_1():
    # The error shrinks by |1 - 2 eta| per step: slowly at 0.05, quickly at 0.2, not at all at 1.
    fig, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
    for rate in (0.05, 0.2, 1.0):
        trail, values = descend(lambda t: (t - 3) ** 2 + 1, lambda t: [2 * (t - 3)], [0.5], rate, 45)
        left.plot([t for (t,) in trail], label=f"rate {rate}")
        right.plot(values, label=f"rate {rate}")
    left.set(xlabel="iteration", ylabel="theta")
    right.set(xlabel="iteration", ylabel="loss")
    right.legend()
    save(fig, "parabola.png")


def exercise_2():
    # The start and the first accepted step decide which well we fall into.
    def wells(t):
        return t**4 - 3 * t**2 + 2

    grid = [i / 50 for i in range(-150, 151)]
    for start in (-2, 0.5, 2):
        trail, values = descend(wells, lambda t: [4 * t**3 - 6 * t], [start], line_search, 60)
        fig, ax = plt.subplots()
        ax.plot(grid, [wells(t) for t in grid])
        ax.plot([t for (t,) in trail], values, "o")
        ax.set(xlabel="theta", ylabel="loss", title=f"start {start}")
        save(fig, f"wells_{start}.png")
        print(f"start {start:>4}: minimum at {trail[-1][0]:+.5f}")


def exercise_3():
    # Flat ellipses: the steep axis caps the rate at 0.08, so the flat one is always slow.
    def bowl(a, b):
        return (a * a + 25 * b * b) / 2

    runs = {f"rate {r}": descend(bowl, lambda a, b: (a, 25 * b), (-3.5, -0.6), r, 30) for r in (0.02, 0.05, 0.1)}
    two_panels(bowl, runs, (-4, 4, -3, 3), "A = diag(1, 25)", "bowl.png")


def exercise_4():
    # Exact search alternates between two sizes and needs A; backtracking needs only the loss.
    def bowl(a, b):
        return (5 * a * a + 2 * b * b) / 2

    def exact(_loss, _point, g):
        return (g[0] ** 2 + g[1] ** 2) / (5 * g[0] ** 2 + 2 * g[1] ** 2)

    runs = {name: descend(bowl, lambda a, b: (5 * a, 2 * b), (3, 3), rule, 30) for name, rule in (("exact", exact), ("backtracking", line_search))}
    two_panels(bowl, runs, (-4, 4, -4, 4), "A = diag(5, 2)", "searches.png")


def exercise_5():
    # All runs find the valley; following its bend takes thousands of steps.
    def banana(a, b):
        return (1 - a) ** 2 + 100 * (b - a * a) ** 2

    def slope(a, b):
        return -2 * (1 - a) - 400 * a * (b - a * a), 200 * (b - a * a)

    for i, start in enumerate([(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]):
        runs = {f"rate {r:g}": descend(banana, slope, start, r, 10000) for r in (1e-3, 1e-4, 1e-5)}
        runs["backtracking"] = descend(banana, slope, start, line_search, 3000)
        two_panels(banana, runs, (-2, 2, -1, 3), f"start {start}", f"rosenbrock_{i}.png")


if __name__ == "__main__":
    for exercise in (exercise_1, exercise_2, exercise_3, exercise_4, exercise_5):
        print("==", exercise.__name__)
        exercise()
