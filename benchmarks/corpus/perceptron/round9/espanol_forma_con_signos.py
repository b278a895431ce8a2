# %% [markdown]
# # El perceptrón
# ## Ejercicio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
x1, x2, etiquetas = np.loadtxt("synthetic.txt", unpack=True)
puntos = np.column_stack((x1, x2))
entrena = np.arange(len(etiquetas)) < 0.8 * len(etiquetas)
Xe, ye, Xp, yp = puntos[entrena], etiquetas[entrena], puntos[~entrena], etiquetas[~entrena]

def sigmoide(z):
    return 1 / (1 + np.exp(-z))

def entrenar(X, y, metodo, mostrar=True):
    w = np.zeros(2)
    for epoca in range(1, 21):
        fallos = 0
        for x, signo in zip(X, y):
            margen = signo * (w @ x)
            fallos += int(margen <= 0)
            if metodo == "logistica":
                w = w + 0.8 * sigmoide(-margen) * signo * x   # igual que (t - sigma(w.x)) x
            elif margen <= 0:
                w = w + signo * x
        if mostrar:
            print(f"época {epoca}: {fallos} errores, pesos = {w}")
        if metodo == "perceptron" and fallos == 0:
            break
    return w

def informe(nombre, w):
    m = yp * (Xp @ w)
    print(f"{nombre} -> exactitud bruta = {np.mean(m > 0):.3f}; exactitud cuadrática = {1 - np.mean(sigmoide(-m) ** 2):.3f}")

def dibujar(X, y, rectas):
    plt.scatter(X[:, 0], X[:, 1], c=["orange" if v == 1 else "purple" for v in y])
    u = np.linspace(-1.1, 1.1, 10)
    for nombre, w in rectas.items():
        plt.plot(u, -w[0] * u / w[1], label=nombre)
    plt.ylim(-1.1, 1.1); plt.xlabel("x1"); plt.ylabel("x2"); plt.title("naranja: +1, morado: -1"); plt.legend(); plt.show()

wp = entrenar(Xe, ye, "perceptron")
informe("Perceptrón", wp)
dibujar(Xe, ye, {"perceptrón": wp})

# %% [markdown]
# ## Ejercicio 2

# %%
wl = entrenar(Xe, ye, "logistica", mostrar=False)
informe("Regresión logística", wl)
dibujar(Xe, ye, {"perceptrón": wp, "logística": wl})

# %% [markdown]
# ## Ejercicio 3

# %%
Xe = np.append(Xe, [[1, -0.5]], axis=0); ye = np.append(ye, -1)
wp = entrenar(Xe, ye, "perceptron")
wl = entrenar(Xe, ye, "logistica")
informe("Perceptrón", wp)
informe("Regresión logística", wl)
dibujar(Xe, ye, {"perceptrón": wp, "logística": wl})

# %% [markdown]
# La logística sigue aumentando el margen. Sin separabilidad el perceptrón no para; con ruido prefiero la logística.
