# %% [markdown]
# # Übungsblatt 1
# ## Aufgabe 1

# %%
import numpy as np
import matplotlib.pyplot as plt

def spalte(*werte):
    return np.array(werte, dtype=float).reshape(-1, 1)

def abstieg(f, df, start, schritt, n):
    """Spalte k von T ist die k-te Iterierte."""
    T = start.copy()
    for _ in range(n):
        t = T[:, [-1]]
        g = df(t)
        if (g.T @ g).item() < 1e-14:
            break
        T = np.hstack([T, t - schritt(t, g) * g])
    return T, np.array([f(T[:, [k]]) for k in range(T.shape[1])])

f1 = lambda t: ((t - 3) ** 2 + 1).item()
df1 = lambda t: 2 * (t - 3)

fig, (oben, unten) = plt.subplots(2, 3, figsize=(13, 7))
for o, u, lr in zip(oben, unten, [0.05, 0.2, 1]):
    T, V = abstieg(f1, df1, spalte(-1), lambda t, g: lr, 40)
    o.plot(T[0], "x-"); o.set_ylabel("θ"); o.set_title(f"Lernrate {lr:.2f}".replace(".", ","))
    u.plot(V, "x-"); u.set_ylabel("Verlust"); u.set_xlabel("Schritt")
plt.show()

# %% [markdown]
# Bei Lernrate 1 pendelt θ zwischen -1 und 7, der Verlust bleibt 17.
# ## Aufgabe 2

# %%
def armijo(f, c=0.1, rho=0.5):
    def schritt(t, g):
        s = 1.0
        while not f(t - s * g) <= f(t) - c * s * (g.T @ g).item():
            s *= rho
        return s
    return schritt

p = np.poly1d([1, 0, -3, 0, 2])
dp = np.poly1d([4, 0, -6, 0])
f2 = lambda t: p(t).item()
x = np.arange(-3, 3.01, 0.02)
fig, achsen = plt.subplots(1, 3, figsize=(13, 4))
for a, s0 in zip(achsen, [-2, 0.5, 2]):
    T, V = abstieg(f2, dp, spalte(s0), armijo(f2), 20)
    a.plot(x, p(x)); a.plot(T[0], V, "ro")
    for k in range(3):
        a.annotate(str(k), (T[0, k], V[k] + 1.5))
    a.set_title(f"Startwert {s0}"); a.set_xlabel("θ")
    print(f"Startwert {s0}: Minimum bei {T[0, -1]:.5f}")
print("Kontrolle, Nullstellen der Ableitung:", dp.roots)
plt.show()

# %% [markdown]
# ## Aufgabe 3

# %%
def hoehenlinien(a, A, r=4):
    X, Y = np.mgrid[-r:r:80j, -r:r:80j]
    P = np.vstack([X.ravel(), Y.ravel()])
    a.contour(X, Y, 0.5 * np.sum(P * (A @ P), axis=0).reshape(X.shape), 20, linewidths=0.6)
    a.axis([-r, r, -r, r]); a.set_xlabel("θ₁"); a.set_ylabel("θ₂")

A = np.diag([1, 25])
fq = lambda t: 0.5 * (t.T @ A @ t).item()
dfq = lambda t: A @ t
fig, achsen = plt.subplots(1, 3, figsize=(13, 4))
for a, lr in zip(achsen, [0.02, 0.05, 0.1]):
    T, V = abstieg(fq, dfq, spalte(3.5, -1), lambda t, g: lr, 8 if lr > 0.08 else 150)
    hoehenlinien(a, A)
    a.plot(T[0], T[1], "r.-")
    a.set_title(f"Lernrate {lr}, Endverlust {V[-1]:.3g}")
plt.show()

# %% [markdown]
# ## Aufgabe 4

# %%
A = np.diag([5, 2])
Te, Ve = abstieg(fq, dfq, spalte(3, 3), lambda t, g: (g.T @ g) / (g.T @ A @ g), 50)
Ta, Va = abstieg(fq, dfq, spalte(3, 3), armijo(fq), 50)
fig, (li, re) = plt.subplots(1, 2, figsize=(11, 4))
hoehenlinien(li, A)
li.plot(*Te, "o-", label="exakte Liniensuche"); li.plot(*Ta, "s--", label="Armijo"); li.legend()
re.plot(np.log10(Ve), label="exakte Liniensuche"); re.plot(np.log10(Va), label="Armijo")
re.set_xlabel("Schritt"); re.set_ylabel("log10(Verlust)"); re.legend()
plt.show()
D = np.diff(Te, axis=1)
print("aufeinanderfolgende Schritte orthogonal:", np.allclose(np.sum(D[:, 1:] * D[:, :-1], axis=0), 0))

# %% [markdown]
# ## Aufgabe 5

# %%
def fr(t):
    a, b = t[0, 0], t[1, 0]
    return (1 - a) ** 2 + 100 * (b - a * a) ** 2

def dfr(t):
    a, b = t[0, 0], t[1, 0]
    return spalte(-2 * (1 - a) - 400 * a * (b - a * a), 200 * (b - a * a))

X, Y = np.mgrid[-2:2:120j, -1:3:120j]
Z = (1 - X) ** 2 + 100 * (Y - X ** 2) ** 2
for s0 in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    fig, (li, re) = plt.subplots(1, 2, figsize=(11, 4))
    li.contour(X, Y, Z, 2.0 ** np.arange(-2, 12), colors="silver")
    for name, regel in [("konstant 1e-3", lambda t, g: 1e-3), ("konstant 1e-4", lambda t, g: 1e-4),
                        ("konstant 1e-5", lambda t, g: 1e-5), ("Armijo", armijo(fr))]:
        T, V = abstieg(fr, dfr, spalte(*s0), regel, 1000)
        li.plot(T[0, ::5], T[1, ::5], label=name)
        re.loglog(np.arange(1, len(V) + 1), V, label=name)
    li.set_title(f"Startpunkt {s0}"); li.legend()
    re.set_xlabel("Schritt + 1"); re.set_ylabel("Verlust")
    plt.show()
