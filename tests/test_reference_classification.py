"""The classification maths, against finite differences, scikit-learn and the figures printed in the sources."""

import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import LogisticRegression

from reference.classification import (
    cross_entropy,
    cross_entropy_gradient,
    fit_logistic,
    logistic_step,
    mean_square_accuracy,
    online_path,
    perceptron_step,
    raw_accuracy,
    sigmoid,
)
from reference.datasets import insurance_stand_in, separable_points

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

ASSIGNMENTS = Path(__file__).parents[1] / "assignments"
POINTS = separable_points()
TRAIN, TEST = (POINTS[:80, :2], POINTS[:80, 2]), (POINTS[80:, :2], POINTS[80:, 2])
EXTRA = np.array([1.0, -0.5])
WITH_EXTRA = np.vstack([TRAIN[0], EXTRA]), np.append(TRAIN[1], -1)


def with_ones(X):
    return np.column_stack([X, np.ones(len(X))])


def finite_difference(function, point, h=1e-6):
    return np.array([(function(point + step) - function(point - step)) / (2 * h) for step in h * np.eye(len(point))])


def bernoulli_sample(seed=1):
    rng = np.random.RandomState(seed)
    X = rng.rand(200, 2)
    return X, rng.binomial(1, sigmoid(X @ [4, -2]))


def by_epoch(step, X, y, epochs=20):
    return online_path(step, X, y, epochs)[:: len(X)]


def errors_per_epoch(X, y, epochs=20):
    moved = np.diff(online_path(perceptron_step, X, y, epochs), axis=0).any(axis=1)
    return moved.reshape(epochs, -1).sum(axis=1)


@pytest.mark.parametrize("seed", range(3))
def test_gradient_matches_finite_differences(seed):
    X, t = bernoulli_sample(seed)
    theta = np.random.default_rng(seed).normal(0, 3, 2)
    expected = finite_difference(lambda point: cross_entropy(point, X, t), theta)
    assert_allclose(cross_entropy_gradient(theta, X, t), expected, atol=1e-8)


@pytest.mark.parametrize("y", [-1, 1])
def test_logistic_step_descends_the_loss_of_its_row(y):
    w, x = np.array([0.3, -1.2]), np.array([0.7, 0.4])
    slope = finite_difference(lambda point: cross_entropy(point, x[None], [y > 0]), w)
    assert_allclose(logistic_step(w, x, y, rate=0.3), w - 0.3 * slope, atol=1e-8)


def test_theta_may_have_leading_axes():
    X, t = bernoulli_sample()
    thetas = np.random.default_rng(0).normal(size=(3, 4, 2))
    for function in (cross_entropy, cross_entropy_gradient):
        assert_allclose(function(thetas, X, t), [[function(theta, X, t) for theta in row] for row in thetas])


def test_a_column_of_labels_does_not_broadcast():
    X, t = bernoulli_sample()
    for function in (cross_entropy, cross_entropy_gradient):
        assert_array_equal(function([1, 2], X, t[:, None]), function([1, 2], X, t))


def test_huge_logits_neither_overflow_nor_round_away():
    X = np.array([[1.0], [-1.0]])
    assert_array_equal(sigmoid([-1e308, 0, 1e308]), [0, 0.5, 1])
    assert_allclose(sigmoid(-700), np.exp(-700))
    assert_allclose(cross_entropy([100], X, [1, 0]), np.exp(-100))
    assert cross_entropy([1e6], X, [0, 1]) == 1e6
    assert cross_entropy_gradient([1e6], X, [0, 1]) == 1
    assert_allclose(logistic_step(np.array([1e6]), X[0], -1) - 1e6, [-0.8])


def test_the_points_in_the_handout_train_to_the_printed_figures():
    lines = (ASSIGNMENTS / "logistic_regression" / "handout.md").read_text(encoding="utf-8").splitlines()
    rows = [line.strip("|").split("|") for line in lines if line.startswith("| ") and line[2].isdigit()]
    table = np.array(rows, dtype=float)
    X, t = with_ones(table[:, :2]), table[:, 2]
    path = [np.zeros(3)]
    for _ in range(2000):
        path.append(path[-1] - 0.1 * cross_entropy_gradient(path[-1], X, t))
    assert_allclose(path[-1], [1.48770221, 0.92296298, -7.90329587], rtol=0, atol=1e-8)
    assert_allclose(cross_entropy([path[0], path[-2]], X, t), [0.693147, 0.175964], rtol=0, atol=5e-7)


@pytest.mark.parametrize(
    ("step", "before", "after"),
    [
        (perceptron_step, [1.41675788, -0.65539514], [0.41675788, -0.15539514]),
        (logistic_step, [3.20080905, -1.43296741], [2.41641448, -1.04077012]),
    ],
)
def test_the_extra_row_gives_the_printed_weights(step, before, after):
    w = np.array(before)
    assert_allclose(step(w, EXTRA, -1), after, rtol=0, atol=1e-8)
    assert_array_equal(w, before)


def test_legacy_seed_one_gives_the_printed_sample_and_fit():
    X, t = bernoulli_sample(seed=1)
    assert_array_equal(sigmoid(X[:5] @ [4, -2]).round(2), [0.56, 0.35, 0.60, 0.51, 0.62])
    assert_array_equal(t[:5], [0, 1, 1, 0, 1])
    assert_array_equal(fit_logistic(X, t).round(2), [3.94, -1.93])


@pytest.mark.parametrize("penalty", [0.0, 0.1, 1.0, 50.0])
@pytest.mark.parametrize("intercept", [False, True])
def test_fit_matches_scikit_learn(penalty, intercept):
    X, t = bernoulli_sample(seed=2)
    C = 1 / penalty if penalty else 1e15
    model = LogisticRegression(C=C, fit_intercept=intercept, tol=1e-12, max_iter=1000).fit(X, t)
    if intercept:
        ours, theirs = fit_logistic(with_ones(X), t, [penalty, penalty, 0]), [*model.coef_[0], *model.intercept_]
    else:
        ours, theirs = fit_logistic(X, t, penalty), model.coef_[0]
    assert_allclose(ours, theirs, atol=1e-5)


def test_fit_ends_with_a_finite_separator_on_separable_data():
    X, y = TRAIN
    theta = fit_logistic(X, y > 0)
    assert np.isfinite(theta).all()
    assert raw_accuracy(theta, X, y) == 1
    assert cross_entropy(theta, X, y > 0) < 1e-10


def test_fit_survives_a_repeated_column():
    X, t = bernoulli_sample()
    repeated = X[:, [0, 1, 1]]
    assert_allclose(repeated @ fit_logistic(repeated, t), X @ fit_logistic(X, t), atol=1e-8)


def test_online_path_holds_the_start_and_every_row():
    path = online_path(perceptron_step, np.eye(2), [1, -1], epochs=2)
    assert_array_equal(path, [[0, 0], [1, 0], [1, -1], [1, -1], [1, -1]])


def test_scores_on_cases_worked_out_on_paper():
    X, y = np.array([[1.0], [1.0], [-1.0], [-1.0]]), [1, 1, -1, 1]
    w = np.log([3.0])  # probabilities of 3/4 and 1/4
    assert raw_accuracy(w, X, y) == 0.75
    assert mean_square_accuracy(w, X, y) == pytest.approx(1 - (3 / 16 + 9 / 16) / 4)
    assert (raw_accuracy(np.zeros(1), X, y), mean_square_accuracy(np.zeros(1), X, y)) == (0, 0.75)


def test_synthetic_txt_is_the_generators_output():
    assert POINTS.shape == (100, 3)
    assert_array_equal(np.loadtxt(ASSIGNMENTS / "perceptron" / "synthetic.txt"), POINTS)


def test_the_perceptron_needs_several_epochs_and_then_stops():
    assert_array_equal(errors_per_epoch(*TRAIN, epochs=7), [6, 2, 2, 2, 2, 0, 0])


@pytest.mark.parametrize("epochs", [10, 20])
def test_logistic_regression_wins_in_mean_square_only(epochs):
    perceptron, logistic = by_epoch(perceptron_step, *TRAIN)[-1], by_epoch(logistic_step, *TRAIN, epochs)[-1]
    assert raw_accuracy(perceptron, *TEST) == raw_accuracy(logistic, *TEST) == 1
    assert mean_square_accuracy(logistic, *TEST) > mean_square_accuracy(perceptron, *TEST) + 0.05


def test_with_the_extra_point_only_logistic_regression_settles():
    perceptron, logistic = by_epoch(perceptron_step, *WITH_EXTRA), by_epoch(logistic_step, *WITH_EXTRA)
    assert errors_per_epoch(*WITH_EXTRA, epochs=200).min() > 0
    assert np.linalg.norm(np.diff(perceptron, axis=0), axis=1).min() > 0.1
    moves = np.linalg.norm(np.diff(logistic, axis=0), axis=1)
    assert (np.diff(moves) < 0).all()
    assert moves[-1] < 0.02
    assert raw_accuracy(logistic[-1], *TEST) == 1 > raw_accuracy(perceptron[-1], *TEST)


def batch_weights(X, y):
    w = np.zeros(2)
    for _ in range(20):
        w = w - 0.8 * cross_entropy_gradient(w, X, y > 0)
    return w


def final(step, X=TRAIN[0], y=TRAIN[1]):
    return by_epoch(step, X, y)[-1][:2]


MISTAKES = {
    "strict-inequality": (final(perceptron_step), final(lambda w, x, y: w + y * x * (y * (w @ x) < 0))),
    "update-always": (final(perceptron_step), final(lambda w, x, y: w + y * x)),
    "update-sign": (final(perceptron_step), final(lambda w, x, y: w - y * x * (y * (w @ x) <= 0))),
    "zero-one-labels": (final(perceptron_step), final(perceptron_step, y=(TRAIN[1] + 1) / 2)),
    "bias-added": (final(perceptron_step), final(perceptron_step, X=with_ones(TRAIN[0]))),
    "wrong-split": (final(perceptron_step), final(perceptron_step, POINTS[:, :2], POINTS[:, 2])),
    "signed-labels": (final(logistic_step), final(lambda w, x, y: w + 0.8 * (y - sigmoid(w @ x)) * x)),
    "batch-update": (final(logistic_step), batch_weights(*TRAIN)),
    "other-rate": (final(logistic_step), final(lambda w, x, y: logistic_step(w, x, y, rate=0.1))),
    "point-left-out": (final(logistic_step, *WITH_EXTRA), final(logistic_step)),
    "point-mislabelled": (
        final(logistic_step, *WITH_EXTRA),
        final(logistic_step, WITH_EXTRA[0], np.append(TRAIN[1], 1)),
    ),
}


@pytest.mark.parametrize(("right", "wrong"), MISTAKES.values(), ids=MISTAKES)
def test_each_mistake_shows_in_the_weights_and_the_score(right, wrong):
    assert np.linalg.norm(wrong - right) > 0.2 * np.linalg.norm(right)
    assert abs(mean_square_accuracy(wrong, *TEST) - mean_square_accuracy(right, *TEST)) > 0.005


def test_the_stand_in_resembles_the_insurance_file():
    assert insurance_stand_in() == insurance_stand_in()
    table = pd.read_csv(io.StringIO(insurance_stand_in()))
    assert list(table) == ["age", "sex", "bmi", "children", "smoker", "region", "charges"]
    assert len(table.dropna()) == 1338
    ranges = {"age": (18, 64), "bmi": (15, 54), "children": (0, 5), "charges": (1000, 65_000)}
    assert all(table[name].between(*limits).all() for name, limits in ranges.items())
    numbers = table[list(ranges)].to_numpy()
    standard = (numbers - numbers.mean(axis=0)) / numbers.std(axis=0)
    slopes = np.linalg.lstsq(standard[:, :3], standard[:, 3], rcond=None)[0]
    assert_allclose(slopes, [0.27844, 0.16723, 0.05404], atol=0.03)
