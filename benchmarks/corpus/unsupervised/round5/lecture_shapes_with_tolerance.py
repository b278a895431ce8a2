# %% [markdown]
# # Homework 4
# ## Exercise 1
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import skimage.data

np.random.seed(0)
m, n = 10, 6
A = np.random.randn(m, n)
U, s, VT = np.linalg.svd(A, full_matrices=True)
print(U.shape, s.shape, VT.shape)
S = np.zeros((m, n))
S[:n, :n] = np.diag(s)
print(f"|| A - U S VT ||_2 = {np.linalg.norm(A - U @ S @ VT, 2)}")
print("Singular values:", s)
plt.plot(s, "o-")
plt.xlabel("i"); plt.ylabel(r"$\sigma_i$"); plt.grid(); plt.show()
# %% [markdown]
# The order is a convention. The error is not zero because of floating point rounding.
# ## Exercise 2
# %%
def k_rank(A, k):
    U, s, VT = np.linalg.svd(A, full_matrices=False)
    return U[:, :k] @ np.diag(s[:k]) @ VT[:k, :]

errs = []
for k in range(1, n + 1):
    errs.append(np.linalg.norm(A - k_rank(A, k), "fro"))
    print(k, errs[-1], "rank:", np.linalg.matrix_rank(k_rank(A, k)))
plt.plot(range(1, n + 1), errs, "o-")
plt.xlabel("k"); plt.ylabel(r"$\|A-A_k\|_F$"); plt.grid(); plt.show()
# %% [markdown]
# ## Exercise 3
# %%
X = skimage.data.camera()
m, n = X.shape
U, s, VT = np.linalg.svd(X, full_matrices=False)
ks = [5, 20, 50, 100, 200]
errs, cs = [], []
plt.figure(figsize=(12, 8))
plt.subplot(2, 3, 1); plt.imshow(X, cmap="gray"); plt.title("Original")
for i, k in enumerate(ks):
    X_k = U[:, :k] @ np.diag(s[:k]) @ VT[:k, :]
    errs.append(np.linalg.norm(X - X_k, "fro"))
    cs.append(1 - k * (m + n + 1) / (m * n))
    plt.subplot(2, 3, i + 2); plt.imshow(X_k, cmap="gray"); plt.title(f"k = {k}")
plt.show()
plt.subplot(1, 2, 1); plt.plot(ks, errs, "o-"); plt.xlabel("k"); plt.ylabel("error")
plt.subplot(1, 2, 2); plt.plot(ks, cs, "o-"); plt.xlabel("k"); plt.ylabel("$c_k$")
plt.show()
# %% [markdown]
# k = 50 is already good and saves 80%.
# ## Exercise 5
# %%
data = np.array(pd.read_csv("train.csv"))
X = data[:, 1:].T / 255
Y = data[:, 0]
d, N = X.shape

def split_data(X, Y, Ntrain):
    idx = np.arange(X.shape[1])
    np.random.shuffle(idx)
    return (X[:, idx[:Ntrain]], Y[idx[:Ntrain]]), (X[:, idx[Ntrain:]], Y[idx[Ntrain:]])

def PCA(a, b, k):
    I = (Y == a) | (Y == b)
    (Xtrain, Ytrain), (Xtest, Ytest) = split_data(X[:, I], Y[I], int(0.7 * I.sum()))
    c_X = np.mean(Xtrain, axis=1, keepdims=True)
    U, s, VT = np.linalg.svd(Xtrain - c_X, full_matrices=False)
    P = U[:, :k].T
    return P @ (Xtrain - c_X), Ytrain, P @ (Xtest - c_X), Ytest

Z = {}
for a, b in [(3, 4), (5, 8)]:
    Z[a, b] = Ztrain, Ytrain, Ztest, Ytest = PCA(a, b, 2)
    for c in (a, b):
        plt.scatter(Ztrain[0, Ytrain == c], Ztrain[1, Ytrain == c], s=8, label=f"train {c}")
    for c in (a, b):
        plt.scatter(Ztest[0, Ytest == c], Ztest[1, Ytest == c], marker="x", label=f"test {c}")
    plt.xlabel("$z_1$"); plt.ylabel("$z_2$"); plt.legend(); plt.show()
# %%
Ztrain, Ytrain, _, _ = PCA(5, 8, 3)
ax = plt.figure().add_subplot(projection="3d")
sc = ax.scatter(Ztrain[0], Ztrain[1], Ztrain[2], c=Ytrain)
ax.legend(*sc.legend_elements()); ax.set(xlabel="z1", ylabel="z2", zlabel="z3")
plt.show()
# %% [markdown]
# ## Exercise 6
# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def l(theta, X, y):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-12) + (1 - y) * np.log(1 - p + 1e-12))

def grad_l(theta, X, y):
    return X.T @ (sigmoid(X @ theta) - y) / len(y)

def SGD(l, grad_l, X, y, theta0, lr=0.05, batch_size=32, epochs=60, tolf=1e-2, tolx=1e-4):
    theta = theta0
    losses = [l(theta, X, y)]
    g0 = np.linalg.norm(grad_l(theta, X, y))
    for epoch in range(epochs):
        old = theta
        idx = np.random.permutation(len(y))
        for start in range(0, len(y), batch_size):
            batch = idx[start:start + batch_size]
            theta = theta - lr * grad_l(theta, X[batch], y[batch])
        losses.append(l(theta, X, y))
        if np.linalg.norm(grad_l(theta, X, y)) < tolf * g0 or np.linalg.norm(theta - old) < tolx:
            print("stopped at epoch", epoch + 1)
            break
    return theta, losses

def scores(y, p):
    TP = np.sum((p == 1) & (y == 1)); TN = np.sum((p == 0) & (y == 0))
    FP = np.sum((p == 1) & (y == 0)); FN = np.sum((p == 0) & (y == 1))
    print("Accuracy:", (TP + TN) / len(y), "Precision:", TP / (TP + FP), "Recall:", TP / (TP + FN))
    print(np.array([[TP, FN], [FP, TN]]), "= [[TP, FN], [FP, TN]]")

for a, b in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Ztrain, Ytrain, Ztest, Ytest = Z[a, b] if (a, b) in Z else PCA(a, b, 2)
    y, yt = (Ytrain == b) * 1, (Ytest == b) * 1
    print(f"\n{a} vs {b}")
    theta, losses = SGD(l, grad_l, np.vstack([np.ones(len(y)), Ztrain]).T, y, np.zeros(3))
    p_log = (sigmoid(theta[0] + theta[1:] @ Ztest) >= 0.5) * 1
    c0, c1 = Ztrain[:, y == 0].mean(1, keepdims=True), Ztrain[:, y == 1].mean(1, keepdims=True)
    p_cen = (np.linalg.norm(Ztest - c1, axis=0) < np.linalg.norm(Ztest - c0, axis=0)) * 1
    plt.figure(figsize=(15, 4))
    plt.subplot(1, 3, 1); plt.plot(losses); plt.xlabel("epoch"); plt.ylabel("loss")
    for i, (name, p) in enumerate([("Logistic regression", p_log), ("Centroids", p_cen)]):
        print(name); scores(yt, p)
        plt.subplot(1, 3, i + 2)
        plt.scatter(*Ztest[:, yt == 0], s=10, c="b", label=a)
        plt.scatter(*Ztest[:, yt == 1], s=10, c="g", label=b)
        plt.scatter(*Ztest[:, p != yt], s=20, c="r", label="misclassified")
        plt.scatter(*np.hstack([c0, c1]), c="k", marker="*", s=200, label="centroids")
        xx = np.linspace(-7, 7, 100)
        plt.plot(xx, -(theta[0] + theta[1] * xx) / theta[2], "k--", label="logistic boundary")
        plt.ylim(-7, 7); plt.title(f"{name}, {a} vs {b}"); plt.xlabel("z1"); plt.ylabel("z2"); plt.legend()
    plt.show()
