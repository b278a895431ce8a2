# %% [markdown]
# ## 1 Simulation
# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats
np.random.seed(1907)

def simulate(n):
    d = pd.DataFrame(stats.uniform.rvs(size=(n, 2)), columns=["a", "b"])
    d["pi"] = stats.logistic.cdf(4 * d.a - 2 * d.b)
    d["y"] = stats.bernoulli.rvs(d.pi)
    return d

dat = simulate(200)
dat.describe()
# %% [markdown]
# ## 2 MLE
# %%
fit = smf.glm("y ~ a + b - 1", dat, family=sm.families.Binomial()).fit()
print(fit.summary())
ax = sns.scatterplot(dat, x="a", y="b", hue="y")
ax.axline((0, 0), slope=-fit.params["a"] / fit.params["b"], c="k")
plt.show()
# %% [markdown]
# Sampling distribution of the estimator: the spread should fall like one over root n.
# %%
for n in (200, 2000):
    reps = np.array([sm.Logit(r.y, r[["a", "b"]]).fit(disp=0).params for r in map(simulate, [n] * 15)])
    print(n, "mean", reps.mean(0), "sd", reps.std(0, ddof=1))
# %% [markdown]
# ## 3 Bayes labels
# %%
dat["bayes"] = dat.pi.ge(0.5).astype(int)
sns.scatterplot(dat, x="a", y="b", hue="bayes")
plt.show()
print(pd.crosstab(dat.y, dat.bayes))
