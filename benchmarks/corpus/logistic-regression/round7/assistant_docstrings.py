"""
Logistic Regression from Scratch
================================
A clean, fully vectorised NumPy implementation.
"""
from __future__ import annotations

import matplotlib.pyplot as plt
import numpy as np

LEARNING_RATE = 0.1
N_EPOCHS = 2000

X = np.array([
    [1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2],
    [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2],
])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1], dtype=float).reshape(-1, 1)


# ----------------------------------------------------------------------
# Exercise 1: The model and its loss
# ----------------------------------------------------------------------
def sigmoid(z: np.ndarray) -> np.ndarray:
    """Map real-valued scores to probabilities."""
    return 1.0 / (1.0 + np.exp(-z))


def predict_proba(X: np.ndarray, weights: np.ndarray, bias: float) -> np.ndarray:
    """Return the probability of class 1 for every row, shape (n, 1)."""
    return sigmoid(X @ weights + bias)


def binary_cross_entropy(y_true: np.ndarray, y_prob: np.ndarray, eps: float = 1e-15) -> float:
    """Mean binary cross-entropy. Probabilities are clipped for numerical stability."""
    y_prob = np.clip(y_prob, eps, 1.0 - eps)
    per_sample = y_true * np.log(y_prob) + (1.0 - y_true) * np.log(1.0 - y_prob)
    return float(-per_sample.mean())


# ----------------------------------------------------------------------
# Exercise 2: Training
# ----------------------------------------------------------------------
def train(X: np.ndarray, y: np.ndarray, lr: float, epochs: int) -> dict:
    """Run full-batch gradient descent from zero and return the results."""
    n_samples, n_features = X.shape
    weights = np.zeros((n_features, 1))
    bias = 0.0
    losses: list[float] = []

    for epoch in range(1, epochs + 1):
        # Step 1: forward pass
        probs = predict_proba(X, weights, bias)
        losses.append(binary_cross_entropy(y, probs))

        # Step 2: gradients
        error = probs - y
        grad_w = X.T @ error / n_samples
        grad_b = float(error.mean())

        # Step 3: update
        weights -= lr * grad_w
        bias -= lr * grad_b

        if epoch % 400 == 0:
            print(f"Epoch {epoch:>4}/{epochs} | loss = {losses[-1]:.6f}")

    return {"weights": weights, "bias": bias, "losses": losses}


# ----------------------------------------------------------------------
# Exercise 3: The loss curve and the decision boundary
# ----------------------------------------------------------------------
def plot_results(result: dict) -> None:
    """Show the loss curve and the decision boundary side by side."""
    fig, (ax_loss, ax_data) = plt.subplots(1, 2, figsize=(12, 5))

    ax_loss.plot(range(1, len(result["losses"]) + 1), result["losses"], lw=2)
    ax_loss.set(xlabel="Epoch", ylabel="Binary cross-entropy", title="Training loss (learning rate = 0.1)")
    ax_loss.grid(alpha=0.3)

    xx, yy = np.meshgrid(np.linspace(0.5, 6, 200), np.linspace(2, 6, 200))
    grid = np.c_[xx.ravel(), yy.ravel()]
    zz = predict_proba(grid, result["weights"], result["bias"]).reshape(xx.shape)
    ax_data.contour(xx, yy, zz, levels=[0.5], colors="black")
    ax_data.plot([], [], color="black", label="Decision boundary")
    for cls, colour in [(0, "tab:blue"), (1, "tab:red")]:
        mask = y.ravel() == cls
        ax_data.scatter(X[mask, 0], X[mask, 1], color=colour, edgecolor="k", s=80, label=f"Class {cls}")
    ax_data.set(xlabel="$x_1$", ylabel="$x_2$", title="Data and decision boundary")
    ax_data.legend()

    fig.tight_layout()
    plt.show()


def main() -> None:
    initial = binary_cross_entropy(y, predict_proba(X, np.zeros((2, 1)), 0.0))
    print(f"Sanity check: J(0, 0) = {initial:.6f}")

    result = train(X, y, LEARNING_RATE, N_EPOCHS)
    w1, w2 = result["weights"].ravel()
    print(f"✅ Final weights: w1 = {w1:.6f}, w2 = {w2:.6f}")
    print(f"✅ Final bias:    b  = {result['bias']:.6f}")
    plot_results(result)


if __name__ == "__main__":
    main()

# Discussion
# 1. **Linear boundary.** The sigmoid is monotonic, so p = 0.5 exactly where the linear score is zero. The weight
#    vector is normal to that line, and the bias shifts it.
# 2. **Why cross-entropy.** It is the negative log-likelihood, it is convex, and its gradient does not saturate.
# 3. **Longer training.** The data is separable: the loss tends to zero while the weights grow without bound.
