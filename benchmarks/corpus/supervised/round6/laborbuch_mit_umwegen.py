# %% [markdown]
# # Blatt 3 – Notizen
# ## Montag: Aufgabe 1

# %%
import numpy as np
import pandas as pd
import seaborn as sns
import matplotlib.pyplot as plt
from scipy.special import expit

np.random.seed(2026)
df = pd.concat([
    pd.DataFrame({"a": np.random.normal(2, 1.0, 130), "b": np.random.normal(4, 1.2, 130), "Klasse": 0}),
    pd.DataFrame({"a": np.random.normal(4, 1.0, 70), "b": np.random.normal(2, 1.2, 70), "Klasse": 1}),
], ignore_index=True)
print(df.groupby("Klasse").mean())
sns.scatterplot(df, x="a", y="b", hue="Klasse")
plt.show()

# %% [markdown]
# Erst zum Vergleich: was macht lineare Regression auf den Labels?

# %%
X = df[["a", "b"]].assign(eins=1.0).values
y = df.Klasse.values
w = np.linalg.lstsq(X, y, rcond=None)[0]
print("Werte von", (X @ w).min(), "bis", (X @ w).max(), "-> keine Wahrscheinlichkeiten")

# %%
def verlust(X, y, w):
    z = X @ w
    return np.mean(np.logaddexp(0, z) - y * z)

def gradient(X, y, w):
    return ((expit(X @ w) - y)[:, None] * X).mean(axis=0)

print(verlust(X, y, np.zeros(3)), np.log(2))
eta = 4 / np.linalg.eigvalsh(X.T @ X / len(X)).max()   # 1/L
w = np.zeros(3)
for k in range(3000):
    g = gradient(X, y, w)
    if np.linalg.norm(g) < 1e-3:
        break
    w -= eta * g
print(k, "Schritte, eta =", eta, "w =", w)

# %%
# Umweg: Newton, nur aus Neugier
wn = np.zeros(3)
for k in range(7):
    p = expit(X @ wn)
    wn -= np.linalg.solve((X.T * p * (1 - p)) @ X / len(X), gradient(X, y, wn))
print("Newton", verlust(X, y, wn), "GD", verlust(X, y, w))

# %%
plt.figure()
ax = sns.scatterplot(df, x="a", y="b", hue="Klasse")
ax.axline((0, -w[2] / w[1]), slope=-w[0] / w[1], color="k")
ax.set_title("Entscheidungsgrenze (GD)")
plt.show()

# %% [markdown]
# ## Dienstag: Aufgabe 2

# %%
def lauf(B, eta, epochen):
    w = np.zeros(3)
    zeilen = []
    for e in range(1, epochen + 1):
        d = df.sample(frac=1)
        Xs, ys = np.c_[d.a, d.b, np.ones(len(d))], d.Klasse.values
        for i in range(0, len(d), B):
            w = w - eta * gradient(Xs[i:i + B], ys[i:i + B], w)
        zeilen.append([e, str(B), verlust(X, y, w), np.mean((expit(X @ w) >= 0.5) == y)])
    return pd.DataFrame(zeilen, columns=["Epoche", "Batch", "Verlust", "Trefferquote"])

print(pd.DataFrame({eta: {B: lauf(B, eta, 3).Verlust.iloc[-1] for B in (1, 10, 200)} for eta in (0.03, 0.3, 3)}).round(2))

# %% [markdown]
# 3 ist viel zu groß. Ich nehme 0.03.

# %%
erg = pd.concat([lauf(B, 0.03, 40) for B in (1, 10, 200)], ignore_index=True)
fig, ax = plt.subplots(1, 2, figsize=(10, 4))
sns.lineplot(erg, x="Epoche", y="Verlust", hue="Batch", errorbar=None, ax=ax[0])
sns.lineplot(erg, x="Epoche", y="Trefferquote", hue="Batch", errorbar=None, ax=ax[1])
plt.show()
print(erg[erg.Epoche > 30].groupby("Batch").Verlust.agg(["mean", "std"]))

# %% [markdown]
# ## Aufgabe 3 (w vom Montag)

# %%
df["p"] = expit(X @ w)
plt.figure()
plt.hist([df.p[y == 0], df.p[y == 1]], label=["Klasse 0", "Klasse 1"]); plt.xlabel("p"); plt.legend(); plt.show()

# %%
def tafel(y, p, s, ax, name):
    M = np.bincount(2 * y + (p >= s), minlength=4).reshape(2, 2)
    P, R = M[1, 1] / M[:, 1].sum(), M[1, 1] / M[1].sum()
    sns.heatmap(M, annot=True, fmt="d", cbar=False, cmap="Greens", ax=ax)
    ax.set(xlabel="vorhergesagt", ylabel="wahr")
    ax.set_title(f"{name}\nAcc {M.trace() / M.sum():.3f}  Präzision {P:.3f}\nRecall {R:.3f}  F1 {2 * P * R / (P + R):.3f}")

fig, ax = plt.subplots(1, 3, figsize=(12, 4.5))
for a, s in zip(ax, (0.3, 0.5, 0.7)):
    tafel(y, df.p.values, s, a, f"Schwelle {s}")
plt.show()
# angenommen, ein übersehener Fall kostet fünfmal so viel
print("Kosten", {s: int(5 * ((df.p < s) & (y == 1)).sum() + ((df.p >= s) & (y == 0)).sum()) for s in (0.1, 0.2, 0.4, 0.6)})

# %% [markdown]
# ## Donnerstag: Adam erst an einer Parabel testen

# %%
def adam_schritt(w, g, z, eta=1e-3):
    z["k"] += 1
    z["m"] = 0.9 * z["m"] + 0.1 * g
    z["v"] = 0.999 * z["v"] + 0.001 * g ** 2
    return w - eta * (z["m"] / (1 - 0.9 ** z["k"])) / (np.sqrt(z["v"] / (1 - 0.999 ** z["k"])) + 1e-8)

t, z = np.array([0.0]), dict(k=0, m=0, v=0)
for _ in range(200):
    t = adam_schritt(t, 2 * (t - 3), z, 0.1)
print(t, "(soll 3 sein)")

# %% [markdown]
# ## Aufgabe 4

# %%
df = pd.read_csv("diabetes.csv")
print(df.corr().Outcome.sort_values())
test = df.sample(128, random_state=0)
train = df.drop(test.index)
mu, sd = train.iloc[:, :8].mean(), train.iloc[:, :8].std(ddof=0)
X, y = ((train.iloc[:, :8] - mu) / sd).assign(eins=1.0).values, train.Outcome.values
Xt, yt = ((test.iloc[:, :8] - mu) / sd).assign(eins=1.0).values, test.Outcome.values

# %%
def lauf(verfahren, epochen=200):
    w, z, u = np.zeros(9), dict(k=0, m=0, v=0), 0
    zeilen = []
    for e in range(1, epochen + 1):
        for i in np.split(np.random.permutation(len(y)), len(y) // 32):
            g = gradient(X[i], y[i], w)
            if verfahren == "Adam":
                w = adam_schritt(w, g, z)
            elif verfahren == "Momentum":
                u = 0.9 * u + g
                w = w - 1e-3 * u
            else:
                w = w - 1e-3 * g
        zeilen.append([e, verfahren, verlust(X, y, w), np.mean((expit(X @ w) >= 0.5) == y), verlust(Xt, yt, w)])
    return w, pd.DataFrame(zeilen, columns=["Epoche", "Verfahren", "Verlust", "Trefferquote", "Testverlust"])

erg = {n: lauf(n) for n in ["SGD", "Momentum", "Adam"]}   # Momentum war nicht verlangt
alle = pd.concat([e[1] for e in erg.values()])
fig, ax = plt.subplots(1, 3, figsize=(14, 4))
for a, c in zip(ax, ["Verlust", "Trefferquote", "Testverlust"]):
    alle.pivot(index="Epoche", columns="Verfahren", values=c).plot(ax=a, ylabel=c)
plt.show()

# %%
fig, ax = plt.subplots(1, 2, figsize=(9, 4.5))
for a, n in zip(ax, ["SGD", "Adam"]):
    tafel(yt, expit(Xt @ erg[n][0]), 0.5, a, n + " (Testdaten)")
plt.show()
print(pd.Series(erg["Adam"][0][:8], mu.index).sort_values())
