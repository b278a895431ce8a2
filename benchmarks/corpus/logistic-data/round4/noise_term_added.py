# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression

# %% [markdown]
# ## Exercise 1: Data

# %%
class DataFactory:
    """Makes synthetic classification data."""

    def __init__(self, coefficients, jitter=0.5, seed=42):
        self.coefficients = np.asarray(coefficients)
        self.jitter = jitter
        self.rng = np.random.default_rng(seed)

    def __call__(self, n):
        X = self.rng.uniform(size=(n, 2))
        score = X @ self.coefficients + self.jitter * self.rng.standard_normal(n)
        p = 1 / (1 + np.exp(-score))
        return pd.DataFrame({"x1": X[:, 0], "x2": X[:, 1], "p": p, "y": self.rng.binomial(1, p)})

table = DataFactory([4, -2])(200)
print(table.sample(5, random_state=0))

# %% [markdown]
# ## Exercise 2: Fit

# %%
mle = LogisticRegression(C=np.inf, fit_intercept=False).fit(table[["x1", "x2"]], table["y"])
theta_hat = mle.coef_.squeeze()
print(pd.Series(theta_hat, index=["theta_1", "theta_2"], name="fit"))
ax = table.plot(kind="scatter", x="x1", y="x2", c="y", cmap="bwr", colorbar=False, ylim=(0, 1))
ax.plot([0, 1], [0, -theta_hat[0] / theta_hat[1]], "g")
plt.show()

# %% [markdown]
# ## Exercise 3: Threshold

# %%
table["y_threshold"] = (table["p"] >= 0.5).astype(int)
print("labels that changed:", (table["y"] != table["y_threshold"]).sum())
