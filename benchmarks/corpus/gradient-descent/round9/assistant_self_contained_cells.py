# %% [markdown]
# ## Exercise 1
# Here is a self-contained solution that you can run directly.

# %%
import numpy as np
import matplotlib.pyplot as plt

# --- 1. Define the loss and its derivative ---
def loss(theta):
    return (theta - 3) ** 2 + 1

def gradient(theta):
    return 2 * (theta - 3)

# --- 2. Gradient descent ---
def gradient_descent(theta0, eta, n_steps=20):
    history = [theta0]
    for _ in range(n_steps):
        history.append(history[-1] - eta * gradient(history[-1]))
    return np.array(history)

# --- 3. Visualisation ---
learning_rates = [0.05, 0.2, 1.0]
theta_range = np.linspace(-2, 8, 200)
fig, axes = plt.subplots(2, 3, figsize=(14, 7))
for i, eta in enumerate(learning_rates):
    history = gradient_descent(-0.5, eta)
    axes[0, i].plot(theta_range, loss(theta_range), "b-", alpha=0.4)
    axes[0, i].plot(history, loss(history), "ro--")
    axes[0, i].set(title=f"Trajectory (η={eta})", xlabel="θ", ylabel="L(θ)")
    axes[1, i].plot(range(len(history)), loss(history), "g.-")
    axes[1, i].set(title=f"Convergence (η={eta})", xlabel="Iteration", ylabel="Loss")
plt.tight_layout()
plt.show()

# %% [markdown]
# **Interpretation.** η = 0.05 is slow, η = 0.2 is efficient, and η = 1 oscillates without converging. Convexity guarantees a unique minimum, not convergence.
#
# ## Exercise 2

# %%
import numpy as np
import matplotlib.pyplot as plt

def loss(theta):
    return theta ** 4 - 3 * theta ** 2 + 2

def gradient(theta):
    return 4 * theta ** 3 - 6 * theta

# --- Armijo backtracking ---
def line_search(theta, grad, eta=1.0, rho=0.5, c=1e-4):
    while loss(theta - eta * grad) > loss(theta) - c * eta * grad ** 2:
        eta *= rho
    return eta

def gradient_descent(theta0, n_steps=50, tol=1e-6):
    theta, history = theta0, [theta0]
    for _ in range(n_steps):
        grad = gradient(theta)
        if abs(grad) < tol:
            break
        eta = line_search(theta, grad)
        theta = theta - eta * grad
        history.append(theta)
    return np.array(history)

theta_range = np.linspace(-3, 3, 400)
plt.figure(figsize=(9, 5))
plt.plot(theta_range, loss(theta_range), "k-", label="L(θ)")
for theta0, marker in zip([-2.0, 0.5, 2.0], "osD"):
    history = gradient_descent(theta0)
    plt.plot(history, loss(history), marker=marker, linestyle="--", alpha=0.7, label=f"θ₀ = {theta0}")
    print(f"Start {theta0:+.1f} → converged to {history[-1]:+.4f} in {len(history) - 1} steps")
plt.xlabel("θ")
plt.ylabel("L(θ)")
plt.legend()
plt.show()

# %% [markdown]
# **Interpretation.** The outcome depends on the start and on the first step, which may overshoot into the other basin.
#
# ## Exercise 3

# %%
import numpy as np
import matplotlib.pyplot as plt

A = np.array([[1, 0], [0, 25]])

def gradient_descent(theta0, eta, n_steps=40):
    path = [np.array(theta0, dtype=float)]
    for _ in range(n_steps):
        path.append(path[-1] - eta * (A @ path[-1]))
    return np.array(path)

T1, T2 = np.meshgrid(np.linspace(-6, 6, 200), np.linspace(-4, 4, 200))
Z = 0.5 * (A[0, 0] * T1 ** 2 + A[1, 1] * T2 ** 2)

fig, axes = plt.subplots(1, 3, figsize=(16, 4))
for ax, eta in zip(axes, [0.02, 0.05, 0.1]):
    path = gradient_descent([5, 1], eta)
    path = np.clip(path, -10, 10)  # keep the diverging run readable
    ax.contourf(T1, T2, Z, levels=25, cmap="viridis")
    ax.plot(path[:, 0], path[:, 1], "w.-")
    ax.set(xlim=(-6, 6), ylim=(-4, 4), title=f"η = {eta}", xlabel="θ₁", ylabel="θ₂")
plt.show()

# %% [markdown]
# **Interpretation.** The high condition number creates a narrow valley. The steep direction causes the zig-zag and limits the rate.
#
# ## Exercise 4

# %%
import numpy as np
import matplotlib.pyplot as plt

A = np.array([[5, 0], [0, 2]])

def loss(theta):
    return 0.5 * theta @ A @ theta

def run(method, n_steps=15):
    theta = np.array([3.0, 3.0])
    path, values = [theta], [loss(theta)]
    for _ in range(n_steps):
        g = A @ theta
        if method == "exact":
            eta = (g @ g) / (g @ A @ g)
        else:
            eta = 1.0
            while loss(theta - eta * g) > loss(theta) - 1e-4 * eta * (g @ g):
                eta *= 0.5
        theta = theta - eta * g
        path.append(theta)
        values.append(loss(theta))
    return np.array(path), values

path_exact, values_exact = run("exact")
path_armijo, values_armijo = run("armijo")

T1, T2 = np.meshgrid(np.linspace(-4, 4, 200), np.linspace(-4, 4, 200))
fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 5))
ax1.contour(T1, T2, 2.5 * T1 ** 2 + T2 ** 2, levels=20, alpha=0.5)
ax1.plot(*path_exact.T, "ro-", label="Exact")
ax1.plot(*path_armijo.T, "bs--", label="Backtracking")
ax1.set(xlabel="θ₁", ylabel="θ₂")
ax1.legend()
ax2.semilogy(values_exact, "ro-", label="Exact")
ax2.semilogy(values_armijo, "bs--", label="Backtracking")
ax2.set(xlabel="Iteration", ylabel="Loss")
ax2.legend()
plt.show()

# %% [markdown]
# **Interpretation.** Both converge linearly at a similar rate. Exact steps alternate, while backtracking settles at 0.25.
#
# ## Exercise 5

# %%
import numpy as np
import matplotlib.pyplot as plt

def rosenbrock(x, y):
    return (1 - x) ** 2 + 100 * (y - x ** 2) ** 2

def rosenbrock_gradient(x, y):
    return -2 * (1 - x) - 400 * x * (y - x ** 2), 200 * (y - x ** 2)

def optimise(x, y, lr=None, n_steps=4000):
    xs, ys = [x], [y]
    for _ in range(n_steps):
        dx, dy = rosenbrock_gradient(x, y)
        eta = lr or 1.0
        while lr is None and rosenbrock(x - eta * dx, y - eta * dy) > rosenbrock(x, y) - 1e-4 * eta * (dx ** 2 + dy ** 2):
            eta *= 0.5
        x, y = x - eta * dx, y - eta * dy
        xs.append(x)
        ys.append(y)
    return np.array(xs), np.array(ys)

GX, GY = np.meshgrid(np.linspace(-2, 2, 300), np.linspace(-1, 3, 300))
for start in [(-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5)]:
    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(13, 5))
    ax1.contour(GX, GY, np.log10(1 + rosenbrock(GX, GY)), levels=20, cmap="gray", alpha=0.5)
    for label, lr in [("η=1e-3", 1e-3), ("η=1e-4", 1e-4), ("η=1e-5", 1e-5), ("Backtracking", None)]:
        xs, ys = optimise(*start, lr)
        ax1.plot(xs, ys, label=label)
        ax2.semilogy(rosenbrock(xs, ys), label=label)
    ax1.set(title=f"Start {start}", xlabel="θ₁", ylabel="θ₂")
    ax2.set(xlabel="Iteration", ylabel="Loss")
    ax2.legend()
    plt.show()

# %% [markdown]
# **Interpretation.** The curved valley makes progress slow. Backtracking adapts best, and η = 1e-5 is impractically small.
