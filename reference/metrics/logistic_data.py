"""The expected figures of `logistic-data`."""

from typing import Any

import numpy as np

from reference.classification import fit_logistic, sigmoid


def metrics() -> dict[str, Any]:
    rng = np.random.RandomState(1)
    X = rng.rand(200, 2)
    p = sigmoid(X @ [4, -2])
    y = rng.binomial(1, p)
    return {"legacy_seed": 1, "probabilities": p, "labels": y, "fit": fit_logistic(X, y)}
