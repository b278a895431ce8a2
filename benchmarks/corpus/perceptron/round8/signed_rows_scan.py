# %% [markdown]
# # Two learners, one rule
# With $u = y\,x$ both learners are $w \leftarrow w + g(w \cdot u)\,u$. The perceptron has $g(m) = [m \le 0]$.
# Logistic SGD has $g(m) = 0.8\,\sigma(-m)$, because $t - \sigma(w \cdot x) = y\,\sigma(-m)$.

# %%
from functools import reduce
from typing import NamedTuple

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.stats import logistic

table = pd.read_csv("synthetic.txt", sep=r"\s+", names=["x1", "x2", "y"])
seen = table.head(round(0.8 * len(table)))
unseen = table.drop(seen.index)


def folded(frame):
    return frame[["x1", "x2"]].mul(frame.y, axis=0).to_numpy()


class Tally(NamedTuple):
    w1: float = 0.0
    w2: float = 0.0
    errors: int = 0


def learn(frame, gain, stop_when_clean):
    def visit(s, u):
        m = s.w1 * u[0] + s.w2 * u[1]
        push = gain(m)
        return Tally(s.w1 + push * u[0], s.w2 + push * u[1], s.errors + int(m <= 0))

    def sweeps(s):
        for _ in range(20):
            yield (s := reduce(visit, folded(frame), s._replace(errors=0)))
            if stop_when_clean and not s.errors:
                return

    return pd.DataFrame(sweeps(Tally())).rename(lambda i: i + 1).rename_axis("epoch")


def marks(log):
    m = folded(unseen) @ log[["w1", "w2"]].iloc[-1].to_numpy()
    return pd.Series({"raw accuracy": np.mean(m > 0), "mean-square accuracy": 1 - np.mean(logistic.sf(m) ** 2)})

# %% [markdown]
# ## A. Perceptron

# %%
hard = dict(gain=lambda m: np.heaviside(-m, 1), stop_when_clean=True)
log_a = learn(seen, **hard)
print(log_a, marks(log_a), sep="\n")

ax = sns.scatterplot(seen, x="x1", y="x2", hue="y", palette="Set1")
last = log_a.iloc[-1]
ax.axline((0, 0), (-last.w2 / 4, last.w1 / 4), c="k", label="w·x = 0")
ax.legend(title="y")
plt.show()

# %% [markdown]
# ## B. Logistic regression

# %%
soft = dict(gain=lambda m: 0.8 * logistic.sf(m), stop_when_clean=False)
print(marks(learn(seen, **soft)))

# %% [markdown]
# ## C. The contrary point

# %%
spoilt = pd.concat([seen, pd.DataFrame([{"x1": 1, "x2": -0.5, "y": -1}])], ignore_index=True)
logs = {"perceptron": learn(spoilt, **hard), "logistic": learn(spoilt, **soft)}
print(pd.DataFrame({name: marks(log) for name, log in logs.items()}))
sns.relplot(pd.concat(logs, names=["learner"]).reset_index().melt(["learner", "epoch"], ["w1", "w2"]),
            x="epoch", y="value", hue="variable", col="learner", kind="line", height=3.5)
plt.show()

# %% [markdown]
# The soft gain is positive on correct rows too, so margins keep growing and so does the mean-square score. With the contrary point the hard gain
# fires in every epoch at full size, while the soft one makes each epoch a contraction. I would take the soft gain for noisy labels.
