# %% [markdown]
# # Problem set: SGD
# I come from econometrics and R, so every experiment returns a long panel (run x epoch), coefficients are named
# Series, and figures are drawn from the panel. OLS appears only as a benchmark.

# %%
import itertools

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
import statsmodels.formula.api as smf
from scipy import stats

sns.set_theme(style="ticks")
state = np.random.RandomState(1936)


def scores(beta, regressors, outcome):
    """One row per observation: its contribution to the gradient of the MSE."""
    u_hat = outcome - regressors @ beta
    return -2 * regressors * u_hat[:, None]


def estimate(frame, lhs, rhs, size, rate, epochs):
    W, z = frame[rhs].to_numpy(float), frame[lhs].to_numpy(float)
    beta = np.zeros(len(rhs))
    rows = []
    for epoch in range(epochs + 1):
        rows.append({
            "epoch": epoch,
            **dict(zip(rhs, beta)),
            "mse": np.average((z - W @ beta) ** 2),
            "gradient norm": np.linalg.norm(scores(beta, W, z).mean(axis=0)),
        })
        if epoch == epochs:
            break
        # random assignment of the observations to cohorts, afresh in each epoch
        cohort = pd.Series(state.permutation(len(z)) // size)
        for members in cohort.groupby(cohort).indices.values():
            beta = beta - rate * scores(beta, W[members], z[members]).mean(axis=0)
    return pd.DataFrame(rows)


def stack(runs):
    return pd.concat(runs, names=["run", None]).reset_index(level="run").reset_index(drop=True)


# %% [markdown]
# ## Exercise 1

# %%
sim = pd.DataFrame({"const": 1.0, "x": np.arange(1, 201) / 200})
sim["e"] = stats.norm(0, 0.1).rvs(len(sim), random_state=state)
sim["y"] = sim.eval("1 + 2 * x + e")

panel = stack({f"B = {b}": estimate(sim, "y", ["const", "x"], b, 0.07, 70) for b in (1, 10, 50, 200)})
panel = panel.rename(columns={"const": "intercept", "x": "slope"})

fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
sns.lineplot(panel, x="epoch", y="mse", hue="run", ax=left).set(yscale="log")
sns.lineplot(panel, x="intercept", y="slope", hue="run", sort=False, estimator=None, marker=".", ax=right)
plt.show()
print(panel.groupby("run").last()[["intercept", "slope", "mse"]])

# %% [markdown]
# GD takes a census before each decision: exact, and dear when N is large. SGD takes a survey: it has sampling error
# but is unbiased, and decides N/B times per epoch. A larger survey has less error and converges more steadily.

# %% [markdown]
# ## Exercise 2

# %%
at = np.array([1.5, 0.0])
individual = pd.DataFrame(scores(at, sim[["const", "x"]].to_numpy(), sim["y"].to_numpy()), columns=["g0", "g1"])

draws = pd.DataFrame([
    {"B": b, **individual.sample(b, replace=True, random_state=state).mean()}
    for b, _ in itertools.product((1, 5, 20, 200), range(100))
])
within = draws[["g0", "g1"]] - draws.groupby("B")[["g0", "g1"]].transform("mean")
table = within.pow(2).sum(axis="columns").groupby(draws["B"]).mean().rename("V")
print(table.to_frame())

plt.figure()
table.plot(marker="D", loglog=True, xlabel="batch size B", ylabel="variance V of the batch gradient")
plt.show()

# %% [markdown]
# This is the bootstrap variance of a sample mean, proportional to 1/B. More precise steps wander less. The marginal
# cost of an observation is constant and its marginal benefit falls, so the optimum is interior: a few dozen.

# %% [markdown]
# ## Exercise 3

# %%
def objective(a, b):
    return (a ** 2 - 1) ** 2 + 10 * (b - a ** 2) ** 2


def marginal(a, b):
    gap = b - a ** 2
    return 4 * a * (a ** 2 - 1) - 40 * a * gap, 20 * gap


def simulate(step, variance, periods=900):
    shocks = stats.multivariate_normal(cov=variance * np.eye(2)).rvs(periods, random_state=state)
    move = lambda p, shock: p - step * (np.array(marginal(*p)) + shock)
    path = list(itertools.accumulate(shocks, move, initial=np.array([0.1, 1.5])))
    return pd.DataFrame(path, columns=["theta1", "theta2"]).assign(step=step, variance=variance)


paths = pd.concat([simulate(s, v) for s in (0.004, 0.014) for v in (0.04, 0.64)], ignore_index=True)

ga, gb = np.meshgrid(np.linspace(-1.5, 1.5, 140), np.linspace(-0.5, 1.7, 140))
facets = sns.FacetGrid(paths, row="step", col="variance", height=3.3)
facets.map(plt.plot, "theta1", "theta2", color="firebrick", lw=0.8)
for ax in facets.axes.flat:
    ax.contour(ga, gb, objective(ga, gb), levels=[0.05, 0.25, 0.6, 1, 2, 5, 10, 20], colors="0.6", linewidths=0.6)
plt.show()

# %% [markdown]
# Shocks move the system out of an unstable equilibrium, here the saddle (0, 0). The two stable ones are equally good,
# so there is no inferior local minimum. Near them we have a VAR(1), whose stationary variance grows with the shocks.

# %% [markdown]
# ## Exercise 4

# %%
controls = ["age", "bmi", "children"]
ins = pd.read_csv("insurance.csv")[controls + ["charges"]].apply(stats.zscore).assign(const=1.0)
terms = ["const"] + controls

designs = {"(1) GD": len(ins), "(2) SGD, B=1": 1, "(3) SGD, B=10": 10, "(4) SGD, B=50": 50}
fits = stack({name: estimate(ins, "charges", terms, b, 0.01, 40) for name, b in designs.items()})

long = fits.melt(["run", "epoch"], ["mse", "gradient norm"], var_name="series")
sns.relplot(long, x="epoch", y="value", hue="run", col="series", kind="line", facet_kws={"sharey": False}, height=4)
plt.show()

report = fits.groupby("run")[terms].last().T
report["OLS benchmark"] = smf.ols("charges ~ age + bmi + children", ins).fit().params.to_numpy()
print("Table 1. Final coefficients. Dependent variable: standardised charges")
print(report.to_string(float_format="{:.4f}".format))

# %% [markdown]
# Only SGD has sampling error, which falls with B while the bill for a step rises. All four solve the same normal
# equations, whose solution is unique; after 40 steps GD has covered a little over half the way. With millions of
# rows a survey tells almost as much as a census, for a tiny part of the cost.
