# %% [markdown]
# ## Ejercicio 1
# %%
import numpy as np
import matplotlib.pyplot as plt
datos = np.loadtxt("synthetic.txt")
corte = round(0.8 * datos.shape[0])
entreno, prueba = datos[:corte], datos[corte:]

def sigmoide(z):
    return 1 / (1 + np.exp(-z))

def evaluar(w, b=0):
    z = prueba[:, :2] @ w + b
    print("Exactitud:", np.mean(np.sign(z) == prueba[:, 2]))
    print("Exactitud cuadrática:", 1 - np.mean(((prueba[:, 2] + 1) / 2 - sigmoide(z)) ** 2))

def perceptron(filas):
    w, b = np.zeros(2), 0
    for epoca in range(20):
        fallos = 0
        for fila in filas:
            x, y = fila[:2], fila[2]
            if y * (w @ x + b) <= 0:
                w += y * x
                b += y
                fallos += 1
        print("Época", epoca + 1, "fallos:", fallos, "pesos:", w, b)
        if fallos == 0:
            break
    return w, b

w, b = perceptron(entreno)
evaluar(w, b)
r = np.linspace(-1, 1)
plt.scatter(entreno[:, 0], entreno[:, 1], c=entreno[:, 2])
plt.plot(r, -(w[0] * r + b) / w[1], "r")
plt.xlabel("x1"); plt.ylabel("x2"); plt.show()
# %% [markdown]
# ## Ejercicio 2
# %%
def logistica(filas):
    w = np.zeros(2)
    for epoca in range(20):
        for fila in filas:
            w += 0.8 * ((fila[2] + 1) / 2 - sigmoide(w @ fila[:2])) * fila[:2]
    return w

evaluar(logistica(entreno))
# %% [markdown]
# ## Ejercicio 3
# %%
ampliado = np.vstack((entreno, [1, -0.5, -1]))
evaluar(*perceptron(ampliado))
evaluar(logistica(ampliado))
