# %% [markdown]
# # Tarea 1: descenso del gradiente

# %%
import numpy as np
import matplotlib.pyplot as plt

# %%
def GD(L, grad_L, theta0, eta, maxit=50, tol=1e-6):
    theta = theta0
    camino, perdidas = [theta], [L(theta)]
    for k in range(maxit):
        theta = theta - eta * grad_L(theta)
        camino.append(theta)
        perdidas.append(L(theta))
        if np.linalg.norm(grad_L(theta)) < tol:
            break
    return np.array(camino), perdidas

# %% [markdown]
# ## Ejercicio 1

# %%
L = lambda t: (t - 3)**2 + 1
grad_L = lambda t: 2 * (t - 3)
print(L(3), grad_L(3))  # prueba

# %%
for eta in (0.05, 0.2, 1.0):
    camino, perdidas = GD(L, grad_L, 1.0, eta)
    fig, (a, b) = plt.subplots(1, 2, figsize=(10, 3))
    a.axhline(0, c="gray")
    a.scatter(camino, [0] * len(camino))
    a.set_title(f"Iterados, eta={eta}")
    b.plot(perdidas)
    b.set_title(f"Pérdida, eta={eta}")
    plt.show()

# %% [markdown]
# Con 0.05 va lento, con 0.2 rápido y con 1 oscila entre 1 y 5. Al ser convexa solo hay un mínimo.
# ## Ejercicio 2

# %%
def backtracking(L, grad_L, theta):
    paso, g = 1.0, grad_L(theta)
    while L(theta - paso * g) > L(theta) - 1e-4 * paso * np.linalg.norm(g)**2:
        paso /= 2
    return paso

def GD_back(L, grad_L, theta0, maxit=50, tol=1e-6):
    theta = theta0
    camino, perdidas = [theta], [L(theta)]
    for k in range(maxit):
        theta = theta - backtracking(L, grad_L, theta) * grad_L(theta)
        camino.append(theta)
        perdidas.append(L(theta))
        if np.linalg.norm(grad_L(theta)) < tol:
            break
    return np.array(camino), perdidas

L = lambda t: t**4 - 3 * t**2 + 2
grad_L = lambda t: 4 * t**3 - 6 * t
x = np.linspace(-3, 3, 100)
for t0 in (-2, 0.5, 2):
    camino, perdidas = GD_back(L, grad_L, t0)
    plt.figure()
    plt.plot(x, L(x))
    plt.plot(camino, perdidas, "go-")
    plt.title(f"Punto inicial {t0}")
    plt.show()

# %% [markdown]
# Hay dos mínimos y el resultado depende del inicio. El paso se reduce solo donde hay mucha pendiente;
# uno constante y grande divergiría.
# ## Ejercicio 3

# %%
def curvas_nivel(M, r=4):
    X, Y = np.meshgrid(np.linspace(-r, r, 150), np.linspace(-r, r, 150))
    plt.contour(X, Y, (M[0, 0] * X**2 + M[1, 1] * Y**2) / 2, 14)
    plt.xlim(-r, r)
    plt.ylim(-r, r)

A = np.diag([1., 25.])
L = lambda t: t.T @ A @ t / 2
grad_L = lambda t: A @ t
for eta in (0.02, 0.05, 0.1):
    camino, perdidas = GD(L, grad_L, np.array([3., 2.]), eta)
    plt.figure()
    curvas_nivel(A)
    plt.plot(camino[:, 0], camino[:, 1], "m.-")
    plt.title(f"eta={eta}")
    plt.show()

# %%
# camino, perdidas = GD(L, grad_L, np.array([3., 2.]), 0.079)
np.linalg.cond(A)

# %% [markdown]
# Elipses alargadas, gradiente perpendicular a ellas, zigzag y avance lento por el valle. Con 0.1 diverge.
# ## Ejercicio 4

# %%
A2 = np.diag([5., 2.])
L_4 = lambda t: t.T @ A2 @ t / 2
grad_L_4 = lambda t: A2 @ t

def GD_exacto(theta, maxit=50):
    camino, perdidas = [theta], [L_4(theta)]
    for k in range(maxit):
        g = grad_L_4(theta)
        if np.linalg.norm(g) < 1e-6:
            break
        theta = theta - (g.T @ g) / (g.T @ A @ g) * g
        camino.append(theta)
        perdidas.append(L_4(theta))
    return np.array(camino), perdidas

c1, p1 = GD_exacto(np.array([3., 3.]))
c2, p2 = GD_back(L_4, grad_L_4, np.array([3., 3.]))
plt.figure()
curvas_nivel(A2)
plt.plot(c1[:, 0], c1[:, 1], ".-", label="búsqueda exacta")
plt.plot(c2[:, 0], c2[:, 1], ".-", label="backtracking")
plt.legend()
plt.show()
plt.figure()
plt.plot(p1, label="búsqueda exacta")
plt.plot(p2, label="backtracking")
plt.xlabel("iteración")
plt.ylabel("pérdida")
plt.legend()
plt.show()

# %% [markdown]
# A mí backtracking me sale más rápido y con pasos más estables.
# ## Ejercicio 5

# %%
L = lambda t: (1 - t[0])**2 + 100 * (t[1] - t[0]**2)**2
grad_L = lambda t: np.array([-2 * (1 - t[0]) - 400 * t[0] * (t[1] - t[0]**2), 200 * (t[1] - t[0]**2)])
X, Y = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))

for t0 in ([-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]):
    fig, (a, b) = plt.subplots(1, 2, figsize=(11, 4))
    a.contour(X, Y, np.log(L([X, Y]) + 1), 18, alpha=0.4)
    for eta in (1e-3, 1e-4, 1e-5):
        camino, perdidas = GD(L, grad_L, np.array(t0), eta, maxit=1000)
        a.plot(camino[:, 0], camino[:, 1])
        b.semilogy(perdidas, label=f"eta={eta}")
    camino, perdida = GD_back(L, grad_L, np.array(t0), maxit=1000)
    a.plot(camino[:, 0], camino[:, 1], "k", lw=0.7)
    b.semilogy(perdidas, "k--", label="backtracking")
    b.legend()
    b.set_ylabel("pérdida")
    fig.suptitle(f"Inicio {t0}")
    plt.show()

# %% [markdown]
# Entrar en el valle es rápido, pero seguirlo cuesta mucho. Backtracking hace zigzag.
