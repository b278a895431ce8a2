# %% [markdown]
# # Two stochastic approximation schemes
# Both rules depend on a row only through z = y x, so I work with those signed rows.
# With the margin m = w'z, one has (t - sigma(w'x)) x = sigma(-m) z. The mean-square accuracy is 1 minus the Brier score.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.stats import logistic

d = pd.read_csv("data/synthetic.txt", sep=r"\s+", header=None, names=["x1", "x2", "y"])
n_train = round(0.8 * len(d))
learn, holdout = d.iloc[:n_train], d.iloc[n_train:]
print(learn["y"].value_counts())


def signed(frame):
    return frame[["x1", "x2"]].mul(frame["y"], axis=0).to_numpy()


def assess(path):
    m = signed(holdout) @ path[["w1", "w2"]].iloc[-1].to_numpy()
    brier = np.mean(logistic.sf(m) ** 2)
    return pd.Series({"raw accuracy": np.mean(m > 0), "mean-square accuracy": 1 - brier})

# %% [markdown]
# ## Exercise 1

# %%
def rosenblatt(frame):
    Z, w, rows = signed(frame), np.zeros(2), []
    wrong = None
    while wrong != 0 and len(rows) < 20:
        wrong = 0
        for z in Z:
            if w @ z <= 0:
                w, wrong = w + z, wrong + 1
        rows.append((len(rows) + 1, wrong, *w))
    return pd.DataFrame(rows, columns=["epoch", "errors", "w1", "w2"]).set_index("epoch")


path_p = rosenblatt(learn)
print(path_p)
print(assess(path_p))

# %%
w1, w2 = path_p[["w1", "w2"]].iloc[-1]
ax = sns.scatterplot(data=learn, x="x1", y="x2", hue="y", palette="Set1")
ax.plot([w2, -w2], [-w1, w1], color="0.2", label="perceptron")
ax.set_aspect("equal")
ax.legend()
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def robbins_monro(frame, gamma=0.8, passes=20):
    Z, w, rows = signed(frame), np.zeros(2), []
    for _ in range(passes):
        for z in Z:
            w = w + gamma * logistic.cdf(-w @ z) * z
        rows.append(w)
    return pd.DataFrame(rows, columns=["w1", "w2"], index=pd.RangeIndex(1, passes + 1, name="epoch"))


path_l = robbins_monro(learn)
print(path_l.tail(3))
print(assess(path_l))

# %% [markdown]
# ## Exercise 3

# %%
learn_c = pd.concat([learn, pd.DataFrame({"x1": [1.0], "x2": [-0.5], "y": [-1]})], ignore_index=True)
paths = {"perceptron": rosenblatt(learn_c), "logistic": robbins_monro(learn_c)}
print(pd.concat(paths, axis=1).round(3))
print(pd.DataFrame({name: assess(p) for name, p in paths.items()}))

# %% [markdown]
# The Brier score rewards confident correct forecasts, and only the logistic rule keeps scaling w up. After
# contamination the likelihood has a finite maximiser, whereas the perceptron's stopping condition cannot be met.
