# %% [markdown]
# # Classification homework
# Weights are a pandas Series, indexed by column name, and batches come from DataFrame.groupby.
#
# ## Q1

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.special import softmax

np.random.seed(52)
pd.set_option("display.width", 140)

shoppers = pd.DataFrame({"buys": [0] * 60 + [1] * 60})
shoppers["visits"] = np.random.normal(shoppers.buys.map({0: 0.0, 1: 1.9}), 1.0)
shoppers["price"] = np.random.normal(shoppers.buys.map({0: 0.3, 1: -0.9}), 1.0)
shoppers["const"] = 1.0


def propensity(weights, df):
    """Binary logit: a softmax over the utilities 0 and x'w."""
    utility = df[weights.index].to_numpy() @ weights.to_numpy()
    return pd.Series(softmax(np.c_[np.zeros(len(df)), utility], axis=1)[:, 1], index=df.index)


def cross_entropy(weights, df, target):
    p = propensity(weights, df)
    return -np.log(p.where(df[target] == 1, 1 - p)).mean()


def derivative(weights, df, target):
    return df[weights.index].T.dot(propensity(weights, df) - df[target]) / len(df)


def blank(df, target):
    return pd.Series(0.0, index=df.columns.drop(target))


def market_map():
    ax = shoppers[shoppers.buys == 0].plot.scatter("visits", "price", color="grey", label="buys = 0")
    return shoppers[shoppers.buys == 1].plot.scatter("visits", "price", color="green", label="buys = 1", ax=ax)


market_map()
plt.show()

w_gd = blank(shoppers, "buys")
for _ in range(250):
    w_gd -= 0.7 * derivative(w_gd, shoppers, "buys")
print(w_gd)

frontier = pd.DataFrame({"visits": [-1.0, 3.0]})
frontier["price"] = -(w_gd["const"] + w_gd["visits"] * frontier["visits"]) / w_gd["price"]
frontier.plot("visits", "price", ax=market_map(), color="black", label="boundary")
plt.show()

# %% [markdown]
# The shopper is indifferent where the utility is zero, and utility is linear in the features.
#
# ## Q2

# %%
def estimate(df, target, size, rate, epochs, use_adam=False):
    w = blank(df, target)
    m, v, k = 0.0, 0.0, 0
    track = pd.DataFrame(columns=["loss", "accuracy"], dtype=float).rename_axis("epoch")
    for epoch in range(1, epochs + 1):
        for _, chunk in df.sample(frac=1).groupby(np.arange(len(df)) // size):
            g = derivative(w, chunk, target)
            if use_adam:
                k, g = k + 1, g.to_numpy()
                m = 0.9 * m + 0.1 * g
                v = 0.999 * v + 0.001 * g ** 2
                g = (m / (1 - 0.9 ** k)) / ((v / (1 - 0.999 ** k)) ** 0.5 + 1e-8)
            w = w - rate * g
        track.loc[epoch] = [cross_entropy(w, df, target), (propensity(w, df).ge(0.5) == df[target]).mean()]
    return w, track


def chart(tracks):
    wide = pd.concat(tracks, axis=1).swaplevel(axis=1)
    for measure in ("loss", "accuracy"):
        wide[measure].plot(ylabel=measure, grid=True, figsize=(7, 3))
        plt.show()


chart({f"batch of {size}": estimate(shoppers, "buys", size, 0.1, 15)[1] for size in (1, 10, len(shoppers))})

# %% [markdown]
# A batch is a survey sample: a small one is cheap and has a large standard error, the census is exact but slow.
#
# ## Q3

# %%
def scorecard(weights, df, target, cutoff):
    flagged = propensity(weights, df).ge(cutoff).astype(int).rename("predicted")
    table = df.groupby([df[target].rename("actual"), flagged]).size().unstack(fill_value=0)
    print(table)
    precision = table.div(table.sum(axis=0), axis=1).loc[1, 1]
    recall = table.div(table.sum(axis=1), axis=0).loc[1, 1]
    return pd.Series({"accuracy": np.trace(table) / len(df), "precision": precision, "recall": recall,
                      "F1": 2 * precision * recall / (precision + recall)})


cards = {}
for cutoff in (0.5, 0.3, 0.7):
    print(f"\ncut-off {cutoff:.0%}")
    cards[f"cut-off {cutoff:.0%}"] = scorecard(w_gd, shoppers, "buys", cutoff)
print(pd.DataFrame(cards).round(3))

# %% [markdown]
# A cheap e-mail can go to everyone above 30% (recall). An expensive sales call should wait for 70% (precision).
#
# ## Q4

# %%
clinic = pd.read_csv("diabetes.csv").astype(float)
predictors = clinic.columns.difference(["Outcome"])
clinic[predictors] = clinic[predictors].sub(clinic[predictors].mean()).div(clinic[predictors].std())
clinic = clinic.assign(const=1.0).astype({"Outcome": int})

w_sgd, track_sgd = estimate(clinic, "Outcome", 32, 0.001, 200)
w_adam, track_adam = estimate(clinic, "Outcome", 32, 0.001, 200, use_adam=True)
chart({"SGD": track_sgd, "Adam": track_adam})

print("SGD")
card_sgd = scorecard(w_sgd, clinic, "Outcome", 0.5)
print("Adam")
card_adam = scorecard(w_adam, clinic, "Outcome", 0.5)
print(pd.concat([card_sgd, card_adam], axis=1, keys=["SGD", "Adam"]).round(3))

# %% [markdown]
# In z-scores the coefficients are comparable and share one rate. Adam needs far fewer epochs, because each coefficient
# gets its own step size.
