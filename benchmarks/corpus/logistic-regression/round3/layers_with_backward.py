# %% [markdown]
# # Aufgabe 1: Modell und Verlust
# Aufgebaut wie ein kleines Netz, jede Schicht hat `vor` und `zurueck`.

# %%
import numpy as np
import matplotlib.pyplot as plt

punkte = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
klasse = np.array([[0.], [0.], [0.], [0.], [1.], [1.], [1.], [1.]])

class Affin:
    def __init__(self, dim):
        self.W, self.c = np.zeros((dim, 1)), np.zeros(1)
    def vor(self, eingabe):
        self.eingabe = eingabe
        return eingabe @ self.W + self.c
    def zurueck(self, delta):
        self.dW, self.dc = self.eingabe.T @ delta, delta.sum(axis=0)

class SigmoidMitVerlust:
    def vor(self, z, soll):
        self.p, self.soll = 1 / (1 + np.exp(-z)), soll
        return float(-np.mean(soll * np.log(self.p + 1e-10) + (1 - soll) * np.log(1 - self.p + 1e-10)))
    def zurueck(self):
        return (self.p - self.soll) / len(self.p)

schicht, kopf = Affin(2), SigmoidMitVerlust()
print("Startverlust", kopf.vor(schicht.vor(punkte), klasse))

# %% [markdown]
# # Aufgabe 2: Training

# %%
class Abstieg:
    def __init__(self, schicht, lernrate):
        self.s, self.lernrate = schicht, lernrate
    def schritt(self):
        self.s.W -= self.lernrate * self.s.dW
        self.s.c -= self.lernrate * self.s.dc

opt = Abstieg(schicht, lernrate=1e-1)
verlauf = {}
for epoche in range(2000):
    verlauf[epoche] = kopf.vor(schicht.vor(punkte), klasse)
    schicht.zurueck(kopf.zurueck())
    opt.schritt()
print("Gewichte:\n", schicht.W, "\nBias:", schicht.c)

# %% [markdown]
# # Aufgabe 3: Abbildungen

# %%
bild = plt.figure(figsize=(10, 4)).subplot_mosaic("VG")
bild["V"].plot(list(verlauf), list(verlauf.values()))
bild["V"].set(xlabel="Epoche", ylabel="Verlust")
for k, zeichen in enumerate("xs"):
    teil = punkte[klasse[:, 0] == k]
    bild["G"].scatter(teil[:, 0], teil[:, 1], marker=zeichen, label=f"Klasse {k}")
hoehe = np.linspace(2, 6, 9)
breite = -(schicht.W[1] * hoehe + schicht.c) / schicht.W[0]
bild["G"].plot(breite, hoehe, "r", label="Trennlinie")
bild["G"].set(xlabel="x1", ylabel="x2")
bild["G"].legend()
plt.show()
