# %% [markdown]
# Every method in this sheet is `theta -> theta - eta * oracle(theta)`. Only the stream of oracles changes.

# %%
from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from itertools import accumulate, chain, count, islice, product
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

_seeds = np.random.SeedSequence(31337)


def fresh_rng():
    return np.random.default_rng(_seeds.spawn(1)[0])


@dataclass(frozen=True)
class LeastSquares:
    A: np.ndarray
    b: np.ndarray

    @classmethod
    def affine(cls, features, target):
        return cls(np.column_stack((np.ones(len(target)), features)), np.asarray(target))

    def __len__(self):
        return len(self.b)

    def __getitem__(self, rows):
        return LeastSquares(self.A[rows], self.b[rows])

    def __call__(self, theta):
        """Broadcasts over the leading axes of theta."""
        return np.square(theta @ self.A.T - self.b).mean(axis=-1)

    def grad(self, theta):
        return (theta @ self.A.T - self.b) @ self.A * (2 / len(self))


def descend(oracles, start, eta):
    return accumulate(oracles, lambda th, g: th - eta * g(th), initial=np.asarray(start, float))


def minibatches(problem, size):
    rng, n = fresh_rng(), len(problem)
    epochs = (np.split(rng.permutation(n), range(size, n, size)) for _ in count())
    return (problem[rows].grad for rows in chain.from_iterable(epochs))


def take(n, stream, every=1):
    return np.stack(list(islice(stream, 0, n * every, every)))


def per_epoch(problem, size, *, eta, epochs):
    iterates = descend(minibatches(problem, size), np.zeros(problem.A.shape[1]), eta)
    return take(epochs + 1, iterates, every=-(-len(problem) // size))


def compare(runs, *views):
    _, axes = plt.subplots(1, len(views), figsize=(5.5 * len(views), 4))
    for ax, (view, style) in zip(axes, views):
        for name, thetas in runs.items():
            ax.plot(*view(thetas), marker=".", label=name)
        ax.set(**style)
    axes[0].legend()
    plt.show()


def over_time(metric, ylabel):
    return lambda ts: (range(len(ts)), metric(ts)), dict(xlabel="epoch", ylabel=ylabel, yscale="log")


def sweep(problem, **kw):
    sizes = {f"SGD, $B={b}$": b for b in (1, 10, 50)} | {"GD": len(problem)}
    return {name: per_epoch(problem, b, **kw) for name, b in sizes.items()}


# %% [markdown]
# ## 1 · Line

# %%
xs = np.arange(1, 201) / 200
line = LeastSquares.affine(xs, fresh_rng().normal(2 * xs + 1, 0.1))
assert np.allclose(line.grad(np.ones(2)), [line(1 + 1e-20j * e).imag * 1e20 for e in np.eye(2)])

compare(sweep(line, eta=2**-4, epochs=64), over_time(line, "MSE"),
        (np.transpose, dict(xlabel=r"$\theta_0$", ylabel=r"$\theta_1$")))

# %% [markdown]
# An epoch buys N/B unbiased steps, each with covariance of order 1/B: speed early, a noise floor late.
# ## 2 · Variance

# %%
anchor = np.array([-1.0, 0.5])
spread = {b: take(100, (g(anchor) for g in minibatches(line, b))).var(axis=0).sum() for b in (1, 5, 20, len(line))}
_, ax = plt.subplots()
ax.stem(*zip(*spread.items()))
ax.set(xscale="log", xlabel="$B$", ylabel="$V$")
plt.show()
print(*(f"V({b}) = {v:.3g}" for b, v in spread.items()), sep="\n")

# %% [markdown]
# The standard error falls as the root of the cost, so take the smallest batch that fills the hardware.
# ## 3 · Valleys

# %%
def valleys(u, v):
    return (u * u - 1) ** 2 + 10 * (v - u * u) ** 2


def valleys_grad(theta, offset=0):
    u, v = theta
    wall = 20 * (v - u * u)
    return np.array([2 * u * (2 * (u * u - 1) - wall), wall]) + offset


def noisy(variance):
    rng = fresh_rng()
    while True:
        yield partial(valleys_grad, offset=variance**0.5 * rng.standard_normal(2))


grid = np.meshgrid(np.linspace(-1.7, 1.7, 120), np.linspace(-0.7, 2.2, 120))
_, axes = plt.subplots(2, 2, sharex=True, sharey=True, figsize=(9, 7))
for ax, (eta, variance) in zip(axes.flat, product((1 / 256, 1 / 64), (1 / 64, 1 / 2))):
    ax.contour(*grid, valleys(*grid), np.geomspace(0.02, 60, 10), colors="silver")
    for start in ((0, 2), (-1.3, 0)):
        ax.plot(*take(600, descend(noisy(variance), start, eta)).T, lw=0.7)
    ax.set(title=rf"$\eta={eta:.2g},\ \sigma^2={variance:.2g}$", xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")
plt.show()

# %% [markdown]
# The only trap is the saddle, whose stable manifold any noise leaves. The stationary spread grows with eta times the variance.
# ## 4 · Insurance

# %%
FEATURES = ["age", "bmi", "children"]
z = pd.read_csv(Path("insurance.csv"), usecols=[*FEATURES, "charges"]).pipe(lambda d: (d - d.mean()) / d.std(ddof=0))
insurance = LeastSquares.affine(z[FEATURES], z.charges)
runs = sweep(insurance, eta=1e-2, epochs=32)
compare(runs, over_time(insurance, "MSE"),
        over_time(lambda ts: np.linalg.norm(insurance.grad(ts), axis=-1), r"$\|\nabla L\|_2$"))
print(pd.DataFrame.from_dict({k: ts[-1] for k, ts in runs.items()}, orient="index", columns=["1", *FEATURES]).round(4))

# %% [markdown]
# One strictly convex objective, hence one target. GD has taken 32 steps towards it; B = 50 has taken 864.
