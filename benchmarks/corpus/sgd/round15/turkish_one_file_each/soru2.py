# Soru 2: gradyanın varyansı
import random

import matplotlib.pyplot as plt
import numpy as np
from ortak import dogru_verisi, gradyan

random.seed(6)
X, y = dogru_verisi()
sabit = np.array([-1.0, 1.0])
sonuc = {}
for B in (1, 5, 20, 200):
    secimler = [random.sample(range(200), B) for _ in range(100)]
    G = np.array([gradyan(sabit, X[s], y[s]) for s in secimler])
    sonuc[B] = np.linalg.norm(G - G.mean(axis=0), "fro") ** 2 / 100
    print("B =", B, " varyans =", sonuc[B])

plt.plot(list(sonuc), list(sonuc.values()), "o--")
plt.xlabel("yığın boyutu")
plt.ylabel("varyans")
plt.show()
