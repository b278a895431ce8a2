# %% [markdown]
# # Perceptron en logistische regressie

# %%
import math
import numpy as np
import matplotlib.pyplot as plt

rijen = np.loadtxt("synthetic.txt").tolist()
grens = len(rijen) * 4 // 5
leer = rijen[:grens]
toets = rijen[grens:]

def scores(a, b):
    goed = 0
    kwadraten = 0
    for x1, x2, y in toets:
        z = a * x1 + b * x2
        if z * y > 0:
            goed += 1
        kwadraten += ((y + 1) / 2 - 1 / (1 + math.exp(-z))) ** 2
    print("ruwe nauwkeurigheid:", goed / len(toets))
    print("kwadratische nauwkeurigheid:", 1 - kwadraten / len(toets))

# %% [markdown]
# ## Opgave 1

# %%
a, b = 0, 0
for ronde in range(1, 21):
    fouten = 0
    for x1, x2, y in leer:
        if y * (a * x1 + b * x2) <= 0:
            a += y * x1
            b += y * x2
            fouten += 1
    print("ronde", ronde, "fouten:", fouten, "gewichten:", a, b)
    if fouten == 0:
        break
scores(a, b)

plt.scatter([r[0] for r in leer], [r[1] for r in leer], c=["green" if r[2] > 0 else "purple" for r in leer])
plt.plot([b / a, -b / a], [-1, 1], "k")
plt.title("groen = +1, paars = -1")
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %% [markdown]
# ## Opgave 2

# %%
c, d = 0, 0
for ronde in range(20):
    for x1, x2, y in leer:
        verschil = (y + 1) / 2 - 1 / (1 + math.exp(-(c * x1 + d * x2)))
        c += 0.8 * verschil * x1
        d += 0.8 * verschil * x2
print("gewichten:", c, d)
scores(c, d)

# %% [markdown]
# ## Opgave 3

# %%
leer2 = leer + [[1, -0.5, -1]]

print("perceptron")
a, b = 0, 0
for ronde in range(1, 21):
    fouten = 0
    for x1, x2, y in leer2:
        if y * (a * x1 + b * x2) <= 0:
            a += y * x1
            b += y * x2
            fouten += 1
    print(ronde, fouten, round(a, 4), round(b, 4))
    if fouten == 0:
        break
scores(a, b)

# %%
print("logistische regressie")
c, d = 0, 0
for ronde in range(1, 21):
    for x1, x2, y in leer2:
        verschil = (y + 1) / 2 - 1 / (1 + math.exp(-(c * x1 + d * x2)))
        c += 0.8 * verschil * x1
        d += 0.8 * verschil * x2
    print(ronde, round(c, 4), round(d, 4))
scores(c, d)

# %% [markdown]
# 1. De logistische gewichten blijven groeien, dus de kansen komen dichter bij 0 en 1.
# 2. Er is altijd een fout, dus het perceptron stopt nooit. De logistische stappen heffen elkaar per ronde op.
# 3. Logistische regressie, want één fout label heeft minder invloed.
