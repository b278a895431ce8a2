"""
Homework 4: Unsupervised Learning
=================================
SVD, low-rank approximation, image compression, PCA and classification.

Make sure `train.csv` (Kaggle Digit Recognizer) is in the working directory.
"""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage import data as skdata
from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
from sklearn.model_selection import train_test_split

RANDOM_STATE = 42
DATA_PATH = "train.csv"  # <-- change this if needed
COLORS = ("tab:blue", "tab:green")


def banner(text: str) -> None:
    print("\n" + "=" * 60 + f"\n{text}\n" + "=" * 60)


# ------------------------------------------------------------
# Exercise 1: SVD and reconstruction
# ------------------------------------------------------------
def exercise_1() -> np.ndarray:
    banner("Exercise 1: SVD of a matrix")
    rng = np.random.default_rng(RANDOM_STATE)
    A = rng.standard_normal((10, 6))

    U, S, Vt = np.linalg.svd(A, full_matrices=False)
    residual = np.linalg.norm(A - U @ np.diag(S) @ Vt, ord="fro")

    print(f"Shape of A: {A.shape}")
    print(f"Reconstruction error (Frobenius): {residual:.3e}")
    print("Singular values:")
    for i, sigma in enumerate(S, start=1):
        print(f"  σ_{i} = {sigma:.6f}")

    fig, ax = plt.subplots(figsize=(6, 4))
    ax.stem(range(1, len(S) + 1), S)
    ax.set(xlabel="Index i", ylabel="Singular value", title="Singular Values of A")
    plt.show()

    # Key takeaways:
    # - The ordering is a convention that puts the dominant directions first.
    # - A stretches v_i by σ_i, so a small σ_i contributes little.
    # - Round-off turns exact zeros into values near machine precision.
    return A


# ------------------------------------------------------------
# Exercise 2: Best rank-k approximation
# ------------------------------------------------------------
def truncate(U: np.ndarray, S: np.ndarray, Vt: np.ndarray, k: int) -> np.ndarray:
    """Return the sum of the first k terms σ_i u_i v_i^T."""
    return (U[:, :k] * S[:k]) @ Vt[:k, :]


def exercise_2(A: np.ndarray) -> None:
    banner("Exercise 2: Best rank-k approximation")
    U, S, Vt = np.linalg.svd(A, full_matrices=False)
    ks = list(range(1, len(S) + 1))
    errors = [np.linalg.norm(A - truncate(U, S, Vt, k), ord="fro") for k in ks]

    for k, err in zip(ks, errors):
        print(f"k = {k} | E(k) = {err:.6f}")

    fig, ax = plt.subplots(figsize=(6, 4))
    ax.plot(ks, errors, marker="o")
    ax.set(xlabel="Rank k", ylabel=r"$E(k) = \|A - A_k\|_F$", title="Approximation Error vs. Rank")
    ax.grid(True, alpha=0.3)
    plt.show()

    # Why optimal? The Eckart–Young–Mirsky theorem: any rank-k matrix misses at least
    # the energy of the discarded singular values, and A_k misses exactly that.


# ------------------------------------------------------------
# Exercise 3: Image compression
# ------------------------------------------------------------
def exercise_3() -> None:
    banner("Exercise 3: Image compression")
    X = skdata.camera() / 255.0
    m, n = X.shape
    U, S, Vt = np.linalg.svd(X, full_matrices=False)

    ks = [5, 20, 50, 100, 200]
    errors, factors = [], []
    fig, axes = plt.subplots(1, len(ks), figsize=(18, 4))
    for ax, k in zip(axes, ks):
        X_k = truncate(U, S, Vt, k)
        c_k = 1 - k * (m + n + 1) / (m * n)
        errors.append(np.linalg.norm(X - X_k, ord="fro"))
        factors.append(c_k)
        print(f"k = {k:3d} | error = {errors[-1]:8.4f} | compression factor = {c_k:.4f}")
        ax.imshow(X_k, cmap="gray", vmin=0, vmax=1)
        ax.set_title(f"k = {k}\n$c_k$ = {c_k:.1%}")
        ax.axis("off")
    plt.show()

    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 4))
    ax1.plot(ks, errors, marker="o")
    ax1.set(xlabel="Rank k", ylabel="Frobenius error", title="Reconstruction Error")
    ax2.plot(ks, factors, marker="s", color="tab:orange")
    ax2.set(xlabel="Rank k", ylabel="$c_k$", title="Compression Factor")
    plt.show()

    # Observations: coarse structure appears first and texture last. The spectrum decays
    # quickly, so extra rank buys less and less fidelity at a constant storage cost.


# ------------------------------------------------------------
# Exercise 5: PCA on MNIST
# ------------------------------------------------------------
def pca_pipeline(df: pd.DataFrame, digits: tuple, k: int = 2):
    """Filter, split, center with the TRAINING mean, and project on k components."""
    subset = df[df["label"].isin(digits)]
    X = subset.drop(columns="label").to_numpy(dtype=float) / 255.0
    y = subset["label"].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.25, stratify=y, random_state=RANDOM_STATE
    )
    mean = X_train.mean(axis=0)
    _, _, Vt = np.linalg.svd(X_train - mean, full_matrices=False)
    P = Vt[:k].T
    return (X_train - mean) @ P, (X_test - mean) @ P, y_train, y_test


def exercise_5(df: pd.DataFrame) -> None:
    banner("Exercise 5: PCA on MNIST")
    for digits in [(3, 4), (5, 8)]:
        Z_train, Z_test, y_train, y_test = pca_pipeline(df, digits)
        print(f"Digits {digits}: Z_train {Z_train.shape}, Z_test {Z_test.shape}")
        fig, ax = plt.subplots(figsize=(8, 6))
        for d, color in zip(digits, COLORS):
            ax.scatter(*Z_train[y_train == d].T, color=color, s=12, alpha=0.3, label=f"Train: {d}")
        for d, color in zip(digits, COLORS):
            ax.scatter(*Z_test[y_test == d].T, color=color, marker="^", edgecolor="k", label=f"Test: {d}")
        ax.set(xlabel="PC 1", ylabel="PC 2", title=f"PCA Projection: {digits[0]} vs {digits[1]}")
        ax.legend()
        plt.show()

    Z_train, _, y_train, _ = pca_pipeline(df, (3, 4), k=3)
    ax = plt.figure(figsize=(8, 6)).add_subplot(111, projection="3d")
    for d, color in zip((3, 4), COLORS):
        pts = Z_train[y_train == d]
        ax.scatter(pts[:, 0], pts[:, 1], pts[:, 2], color=color, s=10, label=f"Digit {d}")
    ax.set(xlabel="PC 1", ylabel="PC 2", zlabel="PC 3", title="3D PCA Projection: 3 vs 4")
    ax.legend()
    plt.show()

    # PCA maximizes variance, not class separation: 3 vs 4 splits well, 5 vs 8 does not.


# ------------------------------------------------------------
# Exercise 6: Classification after PCA
# ------------------------------------------------------------
def sigmoid(z: np.ndarray) -> np.ndarray:
    return 1.0 / (1.0 + np.exp(-np.clip(z, -500, 500)))


def train_logistic_sgd(Z, t, lr=0.1, epochs=60, batch_size=64):
    """Minimize the binary cross-entropy with mini-batch SGD."""
    rng = np.random.default_rng(RANDOM_STATE)
    w, b = np.zeros(Z.shape[1]), 0.0
    for _ in range(epochs):
        perm = rng.permutation(len(t))
        for start in range(0, len(t), batch_size):
            idx = perm[start:start + batch_size]
            error = sigmoid(Z[idx] @ w + b) - t[idx]
            w -= lr * Z[idx].T @ error / len(idx)
            b -= lr * error.mean()
    return w, b


def evaluate(name, y_true, y_pred, digits) -> None:
    acc = accuracy_score(y_true, y_pred)
    prec = precision_score(y_true, y_pred, pos_label=digits[1])
    rec = recall_score(y_true, y_pred, pos_label=digits[1])
    cm = confusion_matrix(y_true, y_pred, labels=list(digits))
    print(f"\n{name} on the test set (positive class: {digits[1]})")
    print(f"Accuracy: {acc:.4f} | Precision: {prec:.4f} | Recall: {rec:.4f}")
    print(pd.DataFrame(cm, index=[f"True {d}" for d in digits], columns=[f"Pred {d}" for d in digits]))


def plot_panel(ax, Z, labels, digits, w, b, centroids, title, wrong=None) -> None:
    for d, color, mu in zip(digits, COLORS, centroids):
        ax.scatter(*Z[labels == d].T, color=color, s=14, alpha=0.5, label=f"Digit {d}")
        ax.scatter(*mu, color=color, marker="X", s=220, edgecolor="k", zorder=5, label=f"Centroid {d}")
    if wrong is not None:
        ax.scatter(*Z[wrong].T, color="red", s=30, label="Misclassified")
    xx, yy = np.meshgrid(np.linspace(*ax.get_xlim(), 100), np.linspace(*ax.get_ylim(), 100))
    ax.contour(xx, yy, sigmoid(w[0] * xx + w[1] * yy + b), levels=[0.5], colors="k")
    ax.set(xlabel="PC 1", ylabel="PC 2", title=title)
    ax.legend(fontsize=8)


def exercise_6(df: pd.DataFrame) -> None:
    for digits in [(3, 4), (1, 7), (5, 8), (2, 3)]:
        banner(f"Exercise 6: {digits[0]} vs {digits[1]}")
        Z_train, Z_test, y_train, y_test = pca_pipeline(df, digits)

        # Step 2: logistic regression
        w, b = train_logistic_sgd(Z_train, (y_train == digits[1]).astype(float))
        pred_lr = np.where(sigmoid(Z_test @ w + b) >= 0.5, digits[1], digits[0])
        evaluate("Logistic regression", y_test, pred_lr, digits)

        # Step 3: nearest centroid
        centroids = np.array([Z_train[y_train == d].mean(axis=0) for d in digits])
        distances = np.linalg.norm(Z_test[:, None, :] - centroids[None, :, :], axis=2)
        pred_nc = np.array(digits)[distances.argmin(axis=1)]
        evaluate("Nearest centroid", y_test, pred_nc, digits)

        # Step 4: visual comparison
        fig, axes = plt.subplots(1, 3, figsize=(18, 5))
        model = (digits, w, b, centroids)
        plot_panel(axes[0], Z_train, y_train, *model, "Training data")
        plot_panel(axes[1], Z_test, pred_lr, *model, "Test predictions: logistic", pred_lr != y_test)
        plot_panel(axes[2], Z_test, pred_nc, *model, "Test predictions: nearest centroid", pred_nc != y_test)
        fig.suptitle(f"{digits[0]} vs {digits[1]} (black line: logistic boundary)")
        plt.show()

    # Both rules are linear. Logistic regression can adapt to the shape of the clusters,
    # while the centroid rule only sees their means. Similar digits hurt both.


if __name__ == "__main__":
    matrix = exercise_1()
    exercise_2(matrix)
    exercise_3()
    mnist = pd.read_csv(DATA_PATH)
    exercise_5(mnist)
    exercise_6(mnist)
