# %% [markdown]
# # Perzeptron und logistische Regression
# ## Aufgabe 1

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt

daten = pd.read_csv("synthetic.txt", sep=r"\s+", header=None, names=["x1", "x2", "Klasse"])
training = daten.head(int(len(daten) * 0.8))
test = daten.drop(training.index)

def sigma(z):
    return 1 / (1 + np.exp(-z))

def guete(protokoll):
    w = protokoll.iloc[-1]
    z = test.x1 * w.w1 + test.x2 * w.w2
    return pd.Series({"Trefferquote": (np.sign(z) == test.Klasse).mean(),
                      "quadratische Genauigkeit": 1 - (test.Klasse.map({-1: 0, 1: 1}) - sigma(z)).pow(2).mean()})

def perzeptron(tabelle):
    w1 = w2 = 0.0
    zeilen = []
    for epoche in range(1, 21):
        fehler = 0
        for p in tabelle.itertuples():
            if p.Klasse * (w1 * p.x1 + w2 * p.x2) <= 0:
                w1, w2, fehler = w1 + p.Klasse * p.x1, w2 + p.Klasse * p.x2, fehler + 1
        zeilen.append((epoche, fehler, w1, w2))
        if fehler == 0:
            break
    return pd.DataFrame(zeilen, columns=["Epoche", "Fehler", "w1", "w2"]).set_index("Epoche")

protokoll = perzeptron(training)
print(protokoll); print(guete(protokoll))
ax = sns.scatterplot(training, x="x1", y="x2", hue="Klasse", style="Klasse", palette="Set1")
x2 = np.array([-1, 1])
ax.plot(-protokoll.w2.iloc[-1] * x2 / protokoll.w1.iloc[-1], x2, "k--", label="Trenngerade")
ax.legend(); plt.show()

# %% [markdown]
# ## Aufgabe 2

# %%
def logistisch(tabelle, lernrate=0.8):
    w1 = w2 = 0.0
    zeilen = []
    for epoche in range(1, 21):
        for p in tabelle.itertuples():
            delta = lernrate * ((p.Klasse + 1) / 2 - sigma(w1 * p.x1 + w2 * p.x2))
            w1 += delta * p.x1
            w2 += delta * p.x2
        zeilen.append((epoche, w1, w2))
    return pd.DataFrame(zeilen, columns=["Epoche", "w1", "w2"]).set_index("Epoche")

protokoll = logistisch(training)
print(protokoll.tail(3)); print(guete(protokoll))

# %% [markdown]
# ## Aufgabe 3

# %%
training = pd.concat([training, pd.DataFrame({"x1": [1.0], "x2": [-0.5], "Klasse": [-1]})], ignore_index=True)
beide = {"Perzeptron": perzeptron(training), "logistische Regression": logistisch(training)}
print(pd.concat(beide, axis=1).round(3).to_string())
print(pd.DataFrame({name: guete(p) for name, p in beide.items()}))
for name, p in beide.items():
    p[["w1", "w2"]].plot(title=name, ylabel="Gewicht")
plt.show()

# %% [markdown]
# Größere Gewichte geben sicherere Wahrscheinlichkeiten. Das Perzeptron findet immer einen Fehler, die logistischen
# Schritte gleichen sich aus. Bei falschen Labels wähle ich die logistische Regression.
