# %% [markdown]
# # HW 4
# ## Es 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
import skimage.data
np.random.seed(0)

A = np.random.rand(8, 5)
U, s, VT = np.linalg.svd(A)
Sigma = np.zeros(A.shape)
np.fill_diagonal(Sigma, s)
print("error", np.linalg.norm(A - U @ Sigma @ VT))
print("singular values", s)
plt.plot(s, "o-")
plt.xlabel("i")
plt.ylabel("singular value")
plt.show()

# %%
# same with a wide matrix
U2, s2, VT2 = np.linalg.svd(A.T, full_matrices=False)
print(U2.shape, VT2.shape, np.allclose(s, s2))

# %% [markdown]
# They are sorted by importance, the small ones change A very little. The error is not 0 for the rounding.
# ## Es 2

# %%
def truncated(U, s, VT, k):
    return U[:, :k] @ np.diag(s[:k]) @ VT[:k, :]

err = []
for k in range(1, 6):
    Ak = truncated(U, s, VT, k)
    err.append(np.linalg.norm(A - Ak, 2))
    print(k, np.linalg.matrix_rank(Ak), err[-1])

plt.plot(range(1, 6), err, "o-")
plt.xlabel("k")
plt.ylabel("||A - Ak||_F")
plt.grid()
plt.show()

# %% [markdown]
# The error goes down and is 0 at the full rank. Ak is the best for the Eckart-Young theorem.
# ## Es 3

# %%
x = skimage.data.camera()
print(x.shape, x.dtype)
x = x.astype(float)
m, n = x.shape
U, s, VT = np.linalg.svd(x, full_matrices=False)

k_list = [5, 20, 50, 100, 200]
err = []
ck = []
for k in k_list:
    xk = truncated(U, s, VT, k)
    err.append(np.linalg.norm(x - xk, "fro"))
    ck.append(1 - k * (m + n + 1) / (m * n))
    plt.imshow(xk, cmap="gray")
    plt.title(f"k={k}")
    plt.show()

# %%
plt.plot(k_list, err, "o-")
plt.xlabel("k")
plt.ylabel("Frobenius error")
plt.show()
plt.plot(k_list, ck, "o-")
plt.xlabel("k")
plt.ylabel("compression factor")
plt.show()
print(ck)

# %%
# first dyads, as in the lecture
for i in range(3):
    plt.subplot(1, 3, i + 1)
    plt.imshow(s[i] * np.outer(U[:, i], VT[i]), cmap="gray")
    plt.title(f"dyad {i + 1}")
plt.show()

# %% [markdown]
# With k=100 I can't see the difference and we still save 60%. The first dyads have the light and the big shapes.
# ## Es 5

# %%
data = pd.read_csv("./train.csv").to_numpy()

def get_data(d1, d2):
    D = data[(data[:, 0] == d1) | (data[:, 0] == d2)]
    D = D[np.random.permutation(len(D))]
    N_train = int(len(D) * 2 / 3)
    return D[:N_train, 1:] / 255, D[:N_train, 0], D[N_train:, 1:] / 255, D[N_train:, 0]

def pca(X_train, X_test, k=2):
    c = X_train.mean(axis=0)
    U, s, VT = np.linalg.svd(X_train - c, full_matrices=False)
    return (X_train - c) @ VT[:k].T, (X_test - c) @ VT[:k].T

def show(title):
    sc = plt.scatter(Z_train[:, 0], Z_train[:, 1], c=Y_train, cmap="winter", s=6)
    plt.scatter(Z_test[:, 0], Z_test[:, 1], c=Y_test, cmap="winter", marker="s", edgecolors="k", s=18)
    plt.legend(*sc.legend_elements())
    plt.title(title + " (squares = test)")
    plt.xlabel("z1")
    plt.ylabel("z2")
    plt.show()

# %%
X_train, Y_train, X_test, Y_test = get_data(5, 8)
Z_train, Z_test = pca(X_train, X_test)
show("5 and 8")

# %%
X_train, Y_train, X_test, Y_test = get_data(3, 4)
print(X_train.shape, X_test.shape)
Z, _ = pca(X_train, X_test, 3)
Z_train, Z_test = pca(X_train, X_test)
show("3 and 4")

ax = plt.figure().add_subplot(projection="3d")
ax.scatter(Z[:, 0], Z[:, 1], Z[:, 2], c=Y_train, cmap="winter", s=6)
ax.set(xlabel="z1", ylabel="z2", zlabel="z3", title="3 and 4")
plt.show()

# %% [markdown]
# 3 and 4 are separated already by z1, so z3 is not very useful. 5 and 8 are similar and they are mixed.
# ## Es 6

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def grad_l(theta, X, y):
    return X.T @ (sigmoid(X @ theta) - y) / len(y)

def SGD(grad_l, X, y, theta0, eta=0.05, batch_size=20, epochs=30):
    theta = theta0.copy()
    for epoch in range(epochs):
        idx = np.random.permutation(len(y))
        for i in range(0, len(y), batch_size):
            theta -= eta * grad_l(theta, X[idx[i:i + batch_size]], y[idx[i:i + batch_size]])
    return theta

def scores(y, p):
    TP, TN = np.sum(y & p), np.sum(~y & ~p)
    FP, FN = np.sum(~y & p), np.sum(y & ~p)
    print("accuracy", (TP + TN) / len(y), "precision", TP / (TP + FP), "recall", TP / (TP + FN))
    print(pd.DataFrame([[TP, FN], [FP, TN]], index=["true +", "true -"], columns=["pred +", "pred -"]))

def plot_all(title):
    plt.scatter(Z_test[:, 0], Z_test[:, 1], c=Y_test, cmap="winter", s=10)
    plt.scatter(Z_test[p != y, 0], Z_test[p != y, 1], c="r", label="wrong (logistic)")
    plt.scatter(Z_test[q != y, 0], Z_test[q != y, 1], c="r", marker="x", s=70, label="wrong (centroid)")
    plt.scatter([c1[0], c2[0]], [c1[1], c2[1]], c="k", marker="*", s=200, label="centroids")
    t = np.linspace(-7, 7, 20)
    plt.plot(t, -theta[0] * t / theta[1], "k", label="boundary")
    plt.ylim(-7, 7)
    plt.xlabel("z1")
    plt.ylabel("z2")
    plt.title(title)
    plt.legend()
    plt.show()

# %%
# no bias, the data is centered
theta = SGD(grad_l, Z_train, Y_train == 4, np.zeros(2))
y = Y_test == 4
p = sigmoid(Z_test @ theta) > 0.5
print("LOGISTIC")
scores(y, p)

c1 = Z_train[Y_train == 3].mean(axis=0)
c2 = Z_train[Y_train == 4].mean(axis=0)
q = np.linalg.norm(Z_test - c2, axis=1) < np.linalg.norm(Z_test - c1, axis=1)
print("CENTROID")
scores(y, q)
plot_all("3 vs 4")

# %%
for d1, d2 in [(1, 7), (5, 8), (2, 3)]:
    X_train, Y_train, X_test, Y_test = get_data(d1, d2)
    Z_train, Z_test = pca(X_train, X_test)
    theta = SGD(grad_l, Z_train, Y_train == d2, np.zeros(2))
    y = Y_test == d2
    p = sigmoid(Z_test @ theta) > 0.5
    print(d1, d2, "LOGISTIC")
    scores(y, p)

    c1 = Z_test[Y_test == d1].mean(axis=0)
    c2 = Z_test[Y_test == d2].mean(axis=0)
    q = np.linalg.norm(Z_test - c2, axis=1) < np.linalg.norm(Z_test - c1, axis=1)
    print(d1, d2, "CENTROID")
    scores(y, q)
    plot_all(f"{d1} vs {d2}")

# %% [markdown]
# The results are almost the same for the two methods. The worst pair is 5 vs 8, where the centroids are near.
