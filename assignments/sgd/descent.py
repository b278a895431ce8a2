"""The reference's GD and SGD, and what a student may have measured along them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from grader.api import BROADCAST, Array, Mistake, Search, Setting, View, starting_points
from reference import regression

from .batches import Schedule
from .datasets import Dataset
from .mistakes import LOSSES

MAX_STEPS = 12_000  # nine epochs of single rows on the insurance data; a longer run is replayed that far
Slope = Callable[[Array, Array, Array, int], Array]


def right_slope(theta: Array, X: Array, y: Array, n: int) -> Array:
    return regression.gradient(theta, X, y)


def descend(
    steps: int, data: Dataset, batches: Schedule, start: Array, rate: float, slope: Slope = right_slope
) -> Array:
    def gradient(theta: Array, X: Array, y: Array) -> Array:
        return slope(theta, X, y, len(data))

    if steps == 1:
        first = _first_gradient(data, batches, start.astype(float).tobytes(), slope)
        return start[None] if first is None else np.array([start, start - rate * first])
    if _is_whole(data, batches):
        return regression.descend(start, rate, data.X, data.y, steps // 2, gradient)
    rows, targets, sizes = batches.take(steps)
    return regression.descend_in_batches(start, rate, data.X, data.y, rows, sizes, gradient, targets)


def _is_whole(data: Dataset, batches: Schedule) -> bool:
    return batches.size == len(data) and not batches.stream


@lru_cache(maxsize=1)
def _first_gradient(data: Dataset, batches: Schedule, start: bytes, slope: Slope) -> Array | None:
    """Kept, since each rate is tried with it in turn. None if the draws give no batch."""
    X, y = data.X, data.y
    if not _is_whole(data, batches):
        rows, targets, _ = batches.take(1)
        X, y = X[rows], y[targets]
    return slope(np.frombuffer(start), X, y, len(data)) if len(y) else None


@dataclass(frozen=True)
class Point(Setting):
    """Parameters for the data that was chosen, bias first."""

    def candidates(self, search: Search) -> list[Array]:
        return starting_points(search.scope, search.chosen["data"].X.shape[1], still=search.wide)


def _on_batches(measure: Callable[..., Array], path: Array, settings: dict[str, Any]) -> Iterator[tuple[Array, Array]]:
    """A measure of each step's own batch before its update and then after it, with the batches' sizes."""
    data, (rows, targets, sizes) = settings["data"], settings["batches"].take(len(path) - 1)
    batches = list(regression.batches_by_size(data.X, data.y, rows, sizes, targets))
    for points in (path[:-1], path[1:]):
        values = np.empty(len(sizes))
        for steps, X, y in batches:
            values[steps] = measure(regression.picked_rows(points, steps), X, y)
        yield values, sizes


def _epoch_means(values: Array, sizes: Array, per_epoch: int) -> Iterator[Array]:
    whole = len(values) // per_epoch * per_epoch
    values, sizes = values[:whole].reshape(-1, per_epoch), sizes[:whole].reshape(-1, per_epoch)
    yield values.mean(axis=1)
    yield (values * sizes).sum(axis=1) / sizes.sum(axis=1)


def _losses(path: Array, settings: dict[str, Any], loss: Callable[..., Array] = lambda L, n: L) -> Iterator[Array]:
    data, batches = settings["data"], settings["batches"]
    full = loss(regression.mse(path, *data.condensed), len(data))
    yield full
    if batches.size < len(data):
        for values, sizes in _on_batches(regression.mse, path, settings):
            for means in _epoch_means(loss(values, sizes), sizes, batches.per_epoch):
                yield from (means, np.r_[full[0], means])
    yield from (full - loss(data.lowest_loss, len(data)), np.log10(full), np.log(full))
    yield from (full[first:] / full[first] for first in (0, batches.per_epoch) if first < len(full))


def _full_norms(path: Array, settings: dict[str, Any], power: int = 1) -> Iterator[Array]:
    data = settings["data"]
    for slope in dict.fromkeys([settings.get("slope", right_slope), right_slope]):
        X, y = data.condensed if slope is right_slope else (data.X, data.y)
        d = X.shape[1]
        # The gradient is affine, so d + 1 evaluations give it along the whole path.
        gradients = path @ slope(np.eye(d), X, 0 * y, len(data)) + slope(np.zeros(d), X, y, len(data))
        norms = np.linalg.norm(gradients, axis=1) ** power
        yield from (norms, np.log10(norms))


def _batch_norms(path: Array, settings: dict[str, Any]) -> Iterator[Array]:
    def norm(theta: Array, X: Array, y: Array) -> Array:
        norms: Array = np.linalg.norm(settings.get("slope", right_slope)(theta, X, y, len(settings["data"])), axis=-1)
        return norms

    if settings["batches"].size < len(settings["data"]):
        for values, sizes in _on_batches(norm, path, settings):
            yield from (values, np.r_[next(_full_norms(path[:1], settings)), values])
            yield from _epoch_means(values, sizes, settings["batches"].per_epoch)


def _broadcast_losses(path: Array, settings: dict[str, Any]) -> Array:
    data = settings["data"]
    X, y = regression.condensed(data.X, np.full(len(data), data.y.mean()))
    return regression.mse(path, X, y) + data.y.var()


LOSS = View("Loss", _losses, [*LOSSES, Mistake("broadcast", BROADCAST.advice, _broadcast_losses)], ("epoch", "loss"))
NORM = View(
    "Gradient norm",
    _full_norms,
    [
        Mistake("norm-squared", "This is the square of the gradient's norm.", power=2),
        Mistake("norm-of-batch", "This is the norm of a batch's gradient, not the whole data set's.", _batch_norms),
    ],
    ("epoch", "norm of the full gradient"),
)
