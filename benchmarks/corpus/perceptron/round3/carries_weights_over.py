# %% [markdown]
# # Tehtävä 1

# %%
import csv
import numpy as np
import matplotlib.pyplot as plt

with open("synthetic.txt") as f:
    rivit = [[float(s) for s in r if s] for r in csv.reader(f, delimiter=" ")]
opetus, testi = rivit[:80], np.array(rivit[80:])

def sigma(z):
    return 1 / (1 + np.exp(-z))

def pisteet(nimi, paino):
    z = testi[:, :2] @ paino
    print(nimi, "raw:", np.mean(np.sign(z) == testi[:, 2]),
          "mean-square:", 1 - np.mean((0.5 * testi[:, 2] + 0.5 - sigma(z)) ** 2))

def kierros(paino):
    virheet = 0
    for *x, y in opetus:
        if y * np.dot(paino, x) <= 0:
            paino += y * np.array(x)
            virheet += 1
    return virheet

wp = np.zeros(2)
for k in range(20):
    virheet = kierros(wp)
    print(k + 1, "errors:", virheet, "w:", wp)
    if virheet == 0:
        break
pisteet("perceptron", wp)

for a, b, y in opetus:
    plt.plot(a, b, "r^" if y > 0 else "bv")
plt.plot([-0.5, 0.5], [0.5 * wp[0] / wp[1], -0.5 * wp[0] / wp[1]], "k")
plt.xlabel("x1"); plt.ylabel("x2")
plt.show()

# %% [markdown]
# # Tehtävä 2

# %%
def sgd_kierros(paino):
    for *x, y in opetus:
        paino += 0.8 * (max(y, 0) - sigma(np.dot(paino, x))) * np.array(x)

wl = np.zeros(2)
for k in range(20):
    sgd_kierros(wl)
pisteet("logistic", wl)

# %% [markdown]
# # Tehtävä 3

# %%
opetus.append([1, -0.5, -1])
for k in range(20):
    virheet = kierros(wp)
    sgd_kierros(wl)
    print(k + 1, virheet, wp, wl)
pisteet("perceptron", wp)
pisteet("logistic", wl)
