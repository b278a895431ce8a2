# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data
from sklearn.model_selection import train_test_split
from sklearn.metrics import accuracy_score, precision_score, recall_score, confusion_matrix
rng = np.random.default_rng(42)
# %% Exercise 1: SVD of a Matrix
A = rng.standard_normal((10, 6))
U, S, Vt = np.linalg.svd(A, full_matrices=False)
print(f"✓ Reconstruction error: {np.linalg.norm(A - U @ np.diag(S) @ Vt):.3e}")
for i, sigma in enumerate(S, 1):
    print(f"  σ_{i} = {sigma:.4f}")
plt.figure(); plt.bar(range(1, 7), S); plt.title("Singular Value Spectrum"); plt.show()
# %% Exercise 2: Best Rank-k Approximation
def low_rank(U, S, Vt, k):
    """Return the optimal rank-k approximation (Eckart-Young)."""
    return U[:, :k] @ np.diag(S[:k]) @ Vt[:k]
ks = range(1, 7)
plt.figure()
plt.plot(ks, [np.linalg.norm(A - low_rank(U, S, Vt, k), ord="fro") for k in ks], "o-", label="Empirical")
plt.plot(ks, [np.sqrt(np.sum(S[k:] ** 2)) for k in ks], "x--", label="Theoretical")
plt.xlabel("Rank k"); plt.ylabel("Frobenius error"); plt.legend(); plt.show()
# %% Exercise 3: Image Compression
image = data.camera().astype(np.float64)
m, n = image.shape
factors = np.linalg.svd(image, full_matrices=False)
records = []
for ax, k in zip(plt.subplots(1, 5, figsize=(15, 3))[1], [5, 20, 50, 100, 200]):
    approx = low_rank(*factors, k)
    ck = 1 - k * (m + n + 1) / (m * n)
    records.append({"k": k, "Relative error": np.linalg.norm(image - approx) / np.linalg.norm(image), "Compression factor": ck})
    ax.imshow(np.clip(approx, 0, 255), cmap="gray"); ax.set_title(f"k={k} ({ck:.1%} saved)")
pd.DataFrame(records).plot(x="k", subplots=True, marker="o"); plt.show()
# %% Exercise 5: PCA on MNIST
df = pd.read_csv("train.csv")
def prepare(digits, n_components=2):
    """Split, centre with the TRAINING mean, and project."""
    subset = df[df["label"].isin(digits)].sample(400, random_state=42)
    X, y = subset.drop(columns="label").values / 255.0, subset["label"].values
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, stratify=y, random_state=42)
    mu = X_train.mean(axis=0)
    V = np.linalg.svd(X_train - mu, full_matrices=False)[2][:n_components].T
    return (X_train - mu) @ V, (X_test - mu) @ V, y_train, y_test
cache = {d: prepare(d) for d in [(3, 4), (1, 7), (5, 8), (2, 3)]}
for digits in [(3, 4), (1, 7)]:
    Z_train, Z_test, y_train, y_test = cache[digits]
    plt.figure()
    for d in digits:
        plt.scatter(*Z_train[y_train == d].T, alpha=0.4, label=f"Digit {d} (train)")
    plt.scatter(*Z_test.T, c="k", marker="+", label="Test"); plt.legend(); plt.show()
Z3, _, y3, _ = prepare((3, 4), 3)
plt.figure().add_subplot(projection="3d").scatter(*Z3.T, c=y3); plt.show()
# %% Exercise 6: Classification
def train_logistic_sgd(Z, y, lr=0.05, epochs=40, batch_size=32):
    """Mini-batch SGD on the mean binary cross-entropy."""
    w, b = np.zeros(2), 0.0
    for _ in range(epochs):
        order = rng.permutation(len(y))
        for start in range(0, len(y), batch_size):
            idx = order[start:start + batch_size]
            error = 1 / (1 + np.exp(-np.clip(Z[idx] @ w + b, -500, 500))) - y[idx]
            w -= lr * Z[idx].T @ error / len(idx)
            b -= lr * error.mean()
    return w, b
for digits, (Z_train, Z_test, y_train, y_test) in cache.items():
    t_train, t_test = (y_train == digits[1]).astype(int), (y_test == digits[1]).astype(int)
    w, b = train_logistic_sgd(Z_train, t_train)
    centroids = np.array([Z_train[t_train == c].mean(axis=0) for c in (0, 1)])
    preds = {"Logistic Regression": (Z_test @ w + b >= 0).astype(int),
             "Nearest Centroid": np.linalg.norm(Z_test[:, None] - centroids, axis=2).argmin(axis=1)}
    print("=" * 40, f"\nDigits {digits[0]} vs {digits[1]}")
    for name, p in preds.items():
        print(f"--- {name} ---\nAccuracy : {accuracy_score(t_test, p):.2%}\nPrecision: {precision_score(t_test, p):.2%}\nRecall   : {recall_score(t_test, p):.2%}")
        print("Confusion matrix:\n", confusion_matrix(t_test, p))
    xx, yy = np.meshgrid(np.linspace(-8, 8, 50), np.linspace(-8, 8, 50))
    plt.figure(); plt.contour(xx, yy, w[0] * xx + w[1] * yy + b, levels=[0])
    plt.scatter(*Z_test.T, c=t_test); plt.scatter(*centroids.T, c="k", marker="X", s=200, label="Centroids")
    plt.scatter(*Z_test[preds["Logistic Regression"] != t_test].T, facecolors="none", edgecolors="red", s=90, label="Misclassified (LR)")
    plt.title(f"{digits[0]} vs {digits[1]}"); plt.legend(); plt.show()
