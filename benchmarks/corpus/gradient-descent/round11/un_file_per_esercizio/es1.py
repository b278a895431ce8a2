# Esercizio 1: tre passi su una parabola
import matplotlib.pyplot as plt
from metodi import discesa

f = lambda t: (t - 3) ** 2 + 1
df = lambda t: 2 * t - 6

fig, (sx, dx) = plt.subplots(1, 2, figsize=(11, 4))
for eta in (0.05, 0.2, 1):
    theta = discesa(df, 8.0, eta, 40)
    print("eta", eta, "-> theta finale", theta[-1])
    sx.plot(theta, ".-", label=f"$\\eta$ = {eta}")
    dx.plot(f(theta), ".-", label=f"$\\eta$ = {eta}")
sx.axhline(3, color="gray", ls=":")
sx.set_ylabel(r"$\theta_k$")
dx.set_ylabel(r"$L(\theta_k)$")
for a in (sx, dx):
    a.set_xlabel("iterazione")
    a.legend()
fig.suptitle("Esercizio 1")
plt.show()
