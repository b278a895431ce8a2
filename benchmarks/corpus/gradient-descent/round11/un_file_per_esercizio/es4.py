# Esercizio 4: ricerca esatta contro backtracking
import numpy as np
import matplotlib.pyplot as plt
from metodi import discesa_armijo

A = np.diag([5.0, 2.0])
f = lambda v: 0.5 * v @ A @ v
df = lambda v: A @ v

x = np.array([3.0, 3.0])
esatta, passi_esatti = [x], []
for k in range(15):
    g = df(x)
    eta = g @ g / (g @ A @ g)
    x = x - eta * g
    esatta.append(x)
    passi_esatti.append(eta)
esatta = np.array(esatta)
back, passi_back = discesa_armijo(f, df, [3.0, 3.0], 15)
print("passi esatti:", np.round(passi_esatti, 3))
print("passi backtracking:", np.round(passi_back, 3))

X, Y = np.meshgrid(np.linspace(-4, 4, 150), np.linspace(-4, 4, 150))
fig, (sx, dx) = plt.subplots(1, 2, figsize=(11, 5))
sx.contour(X, Y, 2.5 * X**2 + Y**2, 15, cmap="Greys")
for nome, P in (("ricerca esatta", esatta), ("backtracking", back)):
    sx.plot(P[:, 0], P[:, 1], "o-", label=nome)
    dx.semilogy([f(p) for p in P], "o-", label=nome)
sx.set(xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")
dx.set(xlabel="iterazione", ylabel="perdita")
sx.legend()
dx.legend()
fig.suptitle("Esercizio 4")
plt.show()
