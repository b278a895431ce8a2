"""The student's sample: its points, its probabilities and its labels."""

import itertools
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from grader.api import (
    Array,
    Axes,
    Place,
    Work,
    shared,
    shows_classes,
    straight_lines,
)
from reference.classification import fit_logistic, sigmoid

N = 200
TRUTH = np.array([4.0, -2.0])
MIN_ROWS, MAX_COLUMNS = 20, 8  # of a table that may hold the sample
MAX_CORRELATION = 0.5  # between the two features
MAX_SAMPLES = 40
MAX_LABELLINGS = 6
MIN_DISTINCT = 0.3  # as a share of a feature's values, which may be rounded
LOGIT_TOLERANCE = 2e-3


class Sample:
    def __init__(self, work: Work) -> None:
        self.work = work

    @cached_property
    def _tables(self) -> list[tuple[Array, Place]]:
        """Every array and scatter that may hold part of the sample, with a row for each point."""
        arrays = [
            (array, scope.place)
            for _, array, scope in self.work.arrays
            if self.work.evidence.length(array) == len(array)
        ]
        arrays += [(mark.points, mark.axes.place) for mark in self.work.marks if mark.kind == "points"]
        tables = [(array.reshape(len(array), -1), place) for array, place in arrays]
        tables = [(table.T if len(table) < table.shape[1] else table, place) for table, place in tables]
        return [(table, place) for table, place in tables if len(table) >= MIN_ROWS and table.shape[1] <= MAX_COLUMNS]

    @cached_property
    def _columns(self) -> list[tuple[Array, Place]]:
        """Each distinct column, in order of appearance."""
        found: dict[bytes, tuple[Array, Place]] = {}
        for table, place in self._tables:
            for column in table.T:
                if np.isfinite(column).all() and np.ptp(column):
                    found.setdefault(column.tobytes(), (column, place))
        return list(found.values())

    @cached_property
    def points(self) -> tuple[Array, Place] | None:
        """Among trials and cells run twice, the sample is the one that the work goes on to use."""
        pairs = list(self._pairs())
        pairs = [pair for pair in pairs if len(pair[0]) == N] or pairs
        return min(pairs[:MAX_SAMPLES], key=lambda pair: self._disuse(pair[0]), default=None)

    def _pairs(self) -> Iterator[tuple[Array, Place]]:
        """Random columns that turned up one after the other, in either order if plotted so, or that share a table."""
        free = {column.tobytes(): (column, place) for column, place in self._columns if _looks_random(column)}
        successive = list(itertools.pairwise(free))
        tabled = [(a.tobytes(), b.tobytes()) for table, _ in self._tables for a, b in itertools.pairwise(table.T)]
        upright = dict.fromkeys([*successive, *tabled])
        for first, second in dict.fromkeys([*upright, *((b, a) for a, b in successive)]):
            if first in free and second in free and len(first) == len(second):
                X = np.column_stack([free[first][0], free[second][0]])
                if abs(np.corrcoef(X[:, 0], X[:, 1])[0, 1]) < MAX_CORRELATION and (
                    (first, second) in upright or self._plots(X)
                ):
                    yield X, free[first][1]

    def _disuse(self, X: Array) -> tuple[bool, bool, bool]:
        """Lowest for points that are plotted with a boundary, then for those whose true probabilities are kept."""
        plots, z = self._plots(X), X @ TRUTH
        columns = [column for column, _ in self._columns if len(column) == len(X)]
        true = any(np.abs(column - each).max() < LOGIT_TOLERANCE for each in (z, sigmoid(z)) for column in columns)
        return not any(map(has_boundary, plots)), not true, not plots

    def _plots(self, X: Array) -> list[Axes]:
        return [
            axes
            for axes, drawn in self._scatters
            if (np.abs(drawn[:, None] - X[:5]).max(axis=2).min(axis=0) < 1e-6).all()
        ]

    @cached_property
    def _scatters(self) -> list[tuple[Axes, Array]]:
        drawn = [(axes, [mark.points for mark in axes.marks if mark.kind == "points"]) for axes in self.work.axes]
        return [(axes, np.concatenate(points)) for axes, points in drawn if sum(map(len, points))]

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
        before = itertools.takewhile(lambda pair: not self.labels or np.ptp(pair[0] - self.y), self.aligned())
        true = sigmoid(self.X @ TRUTH)
        earlier = sorted(before, key=lambda pair: np.abs(pair[0] - true).max() > LOGIT_TOLERANCE)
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
        """The labels of exercise 1: those whose fit is shown, else those plotted with a boundary, else the first."""
        design = np.column_stack([np.ones(len(self.X)), self.X]) if self.points else np.empty((0, 3))
        candidates = self.labellings[:MAX_LABELLINGS]
        mixed = [(y, place) for y, place in candidates if ((design @ fit_logistic(design, y) > 0) != y).any()]
        fitted = (pair for pair in mixed if self.work.shown(fit_logistic(self.X, pair[0]), within=8))
        bounded = list(filter(has_boundary, self.work.axes))
        plotted = (pair for pair in mixed if any(shows_classes(axes, self.X, pair[0]) for axes in bounded))
        return next(itertools.chain(fitted, plotted, self.labellings), None)

    def is_threshold(self, y: Array) -> bool:
        return bool(self.p[y == 1].min() > self.p[y == 0].max() or self.p[y == 1].max() < self.p[y == 0].min())


def as_labels(mask: ArrayLike) -> Array:
    return np.asarray(mask, float)


def has_boundary(axes: Axes) -> bool:
    return bool(axes.grids or straight_lines(axes))


def _looks_random(column: Array) -> bool:
    """Neither a grid nor filled in part."""
    filled = np.mean(column == column[-1]) < 0.1
    return bool(filled and len(np.unique(column)) > MIN_DISTINCT * len(column) and np.ptp(np.diff(column)) > 1e-6)


def _is_filled(labels: Array) -> bool:
    """Not an array of zeros whose first few entries have been set."""
    return bool(np.ptp(labels[8:]))


@shared
def sample(work: Work) -> Sample:
    return Sample(work)
