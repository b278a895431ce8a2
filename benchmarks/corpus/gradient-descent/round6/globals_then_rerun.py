# %% [markdown]
# # Práctica 1
# Cambio las variables de arriba y vuelvo a llamar a `correr()`.
# %%
import numpy as np
import matplotlib.pyplot as plt

def correr():
    global camino, perdidas
    w = np.array(inicio, dtype=float)
    camino = [w.copy()]
    perdidas = [coste(w)]
    for _ in range(pasos):
        g = derivada(w)
        if np.sum(g**2) < 1e-12:
            break
        if modo == "fijo":
            h = tasa
        elif modo == "exacto":
            h = np.sum(g*g) / np.sum(g*(M @ g))
        else:
            h = 1
            while not coste(w - h*g) <= perdidas[-1] - 1e-4*h*np.sum(g**2):
                h /= 2
        w -= h*g
        camino.append(w.copy())
        perdidas.append(coste(w))
    camino = np.array(camino)

def pintar():
    plt.figure(figsize=(9, 3))
    plt.subplot(121)
    if camino.ndim == 1:
        plt.plot(eje, coste(eje), "gray")
        plt.plot(camino, perdidas, "o-")
        plt.xlabel("w"); plt.ylabel("coste")
    else:
        plt.contour(X, Y, coste([X, Y]), niveles, linewidths=.6)
        plt.plot(*camino.T, "r.-", ms=3)
        plt.xlabel("w1"); plt.ylabel("w2")
    plt.subplot(122)
    plt.plot(perdidas); plt.xlabel("iteración"); plt.ylabel("coste")
    plt.suptitle(f"{modo} {tasa if modo == 'fijo' else ''} desde {inicio}")
    plt.show()
# %% [markdown]
# **Primer ejercicio**
# %%
coste = lambda w: (w - 3)**2 + 1
derivada = lambda w: 2*(w - 3)
eje = np.linspace(-3, 9)
modo = "fijo"; inicio = -2; pasos = 35
tasa = 0.05
correr(); pintar()
# %%
tasa = 0.2
correr(); pintar()
# %%
tasa = 1
correr(); pintar()
# %%
tasa = 1.05  # por curiosidad
correr(); print(camino[-4:])
# %% [markdown]
# Con 1 rebota, con más diverge, con 0.05 tarda. La mejor sería 0.5. La convexidad solo asegura un mínimo global.
#
# **Segundo ejercicio**
# %%
coste = lambda w: (w**2 - 1)*(w**2 - 2)   # = w^4 - 3w^2 + 2
derivada = lambda w: 2*w*(2*w**2 - 3)
eje = np.linspace(-3, 3, 150)
modo = "armijo"
inicio = -2
correr(); pintar()
# %%
inicio = 0.5
correr(); pintar()
# %%
inicio = 2
correr(); pintar()
# %% [markdown]
# No siempre cae en el más cercano. El paso se reduce hasta que el coste baja; uno fijo y grande explota en las paredes.
#
# **Tercer ejercicio**
# %%
M = np.diag([1, 25])
coste = lambda w: (M[0, 0]*w[0]**2 + M[1, 1]*w[1]**2)/2
derivada = lambda w: M @ w
X, Y = np.mgrid[-5:5:80j, -5:5:80j]
niveles = 18
modo = "fijo"; inicio = (-4, 1); pasos = 80
tasa = 0.02
correr(); pintar()
# %%
tasa = 0.05
correr(); pintar()
# %%
tasa = 0.1; pasos = 4
correr(); pintar()
# %% [markdown]
# Elipses alargadas (condición 25); el gradiente es normal a ellas y cruza el valle en vez de recorrerlo.
#
# **Cuarto ejercicio**
# %%
M = np.diag([5, 2])
inicio = (3, 3); pasos = 30
modo = "exacto"
correr(); pintar(); print(modo, len(camino) - 1, "pasos")
# %%
modo = "armijo"
correr(); pintar(); print(modo, len(camino) - 1, "pasos")
# %% [markdown]
# Casi empatan. El exacto necesita la matriz y Armijo varias evaluaciones.
#
# **Quinto ejercicio**
# %%
coste = lambda w: (1 - w[0])**2 + 100*(w[1] - w[0]**2)**2
derivada = lambda w: np.array([2*(w[0] - 1) + 400*w[0]*(w[0]**2 - w[1]), 200*(w[1] - w[0]**2)])
X, Y = np.mgrid[-2:2:100j, -1:3:100j]
niveles = [0.5, 2, 8, 32, 128, 512, 2048]
modo = "fijo"; tasa = 1e-3; pasos = 2000
for inicio in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    correr(); pintar()
# %%
inicio = (-1, 0)
tasa = 1e-4
correr(); pintar()
# %%
tasa = 1e-5
correr(); pintar()
# %%
modo = "armijo"; pasos = 600
for inicio in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    correr(); pintar()
    print(inicio, camino[-1], perdidas[-1])
# %% [markdown]
# Bajar al valle es rápido, seguir la curva no. Armijo hace zigzag. 1e-5 no sirve.
