"""When two numbers count as the same."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

ROUNDING = 1e-9  # what reordering float64 arithmetic can do over a few steps, with a wide margin
SINGLE_ROUNDING = 2e-5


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
