# %%
import numpy as np
import matplotlib.pyplot as plt

# from the lab
def GD(l, grad_l, X, Y, theta0, eta=0.1, maxit=2000, tolL=1e-4, toltheta=1e-6):
    theta = theta0
    vals = [l(theta, X, Y)]
    for k in range(maxit):
        g = grad_l(theta, X, Y)
        theta_new = theta - eta * g
        vals.append(l(theta_new, X, Y))
        if np.linalg.norm(g) < tolL or np.linalg.norm(theta_new - theta) < toltheta:
            return theta_new, vals, k + 1
        theta = theta_new
    return theta, vals, maxit

def l(theta, X, Y):   # HW2
    return np.mean((X.T @ theta - Y) ** 2)

# %% [markdown]
# **Logistic regression on a toy dataset**

# %%
np.random.seed(0)
d, N = 2, 250
X = np.concatenate((np.random.randn(d, 125) - 0.8, 1.3 * np.random.randn(d, 125) + 1.2), axis=1)   # d x N
Y = np.concatenate((np.zeros(125), np.ones(125)))
Xhat = np.concatenate((np.ones((1, N)), X), axis=0)
plt.scatter(X[0], X[1], c=Y)
plt.grid()
plt.show()

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def f(theta, X):
    return sigmoid(X.T @ theta)

def l(theta, X, Y):
    return np.mean(-Y * np.log(f(theta, X) + 1e-10) - (1 - Y) * np.log(1 - f(theta, X) + 1e-10))

def grad_l(theta, X, Y):
    return X @ (f(theta, X) - Y) / X.shape[1]

theta, vals, k = GD(l, grad_l, Xhat, Y, np.ones(3), eta=1)
print(f"stopped after {k} iterations, theta = {theta}")
xx = np.linspace(-3, 3)
plt.figure()
plt.scatter(X[0], X[1], c=Y)
plt.plot(xx, -(theta[0] + theta[1] * xx) / theta[2], "r")
plt.grid()
plt.show()

# %% [markdown]
# **SGD**

# %%
def acc(theta, X, Y):
    return np.mean(np.round(f(theta, X)) == Y)

def SGD(l, grad_l, D, theta0, batch_size, n_epochs, eta=0.05):
    X, Y = D
    d, N = X.shape
    theta = theta0.copy()
    idx = np.arange(N)
    theta_history = [theta0]
    for epoch in range(n_epochs):
        np.random.shuffle(idx)
        for b in range(N // batch_size):
            batch = idx[b * batch_size:(b + 1) * batch_size]
            theta = theta - eta * grad_l(theta, X[:, batch], Y[batch])
            theta_history.append(theta)
    return theta, theta_history

plt.figure(figsize=(12, 4))
for bs in [N, 10, 1]:
    theta, th = SGD(l, grad_l, (Xhat, Y), np.array([1., -1., 0.]), bs, 25)
    every = max(1, N // bs // 5)   # 5 points per epoch are enough
    ep = np.arange(len(th))[::every] * bs / N
    plt.subplot(121)
    plt.semilogy(ep, [l(t, Xhat, Y) for t in th[::every]])
    plt.title("Loss"); plt.xlabel("epoch")
    plt.subplot(122)
    plt.plot(ep, [acc(t, Xhat, Y) for t in th[::every]])
    plt.title("Accuracy"); plt.xlabel("epoch")
plt.legend(["GD", "SGD 10", "SGD 1"])
plt.show()

# %% [markdown]
# **Metrics**

# %%
def metrics(theta, X, Y, threshold=0.5):
    Yp = f(theta, X) >= threshold
    TP = np.logical_and(Yp, Y == 1).sum()
    FP = Yp.sum() - TP
    FN = int(Y.sum()) - TP
    TN = len(Y) - TP - FP - FN
    print(f"\tTP={TP}\tFN={FN}\n\tFP={FP}\tTN={TN}")
    P, R = TP / (TP + FP), TP / (TP + FN)
    return (TP + TN) / len(Y), P, R, 2 * P * R / (P + R)

for t in [0.5, 0.3, 0.7]:
    print("t =", t)
    print("\t(acc, prec, rec, f1) =", np.round(metrics(theta, Xhat, Y, t), 4))

# %% [markdown]
# **Real dataset**

# %%
import pandas as pd
data = np.array(pd.read_csv("diabetes.csv"))
X, Y = data[:, :-1].T, data[:, -1]
X = (X - X.mean(axis=1, keepdims=True)) / X.std(axis=1, keepdims=True)
X = np.concatenate((np.ones((1, 768)), X), axis=0)

def split_data(X, Y, N_train):
    idx = np.arange(X.shape[1])
    np.random.shuffle(idx)
    return (X[:, idx[:N_train]], Y[idx[:N_train]]), (X[:, idx[N_train:]], Y[idx[N_train:]])

D, D_test = split_data(X, Y, 600)

def Adam(l, grad_l, D, theta0, batch_size, n_epochs, eta=1e-3, beta1=0.9, beta2=0.999, eps=1e-8):
    X, Y = D
    d, N = X.shape
    theta = theta0.copy()
    m, v = np.zeros(d), np.zeros(d)
    idx = np.arange(N)
    theta_history = [theta0]
    for epoch in range(n_epochs):
        np.random.shuffle(idx)
        for b in range(N // batch_size):
            batch = idx[b * batch_size:(b + 1) * batch_size]
            g = grad_l(theta, X[:, batch], Y[batch])
            k = len(theta_history)
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g ** 2
            theta = theta - eta * (m / (1 - beta1 ** k)) / (np.sqrt(v / (1 - beta2 ** k)) + eps)
            theta_history.append(theta)
    return theta, theta_history

# %%
theta0 = np.random.normal(0, 0.3, 9)
plt.figure(figsize=(12, 4))
for opt in [SGD, Adam]:
    theta, th = opt(l, grad_l, D, theta0, 32, 200, eta=1e-3)
    th = th[::600 // 32]
    plt.subplot(121)
    plt.plot([l(t, *D) for t in th])
    plt.title("Loss"); plt.xlabel("epoch")
    plt.subplot(122)
    plt.plot([acc(t, *D) for t in th])
    plt.title("Accuracy"); plt.xlabel("epoch")
    print(opt.__name__, "train")
    print("\t(acc, prec, rec, f1) =", np.round(metrics(theta, *D), 4))
    print(opt.__name__, "test")
    print("\t(acc, prec, rec, f1) =", np.round(metrics(theta, *D_test), 4))
plt.legend(["SGD", "Adam"])
plt.show()
