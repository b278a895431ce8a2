# %% [markdown]
# # Homework 3 — Logistic Regression, SGD and Adam
# Below is a clean, modular implementation. All hyperparameters live in a single configuration dictionary.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

CONFIG = {
    "seed": 123,
    "toy": {"n_samples": 400, "lr": 0.1, "epochs": 40},
    "thresholds": (0.5, 0.3, 0.7),
    "diabetes": {"batch_size": 32, "lr": 1e-3, "epochs": 200},
}
rng = np.random.default_rng(CONFIG["seed"])


class SGDOptimizer:
    """Plain gradient step."""

    def __init__(self, lr):
        self.lr = lr

    def step(self, params, grad):
        return params - self.lr * grad


class AdamOptimizer:
    """Adam with bias-corrected moment estimates."""

    def __init__(self, lr, beta1=0.9, beta2=0.999, eps=1e-8):
        self.lr, self.beta1, self.beta2, self.eps = lr, beta1, beta2, eps
        self.reset()

    def reset(self):
        self.m, self.v, self.t = 0.0, 0.0, 0

    def step(self, params, grad):
        self.t += 1
        self.m = self.beta1 * self.m + (1 - self.beta1) * grad
        self.v = self.beta2 * self.v + (1 - self.beta2) * grad**2
        m_hat = self.m / (1 - self.beta1**self.t)
        v_hat = self.v / (1 - self.beta2**self.t)
        return params - self.lr * m_hat / (np.sqrt(v_hat) + self.eps)


class LogisticModel:
    """Binary logistic regression. The bias is the last parameter."""

    def __init__(self, n_features):
        self.params = np.zeros(n_features + 1)
        self.history = []

    @staticmethod
    def _augment(X):
        return np.hstack([X, np.ones((X.shape[0], 1))])

    def probabilities(self, X):
        z = self._augment(X) @ self.params
        # Numerically stable sigmoid
        e = np.exp(-np.abs(z))
        return np.where(z >= 0, 1 / (1 + e), e / (1 + e))

    def loss(self, X, y):
        p = self.probabilities(X).clip(1e-12, 1 - 1e-12)
        return -np.mean(y * np.log(p) + (1 - y) * np.log1p(-p))

    def gradient(self, X, y):
        return self._augment(X).T @ (self.probabilities(X) - y) / len(y)

    def fit(self, X, y, optimizer, batch_size, epochs):
        for epoch in range(1, epochs + 1):
            order = rng.permutation(len(y))
            for start in range(0, len(y), batch_size):
                idx = order[start:start + batch_size]
                self.params = optimizer.step(self.params, self.gradient(X[idx], y[idx]))
            accuracy = np.mean((self.probabilities(X) >= 0.5) == y)
            self.history.append({"epoch": epoch, "loss": self.loss(X, y), "accuracy": accuracy})
        return self


def plot_learning_curves(models):
    """One panel per metric, one curve per model."""
    _, axes = plt.subplots(1, 2, figsize=(12, 4))
    for label, model in models.items():
        history = pd.DataFrame(model.history)
        for ax, metric in zip(axes, ("loss", "accuracy")):
            ax.plot(history["epoch"], history[metric], label=label)
            ax.set(xlabel="Epoch", ylabel=metric.capitalize())
            ax.legend()
    plt.show()

# %% [markdown]
# ---
# ## Exercise 1 — Two Gaussian Clusters

# %%
n = CONFIG["toy"]["n_samples"]
y_toy = rng.integers(0, 2, n)
X_toy = np.array([[-0.5, -1.5], [1.5, 0.5]])[y_toy] + rng.normal(0, 1.15, (n, 2))

gd_model = LogisticModel(2).fit(X_toy, y_toy, SGDOptimizer(0.3), batch_size=n, epochs=800)
w1, w2, bias = gd_model.params

_, axes = plt.subplots(1, 2, figsize=(12, 5))
for ax in axes:
    for k in (0, 1):
        ax.scatter(*X_toy[y_toy == k].T, alpha=0.6, label=f"Class {k}")
    ax.set(xlabel="$x_1$", ylabel="$x_2$")
x_line = np.array(axes[1].get_xlim())
axes[1].plot(x_line, -(w1 * x_line + bias) / w2, "k--", label="Decision boundary")
axes[1].legend()
plt.show()

# %% [markdown]
# > **Why is it linear?** The sigmoid is monotonic, so thresholding it is the same as thresholding a linear score.
#
# ## Exercise 2 — Comparing Batch Sizes

# %%
toy_models = {
    f"Batch size = {size}": LogisticModel(2).fit(X_toy, y_toy, SGDOptimizer(CONFIG["toy"]["lr"]), size, CONFIG["toy"]["epochs"])
    for size in (1, 10, n)
}
plot_learning_curves(toy_models)

# %% [markdown]
# > **Trade-off:** smaller batches give more updates per epoch at the price of higher gradient variance.
#
# ## Exercise 3 — Threshold Analysis

# %%
def classification_summary(y_true, y_prob, threshold=0.5):
    """Confusion counts and derived metrics."""
    y_pred = y_prob >= threshold
    positive = y_true == 1
    tp, fp = int(np.sum(y_pred & positive)), int(np.sum(y_pred & ~positive))
    fn, tn = int(np.sum(~y_pred & positive)), int(np.sum(~y_pred & ~positive))
    precision = tp / (tp + fp) if tp + fp else 0.0
    recall = tp / (tp + fn) if tp + fn else 0.0
    f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
    return tp, fp, fn, tn, (tp + tn) / len(y_true), precision, recall, f1


def print_table(first_column, rows):
    """Pretty-print summaries as a Markdown table."""
    headers = [first_column, "TP", "FP", "FN", "TN", "Accuracy", "Precision", "Recall", "F1"]
    print("| " + " | ".join(f"{h:>9}" for h in headers) + " |")
    print("|" + "-----------|" * len(headers))
    for key, values in rows.items():
        cells = [f"{key!s:>9}"] + [f"{v:9d}" for v in values[:4]] + [f"{v:9.4f}" for v in values[4:]]
        print("| " + " | ".join(cells) + " |")


toy_prob = gd_model.probabilities(X_toy)
print_table("Threshold", {t: classification_summary(y_toy, toy_prob, t) for t in CONFIG["thresholds"]})

# %% [markdown]
# > **In practice:** lower the threshold when misses are costly (fraud alerts), raise it when false alarms are (account bans).
#
# ## Exercise 4 — Pima Indians Diabetes

# %%
frame = pd.read_csv("diabetes.csv")
feature_names = frame.columns.drop("Outcome")
X_pima = frame[feature_names].to_numpy(dtype=float)
X_pima = (X_pima - X_pima.mean(axis=0)) / (X_pima.std(axis=0) + 1e-12)
y_pima = frame["Outcome"].to_numpy()

cfg = CONFIG["diabetes"]
pima_models = {}
for name, optimizer_class in (("SGD", SGDOptimizer), ("Adam", AdamOptimizer)):
    model = LogisticModel(len(feature_names))
    pima_models[name] = model.fit(X_pima, y_pima, optimizer_class(cfg["lr"]), cfg["batch_size"], cfg["epochs"])

plot_learning_curves(pima_models)
print_table("Optimizer", {key: classification_summary(y_pima, fitted.probabilities(X_pima)) for key, fitted in pima_models.items()})

# %% [markdown]
# > **Conclusion:** standardisation improves conditioning, and Adam's per-parameter scaling makes it converge much faster than SGD.
