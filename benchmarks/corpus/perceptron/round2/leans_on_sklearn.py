# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from scipy.special import expit
from sklearn.linear_model import SGDClassifier

df = pd.read_table("../input/synthetic.txt", sep=r"\s+", names=["f1", "f2", "label"])
tr, te = df.head(80), df.tail(20)
feats = ["f1", "f2"]

def scores(coef):
    lin = te[feats].values @ coef
    return {"raw": float((np.sign(lin) == te.label).mean()),
            "mean_square": float(1 - (((te.label + 1) / 2 - expit(lin)) ** 2).mean())}

# %% [markdown]
# ## 1. Perceptron

# %%
coef = np.zeros(2)
for ep in range(20):
    miss = 0
    for row in tr.itertuples():
        x = np.array([row.f1, row.f2])
        if row.label * coef.dot(x) <= 0:
            coef = coef + row.label * x
            miss += 1
    print(ep, miss, coef)
    if not miss:
        break
print(scores(coef))

# %%
ax = tr.plot.scatter("f1", "f2", c="label", colormap="cool")
grid = np.linspace(-0.6, 0.6, 10)
ax.plot(grid, -coef[0] / coef[1] * grid)
plt.show()

# %% [markdown]
# ## 2. Logistic regression with SGD

# %%
logreg = SGDClassifier(loss="log_loss", learning_rate="constant", eta0=0.8, max_iter=20, tol=None,
                       fit_intercept=False, random_state=0)
logreg.fit(tr[feats], tr.label)
print(logreg.coef_[0])
print(scores(logreg.coef_[0]))

# %% [markdown]
# ## 3. Extra point
# Sorry, I ran out of time. I expect that the perceptron will not converge.
