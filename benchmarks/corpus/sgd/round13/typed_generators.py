"""SGD homework: one lazy optimiser, four experiments."""
from dataclasses import dataclass
from itertools import product

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

rng = np.random.default_rng(7)


@dataclass(frozen=True)
class LeastSquares:
    A: np.ndarray
    b: np.ndarray

    def __len__(self) -> int:
        return len(self.b)

    def loss(self, w) -> float:
        r = self.A @ w - self.b
        return float(r @ r) / len(self)

    def grad(self, w, rows=slice(None)) -> np.ndarray:
        A = self.A[rows]
        return 2 / len(A) * (A @ w - self.b[rows]) @ A


def iterates(problem, batch, rate, epochs):
    """Yield the start, then the parameters after each epoch."""
    w = np.zeros(problem.A.shape[1])
    yield w
    for _ in range(epochs):
        for rows in np.split(rng.permutation(len(problem)), range(batch, len(problem), batch)):
            w = w - rate * problem.grad(w, rows)
        yield w


def exercise_1(line):
    numeric = [(line.loss(h) - line.loss(-h)) / 2e-5 for h in 1e-5 * np.eye(2)]
    np.testing.assert_allclose(line.grad(np.zeros(2)), numeric, rtol=1e-5)
    _, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
    for batch in (1, 10, 50, len(line)):
        path = np.stack(list(iterates(line, batch, 0.08, 40)))
        left.semilogy([line.loss(w) for w in path], label=f"B = {batch}")
        right.plot(*path.T, marker=".", label=f"B = {batch}")
    right.plot(*np.linalg.lstsq(line.A, line.b, rcond=None)[0], "k*", label="least squares")
    left.set(xlabel="epoch", ylabel="MSE")
    right.set(xlabel="θ0", ylabel="θ1")
    left.legend()
    right.legend()


def exercise_2(line):
    w, sizes = np.array([0.0, 1.0]), np.array([1, 5, 20, len(line)])
    draws = np.array([[line.grad(w, rng.integers(len(line), size=B)) for _ in range(100)] for B in sizes])
    exact = np.var([line.grad(w, [i]) for i in range(len(line))], axis=0).sum()
    _, ax = plt.subplots()
    ax.loglog(sizes, draws.var(axis=1).sum(axis=1), "o-", label="measured")
    ax.loglog(sizes, exact / sizes, "k:", label="theory")
    ax.set(xlabel="B", ylabel="V")
    ax.legend()


def valley(u, v):
    return (u**2 - 1) ** 2 + 10 * (v - u**2) ** 2


def valley_grad(u, v):
    wall = 20 * (v - u**2)
    return np.array([4 * u * (u**2 - 1) - 2 * u * wall, wall])


def exercise_3():
    grid = np.meshgrid(np.linspace(-1.6, 1.6, 80), np.linspace(-0.6, 1.8, 80))
    _, ax = plt.subplots()
    ax.contour(*grid, valley(*grid), np.geomspace(0.05, 60, 12), colors="0.8")
    for rate, variance in product((0.004, 0.016), (0.02, 0.6)):
        path = [np.array([0.0, 0.0])]  # the saddle
        for eps in rng.normal(scale=variance**0.5, size=(600, 2)):
            path.append(path[-1] - rate * (valley_grad(*path[-1]) + eps))
        ax.plot(*np.transpose(path), lw=0.8, label=f"η = {rate}, σ² = {variance}")
    ax.set(xlabel="θ1", ylabel="θ2")
    ax.legend()


def exercise_4():
    z = pd.read_csv("insurance.csv", usecols=["age", "bmi", "children", "charges"])
    z = (z - z.mean()) / z.std(ddof=0)
    target, design = z.pop("charges"), z.assign(bias=1.0)
    problem, final = LeastSquares(design.to_numpy(), target.to_numpy()), {}
    _, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
    for name, batch in {"GD": len(problem), "B=1": 1, "B=10": 10, "B=50": 50}.items():
        path = list(iterates(problem, batch, 0.01, 12))
        left.plot([problem.loss(w) for w in path], label=name)
        right.plot([np.linalg.norm(problem.grad(w)) for w in path], label=name)
        final[name] = path[-1]
    left.set(xlabel="epoch", ylabel="MSE")
    right.set(xlabel="epoch", ylabel="full gradient norm")
    left.legend()
    print(pd.DataFrame(final, index=design.columns).round(4))


if __name__ == "__main__":
    x = np.arange(200) / 200
    line = LeastSquares(np.vander(x, 2, increasing=True), 2 * x + 1 + rng.normal(0, 0.1, 200))
    exercise_1(line)
    exercise_2(line)
    exercise_3()
    exercise_4()
    plt.show()
