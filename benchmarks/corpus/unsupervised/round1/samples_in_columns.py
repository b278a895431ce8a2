# %% [markdown]
# # Homework 4 - Unsupervised Learning
# ## Exercise 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import skimage.data

np.random.seed(0)

m, n = 10, 6
A = np.random.randn(m, n)

U, s, VT = np.linalg.svd(A)
print(U.shape, s.shape, VT.shape)

# numpy only gives the diagonal, so Sigma has to be built
Sigma = np.zeros((m, n))
Sigma[:n, :n] = np.diag(s)

A_rec = U @ Sigma @ VT
print(f"||A - U Sigma V^T||_F = {np.linalg.norm(A - A_rec, 'fro')}")
print(f"Singular values: {s}")

plt.figure()
plt.plot(np.arange(1, n + 1), s, "o-")
plt.xlabel("i")
plt.ylabel(r"$\sigma_i$")
plt.title("Singular values of A")
plt.grid()
plt.show()

# %% [markdown]
# The descending order is a convention: the triplets can be permuted freely. Each dyad has norm sigma_i, so
# dropping one with a small sigma_i changes A very little. Rounding perturbs every entry by about 1e-16, which
# is why a theoretical zero comes out as a tiny positive number.
#
# ## Exercise 2

# %%
def rank_k(U, s, VT, k):
    A_k = np.zeros((U.shape[0], VT.shape[1]))
    for i in range(k):
        A_k = A_k + s[i] * np.outer(U[:, i], VT[i, :])
    return A_k


k_values = [1, 2, 3, 4, 5, 6]
E = []
for k in k_values:
    A_k = rank_k(U, s, VT, k)
    E.append(np.linalg.norm(A - A_k, "fro"))
    print(f"k = {k}, E(k) = {E[-1]:.4f}")

plt.figure()
plt.plot(k_values, E, "o-")
plt.xlabel("k")
plt.ylabel(r"$\|A - A_k\|_F$")
plt.title("Rank-k approximation error")
plt.grid()
plt.show()

# %% [markdown]
# By Eckart-Young no matrix of rank k is closer to A: the dyads are orthogonal and we keep the k heaviest.
#
# ## Exercise 3

# %%
img = skimage.data.camera().astype(float)
m, n = img.shape
U_img, s_img, VT_img = np.linalg.svd(img, full_matrices=False)

ranks = [5, 20, 50, 100, 200]
img_errors = []
factors = []

plt.figure(figsize=(13, 9))
plt.subplot(2, 3, 1)
plt.imshow(img, cmap="gray")
plt.title("Original")
plt.axis("off")
for j, r in enumerate(ranks):
    img_r = rank_k(U_img, s_img, VT_img, r)
    img_errors.append(np.linalg.norm(img - img_r, "fro"))
    factors.append(1 - r * (m + n + 1) / (m * n))
    print(f"k = {r}: error = {img_errors[-1]:.2f}, compression factor = {factors[-1]:.4f}")

    plt.subplot(2, 3, j + 2)
    plt.imshow(img_r, cmap="gray")
    plt.title(f"k = {r}")
    plt.axis("off")
plt.show()

plt.figure(figsize=(11, 4))
plt.subplot(1, 2, 1)
plt.plot(ranks, img_errors, "o-")
plt.xlabel("k")
plt.ylabel("Reconstruction error")
plt.grid()
plt.subplot(1, 2, 2)
plt.plot(ranks, factors, "o-")
plt.xlabel("k")
plt.ylabel("Compression factor")
plt.grid()
plt.show()

# %% [markdown]
# At k = 5 there are only blobs, at 50 the man is clear, at 200 I see no difference. Neighbouring rows are very
# correlated, so a few dyads hold most of the energy. The factor falls linearly while the error flattens, so
# k between 50 and 100 is a good trade. Each X_k is the best possible image of that rank.
#
# ## Exercise 5

# %%
data = np.array(pd.read_csv("train.csv"))
X_all = data[:, 1:].T / 255  # d x N, one image per column
Y_all = data[:, 0]
print(X_all.shape, Y_all.shape)


def filter_digits(X, Y, a, b):
    keep = (Y == a) | (Y == b)
    return X[:, keep], Y[keep]


def split_data(X, Y, N_train):
    idx = np.arange(X.shape[1])
    np.random.shuffle(idx)
    train_idx, test_idx = idx[:N_train], idx[N_train:]
    return (X[:, train_idx], Y[train_idx]), (X[:, test_idx], Y[test_idx])


def pca(X_train, X_test, k):
    c = np.mean(X_train, axis=1, keepdims=True)
    Xc_train = X_train - c
    Xc_test = X_test - c
    # the samples are columns, so the principal directions are in U
    U, _, _ = np.linalg.svd(Xc_train, full_matrices=False)
    U_k = U[:, :k]
    return U_k.T @ Xc_train, U_k.T @ Xc_test


def prepare(a, b, k):
    X, Y = filter_digits(X_all, Y_all, a, b)
    (X_train, Y_train), (X_test, Y_test) = split_data(X, Y, int(0.8 * len(Y)))
    Z_train, Z_test = pca(X_train, X_test, k)
    return Z_train, Y_train, Z_test, Y_test


for a, b in [(3, 4), (5, 8), (1, 7)]:
    Z_train, Y_train, Z_test, Y_test = prepare(a, b, 2)
    plt.figure(figsize=(7, 6))
    for digit, light, dark in [(a, "skyblue", "navy"), (b, "orange", "saddlebrown")]:
        plt.scatter(Z_train[0, Y_train == digit], Z_train[1, Y_train == digit], s=10, c=light, label=f"train {digit}")
        plt.scatter(Z_test[0, Y_test == digit], Z_test[1, Y_test == digit], s=20, c=dark, marker="x", label=f"test {digit}")
    plt.xlabel("PC1")
    plt.ylabel("PC2")
    plt.title(f"PCA, digits {a} and {b}")
    plt.legend()
    plt.show()

# %%
Z3, Y3, _, _ = prepare(3, 4, 3)
fig = plt.figure(figsize=(7, 6))
ax = fig.add_subplot(projection="3d")
for digit in (3, 4):
    ax.scatter(Z3[0, Y3 == digit], Z3[1, Y3 == digit], Z3[2, Y3 == digit], s=8, label=str(digit))
ax.set_xlabel("PC1")
ax.set_ylabel("PC2")
ax.set_zlabel("PC3")
ax.set_title("PCA with k = 3, digits 3 and 4")
ax.legend()
plt.show()

# %% [markdown]
# 3/4 and 1/7 give two clouds. 5 and 8 share most of their strokes and overlap a lot.
#
# ## Exercise 6

# %%
def sigmoid(t):
    return 1 / (1 + np.exp(-t))


def add_ones(Z):
    return np.vstack((np.ones((1, Z.shape[1])), Z))


def loss(theta, Z, y):
    p = sigmoid(theta @ Z)
    return -np.mean(y * np.log(p + 1e-12) + (1 - y) * np.log(1 - p + 1e-12))


def grad_loss(theta, Z, y):
    return Z @ (sigmoid(theta @ Z) - y) / len(y)


def SGD(loss, grad_loss, theta0, Z, y, lr=0.05, batch_size=32, n_epochs=50):
    theta = theta0.copy()
    history = []
    for _ in range(n_epochs):
        order = np.random.permutation(len(y))
        for i in range(0, len(y), batch_size):
            batch = order[i:i + batch_size]
            theta = theta - lr * grad_loss(theta, Z[:, batch], y[batch])
        history.append(loss(theta, Z, y))
    return theta, history


def print_metrics(name, Y_true, Y_pred, positive):
    TP = np.sum((Y_pred == positive) & (Y_true == positive))
    TN = np.sum((Y_pred != positive) & (Y_true != positive))
    FP = np.sum((Y_pred == positive) & (Y_true != positive))
    FN = np.sum((Y_pred != positive) & (Y_true == positive))
    print(f"{name} (test set, positive class = {positive})")
    print(f"  Accuracy:  {(TP + TN) / len(Y_true):.4f}")
    print(f"  Precision: {TP / (TP + FP):.4f}")
    print(f"  Recall:    {TP / (TP + FN):.4f}")
    print("  Confusion matrix [[TN, FP], [FN, TP]]:")
    print(np.array([[TN, FP], [FN, TP]]))


def draw(Z, labels, a, b, theta, mu_a, mu_b, title):
    plt.scatter(Z[0, labels == a], Z[1, labels == a], s=10, c="skyblue", label=str(a))
    plt.scatter(Z[0, labels == b], Z[1, labels == b], s=10, c="orange", label=str(b))
    xx = np.linspace(Z[0].min(), Z[0].max(), 100)
    plt.plot(xx, -(theta[0] + theta[1] * xx) / theta[2], "k--", label="logistic boundary")
    plt.scatter(mu_a[0], mu_a[1], s=200, c="navy", marker="*", label=f"centroid {a}")
    plt.scatter(mu_b[0], mu_b[1], s=200, c="saddlebrown", marker="*", label=f"centroid {b}")
    plt.ylim(Z[1].min() - 1, Z[1].max() + 1)
    plt.xlabel("PC1")
    plt.ylabel("PC2")
    plt.title(title)


def classify(a, b):
    print(f"\n===== {a} vs {b} =====")
    Z_train, Y_train, Z_test, Y_test = prepare(a, b, 2)

    y = (Y_train == b).astype(float)
    theta, history = SGD(loss, grad_loss, np.zeros(3), add_ones(Z_train), y)
    print(f"theta = {theta}, final loss = {history[-1]:.4f}")
    pred_log = np.where(sigmoid(theta @ add_ones(Z_test)) >= 0.5, b, a)

    mu_a = np.mean(Z_train[:, Y_train == a], axis=1)
    mu_b = np.mean(Z_train[:, Y_train == b], axis=1)
    d_a = np.linalg.norm(Z_test - mu_a[:, None], axis=0)
    d_b = np.linalg.norm(Z_test - mu_b[:, None], axis=0)
    pred_cen = np.where(d_a <= d_b, a, b)

    print_metrics("Logistic regression", Y_test, pred_log, b)
    print_metrics("Nearest centroid", Y_test, pred_cen, b)

    plt.figure(figsize=(17, 5))
    plt.subplot(1, 3, 1)
    draw(Z_train, Y_train, a, b, theta, mu_a, mu_b, f"{a} vs {b}: training set")
    plt.legend()
    for j, (name, pred) in enumerate([("logistic", pred_log), ("centroid", pred_cen)]):
        plt.subplot(1, 3, j + 2)
        draw(Z_test, pred, a, b, theta, mu_a, mu_b, f"{a} vs {b}: test set, {name} predictions")
        wrong = pred != Y_test
        plt.scatter(Z_test[0, wrong], Z_test[1, wrong], s=60, facecolors="none", edgecolors="red", label="misclassified")
        plt.legend()
    plt.show()


classify(3, 4)

# %%
for a, b in [(1, 7), (5, 8), (2, 3)]:
    classify(a, b)

# %% [markdown]
# The two classifiers are close, because the centroid rule is also a line (the bisector of the centroids).
# The errors are where the clouds touch. Similar digits have close centroids and many more errors.
