# %% [markdown]
# # Ejercicio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy.optimize import curve_fit

azar = np.random.default_rng(8)

def modelo(puntos, a, b):
    return 1 / (1 + np.exp(-(a * puntos[0] + b * puntos[1])))

puntos = azar.random((2, 200))
prob = modelo(puntos, 4, -2)
etiquetas = azar.binomial(1, prob)
print(np.bincount(etiquetas))

# %% [markdown]
# # Ejercicio 2

# %%
ajuste, _ = curve_fit(modelo, puntos, prob, p0=[1, 1])
print("parámetros ajustados:", ajuste)
plt.scatter(*puntos, c=etiquetas, cmap="cool")
plt.plot([0, 0.5], [0, -0.5 * ajuste[0] / ajuste[1]], "k")
plt.xlabel("x1"); plt.ylabel("x2")
plt.show()

# %% [markdown]
# # Ejercicio 3

# %%
plt.figure()
plt.scatter(*puntos, c=(prob >= 0.5).astype(int), cmap="cool")
plt.xlabel("x1"); plt.ylabel("x2")
plt.show()

# %% [markdown]
# El ajuste recupera los parámetros perfectamente.
