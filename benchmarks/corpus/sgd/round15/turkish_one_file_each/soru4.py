# Soru 4: sigorta verisi
import matplotlib.pyplot as plt
import numpy as np
from ortak import egit, gradyan, kayip

# sütunlar: age, bmi, children, charges
veri = np.loadtxt("insurance.csv", delimiter=",", skiprows=1, usecols=(0, 2, 3, 6))
veri -= veri.mean(axis=0)
veri /= veri.std(axis=0)
X, y = np.insert(veri[:, :3], 0, 1, axis=1), veri[:, 3]

sekil, (ust, alt) = plt.subplots(2, 1, figsize=(8, 8))
for ad, B in [("GD", len(y)), ("SGD B=50", 50), ("SGD B=10", 10), ("SGD B=1", 1)]:
    yol = egit(X, y, B, adim=0.01, tur=50)
    ust.plot([kayip(w, X, y) for w in yol], label=ad)
    alt.semilogy([np.linalg.norm(gradyan(w, X, y)) for w in yol], label=ad)
    print(ad, "son parametreler:", np.round(yol[-1], 4))
ust.set_ylabel("kayıp")
alt.set_ylabel("gradyan normu")
alt.set_xlabel("epoch")
ust.legend()
alt.legend()
plt.show()
