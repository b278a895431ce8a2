"""The non-convex function of `sgd` exercise 3. It has minima at (1, 1) and (-1, 1), and a saddle at the origin."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def loss(a: Any, b: Any) -> Any:
    """L = (a^2 - 1)^2 + 10 (b - a^2)^2, for numbers or arrays."""
    return (a * a - 1) ** 2 + 10 * (b - a * a) ** 2


def gradient(a: Any, b: Any) -> tuple[Any, Any]:
    """dL/da = 4a (a^2 - 1) - 40a (b - a^2) and dL/db = 20 (b - a^2)."""
    wall = b - a * a
    return 4 * a * (a * a - 1) - 40 * a * wall, 20 * wall


def noisy_descent(start: Any, rate: float, noise: Array, gradient: Callable[..., Any] = gradient) -> Array:
    """The start, then theta after each step of theta - rate * (gradient + noise). `noise` has a row for each step."""
    a, b = np.asarray(start).tolist()
    path = [(a, b)]
    for noise_a, noise_b in noise.tolist():  # plain numbers are many times faster than arrays of two
        slope_a, slope_b = gradient(a, b)
        a, b = a - rate * (slope_a + noise_a), b - rate * (slope_b + noise_b)
        path.append((a, b))
    return np.array(path)
