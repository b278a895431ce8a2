# %% [markdown]
# # Práctica 1
# ## Ejercicio 1

# %%
import numpy as np
import matplotlib.pyplot as plt

def descenso(x0, tasa, n):
    x = x0; puntos = []; costes = []
    for i in range(n):
        puntos.append(x); costes.append(J(x))
        x = x - tasa * dJ(x)
    return np.array(puntos), costes

def J(x): return (x - 3) ** 2 + 1
def dJ(x): return 2 * (x - 3)
p1, c1 = descenso(10, 0.05, 50)
p2, c2 = descenso(10, 0.2, 50)
p3, c3 = descenso(10, 1, 50)
plt.plot(p1, "b.", p2, "g.", p3, "r."); plt.legend(["tasa 0.05", "tasa 0.2", "tasa 1"]); plt.xlabel("iteración"); plt.ylabel("theta"); plt.show()
plt.plot(c1, "b", c2, "g", c3, "r"); plt.legend(["tasa 0.05", "tasa 0.2", "tasa 1"]); plt.xlabel("iteración"); plt.ylabel("coste"); plt.show()

# %% [markdown]
# Con tasa 1 oscila entre 10 y -4 y el coste no baja. Con 0.05 converge despacio.
# ## Ejercicio 2

# %%
def J(x): return x ** 4 - 3 * x ** 2 + 2
def dJ(x): return 4 * x ** 3 - 6 * x

def descenso_bt(x0, n):
    x = x0; puntos = []; costes = []
    for i in range(n):
        puntos.append(x); costes.append(J(x))
        g = dJ(x); tasa = 0.5
        if np.linalg.norm(g) < 1e-6:
            break
        while not J(x - tasa * g) <= J(x) - 0.01 * tasa * np.dot(g, g):
            tasa *= 0.6
        x = x - tasa * g
    return np.array(puntos), costes

eje = np.arange(-3, 3.01, 0.02)
p1, c1 = descenso_bt(-2, 30)
plt.plot(eje, J(eje)); plt.plot(p1, c1, "ro"); plt.title("inicio -2"); plt.xlabel("theta"); plt.ylabel("coste"); plt.show()

# %%
p1, c1 = descenso_bt(0.5, 30)
plt.plot(eje, J(eje)); plt.plot(p1, c1, "ro"); plt.title("inicio 0.5"); plt.xlabel("theta"); plt.ylabel("coste"); plt.show()

# %%
p1, c1 = descenso_bt(2, 30)
plt.plot(eje, J(eje)); plt.plot(p1, c1, "ro"); plt.title("inicio 2"); plt.xlabel("theta"); plt.ylabel("coste"); plt.show()

# %% [markdown]
# Hay dos mínimos y se llega a uno u otro según el inicio y el primer paso aceptado.
# ## Ejercicio 3

# %%
def J(x): return 0.5 * (x[0] ** 2 + 25 * x[1] ** 2)
def dJ(x): return np.array([x[0], 25 * x[1]])
def fondo(a, b, c, d, niveles=20):
    M = np.meshgrid(np.linspace(a, b, 100), np.linspace(c, d, 100))
    plt.contour(M[0], M[1], J(M), niveles, linewidths=0.6); plt.xlabel("theta 1"); plt.ylabel("theta 2")

p1, c1 = descenso(np.array([2, 2]), 0.02, 120)
fondo(-3, 3, -3, 3); plt.plot(p1[:, 0], p1[:, 1], "k.-"); plt.title("tasa 0.02"); plt.show()
p2, c2 = descenso(np.array([2, 2]), 0.05, 120)
fondo(-3, 3, -3, 3); plt.plot(p2[:, 0], p2[:, 1], "k.-"); plt.title("tasa 0.05"); plt.show()
p3, c3 = descenso(np.array([2, 2]), 0.1, 120)
print("coste final con 0.1:", c3[-1])
fondo(-3, 3, -16, 16); plt.plot(p3[:6, 0], p3[:6, 1], "k.-"); plt.title("tasa 0.1 (diverge, primeros 6 puntos)"); plt.show()

# %% [markdown]
# Son elipses alargadas; la dirección empinada limita la tasa.
# ## Ejercicio 4

# %%
A = np.array([[5, 0], [0, 2]])
def J(x): return 0.5 * (5 * x[0] ** 2 + 2 * x[1] ** 2)
def dJ(x): return A.dot(x)
x = np.array([3, 3]); p1 = []; c1 = []
for i in range(10):
    p1.append(x); c1.append(J(x))
    g = dJ(x); tasa = g.dot(g) / g.dot(A).dot(g)
    print("iteración", i, "paso exacto", round(tasa, 4))
    x = x - tasa * g
p1 = np.array(p1)
p2, c2 = descenso_bt(np.array([3, 3]), 10)
fondo(-4, 4, -4, 4); plt.plot(p1[:, 0], p1[:, 1], "o-", label="exacta"); plt.plot(p2[:, 0], p2[:, 1], "o-", label="backtracking"); plt.legend(); plt.show()
plt.plot(c1, label="exacta"); plt.plot(c2, label="backtracking"); plt.xlabel("iteración"); plt.ylabel("coste"); plt.legend(); plt.show()

# %% [markdown]
# La búsqueda exacta es más rápida y alterna dos pasos.
# ## Ejercicio 5

# %%
def J(x): return (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2
def dJ(x): return np.array([-2 + 2 * x[0] - 400 * x[0] * (x[1] - x[0] ** 2), 200 * (x[1] - x[0] ** 2)])
def caso(inicio, tasa):
    p1, c1 = descenso(np.array(inicio), tasa, 4000)
    p2, c2 = descenso_bt(np.array(inicio), 800)
    plt.figure(figsize=(10, 4)); plt.subplot(121); plt.title("inicio " + str(inicio))
    fondo(-2, 2, -1, 3, [0.5, 2, 10, 50, 200, 800])
    plt.plot(p1[:, 0], p1[:, 1], "r"); plt.plot(p2[:, 0], p2[:, 1], "b")
    plt.subplot(122); plt.semilogy(c1, "r", label=f"constante {tasa}"); plt.semilogy(c2, "b", label="backtracking")
    plt.xlabel("iteración"); plt.ylabel("coste"); plt.legend(); plt.show()

caso([-1.5, 2], 1e-4)
caso([-1, 0], 1e-3)
caso([0, 2], 1e-3)
caso([1.5, 1.5], 1e-5)

# %% [markdown]
# Todos llegan al valle pero recorrerlo es lento; con 1e-5 casi no se avanza.
