"""The mathematics of `supervised`, against scikit-learn."""

import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics as library
from sklearn.neural_network import MLPClassifier

from reference.datasets import diabetes_stand_in
from reference.metrics.supervised import metrics
from reference.optimisers import Adam, sgd, train
from reference.regression import with_bias
from reference.scores import confusion, scores

DIABETES = Path(__file__).parents[2] / "shared" / "data" / "diabetes.csv"


@pytest.mark.parametrize(("solver", "update"), [("sgd", sgd), ("adam", Adam)])
def test_an_optimiser_trains_as_a_network_without_hidden_layers_does(solver, update):
    rng = np.random.default_rng(0)
    X, t = rng.normal(size=(50, 3)), rng.integers(2, size=50)
    settings = {"alpha": 0, "batch_size": 16, "shuffle": False, "momentum": 0, "random_state": 0}

    def parameters(rate, epochs):
        network = MLPClassifier((), solver=solver, learning_rate_init=rate, **settings)
        for _ in range(epochs):
            network.partial_fit(X, t, classes=[0, 1])
        return np.r_[network.intercepts_[0], network.coefs_[0].ravel()]

    start = parameters(1e-300, 1)  # a rate too small to move the network's random start
    path = train(update(0.05), start, with_bias(X), t, 16, [np.arange(50)] * 5)
    assert_allclose(path[-1], parameters(0.05, 5), atol=1e-5)


@pytest.mark.parametrize("share", [0, 0.3, 1])
def test_the_scores_are_scikit_learns(share):
    rng = np.random.default_rng(0)
    truth, predicted = rng.integers(2, size=60), rng.random(60) < share
    matrix = confusion(truth, predicted[:, None])
    assert_array_equal(matrix, library.confusion_matrix(truth, predicted))
    expected = library.precision_recall_fscore_support(truth, predicted, average="binary", zero_division=0)[:3]
    assert_allclose(list(scores(matrix).values()), [library.accuracy_score(truth, predicted), *expected])


def test_the_stand_in_shows_the_lessons_of_the_model_answers():
    table = pd.read_csv(io.StringIO(diabetes_stand_in()))
    assert table.shape == (768, 9) and set(table["Outcome"]) == {0, 1}
    figures = metrics(table.to_numpy(float))
    assert figures["ex3"]["0.3"]["recall"] > figures["ex3"]["0.5"]["recall"] > figures["ex3"]["0.7"]["recall"]
    ex4 = figures["ex4"]
    assert ex4["adam"]["loss"][-1] == pytest.approx(ex4["lowest_loss"], abs=1e-3)
    assert ex4["sgd"]["loss"][-1] > ex4["adam"]["loss"][50]


@pytest.mark.skipif(not DIABETES.exists(), reason="the real file is not ours to ship")
def test_the_real_file_gives_the_figures_of_the_model_answers():
    table = pd.read_csv(DIABETES)
    assert ",".join(table) == diabetes_stand_in().partition("\n")[0]
    ex4 = metrics(table.to_numpy(float))["ex4"]
    assert_allclose([ex4["sgd"]["loss"][-1], ex4["adam"]["loss"][-1]], [0.509, 0.471], atol=5e-4)
