# %% [markdown]
# ### Aufgabe 1
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
rng = np.random.default_rng(5)
class Modell:
    def __init__(self, d):
        self.w = rng.normal(0, 0.01, d)
        self.verlust, self.genauigkeit = [], []
    def p(self, X):
        return 1 / (1 + np.exp(-X @ self.w))
    def richtung(self, g):
        return g
    def lerne(self, X, y, eta, B, epochen):
        for _ in range(epochen):
            perm = rng.permutation(len(y))
            for a in range(0, len(y), B):
                i = perm[a:a + B]
                self.w -= eta * self.richtung(((self.p(X[i]) - y[i])[:, None] * X[i]).mean(0))
            p = self.p(X)
            self.verlust.append(-np.log(np.where(y == 1, p, 1 - p)).mean())
            self.genauigkeit.append(((p >= 0.5) == y).mean())
        return self
y = rng.integers(0, 2, 180)
X = np.column_stack([rng.normal(2 * y, 1), rng.normal(-2 * y, 1.3), np.ones(180)])
gd = Modell(3).lerne(X, y, 0.4, 180, 500)
for k in (0, 1):
    plt.plot(X[y == k, 0], X[y == k, 1], "o", label=f"Klasse {k}")
u = np.linspace(-5, 3)
plt.plot(-(gd.w[1] * u + gd.w[2]) / gd.w[0], u, label="Trennlinie")
plt.legend(); plt.show()
# %% [markdown]
# ### Aufgabe 2
# %%
def kurven(modelle):
    _, ax = plt.subplots(2)
    for n, m in modelle.items():
        ax[0].plot(m.verlust, label=n); ax[1].plot(m.genauigkeit, label=n)
    ax[0].set_ylabel("Verlust"); ax[1].set(xlabel="Epoche", ylabel="Genauigkeit"); ax[0].legend(); plt.show()
kurven({n: Modell(3).lerne(X, y, 0.03, B, 30) for n, B in [("B=1", 1), ("B=10", 10), ("B=N", 180)]})
# %% [markdown]
# ### Aufgabe 3
# %%
def matrix(ax, m, s, titel):
    h = m.p(X) >= s
    C = np.array([[np.sum((y == i) & (h == j)) for j in (0, 1)] for i in (0, 1)])
    P, R = C[1, 1] / C[:, 1].sum(), C[1, 1] / C[1].sum()
    ax.imshow(C, cmap="Blues")
    for (i, j), c in np.ndenumerate(C):
        ax.text(j, i, c, color="red")
    ax.set(xticks=[0, 1], yticks=[0, 1], xlabel="Vorhersage", ylabel="Wahre Klasse",
           title=f"{titel}\nAcc={C.trace()/C.sum():.3f} Prec={P:.3f}\nRec={R:.3f} F1={2*P*R/(P+R):.3f}")
for ax, s in zip(plt.subplots(1, 3, figsize=(12, 5))[1], (0.3, 0.5, 0.7)):
    matrix(ax, gd, s, f"Schwelle {s}")
plt.show()
# %% [markdown]
# ### Aufgabe 4
# %%
class AdamModell(Modell):
    m = v = k = 0
    def richtung(self, g):
        self.k += 1
        self.m = 0.9 * self.m + 0.1 * g
        self.v = 0.999 * self.v + 0.001 * g**2
        return self.m / (1 - 0.9**self.k) / (np.sqrt(self.v / (1 - 0.999**self.k)) + 1e-8)
daten = pd.read_csv("diabetes.csv")
y = daten.pop("Outcome").values
X = daten.apply(lambda s: (s - s.mean()) / s.std()).assign(eins=1.0).values
modelle = {"SGD": Modell(9).lerne(X, y, 1e-3, 32, 200), "Adam": AdamModell(9).lerne(X, y, 1e-3, 32, 200)}
kurven(modelle)
for ax, n in zip(plt.subplots(1, 2, figsize=(9, 5))[1], modelle):
    matrix(ax, modelle[n], 0.5, n)
plt.show()
