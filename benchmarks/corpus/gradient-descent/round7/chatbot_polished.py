# %% [markdown]
# # Gradient Descent: Complete Solution
# %%
import numpy as np
import matplotlib.pyplot as plt

def backtracking_line_search(loss_fn, theta, grad, eta=1.0, beta=0.5, c=1e-4, max_trials=50):
    """Return a step size that satisfies the Armijo condition."""
    current_loss = loss_fn(theta)
    for _ in range(max_trials):
        if loss_fn(theta - eta * grad) <= current_loss - c * eta * np.sum(grad ** 2):
            break
        eta *= beta
    return eta

def gradient_descent(loss_fn, grad_fn, theta0, lr=None, hessian=None, n_iters=50, tol=1e-6):
    """Run GD with a constant rate (lr), exact search (hessian) or backtracking."""
    theta = np.array(theta0, dtype=float)
    history = {"theta": [theta.copy()], "loss": [loss_fn(theta)], "eta": []}
    for _ in range(n_iters):
        grad = grad_fn(theta)
        if np.linalg.norm(grad) < tol or history["loss"][-1] > 1e8:
            break
        if lr is not None:
            eta = lr
        elif hessian is not None:
            eta = (grad @ grad) / (grad @ hessian @ grad)
        else:
            eta = backtracking_line_search(loss_fn, theta, grad)
        theta = theta - eta * grad
        history["theta"].append(theta.copy())
        history["loss"].append(loss_fn(theta))
        history["eta"].append(eta)
    return {key: np.array(value) for key, value in history.items()}

def plot_results(loss_fn, results, xlim, ylim, title):
    """Show the trajectories and the convergence curves side by side."""
    xs, ys = np.linspace(*xlim, 40), np.linspace(*ylim, 40)
    Z = np.array([[loss_fn(np.array([x, y])) for x in xs] for y in ys])
    fig, (ax1, ax2) = plt.subplots(1, 2, figsize=(12, 5))
    ax1.contour(xs, ys, Z, levels=np.geomspace(0.1, Z.max(), 12), alpha=0.5)
    for label, res in results.items():
        ax1.plot(res["theta"][:, 0], res["theta"][:, 1], ".-", label=label)
        ax2.semilogy(res["loss"], label=f"{label} (final: {res['loss'][-1]:.2e})")
    ax1.set(xlim=xlim, ylim=ylim, xlabel="θ₁", ylabel="θ₂", title=title)
    ax2.set(xlabel="Iteration", ylabel="Loss", title="Convergence")
    ax2.legend()
    plt.show()
# %% [markdown]
# ## Exercise 1: Three Step Sizes
# %%
fig, (ax1, ax2) = plt.subplots(1, 2)
for lr in (0.05, 0.2, 1.0):
    res = gradient_descent(lambda t: (t - 3) ** 2 + 1, lambda t: 2 * (t - 3), 0.0, lr=lr)
    ax1.plot(res["theta"], label=f"η = {lr}")
    ax2.plot(res["loss"], label=f"η = {lr}")
ax1.axhline(3, ls="--", color="gray", label="Optimum")
ax1.set(xlabel="Iteration", ylabel="θ")
ax2.set(xlabel="Iteration", ylabel="Loss")
ax1.legend()
plt.show()
# %% [markdown]
# **Key takeaway:** convexity guarantees a global minimum, but the rate decides whether we reach it.
# ## Exercise 2: Backtracking
# %%
def double_well(t):
    return t ** 4 - 3 * t ** 2 + 2
grid = np.linspace(-3, 3, 400)
for ax, start in zip(plt.subplots(1, 3)[1], (-2.0, 0.5, 2.0)):
    res = gradient_descent(double_well, lambda t: 4 * t ** 3 - 6 * t, start)
    ax.plot(grid, double_well(grid))
    ax.plot(res["theta"], res["loss"], "o--")
    ax.set(title=f"θ₀ = {start}", xlabel="θ", ylabel="Loss")
    print(f"✓ Start {start:+.1f} → θ = {res['theta'][-1]:+.5f}")
# %% [markdown]
# ## Exercise 3: Ill-Conditioning
# %%
def make_quadratic(A):
    return (lambda t: 0.5 * t @ A @ t), (lambda t: A @ t)
f3, g3 = make_quadratic(np.diag([1.0, 25.0]))
plot_results(f3, {f"η = {lr}": gradient_descent(f3, g3, [4, 2], lr=lr) for lr in (0.02, 0.05, 0.1)}, (-5, 5), (-5, 5), "κ = 25")
# %% [markdown]
# ## Exercise 4: Exact Line Search vs. Backtracking
# %%
A4 = np.diag([5.0, 2.0])
f4, g4 = make_quadratic(A4)
results = {"Exact": gradient_descent(f4, g4, [3, 3], hessian=A4), "Backtracking": gradient_descent(f4, g4, [3, 3])}
plot_results(f4, results, (-4, 4), (-4, 4), "Line searches")
for name, res in results.items():
    print(f"{name} step sizes: {res['eta'][:6].round(3)}")
# %% [markdown]
# ## Exercise 5: Rosenbrock
# %%
def rosenbrock(theta):
    x, y = theta
    return (1 - x) ** 2 + 100 * (y - x ** 2) ** 2
def rosenbrock_grad(theta):
    x, y = theta
    return np.array([-2 * (1 - x) - 400 * x * (y - x ** 2), 200 * (y - x ** 2)])
METHODS = {"η = 1e-3": 1e-3, "η = 1e-4": 1e-4, "η = 1e-5": 1e-5, "Backtracking": None}
for start in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    results = {name: gradient_descent(rosenbrock, rosenbrock_grad, start, lr=lr, n_iters=300) for name, lr in METHODS.items()}
    plot_results(rosenbrock, results, (-2, 2), (-1, 3), f"Start {start}")
