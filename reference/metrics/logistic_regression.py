"""The expected figures of `logistic-regression`."""

from typing import Any

import numpy as np

from reference.classification import Array, cross_entropy, cross_entropy_gradient
from reference.regression import with_bias


def metrics(points: Array, labels: Array) -> dict[str, Any]:
    X, path = with_bias(points), [np.zeros(3)]
    for _ in range(2_000):
        path.append(path[-1] - 0.1 * cross_entropy_gradient(path[-1], X, labels))
    return {"loss": cross_entropy(path[:-1], X, labels), "b": path[-1][0], "w": path[-1][1:]}
