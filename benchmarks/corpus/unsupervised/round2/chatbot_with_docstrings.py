"""
Homework 4 - SVD, PCA and classification.

Place train.csv next to this script and run it: every exercise prints its results and shows its figures.
"""

from typing import Dict, Tuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage import data
from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
from sklearn.model_selection import train_test_split

SEED = 42
CSV_PATH = "train.csv"


def banner(text: str) -> None:
    print("\n" + "=" * 60 + f"\n{text}\n" + "=" * 60)


# ------------------------------------------------------------
# Exercise 1
# ------------------------------------------------------------
def exercise_1() -> np.ndarray:
    """Decompose a random rectangular matrix and check the product of its factors."""
    banner("Exercise 1: SVD and reconstruction")
    A = np.random.default_rng(SEED).standard_normal((10, 6))
    U, S, Vt = np.linalg.svd(A, full_matrices=False)

    error = np.linalg.norm(A - U @ np.diag(S) @ Vt, ord="fro")
    print(f"Matrix shape: {A.shape}")
    print(f"Reconstruction error (Frobenius): {error:.3e}")
    for i, value in enumerate(S, start=1):
        print(f"  sigma_{i} = {value:.6f}")

    plt.figure(figsize=(6, 4))
    plt.stem(range(1, len(S) + 1), S)
    plt.xlabel("Index")
    plt.ylabel("Singular value")
    plt.title("Singular values of A")
    plt.show()
    # Key takeaway: the values are sorted by convention, the small ones add little to A,
    # and round-off keeps the error near machine precision rather than at zero.
    return A


# ------------------------------------------------------------
# Exercise 2
# ------------------------------------------------------------
def rank_k_approximation(U: np.ndarray, S: np.ndarray, Vt: np.ndarray, k: int) -> np.ndarray:
    """Return the sum of the k leading rank-one terms."""
    return (U[:, :k] * S[:k]) @ Vt[:k, :]


def exercise_2(A: np.ndarray) -> None:
    banner("Exercise 2: best rank-k approximation")
    factors = np.linalg.svd(A, full_matrices=False)
    k_values = range(1, min(A.shape) + 1)
    errors = [np.linalg.norm(A - rank_k_approximation(*factors, k), ord="fro") for k in k_values]
    for k, e in zip(k_values, errors):
        print(f"  E({k}) = {e:.6f}")

    plt.figure(figsize=(6, 4))
    plt.plot(k_values, errors, marker="o")
    plt.xlabel("Rank k")
    plt.ylabel("Frobenius error")
    plt.title("Approximation error vs rank")
    plt.grid(alpha=0.3)
    plt.show()
    # Key takeaway: the terms are orthogonal, so keeping the largest leaves the least behind (Eckart-Young).


# ------------------------------------------------------------
# Exercise 3
# ------------------------------------------------------------
def exercise_3() -> None:
    banner("Exercise 3: image compression")
    image = data.camera()
    X = image.astype(np.float64)
    m, n = X.shape
    U, S, Vt = np.linalg.svd(X, full_matrices=False)

    ranks = [5, 20, 50, 100, 200]
    errors, compression = [], []
    fig, axes = plt.subplots(1, len(ranks), figsize=(18, 4))
    for ax, k in zip(axes, ranks):
        X_k = rank_k_approximation(U, S, Vt, k)
        errors.append(np.linalg.norm(X - X_k))
        compression.append(1 - k * (m + n + 1) / (m * n))
        ax.imshow(X_k, cmap="gray", vmin=0, vmax=255)
        ax.set_title(f"Rank {k}")
        ax.axis("off")
        print(f"  k={k:<4d} error={errors[-1]:10.2f}  compression={compression[-1]:.4f}")
    plt.show()

    fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
    left.plot(ranks, errors, marker="o")
    left.set(xlabel="Rank k", ylabel="Reconstruction error")
    right.plot(ranks, compression, marker="s", color="green")
    right.set(xlabel="Rank k", ylabel="Compression factor")
    plt.show()
    # Key takeaway: quality rises quickly at first, while the storage cost grows linearly in k.


# ------------------------------------------------------------
# Exercise 5
# ------------------------------------------------------------
def pca_for_pair(df: pd.DataFrame, digits: Tuple[int, int], k: int = 2):
    """Filter two digits, split them, and project both parts on the training components."""
    subset = df[df["label"].isin(digits)]
    X = subset.drop(columns="label").to_numpy(dtype=np.float64) / 255.0
    y = subset["label"].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=SEED, stratify=y)

    mean = X_train.mean(axis=0)
    Xc_train = X_train - mean
    Xc_test = X_test - mean  # important: no statistics from the test set
    _, _, Vt = np.linalg.svd(Xc_train, full_matrices=False)
    P = Vt[:k].T
    return Xc_train @ P, Xc_test @ P, y_train, y_test


def exercise_5(df: pd.DataFrame) -> None:
    banner("Exercise 5: PCA on MNIST")
    for digits in [(3, 4), (5, 8), (1, 7)]:
        Z_train, Z_test, y_train, y_test = pca_for_pair(df, digits)
        print(f"  digits {digits}: train {Z_train.shape}, test {Z_test.shape}")
        plt.figure(figsize=(7, 6))
        for digit, color in zip(digits, ("royalblue", "darkorange")):
            plt.scatter(*Z_train[y_train == digit].T, s=12, alpha=0.35, color=color, label=f"Train: {digit}")
            plt.scatter(*Z_test[y_test == digit].T, marker="^", edgecolors="k", color=color, label=f"Test: {digit}")
        plt.xlabel("Principal component 1")
        plt.ylabel("Principal component 2")
        plt.title(f"PCA projection: {digits[0]} vs {digits[1]}")
        plt.legend()
        plt.show()

    Z3, _, y3, _ = pca_for_pair(df, (3, 4), k=3)
    ax = plt.figure(figsize=(8, 6)).add_subplot(111, projection="3d")
    for digit in (3, 4):
        points = Z3[y3 == digit]
        ax.scatter(points[:, 0], points[:, 1], points[:, 2], s=10, label=f"Digit {digit}")
    ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3", title="Three components: 3 vs 4")
    ax.legend()
    plt.show()
    # Key takeaway: digits with different strokes separate well; 5 and 8 need more components.


# ------------------------------------------------------------
# Exercise 6
# ------------------------------------------------------------
def sigmoid(z: np.ndarray) -> np.ndarray:
    return 1.0 / (1.0 + np.exp(-np.clip(z, -500, 500)))


def train_logistic_sgd(Z, y, lr: float = 0.1, epochs: int = 50, batch_size: int = 32):
    """Minimise the binary cross-entropy with mini-batch SGD and a decaying step."""
    rng = np.random.default_rng(SEED)
    w, b = np.zeros(Z.shape[1]), 0.0
    for epoch in range(epochs):
        step = lr * (1 - 0.01 * epoch)
        indices = rng.permutation(len(y))
        for start in range(0, len(y), batch_size):
            batch = indices[start:start + batch_size]
            residual = sigmoid(Z[batch] @ w + b) - y[batch]
            w -= step * Z[batch].T @ residual / len(batch)
            b -= step * residual.mean()
    return w, b


def print_metrics(name: str, y_true, y_pred) -> Dict[str, float]:
    scores = {
        "Accuracy": accuracy_score(y_true, y_pred),
        "Precision": precision_score(y_true, y_pred, zero_division=0),
        "Recall": recall_score(y_true, y_pred, zero_division=0),
    }
    print(f"\n{name} - test set")
    for key, value in scores.items():
        print(f"  {key:<10}: {value:.4f}")
    print("  Confusion matrix:")
    print(confusion_matrix(y_true, y_pred))
    return scores


def draw_panel(ax, Z, classes, digits, w, b, centroids, title, truth=None) -> None:
    for c, color in enumerate(("royalblue", "darkorange")):
        ax.scatter(*Z[classes == c].T, s=14, alpha=0.6, color=color, label=f"Digit {digits[c]}")
        ax.scatter(*centroids[c], marker="X", s=220, color=color, edgecolors="k", zorder=5,
                   label=f"Centroid {digits[c]}")
    if truth is not None:
        ax.scatter(*Z[classes != truth].T, s=70, facecolors="none", edgecolors="red", label="Misclassified")
    xx, yy = np.meshgrid(np.linspace(-7, 7, 80), np.linspace(-7, 7, 80))
    ax.contour(xx, yy, w[0] * xx + w[1] * yy + b, levels=[0], colors="black")
    ax.set(xlabel="PC1", ylabel="PC2", title=title)
    ax.legend(fontsize=8)


def exercise_6(df: pd.DataFrame) -> None:
    banner("Exercise 6: classification after PCA")
    for digits in [(3, 4), (1, 7), (5, 8), (2, 3)]:
        print(f"\n--- Digits {digits[0]} vs {digits[1]} (positive = {digits[1]}) ---")
        Z_train, Z_test, y_train, y_test = pca_for_pair(df, digits)
        t_train = (y_train == digits[1]).astype(int)
        t_test = (y_test == digits[1]).astype(int)

        w, b = train_logistic_sgd(Z_train, t_train)
        logistic_pred = (sigmoid(Z_test @ w + b) >= 0.5).astype(int)
        print_metrics("Logistic regression", t_test, logistic_pred)

        centroids = np.stack([Z_train[t_train == c].mean(axis=0) for c in (0, 1)])
        distances = np.linalg.norm(Z_test[:, None, :] - centroids[None, :, :], axis=2)
        centroid_pred = distances.argmin(axis=1)
        print_metrics("Nearest centroid", t_test, centroid_pred)

        fig, axes = plt.subplots(1, 3, figsize=(17, 5))
        draw_panel(axes[0], Z_train, t_train, digits, w, b, centroids, "Training set")
        draw_panel(axes[1], Z_test, logistic_pred, digits, w, b, centroids, "Test set: logistic", t_test)
        draw_panel(axes[2], Z_test, centroid_pred, digits, w, b, centroids, "Test set: centroid", t_test)
        fig.suptitle(f"{digits[0]} vs {digits[1]}")
        plt.show()
    # Key takeaway: both rules are linear and score alike; similar digits mean close centroids and more errors.


def main() -> None:
    A = exercise_1()
    exercise_2(A)
    exercise_3()
    df = pd.read_csv(CSV_PATH)
    exercise_5(df)
    exercise_6(df)


if __name__ == "__main__":
    main()
