# %% [markdown]
# # Logistic Regression From Scratch
# A clean, vectorised implementation with explicit shapes.

# %%
import matplotlib.pyplot as plt
import numpy as np

# Feature matrix, shape (8, 2)
X_train = np.array([
    [1.2, 3.1],
    [2.0, 2.7],
    [2.5, 2.9],
    [3.0, 3.2],
    [3.2, 4.0],
    [4.0, 4.5],
    [4.5, 5.0],
    [5.0, 5.2],
])
# Labels, shape (8, 1)
y_train = np.array([0, 0, 0, 0, 1, 1, 1, 1]).reshape(-1, 1)

# %% [markdown]
# ## Exercise 1: The Model and Its Loss

# %%
def sigmoid(z: np.ndarray) -> np.ndarray:
    """Numerically safe logistic function."""
    return 1.0 / (1.0 + np.exp(-np.clip(z, -500, 500)))


def predict_proba(X: np.ndarray, params: dict) -> np.ndarray:
    """Return P(y = 1 | x) for every row."""
    return sigmoid(np.dot(X, params["weights"]) + params["bias"])


def binary_cross_entropy(y_true: np.ndarray, y_pred: np.ndarray, eps: float = 1e-15) -> float:
    """Mean binary cross-entropy, clipped to avoid log(0)."""
    y_pred = np.clip(y_pred, eps, 1 - eps)
    return float(-np.mean(y_true * np.log(y_pred) + (1 - y_true) * np.log(1 - y_pred)))


def initialize_parameters(n_features: int) -> dict:
    return {"weights": np.zeros((n_features, 1)), "bias": 0.0}


initial_loss = binary_cross_entropy(y_train, predict_proba(X_train, initialize_parameters(2)))
print(f"Sanity check: {initial_loss:.6f} (expected {np.log(2):.6f})")

# %% [markdown]
# ## Exercise 2: Training

# %%
def train(X, y, learning_rate=0.01, n_epochs=1000):
    """Full-batch gradient descent. Returns the parameters and the loss history."""
    params = initialize_parameters(X.shape[1])
    loss_history = []
    for epoch in range(1, n_epochs + 1):
        # Forward pass
        probabilities = predict_proba(X, params)
        loss_history.append(binary_cross_entropy(y, probabilities))
        # Backward pass
        error = probabilities - y
        grads = {"weights": np.dot(X.T, error) / len(X), "bias": float(np.mean(error))}
        # Update
        for key in params:
            params[key] = params[key] - learning_rate * grads[key]
        if epoch % 500 == 0:
            print(f"Epoch {epoch:4d} | Loss: {loss_history[-1]:.6f}")
    return params, loss_history


trained, loss_history = train(X_train, y_train, learning_rate=0.1, n_epochs=2000)
w1, w2 = trained["weights"].ravel()
print(f"Final parameters: w1 = {w1:.4f}, w2 = {w2:.4f}, b = {trained['bias']:.4f}")

# %% [markdown]
# ## Exercise 3: Loss Curve and Decision Boundary

# %%
fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(13, 5))
ax1.plot(range(1, len(loss_history) + 1), loss_history, linewidth=2)
ax1.set(title="Training Loss", xlabel="Epoch", ylabel="Binary Cross-Entropy")

xx, yy = np.meshgrid(np.linspace(0.5, 5.5, 200), np.linspace(2, 6, 200))
zz = predict_proba(np.c_[xx.ravel(), yy.ravel()], trained).reshape(xx.shape)
ax2.contourf(xx, yy, zz, levels=20, cmap="coolwarm", alpha=0.3)
ax2.contour(xx, yy, zz, levels=[0.5], colors="black", linewidths=2)
points = ax2.scatter(X_train[:, 0], X_train[:, 1], c=y_train.ravel(), cmap="coolwarm", edgecolors="k", s=90)
ax2.legend(*points.legend_elements(), title="Class")
ax2.set(title="Decision Boundary", xlabel="x₁", ylabel="x₂")
plt.tight_layout()
plt.show()

# %% [markdown]
# ### Discussion
# 1. **Straight boundary:** the sigmoid is monotone, so p = 0.5 means w·x + b = 0. w sets the orientation, b the offset.
# 2. **Cross-entropy** is the negative log-likelihood, is convex, and keeps useful gradients.
# 3. **Longer training:** the loss tends to zero while the weights grow without bound.
