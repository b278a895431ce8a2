# %% [markdown]
# # HW3
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

np.random.seed(77)
X0 = np.random.normal(-1, 1.2, (100, 2))
X1 = np.random.normal(1, 1.2, (100, 2))
X = np.concatenate((X0, X1))
Y = np.array([0] * 100 + [1] * 100).reshape(-1, 1)

plt.scatter(X0[:, 0], X0[:, 1], label="0")
plt.scatter(X1[:, 0], X1[:, 1], label="1")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %%
def f(w, X):
    return 1 / (1 + np.exp(-X @ w))

def L(w, X, Y):
    return -(Y * np.log(f(w, X)) + (1 - Y) * np.log(1 - f(w, X))).mean()

def dL(w, X, Y):
    return X.T @ (f(w, X) - Y) / X.shape[0]

# no bias, the clusters are symmetric around the origin
w = np.random.randn(2, 1)
for i in range(1000):
    w = w - 0.1 * dL(w, X, Y)
    if i % 200 == 0:
        print(i, L(w, X, Y))
w_gd = w

t = np.linspace(-4, 4, 10)
plt.scatter(X0[:, 0], X0[:, 1], label="0")
plt.scatter(X1[:, 0], X1[:, 1], label="1")
plt.plot(t, -w[0, 0] / w[1, 0] * t, color="green", label="boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# The boundary is straight because sigmoid(z) = 0.5 means z = 0, and z is linear in x.
#
# ## Exercise 2

# %%
all_loss = {}
all_acc = {}
for bs in [1, 10, 200]:
    w = np.array([[-0.5], [0.3]])
    all_loss[bs] = []
    all_acc[bs] = []
    for e in range(30):
        ix = np.arange(200)
        np.random.shuffle(ix)
        for j in range(200 // bs):
            b = ix[j * bs:(j + 1) * bs]
            w = w - 0.05 * dL(w, X[b], Y[b])
        all_loss[bs].append(L(w, X, Y))
        all_acc[bs].append(((f(w, X) >= 0.5) == Y).mean())

for bs in all_loss:
    plt.plot(all_loss[bs], label="batch size " + str(bs))
plt.xlabel("epoch")
plt.ylabel("loss")
plt.legend()
plt.show()

for bs in all_acc:
    plt.plot(all_acc[bs], label="batch size " + str(bs))
plt.xlabel("epoch")
plt.ylabel("accuracy")
plt.legend()
plt.show()

# %% [markdown]
# Smaller batches converge in fewer epochs because they update more often, but they are less stable. A small batch is a
# poor sample of the data so its gradient is noisy; in a large batch the noise averages out.
#
# ## Exercise 3

# %%
for th in [0.5, 0.3, 0.7]:
    Yp = (f(w_gd, X) >= th) * 1
    TP = ((Yp == 1) & (Y == 1)).sum()
    FP = ((Yp == 1) & (Y == 0)).sum()
    FN = ((Yp == 0) & (Y == 1)).sum()
    TN = ((Yp == 0) & (Y == 0)).sum()
    P = TP / (TP + FP)
    R = TP / (TP + FN)
    print("threshold", th)
    print("TP", TP, "FP", FP, "FN", FN, "TN", TN)
    print("accuracy", (TP + TN) / 200, "precision", P, "recall", R, "F1", 2 * P * R / (P + R))

# %% [markdown]
# Low threshold: more positives, so higher recall and lower precision. High threshold: the reverse. For detecting a
# disease I would go low (do not miss anybody), for recommending a risky investment I would go high.
#
# ## Exercise 4

# %%
data = pd.read_csv("diabetes.csv").values
X = data[:, :-1]
Y = data[:, -1:]
X = (X - X.mean(0)) / X.std(0)
X = np.concatenate((np.ones((len(X), 1)), X), axis=1)
n = len(X)

w1 = np.zeros((9, 1))
loss1, acc1 = [], []
for e in range(200):
    ix = np.arange(n)
    np.random.shuffle(ix)
    for j in range(0, n, 32):
        b = ix[j:j + 32]
        w1 = w1 - 0.001 * dL(w1, X[b], Y[b])
    loss1.append(L(w1, X, Y))
    acc1.append(((f(w1, X) >= 0.5) == Y).mean())

# %%
w2 = np.zeros((9, 1))
m = 0
v = 0
loss2, acc2 = [], []
for e in range(200):
    ix = np.arange(n)
    np.random.shuffle(ix)
    for j in range(0, n, 32):
        b = ix[j:j + 32]
        g = dL(w2, X[b], Y[b])
        m = 0.9 * m + 0.1 * g
        v = 0.999 * v + 0.001 * g ** 2
        mh = m / (1 - 0.9 ** (e + 1))
        vh = v / (1 - 0.999 ** (e + 1))
        w2 = w2 - 0.001 * mh / (np.sqrt(vh) + 1e-8)
    loss2.append(L(w2, X, Y))
    acc2.append(((f(w2, X) >= 0.5) == Y).mean())

# %%
plt.plot(loss1, label="SGD")
plt.plot(loss2, label="Adam")
plt.xlabel("epoch")
plt.ylabel("loss")
plt.legend()
plt.show()
plt.plot(acc1, label="SGD")
plt.plot(acc2, label="Adam")
plt.xlabel("epoch")
plt.ylabel("accuracy")
plt.legend()
plt.show()

for name, w in [("SGD", w1), ("Adam", w2)]:
    Yp = (f(w, X) >= 0.5) * 1
    TP = ((Yp == 1) & (Y == 1)).sum()
    FP = ((Yp == 1) & (Y == 0)).sum()
    FN = ((Yp == 0) & (Y == 1)).sum()
    TN = ((Yp == 0) & (Y == 0)).sum()
    P = TP / (TP + FP)
    R = TP / (TP + FN)
    print(name)
    print("TP", TP, "FP", FP, "FN", FN, "TN", TN)
    print("accuracy", (TP + TN) / n, "precision", P, "recall", R, "F1", 2 * P * R / (P + R))

# %% [markdown]
# We standardise so that no feature dominates the gradient and the problem is well conditioned and stable. Adam gets to
# a lower loss sooner, and neither loss oscillates visibly. Adam rescales every coordinate by the size of its past
# gradients, so it takes bigger steps where the gradient is small.
