# %% [markdown]
# # Práctica 1: descenso del gradiente

# %%
import numpy as np
import matplotlib.pyplot as plt


class Descenso:
    def __init__(self, tasa=None, max_iter=50, tol=1e-7):
        self.tasa, self.max_iter, self.tol = tasa, max_iter, tol

    def paso(self, f, g):
        return self.tasa

    def fit(self, f, inicio):
        self.theta_ = np.array(inicio, dtype=float)
        self.historial_ = {"theta": [self.theta_.copy()], "coste": [f(self.theta_)], "paso": []}
        for _ in range(self.max_iter):
            g = f.gradiente(self.theta_)
            if np.abs(g).max() < self.tol:
                break
            eta = self.paso(f, g)
            self.theta_ -= eta * g
            self.historial_["theta"].append(self.theta_.copy())
            self.historial_["coste"].append(f(self.theta_))
            self.historial_["paso"].append(eta)
        self.camino_ = np.array(self.historial_["theta"])
        return self


class Retroceso(Descenso):
    """Armijo. Empieza por el doble del paso anterior (como mucho 1)."""
    def paso(self, f, g):
        previos = self.historial_["paso"]
        eta = min(1.0, 2 * previos[-1]) if previos else 1.0
        while f(self.theta_ - eta * g) > self.historial_["coste"][-1] - 1e-4 * eta * np.sum(g ** 2):
            eta *= 0.5
        return eta


class Exacto(Descenso):
    def paso(self, f, g):
        return g.dot(g) / g.dot(f.A).dot(g)


def niveles(ax, f, x, y, **kw):
    X, Y = np.meshgrid(np.linspace(*x, 100), np.linspace(*y, 100))
    ax.contour(X, Y, f((X, Y)), linewidths=0.6, **kw)
    ax.set(xlim=x, ylim=y, xlabel="θ1", ylabel="θ2")

# %% [markdown]
# ## Ejercicio 1

# %%
class Parabola:
    def __call__(self, t): return (t - 3) ** 2 + 1
    def gradiente(self, t): return 2 * t - 6

f = Parabola()
t = np.linspace(-5, 11, 100)
fig, ejes = plt.subplots(1, 4, figsize=(16, 4))
for ax, tasa in zip(ejes, (0.05, 0.2, 1)):
    m = Descenso(tasa).fit(f, 10)
    ax.plot(t, f(t), "k", m.camino_, m.historial_["coste"], "o-")
    ax.set(title=f"tasa de aprendizaje = {tasa}", xlabel="θ")
    ejes[3].semilogy(np.array(m.historial_["coste"]) - 1 + 1e-16, label=f"tasa {tasa}")
ejes[3].set(xlabel="iteración", ylabel="coste - coste mínimo"); ejes[3].legend()
plt.show()

# %% [markdown]
# ## Ejercicio 2

# %%
class DoblePozo:
    def __call__(self, t): return (t ** 2 - 1) * (t ** 2 - 2)
    def gradiente(self, t): return 2 * t * (2 * t ** 2 - 3)

f = DoblePozo()
t = np.linspace(-3, 3, 300)
plt.figure()
plt.plot(t, f(t), "k", lw=1)
for inicio, marca in zip((-2, 0.5, 2), "os^"):
    m = Retroceso(tol=1e-5).fit(f, inicio)
    plt.plot(m.camino_, f(m.camino_), marca + "--", alpha=0.7, label=f"desde {inicio} hasta {m.theta_:.3f}")
plt.xlabel("θ"); plt.ylabel("coste"); plt.legend(); plt.show()

# %% [markdown]
# No siempre se llega al mínimo más cercano: desde ±2 el primer paso cruza al otro lado.
# ## Ejercicio 3

# %%
class Cuadratica:
    def __init__(self, a, b): self.A = np.diag([a, b])
    def __call__(self, t): return (self.A[0, 0] * t[0] ** 2 + self.A[1, 1] * t[1] ** 2) / 2
    def gradiente(self, t): return self.A @ t

f = Cuadratica(1, 25)
rng = np.random.default_rng(7)
inicio = rng.uniform(1, 3, 2)
fig, ejes = plt.subplots(1, 3, figsize=(15, 4))
for ax, tasa in zip(ejes, (0.02, 0.05, 0.1)):
    c = Descenso(tasa, 70).fit(f, inicio).camino_
    niveles(ax, f, (-4, 4), (-7, 7), levels=[0.5, 2, 8, 30, 100, 250, 500])
    c = np.clip(c, -7, 7)
    ax.quiver(c[:-1, 0], c[:-1, 1], np.diff(c[:, 0]), np.diff(c[:, 1]), angles="xy", scale_units="xy", scale=1, color="r", width=0.004)
    ax.plot(c[:, 0], c[:, 1], "r.")
    ax.set_title(f"tasa = {tasa}")
plt.show()

# %% [markdown]
# ## Ejercicio 4

# %%
f = Cuadratica(5, 2)
fig, ejes = plt.subplots(1, 2, figsize=(11, 4))
niveles(ejes[0], f, (-4, 4), (-4, 4), levels=15)
for nombre, m in {"búsqueda exacta": Exacto(), "retroceso": Retroceso()}.items():
    m.fit(f, (3, 3))
    ejes[0].plot(*m.camino_.T, "o-", label=nombre)
    ejes[1].semilogy(m.historial_["coste"], label=nombre)
    print(nombre, "- pasos:", np.round(m.historial_["paso"], 3))
ejes[1].set(xlabel="iteración", ylabel="coste"); ejes[0].legend(); ejes[1].legend()
plt.show()

# %% [markdown]
# ## Ejercicio 5

# %%
class Rosenbrock:
    def __init__(self, a=1, b=100): self.a, self.b = a, b
    def __call__(self, t): return (self.a - t[0]) ** 2 + self.b * (t[1] - t[0] ** 2) ** 2
    def gradiente(self, t):
        d = 2 * self.b * (t[1] - t[0] ** 2)
        return np.array([-2 * (self.a - t[0]) - 2 * t[0] * d, d])

f = Rosenbrock()
modelos = {f"fija {e:g}": Descenso(e, 2000) for e in (1e-3, 1e-4, 1e-5)} | {"retroceso": Retroceso(max_iter=2000)}
for inicio in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    fig, ejes = plt.subplots(1, 2, figsize=(11, 4))
    niveles(ejes[0], f, (-2, 2), (-1, 3), levels=np.geomspace(0.1, 2000, 12))
    for nombre, m in modelos.items():
        m.fit(f, inicio)
        ejes[0].plot(*m.camino_[::10].T, ".-", ms=2, label=nombre)
        ejes[1].semilogy(m.historial_["coste"], label=f"{nombre} (final {f(m.theta_):.2g})")
    fig.suptitle(f"Punto inicial {inicio}")
    ejes[1].set(xlabel="iteración", ylabel="coste"); ejes[1].legend()
    plt.show()
