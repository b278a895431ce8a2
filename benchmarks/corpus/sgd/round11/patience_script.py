#!/usr/bin/env python3
"""SGD homework. Run the file; figures are saved as PNG next to it."""
import csv
import time

import matplotlib.pyplot as plt
import numpy as np

RNG = np.random.RandomState(123)


class LeastSquares:
    def __init__(self, features, target):
        self.A = np.column_stack((features, np.ones(len(target))))  # bias is the LAST entry
        self.t = target
        self.n, self.d = self.A.shape

    def value(self, w):
        return np.average((self.A.dot(w) - self.t) ** 2)

    def grad(self, w, rows=slice(None)):
        A = self.A[rows]
        return A.T.dot(A.dot(w) - self.t[rows]) * 2 / len(A)


def minimise(problem, batch, eta, max_epochs, patience=8, min_delta=1e-5):
    """SGD that stops once the loss has not improved for `patience` epochs."""
    w = np.zeros(problem.d)
    hist = dict(w=[w], loss=[problem.value(w)], gnorm=[np.linalg.norm(problem.grad(w))])
    best, bad, tic = np.inf, 0, time.perf_counter()
    for epoch in range(1, max_epochs + 1):
        for rows in np.array_split(RNG.permutation(problem.n), range(batch, problem.n, batch)):
            w = w - eta * problem.grad(w, rows)
        hist["w"].append(w)
        hist["loss"].append(problem.value(w))
        hist["gnorm"].append(np.linalg.norm(problem.grad(w)))
        if hist["loss"][-1] < best - min_delta:
            best, bad = hist["loss"][-1], 0
        else:
            bad += 1
        if bad >= patience:
            break
    print("  batch {:4d}: {:3d} epochs, last loss {:.5f}, {:.2f} s".format(
        batch, epoch, hist["loss"][-1], time.perf_counter() - tic))
    return {k: np.array(v) for k, v in hist.items()}


def finish(name, xlabel, ylabel):
    plt.xlabel(xlabel)
    plt.ylabel(ylabel)
    plt.legend()
    plt.savefig(name + ".png", dpi=70)
    plt.close()


def exercise1(problem):
    runs = {b: minimise(problem, b, 0.1, 400) for b in (1, 10, 50, problem.n)}
    for b, h in runs.items():
        plt.semilogy(h["loss"], label="B = {}".format(b))
    finish("ex1_loss", "epoch", "MSE")
    for b, h in runs.items():
        plt.plot(h["w"][:, 1], h["w"][:, 0], ".-", label="B = {}".format(b))
    finish("ex1_paths", "theta_0 (bias)", "theta_1 (slope)")


def exercise2(problem):
    w = RNG.uniform(-1, 1, 2)
    sizes, found = (1, 5, 20, problem.n), []
    for b in sizes:
        g = np.vstack([problem.grad(w, RNG.randint(problem.n, size=b)) for _ in range(100)])
        g -= g.mean(axis=0)
        found.append(np.einsum("ij,ij", g, g) / len(g))
        print("  B = {:3d}  V = {:.5f}".format(b, found[-1]))
    plt.semilogy(sizes, found, "o-", label="with replacement")
    finish("ex2", "B", "V")


def exercise3():
    def f(x, y):
        return (x ** 2 - 1) ** 2 + 10 * (y - x ** 2) ** 2

    def df(x, y):
        return np.array((4 * x * (x ** 2 - 1) - 40 * x * (y - x ** 2), 20 * (y - x ** 2)))

    xs, ys = np.linspace(-1.6, 1.6, 120), np.linspace(-0.8, 1.8, 120)
    plt.contour(xs, ys, f(xs[None, :], ys[:, None]), [0.1, 0.4, 1, 2, 4, 8, 16, 32], colors="0.6")
    for eta in (0.004, 0.01):
        for variance in (0.09, 0.81):
            for start in ((-0.4, -0.6), (0.4, 1.6)):
                path = [np.array(start)]
                while len(path) <= 500:
                    path.append(path[-1] - eta * (df(*path[-1]) + RNG.normal(0, variance ** 0.5, 2)))
                plt.plot(*zip(*path), lw=0.8, label="eta {}, variance {}, from {}".format(eta, variance, start))
    finish("ex3", "theta_1", "theta_2")


def exercise4(path="insurance.csv"):
    with open(path, newline="") as fh:
        raw = np.array([[float(r[c]) for c in ("age", "bmi", "children", "charges")] for r in csv.DictReader(fh)])
    mu, sd = raw.mean(0), raw.std(0)
    z = (raw - mu) / sd
    problem = LeastSquares(z[:, :3], z[:, 3])
    runs = {name: minimise(problem, b, 0.01, 300)
            for name, b in (("GD", problem.n), ("SGD-1", 1), ("SGD-10", 10), ("SGD-50", 50))}
    for key, ylabel in (("loss", "MSE"), ("gnorm", "norm of the full gradient")):
        for name, h in runs.items():
            plt.semilogy(h[key], label=name)
        finish("ex4_" + key, "epoch", ylabel)
    print("{:8}{:>10}{:>10}{:>10}{:>10}".format("", "age", "bmi", "children", "bias"))
    for name, h in runs.items():
        print("{:8}{:10.4f}{:10.4f}{:10.4f}{:10.4f}".format(name, *h["w"][-1]))
    print("In dollars, by GD: {:.0f} per year, {:.0f} per BMI point, {:.0f} per child".format(
        *(runs["GD"]["w"][-1][:3] * sd[3] / sd[:3])))


if __name__ == "__main__":
    x = np.arange(1, 201) / 200
    line = LeastSquares(x, 2 * x + 1 + RNG.normal(0, 0.1, x.size))
    print("--- Exercise 1 ---")
    exercise1(line)
    print("--- Exercise 2 ---")
    exercise2(line)
    print("--- Exercise 3 ---")
    exercise3()
    print("--- Exercise 4 ---")
    exercise4()
