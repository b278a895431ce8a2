# %% [markdown]
# # Regresión logística
# ## Ejercicio 1

# %%
import math
import numpy as np
import matplotlib.pyplot as plt
tabla = np.array([[1.2, 3.1, 0], [2.0, 2.7, 0], [2.5, 2.9, 0], [3.0, 3.2, 0], [3.2, 4.0, 1], [4.0, 4.5, 1], [4.5, 5.0, 1], [5.0, 5.2, 1]])
X = tabla[:, :2]; y = tabla[:, 2]

def sigmoide(z):
    return 1 / (1 + math.e ** (-z))
print(sigmoide(0), sigmoide(10), sigmoide(-10))

# %%
def predecir(X, w, b):
    return sigmoide(X.dot(w) + b)

def perdida(y, p):
    total = 0
    for i in range(len(y)):
        if y[i] == 1:
            total -= math.log(p[i])
        else:
            total -= math.log(1 - p[i])
    return total / len(y)

w = np.zeros(2); b = 0
print("pérdida inicial", perdida(y, predecir(X, w, b)))

# %% [markdown]
# ## Ejercicio 2

# %%
# un paso a mano para ver que baja
p = predecir(X, w, b)
w = w - 0.1 * X.T.dot(p - y) / 8
b = b - 0.1 * sum(p - y) / 8
print("tras un paso", w, b, perdida(y, predecir(X, w, b)))

# %%
w = np.zeros(2); b = 0   # ¡reiniciar!
historial = np.zeros(2000)
i = 0
while i < 2000:
    p = predecir(X, w, b)
    historial[i] = perdida(y, p)
    dw = X.T.dot(p - y) / 8
    db = sum(p - y) / 8
    w = w - 0.1 * dw
    b = b - 0.1 * db
    i += 1
print("w final:", w); print("b final:", b)
print("aciertos:", int(sum(np.round(predecir(X, w, b)) == y)), "de 8")

# %% [markdown]
# ## Ejercicio 3

# %%
plt.plot(historial, "m"); plt.xlabel("época"); plt.ylabel("pérdida"); plt.show()
plt.plot(historial[:50], "m."); plt.title("primeras 50 épocas"); plt.xlabel("época"); plt.ylabel("pérdida"); plt.show()

# %%
pendiente, ordenada = -w[0] / w[1], -b / w[1]
plt.scatter(X[:4, 0], X[:4, 1], label="clase 0"); plt.scatter(X[4:, 0], X[4:, 1], label="clase 1")
plt.plot(X[:, 0], pendiente * X[:, 0] + ordenada, "k", label=f"x2 = {pendiente:.2f} x1 + {ordenada:.2f}")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# La frontera es donde el argumento vale cero, una recta. El error cuadrático no es convexo aquí. Con más épocas los pesos crecen sin fin.
