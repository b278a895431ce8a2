# %% [markdown]
# ### Esercizio 1

# %%
import numpy as np
import matplotlib.pyplot as plt

def l(theta):
    return (theta - 3)**2 + 1
def grad_l(theta):
    return 2*(theta - 3)

def GD(l, grad_l, theta0, eta, maxit=25):
    storia = [theta0]
    for k in range(maxit):
        theta0 = theta0 - eta*grad_l(theta0)
        storia.append(theta0)
    return theta0, np.array(storia)

etas = [0.05, 0.2, 1]
fig, ax = plt.subplots(3, 2, figsize=(11, 7))
for i in range(3):
    sol, storia = GD(l, grad_l, 8, etas[i])
    ax[i][0].axhline(0, color="gray")
    ax[i][0].scatter(storia, np.zeros_like(storia), c=range(len(storia)))
    ax[i][0].set_yticks([])
    ax[i][0].set_title("iterate sulla retta, passo " + str(etas[i]))
    ax[i][1].plot(l(storia))
    ax[i][1].set_xlabel("iterazioni"); ax[i][1].set_ylabel("perdita")
    print("passo", etas[i], "-> soluzione", sol)
plt.show()

# %%
# prova: con 1,1 dovrebbe divergere, con 0,5 basta un passo
print(GD(l, grad_l, 8, 1.1)[0])
print(GD(l, grad_l, 8, 0.5, 2)[1])

# %% [markdown]
# ### Esercizio 2

# %%
def l(theta):
    return theta**4 - 3*theta**2 + 2
def grad_l(theta):
    return 4*theta**3 - 6*theta

def backtracking(l, grad_l, theta, eta0=1.0, beta=0.5, c=1e-4):
    eta = eta0
    g = grad_l(theta)
    while l(theta - eta*g) > l(theta) - c*eta*np.dot(g, g):
        eta *= beta
    return eta

def GD(l, grad_l, theta0, maxit=100, tolL=1e-6, toltheta=1e-6):
    storia = [theta0]
    for k in range(maxit):
        eta = backtracking(l, grad_l, theta0)
        theta = theta0 - eta*grad_l(theta0)
        storia.append(theta)
        if np.linalg.norm(grad_l(theta)) < tolL or np.linalg.norm(theta - theta0) < toltheta:
            break
        theta0 = theta
    return theta, np.array(storia)

x = np.linspace(-3, 3, 200)
for theta0 in [-2, 0.5, 2]:
    sol, storia = GD(l, grad_l, theta0)
    plt.figure()
    plt.plot(x, l(x), label="funzione")
    plt.plot(storia, l(storia), "ro:", label="iterate")
    plt.title(f"Punto iniziale {theta0}, minimo trovato {sol:.3f}")
    plt.legend(); plt.show()

# %% [markdown]
# Partendo da -2 si finisce nel minimo di destra: il primo passo scavalca la collina.
# ### Esercizio 3

# %%
A = np.array([[1, 0], [0, 25]])
def l(theta):
    return 0.5*theta.T @ A @ theta
def grad_l(theta):
    return A @ theta

def GD(l, grad_l, theta0, eta, maxit=60):
    storia = [theta0]
    for k in range(maxit):
        theta0 = theta0 - eta*grad_l(theta0)
        storia.append(theta0)
    return theta0, np.array(storia)

x = np.linspace(-6, 6, 50)
X, Y = np.meshgrid(x, x)
Z = np.zeros_like(X)
for i in range(50):
    for j in range(50):
        Z[i, j] = l(np.array([X[i, j], Y[i, j]]))
plt.figure()
plt.contour(X, Y, Z, 25, cmap="Greys")
for eta in [0.02, 0.05, 0.1]:
    sol, storia = GD(l, grad_l, np.array([-5, 1]), eta)
    if eta == 0.1:
        storia = storia[:5]  # diverge, mostro solo i primi passi
    plt.plot(storia[:, 0], storia[:, 1], ".-", label=f"passo {eta}")
plt.title("Curve di livello"); plt.legend(); plt.show()

# %% [markdown]
# ### Esercizio 4

# %%
A = np.array([[5, 0], [0, 2]])

def GD(l, grad_l, theta0, modo, maxit=15):
    storia, perdite = [theta0], []
    for k in range(maxit):
        g = grad_l(theta0)
        if modo == "esatta":
            eta = (g @ g)/(g @ A @ g)
        elif modo == "backtracking":
            eta = backtracking(l, grad_l, theta0)
        else:
            eta = modo
        theta0 = theta0 - eta*g
        storia.append(theta0)
        perdite.append(l(theta0))
    return np.array(storia), perdite

Z = 0.5*(5*X**2 + 2*Y**2)
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
ax[0].contour(X, Y, Z, 25)
for modo in ["esatta", "backtracking"]:
    storia, perdite = GD(l, grad_l, np.array([3, 3]), modo)
    ax[0].plot(storia[:, 0], storia[:, 1], "o-", label="ricerca " + modo)
    ax[1].semilogy(range(1, 16), perdite, label="ricerca " + modo)
ax[1].set_xlabel("iterazioni"); ax[1].set_ylabel("perdita")
ax[0].legend(); ax[1].legend(); plt.show()

# %% [markdown]
# ### Esercizio 5

# %%
def l(theta):
    x, y = theta
    return (1 - x)**2 + 100*(y - x**2)**2
def grad_l(theta):
    x, y = theta
    return np.array([-2 + 2*x - 400*x*y + 400*x**3, 200*y - 200*x**2])

X, Y = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
Z = np.log(1 + l((X, Y)))
punti = np.array([[-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]])
for modo in [0.001, 0.0001, 0.00001, "backtracking"]:
    fig, ax = plt.subplots(1, 2, figsize=(11, 4))
    ax[0].contourf(X, Y, Z, 20, cmap="Blues")
    for theta0 in punti:
        storia, perdite = GD(l, grad_l, theta0, modo, 800)
        ax[0].plot(storia[:, 0], storia[:, 1], label=f"partenza {theta0}")
        ax[1].semilogy(perdite, label=f"partenza {theta0}")
    fig.suptitle(f"passo: {modo}")
    ax[1].set_xlabel("iterazioni"); ax[1].set_ylabel("perdita"); ax[1].legend()
    plt.show()
