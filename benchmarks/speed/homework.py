"""The two assignments that are timed: what goes wrong in them, and the tests that the peers run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Homework:
    name: str
    mistakes: tuple[str, ...]  # as its template knows them
    tests: tuple[str, ...]  # expressions that are true of right work, a point each
    needs_data: bool = False


SGD = Homework(
    "sgd",
    ("variance-summed", "halved-loss", "variance-as-deviation", "halved-gradient"),
    (
        "np.isclose(loss_fn(np.zeros(2), X, y), np.mean(y**2))",
        "np.allclose(grad_fn(np.zeros(2), X, y), -2 * X.T @ y / 200)",
        "np.allclose(train_fn(X, y, 200, 0.1, 1)[0][-1], 0.2 * X.T @ y / 200)",
        "variances[0] > variances[2] and variances[0] < 300 and variances[3] < 1e-12",
        "np.allclose(grad_L(np.array([0.5, 1.0])), [-16.5, 15.0])",
        "np.allclose(results[50][0][-1], np.linalg.lstsq(X4, y4)[0], atol=0.05)",
    ),
    needs_data=True,
)
LOGISTIC = Homework(
    "logistic-regression",
    ("summed-loss", "other-rate", "boundary-sign", "summed-gradient"),
    (
        "np.allclose(sigmoid_fn(np.array([0.0, 2.0])), [0.5, 0.880797])",
        "np.isclose(loss_fn(y, np.full(8, 0.5)), np.log(2))",
        "np.allclose([*final_w, final_b], [1.487702, 0.922963, -7.903296], atol=1e-4)",
        "len(losses) == 2000 and np.isclose(losses[-1], 0.175964, atol=1e-4)",
    ),
)
