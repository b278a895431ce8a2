# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from scipy.stats import logistic
from sklearn.metrics import accuracy_score, brier_score_loss
df = pd.read_csv("data/synthetic.txt", sep=r"\s+", names=["u", "v", "y"])
tr, te = df.iloc[:int(.8 * len(df))], df.iloc[int(.8 * len(df)):]
print(tr.groupby("y").mean())

def assess(beta):
    eta = te[["u", "v"]].values @ beta
    return pd.Series({"raw accuracy": accuracy_score(te.y, np.sign(eta)),
                      "1 - Brier": 1 - brier_score_loss(te.y > 0, logistic.cdf(eta))})
# %% [markdown]
# ## Exercise 1
# %%
def rosenblatt(frame):
    beta, log = np.zeros(2), []
    while len(log) < 20 and (not log or log[-1][0] > 0):
        k = 0
        for u, v, y in frame.values:
            if y * (beta @ [u, v]) <= 0:
                beta, k = beta + y * np.array([u, v]), k + 1
        log.append((k, *beta))
    print(pd.DataFrame(log, columns=["errors", "w1", "w2"]))
    return beta

bp = rosenblatt(tr)
print(assess(bp))
ax = tr.plot.scatter("u", "v", c="y", colormap="PiYG")
U, V = np.mgrid[-1:1:30j, -1:1:30j]
ax.contour(U, V, bp[0] * U + bp[1] * V, [0])
plt.show()
# %% [markdown]
# ## Exercise 2
# %%
def robbins_monro(frame, gain=.8):
    M, t, beta = frame[["u", "v"]].values, (frame.y.values > 0) * 1, np.zeros(2)
    for _ in range(20):
        for i in range(len(t)):
            beta += gain * (t[i] - 1 / (1 + np.exp(-M[i] @ beta))) * M[i]
    return beta

bl = robbins_monro(tr)
print(bl, assess(bl), sep="\n")
# %% [markdown]
# Aside: is the Brier gap just a matter of scale? Stretch the perceptron to the same norm, and vary the gain.
# %%
print(assess(bp * np.linalg.norm(bl) / np.linalg.norm(bp)))
print(pd.DataFrame({g: assess(robbins_monro(tr, g)) for g in (.1, 2)}))
# %% [markdown]
# ## Exercise 3
# %%
contaminated = pd.concat([tr, pd.DataFrame([{"u": 1, "v": -.5, "y": -1}])], ignore_index=True)
print(pd.DataFrame({"perceptron": assess(rosenblatt(contaminated)), "logistic": assess(robbins_monro(contaminated))}))
