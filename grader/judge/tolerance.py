"""When two numbers count as the same, and when random ones are as they should be."""

from dataclasses import dataclass, replace
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

ROUNDING = 1e-9  # what reordering float64 arithmetic can do over a few steps, with a wide margin
SINGLE_ROUNDING = 2e-5
MARGIN = 1.1  # on the limit of a test that rests on an approximation
MAX_TESTS = 64  # statistical ones in one submission; each gets an equal share of the false alarms


@dataclass(frozen=True)
class Tolerance:
    rtol: float = 1e-5  # an epsilon of 1e-7 inside a logarithm moves a loss by about 1e-6
    atol: float = 1e-8  # as a share of the scale of the values
    false_alarm: float = 1e-4  # for all the statistical tests of one submission together
    rounding: float = ROUNDING

    def for_single_precision(self) -> "Tolerance":
        return replace(self, rtol=max(self.rtol, 1e-4), atol=max(self.atol, 1e-5), rounding=SINGLE_ROUNDING)

    def close(self, observed: ArrayLike, expected: ArrayLike, scale: float = 1.0) -> Any:
        """Elementwise. Nothing is close to a value that is not finite."""
        expected = np.asarray(expected)
        return (np.abs(observed - expected) <= self.rtol * np.abs(expected) + self.atol * scale) & np.isfinite(expected)

    def same(self, observed: ArrayLike, expected: ArrayLike) -> bool:
        """Whether two arrays hold the same values, whatever their shapes."""
        observed, expected = np.ravel(observed), np.ravel(expected)
        if observed.size != expected.size or not expected.size:
            return False
        return bool(self.close(observed, expected, float(np.abs(expected).max()) or 1.0).all())

    def _alarm(self, comparisons: int = 1) -> float:
        """The chance of a false alarm allowed to each side of each comparison in one test."""
        return self.false_alarm / (2 * MAX_TESTS * comparisons)

    def z_limit(self, comparisons: int = 1) -> float:
        """How many standard errors a Gaussian estimate may be off."""
        return -NormalDist().inv_cdf(self._alarm(comparisons))

    def has_variance(self, values: Any, variance: float, comparisons: int = 1) -> bool:
        """Whether Gaussian values of mean zero can have this variance, by Chernoff's bound on the chi-square."""
        ratio = np.mean(values**2) / variance
        return bool(values.size / 2 * (ratio - 1 - np.log(ratio)) <= -np.log(self._alarm(comparisons)))

    def is_uniform(self, values: Any) -> bool:
        """Whether each column can be uniform from 0 to 1, by the Dvoretzky-Kiefer-Wolfowitz bound."""
        even = (np.arange(len(values))[:, None] + 0.5) / len(values)
        slack = MARGIN * self.z_limit(values.shape[1]) / np.sqrt(4 * len(values))
        return bool(np.abs(np.sort(values, axis=0) - even).max() < slack and 0 <= values.min() <= values.max() <= 1)

    def is_bernoulli(self, labels: Any, p: Any, features: Any) -> bool:
        """Score tests in each direction that a mistake would push the labels, and one for a loop that ends too soon."""
        directions = np.c_[np.ones(len(p)), features, np.sign(p - 0.5), p - p.mean()]
        z = (labels - p) @ directions / np.sqrt(p * (1 - p) @ directions**2)
        is_last = np.logical_and.accumulate(labels[::-1] == labels[-1])[::-1]
        ending = np.where(labels == 1, p, 1 - p)[is_last].prod()
        return bool(np.abs(z).max() < MARGIN * self.z_limit(len(z)) and ending > self._alarm())

    def mean_interval(self, terms: Any, count: int) -> tuple[float, float]:
        """Where the mean of `count` draws from `terms` will lie, by Chernoff's bound, which assumes no distribution."""
        centred, budget = terms - terms.mean(), -np.log(self._alarm()) / count
        tilts = np.geomspace(0.05, 10, 16)[:, None] / (terms.std() or 1.0)

        def reach(signed: Any) -> float:
            cumulant = np.log(np.exp(tilts * (signed - signed.max())).mean(axis=1)) + tilts[:, 0] * signed.max()
            return float(((cumulant + budget) / tilts[:, 0]).min())

        return float(terms.mean() - reach(-centred)), float(terms.mean() + reach(centred))
