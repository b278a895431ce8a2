# %% [markdown]
# # Homework 4 - Unsupervised Learning
# ## Exercise 1: SVD of a matrix

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
import skimage.data

np.random.seed(42)

# Define a (non square) matrix
m, n = 12, 7
A = np.random.randn(m, n)

# Compute the SVD
U, s, VT = np.linalg.svd(A, full_matrices=True)
print(U.shape, s.shape, VT.shape)

# s is a vector, we need the m x n matrix
S = np.zeros((m, n))
S[:n, :n] = np.diag(s)

print(f"||A - U S VT||_2 = {np.linalg.norm(A - U @ S @ VT, 2)}")
print("U orthogonal:", np.allclose(U.T @ U, np.eye(m)))
print("V orthogonal:", np.allclose(VT @ VT.T, np.eye(n)))

# %%
print("Singular values:", s)

plt.plot(np.arange(1, n + 1), s, "o-")
plt.title("Singular values of A")
plt.xlabel("i")
plt.ylabel(r"$\sigma_i$")
plt.grid()
plt.show()

# %%
# extra: what happens if two columns are dependent?
B = A.copy()
B[:, -1] = B[:, 0] + 2 * B[:, 1]
print("rank of B:", np.linalg.matrix_rank(B))
print("last singular value of B:", np.linalg.svd(B)[1][-1])

# %% [markdown]
# The order is a convention that puts the directions in which A stretches most first. Dropping a small singular value
# changes A only by that amount. B has rank 6 but its last singular value is not exactly 0, because of floating point.
#
# ## Exercise 2: Best rank-k approximation

# %%
def k_rank_approx(U, s, VT, k):
    U_k = U[:, :k]
    S_k = np.diag(s[:k])
    VT_k = VT[:k, :]
    return U_k @ S_k @ VT_k


ks = range(1, n + 1)
errors = []
for k in ks:
    A_k = k_rank_approx(U, s, VT, k)
    errors.append(np.linalg.norm(A - A_k, "fro"))
    print(f"k = {k}, rank = {np.linalg.matrix_rank(A_k)}, error = {errors[-1]:.5f}")

plt.plot(ks, errors, "o-")
plt.xlabel("k")
plt.ylabel(r"$||A - A_k||_F$")
plt.title("Approximation error")
plt.grid()
plt.show()

# %% [markdown]
# By Eckart-Young $A_k$ is the closest matrix of rank k, and the error is the root of the sum of the squares of the
# singular values that we discard.
#
# ## Exercise 3: Image compression

# %%
X = skimage.data.camera() / 255
m, n = X.shape
print(f"Shape of the image: {X.shape}")

U, s, VT = np.linalg.svd(X, full_matrices=False)

ks = [5, 20, 50, 100, 200]
errors = []
c = []

plt.figure(figsize=(12, 8))
plt.subplot(2, 3, 1)
plt.imshow(X, cmap="gray")
plt.title("Original")
plt.axis("off")
for i, k in enumerate(ks):
    X_k = k_rank_approx(U, s, VT, k)
    errors.append(np.linalg.norm(X - X_k, "fro"))
    c.append(1 - k * (m + n + 1) / (m * n))

    plt.subplot(2, 3, i + 2)
    plt.imshow(X_k, cmap="gray")
    plt.title(f"k = {k}")
    plt.axis("off")
plt.show()

# %%
plt.figure(figsize=(11, 4))
plt.subplot(1, 2, 1)
plt.plot(ks, errors, "o-")
plt.xlabel("k")
plt.ylabel("Frobenius error")
plt.grid()
plt.subplot(1, 2, 2)
plt.plot(ks, c, "o-", color="orange")
plt.xlabel("k")
plt.ylabel("Compression factor")
plt.grid()
plt.show()

energy = np.cumsum(s ** 2) / np.sum(s ** 2)
for k in ks:
    print(f"energy in the first {k} dyads: {energy[k - 1]:.4f}")
print("no more saving after k =", m * n // (m + n + 1))

# %% [markdown]
# First the big shapes appear, then the edges, last the grass. Neighbouring rows are very similar, so few dyads have
# almost all the energy. I would take k = 50. It is optimal among matrices of the same rank, not among all codecs.
#
# ## Exercise 5: PCA on MNIST

# %%
data = pd.read_csv("train.csv")
data = np.array(data)
print(f"Shape of the data: {data.shape}")

# As in class, X is d x N
X_all = data[:, 1:].T
Y_all = data[:, 0]


def filter_digits(X, Y, a, b):
    idx = (Y == a) | (Y == b)
    return X[:, idx] / 255, Y[idx]


def split_data(X, Y, N_train):
    d, N = X.shape
    idx = np.arange(N)
    np.random.shuffle(idx)

    train_idx = idx[:N_train]
    test_idx = idx[N_train:]
    return (X[:, train_idx], Y[train_idx]), (X[:, test_idx], Y[test_idx])


def PCA(X_train, X_test, k):
    # Centroid of the training data
    c_X = np.mean(X_train, axis=1, keepdims=True)
    X_c = X_train - c_X

    # Images are columns, so the directions are in U
    U, s, VT = np.linalg.svd(X_c, full_matrices=False)
    P = U[:, :k].T
    print(f"explained variance with {k} components: {np.sum(s[:k] ** 2) / np.sum(s ** 2):.3f}")

    return P @ X_c, P @ (X_test - c_X)


def plot_pca(Z_train, Y_train, Z_test, Y_test, digits):
    plt.figure(figsize=(7, 6))
    for digit, col in zip(digits, ["tab:blue", "tab:orange"]):
        plt.scatter(Z_train[0, Y_train == digit], Z_train[1, Y_train == digit], s=8, c=col, alpha=0.4, label=f"train {digit}")
    for digit, col in zip(digits, ["navy", "saddlebrown"]):
        plt.scatter(Z_test[0, Y_test == digit], Z_test[1, Y_test == digit], marker="x", c=col, label=f"test {digit}")
    plt.xlabel("PC1")
    plt.ylabel("PC2")
    plt.title(f"PCA of digits {digits[0]} and {digits[1]}")
    plt.legend()
    plt.show()


# %%
X, Y = filter_digits(X_all, Y_all, 3, 4)
(X_train, Y_train), (X_test, Y_test) = split_data(X, Y, int(0.8 * len(Y)))
print(X_train.shape, X_test.shape)

plt.imshow(X_train[:, 0].reshape(28, 28), cmap="gray")
plt.title(f"Label: {Y_train[0]}")
plt.show()

Z_train, Z_test = PCA(X_train, X_test, 2)
plot_pca(Z_train, Y_train, Z_test, Y_test, (3, 4))
pca_34 = (Z_train, Y_train, Z_test, Y_test)

# %%
X, Y = filter_digits(X_all, Y_all, 5, 8)
(X_train, Y_train), (X_test, Y_test) = split_data(X, Y, int(0.8 * len(Y)))
Z_train, Z_test = PCA(X_train, X_test, 3)
plot_pca(Z_train[:2], Y_train, Z_test[:2], Y_test, (5, 8))

fig = plt.figure(figsize=(7, 7))
ax = fig.add_subplot(projection="3d")
for digit in (5, 8):
    Z = Z_train[:, Y_train == digit]
    ax.scatter(Z[0], Z[1], Z[2], s=6, label=str(digit))
ax.set_xlabel("PC1")
ax.set_ylabel("PC2")
ax.set_zlabel("PC3")
ax.set_title("5 vs 8, three components")
ax.legend()
plt.show()

# %% [markdown]
# 3 and 4 give two clusters, 5 and 8 overlap since they share most strokes and PCA does not look at the labels.
# The third component adds some variance and separates points that were on top of each other.
#
# ## Exercise 6: Classification after PCA

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def f(theta, X):
    return sigmoid(theta @ X)


def loss(theta, X, Y):
    p = np.clip(f(theta, X), 1e-12, 1 - 1e-12)
    return -np.mean(Y * np.log(p) + (1 - Y) * np.log(1 - p))


def grad_loss(theta, X, Y):
    return X @ (f(theta, X) - Y) / len(Y)


def SGD(loss, grad_loss, D, theta0, lr=0.05, batch_size=32, n_epochs=40):
    X, Y = D
    N = len(Y)
    theta = theta0
    loss_val = []
    for epoch in range(n_epochs):
        idx = np.random.permutation(N)
        for start in range(0, N, batch_size):
            batch = idx[start:start + batch_size]
            theta = theta - lr * grad_loss(theta, X[:, batch], Y[batch])
        loss_val.append(loss(theta, X, Y))
    return theta, loss_val


def add_bias(Z):
    return np.vstack((np.ones(Z.shape[1]), Z))


def centroid_classifier(Z, c0, c1):
    d0 = np.linalg.norm(Z - c0.reshape(2, 1), axis=0)
    d1 = np.linalg.norm(Z - c1.reshape(2, 1), axis=0)
    return (d1 < d0).astype(int)


def metrics(y_true, y_pred, name):
    TP = np.sum((y_pred == 1) & (y_true == 1))
    TN = np.sum((y_pred == 0) & (y_true == 0))
    FP = np.sum((y_pred == 1) & (y_true == 0))
    FN = np.sum((y_pred == 0) & (y_true == 1))
    print(name)
    print(f"  Accuracy:  {(TP + TN) / len(y_true):.4f}")
    print(f"  Precision: {TP / (TP + FP):.4f}")
    print(f"  Recall:    {TP / (TP + FN):.4f}")
    print("  Confusion matrix [[TN, FP], [FN, TP]]:")
    print(np.array([[TN, FP], [FN, TP]]))


def classify(Z_train, Y_train, Z_test, Y_test, a, b):
    print(f"\n===== {a} vs {b} (positive class: {b}), test set =====")
    y_train = (Y_train == b).astype(int)
    y_test = (Y_test == b).astype(int)

    theta, loss_val = SGD(loss, grad_loss, (add_bias(Z_train), y_train), np.zeros(3))
    print("theta =", theta, " final training loss =", loss_val[-1])
    pred_lr = (f(theta, add_bias(Z_test)) >= 0.5).astype(int)

    c0 = np.mean(Z_train[:, y_train == 0], axis=1)
    c1 = np.mean(Z_train[:, y_train == 1], axis=1)
    pred_c = centroid_classifier(Z_test, c0, c1)
    print("distance between the centroids:", np.linalg.norm(c0 - c1))

    metrics(y_test, pred_lr, "Logistic regression")
    metrics(y_test, pred_c, "Nearest centroid")

    xx = np.linspace(Z_test[0].min(), Z_test[0].max(), 100)
    yy = -(theta[0] + theta[1] * xx) / theta[2]
    plt.figure(figsize=(13, 5))
    for i, (pred, name) in enumerate([(pred_lr, "Logistic regression"), (pred_c, "Nearest centroid")]):
        wrong = pred != y_test
        plt.subplot(1, 2, i + 1)
        plt.scatter(*Z_test[:, y_test == 0], s=12, label=f"digit {a}")
        plt.scatter(*Z_test[:, y_test == 1], s=12, label=f"digit {b}")
        plt.scatter(*Z_test[:, wrong], s=30, c="red", label="misclassified")
        plt.scatter(*c0, marker="*", s=250, c="navy", label=f"centroid of {a}")
        plt.scatter(*c1, marker="*", s=250, c="gold", label=f"centroid of {b}")
        plt.plot(xx, yy, "k--", label="logistic boundary")
        plt.ylim(Z_test[1].min() - 1, Z_test[1].max() + 1)
        plt.xlabel("PC1")
        plt.ylabel("PC2")
        plt.title(f"{name}: {a} vs {b}")
        plt.legend()
    plt.show()
    return loss_val


# %%
loss_val = classify(*pca_34, 3, 4)

plt.plot(loss_val)
plt.xlabel("epoch")
plt.ylabel("training loss")
plt.grid()
plt.show()

# %%
for a, b in [(1, 7), (5, 8), (2, 3)]:
    X, Y = filter_digits(X_all, Y_all, a, b)
    (X_train, Y_train), (X_test, Y_test) = split_data(X, Y, int(0.8 * len(Y)))
    Z_train, Z_test = PCA(X_train, X_test, 2)
    classify(Z_train, Y_train, Z_test, Y_test, a, b)

# %% [markdown]
# Both classifiers are linear and get similar accuracy; the errors are where the clusters touch. Similar digits (5, 8)
# have close centroids and mixed clusters, so no line can do well.
