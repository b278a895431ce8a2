# %% [markdown]
# ## Esercizio 1

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(2703)
x1 = np.random.uniform(0, 1, 200)
x2 = np.random.uniform(0, 1, 200)
prob = 1 / (1 + np.exp(-(4 * x1 - 2 * x2)))
etichette = np.zeros(200)
for i in range(200):
    if np.random.rand() < prob[i]:
        etichette[i] = 1
plt.scatter(x1, x2, c=prob); plt.colorbar(label="probabilità della classe 1"); plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %% [markdown]
# ## Esercizio 2 (metodo di Newton)

# %%
X = np.array([x1, x2]).T
stima = np.zeros(2)
for k in range(30):
    q = 1 / (1 + np.exp(-X @ stima))
    H = X.T @ np.diag(q * (1 - q)) @ X
    passo = np.linalg.solve(H, X.T @ (etichette - q))
    stima += passo
    print("iterazione", k + 1, stima)
    if np.linalg.norm(passo) < 1e-9:
        break
print("parametri stimati:", stima.round(3))
print("errori standard:", np.sqrt(np.diag(np.linalg.inv(H))).round(3))

# %%
plt.plot(x1[etichette == 1], x2[etichette == 1], "r.", label="etichetta 1")
plt.plot(x1[etichette == 0], x2[etichette == 0], "b.", label="etichetta 0")
plt.plot([0, -stima[1] / stima[0]], [0, 1], "k", label="frontiera stimata")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# ## Esercizio 3

# %%
etichette = 1.0 * (prob >= 0.5)
plt.plot(x1[etichette == 1], x2[etichette == 1], "r.", label="etichetta 1")
plt.plot(x1[etichette == 0], x2[etichette == 0], "b.", label="etichetta 0")
plt.title("etichette con soglia 0.5"); plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# Il caso sta nell'estrazione di Bernoulli. L'errore cala come 1/√n. Con la soglia i dati sono separabili e la stima diverge.
