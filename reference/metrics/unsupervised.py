"""The expected figures of `unsupervised`, for one choice of the free settings."""

from typing import Any

import numpy as np
from skimage.data import camera

from reference.components import Array, centroids, nearest_centroid, principal_components
from reference.low_rank import approximations, compression_factor, frobenius_errors, singular_values
from reference.optimisers import sgd, train
from reference.regression import with_bias
from reference.scores import confusion, scores

RANKS = [5, 20, 50, 100, 200]
PAIRS = ((3, 4), (1, 7), (5, 8), (2, 3))
TRAINING_SHARE = 0.75


def metrics(digits: Array | None) -> dict[str, Any]:
    """`digits` has a row for each image: its label, then its 784 pixels."""
    rng = np.random.default_rng(0)
    A, image = rng.normal(size=(10, 6)), camera()
    s = singular_values(A)
    figures: dict[str, Any] = {
        "ex1": {"matrix": A, "singular_values": s, "error": np.linalg.norm(A - approximations(A, [len(s)])[0])},
        "ex2": {"errors_from_rank_0": frobenius_errors(s)},
        "ex3": {
            "ranks": RANKS,
            "errors": frobenius_errors(singular_values(image))[RANKS],
            "compression_factors": compression_factor(RANKS, image.shape),
        },
    }
    if digits is not None:
        figures["ex5"], figures["ex6"] = {}, {}
        for pair in PAIRS:
            name = f"{pair[0]} and {pair[1]}"
            figures["ex5"][name], figures["ex6"][name] = _pair(rng, digits, pair)
    return figures


def _pair(rng: np.random.Generator, digits: Array, pair: tuple[int, int]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The figures of the components, and of the classifiers. The second digit is the positive class."""
    rows = rng.permutation(digits[np.isin(digits[:, 0], pair)])
    cut = [int(TRAINING_SHARE * len(rows))]
    (X, X_test), (t, t_test) = np.split(rows[:, 1:] / 255, cut), np.split(1.0 * (rows[:, 0] == pair[1]), cut)
    components = principal_components(X, 3)
    Z, Z_test = components.project(X)[:, :2], components.project(X_test)[:, :2]
    theta = train(sgd(0.05), np.zeros(3), with_bias(Z), t, 32, (rng.permutation(len(t)) for _ in range(20)))[-1]
    centres = centroids(Z, t)
    logistic = confusion(t_test, with_bias(Z_test) @ theta >= 0)
    nearest = confusion(t_test, nearest_centroid(Z_test, centres))
    return (
        {"training_rows": len(t), "test_rows": len(t_test), "variance_shares": components.shares},
        {
            "logistic": {"final_parameters": theta, "confusion": logistic, **scores(logistic)},
            "nearest_centroid": {"centroids": centres, "confusion": nearest, **scores(nearest)},
        },
    )
