"""Logistic regression and the perceptron, with each derivative beside its formula.

`X` has one row per example. Labels named `t` are 0 or 1; labels named `y` are -1 or 1. No function adds a bias:
append a column of ones to `X` to get one.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Step = Callable[[Array, Array, float], Array]

_NEWTON_STEPS = 100
_HALVINGS = 40
_TOLERANCE = 1e-14


def sigmoid(z: ArrayLike) -> Array:
    """s(z) = 1 / (1 + e^-z), whose derivative is s(z) s(-z)."""
    z = np.asarray(z, dtype=float)
    small = np.exp(-np.abs(z))  # at most 1, so neither tail overflows
    probability: Array = np.where(z >= 0, 1.0, small) / (1.0 + small)
    return probability


def cross_entropy(theta: ArrayLike, X: Array, t: ArrayLike) -> Array:
    """L = -mean(t log s(z) + (1 - t) log s(-z)) with z = X theta. Maps theta (..., d) to (...)."""
    z, t = np.asarray(theta, dtype=float) @ X.T, np.ravel(t)
    # -log s(z) = log(1 + e^-z), which stays exact where s(z) itself rounds to 0 or 1.
    loss: Array = np.mean(t * np.logaddexp(0.0, -z) + (1 - t) * np.logaddexp(0.0, z), axis=-1)
    return loss


def cross_entropy_gradient(theta: ArrayLike, X: Array, t: ArrayLike) -> Array:
    """dL/dz = (s(z) - t) / n and dz/dtheta = X. Maps theta (..., d) to (..., d)."""
    z = np.asarray(theta, dtype=float) @ X.T
    gradient: Array = (sigmoid(z) - np.ravel(t)) @ X / len(X)
    return gradient


def _cross_entropy_hessian(theta: Array, X: Array) -> Array:
    """d2L/dz2 = s(z) s(-z) / n, whatever the labels."""
    z = X @ theta
    return (X.T * (sigmoid(z) * sigmoid(-z))) @ X / len(X)


def fit_logistic(X: Array, t: ArrayLike, penalty: ArrayLike = 0.0) -> Array:
    """Minimise n L(theta) + sum(penalty theta^2) / 2 by damped Newton steps from zero.

    `penalty` is scikit-learn's 1/C, as one number or one per coefficient (a zero leaves an intercept free).
    Separable data has no unpenalised minimum: the result is then a finite separator with a loss of almost zero.
    """
    n, d = X.shape
    ridge = np.broadcast_to(np.asarray(penalty, dtype=float), (d,)) / n

    def objective(theta: Array) -> float:
        return float(cross_entropy(theta, X, t) + ridge @ theta**2 / 2)

    theta: Array = np.zeros(d)
    for _ in range(_NEWTON_STEPS):
        gradient = cross_entropy_gradient(theta, X, t) + ridge * theta
        hessian = _cross_entropy_hessian(theta, X) + np.diag(ridge)
        step: Array = np.linalg.lstsq(hessian, gradient, rcond=None)[0]  # collinear columns make it singular
        if gradient @ step < _TOLERANCE:  # twice the gain that the quadratic model still predicts
            return theta - step
        current = objective(theta)
        for _ in range(_HALVINGS):  # far from the minimum, a full step can overshoot
            if objective(theta - step) < current:
                break
            step = step / 2
        else:
            break
        theta = theta - step
    return theta


def perceptron_step(w: Array, x: Array, y: float) -> Array:
    """One step on max(0, -y w.x), whose slope is -y x. A tie is an error, or w would never leave zero."""
    return w + y * x if y * (w @ x) <= 0 else w.copy()


def logistic_step(w: Array, x: Array, y: float, rate: float = 0.8) -> Array:
    """One step on -log s(y w.x), whose slope is -y s(-y w.x) x = -(t - s(w.x)) x."""
    return w + rate * y * sigmoid(-y * (w @ x)) * x


def online_path(step: Step, X: Array, y: ArrayLike, epochs: int) -> Array:
    """The zero start, then the weights after every row, in order: shape (epochs n + 1, d).

    `path[::n]` gives the weights between epochs. There is no early stop: after a clean epoch a perceptron stays put.
    """
    path: list[Array] = [np.zeros(X.shape[1])]
    for _ in range(epochs):
        for row, label in zip(X, np.ravel(y), strict=True):
            path.append(step(path[-1], row, label))
    return np.array(path)


def raw_accuracy(w: Array, X: Array, y: ArrayLike) -> float:
    """The share of rows strictly on their own side of the boundary."""
    return float(np.mean(np.ravel(y) * (X @ np.ravel(w)) > 0))


def mean_square_accuracy(w: Array, X: Array, y: ArrayLike) -> float:
    """1 - mean((t - s(w.x))^2), which rewards confidence as well as the right side."""
    t = np.ravel(y) > 0
    return float(1 - np.mean((t - sigmoid(X @ np.ravel(w))) ** 2))
