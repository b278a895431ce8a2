# %% [markdown]
# # 🔍 SVD, PCA and Classification
# ## Exercise 1: SVD of a Matrix

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage import data, img_as_float
from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
from sklearn.model_selection import train_test_split

rng = np.random.default_rng(42)
A = rng.standard_normal((12, 8))
U, S, Vt = np.linalg.svd(A, full_matrices=False)
print(f"Reconstruction error: {np.linalg.norm(A - U @ np.diag(S) @ Vt):.2e}")
for i, sigma in enumerate(S, start=1):
    print(f"  σ_{i} = {sigma:.4f}")
plt.bar(range(1, len(S) + 1), S); plt.xlabel("Index"); plt.ylabel("Singular value"); plt.title("Spectrum of A"); plt.show()

# %% [markdown]
# **Note:** the error is at machine precision, not zero, because of floating-point rounding.
# ## Exercise 2: Best Rank-k Approximation

# %%
def low_rank_approximation(matrix: np.ndarray, k: int) -> np.ndarray:
    """Return the truncated SVD with k terms."""
    U, S, Vt = np.linalg.svd(matrix, full_matrices=False)
    return (U[:, :k] * S[:k]) @ Vt[:k]

ranks = np.arange(1, 9)
plt.plot(ranks, [np.linalg.norm(A - low_rank_approximation(A, k), ord="fro") for k in ranks], "o-", label="Measured")
plt.plot(ranks, [np.sqrt(np.sum(S[k:] ** 2)) for k in ranks], "x--", label="Eckart–Young formula")
plt.xlabel("Rank k"); plt.ylabel("Frobenius error"); plt.legend(); plt.show()

# %% [markdown]
# ## Exercise 3: Image Compression

# %%
image = img_as_float(data.camera())
m, n = image.shape
records = []
fig, axes = plt.subplots(1, 5, figsize=(18, 4))
for ax, k in zip(axes, [5, 20, 50, 100, 200]):
    approx = low_rank_approximation(image, k)
    records.append({"k": k, "Relative error": np.linalg.norm(image - approx) / np.linalg.norm(image), "Compression factor": 1 - k * (m + n + 1) / (m * n)})
    ax.imshow(np.clip(approx, 0, 1), cmap="gray"); ax.axis("off")
    ax.set_title(f"Rank {k} ({records[-1]['Compression factor']:.1%} saved)")
plt.show()
table = pd.DataFrame(records).set_index("k")
print(table.round(4))
table.plot(subplots=True, marker="o", grid=True); plt.show()

# %% [markdown]
# **Trade-off:** rank 50 looks good and still saves 80% of the storage.
# ## Exercise 5: PCA on MNIST

# %%
mnist = pd.read_csv("train.csv")

class PCAFromScratch:
    def fit(self, X):
        self.mean_ = X.mean(axis=0)
        _, S, self.components_ = np.linalg.svd(X - self.mean_, full_matrices=False)
        self.explained_ = S ** 2 / np.sum(S ** 2)
        return self

    def transform(self, X, k=2):
        return (X - self.mean_) @ self.components_[:k].T

def prepare(pair, k=2):
    """Filter, split and project. The PCA only ever sees the training set."""
    subset = mnist[mnist["label"].isin(pair)]
    X_train, X_test, y_train, y_test = train_test_split(subset.drop(columns="label").values / 255.0, subset["label"].values,
                                                        test_size=0.25, random_state=42, stratify=subset["label"])
    pca = PCAFromScratch().fit(X_train)
    print(f"Digits {pair}: {k} components explain {pca.explained_[:k].sum():.1%} of the variance")
    return pca.transform(X_train, k), pca.transform(X_test, k), y_train, y_test

fig, axes = plt.subplots(1, 2, figsize=(13, 5))
for ax, pair in zip(axes, [(3, 4), (1, 7)]):
    Z_train, Z_test, y_train, y_test = prepare(pair)
    for digit, color in zip(pair, ["tab:blue", "tab:green"]):
        ax.scatter(*Z_train[y_train == digit].T, c=color, s=10, alpha=0.3, label=f"Train {digit}")
        ax.scatter(*Z_test[y_test == digit].T, c=color, marker="x", label=f"Test {digit}")
    ax.set(xlabel="PC 1", ylabel="PC 2", title=f"{pair[0]} vs {pair[1]}"); ax.legend()
plt.show()

Z3, _, y3, _ = prepare((3, 4), k=3)
ax = plt.figure().add_subplot(111, projection="3d")
for digit in (3, 4):
    ax.scatter(*Z3[y3 == digit].T, s=8, label=f"Digit {digit}")
ax.set(xlabel="PC 1", ylabel="PC 2", zlabel="PC 3"); ax.legend(); plt.show()

# %% [markdown]
# Both pairs separate mostly along PC 1; the third component adds little separation.
# ## Exercise 6: Classification

# %%
class LogisticSGD:
    def fit(self, Z, y, lr=0.02, epochs=60, batch_size=64):
        self.w, self.b = np.zeros(2), 0.0
        for _ in range(epochs):
            order = rng.permutation(len(y))
            for start in range(0, len(y), batch_size):
                idx = order[start:start + batch_size]
                error = self.predict_proba(Z[idx]) - y[idx]
                self.w -= lr * Z[idx].T @ error / len(idx)
                self.b -= lr * error.mean()
        return self

    def predict_proba(self, Z):
        return 1 / (1 + np.exp(-(Z @ self.w + self.b)))

    def predict(self, Z):
        return (self.predict_proba(Z) >= 0.5).astype(int)

class CentroidClassifier:
    def fit(self, Z, y):
        self.centroids = np.stack([Z[y == c].mean(axis=0) for c in (0, 1)])
        return self

    def predict(self, Z):
        return np.linalg.norm(Z[:, None] - self.centroids, axis=2).argmin(axis=1)

leaderboard = []
for pair in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Z_train, Z_test, y_train, y_test = prepare(pair)
    y_train, y_test = (y_train == pair[1]).astype(int), (y_test == pair[1]).astype(int)
    logit, centroid = LogisticSGD().fit(Z_train, y_train), CentroidClassifier().fit(Z_train, y_train)
    xx, yy = np.meshgrid(np.linspace(-7, 7, 80), np.linspace(-7, 7, 80))
    fig, axes = plt.subplots(1, 2, figsize=(12, 5))
    for ax, (name, model) in zip(axes, {"Logistic": logit, "Centroid": centroid}.items()):
        pred = model.predict(Z_test)
        print(f"{name} confusion matrix (rows = true, columns = predicted):\n{confusion_matrix(y_test, pred)}")
        leaderboard.append({"Pair": f"{pair[0]} vs {pair[1]}", "Classifier": name, "Accuracy": accuracy_score(y_test, pred),
                            "Precision": precision_score(y_test, pred), "Recall": recall_score(y_test, pred)})
        ax.scatter(*Z_test.T, c=y_test, cmap="winter", s=15)
        ax.scatter(*Z_test[pred != y_test].T, s=70, facecolors="none", edgecolors="red", label="Misclassified")
        ax.scatter(*centroid.centroids.T, marker="*", s=300, c="gold", edgecolors="k", label="Centroids")
        ax.contour(xx, yy, logit.w[0] * xx + logit.w[1] * yy + logit.b, levels=[0], colors="k")
        ax.set(title=f"{name} errors, {pair[0]} vs {pair[1]} (line: logistic boundary)", xlabel="PC 1", ylabel="PC 2")
    fig.legend(*ax.get_legend_handles_labels(), loc="lower center", ncol=2); plt.show()
print("\n🏆 Test-set results")
print(pd.DataFrame(leaderboard).round(3).to_string(index=False))

# %% [markdown]
# **Conclusion:** both classifiers are linear and perform alike. Look-alike digits overlap and have close centroids.
