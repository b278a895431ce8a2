# %% Esercizio 1
import numpy as np
import matplotlib.pyplot as plt
from scipy.special import expit
from sklearn import linear_model
gen = np.random.default_rng(42)
punti = gen.random((200, 2))
prob = expit(punti @ [4, -2])
classi = gen.binomial(n=1, p=prob)
# %% Esercizio 2
modello = linear_model.LogisticRegression(fit_intercept=False, solver="lbfgs", max_iter=10000).fit(punti, classi)
t1, t2 = modello.coef_.flatten()
print(f"Parametri stimati: {t1:.2f}, {t2:.2f}")
fig, ax = plt.subplots()
sc = ax.scatter(punti[:, 0], punti[:, 1], c=classi)
ax.plot([0, 1], [0, -t1 / t2], "r")
ax.legend(*sc.legend_elements())
ax.set(xlabel="x1", ylabel="x2", ylim=(0, 1))
plt.show()
# %% Esercizio 3
fig, ax = plt.subplots()
ax.scatter(punti[:, 0], punti[:, 1], c=prob >= 0.5)
ax.set(xlabel="x1", ylabel="x2", title="Soglia 0.5")
plt.show()
# %% [markdown]
# La stima è più piccola di (4, -2) perché il campione è piccolo.
