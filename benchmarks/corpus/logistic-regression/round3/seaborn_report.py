# %% [markdown]
# # Logistic regression by hand
# ## Exercise 1

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

sns.set_theme(style="whitegrid")
toy = pd.DataFrame({"x1": [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0],
                    "x2": [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2],
                    "group": [0] * 4 + [1] * 4})
print(toy.groupby("group").mean())
sns.heatmap(toy.corr(), annot=True)
plt.show()

# %%
def squash(s):
    return 1 / (1 + np.exp(-s))

def chance(frame, coefs, offset):
    return squash(frame[["x1", "x2"]].dot(coefs) + offset)

def surprise(truth, guess):
    return -(truth * np.log(guess) + (1 - truth) * np.log(1 - guess)).mean()

print(surprise(toy.group, chance(toy, pd.Series({"x1": 0.0, "x2": 0.0}), 0.0)))

# %% [markdown]
# ## Exercise 2

# %%
coefs, offset = pd.Series({"x1": 0.0, "x2": 0.0}), 0.0
inputs = toy[["x1", "x2"]].to_numpy()
diary = []
for epoch in range(1, 2001):
    guess = chance(toy, coefs, offset)
    diary.append({"epoch": epoch, "BCE": surprise(toy.group, guess), "offset": offset})
    miss = (guess - toy.group).to_numpy()
    coefs = coefs - 0.1 * inputs.T @ miss / len(toy)
    offset = offset - 0.1 * miss.mean()
diary = pd.DataFrame(diary)
print(diary.iloc[::250].to_string(index=False))
print(coefs)
print("offset", offset)

# %% [markdown]
# ## Exercise 3

# %%
fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
sns.lineplot(data=diary, x="epoch", y="BCE", ax=left, errorbar=None)
sns.scatterplot(data=toy, x="x1", y="x2", hue="group", style="group", s=90, ax=right)
edge = pd.DataFrame({"x1": np.linspace(1, 5.2, 15)})
edge["x2"] = -(offset + coefs.x1 * edge.x1) / coefs.x2
sns.lineplot(data=edge, x="x1", y="x2", color="0.2", label="p = 0.5", ax=right, errorbar=None)
plt.show()

# %% [markdown]
# The sigmoid is monotone, so p = 0.5 exactly where the linear score is zero. The weights turn that line, the offset slides it.
