# %% Aufgabe 1
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd

rng = np.random.default_rng(2025)

# Zentren etwas naeher als im Beispiel, sonst sieht man in Aufgabe 3 nichts
N0, N1 = 140, 110
wolke0 = rng.multivariate_normal([-0.5, -1], 1.5 * np.eye(2), N0)
wolke1 = rng.multivariate_normal([2, 1], 1.0 * np.eye(2), N1)
X = np.vstack((wolke0, wolke1))
Y = np.vstack((np.zeros((N0, 1)), np.ones((N1, 1))))
N = N0 + N1

def punkte_zeichnen():
    plt.scatter(wolke0[:, 0], wolke0[:, 1], marker="o", label="Klasse 0")
    plt.scatter(wolke1[:, 0], wolke1[:, 1], marker="^", label="Klasse 1")
    plt.xlabel("$x_1$")
    plt.ylabel("$x_2$")

punkte_zeichnen()
plt.legend()
plt.show()

# %%
def modell(w, b, X):
    return 1 / (1 + np.exp(-(X @ w + b)))

def verlust(p, Y):
    p = np.clip(p, 1e-10, 1 - 1e-10)
    return np.mean(-Y * np.log(p) - (1 - Y) * np.log(1 - p))

def ableitung(w, b, X, Y):
    fehler = modell(w, b, X) - Y
    return X.T @ fehler / len(X), fehler.mean()

w_gd, b_gd = np.zeros((2, 1)), 0.0
verlauf = []
for schritt in range(1500):
    dw, db = ableitung(w_gd, b_gd, X, Y)
    w_gd = w_gd - 0.1 * dw
    b_gd = b_gd - 0.1 * db
    verlauf.append(verlust(modell(w_gd, b_gd, X), Y))
print("w =", w_gd.ravel(), " b =", b_gd, " Verlust =", verlauf[-1])

punkte_zeichnen()
x1 = np.array([-2.0, 3.5])
plt.plot(x1, -(w_gd[0, 0] * x1 + b_gd) / w_gd[1, 0], "g-", label="Trennlinie")
plt.legend()
plt.show()
# w1*x1 + w2*x2 + b = 0 ist eine Geradengleichung, die Sigmoide ist nur monoton.

# %% Aufgabe 2
def sgd(X, Y, groesse, rate, epochen):
    w, b = np.zeros((X.shape[1], 1)), 0.0
    verluste, genauigkeiten = [], []
    for epoche in range(epochen):
        reihenfolge = rng.permutation(len(X))
        for a in range(0, len(X), groesse):
            teil = reihenfolge[a:a + groesse]
            dw, db = ableitung(w, b, X[teil], Y[teil])
            w, b = w - rate * dw, b - rate * db
        p = modell(w, b, X)
        verluste.append(verlust(p, Y))
        genauigkeiten.append(100 * np.mean((p > 0.5) == Y))
    return w, b, verluste, genauigkeiten

fig, achsen = plt.subplots(2, 3, figsize=(13, 6))
for spalte, groesse in enumerate([1, 10, N]):
    w, b, verluste, genauigkeiten = sgd(X, Y, groesse, 0.05, 80)
    achsen[0, spalte].plot(verluste)
    achsen[1, spalte].plot(genauigkeiten, color="darkorange")
    achsen[0, spalte].set_title(f"Batchgröße {groesse}")
    achsen[1, spalte].set_xlabel("Epoche")
achsen[0, 0].set_ylabel("Verlust")
achsen[1, 0].set_ylabel("Genauigkeit in %")
plt.show()
# Ein einzelner Punkt schaetzt den Gradienten schlecht, daher das Zittern links. Rechts glatt, aber langsam.

# %% Aufgabe 3
def auswerten(p, Y, schwelle=0.5):
    vorhersage = (p >= schwelle).astype(int).ravel()
    wahr = Y.astype(int).ravel()
    K = np.zeros((2, 2), dtype=int)
    for i, j in zip(wahr, vorhersage):
        K[i, j] += 1
    (tn, fp), (fn, tp) = K
    praezision = tp / (tp + fp)
    recall = tp / (tp + fn)
    print(pd.DataFrame(K, index=["wahr 0", "wahr 1"], columns=["vorhergesagt 0", "vorhergesagt 1"]))
    print(f"Genauigkeit: {(tp + tn) / K.sum():.3f}")
    print(f"Präzision:   {praezision:.3f}")
    print(f"Recall:      {recall:.3f}")
    print(f"F1:          {2 * tp / (2 * tp + fp + fn):.3f}\n")

p_gd = modell(w_gd, b_gd, X)
for s in [0.5, 0.3, 0.7]:
    print("--- Schwelle", s, "---")
    auswerten(p_gd, Y, s)
# Niedrige Schwelle: kaum ein Positiver wird uebersehen, dafuer mehr Fehlalarme. In der Medizin meist gewollt.

# %% Aufgabe 4
tabelle = pd.read_csv("diabetes.csv")
merkmale = tabelle.drop("Outcome", axis=1)
merkmale = (merkmale - merkmale.mean()) / merkmale.std()
XD = merkmale.to_numpy()
YD = tabelle[["Outcome"]].to_numpy()

w_sgd, b_sgd, verl_sgd, gen_sgd = sgd(XD, YD, 32, 0.001, 200)

# Fuer Adam ist es mit Einserspalte einfacher (dann b = 0 uebergeben)
XE = np.hstack((XD, np.ones((len(XD), 1))))
theta = np.zeros((XE.shape[1], 1))
m, v, k = 0, 0, 0
verl_adam, gen_adam = [], []
for epoche in range(200):
    gemischt = rng.permutation(len(XE))
    for a in range(0, len(XE), 32):
        zeilen = gemischt[a:a + 32]
        g, _ = ableitung(theta, 0, XE[zeilen], YD[zeilen])
        k += 1
        m = 0.9 * m + 0.1 * g
        v = 0.999 * v + 0.001 * g**2
        theta = theta - 0.001 * (m / (1 - 0.9**k)) / (np.sqrt(v / (1 - 0.999**k)) + 1e-8)
    p_adam = modell(theta, 0, XE)
    verl_adam.append(verlust(p_adam, YD))
    gen_adam.append(100 * np.mean((p_adam > 0.5) == YD))

# %%
fig, (links, rechts) = plt.subplots(1, 2, figsize=(12, 4))
links.plot(verl_sgd)
links.plot(verl_adam)
links.set(xlabel="Epoche", ylabel="Verlust")
links.legend(["SGD", "Adam"])
rechts.plot(gen_sgd)
rechts.plot(gen_adam)
rechts.set(xlabel="Epoche", ylabel="Genauigkeit in %")
rechts.legend(["SGD", "Adam"])
plt.show()

print("=== SGD ===")
auswerten(modell(w_sgd, b_sgd, XD), YD)
print("=== Adam ===")
auswerten(p_adam, YD)
# Standardisieren macht die Hoehenlinien runder. Adam passt die Schrittweite je Gewicht an und ist frueher fertig.
