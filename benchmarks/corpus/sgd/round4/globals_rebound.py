# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

# %% [markdown]
# **Task 1**

# %%
n = 200
X = np.ones((n, 2))
X[:, 1] = np.arange(n) / n
Y = 2 * X[:, 1] + 1 + 0.1 * np.random.randn(n)

# %%
def loss():
    return ((X.dot(w) - Y) ** 2).mean()

def step(rows):
    global w
    err = X[rows].dot(w) - Y[rows]
    w = w - eta * 2 * X[rows].T.dot(err) / len(rows)

def train(bs):
    global w
    w = start
    L = [loss()]
    W = [w]
    for ep in range(EPOCHS):
        order = np.arange(n)
        np.random.shuffle(order)
        for j in range(0, n, bs):
            step(order[j:j + bs])
        L.append(loss())
        W.append(w)
    return L, np.array(W)

# %%
# quick test to see if it works
eta = 0.001
EPOCHS = 3
start = np.array([-1.0, 0.0])
train(20)[0]

# %%
eta = 0.07
EPOCHS = 50
L1, W1 = train(1)
L2, W2 = train(10)
L3, W3 = train(50)
L4, W4 = train(n)

# %%
plt.figure()
plt.plot(L1)
plt.plot(L2)
plt.plot(L3)
plt.plot(L4)
plt.legend(["1", "10", "50", "GD"])
plt.xlabel("epochs")
plt.ylabel("MSE")

# %%
plt.figure()
plt.plot(W1[:, 0], W1[:, 1], ".-")
plt.plot(W2[:, 0], W2[:, 1], ".-")
plt.plot(W3[:, 0], W3[:, 1], ".-")
plt.plot(W4[:, 0], W4[:, 1], ".-")
plt.legend(["1", "10", "50", "GD"])
plt.xlabel("w0")
plt.ylabel("w1")

# %% [markdown]
# **Task 2** (I keep the w where GD stopped)

# %%
def variance(bs):
    G = []
    for k in range(100):
        rows = np.random.choice(n, bs)
        G.append(2 * X[rows].T.dot(X[rows].dot(w) - Y[rows]) / bs)
    G = np.array(G)
    return np.var(G[:, 0]) + np.var(G[:, 1])

v1 = variance(1)
v2 = variance(5)
v3 = variance(20)
v4 = variance(200)
plt.figure()
plt.plot([1, 5, 20, 200], [v1, v2, v3, v4], "ro-")
plt.xlabel("batch size")
plt.ylabel("Var")

# %% [markdown]
# **Task 3**

# %%
def run():
    w = np.array([-0.2, 1.8])
    W = [w]
    for k in range(500):
        g = np.zeros(2)
        g[0] = 4 * w[0] * (w[0] ** 2 - 1) - 40 * w[0] * (w[1] - w[0] ** 2)
        g[1] = 20 * (w[1] - w[0] ** 2)
        w = w - eta * (g + np.random.randn(2) * s2 ** 0.5)
        W.append(w)
    W = np.array(W)
    plt.plot(W[:, 0], W[:, 1], label=f"eta={eta} sigma^2={s2}")

X, Y = np.meshgrid(np.linspace(-2, 2), np.linspace(-1, 2))
Z = (X ** 2 - 1) ** 2 + 10 * (Y - X ** 2) ** 2
plt.figure()
plt.contourf(X, Y, Z, 50)
eta = 0.003
s2 = 0.02
run()
s2 = 0.6
run()
eta = 0.012
run()
s2 = 0.02
run()
plt.legend()

# %% [markdown]
# **Task 4**

# %%
df = pd.read_csv("/content/drive/MyDrive/Colab Notebooks/insurance.csv")
df = df.drop(columns=["sex", "smoker", "region"])
df = (df - df.mean()) / df.std()
Y = df.pop("charges").values
df.insert(0, "bias", 1.0)
X = df.values
n = len(df)

# %%
eta = 0.01
EPOCHS = 15
start = np.ones(X.shape[1])
L1, W1 = train(1)
L2, W2 = train(10)
L3, W3 = train(50)
L4, W4 = train(n)

# %%
plt.figure()
plt.plot(L1)
plt.plot(L2)
plt.plot(L3)
plt.plot(L4)
plt.legend(["1", "10", "50", "GD"])
plt.title("insurance loss")

# %%
plt.figure()
for W in [W1, W2, W3, W4]:
    plt.plot([np.linalg.norm(2 * X.T.dot(X.dot(w) - Y) / n) for w in W])
plt.legend(["1", "10", "50", "GD"])
plt.title("insurance gradient norm")

# %%
print(W1[-1], W2[-1], W3[-1], W4[-1], sep="\n")

# %% [markdown]
# GD would need more epochs, it only did 15 steps. The other three are already near each other.
