# %%
import numpy as np
import pandas as pd
import seaborn as sns
import statsmodels.formula.api as smf
import matplotlib.pyplot as plt
from scipy import special, stats

rng = np.random.default_rng(2718)

# %% [markdown]
# ### Exercise 1: simulate

# %%
sim = pd.DataFrame(rng.uniform(0, 1, size=(200, 2)), columns=["u", "v"])
sim["eta"] = 4 * sim["u"] - 2 * sim["v"]
sim["prob"] = special.expit(sim["eta"])
sim["outcome"] = stats.bernoulli.rvs(sim["prob"], random_state=rng)
print(sim.head())

# %% [markdown]
# ### Exercise 2: estimate

# %%
result = smf.logit("outcome ~ u + v - 1", data=sim).fit(disp=False)
print(result.summary())
est = result.params

# %%
fig, ax = plt.subplots()
sns.scatterplot(data=sim, x="u", y="v", hue="outcome", palette="Set1", ax=ax)
ax.axline((0, 0), slope=-est["u"] / est["v"], color="black", label="MLE")
ax.axline((0, 0), slope=2, color="grey", linestyle=":", label="truth")
ax.set(xlim=(0, 1), ylim=(0, 1), title="Sampled outcomes")
ax.legend()
plt.show()

# %% [markdown]
# ### Exercise 3: threshold

# %%
sim["rule"] = np.where(sim["prob"] >= 0.5, 1, 0)
print(pd.crosstab(sim["outcome"], sim["rule"]))
fig, ax = plt.subplots()
sns.scatterplot(data=sim, x="u", y="v", hue="rule", palette="Set1", ax=ax).set_title("Deterministic labels")
plt.show()

# %% [markdown]
# The off-diagonal counts are the rows where the Bernoulli draw went against the odds.
# The standard errors shrink like 1/sqrt(n). On `rule` there is perfect separation and no finite MLE.
