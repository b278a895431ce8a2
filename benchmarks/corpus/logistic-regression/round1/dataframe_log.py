# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt

sns.set_theme(style="whitegrid")
df = pd.DataFrame({
    "x1": [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0],
    "x2": [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2],
    "label": [0, 0, 0, 0, 1, 1, 1, 1],
})
cols = ["x1", "x2"]
df.describe()

# %% [markdown]
# ## Exercise 1: The model and its loss

# %%
def squash(score):
    return 1 / (1 + np.exp(-score))

def model(design, beta, beta0):
    return squash(design.dot(beta) + beta0)

def cost(actual, fitted):
    terms = actual * np.log(fitted) + (1 - actual) * np.log(1 - fitted)
    return -terms.sum()

# %% [markdown]
# ## Exercise 2: Training

# %%
design, actual = df[cols].to_numpy(), df["label"].to_numpy()
beta, beta0, eta = np.zeros(2), 0.0, 0.1
rows = []
for epoch in range(2000):
    fitted = model(design, beta, beta0)
    rows.append({"epoch": epoch, "cost": cost(actual, fitted), "w1": beta[0], "w2": beta[1], "b": beta0})
    gap = fitted - actual
    beta = beta - eta * design.T.dot(gap) / len(df)
    beta0 = beta0 - eta * gap.mean()

log = pd.DataFrame(rows).set_index("epoch")
print(log.iloc[::500])
print(pd.Series({"w1": beta[0], "w2": beta[1], "b": beta0}, name="final"))

# %% [markdown]
# ## Exercise 3: Plots

# %%
log["cost"].plot(ylabel="cost", title="Cost per epoch")
plt.show()

# %%
plt.figure()
ax = sns.scatterplot(data=df, x="x1", y="x2", hue="label", style="label", s=90)
edge = pd.DataFrame({"x1": np.linspace(1.5, 4.5, 20)})
edge["x2"] = -(beta0 + beta[0] * edge["x1"]) / beta[1]
ax.plot(edge["x1"], edge["x2"], color="black", label="p = 0.5")
ax.legend()
plt.show()

# %% [markdown]
# All eight points end up on the right side. More epochs would mostly make the sigmoid steeper.
