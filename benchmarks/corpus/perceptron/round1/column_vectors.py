# %% [markdown]
# # Perzeptron-Übung

# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.metrics import accuracy_score, mean_squared_error
from sklearn.model_selection import train_test_split

roh = np.loadtxt("Daten/synthetic.txt")
Xl, Xp, yl, yp = train_test_split(roh[:, :2], roh[:, 2:], test_size=0.2, random_state=42)


def sig(a):
    return 1 / (1 + np.exp(-a))


def bewerte(gew):
    a = Xp @ gew
    print("Accuracy:", accuracy_score(yp.ravel(), np.sign(a).ravel()))
    print("Mean-square accuracy:", 1 - mean_squared_error((yp + 1) / 2, sig(a)))

# %% [markdown]
# ## Aufgabe 1

# %%
gew = np.zeros((2, 1))
for runde in range(1, 21):
    fehler = 0
    for zeile, klasse in zip(Xl, yl):
        spalte = zeile.reshape(2, 1)
        if (klasse * (gew.T @ spalte)).item() <= 0:
            gew = gew + klasse * spalte
            fehler += 1
    print(f"Epoche {runde}: {fehler} Fehler, Gewichte {gew.ravel()}")
    if fehler == 0:
        break
bewerte(gew)

# %%
plt.figure(figsize=(5, 5))
plt.scatter(Xl[:, 0], Xl[:, 1], c=yl[:, 0], cmap="PiYG", edgecolor="k")
s = np.linspace(-1, 1)
plt.plot(s, -gew[0, 0] / gew[1, 0] * s, label="Trenngerade")
plt.axis([-1.1, 1.1, -1.1, 1.1])
plt.xlabel("Merkmal 1")
plt.ylabel("Merkmal 2")
plt.legend()
plt.show()

# %% [markdown]
# ## Aufgabe 2

# %%
gew_log = np.zeros((2, 1))
for runde in range(20):
    for zeile, ziel in zip(Xl, (yl + 1) / 2):
        spalte = zeile.reshape(2, 1)
        gew_log = gew_log + 0.8 * (ziel - sig(gew_log.T @ spalte)) * spalte
print("Gewichte", gew_log.ravel())
bewerte(gew_log)

# %% [markdown]
# ## Aufgabe 3
# Leider zeitlich nicht mehr geschafft.
