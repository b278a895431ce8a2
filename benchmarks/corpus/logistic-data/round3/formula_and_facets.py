# %% [markdown]
# ## Exercise 1

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
import statsmodels.formula.api as smf
from scipy import stats

gen = np.random.default_rng(20240311)
sim = (pd.DataFrame(gen.uniform(size=(200, 2)), columns=["dose", "age"])
       .eval("eta = 4 * dose - 2 * age")
       .assign(risk=lambda d: stats.logistic.cdf(d.eta))
       .assign(event=lambda d: stats.bernoulli.rvs(d.risk, random_state=gen)))
print(sim.head())

# %%
# calibration: the share of events should follow the risk
print(sim.groupby(pd.qcut(sim.risk, 5), observed=True)[["risk", "event"]].mean())

# %% [markdown]
# ## Exercise 2

# %%
model = smf.logit("event ~ dose + age - 1", data=sim).fit(disp=False)
print(model.summary2().tables[1])

# %%
ax = sns.scatterplot(sim, x="dose", y="age", hue="event")
ax.axline((0, 0), slope=-model.params["dose"] / model.params["age"], color="k", label="fitted boundary")
ax.legend()
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
sim["certain"] = sim.risk.ge(0.5).astype(int)
print(pd.crosstab(sim.event, sim.certain))
both = sim.melt(["dose", "age"], ["event", "certain"], var_name="labels")
sns.relplot(both, x="dose", y="age", hue="value", col="labels", height=3.5)
plt.show()

# %% [markdown]
# The Bernoulli draw is the only noise; it mixes the colours in the left panel. The standard errors shrink as 1/sqrt(n).
