# %% [markdown]
# # Homework 4
# ## Exercise 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data

np.random.seed(12)

m, n = 12, 7
A = np.random.randn(m, n)

U, s, VT = np.linalg.svd(A)
Sigma = np.zeros((m, n))
Sigma[:n, :n] = np.diag(s)
print("shapes:", U.shape, Sigma.shape, VT.shape)

A_rec = U @ Sigma @ VT
print("||A - U Sigma V^T||_F =", np.linalg.norm(A - A_rec, "fro"))
print("Singular values:", s)

plt.figure()
plt.plot(np.arange(1, n + 1), s, "o-")
plt.xlabel("i")
plt.ylabel("sigma_i")
plt.title("Singular values of A")
plt.grid()
plt.show()

# %% [markdown]
# The decreasing order is a convention. A direction with a small sigma is hardly stretched by A, so dropping it
# changes little. Every operation is rounded, which is why we get 1e-15 instead of 0.
#
# ## Exercise 2

# %%
def low_rank(U, s, VT, k):
    out = np.zeros((U.shape[0], VT.shape[1]))
    for i in range(k):
        out += s[i] * np.outer(U[:, i], VT[i, :])
    return out


ks = list(range(1, n + 1))
E = []
for k in ks:
    E.append(np.linalg.norm(A - low_rank(U, s, VT, k), "fro"))
    print(f"k = {k}   E(k) = {E[-1]:.5f}")

plt.figure()
plt.plot(ks, E, "s-")
plt.xlabel("k")
plt.ylabel("||A - A_k||_F")
plt.title("Error of the rank-k approximation")
plt.grid()
plt.show()

# %% [markdown]
# The squared error is the sum of the discarded sigma_i^2, and by Eckart-Young no matrix of rank k does better.
#
# ## Exercise 3

# %%
img = data.camera().astype(float)
m, n = img.shape
Ui, si, VTi = np.linalg.svd(img, full_matrices=False)

ranks = [5, 20, 50, 100, 200]
errors, factors = [], []

plt.figure(figsize=(12, 8))
plt.subplot(2, 3, 1)
plt.imshow(img, cmap="gray")
plt.title("original")
plt.axis("off")
for j, k in enumerate(ranks):
    img_k = low_rank(Ui, si, VTi, k)
    errors.append(np.linalg.norm(img - img_k, "fro"))
    factors.append(1 - k * (m + n + 1) / (m * n))
    print(f"k = {k:3d}   error = {errors[-1]:9.2f}   c_k = {factors[-1]:.5f}")
    plt.subplot(2, 3, j + 2)
    plt.imshow(img_k, cmap="gray")
    plt.title(f"k = {k}")
    plt.axis("off")
plt.show()

plt.figure(figsize=(10, 4))
plt.subplot(1, 2, 1)
plt.plot(ranks, errors, "o-")
plt.xlabel("k")
plt.title("Reconstruction error")
plt.subplot(1, 2, 2)
plt.plot(ranks, factors, "o-")
plt.xlabel("k")
plt.title("Compression factor")
plt.show()

# %% [markdown]
# With k = 5 we only see blobs, with k = 50 the picture is good and we still save 80%. Neighbouring rows are
# similar, so a few directions carry nearly all the energy. After k = 100 we pay a lot for little detail.
#
# ## Exercise 5

# %%
mnist = pd.read_csv("train.csv").to_numpy()
labels = mnist[:, 0]
pixels = mnist[:, 1:] / 255.0


def get_digits(a, b):
    keep = (labels == a) | (labels == b)
    X, y = pixels[keep], labels[keep]
    order = np.random.permutation(len(y))
    cut = int(0.75 * len(y))
    return X[order[:cut]], y[order[:cut]], X[order[cut:]], y[order[cut:]]


def pca(X_train, X_test, k):
    c = X_train.mean(axis=0)
    _, _, VT = np.linalg.svd(X_train - c, full_matrices=False)
    P = VT[:k].T
    return (X_train - c) @ P, (X_test - c) @ P


def plot_pca(Z_train, y_train, Z_test, y_test, title):
    plt.figure(figsize=(7, 6))
    for d, col in zip(np.unique(y_train), ["tab:blue", "tab:orange"]):
        plt.scatter(Z_train[y_train == d, 0], Z_train[y_train == d, 1], c=col, s=12, alpha=0.4, label=f"train {d}")
        plt.scatter(Z_test[y_test == d, 0], Z_test[y_test == d, 1], c=col, marker="x", label=f"test {d}")
    plt.xlabel("PC1")
    plt.ylabel("PC2")
    plt.title(title)
    plt.legend()
    plt.show()


X_train, y_train, X_test, y_test = get_digits(3, 4)
Z_train, Z_test = pca(X_train, X_test, 2)
plot_pca(Z_train, y_train, Z_test, y_test, "PCA of digits 3 and 4")

# %%
X_train2, y_train2, X_test2, y_test2 = get_digits(5, 8)
Z_train2, Z_test2 = pca(X_train2, X_test2, 2)
plot_pca(Z_train2, y_train2, Z_test2, y_test2, "PCA of digits 5 and 8")

# %%
W_train, W_test = pca(X_train, X_test, 3)
ax = plt.figure(figsize=(7, 6)).add_subplot(projection="3d")
for d in (3, 4):
    ax.scatter(*W_train[y_train == d].T, s=10, label=f"digit {d}")
ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3", title="3 vs 4 with k = 3")
ax.legend()
plt.show()

# %% [markdown]
# 3 and 4 are split by the first component alone. 5 and 8 share most of their strokes and overlap a lot.
#
# ## Exercise 6

# %%
def sigmoid(t):
    return 1 / (1 + np.exp(-t))


def add_ones(Z):
    return np.hstack([np.ones((len(Z), 1)), Z])


def bce(theta, Z, t):
    p = np.clip(sigmoid(Z @ theta), 1e-12, 1 - 1e-12)
    return -np.mean(t * np.log(p) + (1 - t) * np.log(1 - p))


def grad_bce(theta, Z, t):
    return Z.T @ (sigmoid(Z @ theta) - t) / len(t)


def sgd(Z, t, lr=0.05, batch_size=32, epochs=60):
    theta = np.zeros(Z.shape[1])
    for epoch in range(epochs):
        order = np.random.permutation(len(t))
        for start in range(0, len(t), batch_size):
            idx = order[start:start + batch_size]
            theta = theta - lr * grad_bce(theta, Z[idx], t[idx])
    return theta


def report(name, t, pred):
    TP = np.sum((pred == 1) & (t == 1))
    TN = np.sum((pred == 0) & (t == 0))
    FP = np.sum((pred == 1) & (t == 0))
    FN = np.sum((pred == 0) & (t == 1))
    print(name)
    print(f"  accuracy  = {(TP + TN) / len(t):.4f}")
    print(f"  precision = {TP / (TP + FP):.4f}")
    print(f"  recall    = {TP / (TP + FN):.4f}")
    print("  confusion matrix (rows true, columns predicted)")
    print(np.array([[TN, FP], [FN, TP]]))


def classify(a, b):
    print(f"\n===== {a} vs {b} (positive class: {b}) =====")
    Xa, ya, Xb, yb = get_digits(a, b)
    Ztr, Zte = pca(Xa, Xb, 2)
    ttr, tte = (ya == b).astype(int), (yb == b).astype(int)

    theta = sgd(add_ones(Ztr), ttr)
    print("theta =", theta, " train loss =", bce(theta, add_ones(Ztr), ttr))
    pred_lin = (sigmoid(add_ones(Zte) @ theta) >= 0.5).astype(int)
    report("Logistic regression (test)", tte, pred_lin)

    mu_a, mu_b = Ztr[ttr == 0].mean(axis=0), Ztr[ttr == 1].mean(axis=0)
    d_a = np.linalg.norm(Zte - mu_a, axis=1)
    d_b = np.linalg.norm(Zte - mu_b, axis=1)
    pred_cen = (d_b < d_a).astype(int)
    report("Nearest centroid (test)", tte, pred_cen)

    xs = np.linspace(Ztr[:, 0].min(), Ztr[:, 0].max(), 200)
    line = -(theta[0] + theta[1] * xs) / theta[2]
    panels = [("training data", Ztr, ttr, None),
              ("logistic predictions", Zte, pred_lin, tte),
              ("centroid predictions", Zte, pred_cen, tte)]
    fig, axes = plt.subplots(1, 3, figsize=(16, 5))
    for ax, (title, Z, cls, truth) in zip(axes, panels):
        ax.scatter(Z[cls == 0, 0], Z[cls == 0, 1], s=12, label=str(a))
        ax.scatter(Z[cls == 1, 0], Z[cls == 1, 1], s=12, label=str(b))
        if truth is not None:
            wrong = cls != truth
            ax.scatter(Z[wrong, 0], Z[wrong, 1], c="red", s=30, label="misclassified")
        ax.plot(xs, line, "k--", label="linear boundary")
        ax.scatter(*mu_a, c="navy", marker="*", s=250, label=f"centroid {a}")
        ax.scatter(*mu_b, c="saddlebrown", marker="*", s=250, label=f"centroid {b}")
        ax.set_ylim(Ztr[:, 1].min() - 1, Ztr[:, 1].max() + 1)
        ax.set_title(f"{a} vs {b}: {title}")
        ax.legend(fontsize=8)
    plt.show()


classify(3, 4)

# %%
for a, b in [(1, 7), (5, 8), (2, 3)]:
    classify(a, b)

# %% [markdown]
# The two classifiers are close, as both cut the plane with a line. The errors sit where the clouds touch, and
# they are many for 5 vs 8, whose centroids are near each other.
