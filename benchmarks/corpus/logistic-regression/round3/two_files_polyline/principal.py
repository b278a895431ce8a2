import matplotlib.pyplot as plt
import numpy as np

from modele import CIBLE, NUAGE, perte, proba

# Exercice 2
poids, biais, pas = np.zeros(2), 0.0, 0.1
pertes = []
while len(pertes) < 2000:
    p = proba(NUAGE, poids, biais)
    pertes += [perte(p, CIBLE)]
    poids -= pas * (p - CIBLE) @ NUAGE / 8
    biais -= pas * np.mean(p - CIBLE)
print("poids :", poids, "biais :", biais)

# Exercice 3
plt.figure("perte")
plt.plot(pertes)
plt.xlabel("époque")
plt.ylabel("perte")
plt.savefig("perte.png")

plt.figure("frontière")
plt.scatter(*NUAGE[:4].T, label="classe 0")
plt.scatter(*NUAGE[4:].T, label="classe 1")
droite = np.poly1d([-poids[0] / poids[1], -biais / poids[0]])
plt.plot([1, 5], droite([1, 5]), "k", label="frontière")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.savefig("frontiere.png")
