# %%
import itertools
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt

sns.set_theme(style="whitegrid")
rng = np.random.default_rng(2024)

# %% [markdown]
# # Part A - straight line

# %%
toy = pd.DataFrame({"const": 1.0, "x": np.arange(1, 201) / 200})
toy["y"] = 1 + 2 * toy.x + rng.normal(0, 0.1, len(toy))

def mse(w, A, t):
    return np.square(A @ w - t).mean()

def grad(w, A, t):
    return 2 * (A @ w - t) @ A / t.size

def run(frame, cols, target, B, lr, epochs):
    A, t = frame[cols].to_numpy(), frame[target].to_numpy()
    w = np.zeros(len(cols))
    rows = []
    for epoch in range(epochs + 1):
        if epoch > 0:
            p = rng.permutation(len(t))
            for s in range(0, len(t), B):
                w = w - lr * grad(w, A[p[s:s + B]], t[p[s:s + B]])
        rows.append({"batch": "full" if B == len(t) else str(B), "epoch": epoch, "loss": mse(w, A, t),
                     "grad_norm": np.linalg.norm(grad(w, A, t)), **dict(zip(cols, w))})
    return pd.DataFrame(rows)

log = pd.concat([run(toy, ["const", "x"], "y", B, 0.05, 40) for B in (1, 10, 50, 200)], ignore_index=True)
log = log.rename(columns={"const": "theta0", "x": "theta1"})
fig, ax = plt.subplots(1, 2, figsize=(12, 4))
sns.lineplot(log, x="epoch", y="loss", hue="batch", estimator=None, ax=ax[0]).set(yscale="log")
sns.lineplot(log, x="theta0", y="theta1", hue="batch", sort=False, estimator=None, marker="o", ax=ax[1])
plt.show()
log.groupby("batch").tail(1)

# %% [markdown]
# # Part B - how noisy is a batch?

# %%
A, t = toy[["const", "x"]].to_numpy(), toy.y.to_numpy()
w_fixed = np.array([0.0, 1.0])
draws = []
for B, k in itertools.product([1, 5, 20, 200], range(100)):
    i = rng.choice(200, B, replace=False)
    draws.append((B, *grad(w_fixed, A[i], t[i])))
draws = pd.DataFrame(draws, columns=["B", "g0", "g1"])
V = draws.groupby("B").var(ddof=0).sum(axis=1).rename("V").reset_index()
print(V)

fig, ax = plt.subplots(1, 2, figsize=(12, 4))
sns.scatterplot(draws, x="g0", y="g1", hue="B", palette="deep", ax=ax[0])
sns.lineplot(V, x="B", y="V", marker="o", ax=ax[1])
plt.show()

# %% [markdown]
# V is zero at B = 200, because without replacement each batch is the whole data set.
# # Part C - two valleys

# %%
L = lambda a, b: (a**2 - 1)**2 + 10 * (b - a**2)**2
dL = lambda a, b: np.array([4*a*(a**2 - 1) - 40*a*(b - a**2), 20*(b - a**2)])

rows = []
for eta, noise_var in itertools.product([0.002, 0.01], [0.01, 0.25, 0.75]):
    w = np.array([0.3, 1.5])
    for step in range(400):
        rows.append((eta, noise_var, step, w[0], w[1], L(*w)))
        w = w - eta * (dL(*w) + rng.multivariate_normal([0, 0], noise_var * np.eye(2)))
paths = pd.DataFrame(rows, columns=["eta", "noise variance", "step", "theta1", "theta2", "L"])

a, b = np.meshgrid(np.linspace(-1.5, 1.5, 90), np.linspace(-0.5, 2, 90))
fig, ax = plt.subplots(1, 3, figsize=(16, 4))
for axis, (eta, part) in zip(ax, paths.groupby("eta")):
    axis.contour(a, b, np.log10(L(a, b) + 0.01), 14, colors="0.7")
    sns.lineplot(part, x="theta1", y="theta2", hue="noise variance", palette="deep", sort=False, estimator=None, ax=axis)
    axis.set_title(f"eta = {eta}")
tail = paths.query("step >= 300").pivot_table(index="eta", columns="noise variance", values="L")
sns.heatmap(tail, annot=True, fmt=".1e", cbar=False, ax=ax[2]).set_title("mean L, last 100 steps")
plt.show()

# %% [markdown]
# # Part D - insurance

# %%
ins = pd.read_csv("insurance.csv", usecols=["age", "bmi", "children", "charges"])
ins = ins.apply(lambda c: (c - c.mean()) / c.std(ddof=0)).assign(bias=1.0)
cols = ["age", "bmi", "children", "bias"]
log = pd.concat([run(ins, cols, "charges", B, 0.01, 25) for B in (1, 10, 50, len(ins))], ignore_index=True)

fig, ax = plt.subplots(1, 3, figsize=(16, 4))
sns.lineplot(log, x="epoch", y="loss", hue="batch", estimator=None, ax=ax[0])
sns.lineplot(log, x="epoch", y="grad_norm", hue="batch", estimator=None, ax=ax[1]).set(yscale="log")
final = log.groupby("batch", sort=False)[cols].last()
sns.heatmap(final, annot=True, fmt=".3f", cmap="vlag", center=0, cbar=False, ax=ax[2]).set_title("final parameters")
plt.show()

# %% [markdown]
# Full-batch GD has made only 25 steps, so it is still on its way to the same minimum as the others.
