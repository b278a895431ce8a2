# %% [markdown]
# # Homework 4
# The first cell is my code from homework 3.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data

np.random.seed(123)

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def f(Theta, X):
    return sigmoid(X @ Theta)

def bce(Theta, X, Y):
    p = np.clip(f(Theta, X), 1e-12, 1 - 1e-12)
    return -np.mean(Y * np.log(p) + (1 - Y) * np.log(1 - p))

def grad_bce(Theta, X, Y):
    return X.T @ (f(Theta, X) - Y) / X.shape[0]

def SGD(loss, grad_loss, X, Y, Theta0, lr=1e-2, batch_size=32, epochs=10):
    Theta, history = Theta0.copy(), []
    for epoch in range(epochs):
        shuffle_idx = np.random.permutation(len(X))
        X, Y = X[shuffle_idx], Y[shuffle_idx]
        for start in range(0, len(X), batch_size):
            Theta = Theta - lr * grad_loss(Theta, X[start:start + batch_size], Y[start:start + batch_size])
        history.append(loss(Theta, X, Y))
    return Theta, history

def metrics(Y, Y_pred):
    TP = int(((Y_pred == 1) & (Y == 1)).sum())
    FP = int(((Y_pred == 1) & (Y == 0)).sum())
    FN = int(((Y_pred == 0) & (Y == 1)).sum())
    TN = int(((Y_pred == 0) & (Y == 0)).sum())
    return {"accuracy": (TP + TN) / len(Y), "precision": TP / (TP + FP), "recall": TP / (TP + FN),
            "confusion": {"TP": TP, "FP": FP, "FN": FN, "TN": TN}}

# %% [markdown]
# ## Exercise 1

# %%
A = np.random.randn(15, 8)
U, s, VT = np.linalg.svd(A, full_matrices=False)
print("Reconstruction error:", np.linalg.norm(A - U @ np.diag(s) @ VT, ord=2))
print("Singular values:", s)
plt.figure()
plt.plot(range(1, 9), s, ".-")
plt.xlabel("i")
plt.ylabel("singular value")
plt.show()

# %% [markdown]
# They are sorted by convention, small ones hardly affect A, and the error is at machine precision.
# ## Exercise 2

# %%
def truncated(A, k):
    U, s, VT = np.linalg.svd(A, full_matrices=False)
    return U[:, :k] @ np.diag(s[:k]) @ VT[:k]

ks = [1, 2, 4, 6, 8]
errs = [np.linalg.norm(A - truncated(A, k), ord="fro") for k in ks]
plt.figure()
plt.plot(ks, errs, ".-")
plt.xlabel("k")
plt.ylabel("Frobenius error")
plt.show()

# %% [markdown]
# Eckart-Young: the squared error is the sum of the squares of the remaining singular values.
# ## Exercise 3

# %%
x = data.camera() / 255.0
m, n = x.shape
ks = [5, 20, 50, 100, 200]
errs, cs = [], []
plt.figure(figsize=(16, 4))
for i, k in enumerate(ks, 1):
    x_k = truncated(x, k)
    errs.append(np.linalg.norm(x - x_k))
    cs.append(k * (m + n + 1) / (m * n))
    plt.subplot(1, 5, i)
    plt.imshow(x_k, cmap="gray")
    plt.title(f"k={k}")
plt.show()

for values, name in [(errs, "error"), (cs, "compression factor")]:
    plt.figure()
    plt.plot(ks, values, ".-")
    plt.xlabel("k")
    plt.ylabel(name)
    plt.show()

# %% [markdown]
# The error falls fast at first since the image is redundant. k = 50 is a good compromise.
# ## Exercise 5

# %%
mnist = pd.read_csv("train.csv").to_numpy()

def pca_pair(d0, d1, k=2):
    rows = mnist[(mnist[:, 0] == d0) | (mnist[:, 0] == d1)]
    np.random.shuffle(rows)
    X, Y = rows[:, 1:] / 255, (rows[:, 0] == d1).astype(int)
    N = int(0.8 * len(X))
    mu = X[:N].mean(axis=0)
    VT = np.linalg.svd(X[:N] - mu, full_matrices=False)[2]
    Z = (X - mu) @ VT[:k].T
    return Z[:N], Y[:N], Z[N:], Y[N:]

for digits in [(3, 4), (5, 8)]:
    Z_train, Y_train, Z_test, Y_test = pca_pair(*digits)
    plt.figure()
    for Z, Y, part, marker in [(Z_train, Y_train, "train", "."), (Z_test, Y_test, "test", "x")]:
        for c in (0, 1):
            plt.scatter(Z[Y == c, 0], Z[Y == c, 1], marker=marker, label=f"{digits[c]} {part}")
    plt.xlabel("PC1")
    plt.ylabel("PC2")
    plt.legend()
    plt.show()

Z, Y, _, _ = pca_pair(3, 4, k=3)
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(Z[:, 0], Z[:, 1], Z[:, 2], c=Y, s=5)
ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3")
plt.show()

# %% [markdown]
# 3 and 4 form two groups, 5 and 8 overlap. The third direction adds some variance but little separation.
# ## Exercise 6

# %%
ones = lambda Z: np.hstack([np.ones((len(Z), 1)), Z])
for digits in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Z_train, Y_train, Z_test, Y_test = pca_pair(*digits)
    Theta, history = SGD(bce, grad_bce, ones(Z_train), Y_train, np.zeros(3), lr=0.05, epochs=50)
    Y_log = (f(Theta, ones(Z_test)) >= 0.5).astype(int)
    C = np.array([Z_train[Y_train == c].mean(axis=0) for c in (0, 1)])
    Y_cen = ((Z_test[:, None, :] - C[None]) ** 2).sum(axis=2).argmin(axis=1)
    print(digits, "logistic:", metrics(Y_test, Y_log))
    print(digits, "centroid:", metrics(Y_test, Y_cen))

    fig, axs = plt.subplots(1, 3, figsize=(15, 4))
    axs[0].plot(history)
    axs[0].set(xlabel="epoch", ylabel="training loss")
    for ax, Y_pred, name in [(axs[1], Y_log, "logistic"), (axs[2], Y_cen, "centroid")]:
        ax.scatter(Z_test[:, 0], Z_test[:, 1], c=Y_test, s=10)
        ax.scatter(*Z_test[Y_pred != Y_test].T, c="red", label="misclassified")
        ax.scatter(C[:, 0], C[:, 1], c="k", marker="s", label="centroids")
        x1 = np.linspace(-6, 6, 10)
        ax.plot(x1, -(Theta[0] + Theta[1] * x1) / Theta[2], label="boundary")
        ax.set(xlabel="PC1", ylabel="PC2", ylim=(-6, 6), title=f"{name} {digits}")
        ax.legend()
    plt.show()

# %% [markdown]
# Logistic regression is slightly better. For similar digits the centroids are close and both make many errors.
