"""The reference on the eight points, with each piece replaceable by a mistake."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from grader.api import BROADCAST, LIBRARY_FIT, MADE_UP, Array, Mistake, Note, View
from reference.classification import sigmoid

POINTS = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
LABELS = np.array([0.0, 0, 0, 0, 1, 1, 1, 1])
N = len(POINTS)
X = np.column_stack([np.ones(N), POINTS])  # parameters are (b, w1, w2)
RATE = 0.1
EPOCHS = 2_000
MAX_EPOCHS = 5_001
EPSILONS = (0, 1e-15, 1e-12, 1e-10, 1e-9, 1e-8, 1e-7, 1e-6, 1e-5)  # that guard a logarithm
KEPT_DIGITS = (3, 4, 5)  # of a history that is rounded as it is kept


def forward(theta: Array) -> Array:
    return sigmoid(theta @ X.T)


def cross_entropy(p: Array, y: Array, epsilon: float = 0.0) -> Array:
    loss: Array = -np.mean(y * np.log(p + epsilon) + (1 - y) * np.log(1 - p + epsilon), axis=-1)
    return loss


def slope(p: Array) -> Array:
    gradient: Array = (p - LABELS) @ X / len(X)
    return gradient


def train(steps: int, start: Array, rate: float, predict: Any = forward, gradient: Any = slope) -> Array:
    return _train(steps, tuple(start), float(rate), predict, gradient)


@lru_cache(maxsize=256)  # nearly every student has the same settings
def _train(steps: int, start: tuple[float, ...], rate: float, predict: Any, gradient: Any) -> Array:
    path = [np.array(start)]
    for _ in range(steps):
        path.append(path[-1] - rate * gradient(predict(path[-1])))
    return np.array(path)


def metrics(_: bytes | None) -> dict[str, Any]:
    path = train(EPOCHS, np.zeros(3), RATE)
    return {"loss": cross_entropy(forward(path[:-1]), LABELS), "b": path[-1, 0], "w": path[-1, 1:]}


def _losses(path: Array, settings: dict[str, Any], loss: Callable[..., Array] = cross_entropy) -> Iterator[Array]:
    p = settings.get("predict", forward)(path)
    for epsilon in EPSILONS:
        yield loss(p, LABELS, epsilon)
        yield loss(p.clip(epsilon, 1 - epsilon), LABELS, 0)
    for epsilon in EPSILONS if loss is cross_entropy else ():
        exact = loss(p, LABELS, epsilon)
        yield from (exact.round(digits) for digits in KEPT_DIGITS)


def _swapped(p: Array, y: Array, epsilon: float = 1e-10) -> Array:
    return cross_entropy(y + 0 * p, p, epsilon)


SIGMOID_SIGN = Mistake(
    "sigmoid-sign", "The exponent of your sigmoid has the wrong sign.", predict=lambda theta: 1 - forward(theta)
)
_SCALED = "Your sigmoid is too steep or too flat. In terms of tanh it is (1 + tanh(z / 2)) / 2."
SIGMOID_SCALES = [
    Mistake("sigmoid-scale", _SCALED, predict=lambda theta: forward(2 * theta)),
    Mistake("sigmoid-scale", _SCALED, predict=lambda theta: forward(theta / 2)),
]
BIAS_LEFT_OUT = Mistake(
    "bias-left-out", "The forward pass leaves out the bias.", slip="bias", predict=lambda t: forward(t * [0, 1, 1])
)


_ONE_TERM = "Your loss has only one of the two terms: each class needs its own."
_SWAPPED = "The labels and the probabilities have changed places in the loss."
_BASE = "Use the natural logarithm."
LOSSES = [
    Mistake("loss-summed", "Your loss is a sum, not a mean.", slip="sum", loss=lambda *a: N * cross_entropy(*a)),
    Mistake("loss-negated", "Your loss has the wrong sign.", loss=lambda *a: -cross_entropy(*a)),
    Mistake("log-base", _BASE, loss=lambda *a: cross_entropy(*a) / np.log(2)),
    Mistake("log-base", _BASE, loss=lambda *a: cross_entropy(*a) / np.log(10)),
    Mistake("one-term", _ONE_TERM, loss=lambda p, y, e=0: -np.mean(y * np.log(p + e), axis=-1)),
    Mistake("one-term", _ONE_TERM, loss=lambda p, y, e=0: -np.mean((1 - y) * np.log(1 - p + e), axis=-1)),
    Mistake("arguments-swapped", _SWAPPED, loss=_swapped),
    Mistake("arguments-swapped", _SWAPPED, loss=lambda p, y, e=1e-10: _swapped(p, y.clip(e, 1 - e), 0)),
    Mistake(
        "squared-error",
        "This is the mean squared error, not the cross-entropy.",
        loss=lambda p, y, e=0: np.mean((p - y) ** 2, axis=-1),
    ),
    Mistake("broadcast", BROADCAST.advice, loss=lambda p, y, e=0: cross_entropy(p, y.mean(), e)),
]
_HARD = "The gradient uses 0/1 predictions where it needs probabilities."
_SUMMED = "The gradient lacks its factor 1/n."
GRADIENTS = [
    Mistake("gradient-summed", _SUMMED, slip="sum", gradient=lambda p: N * slope(p)),
    Mistake("gradient-summed", _SUMMED, slip="sum", gradient=lambda p: slope(p) * [1, N, N]),
    Mistake("gradient-summed", _SUMMED, slip="sum", gradient=lambda p: slope(p) * [N, 1, 1]),
    Mistake("bias-frozen", "The bias is never updated.", gradient=lambda p: slope(p) * [0, 1, 1]),
    Mistake("gradient-sign", "The steps go uphill: check the sign of the error.", gradient=lambda p: -slope(p)),
    Mistake("thresholded-gradient", _HARD, gradient=lambda p: slope(1.0 * (p >= 0.5))),
    Mistake("thresholded-gradient", _HARD, gradient=lambda p: slope(1.0 * (p > 0.5))),
]
NOT_PRINTED = Note("not-printed", "The final w and b are computed but not shown: print them for the exam.")
OTHER_RATE = Mistake("other-rate", "Train at rate 0.1.")
OTHER_EPOCHS = Mistake("other-epochs", "Train for 2000 epochs.")
BOUNDARIES = {
    Mistake("boundary-sign", "The boundary has a wrong sign: solve w.x + b = 0 for the second feature again."): [
        lambda b, w1, w2: (b, w1, -w2),
        lambda b, w1, w2: (-b, w1, w2),
        lambda b, w1, w2: (b, -w1, w2),
    ],
    Mistake("boundary-swapped", "The two weights have changed places in the boundary."): [
        lambda b, w1, w2: (b, w2, w1)
    ],
    Mistake("boundary-no-bias", "The boundary leaves out the bias.", slip="bias"): [lambda b, w1, w2: (0, w1, w2)],
}
EVERYWHERE = [LIBRARY_FIT, MADE_UP]
LOSS = View("Loss", _losses, LOSSES, ("epoch", "cross-entropy"))
