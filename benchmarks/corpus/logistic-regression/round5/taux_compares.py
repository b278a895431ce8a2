# %% [markdown]
# # Exercice 1
# %%
import numpy as np
import matplotlib.pyplot as plt

points = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]]).T  # une colonne par exemple
classes = np.array([[0, 0, 0, 0, 1, 1, 1, 1]])
sigmoide = lambda z: 1 / (1 + np.exp(-z))
avant = lambda w, b: sigmoide(w @ points + b)

def cout(a):
    return -np.mean(np.log(np.where(classes == 1, a, 1 - a)))
# %% [markdown]
# # Exercice 2
# %%
essais = {}
for taux in [0.01, 0.1, 0.3]:
    w, b, suivi = np.zeros((1, 2)), 0, np.empty(2000)
    for e in range(2000):
        a = avant(w, b)
        suivi[e] = cout(a)
        w = w - taux * (a - classes) @ points.T / 8
        b = b - taux * np.mean(a - classes)
    essais[taux] = (w[0], b, suivi)
w, b, suivi = essais[0.1]
print("résultat final : w =", w, "b =", b)
# %% [markdown]
# # Exercice 3
# %%
for taux in essais:
    plt.plot(essais[taux][2], label=f"taux {taux}")
plt.xlabel("époque"); plt.ylabel("coût"); plt.legend(); plt.show()
# %%
u = np.arange(1, 5.6, 0.1)
plt.scatter(points[0], points[1], c=["b" if c else "r" for c in classes[0]])
plt.plot(u, -w[0] / w[1] * u - b / w[1], label="frontière")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
# %% [markdown]
# Les classes sont séparables : le coût tend vers 0 et les poids vers l'infini.
