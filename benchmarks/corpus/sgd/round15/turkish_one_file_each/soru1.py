# Soru 1: doğru üzerinde GD ve SGD
import matplotlib.pyplot as plt
from ortak import dogru_verisi, egit, kayip

X, y = dogru_verisi()
sekil, (sol, sag) = plt.subplots(1, 2, figsize=(12, 5))
for B in (200, 50, 10, 1):
    yol = egit(X, y, B, adim=0.05, tur=100)
    sol.semilogy([kayip(w, X, y) for w in yol], label=f"B = {B}")
    sag.plot(yol[:, 0], yol[:, 1], ".-", label=f"B = {B}")
    print(B, yol[-1])
sol.set_xlabel("epoch")
sol.set_ylabel("kayıp")
sag.set_xlabel("θ0")
sag.set_ylabel("θ1")
sol.legend()
sag.legend()
plt.show()
