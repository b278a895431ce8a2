# %% [markdown]
# # 📘 Stochastic Gradient Descent: A Complete Walkthrough
# ## 🔹 Exercise 1: GD vs. SGD on Synthetic Data

# %%
from typing import Dict, List, Optional

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

sns.set_theme(style="whitegrid")
RANDOM_STATE = 42
np.random.seed(RANDOM_STATE)

# Step 1: Generate the dataset
n_samples = 200
X_raw = (np.arange(n_samples) / n_samples).reshape(-1, 1)
noise = np.random.normal(loc=0.0, scale=0.1, size=(n_samples, 1))
y = 2 * X_raw + 1 + noise
X_b = np.hstack([np.ones((n_samples, 1)), X_raw])
print(f"✅ Dataset created: X={X_b.shape}, y={y.shape}")

# %%
# Step 2: Define the helper functions
def compute_loss(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    """Compute the Mean Squared Error."""
    errors = X.dot(theta) - y
    return float(np.mean(errors ** 2))


def compute_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """Compute the gradient of the MSE with respect to theta."""
    m = X.shape[0]
    return (2 / m) * X.T.dot(X.dot(theta) - y)


def train_model(X, y, batch_size: Optional[int] = None, learning_rate: float = 0.1,
                n_epochs: int = 50, seed: int = RANDOM_STATE) -> Dict[str, List]:
    """Train with mini-batch SGD. If batch_size is None, run full-batch GD."""
    rng = np.random.default_rng(seed)
    m, n_features = X.shape
    batch_size = batch_size or m
    theta = np.full((n_features, 1), -0.5)
    history = {"loss": [], "theta": [], "grad_norm": []}

    def record():
        history["loss"].append(compute_loss(X, y, theta))
        history["theta"].append(theta.copy())
        history["grad_norm"].append(np.linalg.norm(compute_gradient(X, y, theta)))

    record()
    for epoch in range(n_epochs):
        indices = rng.permutation(m)
        X_shuffled, y_shuffled = X[indices], y[indices]
        for start in range(0, m, batch_size):
            end = min(start + batch_size, m)
            theta -= learning_rate * compute_gradient(X_shuffled[start:end], y_shuffled[start:end], theta)
        record()
    return history

# %%
# Step 3: Train and visualize
configs = {"Full-batch GD": None, "SGD (batch=1)": 1, "Mini-batch (batch=10)": 10, "Mini-batch (batch=50)": 50}
results = {name: train_model(X_b, y, size) for name, size in configs.items()}

t0, t1 = np.meshgrid(np.linspace(-1, 2.5, 40), np.linspace(-1, 3, 40))
surface = np.array([compute_loss(X_b, y, np.array([[a], [b]])) for a, b in zip(t0.ravel(), t1.ravel())])

fig, axes = plt.subplots(1, 2, figsize=(14, 5))
axes[1].contour(t0, t1, surface.reshape(t0.shape), levels=25, alpha=0.4)
for name, history in results.items():
    trajectory = np.array(history["theta"]).squeeze()
    axes[0].plot(history["loss"], label=name, linewidth=2)
    axes[1].plot(trajectory[:, 0], trajectory[:, 1], marker="o", markersize=3, label=name)
axes[0].set(title="Loss vs. Epoch", xlabel="Epoch", ylabel="MSE (log scale)", yscale="log")
axes[1].set(title="Parameter Trajectories", xlabel="θ₀ (intercept)", ylabel="θ₁ (slope)")
axes[0].legend()
plt.tight_layout()
plt.show()

# %% [markdown]
# **Key takeaways:** GD follows the exact gradient, so it is **smooth** but makes one update per pass.
# SGD makes many **noisy** updates, and larger batches reduce that noise.
# ## 🔹 Exercise 2: Gradient Variance

# %%
theta_fixed = np.zeros((2, 1))
batch_sizes = [1, 5, 20, n_samples]
variances = {}

for B in batch_sizes:
    gradients = []
    for _ in range(100):
        batch_idx = np.random.choice(n_samples, size=B, replace=False)
        gradients.append(compute_gradient(X_b[batch_idx], y[batch_idx], theta_fixed).flatten())
    gradients = np.array(gradients)
    deviations = gradients - gradients.mean(axis=0)
    variances[B] = np.mean(np.sum(deviations ** 2, axis=1))
    print(f"Batch size {B:>3d} → variance = {variances[B]:.6f}")

plt.figure(figsize=(7, 4))
plt.plot(list(variances.keys()), list(variances.values()), "o-", label="Empirical variance")
plt.plot(batch_sizes, [variances[1] / B for B in batch_sizes], "k--", label="Theoretical O(1/B)")
plt.xlabel("Batch size")
plt.ylabel("Variance")
plt.legend()
plt.show()

# %% [markdown]
# ## 🔹 Exercise 3: Non-Convex Optimization

# %%
def nonconvex_loss(theta1, theta2):
    """Double-well objective."""
    return (theta1 ** 2 - 1) ** 2 + 10 * (theta2 - theta1 ** 2) ** 2


def nonconvex_gradient(theta):
    """Analytical gradient of the objective."""
    theta1, theta2 = theta
    d_theta1 = 4 * theta1 * (theta1 ** 2 - 1) - 40 * theta1 * (theta2 - theta1 ** 2)
    d_theta2 = 20 * (theta2 - theta1 ** 2)
    return np.array([d_theta1, d_theta2])


def noisy_gradient_descent(start, step_size, noise_variance, n_steps=400, seed=0):
    """Run gradient descent with Gaussian noise added to the gradient."""
    rng = np.random.default_rng(seed)
    theta = np.array(start, dtype=float)
    trajectory = [theta.copy()]
    for _ in range(n_steps):
        epsilon = rng.normal(0.0, np.sqrt(noise_variance), size=2)
        theta -= step_size * (nonconvex_gradient(theta) + epsilon)
        if not np.all(np.isfinite(theta)):
            print("⚠️ Divergence detected, stopping early.")
            break
        trajectory.append(theta.copy())
    return np.array(trajectory)


G1, G2 = np.meshgrid(np.linspace(-2, 2, 200), np.linspace(-1.5, 2.5, 200))
Z = nonconvex_loss(G1, G2)
step_sizes = [0.005, 0.01]
noise_variances = [0.01, 0.25, 0.9]
fig, axes = plt.subplots(1, 2, figsize=(14, 6))
for ax, step_size in zip(axes, step_sizes):
    ax.contourf(G1, G2, np.log1p(Z), levels=30, cmap="viridis")
    for noise_variance in noise_variances:
        trajectory = noisy_gradient_descent([-0.4, -1.0], step_size, noise_variance)
        ax.plot(trajectory[:, 0], trajectory[:, 1], label=f"σ² = {noise_variance}")
    ax.scatter([-1, 1], [1, 1], marker="*", c="gold", s=200, label="Global minima")
    ax.set(title=f"Step size η = {step_size}", xlabel="θ₁", ylabel="θ₂")
    ax.legend()
plt.show()

# %% [markdown]
# ## 🔹 Exercise 4: Medical Insurance Costs

# %%
try:
    df = pd.read_csv("insurance.csv")
except FileNotFoundError:
    df = pd.read_csv("/content/insurance.csv")

FEATURES = ["age", "bmi", "children"]
X_scaled = StandardScaler().fit_transform(df[FEATURES])
y_scaled = StandardScaler().fit_transform(df[["charges"]])
X_design = np.hstack([np.ones((len(df), 1)), X_scaled])

results = {name: train_model(X_design, y_scaled, size, learning_rate=0.01, n_epochs=20)
           for name, size in configs.items()}

fig, axes = plt.subplots(1, 2, figsize=(14, 5))
for ax, key, title in zip(axes, ["loss", "grad_norm"], ["Training Loss", "Full Gradient Norm"]):
    for name, history in results.items():
        ax.plot(history[key], label=name)
    ax.set(title=title, xlabel="Epoch")
    ax.legend()
plt.show()

# %%
summary = pd.DataFrame({name: h["theta"][-1].ravel() for name, h in results.items()}, index=["bias"] + FEATURES).T
reference = LinearRegression().fit(X_scaled, y_scaled.ravel())
summary.loc["scikit-learn (sanity check)"] = [reference.intercept_, *reference.coef_]
print("=" * 60)
print("📊 FINAL PARAMETERS")
print("=" * 60)
print(summary.round(4).to_string())
