# %% [markdown]
# # Homework 3
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(3)

N = 300
X0 = np.random.randn(N // 2, 2) * 1.2 + np.array([-1, 0])
X1 = np.random.randn(N // 2, 2) + np.array([2, 1])
X = np.concatenate((X0, X1), axis=0)
Y = np.concatenate((np.zeros((N // 2, 1)), np.ones((N // 2, 1))), axis=0)

plt.scatter(X0[:, 0], X0[:, 1], c="b", label="class 0")
plt.scatter(X1[:, 0], X1[:, 1], c="r", label="class 1")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.grid()
plt.show()

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def f(Theta, X):
    return sigmoid(X @ Theta)

def l(Theta, X, Y):
    Y_hat = f(Theta, X)
    return -np.mean(Y * np.log(Y_hat + 1e-12) + (1 - Y) * np.log(1 - Y_hat + 1e-12))

def grad_l(Theta, X, Y):
    return X.T @ (f(Theta, X) - Y) / X.shape[0]

def accuracy(Theta, X, Y):
    return np.mean((f(Theta, X) >= 0.5) == Y)

def GD(grad_l, X, Y, Theta0, eta=0.1, maxit=1500, tol=1e-6):
    Theta = Theta0
    for k in range(maxit):
        g = grad_l(Theta, X, Y)
        Theta = Theta - eta * g
        if np.linalg.norm(g) < tol:
            break
    return Theta, k

X_tilde = np.concatenate((np.ones((N, 1)), X), axis=1)
Theta_gd, k = GD(grad_l, X_tilde, Y, np.zeros((3, 1)))
print("Theta* =", Theta_gd.T, "after", k + 1, "iterations")

# %%
xx = np.linspace(-1.5, 2.5, 100)
yy = -(Theta_gd[0] + Theta_gd[1] * xx) / Theta_gd[2]

plt.scatter(X[:, 0], X[:, 1], c=Y[:, 0], cmap="bwr")
plt.plot(xx, yy, "k--", label="decision boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.grid()
plt.show()

# %% [markdown]
# The sigmoid is monotone and equals 0.5 only in 0, so the boundary is Theta^T x = 0, which is a line.
#
# ## Exercise 2

# %%
def SGD(l, grad_l, X, Y, Theta0, lr, batch_size, epochs):
    Theta = Theta0
    n = X.shape[0]
    loss_val, acc_val = [], []
    for epoch in range(epochs):
        shuffle_idx = np.arange(n)
        np.random.shuffle(shuffle_idx)
        X = X[shuffle_idx]
        Y = Y[shuffle_idx]
        for start in range(0, n, batch_size):
            Xb = X[start:start + batch_size]
            Yb = Y[start:start + batch_size]
            Theta = Theta - lr * grad_l(Theta, Xb, Yb)
        loss_val.append(l(Theta, X, Y))
        acc_val.append(accuracy(Theta, X, Y))
    return Theta, loss_val, acc_val

Theta_1, loss_1, acc_1 = SGD(l, grad_l, X_tilde, Y, np.zeros((3, 1)), 0.05, 1, 50)
Theta_10, loss_10, acc_10 = SGD(l, grad_l, X_tilde, Y, np.zeros((3, 1)), 0.05, 10, 50)
Theta_N, loss_N, acc_N = SGD(l, grad_l, X_tilde, Y, np.zeros((3, 1)), 0.05, N, 50)

plt.figure(figsize=(12, 4))
plt.subplot(1, 2, 1)
plt.plot(loss_1)
plt.plot(loss_10)
plt.plot(loss_N)
plt.xlabel("epoch")
plt.ylabel("loss")
plt.legend(["batch 1", "batch 10", "batch N"])
plt.subplot(1, 2, 2)
plt.plot(acc_1)
plt.plot(acc_10)
plt.plot(acc_N)
plt.xlabel("epoch")
plt.ylabel("accuracy")
plt.legend(["batch 1", "batch 10", "batch N"])
plt.show()

# %% [markdown]
# Batch 1 makes 300 updates per epoch, so it arrives first, but it keeps jumping. Full batch is smooth and slow.
# The batch gradient is an average of B terms, so its variance goes like 1/B.
#
# ## Exercise 3

# %%
def metrics(Theta, X, Y, threshold=0.5):
    Y_pred = (f(Theta, X) >= threshold).astype(int)
    TP = np.sum((Y_pred == 1) & (Y == 1))
    FP = np.sum((Y_pred == 1) & (Y == 0))
    FN = np.sum((Y_pred == 0) & (Y == 1))
    TN = np.sum((Y_pred == 0) & (Y == 0))
    acc = (TP + TN) / (TP + TN + FP + FN)
    prec = TP / (TP + FP)
    rec = TP / (TP + FN)
    F1 = 2 * prec * rec / (prec + rec)
    print(f"TP = {TP}, FP = {FP}, FN = {FN}, TN = {TN}")
    print(f"Accuracy = {acc:.4f}, Precision = {prec:.4f}, Recall = {rec:.4f}, F1 = {F1:.4f}")

for t in [0.5, 0.3, 0.7]:
    print("Threshold", t)
    metrics(Theta_gd, X_tilde, Y, t)

# %% [markdown]
# A lower threshold gives more positives: recall goes up and precision down. The opposite for a higher one.
# For a screening test we want a low threshold, for a spam filter a high one.
#
# ## Exercise 4

# %%
import pandas as pd

data = np.array(pd.read_csv("diabetes.csv"))
Xd = data[:, :-1]
Yd = data[:, -1:]
Xd = (Xd - Xd.mean(axis=0)) / Xd.std(axis=0)
Xd = np.concatenate((np.ones((len(Xd), 1)), Xd), axis=1)
d = Xd.shape[1]

def Adam(l, grad_l, X, Y, Theta0, lr, batch_size, epochs, beta1=0.9, beta2=0.999, eps=1e-8):
    Theta = Theta0
    m = np.zeros_like(Theta)
    v = np.zeros_like(Theta)
    k = 0
    loss_val, acc_val = [], []
    for epoch in range(epochs):
        idx = np.random.permutation(len(X))
        for start in range(0, len(X), batch_size):
            b = idx[start:start + batch_size]
            g = grad_l(Theta, X[b], Y[b])
            k += 1
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g**2
            m_hat = m / (1 - beta1**k)
            v_hat = v / (1 - beta2**k)
            Theta = Theta - lr * m_hat / (np.sqrt(v_hat) + eps)
        loss_val.append(l(Theta, X, Y))
        acc_val.append(accuracy(Theta, X, Y))
    return Theta, loss_val, acc_val

Theta_sgd, loss_sgd, acc_sgd = SGD(l, grad_l, Xd, Yd, np.zeros((d, 1)), 1e-3, 32, 200)
Theta_adam, loss_adam, acc_adam = Adam(l, grad_l, Xd, Yd, np.zeros((d, 1)), 1e-3, 32, 200)

# %%
plt.figure(figsize=(12, 4))
plt.subplot(1, 2, 1)
plt.plot(loss_sgd, label="SGD")
plt.plot(loss_adam, label="Adam")
plt.xlabel("epoch")
plt.ylabel("loss")
plt.legend()
plt.subplot(1, 2, 2)
plt.plot(acc_sgd, label="SGD")
plt.plot(acc_adam, label="Adam")
plt.xlabel("epoch")
plt.ylabel("accuracy")
plt.legend()
plt.show()

print("SGD")
metrics(Theta_sgd, Xd, Yd)
print("Adam")
metrics(Theta_adam, Xd, Yd)

# %% [markdown]
# Without standardization Insulin would dominate the gradient and the problem would be ill conditioned.
# Adam converges faster, because it divides each component by its typical size. Neither oscillates much at this rate.
