# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
pd.options.display.precision = 4
np.random.seed(60)

# %% [markdown]
# ## Task 1
# I come from stats, so coefficients are named Series and the plots are all `.plot`

# %%
obs = pd.DataFrame({"icpt": 1.0, "x": np.arange(1, 201) / 200})
obs["y"] = obs.eval("2 * x + 1") + np.random.normal(0, 0.1, len(obs))
obs.plot.scatter("x", "y", s=5)
obs.describe().T

# %%
def sgd_table(frame, target, n_batch, gain, sweeps, init):
    cols = frame.columns.drop(target)
    b = np.array(init, dtype=float)
    kept = [b.copy()]
    for _ in range(sweeps):
        mixed = frame.sample(frac=1)
        P, t = mixed[cols].to_numpy(), mixed[target].to_numpy()   # iloc in the loop was far too slow
        for lo in range(0, len(t), n_batch):
            Pb, tb = P[lo:lo + n_batch], t[lo:lo + n_batch]
            b += gain * 2 * (tb - Pb @ b) @ Pb / len(tb)
        kept.append(b.copy())
    coefs = pd.DataFrame(kept, columns=cols).rename_axis("sweep")
    resid = coefs.dot(frame[cols].T).sub(frame[target], axis=1)
    score = 2 * resid.dot(frame[cols]) / len(frame)
    return coefs.assign(MSE=resid.pow(2).mean(axis=1), score_len=score.pow(2).sum(axis=1).pow(0.5))

wide = pd.concat({k: sgd_table(obs, "y", k, 0.07, 40, [0, 0]) for k in [1, 10, 50, 200]}, names=["n_batch"])
wide.groupby("n_batch").tail(1)

# %%
by_sweep = wide.MSE.unstack(0)
ax = by_sweep.plot(logy=True, figsize=(8, 5))
by_sweep[[1, 10]].tail(15).plot(ax=ax.inset_axes([0.3, 0.6, 0.4, 0.35]), legend=False)
by_sweep.rolling(5).std().plot(logy=True, title="jitter (rolling sd)")
plt.show()

# %%
_, ax = plt.subplots()
for k, part in wide.groupby("n_batch"):
    part.plot("icpt", "x", ax=ax, style=".-", label=f"n={k}")
plt.show()
np.polynomial.polynomial.polyfit(obs.x, obs.y, 1)

# %% [markdown]
# ## Task 2

# %%
b_fix = pd.Series({"icpt": -1.0, "x": 1.0})
contrib = obs[["icpt", "x"]].mul(2 * (obs[["icpt", "x"]] @ b_fix - obs.y), axis=0)
boot = pd.concat({k: pd.DataFrame([contrib.sample(k).values.mean(0) for _ in range(100)]) for k in [1, 5, 20, 200]})
total_var = boot.groupby(level=0).var().sum(axis=1)
plt.figure()
total_var.plot.bar(rot=0, title="total variance by batch size")
plt.show()
print(total_var)

# %%
boot[0].unstack(0).plot.box()
plt.show()

# %% [markdown]
# It's the standard error of a mean: variance ~ 1/n, and 0 when the sample is the whole population.
# ## Task 3

# %%
def surf(a, b): return (a ** 2 - 1) ** 2 + 10 * (b - a ** 2) ** 2
def surf_d(a, b): return np.array([4 * a * (a ** 2 - 1) - 40 * a * (b - a ** 2), 20 * (b - a ** 2)])

plan = pd.MultiIndex.from_product([[0.004, 0.011], [0.05, 0.45]], names=["gain", "variance"]).to_frame(index=False)

def chain(gain, variance):
    at = np.array([1.2, 0.0])
    seen = [at]
    for _ in range(500):
        shock = np.random.normal(0, np.sqrt(variance), size=2)
        at = at - gain * (surf_d(*at) + shock)
        seen.append(at)
    return pd.DataFrame(seen, columns=["a", "b"])

ga, gb = np.meshgrid(np.arange(-1.5, 1.5, 0.04), np.arange(-0.5, 1.5, 0.04))
_, ax = plt.subplots(figsize=(8, 6))
ax.contour(ga, gb, surf(ga, gb), [0.02, 0.1, 0.3, 0.7, 1, 2, 4, 8, 16], cmap="Greys_r")
for row in plan.itertuples():
    ch = chain(row.gain, row.variance)
    ch.plot("a", "b", ax=ax, lw=0.8, label=f"gain {row.gain} / variance {row.variance}")
    plan.loc[row.Index, "late_L"] = surf(ch.a, ch.b).tail(100).mean()
plt.show()
plan

# %% [markdown]
# ## Task 4

# %%
raw = pd.read_csv("~/Downloads/insurance.csv")
raw.isna().sum()

# %%
std = raw.select_dtypes("number").transform(lambda s: (s - s.mean()) / s.std(ddof=0))
std.insert(0, "icpt", 1.0)
wide4 = pd.concat({k: sgd_table(std, "charges", k, 0.01, 18, [0.5, -0.5, 0.5, -0.5]) for k in [1, 10, 50, len(std)]})
wide4.MSE.unstack(0).plot(title="MSE")
wide4.score_len.unstack(0).plot(logy=True, title="length of the full gradient")
plt.show()

# %%
last = wide4.xs(18, level=1)
print(last)
# back in dollars per year / BMI point / child
print(last[["age", "bmi", "children"]] * raw.charges.std() / raw[["age", "bmi", "children"]].std())
