"""Optimisers and plotting. Points are (d, 1) columns, and a path is a (d, steps) matrix."""
import matplotlib.pyplot as plt
import numpy as np


class Quadratic:
    def __init__(self, *diagonal):
        self.A = np.diag(diagonal)

    def __call__(self, T):
        return 0.5 * np.sum(T * (self.A @ T), axis=0)

    def grad(self, T):
        return self.A @ T


def backtrack(problem, T, g, eta=2.0):
    if problem(T - eta * g).item() <= problem(T).item() - 0.2 * eta * (g.T @ g).item():
        return eta
    return backtrack(problem, T, g, eta * 0.4)


def exact(problem, T, g):
    return (g.T @ g / (g.T @ problem.A @ g)).item()


def constant(eta):
    return lambda *_: eta


def solve(problem, start, rule, limit):
    columns = [np.array(start, dtype=float).reshape(-1, 1)]
    while len(columns) <= limit:
        T = columns[-1]
        g = problem.grad(T)
        columns.append(T - rule(problem, T, g) * g)
        if np.linalg.norm(columns[-1] - T) < 1e-6:
            break
    return np.hstack(columns)


def show(problem, paths, extent, levels, title):
    a, b = np.meshgrid(np.linspace(*extent[:2], 130), np.linspace(*extent[2:], 130))
    fig = plt.figure(figsize=(11, 4.5))
    left, right = fig.add_subplot(121), fig.add_subplot(122)
    left.contour(a, b, problem(np.vstack([a.ravel(), b.ravel()])).reshape(a.shape), levels, colors="tan")
    for name, path in paths.items():
        left.plot(path[0], path[1], marker=".", label=name)
        right.semilogy(problem(path), label=name)
    left.axis(extent)
    left.set(xlabel="first parameter", ylabel="second parameter", title=title)
    right.set(xlabel="iteration", ylabel="loss")
    right.legend()
    plt.show()
