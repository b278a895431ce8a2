# %% [markdown]
# # Logistic regression, with labels on everything
# pandas lines the operands up by name, so the (8,) against (8, 1) trap cannot happen.

# %%
import io

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.special import expit, xlog1py, xlogy

sheet = pd.read_csv(io.StringIO("""x1;x2;y
1,2;3,1;0
2,0;2,7;0
2,5;2,9;0
3,0;3,2;0
3,2;4,0;1
4,0;4,5;1
4,5;5,0;1
5,0;5,2;1"""), sep=";", decimal=",")
design = sheet[["x1", "x2"]].assign(const=1.0)

# %% [markdown]
# ## Part 1: model and loss

# %%
def scored(frame, beta):
    return frame.assign(
        logit=design.dot(beta),
        p=lambda f: expit(f.logit),
        surprise=lambda f: -(xlogy(f.y, f.p) + xlog1py(1 - f.y, -f.p)),
    )


origin = pd.Series(0.0, index=design.columns)
print("J(0) =", scored(sheet, origin).surprise.mean())

# %% [markdown]
# ## Part 2: training

# %%
def descent(beta, rate):
    while True:
        now = scored(sheet, beta)
        beta = beta.sub(rate * design.T.dot(now.p - now.y) / len(now))
        yield {"J": now.surprise.mean(), **beta}


journal = pd.DataFrame([row for _, row in zip(range(2000), descent(origin, rate=0.1))]).rename_axis("epoch")
fitted = journal.iloc[-1].drop("J")
print(fitted.rename({"x1": "w1", "x2": "w2", "const": "b"}))

# %% [markdown]
# ## Part 3: pictures

# %%
sns.lineplot(journal, x="epoch", y="J").set(ylabel="mean cross-entropy")
plt.show()

edge = pd.DataFrame({"x2": np.linspace(2.4, 5.5, 20)}).assign(x1=lambda f: -(fitted.const + fitted.x2 * f.x2) / fitted.x1)
ax = sns.scatterplot(sheet, x="x1", y="x2", hue="y", style="y", s=120)
sns.lineplot(edge, x="x1", y="x2", color="0.2", label="boundary", ax=ax)
plt.show()

# %% [markdown]
# ## Discussion
# The curve of the sigmoid lies across the boundary, not along it: w gives the direction across, b the position.
# Cross-entropy is the likelihood of the labels and is convex, which the MSE of a sigmoid is not.
# On separable points there is no minimiser; J falls to 0 as the weights run off.
