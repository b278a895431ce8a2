# %% [markdown]
# # Práctica: descenso de gradiente estocástico
# (Vengo de filología, así que comento mucho para no perderme.)

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from tqdm import tqdm

np.random.seed(99)

# %% [markdown]
# ## Ejercicio 1

# %%
N = 200
x = np.arange(1, N + 1) / N                       # las entradas
y = 2 * x + 1 + np.random.normal(0, 0.1, size=N)  # la recta más el ruido
X = np.array([[1, xi] for xi in x])               # añado la columna de unos


def error(theta, X, y):
    predicciones = np.dot(X, theta)
    return np.mean((predicciones - y) ** 2)


def gradiente(theta, X, y):
    predicciones = np.dot(X, theta)
    return 2 * np.dot(predicciones - y, X) / len(y)


# %%
errores = {}
caminos = {}
for lote in [1, 10, 50, 200]:
    theta = np.array([0.0, 0.0])
    errores[lote] = [error(theta, X, y)]
    caminos[lote] = [theta]
    for epoca in range(100):
        # elijo al azar las filas del lote
        filas = np.random.choice(N, lote, replace=False)
        # doy el paso
        theta = theta - 0.1 * gradiente(theta, X[filas], y[filas])
        errores[lote].append(error(theta, X, y))
        caminos[lote].append(theta)

plt.figure()
for lote in errores:
    plt.semilogy(errores[lote], label="lote = " + str(lote))
plt.xlabel("época")
plt.ylabel("error cuadrático medio")
plt.legend()
plt.show()

plt.figure()
for lote in caminos:
    c = np.array(caminos[lote])
    plt.plot(c[:, 0], c[:, 1], ".-", label="lote = " + str(lote))
plt.xlabel("theta 0")
plt.ylabel("theta 1")
plt.legend()
plt.show()

# %% [markdown]
# Con todos los datos el camino es suave, pero hay que leerlos todos. Con lotes pequeños hay zigzag porque cada lote
# opina distinto. En teoría SGD avanza más por época, aunque en mi gráfica van parecidos.

# %% [markdown]
# ## Ejercicio 2

# %%
punto = np.array([0.0, 0.0])   # no se mueve
lotes = [1, 5, 20, 200]
varianzas = []
for lote in lotes:
    lista = []
    for k in range(100):
        filas = np.random.choice(N, lote, replace=False)
        lista.append(gradiente(punto, X[filas], y[filas]))
    media = sum(lista) / 100
    distancias = [np.linalg.norm(g - media) ** 2 for g in lista]
    varianzas.append(sum(distancias) / 100)
print(dict(zip(lotes, varianzas)))

plt.figure()
plt.plot(lotes, varianzas, "o-")
plt.xlabel("tamaño del lote")
plt.ylabel("varianza")
plt.show()

# %% [markdown]
# En un lote grande los casos raros se compensan, y los pasos se parecen más entre sí. Pero cuesta más: elegiría 20.

# %% [markdown]
# ## Ejercicio 3

# %%
def funcion(t1, t2):
    return (t1 ** 2 - 1) ** 2 + 10 * (t2 - t1 ** 2) ** 2


def derivadas(t):
    t1, t2 = t
    return np.array([4 * t1 * (t1 ** 2 - 1) - 40 * t1 * (t2 - t1 ** 2), 20 * (t2 - t1 ** 2)])


m1, m2 = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 2, 100))
for paso in [0.005, 0.01]:
    for varianza in [0.1, 0.6]:
        t = np.array([0.0, -0.5])
        camino = [t]
        for i in range(600):
            ruido = np.random.normal(0, np.sqrt(varianza), 2)   # ¡ojo! numpy pide la desviación típica
            t = t - paso * (derivadas(t) + ruido)
            camino.append(t)
        camino = np.array(camino)
        plt.figure()
        plt.contour(m1, m2, funcion(m1, m2), levels=[0.1, 0.5, 1, 2, 5, 10, 25, 50])
        plt.plot(camino[:, 0], camino[:, 1], color="red")
        plt.title(f"paso = {paso}, varianza = {varianza}")
        plt.xlabel("theta 1")
        plt.ylabel("theta 2")
        plt.show()

# %% [markdown]
# El ruido nos saca del punto de silla (0, 0); los dos mínimos valen lo mismo. Con demasiado ruido nunca se para.

# %% [markdown]
# ## Ejercicio 4

# %%
seguros = pd.read_csv("insurance.csv")
numeros = seguros[["age", "bmi", "children", "charges"]]
numeros = (numeros - numeros.mean()) / numeros.std()
X4 = np.column_stack([np.ones(len(numeros)), numeros.age, numeros.bmi, numeros.children])
y4 = numeros.charges.values

# aquí uso el bucle que vimos en la tutoría
fig, ejes = plt.subplots(1, 2, figsize=(12, 4))
for nombre, lote in [("GD", 1338), ("SGD 1", 1), ("SGD 10", 10), ("SGD 50", 50)]:
    theta = np.zeros(4)
    curva, normas = [], []
    for epoca in tqdm(range(50), desc=nombre):
        barajadas = np.random.permutation(1338)
        for inicio in range(0, 1338, lote):
            filas = barajadas[inicio:inicio + lote]
            theta = theta - 0.01 * gradiente(theta, X4[filas], y4[filas])
        curva.append(error(theta, X4, y4))
        normas.append(np.linalg.norm(gradiente(theta, X4, y4)))
    ejes[0].plot(range(1, 51), curva, label=nombre)
    ejes[1].plot(range(1, 51), normas, label=nombre)
    print(nombre, "parámetros finales:", theta)
ejes[0].set(xlabel="época", ylabel="error cuadrático medio")
ejes[1].set(xlabel="época", ylabel="norma del gradiente completo")
ejes[0].legend()
ejes[1].legend()
plt.show()

# %% [markdown]
# GD no depende del azar y SGD sí. Más filas dan menos ruido y más trabajo. Solo hay un mínimo y todos van hacia él.
# Con muchísimos datos SGD ya ha aprendido antes de que GD termine su primer paso.
