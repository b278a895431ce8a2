# %% [markdown]
# # Exercise 1: Logistic Regression on Two Clusters
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn import metrics
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

rng = np.random.default_rng(42)

def predict_proba(X, w, b):
    """Return the probability of class 1."""
    return 1.0 / (1.0 + np.exp(-np.clip(X @ w + b, -500, 500)))

def train(X, y, lr, batch_size, n_epochs, optimizer="sgd"):
    """Train logistic regression and record full-data metrics each epoch."""
    w, b = np.zeros(X.shape[1]), 0.0
    m_w = v_w = m_b = v_b = t = 0
    history = {"loss": [], "accuracy": []}
    for _ in range(n_epochs):
        order = rng.permutation(len(y))
        X_s, y_s = X[order], y[order]
        for i in range(0, len(y), batch_size):
            X_b, y_b = X_s[i:i + batch_size], y_s[i:i + batch_size]
            error = predict_proba(X_b, w, b) - y_b
            dw, db = X_b.T @ error / len(y_b), error.mean()
            if optimizer == "adam":
                t += 1
                m_w, m_b = 0.9 * m_w + 0.1 * dw, 0.9 * m_b + 0.1 * db
                v_w, v_b = 0.999 * v_w + 0.001 * dw**2, 0.999 * v_b + 0.001 * db**2
                c1, c2 = 1 - 0.9**t, 1 - 0.999**t  # bias correction
                w -= lr * (m_w / c1) / (np.sqrt(v_w / c2) + 1e-8)
                b -= lr * (m_b / c1) / (np.sqrt(v_b / c2) + 1e-8)
            else:
                w -= lr * dw
                b -= lr * db
        p = np.clip(predict_proba(X, w, b), 1e-15, 1 - 1e-15)
        history["loss"].append(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
        history["accuracy"].append(np.mean((p >= 0.5) == y))
    return w, b, history

def plot_histories(histories):
    _, axes = plt.subplots(1, 2, figsize=(12, 4))
    for ax, key in zip(axes, ["loss", "accuracy"]):
        for label, h in histories.items():
            ax.plot(range(1, len(h[key]) + 1), h[key], label=label)
        ax.set(xlabel="Epoch", ylabel=key.title(), title=f"Training {key}")
        ax.legend()
    plt.show()

def report(title, y, y_pred):
    tn, fp, fn, tp = metrics.confusion_matrix(y, y_pred).ravel()
    print(f"{'=' * 30}\n{title}\n  TN: {tn:3d} | FP: {fp:3d}\n  FN: {fn:3d} | TP: {tp:3d}")
    for name in ["accuracy", "precision", "recall", "f1"]:
        print(f"  {name.title():<10}: {getattr(metrics, name + '_score')(y, y_pred):.2%}")

X = np.vstack([rng.normal([1, 1], 1.0, (100, 2)), rng.normal([3, 3], 1.0, (100, 2))])
y = np.array([0] * 100 + [1] * 100)
w, b, _ = train(X, y, 0.3, len(y), 600)
g1, g2 = np.meshgrid(np.linspace(-2, 6, 60), np.linspace(-2, 6, 60))
plt.contour(g1, g2, predict_proba(np.c_[g1.ravel(), g2.ravel()], w, b).reshape(g1.shape), levels=[0.5])
plt.scatter(X[:, 0], X[:, 1], c=y, cmap="coolwarm")
plt.title("Decision Boundary")
plt.show()
# %% [markdown]
# # Exercise 2: Mini-batch SGD
# %%
plot_histories({f"Batch size {B}": train(X, y, 0.05, B, 25)[2] for B in [1, 10, len(y)]})
# %% [markdown]
# # Exercise 3: Scores and Thresholds
# %%
for threshold in [0.5, 0.3, 0.7]:
    report(f"Threshold = {threshold}", y, (predict_proba(X, w, b) >= threshold).astype(int))
# %% [markdown]
# # Exercise 4: Diabetes
# %%
df = pd.read_csv("diabetes.csv")
X_train, X_test, y_train, y_test = train_test_split(df.drop("Outcome", axis=1).values, df["Outcome"].values, test_size=0.2, random_state=42)
scaler = StandardScaler().fit(X_train)
X_train, X_test = scaler.transform(X_train), scaler.transform(X_test)  # bias is kept in b
histories = {}
for name in ["SGD", "Adam"]:
    w, b, histories[name] = train(X_train, y_train, 1e-3, 32, 200, name.lower())
    report(f"{name} (test set)", y_test, (predict_proba(X_test, w, b) >= 0.5).astype(int))
plot_histories(histories)
