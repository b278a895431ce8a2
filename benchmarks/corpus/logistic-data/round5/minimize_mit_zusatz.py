# %% Aufgabe 1
import numpy as np
import matplotlib.pyplot as plt
from scipy.optimize import minimize
from scipy.special import expit, log_expit
zufall = np.random.RandomState(311)
x1, x2 = zufall.rand(2, 200)
wkt = expit(4 * x1 - 2 * x2)
klasse = np.array([zufall.choice([0, 1], p=[1 - q, q]) for q in wkt])
plt.hist(wkt); plt.xlabel("Wahrscheinlichkeit"); plt.show()
# %% Aufgabe 2
def neg_ll(t, k):
    return -log_expit((2 * k - 1) * (t[0] * x1 + t[1] * x2)).sum()
erg = minimize(neg_ll, [1, 1], args=(klasse,), method="BFGS")
print("Schätzung:", erg.x)
g1, g2 = np.meshgrid(*[np.linspace(0, 1, 40)] * 2)
plt.contourf(g1, g2, erg.x[0] * g1 + erg.x[1] * g2, levels=[-99, 0, 99], colors=["b", "r"], alpha=0.1)
plt.contour(g1, g2, erg.x[0] * g1 + erg.x[1] * g2, levels=[0])
plt.scatter(x1, x2, c=klasse, cmap="bwr"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()
# %% Aufgabe 3
hart = np.where(wkt < 0.5, 0, 1)
plt.scatter(x1, x2, c=hart, cmap="bwr"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()
# %%
# Zusatz zu Frage 3: die Parameter laufen davon
for schritte in (5, 10, 20):
    print(schritte, minimize(neg_ll, [0, 0], args=(hart,), options={"maxiter": schritte}).x)
