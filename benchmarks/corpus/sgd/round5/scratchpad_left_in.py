# %% [markdown]
# # hw SGD (final_v3)
# sorry for the mess, I kept the checks in
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(314)
np.set_printoptions(precision=4, suppress=True)

n = 200
xs = np.arange(1, n + 1) / n
ys = 2 * xs + 1 + np.random.normal(0, 0.1, n)
A = np.vander(xs, 2, increasing=True)
plt.plot(xs, ys, ".")

# %%
A[:3], A.shape, ys.shape

# %%
def J(t, A, y):
    return np.mean((A @ t - y) ** 2)

def dJ(t, A, y):
    return 2 * A.T @ (A @ t - y) / len(y)

# %%
# is the gradient ok??
tt = np.array([0.3, -0.7])
print(dJ(tt, A, ys))
print([(J(tt + h, A, ys) - J(tt - h, A, ys)) / 2e-6 for h in 1e-6 * np.eye(2)])

# %%
# 5 steps by hand, just to see it go down
tt = np.zeros(2)
for _ in range(5):
    tt = tt - 0.3 * dJ(tt, A, ys)
    print(tt, J(tt, A, ys))

# %%
def go(A, y, bs, lr, E, t):
    T, Ls, Gs = [t], [J(t, A, y)], [np.linalg.norm(dJ(t, A, y))]
    for e in range(E):
        p = np.random.permutation(len(y))
        for s in range(0, len(y), bs):
            k = p[s:s + bs]
            t = t - lr * dJ(t, A[k], y[k])
        # print(e, t)
        T.append(t)
        Ls.append(J(t, A, y))
        Gs.append(np.linalg.norm(dJ(t, A, y)))
    return np.array(T), np.array(Ls), np.array(Gs)

tmp = go(A, ys, 32, 0.1, 3, np.zeros(2))
tmp[1]

# %%
best = np.linalg.lstsq(A, ys, rcond=None)[0]
out = {b: go(A, ys, b, 0.08, 40, np.zeros(2)) for b in [1, 10, 50, n]}

fig, (a1, a2) = plt.subplots(1, 2, figsize=(13, 5))
zoom = a1.inset_axes([0.4, 0.4, 0.55, 0.4])
zoom2 = a2.inset_axes([0.08, 0.6, 0.3, 0.35])
for b, (T, Ls, _) in out.items():
    a1.plot(Ls, label=b)
    zoom.plot(range(25, 41), Ls[25:])
    a2.plot(*T.T, ".-")
    zoom2.plot(*T[-15:].T, ".-")
zoom.axhline(J(best, A, ys), c="k", ls=":")
zoom.set_ylim(0.005, 0.03)
zoom2.set(xlim=(0.9, 1.1), ylim=(1.9, 2.1))
a2.plot(*best, "k*", ms=12)
a1.legend(ncol=4)
a1.set_xlabel("ep")
a2.set(xlabel="t0", ylabel="t1")
plt.show()

# %%
# how big can lr get? 2/lambda_max =
print(2 / np.linalg.eigvalsh(2 * A.T @ A / n).max())
plt.figure()
for lr in (0.5, 0.75, 0.85):
    plt.semilogy(go(A, ys, n, lr, 25, np.zeros(2))[1], label=f"{lr}")
plt.title("breaking GD on purpose")
plt.legend()
plt.show()

# %% [markdown]
# GD uses the exact gradient so it is smooth, but it gets one step per pass. bs=1 gets 200 rough ones.
# ## Exercise 2

# %%
here = np.array([0.5, 0.5])
sizes = [1, 2, 5, 10, 20, 100, n]
V, clouds = [], {}
for b in sizes:
    G = []
    for _ in range(100):
        k = np.random.choice(n, b, replace=False)
        G.append(dJ(here, A[k], ys[k]))
    G = clouds[b] = np.array(G)
    V.append(((G - G.mean(0)) ** 2).sum(1).mean())
V

# %%
fig, (a1, a2) = plt.subplots(1, 2, figsize=(11, 4))
a1.semilogx(sizes, V, "o-")
a1.semilogx(sizes, V[0] / np.array(sizes), "--", c="gray")
a1.set_title("var (dashed = 1/B)")
for b in (1, 5, 20):
    a2.scatter(*clouds[b].T, s=8)
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
def F(u, v):
    return (u**2 - 1)**2 + 10 * (v - u**2)**2

def dF(p):
    u, v = p
    return np.array([4 * u * (u**2 - 1) - 40 * u * (v - u**2), 20 * (v - u**2)])

dF([1, 1]), dF([0, 0]), dF([-1, 1])

# %%
def wander(lr, var, steps=500):
    P = [np.array([0.0, 1.2])]
    for _ in range(steps):
        P.append(P[-1] - lr * (dF(P[-1]) + np.sqrt(var) * np.random.randn(2)))
    return np.array(P)

U, W = np.meshgrid(np.linspace(-1.6, 1.6, 90), np.linspace(-0.5, 1.8, 90))
fig, axs = plt.subplots(1, 2, figsize=(12, 5))
for ax, lr in zip(axs, (0.003, 0.012)):
    ax.contour(U, W, F(U, W), np.geomspace(0.03, 60, 14), colors="silver")
    for var in (0, 0.05, 0.7):
        P = wander(lr, var)
        ax.plot(P[:, 0], P[:, 1], lw=1, label=f"var {var}")
    ax.set_title(f"lr {lr}")
    ax.legend()
plt.show()

# %% [markdown]
# With var 0 it just sits on the saddle, any noise tips it into a valley.
# ## Exercise 4

# %%
import pandas as pd
df = pd.read_csv("insurance.csv")
df.describe()

# %%
df.groupby("smoker").charges.mean()   # wow. not allowed to use it though

# %%
Z = df[["age", "bmi", "children", "charges"]]
Z = ((Z - Z.mean()) / Z.std()).to_numpy()
A4, y4 = np.c_[np.ones(len(Z)), Z[:, :3]], Z[:, 3]

fig, (a1, a2) = plt.subplots(1, 2, figsize=(12, 4))
for b in [len(y4), 50, 10, 1]:
    T, Ls, Gs = go(A4, y4, b, 0.01, 15, np.full(4, -0.4))
    a1.plot(Ls, label=b)
    a2.semilogy(Gs)
    print(b, T[-1])
a1.legend(title="bs")
a1.set_title("J")
a2.set_title("|dJ|")
plt.show()
print("lstsq", np.linalg.lstsq(A4, y4, rcond=None)[0])

# %%
# T, Ls, Gs = go(A4, y4, 1, 0.001, 300, np.zeros(4))   too slow
