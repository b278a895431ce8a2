# %% [markdown]
# # Binomial GLM with logit link, by gradient descent
# Notation: design matrix D = [1, X], coefficients beta = (b, w1, w2), fitted means mu.

# %%
from io import StringIO

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.special import expit
from sklearn.metrics import log_loss

dat = pd.read_csv(StringIO("""x1 x2 y
1.2 3.1 0
2.0 2.7 0
2.5 2.9 0
3.0 3.2 0
3.2 4.0 1
4.0 4.5 1
4.5 5.0 1
5.0 5.2 1"""), sep=" ")
print(dat.groupby("y").mean())
D = dat.assign(const=1.0)[["const", "x1", "x2"]].to_numpy()
resp = dat["y"].to_numpy()
n = len(dat)

# %% [markdown]
# ## Exercise 1
# The cross-entropy is minus the Bernoulli log-likelihood, divided by n.

# %%
def mu(beta):
    return expit(D @ beta)


def loglik(beta):
    m = mu(beta)
    return np.sum(resp * np.log(m) + (1 - resp) * np.log1p(-m))


def risk(beta):
    return -loglik(beta) / n


print("null model:", risk(np.zeros(3)))

# %% [markdown]
# ## Exercise 2
# The score is U = D'(y - mu), so the gradient of J is -U/n.

# %%
def score(beta):
    return D.T @ (resp - mu(beta))


K, step = 2000, 0.1
B = np.zeros((K + 1, 3))
for k in range(K):
    B[k + 1] = B[k] + step * score(B[k]) / n

trace = pd.DataFrame(B, columns=["b", "w1", "w2"]).rename_axis("epoch")
trace["J"] = [risk(beta) for beta in B]
beta_hat = B[-1]
print(trace.iloc[[0, 1, 10, 100, -1]])
print(pd.DataFrame({"estimate": beta_hat, "odds ratio": np.exp(beta_hat)}, index=["b", "w1", "w2"]))
print("cross-check of J:", log_loss(resp, mu(beta_hat)))

# %% [markdown]
# ## Exercise 3

# %%
sns.set_theme(style="ticks")
fig, (left, right) = plt.subplots(1, 2, figsize=(10, 4))
trace["J"].plot(ax=left, logy=True, ylabel="J")
trace[["b", "w1", "w2"]].plot(ax=right, ylabel="coefficient")
plt.show()

# %%
fig, ax = plt.subplots()
sns.scatterplot(data=dat, x="x1", y="x2", hue="y", style="y", s=80, ax=ax)
g = np.array([1.0, 5.2])
for prob, ls in [(0.25, ":"), (0.5, "-"), (0.75, ":")]:
    eta = np.log(prob / (1 - prob))
    ax.plot(g, (eta - beta_hat[0] - beta_hat[1] * g) / beta_hat[2], "k" + ls, label=f"p = {prob}")
ax.legend()
plt.show()

# %% [markdown]
# The log-odds are linear, so every iso-probability curve is a line. Cross-entropy is the likelihood of the model.
# The sample is completely separated: the MLE does not exist and the coefficients drift off to infinity.
