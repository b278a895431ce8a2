# %% [markdown]
# # Übungsblatt 4
# ## Aufgabe 1: Singulärwertzerlegung

# %%
import numpy as np
from numpy import linalg as LA
import pandas as pd
import matplotlib.pyplot as plt
import skimage

zufall = np.random.default_rng(2026)
A = zufall.normal(size=(6, 10))
U, sw, Vt = LA.svd(A)
Sigma = np.zeros_like(A)
np.fill_diagonal(Sigma, sw)
print("Rekonstruktionsfehler: {:.2e}".format(LA.norm(A - U.dot(Sigma).dot(Vt))))
print("Singulärwerte:", sw.round(4))
fig, ax = plt.subplots()
ax.scatter(np.arange(1, 7), sw)
ax.set_xlabel("Nummer")
ax.set_ylabel("Singulärwert")
plt.show()

# %% [markdown]
# Die Reihenfolge ist Konvention. Kleine Werte tragen wenig bei. Rundungsfehler verhindern die exakte Null.
# ## Aufgabe 2: Beste Näherung vom Rang k

# %%
def naeherung(M, k):
    U, sw, Vt = LA.svd(M, full_matrices=False)
    behalten = np.where(np.arange(len(sw)) < k, sw, 0)
    return U.dot(np.diag(behalten)).dot(Vt)

raenge = np.arange(1, 7)
fehler = [LA.norm(A - naeherung(A, k), "fro") for k in raenge]
theorie = [np.sqrt(np.sum(sw[k:] ** 2)) for k in raenge]
fig, ax = plt.subplots()
ax.plot(raenge, fehler, "o", label="gemessen")
ax.plot(raenge, theorie, "--", label="Eckart-Young")
ax.set_xlabel("Rang k")
ax.set_ylabel("Frobenius-Fehler")
ax.legend()
plt.show()

# %% [markdown]
# Der Fehler ist die Wurzel aus der Summe der weggelassenen Quadrate; kleiner geht es bei Rang k nicht.
# ## Aufgabe 3: Bildkompression

# %%
bild = skimage.data.camera().astype(float)
m, n = bild.shape
stufen = [5, 20, 50, 100, 200]
bildfehler, faktor = {}, {}
fig, achsen = plt.subplots(2, 3, figsize=(12, 8))
achsen[0, 0].imshow(bild, cmap="gray")
achsen[0, 0].set_title("Original")
for ax, k in zip(achsen.ravel()[1:], stufen):
    B = naeherung(bild, k)
    bildfehler[k] = np.sqrt(np.mean((bild - B) ** 2))
    faktor[k] = 1 - k * (m + n + 1) / (m * n)
    ax.imshow(B, cmap="gray")
    ax.set_title("Rang {}".format(k))
plt.show()

fig, (links, rechts) = plt.subplots(1, 2, figsize=(10, 4))
links.plot(stufen, list(bildfehler.values()), "o-")
links.set(xlabel="k", ylabel="Fehler (RMSE)")
rechts.plot(stufen, list(faktor.values()), "o-")
rechts.set(xlabel="k", ylabel="Kompressionsfaktor")
plt.show()

# %% [markdown]
# Ab Rang 50 ist das Bild brauchbar. Große glatte Flächen stecken in den ersten Werten.
# ## Aufgabe 5: Hauptkomponenten

# %%
daten = pd.read_csv("train.csv")

def hauptkomponenten(paar, anzahl=2):
    auswahl = daten[daten.label.isin(paar)]
    lern = auswahl.sample(frac=0.75, random_state=3)
    test = auswahl.drop(lern.index)
    X_lern = lern.drop("label", axis=1).to_numpy(float)
    X_test = test.drop("label", axis=1).to_numpy(float)
    mittel = X_lern.mean(axis=0)
    _, _, Vt = LA.svd(X_lern - mittel, full_matrices=False)
    V = Vt.T[:, :anzahl]
    return (X_lern - mittel).dot(V), lern.label.values, (X_test - mittel).dot(V), test.label.values

for paar in [(3, 4), (1, 7)]:
    Z, y, Zt, yt = hauptkomponenten(paar)
    fig, ax = plt.subplots()
    for ziffer in paar:
        ax.scatter(*Z[y == ziffer].T, s=7, alpha=0.5, label="Training {}".format(ziffer))
    for ziffer in paar:
        ax.scatter(*Zt[yt == ziffer].T, marker="x", label="Test {}".format(ziffer))
    ax.set(xlabel="1. Hauptkomponente", ylabel="2. Hauptkomponente")
    ax.legend()
    plt.show()

Z, y, _, _ = hauptkomponenten((1, 7), 3)
ax = plt.figure().add_subplot(projection="3d")
for ziffer in (1, 7):
    ax.scatter(*Z[y == ziffer].T, s=6, label=str(ziffer))
ax.set(xlabel="HK 1", ylabel="HK 2", zlabel="HK 3")
ax.legend()
plt.show()

# %% [markdown]
# Beide Paare trennen sich gut. Die dritte Komponente zeigt vor allem die Schreibweise.
# ## Aufgabe 6: Klassifikation

# %%
def sgd(X, t, lernrate=0.2, epochen=40, groesse=20):
    theta = np.zeros((3, 1))
    t = t.reshape(-1, 1)
    for _ in range(epochen):
        folge = zufall.permutation(len(X))
        for a in range(0, len(X), groesse):
            i = folge[a:a + groesse]
            p = 1 / (1 + np.exp(-X[i].dot(theta)))
            theta -= lernrate * X[i].T.dot(p - t[i]) / len(i)
    return theta.ravel()

def auswerten(name, wahr, geraten):
    tn, fp, fn, tp = np.bincount(2 * wahr + geraten, minlength=4)
    print("{}: Genauigkeit (accuracy) {:.3f}, Präzision {:.3f}, Recall {:.3f}".format(
        name, (tp + tn) / len(wahr), tp / (tp + fp), tp / (tp + fn)))
    print(pd.DataFrame([[tn, fp], [fn, tp]], ["wahr 0", "wahr 1"], ["geraten 0", "geraten 1"]))

for paar in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    Z, y, Zt, yt = hauptkomponenten(paar)
    skala = Z.std()   # ein Faktor für beide Achsen, sonst läuft exp über
    Z, Zt = Z / skala, Zt / skala
    t, tt = (y == paar[1]).astype(int), (yt == paar[1]).astype(int)
    theta = sgd(np.column_stack([np.ones(len(Z)), Z]), t)
    logistisch = (theta[0] + Zt.dot(theta[1:]) > 0).astype(int)
    zentren = np.array([Z[t == 0].mean(axis=0), Z[t == 1].mean(axis=0)])
    naechstes = np.array([np.argmin(LA.norm(zentren - z, axis=1)) for z in Zt])
    print("\nZiffern", paar)
    fig, achsen = plt.subplots(1, 2, figsize=(11, 4))
    for ax, name, geraten in zip(achsen, ["Logistische Regression", "Nächstes Zentrum"], [logistisch, naechstes]):
        auswerten(name, tt, geraten)
        ax.scatter(*Zt.T, c=tt, cmap="summer", s=12)
        ax.scatter(*Zt[geraten != tt].T, c="r", label="falsch")
        ax.scatter(*zentren.T, c="k", marker="X", s=120, label="Zentren")
        x = np.linspace(-3, 3, 20)
        ax.plot(x, -(theta[0] + theta[1] * x) / theta[2], "b", label="Grenze")
        ax.set(xlabel="HK 1", ylabel="HK 2", ylim=(-3, 3), title="{} {}".format(name, paar))
        ax.legend()
    plt.show()

# %% [markdown]
# Beide Verfahren irren im Überlappungsbereich. Ähnliche Ziffern haben nahe Zentren.
