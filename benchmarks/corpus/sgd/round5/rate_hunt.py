# %%
import numpy as np
import pandas as pd
from matplotlib import pyplot as pp
rs = np.random.RandomState(2)

# %% [markdown]
# **Exercise 1** - no learning rate was given so I search one for every batch size first

# %%
X = np.stack([np.ones(200), np.arange(1, 201) / 200], 1)
Y = X @ [1, 2] + rs.normal(0, .1, 200)

def cost(w, X, Y): return ((X @ w - Y) ** 2).mean()
def der(w, X, Y): return 2 * (X @ w - Y) @ X / len(Y)

def fit(X, Y, mb, alpha, its):
    w = np.zeros(X.shape[1]); ws = [w]
    for it in range(its):
        for _ in range(len(Y) // mb):
            pick = rs.choice(len(Y), mb, replace=False) if mb > 1 else rs.randint(len(Y), size=1)
            w = w - alpha * der(w, X[pick], Y[pick])
        ws.append(w)
    return np.array(ws)

# %%
cands = [.001, .01, .05, .2, .6, 1.0]
with np.errstate(all="ignore"):
    hunt = pd.DataFrame({mb: [cost(fit(X, Y, mb, a, 5)[-1], X, Y) for a in cands] for mb in (1, 10, 50, 200)}, index=cands)
print(hunt.to_string(float_format="%.3g"))
winner = hunt.idxmin()
winner

# %%
f, axs = pp.subplots(2, 4, figsize=(15, 6))
for col, (mb, a) in enumerate(winner.items()):
    ws = fit(X, Y, mb, a, 25)
    axs[0, col].semilogy([cost(w, X, Y) for w in ws])
    axs[0, col].set_title(f"{mb} @ {a}")
    axs[1, col].plot(ws[:, 0], ws[:, 1], c="lightgray", zorder=0)
    axs[1, col].scatter(ws[:, 0], ws[:, 1], c=range(len(ws)), s=12)
pp.show()

# %% [markdown]
# The bigger the batch the bigger the rate it wants. 1.0 explodes.
#
# **Exercise 2**

# %%
def wobble(w, mb):
    gs = np.array([der(w, X[i], Y[i]) for i in (rs.permutation(200)[:mb] for _ in range(100))])
    return gs.var(axis=0).sum()

wob = pd.DataFrame({name: {mb: wobble(np.array(w), mb) for mb in (1, 5, 20, 200)}
                    for name, w in [("far", [0., 0.]), ("near", [.9, 1.8])]})
wob.plot.bar(subplots=True, rot=0, title="variance")
pp.show()
wob

# %% [markdown]
# **Exercise 3**

# %%
L3 = lambda p, q: (p**2 - 1)**2 + 10*(q - p**2)**2
D3 = lambda p, q: np.array([4*p*(p**2 - 1) - 40*p*(q - p**2), 20*(q - p**2)])
P, Q = np.meshgrid(np.linspace(-2, 2, 70), np.linspace(-1, 2.5, 70))

f, axs = pp.subplots(1, 3, figsize=(15, 4))
for ax, alpha in zip(axs, [.001, .005, .015]):
    ax.contour(P, Q, np.log(L3(P, Q) + .1), 15, alpha=.4)
    for noise_var in [.5, .1, .01]:
        z = np.array([.05, 1.]); zs = [z]
        for _ in range(400):
            z = z - alpha * (D3(*z) + rs.normal(0, noise_var, 2))
            zs.append(z)
        ax.plot(*zip(*zs), label=f"$\\sigma^2$={noise_var}")
    ax.set_title(f"alpha {alpha}"); ax.legend()
pp.show()

# %% [markdown]
# **Exercise 4**

# %%
ins = pd.read_csv("/content/insurance.csv")[["age", "bmi", "children", "charges"]].apply(lambda c: (c - c.mean()) / c.std())
YY = ins.pop("charges").values
XX = ins.assign(bias=1).values

f, (l, r) = pp.subplots(1, 2, figsize=(11, 4))
ends = {}
for mb, its in [(1, 10), (10, 20), (50, 30), (1338, 150)]:
    ws = fit(XX, YY, mb, .01, its)
    l.semilogx(range(1, its + 1), [cost(w, XX, YY) for w in ws[1:]], label=mb)
    r.loglog(range(1, its + 1), [np.linalg.norm(der(w, XX, YY)) for w in ws[1:]])
    ends[mb] = ws[-1]
l.legend(); l.set_title("cost"); r.set_title("grad size"); pp.show()
print(pd.DataFrame(ends, index=[*ins, "bias"]).T)

# %%
# would a smaller one have been better for mb=10?
for a in (.001, .003):
    print(a, cost(fit(XX, YY, 10, a, 10)[-1], XX, YY))
