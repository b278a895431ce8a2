"""A method that descends a loss, as an assignment declares it, and the test of one step against it."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from grader.evidence.tape import Array
from grader.judge.passes import Pass

STEP_RTOL = 1e-4  # of a move; admits a gradient by finite differences
GUARD = 1e-6  # what clipping a probability may do to a gradient
DOUBLE, SINGLE = 1e-14, 5e-7  # rounding of a state, with a margin
NEWTON_STEPS = 25
LOOSE_FIT = 1e-3  # of an average's smaller term
TELLING = 50  # times its rounding, for a move to say anything


@dataclass
class Step:
    """What a rule may use. With data, the bias is the first coordinate."""

    state: Array
    gradient: Array  # of the mean loss over the batch
    number: int = 1  # from 1
    last_move: Array | float = 0.0
    size: int = 1  # of the batch
    n: int = 1  # rows in the data set
    gradient_at: Callable[[Array], Array] = np.copy  # on the same batch, at another point
    taped: Pass | None = None

    def averages(self, of: Array) -> Iterator[tuple[float, Array]]:
        """Each running average of this vector that the pass updated, however it is kept: its decay and new value."""
        assert self.taped
        if (key := (of.tobytes(), self.number)) not in self.taped.known:
            self.taped.known[key] = list(self._averages(self.taped, of))
        return iter(self.taped.known[key])

    def _averages(self, taped: Pass, of: Array) -> Iterator[tuple[float, Array]]:
        for decay in taped.decays:
            for sign in (1, -1) if (of < 0).any() else (1,):  # the code may work with minus the gradient
                yield from ((decay, sign * new) for new in self._readings(taped.numbers, sign * of, decay))

    def _readings(self, numbers: Array, of: Array, decay: float) -> list[Array]:
        old = numbers[numbers != 0] if self.number > 1 else np.zeros(1)
        added, sizes = (1 - decay) * of[:, None], np.abs(old)
        new = decay * old + added  # a row for each coordinate
        at = numbers.searchsorted(new)
        errors = np.minimum(*(np.abs(numbers.take(each, mode="clip") - new) for each in (at, at - 1)))
        # Both terms must show in the sum, as far as single precision lets them.
        errors /= np.minimum(sizes, np.abs(added)) + 400 * SINGLE * np.abs(new)
        if self.number > 1:  # any number is an average of itself, and a tiny one changes nothing
            errors[(np.abs(of[:, None] - old) <= 1e-4 * sizes) | (sizes < 1e-6 * np.abs(added))] = np.inf
        best = np.arange(len(of)), errors.argmin(axis=1)
        values, errors = new[best], errors[best]
        if np.count_nonzero(errors < LOOSE_FIT) <= len(of) // 2:
            return []
        # A fit far worse than the others is rounding, or a stranger where the old average was zero.
        fits = {tuple(errors < min(LOOSE_FIT, limit)) for limit in (1e3 * np.median(errors) + 1e-8, np.inf)}
        return [np.where(each, values, added[:, 0]) for each in sorted(fits)]


@dataclass(frozen=True, eq=False)
class Descent:
    """`loss(point)` of a point with `size` coordinates, or `loss(z, y)` of each row of a linear model.

    A step is the rate times `rule(step)`, which is the gradient unless given. The gradient is derived numerically.
    """

    loss: Callable[..., Any] | None = None
    size: int | None = None
    features: int | Container[int] | None = None
    labels: bool = False  # the target has two values, which `loss` gets as 0 and 1
    given: Sequence[Array] = ()  # data sets that the handout fixes, each with its target last
    slope: Callable[[Array, Array], Array] | None = None  # in z, where the handout gives it instead of a loss
    rule: Callable[[Step], Array | Iterable[Array]] | None = None
    noisy: bool = False  # Gaussian noise is added to the gradient
    searched: bool = False  # each step may have a rate of its own
    # By a pattern for a method's name in a label, whether it is true of a run.
    names: Mapping[str, Callable[[Any], Any]] = field(default_factory=dict)

    @property
    def feature_counts(self) -> Container[int]:
        return (self.features,) if isinstance(self.features, int) else self.features or ()

    def value(self, points: Array, X: Array | None = None, y: Array | None = None) -> Array:
        """For each point, which is a row of `points`."""
        assert self.loss
        if X is None:
            return np.asarray(
                self.loss(points.transpose(-1, *range(points.ndim - 1)) if points.shape[-1] > 1 else points[..., 0])
            )
        return np.asarray(np.mean(self.loss(points @ X.T, y), axis=-1))

    def slopes(self, z: Array, y: Array) -> Array:
        if self.slope:
            return self.slope(z, y)
        assert self.loss
        h = 1e-5 * (10 + np.abs(z))
        return np.asarray((self.loss(z + h, y) - self.loss(z - h, y)) / (2 * h))

    def gradient(self, points: Array, X: Array | None = None, y: Array | None = None) -> Array:
        if X is not None and y is not None:
            return np.asarray(self.slopes(points @ X.T, y) @ X / len(X))
        # Five points are exact for a quartic, and so for most functions that are set as exercises.
        h = 1e-3 * (np.abs(points).max(axis=-1, keepdims=True) + 1e-3)
        values = self.value(points[..., None, None, :] + h[..., None, None] * _offsets(points.shape[-1]))
        return np.asarray(np.array([1.0, -8, 8, -1]) @ values / (12 * h))

    def minimum(self, X: Array, y: Array, penalty: Any = 0.0) -> Array:
        """Of the summed loss plus `penalty` times half of each squared parameter. Where there is none, a far point."""
        point, ridge = np.zeros(X.shape[1]), np.diag(np.broadcast_to(penalty, X.shape[1]) / len(X))
        for _ in range(NEWTON_STEPS):
            z = X @ point
            curvatures = (self.slopes(z + 1e-2, y) - self.slopes(z - 1e-2, y)) / 2e-2
            hessian = (X.T * curvatures) @ X / len(X) + ridge
            move = np.linalg.lstsq(hessian, self.gradient(point, X, y) + ridge @ point)[0]
            point = point - move
            if move @ hessian @ move < 1e-12:
                break
        return point

    def directions(self, step: Step) -> list[Array]:
        found = self.rule(step) if self.rule else step.gradient
        return [found] if isinstance(found, np.ndarray) else list(found)


@cache
def _offsets(size: int) -> Array:
    return np.multiply.outer([-2.0, -1, 1, 2], np.eye(size))


def largest(vectors: Array) -> Array:
    sizes = np.abs(vectors)
    if sizes.ndim == 2 and len(sizes) > 100:  # NumPy is slow along a short last axis
        return np.asarray(np.ascontiguousarray(sizes.T).max(axis=0))
    return np.asarray(sizes.max(axis=-1))


def solved_rate(move: Array, direction: Array) -> Array:
    """The rate at which the direction comes nearest to the move."""
    scaled = direction / largest(direction)[..., None]
    return np.asarray(-(move * scaled).sum(axis=-1) / (direction * scaled).sum(axis=-1))


@dataclass(frozen=True)
class Precision:
    rounding: float  # of a state
    scale: float = 1.0  # of the terms that a gradient adds up

    @classmethod
    def of(cls, states: Array, scale: float = 1.0, *, single: bool = False) -> "Precision":
        is_single = single or bool((states.astype(np.float32) == states).all())
        return cls(SINGLE if is_single else DOUBLE, scale)

    def floor(self, state: Array, rate: Any) -> Array:
        return np.asarray(self.rounding * largest(state) + GUARD * np.abs(rate) * self.scale)

    def fits(self, state: Array, move: Array, direction: Array, rate: Any) -> Any:
        slack = STEP_RTOL * largest(move) + self.floor(state, rate)
        return largest(move + np.asarray(rate)[..., None] * direction) <= slack

    def tells(self, state: Array, move: Array, rate: Any = 0.0) -> Any:
        return largest(move) > TELLING * self.floor(state, rate)

    def rate_error(self, state: Array, move: Array) -> float:
        """As a share of the rate."""
        return float(1e-6 + 4 * self.rounding * largest(state) / largest(move))
