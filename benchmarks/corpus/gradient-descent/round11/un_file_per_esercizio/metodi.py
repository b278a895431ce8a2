# Compito 1
import numpy as np


def discesa(grad, x0, passo, n_iter):
    storia = np.zeros((n_iter + 1,) + np.shape(x0))
    storia[0] = x0
    for k in range(n_iter):
        storia[k + 1] = storia[k] - passo * grad(storia[k])
    return storia


def armijo(f, x, g, passo=1.0, rho=0.6, c=0.1):
    fx = f(x)
    norma2 = np.dot(g, g)
    for _ in range(80):
        if f(x - passo * g) <= fx - c * passo * norma2:
            break
        passo = rho * passo
    return passo


def discesa_armijo(f, grad, x0, n_iter, toll=1e-6):
    x = np.array(x0, dtype=float)
    storia, passi = [x.copy()], []
    while len(passi) < n_iter and np.linalg.norm(grad(x)) > toll:
        g = grad(x)
        passi.append(armijo(f, x, g))
        x -= passi[-1] * g
        storia.append(x.copy())
    return np.array(storia), passi
