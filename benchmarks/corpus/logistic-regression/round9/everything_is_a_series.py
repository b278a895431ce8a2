# %% [markdown]
# # Logistic regression with labelled axes
# ## Exercise 1

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt

obs = pd.DataFrame.from_records([(1.2, 3.1, 0), (2.0, 2.7, 0), (2.5, 2.9, 0), (3.0, 3.2, 0), (3.2, 4.0, 1), (4.0, 4.5, 1), (4.5, 5.0, 1), (5.0, 5.2, 1)],
                                columns=["x1", "x2", "y"], index=list("ABCDEFGH"))
design = obs[["x1", "x2"]].assign(bias=1.0)

def logistic(s): return 1 / (1 + np.exp(-s))
def fitted(coef): return design.dot(coef).pipe(logistic)
def cross_entropy(p): return -np.log(p.where(obs.y == 1, 1 - p)).mean()

coef = pd.Series(0.0, index=design.columns)
print("loss at the start:", coef.pipe(fitted).pipe(cross_entropy))

# %% [markdown]
# ## Exercise 2

# %%
diary = []
for epoch in range(2000):
    p = fitted(coef)
    diary.append({"epoch": epoch, "loss": cross_entropy(p)})
    coef = coef.sub(0.1 * design.T.dot(p - obs.y) / len(obs))
diary = pd.DataFrame(diary)
print(diary.iloc[::333].to_string(index=False))
print(coef.rename("final coefficients"))

# %% [markdown]
# ## Exercise 3

# %%
sns.set_theme(style="whitegrid")
sns.lineplot(diary, x="epoch", y="loss", estimator=None)
plt.show()
ax = sns.scatterplot(obs, x="x1", y="x2", hue="y", style="y", s=90)
line = pd.DataFrame({"x1": np.linspace(1.5, 4.5, 7)})
line["x2"] = -(coef["bias"] + coef["x1"] * line.x1) / coef["x2"]
line.plot(x="x1", y="x2", ax=ax, color="k", label="boundary")
plt.show()
fitted(coef).plot.bar(ylabel="fitted probability of class 1", xlabel="point"); plt.show()

# %% [markdown]
# The weights are the normal of the line and the bias its offset. Cross-entropy is the likelihood of Bernoulli labels. As the classes are separable, it has no minimiser.
