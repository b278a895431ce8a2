"""Homework 3. An optimiser is a chain of stream transformers; training is a lazy stream of parameters."""
from functools import partial, reduce
from itertools import count, islice
from typing import NamedTuple

import matplotlib.pyplot as plt
import numpy as np


class Data(NamedTuple):
    x: np.ndarray
    y: np.ndarray

    @classmethod
    def with_bias(cls, x, y):
        return cls(np.insert(x, 0, 1.0, axis=1), np.asarray(y, float))

    def take(self, rows):
        return Data(self.x[rows], self.y[rows])

    @property
    def sign(self):
        return 2 * self.y - 1


class Confusion(NamedTuple):
    tn: int
    fp: int
    fn: int
    tp: int

    accuracy = property(lambda c: (c.tp + c.tn) / sum(c))
    precision = property(lambda c: c.tp / (c.tp + c.fp))
    recall = property(lambda c: c.tp / (c.tp + c.fn))
    f1 = property(lambda c: 2 * c.tp / (2 * c.tp + c.fp + c.fn))

    def __str__(self):
        return f"{self!r}  " + "  ".join(f"{s}={getattr(self, s):.4f}" for s in ("accuracy", "precision", "recall", "f1"))


def sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))


def loss(d, theta):
    """Cross-entropy, written in terms of the margin."""
    return np.logaddexp(0, -d.sign * (d.x @ theta)).mean()


def grad(d, theta):
    return np.einsum("n,nd->d", sigmoid(d.x @ theta) - d.y, d.x) / d.y.size


def confusion(d, theta, threshold=0.5):
    code = 2 * d.y.astype(int) + (sigmoid(d.x @ theta) >= threshold)
    return Confusion(*np.bincount(code, minlength=4).tolist())


def scale(factor):
    return lambda g: factor * g


def debiased_mean(beta):
    state, steps = 0.0, count(1)

    def push(value):
        nonlocal state
        state += (1 - beta) * (value - state)
        return state / (1 - beta ** next(steps))
    return push


def chain(*stages):
    return lambda g: reduce(lambda u, stage: stage(u), stages, g)


def sgd(rate):
    return scale(-rate)


def adam(rate, betas=(0.9, 0.999), eps=1e-8):
    first, second = map(debiased_mean, betas)
    return chain(lambda g: first(g) / (np.sqrt(second(g * g)) + eps), sgd(rate))


def epochs(d, update, batch=None, seed=0):
    rng, n = np.random.default_rng(seed), d.y.size
    theta = np.zeros(d.x.shape[1])
    while True:
        yield theta
        parts = [d] if batch is None else map(d.take, np.split(rng.permutation(n), range(batch, n, batch)))
        theta = reduce(lambda t, part: t + update(grad(part, t)), parts, theta)


def compare(d, streams, n, title):
    paths = {name: list(islice(s, n + 1)) for name, s in streams.items()}
    probes = {"cross-entropy": partial(loss, d), "accuracy": lambda t: confusion(d, t).accuracy}
    fig, axes = plt.subplot_mosaic([list(probes)], figsize=(10, 4))
    for what, probe in probes.items():
        for name, path in paths.items():
            axes[what].plot([*map(probe, path)], label=name)
        axes[what].set(xlabel="epoch", ylabel=what)
    fig.legend(*axes["accuracy"].get_legend_handles_labels())
    fig.suptitle(title)
    return {name: path[-1] for name, path in paths.items()}


def clusters(n, seed):
    rng = np.random.default_rng(seed)
    y = rng.integers(2, size=n)
    return Data.with_bias(np.array([[-1, 0.5], [1.2, -0.8]])[y] + rng.standard_normal((n, 2)), y)


def exercise_1(d):
    theta = next(islice(epochs(d, sgd(0.5)), 600, None))
    _, ax = plt.subplots()
    dots = ax.scatter(*d.x[:, 1:].T, c=d.y, cmap="coolwarm", s=12)
    ax.legend(*dots.legend_elements(), title="class")
    b, w = theta[0], theta[1:]
    foot, along = -b * w / (w @ w), np.array([-w[1], w[0]]) / np.hypot(*w)
    ax.plot(*(foot + np.outer([-3.5, 3.5], along)).T, "k")
    ax.set(xlabel="$x_1$", ylabel="$x_2$", title=f"Exercise 1: loss {loss(d, theta):.4f}")
    return theta


def exercise_2(d):
    compare(d, {f"B = {b or 'N'}": epochs(d, sgd(0.1), b) for b in (1, 10, None)}, 30, "Exercise 2")


def exercise_3(theta):
    unseen = clusters(2000, seed=2)
    for tau in (0.5, 0.3, 0.7):
        print(f"τ = {tau}: {confusion(unseen, theta, tau)}")


def exercise_4():
    table = np.genfromtxt("diabetes.csv", delimiter=",", names=True)
    x = np.column_stack([table[c] for c in table.dtype.names if c != "Outcome"])
    d = Data.with_bias((x - x.mean(0)) / x.std(0), table["Outcome"])
    final = compare(d, {o.__name__: epochs(d, o(1e-3), 32) for o in (sgd, adam)}, 200, "Exercise 4")
    for name, theta in final.items():
        print(f"{name:>5}: {confusion(d, theta)}")


if __name__ == "__main__":
    train = clusters(256, seed=1)
    model = exercise_1(train)
    exercise_2(train)
    exercise_3(model)
    exercise_4()
    plt.show()
