"""
Homework 1: Gradient Descent
Complete solution with visualizations for all five exercises.
"""
from typing import Callable, Tuple

import matplotlib.pyplot as plt
import numpy as np

plt.rcParams.update({"axes.grid": True, "grid.alpha": 0.3})


def banner(text: str) -> None:
    print("\n" + "=" * 60 + f"\n{text}\n" + "=" * 60)


def gradient_descent(loss: Callable, grad: Callable, theta0, lr: float, n_iters: int) -> Tuple[np.ndarray, np.ndarray]:
    """Run gradient descent with a fixed learning rate."""
    theta = np.asarray(theta0, dtype=float)
    trajectory = [theta.copy()]
    for _ in range(n_iters):
        theta = theta - lr * grad(theta)
        trajectory.append(theta.copy())
    return np.array(trajectory), np.array([loss(t) for t in trajectory])


def armijo_step(loss: Callable, grad: Callable, theta, lr: float = 1.0, shrink: float = 0.5, c: float = 1e-4) -> float:
    """Shrink the learning rate until it gives sufficient decrease."""
    g, current = grad(theta), loss(theta)
    for _ in range(50):
        if loss(theta - lr * g) <= current - c * lr * np.sum(g * g):
            break
        lr *= shrink
    return lr


def gradient_descent_armijo(loss: Callable, grad: Callable, theta0, n_iters: int, tol: float = 1e-6):
    """Run gradient descent with a backtracking line search."""
    theta = np.asarray(theta0, dtype=float)
    trajectory = [theta.copy()]
    for _ in range(n_iters):
        if np.linalg.norm(grad(theta)) < tol:
            break
        theta = theta - armijo_step(loss, grad, theta) * grad(theta)
        trajectory.append(theta.copy())
    return np.array(trajectory), np.array([loss(t) for t in trajectory])


def draw_ellipses(ax, matrix: np.ndarray, extent: float) -> None:
    """Draw the level sets of the quadratic form."""
    axis = np.linspace(-extent, extent, 150)
    grid = np.stack(np.meshgrid(axis, axis), axis=-1)
    ax.contour(axis, axis, 0.5 * np.sum((grid @ matrix) * grid, axis=-1), levels=18, cmap="viridis")
    ax.set(xlim=(-extent, extent), ylim=(-extent, extent), xlabel="θ₁", ylabel="θ₂")


# ------------------------------------------------------------------
banner("EXERCISE 1: GD on a 1D function")
fig, axes = plt.subplots(2, 3, figsize=(15, 7))
for col, lr in enumerate((0.05, 0.2, 1.0)):
    traj, values = gradient_descent(lambda t: (t - 3) ** 2 + 1, lambda t: 2 * (t - 3), 8.0, lr, 35)
    axes[0, col].hlines(0, -3, 9, color="black")
    axes[0, col].scatter(traj, np.zeros_like(traj), c=np.arange(len(traj)), cmap="plasma", zorder=3)
    axes[0, col].set(title=f"Iterates (η = {lr})", xlabel="θ", yticks=[])
    axes[1, col].plot(values, marker="o", markersize=3)
    axes[1, col].set(title=f"Loss (η = {lr})", xlabel="Iteration", ylabel="L(θ)")
    print(f"  η = {lr:<5} → θ = {traj[-1]:.6f}, L = {values[-1]:.6f}")
plt.show()
print("Key takeaway: 0.05 is slow, 0.2 is fast, and 1.0 oscillates without ever improving.")

# ------------------------------------------------------------------
banner("EXERCISE 2: Backtracking line search")
double_well = lambda t: t ** 4 - 3 * t ** 2 + 2
double_well_grad = lambda t: 4 * t ** 3 - 6 * t
domain = np.linspace(-3, 3, 400)
fig, axes = plt.subplots(1, 3, figsize=(15, 4))
for ax, start in zip(axes, (-2.0, 0.5, 2.0)):
    traj, values = gradient_descent_armijo(double_well, double_well_grad, start, 100)
    ax.plot(domain, double_well(domain), label="L(θ)")
    ax.plot(traj, values, "o--", color="crimson", label="Iterates")
    ax.set(title=f"θ₀ = {start}", xlabel="θ")
    ax.legend()
    print(f"  θ₀ = {start:>4} → θ* = {traj[-1]:.6f}")
plt.show()
print("Key takeaway: the start decides the minimum; Armijo avoids the blow-up of a large fixed step.")

# ------------------------------------------------------------------
banner("EXERCISE 3: GD in 2D")
A = np.diag([1.0, 25.0])
quadratic = lambda t: 0.5 * t @ A @ t
quadratic_grad = lambda t: A @ t
fig, axes = plt.subplots(1, 3, figsize=(15, 5))
for ax, lr in zip(axes, (0.02, 0.05, 0.1)):
    traj, values = gradient_descent(quadratic, quadratic_grad, [2.5, 1.0], lr, 40)
    draw_ellipses(ax, A, 3.0)
    ax.plot(traj[:, 0], traj[:, 1], "o-", color="crimson", markersize=3)
    ax.set_title(f"η = {lr}")
    print(f"  η = {lr:<5} → final loss {values[-1]:.3e}")
plt.show()
print("Key takeaway: the steep direction caps the step at 0.08, so the flat direction is slow.")

# ------------------------------------------------------------------
banner("EXERCISE 4: Exact line search vs backtracking")
A = np.diag([5.0, 2.0])
theta = np.array([3.0, 3.0])
exact_traj = [theta.copy()]
for _ in range(20):
    g = quadratic_grad(theta)
    optimal_lr = (g @ g) / (theta @ A @ g)  # closed-form optimal step
    theta = theta - optimal_lr * g
    exact_traj.append(theta.copy())
    if np.linalg.norm(theta) < 1e-8:
        break
exact_traj = np.array(exact_traj)
bt_traj, bt_values = gradient_descent_armijo(quadratic, quadratic_grad, [3.0, 3.0], 20)

fig, (left, right) = plt.subplots(1, 2, figsize=(12, 5))
draw_ellipses(left, A, 13.0)
left.plot(*exact_traj.T, "o-", label="Exact line search")
left.plot(*bt_traj.T, "s-", label="Backtracking")
left.legend()
right.semilogy([quadratic(t) for t in exact_traj], label="Exact line search")
right.semilogy(bt_values, label="Backtracking")
right.set(xlabel="Iteration", ylabel="L(θ)")
right.legend()
plt.show()
print("Key takeaway: exact line search is optimal per step but needs a closed form.")

# ------------------------------------------------------------------
banner("EXERCISE 5: Rosenbrock function")


def rosenbrock(t):
    return (1 - t[0]) ** 2 + 100 * (t[1] - t[0] ** 2) ** 2


def rosenbrock_grad(t):
    residual = t[1] - t[0] ** 2
    return np.array([-2 * (1 - t[0]) - 400 * t[0] * residual, 200 * residual])


mesh = np.meshgrid(np.linspace(-2, 2, 150), np.linspace(-1, 3, 150))
fig, axes = plt.subplots(2, 4, figsize=(20, 9))
for col, start in enumerate([(-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5)]):
    runs = {f"η = {lr:.0e}": gradient_descent(rosenbrock, rosenbrock_grad, start, lr, 2000) for lr in (1e-3, 1e-4, 1e-5)}
    runs["Backtracking"] = gradient_descent_armijo(rosenbrock, rosenbrock_grad, start, 2000)
    axes[0, col].contour(*mesh, rosenbrock(mesh), levels=np.logspace(-1, 3, 14), cmap="Greys")
    axes[0, col].set_title(f"Start {start}")
    for name, (traj, values) in runs.items():
        axes[0, col].plot(traj[:, 0], traj[:, 1], label=name)
        axes[1, col].semilogy(values, label=name)
        print(f"  {str(start):<12} {name:<13} final loss {values[-1]:.3e}")
    axes[1, col].set(xlabel="Iteration", ylabel="L(θ)")
    axes[1, col].legend()
plt.show()
print("Key takeaway: reaching the valley is quick, following it is slow. Backtracking helps the most.")
