"""The mathematics of `unsupervised`, against SciPy and scikit-learn."""

import io

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import eigvalsh
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.neighbors import NearestCentroid

from reference.components import centroids, nearest_centroid, principal_components
from reference.datasets import digits_stand_in
from reference.low_rank import approximations, compression_factor, frobenius_errors, singular_values
from reference.metrics.unsupervised import metrics

A = np.random.default_rng(0).normal(2, 1, (30, 6))


def test_singular_values_are_the_roots_of_the_eigenvalues_of_the_gram_matrix():
    assert_allclose(singular_values(A) ** 2, eigvalsh(A.T @ A)[::-1])


@pytest.mark.parametrize("k", [1, 3, 5])
def test_an_approximation_and_its_error_are_scikit_learns(k):
    library = TruncatedSVD(k, algorithm="arpack", random_state=0)
    expected = library.inverse_transform(library.fit_transform(A))
    assert_allclose(approximations(A, [k])[0], expected)
    assert frobenius_errors(singular_values(A))[k] == pytest.approx(np.linalg.norm(A - expected))


def test_the_compression_factor_counts_the_numbers_stored():
    U, s, Vt = np.linalg.svd(A)
    assert compression_factor(2, A.shape) == pytest.approx(1 - (U[:, :2].size + s[:2].size + Vt[:2].size) / A.size)


def test_new_rows_are_projected_as_by_scikit_learn_up_to_sign():
    ours, library = principal_components(A[:20], 3), PCA(3).fit(A[:20])
    signs = np.sign(np.diag(library.components_ @ ours.directions))
    assert_allclose(ours.project(A[20:]) * signs, library.transform(A[20:]))
    assert_allclose(ours.shares, library.explained_variance_ratio_)


def test_the_nearest_centroid_is_scikit_learns():
    labels = np.tile([4, 3], 10)
    centres, library = centroids(A[:20], labels), NearestCentroid().fit(A[:20], labels)
    assert_allclose(centres, library.centroids_)
    assert_array_equal(3 + nearest_centroid(A[20:], centres), library.predict(A[20:]))


def test_two_components_separate_the_stand_in_digits_well_but_not_perfectly():
    table = pd.read_csv(io.StringIO(digits_stand_in()))
    assert list(table) == ["label", *(f"pixel{k}" for k in range(784))]
    digits = table.to_numpy()
    assert (digits.dtype.kind, digits.min(), digits.max()) == ("i", 0, 255)
    assert_array_equal(np.bincount(digits[:, 0]), [120] * 10)
    for classifiers in metrics(digits.astype(float))["ex6"].values():
        assert all(0.8 < each["accuracy"] < 1 for each in classifiers.values())
