# %% [markdown]
# ## Exercise 1
# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
import statsmodels.formula.api as smf
from scipy import stats
np.random.seed(1987)
sim = pd.DataFrame(stats.uniform.rvs(size=(200, 2)), columns=["x1", "x2"])
sim["eta"] = 4 * sim.x1 - 2 * sim.x2
sim["p"] = stats.logistic.cdf(sim.eta)
sim["y"] = stats.bernoulli.rvs(sim.p)
sim.head()
# %% [markdown]
# ## Exercise 2
# %%
fit = smf.logit("y ~ x1 + x2 - 1", data=sim).fit()
print(fit.summary())
ax = sns.scatterplot(sim, x="x1", y="x2", hue="y")
ax.axline((0, 0), slope=-fit.params["x1"] / fit.params["x2"], color="black", label="MLE boundary")
ax.legend()
plt.show()
# %% [markdown]
# ## Exercise 3
# %%
sim["y_det"] = (sim.p >= 0.5).astype(int)
sns.scatterplot(sim, x="x1", y="x2", hue="y_det")
plt.show()
# %% [markdown]
# The Bernoulli draw is the only noise in the response, hence the overlap in the first figure. The standard errors shrink
# like 1/sqrt(n). Thresholded labels give complete separation, and the MLE does not exist.
