# %% [markdown]
# ### Part 1
# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from statsmodels.discrete.discrete_model import Logit
np.random.seed(12)
df = pd.DataFrame()
df["x1"] = np.random.uniform(-1, 1, 200)
df["x2"] = np.random.uniform(-1, 1, 200)
df["p"] = 1 / (1 + np.exp(-(4 * df["x1"] - 2 * df["x2"])))
df["label"] = df["p"].apply(lambda p: np.random.binomial(1, p))
df.head()
# %% [markdown]
# ### Part 2
# %%
res = Logit(df["label"], df[["x1", "x2"]]).fit()
print(res.params)
for name, part in df.groupby("label"):
    plt.scatter(part["x1"], part["x2"], label=str(name))
plt.plot(df["x1"], -res.params["x1"] / res.params["x2"] * df["x1"], "k", label="fit")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
# %% [markdown]
# ### Part 3
# %%
df["label2"] = df["p"] >= 0.5
for name, part in df.groupby("label2"):
    plt.scatter(part["x1"], part["x2"], label=str(name))
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
