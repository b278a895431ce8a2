"""Tarea 1: descenso de gradiente. Las figuras quedan en figuras/."""
import os

import matplotlib.pyplot as plt
import numpy as np


def guardar(fig, nombre):
    os.makedirs("figuras", exist_ok=True)
    fig.savefig(os.path.join("figuras", nombre + ".png"), dpi=70)
    plt.close(fig)


def buscar_paso(f, x, g):
    t = 1.0
    actual, pendiente = f(x), float(np.sum(g * g))
    while f(x - t * g) > actual - 1e-3 * t * pendiente:
        t /= 2
    return t


def descenso(f, df, x, tasa=None, pasos=50, tol=1e-6):
    """Sin tasa se usa backtracking."""
    hist = {"x": [x], "L": [f(x)], "eta": []}
    for i in range(pasos):
        g = df(x)
        if np.max(np.abs(g)) < tol:
            break
        eta = buscar_paso(f, x, g) if tasa is None else tasa
        x = x - eta * g
        hist["x"].append(x)
        hist["L"].append(f(x))
        hist["eta"].append(eta)
    return {k: np.array(v) for k, v in hist.items()}


# ---------------------------------------------------------------- Ejercicio 1
def ejercicio1():
    """0.05 y 0.2 convergen; 1 oscila entre 0 y 6 y ninguna diverge. Una tasa pequeña es lenta y una mayor que 1
    diverge; la mejor es 0.5. La convexidad asegura un mínimo global, pero llegar a él depende de la tasa."""
    def f(x):
        return (x - 3) ** 2 + 1

    def df(x):
        return 2 * (x - 3)

    for tasa in [0.05, 0.2, 1]:
        h = descenso(f, df, 0.0, tasa)
        print("Ej. 1, tasa", tasa, ": theta =", h["x"][-1])
        fig, (a, b) = plt.subplots(1, 2, figsize=(10, 3.5))
        a.axhline(0, color="k", lw=0.5)
        puntos = a.scatter(h["x"], np.zeros(len(h["x"])), c=range(len(h["x"])))
        fig.colorbar(puntos, ax=a, label="iteración")
        a.set(xlabel="theta", yticks=[], title=f"Iterados, tasa {tasa}")
        b.plot(h["L"])
        b.set(xlabel="iteración", ylabel="pérdida", title=f"Pérdida, tasa {tasa}")
        guardar(fig, f"ej1_{tasa}")


# ---------------------------------------------------------------- Ejercicio 2
def ejercicio2():
    """Hay dos cuencas y el método es local. No siempre gana el mínimo más cercano: desde -2 el primer paso salta la
    loma. El backtracking prueba y reduce hasta que la pérdida baja lo bastante, sin conocer la curvatura.
    Un paso fijo falla por encima de 1/6, o desde un inicio lejano, donde el gradiente es enorme."""
    def f(x):
        return x ** 4 - 3 * x ** 2 + 2

    def df(x):
        return 4 * x ** 3 - 6 * x

    malla = np.linspace(-3, 3, 250)
    for inicio in [-2.0, 0.5, 2.0]:
        h = descenso(f, df, inicio)
        print("Ej. 2, inicio", inicio, ": theta =", h["x"][-1], "pasos", h["eta"][:4])
        fig, a = plt.subplots()
        a.plot(malla, f(malla), label="L")
        a.plot(h["x"], h["L"], "o:", label=f"iterados desde {inicio}")
        a.set(xlabel="theta", ylabel="L")
        a.legend()
        guardar(fig, f"ej2_{inicio}")


def contorno(a, f, xs, ys, niveles):
    a.contour(xs, ys, f(np.meshgrid(xs, ys)), niveles, colors="silver")
    a.set(xlabel="theta 1", ylabel="theta 2", xlim=(xs[0], xs[-1]), ylim=(ys[0], ys[-1]))


# ---------------------------------------------------------------- Ejercicio 3
def ejercicio3():
    """Son elipses 5 veces más largas que anchas (raíz del número de condición). El gradiente es normal a ellas y no
    sigue la recta al mínimo. El zigzag aparece al sobrepasar el fondo en la dirección empinada; esta limita la tasa
    a 0.08, y con ella la dirección plana avanza despacio."""
    def f(x):
        return 0.5 * (x[0] ** 2 + 25 * x[1] ** 2)

    def df(x):
        return np.array([x[0], 25 * x[1]])

    inicio = np.random.default_rng(314).uniform([2, 1], [4, 2])
    fig, ejes = plt.subplots(1, 3, figsize=(15, 4))
    for a, tasa in zip(ejes, [0.02, 0.05, 0.1]):
        h = descenso(f, df, inicio, tasa, pasos=60)
        print("Ej. 3, tasa", tasa, ": pérdida final", h["L"][-1])
        contorno(a, f, np.linspace(-5, 5, 120), np.linspace(-4, 4, 120), [1, 3, 8, 20, 50, 100, 170])
        a.plot(h["x"][:, 0], h["x"][:, 1], ".-")
        a.set_title(f"tasa {tasa}")
    guardar(fig, "ej3")


def comparar(f, corridas, xs, ys, niveles, titulo, nombre):
    fig, (a, b) = plt.subplots(1, 2, figsize=(11, 4.5))
    contorno(a, f, xs, ys, niveles)
    for etiqueta, h in corridas.items():
        print(titulo, "|", etiqueta, "|", len(h["eta"]), "pasos, L =", h["L"][-1])
        a.plot(h["x"][:, 0], h["x"][:, 1], ".-", ms=3, label=etiqueta)
        b.semilogy(h["L"], label=etiqueta)
    b.set(xlabel="iteración", ylabel="pérdida")
    a.legend(loc="lower left")
    b.legend(loc="upper right")
    fig.suptitle(titulo)
    guardar(fig, nombre)


# ---------------------------------------------------------------- Ejercicio 4
def ejercicio4():
    """La búsqueda exacta baja más deprisa al principio y cuesta un producto por A; el backtracking evalúa L unas tres
    veces por paso y acaba alcanzándola. Los pasos exactos alternan dos valores; los otros son 0.25 y alguna vez 0.5."""
    A = np.array([[5, 0], [0, 2]])

    def f(x):
        return 0.5 * (A[0, 0] * x[0] ** 2 + A[1, 1] * x[1] ** 2)

    xs, etas = [np.array([3.0, 3.0])], []
    while np.max(np.abs(A @ xs[-1])) >= 1e-6 and len(etas) < 50:
        r = A @ xs[-1]
        etas.append(r.dot(r) / r.dot(A @ r))
        xs.append(xs[-1] - etas[-1] * r)
    exacta = {"x": np.array(xs), "L": f(np.array(xs).T), "eta": etas}
    armijo = descenso(f, A.dot, np.array([3.0, 3.0]))
    print(np.round(etas, 3), armijo["eta"])
    lado = np.linspace(-4, 4, 120)
    comparar(f, {"búsqueda exacta": exacta, "backtracking": armijo}, lado, lado, 12, "Ejercicio 4", "ej4")


# ---------------------------------------------------------------- Ejercicio 5
def ejercicio5():
    """Todas llegan al valle, pero recorrerlo lleva miles de pasos. El backtracking zigzaguea porque apura el paso y
    cruza el fondo. 1e-4 y 1e-5 apenas avanzan; con más de unos 2e-3 el método oscila o diverge."""
    def f(x):
        return (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2

    def df(x):
        valle = x[1] - x[0] ** 2
        return np.array([-2 * (1 - x[0]) - 400 * x[0] * valle, 200 * valle])

    for n, inicio in enumerate([(-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5)]):
        tasas = [1e-3, 1e-4, 1e-5] if n == 0 else [1e-3]
        corridas = {f"tasa {t:g}": descenso(f, df, np.array(inicio), t, pasos=8000) for t in tasas}
        corridas["backtracking"] = descenso(f, df, np.array(inicio), pasos=3000)
        comparar(f, corridas, np.linspace(-2, 2, 200), np.linspace(-1, 3, 200), 2.0 ** np.arange(-2, 12),
                 f"Ejercicio 5, inicio {inicio}", f"ej5_{n}")


if __name__ == "__main__":
    for ejercicio in (ejercicio1, ejercicio2, ejercicio3, ejercicio4, ejercicio5):
        ejercicio()
        print(ejercicio.__doc__, "\n")
