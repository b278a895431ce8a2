# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

sns.set_theme(style="whitegrid")
np.random.seed(2027)

# %% [markdown]
# ## 1 - Line fit

# %%
toy = pd.DataFrame({"const": 1.0, "x": np.arange(1, 201) / 200})
toy["y"] = 2 * toy["x"] + 1 + np.random.normal(scale=0.1, size=len(toy))


def score(beta, frame):
    """The last column of the frame is the response."""
    m = frame.to_numpy()
    return np.mean((m[:, :-1] @ beta - m[:, -1]) ** 2)


def direction(beta, frame):
    m = np.asarray(frame)
    resid = m[:, :-1] @ beta - m[:, -1]
    return 2 * resid @ m[:, :-1] / len(m)


def estimate(frame, batch, eta, n_epoch):
    names = list(frame.columns[:-1])
    beta = np.zeros(len(names))
    rows = []
    for epoch in range(n_epoch + 1):
        if epoch > 0:
            deck = frame.sample(frac=1).to_numpy()
            for pos in range(0, len(deck), batch):
                beta = beta - eta * direction(beta, deck[pos:pos + batch])
        rows.append({
            "method": "GD" if batch == len(frame) else f"SGD {batch}",
            "epoch": epoch,
            "mse": score(beta, frame),
            "grad_norm": np.linalg.norm(direction(beta, frame)),
            **dict(zip(names, beta)),
        })
    return pd.DataFrame(rows)


toy_log = pd.concat([estimate(toy, b, 0.07, 30) for b in [1, 10, 50, len(toy)]], ignore_index=True)
toy_log.pivot(index="epoch", columns="method", values="mse").plot(logy=True, ylabel="MSE")
plt.show()

# %%
ax = sns.lineplot(toy_log, x="const", y="x", hue="method", sort=False, estimator=None, marker="o")
ax.set(xlabel="theta_0", ylabel="theta_1")
plt.show()

# %% [markdown]
# ## 2 - Variance

# %%
beta_ref = np.array([1.5, 0.0])
draws = pd.DataFrame(
    [(b, *direction(beta_ref, toy.sample(n=b))) for b in [1, 5, 20, 200] for _ in range(100)],
    columns=["batch", "g0", "g1"],
)
variance = draws.groupby("batch").var(ddof=0).sum(axis=1)
print(variance)
variance.plot(marker="o", logx=True, ylabel="Var(g)")
plt.show()

# %% [markdown]
# ## 3 - Two valleys

# %%
def objective(t1, t2):
    return (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2


def objective_grad(t1, t2):
    return np.array([4 * t1 * (t1 ** 2 - 1) - 40 * t1 * (t2 - t1 ** 2), 20 * (t2 - t1 ** 2)])


def simulate(eta, sigma2):
    here = np.array([0.4, 1.6])
    seen = [here]
    for shock in np.random.normal(0, np.sqrt(sigma2), (300, 2)):
        here = here - eta * (objective_grad(*here) + shock)
        seen.append(here)
    return pd.DataFrame(seen, columns=["t1", "t2"])


design = pd.MultiIndex.from_product([[0.004, 0.013], [0.03, 0.7]], names=["eta", "sigma2"]).to_frame(index=False)
g1, g2 = np.meshgrid(np.linspace(-1.5, 1.5, 80), np.linspace(-0.5, 2, 80))
fig, ax = plt.subplots(figsize=(8, 6))
ax.contourf(g1, g2, np.log10(objective(g1, g2) + 0.01), 18, cmap="Blues")
for case in design.itertuples():
    simulate(case.eta, case.sigma2).plot(x="t1", y="t2", ax=ax, label=f"eta={case.eta}, sigma2={case.sigma2}")
plt.show()

# %% [markdown]
# ## 4 - Insurance

# %%
ins = pd.read_csv("/kaggle/input/insurance/insurance.csv").select_dtypes("number")
ins = ins.apply(lambda col: (col - col.mean()) / col.std())
ins.insert(0, "const", 1.0)

ins_log = pd.concat([estimate(ins, b, 0.01, 18) for b in [len(ins), 1, 10, 50]], ignore_index=True)
fig, axes = plt.subplots(1, 2, figsize=(12, 4))
for ax, metric in zip(axes, ["mse", "grad_norm"]):
    ins_log.pivot(index="epoch", columns="method", values=metric).plot(ax=ax, ylabel=metric)
plt.show()

print(ins_log.groupby("method").last().drop(columns="epoch").round(4).to_string())

# %% [markdown]
# Age has the largest coefficient in every run. Batch 1 keeps a large gradient norm since the rate is constant.
