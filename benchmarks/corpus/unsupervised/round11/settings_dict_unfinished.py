# Tarea 4. Todo se controla desde AJUSTES. Empecé por los dígitos, así que el orden es 5, 3, 1, 2.
# El ejercicio 6 no me dio tiempo.
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.sparse.linalg import svds
from skimage import data

AJUSTES = dict(semilla=505, csv="train.csv", parejas=["34", "58", "17"], prueba=0.3, forma=(7, 13),
               rangos=[5, 20, 50, 100, 200])
azar = np.random.RandomState(AJUSTES["semilla"])
plt.style.use("ggplot")


class Lamina:
    def __init__(self, nombre, x, y, **opciones):
        self.nombre = nombre
        self.fig, self.ax = plt.subplots(subplot_kw=opciones)
        self.ax.set(title=nombre, xlabel=x, ylabel=y)

    def __enter__(self):
        return self.ax

    def __exit__(self, *_):
        if self.ax.get_legend_handles_labels()[0]:
            self.ax.legend()
        self.fig.savefig(self.nombre.replace(" ", "_") + ".png", dpi=70)
        plt.close(self.fig)


def ejercicio_5():
    """1. 3/4 y 1/7 se separan casi del todo; 5/8 no, porque comparten trazos y domina la inclinación de la letra.
    2. La tercera componente añade varianza y despega algunos puntos que en el plano coinciden."""
    for pareja in AJUSTES["parejas"]:
        cifras = list(map(int, pareja))
        tabla = pd.concat(t[t.label.isin(cifras)] for t in pd.read_csv(AJUSTES["csv"], chunksize=2000))
        y = tabla.pop("label").values
        X = tabla.values / 255
        prueba = azar.rand(len(y)) < AJUSTES["prueba"]
        entreno = X[~prueba] - X[~prueba].mean(0)
        nuevos = X[prueba] - X[prueba].mean(0)
        _, s, vt = svds(entreno, k=3, random_state=0)
        V = vt[np.argsort(-s)].T  # svds no los da de mayor a menor
        Z, W = entreno @ V, nuevos @ V
        with Lamina(f"Ejercicio 5 cifras {pareja[0]} y {pareja[1]}", "CP1", "CP2") as ax:
            for c in cifras:
                ax.scatter(*Z[y[~prueba] == c, :2].T, s=8, label=f"{c} entrenamiento")
            for c in cifras:
                ax.scatter(*W[y[prueba] == c, :2].T, marker="x", label=f"{c} prueba")
        if pareja == "58":
            with Lamina("Ejercicio 5 en 3D", "CP1", "CP2", projection="3d", zlabel="CP3") as ax:
                for c in cifras:
                    ax.scatter(*Z[y[~prueba] == c].T, s=8, label=str(c))


def recortador(M):
    U, s, Vt = np.linalg.svd(M, full_matrices=False)
    return lambda k: U @ np.diag(np.where(np.arange(s.size) < k, s, 0)) @ Vt


def ejercicio_3():
    """1. Primero salen las manchas, luego los bordes y al final el césped.
    2. Las filas vecinas se parecen mucho, así que pocos patrones llevan casi toda la energía.
    3. El ahorro baja en línea recta y el error cada vez menos; me quedo con k = 50.
    4. Ninguna matriz del mismo rango tiene menor error espectral ni de Frobenius."""
    foto = data.camera() / 255
    recorte, filas = recortador(foto), []
    for k in AJUSTES["rangos"]:
        copia = recorte(k)
        filas.append((k, np.linalg.norm(foto - copia, 2), 1 - k * (sum(foto.shape) + 1) / foto.size))
        with Lamina(f"Ejercicio 3 rango {k}", "columna", "fila") as ax:
            ax.imshow(copia, cmap="gray")
            ax.grid(False)
    tabla = pd.DataFrame(filas, columns=["k", "error espectral", "factor de compresión"]).set_index("k")
    print(tabla)
    for nombre, serie in tabla.items():
        with Lamina(f"Ejercicio 3 {nombre}", "k", nombre) as ax:
            ax.plot(serie, "o-")


M = np.random.RandomState(AJUSTES["semilla"]).poisson(4, AJUSTES["forma"]).astype(float)


def ejercicio_1():
    """1. Es un convenio: así las direcciones que más estira la matriz van primero.
    2. Su capa tiene norma sigma, y quitarla apenas cambia la matriz.
    3. La coma flotante redondea cada operación y deja un residuo cercano a 1e-14."""
    U, s, Vt = np.linalg.svd(M, full_matrices=False)
    print("error de reconstrucción:", np.linalg.norm(M - np.linalg.multi_dot([U, np.diag(s), Vt])))
    print("valores singulares:", s)
    with Lamina("Ejercicio 1", "i", "valor singular") as ax:
        ax.plot(range(1, s.size + 1), s, "o-")


def ejercicio_2():
    """Por Eckart-Young: las capas son ortogonales y se guardan las mayores. El error es la raíz de la suma de los
    cuadrados de los valores singulares descartados."""
    recorte, ks = recortador(M), range(1, min(M.shape) + 1)
    errores = [float(np.linalg.norm(M - recorte(k))) for k in ks]
    print("error de Frobenius por rango:", dict(zip(ks, errores)))
    with Lamina("Ejercicio 2", "k", "error de Frobenius") as ax:
        ax.plot(ks, errores, "o-")


for ejercicio in (ejercicio_5, ejercicio_3, ejercicio_1, ejercicio_2):
    print("\n==", ejercicio.__name__.replace("_", " ").title(), "==")
    ejercicio()
    print(ejercicio.__doc__)
