# %% [markdown]
# ## Exercise 1: Model and Loss
# %%
from typing import Tuple
import numpy as np
import matplotlib.pyplot as plt

X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])

def sigmoid(z: np.ndarray) -> np.ndarray:
    """Map logits to probabilities."""
    return 1.0 / (1.0 + np.exp(-np.clip(z, -500, 500)))

def predict_proba(X: np.ndarray, w: np.ndarray, b: float) -> np.ndarray:
    return sigmoid(X @ w + b)

def compute_loss(y_true, y_pred, eps: float = 1e-15) -> float:
    y_pred = np.clip(y_pred, eps, 1 - eps)
    return float(-np.mean(y_true * np.log(y_pred) + (1 - y_true) * np.log(1 - y_pred)))

print(f"✅ Initial loss: {compute_loss(y, predict_proba(X, np.zeros(2), 0.0)):.6f} (expected 0.693147)")
# %% [markdown]
# ## Exercise 2: Training
# %%
def train(X, y, learning_rate: float = 0.01, n_epochs: int = 1000) -> Tuple[np.ndarray, float, dict]:
    # Step 1: initialise
    w, b = np.zeros(X.shape[1]), 0.0
    history = {"loss": [], "accuracy": []}
    for epoch in range(1, n_epochs + 1):
        # Step 2: forward pass
        p = predict_proba(X, w, b)
        history["loss"].append(compute_loss(y, p))
        history["accuracy"].append(np.mean((p >= 0.5) == y))
        # Step 3: update
        error = p - y
        w -= learning_rate * X.T @ error / len(y)
        b -= learning_rate * error.mean()
        if epoch % 400 == 0:
            print(f"Epoch {epoch:4d} | Loss {history['loss'][-1]:.4f}")
    return w, b, history

w, b, history = train(X, y, learning_rate=0.1, n_epochs=2000)
print("=" * 40)
print(f"Weights: {w.round(4)}\nBias:    {b:.4f}")
# %% [markdown]
# ## Exercise 3: Visualisation
# %%
fig, axes = plt.subplots(1, 3, figsize=(15, 4))
for ax, key in zip(axes, history):
    ax.plot(history[key])
    ax.set(xlabel="Epoch", ylabel=key.title())
xx, yy = np.meshgrid(np.linspace(0, 6, 80), np.linspace(2, 6, 80))
zz = predict_proba(np.c_[xx.ravel(), yy.ravel()], w, b).reshape(xx.shape)
fig.colorbar(axes[2].contourf(xx, yy, zz, levels=20, cmap="RdBu_r", alpha=0.4))
axes[2].contour(xx, yy, zz, levels=[0.5], colors="k")
for c in (0, 1):
    axes[2].scatter(*X[y == c].T, edgecolor="k", label=f"Class {c}")
axes[2].set(xlabel="$x_1$", ylabel="$x_2$")
axes[2].legend()
plt.show()
# %% [markdown]
# ### Discussion
# 1. **Linearity:** p = 0.5 exactly where the logit is zero. w turns that line and b shifts it.
# 2. **Convexity:** cross-entropy is convex here and keeps a gradient on confident mistakes.
# 3. **Separability:** the loss approaches zero as the weights grow without bound.
