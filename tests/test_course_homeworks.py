"""Rules that `gradient-descent`, `supervised` and `unsupervised` decide by, on the smallest work that shows each."""

import numpy as np
import pytest
from forms import faults

from assignments.common.findings import best
from assignments.common.logistic import rescaling
from grader.api import Mistake, failed, missing, passed, review

RANK_K = """
import matplotlib.pyplot as plt
import numpy as np
A = np.random.default_rng(0).normal(size=(8, 5))
U, s, Vt = np.linalg.svd(A, full_matrices=False)
ranks = [1, 2, 3, 4]
plt.plot(ranks, [{error} for k in ranks])
plt.ylabel("{label}")
plt.show()
"""
ERROR = "np.linalg.norm(A - U[:, :k] * s[:k] @ Vt[:k])"
CLUSTERS = """
import matplotlib.pyplot as plt
import numpy as np
y = np.repeat([0.0, 1.0], 30)
raw = np.random.default_rng(0).normal(size=(60, 2)) * [3, 1] + np.outer(y, [6, 2])
mean, spread = raw.mean(axis=0), raw.std(axis=0)
X, w, b = (raw - mean) / spread, np.zeros(2), 0.0
for _ in range(40):
    error = 1 / (1 + np.exp(-(X @ w + b))) - y
    w, b = w - 0.5 * X.T @ error / 60, b - 0.5 * error.mean()
plt.scatter(*raw.T, c=y)
ends = np.array([-5.0, 10.0])
plt.plot(ends, mean[1] - spread[1] * (b + w[0] * (ends - mean[0]) / spread[0]) / w[1])
plt.show()
"""


@pytest.mark.parametrize(
    ("error", "label", "fault"),
    [
        (f"round({ERROR}, 2)", "error", None),
        (ERROR, "relative error", "mislabelled"),
        ("np.sqrt((s[k:] ** 2).sum())", "error", "review"),
        ("np.linalg.norm(A) - np.linalg.norm(U[:, :k] * s[:k] @ Vt[:k])", "", "fail"),
    ],
    ids=["rounded", "absolute called relative", "no approximation made", "difference of norms"],
)
def test_an_error_curve_is_judged_by_its_heights_and_its_words(grade, error, label, fault):
    assert faults(grade("unsupervised", RANK_K.format(error=error, label=label))).get("ex2.errors") == fault


def test_a_model_of_standardised_features_may_be_drawn_over_the_raw_points(grade):
    assert grade("supervised", CLUSTERS).exercises[0].status == "pass"


def test_a_rescaling_is_found_in_any_order_of_the_rows_and_only_of_the_same_points():
    points = np.random.default_rng(0).normal(size=(20, 2))
    assert np.allclose(rescaling(points, (points * [2, 3] + [1, -1])[::-1]), [[2, 3], [1, -1]])
    assert rescaling(points, points**3) is None


def test_one_right_attempt_does_and_otherwise_the_best_understood_fault_stands():
    named, absent = failed(Mistake("named", "Advice.")), missing("it")
    assert best([named, passed()], absent).status == "pass"
    assert best([absent, review("Why?"), failed("Wrong."), named], absent) is named
    assert best([absent, review("Why?")], absent).status == "review"
