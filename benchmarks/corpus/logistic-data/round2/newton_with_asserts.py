"""Sample from a logistic model and recover its parameters with Newton's method."""
from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import matplotlib

matplotlib.use("Agg")
import matplotlib.pyplot as plt  # noqa: E402
import numpy as np  # noqa: E402

OUT = Path("artifacts")


def sigmoid(z: np.ndarray) -> np.ndarray:
    return np.reciprocal(1.0 + np.exp(-z))


# Exercise 1
@dataclass
class Experiment:
    size: int = 200
    theta: tuple[float, float] = (4.0, -2.0)
    seed: int = 0xC0FFEE

    def __post_init__(self) -> None:
        streams = np.random.SeedSequence(self.seed).spawn(2)
        self._point_rng, self._label_rng = map(np.random.default_rng, streams)

    @cached_property
    def points(self) -> np.ndarray:
        return self._point_rng.random((self.size, 2))

    @cached_property
    def probabilities(self) -> np.ndarray:
        return sigmoid(self.points @ self.theta)

    @cached_property
    def labels(self) -> np.ndarray:
        return self._label_rng.random(self.size) < self.probabilities


# Exercise 2
def fit_mle(points: np.ndarray, labels: np.ndarray, *, tol: float = 1e-10, max_iter: int = 50) -> np.ndarray:
    assert labels.shape == (len(points),)
    estimate = np.zeros(points.shape[1])
    for _ in range(max_iter):
        p = sigmoid(points @ estimate)
        gradient = points.T @ (p - labels)
        hessian = np.einsum("i,ij,ik->jk", p * (1 - p), points, points)
        step = np.linalg.solve(hessian, gradient)
        estimate -= step
        if np.abs(step).max() < tol:
            return estimate
    raise RuntimeError("Newton's method did not converge")


def render(name: str, points: np.ndarray, labels: np.ndarray, normal=None) -> None:
    fig, ax = plt.subplots(figsize=(5, 5))
    ax.plot(*points[labels].T, "o", label="1")
    ax.plot(*points[~labels].T, "x", label="0")
    if normal is not None:
        ax.plot([0, -normal[1] / normal[0]], [0, 1], "k", label="fitted boundary")
    ax.set(xlabel="x1", ylabel="x2", title=name)
    ax.legend()
    fig.savefig(OUT / f"{name}.svg")
    plt.close(fig)


def main() -> None:
    OUT.mkdir(exist_ok=True)
    exp = Experiment()
    estimate = fit_mle(exp.points, exp.labels)
    print(json.dumps({"n": exp.size, "theta_hat": np.round(estimate, 4).tolist()}, indent=2))
    render("sampled", exp.points, exp.labels, estimate)

    # Exercise 3
    render("thresholded", exp.points, exp.probabilities >= 0.5)


if __name__ == "__main__":
    main()
