# %% [markdown]
# # Stochastic Gradient Descent: Complete Solution
# We first define a reusable optimiser, then apply it to each exercise.

# %%
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler

SEED = 42
plt.rcParams.update({"axes.grid": True, "grid.alpha": 0.3})


@dataclass
class TrainingResult:
    """Container for the per-epoch diagnostics of one run."""
    label: str
    thetas: list = field(default_factory=list)
    losses: list = field(default_factory=list)
    grad_norms: list = field(default_factory=list)


def mse_loss(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Mean squared error (no 1/2 factor)."""
    residuals = X @ theta - y
    return float(residuals @ residuals / len(y))


def mse_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Analytical gradient of the mean squared error."""
    return (2.0 / len(y)) * (X.T @ (X @ theta - y))


def train(X, y, *, batch_size: int, lr: float, n_epochs: int, seed: int = SEED) -> TrainingResult:
    """Run mini-batch SGD. Reduces to GD when ``batch_size == len(y)``."""
    if not 1 <= batch_size <= len(y):
        raise ValueError("batch_size must be between 1 and N")
    rng = np.random.default_rng(seed)
    theta = np.zeros(X.shape[1])
    result = TrainingResult("GD (full batch)" if batch_size == len(y) else f"SGD (B={batch_size})")

    def record():
        result.thetas.append(theta.copy())
        result.losses.append(mse_loss(theta, X, y))
        result.grad_norms.append(float(np.linalg.norm(mse_gradient(theta, X, y))))

    record()
    for _ in range(n_epochs):
        order = rng.permutation(len(y))
        for start in range(0, len(y), batch_size):
            batch = order[start:start + batch_size]
            theta -= lr * mse_gradient(theta, X[batch], y[batch])
        record()
    return result

# %% [markdown]
# ## Exercise 1: GD and SGD on a straight line

# %%
rng = np.random.default_rng(SEED)
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + rng.normal(loc=0.0, scale=0.1, size=N)
X = np.column_stack([np.ones(N), x])

# Sanity check: finite differences
probe, h = np.array([0.3, -0.7]), 1e-6
numeric = [(mse_loss(probe + h * e, X, y) - mse_loss(probe - h * e, X, y)) / (2 * h) for e in np.eye(2)]
assert np.allclose(numeric, mse_gradient(probe, X, y))
print("✓ Gradient check passed")

theta_star = np.linalg.lstsq(X, y, rcond=None)[0]
results = [train(X, y, batch_size=B, lr=0.05, n_epochs=60) for B in (1, 10, 50, N)]

fig, (ax_loss, ax_path) = plt.subplots(1, 2, figsize=(13, 5))
t0, t1 = np.meshgrid(np.linspace(-0.2, 2, 40), np.linspace(-0.2, 2.5, 40))
surface = ((t0[..., None] + t1[..., None] * x - y) ** 2).mean(axis=-1)
ax_path.contour(t0, t1, surface, levels=np.logspace(-1.8, 0.6, 10), colors="lightgray")
for res in results:
    ax_loss.semilogy(res.losses, label=res.label)
    ax_path.plot(*np.array(res.thetas).T, "o-", ms=3, label=res.label)
ax_loss.axhline(mse_loss(theta_star, X, y), ls="--", c="k", label="Least-squares optimum")
ax_path.scatter(*theta_star, marker="*", s=200, c="k", label="Least-squares optimum")
ax_loss.set(xlabel="Epoch", ylabel="MSE (log scale)", title="Loss vs. epoch")
ax_path.set(xlabel="θ₀ (intercept)", ylabel="θ₁ (slope)", title="Parameter trajectories")
ax_loss.legend()
ax_path.legend()
plt.show()

# %% [markdown]
# **Key takeaway:** GD follows the exact gradient but takes one step per epoch; SGD takes N/B noisy ones.
# ## Exercise 2: The variance of a batch gradient

# %%
def gradient_variance(theta, batch_size, n_draws=100):
    """Empirical total variance of the batch gradient (sampling with replacement)."""
    grads = np.array([mse_gradient(theta, X[i], y[i]) for i in rng.integers(0, N, (n_draws, batch_size))])
    return np.sum((grads - grads.mean(axis=0)) ** 2, axis=1).mean()


sizes = np.array([1, 5, 20, N])
variances = np.array([gradient_variance(np.zeros(2), B) for B in sizes])
print(f"{'B':>5} | {'V':>10} | {'B·V':>8}")
for B, V in zip(sizes, variances):
    print(f"{B:>5} | {V:>10.3e} | {B * V:>8.3f}")

fig, ax = plt.subplots()
ax.loglog(sizes, variances, "o-", label="Empirical variance")
ax.loglog(sizes, variances[0] / sizes, "k--", label="1/B reference")
ax.set(xlabel="Batch size B", ylabel="V")
ax.legend()
plt.show()

# %% [markdown]
# ## Exercise 3: Noisy descent on a non-convex function

# %%
def valley(a, b):
    return (a**2 - 1) ** 2 + 10 * (b - a**2) ** 2


def valley_gradient(theta):
    a, b = theta
    return np.array([4 * a * (a**2 - 1) - 40 * a * (b - a**2), 20 * (b - a**2)])


def noisy_descent(start, lr, variance, n_steps=600):
    path = np.empty((n_steps + 1, 2))
    path[0] = start
    for k in range(n_steps):
        noise = rng.normal(scale=np.sqrt(variance), size=2)  # scale is a standard deviation
        path[k + 1] = path[k] - lr * (valley_gradient(path[k]) + noise)
    return path


A, Bgrid = np.meshgrid(np.linspace(-1.8, 1.8, 120), np.linspace(-1, 2.2, 120))
fig, axes = plt.subplots(2, 2, figsize=(11, 9), sharex=True, sharey=True)
for row, lr in zip(axes, (0.002, 0.01)):
    for ax, variance in zip(row, (0.05, 0.9)):
        path = noisy_descent((0.1, 1.8), lr, variance)
        ax.contourf(A, Bgrid, np.log1p(valley(A, Bgrid)), levels=20)
        ax.plot(path[:, 0], path[:, 1], c="white", lw=1)
        ax.scatter([-1, 1], [1, 1], marker="*", c="red")
        ax.set(title=f"η = {lr}, σ² = {variance} (final L = {valley(*path[-1]):.3f})", xlabel="θ₁", ylabel="θ₂")
plt.show()

# %% [markdown]
# ## Exercise 4: Predicting insurance charges

# %%
FEATURES = ["age", "bmi", "children"]
data = pd.read_csv("insurance.csv")
X_ins = np.column_stack([np.ones(len(data)), StandardScaler().fit_transform(data[FEATURES])])
y_ins = StandardScaler().fit_transform(data[["charges"]]).ravel()

runs = [train(X_ins, y_ins, batch_size=B, lr=0.01, n_epochs=30) for B in (len(y_ins), 1, 10, 50)]
fig, axes = plt.subplots(1, 2, figsize=(13, 5))
for run in runs:
    axes[0].plot(run.losses, label=run.label)
    axes[1].semilogy(run.grad_norms, label=run.label)
axes[0].set(xlabel="Epoch", ylabel="MSE")
axes[1].set(xlabel="Epoch", ylabel="‖∇L(θ)‖₂ (full data set)")
axes[0].legend()
plt.show()

summary = pd.DataFrame({run.label: run.thetas[-1] for run in runs}, index=["bias", *FEATURES]).T
summary.loc["Closed form (reference)"] = np.linalg.lstsq(X_ins, y_ins, rcond=None)[0]
print("=" * 60, "FINAL PARAMETERS", "=" * 60, summary.round(4).to_string(), sep="\n")
