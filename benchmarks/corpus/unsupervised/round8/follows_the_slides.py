# %% [markdown]
# # Homework 4 - SVD and PCA
# ## Exercise 1: The SVD of a matrix

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import skimage.data

np.random.seed(42)
m, n = 10, 6
A = np.random.randn(m, n)

U, s, VT = np.linalg.svd(A)
print(f"Shapes: U {U.shape}, s {s.shape}, VT {VT.shape}")

# s is only the diagonal, we have to build the m x n matrix
S = np.zeros((m, n))
S[:n, :n] = np.diag(s)

print(f"|| A - U S V^T || = {np.linalg.norm(A - U @ S @ VT)}")
print("Singular values:", s)

plt.plot(np.arange(1, n + 1), s, "o-")
plt.xlabel("i")
plt.ylabel(r"$\sigma_i$")
plt.title("Singular values of A")
plt.grid()
plt.show()

# %% [markdown]
# The order is a convention that puts the most important dyad first. A small singular value means that A shrinks
# that direction a lot. The error is about 1e-15 because of rounding.
# ## Exercise 2: Rank-k approximation

# %%
def k_rank(U, s, VT, k):
    U_k = U[:, :k]
    S_k = np.diag(s[:k])
    VT_k = VT[:k, :]
    return U_k @ S_k @ VT_k

ks = [1, 2, 3, 4, 5, 6]
errors = []
for k in ks:
    A_k = k_rank(U, s, VT, k)
    errors.append(np.linalg.norm(A - A_k, "fro"))
    print(f"k = {k}: error = {errors[-1]:.4f}")

plt.plot(ks, errors, "o-")
plt.xlabel("k")
plt.ylabel(r"$||A - A_k||_F$")
plt.grid()
plt.show()

# %% [markdown]
# By Eckart-Young A_k is the closest matrix of rank k, and the error is the root of the sum of the discarded squares.
# ## Exercise 3: Image compression

# %%
X = skimage.data.camera().astype(float)
m, n = X.shape
U, s, VT = np.linalg.svd(X, full_matrices=False)

ks = [5, 20, 50, 100, 200]
rel_errors, factors = [], []
plt.figure(figsize=(15, 9))
plt.subplot(2, 3, 1)
plt.imshow(X, cmap="gray")
plt.title("Original")
for i, k in enumerate(ks):
    X_k = k_rank(U, s, VT, k)
    rel_errors.append(np.linalg.norm(X - X_k) / np.linalg.norm(X))
    factors.append(1 - k * (m + n + 1) / (m * n))
    plt.subplot(2, 3, i + 2)
    plt.imshow(X_k, cmap="gray")
    plt.title(f"k = {k}")
    plt.axis("off")
plt.show()

# %%
plt.figure(figsize=(10, 4))
plt.subplot(1, 2, 1)
plt.plot(ks, rel_errors, "o-")
plt.xlabel("k")
plt.ylabel("Relative error")
plt.subplot(1, 2, 2)
plt.plot(ks, factors, "o-")
plt.xlabel("k")
plt.ylabel("Compression factor")
plt.show()

# %% [markdown]
# The big shapes come first and the grass comes last. Neighbouring columns are similar, so few dyads hold the energy.
# I would take k = 50. It is optimal among the matrices of the same rank.
# ## Exercise 5: PCA on MNIST

# %%
data = np.array(pd.read_csv("./data/train.csv"))
X_all = data[:, 1:].T   # d x N as in the lecture
Y_all = data[:, 0]

def get_digits(a, b):
    idx = (Y_all == a) | (Y_all == b)
    return X_all[:, idx] / 255, Y_all[idx]

def split_data(X, Y, N_train):
    idx = np.arange(X.shape[1])
    np.random.shuffle(idx)
    train_idx, test_idx = idx[:N_train], idx[N_train:]
    return (X[:, train_idx], Y[train_idx]), (X[:, test_idx], Y[test_idx])

def pca(a, b, k=2):
    X, Y = get_digits(a, b)
    (X_train, Y_train), (X_test, Y_test) = split_data(X, Y, int(0.8 * len(Y)))
    c_X = np.mean(X_train, axis=1, keepdims=True)
    U, _, _ = np.linalg.svd(X_train - c_X, full_matrices=False)
    P = U[:, :k].T
    return P @ (X_train - c_X), Y_train, P @ (X_test - c_X), Y_test

def plot_pca(a, b, Z_train, Y_train, Z_test, Y_test):
    for d in (a, b):
        plt.scatter(Z_train[0, Y_train == d], Z_train[1, Y_train == d], s=8, alpha=0.4, label=f"train {d}")
    for d in (a, b):
        plt.scatter(Z_test[0, Y_test == d], Z_test[1, Y_test == d], marker="x", label=f"test {d}")
    plt.xlabel("PC1")
    plt.ylabel("PC2")
    plt.title(f"Digits {a} and {b}")
    plt.legend()
    plt.show()

proj34 = pca(3, 4)
plot_pca(3, 4, *proj34)

# %%
proj58 = pca(5, 8)
plot_pca(5, 8, *proj58)

# %%
Z3, Y3, _, _ = pca(5, 8, k=3)
ax = plt.figure().add_subplot(projection="3d")
for d in (5, 8):
    ax.scatter(Z3[0, Y3 == d], Z3[1, Y3 == d], Z3[2, Y3 == d], s=6, label=str(d))
ax.set_xlabel("PC1")
ax.set_ylabel("PC2")
ax.set_zlabel("PC3")
ax.legend()
plt.show()

# %% [markdown]
# 3 and 4 are well separated, while 5 and 8 share most strokes and overlap. The third component helps a little.
# ## Exercise 6: Classification

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def add_ones(Z):
    return np.concatenate((np.ones((1, Z.shape[1])), Z), axis=0)

def grad_l(theta, X, Y):
    return X @ (sigmoid(theta @ X) - Y) / len(Y)

def SGD(grad_l, theta0, D, batch_size=32, n_epochs=40, lr=0.05):
    X, Y = D
    theta = theta0
    for epoch in range(n_epochs):
        idx = np.random.permutation(len(Y))
        for start in range(0, len(Y), batch_size):
            batch = idx[start:start + batch_size]
            theta = theta - lr * grad_l(theta, X[:, batch], Y[batch])
    return theta

def report(name, y, y_hat):
    TP = np.sum((y == 1) & (y_hat == 1))
    TN = np.sum((y == 0) & (y_hat == 0))
    FP = np.sum((y == 0) & (y_hat == 1))
    FN = np.sum((y == 1) & (y_hat == 0))
    print(f"{name}: accuracy {(TP + TN) / len(y):.4f}, precision {TP / (TP + FP):.4f}, recall {TP / (TP + FN):.4f}")
    print(np.array([[TN, FP], [FN, TP]]))

def classify(a, b, Z_train, Y_train, Z_test, Y_test):
    y_train, y_test = (Y_train == b).astype(int), (Y_test == b).astype(int)
    theta = SGD(grad_l, np.zeros(3), (add_ones(Z_train), y_train))
    pred_log = (sigmoid(theta @ add_ones(Z_test)) >= 0.5).astype(int)

    c0 = Z_train[:, y_train == 0].mean(axis=1, keepdims=True)
    c1 = Z_train[:, y_train == 1].mean(axis=1, keepdims=True)
    pred_cen = (np.linalg.norm(Z_test - c1, axis=0) < np.linalg.norm(Z_test - c0, axis=0)).astype(int)

    print(f"--- {a} vs {b} (test set) ---")
    report("Logistic regression", y_test, pred_log)
    report("Nearest centroid", y_test, pred_cen)

    plt.figure(figsize=(12, 5))
    for j, (name, pred) in enumerate([("Logistic regression", pred_log), ("Nearest centroid", pred_cen)]):
        plt.subplot(1, 2, j + 1)
        plt.scatter(*Z_test[:, y_test == 0], s=12, c="tab:blue", label=str(a))
        plt.scatter(*Z_test[:, y_test == 1], s=12, c="tab:green", label=str(b))
        plt.scatter(*Z_test[:, pred != y_test], c="red", label="misclassified")
        plt.scatter(*np.hstack([c0, c1]), c="k", marker="*", s=200, label="centroids")
        xx = np.linspace(-7, 7, 100)
        plt.plot(xx, -(theta[0] + theta[1] * xx) / theta[2], "k--", label="logistic boundary")
        plt.ylim(-7, 7)
        plt.xlabel("PC1")
        plt.ylabel("PC2")
        plt.title(f"{name}, {a} vs {b}")
        plt.legend()
    plt.show()

classify(3, 4, *proj34)

# %%
for a, b in [(1, 7), (5, 8), (2, 3)]:
    classify(a, b, *pca(a, b))

# %% [markdown]
# The two classifiers are close and both fail in the overlap. Similar digits have near centroids and mixed clusters.
