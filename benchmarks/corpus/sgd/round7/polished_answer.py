"""Stochastic Gradient Descent: complete solution to Exercises 1-4."""

from typing import Dict, List, Tuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

# Set a seed for reproducibility
RNG = np.random.default_rng(42)


def mse_loss(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Return the mean squared error of a linear model."""
    return float(np.mean((X @ theta - y) ** 2))


def mse_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the gradient of the mean squared error with respect to theta."""
    return (2.0 / X.shape[0]) * X.T @ (X @ theta - y)


def run_minibatch_sgd(X: np.ndarray, y: np.ndarray, batch_size: int, lr: float, n_epochs: int) -> Dict[str, np.ndarray]:
    """Train a linear model with mini-batch SGD.

    Args:
        X: Design matrix, including the bias column.
        y: Targets.
        batch_size: Rows per update. Use len(y) for full-batch GD.
        lr: Learning rate.
        n_epochs: Number of passes over the data.

    Returns:
        Per-epoch parameters, losses and full-gradient norms.
    """
    theta = np.zeros(X.shape[1])
    history: Dict[str, List] = {"theta": [], "loss": [], "grad_norm": []}

    def record() -> None:
        history["theta"].append(theta.copy())
        history["loss"].append(mse_loss(theta, X, y))
        history["grad_norm"].append(np.linalg.norm(mse_gradient(theta, X, y)))

    record()
    for _ in range(n_epochs):
        # Step 1: shuffle the data
        indices = RNG.permutation(len(y))
        # Step 2: update on each mini-batch
        for start in range(0, len(y), batch_size):
            batch = indices[start:start + batch_size]
            theta -= lr * mse_gradient(theta, X[batch], y[batch])
        # Step 3: track the metrics
        record()
    return {key: np.array(values) for key, values in history.items()}


def get_label(batch_size: int, n: int) -> str:
    """Return a human-readable name for a run."""
    return "Full-batch GD" if batch_size == n else f"SGD (batch size {batch_size})"


# ============================================================
# Exercise 1: GD and SGD on a straight line
# ============================================================
def exercise_1() -> Tuple[np.ndarray, np.ndarray]:
    n = 200
    x = np.arange(1, n + 1) / n
    y = 2 * x + 1 + RNG.normal(loc=0.0, scale=0.1, size=n)
    X = np.c_[np.ones(n), x]

    fig, axes = plt.subplots(1, 2, figsize=(13, 5))
    for batch_size in (1, 10, 50, n):
        history = run_minibatch_sgd(X, y, batch_size, lr=0.05, n_epochs=100)
        label = get_label(batch_size, n)
        axes[0].semilogy(history["loss"], label=label)
        axes[1].plot(*history["theta"].T, marker="o", markersize=2, label=label)
        print(f"✓ {label:<22} final loss = {history['loss'][-1]:.5f}")
    axes[0].set(xlabel="Epoch", ylabel="MSE Loss", title="Loss vs. Epoch")
    axes[1].set(xlabel=r"$\theta_0$", ylabel=r"$\theta_1$", title="Parameter Trajectories")
    for ax in axes:
        ax.legend()
        ax.grid(alpha=0.3)
    plt.show()
    # Key takeaways:
    # - Smoothness: GD follows the exact gradient, at a cost of O(N) per step.
    # - Speed: SGD is noisy but makes N/B updates in every epoch.
    # - Batch size: larger batches reduce the noise and stabilise convergence.
    return X, y


# ============================================================
# Exercise 2: The variance of a batch gradient
# ============================================================
def exercise_2(X: np.ndarray, y: np.ndarray) -> None:
    theta = np.zeros(2)
    batch_sizes = [1, 5, 20, len(y)]
    variances = []
    for batch_size in batch_sizes:
        batches = [RNG.choice(len(y), size=batch_size, replace=False) for _ in range(100)]
        grads = np.stack([mse_gradient(theta, X[b], y[b]) for b in batches])
        variances.append(np.mean(np.sum((grads - grads.mean(axis=0)) ** 2, axis=1)))
        print(f"Batch size {batch_size:>3}: variance = {variances[-1]:.6f}")

    plt.figure(figsize=(7, 5))
    plt.plot(batch_sizes, variances, "o-")
    plt.xlabel("Batch Size")
    plt.ylabel("Gradient Variance")
    plt.grid(alpha=0.3)
    plt.show()
    # Key takeaways:
    # - Averaging B samples divides the variance by about B, so updates are more consistent.
    # - Each step costs B times more, so moderate batches are usually the best trade-off.


# ============================================================
# Exercise 3: Noisy descent on a non-convex function
# ============================================================
def nonconvex_loss(t1, t2):
    """Evaluate the two-valley objective."""
    return (t1**2 - 1) ** 2 + 10 * (t2 - t1**2) ** 2


def nonconvex_gradient(theta: np.ndarray) -> np.ndarray:
    """Evaluate the analytical gradient of the two-valley objective."""
    t1, t2 = theta
    return np.array([4 * t1 * (t1**2 - 1) - 40 * t1 * (t2 - t1**2), 20 * (t2 - t1**2)])


def noisy_descent(lr: float, noise_variance: float, n_steps: int = 800) -> np.ndarray:
    """Run gradient descent with Gaussian gradient noise of the given variance."""
    theta = np.array([-0.2, 1.6])
    trajectory = [theta]
    for _ in range(n_steps):
        noise = RNG.normal(0.0, noise_variance, size=2)
        theta = theta - lr * (nonconvex_gradient(theta) + noise)
        trajectory.append(theta)
    return np.array(trajectory)


def exercise_3() -> None:
    grid = np.meshgrid(np.linspace(-2, 2, 250), np.linspace(-1, 2.5, 250))
    fig, axes = plt.subplots(1, 2, figsize=(13, 5))
    for ax, lr in zip(axes, (0.005, 0.01)):
        ax.contour(*grid, nonconvex_loss(*grid), levels=np.logspace(-1, 2.3, 15), alpha=0.5)
        for noise_variance in (0.5, 0.1, 0.01):
            trajectory = noisy_descent(lr, noise_variance)
            ax.plot(*trajectory.T, label=f"variance σ² = {noise_variance}")
        ax.set(xlabel=r"$\theta_1$", ylabel=r"$\theta_2$", title=f"Learning rate η = {lr}")
        ax.legend()
    plt.show()
    # Key takeaways:
    # - Noise helps to escape flat regions such as the saddle point at the origin.
    # - Excessive noise keeps the iterate bouncing around the minimum.


# ============================================================
# Exercise 4: Predicting insurance charges
# ============================================================
def exercise_4(csv_path: str = "insurance.csv") -> None:
    features = ["age", "bmi", "children"]
    data = pd.read_csv(csv_path)[features + ["charges"]]  # replace with your own path if needed
    data = (data - data.mean()) / data.std()
    X = np.c_[np.ones(len(data)), data[features].to_numpy()]
    y = data["charges"].to_numpy()

    fig, axes = plt.subplots(1, 2, figsize=(13, 5))
    final = {}
    for batch_size in (len(y), 1, 10, 50):
        history = run_minibatch_sgd(X, y, batch_size, lr=0.01, n_epochs=100)
        label = get_label(batch_size, len(y))
        axes[0].plot(history["loss"], label=label)
        axes[1].semilogy(history["grad_norm"], label=label)
        final[label] = history["theta"][-1]
    axes[0].set(xlabel="Epoch", ylabel="MSE Loss")
    axes[1].set(xlabel="Epoch", ylabel="Full Gradient Norm")
    for ax in axes:
        ax.legend()
    plt.show()
    print("Final learned parameters:")
    print(pd.DataFrame(final, index=["bias"] + features).T.round(4))
    # Key takeaways:
    # - GD is deterministic, whereas SGD samples; larger batches trade compute for less noise.
    # - The objective is convex, so every method heads for the same minimiser.
    # - The cost of an SGD step is independent of the size of the data set.


if __name__ == "__main__":
    X_line, y_line = exercise_1()
    exercise_2(X_line, y_line)
    exercise_3()
    exercise_4()
