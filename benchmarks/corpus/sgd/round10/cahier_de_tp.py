# %% [markdown]
# # TP 3 : descente de gradient stochastique (M1)

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from sklearn.preprocessing import StandardScaler
# %matplotlib inline

np.random.seed(3)
np.set_printoptions(precision=4, suppress=True)

# %% [markdown]
# ### Exercice 1

# %%
N = 200
X = np.array([i / N for i in range(N)])
Y = 2 * X + 1 + np.sqrt(0.01) * np.random.randn(N)
D = (X, Y)
print("variance du bruit :", np.var(Y - 2 * X - 1))

# %%
def modele(theta, X):
    return theta[0] + theta[1] * X

def cout(theta, D):
    X, Y = D
    return np.sum((modele(theta, X) - Y) ** 2) / len(Y)

def grad_cout(theta, D):
    X, Y = D
    err = modele(theta, X) - Y
    return np.array([2 * np.mean(err), 2 * np.mean(err * X)])

# %%
def SGD(cout, grad_cout, theta0, D, batch_size, n_epochs, eta):
    """Algorithme du cours. batch_size = N redonne la descente de gradient."""
    X, Y = D
    N = len(Y)
    n_batch = int(np.ceil(N / batch_size))
    theta = np.array(theta0, dtype=float)
    hist = {"theta": [theta.copy()], "cout": [cout(theta, D)], "norme": [np.linalg.norm(grad_cout(theta, D))]}
    for epoch in range(n_epochs):
        indices = np.random.permutation(N)
        for b in range(n_batch):
            lot = indices[b * batch_size:(b + 1) * batch_size]
            theta -= eta * grad_cout(theta, (X[lot], Y[lot]))
        hist["theta"].append(theta.copy())
        hist["cout"].append(cout(theta, D))
        hist["norme"].append(np.linalg.norm(grad_cout(theta, D)))
    return theta, hist

# %%
# petit test
theta, hist = SGD(cout, grad_cout, [0, 0], D, 20, 5, 0.1)
print(theta)
print(np.array(hist["cout"]))

# %%
t0, t1 = np.meshgrid(np.linspace(-0.5, 3.2, 60), np.linspace(-1.2, 3, 60))
Z = ((t0[..., None] + t1[..., None] * X - Y) ** 2).mean(axis=2)

for B in [1, 10, 50, N]:
    theta, hist = SGD(cout, grad_cout, [3, -1], D, B, 80, 0.08)
    traj = np.array(hist["theta"])
    print(f"B = {B} : ordonnée à l'origine = {theta[0]:.3f}, pente = {theta[1]:.3f}, coût = {hist['cout'][-1]:.4f}")

    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(11, 3.5))
    ax1.semilogy(hist["cout"])
    ax1.set(xlabel="époque", ylabel="coût (MSE)")
    ax2.contour(t0, t1, Z, 15, linewidths=0.5)
    ax2.plot(traj[:, 0], traj[:, 1], "r.-")
    ax2.set(xlabel=r"$\theta_0$", ylabel=r"$\theta_1$")
    fig.suptitle("GD (B = N)" if B == N else f"SGD, B = {B}")
    plt.show()

# %%
# bonus : pas trop grand, GD diverge (comme prévu, 2/lambda_max vaut environ 0.79)
theta, hist = SGD(cout, grad_cout, [3, -1], D, N, 15, 0.9)
print("coût avec eta = 0.9 :", hist["cout"][0], "->", hist["cout"][-1])

# %% [markdown]
# GD utilise le vrai gradient : trajectoire lisse, mais N termes par pas. SGD n'en a qu'une estimation, bruitée, mais fait N/B pas
# par époque. Plus B est grand, moins il y a de bruit autour du minimum.

# %% [markdown]
# ### Exercice 2

# %%
def variance_gradient(theta, B, K=100):
    G = []
    for k in range(K):
        lot = np.random.choice(N, size=B, replace=False)
        G.append(grad_cout(theta, (X[lot], Y[lot])))
    g_moy = sum(G) / K
    return sum(np.dot(g - g_moy, g - g_moy) for g in G) / K

theta = np.array([0.0, 1.0])
tailles = [1, 5, 20, N]
V = [variance_gradient(theta, B) for B in tailles]
for B, v in zip(tailles, V):
    print("B =", B, "  V =", v)

plt.bar([str(B) for B in tailles], V)
plt.xlabel("taille du batch B")
plt.ylabel("variance V")
plt.title("Variance du gradient en theta = (0, 1)")
plt.show()

# %%
# et près de l'optimum ? le bruit ne disparaît pas
theta = np.array([1.0, 2.0])
print("en (1, 2) :", np.array([variance_gradient(theta, B) for B in tailles]))

# %% [markdown]
# On moyenne B gradients donc V décroît en 1/B, et les pas sont plus réguliers. Le coût d'un pas croît comme B : on prend un B moyen.

# %% [markdown]
# ### Exercice 3

# %%
def f(x, y):
    return (x ** 2 - 1) ** 2 + 10 * (y - x ** 2) ** 2

def grad_f(x, y):
    return np.array([4 * x * (x ** 2 - 1) - 40 * x * (y - x ** 2), 20 * (y - x ** 2)])

def descente_bruitee(theta0, eta, sigma2, n_iter=600):
    traj = np.zeros((n_iter + 1, 2))
    traj[0] = theta0
    for k in range(n_iter):
        bruit = np.random.multivariate_normal([0, 0], sigma2 * np.eye(2))
        traj[k + 1] = traj[k] - eta * (grad_f(*traj[k]) + bruit)
    return traj

t0, t1 = np.meshgrid(np.linspace(-1.6, 1.6, 120), np.linspace(-0.6, 1.8, 120))
Z = f(t0, t1)

plt.figure(figsize=(11, 9))
for i, (eta, sigma2) in enumerate([(0.003, 0.04), (0.003, 0.5), (0.012, 0.04), (0.012, 0.5)]):
    traj = descente_bruitee([-0.1, 1.4], eta, sigma2)
    plt.subplot(2, 2, i + 1)
    plt.contour(t0, t1, Z, levels=[0.05, 0.2, 0.5, 1, 2, 5, 10, 20, 40], colors="gray")
    plt.plot(traj[:, 0], traj[:, 1], "b", lw=0.8)
    plt.plot([-1, 1], [1, 1], "r*")
    plt.title(f"pas = {eta}, variance du bruit = {sigma2}")
    plt.xlabel(r"$\theta_1$")
    plt.ylabel(r"$\theta_2$")
    print("point final", traj[-1], " f =", f(*traj[-1]))
plt.show()

# %% [markdown]
# Pas de minimum local ici : deux minima globaux et un point selle, dont le bruit aide à sortir. Trop de bruit : on oscille sans fin
# autour du minimum.

# %% [markdown]
# ### Exercice 4

# %%
df = pd.read_csv("insurance.csv")
df.info()
colonnes = ["age", "bmi", "children"]
X = StandardScaler().fit_transform(df[colonnes])
Y = StandardScaler().fit_transform(df[["charges"]]).ravel()
X = np.c_[X, np.ones(len(X))]   # biais en dernier
N = len(Y)
D = (X, Y)
print(X.mean(axis=0), X.std(axis=0))

# %%
# on redéfinit le modèle en version matricielle
def modele(theta, X):
    return X.dot(theta)

def grad_cout(theta, D):
    X, Y = D
    return 2 * X.T.dot(modele(theta, X) - Y) / len(Y)

# %%
theta0 = 0.5 * np.random.randn(4)
theta_gd, hist_gd = SGD(cout, grad_cout, theta0, D, N, 200, 0.01)
theta_1, hist_1 = SGD(cout, grad_cout, theta0, D, 1, 25, 0.01)
theta_10, hist_10 = SGD(cout, grad_cout, theta0, D, 10, 50, 0.01)
theta_50, hist_50 = SGD(cout, grad_cout, theta0, D, 50, 50, 0.01)

# %%
for cle, titre in [("cout", "coût (MSE)"), ("norme", "norme du gradient complet")]:
    plt.figure()
    plt.semilogy(hist_gd[cle], label="GD")
    plt.semilogy(hist_1[cle], label="SGD B=1")
    plt.semilogy(hist_10[cle], label="SGD B=10")
    plt.semilogy(hist_50[cle], label="SGD B=50")
    plt.xlabel("époque")
    plt.ylabel(titre)
    plt.legend()
    plt.show()

# %%
print(pd.DataFrame([theta_gd, theta_1, theta_10, theta_50], index=["GD", "B=1", "B=10", "B=50"], columns=colonnes + ["biais"]))

# %%
print("équations normales :", np.linalg.solve(X.T @ X, X.T @ Y))

# %% [markdown]
# GD est déterministe, SGD oscille à cause du tirage des lots. Un grand lot réduit le bruit mais coûte plus cher. Le coût est convexe,
# donc même limite pour tous. Pour N grand, SGD y arrive en bien moins de passages sur les données.
