# %% [markdown]
# # TP 3
# ## I. Deux nuages

# %%
import numpy as np, pandas as pd, seaborn as sns, matplotlib.pyplot as plt
rng = np.random.default_rng(2026)

nuage = pd.concat([
    pd.DataFrame({"x1": rng.normal(0, 1, 180), "x2": rng.normal(0, 1.5, 180), "classe": 0}),
    pd.DataFrame({"x1": rng.normal(2.4, 1, 120), "x2": rng.normal(2, 1, 120), "classe": 1}),
], ignore_index=True)
sns.scatterplot(nuage, x="x1", y="x2", hue="classe")
plt.show()
X = nuage.assign(biais=1.0)[["biais", "x1", "x2"]].to_numpy()
y = nuage.classe.to_numpy()

sigma = lambda z: 1 / (1 + np.exp(-z))
perte = lambda th, X, y: -np.mean(y * np.log(sigma(X @ th)) + (1 - y) * np.log(sigma(-X @ th)))
grad = lambda th, X, y: ((sigma(X @ th) - y)[:, None] * X).mean(axis=0)

# %%
th = np.zeros(3)
avant = np.inf
for k in range(10000):
    th = th - 0.4 * grad(th, X, y)
    L = perte(th, X, y)
    if abs(avant - L) < 1e-7:
        break
    avant = L
print(k + 1, "itérations, perte =", L)
sns.scatterplot(nuage, x="x1", y="x2", hue="classe")
u = np.linspace(-0.5, 3.5, 20)
sns.lineplot(x=u, y=-(th[0] + th[1] * u) / th[2], color="k", label="frontière")
plt.show()

# %% [markdown]
# ## II. Taille des lots

# %%
def descente(X, y, B, eta, epoques, adam=False):
    th = np.zeros(X.shape[1])
    m, v, k, lignes = 0, 0, 0, []
    for e in range(1, epoques + 1):
        for lot in np.array_split(rng.permutation(len(y)), len(y) // B):
            d = grad(th, X[lot], y[lot])
            if adam:
                k += 1
                m, v = .9 * m + .1 * d, .999 * v + .001 * d**2
                d = m / (1 - .9**k) / ((v / (1 - .999**k))**.5 + 1e-8)
            th = th - eta * d
        lignes.append({"époque": e, "perte": perte(th, X, y), "exactitude": ((X @ th >= 0) == y).mean()})
    return th, pd.DataFrame(lignes)

histo = pd.concat([descente(X, y, B, 0.08, 40)[1].assign(lot=f"B = {B}") for B in (1, 10, len(y))], ignore_index=True)
fig, axs = plt.subplots(1, 2, figsize=(11, 4))
sns.lineplot(histo, x="époque", y="perte", hue="lot", errorbar=None, ax=axs[0])
sns.lineplot(histo, x="époque", y="exactitude", hue="lot", errorbar=None, ax=axs[1])
plt.show()
print(histo.groupby("lot").last())

# %% [markdown]
# Un petit lot fait plus de pas par époque, mais chaque pas est plus bruité.
# ## III. Seuils

# %%
def scores(y, pred):
    t = pd.crosstab(y, pred.astype(int)).reindex(index=[0, 1], columns=[0, 1], fill_value=0)
    VN, FP, FN, VP = t.to_numpy().ravel()
    p, r = VP / (VP + FP), VP / (VP + FN)
    return dict(VP=VP, FP=FP, FN=FN, VN=VN, exactitude=(VP + VN) / len(y), précision=p, rappel=r, F1=2 / (1 / p + 1 / r))

tab = pd.DataFrame([{"seuil": s, **scores(y, sigma(X @ th) >= s)} for s in (0.5, 0.3, 0.7)])
print(tab.round(3).to_string(index=False))
tab.set_index("seuil").sort_index()[["précision", "rappel", "F1"]].plot.bar()
plt.show()

# %% [markdown]
# ## IV. Diabète

# %%
d = pd.read_csv("diabetes.csv")
plt.figure()
sns.heatmap(d.corr(), cmap="vlag")
plt.title("Corrélations")
plt.show()
y = d.Outcome.to_numpy()
X = d.drop("Outcome", axis=1).apply(lambda c: (c - c.mean()) / c.std()).assign(biais=1.0).to_numpy()
essais = {"SGD": descente(X, y, 32, 1e-3, 200), "Adam": descente(X, y, 32, 1e-3, 200, adam=True)}
for col in ("perte", "exactitude"):
    pd.DataFrame({nom: h.set_index("époque")[col] for nom, (_, h) in essais.items()}).plot(ylabel=col)
    plt.show()
print(pd.DataFrame({nom: scores(y, sigma(X @ th) >= 0.5) for nom, (th, _) in essais.items()}).round(3))
