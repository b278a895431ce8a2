# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from sklearn.utils import shuffle

np.random.seed(0)

# %% [markdown]
# # Part 1

# %%
m = 200
X = (np.arange(m) / m)[:, np.newaxis]
Y = 2 * X[:, 0] + 1 + np.random.randn(m) * 0.1


def compute_cost(X, Y, w, b):
    Y_hat = X.dot(w) + b
    return np.mean((Y_hat - Y) ** 2)


def compute_grads(X, Y, w, b):
    err = X.dot(w) + b - Y
    dw = 2 * X.T.dot(err) / len(Y)
    db = 2 * np.mean(err)
    return dw, db


def fit(X, Y, batch_size, learning_rate, num_epochs):
    w = np.zeros(X.shape[1])
    b = 0.0
    costs, ws, bs, norms = [], [], [], []
    for epoch in range(num_epochs):
        X_sh, Y_sh = shuffle(X, Y)
        for s in range(0, len(Y), batch_size):
            dw, db = compute_grads(X_sh[s:s + batch_size], Y_sh[s:s + batch_size], w, b)
            w = w - learning_rate * dw
            b = b - learning_rate * db
        dw, db = compute_grads(X, Y, w, b)
        norms.append(np.sqrt(dw.dot(dw) + db ** 2))
        costs.append(compute_cost(X, Y, w, b))
        ws.append(w)
        bs.append(b)
    return costs, ws, bs, norms


# %%
fig, ax = plt.subplots(1, 2, figsize=(12, 5))
for batch_size in [1, 10, 50, 200]:
    costs, ws, bs, _ = fit(X, Y, batch_size, 0.01, 60)
    ax[0].plot(costs, label=f"batch size {batch_size}")
    ax[1].plot(bs, [w[0] for w in ws], label=f"batch size {batch_size}")
ax[0].set_xlabel("epochs")
ax[0].set_ylabel("cost")
ax[1].set_xlabel("b")
ax[1].set_ylabel("w")
ax[0].legend()
plt.show()

# %% [markdown]
# # Part 2

# %%
w_fix, b_fix = np.array([0.0]), 0.0
var_list = []
for batch_size in [1, 5, 20, 200]:
    all_g = []
    for _ in range(100):
        pick = np.random.choice(m, batch_size, replace=False)
        dw, db = compute_grads(X[pick], Y[pick], w_fix, b_fix)
        all_g.append([db, dw[0]])
    all_g = np.array(all_g)
    var_list.append(np.linalg.norm(all_g - all_g.mean(axis=0), axis=1).mean())

plt.figure()
plt.plot([1, 5, 20, 200], var_list, "-o")
plt.title("Gradient variance vs batch size")
plt.show()

# %% [markdown]
# Bigger batches average out the differences between samples, so the variance drops.
# # Part 3

# %%
def f(u, v):
    return (u**2 - 1)**2 + 10 * (v - u**2)**2


def run(lr, var):
    u, v = 0.2, -0.7
    us, vs = [u], [v]
    for _ in range(300):
        du = 4 * u * (u**2 - 1) - 40 * u * (v - u**2) + np.random.normal(0, np.sqrt(var))
        dv = 20 * (v - u**2) + np.random.normal(0, np.sqrt(var))
        u, v = u - lr * du, v - lr * dv
        us.append(u)
        vs.append(v)
    return us, vs


U, V = np.meshgrid(np.linspace(-1.5, 1.5, 100), np.linspace(-1, 1.5, 100))
plt.figure(figsize=(8, 6))
plt.contour(U, V, f(U, V), levels=30)
for lr in [0.005, 0.015]:
    for var in [0.1, 0.9]:
        plt.plot(*run(lr, var), label=f"lr={lr} var={var}")
plt.legend()
plt.show()

# %% [markdown]
# # Part 4

# %%
data = pd.read_csv("/content/insurance.csv")
X_ins = data[["age", "bmi", "children"]].values
X_ins = (X_ins - X_ins.mean(axis=0)) / X_ins.std(axis=0)
Y_ins = data["charges"].values

fig, ax = plt.subplots(1, 2, figsize=(12, 5))
for batch_size in [len(Y_ins), 1, 10, 50]:
    costs, ws, bs, norms = fit(X_ins, Y_ins, batch_size, 0.01, 15)
    ax[0].plot(costs, label=f"batch size {batch_size}")
    ax[1].plot(norms, label=f"batch size {batch_size}")
    print("batch size", batch_size, "w =", ws[-1], "b =", bs[-1])
ax[0].set_title("cost")
ax[1].set_title("gradient norm")
ax[0].legend()
plt.show()
