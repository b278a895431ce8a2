# %% [markdown]
# # Supervised learning, the tidy way
# I come from R, so everything is a data frame. Optimisers are endless generators of coefficients.

# %%
from itertools import count, islice

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy import stats
from scipy.special import expit, xlogy

rs = np.random.default_rng(2026)

# %% [markdown]
# ## 1. Two clusters

# %%
cloud = pd.concat(
    [
        pd.DataFrame(stats.multivariate_normal(mu, 1.3).rvs(125, random_state=rs), columns=["u", "v"]).assign(group=g)
        for g, mu in enumerate([(0.5, 1.0), (3.0, -0.5)])
    ],
    ignore_index=True,
)
sns.relplot(cloud, x="u", y="v", hue="group", style="group", height=4)
plt.show()

design = cloud[["u", "v"]].assign(intercept=1.0)


def nll(beta, M, r):
    mu = expit(M @ beta)
    return -(xlogy(r, mu) + xlogy(1 - r, 1 - mu)).mean()


def score(beta, M, r):
    """Gradient of nll: the column means of residual * design."""
    return ((expit(M @ beta) - r)[:, None] * M).mean(axis=0)


def plain(rate):
    return lambda g: rate * g


def epochs(frame, response, size, rule):
    M, r = frame.to_numpy(), response.to_numpy()
    beta = np.zeros(M.shape[1])
    while True:
        yield pd.Series(beta, index=frame.columns)
        deck = rs.permutation(len(r))
        for hand in np.split(deck, range(size, len(r), size)):
            beta = beta - rule(score(beta, M[hand], r[hand]))


coef = next(islice(epochs(design, cloud.group, len(cloud), plain(0.5)), 600, None))
print(coef)

grid = sns.relplot(cloud, x="u", y="v", hue="group", style="group", height=4)
grid.ax.axline((0, -coef["intercept"] / coef["v"]), slope=-coef["u"] / coef["v"], color="0.2")
grid.ax.set_title("decision boundary")
plt.show()

# %% [markdown]
# The link is monotone, so a level set of the probability is a level set of the linear predictor.
#
# ## 2. Batch sizes

# %%
def trace(frame, response, size, rule, n):
    path = pd.DataFrame(islice(epochs(frame, response, size, rule), n + 1)).rename_axis("epoch")
    curves = pd.DataFrame({
        "loss": path.apply(lambda b: nll(b.to_numpy(), frame.to_numpy(), response.to_numpy()), axis=1),
        "accuracy": path.apply(lambda b: expit(frame @ b).ge(0.5).eq(response).mean(), axis=1),
    })
    return path.iloc[-1], curves


def facets(curves, by):
    long = pd.concat(curves, names=[by]).reset_index().melt([by, "epoch"], var_name="measure")
    sns.relplot(long, x="epoch", y="value", hue=by, col="measure", kind="line", height=3.5, errorbar=None,
                facet_kws={"sharey": False})
    plt.show()


sizes = {"1": 1, "10": 10, "N": len(cloud)}
facets({name: trace(design, cloud.group, size, plain(0.08), 40)[1] for name, size in sizes.items()}, "batch size")

# %% [markdown]
# The standard error of a mean of B gradients shrinks like 1/sqrt(B). Small batches are quick and restless.
#
# ## 3. Thresholds

# %%
def cells(frame, response, beta, cut):
    called = expit(frame @ beta).ge(cut)
    kind = (called == response.astype(bool)).map({True: "T", False: "F"}) + called.map({True: "P", False: "N"})
    return kind.value_counts().reindex(["TP", "FP", "FN", "TN"], fill_value=0)


def with_scores(table):
    return (
        table.eval("accuracy = (TP + TN) / (TP + FP + FN + TN)")
        .eval("precision = TP / (TP + FP)")
        .eval("recall = TP / (TP + FN)")
        .assign(F1=lambda t: stats.hmean(t[["precision", "recall"]], axis=1))
        .round(3)
    )


by_cut = pd.DataFrame({cut: cells(design, cloud.group, coef, cut) for cut in (0.3, 0.5, 0.7)}).T
print(by_cut.rename_axis("threshold").pipe(with_scores).to_string())

# %% [markdown]
# Lowering the cut moves cases from FN to TP and from TN to FP: sensitivity up, precision down. Screen for disease
# with a low cut, and convict with a high one.
#
# ## 4. Pima

# %%
pima = pd.read_csv("diabetes.csv")
covariates = pima.loc[:, "Pregnancies":"Age"].transform(lambda c: (c - c.mean()) / c.std()).assign(intercept=1.0)


def adaptive(rate, decay=(0.9, 0.999)):
    clock, memory = count(1), {"first": 0.0, "second": 0.0}

    def rule(g):
        k = next(clock)
        memory["first"] += (1 - decay[0]) * (g - memory["first"])
        memory["second"] += (1 - decay[1]) * (g * g - memory["second"])
        return rate * memory["first"] / (1 - decay[0] ** k) / (np.sqrt(memory["second"] / (1 - decay[1] ** k)) + 1e-8)

    return rule


fits = {name: trace(covariates, pima.Outcome, 32, make(1e-3), 200) for name, make in [("SGD", plain), ("Adam", adaptive)]}
facets({name: fit[1] for name, fit in fits.items()}, "optimiser")

final = pd.DataFrame({name: cells(covariates, pima.Outcome, fit[0], 0.5) for name, fit in fits.items()}).T
print(final.pipe(with_scores).to_string())

# %% [markdown]
# Scaling keeps the information matrix well conditioned. Adam is faster: it moves each coefficient by up to about the
# rate however small the gradient has become. Both accuracy curves wobble by a patient or two.
