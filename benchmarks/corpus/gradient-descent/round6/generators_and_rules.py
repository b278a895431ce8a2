# %% [markdown]
# # Homework 1
# GD is a lazy stream of states. The step rule and the stopping rule are plugged in from outside.
# %%
from dataclasses import dataclass
from itertools import count, islice
from typing import Callable, NamedTuple

import matplotlib.pyplot as plt
import numpy as np


class State(NamedTuple):
    x: np.ndarray
    value: float
    grad: np.ndarray


@dataclass(frozen=True)
class Objective:
    value: Callable
    grad: Callable

    def at(self, x):
        return State(x, self.value(x), self.grad(x))

    @classmethod
    def quadratic(cls, A):
        return cls(lambda x: 0.5 * np.einsum("i...,ij,j...->...", x, A, x), A.__matmul__)


@dataclass(frozen=True)
class Fixed:
    eta: float

    def __call__(self, obj, s):
        return self.eta


@dataclass(frozen=True)
class Armijo:
    c: float = 1e-4
    shrink: float = 0.5

    def __call__(self, obj, s):
        slope = self.c * np.vdot(s.grad, s.grad)
        trials = (self.shrink**k for k in count())
        return next(t for t in trials if obj.value(s.x - t * s.grad) <= s.value - t * slope)


class Exact:
    """For a homogeneous quadratic, A g is the gradient at g."""

    def __call__(self, obj, s):
        return (s.grad @ s.grad) / (s.grad @ obj.grad(s.grad))

    def __repr__(self):
        return "Exact()"


def descend(obj, rule, x0):
    s = obj.at(np.asarray(x0, float))
    while True:
        yield s
        s = obj.at(s.x - rule(obj, s) * s.grad)


def until_settled(states, lo=1e-6, hi=1e6):
    for s in states:
        yield s
        if not lo < np.abs(s.grad).max() < hi:
            return


def solve(obj, rule, x0, budget=100):
    """A State whose fields are stacked over time."""
    return State(*map(np.array, zip(*islice(until_settled(descend(obj, rule, x0)), budget + 1))))


def report(obj, x0, rules, window, budget=100):
    fig, ax = plt.subplot_mosaic([["where", "loss"]], figsize=(10, 4))
    axes = [np.linspace(*w, 120) for w in window]
    if len(axes) == 1:
        ax["where"].plot(axes[0], obj.value(axes[0]), c="0.6")
        ax["where"].set(xlabel=r"$\theta$", ylabel="$L$")
    else:
        mesh = np.stack(np.meshgrid(*axes))
        ax["where"].contour(*mesh, obj.value(mesh), np.geomspace(0.1, 2000, 14), colors="0.8")
        ax["where"].set(xlim=window[0], ylim=window[1], xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")
    runs = {rule: solve(obj, rule, x0, budget) for rule in rules}
    for rule, run in runs.items():
        ax["where"].plot(*(run.x.T if run.x.ndim > 1 else (run.x, run.value)), ".-", ms=4, lw=0.8)
        ax["loss"].plot(run.value, label=repr(rule))
        print(f"{x0!s:>12} {rule!r:<30} {len(run.x) - 1:5d} steps  L = {run.value[-1]:.3e}")
    ax["loss"].set(xlabel="$k$", ylabel="$L$", yscale="log" if len(axes) > 1 else "linear")
    ax["loss"].legend()
    fig.suptitle(rf"$\theta^{{(0)}}$ = {x0}")
    plt.show()
    return runs


# %% [markdown]
# ## 1. Parabola
# The error is multiplied by $1-2\eta$: 0.9, 0.6 and -1 (a 2-cycle). $\eta=1/2$ is exact. Convexity fixes the target, not the rate.
# %%
parabola = Objective(lambda t: (t - 3) ** 2 + 1, lambda t: 2 * (t - 3))
for rule, run in report(parabola, -1, map(Fixed, (0.05, 0.2, 1.0)), [(-2, 8)], 60).items():
    assert np.allclose(run.x, 3 - 4 * (1 - 2 * rule.eta) ** np.arange(len(run.x)))

# %% [markdown]
# ## 2. Double well
# Armijo asks for decrease, not locality, so the outer starts swap wells. A fixed step needs $\eta<1/6$ at the minima, and less far out.
# %%
well = np.polynomial.Polynomial([2, 0, -3, 0, 1])
for x0 in (-2, 0.5, 2):
    report(Objective(well, well.deriv()), x0, [Armijo()], [(-3, 3)])

# %% [markdown]
# ## 3. Conditioning
# Axis ratio $\sqrt\kappa=5$. Gradients are normal to the ellipses. The stiff mode flips sign above 0.04 and grows above 0.08.
# %%
_ = report(Objective.quadratic(np.diag([1.0, 25.0])), (8, 1), map(Fixed, (0.02, 0.05, 0.1)), [(-2, 10), (-4, 4)], 200)

# %% [markdown]
# ## 4. Line searches
# Exact steps have period two and cost one product with A. Armijo happens on $1/\lambda_2$ once, then stays at 1/4, and keeps up.
# %%
bowl = Objective.quadratic(np.diag([5.0, 2.0]))
for rule, run in report(bowl, (3, 3), [Exact(), Armijo()], [(-4, 4)] * 2).items():
    print(rule, (np.linalg.norm(np.diff(run.x, axis=0), axis=1) / np.linalg.norm(run.grad[:-1], axis=1)).round(3))

# %% [markdown]
# ## 5. Rosenbrock
# Stability across the valley limits the step to about 2e-3, so the bend takes thousands of steps. Armijo sits at that limit and zig-zags; 1e-5 is useless.
# %%
def rosen_grad(x):
    r = x[1] - x[0] ** 2
    return np.array([2 * (x[0] - 1) - 400 * x[0] * r, 200 * r])


rosen = Objective(lambda x: (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2, rosen_grad)
for x0 in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    report(rosen, x0, [*(Fixed(10.0**-p) for p in (3, 4)), Fixed(1e-5), Armijo()], [(-2, 2), (-1, 3)], 1200)
