# %% [markdown]
# # Supervised learning, the tidy way
# ## 1. Two clusters

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.special import expit, xlogy
from scipy.stats import multivariate_normal, zscore

gen = np.random.default_rng(31)
toy = pd.concat([pd.DataFrame(multivariate_normal(mu, 1.3).rvs(80, random_state=gen), columns=["u", "v"]).assign(label=k)
                 for k, mu in enumerate([(-1, 1), (1, -1.2)])], ignore_index=True).assign(const=1.0)
sns.relplot(toy, x="u", y="v", hue="label", height=3.5)
plt.show()

def epochs_of(frame, target, size, rule, n):
    """Yield one record per epoch, the coefficients included."""
    design = frame.drop(columns=target)
    A, t = design.to_numpy(), frame[target].to_numpy()
    beta = np.zeros(A.shape[1])
    for epoch in range(1, n + 1):
        for rows in np.array_split(gen.permutation(len(t)), len(t) // size):
            beta = beta - rule(A[rows].T @ (expit(A[rows] @ beta) - t[rows]) / len(rows))
        p = expit(A @ beta)
        yield dict(epoch=epoch, loss=-(xlogy(t, p) + xlogy(1 - t, 1 - p)).mean(), accuracy=((p >= .5) == t).mean(),
                   **dict(zip(design.columns, beta)))

plain = lambda rate: lambda g: rate * g
gd = pd.DataFrame(epochs_of(toy, "label", len(toy), plain(.35), 500))
print(gd.tail(3))
coef = gd.iloc[-1][["u", "v", "const"]]
ax = sns.scatterplot(toy, x="u", y="v", hue="label")
edge = pd.DataFrame({"u": [-4, 4]}).assign(v=lambda d: -(coef.const + coef.u * d.u) / coef.v)
ax.plot("u", "v", "k-", data=edge, label="boundary")
ax.legend(); plt.show()

# %% [markdown]
# Level sets of a monotone function of a linear score are lines.
# ## 2. Batch sizes

# %%
def facets(log, by):
    long = log.melt([by, "epoch"], ["loss", "accuracy"], var_name="metric")
    sns.relplot(long, x="epoch", y="value", hue=by, col="metric", kind="line", errorbar=None, height=3.5, facet_kws={"sharey": False})
    plt.show()

log = pd.concat([pd.DataFrame(epochs_of(toy, "label", b, plain(.07), 45)).assign(batch=str(b)) for b in (1, 10, len(toy))])
facets(log, "batch")
print(log.groupby("batch")[["loss", "accuracy"]].last())

# %% [markdown]
# Per epoch B = 1 is quickest and roughest: its gradient is a single sample.
# ## 3. Thresholds

# %%
def assess(frame, target, coef, cut):
    predicted = (expit(frame[coef.index] @ coef.astype(float)) >= cut).astype(int)
    tab = pd.crosstab(frame[target].rename("actual"), predicted.rename("predicted"))
    print(tab)
    s = pd.Series({"accuracy": np.trace(tab) / len(frame), "precision": tab.loc[1, 1] / tab[1].sum(), "recall": tab.loc[1, 1] / tab.loc[1].sum()})
    s["f1"] = 2 / (1 / s.precision + 1 / s.recall)
    print(s.round(3).to_string(), end="\n\n")

for cut in (.5, .3, .7):
    print(f"threshold {cut}")
    assess(toy, "label", coef, cut)

# %% [markdown]
# A lower cut trades precision for recall: good for screening, bad for blocking accounts.
# ## 4. Diabetes

# %%
def adam(rate, b1=.9, b2=.999):
    m = v = k = 0
    def rule(g):
        nonlocal m, v, k
        m, v, k = b1 * m + (1 - b1) * g, b2 * v + (1 - b2) * g ** 2, k + 1
        return rate * m / (1 - b1 ** k) / (np.sqrt(v / (1 - b2 ** k)) + 1e-8)
    return rule

raw = pd.read_csv("diabetes.csv")
pima = raw.drop(columns="Outcome").apply(zscore).assign(const=1.0, Outcome=raw.Outcome)
log = pd.concat([pd.DataFrame(epochs_of(pima, "Outcome", 32, rule, 200)).assign(optimiser=name)
                 for name, rule in [("SGD", plain(1e-3)), ("Adam", adam(1e-3))]])
facets(log, "optimiser")
final = log.query("epoch == 200").set_index("optimiser")[pima.columns[:-1]]
for name, coef in final.iterrows():
    print(name)
    assess(pima, "Outcome", coef, .5)
final.T.plot.barh(title="coefficients"); plt.show()

# %% [markdown]
# With z-scores one rate suits all columns. Adam gets there first, as its step does not shrink with the gradient.
