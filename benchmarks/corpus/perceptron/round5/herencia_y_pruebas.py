# %%
import numpy as np
import matplotlib.pyplot as plt
datos = np.genfromtxt("../synthetic.txt")
corte = round(len(datos) * 0.8)
ent, pru = datos[:corte], datos[corte:]
sigma = lambda z: 0.5 * (1 + np.tanh(z / 2))

class Modelo:
    def __init__(self):
        self.w = np.zeros(2)
    def puntuar(self):
        z = pru[:, :2] @ self.w
        t = (pru[:, 2] + 1) / 2
        print("exactitud:", np.mean(z * pru[:, 2] > 0), "cuadrática:", 1 - np.mean((t - sigma(z)) ** 2))
# %% [markdown]
# ## Ejercicio 1
# %%
class Perceptron(Modelo):
    def entrenar(self, filas):
        for epoca in range(20):
            fallos = 0
            for f in filas:
                if f[2] * np.inner(self.w, f[:2]) > 0:
                    continue
                self.w += f[2] * f[:2]
                fallos += 1
            print(epoca + 1, "fallos:", fallos, "pesos:", self.w)
            if not fallos:
                break
        return self

# prueba con dos puntos
Perceptron().entrenar(np.array([[1., 1, 1], [-1, 0, -1]]))
# %%
m = Perceptron().entrenar(ent)
m.puntuar()
plt.scatter(ent[:, 0], ent[:, 1], c=ent[:, 2])
h = np.array([-1, 1])
plt.plot(-m.w[1] * h / m.w[0], h, label="frontera")
plt.arrow(0, 0, *(0.3 * m.w), head_width=0.04)
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
# %% [markdown]
# ## Ejercicio 2
# %%
class Logistica(Modelo):
    tasa = 0.8
    def entrenar(self, filas):
        for f in np.tile(filas, (20, 1)):  # 20 épocas seguidas
            self.w += self.tasa * (max(f[2], 0) - sigma(self.w @ f[:2])) * f[:2]
        print("pesos:", self.w)
        return self

Logistica().entrenar(ent).puntuar()
# %% [markdown]
# ## Ejercicio 3
# %%
ent2 = np.vstack((ent, (1, -0.5, -1)))
Perceptron().entrenar(ent2).puntuar()
Logistica().entrenar(ent2).puntuar()
