# %%
import numpy as np
import matplotlib.pyplot as plt
class Descente:
    def __init__(self, f, df, pas=1.0):
        self.f, self.df, self.pas = f, df, pas
        self.nom = f"pas {pas}"
    def choisir(self, x, g): return self.pas
    def lancer(self, x, n=30):
        self.points, self.pertes = [x], [self.f(x)]
        for _ in range(n):
            g = self.df(x)
            if np.max(np.abs(g)) < 1e-6: break
            x = x - self.choisir(x, g) * g
            self.points.append(x); self.pertes.append(self.f(x))
        return self
class Armijo(Descente):
    def __init__(self, f, df):
        super().__init__(f, df); self.nom = "Armijo"
    def choisir(self, x, g):
        self.pas = min(1, 2 * self.pas)  # on repart du pas précédent
        while self.f(x - self.pas * g) > self.f(x) - 0.1 * self.pas * np.dot(g, g): self.pas /= 2
        return self.pas
def tracer(essais, cadre):
    X = np.array(np.meshgrid(np.linspace(*cadre[:2], 60), np.linspace(*cadre[2:], 60)))
    _, (a, b) = plt.subplots(1, 2); a.contour(*X, np.sqrt(essais[0].f(X)), 12)
    for e in essais:
        a.plot(*zip(*e.points)); b.semilogy(e.pertes, label=e.nom)
    a.axis(cadre); a.set_title(f"départ {essais[0].points[0]}"); b.set(xlabel="itération", ylabel="perte"); b.legend()
# %% Exercice 1
_, (a, b) = plt.subplots(1, 2)
for i, pas in enumerate([0.05, 0.2, 1]):
    e = Descente(lambda x: (x-3)**2+1, lambda x: 2*(x-3), pas).lancer(6.5)
    a.plot(e.points, [i]*len(e.points), "o", label=e.nom); b.plot(e.pertes, label=e.nom)
a.set(xlabel="theta", yticks=[]); b.set(xlabel="itération", ylabel="perte"); b.legend()
# %% Exercice 2
t = np.linspace(-3, 3, 150)
for x0 in [-2, 0.5, 2]:
    e = Armijo(lambda x: x**4-3*x**2+2, lambda x: 4*x**3-6*x).lancer(x0)
    plt.figure(); plt.plot(t, e.f(t), e.points, e.pertes, "rx"); plt.title(f"départ {x0}")
# %% Exercice 3
tracer([Descente(lambda x: (x[0]**2+25*x[1]**2)/2, lambda x: x*[1, 25], p).lancer(np.array([-3., 1.])) for p in [.02, .05, .1]], [-4, 4, -3, 3])
# %% Exercice 4
A = np.diag([5, 2])
class Exacte(Descente):
    def choisir(self, x, g):
        self.nom = "recherche exacte"
        return g @ g / (g @ A @ g)
tracer([C(lambda x: (5*x[0]**2+2*x[1]**2)/2, A.dot).lancer(np.array([3., 3.])) for C in (Exacte, Armijo)], [-4, 4, -4, 4])
# %% Exercice 5
f = lambda x: (1-x[0])**2+100*(x[1]-x[0]**2)**2
df = lambda x: np.array([2*(x[0]-1)+400*x[0]*(x[0]**2-x[1]), 200*(x[1]-x[0]**2)])
for x0 in np.array([[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]]):
    methodes = [Descente(f, df, p) for p in (1e-3, 1e-4, 1e-5)] + [Armijo(f, df)]
    tracer([m.lancer(x0, 800) for m in methodes], [-2, 2, -1, 3])
plt.show()
