# %% Esercizio 1
import numpy as np, pandas as pd, matplotlib.pyplot as plt, skimage.data
A = np.random.rand(8, 5)
U, s, VT = np.linalg.svd(A, full_matrices=False)
print("errore di ricostruzione", np.linalg.norm(A - U @ np.diag(s) @ VT, 2))
print("valori singolari", s)
plt.figure()
plt.stem(s); plt.title("Valori singolari"); plt.show()
# %% Esercizio 2
def approx(k):
    Ak = np.zeros(A.shape)
    for i in range(k):
        Ak += s[i] * np.outer(U[:, i], VT[i])
    return Ak
kk = [1, 2, 3, 4, 5]
plt.figure()
plt.plot(kk, [np.linalg.norm(A - approx(k)) for k in kk]); plt.xlabel("k"); plt.ylabel("errore"); plt.show()
# %% Esercizio 3
A = skimage.data.camera() / 255
U, s, VT = np.linalg.svd(A)
kk = [5, 20, 50, 100, 200]
err, c = [], []
for k in kk:
    Ak = approx(k)
    plt.figure()
    plt.imshow(Ak, cmap="gray"); plt.title("rango " + str(k)); plt.show()
    err.append(np.linalg.norm(A - Ak) / np.linalg.norm(A))
    c.append(1 - k * 1025 / 512**2)
plt.figure()
plt.plot(kk, err, label="errore relativo"); plt.plot(kk, c, label="fattore di compressione"); plt.legend(); plt.show()
# %% Esercizio 5
dati = pd.read_csv("train.csv").values
def pca(a, b):
    I = np.random.permutation(np.where(np.isin(dati[:, 0], [a, b]))[0])[:400]
    X, Y = dati[I, 1:].T / 255, dati[I, 0]
    cX = X[:, :280].mean(axis=1, keepdims=True)
    U = np.linalg.svd(X[:, :280] - cX, full_matrices=False)[0]
    return U[:, :3].T @ (X[:, :280] - cX), Y[:280], U[:, :3].T @ (X[:, 280:] - cX), Y[280:]
P = {}
for a, b in [(3, 4), (1, 7)]:
    Z, Y, Zt, Yt = P[a, b] = pca(a, b)
    plt.figure()
    plt.scatter(Z[0], Z[1], c=Y, alpha=.3, label="train"); plt.scatter(Zt[0], Zt[1], c=Yt, marker="x", label="test")
    plt.title(f"cifre {a} e {b}"); plt.legend(); plt.show()
plt.figure()
plt.axes(projection="3d").scatter(Z[0], Z[1], Z[2], c=Y); plt.show()
# %% Esercizio 6
P[5, 8] = pca(5, 8)
P[2, 3] = pca(2, 3)
for a, b in P:
    Z, Y, Zt, Yt = P[a, b]
    Z, Zt = Z[:2], Zt[:2]
    w = np.zeros((2, 1))  # senza bias, i dati sono centrati
    for epoca in range(30):
        for I in np.random.permutation(280).reshape(-1, 20):
            p = 1 / (1 + np.exp(-Z[:, I].T @ w))
            w = w - 0.05 * Z[:, I] @ (p - (Y[I] == b).reshape(-1, 1)) / 20
    ca, cb = Z[:, Y == a].mean(1), Z[:, Y == b].mean(1)
    p1 = np.where((w.T @ Zt)[0] > 0, b, a)
    p2 = np.array([a if np.linalg.norm(z - ca) < np.linalg.norm(z - cb) else b for z in Zt.T])
    for nome, p in [("logistica", p1), ("centroidi", p2)]:
        print(a, b, nome, "accuratezza", np.mean(p == Yt), "precisione", np.mean(Yt[p == b] == b), "richiamo", np.mean(p[Yt == b] == b))
        print(pd.crosstab(Yt, p, rownames=["vero"], colnames=["predetto"]))
    plt.figure()
    plt.scatter(Zt[0], Zt[1], c=Yt); plt.plot(Zt[0, p1 != Yt], Zt[1, p1 != Yt], "ro")
    plt.plot([ca[0], cb[0]], [ca[1], cb[1]], "k*", ms=15)
    x = np.array([-7, 7]); plt.plot(x, -w[0] * x / w[1]); plt.ylim(-7, 7); plt.title(f"{a} vs {b}"); plt.show()
