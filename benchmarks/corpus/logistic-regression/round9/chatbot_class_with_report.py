# %% [markdown]
# # Logistic Regression from Scratch 🎯
# ## Exercise 1: Model and Loss

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

df = pd.DataFrame({"x1": [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0], "x2": [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2], "y": [0] * 4 + [1] * 4})
X, y = df[["x1", "x2"]].to_numpy(), df["y"].to_numpy()

class LogisticRegressionScratch:
    """Binary logistic regression trained by full-batch gradient descent."""

    def __init__(self, n_features: int, learning_rate: float = 0.1, n_epochs: int = 2000):
        self.learning_rate, self.n_epochs = learning_rate, n_epochs
        self.weights, self.bias = np.zeros(n_features), 0.0
        self.history = {"loss": [], "accuracy": []}

    @staticmethod
    def _sigmoid(z: np.ndarray) -> np.ndarray:
        e = np.exp(-np.abs(z))
        return np.where(z >= 0, 1 / (1 + e), e / (1 + e))

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        return self._sigmoid(X @ self.weights + self.bias)

    @staticmethod
    def compute_loss(y_true: np.ndarray, y_prob: np.ndarray, eps: float = 1e-15) -> float:
        y_prob = np.clip(y_prob, eps, 1 - eps)
        return float(-np.mean(y_true * np.log(y_prob) + (1 - y_true) * np.log(1 - y_prob)))

    def fit(self, X, y, log_every: int = 250):
        for epoch in range(self.n_epochs):
            # 1. Forward pass
            p = self.predict_proba(X)
            self.history["loss"].append(self.compute_loss(y, p))
            self.history["accuracy"].append(np.mean((p >= 0.5) == y))
            # 2. Gradients and update
            self.weights -= self.learning_rate * X.T @ (p - y) / len(y)
            self.bias -= self.learning_rate * np.mean(p - y)
            if epoch % log_every == 0:
                print(f"Epoch {epoch:4d} | Loss: {self.history['loss'][-1]:.6f} | Accuracy: {self.history['accuracy'][-1]:.0%}")
        return self

model = LogisticRegressionScratch(2)
print(f"✓ Initial loss: {model.compute_loss(y, model.predict_proba(X)):.6f} (expected {np.log(2):.6f})")

# %% [markdown]
# ## Exercise 2: Training

# %%
model.fit(X, y)
print(f"\nFinal weights: {model.weights}\nFinal bias: {model.bias:.6f}")
print(df.assign(probability=model.predict_proba(X).round(3)))

# %% [markdown]
# ## Exercise 3: Visualisation

# %%
fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(13, 5))
ax1.plot(model.history["loss"], lw=2, label="Training loss")
ax1.axhline(np.log(2), ls=":", color="gray", label="log 2")
ax1.set(xlabel="Epoch", ylabel="Binary cross-entropy"); ax1.legend()
xx, yy = np.meshgrid(np.linspace(0, 6, 200), np.linspace(2, 6, 200))
P = model.predict_proba(np.c_[xx.ravel(), yy.ravel()]).reshape(xx.shape)
fig.colorbar(ax2.contourf(xx, yy, P, 20, cmap="RdBu_r", alpha=0.6), label="P(y = 1)")
ax2.clabel(ax2.contour(xx, yy, P, [0.5], colors="k"), fmt="p = %.1f")
for label, group in df.groupby("y"):
    ax2.scatter(group.x1, group.x2, s=100, edgecolor="k", label=f"Class {label}")
ax2.set(xlabel="$x_1$", ylabel="$x_2$", title="Decision Boundary"); ax2.legend(); plt.show()

# %% [markdown]
# 1. **Straight boundary:** the sigmoid is monotone. 2. **Cross-entropy:** its gradient does not vanish on confident errors.
# 3. **More training:** the loss tends to zero while the weights diverge.
