# %% [markdown]
# # 🚀 Gradient Descent: A Complete Walkthrough
# ## Setup

# %%
from dataclasses import dataclass
from typing import Callable, Optional
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

@dataclass
class Result:
    """Container for one optimisation run."""
    path: np.ndarray
    losses: np.ndarray
    steps: np.ndarray
    status: str

def armijo(f: Callable, x: np.ndarray, g: np.ndarray, alpha=1.0, rho=0.5, c=1e-4) -> float:
    """Shrink alpha until the sufficient-decrease condition holds."""
    fx = f(x)
    for _ in range(60):
        if f(x - alpha * g) <= fx - c * alpha * np.dot(g, g):
            break
        alpha *= rho
    return alpha

def gradient_descent(f, grad, x0, lr: Optional[float] = None, line_search=armijo, max_iter=100, tol=1e-6) -> Result:
    """Use the constant rate `lr` if it is given, and `line_search` otherwise."""
    x = np.atleast_1d(np.asarray(x0, dtype=float)).copy()
    path, losses, steps, status = [x.copy()], [f(x)], [], "max_iter"
    for _ in range(max_iter):
        g = grad(x)
        if np.linalg.norm(g) < tol:
            status = "converged"
            break
        step = lr if lr is not None else line_search(f, x, g)
        x -= step * g
        path.append(x.copy()); losses.append(f(x)); steps.append(step)
        if losses[-1] > 1e6:
            status = "diverged"
            break
    return Result(np.array(path), np.array(losses), np.array(steps), status)

# %% [markdown]
# ## Exercise 1: Three Step Sizes

# %%
f1, df1 = lambda x: (x[0] - 3) ** 2 + 1, lambda x: 2 * (x - 3)
fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4))
for lr in (0.05, 0.2, 1.0):
    res = gradient_descent(f1, df1, 8.0, lr, max_iter=40)
    ax1.plot(res.path, "o-", ms=3, label=f"η = {lr}"); ax2.plot(res.losses, "o-", ms=3)
    print(f"η = {lr:<5} → θ = {res.path[-1, 0]:.4f} ({res.status})")
ax1.axhline(3, color="gray", ls="--", label="θ* = 3")
ax1.set(xlabel="Iteration", ylabel="θ"); ax2.set(xlabel="Iteration", ylabel="Loss")
fig.legend(loc="upper center", ncol=4); plt.show()

# %% [markdown]
# **Observation:** the error is multiplied by 1 − 2η at each step, so η = 1 oscillates without converging.
# ## Exercise 2: Backtracking

# %%
f2, df2 = lambda x: x[0] ** 4 - 3 * x[0] ** 2 + 2, lambda x: 4 * x ** 3 - 6 * x
grid = np.linspace(-3, 3, 300)
fig, axes = plt.subplots(1, 3, figsize=(14, 4), sharey=True)
for ax, x0 in zip(axes, (-2, 0.5, 2)):
    res = gradient_descent(f2, df2, x0)
    ax.plot(grid, f2([grid]), "k", label="L(θ)")
    ax.scatter(res.path[:, 0], res.losses, c=np.arange(len(res.losses)), label="Iterates")
    ax.scatter(res.path[-1], res.losses[-1], marker="*", s=200, c="red", label="Final")
    ax.set(title=f"θ₀ = {x0}", xlabel="θ", ylabel="L(θ)"); ax.legend()
plt.show()

# %% [markdown]
# **Observation:** the function is non-convex, and a long accepted step can cross into the other basin.
# ## Exercise 3: Ill-Conditioning

# %%
def make_quadratic(A):
    return (lambda x: 0.5 * x @ A @ x), (lambda x: A @ x)

def plot_contours(ax, f, xlim, ylim, levels=15):
    xs, ys = np.linspace(*xlim, 60), np.linspace(*ylim, 60)
    ax.contour(xs, ys, [[f(np.array([a, b])) for a in xs] for b in ys], levels=levels, alpha=0.5)
    ax.set(xlim=xlim, ylim=ylim, xlabel="θ₁", ylabel="θ₂")

f3, df3 = make_quadratic(np.diag([1.0, 25.0]))
fig, axes = plt.subplots(1, 3, figsize=(14, 4))
for ax, lr in zip(axes, (0.02, 0.05, 0.1)):
    res = gradient_descent(f3, df3, [-4, 1.5], lr, max_iter=80)
    plot_contours(ax, f3, (-5, 5), (-4, 4))
    ax.plot(*res.path.T, "r.-"); ax.set_title(f"η = {lr} ({res.status})")
plt.show()

# %% [markdown]
# **Observation:** the steep direction limits η, and the flat direction then sets the speed.
# ## Exercise 4: Exact vs Backtracking

# %%
A4 = np.diag([5.0, 2.0])
f4, df4 = make_quadratic(A4)
runs = {"Exact line search": gradient_descent(f4, df4, [3, 3], line_search=lambda f, x, g: g @ g / (g @ A4 @ g)),
        "Backtracking": gradient_descent(f4, df4, [3, 3])}
fig, axes = plt.subplots(1, 3, figsize=(15, 4))
plot_contours(axes[0], f4, (-4, 4), (-4, 4))
for name, res in runs.items():
    axes[0].plot(*res.path.T, "o-", label=name); axes[1].semilogy(res.losses); axes[2].plot(res.steps, "o-")
axes[1].set(xlabel="Iteration", ylabel="Loss"); axes[2].set(xlabel="Iteration", ylabel="Step size"); axes[0].legend()
plt.show()

# %% [markdown]
# **Observation:** exact steps alternate, while backtracking picks powers of one half.
# ## Exercise 5: Rosenbrock

# %%
def rosenbrock(x):
    return (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2

def rosenbrock_grad(x):
    return np.array([-2 * (1 - x[0]) - 400 * x[0] * (x[1] - x[0] ** 2), 200 * (x[1] - x[0] ** 2)])

summary = []
fig, axes = plt.subplots(2, 4, figsize=(18, 8))
for col, x0 in enumerate([(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]):
    plot_contours(axes[0, col], rosenbrock, (-2, 2), (-1, 3), np.logspace(0, 3, 8))
    for lr in (1e-3, 1e-4, 1e-5, None):
        res = gradient_descent(rosenbrock, rosenbrock_grad, x0, lr, max_iter=1500)
        name = f"η = {lr:.0e}" if lr else "Backtracking"
        axes[0, col].plot(*res.path.T); axes[1, col].semilogy(res.losses, label=name)
        summary.append({"Start": x0, "Method": name, "Iterations": len(res.steps), "Final loss": res.losses[-1]})
    axes[0, col].set_title(f"Start {x0}"); axes[1, col].set(xlabel="Iteration", ylabel="Loss")
fig.legend(*axes[1, 0].get_legend_handles_labels(), loc="lower center", ncol=4); plt.show()
print(pd.DataFrame(summary).to_string(index=False))

# %% [markdown]
# ### ✅ Conclusion
# Tiny rates stall, and backtracking zig-zags along the valley without any tuning.
