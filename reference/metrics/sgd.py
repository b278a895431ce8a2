"""The expected figures that `grader reference sgd` writes, for one choice of the free settings."""

from typing import Any

import numpy as np

from reference import regression, valley
from reference.regression import Array

SIZES = (1, 10, 50)
RATE = 0.01
EPOCHS = 50
LINE_RATE = 0.1
DRAWS = 100
NOISY_STEPS = 500


def metrics(insurance: Array | None) -> dict[str, Any]:
    rng = np.random.default_rng(0)
    X, y = regression.line_data(rng)
    figures = {
        "ex1": _training(rng, X, y, LINE_RATE),
        "ex2": {"point": [0, 0], "variances": {str(size): _variance(rng, X, y, size) for size in (1, 5, 20, len(y))}},
        "ex3": [_noisy_run(rng, rate, variance) for rate in (0.005, 0.02) for variance in (0.01, 0.5)],
    }
    if insurance is not None:
        scaled = regression.standardise(insurance)
        figures["ex4"] = _training(rng, regression.with_bias(scaled[:, :3]), scaled[:, 3], RATE)
    return figures


def _training(rng: np.random.Generator, X: Array, y: Array, rate: float) -> dict[str, Any]:
    runs = {}
    for size in (*SIZES, len(y)):
        rows, sizes = regression.shuffled_epochs(rng, len(y), size, EPOCHS)
        steps = regression.descend_in_batches(np.zeros(X.shape[1]), rate, X, y, rows, sizes)
        path = steps[:: len(sizes) // EPOCHS]
        norms = np.linalg.norm(regression.gradient(path, X, y), axis=1)
        runs[str(size)] = {"loss": regression.mse(path, X, y), "gradient_norm": norms, "final_parameters": path[-1]}
    best = regression.least_squares(X, y)
    return {"rate": rate, "least_squares": best, "lowest_loss": regression.mse(best, X, y), "by_batch_size": runs}


def _variance(rng: np.random.Generator, X: Array, y: Array, size: int) -> dict[str, Any]:
    rows, theta = np.array([rng.choice(len(y), size, replace=False) for _ in range(DRAWS)]), np.zeros(2)
    sampled = regression.gradient_variance(regression.gradient(theta, X[rows], y[rows]))
    return {"sampled": sampled, "expected": regression.expected_variance(theta, X, y, size)}


def _noisy_run(rng: np.random.Generator, rate: float, variance: float) -> dict[str, Any]:
    path = valley.noisy_descent([0.0, 1.5], rate, rng.normal(0, variance**0.5, (NOISY_STEPS, 2)))
    return {"rate": rate, "variance": variance, "loss": valley.loss(*path.T), "final_parameters": path[-1]}
