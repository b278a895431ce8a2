# %% [markdown]
# # Homework 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from mpl_toolkits.mplot3d import Axes3D

# %% [markdown]
# **Es 1**

# %%
def L(theta):
    return (theta - 3)**2 + 1

def grad_L(theta):
    return 2*(theta - 3)

def GD(L, grad_L, theta_0, eta, maxit):
    theta = theta_0
    theta_history = [theta]
    loss_history = [L(theta)]
    for k in range(maxit):
        theta = theta - eta*grad_L(theta)
        theta_history.append(theta)
        loss_history.append(L(theta))
    return np.array(theta_history), np.array(loss_history)

# %%
th, lo = GD(L, grad_L, -2, 0.05, 40)
print("final theta", th[-1])
fig, ax = plt.subplots(1, 2, figsize=(9, 3))
ax[0].plot(th, "o-"); ax[0].set_xlabel("iteration"); ax[0].set_ylabel("theta")
ax[1].plot(lo); ax[1].set_xlabel("iteration"); ax[1].set_ylabel("loss")
fig.suptitle("eta = 0.05")
plt.show()

# %%
th, lo = GD(L, grad_L, -2, 0.2, 40)
print("final theta", th[-1])
fig, ax = plt.subplots(1, 2, figsize=(9, 3))
ax[0].plot(th, "o-"); ax[0].set_xlabel("iteration"); ax[0].set_ylabel("theta")
ax[1].plot(lo); ax[1].set_xlabel("iteration"); ax[1].set_ylabel("loss")
fig.suptitle("eta = 0.2")
plt.show()

# %%
th, lo = GD(L, grad_L, -2, 1, 40)
print("final theta", th[-1])
fig, ax = plt.subplots(1, 2, figsize=(9, 3))
ax[0].plot(th, "o-"); ax[0].set_xlabel("iteration"); ax[0].set_ylabel("theta")
ax[1].plot(lo); ax[1].set_xlabel("iteration"); ax[1].set_ylabel("loss")
fig.suptitle("eta = 1")
plt.show()

# %%
# just curious
print(GD(L, grad_L, -2, 1.1, 10)[0])
print(GD(L, grad_L, -2, 0.5, 3)[0])

# %% [markdown]
# The first is slow, the second is good, the third oscillates. With 1.1 it diverges even if the function is convex,
# 0.5 is the fastest.

# %% [markdown]
# **Es 2**

# %%
def L(theta):
    return theta**4 - 3*theta**2 + 2

def grad_L(theta):
    return 4*theta**3 - 6*theta

def backtracking(L, grad_L, theta):
    eta = 1
    c = 0.3
    g = grad_L(theta)
    while L(theta - eta*g) > L(theta) - c*eta*np.linalg.norm(g)**2:
        eta = eta/2
    return eta

def GD_back(L, grad_L, theta_0, maxit, tol=1e-5):
    theta = theta_0
    theta_history = [theta]
    loss_history = [L(theta)]
    for k in range(maxit):
        eta = backtracking(L, grad_L, theta)
        theta = theta - eta*grad_L(theta)
        theta_history.append(theta)
        loss_history.append(L(theta))
        if np.linalg.norm(grad_L(theta)) < tol:
            print("converged after", k+1, "iterations")
            break
    return np.array(theta_history), np.array(loss_history)

# %%
x = np.linspace(-3, 3, 200)
for theta_0 in [-2, 0.5, 2]:
    th, lo = GD_back(L, grad_L, theta_0, 100)
    print(theta_0, "->", th[-1])
    plt.figure(figsize=(5, 3))
    plt.plot(x, L(x))
    plt.plot(th, lo, "r*--")
    plt.xlabel("theta"); plt.ylabel("loss")
    plt.title("theta_0 = " + str(theta_0))
    plt.show()

# %% [markdown]
# There are two minima and GD only sees the local slope. Backtracking reduces eta where the function is steep, there a
# big constant step would explode.

# %% [markdown]
# **Es 3**

# %%
A = np.array([[1, 0], [0, 25]])

def L(theta):
    return 0.5*theta @ A @ theta

def grad_L(theta):
    return A @ theta

X, Y = np.meshgrid(np.linspace(-4, 4, 100), np.linspace(-4, 4, 100))
Z = 0.5*(A[0, 0]*X**2 + A[1, 1]*Y**2)

ax = plt.figure().add_subplot(projection="3d")
ax.plot_surface(X, Y, Z, cmap="viridis", rcount=20, ccount=20)
plt.show()

# %%
for eta, maxit in [(0.02, 100), (0.05, 100), (0.1, 4)]:
    th, lo = GD(L, grad_L, np.array([3, 1]), eta, maxit)
    print(eta, th[-1], lo[-1])
    plt.figure()
    plt.contour(X, Y, Z, levels=20)
    plt.plot(th[:, 0], th[:, 1], "r.-")
    plt.xlabel("theta_1"); plt.ylabel("theta_2")
    plt.title("eta = " + str(eta))
    plt.show()

# %% [markdown]
# Long ellipses because the condition number is 25. The gradient is perpendicular to them so we get the zig zag, and 0.1
# diverges (I stop it after 4 steps).

# %% [markdown]
# **Es 4**

# %%
A = np.array([[5, 0], [0, 2]])

def GD_exact(L, grad_L, theta_0, maxit, tol=1e-5):
    theta = theta_0
    theta_history = [theta]
    loss_history = [L(theta)]
    for k in range(maxit):
        g = grad_L(theta)
        eta = (g.T @ g)/(g.T @ A @ g)
        theta = theta - eta*g
        theta_history.append(theta)
        loss_history.append(L(theta))
        if np.linalg.norm(grad_L(theta)) < tol:
            print("converged after", k+1, "iterations")
            break
    return np.array(theta_history), np.array(loss_history)

th, lo = GD_exact(L, grad_L, np.array([3, 3]), 100)
th2, lo2 = GD_back(L, grad_L, np.array([3, 3]), 100)

# %%
plt.figure()
plt.contour(X, Y, Z, levels=20)
plt.plot(th[:, 0], th[:, 1], "r.-", label="exact")
plt.plot(th2[:, 0], th2[:, 1], "b.-", label="backtracking")
plt.xlabel("theta_1"); plt.ylabel("theta_2")
plt.legend()
plt.show()

plt.figure()
plt.semilogy(lo, "r", label="exact")
plt.semilogy(lo2, "b", label="backtracking")
plt.xlabel("iteration"); plt.ylabel("loss")
plt.legend()
plt.show()

# %% [markdown]
# Both are fast. The exact formula works only for quadratics, backtracking has to try several steps each time.

# %% [markdown]
# **Es 5**

# %%
def L(theta):
    return (1 - theta[0])**2 + 100*(theta[1] - theta[0]**2)**2

def grad_L(theta):
    return np.array([-2*(1 - theta[0]) - 400*theta[0]*(theta[1] - theta[0]**2),
                     200*(theta[1] - theta[0]**2)])

X, Y = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
Z = np.log(1 + L([X, Y]))
starts = [np.array([-1.5, 2]), np.array([-1, 0]), np.array([0, 2]), np.array([1.5, 1.5])]

# %%
for eta in [1e-3, 1e-4, 1e-5]:
    fig, ax = plt.subplots(1, 2, figsize=(11, 4))
    ax[0].contour(X, Y, Z, levels=15)
    for theta_0 in starts:
        th, lo = GD(L, grad_L, theta_0, eta, 4000)
        print(eta, theta_0, th[-1])
        ax[0].plot(th[:, 0], th[:, 1], label=str(theta_0))
        ax[1].semilogy(lo, label=str(theta_0))
    ax[0].set_xlabel("theta_1"); ax[0].set_ylabel("theta_2")
    ax[1].set_xlabel("iteration"); ax[1].set_ylabel("loss"); ax[1].legend()
    fig.suptitle("eta = " + str(eta))
    plt.show()

# %%
fig, ax = plt.subplots(1, 2, figsize=(11, 4))
ax[0].contour(X, Y, Z, levels=15)
for theta_0 in starts:
    th2, lo2 = GD_back(L, grad_L, theta_0, 1000)
    print(theta_0, th2[-1])
    ax[0].plot(th2[:, 0], th2[:, 1], label=str(theta_0))
    ax[1].semilogy(lo, label=str(theta_0))
ax[0].set_xlabel("theta_1"); ax[0].set_ylabel("theta_2")
ax[1].set_xlabel("iteration"); ax[1].set_ylabel("loss"); ax[1].legend()
fig.suptitle("backtracking")
plt.show()

# %% [markdown]
# All the methods are slow inside the valley. 1e-5 is useless, bigger than 1e-3 is risky. Backtracking makes small zig zags.
