# %% [markdown]
# # SGD with survey weights
# I never cut rows out of the data. A batch is a vector of frequency weights (how often each row was drawn), and the
# batch gradient is a weighted moment condition. All settings are in the plan below.

# %%
import tomllib
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy import sparse

plan = tomllib.loads("""
[line]
rate = 0.06
epochs = 80
batches = [1, 10, 50, 200]

[precision]
point = [0.0, 1.0]
batches = [1, 5, 20, 200]

[valleys]
rates = [0.004, 0.012]
variances = [0.05, 0.7]

[insurance]
rate = 0.01
epochs = 30
batches = [1, 10, 50, 1338]
""")
plan = {k: SimpleNamespace(**v) for k, v in plan.items()}
lottery = np.random.default_rng(1776)


def waves(n, b):
    """Sparse 0/1 matrix, one row per batch of an epoch."""
    wave = lottery.permutation(n) // b
    return sparse.csr_matrix((np.ones(n), (wave, np.arange(n))))


def moments(Z, y):
    """Per-row z z' and z y. The gradient of the MSE is 2 (E[z z'] beta - E[z y])."""
    return np.einsum("ni,nj->nij", Z, Z).reshape(len(y), -1), Z * y[:, None]


def fit(Z, y, b, rate, epochs):
    zz, zy = moments(Z, y)
    k = Z.shape[1]
    beta = [np.zeros(k)]
    for _ in range(epochs):
        S = waves(len(y), b)
        count = np.asarray(S.sum(axis=1))
        current = beta[-1]
        for Q, c in zip((S @ zz / count).reshape(-1, k, k), S @ zy / count):
            current = current - rate * 2 * (Q @ current - c)
        beta.append(current)
    beta = np.array(beta)
    resid = beta @ Z.T - y
    return SimpleNamespace(beta=beta, mse=(resid**2).mean(1), foc=np.linalg.norm(2 * resid @ Z / len(y), axis=1))


# %% [markdown]
# ## Exercise 1

# %%
t = np.arange(200) / 200
Z1 = np.c_[np.ones(200), t]
y1 = Z1 @ [1, 2] + 0.1 * lottery.standard_normal(200)

p = plan["line"]
fig, (a, b) = plt.subplots(1, 2, figsize=(12, 4.5))
for size in p.batches:
    run = fit(Z1, y1, size, p.rate, p.epochs)
    a.step(range(p.epochs + 1), run.mse, where="post", label=f"B = {size}")
    b.plot(*run.beta.T, "+-", lw=0.6, label=f"B = {size}")
a.set(xlabel="epoch", ylabel="MSE", yscale="log")
b.set(xlabel="θ0", ylabel="θ1")
a.legend(frameon=False)
b.legend(frameon=False)
plt.show()

# %% [markdown]
# GD uses population moments, which are exact and expensive. SGD uses sample moments, which are noisy, and revises
# N/B times per epoch. The larger the wave, the smaller the revisions that are due to chance.

# %% [markdown]
# ## Exercise 2

# %%
p = plan["precision"]
contribution = 2 * (Z1 @ p.point - y1)[:, None] * Z1
V = {}
for size in p.batches:
    weights = lottery.multinomial(size, np.full(200, 1 / 200), size=100)
    g = weights @ contribution / size
    V[size] = np.linalg.norm(g, axis=1).var()
print(pd.Series(V, name="V").rename_axis("B").to_csv(sep="\t", float_format="%.5f"))

fig, a = plt.subplots()
a.loglog(list(V), list(V.values()), "ks-")
a.set(xlabel="batch size B", ylabel="variance V")
plt.show()

# %% [markdown]
# The usual 1/B of survey sampling. Precise gradients mean fewer wasted steps, but precision has diminishing returns
# while its cost is linear, so a modest B is efficient.

# %% [markdown]
# ## Exercise 3

# %%
def welfare_loss(q):
    return (q[0] ** 2 - 1) ** 2 + 10 * (q[1] - q[0] ** 2) ** 2


def slope(q):
    return np.stack([4 * q[0] * (q[0] ** 2 - 1) - 40 * q[0] * (q[1] - q[0] ** 2), 20 * (q[1] - q[0] ** 2)])


p = plan["valleys"]
rate, variance = np.meshgrid(p.rates, p.variances, indexing="ij")
q = np.zeros((1101, 2, 2, 2))  # period, coordinate, rate, variance
q[0, 1] = 1.4
for s in range(1100):
    q[s + 1] = q[s] - rate * (slope(q[s]) + lottery.normal(0, np.sqrt(variance), (2, 2, 2)))

land = np.meshgrid(np.linspace(-1.5, 1.5, 130), np.linspace(-0.4, 1.6, 130))
fig, axes = plt.subplots(2, 2, figsize=(10, 8), layout="constrained")
for (i, j), a in np.ndenumerate(axes):
    a.clabel(a.contour(*land, welfare_loss(land), [0.1, 0.5, 1, 3, 10], colors="0.6"), fontsize=7)
    a.plot(q[:, 0, i, j], q[:, 1, i, j], lw=0.8)
    a.set(title=f"rate {rate[i, j]}, variance {variance[i, j]}", xlabel="θ1", ylabel="θ2")
plt.show()

# %% [markdown]
# Shocks select one of two equally good equilibria and take the run off the knife edge between them (a saddle; there is
# no poverty trap). Permanent large shocks mean permanent fluctuations around the optimum.

# %% [markdown]
# ## Exercise 4

# %%
survey = pd.read_csv("insurance.csv", usecols=["age", "bmi", "children", "charges"])
survey = survey.transform(lambda v: (v - v.min()) / (v.max() - v.min()))  # standardise
y4 = survey.pop("charges").to_numpy()
survey["constant"] = 1.0

p = plan["insurance"]
runs = {"GD" if size == 1338 else f"SGD {size}": fit(survey.to_numpy(), y4, size, p.rate, p.epochs) for size in p.batches}

fig, (a, b, c) = plt.subplots(1, 3, figsize=(16, 4.5))
for name, run in runs.items():
    a.plot(run.mse, label=name)
    b.semilogy(run.foc, label=name)
a.set(xlabel="epoch", ylabel="MSE")
b.set(xlabel="epoch", ylabel="norm of the full gradient")
a.legend()
b.legend()
c.axis("off")
c.set_title("final parameters")
c.table([run.beta[-1].round(4) for run in runs.values()], rowLabels=list(runs), colLabels=list(survey), loc="center")
plt.show()

# %% [markdown]
# Sampling error makes SGD oscillate; bigger waves buy precision with computation. Everyone solves the same first-order
# condition, which has one root. With a huge population, sampling is the only affordable way.
