# %% [markdown]
# # HW1: Optimization via Gradient Descent

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(42)
plt.rcParams["axes.grid"] = True

# %% [markdown]
# ### Helper functions

# %%
def armijo(loss_fn, grad, theta, eta=1.0, beta=0.5, c=1e-4, max_trials=50):
    """Shrink eta until the sufficient decrease condition holds."""
    current = loss_fn(theta)
    for _ in range(max_trials):
        if loss_fn(theta - eta * grad) <= current - c * eta * np.dot(grad, grad):
            break
        eta *= beta
    return eta


def gradient_descent(loss_fn, grad_fn, theta0, lr=None, n_iters=100, tol=1e-6):
    """
    Gradient descent.

    Parameters
    ----------
    lr : float, callable or None
        A constant step, a function of the gradient, or None for backtracking.

    Returns
    -------
    history : dict with the iterates, losses, gradient norms and step sizes
    """
    theta = np.atleast_1d(np.array(theta0, dtype=float))
    history = {"theta": [], "loss": [], "grad_norm": [], "eta": []}
    for it in range(n_iters + 1):
        grad = grad_fn(theta)
        history["theta"].append(theta)
        history["loss"].append(loss_fn(theta))
        history["grad_norm"].append(np.linalg.norm(grad))
        if history["grad_norm"][-1] < tol or it == n_iters:
            break
        if lr is None:
            eta = armijo(loss_fn, grad, theta)
        elif callable(lr):
            eta = lr(grad)
        else:
            eta = lr
        history["eta"].append(eta)
        theta = theta - eta * grad
    return {key: np.array(val) for key, val in history.items()}


def plot_contours(ax, loss_fn, xlim, ylim, levels=20):
    T1, T2 = np.meshgrid(np.linspace(*xlim, 120), np.linspace(*ylim, 120))
    ax.contour(T1, T2, loss_fn(np.array([T1, T2])), levels=levels, colors="steelblue", linewidths=0.6)
    ax.set(xlim=xlim, ylim=ylim, xlabel="θ₁", ylabel="θ₂")

# %% [markdown]
# ### 1) Convex function in 1D

# %%
loss = lambda t: (t[0] - 3) ** 2 + 1
grad = lambda t: 2 * (t - 3)

learning_rates = [0.05, 0.2, 1.0]
fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4))
for row, lr in enumerate(learning_rates):
    hist = gradient_descent(loss, grad, 0.0, lr=lr, n_iters=40)
    ax1.scatter(hist["theta"][:, 0], np.full(len(hist["theta"]), row), alpha=0.6)
    ax2.plot(hist["loss"], marker=".", label=f"η = {lr}")
    status = "✅ near the minimum" if abs(hist["theta"][-1, 0] - 3) < 0.1 else "❌ not converged"
    print(f"η = {lr:<5} final θ = {hist['theta'][-1, 0]:.4f}  {status}")
ax1.set_yticks([0, 1, 2], ["η = 0.05", "η = 0.2", "η = 1.0"])
ax1.set(xlabel="θ", title="Iterates on the real line")
ax2.set(xlabel="Iteration", ylabel="Loss", title="Loss vs iteration")
ax2.legend()
plt.show()

# %% [markdown]
# **Observations**
# - η = 0.05 and 0.2 converge, η = 1 oscillates between 0 and 6; nothing diverges.
# - Too small wastes iterations, too large overshoots. η = 0.5 would finish in one step.
# - Convexity rules out local minima, but convergence still depends on η.

# %% [markdown]
# ### 2) Backtracking

# %%
loss = lambda t: t[0] ** 4 - 3 * t[0] ** 2 + 2
grad = lambda t: 4 * t ** 3 - 6 * t

grid = np.linspace(-3, 3, 500)
fig, axes = plt.subplots(1, 3, figsize=(15, 4), sharey=True)
for ax, start in zip(axes, [-2, 0.5, 2]):
    hist = gradient_descent(loss, grad, start)
    ax.plot(grid, loss([grid]), label="L(θ)")
    ax.plot(hist["theta"][:, 0], hist["loss"], "ro:", label="Iterates")
    ax.set(title=f"θ₀ = {start}", xlabel="θ", ylabel="Loss")
    ax.legend()
    print(f"θ₀ = {start:>4} → θ* = {hist['theta'][-1, 0]:+.5f} ({len(hist['eta'])} steps)")
plt.show()

# %%
# extra: which minimum do random starts go to?
starts = np.random.uniform(-2.5, 2.5, 12)
ends = [gradient_descent(loss, grad, s, n_iters=20)["theta"][-1, 0] for s in starts]
print("changed side:", int(np.sum(np.sign(starts) != np.sign(ends))), "of", len(starts))

# %% [markdown]
# - GD is local, so the result depends on the start; a long accepted step may cross to the far minimum.
# - High curvature makes the test fail, and the step shrinks by itself.
# - A constant step above 1/6 is unstable at both minima.

# %% [markdown]
# ### 3) Ill-conditioned quadratic

# %%
def make_quadratic(A):
    return (lambda t: 0.5 * np.einsum("i...,ij,j...->...", t, A, t)), (lambda t: A @ t)

A = np.array([[1.0, 0.0], [0.0, 25.0]])
loss, grad = make_quadratic(A)

learning_rates = [0.02, 0.05, 0.1]
fig, axes = plt.subplots(1, 3, figsize=(15, 4))
for ax, lr in zip(axes, learning_rates):
    hist = gradient_descent(loss, grad, [2, 2], lr=lr, n_iters=50)
    plot_contours(ax, loss, (-3, 3), (-5, 5))
    ax.plot(*hist["theta"].T, "o-", color="crimson", ms=3)
    ax.set_title(f"η = {lr}")
    print(f"η = {lr}: final loss {hist['loss'][-1]:.4g}")
plt.show()

# %% [markdown]
# The ellipses are stretched by √κ = 5. The gradient is normal to them and misses the minimum. The steep direction
# overshoots (zig-zag) and limits η to 0.08, which is slow for the flat one.

# %% [markdown]
# ### 4) Exact line search

# %%
A = np.array([[5.0, 0.0], [0.0, 2.0]])
loss, grad = make_quadratic(A)

hist_exact = gradient_descent(loss, grad, [3, 3], lr=lambda g: (g @ g) / (g @ A @ g))
hist_bt = gradient_descent(loss, grad, [3, 3])

fig, axes = plt.subplots(1, 3, figsize=(16, 4.5))
plot_contours(axes[0], loss, (-4, 4), (-4, 4))
for name, hist in [("Exact", hist_exact), ("Backtracking", hist_bt)]:
    axes[0].plot(*hist["theta"].T, "o-", label=name)
    axes[1].semilogy(hist["loss"], "o-", label=name)
    axes[2].plot(hist["eta"], "o-", label=name)
    print(f"{name}: {len(hist['eta'])} iterations")
axes[1].set(xlabel="Iteration", ylabel="Loss")
axes[2].set(xlabel="Iteration", ylabel="Step size")
for ax in axes:
    ax.legend()
plt.show()

# %% [markdown]
# Both converge linearly at a similar pace. Exact steps need a matrix product and alternate between two values;
# backtracking needs several loss evaluations and gives powers of 1/2.

# %% [markdown]
# ### 5) Rosenbrock

# %%
def loss(t):
    x, y = t
    return (1 - x) ** 2 + 100 * (y - x ** 2) ** 2

def grad(t):
    x, y = t
    return np.array([2 * (x - 1) - 400 * x * (y - x ** 2), 200 * (y - x ** 2)])

starts = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
methods = {"η = 1e-3": 1e-3, "η = 1e-4": 1e-4, "η = 1e-5": 1e-5, "Backtracking": None}

rows = []
for start in starts:
    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(13, 5))
    plot_contours(ax1, loss, (-2, 2), (-1, 3), levels=np.logspace(-1, 3, 12))
    for name, lr in methods.items():
        hist = gradient_descent(loss, grad, start, lr=lr, n_iters=2000)
        ax1.plot(*hist["theta"].T, label=name)
        ax2.semilogy(hist["loss"], label=name)
        rows.append([start, name, hist["loss"][-1], np.linalg.norm(hist["theta"][-1] - 1)])
    ax2.set(xlabel="Iteration", ylabel="Loss")
    ax2.legend()
    fig.suptitle(f"Rosenbrock, start {start}")
    plt.show()

# %%
summary = pd.DataFrame(rows, columns=["start", "method", "final loss", "distance to (1,1)"])
print(summary.to_string(index=False))

# %% [markdown]
# **Key takeaways:** the drop into the valley is fast and the bend takes thousands of steps. Backtracking zig-zags
# across the floor. 1e-4 and 1e-5 are too slow, while a rate such as 1e-2 would blow up.
