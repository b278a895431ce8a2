# %% [markdown]
# # Übungsblatt 4
# ## Aufgabe 1
# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from scipy import linalg
from skimage.data import camera
from sklearn.preprocessing import StandardScaler
from sklearn.model_selection import train_test_split
from sklearn.metrics import classification_report, confusion_matrix
rng = np.random.default_rng(7)

class Zerlegung:
    def __init__(self, M):
        self.M = np.asarray(M, float)
        self.U, self.s, self.Vh = linalg.svd(self.M)
    def rang(self, k):
        return self.U[:, :k] * self.s[:k] @ self.Vh[:k]
    def fehler(self, k):
        return linalg.norm(self.M - self.rang(k))

z = Zerlegung(rng.uniform(-5, 5, (7, 12)))
print("Rekonstruktionsfehler:", np.abs(z.M - z.U @ linalg.diagsvd(z.s, 7, 12) @ z.Vh).max(), "(Maximumsnorm)")
print("Singulärwerte:", z.s)
plt.semilogy(range(1, 8), z.s, "o"); plt.xlabel("Index"); plt.ylabel("Singulärwert"); plt.show()
# %% [markdown]
# ## Aufgabe 2
# %%
plt.figure()
plt.plot(range(8), [z.fehler(k) for k in range(8)], "o-", label="Frobeniusnorm")
plt.plot(range(8), [linalg.norm(z.M - z.rang(k), 2) for k in range(8)], "s:", label="Spektralnorm (zum Vergleich)")
plt.xlabel("Rang k"); plt.ylabel("Fehler"); plt.legend(); plt.show()
# %% [markdown]
# Nach Eckart-Young ist der Fehler die Wurzel der Summe der weggelassenen Quadrate.
# ## Aufgabe 3
# %%
z = Zerlegung(camera())
ks = np.array([5, 20, 50, 100, 200])
fig, axs = plt.subplots(2, 5, figsize=(15, 6))
for j, k in enumerate(ks):
    axs[0, j].imshow(z.rang(k), cmap="gray"); axs[0, j].set_title(f"Rang {k}")
    axs[1, j].imshow(abs(z.M - z.rang(k)), cmap="magma"); axs[1, j].set_title("Differenzbild")
plt.show()
fig, ax = plt.subplots()
ax.plot(ks, [z.fehler(k) for k in ks], "bo-"); ax.set_xlabel("k"); ax.set_ylabel("Fehler", color="b")
ax2 = ax.twinx()
ax2.plot(ks, 1 - ks * (sum(z.M.shape) + 1) / z.M.size, "gs-"); ax2.set_ylabel("Kompressionsfaktor", color="g")
plt.show()
# %% [markdown]
# ## Aufgabe 5
# %%
df = pd.read_csv("train.csv")

class Hauptkomponenten:
    def fit(self, X):
        self.mu = X.mean(axis=0)
        self.V = linalg.svd(X - self.mu, full_matrices=False)[2].T
        return self
    def transform(self, X, k=2):
        return (X - self.mu) @ self.V[:, :k]

class Paar:
    def __init__(self, a, b):
        self.ziffern = a, b
        teil = df.query("label == @a or label == @b").sample(800, random_state=0)
        self.X, self.Xt, self.y, self.yt = train_test_split(teil.filter(like="pixel").values, teil.label.values, test_size=0.3, random_state=3)
        self.pca = Hauptkomponenten().fit(self.X)
        self.Z, self.Zt = self.pca.transform(self.X), self.pca.transform(self.Xt)
    def zeige(self):
        plt.figure()
        for d, f in zip(self.ziffern, ["C0", "C1"]):
            plt.plot(*self.Z[self.y == d].T, ".", c=f, alpha=0.4, label=f"{d} Training")
            plt.plot(*self.Zt[self.yt == d].T, "+", c=f, label=f"{d} Test")
        plt.xlabel("HK 1"); plt.ylabel("HK 2"); plt.legend(); plt.show()

paare = [Paar(3, 4), Paar(5, 8)]
for p in paare:
    p.zeige()
Z3 = p.pca.transform(p.X, 3)
ax = plt.figure().add_subplot(projection="3d")
for d in p.ziffern:
    ax.scatter(*Z3[p.y == d].T, label=str(d), s=6)
ax.set(xlabel="HK 1", ylabel="HK 2", zlabel="HK 3"); ax.legend(); plt.show()
# %% [markdown]
# ## Aufgabe 6
# %%
class LogReg:
    def fit(self, Z, y, lernrate=0.2, epochen=30):
        self.klassen = np.unique(y)
        t = (y == self.klassen[1]).astype(float)
        self.w, self.b = np.zeros(2), 0.0
        for _ in range(epochen):
            for i in np.array_split(rng.permutation(len(t)), 20):
                r = self.wkeit(Z[i]) - t[i]
                self.w -= lernrate * (r[:, None] * Z[i]).mean(0)
                self.b -= lernrate * r.mean()
        return self
    def wkeit(self, Z):
        return 1 / (1 + np.exp(-(Z @ self.w + self.b)))
    def predict(self, Z):
        return self.klassen[(self.wkeit(Z) > 0.5).astype(int)]

class Zentroid:
    def fit(self, Z, y):
        self.klassen = np.unique(y)
        self.c = np.array([Z[y == d].mean(0) for d in self.klassen])
        return self
    def predict(self, Z):
        return self.klassen[np.argmin([((Z - c) ** 2).sum(1) for c in self.c], axis=0)]

for p in paare + [Paar(1, 7), Paar(2, 3)]:
    sc = StandardScaler().fit(p.Z)
    Z, Zt = sc.transform(p.Z), sc.transform(p.Zt)
    lr, nc = LogReg().fit(Z, p.y), Zentroid().fit(Z, p.y)
    fig, axs = plt.subplots(1, 2, figsize=(11, 4))
    for ax, modell in zip(axs, (lr, nc)):
        v = modell.predict(Zt)
        print(type(modell).__name__, p.ziffern)
        print(classification_report(p.yt, v, digits=3)); print(confusion_matrix(p.yt, v))
        for d, f in zip(p.ziffern, "cy"):
            ax.plot(*Zt[(p.yt == d) & (v == d)].T, f + ".", label=f"{d} richtig")
        ax.plot(*Zt[v != p.yt].T, "rx", label="falsch")
        ax.plot(*nc.c.T, "kD", label="Zentroide")
        fuss = -lr.b * lr.w / (lr.w @ lr.w)
        ax.axline(fuss, fuss + [-lr.w[1], lr.w[0]], c="k", label="logistische Grenze")
        ax.set(title=f"{type(modell).__name__} {p.ziffern}", xlabel="HK 1 (skaliert)", ylabel="HK 2 (skaliert)"); ax.legend()
    plt.show()
