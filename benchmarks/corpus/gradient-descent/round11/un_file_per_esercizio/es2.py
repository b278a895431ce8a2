# Esercizio 2: backtracking con due minimi
import numpy as np
import matplotlib.pyplot as plt
from metodi import discesa_armijo

f = lambda t: t**4 - 3 * t**2 + 2
df = lambda t: 4 * t**3 - 6 * t

griglia = np.linspace(-3, 3, 301)
for t0 in (-2, 0.5, 2):
    theta, passi = discesa_armijo(f, df, t0, 60)
    print(f"partenza {t0}: minimo {theta[-1]:.5f} in {len(passi)} iterazioni")
    plt.figure()
    plt.plot(griglia, f(griglia), label="L")
    plt.scatter(theta, f(theta), c="red", zorder=3, label="iterate")
    plt.xlabel(r"$\theta$")
    plt.ylabel(r"$L(\theta)$")
    plt.title(f"Esercizio 2, partenza {t0}")
    plt.legend()
plt.show()
