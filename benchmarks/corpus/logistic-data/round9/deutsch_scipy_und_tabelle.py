# %% [markdown]
# # Daten für die logistische Regression
# ## Aufgabe 1

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
from scipy import optimize, special, stats

daten = pd.DataFrame(stats.uniform.rvs(size=(200, 2), random_state=17), columns=["x1", "x2"])
daten["Wahrscheinlichkeit"] = special.expit(daten.eval("4 * x1 - 2 * x2"))
daten["Klasse"] = stats.bernoulli.rvs(daten["Wahrscheinlichkeit"], random_state=71)
print(daten.describe().round(2))

# %% [markdown]
# ## Aufgabe 2

# %%
def negative_loglikelihood(theta):
    return -stats.bernoulli.logpmf(daten["Klasse"], special.expit(daten[["x1", "x2"]].values @ theta)).sum()

ergebnis = optimize.minimize(negative_loglikelihood, x0=[1, 1], method="Nelder-Mead", options={"xatol": 1e-7, "fatol": 1e-9})
a, b = ergebnis.x
print(ergebnis.message)
print(f"Geschätzte Parameter: {a:.3f} und {b:.3f}".replace(".", ","))
print("Geschätzte Parameter als Vektor:", ergebnis.x)

ax = sns.scatterplot(daten, x="x1", y="x2", hue="Klasse")
hoehe = np.linspace(0, 1, 11)
ax.plot(-b / a * hoehe, hoehe, color="black", label="geschätzte Grenze")
ax.legend(); plt.show()

# %% [markdown]
# ## Aufgabe 3

# %%
daten["Schwellenklasse"] = daten["Wahrscheinlichkeit"].ge(0.5).astype(int)
sns.scatterplot(daten, x="x1", y="x2", hue="Schwellenklasse"); plt.show()
print(pd.crosstab(daten["Klasse"], daten["Schwellenklasse"]))

# %% [markdown]
# Der Zufall steckt in der Ziehung der Klassen. Mehr Punkte verbessern die Schätzung. Bei trennbaren Klassen gibt es kein Maximum.
