# %% [markdown]
# # TP : descente de gradient stochastique

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, r2_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import scale, add_dummy_feature
from sklearn.utils import gen_batches, shuffle


class RegressionSGD:
    def __init__(self, taille_lot=None, pas=0.01, epoques=30, graine=0):
        self.taille_lot, self.pas, self.epoques, self.graine = taille_lot, pas, epoques, graine

    def predict(self, X):
        return X @ self.coef_

    def gradient(self, X, y):
        return 2 * X.T @ (self.predict(X) - y) / X.shape[0]

    def fit(self, X, y):
        alea = np.random.RandomState(self.graine)
        self.coef_ = np.zeros(X.shape[1])
        self.pertes_, self.normes_, self.chemin_ = [], [], [self.coef_.copy()]
        for _ in range(self.epoques):
            Xm, ym = shuffle(X, y, random_state=alea)
            for lot in gen_batches(len(y), self.taille_lot or len(y)):
                self.coef_ -= self.pas * self.gradient(Xm[lot], ym[lot])
            self.pertes_.append(mean_squared_error(y, self.predict(X)))
            self.normes_.append(np.linalg.norm(self.gradient(X, y)))
            self.chemin_.append(self.coef_.copy())
        return self

    def __str__(self):
        return "GD" if self.taille_lot is None else f"SGD, lots de {self.taille_lot}"

# %% [markdown]
# ## Exercice 1

# %%
np.random.seed(1)
n = 200
x = np.arange(1, n + 1) / n
y = 2 * x + 1 + np.random.normal(scale=0.1, size=n)
X = add_dummy_feature(x[:, None])

modeles = [RegressionSGD(b, pas=0.08, epoques=40).fit(X, y) for b in (None, 50, 10, 1)]
fig, (g, d) = plt.subplots(1, 2, figsize=(11, 4))
for m in modeles:
    g.semilogy(np.arange(1, 41), m.pertes_, label=str(m))
    d.plot(*zip(*m.chemin_), ".-", label=str(m))
g.set(xlabel="époque", ylabel="EQM")
d.set(xlabel="ordonnée à l'origine", ylabel="pente")
g.legend(); d.legend()
plt.show()

# %% [markdown]
# ## Exercice 2
# On fixe θ au point atteint par GD dans l'exercice 1.

# %%
m = modeles[0]
tailles = [1, 5, 20, n]
V = []
for b in tailles:
    G = []
    for k in range(100):
        i = np.random.choice(n, b)
        G.append(m.gradient(X[i], y[i]))
    V.append(np.trace(np.cov(np.array(G).T, bias=True)))
pd.Series(V, index=tailles).plot(loglog=True, marker="o", xlabel="taille du lot", ylabel="variance V", ax=plt.figure().gca())
plt.show()

# %% [markdown]
# ## Exercice 3

# %%
class DescenteBruitee:
    def __init__(self, pas, variance):
        self.pas, self.variance = pas, variance

    @staticmethod
    def f(u, v):
        return (u * u - 1) ** 2 + 10 * (v - u * u) ** 2

    @staticmethod
    def gradient(u, v):
        ecart = v - u * u
        return np.array([4 * u * (u * u - 1) - 40 * u * ecart, 20 * ecart])

    def lancer(self, depart, n_iter=700):
        bruits = np.sqrt(self.variance) * np.random.randn(n_iter, 2)
        chemin = [np.array(depart)]
        for eps in bruits:
            chemin.append(chemin[-1] - self.pas * (self.gradient(*chemin[-1]) + eps))
        return np.array(chemin)


u, v = np.mgrid[-1.7:1.7:100j, -0.7:2:100j]
plt.figure(figsize=(8, 6))
plt.contourf(u, v, DescenteBruitee.f(u, v), levels=25, cmap="Blues")
plt.colorbar()
for pas, variance in [(0.002, 0.1), (0.002, 0.7), (0.008, 0.1), (0.008, 0.7)]:
    c = DescenteBruitee(pas, variance).lancer([-1.2, 0.2])
    plt.plot(c[:, 0], c[:, 1], label=f"pas = {pas}, σ² = {variance}")
plt.xlabel("θ1"); plt.ylabel("θ2"); plt.legend(); plt.title("Lignes de niveau et trajectoires")
plt.show()

# %% [markdown]
# ## Exercice 4

# %%
df = pd.read_csv("insurance.csv")
X = add_dummy_feature(scale(df[["age", "bmi", "children"]]))
y = scale(df["charges"])

modeles = [RegressionSGD(b, pas=0.01, epoques=25).fit(X, y) for b in (None, 50, 10, 1)]
fig, (g, d) = plt.subplots(1, 2, figsize=(11, 4))
for m in modeles:
    g.plot(np.arange(1, 26), m.pertes_, label=str(m))
    d.semilogy(np.arange(1, 26), m.normes_, label=str(m))
    print(f"{m!s:18} θ = {m.coef_.round(4)}   R² = {r2_score(y, m.predict(X)):.3f}")
g.set(xlabel="époque", ylabel="EQM")
d.set(xlabel="époque", ylabel="norme du gradient complet")
g.legend()
plt.show()
print("Vérification scikit-learn :", LinearRegression(fit_intercept=False).fit(X, y).coef_.round(4))

# %% [markdown]
# ### Bonus : le modèle généralise-t-il ?

# %%
X_app, X_test, y_app, y_test = train_test_split(X, y, test_size=0.2, random_state=0)
m = RegressionSGD(32, epoques=20).fit(X_app, y_app)
print("EQM apprentissage :", m.pertes_[-1], "| EQM test :", mean_squared_error(y_test, m.predict(X_test)))
