# %% [markdown]
# # Homework 4 (helpers copied from my Homework 3)
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from skimage import data
np.random.seed(123)

def sigmoid(z):
    return 1 / (1 + np.exp(-np.clip(z, -500, 500)))

def add_bias(X):
    return np.concatenate((np.ones((X.shape[0], 1)), X), axis=1)

def loss(Theta, X, Y):
    P = sigmoid(X @ Theta)
    return np.mean(-Y * np.log(P + 1e-8) - (1 - Y) * np.log(1 - P + 1e-8))

def predict(Theta, X, threshold=0.5):
    return (sigmoid(X @ Theta) >= threshold).astype(int)

def train(X, Y, method="sgd", lr=1e-2, batch_size=10, epochs=20):
    Theta, m, v, t = np.zeros((X.shape[1], 1)), 0, 0, 0
    hist = {"step": [], "loss": [], "acc": []}
    for epoch in range(epochs):
        perm = np.random.permutation(len(X))
        for i in range(0, len(X), batch_size):
            Xb, Yb = X[perm[i:i + batch_size]], Y[perm[i:i + batch_size]]
            if t % 50 == 0:
                hist["step"].append(t); hist["loss"].append(loss(Theta, X, Y)); hist["acc"].append(np.mean(predict(Theta, X) == Y))
            g = Xb.T @ (sigmoid(Xb @ Theta) - Yb) / len(Xb)
            t += 1
            if method == "adam":
                m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g ** 2
                g = m / (1 - 0.9 ** t) / (np.sqrt(v / (1 - 0.999 ** t)) + 1e-8)
            Theta = Theta - lr * g
    return Theta, hist

def evaluate(Y, P):
    TP, FP = int(np.sum(Y * P)), int(np.sum((1 - Y) * P))
    FN, TN = int(np.sum(Y * (1 - P))), int(np.sum((1 - Y) * (1 - P)))
    return {"confusion": {"TP": TP, "FP": FP, "FN": FN, "TN": TN}, "accuracy": round((TP + TN) / len(Y), 4),
            "precision": round(TP / max(TP + FP, 1), 4), "recall": round(TP / max(TP + FN, 1), 4)}
# %% [markdown]
# ## Ex 1
# %%
A = np.random.uniform(0, 10, (10, 6))
U, S, Vt = np.linalg.svd(A)
Sigma = np.vstack([np.diag(S), np.zeros((4, 6))])
print("error:", np.linalg.norm(A - U @ Sigma @ Vt))
print("Sigma:\n", Sigma.round(3))
plt.plot(np.diag(Sigma), "o--"); plt.xlabel("index"); plt.ylabel("singular value"); plt.show()
# %% [markdown]
# ## Ex 2
# %%
def approx(A, k):
    U, S, Vt = np.linalg.svd(A, full_matrices=False)
    A_k = U[:, :k] @ np.diag(S[:k]) @ Vt[:k, :]
    return A_k, np.linalg.norm(A - A_k, "fro")

A = np.random.randn(40, 25)
k_values = list(range(1, 26, 3))
plt.figure(); plt.plot(k_values, [approx(A, k)[1] for k in k_values], "o--"); plt.xlabel("k"); plt.ylabel("Frobenius error"); plt.show()
# %% [markdown]
# ## Ex 3
# %%
A = data.camera().astype("float32")
k_values, results = [5, 20, 50, 100, 200], []
plt.figure(figsize=(15, 3))
for i, k in enumerate(k_values):
    A_k, e = approx(A, k)
    stored = k * (A.shape[0] + A.shape[1] + 1)
    results.append((e, 1 - stored / A.size))
    print(f"k={k}: error {e:.1f}, {stored} numbers stored, ratio {A.size / stored:.1f}:1, c_k = {results[-1][1]:.3f}")
    plt.subplot(1, 5, i + 1); plt.imshow(A_k, cmap="gray"); plt.title("k = " + str(k))
plt.show()
for values, name in zip(zip(*results), ["Error", "Compression factor"]):
    plt.figure(); plt.plot(k_values, values, "o--"); plt.xlabel("k"); plt.ylabel(name); plt.show()
# %% [markdown]
# ## Ex 4 (5 in the text)
# %%
df = pd.read_csv("./train.csv")
X_all, y_all = df.iloc[:, 1:].values, df.iloc[:, 0].values

def get_pca(d1, d2, k=2):
    idx = np.random.permutation(np.where((y_all == d1) | (y_all == d2))[0])
    tr, te = idx[:600], idx[600:900]
    mu = X_all[tr].mean(axis=0)
    _, _, Vt = np.linalg.svd(X_all[tr] - mu, full_matrices=False)
    return (X_all[tr] - mu) @ Vt[:k].T, y_all[tr], (X_all[te] - mu) @ Vt[:k].T, y_all[te]

pcas = {}
for d1, d2 in [(3, 4), (1, 7)]:
    Z_train, y_train, Z_test, y_test = pcas[d1, d2] = get_pca(d1, d2, 3)
    plt.figure()
    plt.scatter(Z_train[:, 0], Z_train[:, 1], c=y_train, cmap="tab10", vmin=-0.5, vmax=9.5, s=6, label="train")
    plt.scatter(Z_test[:, 0], Z_test[:, 1], c=y_test, cmap="tab10", vmin=-0.5, vmax=9.5, marker="*", label="test")
    plt.colorbar(label="digit"); plt.xlabel("PC1"); plt.ylabel("PC2"); plt.title(f"{d1} vs {d2}"); plt.legend(); plt.show()
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(*Z_train.T, c=y_train, s=6); ax.scatter(*Z_test.T, c=y_test, marker="*")
ax.set(xlabel="PC1", ylabel="PC2", zlabel="PC3", title="1 vs 7"); plt.show()
# %% [markdown]
# ## Ex 5 (6 in the text)
# %%
for d1, d2 in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Z_train, y_train, Z_test, y_test = pcas.get((d1, d2)) or get_pca(d1, d2)
    Z_train, Z_test = Z_train[:, :2] / 1000, Z_test[:, :2] / 1000  # exp saturated without this
    Y, Y_test = (y_train == d2).astype(int)[:, None], (y_test == d2).astype(int)[:, None]
    Theta, hist = train(add_bias(Z_train), Y, lr=0.2)
    if d1 == 3:  # just curious
        _, hist_adam = train(add_bias(Z_train), Y, method="adam")
        plt.figure(); plt.plot(hist["step"], hist["loss"], label="SGD"); plt.plot(hist_adam["step"], hist_adam["loss"], label="Adam")
        plt.xlabel("step"); plt.ylabel("train loss"); plt.legend(); plt.show()
    c1, c2 = Z_train[y_train == d1].mean(axis=0), Z_train[y_train == d2].mean(axis=0)
    P_log = predict(Theta, add_bias(Z_test))
    P_cen = (np.linalg.norm(Z_test - c2, axis=1, keepdims=True) < np.linalg.norm(Z_test - c1, axis=1, keepdims=True)).astype(int)
    print(d1, "vs", d2, "\n logistic:", evaluate(Y_test, P_log), "\n centroid:", evaluate(Y_test, P_cen))
    plt.figure()
    plt.scatter(*Z_test[y_test == d1].T, c="skyblue", label=str(d1)); plt.scatter(*Z_test[y_test == d2].T, c="lightgreen", label=str(d2))
    plt.scatter(*Z_test[(P_log != Y_test)[:, 0]].T, c="red", s=14, label="misclassified by logistic")
    plt.scatter(*Z_test[(P_cen != Y_test)[:, 0]].T, facecolors="none", edgecolors="red", s=90, label="misclassified by centroid")
    plt.scatter(*c1, c="blue", marker="X", s=150, label=f"centroid {d1}"); plt.scatter(*c2, c="green", marker="X", s=150, label=f"centroid {d2}")
    x = np.linspace(-2, 2, 50)
    plt.plot(x, -(Theta[0, 0] + Theta[1, 0] * x) / Theta[2, 0], "k-", label="decision boundary")
    plt.ylim(-2, 2); plt.xlabel("PC1 / 1000"); plt.ylabel("PC2 / 1000"); plt.legend(); plt.show()
