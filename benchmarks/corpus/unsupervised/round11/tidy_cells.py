# %% [markdown]
# # Homework 4: SVD and PCA

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from skimage import data
from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
from sklearn.model_selection import train_test_split

np.random.seed(314)

# %% [markdown]
# ## Exercise 1: The SVD of a matrix

# %%
A = np.random.randn(12, 7)
U, s, Vt = np.linalg.svd(A, full_matrices=False)
print("shapes:", U.shape, s.shape, Vt.shape)
print("Reconstruction error:", np.linalg.norm(A - U @ np.diag(s) @ Vt))
print("Singular values:", s)

plt.figure()
plt.plot(np.arange(1, len(s) + 1), s, "o-")
plt.xlabel("index i")
plt.ylabel("singular value")
plt.title("Singular values of A")
plt.show()

# %% [markdown]
# ### Discussion
# 1. The order is a convention: permuting the terms of the sum gives the same matrix. Sorting puts first the direction
#    that A stretches most, so truncating means taking the first k terms.
# 2. Each layer u_i v_i^T has norm one, so dropping it changes A by exactly sigma_i. A small value changes little.
# 3. Floating point numbers have about 16 digits and every operation rounds, so we get about 1e-15 instead of zero.

# %% [markdown]
# ## Exercise 2: The best approximation of rank k

# %%
def rank_k(M, k):
    U, s, Vt = np.linalg.svd(M, full_matrices=False)
    return U[:, :k] @ np.diag(s[:k]) @ Vt[:k, :]


ks = list(range(1, 8))
errors = [np.linalg.norm(A - rank_k(A, k), "fro") for k in ks]
for k, e in zip(ks, errors):
    print(f"k = {k}: error = {e:.4f}")

plt.figure()
plt.plot(ks, errors, "s-")
plt.xlabel("k")
plt.ylabel("Frobenius error")
plt.title("Error of the rank-k approximation")
plt.show()

# %% [markdown]
# ### Discussion
# This is the Eckart-Young theorem. The layers are orthogonal, and a matrix of rank k can capture at most the energy of
# the k largest ones. The error is the root of the sum of the squares of the discarded singular values, which is why
# the curve falls and reaches zero at k = 7.

# %% [markdown]
# ## Exercise 3: Compressing a photograph

# %%
img = data.camera().astype(float)
m, n = img.shape
ranks = [5, 20, 50, 100, 200]
img_errors, factors = [], []

fig, axes = plt.subplots(2, 3, figsize=(12, 8))
axes = axes.ravel()
axes[0].imshow(img, cmap="gray")
axes[0].set_title("original")
for ax, k in zip(axes[1:], ranks):
    img_k = rank_k(img, k)
    img_errors.append(np.linalg.norm(img - img_k))
    factors.append(1 - k * (m + n + 1) / (m * n))
    ax.imshow(img_k, cmap="gray", vmin=0, vmax=255)
    ax.set_title(f"k = {k}")
    print(f"k = {k:3d}  error = {img_errors[-1]:9.2f}  compression factor = {factors[-1]:.4f}")
for ax in axes:
    ax.axis("off")
plt.show()

fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
left.plot(ranks, img_errors, "o-")
left.set(xlabel="k", ylabel="Frobenius error", title="Approximation error")
right.plot(ranks, factors, "o-", color="green")
right.set(xlabel="k", ylabel="compression factor", title="Storage saved")
plt.show()

# %% [markdown]
# ### Discussion
# 1. At k = 5 there are only blocks, at 20 the man is recognisable, and from 100 on only the grass texture improves.
# 2. Neighbouring rows and columns are very similar (sky, coat), so a few patterns explain most of the intensity.
# 3. The saving falls linearly while the error falls quickly and then slowly. I would take k = 50, which saves 80%.
# 4. It has the smallest Frobenius error among matrices of that rank. It is not the best possible file format.

# %% [markdown]
# ## Exercise 5: Principal components of handwritten digits

# %%
mnist = pd.read_csv("train.csv")


def pca_pair(a, b, dims=2):
    sub = mnist[mnist["label"].isin([a, b])]
    X = sub.drop(columns="label").to_numpy() / 255.0
    y = sub["label"].to_numpy()
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=8, stratify=y)
    mu = X_train.mean(axis=0)
    _, _, Wt = np.linalg.svd(X_train - mu, full_matrices=False)
    V = Wt[:dims].T
    Z_train = (X_train - mu) @ V
    Z_test = (X_test - mu) @ V
    return Z_train, Z_test, y_train, y_test


for a, b in [(3, 4), (5, 8)]:
    Z_train, Z_test, y_train, y_test = pca_pair(a, b)
    plt.figure(figsize=(7, 6))
    for d, c in [(a, "tab:blue"), (b, "tab:orange")]:
        plt.scatter(*Z_train[y_train == d].T, s=10, alpha=0.35, color=c, label=f"train {d}")
    for d, c in [(a, "navy"), (b, "saddlebrown")]:
        plt.scatter(*Z_test[y_test == d].T, s=22, marker="x", color=c, label=f"test {d}")
    plt.xlabel("PC 1")
    plt.ylabel("PC 2")
    plt.title(f"Digits {a} and {b}")
    plt.legend()
    plt.show()

# %%
Z3, _, y3, _ = pca_pair(5, 8, dims=3)
ax = plt.figure(figsize=(7, 6)).add_subplot(projection="3d")
for d in (5, 8):
    ax.scatter(Z3[y3 == d, 0], Z3[y3 == d, 1], Z3[y3 == d, 2], s=8, label=str(d))
ax.set(xlabel="PC 1", ylabel="PC 2", zlabel="PC 3", title="Digits 5 and 8, three components")
ax.legend()
plt.show()

# %% [markdown]
# ### Discussion
# 1. 3 and 4 form two clouds with little overlap, while 5 and 8 are mixed. PCA ignores labels: 5 and 8 share most
#    strokes, so their largest variance is the slant of the writing and not which digit it is.
# 2. It adds the next largest direction of variance, which pulls apart some points that overlap in the plane.

# %% [markdown]
# ## Exercise 6: Classifying digits in the plane

# %%
def sigmoid(t):
    return 1 / (1 + np.exp(-t))


def add_bias(Z):
    return np.column_stack([np.ones(len(Z)), Z])


def train_sgd(Z, y, lr=0.05, batch_size=32, epochs=60):
    Zb = add_bias(Z)
    theta = np.zeros(3)
    for epoch in range(epochs):
        order = np.random.permutation(len(y))
        for start in range(0, len(y), batch_size):
            idx = order[start:start + batch_size]
            grad = Zb[idx].T @ (sigmoid(Zb[idx] @ theta) - y[idx]) / len(idx)
            theta = theta - lr * grad
    return theta


def nearest_centroid(Z, c0, c1):
    return (np.linalg.norm(Z - c1, axis=1) < np.linalg.norm(Z - c0, axis=1)).astype(int)


def report(name, truth, pred):
    print(f"  {name}: accuracy {accuracy_score(truth, pred):.4f}, precision {precision_score(truth, pred):.4f}, "
          f"recall {recall_score(truth, pred):.4f}")
    print("  confusion matrix (rows true, columns predicted):")
    print(confusion_matrix(truth, pred))


for a, b in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Ztr, Zte, ytr, yte = pca_pair(a, b)
    ttr, tte = (ytr == b).astype(int), (yte == b).astype(int)
    theta = train_sgd(Ztr, ttr)
    c0, c1 = Ztr[ttr == 0].mean(axis=0), Ztr[ttr == 1].mean(axis=0)
    pred_log = (sigmoid(add_bias(Zte) @ theta) >= 0.5).astype(int)
    pred_cen = nearest_centroid(Zte, c0, c1)
    print(f"Digits {a} vs {b}, test set (positive class: {b})")
    report("Logistic regression", tte, pred_log)
    report("Nearest centroid", tte, pred_cen)

    fig, axes = plt.subplots(1, 2, figsize=(12, 5))
    for ax, name, pred in zip(axes, ["Logistic regression", "Nearest centroid"], [pred_log, pred_cen]):
        ax.scatter(*Zte[tte == 0].T, s=14, color="tab:blue", label=f"test {a}")
        ax.scatter(*Zte[tte == 1].T, s=14, color="tab:green", label=f"test {b}")
        ax.scatter(*Zte[pred != tte].T, s=30, color="red", label="misclassified")
        ax.scatter([c0[0], c1[0]], [c0[1], c1[1]], s=180, marker="*", color="black", label="centroids")
        xs = np.linspace(Zte[:, 0].min(), Zte[:, 0].max(), 100)
        ax.plot(xs, -(theta[0] + theta[1] * xs) / theta[2], "k--", label="logistic boundary")
        ax.set(xlabel="PC 1", ylabel="PC 2", title=f"{name}: {a} vs {b}")
        ax.set_ylim(Zte[:, 1].min() - 1, Zte[:, 1].max() + 1)
        ax.legend()
    plt.show()

# %% [markdown]
# ### Discussion
# 1. The accuracies are close, because both rules are straight lines. Both fail where the clouds touch. The centroid
#    rule must use the bisector, whereas logistic regression can tilt and shift its line to suit the spreads.
# 2. Unlike digits (3/4, 1/7) give separate clouds, distant centroids and a boundary through a gap. Like digits (5/8)
#    give overlapping clouds, close centroids and a boundary through a crowd, with many red points.
