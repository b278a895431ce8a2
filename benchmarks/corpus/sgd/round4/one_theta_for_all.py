# %% [markdown]
# # Aufgabe 1

# %%
import numpy as np
import matplotlib.pyplot as plt
np.random.seed(123)

x = np.arange(200) / 200
y = 2*x + 1 + np.random.normal(0, 0.1, 200)
X = np.array([np.ones(200), x]).T

def kosten(theta, X, y):
    return sum((X @ theta - y)**2) / len(y)

def ableitung(theta, X, y):
    return 2 * (X @ theta - y) @ X / len(y)

def sgd(theta, X, y, b, lr, epochen):
    verlauf = [kosten(theta, X, y)]
    weg = [theta.copy()]
    for e in range(epochen):
        for s in range(len(y) // b):
            i = np.random.choice(len(y), b, replace=False)
            theta -= lr * ableitung(theta, X[i], y[i])
        verlauf.append(kosten(theta, X, y))
        weg.append(theta.copy())
    return verlauf, np.array(weg)

# %%
theta_start = np.zeros(2)
fig, ax = plt.subplots(1, 2, figsize=(10, 4))
for b in [200, 50, 10, 1]:
    verlauf, weg = sgd(theta_start, X, y, b, 0.02, 30)
    ax[0].plot(verlauf, label="Batch " + str(b))
    ax[1].plot(weg[:, 0], weg[:, 1], ".-")
ax[0].set_xlabel("Epoche")
ax[0].set_ylabel("Kosten")
ax[1].set_xlabel("theta0")
ax[1].set_ylabel("theta1")
ax[0].legend()
plt.show()

# %% [markdown]
# SGD hat von Anfang an kleinere Kosten als GD.
# # Aufgabe 2

# %%
theta = np.array([0.0, 1.0])
varianzen = []
for b in [1, 5, 20, 200]:
    g = np.zeros((100, 2))
    for k in range(100):
        i = np.random.choice(200, b, replace=False)
        g[k] = ableitung(theta, X[i], y[i])
    varianzen.append(np.mean(np.sum((g - np.mean(g, axis=0))**2, axis=1)))
plt.figure()
plt.plot([1, 5, 20, 200], varianzen, "x-")
plt.xlabel("Batchgröße")
plt.ylabel("Varianz")
plt.show()

# %% [markdown]
# # Aufgabe 3

# %%
def kosten2(a, b):
    return (a**2 - 1)**2 + 10*(b - a**2)**2

def ableitung2(a, b):
    return np.array([4*a*(a**2 - 1) - 40*a*(b - a**2), 20*(b - a**2)])

a, b = np.meshgrid(np.linspace(-2, 2, 80), np.linspace(-1, 2, 80))
plt.figure()
plt.contour(a, b, kosten2(a, b), 50)
lr = 0.01
for varianz in [0.01, 0.1, 0.9]:
    theta = np.array([0.1, 1.5])
    weg = [theta]
    for k in range(400):
        theta = theta - lr * (ableitung2(theta[0], theta[1]) + np.random.normal(0, varianz**0.5, 2))
        weg.append(theta)
    weg = np.array(weg)
    plt.plot(weg[:, 0], weg[:, 1], label="Varianz " + str(varianz))
plt.legend()
plt.show()

# %% [markdown]
# # Aufgabe 4

# %%
import pandas as pd
daten = pd.read_csv("insurance.csv", sep=",")
daten = daten[["age", "bmi", "children", "charges"]]
daten = (daten - daten.mean()) / daten.std()
X = np.array([np.ones(1338), daten.age, daten.bmi, daten.children]).T
y = np.array(daten.charges)

fig, ax = plt.subplots(1, 2, figsize=(10, 4))
for b in [1338, 50, 10, 1]:
    verlauf, weg = sgd(np.ones(4), X, y, b, 0.01, 12)
    ax[0].plot(verlauf, label="Batch " + str(b))
    ax[1].plot([np.linalg.norm(ableitung(theta, X, y)) for theta in weg])
    print(b, weg[-1])
ax[0].set_title("Kosten")
ax[1].set_title("Norm des Gradienten")
ax[0].legend()
plt.show()
