"""SGD homework as a module: `python s06_typed_module.py` runs all four exercises."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import matplotlib.pyplot as plt
import numpy as np

RNG = np.random.default_rng(2024)


class Problem(NamedTuple):
    A: np.ndarray
    b: np.ndarray

    def value(self, w: np.ndarray) -> float:
        return float(np.linalg.norm(self.A @ w - self.b) ** 2 / len(self.b))

    def grad(self, w: np.ndarray) -> np.ndarray:
        return 2.0 * self.A.T @ (self.A @ w - self.b) / len(self.b)

    def sample(self, size: int) -> Problem:
        rows = RNG.choice(len(self.b), size, replace=False)
        return Problem(self.A[rows], self.b[rows])


def iterates(problem: Problem, size: int, lr: float, epochs: int) -> Iterator[np.ndarray]:
    w = np.ones(problem.A.shape[1]) * -0.3
    yield w
    for _ in range(epochs):
        for _ in range(len(problem.b) // size):
            w = w - lr * problem.sample(size).grad(w)
        yield w


def line_problem(n: int = 200) -> Problem:
    x = np.arange(1, n + 1) / n
    return Problem(np.c_[np.ones(n), x], 2 * x + 1 + RNG.normal(0.0, 0.1, n))


def exercise_1(problem: Problem) -> None:
    """Discussion: GD spends N gradients on one exact step, so it is smooth and slow. SGD spends them on N/B rough
    steps, which is faster as long as the error is larger than the noise. Larger batches lower that noise floor.
    """
    fig, axes = plt.subplot_mosaic([["loss", "path"]], figsize=(10, 4))
    for size in (1, 10, 50, 200):
        ws = np.array(list(iterates(problem, size, lr=0.1, epochs=20)))
        axes["loss"].semilogy([problem.value(w) for w in ws], label=f"B={size}")
        axes["path"].plot(ws[:, 0], ws[:, 1], ".-")
    axes["loss"].set(xlabel="epoch", ylabel="MSE")
    axes["path"].set(xlabel="intercept", ylabel="slope")
    fig.legend()


def exercise_2(problem: Problem) -> None:
    """Discussion: averaging B rows divides the variance by about B, so the steps scatter less. The cost per step is
    proportional to B, so the returns diminish quickly.
    """
    w = np.array([0.0, 1.0])
    sizes = (1, 5, 20, 200)
    variances = []
    for size in sizes:
        draws = np.array([problem.sample(size).grad(w) for _ in range(100)])
        variances.append(np.trace(np.cov(draws.T, bias=True)))
    _, ax = plt.subplots()
    ax.plot(sizes, variances, "o-")
    ax.set(xlabel="batch size", ylabel="gradient variance")


def exercise_3() -> None:
    """Discussion: the gradient is tiny near the saddle at the origin, and noise helps to leave it. Near a minimum the
    same noise keeps the iterate in a cloud whose size grows with the variance and the step size.
    """
    u, v = np.meshgrid(np.linspace(-1.5, 1.5, 60), np.linspace(-1, 1.5, 60))
    _, ax = plt.subplots()
    ax.contour(u, v, (u**2 - 1) ** 2 + 10 * (v - u**2) ** 2, levels=np.geomspace(0.05, 50, 9), colors="silver")
    for lr in (0.005, 0.01):
        for variance in (0.04, 0.64):
            path = np.empty((401, 2))
            path[0] = 0.05, -0.8
            for k, noise in enumerate(RNG.normal(0.0, np.sqrt(variance), (400, 2))):
                p, q = path[k]
                exact = np.array([44 * p**3 - 4 * p - 40 * p * q, 20 * (q - p**2)])
                path[k + 1] = path[k] - lr * (exact + noise)
            ax.plot(path[:, 0], path[:, 1], label=f"lr={lr}, variance={variance}")
    ax.legend()


def exercise_4(source: Path) -> None:
    with source.open(newline="") as file:
        raw = np.array([[float(row[k]) for k in ("age", "bmi", "children", "charges")] for row in csv.DictReader(file)])
    z = (raw - raw.mean(axis=0)) / raw.std(axis=0)
    problem = Problem(np.c_[np.ones(len(z)), z[:, :3]], z[:, 3])
    fig, axes = plt.subplot_mosaic([["loss", "norm"]], figsize=(10, 4))
    for size in (1, 10, 50, len(z)):
        ws = list(iterates(problem, size, lr=0.01, epochs=10))
        axes["loss"].plot([problem.value(w) for w in ws], label=f"B={size}")
        axes["norm"].plot([np.linalg.norm(problem.grad(w)) for w in ws])
        print(f"B={size}: final parameters {np.round(ws[-1], 4)}")
    axes["loss"].set(xlabel="epoch", ylabel="MSE")
    axes["norm"].set(xlabel="epoch", ylabel="full gradient norm")
    fig.legend()


def main() -> None:
    problem = line_problem()
    exercise_1(problem)
    exercise_2(problem)
    exercise_3()
    exercise_4(Path("insurance.csv"))
    plt.show()


if __name__ == "__main__":
    main()
