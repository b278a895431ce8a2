# %% [markdown]
# ## 📌 Exercise 1 – Gradient Descent vs. Stochastic Gradient Descent
# Below is a complete, self-contained implementation.

# %%
import numpy as np
import matplotlib.pyplot as plt

# Step 1: Generate the synthetic dataset
rng = np.random.default_rng(42)
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + rng.normal(loc=0.0, scale=np.sqrt(0.01), size=N)


# Step 2: Loss and gradient
def compute_loss(theta: np.ndarray, x: np.ndarray, y: np.ndarray) -> float:
    """Mean squared error (no 1/2 factor)."""
    return float(np.mean((theta[0] + theta[1] * x - y) ** 2))


def compute_gradient(theta, x, y):
    """Gradient of the MSE with respect to (theta_0, theta_1)."""
    residuals = theta[0] + theta[1] * x - y
    return np.array([2 * residuals.mean(), 2 * (residuals * x).mean()])


# Step 3: Training loop
def train(x, y, batch_size, learning_rate=0.05, n_epochs=40, seed=0):
    """Run mini-batch SGD, recording the full loss after every update."""
    rng = np.random.default_rng(seed)
    theta = np.zeros(2)
    history = {"epoch": [0.0], "loss": [compute_loss(theta, x, y)], "theta": [theta.copy()]}
    for epoch in range(n_epochs):
        indices = rng.permutation(len(x))
        for start in range(0, len(x), batch_size):
            batch = indices[start:start + batch_size]
            theta -= learning_rate * compute_gradient(theta, x[batch], y[batch])
            history["epoch"].append(epoch + (start + len(batch)) / len(x))
            history["loss"].append(compute_loss(theta, x, y))
            history["theta"].append(theta.copy())
    return history


# Step 4: Visualise
fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(13, 5))
for batch_size in [1, 10, 50, N]:
    history = train(x, y, batch_size)
    label = "Full-batch GD" if batch_size == N else f"SGD (B = {batch_size})"
    path = np.array(history["theta"])
    ax1.plot(history["epoch"], history["loss"], label=label, alpha=0.8)
    ax2.plot(path[:, 0], path[:, 1], label=label, alpha=0.8)
    print(f"✅ {label:<15} θ₀ = {path[-1, 0]:.4f}, θ₁ = {path[-1, 1]:.4f}")
ax2.scatter([1], [2], marker="*", s=200, c="k", label="True parameters", zorder=5)
ax1.set(title="Loss vs. Epoch", xlabel="Epoch", ylabel="MSE (log scale)", yscale="log")
ax2.set(title="Parameter Trajectories", xlabel="θ₀", ylabel="θ₁")
ax1.legend(); ax2.legend()
plt.show()

# %%
print(len(history["loss"]))  # ??
# print(history)

# %% [markdown]
# **Key takeaways:** GD is smooth but costs a full pass per step. SGD is noisy but updates far more often.
#
# ## Exercise 2

# %%
import numpy as np
import matplotlib.pyplot as plt

# Recreate the dataset from Exercise 1
np.random.seed(42)
n_samples = 200
x = np.arange(1, n_samples + 1) / n_samples
y = 2 * x + 1 + 0.1 * np.random.randn(n_samples)
X = np.column_stack([np.ones(n_samples), x])


def compute_gradient(X, y, theta):
    """Gradient of the MSE in matrix form."""
    return (2.0 / X.shape[0]) * X.T @ (X @ theta - y)


THETA_FIXED = np.array([0.5, 1.0])
batch_sizes, variances = [1, 5, 20, n_samples], []
for B in batch_sizes:
    batches = [np.random.choice(n_samples, size=B, replace=False) for _ in range(100)]
    gradients = np.stack([compute_gradient(X[b], y[b], THETA_FIXED) for b in batches])
    variances.append(np.mean(np.sum((gradients - gradients.mean(axis=0)) ** 2, axis=1)))
    print(f"Batch size {B:>3}: V = {variances[-1]:.6f}")

plt.figure(figsize=(7, 4))
# FIX: the variance at B = N is ~0, so clip it for the log scale
plt.loglog(batch_sizes, np.maximum(variances, 1e-8), "o-", label="Empirical (clipped at 1e-8)")
plt.loglog(batch_sizes, variances[0] / np.array(batch_sizes), "--", label="1/B reference")
plt.xlabel("Batch size B"); plt.ylabel("Gradient variance V"); plt.legend()
plt.show()

# %% [markdown]
# Averaging cancels the sampling error, at a cost linear in B.
# ## ex 3

# %%
from matplotlib.colors import LogNorm


def compute_loss(t1, t2):
    return (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2


def compute_gradient(theta):
    t1, t2 = theta
    return np.array([4 * t1 * (t1 ** 2 - 1) - 40 * t1 * (t2 - t1 ** 2), 20 * (t2 - t1 ** 2)])


def train(eta, noise_var, n_steps=600, seed=1):
    """Note: noise_var is a variance, so the scale is its square root."""
    rng = np.random.default_rng(seed)
    path = np.empty((n_steps + 1, 2))
    path[0] = [0.05, 1.8]
    for k in range(n_steps):
        path[k + 1] = path[k] - eta * (compute_gradient(path[k]) + rng.normal(0, np.sqrt(noise_var), 2))
    return path


configs = [
    {"name": "Small step, low noise", "eta": 0.002, "noise_var": 0.01},
    {"name": "Small step, high noise", "eta": 0.002, "noise_var": 0.81},
    {"name": "Large step, low noise", "eta": 0.015, "noise_var": 0.01},
    {"name": "Large step, high noise", "eta": 0.015, "noise_var": 0.81},
]
T1, T2 = np.meshgrid(np.linspace(-2, 2, 120), np.linspace(-1, 2.5, 120))
plt.figure(figsize=(8, 6))
plt.contour(T1, T2, compute_loss(T1, T2), levels=np.logspace(-2, 2, 14), norm=LogNorm(), alpha=0.5)
for cfg in configs:
    path = train(cfg["eta"], cfg["noise_var"])
    plt.plot(path[:, 0], path[:, 1], label=f"{cfg['name']} (η={cfg['eta']}, σ²={cfg['noise_var']})")
plt.scatter([-1, 1], [1, 1], marker="*", c="k", label="Global minima")
plt.xlabel("θ₁"); plt.ylabel("θ₂"); plt.legend()
plt.show()

# %% [markdown]
# The function has a saddle point at the origin, which noise helps to escape. Excessive noise prevents settling.
# ## 📌 Exercise 4 – Insurance Charges

# %%
import os
import pandas as pd

DATA_PATH = "/content/insurance.csv"  # <-- replace with your path
if not os.path.exists(DATA_PATH):
    DATA_PATH = "insurance.csv"
df = pd.read_csv(DATA_PATH)
feature_names = ["age", "bmi", "children"]
scaled = df[feature_names + ["charges"]].apply(lambda c: (c - c.mean()) / c.std())
X = scaled[feature_names].assign(bias=1.0).to_numpy(np.float32)
y = scaled["charges"].to_numpy(np.float32)


class LinearRegressionSGD:
    """Linear regression trained with mini-batch SGD (batch_size=None gives GD)."""

    def __init__(self, batch_size=None, learning_rate=0.01, n_epochs=30):
        self.batch_size, self.learning_rate, self.n_epochs = batch_size, learning_rate, n_epochs

    def _gradient(self, X, y):
        return 2 * X.T @ (X @ self.coef_ - y) / len(y)

    def fit(self, X, y):
        rng = np.random.default_rng(42)
        size = self.batch_size or len(y)
        self.coef_ = np.zeros(X.shape[1], dtype=X.dtype)
        self.loss_history_, self.grad_norm_history_ = [], []
        for _ in range(self.n_epochs):
            order = rng.permutation(len(y))
            for start in range(0, len(y), size):
                rows = order[start:start + size]
                self.coef_ -= self.learning_rate * self._gradient(X[rows], y[rows])
            self.loss_history_.append(np.mean((X @ self.coef_ - y) ** 2))
            self.grad_norm_history_.append(np.linalg.norm(self._gradient(X, y)))
        return self


models = {"GD": LinearRegressionSGD().fit(X, y)}
models.update({f"SGD (B = {b})": LinearRegressionSGD(b).fit(X, y) for b in (1, 10, 50)})

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(13, 5))
for name, model in models.items():
    ax1.plot(model.loss_history_, label=name)
    ax2.plot(model.grad_norm_history_, label=name)
ax1.set(xlabel="Epoch", ylabel="MSE"); ax2.set(xlabel="Epoch", ylabel="Full Gradient Norm")
ax1.legend(); ax2.legend()
plt.show()

print("=" * 60)
print(f"{'Method':<14}" + "".join(f"{c:>10}" for c in feature_names + ["bias", "MSE"]))
for name, model in models.items():
    print(f"{name:<14}" + "".join(f"{v:>10.4f}" for v in [*model.coef_, model.loss_history_[-1]]))

# %% [markdown]
# The loss is convex, so all methods approach the same minimiser; GD simply needs more epochs.
