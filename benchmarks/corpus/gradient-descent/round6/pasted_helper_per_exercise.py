# %% [markdown]
# # Exercise 1
# %%
import numpy as np
import matplotlib.pyplot as plt

def loss(theta):
    return (theta - 3) ** 2 + 1

def gradient(theta):
    return 2 * (theta - 3)

def gradient_descent(theta0, learning_rate, num_iters=30):
    """Run gradient descent and return the iterates and their losses."""
    theta = theta0
    thetas, losses = [], []
    for _ in range(num_iters):
        thetas.append(theta)
        losses.append(loss(theta))
        theta -= learning_rate * gradient(theta)
    return thetas, losses

thetas_small, losses_small = gradient_descent(8.0, 0.05)
thetas_good, losses_good = gradient_descent(8.0, 0.2)
thetas_big, losses_big = gradient_descent(8.0, 1.0)
# %%
plt.figure(figsize=(8, 2.5))
plt.plot(thetas_small, [0] * 30, "o", label="η = 0.05")
plt.plot(thetas_good, [1] * 30, "o", label="η = 0.2")
plt.plot(thetas_big, [2] * 30, "o", label="η = 1")
plt.axvline(3, color="k", ls=":", label="θ* = 3")
plt.yticks([0, 1, 2], ["small", "just right", "large"]); plt.xlabel("θ"); plt.legend(); plt.show()
plt.plot(losses_small, label="η = 0.05")
plt.plot(losses_good, label="η = 0.2")
plt.plot(losses_big, label="η = 1")
# plt.yscale("log")
plt.xlabel("Iteration"); plt.ylabel("Loss"); plt.legend(); plt.show()
# %% [markdown]
# **Key takeaways:** small rates are slow, η = 1 oscillates forever, η = 0.5 is optimal. Convexity ensures a global minimum only.
# # Exercise 2
# %%
import numpy as np
import matplotlib.pyplot as plt

def loss(theta):
    return theta ** 4 - 3 * theta ** 2 + 2

def gradient(theta):
    return 4 * theta ** 3 - 6 * theta

def gradient_descent(theta0, alpha=1.0, rho=0.8, c=0.1, num_iters=100, tol=1e-5):
    """Gradient descent with Armijo backtracking (warm-started from the last step size)."""
    theta = theta0
    thetas = [theta]
    for _ in range(num_iters):
        g = gradient(theta)
        if abs(g) < tol:
            break
        # Shrink until the sufficient decrease condition holds
        while loss(theta - alpha * g) > loss(theta) - c * alpha * g ** 2:
            alpha *= rho
        theta -= alpha * g
        thetas.append(theta)
    return np.array(thetas)

grid = np.linspace(-3, 3, 400)
fig, axes = plt.subplots(1, 3, figsize=(14, 4))
for ax, theta0 in zip(axes, [-2.0, 0.5, 2.0]):
    thetas = gradient_descent(theta0)
    ax.plot(grid, loss(grid), label="L(θ)")
    ax.scatter(thetas, loss(thetas), c="orange", label="Iterates")
    ax.scatter(thetas[-1], loss(thetas[-1]), marker="*", s=150, c="red", label="Final")
    ax.set_title(f"θ₀ = {theta0}"); ax.legend()
    print(f"✅ θ₀ = {theta0:+.1f} → θ = {thetas[-1]:+.5f} ({len(thetas) - 1} iterations)")
plt.show()
# %% [markdown]
# The first accepted step decides the basin. Backtracking adapts by trial; a large fixed step fails where the curvature is high.
# # Exercise 3
# %%
import numpy as np
import matplotlib.pyplot as plt

A = np.array([[1.0, 0.0], [0.0, 25.0]])

def gradient_descent(theta0, learning_rate, num_iters=50):
    theta = np.array(theta0, dtype=float).reshape(2, 1)
    path = [theta.flatten()]
    for _ in range(num_iters):
        theta -= learning_rate * (A @ theta)
        if np.linalg.norm(theta) > 20:
            print(f"⚠️ Diverged with η = {learning_rate}")
            break
        path.append(theta.flatten())
    return np.array(path)

X, Y = np.meshgrid(np.linspace(-5, 5, 100), np.linspace(-5, 5, 100))
# %%
path = gradient_descent([4, 2], 0.02)
plt.contourf(X, Y, 0.5 * (X**2 + 25 * Y**2), 20); plt.plot(path[:, 0], path[:, 1], "w.-"); plt.title("η = 0.02"); plt.show()
# %%
path = gradient_descent([4, 2], 0.05)
plt.contourf(X, Y, 0.5 * (X**2 + 25 * Y**2), 20); plt.plot(path[:, 0], path[:, 1], "w.-"); plt.title("η = 0.05"); plt.show()
# %%
path = gradient_descent([4, 2], 0.1)
plt.contourf(X, Y, 0.5 * (X**2 + 25 * Y**2), 20)
plt.plot(path[:, 0], np.clip(path[:, 1], -5, 5), "w.-"); plt.title("η = 0.1 (clipped)"); plt.show()
# %% [markdown]
# Elongated ellipses (κ = 25). The gradient is orthogonal to them, so the path crosses the valley and advances slowly.
# # Exercise 4
# %%
A = np.array([[5.0, 0.0], [0.0, 2.0]])

def loss(theta):
    return 0.5 * theta @ A @ theta

def gradient(theta):
    return A @ theta

def gradient_descent(theta0, method, num_iters=50, tol=1e-6, learning_rate=None):
    theta = np.array(theta0, dtype=float)
    history = {"theta": [theta.copy()], "loss": [loss(theta)], "eta": []}
    for _ in range(num_iters):
        g = gradient(theta)
        if np.linalg.norm(g) < tol:
            break
        if method == "exact":
            eta = (g @ g) / (g @ A @ g)
        elif method == "backtracking":
            eta = 1.0
            while loss(theta - eta * g) > history["loss"][-1] - 1e-4 * eta * (g @ g):
                eta *= 0.5
        else:
            eta = learning_rate
        theta -= eta * g
        history["theta"].append(theta.copy()); history["loss"].append(loss(theta)); history["eta"].append(eta)
    return history

fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(11, 4))
ax1.contour(X, Y, 0.5 * (5 * X**2 + 2 * Y**2), 20)
for method in ["exact", "backtracking"]:
    h = gradient_descent([3, 3], method)
    ax1.plot(*zip(*h["theta"]), "o-", label=method.title())
    ax2.semilogy(h["loss"], label=f"{method.title()} ({len(h['eta'])} iterations)")
    print(method, np.round(h["eta"], 3))
ax1.legend(); ax2.legend(); ax2.set_xlabel("Iteration"); ax2.set_ylabel("Loss"); plt.show()
# %% [markdown]
# Similar speed. Exact steps alternate and need A; backtracking needs extra loss evaluations.
# # Exercise 5
# %%
def loss(theta):
    x, y = theta
    return (1 - x) ** 2 + 100 * (y - x ** 2) ** 2

def gradient(theta):
    x, y = theta
    return np.array([-2 * (1 - x) - 400 * x * (y - x ** 2), 200 * (y - x ** 2)])

X, Y = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 3, 100))
results = {}
fig, axes = plt.subplots(2, 4, figsize=(17, 8))
for i, start in enumerate([(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]):
    for lr in [1e-3, 1e-4, 1e-5]:
        results[f"η = {lr:.0e}"] = gradient_descent(start, "constant", 1000, learning_rate=lr)
    results["Backtracking"] = gradient_descent(start, "backtracking", 700)
    axes[0, i].contour(X, Y, loss((X, Y)), np.logspace(-1, 3.5, 12), alpha=0.4)
    axes[0, i].set_title(f"Start {start}")
    for name, h in results.items():
        axes[0, i].plot(*np.array(h["theta"]).T)
        axes[1, i].semilogy(h["loss"], label=name)
        print(f"{str(start):<12}| {name:<13}| final loss {h['loss'][-1]:.4e}")
    axes[1, i].legend(); axes[1, i].set_xlabel("Iteration")
plt.show()
# %% [markdown]
# Reaching the valley is quick, following it is not. Backtracking zig-zags; 1e-5 barely moves and much larger rates diverge.
