# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
import skimage

np.random.seed(42)

# %% [markdown]
# ### SVD

# %%
m, n = 10, 6
A = np.random.randn(m, n)
U, s, VT = np.linalg.svd(A, full_matrices=True)
S = np.zeros((m, n))
S[:n, :n] = np.diag(s)
print(f"|| A - U S VT ||_2 = {np.linalg.norm(A - U @ S @ VT, 2)}")
print(f"s = {s}")
plt.plot(s, "o-"); plt.grid(); plt.xlabel("i"); plt.ylabel(r"$\sigma_i$"); plt.show()

# %% [markdown]
# ### dyads

# %%
def k_rank_approx(U, s, VT, k):
    U_k, S_k, VT_k = U[:, :k], np.diag(s[:k]), VT[:k, :]
    return U_k @ S_k @ VT_k

err = np.zeros((n,))
for k in range(n):
    err[k] = np.linalg.norm(A - k_rank_approx(U, s, VT, k + 1), "fro")
plt.plot(np.arange(1, n + 1), err); plt.grid(); plt.xlabel("k"); plt.ylabel("errore"); plt.show()

# %% [markdown]
# ### image

# %%
X = skimage.data.camera()
m, n = X.shape
U, s, VT = np.linalg.svd(X, full_matrices=False)
k_val = (5, 20, 50, 100, 200)
err, c = [], []
for k in k_val:
    X_k = k_rank_approx(U, s, VT, k)
    err.append(np.linalg.norm(X - X_k, "fro"))
    c.append(1 - k * (m + n + 1) / (m * n))
    plt.subplot(1, 2, 1); plt.imshow(X, cmap="gray"); plt.title("Original")
    plt.subplot(1, 2, 2); plt.imshow(X_k, cmap="gray"); plt.title(f"k = {k}, c_k = {c[-1]:0.4f}")
    plt.show()
plt.plot(k_val, err, "o-"); plt.xlabel("k"); plt.ylabel("errore"); plt.show()
plt.plot(k_val, c, "o-"); plt.xlabel("k"); plt.ylabel("c_k"); plt.show()

# %% [markdown]
# ### PCA

# %%
data = np.array(pd.read_csv("train.csv"))
print(data.shape)

def split_data(X, Y, N_train, N_test):
    d, N = X.shape
    idx = np.arange(N)
    np.random.shuffle(idx)
    train_idx, test_idx = idx[:N_train], idx[N_train:N_train + N_test]
    return (X[:, train_idx], Y[train_idx]), (X[:, test_idx], Y[test_idx])

def PCA(d1, d2, k=2):
    X, Y = data[:, 1:].T, data[:, 0]
    I = (Y == d1) | (Y == d2)
    (X_train, Y_train), (X_test, Y_test) = split_data(X[:, I] / 255, Y[I], 450, 200)
    c_X = np.mean(X_train, axis=1, keepdims=True)
    U, _, _ = np.linalg.svd(X_train - c_X, full_matrices=False)
    P = U[:, :k].T
    return P @ (X_train - c_X), Y_train, P @ (X_test - c_X), Y_test

res = {}
for d1, d2 in [(3, 4), (1, 7)]:
    Z_train, Y_train, Z_test, Y_test = res[d1, d2] = PCA(d1, d2)
    sc = plt.scatter(Z_train[0, :], Z_train[1, :], c=Y_train, s=8, alpha=0.5)
    plt.scatter(Z_test[0, :], Z_test[1, :], c=Y_test, marker="s", edgecolors="k")
    plt.legend(*sc.legend_elements()); plt.title("dots = train, squares = test"); plt.xlabel("z_1"); plt.ylabel("z_2")
    plt.show()

# %%
Z_train, Y_train, _, _ = PCA(3, 4, k=3)
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(Z_train[0, :], Z_train[1, :], Z_train[2, :], c=Y_train)
ax.set_xlabel("z_1"); ax.set_ylabel("z_2"); ax.set_zlabel("z_3")
plt.show()

# %% [markdown]
# ### classification (SGD from HW2)

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def f(theta, X):
    return sigmoid(X.T @ theta)          # (N, 1)

def l(theta, X, Y):
    p = f(theta, X)
    return -np.mean(Y * np.log(p + 1e-10) + (1 - Y) * np.log(1 - p + 1e-10))

def grad_l(theta, X, Y):
    return X @ (f(theta, X) - Y) / X.shape[1]

def SGD(l, grad_l, theta0, D, lr=5e-2, batch_size=32, n_epochs=150, tolf=1e-2, tolx=1e-5):
    X, Y = D
    N = X.shape[1]
    theta = theta0
    loss_val, grad_val = [l(theta, X, Y)], [np.linalg.norm(grad_l(theta, X, Y))]
    for epoch in range(n_epochs):
        theta_old = theta
        idx = np.random.permutation(N)
        X, Y = X[:, idx], Y[idx]
        for b in range(N // batch_size):
            sl = slice(b * batch_size, (b + 1) * batch_size)
            theta = theta - lr * grad_l(theta, X[:, sl], Y[sl])
        loss_val.append(l(theta, X, Y))
        grad_val.append(np.linalg.norm(grad_l(theta, X, Y)))
        if grad_val[-1] < tolf * grad_val[0] or np.linalg.norm(theta - theta_old) < tolx:
            break
    return theta, loss_val, grad_val, epoch + 1

def classify(z, c1, c2):
    return 0 if np.linalg.norm(z - c1) < np.linalg.norm(z - c2) else 1

def metrics(Y, Y_pred):
    TP, TN = np.sum((Y == 1) & (Y_pred == 1)), np.sum((Y == 0) & (Y_pred == 0))
    FP, FN = np.sum((Y == 0) & (Y_pred == 1)), np.sum((Y == 1) & (Y_pred == 0))
    print(f"  Accuracy: {(TP + TN) / len(Y):0.4f}\n  Precision: {TP / (TP + FP):0.4f}\n  Recall: {TP / (TP + FN):0.4f}")
    print(f"  TP = {TP}, FP = {FP}, FN = {FN}, TN = {TN}")

# %%
for d1, d2 in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Z_train, Y_train, Z_test, Y_test = res[d1, d2] if (d1, d2) in res else PCA(d1, d2)
    Y_train, Y_test = (Y_train == d2).astype(int), (Y_test == d2).astype(int)
    Z_hat = np.concatenate((np.ones((1, Z_train.shape[1])), Z_train), axis=0)
    theta, loss_val, _, k = SGD(l, grad_l, np.zeros((3, 1)), (Z_hat, Y_train.reshape(-1, 1)))
    print(f"Digits {d1}, {d2}: stopped after {k} epochs, training loss {loss_val[-1]:0.4f}")
    Y_lr = (f(theta, np.concatenate((np.ones((1, Z_test.shape[1])), Z_test), axis=0)) > 0.5).flatten()
    c1, c2 = np.mean(Z_train[:, Y_train == 0], axis=1), np.mean(Z_train[:, Y_train == 1], axis=1)
    Y_c = np.array([classify(Z_test[:, i], c1, c2) for i in range(Z_test.shape[1])])
    plt.figure(figsize=(10, 4))
    for i, (name, Y_pred) in enumerate([("Logistic regression", Y_lr), ("Centroids", Y_c)]):
        print(name)
        metrics(Y_test, Y_pred)
        plt.subplot(1, 2, i + 1)
        plt.scatter(Z_test[0, :], Z_test[1, :], c=Y_test, s=12)
        plt.scatter(Z_test[0, Y_pred != Y_test], Z_test[1, Y_pred != Y_test], c="r", label="misclassified")
        if i == 0:
            xx = np.linspace(Z_test[0].min(), Z_test[0].max(), 50)
            plt.plot(xx, -(theta[0] + theta[1] * xx) / theta[2], "k", label="boundary")
        plt.plot([c1[0], c2[0]], [c1[1], c2[1]], "bX", ms=12, label="centroids")
        plt.ylim(-7, 7); plt.title(f"{name}, {d1} vs {d2}"); plt.xlabel("z_1"); plt.ylabel("z_2"); plt.legend()
    plt.show()
