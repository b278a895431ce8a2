# %% [markdown]
# ## Ejercicio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(365)
n = 200
theta = np.array([[4], [-2]])
X = np.random.random_sample((n, 2))
z = np.dot(X, theta)
p = np.exp(z) / (1 + np.exp(z))
y = np.array([[np.random.choice([0, 1], p=[1 - q, q])] for q in p[:, 0]])
print("unos:", y.sum(), "ceros:", n - y.sum())
plt.hist(p, bins=15); plt.xlabel("probabilidad"); plt.ylabel("puntos"); plt.show()

# %% [markdown]
# ## Ejercicio 2

# %%
theta = np.random.randn(2, 1)   # ahora theta es la estimación
for paso in range(6001):
    q = 1 / (1 + np.exp(-np.dot(X, theta)))
    gradiente = np.dot(X.T, y - q)
    theta = theta + 0.01 * gradiente
    if paso % 1000 == 0:
        print("paso", paso, "log-verosimilitud", np.sum(y * np.log(q) + (1 - y) * np.log(1 - q)).round(5))
print("norma del gradiente:", np.linalg.norm(gradiente))
print("parámetros ajustados:", theta.flatten())

# %%
U, V = np.meshgrid(np.linspace(0, 1, 50), np.linspace(0, 1, 50))
plt.contour(U, V, theta[0] * U + theta[1] * V, levels=[0], colors="k")
plt.scatter(X[:, 0], X[:, 1], c=["green" if v else "red" for v in y[:, 0]])
plt.title("verde = 1, rojo = 0, con la frontera ajustada"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %% [markdown]
# ## Ejercicio 3

# %%
y2 = [1 if q >= 0.5 else 0 for q in p[:, 0]]
plt.scatter(X[:, 0], X[:, 1], c=["green" if v else "red" for v in y2])
plt.title("umbral 0.5: verde = 1, rojo = 0"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %% [markdown]
# El azar viene del sorteo de cada etiqueta. La muestra es pequeña, por eso no sale (4, -2). Con el umbral los parámetros crecerían sin límite.
