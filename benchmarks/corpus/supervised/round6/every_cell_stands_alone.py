# %% [markdown]
# # HW3
# (Colab keeps disconnecting, so every cell runs on its own)
# ### 1.1 - 1.2

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(42)
N = 300
X0 = np.random.multivariate_normal([-1, -1], [[1, 0.2], [0.2, 1]], N // 2)
X1 = np.random.multivariate_normal([1, 1.2], [[1, 0.2], [0.2, 1]], N // 2)
X = np.vstack((X0, X1))
y = np.hstack((np.zeros(N // 2), np.ones(N // 2)))

plt.scatter(X0[:, 0], X0[:, 1], s=12, label="Class 0")
plt.scatter(X1[:, 0], X1[:, 1], s=12, label="Class 1")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.legend()
plt.show()

# %% [markdown]
# ### 1.3 - 1.5

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(42)
N = 300
X0 = np.random.multivariate_normal([-1, -1], [[1, 0.2], [0.2, 1]], N // 2)
X1 = np.random.multivariate_normal([1, 1.2], [[1, 0.2], [0.2, 1]], N // 2)
X = np.vstack((X0, X1))
y = np.hstack((np.zeros(N // 2), np.ones(N // 2)))
X = np.c_[np.ones(N), X]

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def loss(theta):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9))

theta = np.zeros(3)
for it in range(1000):
    theta -= 0.2 * X.T @ (sigmoid(X @ theta) - y) / N
print("theta", theta, "loss", loss(theta))

plt.figure()
xs = np.linspace(-3, 3, 50)
plt.plot(xs, -(theta[0] + theta[1] * xs) / theta[2], "k--", label="Decision boundary")
plt.scatter(X0[:, 0], X0[:, 1], s=12, label="Class 0")
plt.scatter(X1[:, 0], X1[:, 1], s=12, label="Class 1")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.legend()
plt.show()

# %% [markdown]
# The sigmoid is monotone, so p = 0.5 exactly where the linear score is 0.
# ### 2 (loss)

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(42)
N = 300
X0 = np.random.multivariate_normal([-1, -1], [[1, 0.2], [0.2, 1]], N // 2)
X1 = np.random.multivariate_normal([1, 1.2], [[1, 0.2], [0.2, 1]], N // 2)
X = np.vstack((X0, X1))
y = np.hstack((np.zeros(N // 2), np.ones(N // 2)))
X = np.c_[np.ones(N), X]

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def loss(theta):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9))

def train(B):
    theta = np.zeros(3)
    h = []
    for epoch in range(50):
        idx = np.random.permutation(N)
        for i in range(0, N, B):
            Xb, yb = X[idx[i:i + B]], y[idx[i:i + B]]
            theta -= 0.08 * Xb.T @ (sigmoid(Xb @ theta) - yb) / len(yb)
        h.append(loss(theta))
    return h

plt.figure()
for B in (1, 10, N):
    plt.plot(range(1, 51), train(B), label="batch size " + str(B))
plt.xlabel("Epoch")
plt.ylabel("Loss")
plt.legend()
plt.show()

# %% [markdown]
# ### 2 (accuracy)

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(42)
N = 300
X0 = np.random.multivariate_normal([-1, -1], [[1, 0.2], [0.2, 1]], N // 2)
X1 = np.random.multivariate_normal([1, 1.2], [[1, 0.2], [0.2, 1]], N // 2)
X = np.vstack((X0, X1))
y = np.hstack((np.zeros(N // 2), np.ones(N // 2)))
X = np.c_[np.ones(N), X]

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def loss(theta):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9))

def train(B):
    theta = np.zeros(3)
    h = []
    for epoch in range(50):
        idx = np.random.permutation(N)
        for i in range(0, N, B):
            Xb, yb = X[idx[i:i + B]], y[idx[i:i + B]]
            theta -= 0.08 * Xb.T @ (sigmoid(Xb @ theta) - yb) / len(yb)
        h.append(np.mean((sigmoid(X @ theta) >= 0.5) == y))
    return h

plt.figure()
for B in (1, 10, N):
    plt.plot(range(1, 51), train(B), label="batch size " + str(B))
plt.xlabel("Epoch")
plt.ylabel("Accuracy")
plt.legend()
plt.show()

# %% [markdown]
# ### 3

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(42)
N = 300
X0 = np.random.multivariate_normal([-1, -1], [[1, 0.2], [0.2, 1]], N // 2)
X1 = np.random.multivariate_normal([1, 1.2], [[1, 0.2], [0.2, 1]], N // 2)
X = np.vstack((X0, X1))
y = np.hstack((np.zeros(N // 2), np.ones(N // 2)))
X = np.c_[np.ones(N), X]

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def loss(theta):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9))

theta = np.zeros(3)
for it in range(1000):
    theta -= 0.2 * X.T @ (sigmoid(X @ theta) - y) / N

# new points from the same clusters
X0 = np.random.multivariate_normal([-1, -1], [[1, 0.2], [0.2, 1]], 100)
X1 = np.random.multivariate_normal([1, 1.2], [[1, 0.2], [0.2, 1]], 100)
X = np.c_[np.ones(200), np.vstack((X0, X1))]
y = np.hstack((np.zeros(100), np.ones(100)))

for thr in (0.3, 0.5, 0.7):
    pred = (sigmoid(X @ theta) >= thr).astype(int)
    cm = np.zeros((2, 2), dtype=int)
    for a, b in zip(y, pred):
        cm[int(a), b] += 1
    prec = cm[1, 1] / cm[:, 1].sum()
    rec = cm[1, 1] / cm[1].sum()
    print("Threshold", thr, "  [[TN FP] [FN TP]]")
    print(cm)
    print(f"Accuracy {np.trace(cm) / cm.sum():.1%}, Precision {prec:.1%}, Recall {rec:.1%}, F1 {2 / (1 / prec + 1 / rec):.1%}")

# %% [markdown]
# ### 4 SGD

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(42)
df = pd.read_csv("./diabetes.csv")
X = df.iloc[:, :-1].to_numpy()
y = df.iloc[:, -1].to_numpy()
X = (X - X.mean(0)) / X.std(0)
N = len(X)
X = np.c_[np.ones(N), X]

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def loss(theta):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9))

theta = np.zeros(9)
lr = 1e-3
losses, accs = [], []
for epoch in range(200):
    idx = np.random.permutation(N)
    for i in range(0, N, 32):
        Xb, yb = X[idx[i:i + 32]], y[idx[i:i + 32]]
        g = Xb.T @ (sigmoid(Xb @ theta) - yb) / len(yb)
        theta -= lr * g
    losses.append(loss(theta))
    accs.append(np.mean((X @ theta >= 0) == y))

fig, ax = plt.subplots()
ax.plot(losses, "r")
ax.set_xlabel("Epoch")
ax.set_ylabel("Loss", color="r")
ax2 = ax.twinx()
ax2.plot(accs, "b")
ax2.set_ylabel("Accuracy", color="b")
plt.title("SGD")
plt.show()

pred = (sigmoid(X @ theta) >= 0.5).astype(int)
cm = pd.crosstab(y, pred, rownames=["Actual"], colnames=["Predicted"])
print(cm)
prec = cm.loc[1, 1] / cm[1].sum()
rec = cm.loc[1, 1] / cm.loc[1].sum()
print(f"Accuracy {accs[-1]:.1%}, Precision {prec:.1%}, Recall {rec:.1%}, F1 {2 / (1 / prec + 1 / rec):.1%}")

# %% [markdown]
# ### 4 Adam

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(42)
df = pd.read_csv("./diabetes.csv")
X = df.iloc[:, :-1].to_numpy()
y = df.iloc[:, -1].to_numpy()
X = (X - X.mean(0)) / X.std(0)
N = len(X)
X = np.c_[np.ones(N), X]

def sigmoid(z):
    return 1 / (1 + np.exp(-z))

def loss(theta):
    p = sigmoid(X @ theta)
    return -np.mean(y * np.log(p + 1e-9) + (1 - y) * np.log(1 - p + 1e-9))

theta = np.zeros(9)
lr = 1e-3
m, v, k = np.zeros(9), np.zeros(9), 0
losses, accs = [], []
for epoch in range(200):
    idx = np.random.permutation(N)
    for i in range(0, N, 32):
        Xb, yb = X[idx[i:i + 32]], y[idx[i:i + 32]]
        g = Xb.T @ (sigmoid(Xb @ theta) - yb) / len(yb)
        k += 1
        m = 0.9 * m + 0.1 * g
        v = 0.999 * v + 0.001 * g ** 2
        m_hat, v_hat = m / (1 - 0.9 ** k), v / (1 - 0.999 ** k)
        theta -= lr * m_hat / (np.sqrt(v_hat) + 1e-8)
    losses.append(loss(theta))
    accs.append(np.mean((X @ theta >= 0) == y))

fig, ax = plt.subplots()
ax.plot(losses, "r")
ax.set_xlabel("Epoch")
ax.set_ylabel("Loss", color="r")
ax2 = ax.twinx()
ax2.plot(accs, "b")
ax2.set_ylabel("Accuracy", color="b")
plt.title("Adam")
plt.show()

pred = (sigmoid(X @ theta) >= 0.5).astype(int)
cm = pd.crosstab(y, pred, rownames=["Actual"], colnames=["Predicted"])
print(cm)
prec = cm.loc[1, 1] / cm[1].sum()
rec = cm.loc[1, 1] / cm.loc[1].sum()
print(f"Accuracy {accs[-1]:.1%}, Precision {prec:.1%}, Recall {rec:.1%}, F1 {2 / (1 / prec + 1 / rec):.1%}")

# %% [markdown]
# Adam is flat long before the end, SGD is still going down at epoch 200.
