"""Least squares by gradient descent: exercises 1, 2 and 4 of `sgd`.

`X` has a row for each example, with a column of ones if there is a bias. `theta` may have leading axes.
"""

from collections.abc import Callable, Iterator
from typing import cast

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Rows = NDArray[np.intp]
Gradient = Callable[[Array, Array, Array], Array]


def line_data(rng: np.random.Generator, n: int = 200, deviation: float = 0.1) -> tuple[Array, Array]:
    """x = i/n and y = 2x + 1 + noise."""
    x = np.arange(1, n + 1) / n
    return with_bias(x), 2 * x + 1 + rng.normal(0, deviation, n)


def with_bias(features: Array) -> Array:
    return np.column_stack([np.ones(len(features)), features])


def standardise(columns: Array, ddof: int = 0) -> Array:
    scaled: Array = (columns - columns.mean(axis=0)) / columns.std(axis=0, ddof=ddof)
    return scaled


def least_squares(X: Array, y: Array) -> Array:
    return cast(Array, np.linalg.lstsq(X, y, rcond=None)[0])


def residuals(theta: Array, X: Array, y: Array) -> Array:
    """r = X theta - y. Leading axes of `X` and `y` are separate batches."""
    r: Array = (theta @ X.T if X.ndim == 2 else np.einsum("...nd,...d->...n", X, theta)) - y
    return r


def mse(theta: Array, X: Array, y: Array) -> Array:
    """L = mean(r^2)."""
    loss: Array = np.mean(residuals(theta, X, y) ** 2, axis=-1)
    return loss


def gradient(theta: Array, X: Array, y: Array) -> Array:
    """dL/dtheta = 2 X^T r / n."""
    r = residuals(theta, X, y)
    slope: Array = 2 / X.shape[-2] * (r @ X if X.ndim == 2 else np.einsum("...n,...nd->...d", r, X))
    return slope


def condensed(X: Array, y: Array) -> tuple[Array, Array]:
    """d + 1 rows with the same loss and gradient as all n: the R of a QR factorisation keeps every norm."""
    R = np.linalg.qr(np.column_stack([X, y]), mode="r")
    R = R * np.sqrt(len(R) / len(X))
    return R[:, :-1], R[:, -1]


def gradient_variance(gradients: Array) -> Array:
    """V = mean ||g_k - mean(g)||^2 over the rows."""
    variance: Array = gradients.var(axis=-2).sum(axis=-1)
    return variance


def expected_variance(theta: Array, X: Array, y: Array, size: int, draws: int = 100, replace: bool = False) -> float:
    """E[V] = tr(S) / B * (K - 1) / K, times (n - B) / (n - 1) without replacement. S is the rows' covariance."""
    n = len(X)
    trace = gradient_variance(gradient(theta, X[:, None], y[:, None]))
    return float(trace / size * (draws - 1) / draws * (1 if replace else (n - size) / (n - 1)))


def shuffled_epochs(rng: np.random.Generator, n: int, size: int, epochs: int) -> tuple[Rows, Rows]:
    """The rows of every batch, end to end, and the size of each batch."""
    rows = rng.permuted(np.tile(np.arange(n), (epochs, 1)), axis=1).ravel()
    return rows, np.tile(np.diff([*range(0, n, size), n]), epochs)


def descend(start: Array, rate: float, X: Array, y: Array, steps: int, gradient: Gradient = gradient) -> Array:
    """GD: the start, then theta after each step of theta - rate * gradient."""
    step = _step_maps(rate, X[None], y[None], gradient)
    path = np.r_[start, 1.0][None]
    while len(path) <= steps:  # the map for k steps takes the first k points to the next k
        path, step = np.concatenate([path, path @ step[0].T]), step @ step
    return path[: steps + 1, :-1]


def descend_in_batches(
    start: Array,
    rate: float,
    X: Array,
    y: Array,
    rows: Rows,
    sizes: Rows,
    gradient: Gradient = gradient,
    targets: Rows | None = None,
) -> Array:
    """SGD: as `descend`, on the batches that `batches_by_size` makes."""
    d = len(start)
    maps = np.empty((len(sizes), d + 1, d + 1))
    for steps, batch_X, batch_y in batches_by_size(X, y, rows, sizes, targets):
        maps[steps] = _step_maps(rate, batch_X, batch_y, gradient)
    return _apply_in_turn(maps, np.r_[start, 1.0])[:, :-1]


def batches_by_size(
    X: Array, y: Array, rows: Rows, sizes: Rows, targets: Rows | None = None
) -> Iterator[tuple[Rows, Array, Array]]:
    """For each size: the steps whose batch has it, and those batches of X and of y.

    `rows` holds the row numbers of every batch, end to end. `targets` holds others for y, if they differ.
    """
    firsts = np.cumsum(sizes) - sizes
    for size in np.flatnonzero(np.bincount(sizes)):
        steps = np.flatnonzero(sizes == size)
        positions = firsts[steps] + np.arange(size)[:, None]
        picked = rows[positions].T
        yield steps, picked_rows(X, picked), picked_rows(y, picked if targets is None else targets[positions].T)


def picked_rows(table: Array, batches: Rows) -> Array:
    """`table[batches]`, laid out with the batches side by side in memory, where NumPy sums several times as fast."""
    return table.T.take(batches.T, axis=-1).T


def _step_maps(rate: float, X: Array, y: Array, gradient: Gradient) -> Array:
    """A least-squares gradient is affine in theta, so each step is a matrix that acts on (theta, 1).

    Matrices can be multiplied in bulk, which replays ten thousand steps in a few milliseconds.
    """
    d = X.shape[-1]
    maps, no_targets = np.zeros((len(X), d + 1, d + 1), order="F"), np.zeros_like(y)
    maps[:, :d, d] = -rate * gradient(np.zeros(d), X, y)
    for k, unit in enumerate(np.eye(d)):
        maps[:, :d, k] = unit - rate * gradient(unit, X, no_targets)
    maps[:, d, d] = 1
    return maps


def _apply_in_turn(maps: Array, start: Array) -> Array:
    """start, M0 start, M1 M0 start, ...: the even points come from the maps taken in pairs, the odd from those."""
    points = np.empty((len(maps) + 1, len(start)))
    points[::2] = _apply_in_turn(maps[1::2] @ maps[: len(maps) // 2 * 2 : 2], start) if len(maps) > 1 else start
    points[1::2] = np.einsum("kij,kj->ki", maps[::2], points[:-1:2])
    return points
