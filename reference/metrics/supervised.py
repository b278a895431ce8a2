"""The expected figures of `supervised`, for one choice of the free settings."""

from typing import Any

import numpy as np

from reference.classification import Array, cross_entropy, fit_logistic, sigmoid
from reference.optimisers import Adam, Update, sgd, train
from reference.regression import standardise, with_bias
from reference.scores import confusion, scores

CENTRES = ((0.0, 0.0), (2.5, 1.2))  # of two clusters with unit variance
CLUSTER_SIZE = 150


def metrics(diabetes: Array | None) -> dict[str, Any]:
    """`diabetes` has the file's nine columns, of which the last is the label."""
    rng = np.random.default_rng(0)
    X = with_bias(np.vstack([rng.normal(centre, 1, (CLUSTER_SIZE, 2)) for centre in CENTRES]))
    t = np.repeat([0.0, 1.0], CLUSTER_SIZE)
    theta = _path(rng, sgd(0.5), X, t, len(t), 500)[-1]
    figures = {
        "ex1": {"centres": CENTRES, "final_parameters": theta, "maximum_likelihood": fit_logistic(X, t)},
        "ex2": {str(size): _curves(_path(rng, sgd(0.1), X, t, size, 30), X, t) for size in (1, 10, len(t))},
        "ex3": {str(threshold): _scored(theta, X, t, threshold) for threshold in (0.5, 0.3, 0.7)},
    }
    if diabetes is not None:
        X, t = with_bias(standardise(diabetes[:, :-1])), diabetes[:, -1]
        best = fit_logistic(X, t)
        figures["ex4"] = {"maximum_likelihood": best, "lowest_loss": cross_entropy(best, X, t)}
        for name, update in (("sgd", sgd(1e-3)), ("adam", Adam(1e-3))):
            path = _path(rng, update, X, t, 32, 200)
            figures["ex4"][name] = _curves(path, X, t) | {"scores": _scored(path[-1], X, t, 0.5)}
    return figures


def _path(rng: np.random.Generator, update: Update, X: Array, t: Array, size: int, epochs: int) -> Array:
    return train(update, np.zeros(X.shape[1]), X, t, size, (rng.permutation(len(t)) for _ in range(epochs)))


def _curves(path: Array, X: Array, t: Array) -> dict[str, Any]:
    accuracy = np.mean((path @ X.T >= 0) == t, axis=1)
    return {"loss": cross_entropy(path, X, t), "accuracy": accuracy, "final_parameters": path[-1]}


def _scored(theta: Array, X: Array, t: Array, threshold: float) -> dict[str, Any]:
    matrix = confusion(t, sigmoid(X @ theta) >= threshold)
    return {"confusion": matrix, **scores(matrix)}
