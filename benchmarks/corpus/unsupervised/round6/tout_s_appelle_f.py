# %%
import numpy as np, pandas as pd, matplotlib.pyplot as plt, seaborn as sns
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import classification_report, confusion_matrix
from skimage import data, img_as_float
np.random.seed(7)

# %% Partie I - décomposition
M = np.random.normal(size=(12, 7))
u, d, vt = np.linalg.svd(M, full_matrices=False)
print("erreur (norme 2) :", np.linalg.norm(M - (u * d) @ vt, 2))
d = pd.Series(d, index=range(1, 8), name="valeurs singulières")
print(d)
d.plot(marker="o", xlabel="i", ylabel="valeur singulière")
plt.show()

# %% Partie II - rang k
def f(M, k):
    u, d, vt = np.linalg.svd(M, full_matrices=False)
    return (u[:, :k] * d[:k]) @ vt[:k]

res = pd.DataFrame({"k": [1, 2, 3, 5, 7]})
res["erreur"] = res.k.apply(lambda k: np.sqrt(((M - f(M, k)) ** 2).sum()))
sns.lineplot(res, x="k", y="erreur", marker="o")
plt.show()

# %% Partie III - le photographe
M = img_as_float(data.camera())
u, d, vt = np.linalg.svd(M)
def f(k):   # sans refaire la SVD
    return (u[:, :k] * d[:k]) @ vt[:k]

res = []
plt.figure(figsize=(15, 3))
for i, k in enumerate([5, 20, 50, 100, 200]):
    res.append([k, np.linalg.norm(M - f(k)) / np.linalg.norm(M), 1 - k * (sum(M.shape) + 1) / M.size])
    plt.subplot(1, 5, i + 1); plt.imshow(f(k), cmap="gray", vmin=0, vmax=1); plt.axis("off")
    plt.title(f"k={k}, gain {res[-1][2]:.0%}")
plt.show()
res = pd.DataFrame(res, columns=["k", "erreur relative", "facteur de compression"]).set_index("k")
res.plot(subplots=True, marker="o")
plt.show()

# %% ACP sur MNIST
mnist = pd.read_csv("train.csv")
def f(a, b):
    m = mnist.query("label == @a or label == @b")
    tr, te = train_test_split(m, train_size=400, test_size=160, stratify=m.label, random_state=3)
    sc = StandardScaler(with_std=False)
    Xa = sc.fit_transform(tr.filter(like="pixel") / 255)
    Xb = sc.transform(te.filter(like="pixel") / 255)
    V = np.linalg.svd(Xa, full_matrices=False)[2].T[:, :3]
    return (pd.DataFrame(Xa @ V, columns=["z1", "z2", "z3"]).assign(chiffre=tr.label.values),
            pd.DataFrame(Xb @ V, columns=["z1", "z2", "z3"]).assign(chiffre=te.label.values))

# %%
tr, te = f(3, 4)
sns.scatterplot(pd.concat([tr.assign(jeu="apprentissage"), te.assign(jeu="test")], ignore_index=True),
                x="z1", y="z2", hue="chiffre", style="jeu", palette="Set2").set_title("3 et 4")
plt.show()

# %%
tr, te = f(5, 8)
sns.scatterplot(pd.concat([tr.assign(jeu="apprentissage"), te.assign(jeu="test")], ignore_index=True),
                x="z1", y="z2", hue="chiffre", style="jeu", palette="Set2").set_title("5 et 8")
plt.show()

# %%
ax = plt.figure().add_subplot(projection="3d")
for c, g in tr.groupby("chiffre"):
    ax.scatter(g.z1, g.z2, g.z3, label=c)
ax.set(xlabel="z1", ylabel="z2", zlabel="z3"); ax.legend()
plt.show()

# %% Classification
def sgd(X, y, pas=0.1, n=40, lot=20):
    w, b, h = np.zeros((2, 1)), 0.0, []
    for _ in range(n):
        for I in np.array_split(np.random.permutation(len(X)), len(X) // lot):
            p = 1 / (1 + np.exp(-(X[I] @ w + b)))
            h.append(-np.mean(y[I] * np.log(p + 1e-12) + (1 - y[I]) * np.log(1 - p + 1e-12)))
            w -= pas * X[I].T @ (p - y[I]) / len(I)
            b -= pas * np.mean(p - y[I])
    return w.ravel(), b, h

# %% 3 / 4
tr, te = f(3, 4)
sc = StandardScaler().fit(tr[["z1", "z2"]])
tr[["z1", "z2"]] = sc.transform(tr[["z1", "z2"]])
te[["z1", "z2"]] = sc.transform(te[["z1", "z2"]])
w, b, h = sgd(tr[["z1", "z2"]].values, (tr[["chiffre"]] == 4).values.astype(float))
C = tr.groupby("chiffre")[["z1", "z2"]].mean()
te["logistique"] = (te.z1 * w[0] + te.z2 * w[1] + b >= 0).map({True: 4, False: 3})
te["centroïde"] = pd.DataFrame({c: np.hypot(te.z1 - C.z1[c], te.z2 - C.z2[c]) for c in C.index}).idxmin(axis=1)
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for a, m in zip(ax, ["logistique", "centroïde"]):
    print("3 / 4 :", m)
    print(classification_report(te.chiffre, te[m], digits=3))
    print(confusion_matrix(te.chiffre, te[m]))
    a.scatter(te.z1, te.z2, s=12, c=np.where(te[m] != te.chiffre, "red", np.where(te.chiffre == 3, "steelblue", "seagreen")))
    a.scatter(C.z1, C.z2, c="k", marker="P", s=120, label="centroïdes")
    a.axline(-b * w / (w @ w), slope=-w[0] / w[1], c="k", label="frontière logistique")
    a.set(title=f"{m} : 3 bleu, 4 vert, erreurs en rouge", xlabel="z1 réduit", ylabel="z2 réduit"); a.legend()
plt.show()

# %% ça converge ?
pd.Series(h).rolling(20).mean().plot(xlabel="itération", ylabel="perte (moyenne glissante)")
plt.show()

# %% 1 / 7
tr, te = f(1, 7)
sc = StandardScaler().fit(tr[["z1", "z2"]])
tr[["z1", "z2"]] = sc.transform(tr[["z1", "z2"]])
te[["z1", "z2"]] = sc.transform(te[["z1", "z2"]])
w, b, h = sgd(tr[["z1", "z2"]].values, (tr[["chiffre"]] == 7).values.astype(float))
C = tr.groupby("chiffre")[["z1", "z2"]].mean()
te["logistique"] = (te.z1 * w[0] + te.z2 * w[1] + b >= 0).map({True: 7, False: 1})
te["centroïde"] = pd.DataFrame({c: np.hypot(te.z1 - C.z1[c], te.z2 - C.z2[c]) for c in C.index}).idxmin(axis=1)
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for a, m in zip(ax, ["logistique", "centroïde"]):
    print("1 / 7 :", m)
    print(classification_report(te.chiffre, te[m], digits=3))
    print(confusion_matrix(te.chiffre, te[m]))
    a.scatter(te.z1, te.z2, s=12, c=np.where(te[m] != te.chiffre, "red", np.where(te.chiffre == 1, "steelblue", "seagreen")))
    a.scatter(C.z1, C.z2, c="k", marker="P", s=120, label="centroïdes")
    a.axline(-b * w / (w @ w), slope=-w[0] / w[1], c="k", label="frontière logistique")
    a.set(title=f"{m} : 1 bleu, 7 vert, erreurs en rouge", xlabel="z1 réduit", ylabel="z2 réduit"); a.legend()
plt.show()

# %% 5 / 8
tr, te = f(5, 8)
sc = StandardScaler().fit(tr[["z1", "z2"]])
tr[["z1", "z2"]] = sc.transform(tr[["z1", "z2"]])
te[["z1", "z2"]] = sc.transform(te[["z1", "z2"]])
w, b, h = sgd(tr[["z1", "z2"]].values, (tr[["chiffre"]] == 8).values.astype(float))
C = tr.groupby("chiffre")[["z1", "z2"]].mean()
te["logistique"] = (te.z1 * w[0] + te.z2 * w[1] + b >= 0).map({True: 8, False: 5})
te["centroïde"] = pd.DataFrame({c: np.hypot(te.z1 - C.z1[c], te.z2 - C.z2[c]) for c in C.index}).idxmin(axis=1)
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for a, m in zip(ax, ["logistique", "centroïde"]):
    print("5 / 8 :", m)
    print(classification_report(te.chiffre, te[m], digits=3))
    print(confusion_matrix(te.chiffre, te[m]))
    a.scatter(te.z1, te.z2, s=12, c=np.where(te[m] != te.chiffre, "red", np.where(te.chiffre == 5, "steelblue", "seagreen")))
    a.scatter(C.z1, C.z2, c="k", marker="P", s=120, label="centroïdes")
    a.axline(-b * w / (w @ w), slope=-w[0] / w[1], c="k", label="frontière logistique")
    a.set(title=f"{m} : 5 bleu, 8 vert, erreurs en rouge", xlabel="z1 réduit", ylabel="z2 réduit"); a.legend()
plt.show()

# %% 2 / 3
tr, te = f(2, 3)
sc = StandardScaler().fit(tr[["z1", "z2"]])
tr[["z1", "z2"]] = sc.transform(tr[["z1", "z2"]])
te[["z1", "z2"]] = sc.transform(te[["z1", "z2"]])
w, b, h = sgd(tr[["z1", "z2"]].values, (tr[["chiffre"]] == 3).values.astype(float))
C = tr.groupby("chiffre")[["z1", "z2"]].mean()
te["logistique"] = (te.z1 * w[0] + te.z2 * w[1] + b >= 0).map({True: 3, False: 2})
te["centroïde"] = pd.DataFrame({c: np.hypot(te.z1 - C.z1[c], te.z2 - C.z2[c]) for c in C.index}).idxmin(axis=1)
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for a, m in zip(ax, ["logistique", "centroïde"]):
    print("2 / 3 :", m)
    print(classification_report(te.chiffre, te[m], digits=3))
    print(confusion_matrix(te.chiffre, te[m]))
    a.scatter(te.z1, te.z2, s=12, c=np.where(te[m] != te.chiffre, "red", np.where(te.chiffre == 2, "steelblue", "seagreen")))
    a.scatter(C.z1, C.z2, c="k", marker="P", s=120, label="centroïdes")
    a.axline(-b * w / (w @ w), slope=-w[0] / w[1], c="k", label="frontière logistique")
    a.set(title=f"{m} : 2 bleu, 3 vert, erreurs en rouge", xlabel="z1 réduit", ylabel="z2 réduit"); a.legend()
plt.show()
