# Esercizio 5: Rosenbrock
import numpy as np
import matplotlib.pyplot as plt
from metodi import discesa, discesa_armijo


def f(v):
    return (1 - v[0]) ** 2 + 100 * (v[1] - v[0] ** 2) ** 2


def df(v):
    x, y = v
    return np.array([2 * (x - 1) - 400 * x * (y - x**2), 200 * (y - x**2)])


N = 3000
X, Y = np.meshgrid(np.linspace(-2, 2, 200), np.linspace(-1, 3, 200))
for x0 in ([-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]):
    prove = [(f"passo {eta:.0e}", discesa(df, x0, eta, N)) for eta in (1e-3, 1e-4, 1e-5)]
    prove.append(("backtracking", discesa_armijo(f, df, x0, N)[0]))
    fig, (sx, dx) = plt.subplots(1, 2, figsize=(12, 5))
    sx.contourf(X, Y, np.log1p(f([X, Y])), 25, cmap="bone_r")
    for nome, P in prove:
        perdita = f(P.T)
        print(x0, nome, P[-1], perdita[-1])
        sx.plot(P[:, 0], P[:, 1], label=nome)
        dx.semilogy(perdita, label=nome)
    sx.set(xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")
    dx.set(xlabel="iterazione", ylabel="perdita")
    sx.legend()
    dx.legend()
    fig.suptitle(f"Esercizio 5, partenza {x0}")
plt.show()
