# %% [markdown]
# # Simulation from a logit model
# ## Exercise 1

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

rs = np.random.RandomState(1922)
n = 200
sim = pd.DataFrame({"u": stats.uniform.rvs(size=n, random_state=rs), "v": stats.uniform.rvs(size=n, random_state=rs)})
sim["eta"] = 4 * sim.u - 2 * sim.v
sim["pi"] = stats.logistic.cdf(sim.eta)
sim["y"] = stats.bernoulli.rvs(sim.pi, random_state=rs)
print(sim.describe().round(2))

# %% [markdown]
# ## Exercise 2

# %%
fit = smf.glm("y ~ u + v - 1", data=sim, family=sm.families.Binomial()).fit()
print(fit.summary().tables[1])

# %%
ax = sns.scatterplot(data=sim, x="u", y="v", hue="y")
ax.axline((0, 0), slope=-fit.params["u"] / fit.params["v"], color="k", label="ML boundary")
ax.set(xlim=(0, 1), ylim=(0, 1))
ax.legend()
plt.show()

# %% [markdown]
# Not required: the sampling distribution of the MLE, conditional on the design.

# %%
design = sim[["u", "v"]].to_numpy()
reps = np.array([sm.Logit(rs.binomial(1, sim.pi), design).fit(disp=0).params for _ in range(40)])
print("Monte Carlo sd:", reps.std(axis=0, ddof=1).round(2), "Wald se:", fit.bse.round(2).to_numpy())
plt.figure()
plt.scatter(reps[:, 0], reps[:, 1], s=10, color="grey", label="replicates")
plt.plot(4, -2, "r*", label="truth")
plt.xlabel(r"$\hat\theta_1$")
plt.ylabel(r"$\hat\theta_2$")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
sim["bayes"] = sim.pi.ge(0.5).astype(int)
print(pd.crosstab(sim.y, sim.bayes))
sns.relplot(data=sim, x="u", y="v", hue="bayes", height=4)
plt.show()

# %% [markdown]
# The thresholded label is the Bayes classifier, and the off-diagonal cells estimate the Bayes error. On those labels
# there is complete separation and no finite MLE. The estimator is root-n consistent, so more data would help.
