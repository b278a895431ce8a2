# Esercizio 3: quadratica mal condizionata
import numpy as np
import matplotlib.pyplot as plt
from metodi import discesa

A = np.diag([1.0, 25.0])
X, Y = np.meshgrid(np.linspace(-6, 6, 200), np.linspace(-6, 6, 200))
Z = 0.5 * (A[0, 0] * X**2 + A[1, 1] * Y**2)

for eta, n in ((0.02, 150), (0.05, 150), (0.1, 3)):  # con 0.1 diverge: mi fermo subito
    P = discesa(lambda v: A @ v, [-5.0, 1.5], eta, n)
    print("eta", eta, "-> ultimo punto", P[-1])
    plt.figure(figsize=(6, 6))
    plt.contour(X, Y, Z, levels=np.geomspace(0.5, 400, 12))
    plt.plot(P[:, 0], P[:, 1], "r.-", label=f"eta = {eta}")
    plt.xlabel(r"$\theta_1$")
    plt.ylabel(r"$\theta_2$")
    plt.title("Esercizio 3")
    plt.legend()
plt.show()
