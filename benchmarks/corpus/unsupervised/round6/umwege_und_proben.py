# %% [markdown]
# # Blatt 4
# ## Aufgabe 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import skimage.data
np.random.seed(2025)
np.set_printoptions(precision=4, suppress=False)

A = np.arange(1, 41).reshape(8, 5)
print(np.linalg.svd(A)[1])   # hm, nur Rang 2

# %%
A = A + 5 * np.random.randn(8, 5)
U, s, Vt = np.linalg.svd(A)
try:
    U @ np.diag(s) @ Vt
except ValueError as e:
    print("so nicht, U ist 8x8")
S = np.vstack([np.diag(s), np.zeros((3, 5))])
for name, o in [("Frobenius", "fro"), ("Spektral", 2), ("Zeilensumme", np.inf)]:
    print("Rekonstruktionsfehler", name, np.linalg.norm(A - U @ S @ Vt, o))
print("Singulärwerte:", s)
plt.plot(np.arange(5) + 1, s, "D--"); plt.xlabel("Index"); plt.ylabel("Singulärwert"); plt.show()

# %% [markdown]
# ### Exkurs: Potenzmethode und einfache Genauigkeit

# %%
v = np.ones(5)
for i in range(20):
    v = A.T @ (A @ v); v /= np.linalg.norm(v)
print("Potenzmethode:", np.linalg.norm(A @ v), "numpy:", s[0])
u32, s32, v32 = np.linalg.svd(A.astype("f4"), full_matrices=False)
print("Fehler in float32:", np.linalg.norm(A - u32 * s32 @ v32))

# %% [markdown]
# ## Aufgabe 2

# %%
def naeherung(k, U, s, Vt):
    return sum(s[i] * U[:, i:i + 1] @ Vt[i:i + 1] for i in range(k))

fehler = {k: np.linalg.norm(A - naeherung(k, U, s, Vt)) for k in range(5, 0, -1)}
spektral = {k: np.linalg.norm(A - naeherung(k, U, s, Vt), 2) for k in fehler}
plt.plot(list(fehler), list(fehler.values()), "o-", label="Frobeniusnorm")
plt.plot(list(spektral), list(spektral.values()), "x:", label="Spektralnorm (zum Vergleich)")
plt.xlabel("k"); plt.ylabel("Fehler"); plt.legend(); plt.show()
print([int(np.linalg.matrix_rank(naeherung(k, U, s, Vt))) for k in range(1, 6)])

# %% [markdown]
# ## Aufgabe 3
# Erst klein ausprobieren.

# %%
bild = skimage.data.camera() / 255.
klein = bild[::8, ::8]
plt.imshow(naeherung(10, *np.linalg.svd(klein)), cmap="gray"); plt.title("Probe 64x64, k=10"); plt.show()

# %%
U, s, Vt = np.linalg.svd(bild)
def naeherung(k, U, s, Vt):   # schneller ohne Schleife
    return U[:, :k] * s[:k] @ Vt[:k]

plt.figure(figsize=(14, 7))
for i, k in enumerate([1, 5, 20, 50, 100, 200]):
    plt.subplot(2, 3, i + 1); plt.imshow(naeherung(k, U, s, Vt).clip(0, 1), cmap="gray"); plt.title(f"Rang {k}")
plt.show()

# %%
ks = np.arange(5, 301, 5)
fehler = np.array([np.linalg.norm(bild - naeherung(k, U, s, Vt)) for k in ks]) / np.linalg.norm(bild)
c = 1 - ks * (512 + 512 + 1) / bild.size
m = np.isin(ks, [5, 20, 50, 100, 200])
fig, (l, r) = plt.subplots(1, 2, figsize=(10, 4))
l.plot(ks, fehler); l.plot(ks[m], fehler[m], "o"); l.set(xlabel="k", ylabel="relativer Fehler")
r.plot(ks, c); r.plot(ks[m], c[m], "o"); r.axhline(0, c="gray"); r.set(xlabel="k", ylabel="Kompressionsfaktor")
plt.show()

# %% [markdown]
# ### Exkurs: Entrauschen durch Abschneiden?

# %%
klein = bild[::4, ::4]
z = np.linalg.svd(klein + .15 * np.random.randn(128, 128))
plt.plot(range(1, 80), [np.linalg.norm(klein - naeherung(k, *z)) for k in range(1, 80)])
plt.xlabel("k"); plt.ylabel("Abstand zum sauberen Bild"); plt.title("verrauschtes 128x128-Bild"); plt.show()

# %% [markdown]
# ## Aufgabe 5

# %%
df = pd.read_csv("train.csv")
alle_y = df.pop("label").values
alle_X = df.values.astype(np.float32) / 255

def lade(a, b):
    global X, Xt, y, yt, mu, V, Z, Zt, ziffern
    ziffern = (a, b)
    i = np.where(np.isin(alle_y, ziffern))[0]
    np.random.RandomState(0).shuffle(i)
    X, Xt = alle_X[i[:420]], alle_X[i[420:600]]
    y, yt = (alle_y[i[:420]] == b) * 1, (alle_y[i[420:600]] == b) * 1
    mu = X.mean(0)
    V = np.linalg.svd(X - mu, full_matrices=False)[2].T
    Z, Zt = (X - mu) @ V[:, :2], (Xt - mu) @ V[:, :2]

def zeige():
    for j in (0, 1):
        plt.scatter(Z[y == j, 0], Z[y == j, 1], s=7, label=f"Training {ziffern[j]}")
    for j in (0, 1):
        plt.scatter(Zt[yt == j, 0], Zt[yt == j, 1], marker="v", label=f"Test {ziffern[j]}")
    plt.xlabel("HK 1"); plt.ylabel("HK 2"); plt.legend(); plt.show()

lade(3, 4); zeige()
print("Mittel von Z:", Z.mean(0), " von Z_test (muss nicht 0 sein):", Zt.mean(0))

# %% [markdown]
# Spaziergang entlang der ersten Komponente:

# %%
plt.imshow(np.hstack([(mu + t * V[:, 0]).reshape(28, 28) for t in np.linspace(-5, 5, 7)]), cmap="gray_r"); plt.axis("off"); plt.show()

# %%
lade(1, 7); zeige()
lade(4, 9); zeige()   # nicht verlangt, sieht aber schön schlimm aus
Z3 = (X - mu) @ V[:, :3]
ax = plt.figure().add_subplot(projection="3d")
ax.scatter(*Z3[y == 0].T, label="4"); ax.scatter(*Z3[y == 1].T, label="9")
ax.set(xlabel="HK 1", ylabel="HK 2", zlabel="HK 3"); ax.legend(); ax.view_init(15, 40); plt.show()
plt.close()

# %% [markdown]
# ## Aufgabe 6
# Code von Blatt 3; zuerst Gradientenprobe und Spielzeugdaten.

# %%
sig = lambda t: .5 * (1 + np.tanh(t / 2))
def verlust(w, Z, y):
    p = np.clip(sig(Z @ w[:2] + w[2]), 1e-12, 1 - 1e-12)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
def grad(w, Z, y):
    r = sig(Z @ w[:2] + w[2]) - y
    return np.append(r @ Z, r.sum()) / len(y)
def sgd(Z, y, eta=.2, B=30, epochen=60):
    w = .01 * np.random.randn(3); verlauf = []
    for e in range(epochen):
        o = np.random.permutation(len(y))
        for j in range(len(y) // B):
            i = o[j * B:(j + 1) * B]
            w -= eta / (1 + .05 * e) * grad(w, Z[i], y[i])
        if e % 5 == 4:
            verlauf.append((e + 1, verlust(w, Z, y)))
    return w, np.array(verlauf)

Zs = np.r_[np.random.randn(60, 2) - 2, np.random.randn(60, 2) + 2]; ys = np.repeat([0, 1], 60)
w = np.array([.3, -.2, .1])
print(grad(w, Zs, ys), np.array([(verlust(w + h, Zs, ys) - verlust(w - h, Zs, ys)) / 2e-6 for h in 1e-6 * np.eye(3)]))
w, _ = sgd(Zs, ys)
print("Spielzeugdaten richtig:", np.mean((Zs @ w[:2] + w[2] > 0) == ys))

# %%
lade(3, 4)
for eta in [.2, 500]:
    plt.semilogy(*sgd(Z, y, eta)[1].T, label=f"eta0={eta}")
plt.xlabel("Epoche"); plt.ylabel("Verlust"); plt.title("500 ist absichtlich viel zu groß"); plt.legend(); plt.show()

# %%
tabelle = []
for paar in [(3, 4), (1, 7), (5, 8), (2, 3)]:
    lade(*paar)
    w, _ = sgd(Z, y)
    M = np.array([Z[y == j].mean(0) for j in (0, 1)])
    p1 = (sig(Zt @ w[:2] + w[2]) >= .5) * 1
    p2 = np.linalg.norm(Zt[:, None] - M, axis=2).argmin(1)
    for n, p in [("LogReg", p1), ("Zentroid", p2)]:
        tn, fp, fn, tp = np.bincount(2 * yt + p, minlength=4)
        tabelle.append([f"{paar[0]}/{paar[1]}", n, np.mean(p == yt), tp / (tp + fp), tp / (tp + fn), [[int(tn), int(fp)], [int(fn), int(tp)]]])
    plt.scatter(*Z.T, c="0.85", s=5, label="Training")
    for j in (0, 1):
        plt.scatter(*Zt[yt == j].T, c="bg"[j], s=10, label=f"Test {paar[j]}")
    plt.scatter(*Zt[p1 != yt].T, c="r", marker="x", label="falsch: LogReg")
    plt.scatter(*Zt[p2 != yt].T, ec="r", fc="none", s=90, label="falsch: Zentroid")
    plt.scatter(*M.T, c="gold", ec="k", s=150, label="Zentroide")
    x = np.array([-7, 7]); n = M[1] - M[0]
    plt.plot(x, -(w[0] * x + w[2]) / w[1], "k", label="Grenze LogReg")
    plt.plot(x, (n @ M.mean(0) - n[0] * x) / n[1], "k:", label="Mittelsenkrechte")
    plt.ylim(-7, 7); plt.xlabel("HK 1"); plt.ylabel("HK 2"); plt.legend(fontsize=7); plt.show()
print(pd.DataFrame(tabelle, columns=["Paar", "Verfahren", "Korrektheit", "Präzision", "Trefferquote", "Konfusionsmatrix [[TN,FP],[FN,TP]]"]).round(3).to_string())

# %% [markdown]
# Beide Grenzen sind Geraden und liegen meist nah beieinander. Je ähnlicher die Ziffern, desto näher die Zentroide.
