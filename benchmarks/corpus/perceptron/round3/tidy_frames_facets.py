# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
from scipy.special import expit

rows = pd.read_csv("synthetic.txt", sep=r"\s+", names=["u", "v", "side"])
cut = int(len(rows) * 0.8)
seen, unseen = rows.iloc[:cut], rows.iloc[cut:]
print(seen.side.value_counts())

def report_card(w):
    z = unseen.u * w[0] + unseen.v * w[1]
    return pd.Series({"raw accuracy": (np.sign(z) == unseen.side).mean(),
                      "mean-square accuracy": 1 - ((unseen.side.gt(0) - expit(z)) ** 2).mean()})

# %% [markdown]
# ## Exercise 1

# %%
def rosenblatt(frame):
    a = b = 0.0
    log = []
    for epoch in range(1, 21):
        slips = 0
        for r in frame.itertuples():
            if r.side * (a * r.u + b * r.v) <= 0:
                a, b = a + r.side * r.u, b + r.side * r.v
                slips += 1
        log.append((epoch, slips, a, b))
        if not slips:
            break
    return pd.DataFrame(log, columns=["epoch", "errors", "w1", "w2"])

last = lambda log: log[["w1", "w2"]].iloc[-1].to_numpy()
p_log = rosenblatt(seen)
print(p_log.to_string(index=False))
print(report_card(last(p_log)))

# %%
ax = sns.scatterplot(seen, x="u", y="v", hue="side", palette="Set1")
a, b = last(p_log)
ax.axline((0, 0), (-b, a), color="k")
ax.set(xlim=(-1.1, 1.1), ylim=(-1.1, 1.1))
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
def soft_learner(frame):
    w, log = np.zeros(2), []
    for epoch in range(1, 21):
        for x, t in zip(frame[["u", "v"]].to_numpy(), frame.side.replace(-1, 0)):
            w = w + 0.8 * (t - expit(w @ x)) * x
        log.append((epoch, *w))
    return pd.DataFrame(log, columns=["epoch", "w1", "w2"])

print(report_card(last(soft_learner(seen))))

# %% [markdown]
# ## Exercise 3

# %%
spoiled = pd.concat([seen, pd.DataFrame([{"u": 1, "v": -0.5, "side": -1}])], ignore_index=True)
logs = {"perceptron": rosenblatt(spoiled), "logistic": soft_learner(spoiled)}
print(pd.DataFrame({name: report_card(last(log)) for name, log in logs.items()}))

long = pd.concat(logs, names=["learner"]).reset_index(level=0).melt(["learner", "epoch"], ["w1", "w2"])
sns.relplot(long, x="epoch", y="value", hue="variable", col="learner", kind="line", height=3, facet_kws={"sharey": False})
plt.show()

# %% [markdown]
# The perceptron always takes a full step on an error, and now every epoch has one. I would trust logistic regression with dirty labels.
