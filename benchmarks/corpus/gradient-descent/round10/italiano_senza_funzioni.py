# %% [markdown]
# # Homework 1 - discesa del gradiente
# ## Esercizio 1

# %%
import numpy as np
import matplotlib.pyplot as plt

L = lambda t: (t - 3) ** 2 + 1
dL = lambda t: 2 * t - 6
fig, (su, giu) = plt.subplots(2, 1, figsize=(8, 6))
for riga, passo in enumerate([0.05, 0.2, 1]):
    t = [0]
    for k in range(25):
        t.append(t[-1] - passo * dL(t[-1]))
    su.plot(t, [riga] * len(t), "o", alpha=0.5)
    giu.plot([L(v) for v in t], label="passo " + str(passo))
su.set_yticks([0, 1, 2], ["passo 0.05", "passo 0.2", "passo 1"]); su.set_xlabel("iterate sulla retta reale")
giu.set_xlabel("iterazione"); giu.set_ylabel("perdita"); giu.legend()
plt.tight_layout(); plt.show()

# %% [markdown]
# Con passo 1 si rimbalza tra 0 e 6. La convessità dà un solo minimo, non la convergenza.
# ## Esercizio 2

# %%
L = lambda t: t ** 4 - 3 * t ** 2 + 2
dL = lambda t: 4 * t ** 3 - 6 * t
asse = np.linspace(-3, 3, 250)
plt.plot(asse, L(asse), "k", lw=1)
for inizio in [-2, 0.5, 2]:
    t = inizio
    punti = [t]
    while abs(dL(t)) > 1e-5 and len(punti) < 200:
        passo = 1
        while L(t - passo * dL(t)) > L(t) - 0.25 * passo * dL(t) ** 2:
            passo = passo * 0.8
        t = t - passo * dL(t)
        punti.append(t)
    print("partenza", inizio, "arrivo", round(t, 4), "in", len(punti) - 1, "passi")
    plt.plot(punti, L(np.array(punti)), "o--", label=f"partenza {inizio}")
plt.xlabel("theta"); plt.ylabel("L(theta)"); plt.legend(); plt.show()
print("minimi esatti: +-", np.sqrt(1.5))

# %% [markdown]
# Il minimo raggiunto dipende dal punto iniziale. Un passo fisso grande diverge dove la curva è ripida.
# ## Esercizio 3

# %%
X, Y = np.meshgrid(np.linspace(-5, 5, 100), np.linspace(-5, 5, 100))
for passo, n in [(0.02, 100), (0.05, 100), (0.1, 4)]:   # l'ultimo diverge: solo 4 passi
    x, y = [4], [0.8]
    for k in range(n):
        x.append(x[k] - passo * x[k])
        y.append(y[k] - passo * 25 * y[k])
    plt.contourf(X, Y, (X ** 2 + 25 * Y ** 2) / 2, 25, cmap="Blues"); plt.colorbar()
    plt.plot(x, y, "r.-"); plt.title(f"curve di livello, passo {passo}"); plt.xlabel("theta1"); plt.ylabel("theta2"); plt.show()

# %% [markdown]
# Ellissi schiacciate: il gradiente non punta al minimo, da cui lo zig-zag.
# ## Esercizio 4

# %%
A = np.array([[5., 0.], [0., 2.]])
L = lambda t: 0.5 * t @ A @ t
esatta = np.zeros((13, 2)); esatta[0] = 3, 3
armijo = esatta.copy()
for k in range(12):
    g = A @ esatta[k]
    esatta[k + 1] = esatta[k] - g @ g / (g @ A @ g) * g
    g = A @ armijo[k]
    passo = 1
    while L(armijo[k] - passo * g) > L(armijo[k]) - 0.25 * passo * (g @ g):
        passo = passo * 0.8
    armijo[k + 1] = armijo[k] - passo * g
plt.contour(X, Y, (5 * X ** 2 + 2 * Y ** 2) / 2, 20)
plt.plot(esatta[:, 0], esatta[:, 1], "o-", label="ricerca esatta"); plt.plot(armijo[:, 0], armijo[:, 1], "x-", label="backtracking")
plt.xlabel("theta1"); plt.ylabel("theta2"); plt.legend(); plt.show()
plt.plot(list(map(L, esatta)), label="ricerca esatta"); plt.plot(list(map(L, armijo)), label="backtracking")
plt.yscale("log"); plt.xlabel("iterazione"); plt.ylabel("perdita"); plt.legend(); plt.show()

# %% [markdown]
# La ricerca esatta è più veloce ma richiede il prodotto Ag.
# ## Esercizio 5

# %%
L = lambda x, y: (1 - x) ** 2 + 100 * (y - x * x) ** 2
dL = lambda x, y: (2 * (x - 1) - 400 * x * (y - x * x), 200 * (y - x * x))
X, Y = np.meshgrid(np.linspace(-2, 2, 140), np.linspace(-1, 3, 140))
for metodo in [0.001, 0.0001, 0.00001, "backtracking"]:
    fig, (sx, dx) = plt.subplots(1, 2, figsize=(11, 4))
    fig.suptitle(metodo if metodo == "backtracking" else f"passo costante {metodo}")
    sx.contour(X, Y, np.log(1 + L(X, Y)), 14, cmap="Greys")
    for inizio in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
        x, y = inizio
        xs, ys, perdite = [x], [y], [L(x, y)]
        for k in range(600 if metodo == "backtracking" else 5000):
            gx, gy = dL(x, y)
            passo = metodo
            if metodo == "backtracking":
                passo = 1
                while L(x - passo * gx, y - passo * gy) > perdite[-1] - 0.25 * passo * (gx ** 2 + gy ** 2):
                    passo = passo * 0.8
            x, y = x - passo * gx, y - passo * gy
            xs.append(x); ys.append(y); perdite.append(L(x, y))
        sx.plot(xs[::5], ys[::5], ".-", ms=2, label=f"da {inizio}"); dx.semilogy(perdite)
    sx.set(xlabel="theta1", ylabel="theta2"); dx.set(xlabel="iterazione", ylabel="perdita"); sx.legend(); plt.show()

# %% [markdown]
# Si arriva presto nella valle, poi si avanza piano. Passi più grandi di 0.001 rischiano di divergere.
