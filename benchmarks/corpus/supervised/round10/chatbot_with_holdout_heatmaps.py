# %% [markdown]
# # 📘 Supervised Learning
# ## Exercise 1 — Logistic Regression on Two Clusters

# %%
from typing import Dict, Tuple
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from sklearn.datasets import make_blobs
from sklearn.metrics import accuracy_score, confusion_matrix, f1_score, precision_score, recall_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

SEED = 42

def sigmoid(z: np.ndarray) -> np.ndarray:
    """Numerically safe logistic function."""
    return 1.0 / (1.0 + np.exp(-np.clip(z, -500, 500)))

def add_bias(X: np.ndarray) -> np.ndarray:
    """Prepend a column of ones."""
    return np.c_[np.ones(len(X)), X]

def bce_loss(theta, X, y) -> float:
    """Mean binary cross-entropy."""
    p = np.clip(sigmoid(X @ theta), 1e-15, 1 - 1e-15)
    return float(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))

def bce_gradient(theta, X, y) -> np.ndarray:
    return X.T @ (sigmoid(X @ theta) - y) / X.shape[0]

def predict(theta, X, threshold: float = 0.5) -> np.ndarray:
    return (sigmoid(X @ theta) >= threshold).astype(int)

# %%
# Step 1: generate, split and visualise the data
X_raw, y = make_blobs(n_samples=500, centers=[(0, 0), (2.5, 2)], cluster_std=1.25, random_state=SEED)
X_train, X_test, y_train, y_test = train_test_split(add_bias(X_raw), y, test_size=0.3, random_state=SEED, stratify=y)
sns.scatterplot(x=X_raw[:, 0], y=X_raw[:, 1], hue=y).set(xlabel="Feature 1", ylabel="Feature 2", title="Synthetic dataset")
plt.show()

# Step 2: full-batch gradient descent
theta_gd = np.zeros(3)
for it in range(1, 1201):
    theta_gd -= 0.2 * bce_gradient(theta_gd, X_train, y_train)
    if it % 300 == 0:
        print(f"Iteration {it:4d} | Loss: {bce_loss(theta_gd, X_train, y_train):.4f}")

# Step 3: decision boundary
xx, yy = np.meshgrid(np.linspace(-5, 7, 150), np.linspace(-5, 7, 150))
Z = sigmoid(add_bias(np.c_[xx.ravel(), yy.ravel()]) @ theta_gd).reshape(xx.shape)
plt.contourf(xx, yy, Z, levels=20, cmap="RdBu_r", alpha=0.4)
plt.colorbar(label="P(y = 1)")
plt.contour(xx, yy, Z, levels=[0.5], colors="black")
plt.scatter(X_train[:, 1], X_train[:, 2], c=y_train, cmap="RdBu_r", edgecolors="k")
plt.title("Decision boundary (training set)"); plt.xlabel("Feature 1"); plt.ylabel("Feature 2")
plt.show()

# %% [markdown]
# **Key insight:** the level set p = 0.5 is θᵀx = 0, a straight line.
# ## Exercise 2 — Mini-batch SGD

# %%
def train(X, y, batch_size, lr, epochs, optimizer="sgd", validation=None) -> Tuple[np.ndarray, Dict]:
    """Train from scratch and return the parameters with the per-epoch history."""
    rng = np.random.default_rng(SEED)
    theta = rng.normal(0, 0.01, X.shape[1])
    m, v, t = np.zeros_like(theta), np.zeros_like(theta), 0
    history = {"loss": [], "acc": [], "val_loss": []}
    for _ in range(epochs):
        indices = rng.permutation(len(X))
        for i in range(0, len(X), batch_size):
            batch = indices[i:i + batch_size]
            grad = bce_gradient(theta, X[batch], y[batch])
            if optimizer == "adam":
                t += 1
                m = 0.9 * m + 0.1 * grad
                v = 0.999 * v + 0.001 * grad ** 2
                theta -= lr * (m / (1 - 0.9 ** t)) / (np.sqrt(v / (1 - 0.999 ** t)) + 1e-8)
            else:
                theta -= lr * grad
        history["loss"].append(bce_loss(theta, X, y))
        history["acc"].append(np.mean(predict(theta, X) == y))
        if validation is not None:
            history["val_loss"].append(bce_loss(theta, *validation))
    return theta, history

fig, axes = plt.subplots(1, 2, figsize=(12, 4))
for B in (1, 10, len(X_train)):
    _, history = train(X_train, y_train, B, lr=0.03, epochs=50)
    axes[0].plot(range(1, 51), history["loss"], label=f"B = {B}")
    axes[1].plot(range(1, 51), history["acc"])
    print(f"✅ B = {B:3d} | final loss {history['loss'][-1]:.4f} | final accuracy {history['acc'][-1]:.2%}")
axes[0].set(xlabel="Epoch", ylabel="Loss"); axes[1].set(xlabel="Epoch", ylabel="Accuracy")
fig.legend(loc="upper center", ncol=3)
plt.show()

# %% [markdown]
# - **Small batches:** fast per epoch, noisy.
# - **Full batch:** smooth, but only one update per epoch.
# ## Exercise 3 — Metrics and Thresholds

# %%
def evaluate(theta, X, y, ax, title, threshold=0.5):
    y_pred = predict(theta, X, threshold)
    sns.heatmap(confusion_matrix(y, y_pred), annot=True, fmt="d", cbar=False, cmap="Blues", ax=ax)
    ax.set(title=title, xlabel="Predicted", ylabel="Actual")
    return {"Accuracy": accuracy_score(y, y_pred), "Precision": precision_score(y, y_pred),
            "Recall": recall_score(y, y_pred), "F1": f1_score(y, y_pred)}

fig, axes = plt.subplots(1, 3, figsize=(12, 3.5))
rows = [{"Threshold": t, **evaluate(theta_gd, X_test, y_test, ax, f"Threshold = {t}", t)} for t, ax in zip((0.3, 0.5, 0.7), axes)]
plt.show()
print(pd.DataFrame(rows).round(3).to_string(index=False))

# %% [markdown]
# Choose a low threshold when misses are costly, and a high one when false alarms are.
# ## Exercise 4 — Diabetes: SGD vs Adam

# %%
df = pd.read_csv("diabetes.csv")
X_train, X_test, y_train, y_test = train_test_split(
    df.drop(columns="Outcome").values, df["Outcome"].values, test_size=0.2, random_state=SEED, stratify=df["Outcome"])
scaler = StandardScaler().fit(X_train)  # fit on the training set only to avoid leakage
X_train, X_test = add_bias(scaler.transform(X_train)), add_bias(scaler.transform(X_test))
results = {name: train(X_train, y_train, 32, 1e-3, 200, name.lower(), (X_test, y_test)) for name in ("SGD", "Adam")}

fig, axes = plt.subplots(1, 2, figsize=(12, 4))
for name, (_, history) in results.items():
    axes[0].plot(history["loss"], label=f"{name} (train)")
    axes[0].plot(history["val_loss"], "--", label=f"{name} (test)")
    axes[1].plot(history["acc"], label=name)
axes[0].set(xlabel="Epoch", ylabel="Loss"); axes[1].set(xlabel="Epoch", ylabel="Training accuracy")
axes[0].legend(); axes[1].legend()
plt.show()

# %%
fig, axes = plt.subplots(1, 2, figsize=(9, 3.5))
summary = {name: evaluate(theta, X_test, y_test, ax, f"{name} (test set)") for (name, (theta, _)), ax in zip(results.items(), axes)}
plt.show()
print("=" * 40, "\n📊 Test-set results\n" + "=" * 40)
print(pd.DataFrame(summary).round(4))

# %% [markdown]
# **Takeaway:** standardisation improves conditioning, and Adam's normalised steps converge faster at this small rate.
