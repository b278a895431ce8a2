# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
from scipy.special import expit
sns.set_theme()
dados = pd.DataFrame({"x1": [1.2, 2, 2.5, 3, 3.2, 4, 4.5, 5],
                      "x2": [3.1, 2.7, 2.9, 3.2, 4, 4.5, 5, 5.2],
                      "classe": [0]*4 + [1]*4})
X = dados[["x1", "x2"]]
y = dados.classe
# %% [markdown]
# ## Exercício 1
# %%
def prever(X, pesos, vies):
    return expit(X.dot(pesos) + vies)

def entropia(y, p):
    p = np.clip(p, 1e-12, 1 - 1e-12)
    return -(y*np.log(p) + (1-y)*np.log(1-p)).mean()

entropia(y, prever(X, np.zeros(2), 0))
# %% [markdown]
# ## Exercício 2
# %%
Xv, yv = X.values, y.values  # com pandas ficava muito lento
pesos, vies = np.zeros(2), 0
registro = []
for epoca in range(1, 2001):
    erro = prever(Xv, pesos, vies) - yv
    pesos -= 0.1 * Xv.T.dot(erro) / len(yv)
    vies -= 0.1 * erro.mean()
    registro.append({"época": epoca, "perda": entropia(yv, prever(Xv, pesos, vies))})
hist = pd.DataFrame(registro)
print(pd.Series([*pesos, vies], index=["w1", "w2", "b"]).round(4))
# %% [markdown]
# ## Exercício 3
# %%
hist.plot(x="época", y="perda", ylabel="entropia cruzada")
plt.show()
# %%
ax = sns.scatterplot(data=dados, x="x1", y="x2", hue="classe", style="classe", s=90)
ax.axline((0, -vies/pesos[1]), slope=-pesos[0]/pesos[1], color="k", label="fronteira")
ax.set(xlim=(0.5, 5.5), ylim=(2, 6))
ax.legend()
plt.show()
# %% [markdown]
# A fronteira é reta porque a sigmoide é monótona. Como os dados são separáveis, os pesos cresceriam sem limite.
