# %% [markdown]
# # Regresión logística
# ## Ejercicio 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
plt.style.use("ggplot")

datos = pd.DataFrame([[1.2, 3.1, 0], [2.0, 2.7, 0], [2.5, 2.9, 0], [3.0, 3.2, 0],
                      [3.2, 4.0, 1], [4.0, 4.5, 1], [4.5, 5.0, 1], [5.0, 5.2, 1]], columns=["x1", "x2", "clase"])
M = datos.assign(uno=1.0)[["uno", "x1", "x2"]].to_numpy()
etiq = datos[["clase"]].to_numpy()

def sigmoide(z):
    return 1 / (1 + np.exp(-z))

def adelante(theta):
    return sigmoide(M @ theta)

def entropia(p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -np.mean(etiq * np.log(p) + (1 - etiq) * np.log(1 - p))

print(entropia(adelante(np.zeros((3, 1)))))

# %% [markdown]
# ## Ejercicio 2

# %%
def entrenar(gradiente, medida, tasa=0.1, vueltas=2000):
    theta, historial = np.zeros((3, 1)), []
    for _ in range(vueltas):
        theta = theta - tasa * gradiente(adelante(theta))
        historial.append(medida(adelante(theta)))
    return theta.ravel(), pd.Series(historial, index=range(1, vueltas + 1))

(b, w1, w2), curva = entrenar(lambda p: M.T @ (p - etiq) / len(M), entropia)
print(f"w1={w1:.4f} w2={w2:.4f} b={b:.4f}")

# %% [markdown]
# ## Ejercicio 3

# %%
curva.plot(xlabel="época", ylabel="entropía cruzada")
plt.show()

# %%
eje = datos.plot.scatter("x1", "x2", c=datos.clase.map({0: "navy", 1: "orange"}), s=70)
rejilla = np.arange(1, 5.5, 0.5)
pd.Series(-(b + w1 * rejilla) / w2, index=rejilla).plot(ax=eje, label="frontera", legend=True, xlabel="x1")
plt.show()

# %% [markdown]
# ## Para la pregunta 2: ¿y si uso el error cuadrático?

# %%
otro, curva_ecm = entrenar(lambda p: 2 * M.T @ ((p - etiq) * p * (1 - p)) / len(M), lambda p: np.mean((p - etiq) ** 2))
print("con ECM (b, w1, w2):", otro)
plt.figure()
curva_ecm.plot(xlabel="época", ylabel="ECM", title="Experimento extra")
plt.show()

# %% [markdown]
# Con el ECM los pesos crecen más despacio: el factor p(1-p) apaga el gradiente.
