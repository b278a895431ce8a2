# %% [markdown]
# # Blatt 1: Gradientenverfahren
# ## Aufgabe 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

class Abstieg:
    """Feste Schrittweite. Unterklassen überschreiben schrittweite()."""
    def __init__(self, f, grad, eta=1.0):
        self.f, self.grad, self.eta = f, grad, eta

    def schrittweite(self, x, g):
        return self.eta

    def lauf(self, start, n, tol=1e-6):
        x = np.array(start, dtype=float)
        self.pfad, self.werte = [x], [self.f(x)]
        while len(self.pfad) <= n and np.abs(g := self.grad(x)).max() > tol:
            x = x - self.schrittweite(x, g) * g
            self.pfad.append(x); self.werte.append(self.f(x))
        self.pfad = np.array(self.pfad)
        return self

parabel = lambda t: t * t - 6 * t + 10
laeufe = {f"η = {eta}": Abstieg(parabel, lambda t: 2 * t - 6, eta).lauf(-2, 20) for eta in (0.05, 0.2, 1)}
iterierte = pd.DataFrame({k: pd.Series(v.pfad) for k, v in laeufe.items()})
print(iterierte.head(6))
iterierte.plot(marker="o", xlabel="Iteration", ylabel="θ")
parabel(iterierte).plot(xlabel="Iteration", ylabel="Verlust")
plt.show()

# %% [markdown]
# 0,05 und 0,2 konvergieren, 1 pendelt. Am schnellsten wäre 0,5.
# ## Aufgabe 2

# %%
class Armijo(Abstieg):
    """Die Suche beginnt bei der vorigen Schrittweite."""
    def schrittweite(self, x, g):
        while self.f(x - self.eta * g) > self.f(x) - 0.1 * self.eta * np.vdot(g, g):
            self.eta /= 2
        return self.eta

mulde = lambda t: (t ** 2 - 1) * (t ** 2 - 2)
t = np.linspace(-3, 3, 301)
fig, achsen = plt.subplots(3, 1, figsize=(6, 8), sharex=True)
for ax, start in zip(achsen, (-2, 0.5, 2)):
    a = Armijo(mulde, lambda t: 2 * t * (2 * t ** 2 - 3)).lauf(start, 80)
    ax.plot(t, mulde(t)); ax.plot(a.pfad, a.werte, "x:"); ax.set(title=f"Startwert {start}", ylabel="L(θ)")
    print(f"Startwert {start}: Endwert {a.pfad[-1]:.5f}, letzte Schrittweite {a.eta}")
ax.set_xlabel("θ"); plt.show()

# %% [markdown]
# Ein großer erster Schritt kann die Mulde wechseln. Ein fester Schritt scheitert an den steilen Rändern.
# ## Aufgabe 3

# %%
def quadrik(A):
    return lambda x: 0.5 * np.einsum("i...,ij,j...->...", x, A, x), lambda x: A @ x

def hoehenlinien(ax, f, bx, by, stufen):
    gitter = np.mgrid[bx[0]:bx[1]:110j, by[0]:by[1]:110j]
    ax.clabel(ax.contour(*gitter, f(gitter), stufen, colors="0.7"), fontsize=6)
    ax.set(xlim=bx, ylim=by, xlabel="θ₁", ylabel="θ₂")

f, grad = quadrik(np.diag([1, 25]))
fig, achsen = plt.subplots(1, 3, figsize=(13, 4))
for ax, eta in zip(achsen, (0.02, 0.05, 0.1)):
    hoehenlinien(ax, f, (-6, 6), (-6, 6), [1, 5, 20, 60, 150, 300])
    ax.plot(*Abstieg(f, grad, eta).lauf([5, 2], 40).pfad.T, ".-"); ax.set_title(f"Schrittweite {eta}")
plt.show()

# %% [markdown]
# Die Kondition ist 25; der Gradient steht senkrecht auf den Ellipsen und zeigt nicht zum Minimum.
# ## Aufgabe 4

# %%
class Exakt(Abstieg):
    def schrittweite(self, x, g):
        return g @ g / (g @ self.grad(g))   # grad(g) = A g

def vergleich(laeufe, titel, *bereich):
    fig, (links, rechts) = plt.subplots(1, 2, figsize=(11, 4))
    hoehenlinien(links, f, *bereich)
    for name, a in laeufe.items():
        links.plot(*a.pfad.T, ".-", ms=3); rechts.semilogy(a.werte, label=name)
    rechts.set(xlabel="Iteration", ylabel="Verlust"); rechts.legend(); fig.suptitle(titel); plt.show()

f, grad = quadrik(np.diag([5, 2]))
vergleich({"exakte Liniensuche": Exakt(f, grad).lauf([3, 3], 50), "Armijo": Armijo(f, grad).lauf([3, 3], 50)}, "Start (3, 3)", (-4, 4), (-4, 4), 10)

# %% [markdown]
# Die exakte Suche braucht weniger Schritte, aber die Matrix. Meine Armijo-Schrittweite kann nur kleiner werden.
# ## Aufgabe 5

# %%
f = lambda x: (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2
grad = lambda x: 200 * (x[1] - x[0] ** 2) * np.array([-2 * x[0], 1]) + np.array([2 * (x[0] - 1), 0])
for start in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    laeufe = {f"fest, η = {eta}": Abstieg(f, grad, eta).lauf(start, 1800) for eta in (1e-3, 1e-4, 1e-5)}
    laeufe["Armijo"] = Armijo(f, grad).lauf(start, 1800)
    vergleich(laeufe, f"Start {start}", (-2, 2), (-1, 3), [1, 4, 16, 64, 256, 1024])

# %% [markdown]
# Das Tal ist schnell erreicht, die Kurve dauert Tausende Schritte. 1e-5 ist zu klein.
