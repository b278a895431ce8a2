"""The mathematics of `gradient-descent`, against SciPy and closed forms."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime, minimize, minimize_scalar, rosen, rosen_der

from reference.line_search import backtracking, constant, descend, exact
from reference.metrics.gradient_descent import metrics
from reference.objectives import DOUBLE_WELL, MILD, NARROW, PARABOLA, ROSENBROCK, quadratic

POINTS = np.random.default_rng(0).uniform(-2, 2, (8, 2))


@pytest.mark.parametrize(("objective", "size"), [(PARABOLA, 1), (DOUBLE_WELL, 1), (quadratic(NARROW), 2)])
def test_a_gradient_is_the_slope_of_its_loss(objective, size):
    slopes = [approx_fprime(point, objective.loss) for point in POINTS[:, :size]]
    assert_allclose(objective.gradient(POINTS[:, :size]), slopes, atol=1e-4)


def test_rosenbrock_is_scipys():
    assert_allclose(ROSENBROCK.loss(POINTS), rosen(POINTS.T))
    assert_allclose(ROSENBROCK.gradient(POINTS), [rosen_der(point) for point in POINTS])


@pytest.mark.parametrize("rate", [0.02, 0.05, 0.1])
def test_a_constant_rate_scales_each_eigendirection(rate):
    path, _ = descend(quadratic(NARROW), (4, 1), constant(rate), 12)
    assert_allclose(path, [4, 1] * (1 - rate * np.array([1, 25])) ** np.arange(13)[:, None])


def test_the_exact_step_is_the_lowest_point_of_its_line():
    loss, gradient = quadratic(MILD)
    for point in POINTS:
        best = minimize_scalar(lambda size, point=point: loss(point - size * gradient(point))).x
        assert exact(MILD)(point, gradient(point)) == pytest.approx(best)
    assert not descend(quadratic(MILD), (0, 0), exact(MILD), 2)[0].any()


@pytest.mark.parametrize(("first", "shrink", "c"), [(1, 0.5, 1e-4), (2, 0.8, 0.5)])
def test_backtracking_takes_the_longest_trial_step_that_lowers_the_loss_enough(first, shrink, c):
    trials = first * shrink ** np.arange(60)
    for point in POINTS:
        g = rosen_der(point)
        is_enough = rosen((point - trials[:, None] * g).T) <= rosen(point) - c * trials * (g @ g)
        assert backtracking(ROSENBROCK, first, shrink, c)(point, g) == pytest.approx(trials[is_enough][0])


def test_the_expected_figures_show_the_lessons_of_the_model_answers():
    figures = metrics()
    assert set(figures["ex1"]["1"]["iterates"]) == {0, 6}
    well = minimize(DOUBLE_WELL.loss, [1.0]).x[0]
    assert_allclose([run["iterates"][-1] for run in figures["ex2"].values()], [well, well, -well], atol=1e-5)
    assert [run["loss"][-1] > run["loss"][0] for run in figures["ex3"].values()] == [False, False, True]
    assert_allclose(figures["ex4"]["exact"]["step_sizes"][:4], [0.218, 0.414] * 2, atol=5e-4)
    for runs in figures["ex5"].values():
        assert min(runs, key=lambda name, runs=runs: runs[name]["loss_every_100_steps"][-1]) == "backtracking"
