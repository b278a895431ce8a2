# %% [markdown]
# # SGD, all runs at once
# I do not slice batches. A batch is a row of weights (1/B on its members, 0 elsewhere), and the four runs are the
# four rows of one parameter matrix. A clock ticks N times per epoch, and a run steps whenever its batch is full.
# Results are kept as tidy tables for seaborn.

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
from tqdm import trange

sns.set_theme(style="ticks")
rs = np.random.RandomState(314)

# %% [markdown]
# ## Exercise 1


# %%
def errors(Theta, A, t):
    return Theta @ A.T - t          # runs x rows


def losses(Theta, A, t):
    return (errors(Theta, A, t) ** 2).mean(axis=1)


def gradients(Theta, A, t, W):
    return 2 * (W * errors(Theta, A, t)) @ A


def lockstep(design, target, sizes, eta, n_epochs):
    A, t = design.to_numpy(), target.to_numpy()
    n, sizes = len(t), np.array(sizes)
    Theta = np.zeros((len(sizes), A.shape[1]))
    lanes = np.arange(len(sizes))
    pages = []
    for epoch in trange(1, n_epochs + 1, leave=False):
        queue = np.array([rs.permutation(n) for _ in sizes])
        member = np.zeros((len(sizes), n))
        for tick in range(1, n + 1):
            member[lanes, queue[:, tick - 1]] = 1
            due = (tick % sizes == 0) | (tick == n)
            W = member[due] / member[due].sum(axis=1, keepdims=True)
            Theta[due] -= eta * gradients(Theta[due], A, t, W)
            member[due] = 0
        page = pd.DataFrame(Theta.copy(), columns=design.columns)
        page["run"] = ["GD" if b == n else f"SGD B={b}" for b in sizes]
        page["epoch"] = epoch
        page["MSE"] = losses(Theta, A, t)
        page["gradient norm"] = np.linalg.norm(gradients(Theta, A, t, 1 / n), axis=1)
        pages.append(page)
    return pd.concat(pages, ignore_index=True)


# %%
N = 200
toy = pd.DataFrame({"x": np.arange(1, N + 1) / N}).assign(y=lambda d: 2 * d.x + 1 + rs.normal(0, 0.1, N))
toy_design = pd.DataFrame({"theta0": 1.0, "theta1": toy.x})
log1 = lockstep(toy_design, toy.y, [1, 10, 50, N], eta=0.05, n_epochs=70)

fig, ax = plt.subplots(1, 2, figsize=(12, 4.5))
sns.lineplot(log1, x="epoch", y="MSE", hue="run", ax=ax[0]).set(yscale="log")
sns.lineplot(log1, x="theta0", y="theta1", hue="run", sort=False, estimator=None, marker=".", mew=0, ax=ax[1])
plt.show()

# %% [markdown]
# GD is smooth because its weights are the same at each step, but it is due just once in N ticks. B = 1 is due on every
# tick, so it arrives within a few epochs and then jitters. In between, a larger B trades speed for calm.

# %% [markdown]
# ## Exercise 2
# Sampling B rows with replacement is one multinomial draw of counts, so 100 batches are one 100 x N matrix.

# %%
frozen = np.tile([-1.0, 1.0], (100, 1))
spread = {}
for B in (1, 5, 20, N):
    counts = rs.multinomial(B, np.full(N, 1 / N), size=100)
    G = gradients(frozen, toy_design.to_numpy(), toy.y.to_numpy(), counts / B)
    spread[B] = np.trace(np.cov(G, rowvar=False, bias=True))
spread = pd.Series(spread, name="V").rename_axis("B")
print(spread.to_frame())

plt.figure()
spread.plot(loglog=True, marker="s", xlabel="batch size B", ylabel="variance V")
plt.show()

# %% [markdown]
# The slope is -1: a mean of B independent terms has 1/B of their variance. Steps then agree with each other more, which
# is what stability means. Ten times less variance costs ten times the rows, so I would stay at a few dozen.

# %% [markdown]
# ## Exercise 3


# %%
def surface(a, b):
    return (a ** 2 - 1) ** 2 + 10 * (b - a ** 2) ** 2


def surface_gradient(P):
    a, b = P.T
    return np.stack([4 * a * (a ** 2 - 1) - 40 * a * (b - a ** 2), 20 * (b - a ** 2)], axis=1)


plan = pd.MultiIndex.from_product([[0.004, 0.014], [0.02, 0.6]], names=["eta", "variance"]).to_frame(index=False)
rate, level = plan[["eta"]].to_numpy(), plan[["variance"]].to_numpy()
T = 800
shocks = rs.standard_normal((T, len(plan), 2)) * np.sqrt(level)
cube = np.empty((T + 1, len(plan), 2))
cube[0] = [0.25, 1.7]
for s in range(T):
    cube[s + 1] = cube[s] - rate * (surface_gradient(cube[s]) + shocks[s])

walks = pd.concat([pd.DataFrame(cube[:, k], columns=["theta1", "theta2"]).assign(**row) for k, row in plan.iterrows()],
                  ignore_index=True)
aa, bb = np.meshgrid(np.linspace(-1.6, 1.6, 160), np.linspace(-0.5, 2, 160))
facets = sns.FacetGrid(walks, row="eta", col="variance", height=3.8)
for panel in facets.axes.flat:
    panel.contour(aa, bb, surface(aa, bb), levels=np.geomspace(0.02, 60, 12), colors="0.75", linewidths=0.7)
facets.map(plt.plot, "theta1", "theta2", color="firebrick", lw=0.8)
plt.show()

# %% [markdown]
# Noise lets a run climb a little, enough to leave a shallow dip or slide off a saddle. This function has a saddle at the
# origin, flat valley floors, and no shallow minimum. With a large variance and step the end of the path stays a blob.

# %% [markdown]
# ## Exercise 4

# %%
z = pd.read_csv("insurance.csv", usecols=["age", "bmi", "children", "charges"]).transform(lambda c: (c - c.mean()) / c.std())
charges = z.pop("charges")
design = z.assign(bias=1.0)
log4 = lockstep(design, charges, [1, 10, 50, len(z)], eta=0.01, n_epochs=30)

tidy = log4.melt(id_vars=["run", "epoch"], value_vars=["MSE", "gradient norm"], var_name="quantity")
sns.relplot(tidy, x="epoch", y="value", hue="run", col="quantity", kind="line", facet_kws={"sharey": False})
plt.show()

# %%
final = log4.groupby("run", sort=False)[list(design.columns)].last()
plt.figure(figsize=(6, 3))
sns.heatmap(final, annot=True, fmt=".4f", cbar=False, cmap="crest").set_title("final parameters")
plt.tight_layout()
plt.show()

# %% [markdown]
# GD uses the same rows at every step, SGD does not, hence the wiggles. A larger batch averages them away at the price of
# more rows per step. The loss is convex, so all runs head for one point, though 30 steps of GD only get halfway. On a
# large data set that is the argument for SGD: it has converged before GD has made its first few steps.
