# %% [markdown]
# # hw1 scratch + answers
# ## ex 1

# %%
import time
import numpy as np, matplotlib.pyplot as plt
from scipy.optimize import minimize, check_grad

def gd(df, x, lr, n):
    xs = [np.array(x, float)]
    for _ in range(n):
        xs.append(xs[-1] - lr * df(xs[-1]))
    return np.array(xs)

f = lambda x: (x - 3) ** 2 + 1
df = lambda x: 2 * (x - 3)
fig, ax = plt.subplots(2, 5, figsize=(17, 6))
for i, lr in enumerate([.05, .2, 1, .5, 1.05]):
    xs = gd(df, 6.5, lr, 30)
    assert np.allclose(xs, 3 + 3.5 * (1 - 2 * lr) ** np.arange(31))   # closed form
    ax[0, i].plot(xs, ".-"); ax[1, i].plot(f(xs), ".-")
    ax[0, i].set_title(f"lr={lr}" + " (extra)" * (i > 2)); ax[1, i].set_xlabel("iteration")
ax[0, 0].set_ylabel("theta"); ax[1, 0].set_ylabel("loss"); plt.show()

# %%
lrs = np.linspace(.02, .98, 25)
plt.plot(lrs, [abs(gd(df, 6.5, lr, 10)[-1] - 3) for lr in lrs]); plt.xlabel("lr"); plt.ylabel("distance to 3 after 10 steps"); plt.show()

# %% [markdown]
# best is 0.5, 1 is the edge (oscillates), above that it blows up
# ## ex 2

# %%
f = lambda x: x ** 4 - 3 * x ** 2 + 2
df = lambda x: 4 * x ** 3 - 6 * x
print("fixed lr 0.3 from 2, for comparison:", gd(df, 2, .3, 4))

def gd_bt(f, df, x, n, c=1e-3):
    xs = [np.array(x, float)]
    for _ in range(n):
        x, g, lr = xs[-1], df(xs[-1]), 1.
        if np.sum(g * g) < 1e-12: break
        while f(x - lr * g) > f(x) - c * lr * np.sum(g * g): lr /= 2
        xs.append(x - lr * g)
    return np.array(xs)

u = np.linspace(-3, 3, 200)
for x0 in (-2, .5, 2):
    xs = gd_bt(f, df, x0, 50)
    plt.figure(figsize=(5, 3)); plt.plot(u, f(u)); plt.scatter(xs, f(xs), c="r")
    for k in range(3): plt.annotate(k, (xs[k], f(xs[k]) + 2))
    plt.title(f"backtracking from {x0}"); plt.xlabel("theta"); plt.ylabel("L"); plt.show()

# %%
starts = np.linspace(-2.9, 2.9, 30)
plt.plot(starts, [gd_bt(f, df, s, 50)[-1] for s in starts], "s"); plt.xlabel("start"); plt.ylabel("end point"); plt.title("basins"); plt.show()

# %% [markdown]
# not always the nearest minimum, see the basins. Armijo finds the curvature by trial.
# ## ex 3

# %%
d = np.array([1, 25])
f = lambda x: .5 * (x ** 2) @ d
df = lambda x: d * x
G = np.stack(np.meshgrid(np.linspace(-4, 4, 90), np.linspace(-4, 4, 90)), -1)
plt.contour(G[..., 0], G[..., 1], f(G), [.1, .5, 2, 5, 12, 30, 70, 150], colors="silver")
for lr in (.1, .05, .02):
    xs = gd(df, [3, -1], lr, 70)
    xs = xs[np.abs(xs).max(1) < 6]
    plt.plot(*xs.T, ".-", label=f"lr {lr}")
plt.legend(); plt.xlabel("t1"); plt.ylabel("t2"); plt.show()
print("stable below", 2 / d.max(), "; optimal", 2 / d.sum())

# %% [markdown]
# kappa=25, axes in ratio 5. the steep coordinate flips sign once lr > 0.04, thats the zigzag
# ## ex 4

# %%
d = np.array([5, 2])
xs = [np.array([3., 3.])]
for k in range(15):
    g = df(xs[-1]); xs.append(xs[-1] - g * (g @ g) / (g @ (d * g)))
xs = np.array(xs)
print("consecutive gradients orthogonal?", df(xs[0]) @ df(xs[1]))
fig, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
a.contour(G[..., 0], G[..., 1], f(G), 15, colors="silver")
for p, name in [(xs, "exact"), (gd_bt(f, df, [3, 3], 15), "armijo"), (gd(df, [3, 3], .1, 15), "fixed 0.1 (extra)")]:
    a.plot(*p.T, ".-"); b.semilogy(f(p), label=name)
a.set(xlabel="t1", ylabel="t2"); b.set(xlabel="iteration", ylabel="loss"); b.legend(); plt.show()

# %% [markdown]
# exact has two alternating steps; armijo pays several loss evaluations a step
# ## ex 5

# %%
f = lambda x: (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2
df = lambda x: np.array([400 * x[0] ** 3 - 400 * x[0] * x[1] + 2 * x[0] - 2, 200 * (x[1] - x[0] ** 2)])
print("grad check", check_grad(f, df, [.3, -.4]), "| BFGS reference", minimize(f, [-1, 0], jac=df).x)
G = np.meshgrid(np.linspace(-2, 2, 120), np.linspace(-1, 3, 120))
fig, ax = plt.subplots(4, 2, figsize=(10, 14))
for (a, b), s in zip(ax, [[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]]):
    a.contourf(*G, np.log1p(f(G)), 20, cmap="bone")
    t0 = time.time()
    for name, p in [(f"lr {lr:g}", gd(df, s, lr, 3000)) for lr in (1e-3, 1e-4, 1e-5)] + [("armijo", gd_bt(f, df, s, 700))]:
        a.plot(*p.T, label=name); b.loglog(np.arange(1, len(p) + 1), f(p.T))
        print(s, name, "ends at", p[-1].round(3), f"loss {f(p[-1]):.3g}")
    print(f"took {time.time() - t0:.1f} s")
    a.set(title=f"start {s}", xlabel="t1", ylabel="t2"); b.set(xlabel="iteration + 1", ylabel="loss"); a.legend()
plt.show()

# %% [markdown]
# valley is reached fast except with 1e-5, then it crawls. armijo zigzags across the floor.
