# %% [markdown]
# # Blatt 4
# ## Aufgabe 1
# Momentum ("Schwung") habe ich zum Vergleich mit eingebaut. Mit schwung=0 ist es das normale Verfahren.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from mpl_toolkits.axes_grid1.inset_locator import inset_axes
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler, add_dummy_feature
from tqdm import trange

ANZAHL = 200
stellen = (np.arange(ANZAHL) / ANZAHL).reshape(-1, 1)
werte = 2 * stellen + 1 + np.sqrt(0.01) * np.random.randn(ANZAHL, 1)
matrix = add_dummy_feature(stellen)


def fehler(M, z, w):
    return ((M @ w - z) ** 2).sum() / len(z)


def richtung(M, z, w):
    return 2.0 / len(z) * M.T @ (M @ w - z)


def lerne(M, z, happen, rate, runden, schwung=0.0):
    w = np.full((M.shape[1], 1), -1.0)
    tempo = np.zeros_like(w)
    heft = dict(spur=[w.ravel().copy()], fehler=[], norm=[])
    reihe = np.arange(len(z))
    for _ in trange(runden, disable=True):
        np.random.shuffle(reihe)
        for teil in np.array_split(reihe, int(np.ceil(len(z) / happen))):
            g = richtung(M[teil], z[teil], w)
            tempo = schwung * tempo + g
            w -= rate * tempo
            heft["spur"].append(w.ravel().copy())
        heft["fehler"].append(fehler(M, z, w))
        heft["norm"].append(np.linalg.norm(richtung(M, z, w)))
    return heft


# %%
namen = {1: "einzeln", 10: "Zehner", 50: "Fünfziger", ANZAHL: "alles"}
ohne = {h: lerne(matrix, werte, h, 0.04, 30) for h in namen}
mit = {h: lerne(matrix, werte, h, 0.04, 30, schwung=0.85) for h in (50, ANZAHL)}
kq = LinearRegression().fit(stellen, werte)

plt.figure(figsize=(8, 5))
for h in namen:
    plt.semilogy(range(1, 31), ohne[h]["fehler"], label=namen[h])
for h in mit:
    plt.semilogy(range(1, 31), mit[h]["fehler"], ":", label=namen[h] + " + Schwung")
plt.xlabel("Runde"); plt.ylabel("Fehler"); plt.legend(); plt.show()

# %%
bild, achse = plt.subplots(figsize=(7, 6))
lupe = inset_axes(achse, "30%", "30%", loc="upper left")
for h in namen:
    spur = np.array(ohne[h]["spur"])
    achse.plot(spur[:, 0], spur[:, 1], lw=0.8, label=namen[h])
    lupe.plot(spur[-300:, 0], spur[-300:, 1], lw=0.5)
achse.plot(*np.array(mit[ANZAHL]["spur"]).T, "k:", label="Schwung (schießt drüber)")
lupe.plot(kq.intercept_, kq.coef_[0], "k*")
lupe.axis([0.9, 1.1, 1.85, 2.1])
achse.set_xlabel("Achsenabschnitt"); achse.set_ylabel("Steigung"); achse.legend(loc="lower right"); plt.show()

# %% [markdown]
# Kleine Batches rauschen, machen aber pro Runde viel mehr Schritte. Schwung hilft vor allem dem vollen GD.
# ## Aufgabe 2

# %%
fest = np.zeros((2, 1))
streuung = pd.Series(dtype=float)
for h in [1, 5, 20, 50, ANZAHL]:
    proben = []
    while len(proben) < 100:
        los = np.random.randint(ANZAHL, size=h)
        proben.append(richtung(matrix[los], werte[los], fest))
    mitte = sum(proben) / 100
    streuung.loc[h] = sum(np.linalg.norm(p - mitte) ** 2 for p in proben) / 100
plt.figure()
streuung.plot(loglog=True, marker="s", grid=True, xlabel="Happen", ylabel="Streuung")
plt.show()
print(pd.DataFrame({"V": streuung, "V mal B": streuung * streuung.index}))

# %% [markdown]
# ## Aufgabe 3

# %%
def gebirge(a, b):
    return (a ** 2 - 1) ** 2 + 10 * (b - a ** 2) ** 2


def hang(ort):
    a, b = ort
    return np.array([4 * a * (a ** 2 - 1) - 40 * a * (b - a ** 2), 20 * (b - a ** 2)])


def kugel(rate, stdabw, schwung=0.0):
    ort, fahrt, weg = np.array([-1.2, -0.2]), 0, [(-1.2, -0.2)]
    for _ in range(450):
        fahrt = schwung * fahrt + hang(ort) + np.random.normal(0, stdabw, 2)
        ort = ort - rate * fahrt
        weg.append(ort)
    return np.array(weg)


ga, gb = np.meshgrid(np.linspace(-1.6, 1.6, 80), np.linspace(-0.6, 1.6, 80))
plt.figure(figsize=(9, 6))
plt.contour(ga, gb, gebirge(ga, gb), [0.05, 0.2, 0.5, 1, 2, 5, 10, 25], colors="gray")
for rate, stdabw in [(0.002, 0.1), (0.002, 0.9), (0.009, 0.1), (0.009, 0.9)]:
    plt.plot(*kugel(rate, stdabw).T, label=f"Rate {rate}, Standardabweichung σ={stdabw}")
plt.plot(*kugel(0.002, 0.1, 0.8).T, "k:", label="wie der erste, mit Schwung")
plt.legend(); plt.show()

# %% [markdown]
# ## Aufgabe 4

# %%
kunden = pd.read_csv(r"C:\Users\student\Uni\ML\insurance.csv")
merkmale = ["age", "bmi", "children"]
M4 = add_dummy_feature(StandardScaler().fit_transform(kunden[merkmale]))
z4 = StandardScaler().fit_transform(kunden[["charges"]])

laeufe = {name: lerne(M4, z4, h, 0.01, 14) for name, h in [("GD", len(z4)), ("1er", 1), ("10er", 10), ("50er", 50)]}
laeufe["GD+Schwung"] = lerne(M4, z4, len(z4), 0.01, 14, 0.9)
for was in ("fehler", "norm"):
    pd.DataFrame({k: heft[was] for k, heft in laeufe.items()}).plot(logy=True, title=was, xlabel="Runde")
    plt.show()

tabelle = pd.DataFrame({k: heft["spur"][-1] for k, heft in laeufe.items()}, index=["konst"] + merkmale)
tabelle["sklearn"] = LinearRegression(fit_intercept=False).fit(M4, z4).coef_[0]
print(tabelle.round(3))
