"""The scores of a binary classifier. Labels and predictions are 0/1 or boolean, and 1 is the positive class."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def confusion(truth: ArrayLike, predicted: ArrayLike) -> NDArray[np.intp]:
    """[[TN, FP], [FN, TP]]: a row for each true class, and a column for each predicted one."""
    cells = 2 * np.ravel(truth).astype(int) + np.ravel(predicted).astype(int)
    return np.bincount(cells, minlength=4).reshape(2, 2)


def scores(matrix: NDArray[np.intp]) -> dict[str, float]:
    """F1 is the harmonic mean of precision and recall. A share of no rows counts as 0."""
    (tn, fp), (fn, tp) = matrix.tolist()
    shares = {
        "accuracy": (tp + tn, tp + tn + fp + fn),
        "precision": (tp, tp + fp),
        "recall": (tp, tp + fn),
        "f1": (2 * tp, 2 * tp + fp + fn),
    }
    return {name: part / whole if whole else 0.0 for name, (part, whole) in shares.items()}
