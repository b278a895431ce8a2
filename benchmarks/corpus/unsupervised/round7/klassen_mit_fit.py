# %% [markdown]
# # Aufgabe 1
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from scipy import linalg
from skimage import data
zufall = np.random.RandomState(7)
A = zufall.uniform(-1, 1, (6, 9))
U, s, Vh = linalg.svd(A)
print("Rekonstruktionsfehler:", linalg.norm(A - U @ linalg.diagsvd(s, 6, 9) @ Vh))
print("Singulärwerte:", s.round(3))
plt.figure()
plt.semilogy(s, "s-"); plt.ylabel("Singulärwert"); plt.show()
# %% [markdown]
# # Aufgabe 2
# %%
def naeherung(U, s, Vh, k):
    gekuerzt = s.copy()
    gekuerzt[k:] = 0
    return U @ linalg.diagsvd(gekuerzt, len(U), len(Vh)) @ Vh
fehler = {k: linalg.norm(A - naeherung(U, s, Vh, k)) for k in range(1, 7)}
plt.figure()
plt.plot(list(fehler), list(fehler.values())); plt.xlabel("Rang k"); plt.ylabel("Fehler"); plt.show()
# %% [markdown]
# # Aufgabe 3
# %%
bild = data.camera() / 255.
zerlegung = linalg.svd(bild)
bilder = {k: naeherung(*zerlegung, k) for k in (5, 20, 50, 100, 200)}
for ax, k in zip(plt.subplots(1, 5)[1], bilder):
    ax.imshow(bilder[k], cmap="gray"); ax.set_title(f"Rang {k}")
fig, ax = plt.subplots()
ax.plot(list(bilder), [linalg.norm(bild - b) for b in bilder.values()]); ax.set(xlabel="k", ylabel="Fehler")
ax2 = ax.twinx()
ax2.plot(list(bilder), [1 - k * (512 + 512 + 1) / bild.size for k in bilder], "g"); ax2.set_ylabel("Kompressionsfaktor"); plt.show()
# %% [markdown]
# # Aufgabe 5
# %%
class Hauptkomponenten:
    def fit(self, X):
        self.mittel = X.mean(axis=0)
        self.V = linalg.svd(X - self.mittel, full_matrices=False)[2].T
        return self
    def transform(self, X, k=2):
        return (X - self.mittel) @ self.V[:, :k]
tabelle = pd.read_csv("train.csv", index_col="label")
paare = {}
for paar in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    teil = tabelle.loc[list(paar)].sample(400, random_state=zufall)
    X, y = teil.values / 255, (teil.index == paar[1]).astype(int)
    hk = Hauptkomponenten().fit(X[:300])
    Z, Zt = hk.transform(X[:300]), hk.transform(X[300:])
    paare[paar] = Z, y[:300], Zt, y[300:]
    plt.figure()
    plt.scatter(*Z.T, c=y[:300], s=8, label="Training"); plt.scatter(*Zt.T, c=y[300:], marker="^", label="Test")
    plt.title(f"Ziffern {paar}"); plt.legend(); plt.show()
plt.figure()
plt.subplot(projection="3d").scatter(*hk.transform(X[:300], 3).T, c=y[:300]); plt.show()
# %% [markdown]
# # Aufgabe 6
# %%
class Logistisch:
    def fit(self, Z, y):
        self.w, self.b = np.zeros(2), 0
        for schritt in range(400):
            i = zufall.choice(len(y), 16, replace=False)
            r = 1 / (1 + np.exp(-Z[i] @ self.w - self.b)) - y[i]
            self.w, self.b = self.w - 0.05 * Z[i].T @ r / 16, self.b - 0.05 * r.mean()
        return self
    def predict(self, Z):
        return (Z @ self.w + self.b > 0).astype(int)
class Schwerpunkt:
    def fit(self, Z, y):
        self.c = pd.DataFrame(Z).groupby(y).mean().values
        return self
    def predict(self, Z):
        return np.argmin([linalg.norm(Z - c, axis=1) for c in self.c], axis=0)
zeilen = []
for paar, (Z, y, Zt, yt) in paare.items():
    lo, sp = Logistisch().fit(Z, y), Schwerpunkt().fit(Z, y)
    plt.figure()
    plt.scatter(*Zt.T, c=yt)
    for modell, zeichen in ((lo, "rx"), (sp, "r+")):
        p, name = modell.predict(Zt), type(modell).__name__
        M = [[int(np.sum((yt == i) & (p == j))) for j in (0, 1)] for i in (0, 1)]
        zeilen.append((paar, name, np.mean(p == yt), yt[p == 1].mean(), p[yt == 1].mean(), M))
        plt.plot(*Zt[p != yt].T, zeichen, label="Fehler " + name)
    plt.plot(*sp.c.T, "kD", label="Schwerpunkte")
    z2 = np.array([-6, 6]); plt.plot(-(lo.w[1] * z2 + lo.b) / lo.w[0], z2, label="Grenze")
    plt.title(str(paar)); plt.legend(); plt.show()
print(pd.DataFrame(zeilen, columns=["Paar", "Modell", "Accuracy", "Precision", "Recall", "Konfusionsmatrix"]).to_string())
