"""Gradient descent homework. The step size is a strategy object, and the iterates come from a generator."""

from dataclasses import dataclass
from itertools import islice

import matplotlib.pyplot as plt
import numpy as np
from numpy.polynomial import Polynomial


@dataclass
class Quadratic:
    matrix: np.ndarray

    def __call__(self, w):
        return 0.5 * np.einsum("i...,ij,j...->...", w, self.matrix, w)

    def slope(self, w):
        return self.matrix @ w


class Curve:
    def __init__(self, *coefficients):
        self.polynomial = Polynomial(coefficients)
        self.slope = Polynomial([k * c for k, c in enumerate(coefficients)][1:])

    def __call__(self, w):
        return self.polynomial(w)


class Banana:
    def __call__(self, w):
        return (1 - w[0]) ** 2 + 100 * (w[1] - w[0] ** 2) ** 2

    def slope(self, w):
        gap = w[1] - w[0] ** 2
        return np.array([2 * w[0] - 2 - 400 * w[0] * gap, 200 * gap])


@dataclass
class Fixed:
    lr: float

    def length(self, f, w, d):
        return self.lr


@dataclass
class Backtracking:
    shrink: float = 0.7
    c: float = 0.3

    def length(self, f, w, d):
        t, here = 1.0, f(w)
        while here - f(w - t * d) < self.c * t * np.sum(d * d):
            t *= self.shrink
        return t


@dataclass
class Exact:
    def length(self, f, w, d):
        return d @ d / (d @ f.matrix @ d)


def iterates(f, w, rule):
    yield w
    while np.linalg.norm(d := f.slope(w)) > 1e-5:
        w = w - rule.length(f, w, d) * d
        yield w


def run(f, start, rule, limit):
    return np.array(list(islice(iterates(f, np.array(start, float), rule), limit + 1)))


def map_and_losses(f, box, paths, title):
    fig, (plane, losses) = plt.subplots(1, 2, figsize=(10, 4))
    grid = np.array(np.meshgrid(np.linspace(*box[:2], 60), np.linspace(*box[2:], 60)))
    plane.contour(*grid, f(grid), levels=np.geomspace(0.5, 500, 8), colors="lightgray")
    for name, path in paths.items():
        plane.plot(*path.T, label=name)
        losses.semilogy(f(path.T), label=name)
    plane.set(xlim=box[:2], ylim=box[2:], xlabel="w1", ylabel="w2")
    losses.set(xlabel="iteration", ylabel="loss")
    losses.legend()
    fig.suptitle(title)


def exercise_1():
    """Discussion: the error is multiplied by 1 - 2 lr, so 0.05 converges slowly, 0.2 quickly, and 1 flips its sign for
    ever. The function is convex, so the only question is the step size, and 0.5 would be perfect.
    """
    f = Curve(10, -6, 1)
    _, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
    for lr in (0.05, 0.2, 1.0):
        path = run(f, 8.0, Fixed(lr), 20)
        left.plot(path, ".-", label=f"lr={lr}")
        right.plot(f(path), label=f"lr={lr}")
    left.set(xlabel="iteration", ylabel="w")
    right.set(xlabel="iteration", ylabel="loss")
    right.legend()


def exercise_2():
    """Discussion: each run stays in the valley where its first accepted step lands. The search shrinks the step where
    the curve is steep, and that is where a constant step would overshoot and diverge.
    """
    f, w = Curve(2, 0, -3, 0, 1), np.linspace(-3, 3, 120)
    _, ax = plt.subplots()
    ax.plot(w, f(w), "k")
    for start in (-2, 0.5, 2):
        path = run(f, start, Backtracking(), 40)
        ax.plot(path, f(path), "o--", label=f"start {start}")
    ax.set(xlabel="w", ylabel="loss")
    ax.legend()


def exercise_3():
    """Discussion: the level sets are flat ellipses and the gradient is normal to them, so it points across the valley.
    The steep direction limits the step, and the flat one then converges slowly.
    """
    f = Quadratic(np.diag([1.0, 25.0]))
    paths = {f"lr={lr}": run(f, (5, 2), Fixed(lr), 30) for lr in (0.02, 0.05, 0.1)}
    map_and_losses(f, (-6, 6, -6, 6), paths, "Exercise 3")


def exercise_4():
    f = Quadratic(np.diag([5.0, 2.0]))
    paths = {"exact": run(f, (3, 3), Exact(), 30), "backtracking": run(f, (3, 3), Backtracking(), 30)}
    map_and_losses(f, (-4, 4, -4, 4), paths, "Exercise 4")


def exercise_5():
    rules = {f"lr={lr}": Fixed(lr) for lr in (1e-3, 1e-4, 1e-5)} | {"backtracking": Backtracking()}
    for start in ((-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)):
        paths = {name: run(Banana(), start, rule, 300) for name, rule in rules.items()}
        map_and_losses(Banana(), (-2, 2, -1, 3), paths, f"Exercise 5, start {start}")


if __name__ == "__main__":
    for exercise in (exercise_1, exercise_2, exercise_3, exercise_4, exercise_5):
        exercise()
    plt.show()
