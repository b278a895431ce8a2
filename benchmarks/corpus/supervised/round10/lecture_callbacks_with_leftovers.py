# %% [markdown]
# # Homework 3
# ## Exercise 1: Logistic regression on a toy dataset

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(14)
N = 300
X0 = np.random.randn(N // 2, 2) + np.array([-1, -1])
X1 = np.random.randn(N // 2, 2) * 1.2 + np.array([1.5, 1])
X = np.concatenate((X0, X1), axis=0)
y = np.concatenate((np.zeros(N // 2), np.ones(N // 2)))
plt.scatter(X[:, 0], X[:, 1], c=y, cmap="bwr")
plt.xlabel("$x_1$"); plt.ylabel("$x_2$"); plt.grid()
plt.show()
X = np.concatenate((np.ones((N, 1)), X), axis=1)
print(X.shape, y.shape)

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def f(theta, X):
    return sigmoid(X @ theta)

# from HW2, not needed any more
def mse(theta, X, y):
    return np.mean((X @ theta - y) ** 2)

def l(theta, X, y):
    p = f(theta, X)
    return -np.mean(y * np.log(p + 1e-12) + (1 - y) * np.log(1 - p + 1e-12))

def grad_l(theta, X, y):
    return X.T @ (f(theta, X) - y) / len(y)

def acc(theta, X, y):
    return np.mean((f(theta, X) >= 0.5) == y)

def GD(l, grad_l, X, y, theta0, eta, maxit=3000, tolL=1e-4, toltheta=1e-7):
    for k in range(maxit):
        theta = theta0 - eta * grad_l(theta0, X, y)
        if np.linalg.norm(grad_l(theta, X, y)) < tolL or np.linalg.norm(theta - theta0) < toltheta:
            break
        theta0 = theta
    return theta, k + 1

theta, k = GD(l, grad_l, X, y, np.zeros(3), 0.5)
print("iterations:", k, "theta:", theta, "loss:", l(theta, X, y))
theta_gd = theta

# %%
xx = np.linspace(-4, 5, 100)
plt.scatter(X[:, 1], X[:, 2], c=y, cmap="bwr")
plt.plot(xx, -(theta[0] + theta[1] * xx) / theta[2], "k", label="decision boundary")
plt.xlabel("$x_1$"); plt.ylabel("$x_2$"); plt.legend(); plt.grid()
plt.show()

# %% [markdown]
# The sigmoid is monotone, so p = 0.5 exactly where the linear score is 0, which is a line.
# ## Exercise 2: SGD

# %%
def SGD(l, grad_l, X, y, theta0, lr=1e-2, batch_size=32, epochs=10):
    theta = theta0
    loss_val, acc_val = [], []
    for epoch in range(epochs):
        idx = np.arange(len(y))
        np.random.shuffle(idx)
        X = X[idx]
        y = y[idx]
        for start in range(0, len(y), batch_size):
            theta = theta - lr * grad_l(theta, X[start:start + batch_size], y[start:start + batch_size])
        loss_val.append(l(theta, X, y))
        acc_val.append(acc(theta, X, y))
    return theta, loss_val, acc_val

for bs in [1, 10, N]:
    theta, loss_val, acc_val = SGD(l, grad_l, X, y, np.zeros(3), lr=0.05, batch_size=bs, epochs=40)
    plt.figure(figsize=(10, 3))
    plt.suptitle(f"batch size = {bs}")
    plt.subplot(1, 2, 1); plt.plot(loss_val); plt.xlabel("epoch"); plt.ylabel("loss")
    plt.subplot(1, 2, 2); plt.plot(acc_val); plt.xlabel("epoch"); plt.ylabel("accuracy")
    plt.show()

# %%
# what if I use a larger lr with batch 10?
for lr in [0.01, 0.5]:
    _, loss_val, _ = SGD(l, grad_l, X, y, np.zeros(3), lr=lr, batch_size=10, epochs=25)
    plt.plot(loss_val, label=f"batch 10, lr = {lr}")
plt.xlabel("epoch"); plt.ylabel("loss"); plt.legend(); plt.show()

# %% [markdown]
# Small batches make more updates per epoch, but each gradient averages fewer points and is noisier.
# ## Exercise 3: metrics

# %%
def metrics(theta, X, y, threshold=0.5):
    y_hat = (f(theta, X) >= threshold).astype(int)
    TP = np.sum((y_hat == 1) & (y == 1))
    FP = np.sum((y_hat == 1) & (y == 0))
    FN = np.sum((y_hat == 0) & (y == 1))
    TN = np.sum((y_hat == 0) & (y == 0))
    P, R = TP / (TP + FP), TP / (TP + FN)
    print(f"TP = {TP}, FP = {FP}, FN = {FN}, TN = {TN}")
    print(f"Accuracy: {(TP + TN) / len(y):.4f}\nPrecision: {P:.4f}\nRecall: {R:.4f}\nF1: {2 * P * R / (P + R):.4f}\n")

for t in [0.5, 0.3, 0.7]:
    print("Threshold", t)
    metrics(theta_gd, X, y, t)

# %% [markdown]
# Lowering the threshold raises recall (screening); raising it helps precision (spam).
# ## Exercise 4: diabetes

# %%
import pandas as pd
data = pd.read_csv("diabetes.csv")
print(data.head())
data = np.array(data)
X, y = data[:, :-1], data[:, -1]
X = (X - X.mean(axis=0)) / X.std(axis=0)
N, d = X.shape
X = np.concatenate((np.ones((N, 1)), X), axis=1)

def Adam(l, grad_l, X, y, theta0, lr=1e-3, batch_size=32, epochs=200, beta1=0.9, beta2=0.999, eps=1e-8):
    theta = theta0
    m, v, k = np.zeros_like(theta), np.zeros_like(theta), 0
    loss_val, acc_val = [], []
    for epoch in range(epochs):
        idx = np.random.permutation(len(y))
        X, y = X[idx], y[idx]
        for start in range(0, len(y), batch_size):
            k += 1
            g = grad_l(theta, X[start:start + batch_size], y[start:start + batch_size])
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g ** 2
            theta = theta - lr * (m / (1 - beta1 ** k)) / (np.sqrt(v / (1 - beta2 ** k)) + eps)
        loss_val.append(l(theta, X, y))
        acc_val.append(acc(theta, X, y))
    return theta, loss_val, acc_val

theta, loss_val, acc_val = SGD(l, grad_l, X, y, np.zeros(d + 1), lr=1e-3, batch_size=32, epochs=200)
theta2, loss_val2, acc_val2 = Adam(l, grad_l, X, y, np.zeros(d + 1))

# %%
plt.plot(loss_val); plt.plot(loss_val2)
plt.legend(["SGD", "Adam"]); plt.xlabel("epoch"); plt.ylabel("loss"); plt.show()
plt.plot(acc_val); plt.plot(acc_val2)
plt.legend(["SGD", "Adam"]); plt.xlabel("epoch"); plt.ylabel("accuracy"); plt.show()
print("SGD")
metrics(theta, X, y)
print("Adam")
metrics(theta2, X, y)

# %% [markdown]
# Without standardising, insulin would dominate the gradient. Adam is faster since it rescales every entry of the step.
