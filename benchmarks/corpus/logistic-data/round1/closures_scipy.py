# %% [markdown]
# # Dados sintéticos para regressão logística

# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy.optimize import minimize

sorteio = np.random.RandomState(314)

# %% [markdown]
# ## Exercício 1

# %%
def modelo(beta):
    beta = np.array(beta, dtype=float)

    def probabilidade(pontos):
        return 1 / (1 + np.exp(-pontos.dot(beta)))

    return probabilidade


abscissas = sorteio.uniform(size=200)
ordenadas = sorteio.uniform(size=200)
pontos = np.column_stack((abscissas, ordenadas))
probs = modelo([4, -2])(pontos)
rotulos = np.array([sorteio.choice([0, 1], p=[1 - q, q]) for q in probs])
print("contagem por classe:", np.bincount(rotulos))

# %% [markdown]
# ## Exercício 2

# %%
def menos_log_verossimilhanca(pontos, rotulos):
    def objetivo(beta):
        z = pontos.dot(beta)
        return np.sum(np.logaddexp(0, z) - rotulos * z)

    return objetivo


ajuste = minimize(menos_log_verossimilhanca(pontos, rotulos), x0=[0.0, 0.0], method="BFGS")
estimado = ajuste.x
print("parâmetros estimados:", estimado)

# %%
def desenha(cores, titulo):
    plt.figure(figsize=(5.5, 4.5))
    plt.scatter(abscissas, ordenadas, c=cores, cmap="cividis")
    plt.colorbar(ticks=[0, 1], label="rótulo")
    plt.title(titulo)
    plt.xlabel("x1")
    plt.ylabel("x2")


desenha(rotulos, "Rótulos sorteados")
altura = np.linspace(0, 1, 25)
plt.plot(-estimado[1] / estimado[0] * altura, altura, "r--", label="fronteira ajustada")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercício 3

# %%
sem_acaso = probs >= 0.5
desenha(sem_acaso.astype(int), "Rótulos por limiar")
plt.show()

# %% [markdown]
# O acaso vem só do sorteio de cada rótulo, e por isso as cores se misturam apenas no primeiro gráfico.
