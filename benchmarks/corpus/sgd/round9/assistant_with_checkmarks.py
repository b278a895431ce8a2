"""
Stochastic Gradient Descent - Complete Solution
===============================================
Make sure `insurance.csv` is in the same folder as this script, then run it.
"""

from typing import Dict, List, Tuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler

rng = np.random.default_rng(42)  # for reproducibility


def banner(text: str) -> None:
    print("\n" + "=" * 64 + f"\n{text}\n" + "=" * 64)


# ----------------------------------------------------------------------
# Exercise 1: GD and SGD on a straight line
# ----------------------------------------------------------------------
banner("Exercise 1: GD and SGD on a straight line")


def generate_data(n_samples: int = 200, noise_std: float = 0.1) -> Tuple[np.ndarray, np.ndarray]:
    """Return the design matrix (with a bias column) and the targets."""
    x = np.arange(1, n_samples + 1) / n_samples
    y = 2 * x + 1 + rng.normal(0.0, noise_std, size=n_samples)
    return np.column_stack([np.ones(n_samples), x]), y


def compute_loss(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> float:
    """Mean squared error."""
    residuals = X @ theta - y
    return float(np.mean(residuals ** 2))


def compute_gradient(X: np.ndarray, y: np.ndarray, theta: np.ndarray) -> np.ndarray:
    """Gradient of the mean squared error with respect to theta."""
    return (2.0 / X.shape[0]) * X.T @ (X @ theta - y)


def train(X: np.ndarray, y: np.ndarray, batch_size: int, learning_rate: float, n_epochs: int) -> Dict[str, np.ndarray]:
    """Mini-batch SGD. With batch_size == len(y) this is plain gradient descent."""
    n_samples, n_features = X.shape
    theta = np.zeros(n_features)
    losses: List[float] = [compute_loss(X, y, theta)]
    thetas = [theta.copy()]

    for epoch in range(n_epochs):
        # Step 1: shuffle
        indices = rng.permutation(n_samples)
        # Step 2: loop over the mini-batches
        for start in range(0, n_samples, batch_size):
            batch = indices[start:start + batch_size]
            theta -= learning_rate * compute_gradient(X[batch], y[batch], theta)
        # Step 3: record the progress
        losses.append(compute_loss(X, y, theta))
        thetas.append(theta.copy())

    return {"loss": np.array(losses), "theta": np.array(thetas)}


X, y = generate_data()
N = len(y)
results = {B: train(X, y, B, learning_rate=0.1, n_epochs=100) for B in (1, 10, 50, N)}

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(14, 5))
for B, history in results.items():
    label = "GD (B = N)" if B == N else f"SGD (B = {B})"
    ax1.plot(history["loss"], label=label)
    ax2.plot(history["theta"][:, 0], history["theta"][:, 1], marker="o", markersize=2, alpha=0.8, label=label)
    print(f"✅ {label:<13} final loss = {history['loss'][-1]:.5f}")
ax1.set(xlabel="Epoch", ylabel="MSE loss", yscale="log", title="Loss vs. Epoch")
ax2.scatter([1], [2], marker="*", s=200, color="black", zorder=5, label="True parameters")
ax2.set(xlabel="θ₀ (intercept)", ylabel="θ₁ (slope)", title="Parameter Trajectories")
for ax in (ax1, ax2):
    ax.grid(alpha=0.3)
    ax.legend()
plt.tight_layout()
plt.show()

print("""
📌 Key takeaways
1. GD uses the exact gradient, so it is smooth, but every step reads all N rows.
2. SGD uses a noisy estimate, but takes N/B steps per epoch.
3. Larger batches reduce the noise and make convergence more stable.""")

# ----------------------------------------------------------------------
# Exercise 2: The variance of a batch gradient
# ----------------------------------------------------------------------
banner("Exercise 2: The variance of a batch gradient")


def gradient_variance(theta: np.ndarray, batch_size: int, n_draws: int = 100) -> float:
    """Estimate the total variance of the mini-batch gradient at a fixed point."""
    gradients = []
    for _ in range(n_draws):
        rows = rng.integers(0, N, size=batch_size)  # with replacement
        gradients.append(compute_gradient(X[rows], y[rows], theta))
    gradients = np.array(gradients)
    deviations = gradients - gradients.mean(axis=0)
    return float(np.mean(np.sum(deviations ** 2, axis=1)))


theta_fixed = np.array([0.0, 0.0])
variance_batch_sizes = [1, 5, 20, N]
variances = [gradient_variance(theta_fixed, B) for B in variance_batch_sizes]
for B, V in zip(variance_batch_sizes, variances):
    print(f"✅ Batch size {B:>3}: variance = {V:.5f}")

plt.figure(figsize=(7, 5))
plt.loglog(variance_batch_sizes, variances, "o-", linewidth=2, label="Measured")
plt.xlabel("Batch size B")
plt.ylabel("Gradient variance V")
plt.title("Gradient Variance vs. Batch Size")
plt.grid(True, which="both", alpha=0.3)
plt.legend()
plt.show()

print("""
📌 Key takeaways
1. Averaging B independent gradients divides the variance by B.
2. Each update then stays closer to the true descent direction.
3. The cost of a step grows linearly in B, so a moderate batch is a good trade-off.""")

# ----------------------------------------------------------------------
# Exercise 3: Noisy descent on a non-convex function
# ----------------------------------------------------------------------
banner("Exercise 3: Noisy descent on a non-convex function")


def valley(t1, t2):
    return (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2


def valley_gradient(theta: np.ndarray) -> np.ndarray:
    t1, t2 = theta
    return np.array([4 * t1 * (t1 ** 2 - 1) - 40 * t1 * (t2 - t1 ** 2), 20 * (t2 - t1 ** 2)])


def noisy_descent(start, step_size: float, noise_variance: float, n_steps: int = 1000) -> np.ndarray:
    """Gradient descent with Gaussian noise added to the gradient."""
    point = np.array(start, dtype=float)
    path = [point]
    for step in range(n_steps):
        noise = rng.normal(0.0, np.sqrt(noise_variance), size=2)
        point = point - step_size * (valley_gradient(point) + noise)
        path.append(point)
    return np.array(path)


grid_1, grid_2 = np.meshgrid(np.linspace(-2, 2, 300), np.linspace(-1, 2.5, 300))
configs = [(0.005, 0.05), (0.005, 0.5), (0.015, 0.05), (0.015, 0.5)]

fig, axes = plt.subplots(2, 2, figsize=(12, 10))
for ax, (eta, variance) in zip(axes.flat, configs):
    path = noisy_descent((-0.3, 2.0), eta, variance)
    ax.contourf(grid_1, grid_2, np.log1p(valley(grid_1, grid_2)), levels=30, cmap="viridis")
    ax.plot(path[:, 0], path[:, 1], color="white", linewidth=1, label="Path")
    ax.scatter(*path[-1], color="red", zorder=5, label="End")
    ax.set(xlabel="θ₁", ylabel="θ₂", title=f"η = {eta}, variance σ² = {variance}")
    ax.legend(loc="lower right")
fig.suptitle("Noisy descent on the level sets of log(1 + L)")
plt.tight_layout()
plt.show()

print("""
📌 Key takeaways
1. Noise can push a run off a saddle or out of a shallow basin. This function has a saddle
   at the origin and two global minima at (±1, 1).
2. With too much noise the iterates keep bouncing around the minimum.""")

# ----------------------------------------------------------------------
# Exercise 4: Predicting insurance charges
# ----------------------------------------------------------------------
banner("Exercise 4: Predicting insurance charges")

df = pd.read_csv("insurance.csv")
FEATURES = ["age", "bmi", "children"]
features_scaled = StandardScaler().fit_transform(df[FEATURES])
y_ins = StandardScaler().fit_transform(df[["charges"]]).ravel()
X_ins = np.column_stack([np.ones(len(df)), features_scaled])

methods = {"GD": len(df), "SGD (B = 1)": 1, "SGD (B = 10)": 10, "SGD (B = 50)": 50}
final_parameters = {}

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(14, 5))
for name, B in methods.items():
    run = train(X_ins, y_ins, B, learning_rate=0.01, n_epochs=100)
    grad_norms = [np.linalg.norm(compute_gradient(X_ins, y_ins, t)) for t in run["theta"]]
    ax1.plot(run["loss"], label=name)
    ax2.plot(grad_norms, label=name)
    final_parameters[name] = run["theta"][-1]
ax1.set(xlabel="Epoch", ylabel="MSE loss", title="Insurance: Training Loss")
ax2.set(xlabel="Epoch", ylabel="‖∇L‖₂", yscale="log", title="Insurance: Full Gradient Norm")
ax1.legend()
ax2.legend()
plt.tight_layout()
plt.show()

print("Final parameters:")
print(pd.DataFrame(final_parameters, index=["bias"] + FEATURES).T.round(4))

print("""
📌 Key takeaways
1. GD is deterministic, while each SGD step depends on the batch that was drawn.
2. A larger batch averages more rows: less noise, more arithmetic.
3. The loss is convex, so all methods share a single minimiser.
4. SGD gets close to it within a few passes, however large the data set is.""")
