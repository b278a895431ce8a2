# %% [markdown]
# # Assignment 4: SVD, PCA and simple classifiers
# After each step I compare my result with the library version.
# ## Part 1: SVD of a matrix

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage.data import camera
from sklearn import metrics
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.neighbors import NearestCentroid

rs = np.random.RandomState(10)
A = rs.randint(-9, 10, size=(10, 6)).astype(float)
U, sigma, Vh = np.linalg.svd(A, full_matrices=False)
residual = A - (U * sigma) @ Vh
print(f"Reconstruction error: {np.linalg.norm(residual):.3e}")
print(f"Singular values: {sigma}")
print("Check with sqrt(eig(A^T A)):", np.allclose(sigma, np.sqrt(np.linalg.eigvalsh(A.T @ A))[::-1]))

plt.figure()
plt.plot(np.arange(6) + 1, sigma, "s-")
plt.title("Singular values")
plt.xlabel("Index")
plt.ylabel("Value")
plt.show()

# %% [markdown]
# Descending order is a convention. A small value means a small contribution to A. Floating point explains the residual.
# ## Part 2: Rank-k approximation

# %%
def rank_k(M, k):
    U, sigma, Vh = np.linalg.svd(M, full_matrices=False)
    return sum(sigma[i] * np.outer(U[:, i], Vh[i]) for i in range(k))

rank_list = range(1, 7)
error_list = []
for k in rank_list:
    Ak = rank_k(A, k)
    error_list.append(np.linalg.norm(A - Ak))
    print(f"k={k}  rank={np.linalg.matrix_rank(Ak)}  error={error_list[-1]:.4f}")

plt.figure()
plt.plot(rank_list, error_list, "s-")
plt.xlabel("k")
plt.ylabel("Frobenius error")
plt.show()

# %% [markdown]
# No other rank-k matrix does better (Eckart-Young), and the error is the norm of the dropped singular values.
# ## Part 3: Image compression

# %%
photo = camera().astype(float)
h, w = photo.shape
photo_ranks = [5, 20, 50, 100, 200]
compressed = [rank_k(photo, k) for k in photo_ranks]

fig, axes = plt.subplots(1, 5, figsize=(17, 4))
for i in range(5):
    axes[i].imshow(compressed[i], cmap="gray")
    axes[i].set_title(f"k = {photo_ranks[i]}")
plt.show()

relative = [np.linalg.norm(photo - c) / np.linalg.norm(photo) for c in compressed]
saving = [1 - k * (h + w + 1) / (h * w) for k in photo_ranks]
plt.figure()
plt.plot(photo_ranks, relative, "o-", label="relative error")
plt.plot(photo_ranks, saving, "s-", label="compression factor")
plt.xlabel("k")
plt.ylabel("fraction")
plt.legend()
plt.show()

# %% [markdown]
# Quality rises quickly and then slowly, while the saving falls linearly, so I would stop near 50.
# ## Part 4: PCA on digits (exercise 5)

# %%
digits = pd.read_csv("train.csv")
pixels, labels = digits.iloc[:, 1:].to_numpy() / 255, digits["label"].to_numpy()
store = {}
for pair in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    keep = np.isin(labels, pair)
    X_tr, X_te, y_tr, y_te = train_test_split(pixels[keep], labels[keep], test_size=0.3, random_state=0)
    mean_image = X_tr.mean(axis=0)
    centred = X_tr - mean_image
    Vh = np.linalg.svd(centred, full_matrices=False)[2]
    directions = Vh[:3].T
    Z_tr, Z_te = centred @ directions, (X_te - mean_image) @ directions
    store[pair] = Z_tr, Z_te, y_tr, y_te
    print(pair, "same as sklearn up to sign:", np.allclose(abs(Z_te), abs(PCA(3, svd_solver="full").fit(X_tr).transform(X_te))))

    plt.figure()
    dots = plt.scatter(Z_tr[:, 0], Z_tr[:, 1], c=y_tr, cmap="coolwarm", s=8, alpha=0.5, label="train")
    plt.scatter(Z_te[:, 0], Z_te[:, 1], c=y_te, cmap="coolwarm", marker="^", edgecolors="k", label="test")
    plt.colorbar(dots, ticks=pair, label="digit")
    plt.title(f"{pair[0]} and {pair[1]}")
    plt.xlabel("First component")
    plt.ylabel("Second component")
    plt.legend()
    plt.show()

# %%
Z_tr, _, y_tr, _ = store[5, 8]
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(Z_tr[:, 0], Z_tr[:, 1], Z_tr[:, 2], c=y_tr, cmap="coolwarm", s=8)
ax.set(xlabel="First", ylabel="Second", zlabel="Third", title="5 and 8, three components")
plt.show()

# %% [markdown]
# Pairs with different strokes separate; 5 and 8 do not. A third component recovers part of the difference.
# ## Part 5: Classifiers (exercise 6)

# %%
class MyLogistic:
    def fit(self, Z, y, lr=0.05, epochs=60, batch=50):
        self.coef, self.bias = np.zeros(2), 0.0
        for _ in range(epochs):
            for rows in np.array_split(rs.permutation(len(y)), len(y) // batch):
                diff = self.proba(Z[rows]) - y[rows]
                self.coef -= lr * diff @ Z[rows] / len(rows)
                self.bias -= lr * diff.mean()
        return self

    def proba(self, Z):
        return 1 / (1 + np.exp(-(Z @ self.coef + self.bias)))

    def predict(self, Z):
        return self.proba(Z) > 0.5


class MyCentroid:
    def fit(self, Z, y):
        self.centres = np.vstack([Z[~y].mean(axis=0), Z[y].mean(axis=0)])
        return self

    def predict(self, Z):
        return np.linalg.norm(Z - self.centres[1], axis=1) < np.linalg.norm(Z - self.centres[0], axis=1)


for pair, (Z_tr, Z_te, y_tr, y_te) in store.items():
    Z_tr, Z_te, y_tr, y_te = Z_tr[:, :2], Z_te[:, :2], y_tr == pair[1], y_te == pair[1]
    lr_model, nc_model = MyLogistic().fit(Z_tr, y_tr), MyCentroid().fit(Z_tr, y_tr)
    fig, axes = plt.subplots(1, 2, figsize=(11, 4))
    for ax, name, mine, theirs in [(axes[0], "Logistic regression", lr_model, LogisticRegression()),
                                   (axes[1], "Nearest centroid", nc_model, NearestCentroid())]:
        guess = mine.predict(Z_te)
        print(f"{pair} {name}")
        print(f"  test accuracy  {metrics.accuracy_score(y_te, guess):.3f}")
        print(f"  test precision {metrics.precision_score(y_te, guess):.3f}")
        print(f"  test recall    {metrics.recall_score(y_te, guess):.3f}")
        print(metrics.confusion_matrix(y_te, guess))
        print(f"  agreement with sklearn: {np.mean(theirs.fit(Z_tr, y_tr).predict(Z_te) == guess):.3f}")
        ax.scatter(*Z_te.T, c=y_te, cmap="winter", s=10)
        ax.scatter(*Z_te[guess != y_te].T, c="red", label="misclassified")
        ax.scatter(*nc_model.centres.T, c="k", marker="X", s=130, label="centroids")
        gx = np.linspace(-7, 7, 30)
        ax.plot(gx, -(lr_model.coef[0] * gx + lr_model.bias) / lr_model.coef[1], "k:", label="logistic boundary")
        ax.set(xlabel="First component", ylabel="Second component", ylim=(-7, 7), title=f"{name} {pair}")
        ax.legend()
    plt.show()

# %% [markdown]
# The two agree except in a thin wedge between their lines. Similar digits have close centroids and a boundary through dense points.
