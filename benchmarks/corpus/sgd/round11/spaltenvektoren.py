# %% [markdown]
# # Übungsblatt 3
# ### Aufgabe 1

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(3)
m = 200
x = np.linspace(0, 1, m).reshape(-1, 1)
y = 1 + 2 * x + 0.1 * np.random.randn(m, 1)
X_b = np.c_[np.ones((m, 1)), x]
print(X_b.shape, y.shape)

def kosten(X, y, theta):
    fehler = X.dot(theta) - y
    return (fehler.T.dot(fehler) / len(y)).item()

def gradient(X, y, theta):
    return 2 / len(y) * X.T.dot(X.dot(theta) - y)

# %%
eta = 0.04
n_epochen = 50
theta_start = np.random.randn(2, 1)
pfade, verluste = {}, {}
for B in (1, 10, 50, m):
    theta = theta_start.copy()
    pfad, verlust = [theta], []
    for epoche in range(n_epochen):
        verlust.append(kosten(X_b, y, theta))   # vor der Epoche
        gemischt = np.random.permutation(m)
        X_g, y_g = X_b[gemischt], y[gemischt]
        for i in range(0, m, B):
            theta = theta - eta * gradient(X_g[i:i + B], y_g[i:i + B], theta)
            pfad.append(theta)
    pfade[B] = np.hstack(pfad)
    verluste[B] = verlust
    print("B =", B, "->", theta.T)

# %%
for B in verluste:
    plt.plot(verluste[B], label="Batchgröße %d" % B)
plt.yscale("log"); plt.xlabel("Epoche"); plt.ylabel("Verlust"); plt.legend()
plt.show()

fig, achsen = plt.subplots(1, 4, figsize=(15, 4), sharey=True)
for ax, B in zip(achsen, pfade):
    ax.plot(pfade[B][0], pfade[B][1], lw=0.7)
    ax.plot(1, 2, "rx")
    ax.set_title("Batchgröße %d" % B); ax.set_xlabel("Achsenabschnitt")
achsen[0].set_ylabel("Steigung")
plt.show()

# %% [markdown]
# Kleine Batches: viele Schritte pro Epoche, aber Rauschen um das Minimum.
# ### Aufgabe 2

# %%
theta = np.array([[1.0], [1.0]])
V = {}
for B in (1, 5, 20, m):
    g = []
    for k in range(100):
        z = np.random.permutation(m)[:B]
        g.append(gradient(X_b[z], y[z], theta))
    g_quer = sum(g) / 100
    V[B] = sum(((gk - g_quer).T @ (gk - g_quer)).item() for gk in g) / 100
plt.bar_label(plt.bar([str(B) for B in V], list(V.values())), fmt="%.4f")
plt.xlabel("Batchgröße"); plt.ylabel("Varianz")
plt.show()

# %% [markdown]
# ### Aufgabe 3

# %%
def f(u, v):
    return (u**2 - 1)**2 + 10 * (v - u**2)**2

def df(theta):
    u, v = theta[0, 0], theta[1, 0]
    return np.array([[44 * u**3 - 4 * u - 40 * u * v], [20 * v - 20 * u**2]])

U, W = np.meshgrid(np.arange(-1.6, 1.6, 0.03), np.arange(-1.2, 1.8, 0.03))
plt.figure(figsize=(8, 6))
plt.contour(U, W, np.sqrt(f(U, W)), 20, cmap="Greys")
for eta in (0.004, 0.012):
    for std in (0.2, 0.9):
        theta = np.array([[-0.2], [-1.0]])
        pfad = [theta]
        for k in range(500):
            theta = theta - eta * (df(theta) + std * np.random.randn(2, 1))
            pfad.append(theta)
        pfad = np.hstack(pfad)
        plt.plot(pfad[0], pfad[1], lw=1, label=f"Schrittweite {eta}, Standardabw. {std} (Varianz {std**2:.2f})")
plt.xlabel("theta_1"); plt.ylabel("theta_2"); plt.legend()
plt.show()

# %% [markdown]
# ### Aufgabe 4

# %%
daten = np.loadtxt("insurance.csv", delimiter=",", skiprows=1, usecols=(0, 2, 3, 6))
daten = (daten - daten.mean(0)) / daten.std(0)
m = len(daten)
X_b, y = np.c_[np.ones((m, 1)), daten[:, :3]], daten[:, 3:]
eta, n_epochen = 0.01, 40
theta_start = np.random.randn(4, 1)

fig, (oben, unten) = plt.subplots(2, 1, figsize=(8, 8))
for B in (1, 10, 50, m):
    theta = theta_start.copy()
    verlust, norm = [], []
    for epoche in range(n_epochen):
        gemischt = np.random.permutation(m)
        X_g, y_g = X_b[gemischt], y[gemischt]
        for i in range(0, m, B):
            theta = theta - eta * gradient(X_g[i:i + B], y_g[i:i + B], theta)
        verlust.append(kosten(X_b, y, theta))
        norm.append(np.linalg.norm(gradient(X_b, y, theta)))
    name = "GD" if B == m else "SGD, B=%d" % B
    oben.plot(range(1, n_epochen + 1), verlust, label=name)
    unten.semilogy(range(1, n_epochen + 1), norm, label=name)
    print(name, "Endparameter:")
    print(theta)
oben.set_ylabel("Verlust"); unten.set_ylabel("Gradientennorm"); unten.set_xlabel("Epoche"); oben.legend()
plt.show()
print("Normalengleichung zum Vergleich:", np.linalg.solve(X_b.T @ X_b, X_b.T @ y).T)
