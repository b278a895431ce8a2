# %% [markdown]
# ### Упражнение 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy.optimize import root

np.random.seed(2025)
istina = np.array([[4], [-2]])
tochki = np.random.randn(200, 2)
sigmoida = lambda z: 1 / (1 + np.exp(-z))
z = tochki @ istina
ver = sigmoida(z)
metki = (np.random.rand(200, 1) < ver) * 1
print(metki.mean())

# %% [markdown]
# ### Упражнение 2
# Приравниваем градиент правдоподобия к нулю.

# %%
otvet = root(lambda th: tochki.T @ (metki.ravel() - sigmoida(tochki @ th)), np.zeros(2))
print(otvet.success, "оценка:", otvet.x)
plt.scatter(tochki[:, 0], tochki[:, 1], c=metki.ravel())
plt.axline((0, 0), slope=-otvet.x[0] / otvet.x[1], c="r")
plt.xlabel("x1"); plt.ylabel("x2")
plt.show()

# %% [markdown]
# ### Упражнение 3

# %%
porog = (z >= 0.5) * 1
plt.figure()
plt.scatter(tochki[:, 0], tochki[:, 1], c=porog.ravel())
plt.xlabel("x1"); plt.ylabel("x2")
plt.show()
