# %% [markdown]
# # 📘 Homework 4: Unsupervised Learning
# ## 🔧 Setup

# %%
from typing import Dict, Tuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from skimage import data, img_as_float
from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
from sklearn.model_selection import train_test_split

SEED = 0
rng = np.random.default_rng(SEED)
sns.set_theme(style="whitegrid")

# %% [markdown]
# ## Exercise 1 — The SVD of a Matrix

# %%
# Step 1: create a rectangular matrix
A = rng.uniform(-5, 5, size=(12, 7))

# Step 2: reduced SVD
U, S, Vt = np.linalg.svd(A, full_matrices=False)

# Step 3: verify the factorisation
A_reconstructed = U @ np.diag(S) @ Vt
reconstruction_error = np.linalg.norm(A - A_reconstructed, ord="fro")
print(f"✅ Reconstruction error: {reconstruction_error:.3e}")

# Step 4: inspect the spectrum
for i, sigma in enumerate(S, start=1):
    print(f"  σ_{i} = {sigma:.4f}")

fig, ax = plt.subplots(figsize=(6, 4))
ax.bar(range(1, len(S) + 1), S, color="steelblue")
ax.set(xlabel="Index", ylabel="Singular value", title="Singular Value Spectrum")
plt.show()

# %% [markdown]
# **Key takeaways:** the ordering is a convention; small values contribute little energy; floating point leaves a residue.
# ## Exercise 2 — Best Rank-k Approximation

# %%
def low_rank_approximation(matrix: np.ndarray, k: int) -> np.ndarray:
    """Return the best rank-k approximation of `matrix`."""
    u, s, vt = np.linalg.svd(matrix, full_matrices=False)
    return (u[:, :k] * s[:k]) @ vt[:k]


k_values = list(range(1, 8))
frobenius_errors = [np.linalg.norm(A - low_rank_approximation(A, k), ord="fro") for k in k_values]

fig, ax = plt.subplots(figsize=(6, 4))
ax.plot(k_values, frobenius_errors, marker="o")
ax.set(xlabel="Rank k", ylabel="Frobenius error", title="Approximation Error vs Rank")
plt.show()

# %% [markdown]
# **Eckart–Young–Mirsky:** the error is the root of the sum of the squared discarded singular values.
# ## Exercise 3 — Compressing a Photograph

# %%
image = img_as_float(data.camera())
RANKS = [5, 20, 50, 100, 200]


def compression_factor(k: int, shape: Tuple[int, int]) -> float:
    """Share of the storage that is saved."""
    rows, cols = shape
    return 1 - k * (rows + cols + 1) / (rows * cols)


records = []
fig, axes = plt.subplots(1, 5, figsize=(20, 4))
for ax, k in zip(axes, RANKS):
    approx = low_rank_approximation(image, k)
    records.append({"k": k, "error": np.linalg.norm(image - approx), "compression": compression_factor(k, image.shape)})
    ax.imshow(np.clip(approx, 0, 1), cmap="gray")
    ax.set_title(f"Rank {k}")
    ax.axis("off")
plt.show()

summary = pd.DataFrame(records)
print(summary.to_string(index=False))

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4))
ax1.plot(summary["k"], summary["error"], "o-", color="crimson")
ax1.set(xlabel="Rank k", ylabel="Frobenius error")
ax2.plot(summary["k"], summary["compression"], "s-", color="seagreen")
ax2.set(xlabel="Rank k", ylabel="Compression factor")
plt.show()

# %% [markdown]
# **Trade-off:** rank 50 keeps the scene and saves about 80%. Natural images are strongly correlated, so energy concentrates.
# ## Exercise 5 — PCA of Handwritten Digits

# %%
df = pd.read_csv("train.csv")


def prepare_pair(digits: Tuple[int, int], n_components: int = 2) -> Dict[str, np.ndarray]:
    """Filter, split, centre and project one pair of digits."""
    subset = df[df["label"].isin(digits)]
    X = subset.drop(columns="label").to_numpy(dtype=float) / 255.0
    y = subset["label"].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, stratify=y, random_state=SEED)

    mu = X_train.mean(axis=0)
    _, _, Vt = np.linalg.svd(X_train - mu, full_matrices=False)
    W = Vt[:n_components].T
    return {"Z_train": (X_train - mu) @ W, "Z_test": (X_test - mu) @ W, "y_train": y_train, "y_test": y_test}


def plot_projection(digits: Tuple[int, int]) -> None:
    """Scatter the training points with the test points on top."""
    p = prepare_pair(digits)
    fig, ax = plt.subplots(figsize=(7, 6))
    for digit, color in zip(digits, ["tab:blue", "tab:orange"]):
        tr, te = p["Z_train"][p["y_train"] == digit], p["Z_test"][p["y_test"] == digit]
        ax.scatter(tr[:, 0], tr[:, 1], color=color, alpha=0.25, s=12, label=f"Digit {digit} (train)")
        ax.scatter(te[:, 0], te[:, 1], color=color, edgecolor="k", marker="^", zorder=3, label=f"Digit {digit} (test)")
    ax.set(xlabel="PC 1", ylabel="PC 2", title=f"PCA: {digits[0]} vs {digits[1]}")
    ax.legend()
    plt.show()


plot_projection((3, 4))
plot_projection((1, 7))

# %%
p3 = prepare_pair((3, 4), n_components=3)
fig = plt.figure(figsize=(8, 6))
ax = fig.add_subplot(111, projection="3d")
for digit in (3, 4):
    pts = p3["Z_train"][p3["y_train"] == digit]
    ax.scatter(pts[:, 0], pts[:, 1], pts[:, 2], s=8, label=f"Digit {digit}")
ax.set(xlabel="PC 1", ylabel="PC 2", zlabel="PC 3")
ax.legend()
plt.show()

# %% [markdown]
# **Observation:** both pairs separate along PC 1. The third component mostly describes style within a digit.
# ## Exercise 6 — Classification in the Plane

# %%
def sigmoid(z: np.ndarray) -> np.ndarray:
    return 1.0 / (1.0 + np.exp(-np.clip(z, -500, 500)))


def train_logistic_sgd(Z, y, lr=0.1, epochs=50, batch_size=64):
    """Mini-batch SGD on the mean binary cross-entropy."""
    w, b = np.zeros(Z.shape[1]), 0.0
    for _ in range(epochs):
        order = rng.permutation(len(y))
        Z_shuffled, y_shuffled = Z[order], y[order]
        for i in range(0, len(y), batch_size):
            Zb, yb = Z_shuffled[i:i + batch_size], y_shuffled[i:i + batch_size]
            residual = sigmoid(Zb @ w + b) - yb
            w -= lr * Zb.T @ residual / len(yb)
            b -= lr * residual.mean()
    return w, b


def run_experiment(digits: Tuple[int, int]) -> None:
    """Train, evaluate and visualise both classifiers."""
    p = prepare_pair(digits)
    Z_train, Z_test = p["Z_train"], p["Z_test"]
    t_train, t_test = (p["y_train"] == digits[1]).astype(int), (p["y_test"] == digits[1]).astype(int)

    w, b = train_logistic_sgd(Z_train, t_train)
    centroids = np.stack([Z_train[t_train == c].mean(axis=0) for c in (0, 1)])
    predictions = {
        "Logistic Regression": (sigmoid(Z_test @ w + b) >= 0.5).astype(int),
        "Nearest Centroid": np.linalg.norm(Z_test[:, None] - centroids, axis=2).argmin(axis=1),
    }

    print("=" * 40, f"\n📊 Digits {digits[0]} vs {digits[1]}")
    fig, axes = plt.subplots(2, 2, figsize=(12, 10))
    for col, (name, pred) in enumerate(predictions.items()):
        print(name)
        print(f"  Accuracy : {accuracy_score(t_test, pred):.2%}")
        print(f"  Precision: {precision_score(t_test, pred):.2%}")
        print(f"  Recall   : {recall_score(t_test, pred):.2%}")
        sns.heatmap(confusion_matrix(t_test, pred), annot=True, fmt="d", cmap="Blues", cbar=False,
                    xticklabels=digits, yticklabels=digits, ax=axes[0, col])
        axes[0, col].set(xlabel="Predicted", ylabel="Actual", title=name)

        ax = axes[1, col]
        for c, color in enumerate(["tab:blue", "tab:olive"]):
            ax.scatter(*Z_test[t_test == c].T, color=color, s=15, label=f"Digit {digits[c]}")
        ax.scatter(*Z_test[pred != t_test].T, color="red", marker="x", s=60, label="Misclassified")
        ax.scatter(*centroids.T, color="black", marker="P", s=150, label="Centroids")
        xx, yy = np.meshgrid(np.linspace(-7, 7, 100), np.linspace(-7, 7, 100))
        ax.contour(xx, yy, w[0] * xx + w[1] * yy + b, levels=[0], colors="black")
        ax.set(xlabel="PC 1", ylabel="PC 2", title=f"{name}: {digits[0]} vs {digits[1]}")
        ax.legend()
    plt.show()


for pair in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    run_experiment(pair)

# %% [markdown]
# **Conclusion:** both rules are linear and score alike. Look-alike digits give close centroids and overlapping clouds.
