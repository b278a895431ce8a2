# %% [markdown]
# # HW3

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(12)

# %% [markdown]
# ## Ex 1

# %%
n = 150
c0 = np.random.randn(n, 2) * 1.4 + np.array([-1, -1.5])
c1 = np.random.randn(n, 2) * 1.1 + np.array([2.5, 1])
X1 = np.concatenate([c0, c1])
y1 = np.concatenate([np.zeros(n), np.ones(n)])

plt.scatter(c0[:, 0], c0[:, 1], c="royalblue", label="class 0")
plt.scatter(c1[:, 0], c1[:, 1], c="tomato", label="class 1")
plt.legend()
plt.title("My dataset")
plt.show()

# %%
def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def loss(theta, X, y):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-12) + (1 - y) * np.log(1 - p + 1e-12))

def grad(theta, X, y):
    return X.T @ (sigmoid(X @ theta) - y) / len(y)

X1b = np.c_[np.ones(2 * n), X1]
theta1 = np.zeros(3)
for k in range(1000):
    theta1 = theta1 - 0.1 * grad(theta1, X1b, y1)
    if k % 200 == 0:
        print("iter", k, "loss", loss(theta1, X1b, y1))
print("theta =", theta1)

# %%
xx = np.linspace(-3, 4, 50)
yy = -(theta1[0] + theta1[1] * xx) / theta1[2]
plt.scatter(X1[:, 0], X1[:, 1], c=y1, cmap="coolwarm")
plt.plot(xx, yy, "k", label="decision boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# The sigmoid is 1/2 only when its input is 0, and the input is of first degree in x1, x2, so we get a line.
#
# ## Ex 2

# %%
def acc(theta, X, y):
    return np.mean((sigmoid(X @ theta) >= 0.5) == y)

def sgd(X, y, lr, bs, epochs):
    theta = np.zeros(X.shape[1])
    L, A = [], []
    for e in range(epochs):
        idx = np.random.permutation(len(y))
        Xs, ys = X[idx], y[idx]
        for i in range(0, len(y), bs):
            theta = theta - lr * grad(theta, Xs[i:i + bs], ys[i:i + bs])
        L.append(loss(theta, X, y))
        A.append(acc(theta, X, y))
    return theta, L, A

theta2, L2, A2 = sgd(X1b, y1, 0.1, 1, 60)
theta3, L3, A3 = sgd(X1b, y1, 0.1, 10, 60)
theta4, L4, A4 = sgd(X1b, y1, 0.1, len(y1), 60)

# %%
plt.plot(L2, label="batch 1")
plt.plot(L3, label="batch 10")
plt.plot(L4, label="batch N")
plt.xlabel("epoch")
plt.ylabel("loss")
plt.legend()
plt.show()

plt.plot(A2, label="batch 1")
plt.plot(A3, label="batch 10")
plt.plot(A4, label="batch N")
plt.xlabel("epoch")
plt.ylabel("accuracy")
plt.legend()
plt.show()

# %% [markdown]
# Batch 1 gets down right away (300 updates in an epoch) but keeps jumping. Batch N is smooth and slow.
# Averaging B gradients divides their variance by B.
#
# ## Ex 3

# %%
def report(p, y, t):
    pred = (p >= t).astype(int)
    TP = np.sum((pred == 1) & (y == 1))
    FP = np.sum((pred == 1) & (y == 0))
    FN = np.sum((pred == 0) & (y == 1))
    TN = np.sum((pred == 0) & (y == 0))
    prec = TP / (TP + FP)
    rec = TP / (TP + FN)
    f1 = 2 * prec * rec / (prec + rec)
    print("threshold", t)
    print("  TP", TP, " FP", FP, " FN", FN, " TN", TN)
    print("  accuracy ", round((TP + TN) / len(y), 4))
    print("  precision", round(prec, 4))
    print("  recall   ", round(rec, 4))
    print("  F1       ", round(f1, 4))

p1 = sigmoid(X1b @ theta1)
report(p1, y1, 0.5)
report(p1, y1, 0.3)
report(p1, y1, 0.7)

# %% [markdown]
# At 0.3 more points are called positive: fewer misses, more false alarms. At 0.7 the opposite.
# Which one is better depends on which error costs more.
#
# ## Ex 4

# %%
df = pd.read_csv("diabetes.csv")
X2 = df.iloc[:, :-1].values
y2 = df.iloc[:, -1].values
X2 = (X2 - X2.mean(axis=0)) / X2.std(axis=0)
X2b = np.c_[np.ones(len(X2)), X2]
print(X2b.shape)

theta5, L5, A5 = sgd(X2b, y2, 1e-3, 32, 200)

# %%
def adam(X, y, lr, bs, epochs, b1=0.9, b2=0.999):
    theta = np.zeros(X.shape[1])
    m = np.zeros_like(theta)
    v = np.zeros_like(theta)
    t = 0
    L, A = [], []
    for e in range(epochs):
        order = np.random.permutation(len(y))
        for i in range(0, len(y), bs):
            b = order[i:i + bs]
            g = grad(theta, X[b], y[b])
            t += 1
            m = b1 * m + (1 - b1) * g
            v = b2 * v + (1 - b2) * g ** 2
            mh = m / (1 - b1 ** t)
            vh = v / (1 - b2 ** t)
            theta = theta - lr * mh / (np.sqrt(vh) + 1e-8)
        L.append(loss(theta, X, y))
        A.append(acc(theta, X, y))
    return theta, L, A

theta6, L6, A6 = adam(X2b, y2, 1e-3, 32, 200)

# %%
plt.figure(figsize=(11, 4))
plt.subplot(1, 2, 1)
plt.plot(L5, label="SGD")
plt.plot(L6, label="Adam")
plt.xlabel("epoch")
plt.title("Loss")
plt.legend()
plt.subplot(1, 2, 2)
plt.plot(A5, label="SGD")
plt.plot(A6, label="Adam")
plt.xlabel("epoch")
plt.title("Accuracy")
plt.legend()
plt.show()

print("SGD")
report(sigmoid(X2b @ theta5), y2, 0.5)
print("Adam")
report(sigmoid(X2b @ theta6), y2, 0.5)

# %% [markdown]
# Insulin is in the hundreds and the pedigree below 3, so without scaling no single lr suits all weights.
# Adam is faster because it divides each component by its typical size.
