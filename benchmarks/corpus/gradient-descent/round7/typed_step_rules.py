"""Homework 1. One descent loop; the step size is a pluggable rule."""
from dataclasses import dataclass
from typing import Callable
import matplotlib.pyplot as plt
import numpy as np

@dataclass(frozen=True)
class Problem:
    loss: Callable
    grad: Callable

    def descend(self, start, rule, steps=60):
        path = [np.array(start, dtype=float, ndmin=1)]
        while len(path) <= steps and np.linalg.norm(g := self.grad(path[-1])) > 1e-6:
            eta = rule(self, path[-1], g) if callable(rule) else rule
            path.append(path[-1] - eta * g)
        return np.stack(path, axis=1)

def armijo(problem, x, g):
    base = problem.loss(x)
    return next(eta for eta in (0.5**j for j in range(80)) if problem.loss(x - eta * g) <= base - 1e-4 * eta * (g @ g))

def quadratic(a, b):
    return Problem(lambda x: (a * x[0]**2 + b * x[1]**2) / 2, lambda x: np.array([a, b]) * x)

def report(title, problem, runs, box=None):
    _, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
    for name, path in runs.items():
        left.plot(*path, ".-", label=name)
        right.semilogy(problem.loss(path), label=name)
    if box:
        grid = np.meshgrid(np.linspace(*box[:2], 70), np.linspace(*box[2:], 70))
        left.contour(*grid, np.log1p(problem.loss(grid)), colors="0.7")
        left.axis(box)
    left.set(title=title, xlabel="θ1" if box else "iteration", ylabel="θ2" if box else "θ")
    right.set(xlabel="iteration", ylabel="loss")
    right.legend()

def exercise_1():
    p = Problem(lambda x: (x[0] - 3)**2 + 1, lambda x: 2 * (x - 3))
    report("Parabola", p, {f"η={e}": p.descend(7, e) for e in (0.05, 0.2, 1)})

def exercise_2():
    p = Problem(lambda x: x[0]**4 - 3 * x[0]**2 + 2, lambda x: 4 * x**3 - 6 * x)
    grid = np.linspace(-3, 3, 200)[None]
    for ax, start in zip(plt.subplots(1, 3)[1], (-2, 0.5, 2)):
        path = p.descend(start, armijo)
        ax.plot(grid[0], p.loss(grid))
        ax.plot(path[0], p.loss(path), "o")
        ax.set(title=f"start {start}", xlabel="θ", ylabel="loss")

def exercise_3():
    p = quadratic(1, 25)
    report("Ill-conditioned", p, {f"η={e}": p.descend((4, 1), e) for e in (0.02, 0.05, 0.1)}, (-5, 5, -3, 3))

def exercise_4():
    p = quadratic(5, 2)
    rules = {"exact": lambda q, x, g: g @ g / (g @ q.grad(g)), "Armijo": armijo}
    report("Line searches", p, {n: p.descend((3, 3), r) for n, r in rules.items()}, (-4, 4, -4, 4))

def exercise_5():
    p = Problem(lambda x: (1 - x[0])**2 + 100 * (x[1] - x[0]**2)**2,
                lambda x: np.array([2 * (x[0] - 1), 0]) + 200 * (x[1] - x[0]**2) * np.array([-2 * x[0], 1]))
    rules = {f"η={e:.0e}": e for e in (1e-3, 1e-4, 1e-5)} | {"Armijo": armijo}
    for start in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
        report(f"Rosenbrock from {start}", p, {n: p.descend(start, r, 400) for n, r in rules.items()}, (-2, 2, -1, 3))

if __name__ == "__main__":
    for exercise in (exercise_1, exercise_2, exercise_3, exercise_4, exercise_5):
        exercise()
    plt.show()
