"""The mathematics of `sgd`, against finite differences, plain loops and closed forms."""

import itertools
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from reference import regression, valley

INSURANCE = Path(__file__).parents[2] / "shared" / "data" / "insurance.csv"
START = np.array([0.5, -1.0, 2.0])


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def data(rng):
    X = regression.with_bias(rng.normal(size=(23, 2)))
    return X, X @ [1.0, 2.0, -3.0] + rng.normal(size=23)


def finite_differences(function, point, h=1e-6):
    return np.array(
        [(function(point + h * unit) - function(point - h * unit)) / (2 * h) for unit in np.eye(len(point))]
    )


def plain_descent(theta, rate, batches):
    path = [theta]
    for X, y in batches:
        path.append(path[-1] - rate * 2 * X.T @ (X @ path[-1] - y) / len(y))
    return np.array(path)


def test_the_line_data_has_the_slope_intercept_and_noise_of_the_handout(rng):
    X, y = regression.line_data(rng, n=20_000)
    assert_allclose(X[[0, -1]], [[1, 1 / 20_000], [1, 1]])
    assert_allclose(regression.least_squares(X, y), [1, 2], atol=0.01)
    assert np.std(y - X @ [1, 2]) == pytest.approx(0.1, rel=0.02)


@pytest.mark.parametrize(("ddof", "end"), [(0, 1.5**0.5), (1, 1.0)])
def test_each_column_is_standardised_by_itself(ddof, end):
    columns = np.array([[1.0, 30], [2, 20], [3, 10]])
    assert_allclose(regression.standardise(columns, ddof), [[-end, end], [0, 0], [end, -end]])


def test_the_loss_is_the_mean_of_the_squared_residuals():
    X = regression.with_bias(np.array([0.0, 1.0, 2.0]))
    assert regression.mse(np.array([1.0, 2.0]), X, np.array([0.0, 3.0, 8.0])) == pytest.approx((1 + 0 + 9) / 3)


def test_the_gradient_agrees_with_finite_differences(data):
    expected = finite_differences(lambda theta: regression.mse(theta, *data), START)
    assert_allclose(regression.gradient(START, *data), expected, rtol=1e-7)


@pytest.mark.parametrize("function", [regression.mse, regression.gradient])
def test_leading_axes_are_separate_points_or_batches(function, data, rng):
    (X, y), points, batches = data, rng.normal(size=(4, 3)), rng.integers(23, size=(4, 5))
    assert_allclose(function(points, X, y), [function(point, X, y) for point in points])
    assert_allclose(function(START, X[batches], y[batches]), [function(START, X[rows], y[rows]) for rows in batches])


@pytest.mark.parametrize("rows", [2, 23])
@pytest.mark.parametrize("function", [regression.mse, regression.gradient])
def test_condensed_data_has_the_same_loss_and_gradient(function, rows, data):
    X, y = (part[:rows] for part in data)
    assert_allclose(function(START, *regression.condensed(X, y)), function(START, X, y))


def test_least_squares_solves_the_normal_equations_and_descent_ends_there(data):
    X, y = data
    optimum = np.linalg.solve(X.T @ X, X.T @ y)
    assert_allclose(regression.least_squares(X, y), optimum)
    assert_allclose(regression.descend(START, 0.1, X, y, 2000)[-1], optimum)


@pytest.mark.parametrize("steps", [0, 1, 2, 7, 64, 301])
def test_gd_agrees_with_a_plain_loop(steps, data):
    assert_allclose(regression.descend(START, 0.05, *data, steps), plain_descent(START, 0.05, [data] * steps))


@pytest.mark.parametrize("epochs", [1, 2, 45])
@pytest.mark.parametrize("size", [1, 5, 23])
def test_sgd_agrees_with_a_plain_loop(size, epochs, data, rng):
    X, y = data
    rows, sizes = regression.shuffled_epochs(rng, len(X), size, epochs)
    batches = [(X[batch], y[batch]) for batch in np.split(rows, np.cumsum(sizes)[:-1])]
    path = regression.descend_in_batches(START, 0.05, X, y, rows, sizes)
    assert_allclose(path, plain_descent(START, 0.05, batches), atol=1e-10)


def test_each_epoch_has_every_row_once_in_a_new_order_and_ends_with_the_short_batch(rng):
    rows, sizes = regression.shuffled_epochs(rng, 23, 10, 2)
    first, second = rows.reshape(2, 23).tolist()
    assert sorted(first) == sorted(second) == list(range(23))
    assert first != second
    assert sizes.tolist() == [10, 10, 3, 10, 10, 3]


def test_the_variance_is_the_mean_squared_distance_from_the_mean_gradient():
    assert regression.gradient_variance(np.array([[1.0, 1.0], [7.0, 9.0]])) == pytest.approx(3**2 + 4**2)


@pytest.mark.parametrize(("size", "replace"), [(1, False), (2, False), (4, False), (2, True)])
def test_the_expected_variance_is_the_mean_over_every_possible_experiment(size, replace, data):
    X, y = (part[:4] for part in data)
    batches = itertools.product(range(4), repeat=size) if replace else itertools.combinations(range(4), size)
    gradients = [regression.gradient(START, X[list(rows)], y[list(rows)]) for rows in batches]
    variances = regression.gradient_variance(np.array(list(itertools.product(gradients, repeat=3))))
    expected = regression.expected_variance(START, X, y, size, draws=3, replace=replace)
    assert expected == pytest.approx(variances.mean())


@pytest.mark.skipif(not INSURANCE.is_file(), reason="the insurance file is not ours to ship")
def test_least_squares_on_the_genuine_insurance_file():
    table = regression.standardise(pd.read_csv(INSURANCE)[["age", "bmi", "children", "charges"]].to_numpy(float))
    X, y = regression.with_bias(table[:, :3]), table[:, 3]
    theta = regression.least_squares(X, y)
    assert_allclose(theta, [0, 0.27844, 0.16723, 0.05404], atol=5e-6)
    assert regression.mse(theta, X, y) == pytest.approx(0.8799, abs=5e-5)


def test_the_valleys_gradient_agrees_with_finite_differences(rng):
    for point in rng.uniform(-2, 2, (10, 2)):
        assert_allclose(valley.gradient(*point), finite_differences(lambda p: valley.loss(*p), point), rtol=1e-6)


@pytest.mark.parametrize(
    ("point", "height", "curvatures"), [((1, 1), 0, [1, 1]), ((-1, 1), 0, [1, 1]), ((0, 0), 1, [-1, 1])]
)
def test_the_valley_has_two_minima_and_a_saddle(point, height, curvatures):
    hessian = finite_differences(lambda p: np.array(valley.gradient(*p)), np.array(point, float))
    assert (valley.loss(*point), valley.gradient(*point)) == (height, (0, 0))
    assert np.sign(np.linalg.eigvalsh(hessian)).tolist() == curvatures


@pytest.mark.parametrize("side", [-1, 1])
def test_descent_without_noise_reaches_the_minimum_on_its_side(side):
    assert_allclose(valley.noisy_descent([0.3 * side, -0.5], 0.01, np.zeros((2000, 2)))[-1], [side, 1])


def test_the_noise_is_added_to_the_gradient(rng):
    noise = rng.normal(size=(50, 2))
    path = valley.noisy_descent([0.3, -0.5], 0.01, noise)
    assert path[0].tolist() == [0.3, -0.5]
    assert_allclose(-np.diff(path, axis=0) / 0.01, np.column_stack(valley.gradient(*path[:-1].T)) + noise)
