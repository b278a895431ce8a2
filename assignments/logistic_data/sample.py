"""The student's sample: its points, its probabilities and its labels."""

import itertools
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from grader.api import (
    BROADCAST,
    Array,
    Finding,
    Mistake,
    Place,
    Work,
    failed,
    missing,
    passed,
    shared,
    show,
    verdict,
    z_limit,
)
from reference.classification import fit_logistic, sigmoid

from . import mistakes

N = 200
TRUTH = np.array([4.0, -2.0])
MIN_ROWS = 20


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
            for column in table.T if len(table) >= MIN_ROWS and table.shape[1] <= 8 else ():
                if np.isfinite(column).all() and np.ptp(column):
                    found.setdefault(column.tobytes(), (column, place))
        return list(found.values())

    @cached_property
    def points(self) -> tuple[Array, Place] | None:
        """The first two columns of one length that are neither a grid nor filled in part, 200 rows long if any are."""
        free = [
            (c, place) for c, place in self._columns if len(np.unique(c)) > 0.9 * len(c) and np.ptp(np.diff(c)) > 1e-6
        ]
        pairs = [
            (np.column_stack([a, b]), place)
            for (a, place), (b, _) in itertools.pairwise(free)
            if len(a) == len(b) and abs(np.corrcoef(a, b)[0, 1]) < 0.5
        ]
        return min(pairs, key=lambda pair: len(pair[0]) != N, default=None)

    @property
    def X(self) -> Array:
        assert self.points is not None
        return self.points[0]

    def aligned(self) -> Iterator[tuple[Array, Place]]:
        return ((column, place) for column, place in self._columns if len(column) == len(self.X))

    def features(self) -> Finding:
        if self.points is None:
            return missing("200 random points in the plane")
        X, place = self.points
        # The Dvoretzky-Kiefer-Wolfowitz bound on how far a sample's distribution lies from the true one.
        slack = z_limit(self.work.tolerance, 2) / np.sqrt(4 * len(X)) * 1.1
        ranks = (np.arange(len(X))[:, None] + 0.5) / len(X)
        uniform = X.min() >= 0 and X.max() <= 1 and np.abs(np.sort(X, axis=0) - ranks).max() < slack
        drawn = any(
            block.kind == "uniform" and np.isclose(block.values, X[0, 0]).any() for block in self.work.evidence.draws
        )
        if len(X) != N or not uniform or np.ptp(X, axis=0).min() < 0.9:
            observed = f"{len(X)} points from {X.min():.3g} to {X.max():.3g}"
            return failed(mistakes.OTHER_FEATURES, place, observed=observed, expected="200 points from 0 to 1")
        return passed(place, "replay" if drawn else "statistical")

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
        columns = [
            pair
            for pair in (*earlier, *given, *(() if self._drew_noise else self.aligned()))
            if len(pair[0]) == len(self.X)
        ]
        logits = [(np.log(p / (1 - p)), place) for p, place in columns if p.min() > 0 and p.max() < 1]
        for z, place in [*logits, *columns]:
            theta = np.linalg.lstsq(design, z, rcond=None)[0]
            if np.allclose(design @ theta, z, atol=2e-3) and np.abs(theta[1:]).min() > 1e-3:
                return np.where(np.abs(theta) < 1e-4, 0, theta.round(4)), place
        return None

    @cached_property
    def p(self) -> Array:
        """Under the student's own parameters, so that a slip there costs once."""
        theta = self.parameters[0] if self.parameters else np.r_[0, TRUTH]
        return sigmoid(theta[0] + self.X @ theta[1:])

    @property
    def _drew_noise(self) -> bool:
        return any(b.kind == "normal" and b.values.size == len(self.X) for b in self.work.evidence.draws)

    def probabilities(self) -> Finding:
        if self.points is None:
            return missing("the probabilities")
        if self.parameters is None:  # they may be computed row by row and never kept
            labels = self.bernoulli()
            return labels if labels.status != "missing" else missing("the probabilities")
        theta, place = self.parameters
        if np.allclose(theta, [0, *TRUTH], atol=2e-3):
            return passed(place)
        if np.allclose(-theta, [0, *TRUTH], atol=2e-3):
            return failed(mistakes.FLIPPED, place, observed=show(theta[1:]), expected=show(TRUTH))
        return failed(
            mistakes.OTHER_PARAMETERS, place, observed=f"intercept and weights {show(theta)}", expected="(0, 4, -2)"
        )

    @cached_property
    def labellings(self) -> list[tuple[Array, Place]]:
        """Every two-valued column, as 0 and 1."""
        return (
            [(1.0 * (c == c.max()), place) for c, place in self.aligned() if len(np.unique(c)) == 2 and _is_filled(c)]
            if self.points
            else []
        )

    @cached_property
    def labels(self) -> tuple[Array, Place] | None:
        """The labels of exercise 1: the first, unless the fit that is shown belongs to their complement or a later set."""
        for y, place in self.labellings[:6]:
            if not self.is_threshold(y) and self.work.shown(fit_logistic(self.X, y), within=8):
                return y, place
        return next(iter(self.labellings), None)

    def is_threshold(self, y: Array) -> bool:
        return bool(self.p[y == 1].min() > self.p[y == 0].max() or self.p[y == 1].max() < self.p[y == 0].min())

    def bernoulli(self) -> Finding:
        finding = self._bernoulli()
        # A grid of predictions is such a matrix too, so this only ever names a failure.
        unusable = finding.status == "missing" or finding.mistake is mistakes.THRESHOLDED
        return failed(BROADCAST, self.points[1]) if unusable and self._compares_all_pairs() else finding

    def _compares_all_pairs(self) -> bool:
        drawn = any(block.kind == "uniform" and block.values.shape[1] == N for block in self.work.evidence.draws)
        return self.points is not None and drawn and self.work.broadcasts(len(self.X))

    def _bernoulli(self) -> Finding:
        draws = [block for block in self.work.evidence.draws if block.kind != "index" and block.values.size == 1]
        if self.labels is None:
            return failed(mistakes.ONE_DRAW, self.points[1]) if draws and self.points else missing("the labels")
        y, place = self.labels
        if self.is_threshold(y):
            plain = np.array_equal(y, self.p >= 0.5) and not any(b.kind == "uniform" for b in draws)
            return failed(mistakes.ONE_DRAW if draws and not plain else mistakes.THRESHOLDED, place, method="exact")
        if (replayed := self._by_draws(y)) is not False:
            return verdict(replayed, place, "replay")
        if self._is_likely(y):
            return passed(place, "statistical")
        why = mistakes.FLIPPED if self._is_likely(1 - y) else mistakes.NOT_BERNOULLI
        return failed(
            why,
            place,
            method="statistical",
            observed=f"{y.mean():.0%} of class 1",
            expected=f"about {self.p.mean():.0%}",
        )

    def _by_draws(self, y: Array) -> Mistake | None | bool:
        """The mistake, or None if the labels follow from the recorded draws, or False if they say nothing."""
        n, p = len(y), self.p
        for block in self.work.evidence.draws:
            if block.kind == "binomial" and np.array_equal(block.values.ravel(), y) and len(block.parameters) == n:
                if np.allclose(block.parameters, p, atol=1e-3):
                    return None
                if np.allclose(block.parameters, 1 - p, atol=1e-3):
                    return mistakes.FLIPPED
            for u in _runs_of(block.values, n) if block.kind == "uniform" else ():
                if np.array_equal(y, u < p) or np.array_equal(y, u > 1 - p):
                    return None
                if np.array_equal(y, u >= p):
                    return mistakes.FLIPPED
        return (
            mistakes.LOGIT_NOISE if self._drew_noise else mistakes.NOT_BERNOULLI if self._drawn_otherwise(y) else False
        )

    def _drawn_otherwise(self, y: Array) -> bool:
        """Whether the labels are exactly a draw from some other probabilities."""
        blocks = self.work.evidence.draws
        given = any(b.kind == "binomial" and len(b.parameters) and np.array_equal(b.values.ravel(), y) for b in blocks)
        uniforms = [u for block in blocks if block.kind == "uniform" for u in _runs_of(block.values, len(y))]
        return given or any(np.array_equal(y, u < q) for u in uniforms for q, _ in self.aligned() if len(set(q)) > 2)

    def _is_likely(self, y: Array) -> bool:
        """Score tests in each direction that a mistake would push the labels, with a margin for their skew."""
        p = self.p
        directions = np.column_stack([np.ones(len(p)), self.X - 0.5, np.sign(p - 0.5), p - p.mean()])
        z = (y - p) @ directions / np.sqrt(p * (1 - p) @ directions**2)
        return bool(np.abs(z).max() < 1.1 * z_limit(self.work.tolerance, len(z)))


def _is_filled(labels: Array) -> bool:
    """Not an array of zeros whose first few entries have been set."""
    return bool(np.ptp(labels[8:]))


def _runs_of(values: Array, n: int) -> list[Array]:
    """Sets of n draws: consecutive ones, or every third as when each row draws its point and then its label."""
    flat = values.ravel()
    return [*flat[: len(flat) // n * n].reshape(-1, n)[:8], *([flat[2::3][:n]] if len(flat) >= 3 * n else [])]


@shared
def sample(work: Work) -> Sample:
    return Sample(work)
