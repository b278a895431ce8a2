# %% [markdown]
# # TP 1 — Descente de gradient
# ## Outils

# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy.optimize import approx_fprime, minimize, minimize_scalar, rosen_der

def pas_armijo(J, x, g, pas=1.0, reduc=0.7, c=1e-3):
    J0, n2 = J(x), np.vdot(g, g)
    while J(x - pas * g) - J0 > -c * pas * n2:
        pas *= reduc
    return pas

def descente(J, dJ, x, pas="armijo", n=60, eps=1e-12):
    x = np.asarray(x, float)
    X, couts = [x], [J(x)]
    for _ in range(n):
        g = dJ(x)
        h = pas_armijo(J, x, g) if pas == "armijo" else pas(g) if callable(pas) else pas
        x = x - h * g
        X.append(x); couts.append(J(x))
        if np.linalg.norm(X[-1] - X[-2]) ** 2 < eps:
            break
    return np.array(X), np.array(couts)

# test sur une fonction facile
assert abs(descente(lambda x: x ** 2, lambda x: 2 * x, 1.0, 0.1, 200)[0][-1]) < 1e-4

# %% [markdown]
# ## Partie I : la parabole

# %%
J = lambda x: x ** 2 - 6 * x + 10   # (x-3)^2 + 1 développé
dJ = lambda x: 2 * x - 6
fig, (a, b) = plt.subplots(1, 2, figsize=(11, 4))
for pas in (0.05, 0.2, 1.0):
    X, couts = descente(J, dJ, 6.5, pas, 30)
    assert np.allclose(X, 3 + 3.5 * (1 - 2 * pas) ** np.arange(len(X)))
    a.plot(X, np.arange(len(X)), ".-", label=f"pas = {pas}")
    b.plot(couts, ".-", label=f"pas = {pas}")
a.set(xlabel="θ", ylabel="itération"); a.invert_yaxis(); a.legend()
b.set(xlabel="itération", ylabel="coût"); b.legend()
plt.show()

# %%
# bonus : balayage du pas
grille = np.linspace(0.05, 1.2, 24)
plt.figure()
plt.semilogy(grille, [descente(J, dJ, 6.5, p, 10)[1][-1] for p in grille], "o-")
plt.xlabel("pas"); plt.ylabel("coût après au plus 10 itérations"); plt.show()

# %% [markdown]
# ## Partie II : deux minima

# %%
J = lambda x: x ** 4 - 3 * x ** 2 + 2
dJ = lambda x: 4 * x ** 3 - 6 * x
u = np.linspace(-3, 3, 250)
fig, axs = plt.subplots(1, 3, figsize=(13, 4))
for a, x0 in zip(axs, (-2, 0.5, 2)):
    X, couts = descente(J, dJ, x0)
    a.plot(u, J(u)); a.plot(X, couts, "o--", ms=4)
    a.plot([-1.5 ** 0.5, 1.5 ** 0.5], [-0.25, -0.25], "k+", label="minima théoriques")
    a.set(title=f"départ {x0} → {X[-1]:.4f}", xlabel="θ", ylabel="coût")
axs[0].legend(); plt.show()

# %%
# question 3 : ce qui arrive à pas constant
with np.errstate(all="ignore"):
    for pas in (0.01, 0.2, 0.3):
        print(f"pas constant {pas}, départ 2 :", descente(J, dJ, 2, pas, 40)[0][-3:])

# %% [markdown]
# ## Partie III : mauvais conditionnement

# %%
A = np.array([[1., 0.], [0., 25.]])
J = lambda x: x @ A @ x / 2
dJ = lambda x: A @ x
print("conditionnement :", np.linalg.cond(A))
U, V = np.meshgrid(np.linspace(-4, 4, 90), np.linspace(-4, 4, 90))
fig, axs = plt.subplots(1, 4, figsize=(16, 4))
for a, pas in zip(axs, (0.02, 0.05, 0.1, 2 / 26)):
    X, couts = descente(J, dJ, [-3, 1], pas)
    a.contourf(U, V, np.sqrt((U ** 2 + 25 * V ** 2) / 2), 15, cmap="bone_r")
    a.plot(X[:, 0], X[:, 1], "r.-", lw=0.8)
    a.set(xlim=(-4, 4), ylim=(-4, 4), title=f"pas = {pas:.3f}", xlabel="θ1", ylabel="θ2")
axs[3].set_title("bonus : pas optimal 2/(1+25)")
plt.show()

# %% [markdown]
# ## Partie IV : pas optimal ou rebroussement

# %%
A = np.array([[5., 0.], [0., 2.]])
optimal = lambda g: g @ g / (g @ A @ g)
x0 = np.array([3., 3.])
print("formule :", optimal(dJ(x0)), " scipy :", minimize_scalar(lambda h: J(x0 - h * dJ(x0))).x)
fig, (a, b) = plt.subplots(1, 2, figsize=(11, 4))
a.contour(U, V, (5 * U ** 2 + 2 * V ** 2) / 2, 15)
for nom, pas in (("pas optimal", optimal), ("rebroussement", "armijo")):
    X, couts = descente(J, dJ, x0, pas)
    a.plot(*X.T, ".-", label=nom)
    b.semilogy(couts, label=f"{nom}, {len(X) - 1} itérations")
b.semilogy(J(x0) * (3 / 7) ** (2 * np.arange(15)), "k:", label="borne de Kantorovitch")
a.legend(); b.legend(); b.set(xlabel="itération", ylabel="coût"); plt.show()

# %% [markdown]
# ## Partie V : Rosenbrock

# %%
J = lambda x: (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2
dJ = lambda x: np.array([2 * (x[0] - 1) + 400 * x[0] * (x[0] ** 2 - x[1]), 200 * (x[1] - x[0] ** 2)])
p = np.array([0.3, -0.7])
assert np.allclose(dJ(p), rosen_der(p)) and np.allclose(dJ(p), approx_fprime(p, J), atol=1e-3)
print("référence BFGS :", minimize(J, [-1.5, 2], jac=dJ).x)

U, V = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
fig, axs = plt.subplots(4, 2, figsize=(11, 15))
for (a, b), x0 in zip(axs, ([-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5])):
    a.contour(U, V, np.log10(1 + J([U, V])), 14, linewidths=0.5)
    for pas, n in ((1e-3, 2000), (1e-4, 2000), (1e-5, 2000), ("armijo", 500)):
        X, couts = descente(J, dJ, x0, pas, n)
        a.plot(*X.T, label=f"pas {pas}")
        b.semilogy(np.arange(len(couts))[::10], couts[::10], label=f"pas {pas}")
    a.set_title(f"départ {x0}"); b.set(xlabel="itération", ylabel="coût"); b.legend()
plt.show()

# %%
with np.errstate(all="ignore"):
    print("pas 1e-2, trop grand :", descente(J, dJ, [-1.5, 2], 1e-2, 8)[1])
