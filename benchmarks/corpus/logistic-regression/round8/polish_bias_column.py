# %% [markdown]
# # Regresja logistyczna

# %%
import numpy as np
import matplotlib.pyplot as plt

x1 = [1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0]
x2 = [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]
klasy = np.array([0] * 4 + [1] * 4)
dane = np.array([x1, x2, [1] * 8]).T  # ostatnia kolumna to wyraz wolny

# %% [markdown]
# ## Zadanie 1

# %%
def sigmoida(z):
    return np.exp(z) / (1 + np.exp(z))

def model(wagi):
    return sigmoida(dane.dot(wagi))

def strata(wagi):
    p = model(wagi)
    suma = 0
    for i in range(len(klasy)):
        if klasy[i] == 1:
            suma -= np.log(p[i])
        else:
            suma -= np.log(1 - p[i])
    return suma / len(klasy)

print(strata(np.zeros(3)))

# %% [markdown]
# ## Zadanie 2

# %%
wagi = np.zeros(3)
historia = []
for epoka in range(2000):
    gradient = dane.T.dot(model(wagi) - klasy) / 8
    wagi -= 0.1 * gradient
    historia.append(strata(wagi))

print("wagi:", wagi[:2], "wyraz wolny:", wagi[2])

# %% [markdown]
# ## Zadanie 3

# %%
plt.figure()
plt.plot(historia, color="green")
plt.xlabel("epoka")
plt.ylabel("strata")

plt.figure()
plt.plot(x1[:4], x2[:4], "o", label="klasa 0")
plt.plot(x1[4:], x2[4:], "^", label="klasa 1")
a = -wagi[0] / wagi[1]
c = -wagi[2] / wagi[1]
plt.plot([1.5, 4.5], [a * 1.5 + c, a * 4.5 + c], label="granica decyzyjna")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# 1. Granica to zbiór, gdzie logit jest zerem, czyli prosta. w ją obraca, b przesuwa.
# 2. Entropia krzyżowa jest wypukła i mocno karze pewne, ale błędne odpowiedzi.
# 3. Klasy są separowalne, więc strata dąży do zera, a wagi rosną bez końca.
