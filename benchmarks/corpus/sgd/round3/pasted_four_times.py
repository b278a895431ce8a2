# %% [markdown]
# # Homework SGD
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(10)
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + np.random.normal(0, 0.1, N)
plt.scatter(x, y)
plt.show()

# %%
def mse(theta, x, y):
    pred = theta[0] + theta[1] * x
    return np.mean((pred - y) ** 2)

def grad(theta, x, y):
    pred = theta[0] + theta[1] * x
    d0 = 2 * np.mean(pred - y)
    d1 = 2 * np.mean((pred - y) * x)
    return np.array([d0, d1])

lr = 0.05
epochs = 60

# %%
# normal GD
theta = np.array([0.0, 0.0])
losses = []
path = [theta]
for e in range(epochs):
    theta = theta - lr * grad(theta, x, y)
    losses.append(mse(theta, x, y))
    path.append(theta)
print(theta)
plt.plot(losses)
plt.title("loss GD")
plt.xlabel("epoch")
plt.show()
path = np.array(path)
plt.plot(path[:, 0], path[:, 1], "o-")
plt.title("theta GD")
plt.show()

# %%
# batch 1
theta = np.array([0.0, 0.0])
losses = []
path = [theta]
for e in range(epochs):
    idx = np.random.permutation(N)
    for i in range(0, N, 1):
        theta = theta - lr * grad(theta, x[idx[i:i+1]], y[idx[i:i+1]])
    losses.append(mse(theta, x, y))
    path.append(theta)
print(theta)
plt.plot(losses)
plt.title("loss SGD 1")
plt.xlabel("epoch")
plt.show()
path = np.array(path)
plt.plot(path[:, 0], path[:, 1], "o-")
plt.title("theta SGD 1")
plt.show()

# %%
# batch 10
theta = np.array([0.0, 0.0])
losses = []
path = [theta]
for e in range(epochs):
    idx = np.random.permutation(N)
    for i in range(0, N, 10):
        theta = theta - lr * grad(theta, x[idx[i:i+10]], y[idx[i:i+10]])
    losses.append(mse(theta, x, y))
    path.append(theta)
print(theta)
plt.plot(losses)
plt.title("loss SGD 10")
plt.xlabel("epoch")
plt.show()
path = np.array(path)
plt.plot(path[:, 0], path[:, 1], "o-")
plt.title("theta SGD 10")
plt.show()

# %%
# batch 50
theta = np.array([0.0, 0.0])
losses = []
path = [theta]
for e in range(epochs):
    idx = np.random.permutation(N)
    for i in range(0, N, 50):
        theta = theta - lr * grad(theta, x[idx[i:i+50]], y[idx[i:i+50]])
    losses.append(mse(theta, x, y))
    path.append(theta)
print(theta)
plt.plot(losses)
plt.title("loss SGD 50")
plt.xlabel("epoch")
plt.show()
path = np.array(path)
plt.plot(path[:, 0], path[:, 1], "o-")
plt.title("theta SGD 10")
plt.show()

# %% [markdown]
# GD is smooth because it uses all the points. With batch 1 it arrives very fast but then it shakes.
# ## Exercise 2

# %%
theta = np.array([0.5, 0.5])
res = []
for b in [1, 5, 20, 200]:
    g = []
    for i in range(100):
        idx = np.random.choice(N, b, replace=False)
        g.append(grad(theta, x[idx], y[idx]))
    m = sum(g) / 100
    v = 0
    for i in range(100):
        v = v + np.linalg.norm(g[i] - m) ** 2
    res.append(v / 100)
print(res)
plt.bar(["1", "5", "20", "200"], res)
plt.xlabel("batch")
plt.ylabel("variance")
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
def f(x, y):
    return (x**2 - 1)**2 + 10 * (y - x**2)**2

def grad(theta):
    x = theta[0]
    y = theta[1]
    return np.array([4*x*(x**2 - 1) - 40*x*(y - x**2), 20*(y - x**2)])

X, Y = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))

# %%
lr = 0.002
plt.figure(figsize=(7, 6))
plt.contour(X, Y, f(X, Y), 40)
for var in [0.01, 0.8]:
    theta = np.array([0.1, 2.0])
    path = [theta]
    for i in range(500):
        theta = theta - lr * (grad(theta) + np.random.normal(0, np.sqrt(var), 2))
        path.append(theta)
    path = np.array(path)
    plt.plot(path[:, 0], path[:, 1], label="variance " + str(var))
plt.title("lr = 0.002")
plt.legend()
plt.show()

# %%
lr = 0.01
plt.figure(figsize=(7, 6))
plt.contour(X, Y, f(X, Y), 40)
for var in [0.01, 0.8]:
    theta = np.array([0.1, 2.0])
    path = [theta]
    for i in range(500):
        theta = theta - lr * (grad(theta) + np.random.normal(0, np.sqrt(var), 2))
        path.append(theta)
    path = np.array(path)
    plt.plot(path[:, 0], path[:, 1], label="variance " + str(var))
plt.title("lr = 0.01")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 4

# %%
import pandas as pd
import numpy as np

df = pd.read_csv("C:/Users/student/Downloads/archive/insurance.csv")
df.head()

# %%
x = df[["age", "bmi", "children"]].values
y = df["charges"].values
x = (x - x.mean(axis=0)) / x.std(axis=0)
y = (y - y.mean()) / y.std()
N = len(y)
x = np.c_[np.ones(N), x]

def mse(theta, x, y):
    return np.mean((x @ theta - y) ** 2)

def grad(theta, x, y):
    return 2 * x.T @ (x @ theta - y) / len(y)

# %%
epochs = 20
for b in [N, 1, 10, 50]:
    theta = np.ones(4)
    losses = []
    norms = []
    for e in range(epochs):
        idx = np.random.permutation(N)
        for i in range(0, N, b):
            theta = theta - lr * grad(theta, x[idx[i:i+b]], y[idx[i:i+b]])
        losses.append(mse(theta, x, y))
        norms.append(np.linalg.norm(grad(theta, x, y)))
    print("batch", b, "theta", theta)
    plt.plot(losses)
    plt.title("loss batch " + str(b))
    plt.show()
    plt.plot(norms)
    plt.title("gradient batch " + str(b))
    plt.show()
