# %% [markdown]
# # 📘 Homework 3: Supervised Learning
# ## ✅ Exercise 1: Logistic Regression

# %%
import numpy as np
import matplotlib.pyplot as plt

rng = np.random.default_rng(42)


def generate_data(n_per_class: int = 150):
    """Generate two overlapping Gaussian clusters."""
    a = rng.normal(loc=(-1.5, -1.0), scale=1.3, size=(n_per_class, 2))
    b = rng.normal(loc=(1.5, 1.0), scale=1.3, size=(n_per_class, 2))
    return np.vstack([a, b]), np.r_[np.zeros(n_per_class), np.ones(n_per_class)]


def sigmoid(z):
    """Numerically safe sigmoid."""
    return 1.0 / (1.0 + np.exp(-np.clip(z, -30, 30)))


def compute_loss(w, b, X, y):
    """Mean binary cross-entropy."""
    p = sigmoid(X @ w + b)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


def compute_gradients(w, b, X, y):
    """Gradients with respect to the weights and the bias."""
    error = sigmoid(X @ w + b) - y
    return X.T @ error / len(y), error.mean()


X, y = generate_data()
w, b, previous = np.zeros(2), 0.0, np.inf
for iteration in range(5000):
    dw, db = compute_gradients(w, b, X, y)
    w, b = w - 0.1 * dw, b - 0.1 * db
    current = compute_loss(w, b, X, y)
    if abs(previous - current) < 1e-7:
        print(f"✔ Converged at iteration {iteration} (loss = {current:.4f})")
        break
    previous = current

fig, axes = plt.subplots(1, 2, figsize=(12, 5))
for ax, title in zip(axes, ["Dataset", "Decision Boundary"]):
    ax.scatter(*X[y == 0].T, edgecolor="k", label="Class 0")
    ax.scatter(*X[y == 1].T, edgecolor="k", label="Class 1")
    ax.set(title=title, xlabel="Feature 1", ylabel="Feature 2")
line = np.linspace(-4, 4, 100)
axes[1].plot(line, -(w[0] * line + b) / w[1], "k--", label=r"$\theta^T x = 0$")
axes[1].legend()
plt.show()

# %% [markdown]
# ## ✅ Exercise 2: Mini-Batch SGD

# %%
def train_sgd(X, y, batch_size, lr=0.05, epochs=40):
    """Train with mini-batch SGD and return the parameters and the history."""
    w, b = np.zeros(X.shape[1]), 0.0
    history = {"loss": [], "accuracy": []}
    for _ in range(epochs):
        order, running = rng.permutation(len(y)), 0.0
        for start in range(0, len(y), batch_size):
            idx = order[start:start + batch_size]
            running += compute_loss(w, b, X[idx], y[idx]) * len(idx)
            dw, db = compute_gradients(w, b, X[idx], y[idx])
            w -= lr * dw
            b -= lr * db
        history["loss"].append(running / len(y))
        history["accuracy"].append(np.mean((sigmoid(X @ w + b) >= 0.5) == y))
    return w, b, history


results = {name: train_sgd(X, y, size) for name, size in
           {"Stochastic (B=1)": 1, "Mini-batch (B=10)": 10, "Full batch (B=N)": len(y)}.items()}
fig, axes = plt.subplots(1, 2, figsize=(12, 4))
for ax, key in zip(axes, ["loss", "accuracy"]):
    for name, (_, _, history) in results.items():
        ax.plot(range(1, 41), history[key], label=name)
    ax.set(xlabel="Epoch", ylabel=key.capitalize())
    ax.legend()
plt.show()

# %% [markdown]
# **Key takeaway:** smaller batches make more updates per epoch, at the price of noisier gradients.
# ## Step 3 — Evaluate the classifier

# %%
# Assuming you already have X, y, w and b from the previous step
from sklearn.metrics import ConfusionMatrixDisplay, classification_report

probs = sigmoid(X @ w + b)
fig, axes = plt.subplots(1, 3, figsize=(13, 4))
for ax, threshold in zip(axes, [0.5, 0.3, 0.7]):
    y_pred = (probs >= threshold).astype(int)
    ConfusionMatrixDisplay.from_predictions(y.astype(int), y_pred, ax=ax, colorbar=False)
    ax.set_title(f"Threshold = {threshold}")
    print(f"{'=' * 20} Threshold = {threshold} {'=' * 20}")
    print(classification_report(y, y_pred, target_names=["Negative", "Positive"], digits=3))
plt.show()

# %% [markdown]
# ## Here is a complete, self-contained solution for Exercise 4

# %%
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("diabetes.csv")  # <-- replace with your path
X_train, X_test, y_train, y_test = train_test_split(
    df.drop("Outcome", axis=1).values, df["Outcome"].values, test_size=0.2, stratify=df["Outcome"], random_state=42)
scaler = StandardScaler().fit(X_train)
X_train, X_test = (np.hstack([np.ones((len(A), 1)), scaler.transform(A)]) for A in (X_train, X_test))


def compute_loss(y_true, y_prob, eps=1e-15):
    y_prob = np.clip(y_prob, eps, 1 - eps)
    return -np.mean(y_true * np.log(y_prob) + (1 - y_true) * np.log(1 - y_prob))


def train(X, y, optimizer="sgd", lr=1e-3, batch_size=32, epochs=200, beta1=0.9, beta2=0.999, eps=1e-8):
    np.random.seed(42)
    theta = np.random.randn(X.shape[1]) * 0.01
    m, v, t = np.zeros_like(theta), np.zeros_like(theta), 0
    history = {"loss": [], "accuracy": []}
    for epoch in range(1, epochs + 1):
        perm = np.random.permutation(len(y))
        for i in range(0, len(y), batch_size):
            xb, yb = X[perm[i:i + batch_size]], y[perm[i:i + batch_size]]
            grad = xb.T @ (sigmoid(xb @ theta) - yb) / len(yb)
            if optimizer == "adam":
                t += 1
                m = beta1 * m + (1 - beta1) * grad
                v = beta2 * v + (1 - beta2) * grad ** 2
                theta -= lr * (m / (1 - beta1 ** t)) / (np.sqrt(v / (1 - beta2 ** t)) + eps)
            else:
                theta -= lr * grad
        probs = sigmoid(X @ theta)
        history["loss"].append(compute_loss(y, probs))
        history["accuracy"].append(np.mean((probs >= 0.5) == y))
        if epoch % 50 == 0:
            print(f"[{optimizer.upper()}] Epoch {epoch}/{epochs} - loss: {history['loss'][-1]:.4f} - acc: {history['accuracy'][-1]:.4f}")
    return theta, history


results = {name: train(X_train, y_train, name.lower()) for name in ("SGD", "Adam")}

# %%
fig, axes = plt.subplots(2, 2, figsize=(11, 8))
for j, (name, (theta, history)) in enumerate(results.items()):
    for ax, key in zip(axes[0], history):
        ax.plot(history[key], label=name)
        ax.set(xlabel="Epoch", ylabel=f"Training {key}")
        ax.legend()
    y_pred = (sigmoid(X_test @ theta) >= 0.5).astype(int)
    ConfusionMatrixDisplay.from_predictions(y_test, y_pred, display_labels=["Healthy", "Diabetic"], ax=axes[1, j], colorbar=False)
    axes[1, j].set_title(f"{name} (test set)")
    print(f"\n📊 {name} (test set)")
    print(classification_report(y_test, y_pred, target_names=["Healthy", "Diabetic"], digits=3))
plt.show()
