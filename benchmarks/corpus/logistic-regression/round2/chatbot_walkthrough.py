# %% [markdown]
# # 📘 Logistic Regression from Scratch
# We implement the model step by step using only **NumPy**.

# %%
from typing import Dict, List, Tuple

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import ListedColormap

np.random.seed(42)  # for reproducibility

X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2],
              [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])

# %% [markdown]
# ## 🔹 Exercise 1: The Model and Its Loss

# %%
def sigmoid(z: np.ndarray) -> np.ndarray:
    """Numerically stable sigmoid activation."""
    z = np.clip(z, -500, 500)
    return 1.0 / (1.0 + np.exp(-z))


def predict_proba(X: np.ndarray, params: Dict) -> np.ndarray:
    """Return P(y=1 | x) for every row of X."""
    return sigmoid(X @ params["weights"] + params["bias"])


def binary_cross_entropy(y_true: np.ndarray, y_pred: np.ndarray, eps: float = 1e-15) -> float:
    """Mean binary cross-entropy.

    Args:
        y_true: Ground-truth labels, shape (n,).
        y_pred: Predicted probabilities, shape (n,).
        eps: Small constant to avoid log(0).
    """
    y_pred = np.clip(y_pred, eps, 1 - eps)
    return float(-np.mean(y_true * np.log(y_pred) + (1 - y_true) * np.log(1 - y_pred)))


def initialize_parameters(n_features: int) -> Dict:
    return {"weights": np.zeros(n_features), "bias": 0.0}


print(f"✅ Initial loss: {binary_cross_entropy(y, predict_proba(X, initialize_parameters(2))):.6f} (expected ≈ 0.693147)")

# %% [markdown]
# ## 🔹 Exercise 2: Training

# %%
def compute_gradients(X: np.ndarray, y: np.ndarray, y_pred: np.ndarray) -> Dict:
    m = X.shape[0]
    error = y_pred - y
    return {"weights": (1 / m) * X.T @ error, "bias": (1 / m) * np.sum(error)}


def train(X, y, learning_rate: float = 0.01, num_epochs: int = 1000, verbose: bool = True) -> Tuple[Dict, Dict[str, List]]:
    params = initialize_parameters(X.shape[1])
    history = {"loss": [], "accuracy": []}

    for epoch in range(1, num_epochs + 1):
        # Step 1: Forward pass
        y_pred = predict_proba(X, params)

        # Step 2: Track metrics
        history["loss"].append(binary_cross_entropy(y, y_pred))
        history["accuracy"].append(np.mean((y_pred >= 0.5) == y))

        # Step 3: Backward pass and update
        grads = compute_gradients(X, y, y_pred)
        for key in params:
            params[key] -= learning_rate * grads[key]

        if verbose and epoch % 400 == 0:
            print(f"Epoch {epoch:4d}/{num_epochs} | Loss: {history['loss'][-1]:.4f} | Acc: {history['accuracy'][-1]:.0%}")

    return params, history


params, history = train(X, y, learning_rate=0.1, num_epochs=2000)

print("=" * 40)
print(f"Final weights: w1 = {params['weights'][0]:.4f}, w2 = {params['weights'][1]:.4f}")
print(f"Final bias:    b = {params['bias']:.4f}")
print("=" * 40)

# %% [markdown]
# ## 🔹 Exercise 3: Visualization

# %%
fig, axes = plt.subplots(1, 3, figsize=(16, 4.5))
epochs = np.arange(1, len(history["loss"]) + 1)

axes[0].plot(epochs, history["loss"], linewidth=2, label="Training loss")
axes[0].axhline(np.log(2), color="gray", linestyle=":", label="Chance level")
axes[0].set(xlabel="Epoch", ylabel="Binary cross-entropy", title="Loss Curve")
axes[0].legend()

axes[1].plot(epochs, history["accuracy"], color="green")
axes[1].set(xlabel="Epoch", ylabel="Accuracy", title="Training Accuracy")

xx, yy = np.meshgrid(np.linspace(0.2, 6, 150), np.linspace(1.7, 6.2, 150))
Z = predict_proba(np.c_[xx.ravel(), yy.ravel()], params).reshape(xx.shape)
axes[2].contourf(xx, yy, Z, levels=20, cmap="RdBu_r", alpha=0.4)
axes[2].contour(xx, yy, Z, levels=[0.5], colors="black", linewidths=2)
points = axes[2].scatter(X[:, 0], X[:, 1], c=y, cmap=ListedColormap(["blue", "red"]), edgecolors="k", s=90)
axes[2].legend(points.legend_elements()[0], ["Class 0", "Class 1"])
axes[2].set(xlabel="$x_1$", ylabel="$x_2$", title="Decision Boundary")

plt.tight_layout()
plt.show()

# %% [markdown]
# ### 💬 Discussion
# 1. **Straight boundary:** the sigmoid is monotonic, so p = 0.5 exactly where the linear score is zero.
# 2. **Cross-entropy:** it is convex in the parameters and keeps a strong gradient on confident mistakes.
# 3. **Longer training:** the data are separable, so the loss tends to 0 while the weights grow without bound.
