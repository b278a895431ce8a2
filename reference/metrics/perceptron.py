"""The expected figures of `perceptron`."""

from typing import Any

import numpy as np

from reference.classification import (
    Array,
    logistic_step,
    mean_square_accuracy,
    online_path,
    perceptron_step,
    raw_accuracy,
)


def metrics(file: Array) -> dict[str, Any]:
    train, test = np.split(file, [int(0.8 * len(file))])
    figures = {}
    for suffix, rows in (("", train), ("_with_extra_point", np.vstack([train, [1, -0.5, -1]]))):
        for name, step in (("perceptron", perceptron_step), ("logistic", logistic_step)):
            weights = online_path(step, rows[:, :2], rows[:, 2], 20)[:: len(rows)]
            scores = [score(weights[-1], test[:, :2], test[:, 2]) for score in (raw_accuracy, mean_square_accuracy)]
            figures[name + suffix] = {"weights": weights, "raw_and_mean_square_accuracy": scores}
    return figures
