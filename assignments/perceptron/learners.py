"""The two learners and their scores, in every accepted and mistaken form."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

import numpy as np

from grader.api import BROADCAST, LIBRARY_FIT, MADE_UP, Array, Mistake, Note, table
from reference.classification import (
    Step,
    logistic_step,
    mean_square_accuracy,
    online_path,
    perceptron_step,
    raw_accuracy,
    sigmoid,
)

EPOCHS = 20
SHORT_EPOCHS = 10  # also accepted, of logistic SGD only
MAX_EPOCHS = 50
TRAINING_SHARE = 0.8
RATE = 0.8
EXTRA_POINT = (1.0, -0.5)
Rows = tuple[int, ...]


@dataclass(frozen=True)
class Learner:
    step: Step
    train: Rows | None = None  # of the file, if not its first 80%
    extra_label: float | None = None  # of the appended point
    extra_point: tuple[float, ...] = EXTRA_POINT
    bias: bool = False
    decay: Callable[[int], float] | None = None  # the share of the rate that is left in each epoch
    full_batch: float | None = None  # the power of n that a whole epoch's update is divided by
    order: tuple[tuple[int, ...], ...] | None = None  # of the rows in each epoch


file_rows = lru_cache(maxsize=4)(table)


def split(data: bytes) -> tuple[Rows, Rows]:
    """The training rows and the test rows."""
    count = len(file_rows(data))
    cut = int(TRAINING_SHARE * count)
    return tuple(range(cut)), tuple(range(cut, count))


def _take(data: bytes, rows: Rows) -> tuple[Array, Array]:
    part = file_rows(data)[list(rows)]
    return part[:, :-1], part[:, -1]


def training_rows(data: bytes, learner: Learner) -> tuple[Array, Array]:
    X, y = _take(data, learner.train or split(data)[0])
    if learner.extra_label is not None:
        X, y = np.vstack([X, learner.extra_point]), np.append(y, learner.extra_label)
    return (np.column_stack([X, np.ones(len(X))]) if learner.bias else X), y


@lru_cache(maxsize=256)  # every student has the same data
def by_epoch(data: bytes, learner: Learner, epochs: int = EPOCHS) -> tuple[Array, Array]:
    """The weights before each epoch and after the last, and the number of updates in each epoch."""
    X, y = training_rows(data, learner)
    if learner.full_batch is not None:
        weights = [np.zeros(X.shape[1])]
        for _ in range(epochs):
            moves = [learner.step(weights[-1], x, label) - weights[-1] for x, label in zip(X, y, strict=True)]
            weights.append(weights[-1] + np.sum(moves, axis=0) / len(X) ** learner.full_batch)
        return np.array(weights), np.ones(epochs)
    if learner.decay:
        weights = [np.zeros(X.shape[1])]
        for share in map(learner.decay, range(epochs)):
            w = weights[-1]
            for x, label in zip(X, y, strict=True):
                w = w + share * (learner.step(w, x, label) - w)
            weights.append(w)
        return np.array(weights), np.full(epochs, len(X))
    rows = np.ravel(learner.order) if learner.order else np.tile(np.arange(len(X)), epochs)
    path = online_path(learner.step, X[rows], y[rows], 1)
    return path[:: len(X)], np.diff(path, axis=0).any(axis=1).reshape(-1, len(X)).sum(axis=1)


def scores(data: bytes, weights: Array, rows: Rows | None = None) -> tuple[float, float]:
    """Raw and mean-square accuracy."""
    X, y = _take(data, rows or split(data)[1])
    X = np.column_stack([X, np.ones(len(X))])[:, : len(weights)]
    return raw_accuracy(weights, X, y), mean_square_accuracy(weights, X, y)


def broadcast_score(data: bytes, weights: Array) -> float:
    """The mean-square accuracy if every prediction is compared with every label."""
    X, y = _take(data, split(data)[1])
    return float(1 - np.mean(((y[:, None] > 0) - sigmoid(X @ weights[:2])) ** 2))


def _rule(update: Callable[[Array, Array, float], Array], when: Callable[[Array, Array, float], bool]) -> Step:
    return lambda w, x, y: w + update(w, x, y) if when(w, x, y) else w


def _is_error(w: Array, x: Array, y: float) -> bool:
    return bool(y * (w @ x) <= 0)


def _unit(y: float) -> float:
    return (y + 1) / 2


_ZERO_ONE = "The perceptron's rule needs labels of -1 and 1, not 0 and 1."
STRICT = Mistake(
    "strict-inequality",
    "With a strict < no row is an error at w = 0, so the weights never move.",
    step=_rule(lambda w, x, y: y * x, lambda w, x, y: bool(y * (w @ x) < 0)),
)
PERCEPTRON_MISTAKES = [
    Mistake(
        "update-always", "The weights are updated on every row, not just on errors.", step=lambda w, x, y: w + y * x
    ),
    Mistake("update-sign", "The update has the wrong sign.", step=_rule(lambda w, x, y: -y * x, _is_error)),
    Mistake(
        "zero-one-labels",
        _ZERO_ONE,
        step=_rule(lambda w, x, y: _unit(y) * x, lambda w, x, y: _is_error(w, x, _unit(y))),
    ),
    Mistake("zero-one-labels", _ZERO_ONE, step=_rule(lambda w, x, y: _unit(y) * x, _is_error)),
]
_BATCH = "The weights are updated once an epoch, where SGD updates them after every row."
LOGISTIC_MISTAKES = [
    Mistake(
        "signed-labels",
        "The rule t - sigmoid(w.x) needs labels of 0 and 1, not -1 and 1.",
        step=lambda w, x, y: w + RATE * (y - sigmoid(w @ x)) * x,
    ),
    Mistake("batch-update", _BATCH, full_batch=0),
    Mistake("batch-update", _BATCH, full_batch=1),
    Mistake(
        "update-sign", "The update has the wrong sign.", slip="logistic sign", step=partial(logistic_step, rate=-RATE)
    ),
]
WRONG_SPLIT = Mistake("wrong-split", "Train on the first 80% of the rows, and score on the rest.")
BIAS_ADDED = Mistake("bias-added", "The model has a bias, where the boundary should pass through the origin.")
OTHER_RATE = Mistake("other-rate", "Logistic SGD should use the rate 0.8 throughout.")
DECAYS: list[Callable[[int], float]] = [
    lambda epoch: 1 / (1 + epoch),
    lambda epoch: (1 + epoch) ** -0.5,
    *(partial(pow, factor) for factor in (0.9, 0.95, 0.99)),
]
SCORES_BROADCAST = Mistake("broadcast", BROADCAST.advice, slip="scores")
POINT_LEFT_OUT = Mistake("point-left-out", "The learners are trained again without the extra point.", slip="point")
POINT_MISLABELLED = Mistake("point-mislabelled", "The extra point is (1, -0.5), with the label -1.", slip="point")
SHUFFLED = Note("shuffled-rows", "The rows are shuffled, where the handout takes them in order.")
EVERYWHERE = [LIBRARY_FIT, MADE_UP]

PERCEPTRON, LOGISTIC = Learner(perceptron_step), Learner(logistic_step)
PERCEPTRON_AGAIN, LOGISTIC_AGAIN = replace(PERCEPTRON, extra_label=-1), replace(LOGISTIC, extra_label=-1)


@lru_cache(maxsize=64)
def _at_rate(rate: float) -> Step:
    return partial(logistic_step, rate=rate)


def variants(learner: Learner, rates: list[float], splits: list[Rows]) -> Iterator[tuple[Mistake, Learner]]:
    own = PERCEPTRON_MISTAKES if learner.step is perceptron_step else LOGISTIC_MISTAKES
    yield from ((mistake, replace(learner, **mistake.changes)) for mistake in own)
    if learner.step is logistic_step:
        yield from ((OTHER_RATE, replace(learner, step=_at_rate(rate))) for rate in rates if rate != RATE)
    yield BIAS_ADDED, replace(learner, bias=True)
    yield from ((WRONG_SPLIT, replace(learner, train=rows)) for rows in splits)
    if learner.step is logistic_step:
        yield from ((OTHER_RATE, replace(learner, decay=decay)) for decay in DECAYS)


def metrics(data: bytes | None) -> dict[str, Any]:
    assert data is not None
    names = ("perceptron", "logistic", "perceptron_with_extra_point", "logistic_with_extra_point")
    trained = [by_epoch(data, learner)[0] for learner in (PERCEPTRON, LOGISTIC, PERCEPTRON_AGAIN, LOGISTIC_AGAIN)]
    return {
        name: {"weights": weights, "raw_and_mean_square_accuracy": scores(data, weights[-1])}
        for name, weights in zip(names, trained, strict=True)
    }
