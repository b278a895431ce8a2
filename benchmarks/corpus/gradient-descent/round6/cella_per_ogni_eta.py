# %%
import numpy as np
import matplotlib.pyplot as plt
# %% [markdown]
# ### ES 1
# %%
def l(theta):
    return (theta - 3)**2 + 1

def grad_l(theta):
    return 2*(theta - 3)

def GD(l, grad_l, theta_0, eta, maxit=100, tolL=1e-6, toltheta=1e-6):
    storia = [theta_0]
    for k in range(maxit):
        theta = theta_0 - eta*grad_l(theta_0)
        storia.append(theta)
        if np.linalg.norm(grad_l(theta)) < tolL or np.linalg.norm(theta - theta_0) < toltheta:
            break
        theta_0 = theta
    return np.array(storia), k + 1
# %%
th, k = GD(l, grad_l, 0., 0.05)
print("eta 0.05:", th[-1], "in", k, "iterazioni")
fig, ax = plt.subplots(1, 2, figsize=(10, 3))
ax[0].scatter(th, np.zeros(len(th)), c=range(len(th))); ax[0].set_xlabel("theta"); ax[0].set_yticks([])
ax[1].plot(l(th)); ax[1].set_xlabel("iterazioni"); ax[1].set_ylabel("perdita")
fig.suptitle("passo 0.05 (troppo piccolo)")
plt.show()
# %%
th, k = GD(l, grad_l, 0., 0.2)
print("eta 0.2:", th[-1], "in", k, "iterazioni")
fig, ax = plt.subplots(1, 2, figsize=(10, 3))
ax[0].scatter(th, np.zeros(len(th)), c=range(len(th))); ax[0].set_xlabel("theta"); ax[0].set_yticks([])
ax[1].plot(l(th)); ax[1].set_xlabel("iterazioni"); ax[1].set_ylabel("perdita")
fig.suptitle("passo 0.2")
plt.show()
# %%
th, k = GD(l, grad_l, 0., 1, maxit=10)
print("eta 1:", th)
fig, ax = plt.subplots(1, 2, figsize=(10, 3))
ax[0].scatter(th, np.zeros(len(th)), c=range(len(th))); ax[0].set_xlabel("theta"); ax[0].set_yticks([])
ax[1].plot(l(th)); ax[1].set_xlabel("iterazioni"); ax[1].set_ylabel("perdita")
fig.suptitle("passo 1 (troppo grande)")
plt.show()
# %% [markdown]
# I primi due convergono, il terzo oscilla fra 0 e 6 senza divergere. Con 0.5 basterebbe un passo. La convessità
# garantisce che non ci siano minimi locali, non la convergenza.
# ### ES 2
# %%
def l(theta):
    return theta**4 - 3*theta**2 + 2

def grad_l(theta):
    return 4*theta**3 - 6*theta

def backtracking(l, grad_l, theta, eta0=1., beta=0.5, c=1e-4):
    eta = eta0
    g = grad_l(theta)
    while l(theta - eta*g) > l(theta) - c*eta*np.linalg.norm(g)**2:
        eta *= beta
    return eta

def GD_bt(l, grad_l, theta_0, maxit=100, tolL=1e-6):
    storia = [theta_0]
    for k in range(maxit):
        eta = backtracking(l, grad_l, theta_0)
        theta_0 = theta_0 - eta*grad_l(theta_0)
        storia.append(theta_0)
        if np.linalg.norm(grad_l(theta_0)) < tolL:
            break
    return np.array(storia), k + 1
xx = np.linspace(-3, 3, 200)
# %%
th, k = GD_bt(l, grad_l, -2.)
plt.plot(xx, l(xx)); plt.plot(th, l(th), "ro--")
plt.title(f"partenza -2, arrivo {th[-1]:.3f}"); plt.show()
# %%
th, k = GD_bt(l, grad_l, .5)
plt.plot(xx, l(xx)); plt.plot(th, l(th), "ro--")
plt.title(f"partenza 0.5, arrivo {th[-1]:.3f}"); plt.show()
# %%
th, k = GD_bt(l, grad_l, 2.)
plt.plot(xx, l(xx)); plt.plot(th, l(th), "ro--")
plt.title(f"partenza 2, arrivo {th[-1]:.3f}"); plt.show()
# %% [markdown]
# Da ±2 il primo passo scavalca il massimo. Armijo usa solo valori di L. Un passo fisso oltre 1/6 non si ferma nei minimi.
# ### ES 3
# %%
A = np.array([[1, 0], [0, 25]])
def l(theta):
    return 0.5*theta.T @ A @ theta
def grad_l(theta):
    return A @ theta
X, Y = np.meshgrid(np.linspace(-4, 4, 120), np.linspace(-4, 4, 120))
Z = 0.5*(A[0, 0]*X**2 + 2*A[0, 1]*X*Y + A[1, 1]*Y**2)
# %%
th, k = GD(l, grad_l, np.array([3., 2.]), 0.02)
plt.contour(X, Y, Z, 20); plt.plot(th[:, 0], th[:, 1], "r.-"); plt.title("passo 0.02"); plt.show()
# %%
th, k = GD(l, grad_l, np.array([3., 2.]), 0.05)
plt.contour(X, Y, Z, 20); plt.plot(th[:, 0], th[:, 1], "r.-"); plt.title("passo 0.05"); plt.show()
# %%
th, k = GD(l, grad_l, np.array([3., .3]), 0.1)  # parto più vicino all'asse altrimenti non si vede niente
print(th[-1])
plt.contour(X, Y, Z, 20); plt.plot(th[:7, 0], th[:7, 1], "r.-"); plt.title("passo 0.1, prime 6 iterazioni"); plt.show()
# %% [markdown]
# Ellissi con assi in rapporto 5. Il gradiente è ortogonale alle curve; la direzione ripida limita il passo a 0.08.
# ### ES 4
# %%
A = np.array([[5, 0], [0, 2]])
Z = 0.5*(A[0, 0]*X**2 + 2*A[0, 1]*X*Y + A[1, 1]*Y**2)
theta = np.array([3., 3.])
th = [theta]
while np.linalg.norm(grad_l(theta)) > 1e-6:
    g = grad_l(theta)
    theta = theta - (g @ g)/(g @ A @ g)*g
    th.append(theta)
th = np.array(th)
plt.contour(X, Y, Z, 20); plt.plot(th[:, 0], th[:, 1], "r.-"); plt.title("ricerca esatta"); plt.show()
plt.semilogy([l(t) for t in th]); plt.xlabel("iterazioni"); plt.title("perdita, ricerca esatta"); plt.show()
# %%
th, k = GD_bt(l, grad_l, np.array([3., 3.]))
plt.contour(X, Y, Z, 20); plt.plot(th[:, 0], th[:, 1], "r.-"); plt.title("backtracking"); plt.show()
plt.semilogy([l(t) for t in th]); plt.xlabel("iterazioni"); plt.title("perdita, backtracking"); plt.show()
# %% [markdown]
# Velocità simile. Il passo esatto alterna due valori e richiede A, l'altro prova potenze di 1/2.
# ### ES 5
# %%
def l(theta):
    return (1 - theta[0])**2 + 100*(theta[1] - theta[0]**2)**2
def grad_l(theta):
    return np.array([-2*(1 - theta[0]) - 400*theta[0]*(theta[1] - theta[0]**2), 200*(theta[1] - theta[0]**2)])
X, Y = np.meshgrid(np.linspace(-2, 2, 120), np.linspace(-1, 3, 120))
Z = l([X, Y])
punti = [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]
# %%
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
ax[0].contour(X, Y, Z, np.logspace(-1, 3, 10), colors="gray")
for p in punti:
    th, k = GD(l, grad_l, np.array(p), 1e-3, 1500)
    ax[0].plot(th[:, 0], th[:, 1]); ax[1].semilogy(l(th.T), label=str(p))
plt.legend(); plt.xlabel("iterazioni"); fig.suptitle("passo fisso 1e-3"); plt.show()
# %%
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
ax[0].contour(X, Y, Z, np.logspace(-1, 3, 10), colors="gray")
for p in punti:
    th, k = GD(l, grad_l, np.array(p), 1e-4, 1500)
    ax[0].plot(th[:, 0], th[:, 1]); ax[1].semilogy(l(th.T), label=str(p))
plt.legend(); plt.xlabel("iterazioni"); fig.suptitle("passo fisso 1e-4"); plt.show()
# %%
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
ax[0].contour(X, Y, Z, np.logspace(-1, 3, 10), colors="gray")
for p in punti:
    th, k = GD(l, grad_l, np.array(p), 1e-5, 1500)
    ax[0].plot(th[:, 0], th[:, 1]); ax[1].semilogy(l(th.T), label=str(p))
plt.legend(); plt.xlabel("iterazioni"); fig.suptitle("passo fisso 1e-5"); plt.show()
# %%
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
ax[0].contour(X, Y, Z, np.logspace(-1, 3, 10), colors="gray")
for p in punti:
    th, k = GD_bt(l, grad_l, np.array(p), 500)
    ax[0].plot(th[:, 0], th[:, 1]); ax[1].semilogy(l(th.T), label=str(p))
plt.legend(); plt.xlabel("iterazioni"); fig.suptitle("backtracking"); plt.show()
# %% [markdown]
# Nella valle si arriva presto, percorrerla richiede migliaia di passi. Il backtracking va a zig-zag; 1e-5 è troppo piccolo.
