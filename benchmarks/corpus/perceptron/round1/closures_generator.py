# %% [markdown]
# # Perceptrón y regresión logística
# Los dos métodos solo se distinguen por el paso, así que comparten el generador de épocas.

# %%
import numpy as np
import matplotlib.pyplot as plt

datos = np.genfromtxt("../synthetic.txt")
n_ent = int(len(datos) * 0.8)
entreno = [(fila[:2], fila[2]) for fila in datos[:n_ent]]
prueba = datos[n_ent:]

sigma = lambda z: 1.0 / (1.0 + np.exp(-z))


def epocas(paso, ejemplos, cuantas=20):
    w = np.zeros(2)
    for _ in range(cuantas):
        fallos = 0
        for x, y in ejemplos:
            fallos += int(y * np.dot(w, x) <= 0)
            w = paso(w, x, y)
        yield fallos, w


def evaluador(filas):
    X, y = filas[:, :2], filas[:, 2]

    def evalua(w):
        acierto = np.mean(np.where(X @ w > 0, 1, -1) == y)
        cuadratica = 1 - np.mean((0.5 * (y + 1) - sigma(X @ w)) ** 2)
        return f"exactitud = {acierto:.3f}   exactitud cuadrática = {cuadratica:.3f}"

    return evalua


evalua = evaluador(prueba)

# %% [markdown]
# ## Ejercicio 1

# %%
def paso_perceptron(w, x, y):
    return w + y * x if y * np.dot(w, x) <= 0 else w


def perceptron(ejemplos):
    for k, (fallos, w) in enumerate(epocas(paso_perceptron, ejemplos), 1):
        print("época", k, "fallos", fallos, "pesos", w.round(4))
        if not fallos:
            break
    return w


w_per = perceptron(entreno)
print(evalua(w_per))

# %%
fig, eje = plt.subplots()
for signo, marca in [(-1, "o"), (1, "^")]:
    nube = np.array([x for x, y in entreno if y == signo])
    eje.plot(nube[:, 0], nube[:, 1], marca, label=f"clase {signo}")
alto = np.array([-1.0, 1.0])
eje.plot(-w_per[1] * alto / w_per[0], alto, "k:", label="frontera")
eje.set_xlabel("$x_1$")
eje.set_ylabel("$x_2$")
eje.legend()
plt.show()

# %% [markdown]
# ## Ejercicio 2
# Con etiquetas ±1 se cumple t - σ(z) = y σ(-y z), que es la forma que uso.

# %%
def paso_logistico(tasa):
    def paso(w, x, y):
        return w + tasa * y * sigma(-y * np.dot(w, x)) * x
    return paso


*_, (_, w_log) = epocas(paso_logistico(0.8), entreno)
print("pesos", w_log)
print(evalua(w_log))

# %% [markdown]
# ## Ejercicio 3

# %%
con_ruido = entreno + [(np.array([1.0, -0.5]), -1.0)]
print("perceptrón:", evalua(perceptron(con_ruido)))

camino = [w for _, w in epocas(paso_logistico(0.8), con_ruido)]
print(np.array(camino).round(4))
print("logística:", evalua(camino[-1]))

# %% [markdown]
# Con etiquetas dudosas elegiría la logística: sus pesos se estabilizan, mientras que el perceptrón nunca logra una época limpia.
