# %% [markdown]
# # Gradient Descent: Step-Size Strategies
# ## 0. Setup and reusable utilities

# %%
from dataclasses import dataclass, field
from typing import Callable, List

import matplotlib.pyplot as plt
import numpy as np

plt.rcParams.update({"axes.grid": True, "grid.alpha": 0.3})


@dataclass
class Result:
    """Container for an optimisation run."""
    thetas: np.ndarray
    losses: np.ndarray
    etas: List[float] = field(default_factory=list)
    status: str = "max_iter"

    @property
    def n_iter(self) -> int:
        return len(self.etas)


def constant(eta: float) -> Callable:
    return lambda loss, theta, g: eta


def armijo(eta0: float = 1.0, beta: float = 0.5, c: float = 1e-4, max_backtracks: int = 50) -> Callable:
    def rule(loss, theta, g):
        eta, f0, g2 = eta0, loss(theta), float(np.sum(g * g))
        for _ in range(max_backtracks):
            if loss(theta - eta * g) <= f0 - c * eta * g2:
                break
            eta *= beta
        return eta
    return rule


def gradient_descent(loss, grad, theta0, step_rule, max_iter=100, tol=1e-6, blow_up=1e8) -> Result:
    """Run GD with a pluggable step-size rule."""
    theta = np.asarray(theta0, dtype=float)
    thetas, losses, etas, status = [theta.copy()], [loss(theta)], [], "max_iter"
    for _ in range(max_iter):
        g = grad(theta)
        if np.linalg.norm(g) < tol:
            status = "converged"
            break
        eta = step_rule(loss, theta, g)
        theta = theta - eta * g
        thetas.append(theta.copy())
        losses.append(loss(theta))
        etas.append(eta)
        if not np.isfinite(losses[-1]) or losses[-1] > blow_up:
            status = "diverged"
            break
    return Result(np.array(thetas), np.array(losses), etas, status)


def draw_levels(ax, loss, xlim, ylim, log=False):
    grid = np.array(np.meshgrid(np.linspace(*xlim, 120), np.linspace(*ylim, 120)))
    Z = loss(grid)
    ax.contour(grid[0], grid[1], np.log1p(Z) if log else Z, levels=18, cmap="viridis", alpha=0.6)
    ax.set(xlim=xlim, ylim=ylim, xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")

# %% [markdown]
# ## 1. Three step sizes on a parabola

# %%
def parabola(t): return (t - 3.0) ** 2 + 1.0
def parabola_grad(t): return 2.0 * (t - 3.0)

fig, axes = plt.subplots(1, 2, figsize=(12, 4))
for eta in (0.05, 0.2, 1.0):
    res = gradient_descent(parabola, parabola_grad, -2.0, constant(eta), max_iter=50)
    axes[0].plot(res.thetas, ".-", label=rf"$\eta={eta}$")
    axes[1].plot(res.losses, ".-", label=rf"$\eta={eta}$")
    print(f"η = {eta:<5} | θ = {res.thetas[-1]:9.5f} | L = {res.losses[-1]:9.5f} | {res.status}")
axes[0].axhline(3, ls="--", c="k", label=r"$\theta^*=3$")
axes[0].set(xlabel="Iteration", ylabel=r"$\theta_k$", title="Iterates")
axes[1].axhline(1, ls="--", c="k", label=r"$L^*=1$")
axes[1].set(xlabel="Iteration", ylabel="Loss", title="Loss")
for ax in axes:
    ax.legend()
plt.show()

# %% [markdown]
# **Key takeaway:** the error is multiplied by $1-2\eta$ at each step; $\eta=1$ oscillates, $\eta=0.5$ is optimal.
# ## 2. Backtracking on a double well

# %%
def well(t): return t ** 4 - 3 * t ** 2 + 2
def well_grad(t): return 4 * t ** 3 - 6 * t

ts = np.linspace(-3, 3, 400)
fig, axes = plt.subplots(1, 3, figsize=(15, 4), sharey=True)
for ax, t0 in zip(axes, (-2.0, 0.5, 2.0)):
    res = gradient_descent(well, well_grad, t0, armijo())
    ax.plot(ts, well(ts), c="gray", label=r"$L(\theta)$")
    ax.scatter(res.thetas, res.losses, c=np.arange(len(res.thetas)), cmap="plasma", zorder=3, label="Iterates")
    ax.scatter(res.thetas[-1], res.losses[-1], marker="*", s=200, c="red", label=f"Final: {res.thetas[-1]:.3f}")
    ax.set(title=rf"$\theta_0={t0}$", xlabel=r"$\theta$", ylim=(-1, 10))
    ax.legend()
plt.show()

# %% [markdown]
# ## 3. Ill-conditioned quadratic

# %%
def make_quadratic(A):
    return (lambda t: 0.5 * np.einsum("i...,ij,j...->...", t, A, t)), (lambda t: A @ t)

A_ill = np.diag([1.0, 25.0])
loss, grad = make_quadratic(A_ill)
fig, axes = plt.subplots(1, 3, figsize=(15, 4))
for ax, eta in zip(axes, (0.02, 0.05, 0.1)):
    res = gradient_descent(loss, grad, [4.0, 1.5], constant(eta), max_iter=400)
    draw_levels(ax, loss, (-5, 5), (-4, 4))
    ax.plot(*res.thetas.T, "o-", ms=3, c="crimson")
    ax.set_title(rf"$\eta={eta}$ ({res.status}, {res.n_iter} steps)")
fig.suptitle(rf"$\kappa(A)={np.linalg.cond(A_ill):.0f}$, stable for $\eta<{2 / 25}$")
plt.show()

# %% [markdown]
# ## 4. Exact line search vs. backtracking

# %%
A_new = np.diag([5.0, 2.0])
loss, grad = make_quadratic(A_new)
rules = {"Exact line search": lambda _, t, g: g @ g / (g @ A_new @ g), "Armijo backtracking": armijo()}
fig, axes = plt.subplots(1, 3, figsize=(15, 4))
draw_levels(axes[0], loss, (-4, 4), (-4, 4))
for name, rule in rules.items():
    res = gradient_descent(loss, grad, [3.0, 3.0], rule)
    axes[0].plot(*res.thetas.T, "o-", label=name)
    axes[1].semilogy(res.losses, "o-", label=name)
    axes[2].step(range(res.n_iter), res.etas, where="mid", label=name)
    print(f"✓ {name}: {res.n_iter} iterations, final loss {res.losses[-1]:.2e}")
axes[1].set(xlabel="Iteration", ylabel="Loss")
axes[2].set(xlabel="Iteration", ylabel=r"Step size $\eta_k$")
for ax in axes:
    ax.legend()
plt.show()

# %% [markdown]
# ## 5. The Rosenbrock function

# %%
def rosenbrock(t): return (1 - t[0]) ** 2 + 100 * (t[1] - t[0] ** 2) ** 2
def rosenbrock_grad(t):
    r = t[1] - t[0] ** 2
    return np.array([2 * (t[0] - 1) - 400 * t[0] * r, 200 * r])

rules = {f"Constant η={eta:.0e}": constant(eta) for eta in (1e-3, 1e-4, 1e-5)}
rules["Backtracking"] = armijo()
fig, axes = plt.subplots(2, 4, figsize=(20, 9))
for j, start in enumerate([(-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5)]):
    draw_levels(axes[0, j], rosenbrock, (-2, 2), (-1, 3), log=True)
    print(f"\nStart {start}\n" + "-" * 60)
    for name, rule in rules.items():
        res = gradient_descent(rosenbrock, rosenbrock_grad, start, rule, max_iter=1500)
        keep = np.unique(np.r_[0:20, 0:len(res.thetas):25, len(res.thetas) - 1])
        axes[0, j].plot(*res.thetas[keep].T, ".-", ms=3, label=name)
        axes[1, j].semilogy(res.losses, label=name)
        print(f"{name:<20} loss={res.losses[-1]:.3e}  distance to (1, 1)={np.linalg.norm(res.thetas[-1] - 1):.3f}")
    axes[0, j].plot(1, 1, "k*", ms=12, label="Minimum")
    axes[0, j].set_title(f"Start {start}")
    axes[1, j].set(xlabel="Iteration", ylabel="Loss")
axes[0, 0].legend()
axes[1, 0].legend()
plt.show()
