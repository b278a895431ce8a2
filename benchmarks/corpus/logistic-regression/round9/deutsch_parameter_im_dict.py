# %% [markdown]
# # Logistische Regression
# ## Aufgabe 1

# %%
import numpy as np
import matplotlib.pyplot as plt

# wie im Deep-Learning-Kurs: jede Spalte ist ein Beispiel
X = np.array([[1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0], [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]])
Y = np.array([[0, 0, 0, 0, 1, 1, 1, 1]])

def sigmoid(Z):
    return 1 / (1 + np.exp(-Z))

def vorwaerts(parameter, X):
    return sigmoid(parameter["W"] @ X + parameter["b"])

def kosten(A, Y):
    return (-(Y @ np.log(A).T + (1 - Y) @ np.log(1 - A).T) / Y.shape[1]).item()

def anfang():
    return {"W": np.zeros((1, 2)), "b": np.zeros((1, 1))}

print("Kosten am Anfang:", kosten(vorwaerts(anfang(), X), Y))

# %% [markdown]
# ## Aufgabe 2

# %%
def rueckwaerts(A, X, Y):
    dZ = A - Y
    return {"W": dZ @ X.T / Y.shape[1], "b": dZ.mean(axis=1, keepdims=True)}

LERNRATE, EPOCHEN = 0.1, 2000
parameter, verlauf = anfang(), {}
for epoche in range(EPOCHEN):
    A = vorwaerts(parameter, X)
    verlauf[epoche] = kosten(A, Y)
    for name, ableitung in rueckwaerts(A, X, Y).items():
        parameter[name] -= LERNRATE * ableitung
    if epoche % 400 == 0:
        print(f"Kosten in Epoche {epoche}: {verlauf[epoche]:.5f}")
print("Gelernte Parameter:", parameter)

# %% [markdown]
# ## Aufgabe 3

# %%
(w1, w2), b = parameter["W"][0], parameter["b"].item()
fig, (oben, unten) = plt.subplots(2, figsize=(6, 9))
oben.plot(list(verlauf), list(verlauf.values())); oben.set(xlabel="Epoche", ylabel="Kreuzentropie")
s = np.linspace(1, 5.3, 30)
grenze = -w1 / w2 * s - b / w2
unten.fill_between(s, grenze, 8, color="C1", alpha=0.1); unten.fill_between(s, -1, grenze, color="C0", alpha=0.1)
unten.plot(s, grenze, "k", label="Entscheidungsgrenze")
for k in (0, 1):
    unten.scatter(*X[:, Y[0] == k], color=f"C{k}", label=f"Klasse {k}")
unten.set(xlabel="x1", ylabel="x2", ylim=(2, 6)); unten.legend(); plt.show()

# %% [markdown]
# W dreht die Gerade, b verschiebt sie. Die Kreuzentropie ist konvex. Bei trennbaren Daten wachsen die Gewichte immer weiter.
