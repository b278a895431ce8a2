# %% [markdown]
# # SGD homework - working notebook
# Sorry for the length, I left in the things I tried.

# %%
import time, warnings
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
warnings.filterwarnings("ignore")
rng = np.random.default_rng(2027)

# %% [markdown]
# ## Warm-up: does my descent work on a parabola?

# %%
w = 5.0
for _ in range(30):
    w -= 0.1 * 2 * (w - 3)
w

# %% [markdown]
# ## The line

# %%
def make(n=200, sd=0.1):
    x = np.arange(1, n + 1) / n
    return np.column_stack([np.ones(n), x]), 2 * x + 1 + rng.normal(scale=sd, size=n)

X, y = make()
def mse(th, X, y): return np.mean((X @ th - y) ** 2)
def grad(th, X, y): return 2 * X.T @ (X @ th - y) / len(y)

t = rng.normal(size=2)
print(grad(t, X, y), [(mse(t + h, X, y) - mse(t - h, X, y)) / 2e-6 for h in 1e-6 * np.eye(2)])
best = np.linalg.solve(X.T @ X, X.T @ y)
ev = np.linalg.eigvalsh(2 * X.T @ X / 200)
print("exact", best, "floor", mse(best, X, y), "| GD stable below", 2 / ev[-1])

# %%
def train(X, y, B, lr, epochs, shuffle=True, decay=0.0, beta=0.0):
    th = np.zeros(X.shape[1]); v = 0
    out = dict(loss=[mse(th, X, y)], gn=[np.linalg.norm(grad(th, X, y))], path=[th])
    for ep in range(epochs):
        order = rng.permutation(len(y)) if shuffle else np.arange(len(y))
        for s in range(0, len(y), B):
            i = order[s:s + B]
            v = beta * v + grad(th, X[i], y[i])
            th = th - lr / (1 + decay * ep) * v
            out["path"].append(th)
        out["loss"].append(mse(th, X, y))
        out["gn"].append(np.linalg.norm(grad(th, X, y)))
    return {k: np.array(a) for k, a in out.items()}

# %% [markdown]
# ### looking for a rate (loss after 4 epochs)

# %%
pd.DataFrame({lr: {B: train(X, y, B, lr, 4)["loss"][-1] for B in (1, 10, 50, 200)} for lr in (0.001, 0.03, 0.3, 0.9)})

# %% [markdown]
# 0.9 blows up, 0.001 crawls. 0.03 it is.
# ### the real runs

# %%
res = {B: train(X, y, B, 0.03, 50) for B in (1, 10, 50, 200)}
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
a, b = np.meshgrid(np.linspace(-.2, 2, 30), np.linspace(-.2, 2.4, 30))
ax[1].contour(a, b, ((a[..., None] + b[..., None] * X[:, 1] - y) ** 2).mean(-1), 15, colors="0.8")
for B, r in res.items():
    ax[0].semilogy(r["loss"], label=f"B={B} (final {r['loss'][-1]:.4f})")
    ax[1].plot(*r["path"].T, lw=.8, label=f"B={B}")
ax[0].axhline(mse(best, X, y), ls=":", c="k", label="least squares")
ax[0].set(xlabel="epoch", ylabel="MSE"); ax[1].set(xlabel=r"$\theta_0$", ylabel=r"$\theta_1$")
ax[0].legend(); ax[1].legend(); plt.show()

# %% [markdown]
# ### side questions: no shuffling? decay? momentum?

# %%
plt.semilogy(res[10]["loss"], label="plain")
plt.semilogy(train(X, y, 10, 0.03, 50, shuffle=False)["loss"], label="sorted rows, no shuffle")
plt.semilogy(train(X, y, 10, 0.3, 50, decay=0.3)["loss"], label="0.3 with decay")
plt.semilogy(train(X, y, 10, 0.03, 50, beta=0.9)["loss"], label="momentum 0.9")
plt.title("extra, all with B=10"); plt.xlabel("epoch"); plt.legend(); plt.show()

# %%
# is a GD step really slower with large N?
for n in (200, 20000, 200000):
    Xn, yn = make(n)
    t0 = time.perf_counter(); grad(best, Xn, yn)
    print(n, f"{1e3 * (time.perf_counter() - t0):.2f} ms")

# %% [markdown]
# Yes. GD follows the exact gradient and pays N for each step; SGD gets N/B rough steps for the same price.
# ## Variance

# %%
def V(th, B, replace=False):
    g = []
    for _ in range(100):
        i = rng.choice(200, B, replace=replace)
        g.append(grad(th, X[i], y[i]))
    g = np.array(g)
    return ((g - g.mean(0)) ** 2).sum(1).mean()

t = np.array([0., 1.])
V(t, 1), V(t, 1), V(t, 1)   # it changes quite a bit from one call to the next

# %%
Bs = np.array([1, 5, 20, 200])
vs = [V(t, B) for B in Bs]
vr = [V(t, B, True) for B in Bs]
one = (2 * X * (X @ t - y)[:, None]).var(0).sum()
plt.semilogx(Bs, vs, "o-", label="without replacement")
plt.semilogx(Bs, vr, "s--", label="with replacement")
bb = np.arange(1, 201)
plt.semilogx(bb, one / bb, "k:", label="theory")
plt.xlabel("B"); plt.ylabel("V"); plt.legend(); plt.show()
print(pd.DataFrame({"B": Bs, "V": vs, "V (repl.)": vr, "B*V (repl.)": Bs * vr}))
print("curiosity: at the optimum, B=1 still has", V(best, 1))

# %% [markdown]
# That last number is why SGD with a fixed rate never stops. Variance falls as 1/B, cost grows as B.
# ## Banana

# %%
def f(p): return (p[0] ** 2 - 1) ** 2 + 10 * (p[1] - p[0] ** 2) ** 2
def df(p): return np.array([4 * p[0] * (p[0] ** 2 - 1) - 40 * p[0] * (p[1] - p[0] ** 2), 20 * (p[1] - p[0] ** 2)])
def walk(lr, s2, n=500, p=(0., 2.)):
    P = [np.array(p)]
    for _ in range(n):
        P.append(P[-1] - lr * (df(P[-1]) + rng.normal(0, s2 ** .5, 2)))
    return np.array(P)

print(df([0, 0]), df([1, 1]), df([-1, 1]))
print("first try, lr 0.1:", walk(0.1, 0.1, 60, (1.5, 0.))[-1])   # oops

# %%
a, b = np.meshgrid(np.linspace(-1.8, 1.8, 100), np.linspace(-.6, 2.4, 100))
fig, ax = plt.subplots(2, 2, figsize=(8, 7), sharex=True, sharey=True)
for i, lr in enumerate((0.004, 0.016)):
    for j, s2 in enumerate((0.01, 0.8)):
        P = walk(lr, s2)
        ax[i, j].contour(a, b, f((a, b)), [.05, .3, 1, 3, 10, 30], colors="0.6")
        ax[i, j].scatter(*P.T, c=np.arange(len(P)), s=5)
        ax[i, j].set_title(rf"$\eta$={lr}, $\sigma^2$={s2}, final L={f(P[-1]):.3f}")
plt.show()

# %%
ends = [walk(0.016, 0.3, 200)[-1, 0] for _ in range(20)]
print(sum(e > 0 for e in ends), "of 20 went right")

# %% [markdown]
# No shallow minimum, only a saddle; the noise picks the side. Too much noise leaves a cloud.
# ## Insurance

# %%
df = pd.read_csv("insurance.csv")
print(df.isna().sum().sum(), df.duplicated().sum())
print(df.groupby("smoker").charges.mean())

# %%
# what if I don't standardise?
X = np.column_stack([np.ones(len(df)), df[["age", "bmi", "children"]]]); y = df.charges.values
train(X, y, len(y), 0.01, 5)["loss"]

# %%
# ok, that's why
X[:, 1:] = (X[:, 1:] - X[:, 1:].mean(0)) / X[:, 1:].std(0)
y = (y - y.mean()) / y.std()
res = {n: train(X, y, B, 0.01, 25) for n, B in [("GD", len(y)), ("SGD 1", 1), ("SGD 10", 10), ("SGD 50", 50)]}
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for n, r in res.items():
    ax[0].plot(r["loss"], label=n); ax[1].plot(r["gn"], label=n)
ax[0].set(xlabel="epoch", ylabel="MSE"); ax[1].set(xlabel="epoch", ylabel="full gradient norm"); ax[0].legend()
plt.show()

# %%
tab = pd.DataFrame({n: r["path"][-1] for n, r in res.items()}, index=["bias", "age", "bmi", "children"])
tab["GD, 500 epochs"] = train(X, y, len(y), 0.01, 500)["path"][-1]
tab["lstsq"] = np.linalg.lstsq(X, y, rcond=None)[0]
tab.round(4)

# %% [markdown]
# One convex bowl, so everybody heads to the same place. The fit is poor though. Bonus: add smoker.

# %%
s = (df.smoker == "yes").values * 1.0
r = train(np.column_stack([X, (s - s.mean()) / s.std()]), y, 50, 0.01, 20)
print("with smoker: loss", r["loss"][-1], r["path"][-1].round(2))
