# %% [markdown]
# # 📘 Homework 4: SVD, PCA and Classification
# %%
from dataclasses import dataclass
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.special import expit
from skimage import data, img_as_float
from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
from sklearn.model_selection import train_test_split

SEED = 42
rng = np.random.default_rng(SEED)
# %% [markdown]
# ## 🔹 Exercise 1 — SVD of a Matrix
# %%
A = rng.standard_normal((10, 6))
U, S, Vt = np.linalg.svd(A, full_matrices=False)
print(f"✅ Reconstruction error (Frobenius): {np.linalg.norm(A - (U * S) @ Vt):.3e}")
print(f"Orthogonality check: {np.linalg.norm(U.T @ U - np.eye(6)):.3e}")
for i, value in enumerate(S, 1):
    print(f"  σ_{i} = {value:.4f}")
fig, ax = plt.subplots()
ax.stem(np.arange(1, 7), S)
ax.set(title="Singular values of A", xlabel="Index", ylabel="Singular value")
plt.show()
# %% [markdown]
# ## 🔹 Exercise 2 — Best Rank-k Approximation
# %%
def truncated_svd(U: np.ndarray, S: np.ndarray, Vt: np.ndarray, k: int) -> np.ndarray:
    """Return the best rank-k approximation from precomputed factors."""
    if not 1 <= k <= len(S):
        raise ValueError("k is out of range")
    return (U[:, :k] * S[:k]) @ Vt[:k]

ranks = np.arange(1, 7)
empirical = [np.linalg.norm(A - truncated_svd(U, S, Vt, k), ord="fro") for k in ranks]
theoretical = [np.sqrt(np.sum(S[k:] ** 2)) for k in ranks]
assert np.allclose(empirical, theoretical)
fig, ax = plt.subplots()
ax.plot(ranks, empirical, "o-", label="Empirical")
ax.plot(ranks, theoretical, "x--", label="Eckart–Young")
ax.set(xlabel="Rank k", ylabel="Frobenius error"); ax.legend()
plt.show()
# %% [markdown]
# ## 🔹 Exercise 3 — Image Compression
# %%
image = img_as_float(data.camera())
m, n = image.shape
factors = np.linalg.svd(image, full_matrices=False)
records = []
fig, axes = plt.subplots(1, 5, figsize=(16, 4))
for ax, k in zip(axes, (5, 20, 50, 100, 200)):
    approx = truncated_svd(*factors, k)
    psnr = -10 * np.log10(np.mean((image - approx) ** 2))
    records.append(dict(k=k, rel_error=np.linalg.norm(image - approx) / np.linalg.norm(image),
                        compression=1 - k * (m + n + 1) / (m * n), psnr=psnr))
    ax.imshow(np.clip(approx, 0, 1), cmap="gray", vmin=0, vmax=1)
    ax.set_title(f"k = {k}\nPSNR = {psnr:.1f} dB"); ax.axis("off")
plt.show()
table = pd.DataFrame(records)
print(table.round(4).to_string(index=False))
fig, axes = plt.subplots(1, 3, figsize=(15, 4))
axes[0].plot(table.k, table.rel_error, "o-"); axes[0].set(xlabel="Rank k", ylabel="Relative error")
axes[1].plot(table.k, 100 * table.compression, "s-"); axes[1].set(xlabel="Rank k", ylabel="Compression factor (%)")
axes[2].plot(np.arange(1, 513), np.cumsum(factors[1] ** 2) / np.sum(factors[1] ** 2))
axes[2].axhline(0.99, ls=":", label="99%"); axes[2].set(xlabel="Rank k", ylabel="Cumulative energy"); axes[2].legend()
plt.show()
# %% [markdown]
# **Key takeaway:** most of the energy lives in the leading singular values.
# ## 🔹 Exercise 5 — PCA on MNIST
# %%
mnist = pd.read_csv("train.csv")

@dataclass
class Projection:
    digits: tuple
    Z_train: np.ndarray
    Z_test: np.ndarray
    y_train: np.ndarray
    y_test: np.ndarray
    explained: np.ndarray

def project_pair(digits, n_components=2) -> Projection:
    """Fit PCA on the training split only, to avoid leakage."""
    subset = mnist[mnist["label"].isin(digits)]
    X = subset.drop(columns="label").to_numpy(np.float32) / 255.0
    y = (subset["label"] == digits[1]).to_numpy(int)
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, stratify=y, random_state=SEED)
    mu = X_train.mean(axis=0)
    _, S, Vt = np.linalg.svd(X_train - mu, full_matrices=False)
    V = Vt[:n_components].T
    return Projection(digits, (X_train - mu) @ V, (X_test - mu) @ V, y_train, y_test, (S**2 / np.sum(S**2))[:n_components])

projections = {pair: project_pair(pair) for pair in [(3, 4), (1, 7), (5, 8), (2, 3)]}
fig, axes = plt.subplots(2, 2, figsize=(12, 10))
for ax, p in zip(axes.flat, projections.values()):
    for c, color in enumerate(["tab:blue", "tab:green"]):
        ax.scatter(*p.Z_train[p.y_train == c].T, color=color, alpha=0.25, s=10, label=f"Train: {p.digits[c]}")
        ax.scatter(*p.Z_test[p.y_test == c].T, color=color, edgecolors="k", marker="^", label=f"Test: {p.digits[c]}")
    ax.set(title=f"Digits {p.digits[0]} vs {p.digits[1]}", xlabel=f"PC1 ({p.explained[0]:.1%})", ylabel=f"PC2 ({p.explained[1]:.1%})")
    ax.legend()
plt.show()
p = project_pair((3, 4), n_components=3)
ax = plt.figure().add_subplot(111, projection="3d")
for c in (0, 1):
    ax.scatter(*p.Z_train[p.y_train == c].T, s=8, label=f"Digit {p.digits[c]}")
ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3"); ax.legend()
plt.show()
# %% [markdown]
# ## 🔹 Exercise 6 — Linear Classifiers
# %%
def train_logistic_sgd(Z, y, lr=0.1, batch_size=64, epochs=40):
    """Mini-batch SGD on the mean binary cross-entropy."""
    w, b, history = np.zeros(Z.shape[1]), 0.0, []
    for _ in range(epochs):
        order, running = rng.permutation(len(y)), 0.0
        for start in range(0, len(y), batch_size):
            idx = order[start:start + batch_size]
            logits = Z[idx] @ w + b
            running += np.sum(np.logaddexp(0, logits) - y[idx] * logits)
            error = expit(logits) - y[idx]
            w -= lr * Z[idx].T @ error / len(idx)
            b -= lr * error.mean()
        history.append(running / len(y))
    return w, b, history

summary = []
for (d0, d1), p in projections.items():
    w, b, history = train_logistic_sgd(p.Z_train, p.y_train)
    centroids = np.stack([p.Z_train[p.y_train == c].mean(axis=0) for c in (0, 1)])
    predictions = {"Logistic Regression": (expit(p.Z_test @ w + b) >= 0.5).astype(int),
                   "Nearest Centroid": np.linalg.norm(p.Z_test[:, None] - centroids[None], axis=2).argmin(axis=1)}
    print("=" * 50, f"\nDigits {d0} vs {d1} (positive: {d1}) | final training loss {history[-1]:.4f}")
    gx, gy = np.meshgrid(*[np.linspace(z.min() - 1, z.max() + 1, 80) for z in p.Z_test.T])
    fig, axes = plt.subplots(1, 2, figsize=(12, 5))
    for ax, (name, pred) in zip(axes, predictions.items()):
        summary.append({"Pair": f"{d0} vs {d1}", "Model": name, "Accuracy": accuracy_score(p.y_test, pred),
                        "Precision": precision_score(p.y_test, pred), "Recall": recall_score(p.y_test, pred)})
        print(f"{name} confusion matrix:\n{confusion_matrix(p.y_test, pred)}")
        for c, color in enumerate(["tab:blue", "tab:green"]):
            ax.scatter(*p.Z_test[p.y_test == c].T, color=color, s=15, label=f"Digit {p.digits[c]}")
        wrong = pred != p.y_test
        ax.scatter(*p.Z_test[wrong].T, facecolors="none", edgecolors="red", s=80, label=f"Misclassified ({wrong.sum()})")
        ax.scatter(*centroids.T, marker="X", c="black", s=150, label="Centroids")
        ax.contour(gx, gy, expit(w[0] * gx + w[1] * gy + b), levels=[0.5], colors="k")
        ax.set(title=f"{name} errors: {d0} vs {d1}", xlabel="PC1", ylabel="PC2"); ax.legend()
    plt.show()
print(pd.DataFrame(summary).round(3).to_string(index=False))
