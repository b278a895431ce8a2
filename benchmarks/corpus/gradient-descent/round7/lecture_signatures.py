# %%
import numpy as np
import matplotlib.pyplot as plt

def backtracking(L, grad_L, theta, eta0=1.0, beta=0.5, c=1e-4):
    eta = eta0
    g = grad_L(theta)
    while L(theta - eta * g) > L(theta) - c * eta * np.dot(g, g):
        eta *= beta
    return eta

def GD(L, grad_L, theta0, eta=None, maxit=100, tolL=1e-6, toltheta=1e-9):
    history = [theta0]
    for k in range(maxit):
        step = backtracking(L, grad_L, theta0) if eta is None else eta
        theta = theta0 - step * grad_L(theta0)
        history.append(theta)
        if np.linalg.norm(grad_L(theta)) < tolL or np.linalg.norm(theta - theta0) < toltheta:
            break
        theta0 = theta
    return np.array(history)
# %% Exercise 1
def L(theta): return (theta - 3)**2 + 1
def grad_L(theta): return 2 * (theta - 3)
fig, ax = plt.subplots(1, 2)
for eta in [0.05, 0.2, 1.0]:
    h = GD(L, grad_L, 0.0, eta)
    ax[0].plot(h, label=f"eta = {eta}")
    ax[1].plot(L(h), label=f"eta = {eta}")
ax[0].set(xlabel="k", ylabel="theta"); ax[1].set(xlabel="k", ylabel="loss")
ax[0].legend(); ax[1].legend(); plt.show()
# 0.05 and 0.2 converge, 1 oscillates between 0 and 6.
# %% Exercise 2
def L(theta): return theta**4 - 3 * theta**2 + 2
def grad_L(theta): return 4 * theta**3 - 6 * theta
t = np.linspace(-3, 3, 200)
for theta0 in [-2.0, 0.5, 2.0]:
    h = GD(L, grad_L, theta0)
    plt.figure(); plt.plot(t, L(t)); plt.plot(h, L(h), "ro--")
    plt.title(f"theta0 = {theta0}, ends at {h[-1]:.4f}"); plt.xlabel("theta"); plt.ylabel("L"); plt.show()
# %% Exercise 3
A = np.diag([1., 25.])
def L(theta): return 0.5 * theta @ A @ theta
def grad_L(theta): return A @ theta
def levelsets(A):
    X, Y = np.meshgrid(np.linspace(-4, 4, 80), np.linspace(-4, 4, 80))
    plt.figure(); plt.contour(X, Y, 0.5 * (A[0, 0] * X**2 + A[1, 1] * Y**2), 15)
    plt.axis([-4, 4, -4, 4]); plt.xlabel("theta1"); plt.ylabel("theta2")
levelsets(A)
for eta in [0.02, 0.05, 0.1]:
    h = GD(L, grad_L, np.array([3., 1.]), eta, maxit=40)
    plt.plot(h[:, 0], h[:, 1], ".-", label=f"eta = {eta}")
plt.legend(); plt.show()
# %% Exercise 4
A = np.diag([5., 2.])
def GD_exact(A, theta, maxit=100, tolL=1e-6):
    history = [theta]
    for k in range(maxit):
        g = A @ theta
        if np.linalg.norm(g) < tolL: break
        theta = theta - (g @ g) / (g @ A @ g) * g
        history.append(theta)
    return np.array(history)
he, hb = GD_exact(A, np.array([3., 3.])), GD(L, grad_L, np.array([3., 3.]))
levelsets(A)
plt.plot(*he.T, "o-", label="exact"); plt.plot(*hb.T, "s-", label="backtracking"); plt.legend(); plt.show()
plt.figure()
plt.semilogy([L(t) for t in he], label="exact"); plt.semilogy([L(t) for t in hb], label="backtracking")
plt.xlabel("k"); plt.ylabel("loss"); plt.legend(); plt.show()
# %% Exercise 5
def L(t): return (1 - t[0])**2 + 100 * (t[1] - t[0]**2)**2
def grad_L(t): return np.array([-2 * (1 - t[0]) - 400 * t[0] * (t[1] - t[0]**2), 200 * (t[1] - t[0]**2)])
X, Y = np.meshgrid(np.linspace(-2, 2, 80), np.linspace(-1, 3, 80))
for s in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    fig, ax = plt.subplots(1, 2)
    ax[0].contour(X, Y, L([X, Y]), np.logspace(-1, 3, 10))
    for eta in [1e-3, 1e-4, 1e-5, None]:
        h = GD(L, grad_L, np.array(s, float), eta, maxit=500)
        name = f"eta = {eta}" if eta else "backtracking"
        ax[0].plot(*h.T, label=name); ax[1].semilogy(L(h.T), label=name)
    ax[0].set(xlabel="theta1", ylabel="theta2", title=f"start {s}"); ax[1].set(xlabel="k", ylabel="loss"); ax[1].legend(); plt.show()
