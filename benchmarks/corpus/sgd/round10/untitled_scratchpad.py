# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import time

rng = np.random.default_rng(0)

# %%
n = 200
x = np.linspace(0, 1, n).reshape(-1, 1)
Y = 2*x + 1 + 0.1*rng.standard_normal((n, 1))
X = np.concatenate((np.ones((n, 1)), x), axis=1)
X[:5]

# %%
def loss(w, X, Y):
    r = X @ w - Y
    return (r**2).mean()

def grad(w, X, Y):
    r = X @ w - Y
    return 2 * X.T @ r / X.shape[0]

# %%
# is the gradient ok?
w = np.array([[0.3], [-0.2]])
h = 1e-6
for i in range(2):
    e = np.zeros((2, 1)); e[i] = h
    print((loss(w+e, X, Y) - loss(w-e, X, Y)) / (2*h), grad(w, X, Y)[i, 0])

# %%
def gd(w, X, Y, alpha, n_epochs):
    ws, ls = [w], []
    for ep in range(n_epochs):
        w = w - alpha*grad(w, X, Y)
        ws.append(w)
        ls.append(loss(w, X, Y))
    return np.array(ws)[:, :, 0], ls

def sgd(w, X, Y, alpha, b, n_epochs):
    ws, ls = [w], []
    for ep in range(n_epochs):
        p = rng.permutation(len(X))
        for k in range(len(X) // b):
            idx = p[k*b:(k+1)*b]
            w = w - alpha*grad(w, X[idx], Y[idx])
            ws.append(w)
        ls.append(loss(w, X, Y))
        # print(ep, ls[-1])
    return np.array(ws)[:, :, 0], ls

# %%
w0 = np.array([[-1.0], [0.0]])
ws, ls = gd(w0, X, Y, 0.01, 50)
print(ws[-1], ls[-1])   # too slow, use a bigger step

# %%
alpha = 0.1
t = time.time()
ws_gd, ls_gd = gd(w0, X, Y, alpha, 50)
print("gd", time.time() - t, "s")
t = time.time()
ws1, ls1 = sgd(w0, X, Y, alpha, 1, 50)
print("sgd 1", time.time() - t, "s")
ws10, ls10 = sgd(w0, X, Y, alpha, 10, 50)
ws50, ls50 = sgd(w0, X, Y, alpha, 50, 50)
print(ws_gd[-1], ws1[-1], ws10[-1], ws50[-1], sep="\n")

# %%
ep = np.arange(1, 51)
plt.plot(ep, ls_gd, "k", label="GD (b=200)")
plt.plot(ep, ls1, label="b=1")
plt.plot(ep, ls10, label="b=10")
plt.plot(ep, ls50, label="b=50")
plt.yscale("log"); plt.xlabel("epoch"); plt.ylabel("loss"); plt.legend()
plt.show()

# %%
plt.figure(figsize=(7, 6))
for ws, name in zip([ws1, ws10, ws50, ws_gd], ["b=1", "b=10", "b=50", "GD"]):
    plt.plot(ws[:, 0], ws[:, 1], lw=1, alpha=.8, label=name)
plt.scatter([1], [2], c="k", marker="x", zorder=5)
plt.xlabel("theta0"); plt.ylabel("theta1"); plt.legend()
plt.show()

# %%
plt.plot(x, Y, ".", c="lightgray")
plt.plot(x, X @ ws_gd[-1], label="GD")
plt.plot(x, X @ ws10[-1], label="b=10")
plt.xlabel("x"); plt.ylabel("y"); plt.legend()
plt.show()

# %% [markdown]
# gd is smooth (true gradient) but one step = one pass over the data. b=1 is at the solution after a few epochs because it makes 200
# steps in each, then it jumps around since every point pulls its own way. larger b -> calmer

# %%
w = np.zeros((2, 1))
bs = [1, 5, 20, n]
V = []
clouds = {}
for b in bs:
    G = np.zeros((100, 2))
    for k in range(100):
        idx = rng.integers(0, n, b)
        G[k] = grad(w, X[idx], Y[idx]).ravel()
    V.append(((G - G.mean(0))**2).sum(1).mean())
    clouds[b] = G
print(dict(zip(bs, V)))
print("b*V", np.array(bs) * V)

# %%
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
ax[0].loglog(bs, V, "o-", label="measured")
ax[0].loglog(bs, V[0] / np.array(bs), "--", label="1/b reference")
ax[0].set_xlabel("b"); ax[0].set_ylabel("variance of the gradient"); ax[0].legend()
for b in bs:
    ax[1].scatter(*clouds[b].T, s=8, label=f"b={b}")
ax[1].set_xlabel("g0"); ax[1].set_ylabel("g1"); ax[1].legend()
plt.show()

# %% [markdown]
# b*V is about constant, as for any mean of b independent draws (with replacement so b=200 is not 0). Less variance = steadier
# steps, but the cost is linear in b, so I would stop at some tens.

# %%
def loss2(a, b):
    return (a**2 - 1)**2 + 10*(b - a**2)**2

def grad2(w):
    a, b = w
    return np.array([4*a*(a**2 - 1) - 40*a*(b - a**2), 20*(b - a**2)])

def run(w, alpha, var, steps=800):
    ws = [w]
    for k in range(steps):
        noise = np.sqrt(var) * rng.standard_normal(2)
        w = w - alpha*(grad2(w) + noise)
        ws.append(w)
    return np.array(ws)

A, B = np.meshgrid(np.linspace(-1.6, 1.6, 100), np.linspace(-1.2, 1.8, 100))

# %%
w0 = np.array([0.05, -1.0])
for alpha in [0.002, 0.01]:
    plt.figure()
    plt.contourf(A, B, np.log1p(loss2(A, B)), 20, cmap="Greys")
    plt.colorbar(label="log(1+L)")
    for var in [0.8, 0.1, 0.01]:
        ws = run(w0, alpha, var)
        plt.plot(ws[:, 0], ws[:, 1], lw=1, label=f"$\\sigma^2$={var}")
        print(alpha, var, ws[-1], loss2(*ws[-1]))
    plt.title(f"step size {alpha}")
    plt.xlabel("theta1"); plt.ylabel("theta2"); plt.legend()
    plt.show()

# %%
# left or right? starting exactly above the saddle
ends = [run(np.array([0., 0.5]), 0.01, 0.3, 200)[-1, 0] for _ in range(20)]
print(sum(e > 0 for e in ends), "of 20 go right")

# %% [markdown]
# the only bad place is the saddle in 0, the noise kicks the point out to one side. both minima are global. with large variance the
# point never sits still in the minimum

# %%
data = pd.read_csv("./insurance.csv")
data.describe()

# %%
data = data[["age", "bmi", "children", "charges"]]
data = (data - data.mean()) / data.std()
print(data.corr().round(2))
Y = data[["charges"]].to_numpy()
X = data.drop(columns="charges").to_numpy()
X = np.concatenate((np.ones((len(X), 1)), X), axis=1)
n = len(X)

# %%
# same as before but with the gradient norm
def sgd(w, X, Y, alpha, b, n_epochs):
    ls = np.zeros(n_epochs)
    gs = np.zeros(n_epochs)
    for ep in range(n_epochs):
        order = rng.permutation(len(X))
        for k in range(0, len(X), b):
            idx = order[k:k+b]
            w = w - alpha*grad(w, X[idx], Y[idx])
        ls[ep] = loss(w, X, Y)
        gs[ep] = np.sqrt((grad(w, X, Y)**2).sum())
    return w, ls, gs

# %%
alpha = 0.01
fig, ax = plt.subplots(1, 2, figsize=(12, 4))
final = {}
for b, n_epochs in [(n, 300), (1, 30), (10, 100), (50, 100)]:
    w, ls, gs = sgd(np.zeros((4, 1)), X, Y, alpha, b, n_epochs)
    name = "GD" if b == n else f"SGD b={b}"
    ax[0].plot(np.arange(1, n_epochs+1), ls, label=name)
    ax[1].plot(np.arange(1, n_epochs+1), gs, label=name)
    final[name] = w.ravel()
ax[0].set_ylabel("loss"); ax[1].set_ylabel("||full gradient||")
for a in ax:
    a.set_xlabel("epoch"); a.legend()
plt.show()

# %%
print(pd.DataFrame(final, index=["bias", "age", "bmi", "children"]).round(4))

# %%
from sklearn.linear_model import LinearRegression
m = LinearRegression().fit(X[:, 1:], Y)
print("sklearn:", m.intercept_, m.coef_, "R2", m.score(X[:, 1:], Y))

# %% [markdown]
# all close to sklearn (convex problem, one minimum), b=1 is the worst because of the noise. GD has no sampling so no oscillation, but needs
# hundreds of passes, b=50 about 10. Bigger batch = more rows to average and to pay for. R2 is low because smoker is not used.
