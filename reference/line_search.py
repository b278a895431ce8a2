"""Gradient descent, and three rules for its step size. A rule maps a point and its gradient to a step size."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from reference.objectives import Array, Objective

Rule = Callable[[Array, Array], float]


def constant(rate: float) -> Rule:
    return lambda theta, g: rate


def backtracking(objective: Objective, first: float = 1.0, shrink: float = 0.5, c: float = 1e-4) -> Rule:
    """The first of first, first shrink, ... that meets Armijo's L(theta - eta g) <= L(theta) - c eta ||g||^2."""

    def rule(theta: Array, g: Array) -> float:
        size, level = first, objective.loss(theta)
        while objective.loss(theta - size * g) > level - c * size * (g @ g):
            size *= shrink
        return size

    return rule


def exact(A: Array) -> Rule:
    """On a quadratic, L(theta - eta g) is lowest at eta = g^T g / g^T A g. At the minimum there is no step to take."""
    return lambda theta, g: float(g @ g / (g @ A @ g)) if g.any() else 0.0


def descend(objective: Objective, start: ArrayLike, rule: Rule, steps: int) -> tuple[Array, Array]:
    """The start and the point after each step, with shape (steps + 1, d), and the size of each step."""
    path, sizes = [np.array(start, dtype=float, ndmin=1)], []
    for _ in range(steps):
        g = objective.gradient(path[-1])
        sizes.append(rule(path[-1], g))
        path.append(path[-1] - sizes[-1] * g)
    return np.array(path), np.array(sizes)
