"""The student's sample: its points, its probabilities and its labels."""

import itertools
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from grader.api import (
    Array,
    Place,
    Work,
    shared,
)
from reference.classification import fit_logistic, sigmoid

N = 200
TRUTH = np.array([4.0, -2.0])
MIN_ROWS, MAX_COLUMNS = 20, 8  # of a table that may hold the sample
MAX_CORRELATION = 0.5  # between the two features
MAX_LABELLINGS = 6
LOGIT_TOLERANCE = 2e-3


class Sample:
    def __init__(self, work: Work) -> None:
        self.work = work

    @cached_property
    def _columns(self) -> list[tuple[Array, Place]]:
        """Every column of every array and scatter, in order of appearance."""
        tables = [
            (array, scope.place)
            for _, array, scope in self.work.arrays
            if self.work.evidence.length(array) == len(array)
        ]
        tables += [(mark.points, mark.axes.place) for mark in self.work.marks if mark.kind == "points"]
        found: dict[bytes, tuple[Array, Place]] = {}
        for array, place in tables:
            table = array.reshape(len(array), -1)
            table = table.T if len(table) < table.shape[1] else table
            for column in table.T if len(table) >= MIN_ROWS and table.shape[1] <= MAX_COLUMNS else ():
                if np.isfinite(column).all() and np.ptp(column):
                    found.setdefault(column.tobytes(), (column, place))
        return list(found.values())

    @cached_property
    def points(self) -> tuple[Array, Place] | None:
        """The first two columns of one length that are neither a grid nor filled in part, 200 rows long if any are."""
        free = [(column, place) for column, place in self._columns if _looks_random(column)]
        pairs = [
            (np.column_stack([a, b]), place)
            for (a, place), (b, _) in itertools.pairwise(free)
            if len(a) == len(b) and abs(np.corrcoef(a, b)[0, 1]) < MAX_CORRELATION
        ]
        return min(pairs, key=lambda pair: len(pair[0]) != N, default=None)

    @property
    def X(self) -> Array:
        assert self.points is not None
        return self.points[0]

    @property
    def y(self) -> Array:
        assert self.labels is not None
        return self.labels[0]

    def aligned(self) -> Iterator[tuple[Array, Place]]:
        return ((column, place) for column, place in self._columns if len(column) == len(self.X))

    @cached_property
    def parameters(self) -> tuple[Array, Place] | None:
        """(intercept, weights) of the first probabilities whose logit is linear in the points, else of such logits."""
        design = np.column_stack([np.ones(len(self.X)), self.X])
        given = [
            (b.parameters, self.points[1]) for b in self.work.evidence.draws if b.kind == "binomial" and self.points
        ]
        # What comes after the labels belongs to the fit.
        earlier = itertools.takewhile(
            lambda pair: not self.labellings or np.ptp(pair[0] - self.labellings[0][0]), self.aligned()
        )
        later = () if self.drew_noise else self.aligned()
        columns = [(column, place) for column, place in (*earlier, *given, *later) if len(column) == len(self.X)]
        logits = [(np.log(p / (1 - p)), place) for p, place in columns if p.min() > 0 and p.max() < 1]
        for z, place in [*logits, *columns]:
            theta = np.linalg.lstsq(design, z, rcond=None)[0]
            if np.allclose(design @ theta, z, atol=LOGIT_TOLERANCE) and np.abs(theta[1:]).min() > 1e-3:
                return np.where(np.abs(theta) < 1e-4, 0, theta.round(4)), place
        return None

    @cached_property
    def p(self) -> Array:
        """Under the student's own parameters, so that a slip there costs once."""
        theta = self.parameters[0] if self.parameters else np.r_[0, TRUTH]
        return sigmoid(theta[0] + self.X @ theta[1:])

    @property
    def drew_noise(self) -> bool:
        return any(b.kind == "normal" and b.values.size == len(self.X) for b in self.work.evidence.draws)

    @cached_property
    def labellings(self) -> list[tuple[Array, Place]]:
        """Every two-valued column, as 0 and 1."""
        if self.points is None:
            return []
        two_valued = [(column, place) for column, place in self.aligned() if len(np.unique(column)) == 2]
        return [(as_labels(column == column.max()), place) for column, place in two_valued if _is_filled(column)]

    @cached_property
    def labels(self) -> tuple[Array, Place] | None:
        """The labels of exercise 1: the first, unless the fit shown belongs to their complement or a later set."""
        for y, place in self.labellings[:MAX_LABELLINGS]:
            if not self.is_threshold(y) and self.work.shown(fit_logistic(self.X, y), within=8):
                return y, place
        return next(iter(self.labellings), None)

    def is_threshold(self, y: Array) -> bool:
        return bool(self.p[y == 1].min() > self.p[y == 0].max() or self.p[y == 1].max() < self.p[y == 0].min())


def as_labels(mask: ArrayLike) -> Array:
    return np.asarray(mask, float)


def _looks_random(column: Array) -> bool:
    """Nearly all distinct, and not evenly spaced."""
    return bool(len(np.unique(column)) > 0.9 * len(column) and np.ptp(np.diff(column)) > 1e-6)


def _is_filled(labels: Array) -> bool:
    """Not an array of zeros whose first few entries have been set."""
    return bool(np.ptp(labels[8:]))


@shared
def sample(work: Work) -> Sample:
    return Sample(work)
