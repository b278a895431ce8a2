"""The student's sample: its points, its probabilities and its labels."""

import itertools
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from assignments.common.logistic import cross_entropy, sigmoid
from grader.api import Array, Descent, Work, plots_of, shared

N = 200
TRUTH = np.array([4.0, -2.0])
LOGIT_TOLERANCE = 2e-3
best_fit = Descent(cross_entropy).minimum


def has_boundary(axes: Any) -> bool:
    return bool(axes.grids or any(mark.kind in ("line", "level") for mark in axes.marks))


def _looks_random(column: Array) -> bool:
    """Neither a grid nor filled in part. It may be rounded."""
    is_filled = np.mean(column == column[-1]) < 0.1
    return bool(is_filled and len(np.unique(column)) > 0.3 * len(column) and np.ptp(np.diff(column)) > 1e-6)


class Sample:
    def __init__(self, work: Work) -> None:
        self.work = work
        self._tables = work.columns(range(20, 5_001))
        self._columns = {c.tobytes(): c for table in self._tables for c in table if np.isfinite(c).all() and np.ptp(c)}
        pairs = list(self._pairs())
        pairs = [X for X in pairs if len(X) == N] or pairs
        # Among trials and cells run twice, the sample is the one that the work goes on to use.
        self.X: Any = min(pairs[:40], key=self._disuse, default=None)

    def _pairs(self) -> Iterator[Array]:
        """Random columns that share a table or turned up one after the other, in either order if plotted so."""
        free = {key: column for key, column in self._columns.items() if _looks_random(column)}
        successive = list(itertools.pairwise(free))
        tabled = [(a.tobytes(), b.tobytes()) for table in self._tables for a, b in itertools.pairwise(table)]
        upright = dict.fromkeys([*successive, *tabled])
        for first, second in dict.fromkeys([*upright, *((b, a) for a, b in successive)]):
            if first in free and second in free and len(first) == len(second):
                X = np.column_stack([free[first], free[second]])
                if abs(np.corrcoef(X.T)[0, 1]) < 0.5 and ((first, second) in upright or self.plots(X)):
                    yield X

    def _disuse(self, X: Array) -> tuple[bool, bool, bool]:
        plots, z = self.plots(X), X @ TRUTH
        is_true = any(np.abs(c - each).max() < LOGIT_TOLERANCE for each in (z, sigmoid(z)) for c in self.aligned(X))
        return not any(map(has_boundary, plots)), not is_true, not plots

    def plots(self, X: Array, labels: Array | None = None) -> list[Any]:
        return plots_of(self.work, X, labels)

    def aligned(self, X: Array) -> list[Array]:
        return [column for column in self._columns.values() if len(column) == len(X)]

    @cached_property
    def before_labels(self) -> list[Array]:
        """What comes after them belongs to the fit."""
        return list(itertools.takewhile(lambda column: self.y is None or np.ptp(column - self.y), self.aligned(self.X)))

    def _is_early(self, column: Array) -> bool:
        """Whether a list that was only seen whole later began to be filled before the labels were complete."""
        return (self.work.flow.maker(column) or 0) < (self.work.flow.maker(self.y) or 0)

    @cached_property
    def parameters(self) -> tuple[Array, Array] | None:
        """Intercept and weights of the first probabilities whose logit is linear in the points, and that column."""
        design, true = np.c_[np.ones(len(self.X)), self.X], sigmoid(self.X @ TRUTH)
        if all(self.work.holds(each, 1e-6) for each in true[:3]):
            return np.r_[0, TRUTH], true
        columns = sorted(self.before_labels, key=lambda column: np.abs(column - true).max() > LOGIT_TOLERANCE)
        columns += filter(self._is_early, self.aligned(self.X)) if self.y is not None and not self.noises else ()
        logits = [(np.log(p / (1 - p)), p) for p in columns if p.min() > 0 and p.max() < 1]
        for z, column in [*logits, *zip(columns, columns, strict=True)]:
            theta = np.linalg.lstsq(design, z)[0]
            if np.allclose(design @ theta, z, atol=LOGIT_TOLERANCE) and np.abs(theta[1:]).min() > 1e-3:
                return np.where(np.abs(theta) < 1e-4, 0, theta.round(4)), column
        return None

    @cached_property
    def p(self) -> Array:
        """Under the student's own parameters, so that a slip there costs once."""
        theta = self.parameters[0] if self.parameters else np.r_[0, TRUTH]
        return sigmoid(theta[0] + self.X @ theta[1:])

    @cached_property
    def noises(self) -> list[Any]:
        """The Gaussian draws that went into the labels, other than the points."""
        draws = [] if self.y is None else self.work.calls(r"(normal\w*|randn|gauss)$", behind=self.y)
        return [draw for draw in draws if draw.result is not None and not np.isin(draw.result, self.X).any()]

    @cached_property
    def labellings(self) -> list[Array]:
        """Every two-valued column that is filled to its end, as 0 and 1."""
        columns = [] if self.X is None else self.aligned(self.X)
        return [(c == c.max()) * 1.0 for c in columns if len(np.unique(c)) == 2 and np.ptp(c[16:])]

    @cached_property
    def y(self) -> Any:
        """The labels of exercise 1: those whose fit is shown, else those plotted with a boundary, else the first."""
        design = np.c_[np.ones(len(self.X)), self.X] if self.labellings else np.empty(0)
        mixed = [y for y in self.labellings[:6] if ((design @ best_fit(design, y) > 0) != y).any()]
        upright = [(y - 0.5) @ (self.X @ TRUTH - 1) > 0 for y in mixed]
        mixed = [y for k, y in enumerate(mixed) if not any(upright[j] and (y != mixed[j]).all() for j in range(k))]
        fitted = (y for y in mixed if self.work.shown(best_fit(self.X, y), within=8))
        plotted = (y for y in mixed if any(map(has_boundary, self.plots(self.X, y))))
        return next(itertools.chain(fitted, plotted, self.labellings), None)

    def is_threshold(self, y: Array) -> bool:
        return bool(self.p[y == 1].min() > self.p[y == 0].max() or self.p[y == 1].max() < self.p[y == 0].min())

    @cached_property
    def thresholded(self) -> list[Array]:
        """Labels of exercise 3: those kept in a variable, and those that a line separates and were only plotted."""
        if self.X is None:
            return []
        kept = [y for y in self.labellings if self.is_threshold(y) or self.plots(self.X, y)]
        found = [y for y in kept if self.y is None or (np.ptp(y - self.y) and np.ptp(y + self.y))]
        for mark in (mark for axes in self.plots(self.X) for mark in axes.marks if mark.kind == "points"):
            drawn = mark.x if mark.colours is None else mark.x[mark.colours == mark.colours[0]]
            y = np.isin(self.X[:, 0], drawn).astype(float)
            found += [y if y[self.p.argmax()] else 1 - y] if 0 < y.mean() < 1 and self.is_threshold(y) else []
        if self.p.min() >= 0.5 and not all(map(has_boundary, self.plots(self.X))):  # a slip left one class
            found.append(np.ones(len(self.X)))
        return found


sample = shared(Sample)
