"""Logistic regression by SGD and by Adam. An update maps a batch's gradient to what is subtracted from theta."""

from collections.abc import Callable, Iterable

import numpy as np

from reference.classification import Array, cross_entropy_gradient
from reference.regression import Rows

Update = Callable[[Array], Array]


def sgd(rate: float) -> Update:
    return lambda g: rate * g


class Adam:
    """rate m / (sqrt(v) + epsilon), where m and v are running means of g and g^2. Each run needs its own."""

    def __init__(self, rate: float, beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-8) -> None:
        self.rate, self.beta1, self.beta2, self.epsilon = rate, beta1, beta2, epsilon
        self.m, self.v, self.steps = np.zeros(1), np.zeros(1), 0

    def __call__(self, g: Array) -> Array:
        self.steps += 1
        self.m = self.beta1 * self.m + (1 - self.beta1) * g
        self.v = self.beta2 * self.v + (1 - self.beta2) * g**2
        # Both began at zero, so their weights add up to 1 - beta^k and not to 1.
        m, v = self.m / (1 - self.beta1**self.steps), self.v / (1 - self.beta2**self.steps)
        update: Array = self.rate * m / (np.sqrt(v) + self.epsilon)
        return update


def train(update: Update, start: Array, X: Array, t: Array, size: int, orders: Iterable[Rows]) -> Array:
    """The start, then theta after each epoch. An epoch cuts one order of the rows into batches of `size`."""
    path = [start]
    for order in orders:
        theta = path[-1]
        for rows in np.split(order, range(size, len(order), size)):
            theta = theta - update(cross_entropy_gradient(theta, X[rows], t[rows]))
        path.append(theta)
    return np.array(path)
