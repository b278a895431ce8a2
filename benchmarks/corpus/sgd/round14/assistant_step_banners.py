# %% [markdown]
# # Stochastic Gradient Descent: Complete Solution
#
# This notebook is organised into four self-contained sections.

# %%
from typing import Dict, List

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler

RANDOM_STATE = 42
rng = np.random.default_rng(RANDOM_STATE)
plt.rcParams.update({"axes.grid": True, "grid.alpha": 0.3})

# %% [markdown]
# ## Exercise 1: GD and SGD on a Straight Line

# %%
# ---------- Step 1: Generate the data ----------
N_SAMPLES = 200
x_values = np.linspace(0, 1, N_SAMPLES)
y_values = 2.0 * x_values + 1.0 + rng.normal(loc=0.0, scale=0.1, size=N_SAMPLES)
X_design = np.column_stack((np.ones(N_SAMPLES), x_values))


# ---------- Step 2: Loss and gradient ----------
def compute_loss(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    """Return the mean squared error."""
    return float(np.mean((X @ theta - y) ** 2))


def compute_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """Return the gradient of the mean squared error."""
    return (2.0 / X.shape[0]) * (X.T @ (X @ theta - y))


# ---------- Step 3: The optimiser ----------
def train_model(X, y, batch_size: int, learning_rate: float, num_epochs: int) -> Dict[str, List]:
    """Run mini-batch SGD. A batch size of len(y) gives full-batch GD."""
    num_rows, num_params = X.shape
    theta = np.zeros(num_params)
    history = {
        "loss": [compute_loss(X, y, theta)],
        "grad_norm": [np.linalg.norm(compute_gradient(X, y, theta))],
        "theta": [theta.copy()],
    }
    for _ in range(num_epochs):
        indices = rng.permutation(num_rows)
        for start in range(0, num_rows, batch_size):
            batch = indices[start:start + batch_size]
            gradient = compute_gradient(X[batch], y[batch], theta)
            theta -= learning_rate * gradient
            history["theta"].append(theta.copy())
        history["loss"].append(compute_loss(X, y, theta))
        full_gradient = compute_gradient(X, y, theta)
        history["grad_norm"].append(np.linalg.norm(full_gradient))
    return history


line_configs = {"SGD (B=1)": 1, "SGD (B=10)": 10, "SGD (B=50)": 50, "GD (B=N)": N_SAMPLES}
line_results = {name: train_model(X_design, y_values, size, 0.08, 60) for name, size in line_configs.items()}

# %%
# ---------- Step 4: Visualise ----------
fig, axes = plt.subplots(2, 4, figsize=(18, 8))
for col, (name, history) in enumerate(line_results.items()):
    axes[0, col].plot(history["loss"], color=f"C{col}")
    axes[0, col].set(title=name, xlabel="Epoch", ylabel="MSE", yscale="log")
    trajectory = np.array(history["theta"])
    axes[1, col].plot(trajectory[:, 0], trajectory[:, 1], color=f"C{col}", linewidth=0.8)
    axes[1, col].scatter([1], [2], marker="*", s=150, color="black", label="True parameters", zorder=3)
    axes[1, col].set(xlabel="θ₀ (intercept)", ylabel="θ₁ (slope)")
    axes[1, col].legend()
plt.tight_layout()
plt.show()

# %% [markdown]
# ### Discussion
# 1. **GD is smooth** because it follows the exact gradient, but each step costs O(N).
# 2. **SGD is noisy** because each batch differs, but it takes N/B steps per epoch.
# 3. **Larger batches** reduce the noise and make convergence more stable.

# %% [markdown]
# ## Exercise 2: The Variance of a Batch Gradient

# %%
def estimate_gradient_variance(X, y, theta, batch_size: int, num_draws: int = 100) -> float:
    """Estimate the total variance of the mini-batch gradient at a fixed point."""
    gradients = []
    for _ in range(num_draws):
        chosen = rng.choice(len(y), size=batch_size, replace=False)
        gradients.append(compute_gradient(X[chosen], y[chosen], theta))
    gradients = np.array(gradients)
    deviations = gradients - gradients.mean(axis=0)
    return float(np.mean(np.sum(deviations ** 2, axis=1)))


fixed_theta = np.array([0.0, 0.0])
variance_batch_sizes = [1, 5, 20, N_SAMPLES]
variances = [estimate_gradient_variance(X_design, y_values, fixed_theta, b) for b in variance_batch_sizes]

print(f"{'Batch size':>10} | {'Variance':>12}")
print("-" * 25)
for b, v in zip(variance_batch_sizes, variances):
    print(f"{b:>10} | {v:>12.4e}")

fig, ax = plt.subplots(figsize=(7, 4))
bars = ax.bar([str(b) for b in variance_batch_sizes], variances, color="steelblue")
ax.bar_label(bars, fmt="%.3g")
ax.set(xlabel="Batch size B", ylabel="Variance V", title="Gradient Variance vs. Batch Size")
plt.show()

# %% [markdown]
# ### Discussion
# 1. Averaging B samples divides the variance by roughly B.
# 2. Each step is then closer to the true descent direction.
# 3. A step costs O(B), so the returns diminish; moderate batches are a good trade-off.

# %% [markdown]
# ## Exercise 3: Noisy Descent on a Non-Convex Function

# %%
def objective(t1, t2):
    """The two-valley function."""
    return (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2


def objective_gradient(point: np.ndarray) -> np.ndarray:
    """Analytical gradient of the objective."""
    t1, t2 = point
    return np.array([4 * t1 * (t1 ** 2 - 1) - 40 * t1 * (t2 - t1 ** 2), 20 * (t2 - t1 ** 2)])


def run_noisy_descent(start, step_size: float, noise_variance: float, num_steps: int = 500) -> np.ndarray:
    """Gradient descent with Gaussian noise added to the gradient."""
    path = np.zeros((num_steps + 1, 2))
    path[0] = start
    for step in range(num_steps):
        noise = np.sqrt(noise_variance) * rng.standard_normal(2)
        path[step + 1] = path[step] - step_size * (objective_gradient(path[step]) + noise)
    return path


step_sizes = [0.005, 0.015]
noise_variances = [0.05, 0.6]
grid_1, grid_2 = np.meshgrid(np.linspace(-1.8, 1.8, 250), np.linspace(-1.0, 2.0, 250))
surface = np.log10(objective(grid_1, grid_2) + 0.01)

fig, axes = plt.subplots(2, 2, figsize=(11, 9))
for i, step_size in enumerate(step_sizes):
    for j, noise_variance in enumerate(noise_variances):
        path = run_noisy_descent((0.05, -0.8), step_size, noise_variance)
        ax = axes[i, j]
        ax.contourf(grid_1, grid_2, surface, levels=25, cmap="viridis")
        ax.plot(path[:, 0], path[:, 1], color="red", linewidth=1, label="Path")
        ax.scatter(*path[0], color="white", label="Start")
        ax.set(title=f"η = {step_size}, σ² = {noise_variance}", xlabel="θ₁", ylabel="θ₂")
        ax.legend()
plt.tight_layout()
plt.show()

# %% [markdown]
# ### Discussion
# 1. Noise supplies movement where the gradient vanishes. This function has a saddle at the origin and two global minima.
# 2. Near a minimum the noise dominates the gradient, so the iterate never settles.

# %% [markdown]
# ## Exercise 4: Predicting Insurance Charges

# %%
FEATURES = ["age", "bmi", "children"]
insurance_df = pd.read_csv("insurance.csv")
features_scaled = StandardScaler().fit_transform(insurance_df[FEATURES])
target_scaled = StandardScaler().fit_transform(insurance_df[["charges"]]).ravel()
X_insurance = np.column_stack((np.ones(len(insurance_df)), features_scaled))

insurance_configs = {"GD": len(insurance_df), "SGD (B=1)": 1, "SGD (B=10)": 10, "SGD (B=50)": 50}
insurance_results = {}
for name, size in insurance_configs.items():
    insurance_results[name] = train_model(X_insurance, target_scaled, size, learning_rate=0.01, num_epochs=50)

fig, (ax_loss, ax_norm) = plt.subplots(1, 2, figsize=(14, 5))
for name, result in insurance_results.items():
    ax_loss.plot(result["loss"], label=name)
    ax_norm.plot(result["grad_norm"], label=name)
ax_loss.set(title="Training Loss", xlabel="Epoch", ylabel="MSE")
ax_norm.set(title="Full Gradient Norm", xlabel="Epoch", ylabel="‖∇L‖", yscale="log")
ax_loss.legend()
ax_norm.legend()
plt.show()

# %%
summary = pd.DataFrame(
    [result["theta"][-1] for result in insurance_results.values()],
    index=list(insurance_results),
    columns=["bias"] + FEATURES,
)
print("Final parameters")
print(summary.round(4))

# %% [markdown]
# ### Discussion
# 1. GD is deterministic, while SGD inherits the randomness of its batches.
# 2. More rows per batch means more averaging and more arithmetic.
# 3. The MSE is convex and has a single minimiser.
# 4. The cost of an SGD step does not depend on the size of the data set.
