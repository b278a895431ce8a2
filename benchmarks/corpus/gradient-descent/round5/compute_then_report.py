# %% [markdown]
# # Homework 1
# I run the five exercises first and keep the results in one dictionary; the figures are at the end.

# %%
from functools import partial
from itertools import islice
import numpy as np
import matplotlib.pyplot as plt

F = {
    "bowl": (lambda t: (t - 3) ** 2 + 1, lambda t: 2 * (t - 3)),
    "quartic": (lambda t: t ** 4 - 3 * t ** 2 + 2, lambda t: 4 * t ** 3 - 6 * t),
    "narrow": (lambda t: (t[0] ** 2 + 25 * t[1] ** 2) / 2, lambda t: np.array([t[0], 25 * t[1]])),
    "round": (lambda t: (5 * t[0] ** 2 + 2 * t[1] ** 2) / 2, lambda t: np.array([5 * t[0], 2 * t[1]])),
    "banana": (lambda t: (1 - t[0]) ** 2 + 100 * (t[1] - t[0] ** 2) ** 2,
               lambda t: np.array([-2 * (1 - t[0]) - 400 * t[0] * (t[1] - t[0] ** 2), 200 * (t[1] - t[0] ** 2)])),
}

def search(f, t, d, eta=1.0):
    """Armijo along the descent direction d = -gradient"""
    if f(t + eta * d) <= f(t) - 1e-4 * eta * np.dot(d, d):
        return eta
    return search(f, t, d, eta / 2)

def exact(A, f, t, d):
    return d @ d / (d @ A @ d)

def iterates(f, df, t, rule):
    while True:
        yield t
        d = -df(t)
        if np.dot(d, d) < 1e-12:
            return
        t = t + (rule(f, t, d) if callable(rule) else rule) * d

def solve(name, t0, rule, n):
    f, df = F[name]
    path = np.array(list(islice(iterates(f, df, np.array(t0, float), rule), n + 1)))
    return dict(path=path, loss=f(path.T))

# %%
STARTS = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
RULES = {"GD 1e-3": 1e-3, "GD 1e-4": 1e-4, "GD 1e-5": 1e-5, "GD + BT": search}
R = {}
R[1] = {eta: solve("bowl", 5, eta, 40) for eta in (0.05, 0.2, 1)}
R[2] = {t0: solve("quartic", t0, search, 40) for t0 in (-2, 0.5, 2)}
R[3] = {eta: solve("narrow", (2, 2), eta, 50) for eta in (0.02, 0.05, 0.1)}
R[4] = {"ELS": solve("round", (3, 3), partial(exact, np.diag([5, 2])), 40), "BT": solve("round", (3, 3), search, 40)}
R[5] = {(s, m): solve("banana", s, rule, 800) for s in STARTS for m, rule in RULES.items()}
for ex, runs in R.items():
    for key, r in runs.items():
        print(f"ex {ex}  {str(key):28} steps {len(r['loss']) - 1:4d}   loss {r['loss'][0]:8.3f} -> {r['loss'][-1]:.3g}")

# %%
def levels(ax, name, box, lv):
    G = np.meshgrid(np.linspace(*box[:2], 110), np.linspace(*box[2:], 110))
    ax.contour(*G, F[name][0](G), levels=lv, colors="tan", linewidths=0.7)
    ax.axis(box); ax.set(xlabel="θ₁", ylabel="θ₂")

# %% [markdown]
# ## Figure 1 (small, medium and large step)

# %%
fig, ax = plt.subplot_mosaic("ab", figsize=(11, 3.5))
for row, (eta, r) in enumerate(R[1].items()):
    ax["a"].plot(r["path"], [row] * len(r["path"]), "|-", ms=14)
    ax["b"].plot(r["loss"], label=f"η={eta}")
ax["a"].set_yticks(range(3), [f"η={eta}" for eta in R[1]]); ax["a"].set_xlabel("θ")
ax["b"].set(xlabel="iteration", ylabel="L"); ax["b"].legend(); plt.show()

# %% [markdown]
# ## Figure 2 (non-convex)

# %%
t = np.linspace(-3, 3, 200)
fig, axs = plt.subplots(3, sharex=True, figsize=(6, 8))
for a, (t0, r) in zip(axs, R[2].items()):
    a.plot(t, F["quartic"][0](t), "k", lw=1)
    a.plot(r["path"][0], r["loss"][0], "gs", label=f"start {t0}")
    a.plot(r["path"][1:], r["loss"][1:], "r.", label="next iterates")
    a.set_ylabel("L"); a.legend()
a.set_xlabel("θ"); plt.show()

# %% [markdown]
# ## Figures 3 and 4 (quadratics)

# %%
fig, a = plt.subplots()
levels(a, "narrow", (-1, 3, -5, 5), [0.1, 0.5, 2, 10, 50, 150, 300])
for eta, r in R[3].items():
    a.plot(*r["path"].T, ".-", label=f"η={eta}" + (" (diverges)" if r["loss"][-1] > r["loss"][0] else ""))
a.legend(); plt.show()

fig, (a, b) = plt.subplots(1, 2, figsize=(10, 4))
levels(a, "round", (-4, 4, -4, 4), 14)
for m, r in R[4].items():
    a.plot(*r["path"].T, ".-", label=m); b.semilogy(r["loss"], ".-", label=m)
a.legend(); b.legend(); b.set(xlabel="iteration", ylabel="L")
fig.suptitle("Exact line search (ELS) vs backtracking (BT)"); plt.show()

# %% [markdown]
# ## Figure 5 (Rosenbrock)

# %%
fig, axs = plt.subplots(2, 4, figsize=(18, 8))
for (a, b), s in zip(axs.T, STARTS):
    levels(a, "banana", (-2, 2, -1, 3), np.logspace(-1, 3, 9))
    for i, m in enumerate(RULES):
        r = R[5][s, m]
        a.plot(*r["path"].T, c=f"C{i}")
        b.semilogy(r["loss"], c=f"C{i}", label=m)
    a.set_title(f"θ⁰ = {s}"); b.set(xlabel="iteration", ylabel="L"); b.legend()
plt.show()

fig, a = plt.subplots(figsize=(8, 2)); a.axis("off"); a.set_title("Final loss")
a.table([[f"{R[5][s, m]['loss'][-1]:.3g}" for m in RULES] for s in STARTS],
        rowLabels=[str(s) for s in STARTS], colLabels=list(RULES), loc="center")
plt.show()
