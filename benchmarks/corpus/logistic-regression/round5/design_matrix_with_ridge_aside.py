# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

d = pd.DataFrame({"x1": [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0], "x2": [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2], "y": [0] * 4 + [1] * 4})
D = d.assign(const=1.0)[["const", "x1", "x2"]].to_numpy()
obs = d.y.to_numpy()
# %% [markdown]
# ## 1. Likelihood
# %%
def mu(beta):
    return expit(D @ beta)

def nll(beta):
    eta = D @ beta
    return np.mean(np.logaddexp(0, eta) - obs * eta)

nll(np.zeros(3))
# %% [markdown]
# ## 2. Estimation
# %%
def score(beta):
    return D.T @ (obs - mu(beta)) / len(obs)

def estimate(step, iters):
    beta, rows = np.zeros(3), []
    for it in range(iters):
        rows.append((it, nll(beta), *beta))
        beta = beta + step * score(beta)
    return pd.Series(beta, index=["b", "w1", "w2"]), pd.DataFrame(rows, columns=["epoch", "nll", "b", "w1", "w2"])

coef, trace = estimate(0.1, 2000)
print(coef)
# %% [markdown]
# ## 3. Figures
# %%
trace.plot(x="epoch", y="nll", ylabel="mean negative log-likelihood")
plt.show()
ax = sns.scatterplot(d, x="x1", y="x2", hue="y", style="y")
ax.axline((3, -(coef.b + 3 * coef.w1) / coef.w2), slope=-coef.w1 / coef.w2, color="grey", label="p = 1/2")
ax.legend()
plt.show()
# %% [markdown]
# Under complete separation no MLE exists, so the coefficients keep growing. A ridge penalty restores a finite optimum.
# %%
longer, long_trace = estimate(0.1, 8000)
print("8000 epochs:", longer.round(2).to_dict())
ridge = LogisticRegression().fit(D[:, 1:], obs)
print("ridge:", ridge.intercept_, ridge.coef_)
