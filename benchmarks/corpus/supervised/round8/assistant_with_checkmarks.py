# %% [markdown]
# # 📘 Supervised Learning: Logistic Regression from Scratch

# %%
from typing import Dict, Iterator, Tuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from sklearn.metrics import accuracy_score, confusion_matrix, f1_score, precision_score, recall_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

RANDOM_STATE = 42
rng = np.random.default_rng(RANDOM_STATE)
sns.set_theme(style="whitegrid")

# %% [markdown]
# ## 🔹 Exercise 1: Logistic Regression on Two Clusters

# %%
def generate_clusters(n_per_class: int = 200) -> Tuple[np.ndarray, np.ndarray]:
    """Generate two slightly overlapping Gaussian clusters."""
    negative = rng.multivariate_normal([0.0, 0.5], [[1.0, 0.3], [0.3, 1.0]], n_per_class)
    positive = rng.multivariate_normal([1.5, 2.8], [[1.2, -0.2], [-0.2, 1.0]], n_per_class)
    return np.vstack([negative, positive]), np.repeat([0, 1], n_per_class)


def add_bias(X: np.ndarray) -> np.ndarray:
    """Prepend a column of ones."""
    return np.column_stack([np.ones(len(X)), X])


def predict_proba(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Return P(y = 1 | x), clipping the logits for numerical stability."""
    return 1.0 / (1.0 + np.exp(-np.clip(X @ theta, -500, 500)))


def bce_loss(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Mean binary cross-entropy."""
    p = np.clip(predict_proba(theta, X), 1e-15, 1 - 1e-15)
    return float(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))


def bce_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Gradient of the mean binary cross-entropy."""
    return X.T @ (predict_proba(theta, X) - y) / len(y)


# Step 1: create and visualise the data
X_raw, y = generate_clusters()
X = add_bias(X_raw)

fig, ax = plt.subplots(figsize=(7, 5))
sns.scatterplot(x=X_raw[:, 0], y=X_raw[:, 1], hue=y, ax=ax)
ax.set(title="Synthetic Dataset", xlabel="Feature 1", ylabel="Feature 2")
plt.show()

# Step 2: full-batch gradient descent
theta_gd = np.zeros(X.shape[1])
for iteration in range(2000):
    theta_gd -= 0.2 * bce_gradient(theta_gd, X, y)
print(f"✅ Training complete. Final loss: {bce_loss(theta_gd, X, y):.4f}")

# Step 3: decision regions
gx, gy = np.meshgrid(np.linspace(-4, 6, 150), np.linspace(-3, 7, 150))
grid_proba = predict_proba(theta_gd, add_bias(np.c_[gx.ravel(), gy.ravel()])).reshape(gx.shape)

fig, ax = plt.subplots(figsize=(7, 5))
ax.contour(gx, gy, grid_proba, levels=[0.5], colors="black", linewidths=2)
sns.scatterplot(x=X_raw[:, 0], y=X_raw[:, 1], hue=y, ax=ax)
ax.set(title="Decision Boundary", xlabel="Feature 1", ylabel="Feature 2")
plt.show()

# %% [markdown]
# **Key insight:** σ(z) ≥ 0.5 exactly when z ≥ 0, and z is linear in x, so the boundary is a straight line.
#
# ## 🔹 Exercise 2: Mini-Batch SGD

# %%
def iterate_minibatches(X, y, batch_size: int) -> Iterator[Tuple[np.ndarray, np.ndarray]]:
    """Yield shuffled mini-batches."""
    indices = rng.permutation(len(y))
    for start in range(0, len(y), batch_size):
        batch = indices[start:start + batch_size]
        yield X[batch], y[batch]


def log_epoch(history: Dict[str, list], theta, X, y) -> None:
    """Record the full-data loss and accuracy."""
    history["loss"].append(bce_loss(theta, X, y))
    history["accuracy"].append(accuracy_score(y, predict_proba(theta, X) >= 0.5))


def train_sgd(X, y, batch_size: int, learning_rate: float = 0.05, n_epochs: int = 40):
    """Train logistic regression with mini-batch SGD."""
    theta = np.zeros(X.shape[1])
    history = {"loss": [], "accuracy": []}
    for _ in range(n_epochs):
        for X_batch, y_batch in iterate_minibatches(X, y, batch_size):
            theta -= learning_rate * bce_gradient(theta, X_batch, y_batch)
        log_epoch(history, theta, X, y)
    return theta, history


def plot_histories(histories: Dict[str, dict], title: str) -> None:
    """Plot loss and accuracy side by side."""
    fig, axes = plt.subplots(1, 2, figsize=(13, 4.5))
    for name, history in histories.items():
        epochs = np.arange(1, len(history["loss"]) + 1)
        axes[0].plot(epochs, history["loss"], label=name)
        axes[1].plot(epochs, history["accuracy"], label=name)
    for ax, ylabel in zip(axes, ["Loss", "Accuracy"]):
        ax.set(xlabel="Epoch", ylabel=ylabel)
        ax.legend()
    fig.suptitle(title)
    plt.show()


batch_configs = {"Batch size 1": 1, "Batch size 10": 10, "Full batch (N)": len(y)}
histories = {name: train_sgd(X, y, size)[1] for name, size in batch_configs.items()}
plot_histories(histories, "Effect of the Batch Size")

# %% [markdown]
# - **B = 1:** fastest per epoch, but noisy. **B = 10:** a good trade-off. **B = N:** smooth, but slow.
# - Averaging more samples reduces the variance of the gradient estimate.
#
# ## 🔹 Exercise 3: Evaluation Metrics

# %%
def evaluate(theta, X, y_true, threshold: float = 0.5):
    """Return the confusion matrix and a dictionary of scores."""
    y_pred = (predict_proba(theta, X) >= threshold).astype(int)
    scores = {
        "Accuracy": accuracy_score(y_true, y_pred),
        "Precision": precision_score(y_true, y_pred, zero_division=0),
        "Recall": recall_score(y_true, y_pred, zero_division=0),
        "F1": f1_score(y_true, y_pred, zero_division=0),
    }
    return confusion_matrix(y_true, y_pred), scores


def draw_confusion(cm, ax, title: str) -> None:
    """Draw an annotated confusion matrix."""
    sns.heatmap(cm, annot=True, fmt="d", cmap="Blues", cbar=False, ax=ax)
    ax.set(title=title, xlabel="Predicted label", ylabel="True label")


fig, axes = plt.subplots(1, 3, figsize=(13, 4))
summary = {}
for ax, threshold in zip(axes, [0.3, 0.5, 0.7]):
    cm, summary[threshold] = evaluate(theta_gd, X, y, threshold)
    draw_confusion(cm, ax, f"Threshold = {threshold}")
plt.tight_layout()
plt.show()
print(pd.DataFrame(summary).T.rename_axis("Threshold").round(4))

# %% [markdown]
# - **Lower threshold** → higher recall, lower precision (cancer screening).
# - **Higher threshold** → higher precision, lower recall (spam filtering).
#
# ## 🔹 Exercise 4: Diabetes Prediction

# %%
df = pd.read_csv("diabetes.csv")
features = df.drop(columns="Outcome").to_numpy()
target = df["Outcome"].to_numpy()

X_train, X_test, y_train, y_test = train_test_split(
    features, target, test_size=0.2, stratify=target, random_state=RANDOM_STATE
)
scaler = StandardScaler().fit(X_train)
X_train = add_bias(scaler.transform(X_train))
X_test = add_bias(scaler.transform(X_test))


def train_adam(X, y, batch_size, learning_rate, n_epochs, beta1=0.9, beta2=0.999, epsilon=1e-8):
    """Train logistic regression with Adam."""
    theta = np.zeros(X.shape[1])
    m, v, t = np.zeros_like(theta), np.zeros_like(theta), 0
    history = {"loss": [], "accuracy": []}
    for epoch in range(n_epochs):
        for X_batch, y_batch in iterate_minibatches(X, y, batch_size):
            t += 1
            grad = bce_gradient(theta, X_batch, y_batch)
            m = beta1 * m + (1 - beta1) * grad
            v = beta2 * v + (1 - beta2) * grad ** 2
            theta -= learning_rate * (m / (1 - beta1 ** t)) / (np.sqrt(v / (1 - beta2 ** t)) + epsilon)
        log_epoch(history, theta, X, y)
    return theta, history


theta_sgd, history_sgd = train_sgd(X_train, y_train, batch_size=32, learning_rate=1e-3, n_epochs=200)
theta_adam, history_adam = train_adam(X_train, y_train, batch_size=32, learning_rate=1e-3, n_epochs=200)
plot_histories({"SGD": history_sgd, "Adam": history_adam}, "SGD vs Adam (training set)")

# %%
fig, axes = plt.subplots(1, 2, figsize=(9, 4))
for ax, (name, theta) in zip(axes, [("SGD", theta_sgd), ("Adam", theta_adam)]):
    cm, scores = evaluate(theta, X_test, y_test)
    draw_confusion(cm, ax, name)
    print(f"\n📊 {name} (test set)")
    for metric, value in scores.items():
        print(f"   {metric:<10}: {value:.4f}")
plt.tight_layout()
plt.show()

# %% [markdown]
# ### ✅ Takeaways
# 1. Standardisation balances the gradient entries and improves conditioning.
# 2. Adam converges faster; both curves are smooth at this learning rate.
# 3. Adam rescales each coordinate, so small gradients still produce useful steps.
