"""The functions that `gradient-descent` minimises. `theta` has shape (..., d), and a loss has shape (...)."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


class Objective(NamedTuple):
    loss: Callable[[Array], Array]
    gradient: Callable[[Array], Array]


def quadratic(A: Array) -> Objective:
    """L = theta^T A theta / 2, whose gradient is A theta for a symmetric A."""
    return Objective(lambda theta: np.sum(theta @ A * theta, axis=-1) / 2, lambda theta: theta @ A)


def _rosenbrock(theta: Array) -> Array:
    a, b = theta[..., 0], theta[..., 1]
    return (1 - a) ** 2 + 100 * (b - a**2) ** 2


def _rosenbrock_gradient(theta: Array) -> Array:
    a, b = theta[..., 0], theta[..., 1]
    return np.stack([-2 * (1 - a) - 400 * a * (b - a**2), 200 * (b - a**2)], axis=-1)


PARABOLA = Objective(lambda t: (t[..., 0] - 3) ** 2 + 1, lambda t: 2 * (t - 3))
DOUBLE_WELL = Objective(lambda t: t[..., 0] ** 4 - 3 * t[..., 0] ** 2 + 2, lambda t: 4 * t**3 - 6 * t)
ROSENBROCK = Objective(_rosenbrock, _rosenbrock_gradient)
NARROW = np.diag([1.0, 25.0])  # the matrix of exercise 3
MILD = np.diag([5.0, 2.0])  # and of exercise 4
