# %% [markdown]
# # Stochastic approximation for least squares
# Notation: beta for the coefficients, n for the sample size, m for the subsample size. Subsamples are i.i.d. draws.
# ## 1. Simple linear regression

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
import statsmodels.api as sm
from scipy import stats

rs = np.random.RandomState(1908)
n = 200
sim = pd.DataFrame({"x": np.arange(1, n + 1) / n})
sim["y"] = 1 + 2 * sim.x + stats.norm(0, 0.1).rvs(n, random_state=rs)
Z, resp = sm.add_constant(sim[["x"]]).to_numpy(), sim.y.to_numpy()


def risk(beta, Z, resp):
    e = resp - Z @ beta
    return e @ e / e.size


def score(beta, Z, resp):
    e = resp - Z @ beta
    return -2 * Z.T @ e / e.size


def robbins_monro(Z, resp, m, gain, passes, init):
    n, p = Z.shape
    beta = np.repeat(float(init), p)
    rows = []
    for t in range(passes + 1):
        rows.append({"m": str(m), "epoch": t, "risk": risk(beta, Z, resp),
                     "score_norm": np.sqrt(np.sum(score(beta, Z, resp) ** 2)),
                     **{f"b{j}": beta[j] for j in range(p)}})
        if t == passes:
            break
        for _ in range(round(n / m)):
            s = np.arange(n) if m == n else rs.randint(n, size=m)
            beta = beta - gain * score(beta, Z[s], resp[s])
    return pd.DataFrame(rows)

# %%
trace = pd.concat([robbins_monro(Z, resp, m, 0.06, 45, 0) for m in (1, 10, 50, n)], ignore_index=True)
ols = sm.OLS(resp, Z).fit()
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
sns.lineplot(trace, x="epoch", y="risk", hue="m", ax=ax[0]).set_yscale("log")
ax[0].axhline(ols.ssr / n, ls=":", c="k")
sns.lineplot(trace, x="b0", y="b1", hue="m", sort=False, estimator=None, marker=".", ax=ax[1])
ax[1].plot(*ols.params, "kx")
plt.show()
print(ols.conf_int())

# %% [markdown]
# The subsample gradient is unbiased, so SGD makes n/m steps per epoch that are right on average. With a constant gain
# it has a stationary distribution around the OLS estimate instead of a limit.
# ## 2. Sampling variance of the gradient
# I evaluate at the OLS estimate and report the trace of the sample covariance matrix (denominator 99).

# %%
beta_hat = ols.params
unit_scores = -2 * Z * (resp - Z @ beta_hat)[:, None]
tab = pd.DataFrame({"m": [1, 5, 20, n]})
reps = {m: unit_scores[rs.randint(n, size=(100, m))].mean(axis=1) for m in tab.m}
tab["monte_carlo"] = [np.trace(np.cov(reps[m], rowvar=False)) for m in tab.m]
tab["theory"] = unit_scores.var(axis=0).sum() / tab.m
print(tab)
tab.plot(x="m", y=["monte_carlo", "theory"], loglog=True, style=["o", "--"], ylabel="total variance")
plt.show()

# %% [markdown]
# With replacement the variance is tr(Sigma)/m, which is not zero at m = n.
# ## 3. Perturbed descent

# %%
U = lambda a, b: (a**2 - 1)**2 + 10 * (b - a**2)**2
dU = lambda a, b: np.array([44 * a**3 - 4 * a - 40 * a * b, 20 * (b - a**2)])


def chain(gain, sd, T=500):
    innov = stats.norm(scale=sd).rvs((T, 2), random_state=rs)
    out = np.empty((T + 1, 2))
    out[0] = 0.0, -0.6
    for t in range(T):
        out[t + 1] = out[t] - gain * (dU(*out[t]) + innov[t])
    return pd.DataFrame(out, columns=["theta1", "theta2"]).assign(gain=gain, sd=sd)


chains = pd.concat([chain(gain, sd) for gain in (0.005, 0.015) for sd in (0.2, 0.8)], ignore_index=True)
a, b = np.meshgrid(np.linspace(-1.5, 1.5, 90), np.linspace(-0.8, 1.8, 90))
fig, ax = plt.subplots(2, 2, figsize=(9, 8))
for panel, ((gain, sd), d) in zip(ax.ravel(), chains.groupby(["gain", "sd"])):
    panel.contour(a, b, np.sqrt(U(a, b)), 15, linewidths=0.5)
    panel.plot("theta1", "theta2", data=d, color="firebrick")
    panel.set_title(f"step size {gain}, noise standard deviation {sd}")
plt.show()

# %% [markdown]
# ## 4. Insurance data

# %%
ins = pd.read_csv("../datasets/insurance.csv", usecols=["age", "bmi", "children", "charges"])
std = ins.apply(stats.zscore, ddof=1)
Z4 = sm.add_constant(std[["age", "bmi", "children"]]).to_numpy()
resp4 = std.charges.to_numpy()
trace4 = pd.concat([robbins_monro(Z4, resp4, m, 0.01, 18, -0.4) for m in (1, 10, 50, len(ins))], ignore_index=True)

long = trace4.melt(["m", "epoch"], ["risk", "score_norm"])
sns.relplot(long, x="epoch", y="value", hue="m", col="variable", kind="line", facet_kws={"sharey": False})
plt.show()
print(trace4.groupby("m").last().filter(like="b").round(4))
print("OLS:", sm.OLS(resp4, Z4).fit().params.round(4))
