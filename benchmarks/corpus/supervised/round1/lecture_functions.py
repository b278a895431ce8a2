# %% [markdown]
# # Homework 3 - Supervised Learning
# ## Exercise 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(42)

n = 200  # points in each class
X0 = np.random.randn(n, 2) * np.sqrt(1.0) + np.array([-2, -2])
X1 = np.random.randn(n, 2) * np.sqrt(0.5) + np.array([2, 2])
points = np.vstack([X0, X1])
Y = np.vstack([np.zeros((n, 1)), np.ones((n, 1))])
N = 2 * n

plt.scatter(X0[:, 0], X0[:, 1], c="tab:blue", s=15, label="Class 0")
plt.scatter(X1[:, 0], X1[:, 1], c="tab:red", s=15, label="Class 1")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.title("Toy dataset")
plt.legend()
plt.show()

X = np.c_[np.ones(N), points]


# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def f(Theta, X):
    return sigmoid(X @ Theta)


def l(Theta, X, Y):
    p = np.clip(f(Theta, X), 1e-12, 1 - 1e-12)
    return -np.mean(Y * np.log(p) + (1 - Y) * np.log(1 - p))


def grad_l(Theta, X, Y):
    return X.T @ (f(Theta, X) - Y) / X.shape[0]


def accuracy(Theta, X, Y):
    return np.mean((f(Theta, X) >= 0.5) == Y)


def GD(l, grad_l, Theta0, X, Y, lr, maxit):
    Theta = Theta0.copy()
    values = [l(Theta, X, Y)]
    for k in range(maxit):
        Theta = Theta - lr * grad_l(Theta, X, Y)
        values.append(l(Theta, X, Y))
    return Theta, values


Theta_gd, loss_gd = GD(l, grad_l, np.zeros((3, 1)), X, Y, lr=0.1, maxit=500)
print("Theta (GD):", Theta_gd.ravel())
print(f"BCE loss: {loss_gd[0]:.4f} at the start, {loss_gd[-1]:.4f} at the end")

# %%
xx = np.linspace(-5, 5, 100)
yy = -(Theta_gd[0, 0] + Theta_gd[1, 0] * xx) / Theta_gd[2, 0]

plt.scatter(points[:, 0], points[:, 1], c=Y.ravel(), cmap="coolwarm", s=15)
plt.plot(xx, yy, "k--", label=r"$\Theta^T x = 0$")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.title("Decision boundary")
plt.legend()
plt.show()

# %% [markdown]
# The sigmoid is increasing and equals 1/2 at zero, so the predicted class changes where $\Theta^T x = 0$.
# This equation is linear in $x$, so in the plane it gives a straight line.
#
# ## Exercise 2


# %%
def SGD(l, grad_l, Theta0, X, Y, lr, batch_size, epochs):
    Theta = Theta0.copy()
    loss_hist, acc_hist = [], []
    for epoch in range(epochs):
        perm = np.random.permutation(len(X))
        Xs, Ys = X[perm], Y[perm]
        for i in range(0, len(X), batch_size):
            Theta = Theta - lr * grad_l(Theta, Xs[i:i + batch_size], Ys[i:i + batch_size])
        loss_hist.append(l(Theta, X, Y))
        acc_hist.append(accuracy(Theta, X, Y))
    return Theta, loss_hist, acc_hist


Theta0 = np.array([[0.5], [-0.6], [0.3]])  # a bad start, otherwise the accuracy is flat
Theta_1, loss_1, acc_1 = SGD(l, grad_l, Theta0, X, Y, 0.01, 1, 50)
Theta_10, loss_10, acc_10 = SGD(l, grad_l, Theta0, X, Y, 0.01, 10, 50)
Theta_N, loss_N, acc_N = SGD(l, grad_l, Theta0, X, Y, 0.01, N, 50)

# %%
ep = np.arange(1, 51)
plt.plot(ep, loss_1)
plt.plot(ep, loss_10)
plt.plot(ep, loss_N)
plt.legend(["batch = 1", "batch = 10", "batch = N"])
plt.xlabel("Epoch")
plt.ylabel("Loss")
plt.title("Loss vs epoch")
plt.grid()
plt.show()

# %%
plt.plot(ep, acc_1, label="batch = 1")
plt.plot(ep, acc_10, label="batch = 10")
plt.plot(ep, acc_N, label="batch = N")
plt.legend()
plt.xlabel("Epoch")
plt.ylabel("Accuracy")
plt.title("Accuracy vs epoch")
plt.show()

# %% [markdown]
# With batch 1 there are 400 updates in an epoch and with the full batch only one, so per epoch the small batch is much
# faster. The batch gradient is an average, and its variance goes like 1/batch: this is why big batches are smoother.
#
# ## Exercise 3


# %%
def print_metrics(Theta, X, Y, threshold=0.5):
    pred = (f(Theta, X) >= threshold).astype(int)
    TP = int(np.sum((pred == 1) & (Y == 1)))
    FP = int(np.sum((pred == 1) & (Y == 0)))
    FN = int(np.sum((pred == 0) & (Y == 1)))
    TN = int(np.sum((pred == 0) & (Y == 0)))
    acc = (TP + TN) / len(Y)
    prec = TP / (TP + FP) if TP + FP > 0 else 0.0
    rec = TP / (TP + FN)
    f1 = 2 * prec * rec / (prec + rec) if prec + rec > 0 else 0.0
    print(f"  TP = {TP}, FP = {FP}, FN = {FN}, TN = {TN}")
    print(f"  Accuracy = {acc:.4f}, Precision = {prec:.4f}, Recall = {rec:.4f}, F1 = {f1:.4f}")


# I use the full-batch model of exercise 2: it is the least confident, so the threshold matters
for tau in [0.5, 0.3, 0.7]:
    print("Threshold", tau)
    print_metrics(Theta_N, X, Y, tau)

# %% [markdown]
# A low threshold calls more points positive: fewer are missed (recall) but there are more false alarms (precision).
# A high one does the opposite. For a screening test I would want recall, for a spam filter precision.
#
# ## Exercise 4

# %%
df = pd.read_csv("diabetes.csv")
Xd = df.drop(columns="Outcome").values
Yd = df["Outcome"].values.reshape(-1, 1)
Xd = (Xd - Xd.mean(axis=0)) / Xd.std(axis=0)
Xd = np.c_[np.ones(len(Xd)), Xd]
print(Xd.shape, Yd.shape)


def Adam(l, grad_l, Theta0, X, Y, lr, batch_size, epochs, beta1=0.9, beta2=0.999, eps=1e-8):
    Theta = Theta0.copy()
    m, v, k = 0, 0, 0
    loss_hist, acc_hist = [], []
    for epoch in range(epochs):
        order = np.random.permutation(len(X))
        for i in range(0, len(X), batch_size):
            rows = order[i:i + batch_size]
            g = grad_l(Theta, X[rows], Y[rows])
            k += 1
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g**2
            m_hat, v_hat = m / (1 - beta1**k), v / (1 - beta2**k)
            Theta = Theta - lr * m_hat / (np.sqrt(v_hat) + eps)
        loss_hist.append(l(Theta, X, Y))
        acc_hist.append(accuracy(Theta, X, Y))
    return Theta, loss_hist, acc_hist


Theta_sgd, loss_sgd, acc_sgd = SGD(l, grad_l, np.zeros((9, 1)), Xd, Yd, 1e-3, 32, 200)
Theta_adam, loss_adam, acc_adam = Adam(l, grad_l, np.zeros((9, 1)), Xd, Yd, 1e-3, 32, 200)

# %%
plt.figure(figsize=(11, 4))
plt.subplot(1, 2, 1)
plt.plot(loss_sgd, label="SGD")
plt.plot(loss_adam, label="Adam")
plt.xlabel("Epoch")
plt.ylabel("BCE loss")
plt.legend()
plt.subplot(1, 2, 2)
plt.plot(acc_sgd, label="SGD")
plt.plot(acc_adam, label="Adam")
plt.xlabel("Epoch")
plt.ylabel("Accuracy")
plt.legend()
plt.suptitle("Diabetes: SGD vs Adam")
plt.show()

print("SGD")
print_metrics(Theta_sgd, Xd, Yd)
print("Adam")
print_metrics(Theta_adam, Xd, Yd)

# %% [markdown]
# Insulin is in the hundreds and the pedigree is below 3: without standardizing, the problem is ill conditioned and no
# single step size suits all the weights. Adam reaches the plateau much earlier because it rescales each coordinate of
# the gradient; SGD is still going down at epoch 200. Both loss curves are smooth with such a small step.
