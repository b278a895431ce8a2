# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
np.random.seed(42)
# %% [markdown]
# ## Exercise 1
# %%
N = 200
P = np.vstack([np.random.randn(100, 2) - 1, np.random.randn(100, 2) + 1])
Y = np.hstack([np.zeros(100), np.ones(100)])
X = np.hstack([np.ones((N, 1)), P])
def sigmoid(z):
    return 1 / (1 + np.exp(-z))
def l(theta, X, Y):
    p = sigmoid(X @ theta)
    return -np.mean(Y * np.log(p + 1e-12) + (1 - Y) * np.log(1 - p + 1e-12))
def grad_l(theta, X, Y):
    return X.T @ (sigmoid(X @ theta) - Y) / len(Y)
def acc(theta, X, Y):
    return np.mean((sigmoid(X @ theta) >= 0.5) == Y)
def GD(l, grad_l, X, Y, theta, eta, maxit=1000, tolf=1e-3):
    for k in range(maxit):
        g = grad_l(theta, X, Y)
        theta = theta - eta * g
        if np.linalg.norm(g) < tolf:
            break
    return theta, k
theta_gd, k = GD(l, grad_l, X, Y, np.zeros(3), 0.5)
print("stopped at", k, "loss", l(theta_gd, X, Y))
plt.scatter(P[:, 0], P[:, 1], c=Y, cmap="bwr")
xx = np.linspace(-3, 3, 50)
plt.plot(xx, -(theta_gd[0] + theta_gd[1] * xx) / theta_gd[2], "k", label="boundary")
plt.legend(); plt.show()
# %% [markdown]
# ## Exercise 2
# %%
def SGD(l, grad_l, X, Y, theta, lr, batch_size, epochs):
    losses, accs = [], []
    for epoch in range(epochs):
        idx = np.random.permutation(len(Y))
        for start in range(0, len(Y), batch_size):
            b = idx[start:start + batch_size]
            theta = theta - lr * grad_l(theta, X[b], Y[b])
        losses.append(l(theta, X, Y))
        accs.append(acc(theta, X, Y))
    return theta, losses, accs
def curves(res):
    plt.figure(figsize=(10, 4))
    for j, what in [(1, "Loss"), (2, "Accuracy")]:
        plt.subplot(1, 2, j)
        for name in res:
            plt.plot(res[name][j], label=name)
        plt.xlabel("Epoch"); plt.ylabel(what); plt.legend()
    plt.show()
curves({f"batch = {b}": SGD(l, grad_l, X, Y, np.zeros(3), 0.05, b, 30) for b in [1, 10, N]})
# %% [markdown]
# ## Exercise 3
# %%
def evaluate(theta, X, Y, t=0.5):
    pred = sigmoid(X @ theta) >= t
    TP, FP = np.sum(pred & (Y == 1)), np.sum(pred & (Y == 0))
    FN, TN = np.sum(~pred & (Y == 1)), np.sum(~pred & (Y == 0))
    P, R = TP / (TP + FP), TP / (TP + FN)
    print(f"TP={TP} FP={FP} FN={FN} TN={TN}")
    print(f"Accuracy: {(TP+TN)/len(Y):.4f}\nPrecision: {P:.4f}\nRecall: {R:.4f}\nF1: {2*P*R/(P+R):.4f}")
for t in [0.5, 0.3, 0.7]:
    print("Threshold", t)
    evaluate(theta_gd, X, Y, t)
# %% [markdown]
# ## Exercise 4
# %%
data = pd.read_csv("diabetes.csv").values
X, Y = data[:, :-1], data[:, -1]
X = np.hstack([np.ones((len(Y), 1)), (X - X.mean(0)) / X.std(0)])
def Adam(l, grad_l, X, Y, theta, lr, batch_size, epochs, b1=0.9, b2=0.999):
    m = v = k = 0
    losses, accs = [], []
    for epoch in range(epochs):
        idx = np.random.permutation(len(Y))
        for start in range(0, len(Y), batch_size):
            b = idx[start:start + batch_size]
            g = grad_l(theta, X[b], Y[b])
            k += 1
            m = b1 * m + (1 - b1) * g
            v = b2 * v + (1 - b2) * g**2
            theta = theta - lr * (m / (1 - b1**k)) / (np.sqrt(v / (1 - b2**k)) + 1e-8)
        losses.append(l(theta, X, Y))
        accs.append(acc(theta, X, Y))
    return theta, losses, accs
res = {f.__name__: f(l, grad_l, X, Y, np.zeros(9), 1e-3, 32, 200) for f in (SGD, Adam)}
curves(res)
for name in res:
    print(name)
    evaluate(res[name][0], X, Y)
