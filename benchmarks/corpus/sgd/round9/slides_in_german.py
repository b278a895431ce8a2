# %% [markdown]
# # Übungsblatt: Stochastischer Gradientenabstieg
# Notation wie auf den Folien: `X` ist die Designmatrix, `theta` ein Spaltenvektor.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(2311)

# %% [markdown]
# ## Aufgabe 1: GD und SGD auf einer Geraden

# %%
N = 200
x = np.arange(1, N + 1).reshape(-1, 1) / N
y = 2 * x + 1 + 0.1 * np.random.randn(N, 1)
X = np.hstack([np.ones((N, 1)), x])

plt.scatter(x, y, s=8)
plt.xlabel("x")
plt.ylabel("y")
plt.title("Daten")
plt.show()


# %%
def kosten(theta, X, y):
    return np.mean((X @ theta - y) ** 2)


def gradient(theta, X, y):
    return 2 / len(y) * X.T @ (X @ theta - y)


def sgd(X, y, theta0, eta, B, epochen):
    theta = theta0.copy()
    verlauf = [kosten(theta, X, y)]
    pfad = [theta.flatten()]
    normen = []
    for epoche in range(epochen):
        perm = np.random.permutation(len(y))
        X_gemischt = X[perm]
        y_gemischt = y[perm]
        for i in range(0, len(y), B):
            g = gradient(theta, X_gemischt[i:i + B], y_gemischt[i:i + B])
            theta = theta - eta * g
            pfad.append(theta.flatten())
        verlauf.append(kosten(theta, X, y))
        normen.append(np.linalg.norm(gradient(theta, X, y)))
    return np.array(pfad), verlauf, normen


# %%
batchgroessen = [1, 10, 50, N]
pfade, kurven = [], []
for B in batchgroessen:
    pfad, verlauf, _ = sgd(X, y, np.zeros((2, 1)), 0.08, B, 60)
    pfade.append(pfad)
    kurven.append(verlauf)
    print("B =", B, " theta =", pfad[-1].round(3), " MSE =", round(verlauf[-1], 5))

# %%
plt.figure(figsize=(8, 5))
for kurve in kurven:
    plt.semilogy(kurve)
plt.legend(["SGD, B = 1", "SGD, B = 10", "SGD, B = 50", "GD, B = 200"])
plt.xlabel("Epoche")
plt.ylabel("MSE")
plt.title("Verlust pro Epoche")
plt.show()

# %%
plt.figure(figsize=(10, 8))
for k in range(4):
    plt.subplot(2, 2, k + 1)
    plt.plot(pfade[k][:, 0], pfade[k][:, 1], ".-", ms=2, lw=0.6)
    plt.plot(1, 2, "r*", ms=12)
    plt.title("Parameterpfad, B = %d" % batchgroessen[k])
    plt.xlabel(r"$\theta_0$")
    plt.ylabel(r"$\theta_1$")
plt.tight_layout()
plt.show()

# %% [markdown]
# 1. GD benutzt den exakten Gradienten, daher ist der Pfad glatt. Jeder Schritt kostet aber N Auswertungen.
# 2. Ein Batch schätzt den Gradienten nur. Dafür macht SGD N/B Schritte pro Epoche statt einem.
# 3. Je größer B, desto weniger Rauschen und desto ruhiger das Ende des Pfades.

# %% [markdown]
# ## Aufgabe 2: Varianz des Batch-Gradienten

# %%
theta_fest = np.array([[0.5], [0.5]])
Bs = [1, 5, 20, N]
varianzen = []
for B in Bs:
    G = np.zeros((100, 2))
    for k in range(100):
        idx = np.random.choice(N, B, replace=False)
        G[k] = gradient(theta_fest, X[idx], y[idx]).ravel()
    V = np.mean(np.linalg.norm(G - G.mean(axis=0), axis=1) ** 2)
    varianzen.append(V)
    print(f"B = {B:3d}   V = {V:.6f}")

plt.plot(Bs, varianzen, "o-")
plt.xscale("log")
plt.xlabel("Batchgröße B")
plt.ylabel("Varianz V")
plt.grid()
plt.show()

# %% [markdown]
# 1. Der Batch-Gradient ist ein Mittelwert, die Varianz fällt etwa wie 1/B (ohne Zurücklegen bei B = N auf 0).
# 2. Die Schritte zeigen dann zuverlässiger bergab.
# 3. Ein Schritt kostet B Auswertungen. Ich würde B etwa 20 nehmen, danach gewinnt man wenig.

# %% [markdown]
# ## Aufgabe 3: Verrauschter Abstieg


# %%
def L(t1, t2):
    return (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2


def grad_L(t):
    d1 = 4 * t[0] * (t[0] ** 2 - 1) - 40 * t[0] * (t[1] - t[0] ** 2)
    d2 = 20 * (t[1] - t[0] ** 2)
    return np.array([d1, d2])


def abstieg(start, eta, sigma2, schritte=600):
    weg = np.zeros((schritte + 1, 2))
    weg[0] = start
    for t in range(1, schritte + 1):
        eps = np.sqrt(sigma2) * np.random.randn(2)
        weg[t] = weg[t - 1] - eta * (grad_L(weg[t - 1]) + eps)
    return weg


# %%
T1, T2 = np.meshgrid(np.linspace(-1.7, 1.7, 250), np.linspace(-0.8, 2.0, 250))
fig, achsen = plt.subplots(2, 2, figsize=(11, 9))
for i, eta in enumerate([0.004, 0.015]):
    for j, sigma2 in enumerate([0.04, 0.64]):
        weg = abstieg([0.1, 1.5], eta, sigma2)
        ax = achsen[i, j]
        ax.contour(T1, T2, L(T1, T2), levels=np.logspace(-2, 2, 14), colors="gray", linewidths=0.6)
        ax.plot(weg[:, 0], weg[:, 1], "b-", lw=0.9)
        ax.plot(weg[0, 0], weg[0, 1], "go", label="Start")
        ax.plot(weg[-1, 0], weg[-1, 1], "rx", label="Ende")
        ax.set_title(f"eta = {eta}, Varianz = {sigma2}")
        ax.set_xlabel(r"$\theta_1$")
        ax.set_ylabel(r"$\theta_2$")
        ax.legend()
plt.show()

# %% [markdown]
# 1. Rauschen schiebt den Punkt von Stellen weg, an denen der Gradient fast 0 ist. Hier gibt es einen Sattel in (0, 0)
#    und zwei globale Minima (±1, 1), aber kein flaches lokales Minimum.
# 2. Am Minimum bleibt nur das Rauschen übrig, der Punkt irrt in einer Wolke herum.

# %% [markdown]
# ## Aufgabe 4: Versicherungskosten

# %%
df = pd.read_csv("insurance.csv")
daten = df[["age", "bmi", "children", "charges"]]
daten = (daten - daten.mean()) / daten.std(ddof=0)
Xv = np.hstack([np.ones((len(daten), 1)), daten[["age", "bmi", "children"]].values])
yv = daten[["charges"]].values

EPOCHEN = 80
laeufe = {}
for name, B in [("GD", len(yv)), ("SGD B=1", 1), ("SGD B=10", 10), ("SGD B=50", 50)]:
    laeufe[name] = sgd(Xv, yv, np.zeros((4, 1)), 0.01, B, EPOCHEN)

# %%
fig, (links, rechts) = plt.subplots(1, 2, figsize=(13, 5))
for name, (pfad, verlauf, normen) in laeufe.items():
    links.plot(verlauf, label=name)
    rechts.semilogy(range(1, EPOCHEN + 1), normen, label=name)
links.set_xlabel("Epoche")
links.set_ylabel("MSE")
rechts.set_xlabel("Epoche")
rechts.set_ylabel("Norm des vollen Gradienten")
links.legend()
rechts.legend()
plt.show()

# %%
print("Endparameter (Bias, age, bmi, children)")
for name in laeufe:
    print(f"{name:9s}", laeufe[name][0][-1].round(4))

# %% [markdown]
# 1. GD folgt immer dem vollen Gradienten, SGD bei jedem Schritt einer anderen Stichprobe.
# 2. Mehr Zeilen mitteln das Rauschen weg, müssen aber alle ausgewertet werden.
# 3. Der Verlust ist konvex mit genau einem Minimum. GD ist nach 80 Schritten noch unterwegs.
# 4. Die Kosten eines Schrittes hängen nicht von N ab.
