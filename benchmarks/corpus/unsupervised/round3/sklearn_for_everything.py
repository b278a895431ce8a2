# Homework 4 — complete solution
# Requirements: numpy, pandas, matplotlib, scikit-image, scikit-learn

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage import data
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report, confusion_matrix, pairwise_distances_argmin
from sklearn.model_selection import train_test_split

np.random.seed(42)

# ========== Exercise 1: SVD ==========
print("▶ Exercise 1")
A = np.random.randn(10, 6)
U, S, Vt = np.linalg.svd(A, full_matrices=False)
print(f"✓ Reconstruction error: {np.linalg.norm(A - U @ np.diag(S) @ Vt, 'fro'):.2e}")
print(f"✓ Singular values: {S.round(4)}")

plt.figure(figsize=(6, 4))
plt.plot(range(1, 7), S, "o-", linewidth=2)
plt.title("Singular Value Spectrum")
plt.xlabel("Index")
plt.ylabel("Singular value")
plt.show()
# Insight: values are sorted by convention, small ones contribute little, and rounding prevents exact zeros.

# ========== Exercise 2: Rank-k approximation ==========
print("\n▶ Exercise 2")


def truncated_svd(U, S, Vt, k):
    """Rebuild a matrix from its top-k singular triplets."""
    return U[:, :k] @ np.diag(S[:k]) @ Vt[:k]


errors = [np.linalg.norm(A - truncated_svd(U, S, Vt, k), "fro") for k in range(1, 7)]
theory = [np.sqrt(np.sum(S[k:] ** 2)) for k in range(1, 7)]
plt.figure(figsize=(6, 4))
plt.plot(range(1, 7), errors, "o-", label="Measured")
plt.plot(range(1, 7), theory, "x--", label="Eckart–Young bound")
plt.xlabel("k")
plt.ylabel("Frobenius error")
plt.legend()
plt.show()
# Insight: the measured error sits exactly on the theoretical lower bound.

# ========== Exercise 3: Image compression ==========
print("\n▶ Exercise 3")
image = data.camera().astype(float)
m, n = image.shape
U, S, Vt = np.linalg.svd(image, full_matrices=False)
k_values = [5, 20, 50, 100, 200]
results = {"error": [], "factor": []}

fig, axes = plt.subplots(1, 5, figsize=(20, 4))
for ax, k in zip(axes, k_values):
    compressed = truncated_svd(U, S, Vt, k)
    results["error"].append(np.linalg.norm(image - compressed, "fro"))
    results["factor"].append(k * (m + n + 1) / (m * n))
    ax.imshow(compressed, cmap="gray")
    ax.set_title(f"k = {k}")
    ax.axis("off")
    print(f"✓ k={k}: error {results['error'][-1]:.1f}, compression factor {results['factor'][-1]:.3f}")
plt.show()

fig, axes = plt.subplots(1, 2, figsize=(12, 4))
for ax, key, title in zip(axes, results, ["Reconstruction Error", "Compression Factor"]):
    ax.plot(k_values, results[key], "o-")
    ax.set(xlabel="k", title=title)
plt.show()
# Insight: a few dozen components capture the structure; the rest is fine texture.

# ========== Exercise 5: PCA ==========
print("\n▶ Exercise 5")
df = pd.read_csv("train.csv")


def run_pca(pair, n_components=2):
    """Split one pair of digits and project it with an SVD of the centred training set."""
    subset = df[df.label.isin(pair)]
    X_train, X_test, y_train, y_test = train_test_split(
        subset.drop("label", axis=1).values / 255.0, subset.label.values, test_size=0.2, random_state=42)
    mu = X_train.mean(axis=0)
    components = np.linalg.svd(X_train - mu, full_matrices=False)[2][:n_components]
    return (X_train - mu) @ components.T, (X_test - mu) @ components.T, y_train, y_test


for pair in [(3, 4), (5, 8)]:
    Z_train, Z_test, y_train, y_test = run_pca(pair)
    plt.figure(figsize=(7, 5))
    for digit, color in zip(pair, ["#1f77b4", "#2ca02c"]):
        plt.scatter(*Z_train[y_train == digit].T, c=color, alpha=0.3, s=12, label=f"Train {digit}")
        plt.scatter(*Z_test[y_test == digit].T, c=color, marker="x", label=f"Test {digit}")
    plt.title(f"PCA: {pair[0]} vs {pair[1]}")
    plt.legend()
    plt.show()

Z_train, _, y_train, _ = run_pca((3, 4), 3)
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(*Z_train.T, c=y_train, cmap="winter", s=10)
ax.set_title("3D PCA: 3 vs 4")
plt.show()
# Insight: visually similar digits overlap in the leading components.

# ========== Exercise 6: Classification ==========
print("\n▶ Exercise 6")
for pair in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Z_train, Z_test, y_train, y_test = run_pca(pair)
    model = LogisticRegression(max_iter=1000).fit(Z_train, y_train)
    centroids = np.array([Z_train[y_train == digit].mean(axis=0) for digit in pair])
    predictions = {
        "Logistic Regression": model.predict(Z_test),
        "Nearest Centroid": np.array(pair)[pairwise_distances_argmin(Z_test, centroids)],
    }

    fig, axes = plt.subplots(1, 3, figsize=(17, 5))
    axes[0].scatter(*Z_train.T, c=y_train, cmap="winter", s=10)
    axes[0].set_title(f"Training data {pair}")
    for ax, (name, y_pred) in zip(axes[1:], predictions.items()):
        print(f"\n{name} — digits {pair}")
        print(classification_report(y_test, y_pred, digits=3))
        print(confusion_matrix(y_test, y_pred))
        ax.scatter(*Z_test.T, c=y_pred, cmap="winter", s=14)
        ax.scatter(*Z_test[y_pred != y_test].T, c="red", label="Misclassified")
        ax.set_title(name)
    (w1, w2), b = model.coef_[0], model.intercept_[0]
    grid = np.linspace(-6, 6, 100)
    for ax in axes:
        ax.plot(grid, -(w1 * grid + b) / w2, "k--", label="Decision boundary")
        ax.scatter(*centroids.T, c="gold", marker="*", s=300, edgecolors="k", label="Centroids")
        ax.set_ylim(-6, 6)
        ax.legend()
    plt.show()
# Insight: both classifiers are linear, so class overlap limits them equally.

print("\n✓ All exercises completed!")
