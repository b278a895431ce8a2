"""The statistical fallbacks: correct runs stay inside their limits, and wrong ones do not."""

from types import SimpleNamespace

import numpy as np
import pytest
from assignments.sgd.batches import Schedule
from assignments.sgd.descent import LOSS, MAX_STEPS, descend

from assignments.sgd import spread
from assignments.sgd.datasets import Dataset
from benchmarks import calibration
from grader.api import PATH, Place, Run, Scope, mean_interval, variance_fits
from grader.judge.tolerance import Tolerance
from reference import regression

TOLERANCE = Tolerance()


def model(rate):
    X, y = regression.line_data(np.random.default_rng(0))
    settings = {"data": Dataset(X[:, 1:], y, True), "batches": Schedule(200, 200), "start": np.zeros(2), "rate": rate}
    scope = Scope(0, 0, "loop", "", Place("", None, None), {})
    return Run(scope, settings, None, descend, MAX_STEPS, (descend, settings))


def is_inside(reference, size, view, run):
    values = next(run.measured(view))[:: 200 // size][:15]
    points = values if view is PATH else np.column_stack([np.arange(len(values)), values])
    mark = SimpleNamespace(points=points, length=len(points))
    return spread.within_spread(SimpleNamespace(tolerance=TOLERANCE), reference, size, view, mark, "run")[0]


@pytest.mark.parametrize("size", [1, 10, 50])
@pytest.mark.parametrize("view", [LOSS, PATH], ids=["loss", "path"])
def test_the_band_holds_correct_runs_and_no_run_at_twice_the_rate(size, view):
    reference, start = model(0.005), np.zeros(2)
    assert all(is_inside(reference, size, view, run) for run in spread.simulated(reference, size, start, 1, 100))
    assert not any(is_inside(reference, size, view, run) for run in spread.simulated(model(0.01), size, start, 2, 5))


def test_the_band_allows_for_the_long_tail_of_a_loss():
    data = model(0.01).settings["data"]
    [(outside, _)] = calibration.rejections(data, 1, 0.01, [LOSS], runs=20_000)
    assert outside == 0


@pytest.mark.parametrize("terms", [np.linspace(0, 1, 200), np.random.default_rng(0).chisquare(1, 200)])
def test_the_interval_for_a_mean_is_never_left_and_excludes_a_sum(terms):
    low, high = mean_interval(terms, 100, TOLERANCE)
    means = np.random.default_rng(1).choice(terms, (50_000, 100)).mean(axis=1)
    assert 0 < low < means.min()
    assert means.max() < high < 3 * terms.mean()


def test_a_variance_is_told_from_its_square():
    samples = np.random.default_rng(2).normal(0, 0.5**0.5, (2_000, 1_000))
    assert all(variance_fits(values, 0.5, TOLERANCE) for values in samples)
    assert not any(variance_fits(values, 0.25, TOLERANCE) for values in samples)
