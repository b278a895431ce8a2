# %% [markdown]
# # TP 4
# **Partie A : décomposition**
# %%
import numpy as np
import matplotlib.pyplot as plt
from skimage import data
from sklearn.metrics import ConfusionMatrixDisplay, accuracy_score, precision_score, recall_score
np.random.seed(4)
M = np.array([[4, 1, 0, 2], [2, 7, 1, 8], [3, 1, 4, 1], [5, 9, 2, 6], [0, 3, 3, 1], [6, 2, 8, 3]], float)
U, sigma, Vt = np.linalg.svd(M)
erreur = np.linalg.norm(M - U[:, :4] @ np.diag(sigma) @ Vt)
print("valeurs singulières :", *[f"{x:.3f}" for x in sigma])
plt.scatter([1, 2, 3, 4], sigma)
plt.title(f"Valeurs singulières (erreur de reconstruction = {erreur:.1e})"); plt.xlabel("i"); plt.ylabel("σ"); plt.show()
# %% [markdown]
# **Partie B : meilleure approximation**
# %%
def tronque(U, sigma, Vt, k):
    return sum(sigma[i] * np.outer(U[:, i], Vt[i]) for i in range(k))

erreurs = {k: np.linalg.norm(M - tronque(U, sigma, Vt, k)) for k in (1, 2, 3, 4)}
plt.figure(); plt.bar_label(plt.bar(list(erreurs), list(erreurs.values())), fmt="%.2f")
plt.xlabel("rang k"); plt.ylabel("erreur (Frobenius)"); plt.show()
# %% [markdown]
# **Partie C : le photographe**
# %%
I = data.camera() / 255.
m, n = I.shape
U, sigma, Vt = np.linalg.svd(I)
rangs, err, taux = [5, 20, 50, 100, 200], [], []
Ik, precedent = np.zeros_like(I), 0
fig, axes = plt.subplots(1, 5, figsize=(16, 4))
for ax, k in zip(axes, rangs):
    Ik = Ik + (U[:, precedent:k] * sigma[precedent:k]) @ Vt[precedent:k]  # on ajoute les couches manquantes
    precedent = k
    err.append(100 * np.linalg.norm(I - Ik) / np.linalg.norm(I))
    taux.append((m * n - k * (m + n + 1)) / (m * n))
    ax.imshow(Ik, cmap="gray"); ax.set_title(f"k={k}, erreur {err[-1]:.1f} %\nc={taux[-1]:.2f}")
plt.show()
fig, axes = plt.subplots(1, 3, figsize=(13, 4))
axes[0].plot(rangs, err, "o-"); axes[0].set(xlabel="k", ylabel="erreur relative (%)")
axes[1].plot(rangs, taux, "o-"); axes[1].set(xlabel="k", ylabel="facteur de compression")
axes[2].plot(taux, err, "o-"); axes[2].set(xlabel="facteur de compression", ylabel="erreur relative (%)")
plt.show()
# %% [markdown]
# **Partie D : ACP**
# %%
brut = np.loadtxt("train.csv", delimiter=",", skiprows=1, dtype=np.float32)

def acp(a, b):
    T = np.random.permutation(brut[(brut[:, 0] == a) | (brut[:, 0] == b)])
    app, test = np.split(T, [2 * len(T) // 3])
    moy = app[:, 1:].mean(0)
    V = np.linalg.svd(app[:, 1:] - moy, full_matrices=False)[2].T[:, :3]
    return (app[:, 1:] - moy) @ V, app[:, 0].astype(int), (test[:, 1:] - moy) @ V, test[:, 0].astype(int)

res = {c: acp(*c) for c in [(3, 4), (1, 7), (5, 8), (2, 3)]}
fig = plt.figure(figsize=(16, 5))
for j, c in enumerate([(3, 4), (5, 8)]):
    Z, y, Zt, yt = res[c]
    ax = fig.add_subplot(1, 3, j + 1)
    for d in c:
        ax.scatter(Z[y == d, 0], Z[y == d, 1], s=7, label=f"{d} (apprentissage)")
    for d in c:
        ax.scatter(Zt[yt == d, 0], Zt[yt == d, 1], marker="1", label=f"{d} (test)")
    ax.set(xlabel="axe 1", ylabel="axe 2"); ax.legend()
ax = fig.add_subplot(1, 3, 3, projection="3d")
ax.scatter(*Z.T, c=y, s=6); ax.set(title="5 et 8, trois axes", xlabel="axe 1", ylabel="axe 2", zlabel="axe 3")
plt.show()
# %% [markdown]
# 3 et 4 se séparent bien, 5 et 8 se recouvrent.
#
# **Partie E : classification**
# %%
def descente(X, t, pas=0.5, lot=25, epoques=20):
    w, b = np.zeros((2, 1)), 0.
    t = t[:, None]
    for e in range(epoques):
        ordre = np.random.permutation(len(X))
        for i in range(0, len(X), lot):
            B = ordre[i:i + lot]
            ecart = 1 / (1 + np.exp(-(X[B] @ w + b))) - t[B]
            w -= pas / (1 + 0.1 * e) * X[B].T @ ecart / len(B)
            b -= pas / (1 + 0.1 * e) * ecart.mean()
    return w.ravel(), b

for (a, b), (Z, y, Zt, yt) in res.items():
    Z, Zt = Z[:, :2], Zt[:, :2]
    s = Z.std(0)  # mise à l'échelle pour la descente seulement
    w, biais = descente(Z / s, (y == b) * 1.)
    w = w / s
    ga, gb = Z[y == a].mean(0), Z[y == b].mean(0)
    preds = {"Régression logistique": np.where(Zt @ w + biais > 0, b, a),
             "Plus proche centroïde": np.where(((Zt - ga) ** 2).sum(1) <= ((Zt - gb) ** 2).sum(1), a, b)}
    fig, axes = plt.subplots(2, 2, figsize=(11, 9)); fig.suptitle(f"{a} contre {b} (positif : {b})")
    xx, yy = np.meshgrid(np.linspace(-2200, 2200, 50), np.linspace(-2200, 2200, 50))
    for j, (nom, p) in enumerate(preds.items()):
        ax = axes[0, j]
        ax.scatter(*Zt.T, c=np.where(p != yt, "red", np.where(yt == a, "navy", "olive")), s=10)
        ax.contour(xx, yy, w[0] * xx + w[1] * yy + biais, [0], colors="k")
        for g, d in (ga, a), (gb, b):
            ax.scatter(*g, marker="*", s=250, edgecolors="k", label=f"centroïde {d}")
        ax.set(xlabel="axe 1", ylabel="axe 2", title=f"{nom} : {(p != yt).sum()} erreurs en rouge"); ax.legend()
        ConfusionMatrixDisplay.from_predictions(yt, p, ax=axes[1, j], colorbar=False)
        axes[1, j].set_title(f"exactitude {accuracy_score(yt, p):.1%}, précision {precision_score(yt, p, pos_label=b):.1%}, rappel {recall_score(yt, p, pos_label=b):.1%}")
    plt.show()
