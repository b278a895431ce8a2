"""Principal components, and the nearest-centroid rule. `X` and `Z` have one row per example."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


class Components(NamedTuple):
    mean: Array
    directions: Array  # a column each, whose sign is arbitrary
    shares: Array  # of the variance, along each direction

    def project(self, X: Array) -> Array:
        """Test rows too are centred by the training mean."""
        return (X - self.mean) @ self.directions


def principal_components(X: Array, k: int) -> Components:
    """The first k right singular vectors of the centred rows."""
    mean = X.mean(axis=0)
    _, s, Vt = np.linalg.svd(X - mean, full_matrices=False)
    return Components(mean, Vt[:k].T, s[:k] ** 2 / np.sum(s**2))


def centroids(Z: Array, labels: NDArray[np.generic]) -> Array:
    """The mean of each class, in ascending order of label."""
    return np.array([Z[labels == label].mean(axis=0) for label in np.unique(labels)])


def nearest_centroid(Z: Array, centres: Array) -> NDArray[np.intp]:
    """For each row, the position in `centres` of the closest."""
    return np.asarray(np.linalg.norm(Z[:, None] - centres, axis=-1).argmin(axis=1))
