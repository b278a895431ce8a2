# %% [markdown]
# # Homework 3 - Supervised Learning
# Statistical and Mathematical Methods for AI

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(42)

# %% [markdown]
# ## Exercise 1: Logistic Regression on a toy 2D dataset

# %%
N = 400

X0 = np.random.randn(N // 2, 2) + np.array([-0.5, 0.5])
X1 = 1.2 * np.random.randn(N // 2, 2) + np.array([2.5, 1.8])

X = np.vstack((X0, X1))
Y = np.concatenate((np.zeros(N // 2), np.ones(N // 2)))
print(X.shape, Y.shape)

plt.figure(figsize=(6, 5))
plt.scatter(X0[:, 0], X0[:, 1], c="tab:blue", alpha=0.6, label="Class 0")
plt.scatter(X1[:, 0], X1[:, 1], c="tab:red", alpha=0.6, label="Class 1")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.title("Toy dataset")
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
    eps = 1e-12  # avoid log(0)
    return -np.mean(Y * np.log(Y_hat + eps) + (1 - Y) * np.log(1 - Y_hat + eps))

def grad_l(Theta, X, Y):
    return X.T @ (f(Theta, X) - Y) / X.shape[0]

def accuracy(Theta, X, Y):
    return np.mean((f(Theta, X) >= 0.5) == Y)

# GD from homework 1
def GD(l, grad_l, X, Y, Theta0, eta=0.1, maxit=1000, tolf=1e-6):
    Theta = Theta0.copy()
    Theta_history = [Theta]
    loss_history = [l(Theta, X, Y)]
    for k in range(maxit):
        grad = grad_l(Theta, X, Y)
        Theta = Theta - eta * grad
        Theta_history.append(Theta)
        loss_history.append(l(Theta, X, Y))
        if np.linalg.norm(grad) < tolf:
            break
    return Theta, np.array(Theta_history), loss_history, k + 1

# %%
X = np.hstack((np.ones((N, 1)), X))  # bias
Theta0 = np.zeros(3)

Theta, Theta_history, loss_history, k = GD(l, grad_l, X, Y, Theta0, eta=0.3, maxit=1000)
print("Theta* =", Theta)
print("iterations:", k)
print(f"final loss: {loss_history[-1]:.4f}")
print(f"accuracy: {accuracy(Theta, X, Y):.4f}")
Theta_gd = Theta

# %%
xx = np.linspace(-1, 3, 100)
yy = -(Theta[0] + Theta[1] * xx) / Theta[2]

plt.figure(figsize=(12, 5))
plt.subplot(1, 2, 1)
plt.scatter(X[Y == 0, 1], X[Y == 0, 2], c="tab:blue", alpha=0.6, label="Class 0")
plt.scatter(X[Y == 1, 1], X[Y == 1, 2], c="tab:red", alpha=0.6, label="Class 1")
plt.plot(xx, yy, "k--", label="Decision boundary")
plt.ylim(-3, 6)
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.legend()
plt.grid()
plt.subplot(1, 2, 2)
plt.plot(loss_history)
plt.xlabel("iteration")
plt.ylabel("BCE")
plt.grid()
plt.show()

# %%
# (extra) how the line moves during the training
plt.figure()
plt.scatter(X[:, 1], X[:, 2], c=Y, cmap="coolwarm", s=10)
for k in [5, 20, 100, 500]:
    Theta = Theta_history[k]
    plt.plot(xx, -(Theta[0] + Theta[1] * xx) / Theta[2], label=f"iteration {k}")
plt.ylim(-3, 6)
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.legend()
plt.show()

# %% [markdown]
# The sigmoid is monotone and equals 0.5 only in 0, so the points with probability 0.5 are the solutions of
# $\Theta^T x = 0$, which is a line. The sigmoid only changes how fast the probability grows away from it.

# %% [markdown]
# ## Exercise 2: SGD on Logistic Regression

# %%
def SGD(l, grad_l, X, Y, Theta0, lr=1e-2, batch_size=32, epochs=10):
    N = X.shape[0]
    Theta = Theta0.copy()
    loss_history, acc_history = [], []

    for epoch in range(epochs):
        shuffle_idx = np.arange(N)
        np.random.shuffle(shuffle_idx)
        X_sh = X[shuffle_idx]
        Y_sh = Y[shuffle_idx]

        for start in range(0, N, batch_size):
            Xb = X_sh[start:start + batch_size]
            Yb = Y_sh[start:start + batch_size]
            Theta = Theta - lr * grad_l(Theta, Xb, Yb)

        loss_history.append(l(Theta, X, Y))
        acc_history.append(accuracy(Theta, X, Y))

    return Theta, loss_history, acc_history

# %%
batch_sizes = [1, 10, N]
epochs = 60
results = {}

for batch_size in batch_sizes:
    Theta, loss_history, acc_history = SGD(l, grad_l, X, Y, Theta0, lr=0.1, batch_size=batch_size, epochs=epochs)
    results[batch_size] = (Theta, loss_history, acc_history)
    print(f"batch size {batch_size:3d}: Theta = {np.round(Theta, 3)}, loss = {loss_history[-1]:.4f}, acc = {acc_history[-1]:.4f}")

# %%
plt.figure(figsize=(12, 4))
plt.subplot(1, 2, 1)
for batch_size in batch_sizes:
    plt.plot(range(1, epochs + 1), results[batch_size][1])
plt.legend(["batch size 1", "batch size 10", "batch size N (GD)"])
plt.xlabel("Epoch")
plt.ylabel("Loss")
plt.title("Loss vs epoch")
plt.grid()

plt.subplot(1, 2, 2)
for batch_size in batch_sizes:
    plt.plot(range(1, epochs + 1), results[batch_size][2], label=f"batch size {batch_size}")
plt.legend()
plt.xlabel("Epoch")
plt.ylabel("Accuracy")
plt.title("Accuracy vs epoch")
plt.grid()
plt.show()

# %% [markdown]
# With batch size 1 we do N updates per epoch, so the loss is near the minimum immediately, but then it keeps oscillating.
# GD is smooth but slow. 10 is the best compromise. The batch gradient is a mean of B random terms, so its variance
# goes like 1/B.

# %% [markdown]
# ## Exercise 3: Evaluation metrics

# %%
def compute_metrics(Theta, X, Y, threshold=0.5):
    Y_pred = (f(Theta, X) >= threshold).astype(int)
    TP = np.sum((Y_pred == 1) & (Y == 1))
    FP = np.sum((Y_pred == 1) & (Y == 0))
    FN = np.sum((Y_pred == 0) & (Y == 1))
    TN = np.sum((Y_pred == 0) & (Y == 0))
    acc = (TP + TN) / len(Y)
    prec = TP / (TP + FP)
    rec = TP / (TP + FN)
    f1 = 2 * prec * rec / (prec + rec)
    return TP, FP, FN, TN, acc, prec, rec, f1

for threshold in [0.5, 0.3, 0.7]:
    TP, FP, FN, TN, acc, prec, rec, f1 = compute_metrics(Theta_gd, X, Y, threshold)
    print(f"--- Threshold = {threshold} ---")
    print(f"TP = {TP}, FP = {FP}, FN = {FN}, TN = {TN}")
    print(f"Accuracy:  {acc:.4f}")
    print(f"Precision: {prec:.4f}")
    print(f"Recall:    {rec:.4f}")
    print(f"F1-score:  {f1:.4f}\n")

# %%
# (extra) all the thresholds
tt = np.linspace(0.05, 0.95, 37)
res = np.array([compute_metrics(Theta_gd, X, Y, t) for t in tt])
plt.figure()
plt.plot(tt, res[:, 5], label="precision")
plt.plot(tt, res[:, 6], label="recall")
plt.xlabel("threshold")
plt.ylabel("score")
plt.legend()
plt.grid()
plt.show()

# %% [markdown]
# A lower threshold gives more predicted positives: recall goes up and precision goes down; a higher one does the
# opposite. For a screening test we want a low threshold (a FN is dangerous), for a spam filter a high one.

# %% [markdown]
# ## Exercise 4: Diabetes dataset, SGD vs Adam

# %%
import pandas as pd

data = pd.read_csv("diabetes.csv")
print(data.shape)
data.head()

# %%
X = data.drop(columns="Outcome").values
Y = data["Outcome"].values

X = (X - X.mean(axis=0)) / X.std(axis=0)
print("means:", X.mean(axis=0).round(3))
print("stds: ", X.std(axis=0).round(3))

N, d = X.shape
X = np.hstack((np.ones((N, 1)), X))
print(X.shape, "positives:", Y.mean())

# %%
def Adam(l, grad_l, X, Y, Theta0, lr=1e-3, batch_size=32, epochs=200, beta1=0.9, beta2=0.999, eps=1e-8):
    N = X.shape[0]
    Theta = Theta0.copy()
    m = np.zeros_like(Theta)
    v = np.zeros_like(Theta)
    t = 0
    loss_history, acc_history = [], []

    for epoch in range(epochs):
        idx = np.random.permutation(N)
        for start in range(0, N, batch_size):
            batch = idx[start:start + batch_size]
            g = grad_l(Theta, X[batch], Y[batch])
            t += 1
            m = beta1 * m + (1 - beta1) * g
            v = beta2 * v + (1 - beta2) * g**2
            m_hat = m / (1 - beta1**t)
            v_hat = v / (1 - beta2**t)
            Theta = Theta - lr * m_hat / (np.sqrt(v_hat) + eps)

        loss_history.append(l(Theta, X, Y))
        acc_history.append(accuracy(Theta, X, Y))
        if (epoch + 1) % 50 == 0:
            print(f"Adam epoch {epoch + 1}: loss = {loss_history[-1]:.4f}")

    return Theta, loss_history, acc_history

# %%
Theta0 = np.zeros(d + 1)
Theta_sgd, loss_sgd, acc_sgd = SGD(l, grad_l, X, Y, Theta0, lr=1e-3, batch_size=32, epochs=200)
Theta_adam, loss_adam, acc_adam = Adam(l, grad_l, X, Y, Theta0, lr=1e-3, batch_size=32, epochs=200)

plt.figure(figsize=(12, 4))
plt.subplot(1, 2, 1)
plt.plot(loss_sgd, label="SGD")
plt.plot(loss_adam, label="Adam")
plt.xlabel("Epoch")
plt.ylabel("Loss")
plt.legend()
plt.grid()
plt.subplot(1, 2, 2)
plt.plot(acc_sgd, label="SGD")
plt.plot(acc_adam, label="Adam")
plt.xlabel("Epoch")
plt.ylabel("Accuracy")
plt.legend()
plt.grid()
plt.show()

# %%
for name, Theta in [("SGD", Theta_sgd), ("Adam", Theta_adam)]:
    TP, FP, FN, TN, acc, prec, rec, f1 = compute_metrics(Theta, X, Y)
    print(name)
    print("Confusion matrix [[TN FP] [FN TP]]:")
    print(np.array([[TN, FP], [FN, TP]]))
    print(f"accuracy {acc:.4f} | precision {prec:.4f} | recall {rec:.4f} | F1 {f1:.4f}\n")

# %%
# (extra) is SGD slow only because of the learning rate?
for lr in [1e-2, 1e-1]:
    Theta, loss_history, acc_history = SGD(l, grad_l, X, Y, Theta0, lr=lr, batch_size=32, epochs=50)
    print(f"SGD with lr = {lr}, 50 epochs: loss = {loss_history[-1]:.4f}")

# %% [markdown]
# Without standardisation Insulin (hundreds) would dominate the gradient and the problem would be ill conditioned.
# Adam converges faster, because it divides every entry of the gradient by its typical size and so it moves by about lr
# also when the gradient is small. With this lr both losses are smooth; the accuracy of Adam jitters a bit at the end.
