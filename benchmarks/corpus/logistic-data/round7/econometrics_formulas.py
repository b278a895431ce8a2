# %% [markdown]
# # Logit: a simulation study
# I am an exchange student from economics and normally use R, so I work with one data frame and formulas.
# ## Exercise 1

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

stroom = np.random.Generator(np.random.Philox(314))
DGP = pd.Series({"x1": 4.0, "x2": -2.0})

panel = (
    pd.DataFrame({naam: stats.uniform.rvs(size=200, random_state=stroom) for naam in DGP.index})
    .assign(score=lambda d: d[DGP.index] @ DGP)
    .assign(kans=lambda d: stats.logistic.cdf(d["score"]))
    .assign(loting=lambda d: stats.bernoulli(d["kans"]).rvs(random_state=stroom))
)
print(panel.head().round(3))

# %% [markdown]
# ## Exercise 2

# %%
schatting = smf.glm("loting ~ 0 + x1 + x2", panel, family=sm.families.Binomial()).fit()
tabel = pd.concat([DGP, schatting.params, schatting.bse], axis=1, keys=["true", "estimate", "std. error"])
print(tabel.round(4))

# %%
beta = schatting.params
rand = pd.DataFrame({"x2": [0.0, 1.0]}).assign(x1=lambda d: -beta["x2"] / beta["x1"] * d["x2"])
g = sns.JointGrid(panel, x="x1", y="x2", hue="loting", height=5)
g.plot_joint(sns.scatterplot)
g.plot_marginals(sns.histplot, bins=10, element="step")
g.ax_joint.plot(rand["x1"], rand["x2"], color="black", label="estimated boundary")
g.ax_joint.legend(title="drawn label")
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
panel["drempel"] = panel["kans"].ge(0.5).astype(int)
lang = panel.melt(id_vars=["x1", "x2"], value_vars=["loting", "drempel"], var_name="rule", value_name="label")
lang["rule"] = lang["rule"].map({"loting": "Bernoulli draw", "drempel": "threshold at 0.5"})
sns.relplot(lang, x="x1", y="x2", hue="label", col="rule", height=4)
plt.show()
print(pd.crosstab(panel["loting"], panel["drempel"]))

# %% [markdown]
# ### Discussion
# 1. Conditional on x, the only randomness is the Bernoulli lottery. The off-diagonal cells of the cross table
#    are the points that change colour between the panels.
# 2. The MLE is consistent but has a standard error in a finite sample. Four times the data halves it.
# 3. Perfect separation: the MLE does not exist, and the coefficients explode.
