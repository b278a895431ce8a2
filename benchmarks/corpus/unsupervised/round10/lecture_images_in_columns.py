# %% [markdown]
# # Homework 4
# ## Exercise 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import skimage.data
np.random.seed(3)

m, n = 10, 6
A = np.random.randn(m, n)
U, s, VT = np.linalg.svd(A)
S = np.zeros((m, n))
S[:n, :n] = np.diag(s)
print(U.shape, S.shape, VT.shape)
print("||A - U S VT|| =", np.linalg.norm(A - U @ S @ VT))
print("singular values:", s)
plt.plot(s, "o-"); plt.xlabel("i"); plt.ylabel("singular value"); plt.grid(); plt.show()

# %% [markdown]
# The order is a convention; a small value adds little to A; rounding keeps the error near 1e-15.
# ## Exercise 2

# %%
def rank_k(U, s, VT, k):
    return U[:, :k] @ np.diag(s[:k]) @ VT[:k, :]

ks = range(1, n + 1)
err = [np.linalg.norm(A - rank_k(U, s, VT, k), "fro") for k in ks]
plt.plot(ks, err, "o-"); plt.xlabel("k"); plt.ylabel("Frobenius error"); plt.grid(); plt.show()

# %% [markdown]
# By Eckart-Young this is optimal, and the error is the root of the sum of the dropped squared values.
# ## Exercise 3

# %%
A = skimage.data.camera()
m, n = A.shape
U, s, VT = np.linalg.svd(A, full_matrices=False)
ks, err, c = [5, 20, 50, 100, 200], [], []
plt.figure(figsize=(12, 8))
plt.subplot(2, 3, 1); plt.imshow(A, cmap="gray"); plt.title("original"); plt.axis("off")
for i, k in enumerate(ks):
    Ak = rank_k(U, s, VT, k)
    err.append(np.linalg.norm(A - Ak, "fro")); c.append(1 - k * (m + n + 1) / (m * n))
    plt.subplot(2, 3, i + 2); plt.imshow(Ak, cmap="gray"); plt.title(f"k = {k}"); plt.axis("off")
plt.show()
plt.plot(ks, err, "o-"); plt.xlabel("k"); plt.ylabel("error"); plt.show()
plt.plot(ks, c, "o-"); plt.xlabel("k"); plt.ylabel("compression factor"); plt.show()

# %% [markdown]
# Large shapes come first and detail later. I would take k = 50.
# ## Exercise 5

# %%
data = np.array(pd.read_csv("train.csv"))
X_all, Y_all = data[:, 1:].T, data[:, 0]
print(X_all.shape)

def split_data(X, Y, Ntrain):
    idx = np.arange(X.shape[1])
    np.random.shuffle(idx)
    return (X[:, idx[:Ntrain]], Y[idx[:Ntrain]]), (X[:, idx[Ntrain:]], Y[idx[Ntrain:]])

def PCA(a, b, k=2):
    I = (Y_all == a) | (Y_all == b)
    (X_train, Y_train), (X_test, Y_test) = split_data(X_all[:, I] / 255, Y_all[I], int(0.8 * I.sum()))
    c_X = np.mean(X_train, axis=1, keepdims=True)
    U, s, VT = np.linalg.svd(X_train - c_X, full_matrices=False)
    P = U[:, :k].T
    return P @ (X_train - c_X), Y_train, P @ (X_test - c_X), Y_test

Z = {}
for a, b in [(3, 4), (5, 8)]:
    Z_train, Y_train, Z_test, Y_test = Z[a, b] = PCA(a, b)
    plt.scatter(Z_train[0], Z_train[1], c=Y_train, s=8, alpha=0.4, label="train")
    plt.scatter(Z_test[0], Z_test[1], c=Y_test, marker="s", edgecolors="k", label="test")
    plt.xlabel("PC1"); plt.ylabel("PC2"); plt.title(f"digits {a} and {b}"); plt.legend(); plt.show()

# %%
Z_train, Y_train, _, _ = PCA(3, 4, k=3)
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(Z_train[0], Z_train[1], Z_train[2], c=Y_train, s=6); ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3"); plt.show()

# %% [markdown]
# 3 and 4 separate well, 5 and 8 share their strokes and overlap. The third component adds variation within a digit.
# ## Exercise 6

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def l(theta, X, y):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-12) + (1 - y) * np.log(1 - p + 1e-12))

def grad_l(theta, X, y):
    return X.T @ (sigmoid(X @ theta) - y) / len(y)

def SGD(l, grad_l, X, y, theta, lr=0.05, batch_size=32, epochs=40):
    for epoch in range(epochs):
        idx = np.random.permutation(len(y))
        for i in range(0, len(y), batch_size):
            theta = theta - lr * grad_l(theta, X[idx[i:i + batch_size]], y[idx[i:i + batch_size]])
    return theta, l(theta, X, y)

for a, b in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Z_train, Y_train, Z_test, Y_test = Z[a, b] if (a, b) in Z else PCA(a, b)
    y_train, y_test = (Y_train == b) * 1, (Y_test == b) * 1
    theta, loss = SGD(l, grad_l, np.c_[np.ones(len(y_train)), Z_train.T], y_train, np.zeros(3))
    c0, c1 = Z_train[:, y_train == 0].mean(axis=1), Z_train[:, y_train == 1].mean(axis=1)
    preds = {"logistic regression": sigmoid(theta[0] + theta[1:] @ Z_test) >= 0.5,
             "nearest centroid": np.linalg.norm(Z_test.T - c1, axis=1) < np.linalg.norm(Z_test.T - c0, axis=1)}
    print(f"\n{a} vs {b} (positive: {b}), training loss {loss:.4f}")
    plt.figure(figsize=(11, 4))
    for i, (name, pred) in enumerate(preds.items()):
        TP, FP = np.sum(pred & (y_test == 1)), np.sum(pred & (y_test == 0))
        FN, TN = np.sum(~pred & (y_test == 1)), np.sum(~pred & (y_test == 0))
        print(f"{name}: TP={TP} FP={FP} FN={FN} TN={TN} accuracy={(TP + TN) / len(pred):.3f} precision={TP / (TP + FP):.3f} recall={TP / (TP + FN):.3f}")
        plt.subplot(1, 2, i + 1)
        plt.scatter(*Z_test, c=y_test, s=14); plt.scatter(*Z_test[:, pred != y_test], c="red", s=18, label="misclassified")
        plt.scatter(*np.c_[c0, c1], c="k", marker="X", s=130, label="centroids")
        plt.axis(plt.axis())
        yy = np.array([-8, 8])
        plt.plot(-(theta[0] + theta[2] * yy) / theta[1], yy, "k--", label="logistic boundary")
        plt.title(f"{a} vs {b}: {name}"); plt.xlabel("PC1"); plt.ylabel("PC2")
    plt.legend(); plt.show()

# %% [markdown]
# The two rules do about equally well and fail near the boundary. Similar digits have close centroids.
