# %% [markdown]
# ## Exercise 1
# From my econometrics course: y = 1 when a standard logistic variate falls below the index.
# That has probability p exactly, so it is a Bernoulli(p) draw. I get the variate as logit(U).

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.special import expit, logit

prng = np.random.default_rng(1776)
beta0 = pd.Series({"income": 4.0, "price": -2.0})
exog = pd.DataFrame({name: prng.random(200) for name in beta0.index})
index = exog @ beta0
p_buy = expit(index)
buys = (logit(prng.random(200)) < index).astype(int).rename("buys")
print(f"mean probability {p_buy.mean():.3f}, share of buyers {buys.mean():.3f}")

# %% [markdown]
# ## Exercise 2

# %%
res = sm.GLM(buys, exog, family=sm.families.Binomial()).fit()
out = pd.concat({"estimate": res.params, "s.e.": res.bse}, axis=1)
print(out.to_string(float_format="%.3f"))
print("Wald test against the true values, p =", round(float(res.wald_test("income = 4, price = -2", scalar=True).pvalue), 3))

# %%
def market(labels, title):
    _, ax = plt.subplots(figsize=(5, 5))
    for value, face in [(0, "white"), (1, "black")]:
        ax.plot("income", "price", "o", data=exog[labels == value], mfc=face, mec="black", label=f"y = {value}")
    ax.set(xlabel="income", ylabel="price", title=title, ylim=(-0.03, 1.03))
    ax.legend(loc="lower right")
    return ax

ax = market(buys, "Figure 1. Random choices")
ax.axline((0, 0), slope=-res.params.income / res.params.price, color="tab:red")
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
market(p_buy.apply(lambda p: 0 if p < 0.5 else 1), "Figure 2. Deterministic choices")
plt.show()

# %% [markdown]
# Figure 2 shows perfect separation, under which the MLE does not exist.
