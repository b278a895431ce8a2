# %% [markdown]
# # Simulating a logit model
# I normally use R, so this is one data frame, a pipe and facets. `glm` is IRLS, as in `glm(y ~ 0 + x1 + x2, binomial)`.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.special import expit as plogis
from scipy.stats import bernoulli

rng = np.random.default_rng(1234)

# %% [markdown]
# ## Task one: simulate

# %%
sim = (
    pd.DataFrame({name: rng.random(200) for name in ("x1", "x2")})
    .eval("eta = 4 * x1 - 2 * x2")
    .assign(prob=lambda d: plogis(d.eta))
    .assign(y=lambda d: bernoulli.rvs(d.prob, random_state=rng))
)
print(sim.head())

# %% [markdown]
# ## Task two: fit

# %%
def glm(data, response, terms, maxit=25):
    M, beta = data[terms].to_numpy(), np.zeros(len(terms))
    for _ in range(maxit):
        mu = plogis(M @ beta)
        root_w = np.sqrt(mu * (1 - mu))
        working = M @ beta + (data[response].to_numpy() - mu) / root_w**2
        beta = np.linalg.lstsq(M * root_w[:, None], working * root_w, rcond=None)[0]
    return pd.Series(beta, terms, name="Estimate")


coefs = sim.pipe(glm, "y", ["x1", "x2"])
print(coefs.to_frame())

joint = sns.jointplot(sim, x="x1", y="x2", hue="y", xlim=(0, 1), ylim=(0, 1), height=5)
joint.ax_joint.axline((0, 0), slope=-coefs.x1 / coefs.x2, color="k")
plt.show()

# %% [markdown]
# ## Task three: no coin

# %%
both = (
    sim.assign(threshold=lambda d: d.prob.ge(0.5).astype(int))
    .rename(columns={"y": "Bernoulli"})
    .melt(["x1", "x2"], ["Bernoulli", "threshold"], var_name="rule", value_name="label")
)
sns.relplot(both, x="x1", y="x2", hue="label", style="label", col="rule", height=4)
plt.show()

# %% [markdown]
# The only noise is the Bernoulli draw, seen as the overlap in the left facet. The MLE is consistent but 200 binary outcomes say little.
# On the right facet R would warn that fitted probabilities of 0 or 1 occurred: the coefficients diverge.
