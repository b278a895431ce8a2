# %% [markdown]
# # 📘 Homework 4: SVD and PCA
# ## Exercise 1: Computing the SVD

# %%
import numpy as np
import matplotlib.pyplot as plt

rng = np.random.default_rng(seed=42)

# Step 1: Create a non-square matrix
A = rng.standard_normal((10, 6))
# Step 2: Compute the reduced SVD
U, S, Vt = np.linalg.svd(A, full_matrices=False)
# Step 3: Verify the reconstruction
print(f"✅ Reconstruction error (Frobenius): {np.linalg.norm(A - U @ np.diag(S) @ Vt):.3e}")
for i, sigma in enumerate(S, start=1):
    print(f"  σ_{i} = {sigma:.4f}")

plt.figure(figsize=(6, 4))
plt.plot(range(1, len(S) + 1), S, marker="o")
plt.title("Singular Value Spectrum"); plt.xlabel("Index"); plt.ylabel("Singular value")
plt.show()

# %% [markdown]
# ## Exercise 2: Best Rank-k Approximation

# %%
def rank_k_approximation(A: np.ndarray, k: int) -> np.ndarray:
    """Return the best rank-k approximation of A (Eckart–Young theorem)."""
    if not 1 <= k <= min(A.shape):
        raise ValueError(f"k must be between 1 and {min(A.shape)}")
    U, S, Vt = np.linalg.svd(A, full_matrices=False)
    return (U[:, :k] * S[:k]) @ Vt[:k, :]

ranks = list(range(1, 7))
errors = [np.linalg.norm(A - rank_k_approximation(A, k), ord="fro") for k in ranks]
plt.plot(ranks, errors, marker="s")
for k, e in zip(ranks, errors):
    plt.annotate(f"{e:.2f}", (k, e))
plt.xlabel("Rank k"); plt.ylabel("Frobenius error")
plt.show()

# %% [markdown]
# ## Exercise 3: Image Compression

# %%
import numpy as np
import matplotlib.pyplot as plt
from skimage import data

def rank_k_approximation(U, S, Vt, k):
    """Reconstruct from a precomputed SVD."""
    return (U[:, :k] * S[:k]) @ Vt[:k, :]

image = data.camera().astype(np.float64) / 255.0
m, n = image.shape
U, S, Vt = np.linalg.svd(image, full_matrices=False)
ranks, errors, factors = [5, 20, 50, 100, 200], [], []
fig, axes = plt.subplots(2, 3, figsize=(12, 8))
axes.flat[0].imshow(image, cmap="gray"); axes.flat[0].set_title("Original")
for ax, k in zip(axes.flat[1:], ranks):
    approx = rank_k_approximation(U, S, Vt, k)
    errors.append(np.linalg.norm(image - approx) / np.linalg.norm(image))
    factors.append(1 - k * (m + n + 1) / (m * n))
    ax.imshow(approx, cmap="gray")
    ax.set_title(f"k = {k}\nerror {errors[-1]:.1%} | saved {factors[-1]:.1%}")
plt.show()

# %%
# added: it forgot the plots
plt.plot(ranks,errors,'o-',label='rel error')
plt.plot(ranks,factors,'o-',label='compression')
plt.xlabel('k')
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 5: PCA on MNIST

# %%
import pandas as pd
from sklearn.model_selection import train_test_split

# DATA_PATH = "path/to/your/train.csv"
DATA_PATH = "train.csv"
df = pd.read_csv(DATA_PATH)

class PCAFromScratch:
    """Principal component analysis via the SVD."""
    def __init__(self, n_components: int = 2):
        self.n_components = n_components

    def fit(self, X):
        self.mean_ = X.mean(axis=0)
        _, S, Vt = np.linalg.svd(X - self.mean_, full_matrices=False)
        self.components_ = Vt[: self.n_components]
        self.explained_variance_ratio_ = (S**2 / np.sum(S**2))[: self.n_components]
        return self

    def transform(self, X):
        return (X - self.mean_) @ self.components_.T

def load_pair(a: int, b: int, max_samples: int = 600):
    subset = df[df["label"].isin([a, b])]
    subset = subset.sample(min(max_samples, len(subset)), random_state=42)
    X = subset.drop(columns="label").to_numpy(dtype=np.float32) / 255.0
    y = (subset["label"] == b).to_numpy(dtype=int)
    return train_test_split(X, y, test_size=0.3, stratify=y, random_state=42)

for digits in [(3, 4), (5, 8)]:
    X_train, X_test, y_train, y_test = load_pair(*digits)
    pca = PCAFromScratch(3).fit(X_train)
    Z_train, Z_test = pca.transform(X_train), pca.transform(X_test)
    for cls, color in enumerate(["#1f77b4", "#ff7f0e"]):
        plt.scatter(*Z_train[y_train == cls, :2].T, c=color, s=10, alpha=0.35, label=f"Digit {digits[cls]} (train)")
        plt.scatter(*Z_test[y_test == cls, :2].T, c=color, marker="^", edgecolor="k", label=f"Digit {digits[cls]} (test)")
    plt.xlabel(f"PC1 ({pca.explained_variance_ratio_[0]:.1%})"); plt.ylabel(f"PC2 ({pca.explained_variance_ratio_[1]:.1%})")
    plt.legend()
    plt.show()

# %%
ax=plt.figure().add_subplot(projection='3d')
ax.scatter(Z_train[:,0],Z_train[:,1],Z_train[:,2],c=y_train,cmap='cool')
ax.set(title='5 and 8',xlabel='PC1',ylabel='PC2',zlabel='PC3')
plt.show()

# %% [markdown]
# ## Exercise 6: Classification in PCA Space

# %%
from sklearn.metrics import ConfusionMatrixDisplay, accuracy_score, confusion_matrix, precision_recall_fscore_support

class LogisticRegressionSGD:
    """Binary logistic regression trained with mini-batch SGD and early stopping."""
    def __init__(self, lr=0.1, epochs=100, batch_size=32, tol=1e-4, patience=5):
        self.lr, self.epochs, self.batch_size, self.tol, self.patience = lr, epochs, batch_size, tol, patience

    def predict_proba(self, Z):
        return 1.0 / (1.0 + np.exp(-np.clip(Z @ self.w + self.b, -30, 30)))

    def fit(self, Z, y):
        self.w, self.b, self.history = np.zeros(Z.shape[1]), 0.0, []
        best, wait = np.inf, 0
        for _ in range(self.epochs):
            order = rng.permutation(len(y))
            for start in range(0, len(y), self.batch_size):
                idx = order[start : start + self.batch_size]
                residual = self.predict_proba(Z[idx]) - y[idx]
                self.w -= self.lr * Z[idx].T @ residual / len(idx)
                self.b -= self.lr * residual.mean()
            p = self.predict_proba(Z)
            self.history.append(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
            best, wait = (self.history[-1], 0) if self.history[-1] < best - self.tol else (best, wait + 1)
            if wait >= self.patience:
                break
        return self

    def predict(self, Z):
        return (self.predict_proba(Z) >= 0.5).astype(int)

class NearestCentroid:
    def fit(self, Z, y):
        self.centroids_ = np.vstack([Z[y == c].mean(axis=0) for c in (0, 1)])
        return self

    def predict(self, Z):
        return np.linalg.norm(Z[:, None, :] - self.centroids_[None], axis=2).argmin(axis=1)

def run_experiment(a, b):
    X_train, X_test, y_train, y_test = load_pair(a, b)
    pca = PCAFromScratch(2).fit(X_train)
    Z_train, Z_test = pca.transform(X_train), pca.transform(X_test)
    logreg, nc = LogisticRegressionSGD().fit(Z_train, y_train), NearestCentroid().fit(Z_train, y_train)
    fig, axes = plt.subplots(1, 3, figsize=(16, 4.5))
    for cls, digit in enumerate((a, b)):
        axes[0].scatter(*Z_test[y_test == cls].T, s=12, label=f"Digit {digit}")
    for ax, name, model, marker in zip(axes[1:], ["Logistic Regression", "Nearest Centroid"], [logreg, nc], "x+"):
        y_pred = model.predict(Z_test)
        precision, recall, _, _ = precision_recall_fscore_support(y_test, y_pred, average="binary")
        ConfusionMatrixDisplay(confusion_matrix(y_test, y_pred), display_labels=[a, b]).plot(ax=ax, cmap="Blues", colorbar=False)
        ax.set_title(f"{name}\nAcc {accuracy_score(y_test, y_pred):.3f} | Prec {precision:.3f} | Rec {recall:.3f}")
        axes[0].scatter(*Z_test[y_pred != y_test].T, c="red", marker=marker, s=70, label=f"Misclassified ({name})")
    xx, yy = np.meshgrid(np.linspace(-7, 7, 60), np.linspace(-7, 7, 60))
    axes[0].contour(xx, yy, logreg.predict_proba(np.c_[xx.ravel(), yy.ravel()]).reshape(xx.shape), levels=[0.5], colors="k")
    axes[0].scatter(*nc.centroids_.T, c="k", marker="*", s=220, label="Centroids")
    axes[0].set(title=f"{a} vs {b} (test set)", xlabel="PC1", ylabel="PC2"); axes[0].legend(fontsize=7)
    plt.show()

run_experiment(3, 4)

# %%
run_experiment(1,7)

# %%
run_experiment(5,8)

# %%
run_experiment(2,3)

# %% [markdown]
# **Key takeaway:** both classifiers are linear, so they perform similarly; visually similar digits give overlapping clusters.
