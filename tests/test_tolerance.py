"""The statistical tests: right draws stay inside their limits, and wrong ones do not."""

import numpy as np
import pytest

from grader.judge.tolerance import Tolerance

TOLERANCE = Tolerance()


@pytest.mark.parametrize("terms", [np.linspace(0, 1, 200), np.random.default_rng(0).chisquare(1, 200)])
def test_the_interval_for_a_mean_is_never_left_and_excludes_a_sum(terms):
    low, high = TOLERANCE.mean_interval(terms, 100)
    means = np.random.default_rng(1).choice(terms, (50_000, 100)).mean(axis=1)
    assert 0 < low < means.min()
    assert means.max() < high < 3 * terms.mean()


def test_a_variance_is_told_from_its_square():
    samples = np.random.default_rng(2).normal(0, 0.5**0.5, (2_000, 1_000))
    assert all(TOLERANCE.has_variance(values, 0.5) for values in samples)
    assert not any(TOLERANCE.has_variance(values, 0.25) for values in samples)
