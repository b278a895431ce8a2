# %% [markdown]
# # Gradient Descent: A Complete Walkthrough
# ## Setup

# %%
from dataclasses import dataclass
from typing import Callable, Optional

import matplotlib.pyplot as plt
import numpy as np

plt.rcParams.update({"axes.grid": True, "grid.alpha": 0.3})


@dataclass
class OptimizationResult:
    """Container for the history of one run."""
    trajectory: np.ndarray
    losses: np.ndarray
    step_sizes: np.ndarray


def gradient_descent(
    loss_fn: Callable,
    grad_fn: Callable,
    initial_point,
    learning_rate: Optional[float] = None,
    line_search: Optional[Callable] = None,
    max_iterations: int = 50,
    tolerance: float = 1e-7,
) -> OptimizationResult:
    """Run gradient descent with either a fixed learning rate or a line search."""
    theta = np.atleast_1d(np.array(initial_point, dtype=float))
    trajectory, losses, step_sizes = [theta.copy()], [loss_fn(theta)], []
    for _ in range(max_iterations):
        gradient = grad_fn(theta)
        # Stop on convergence or on clear divergence
        if np.linalg.norm(gradient) < tolerance or losses[-1] > 1e8:
            break
        step = line_search(loss_fn, theta, gradient) if line_search else learning_rate
        theta -= step * gradient
        trajectory.append(theta.copy())
        losses.append(loss_fn(theta))
        step_sizes.append(step)
    return OptimizationResult(np.array(trajectory), np.array(losses), np.array(step_sizes))


def draw_contours(ax, loss_fn, x_range, y_range, levels=20):
    """Draw the level sets of a function of two variables."""
    xs, ys = np.linspace(*x_range, 80), np.linspace(*y_range, 80)
    Z = np.array([[loss_fn(np.array([x, y])) for x in xs] for y in ys])
    ax.contour(xs, ys, Z, levels=levels, cmap="viridis", alpha=0.5)
    ax.set(xlim=x_range, ylim=y_range, xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")

# %% [markdown]
# ## Exercise 1: Three Step Sizes on a Parabola

# %%
def parabola(theta):
    return float((theta[0] - 3) ** 2 + 1)


def parabola_grad(theta):
    return 2.0 * (theta - 3)


fig, (ax_iter, ax_loss) = plt.subplots(1, 2, figsize=(12, 4))
for lr in (0.05, 0.2, 1.0):
    result = gradient_descent(parabola, parabola_grad, 0.0, learning_rate=lr, max_iterations=30)
    ax_iter.plot(result.trajectory[:, 0], marker="o", ms=3, label=f"η = {lr}")
    ax_loss.plot(result.losses, marker="o", ms=3, label=f"η = {lr}")
    print(f"η = {lr:<5} | final θ = {result.trajectory[-1, 0]:.5f} | final loss = {result.losses[-1]:.5f}")
ax_iter.set(title="Iterates", xlabel="Iteration", ylabel="θ")
ax_loss.set(title="Loss", xlabel="Iteration", ylabel="L(θ)")
ax_iter.legend()
ax_loss.legend()
plt.show()

# %% [markdown]
# **Observations:** the error is multiplied by 1 − 2η at each step, so 0.05 and 0.2 converge, 1.0 oscillates, and 0.5 would be optimal.
#
# ## Exercise 2: Backtracking Line Search

# %%
def armijo_search(loss_fn, theta, gradient, initial_step=1.0, shrink=0.5, c=1e-4, max_trials=60):
    """Return the first step size that gives a sufficient decrease."""
    step, current_loss = initial_step, loss_fn(theta)
    for _ in range(max_trials):
        if loss_fn(theta - step * gradient) <= current_loss - c * step * np.sum(gradient ** 2):
            break
        step *= shrink
    return step


def double_well(theta):
    return theta[0] ** 4 - 3 * theta[0] ** 2 + 2


def double_well_grad(theta):
    return 4 * theta ** 3 - 6 * theta


grid = np.linspace(-3, 3, 400)
fig, axes = plt.subplots(1, 3, figsize=(14, 4), sharey=True)
for ax, start in zip(axes, (-2.0, 0.5, 2.0)):
    well_result = gradient_descent(double_well, double_well_grad, start, line_search=armijo_search)
    ax.plot(grid, double_well([grid]), color="gray", label="L(θ)")
    ax.scatter(well_result.trajectory, well_result.losses, color="crimson", zorder=3, label="Iterates")
    ax.set(title=f"Start: θ₀ = {start}", xlabel="θ", ylabel="L(θ)")
    ax.legend()
plt.show()

# %% [markdown]
# **Observations:** a long accepted step can cross the central hill, so the nearest minimum is not guaranteed. A constant step cannot suit both the walls and the wells.
#
# ## Exercise 3: Ill-Conditioned Quadratic

# %%
def make_quadratic(matrix):
    """Return the loss and gradient of ½ θᵀAθ."""
    return (lambda theta: 0.5 * theta @ matrix @ theta), (lambda theta: matrix @ theta)


A_ill = np.diag([1.0, 25.0])
ill_loss, ill_grad = make_quadratic(A_ill)

fig, axes = plt.subplots(1, 3, figsize=(15, 4))
for ax, lr in zip(axes, (0.02, 0.05, 0.1)):
    result = gradient_descent(ill_loss, ill_grad, [-4.0, 1.5], learning_rate=lr, max_iterations=100)
    draw_contours(ax, ill_loss, (-5, 5), (-4, 4))
    ax.plot(*result.trajectory.T, "o-", color="crimson", ms=3)
    ax.set_title(f"Learning rate {lr}")
plt.show()

# %% [markdown]
# **Observations:** κ = 25 stretches the ellipses. The steep direction limits η to below 0.08, while the flat one needs many steps.
#
# ## Exercise 4: Exact Line Search vs. Backtracking

# %%
A_mild = np.diag([5.0, 2.0])
mild_loss, mild_grad = make_quadratic(A_mild)


def exact_search(loss_fn, theta, gradient):
    """Closed-form optimal step for the quadratic."""
    return (gradient @ gradient) / (gradient @ A_mild @ gradient)


searches = {"Exact line search": exact_search, "Backtracking": armijo_search}
fig, axes = plt.subplots(1, 3, figsize=(15, 4))
draw_contours(axes[0], mild_loss, (-4, 4), (-4, 4))
for name, search in searches.items():
    result = gradient_descent(mild_loss, mild_grad, [3.0, 3.0], line_search=search)
    axes[0].plot(*result.trajectory.T, "o-", label=name)
    axes[1].semilogy(result.losses, "o-", label=name)
    axes[2].plot(result.step_sizes, "o-", label=name)
axes[1].set(xlabel="Iteration", ylabel="Loss")
axes[2].set(xlabel="Iteration", ylabel="Step size")
for ax in axes:
    ax.legend()
plt.show()

# %% [markdown]
# **Observations:** the exact step alternates between two values and costs one matrix product. Backtracking uses powers of ½ and costs a few loss evaluations.
#
# ## Exercise 5: The Rosenbrock Function

# %%
def rosenbrock(theta):
    x, y = theta
    return (1 - x) ** 2 + 100 * (y - x ** 2) ** 2


def rosenbrock_grad(theta):
    x, y = theta
    return np.array([-2 * (1 - x) - 400 * x * (y - x ** 2), 200 * (y - x ** 2)])


STARTS = [(-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5)]
CONFIGS = {
    "Constant η = 1e-3": {"learning_rate": 1e-3},
    "Constant η = 1e-4": {"learning_rate": 1e-4},
    "Constant η = 1e-5": {"learning_rate": 1e-5},
    "Backtracking": {"line_search": armijo_search},
}

fig, axes = plt.subplots(4, 2, figsize=(12, 16))
for (ax_path, ax_curve), start in zip(axes, STARTS):
    draw_contours(ax_path, rosenbrock, (-2, 2), (-1, 3), levels=np.logspace(-1, 3, 12))
    for name, options in CONFIGS.items():
        result = gradient_descent(rosenbrock, rosenbrock_grad, start, max_iterations=2500, **options)
        ax_path.plot(*result.trajectory.T, label=name)
        ax_curve.semilogy(result.losses, label=name)
    ax_path.plot(1, 1, "k*", ms=12)
    ax_path.set_title(f"Paths from {start}")
    ax_curve.set(title=f"Loss from {start}", xlabel="Iteration", ylabel="Loss")
    ax_curve.legend()
plt.tight_layout()
plt.show()

# %% [markdown]
# **Key takeaways:** reaching the valley is easy and following it is slow. 1e-5 barely moves, and backtracking zig-zags but needs no tuning.
