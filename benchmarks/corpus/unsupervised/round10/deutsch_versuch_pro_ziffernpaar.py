# %% [markdown]
# # Blatt 4: Singulärwertzerlegung
# ## Aufgabe 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from scipy import linalg
from scipy.spatial.distance import cdist
from scipy.special import expit
from skimage import data

zufall = np.random.RandomState(49)
A = zufall.uniform(0, 5, (9, 7))
U, sigma, Vt = linalg.svd(A)
print("Rekonstruktionsfehler:", linalg.norm(A - U @ linalg.diagsvd(sigma, *A.shape) @ Vt))
print("Singulärwerte:", np.round(sigma, 3))
plt.plot(np.arange(7) + 1, sigma, "D--"); plt.xlabel("Nummer"); plt.ylabel("Singulärwert"); plt.show()

# %% [markdown]
# Die Sortierung ist Konvention, der Restfehler kommt vom Runden.
# ## Aufgabe 2

# %%
def naeherung(M, k):
    U, sigma, Vt = linalg.svd(M, full_matrices=False)
    sigma[k:] = 0
    return U @ np.diag(sigma) @ Vt

fehler = {k: linalg.norm(A - naeherung(A, k), "fro") for k in range(0, 8)}
plt.plot(fehler.keys(), fehler.values(), "o-"); plt.xlabel("Rang k"); plt.ylabel("Frobenius-Fehler"); plt.show()

# %% [markdown]
# Nach Eckart und Young bleibt genau die Wurzel aus den weggelassenen Quadraten.
# ## Aufgabe 3

# %%
bild = data.camera().astype(np.float32)
m, n = bild.shape
bilder = {k: naeherung(bild, k) for k in (5, 20, 50, 100, 200)}
fig, achsen = plt.subplots(2, 3, figsize=(11, 7))
for ax, (titel, B) in zip(achsen.flat, [(f"Rang {k}", B) for k, B in bilder.items()] + [("Original", bild)]):
    ax.imshow(B, cmap="gray"); ax.set_title(titel); ax.set_axis_off()
fig, (links, rechts) = plt.subplots(1, 2, figsize=(10, 3.5))
links.semilogy(list(bilder), [linalg.norm(bild - B, 2) for B in bilder.values()], "o-"); links.set(xlabel="k", ylabel="Fehler (Spektralnorm)")
rechts.plot(list(bilder), [(m * n - k * (m + n + 1)) / (m * n) for k in bilder], "o-"); rechts.set(xlabel="k", ylabel="Kompressionsfaktor")
plt.show()

# %% [markdown]
# Erst kommen die Flächen, dann die Kanten. Rang 50 ist ein guter Kompromiss.
# ## Aufgabe 5

# %%
mnist = pd.read_csv("train.csv", index_col="label")

class Versuch:
    def __init__(self, a, b):
        self.ziffern = np.array([a, b])
        teil = mnist.loc[[a, b]].sample(frac=1, random_state=zufall)
        X, y, n = teil.to_numpy() / 255, teil.index.to_numpy(), 2 * len(teil) // 3
        self.y, self.y_test = y[:n], y[n:]
        mittel = X[:n].mean(0)
        Vt = linalg.svd(X[:n] - mittel, full_matrices=False)[2]
        self.Z3 = (X[:n] - mittel) @ Vt[:3].T
        self.Z, self.Z_test = self.Z3[:, :2], (X[n:] - mittel) @ Vt[:2].T

    def streubild(self):
        for z, farbe in zip(self.ziffern, ("teal", "orange")):
            plt.scatter(*self.Z[self.y == z].T, s=7, color=farbe, label=f"Training {z}")
            plt.scatter(*self.Z_test[self.y_test == z].T, s=25, color=farbe, edgecolor="k", label=f"Test {z}")
        plt.xlabel("Hauptkomponente 1"); plt.ylabel("Hauptkomponente 2"); plt.legend(); plt.show()

v34, v17 = Versuch(3, 4), Versuch(1, 7)
v34.streubild(); v17.streubild()
ax = plt.subplot(projection="3d"); ax.scatter(*v17.Z3.T, c=v17.y); ax.set(title="Ziffern 1 und 7", xlabel="HK 1", ylabel="HK 2", zlabel="HK 3"); plt.show()

# %% [markdown]
# Beide Paare sind gut getrennt. Die dritte Komponente beschreibt vor allem den Schreibstil.
# ## Aufgabe 6

# %%
def klassifiziere(v, lernrate=0.1, schritte=1500, batch=16):
    X, t = np.insert(v.Z, 0, 1, axis=1), v.y == v.ziffern[1]
    theta = 0.01 * zufall.randn(3)
    for k in range(schritte):
        i = zufall.randint(len(t), size=batch)
        theta -= lernrate / (1 + k / 500) * (expit(X[i] @ theta) - t[i]) @ X[i] / batch
    zentren = np.array([v.Z[v.y == z].mean(0) for z in v.ziffern])
    urteile = {"Logistische Regression": v.ziffern[(expit(theta[0] + v.Z_test @ theta[1:]) >= 0.5).astype(int)],
               "Nächster Schwerpunkt": v.ziffern[cdist(v.Z_test, zentren).argmin(1)]}
    print("\nZiffern {} und {}, positiv ist die zweite".format(*v.ziffern))
    for ax, (name, urteil) in zip(plt.subplots(1, 2, figsize=(11, 4))[1], urteile.items()):
        richtig, p = urteil == v.y_test, v.ziffern[1]
        print(name); print(pd.crosstab(v.y_test, urteil, rownames=["wahr"], colnames=["vorhergesagt"]))
        print(f"Genauigkeit {richtig.mean():.3f}, Präzision {richtig[urteil == p].mean():.3f}, Recall {richtig[v.y_test == p].mean():.3f}")
        ax.scatter(*v.Z_test[richtig].T, c=v.y_test[richtig], s=9); ax.scatter(*v.Z_test[~richtig].T, c="r", s=14, label="falsch")
        ax.plot(*zentren.T, "k*", ms=15, label="Schwerpunkte")
        g = np.mgrid[-7:7:30j, -7:7:30j]
        ax.contour(*g, theta[0] + np.tensordot(theta[1:], g, 1), [0], colors="k")
        ax.set(title=f"{name}: {v.ziffern[0]} gegen {v.ziffern[1]}", xlabel="HK 1", ylabel="HK 2"); ax.legend(title="Linie: logistische Grenze")
    plt.show()

klassifiziere(v34)

# %%
for v in (v17, Versuch(5, 8), Versuch(2, 3)):
    klassifiziere(v)

# %% [markdown]
# Beide Verfahren sind ähnlich gut. Bei 5 und 8 liegen die Schwerpunkte nah beieinander.
