# %% [markdown]
# ## Blatt 3, Aufgabe 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
np.random.seed(3)

N = 200
x = (np.arange(N) / N).reshape(-1, 1)
y = 2 * x + 1 + np.sqrt(0.01) * np.random.randn(N, 1)
plt.plot(x, y, ".")
plt.title("Daten")
plt.show()

# %%
N = 200
x = (np.arange(N) / N).reshape(-1, 1)
y = 2 * x + 1 + np.sqrt(0.01) * np.random.randn(N, 1)
X = np.hstack([np.ones((N, 1)), x])

def verlust(th):
    return ((X @ th - y).T @ (X @ th - y)).item() / N

def gradient(th, zeilen):
    return 2 / len(zeilen) * X[zeilen].T @ (X[zeilen] @ th - y[zeilen])

def lauf(B, eta, epochen):
    th = np.array([[-0.5], [0.0]])
    weg = th.copy()
    kurve = [verlust(th)]
    for _ in range(epochen):
        for zeilen in np.random.permutation(N).reshape(-1, B):
            th = th - eta * gradient(th, zeilen)
        weg = np.hstack([weg, th])
        kurve.append(verlust(th))
    return weg, kurve

# welche Lernrate geht?
for eta in [1.0, 0.5, 0.05]:
    print("Test eta", eta, "->", lauf(N, eta, 15)[1][-1])

# %%
# 1.0 explodiert, nehme 0.05
N = 200
x = (np.arange(N) / N).reshape(-1, 1)
y = 2 * x + 1 + np.sqrt(0.01) * np.random.randn(N, 1)
X = np.hstack([np.ones((N, 1)), x])

erg = [lauf(B, 0.05, 60) for B in (1, 10, 50, N)]
namen = ["SGD (1)", "SGD (10)", "SGD (50)", "GD"]
fig, (l, r) = plt.subplots(1, 2, figsize=(10, 4))
for i in range(4):
    l.semilogy(erg[i][1], label=namen[i])
    r.plot(*erg[i][0], "x-", label=namen[i])
l.set(xlabel="Epoche", ylabel="Verlust")
r.set(xlabel="Achsenabschnitt", ylabel="Steigung")
r.legend()
plt.show()

# %% [markdown]
# GD ist glatt, liest aber für jeden Schritt alle Daten. SGD rauscht, macht dafür N/B Schritte pro Epoche.
# ## Aufgabe 2

# %%
N = 200
x = (np.arange(N) / N).reshape(-1, 1)
y = 2 * x + 1 + np.sqrt(0.01) * np.random.randn(N, 1)
X = np.hstack([np.ones((N, 1)), x])

def gradient(th, Xb, yb):
    return 2 / len(yb) * Xb.T @ (Xb @ th - yb)

th = np.random.randn(2, 1)
erg = pd.Series(dtype=float)
for B in (1, 5, 20, N):
    G = np.empty((2, 0))
    for _ in range(100):
        z = np.random.choice(N, B)
        G = np.hstack([G, gradient(th, X[z], y[z])])
    erg.loc[B] = np.trace(np.cov(G, bias=True))
print(erg)
erg.plot(style="o-", logx=True, logy=True, xlabel="Batchgröße", ylabel="Varianz")
plt.show()

# %% [markdown]
# Steigung -1: doppelter Aufwand, halbe Varianz.
# ## Aufgabe 3

# %%
def verlust(th):
    return (th[0] ** 2 - 1) ** 2 + 10 * (th[1] - th[0] ** 2) ** 2

def gradient(th):
    return np.array([4 * th[0] * (th[0] ** 2 - 1) - 40 * th[0] * (th[1] - th[0] ** 2), 20 * (th[1] - th[0] ** 2)])

def lauf(eta, varianz, schritte=800):
    th = np.array([[1.5], [-0.5]])
    weg = [th]
    rauschen = np.random.multivariate_normal([0, 0], varianz * np.eye(2), schritte)
    for e in rauschen:
        th = th - eta * (gradient(th) + e.reshape(2, 1))
        weg.append(th)
    return np.hstack(weg)

x, y = np.meshgrid(np.arange(-2, 2, 0.04), np.arange(-1, 2.5, 0.04))
fig, achsen = plt.subplots(1, 2, figsize=(10, 4))
for a, varianz in zip(achsen, [0.02, 0.6]):
    a.contour(x, y, np.sqrt(verlust([x, y])), 15, linewidths=0.5)
    for eta in [0.002, 0.008]:
        weg = lauf(eta, varianz)
        a.plot(*weg, label=f"Schrittweite {eta}")
        print(f"Varianz {varianz}, Schrittweite {eta}: L = {verlust(weg[:, -1]):.4f}")
    a.set_title(f"Varianz {varianz}")
    a.legend()
plt.show()

# %% [markdown]
# Zwei globale Minima und ein Sattel. Rauschen hilft am Sattel, stört aber im Minimum.
# ## Aufgabe 4

# %%
d = pd.read_csv("./insurance.csv")
print(d.corr(numeric_only=True).round(2))

# %%
d = pd.read_csv("./insurance.csv").drop(columns=["sex", "smoker", "region"])
d = (d - d.mean()) / d.std()
y = d[["charges"]].values
X = np.hstack([np.ones((len(d), 1)), d.values[:, :3]])
N = len(d)

def verlust(th):
    return ((X @ th - y).T @ (X @ th - y)).item() / N

def gradient(th, Xb, yb):
    return 2 / len(yb) * Xb.T @ (Xb @ th - yb)

def lauf(B, eta=0.01, epochen=30):
    th = np.zeros((4, 1))
    prot = []
    for _ in range(epochen):
        for z in np.array_split(np.random.permutation(N), N // B):
            th = th - eta * gradient(th, X[z], y[z])
        prot.append((verlust(th), np.linalg.norm(gradient(th, X, y))))
    return th, np.array(prot)

erg = [lauf(1), lauf(10), lauf(50), lauf(N, epochen=250)]
fig, (l, r) = plt.subplots(1, 2, figsize=(10, 4))
for i in range(4):
    ep = np.arange(len(erg[i][1])) + 1
    l.semilogx(ep, erg[i][1][:, 0], label=namen[i])
    r.loglog(ep, erg[i][1][:, 1], label=namen[i])
l.set(xlabel="Epoche", ylabel="Verlust")
r.set(xlabel="Epoche", ylabel="Norm des vollen Gradienten")
l.legend()
plt.show()
pd.DataFrame(np.hstack([e[0] for e in erg]), columns=namen, index=["Bias", "Alter", "BMI", "Kinder"])

# %% [markdown]
# Konvex, also dasselbe Ziel für alle. SGD ist nach wenigen Epochen dort und schwankt dann.
