# %%
import numpy as np
import matplotlib.pyplot as plt

# %% [markdown]
# exercise 1

# %%
N = 200
x = np.arange(1, 201) / 200
y = 2*x + 1 + np.random.normal(0, 0.1, 200)
X = np.c_[np.ones(200), x]

plt.figure(figsize=(12, 5))
for B in [1, 10, 50, 200]:
    th = np.array([3.0, -1.0])
    l = []
    tr = [th]
    for ep in range(50):
        p = np.random.permutation(N)
        for i in range(0, N, B):
            xb = X[p[i:i+B]]
            yb = y[p[i:i+B]]
            th = th - 0.05 * (2/B) * xb.T @ (xb @ th - yb)
        l.append(np.mean((X @ th - y)**2))
        tr.append(th)
    tr = np.array(tr)
    plt.subplot(121)
    plt.plot(l, label=str(B))
    plt.subplot(122)
    plt.plot(tr[:, 0], tr[:, 1], label=str(B))
plt.legend(title="batch")
plt.show()

# %% [markdown]
# exercise 2

# %%
th = np.array([0.0, 0.0])
v = []
for B in [1, 5, 20, 200]:
    g = []
    for i in range(100):
        p = np.random.choice(N, B, replace=False)
        g.append((2/B) * X[p].T @ (X[p] @ th - y[p]))
    g = np.array(g)
    v.append(np.mean(np.sum((g - g.mean(0))**2, 1)))
plt.figure()
plt.plot([1, 5, 20, 200], v, "o-")
plt.xlabel("batch")
plt.ylabel("variance")
plt.show()

# %% [markdown]
# exercise 3, sigma2 is the variance of the noise

# %%
a, b = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
for lr in [0.001, 0.01]:
    plt.figure()
    plt.contour(a, b, (a**2 - 1)**2 + 10*(b - a**2)**2, 50)
    for sigma2 in [0.01, 0.1, 0.5]:
        th = np.array([-0.5, 2.0])
        tr = [th]
        for i in range(500):
            g = np.array([4*th[0]*(th[0]**2 - 1) - 40*th[0]*(th[1] - th[0]**2), 20*(th[1] - th[0]**2)])
            th = th - lr * (g + np.random.normal(0, sigma2, 2))
            tr.append(th)
        tr = np.array(tr)
        plt.plot(tr[:, 0], tr[:, 1], label="variance " + str(sigma2))
    plt.title("lr " + str(lr))
    plt.legend()
    plt.show()

# %% [markdown]
# exercise 4

# %%
import pandas as pd

d = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]]
d = (d - d.mean()) / d.std()
y = d.values[:, 3]
N = len(y)
X = np.c_[np.ones(N), d.values[:, :3]]

plt.figure(figsize=(12, 5))
for B in [1, 10, 50, N]:
    th = np.full(4, -0.5)
    l = []
    gn = []
    for ep in range(20):
        p = np.random.permutation(N)
        for i in range(0, N, B):
            xb = X[p[i:i+B]]
            yb = y[p[i:i+B]]
            th = th - 0.01 * (2/len(yb)) * xb.T @ (xb @ th - yb)
        l.append(np.mean((X @ th - y)**2))
        gn.append(np.linalg.norm((2/N) * X.T @ (X @ th - y)))
    print(B, th)
    plt.subplot(121)
    plt.plot(l, label=str(B))
    plt.title("loss")
    plt.subplot(122)
    plt.plot(gn, label=str(B))
    plt.title("grad norm")
plt.legend(title="batch")
plt.show()
