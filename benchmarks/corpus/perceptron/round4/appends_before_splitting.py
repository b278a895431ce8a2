# %% [markdown]
# # Exercise 1

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
from scipy.special import expit
from sklearn.metrics import accuracy_score, brier_score_loss

df = pd.read_csv("synthetic.txt", sep=r"\s+", header=None, names=["x1", "x2", "label"])

def pipeline(df, algo):
    n = int(0.8 * len(df))
    X, y = df[["x1", "x2"]].values, df["label"].values
    w = algo(X[:n], y[:n])
    z = X[n:] @ w
    print(f"{algo.__name__}: acc={accuracy_score(y[n:], np.sign(z)):.3f}, "
          f"ms acc={1 - brier_score_loss(y[n:] > 0, expit(z)):.3f}")
    return w

def perceptron(X, y):
    w = np.zeros(2)
    for epoch in range(20):
        errs = 0
        for a, b in zip(X, y):
            if b * (a @ w) <= 0:
                w, errs = w + b * a, errs + 1
        print(f"epoch={epoch} {errs=} {w=}")
        if errs == 0:
            break
    return w

w = pipeline(df, perceptron)
sns.scatterplot(data=df[:80], x="x1", y="x2", hue="label", palette="deep")
plt.axline((0, 0), slope=-w[0] / w[1], color="black")
plt.show()

# %% [markdown]
# # Exercise 2

# %%
def logreg(X, y):
    w = np.zeros(2)
    for epoch in range(20):
        for a, b in zip(X, (y + 1) / 2):
            w = w + 0.8 * (b - expit(a @ w)) * a
    return w

pipeline(df, logreg)

# %% [markdown]
# # Exercise 3

# %%
df2 = df.copy()
df2.loc[len(df2)] = [1, -0.5, -1]
pipeline(df2, perceptron)
pipeline(df2, logreg)

# %% [markdown]
# Both scores drop a little with the new point. Logistic regression stays ahead.
