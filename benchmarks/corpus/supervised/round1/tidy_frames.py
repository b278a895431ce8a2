# %% [markdown]
# # HW3
# I come from R, so everything lives in data frames: the weights are a named Series, each run is a long table,
# and seaborn draws from the tables.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy import stats

sns.set_theme(style="whitegrid")
state = np.random.RandomState(314)

# %% [markdown]
# ## 1. Toy data

# %%
spec = pd.DataFrame({"mx": [-1.5, 1.0], "my": [-0.5, 1.5], "variance": [1.3, 0.8], "n": [80, 80]})
toy = pd.concat(
    [
        pd.DataFrame(stats.multivariate_normal([r.mx, r.my], r.variance).rvs(r.n, random_state=state),
                     columns=["x1", "x2"]).assign(y=r.Index)
        for r in spec.itertuples()
    ],
    ignore_index=True,
).assign(intercept=1.0)

plt.figure()
sns.scatterplot(toy, x="x1", y="x2", hue="y").set_title("Two Gaussian clusters")
plt.show()


# %%
def terms(frame):
    return frame.columns.drop("y")


def prob(coef, design):
    return stats.logistic.cdf(np.asarray(design) @ np.asarray(coef))


def gradient(coef, design, y):
    residual = 1 / (1 + np.exp(-design @ coef)) - y
    return np.einsum("i,ij->j", residual, design) / len(y)


def summarise(coef, design, y):
    p = prob(coef, design)
    return {"loss": -np.log(np.where(y == 1, p, 1 - p)).mean(), "accuracy": ((p >= 0.5) == y).mean()}


toy_X, toy_y = toy[terms(toy)].to_numpy(), toy["y"].to_numpy()
b = np.zeros(3)
for _ in range(800):
    b = b - 0.25 * gradient(b, toy_X, toy_y)
coef_gd = pd.Series(b, index=terms(toy), name="estimate")
print(coef_gd.to_frame())
print(pd.Series(summarise(b, toy_X, toy_y)).to_string())

# %%
g1, g2 = np.meshgrid(np.linspace(-5, 4, 90), np.linspace(-4, 5, 90))
surface = prob(coef_gd, pd.DataFrame({"x1": g1.ravel(), "x2": g2.ravel(), "intercept": 1.0})).reshape(g1.shape)
plt.figure()
ax = sns.scatterplot(toy, x="x1", y="x2", hue="y")
ax.contour(g1, g2, surface, levels=[0.5], colors="black")
ax.set_title("Decision boundary after gradient descent")
plt.show()

# %% [markdown]
# The model is linear in the log-odds, and the boundary is where the log-odds are zero: a straight line.
#
# ## 2. Batch size
# In each epoch the rows get a random rank, and the rank divided by the batch size is their batch number.


# %%
def sgd_rule(grad, memory):
    return grad


def fit(frame, rule, size, rate, epochs):
    design, y = frame[terms(frame)].to_numpy(float), frame["y"].to_numpy()
    coef, memory, rows = np.zeros(design.shape[1]), {}, []
    rows.append({"epoch": 0, **summarise(coef, design, y)})
    for epoch in range(1, epochs + 1):
        batch_no = state.permutation(len(y)) // size
        for number in np.unique(batch_no):
            chosen = batch_no == number
            coef = coef - rate * rule(gradient(coef, design[chosen], y[chosen]), memory)
        rows.append({"epoch": epoch, **summarise(coef, design, y)})
    return pd.Series(coef, index=terms(frame)), pd.DataFrame(rows)


def curves(log, by):
    fig, axes = plt.subplots(1, 2, figsize=(11, 4), layout="constrained")
    for ax, (measure, part) in zip(axes, log.melt(["epoch", by]).groupby("variable", sort=False)):
        sns.lineplot(part, x="epoch", y="value", hue=by, estimator=None, ax=ax).set_ylabel(measure)
    plt.show()


batch_log = pd.concat(
    [fit(toy, sgd_rule, size, 0.15, 40)[1].assign(batch=str(size)) for size in (1, 10, len(toy))],
    ignore_index=True,
)
curves(batch_log, "batch")
print(batch_log.groupby("batch").tail(1).to_string(index=False))

# %% [markdown]
# A batch gradient is a sample mean, with standard error proportional to 1/sqrt(batch). Batch 1 gets down at once
# and stays noisy, the full batch is monotone but slow, and 10 is a good compromise.
#
# ## 3. Thresholds


# %%
def scorecard(frame, coef, threshold=0.5):
    predicted = pd.Series(prob(coef, frame[coef.index]) >= threshold, index=frame.index)
    actual = frame["y"].eq(1)
    cell = (predicted == actual).map({True: "T", False: "F"}) + predicted.map({True: "P", False: "N"})
    out = cell.value_counts().reindex(["TP", "FP", "FN", "TN"], fill_value=0).to_dict()
    out["accuracy"] = (predicted == actual).mean()
    out["precision"], out["recall"] = actual[predicted].mean(), predicted[actual].mean()
    out["F1"] = stats.hmean([out["precision"], out["recall"]])
    return out


cuts = [0.5, 0.3, 0.7]
by_cut = pd.DataFrame([scorecard(toy, coef_gd, c) for c in cuts], index=pd.Index(cuts, name="threshold"))
print(by_cut.round(3).to_string())

# %% [markdown]
# Going down to 0.3 buys recall with false positives, and going up to 0.7 buys precision with false negatives.
# A diagnosis needs the first; an automatic ban from a website needs the second.
#
# ## 4. Diabetes

# %%
pima = pd.read_csv("diabetes.csv").rename(columns={"Outcome": "y"})
pima = (
    pima[terms(pima)]
    .apply(lambda column: (column - column.mean()) / column.std())
    .assign(intercept=1.0, y=pima["y"])
)
print(pima.agg(["mean", "std"]).T.round(3))


def adam_rule(grad, memory):
    t = memory["t"] = memory.get("t", 0) + 1
    memory["m"] = 0.9 * memory.get("m", 0) + 0.1 * grad
    memory["v"] = 0.999 * memory.get("v", 0) + 0.001 * np.square(grad)
    return memory["m"] / (1 - 0.9**t) / (np.sqrt(memory["v"] / (1 - 0.999**t)) + 1e-8)


fits = {name: fit(pima, rule, 32, 0.001, 200) for name, rule in [("SGD", sgd_rule), ("Adam", adam_rule)]}
curves(pd.concat([log.assign(optimiser=name) for name, (_, log) in fits.items()], ignore_index=True), "optimiser")

final = pd.DataFrame.from_dict({name: scorecard(pima, coef) for name, (coef, _) in fits.items()}, orient="index")
print(final.round(3).to_string())

# %% [markdown]
# The raw columns differ in scale by a factor of hundreds, which stretches the level sets and lets one column dominate
# the gradient; z-scores remove that. Adam flattens out well before SGD, because dividing by the running size of the
# gradient keeps its steps from shrinking. The loss is smooth for both, and the accuracy wiggles a little.
