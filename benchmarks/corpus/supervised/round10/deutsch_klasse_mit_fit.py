# %% [markdown]
# # Übungsblatt 3
# ## Aufgabe 1: Logistische Regression

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.metrics import ConfusionMatrixDisplay

zufall = np.random.default_rng(2025)

class LogReg:
    def __init__(self, lernrate, epochen, batch=None):
        self.lernrate, self.epochen, self.batch = lernrate, epochen, batch

    def wahrscheinlichkeit(self, X):
        return 1 / (1 + np.exp(-X.dot(self.theta)))

    def schritt(self, g):
        self.theta = self.theta - self.lernrate * g

    def fit(self, X, y):
        self.theta = np.zeros(X.shape[1])
        self.verlust, self.genauigkeit = [], []
        B = self.batch or len(y)
        for _ in range(self.epochen):
            reihe = zufall.permutation(len(y))
            for a in range(0, len(y), B):
                Xb, yb = X[reihe[a:a + B]], y[reihe[a:a + B]]
                self.schritt(Xb.T.dot(self.wahrscheinlichkeit(Xb) - yb) / len(yb))
            p = self.wahrscheinlichkeit(X)
            self.verlust.append(-np.log(np.where(y == 1, p, 1 - p)).mean())
            self.genauigkeit.append(((p >= 0.5) == y).mean())
        return self

def daten(n):
    y = np.arange(n) % 2
    return np.c_[np.ones(n), zufall.normal(np.array([[-0.5, 1.0], [1.5, -0.8]])[y], 1.1)], y

X, y = daten(240)
modell = LogReg(0.25, 600).fit(X, y)
print("Parameter:", modell.theta.round(3))

fig, achsen = plt.subplots(1, 2, figsize=(10, 4), sharey=True)
for ax in achsen:
    for k in (0, 1):
        ax.scatter(X[y == k, 1], X[y == k, 2], s=14, label=f"Klasse {k}")
    ax.set(xlabel="Merkmal 1", ylabel="Merkmal 2")
s = np.linspace(-3, 4, 20)
achsen[1].plot(s, -(modell.theta[0] + modell.theta[1] * s) / modell.theta[2], "k", label="Entscheidungsgrenze")
achsen[1].legend(); plt.show()

# %% [markdown]
# Die Sigmoidfunktion ist monoton, also ist p = 0,5 dasselbe wie θᵀx = 0.
# ## Aufgabe 2: SGD

# %%
def kurven(modelle):
    fig, (oben, unten) = plt.subplots(2, 1, sharex=True, figsize=(7, 6))
    for name, m in modelle.items():
        oben.plot(m.verlust); unten.plot(m.genauigkeit)
    oben.set_ylabel("Verlust"); unten.set_ylabel("Genauigkeit"); unten.set_xlabel("Epoche")
    fig.legend(oben.lines, list(modelle), loc="upper center", ncol=3)
    plt.show()

kurven({"Batchgröße 1": LogReg(0.1, 35, 1).fit(X, y), "Batchgröße 10": LogReg(0.1, 35, 10).fit(X, y),
        "Batchgröße N": LogReg(0.1, 35).fit(X, y)})

# %% [markdown]
# Kleine Batches: viele, aber verrauschte Schritte. Große Batches mitteln das Rauschen weg.
# ## Aufgabe 3: Schwellenwerte (auf neuen Punkten)

# %%
def bewerte(m, X, y, titel, schwelle=0.5):
    vorhersage = (m.wahrscheinlichkeit(X) >= schwelle).astype(int)
    M = np.bincount(2 * y + vorhersage, minlength=4).reshape(2, 2)
    ConfusionMatrixDisplay(M).plot(colorbar=False).ax_.set(title=titel, xlabel="vorhergesagt", ylabel="tatsächlich")
    plt.show()
    pr, re = M[1, 1] / M[:, 1].sum(), M[1, 1] / M[1].sum()
    print(f"{titel}: Genauigkeit {M.trace() / M.sum():.1%}, Präzision {pr:.1%}, Sensitivität {re:.1%}, F1-Maß {2 * pr * re / (pr + re):.3f}")

X_neu, y_neu = daten(400)
for s in (0.5, 0.3, 0.7):
    bewerte(modell, X_neu, y_neu, f"Schwelle {s}", s)

# %% [markdown]
# Niedrige Schwelle für die Früherkennung, hohe Schwelle für Spamfilter.
# ## Aufgabe 4: Diabetes

# %%
class AdamLogReg(LogReg):
    m = v = k = 0

    def schritt(self, g):
        self.k += 1
        self.m = 0.9 * self.m + 0.1 * g
        self.v = 0.999 * self.v + 0.001 * g ** 2
        super().schritt(self.m / (1 - 0.9 ** self.k) / (np.sqrt(self.v / (1 - 0.999 ** self.k)) + 1e-8))

tabelle = pd.read_csv("diabetes.csv")
training = tabelle.sample(frac=0.75, random_state=3)
test = tabelle.drop(training.index)
spalten = tabelle.columns[:-1]
matrix = lambda t: np.c_[np.ones(len(t)), (t[spalten] - training[spalten].mean()) / training[spalten].std()]
X, y = matrix(training), training.Outcome.values
modelle = {"SGD": LogReg(1e-3, 200, 32).fit(X, y), "Adam": AdamLogReg(1e-3, 200, 32).fit(X, y)}
kurven(modelle)
for name, modell in modelle.items():
    bewerte(modell, matrix(test), test.Outcome.values, name + " (Testdaten)")

# %% [markdown]
# Standardisieren verbessert die Kondition. Adam ist schneller, weil jede Koordinate ihre eigene Schrittweite bekommt.
