# %% Exercice 1
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from numpy.linalg import svd, norm
from skimage.data import camera
g = np.random.default_rng(11)
A = g.normal(size=(10, 4)) @ g.normal(size=(4, 6))  # rang 4 exprès
U, s, Vt = svd(A, full_matrices=False)
print("erreur :", norm(A - U @ np.diag(s) @ Vt), "\nvaleurs singulières :", s)
print("U orthonormale ?", np.allclose(U.T @ U, np.eye(6)))
plt.figure()
plt.semilogy(s, "o"); plt.title("valeurs singulières"); plt.show()
# %% Exercice 2
def tronque(k):
    return np.einsum("ik,k,kj->ij", U[:, :k], s[:k], Vt[:k])
plt.figure()
plt.plot(range(1, 6), [norm(A - tronque(k)) for k in range(1, 6)], "o-"); plt.xlabel("k"); plt.ylabel("erreur (Frobenius)"); plt.show()
# %% Exercice 3
I = camera() / 255
U, s, Vt = svd(I)
rangs = np.array([5, 20, 50, 100, 200])
images = [tronque(k) for k in rangs]
for ax, k, im in zip(plt.subplots(2, 3)[1].flat, rangs, images):
    ax.imshow(im, cmap="gray"); ax.set_title(f"rang {k}")
fig, (a1, a2, a3) = plt.subplots(1, 3)
a1.plot(rangs, [norm(I - im) for im in images]); a1.set_title("erreur")
a2.plot(rangs, 100 * (1 - rangs * 1025 / 512 ** 2)); a2.set_title("compression (%)")
a3.plot(np.arange(1, 513), np.cumsum(s ** 2) / np.sum(s ** 2)); a3.set_title("énergie cumulée"); plt.show()
# %% Exercice 5
D = pd.read_csv("train.csv").to_numpy()
def acp(a, b):
    d = g.permutation(D[np.isin(D[:, 0], (a, b))])[:400]
    X, y = d[:, 1:] / 255, np.where(d[:, 0] == b, 1, 0)
    mu = X[:320].mean(0)
    _, s, Vt = svd(X[:320] - mu, full_matrices=False)
    Z = (X - mu) @ Vt[:3].T
    assert np.allclose(np.cov(Z[:320].T), np.diag(s[:3] ** 2 / 319))
    return Z[:320], y[:320], Z[320:], y[320:]
R = {}
for paire in (3, 4), (1, 7):
    Z, y, T, yt = R[paire] = acp(*paire)
    plt.figure()
    plt.scatter(Z[:, 0], Z[:, 1], c=y, alpha=.3, label="apprentissage"); plt.scatter(T[:, 0], T[:, 1], c=yt, edgecolors="k", label="test")
    plt.title(f"chiffres {paire}"); plt.legend(); plt.show()
plt.figure().add_subplot(projection="3d").scatter(*Z.T, c=y); plt.show()
# %% Exercice 6
def sgd(X, y, pas=0.2, tol=1e-4):
    th, pertes = np.zeros(3), []
    for epoque in range(60):
        for i in g.permutation(320).reshape(10, 32):
            th = th - pas * ((1 / (1 + np.exp(-X[i] @ th)) - y[i])[:, None] * X[i]).mean(0)
        pertes.append(np.mean(np.logaddexp(0, X @ th) - y * (X @ th)))
        if epoque > 10 and abs(pertes[-1] - pertes[-2]) < tol:
            break
    return th, pertes
R.update({p: acp(*p) for p in [(5, 8), (2, 3)]})
for paire, (Z, y, T, yt) in R.items():
    Z, T = Z[:, :2], T[:, :2]
    th, pertes = sgd(np.insert(Z, 0, 1, axis=1), y)
    c = np.array([Z[y == 0].mean(0), Z[y == 1].mean(0)])
    pl, pc = (th[0] + T @ th[1:] > 0) * 1, np.array([norm(c - z, axis=1).argmin() for z in T])
    for nom, p in ("logistique", pl), ("centroïde", pc):
        M = np.zeros((2, 2), int); np.add.at(M, (yt, p), 1)
        print(paire, nom, "exactitude %.3f précision %.3f rappel %.3f" % (M.trace() / 80, M[1, 1] / p.sum(), M[1, 1] / yt.sum())); print(M)
    fig, (a1, a2) = plt.subplots(1, 2); fig.suptitle(str(paire))
    a1.plot(pertes); a1.set(xlabel="époque", ylabel="perte")
    a2.scatter(*T.T, c=yt); a2.scatter(*T[pl != yt].T, c="r"); a2.plot(*c.T, "k*", ms=14)
    a2.axline((-th[0] / th[1], 0), slope=-th[1] / th[2]); plt.show()
