"""Statistical tests, for random values whose draws were not recorded. They share one false-alarm budget."""

from dataclasses import dataclass

import numpy as np

from grader.evidence.model import Array
from grader.judge.tolerance import Tolerance

MAX_TESTS = 64  # in one submission; each gets an equal share of the budget
# Simulated values are only roughly Gaussian, and a distance has a long upper tail: its deviation can be 0.6 of that
# of the coordinate which drives it. benchmarks/calibration.py measures the result.
MARGIN, DISTANCE_MARGIN = 1.25, 1.8


def alarm_level(tolerance: Tolerance, comparisons: int = 1) -> float:
    """The chance of a false alarm allowed to each side of each comparison in one test."""
    return tolerance.false_alarm / (2 * MAX_TESTS * comparisons)


def z_limit(tolerance: Tolerance, comparisons: int = 1) -> float:
    from statistics import NormalDist

    return -NormalDist().inv_cdf(alarm_level(tolerance, comparisons))


@dataclass(frozen=True)
class Band:
    low: Array
    high: Array

    @classmethod
    def of_runs(cls, runs: Array, tolerance: Tolerance, *, distances: bool = False) -> "Band":
        """Where one more run will lie at every record: Student's t prediction interval, Bonferroni-corrected."""
        from scipy.special import stdtrit

        count, margin = len(runs), DISTANCE_MARGIN if distances else MARGIN
        width = -stdtrit(count - 1, alarm_level(tolerance, runs[0].size)) * np.sqrt(1 + 1 / count) * margin
        mean = runs.mean(axis=0)
        spread = width * runs.std(axis=0, ddof=1) + tolerance.rtol * np.abs(mean) + tolerance.atol
        return cls(mean - spread, mean + spread)

    def holds(self, values: Array) -> bool:
        return bool(((self.low <= values) & (values <= self.high)).all())


def mean_interval(terms: Array, count: int, tolerance: Tolerance) -> tuple[float, float]:
    """Where the mean of `count` draws from `terms` will lie, by Chernoff's bound, which assumes no distribution."""
    centred, spread = terms - terms.mean(), terms.std() or 1.0
    tilts = np.geomspace(0.02, 20, 60)[:, None] / spread
    budget = -np.log(alarm_level(tolerance)) / count

    def reach(signed: Array) -> float:
        cumulant = np.logaddexp.reduce(tilts * signed, axis=1) - np.log(len(signed))
        return float(((cumulant + budget) / tilts[:, 0]).min())

    return float(terms.mean() - reach(-centred)), float(terms.mean() + reach(centred))


def variance_fits(values: Array, variance: float, tolerance: Tolerance) -> bool:
    """Whether Gaussian values of mean zero can have this variance, by the chi-square test."""
    from scipy.special import chdtr

    below = chdtr(values.size, np.sum(values**2) / variance)
    return bool(alarm_level(tolerance) < below < 1 - alarm_level(tolerance))
