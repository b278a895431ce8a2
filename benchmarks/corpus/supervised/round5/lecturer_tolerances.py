# %% [markdown]
# # Homework 3
# ## Exercise 1: Logistic regression on two clusters

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(42)
N = 300
X0 = np.random.randn(N // 2, 2) + np.array([-1, -1])
X1 = np.random.randn(N // 2, 2) + np.array([1.2, 1])
X = np.concatenate((X0, X1), axis=0)
Y = np.concatenate((np.zeros(N // 2), np.ones(N // 2)))

plt.scatter(X[:, 0], X[:, 1], c=Y, cmap="bwr")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.grid()
plt.show()
X = np.concatenate((np.ones((N, 1)), X), axis=1)

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def f(theta, X):
    return sigmoid(X @ theta)

def l(theta, X, Y):
    p = f(theta, X)
    return -np.mean(Y * np.log(p + 1e-12) + (1 - Y) * np.log(1 - p + 1e-12))

def grad_l(theta, X, Y):
    return X.T @ (f(theta, X) - Y) / X.shape[0]

def accuracy(theta, X, Y):
    return np.mean((f(theta, X) >= 0.5) == Y)

def GD(l, grad_l, X, Y, theta0, eta, maxit=5000, tolL=1e-3, tolTheta=1e-6):
    for k in range(maxit):
        theta = theta0 - eta * grad_l(theta0, X, Y)
        if np.linalg.norm(grad_l(theta, X, Y)) < tolL or np.linalg.norm(theta - theta0) < tolTheta:
            break
        theta0 = theta
    return theta, k + 1

theta_gd, k = GD(l, grad_l, X, Y, np.zeros(3), 0.5)
print(f"Stopped after {k} iterations, theta = {theta_gd}, loss = {l(theta_gd, X, Y):.4f}")

xx = np.linspace(-4, 4, 100)
plt.scatter(X[:, 1], X[:, 2], c=Y, cmap="bwr")
plt.plot(xx, -(theta_gd[0] + theta_gd[1] * xx) / theta_gd[2], "k", label="decision boundary")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.legend()
plt.show()

# %% [markdown]
# The sigmoid is monotone, so p = 0.5 exactly where the linear score is 0.
# ## Exercise 2: SGD

# %%
def SGD(l, grad_l, X, Y, theta0, lr=1e-2, batch_size=32, epochs=10, tol=1e-2):
    N = X.shape[0]
    theta = theta0
    loss_val, acc_val = [], []
    for epoch in range(epochs):
        shuffle_idx = np.arange(N)
        np.random.shuffle(shuffle_idx)
        X = X[shuffle_idx]
        Y = Y[shuffle_idx]
        for batch in range(N // batch_size):
            Xb = X[batch * batch_size:(batch + 1) * batch_size]
            Yb = Y[batch * batch_size:(batch + 1) * batch_size]
            theta = theta - lr * grad_l(theta, Xb, Yb)
        loss_val.append(l(theta, X, Y))
        acc_val.append(accuracy(theta, X, Y))
        if np.linalg.norm(grad_l(theta, X, Y)) < tol:
            break
    return theta, loss_val, acc_val

plt.figure(figsize=(11, 4))
for bs in [1, 10, N]:
    theta, loss_val, acc_val = SGD(l, grad_l, X, Y, np.zeros(3), lr=0.02, batch_size=bs, epochs=100)
    print("batch", bs, "->", len(loss_val), "epochs")
    plt.subplot(1, 2, 1)
    plt.plot(loss_val, label=f"batch size = {bs}")
    plt.subplot(1, 2, 2)
    plt.plot(acc_val, label=f"batch size = {bs}")
for i, name in enumerate(["Loss", "Accuracy"]):
    plt.subplot(1, 2, i + 1)
    plt.xlabel("Epoch")
    plt.ylabel(name)
    plt.legend()
plt.show()

# %% [markdown]
# Small batches reach the tolerance first (more updates per epoch), but the gradient variance goes like 1/B.
# ## Exercise 3: Metrics

# %%
def evaluate(theta, X, Y, threshold=0.5):
    pred = f(theta, X) >= threshold
    TP = np.sum(pred & (Y == 1))
    FP = np.sum(pred & (Y == 0))
    FN = np.sum(~pred & (Y == 1))
    TN = np.sum(~pred & (Y == 0))
    P, R = TP / (TP + FP), TP / (TP + FN)
    print(f"TP: {TP}, FP: {FP}, FN: {FN}, TN: {TN}")
    print(f"Accuracy: {(TP + TN) / len(Y):.4f}\nPrecision: {P:.4f}\nRecall: {R:.4f}\nF1: {2 * P * R / (P + R):.4f}\n")

for t in (0.5, 0.3, 0.7):
    print("Threshold", t)
    evaluate(theta_gd, X, Y, t)

# %% [markdown]
# Lower threshold: more recall (screening). Higher threshold: more precision (spam).
# ## Exercise 4: Diabetes

# %%
import pandas as pd

data = np.array(pd.read_csv("diabetes.csv"))
X, Y = data[:, :-1], data[:, -1]
X = (X - X.mean(axis=0)) / X.std(axis=0)
X = np.concatenate((np.ones((len(X), 1)), X), axis=1)

def Adam(l, grad_l, X, Y, theta0, lr=1e-3, batch_size=32, epochs=200, beta1=0.9, beta2=0.999, eps=1e-8, tol=1e-6):
    N = X.shape[0]
    theta, m, v, k = theta0, 0, 0, 0
    loss_val, acc_val = [], []
    for epoch in range(epochs):
        shuffle_idx = np.random.permutation(N)
        X, Y = X[shuffle_idx], Y[shuffle_idx]
        for s in range(0, N, batch_size):
            k += 1
            g = grad_l(theta, X[s:s + batch_size], Y[s:s + batch_size])
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g**2
            theta = theta - lr * (m / (1 - beta1**k)) / (np.sqrt(v / (1 - beta2**k)) + eps)
        loss_val.append(l(theta, X, Y))
        acc_val.append(accuracy(theta, X, Y))
        if np.linalg.norm(grad_l(theta, X, Y)) < tol:
            break
    return theta, loss_val, acc_val

theta0 = np.zeros(9)
res_sgd = SGD(l, grad_l, X, Y, theta0, lr=1e-3, batch_size=32, epochs=200, tol=1e-6)
res_adam = Adam(l, grad_l, X, Y, theta0)

for i, name in [(1, "Loss"), (2, "Accuracy")]:
    plt.figure()
    plt.plot(res_sgd[i])
    plt.plot(res_adam[i])
    plt.legend(["SGD", "Adam"])
    plt.xlabel("Epoch")
    plt.ylabel(name)
    plt.show()

print("SGD")
evaluate(res_sgd[0], X, Y)
print("Adam")
evaluate(res_adam[0], X, Y)
