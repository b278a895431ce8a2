# %%
import numpy as np, pandas as pd, matplotlib.pyplot as plt
import statsmodels.api as sm
from scipy.optimize import minimize
from scipy.special import expit, log_expit
from sklearn.linear_model import LogisticRegression
np.random.seed(7)

# %% [markdown]
# # 1) Daten erzeugen

# %%
wahr = np.array([4., -2.])
orte = np.random.rand(200, 2)
wkeit = expit(orte @ wahr)
muenze = np.random.binomial(1, wkeit)
plt.hist(wkeit, bins=20); plt.xlabel("p"); plt.ylabel("Anzahl"); plt.show()

# %% [markdown]
# # 2) Schätzen, auf drei Arten

# %%
def nll(th):
    return -log_expit((2 * muenze - 1) * (orte @ th)).sum()

dach = minimize(nll, [0, 0], method="Nelder-Mead").x
vergleich = pd.DataFrame({
    "scipy": dach,
    "statsmodels": sm.Logit(muenze, orte).fit(disp=0).params,
    "sklearn": LogisticRegression(C=1e9, fit_intercept=False).fit(orte, muenze).coef_[0],
    "wahr": wahr}, index=["theta1", "theta2"])
print(vergleich.round(3))

# %%
# nur zum Vergleich: was macht die Voreinstellung von sklearn?
print("mit L2 und Achsenabschnitt:", LogisticRegression().fit(orte, muenze).coef_)

# %%
s = np.linspace(0, 1, 20)
plt.figure()
plt.scatter(*orte.T, c=muenze, cmap="coolwarm")
plt.plot(s, -dach[0] / dach[1] * s, "k", label="geschätzt")
plt.plot(s, 2 * s, "g:", label="wahr")
plt.ylim(0, 1); plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

# %% [markdown]
# # 3) Ohne Zufall

# %%
hart = np.where(wkeit >= .5, 1, 0)
plt.figure()
plt.scatter(*orte.T, c=hart, cmap="coolwarm")
plt.xlabel("x1"); plt.ylabel("x2"); plt.show()

# %%
for C in (1, 1e2, 1e4):
    print("harte Labels, C =", C, LogisticRegression(C=C, fit_intercept=False).fit(orte, hart).coef_[0])

# %% [markdown]
# Ohne Strafterm laufen die Parameter bei trennbaren Daten gegen unendlich.
