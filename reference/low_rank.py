"""Low-rank approximation by the singular value decomposition A = U diag(s) V^T."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]


def singular_values(A: ArrayLike) -> Array:
    """In descending order."""
    return np.asarray(np.linalg.svd(np.asarray(A, dtype=float), compute_uv=False))


def approximations(A: ArrayLike, ranks: list[int]) -> Array:
    """For each k, A_k = the sum of s_i u_i v_i^T over the k largest s_i."""
    U, s, Vt = np.linalg.svd(np.asarray(A, dtype=float), full_matrices=False)
    return np.array([U[:, :k] * s[:k] @ Vt[:k] for k in ranks])


def frobenius_errors(s: Array) -> Array:
    """||A - A_k|| for k = 0, ..., len(s). The terms are orthogonal, so its square is the sum of the dropped s_i^2."""
    return np.sqrt(np.r_[np.cumsum(s[::-1] ** 2)[::-1], 0.0])


def compression_factor(k: ArrayLike, shape: tuple[int, int]) -> Array:
    """The share of storage saved, when each term takes m + n + 1 numbers."""
    m, n = shape
    return 1 - np.asarray(k, dtype=float) * (m + n + 1) / (m * n)
