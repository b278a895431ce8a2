# %% [markdown]
# # Regressão logística
# I take Databases this semester too, so every epoch goes in a table and the plots are queries.

# %%
import io
import sqlite3

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy.special import expit, xlogy

pontos = pd.read_csv(io.StringIO("""x1;x2;classe
1,2;3,1;0
2,0;2,7;0
2,5;2,9;0
3,0;3,2;0
3,2;4,0;1
4,0;4,5;1
4,5;5,0;1
5,0;5,2;1"""), sep=";", decimal=",")
desenho = pontos[["x1", "x2"]].assign(um=1.0)  # the column of ones carries b
alvo = pontos["classe"]

# %% [markdown]
# ## Exercise 1

# %%
def probabilidade(coef):
    return expit(desenho.dot(coef))


def perda(p):
    return -(xlogy(alvo, p) + xlogy(1 - alvo, 1 - p)).mean()


zero = pd.Series(0.0, index=desenho.columns)
print("J(0) =", round(perda(probabilidade(zero)), 6))

# %% [markdown]
# ## Exercise 2
# Each row of the table is the state *after* the update of that epoch.

# %%
bd = sqlite3.connect(":memory:")
bd.execute("CREATE TABLE diario (epoca INTEGER, perda REAL, w1 REAL, w2 REAL, b REAL)")

taxa = 0.1
coef = zero.copy()
for epoca in range(1, 2001):
    gradiente = desenho.T.dot(probabilidade(coef) - alvo) / len(desenho)
    coef = coef - taxa * gradiente
    bd.execute("INSERT INTO diario VALUES (?, ?, ?, ?, ?)", (epoca, perda(probabilidade(coef)), *coef))

resumo = pd.read_sql("SELECT epoca, perda, w1, w2, b FROM diario WHERE epoca % 500 = 0", bd)
resumo.columns = ["epoch", "loss", "w1", "w2", "b"]
print(resumo.to_string(index=False))

# %% [markdown]
# ## Exercise 3

# %%
sns.set_theme(style="ticks")
curva = pd.read_sql("SELECT epoca, perda FROM diario", bd)
g = sns.relplot(curva, x="epoca", y="perda", kind="line", height=3.5, aspect=1.8)
g.set_axis_labels("época (epoch)", "entropia cruzada média (loss)")
plt.show()

# %%
w1, w2, b = bd.execute("SELECT w1, w2, b FROM diario ORDER BY epoca DESC LIMIT 1").fetchone()
fig, eixo = plt.subplots()
sns.scatterplot(pontos, x="x1", y="x2", hue="classe", style="classe", s=110, ax=eixo)
eixo.axline((0, -b / w2), (-b / w1, 0), color="k", label="fronteira, p = 0,5")
eixo.set(xlim=(0, 6), ylim=(1, 7))
eixo.legend(title="classe")
plt.show()
bd.close()

# %% [markdown]
# ### Discussion
# 1. The curve of the sigmoid is in the height p, not in the plane. Every level of p is a straight line. w gives
#    the direction and b the distance to the origin.
# 2. The log cancels the exponential, so a big error gives a big gradient. Also it is convex.
# 3. No finite minimum exists, because a line separates the classes. The weights increase always, the loss tends to 0.
