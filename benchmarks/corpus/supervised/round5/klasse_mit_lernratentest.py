# %% [markdown]
# # Blatt 3
# ## Aufgabe 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.datasets import make_blobs
from sklearn.metrics import ConfusionMatrixDisplay, precision_recall_fscore_support
from sklearn.model_selection import train_test_split

X, y = make_blobs(n_samples=500, centers=[(-1, 2), (2, 0)], cluster_std=1.4, random_state=7)
plt.scatter(X[:, 0], X[:, 1], c=y)
plt.title("Daten"); plt.xlabel("Merkmal 1"); plt.ylabel("Merkmal 2")
plt.show()
X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.3, random_state=1)

# %%
class LogReg:
    def __init__(self, dim, lernrate):
        self.theta = np.zeros(dim + 1)  # letzter Eintrag: Bias
        self.lernrate = lernrate
        self.verlauf = {"Verlust": [], "Genauigkeit": []}
        self.rng = np.random.RandomState(0)

    def erweitern(self, X):
        return np.column_stack([X, np.ones(len(X))])

    def proba(self, X1):
        return 1 / (1 + np.exp(-np.clip(X1 @ self.theta, -500, 500)))

    def predict(self, X, schwelle=0.5):
        return (self.proba(self.erweitern(X)) >= schwelle) * 1

    def schritt(self, g):
        self.theta = self.theta - self.lernrate * g

    def fit(self, X, y, epochen, batch):
        X1 = self.erweitern(X)
        for _ in range(epochen):
            perm = self.rng.permutation(len(y))
            for a in range(0, len(y), batch):
                i = perm[a:a + batch]
                self.schritt((self.proba(X1[i]) - y[i]) @ X1[i] / len(i))
            p = self.proba(X1).clip(1e-15, 1 - 1e-15)
            self.verlauf["Verlust"].append(-np.log(np.where(y == 1, p, 1 - p)).mean())
            self.verlauf["Genauigkeit"].append(((p >= 0.5) == y).mean())
        return self

modell = LogReg(2, 0.3).fit(X, y, 400, len(y))
a, b, c = modell.theta
plt.scatter(X[:, 0], X[:, 1], c=y)
plt.axline((0, -c / b), slope=-a / b, color="red", label="Entscheidungsgrenze")
plt.xlabel("Merkmal 1"); plt.ylabel("Merkmal 2"); plt.legend()
plt.show()

# %% [markdown]
# ## Aufgabe 2
# Vorversuch: welche Lernrate verträgt B = 1? (50 ist absichtlich viel zu groß.)

# %%
for eta in [50, 1, 0.03]:
    plt.semilogy(LogReg(2, eta).fit(X_tr, y_tr, 8, 1).verlauf["Verlust"], label=f"Lernrate {eta}")
plt.title("Vorversuch"); plt.xlabel("Epoche"); plt.ylabel("Verlust"); plt.legend()
plt.show()

# %%
def kurven(modelle):
    for groesse in ["Verlust", "Genauigkeit"]:
        plt.figure()
        for name, m in modelle.items():
            werte = m.verlauf[groesse]
            plt.plot(range(1, len(werte) + 1), werte, label=name)
        plt.xlabel("Epoche"); plt.ylabel(groesse); plt.legend()
        plt.show()

modelle = {f"Batchgröße {B}": LogReg(2, 0.03).fit(X_tr, y_tr, 40, B) for B in (1, 10, len(y_tr))}
kurven(modelle)

# %% [markdown]
# ## Aufgabe 3

# %%
def auswerten(y, y_hat, titel):
    p, r, f, _ = precision_recall_fscore_support(y, y_hat, average="binary")
    ConfusionMatrixDisplay.from_predictions(y, y_hat, colorbar=False)
    plt.xlabel("Vorhergesagt"); plt.ylabel("Tatsächlich")
    plt.title(f"{titel}\nGenauigkeit {np.mean(y == y_hat):.3f}, Präzision {p:.3f}, Sensitivität {r:.3f}, F1 {f:.3f}", fontsize=9)
    plt.show()

for s in (0.5, 0.3, 0.7):
    auswerten(y_te, modelle["Batchgröße 10"].predict(X_te, s), f"Schwellenwert {s}")

# %% [markdown]
# ## Aufgabe 4

# %%
class LogRegAdam(LogReg):
    m = v = k = 0

    def schritt(self, g):
        self.k += 1
        self.m = 0.9 * self.m + 0.1 * g
        self.v = 0.999 * self.v + 0.001 * g * g
        m_dach = self.m / (1 - 0.9**self.k)
        v_dach = self.v / (1 - 0.999**self.k)
        super().schritt(m_dach / (np.sqrt(v_dach) + 1e-8))

roh = np.loadtxt("diabetes.csv", delimiter=",", skiprows=1)
X_tr, X_te, y_tr, y_te = train_test_split(roh[:, :8], roh[:, 8].astype(int), test_size=0.25, random_state=1)
mu, sigma = X_tr.mean(0), X_tr.std(0)
X_tr, X_te = (X_tr - mu) / sigma, (X_te - mu) / sigma
modelle = {"SGD": LogReg(8, 1e-3), "Adam": LogRegAdam(8, 1e-3)}
for name, m in modelle.items():
    m.fit(X_tr, y_tr, 200, 32)
    auswerten(y_te, m.predict(X_te), name + " (Testdaten)")
kurven(modelle)
