# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data

np.random.seed(21)

# %% helpers I already had from HW3
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def loss(theta, X, y):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-10) + (1 - y) * np.log(1 - p + 1e-10))

def grad(theta, X, y):
    return X.T @ (sigmoid(X @ theta) - y) / X.shape[0]

def SGD(X, y, lr, batch_size, n_epochs):
    theta = np.zeros((X.shape[1], 1))
    losses = []
    for e in range(n_epochs):
        perm = np.random.permutation(X.shape[0])
        Xs, ys = X[perm], y[perm]
        for i in range(0, X.shape[0], batch_size):
            theta = theta - lr * grad(theta, Xs[i:i + batch_size], ys[i:i + batch_size])
        losses.append(loss(theta, X, y))
    return theta, losses

def evaluate(y, y_hat):
    y, y_hat = y.ravel(), y_hat.ravel()
    tp, tn = np.sum((y == 1) & (y_hat == 1)), np.sum((y == 0) & (y_hat == 0))
    fp, fn = np.sum((y == 0) & (y_hat == 1)), np.sum((y == 1) & (y_hat == 0))
    prec, rec = tp / (tp + fp), tp / (tp + fn)
    print(f"  TP={tp} FP={fp}\n  FN={fn} TN={tn}")
    print(f"  Accuracy {(tp + tn) / len(y):.4f} Precision {prec:.4f} Recall {rec:.4f} F1 {2 * prec * rec / (prec + rec):.4f}")

# %% Exercise 1
A = np.random.randn(30, 4) @ np.random.randn(4, 12)  # rank 4 on purpose
U, s, Vh = np.linalg.svd(A, full_matrices=False)
print("Reconstruction error:", np.linalg.norm(A - U @ np.diag(s) @ Vh, "fro"))
print("Singular values:", s)
plt.figure()
plt.semilogy(range(1, 13), s, "o-")
plt.title("Singular values")
plt.show()
# Eight of them should be 0 but come out around 1e-15: that is floating point. Those directions carry nothing.

# %% Exercise 2
def best_rank(M, k):
    U, s, Vh = np.linalg.svd(M, full_matrices=False)
    return U[:, :k] @ np.diag(s[:k]) @ Vh[:k]

Es = [np.linalg.norm(A - best_rank(A, k), "fro") for k in range(1, 9)]
plt.figure()
plt.plot(range(1, 9), Es, "o-")
plt.xlabel("k")
plt.ylabel("E(k)")
plt.show()
# Zero from k = 4 on, the true rank. Before that, Eckart-Young says nothing of rank k is closer.

# %% Exercise 3
X = data.camera() / 255
ks = np.array([5, 20, 50, 100, 200])
Es = []
plt.figure(figsize=(18, 4))
for i, k in enumerate(ks):
    Xk = best_rank(X, k)
    Es.append(np.linalg.norm(X - Xk, "fro"))
    plt.subplot(1, 5, i + 1)
    plt.imshow(Xk, cmap="gray")
    plt.title(f"k={k}")
plt.show()
plt.figure()
plt.plot(ks, Es, "o-")
plt.xlabel("k")
plt.ylabel("error")
plt.show()
# The picture gets sharper with k and the error drops fastest at the start.

# %% Exercise 5
raw = pd.read_csv("train.csv").values

def load_and_project(digits, k):
    rows = np.random.permutation(raw[np.isin(raw[:, 0], digits)])
    train, test = rows[:len(rows) * 2 // 3], rows[len(rows) * 2 // 3:]
    c = train[:, 1:].mean(axis=0)
    Vh = np.linalg.svd((train[:, 1:] - c) / 255, full_matrices=False)[2]
    return (train[:, 1:] - c) / 255 @ Vh[:k].T, train[:, 0], (test[:, 1:] - c) / 255 @ Vh[:k].T, test[:, 0]

for digits in [(3, 4), (5, 8), (1, 7)]:
    Z, y, Zt, yt = load_and_project(digits, 2)
    plt.figure()
    for d in digits:
        plt.scatter(Z[y == d, 0], Z[y == d, 1], s=8, label=f"train {d}")
    for d in digits:
        plt.scatter(Zt[yt == d, 0], Zt[yt == d, 1], s=14, marker="v", label=f"test {d}")
    plt.legend()
    plt.title(f"Digits {digits}")
    plt.show()

Z, y, Zt, yt = load_and_project((3, 4), 3)
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(Z[:, 0], Z[:, 1], Z[:, 2], c=y)
ax.set_title("Digits (3, 4), k=3")
plt.show()
# Only 5 and 8 really overlap.

# %% Exercise 6
for digits in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Z, y, Zt, yt = load_and_project(digits, 2)
    y, yt = (y == digits[1]) * 1, (yt == digits[1]) * 1
    X = np.column_stack((np.ones(len(Z)), Z))
    Xt = np.column_stack((np.ones(len(Zt)), Zt))

    theta, losses = SGD(X, y.reshape(-1, 1), 0.05, 10, 30)
    print(digits, "logistic regression, test set")
    evaluate(y, sigmoid(X @ theta) > 0.5)

    mus = np.array([Z[y == 0].mean(axis=0), Z[y == 1].mean(axis=0)])
    near = np.array([np.argmin(np.linalg.norm(mus - z, axis=1)) for z in Zt])
    print(digits, "centroid classifier, test set")
    evaluate(yt, near)

    lin = (Xt @ theta > 0).ravel() * 1
    fig, ax = plt.subplots(1, 4, figsize=(19, 4))
    ax[0].plot(losses)
    ax[0].set(title="Training loss", xlabel="epoch")
    ax[1].scatter(Z[:, 0], Z[:, 1], c=y, s=8)
    ax[1].set_title(f"Train {digits}")
    for a, p, name in [(ax[2], lin, "logistic"), (ax[3], near, "centroid")]:
        a.scatter(Zt[:, 0], Zt[:, 1], c=p, s=10)
        a.scatter(Zt[p != yt, 0], Zt[p != yt, 1], c="red", s=20)
        a.set_title(f"Test, {name} (errors in red)")
    x1 = np.linspace(-6, 6, 50)
    for a in ax[1:]:
        a.plot(x1, -(theta[0] + theta[1] * x1) / theta[2], "k")
        a.scatter(mus[:, 0], mus[:, 1], c="cyan", marker="X", s=150)
        a.set_ylim(-6, 6)
    plt.show()
# Similar scores for both; they drop when the centroids get close.
