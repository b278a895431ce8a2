# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data
np.random.seed(42)
# %% [markdown]
# ## Exercise 1
# %%
A = np.random.randn(10, 6)
U, s, VT = np.linalg.svd(A)
Sigma = np.zeros(A.shape)
Sigma[:6, :6] = np.diag(s)
print("Reconstruction error:", np.linalg.norm(A - U @ Sigma @ VT))
print("Singular values:", s)
plt.figure()
plt.plot(s, "o-"); plt.xlabel("i"); plt.ylabel("singular value"); plt.show()
# %% [markdown]
# The error is not exactly zero because of rounding.
# ## Exercise 2
# %%
def rank_k(A, k):
    U, s, VT = np.linalg.svd(A, full_matrices=False)
    return U[:, :k] @ np.diag(s[:k]) @ VT[:k, :]
errors = [np.linalg.norm(A - rank_k(A, k), "fro") for k in range(1, 7)]
plt.figure()
plt.plot(range(1, 7), errors, "o-"); plt.xlabel("k"); plt.ylabel("Frobenius error"); plt.show()
# %% [markdown]
# ## Exercise 3
# %%
img = data.camera().astype(float)
m, n = img.shape
ks = [5, 20, 50, 100, 200]
errors = []
plt.figure()
for i, k in enumerate(ks):
    img_k = rank_k(img, k)
    errors.append(np.linalg.norm(img - img_k))
    plt.subplot(1, 5, i + 1); plt.imshow(img_k, cmap="gray"); plt.title(f"k = {k}")
plt.show()
plt.figure()
plt.plot(ks, errors, "o-"); plt.xlabel("k"); plt.ylabel("error"); plt.show()
plt.figure()
plt.plot(ks, [1 - k * (m + n + 1) / (m * n) for k in ks], "o-"); plt.xlabel("k"); plt.ylabel("compression factor"); plt.show()
# %% [markdown]
# ## Exercise 5
# %%
mnist = np.array(pd.read_csv("train.csv"))
def pca_pair(a, b, k=2):
    rows = np.random.permutation(mnist[(mnist[:, 0] == a) | (mnist[:, 0] == b)])[:400]
    X, y = rows[:, 1:] / 255, (rows[:, 0] == b).astype(int)
    mu = X[:300].mean(axis=0)
    VT = np.linalg.svd(X[:300] - mu, full_matrices=False)[2]
    return (X[:300] - mu) @ VT[:k].T, y[:300], (X[300:] - mu) @ VT[:k].T, y[300:]
sets = {p: pca_pair(*p) for p in [(3, 4), (1, 7), (5, 8), (2, 3)]}
for pair in [(3, 4), (5, 8)]:
    Z, y, Zt, yt = sets[pair]
    plt.figure()
    for c in (0, 1):
        plt.scatter(*Z[y == c].T, alpha=0.3, label=f"train {pair[c]}")
        plt.scatter(*Zt[yt == c].T, marker="x", label=f"test {pair[c]}")
    plt.xlabel("PC1"); plt.ylabel("PC2"); plt.legend(); plt.show()
Z, y, _, _ = pca_pair(3, 4, 3)
plt.figure().add_subplot(projection="3d").scatter(*Z.T, c=y); plt.show()
# %% [markdown]
# ## Exercise 6
# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))
def grad_loss(theta, X, y):
    return X.T @ (sigmoid(X @ theta) - y) / len(y)
def SGD(grad, X, y, theta, lr=0.05, batch_size=32, epochs=30):
    for epoch in range(epochs):
        idx = np.random.permutation(len(y))
        for i in range(0, len(y), batch_size):
            batch = idx[i:i + batch_size]
            theta = theta - lr * grad(theta, X[batch], y[batch])
    return theta
def evaluate(name, y, p):
    TP, TN = np.sum((p == 1) & (y == 1)), np.sum((p == 0) & (y == 0))
    FP, FN = np.sum((p == 1) & (y == 0)), np.sum((p == 0) & (y == 1))
    print(f"{name}: accuracy {(TP+TN)/len(y):.4f}, precision {TP/(TP+FP):.4f}, recall {TP/(TP+FN):.4f}")
    print(np.array([[TN, FP], [FN, TP]]))
for pair, (Z, y, Zt, yt) in sets.items():
    theta = SGD(grad_loss, np.c_[np.ones(len(Z)), Z], y, np.zeros(3))
    p = (sigmoid(theta[0] + Zt @ theta[1:]) >= 0.5).astype(int)
    c0, c1 = Z[y == 0].mean(axis=0), Z[y == 1].mean(axis=0)
    q = (np.linalg.norm(Zt - c1, axis=1) < np.linalg.norm(Zt - c0, axis=1)).astype(int)
    evaluate(f"{pair} logistic", yt, p)
    evaluate(f"{pair} centroid", yt, q)
    xs = np.linspace(-7, 7, 50)
    plt.figure()
    plt.scatter(*Zt.T, c=yt); plt.plot(xs, -(theta[0] + theta[1] * xs) / theta[2], label="boundary")
    plt.scatter(*np.array([c0, c1]).T, c="k", marker="X", s=150, label="centroids")
    plt.scatter(*Zt[p != yt].T, c="red", label="misclassified (logistic)")
    plt.ylim(-7, 7); plt.title(str(pair)); plt.legend(); plt.show()
