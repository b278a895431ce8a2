# %% [markdown]
# # 📘 Supervised Learning: Complete Solution
# ## 🔧 Setup

# %%
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.special import expit
from sklearn.metrics import accuracy_score, confusion_matrix, f1_score, precision_score, recall_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

sns.set_theme(style="whitegrid")
SEED = 42


@dataclass
class TrainResult:
    """Final parameters and per-epoch history (index 0 is the initial point)."""
    theta: np.ndarray
    loss: list = field(default_factory=list)
    accuracy: list = field(default_factory=list)

    def log(self, X: np.ndarray, y: np.ndarray) -> None:
        self.loss.append(bce_loss(self.theta, X, y))
        self.accuracy.append(float(np.mean((expit(X @ self.theta) >= 0.5) == y)))


def add_bias(X: np.ndarray) -> np.ndarray:
    return np.c_[np.ones(len(X)), X]


def bce_loss(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Numerically stable binary cross-entropy."""
    z = X @ theta
    return float(np.mean(np.logaddexp(0.0, z) - y * z))


def train(X, y, *, lr, epochs, batch_size=None, optimizer="sgd", betas=(0.9, 0.999), eps=1e-8) -> TrainResult:
    """Train logistic regression. `batch_size=None` means full batch."""
    if optimizer not in {"sgd", "adam"}:
        raise ValueError(f"Unknown optimizer: {optimizer}")
    rng = np.random.default_rng(SEED)
    n, d = X.shape
    batch_size = batch_size or n
    result = TrainResult(rng.normal(scale=0.01, size=d))
    m, v, step = np.zeros(d), np.zeros(d), 0
    result.log(X, y)
    for _ in range(epochs):
        order = rng.permutation(n)
        for start in range(0, n, batch_size):
            idx = order[start:start + batch_size]
            grad = X[idx].T @ (expit(X[idx] @ result.theta) - y[idx]) / len(idx)
            if optimizer == "adam":
                step += 1
                m = betas[0] * m + (1 - betas[0]) * grad
                v = betas[1] * v + (1 - betas[1]) * grad**2
                m_hat, v_hat = m / (1 - betas[0]**step), v / (1 - betas[1]**step)
                result.theta -= lr * m_hat / (np.sqrt(v_hat) + eps)
            else:
                result.theta -= lr * grad
        result.log(X, y)
    return result


def plot_histories(results: dict, title: str) -> None:
    fig, axes = plt.subplots(1, 2, figsize=(12, 4))
    for name, r in results.items():
        axes[0].plot(r.loss, label=f"{name} (final: {r.loss[-1]:.3f})")
        axes[1].plot(r.accuracy, label=f"{name} (final: {r.accuracy[-1]:.1%})")
    for ax, ylabel in zip(axes, ["Binary cross-entropy", "Training accuracy"]):
        ax.set(xlabel="Epoch", ylabel=ylabel)
        ax.legend()
    fig.suptitle(title)
    plt.show()


def report(y_true: np.ndarray, predictions: dict) -> pd.DataFrame:
    fig, axes = plt.subplots(1, len(predictions), figsize=(4 * len(predictions), 3.5))
    rows = {}
    for ax, (name, y_pred) in zip(axes, predictions.items()):
        sns.heatmap(confusion_matrix(y_true, y_pred), annot=True, fmt="d", cmap="Blues", cbar=False, ax=ax)
        ax.set(title=name, xlabel="Predicted label", ylabel="True label")
        rows[name] = {"Accuracy": accuracy_score(y_true, y_pred), "Precision": precision_score(y_true, y_pred),
                      "Recall": recall_score(y_true, y_pred), "F1-score": f1_score(y_true, y_pred)}
    plt.show()
    return pd.DataFrame(rows).round(4)

# %% [markdown]
# ## 1️⃣ Exercise 1: Logistic Regression on Two Clusters

# %%
rng = np.random.default_rng(SEED)
points = np.vstack([rng.normal([-1.5, -0.5], 1.2, (200, 2)), rng.normal([1.5, 1.5], 1.2, (200, 2))])
y = np.repeat([0, 1], 200)
X = add_bias(points)
gd = train(X, y, lr=0.1, epochs=1000)

fig, axes = plt.subplots(1, 2, figsize=(11, 4))
for ax, title in zip(axes, ["Synthetic dataset", "Learned decision boundary"]):
    for c in (0, 1):
        ax.scatter(*points[y == c].T, alpha=0.7, label=f"Class {c}")
    ax.set(title=title, xlabel="Feature 1", ylabel="Feature 2")
    ax.legend()
xx, yy = np.meshgrid(np.linspace(-5, 5, 120), np.linspace(-5, 5, 120))
zz = expit(add_bias(np.c_[xx.ravel(), yy.ravel()]) @ gd.theta).reshape(xx.shape)
axes[1].contourf(xx, yy, zz, levels=20, cmap="coolwarm", alpha=0.2)
axes[1].contour(xx, yy, zz, levels=[0.5], colors="black")
plt.show()

# %% [markdown]
# **Key insight:** σ(z) = 0.5 if and only if z = 0, which is a linear equation in x.
# ## 2️⃣ Exercise 2: Mini-Batch SGD

# %%
configs = {"SGD (B=1)": 1, "Mini-batch (B=10)": 10, "Full GD (B=N)": None}
plot_histories({name: train(X, y, lr=0.05, epochs=40, batch_size=b) for name, b in configs.items()}, "Effect of batch size")

# %% [markdown]
# ## 3️⃣ Exercise 3: Scores and Thresholds

# %%
proba = expit(X @ gd.theta)
print(report(y, {f"Threshold = {t}": (proba >= t).astype(int) for t in (0.3, 0.5, 0.7)}))

# %% [markdown]
# ## 4️⃣ Exercise 4: SGD vs Adam

# %%
df = pd.read_csv("diabetes.csv")
X_train, X_test, y_train, y_test = train_test_split(
    df.drop(columns="Outcome"), df["Outcome"].to_numpy(), test_size=0.2, stratify=df["Outcome"], random_state=SEED)
scaler = StandardScaler()
X_train, X_test = add_bias(scaler.fit_transform(X_train)), add_bias(scaler.transform(X_test))
results = {name: train(X_train, y_train, lr=1e-3, epochs=200, batch_size=32, optimizer=name.lower()) for name in ("SGD", "Adam")}
plot_histories(results, "SGD vs Adam (lr=0.001, batch size=32)")
print("=" * 40, "📊 Test set performance", "=" * 40, sep="\n")
print(report(y_test, {name: (expit(X_test @ r.theta) >= 0.5).astype(int) for name, r in results.items()}))
print("✅ Done!")
