"""
Homework 1: Gradient Descent - Complete Solution
================================================
Run this script to reproduce all figures and results.
"""
from typing import Callable, Optional

import matplotlib.pyplot as plt
import numpy as np

plt.rcParams.update({"axes.grid": True, "grid.alpha": 0.3})


# ---------------------------------------------------------------------------
# Core algorithms
# ---------------------------------------------------------------------------
def armijo_step(f: Callable, x: np.ndarray, grad: np.ndarray,
                initial: float = 1.0, shrink: float = 0.5, c: float = 1e-4) -> float:
    """Shrink the step until the sufficient-decrease condition is satisfied."""
    step, fx = initial, f(x)
    for _ in range(50):
        if f(x - step * grad) <= fx - c * step * float(grad @ grad):
            break
        step *= shrink
    return step


def gradient_descent(f: Callable, grad_f: Callable, x0, lr: Optional[float] = None,
                     hessian: Optional[np.ndarray] = None, max_iter: int = 100, tol: float = 1e-6) -> dict:
    """Run gradient descent.

    Uses a constant step if `lr` is given, exact line search if `hessian` is given, and backtracking otherwise.
    """
    x = np.atleast_1d(np.array(x0, dtype=float))
    history = {"x": [x.copy()], "loss": [f(x)], "step": []}
    for _ in range(max_iter):
        grad = grad_f(x)
        if np.linalg.norm(grad) < tol:
            break
        if lr is not None:
            step = lr
        elif hessian is not None:
            step = (grad @ grad) / (grad @ hessian @ grad)
        else:
            step = armijo_step(f, x, grad)
        x = x - step * grad
        history["x"].append(x.copy())
        history["loss"].append(f(x))
        history["step"].append(step)
    return {key: np.array(value) for key, value in history.items()}


def plot_contours(ax, f: Callable, xlim, ylim, levels=20) -> None:
    """Draw the level sets of a 2D function."""
    X, Y = np.meshgrid(np.linspace(*xlim, 70), np.linspace(*ylim, 70))
    Z = np.array([f(p) for p in np.column_stack([X.ravel(), Y.ravel()])]).reshape(X.shape)
    ax.contour(X, Y, Z, levels=levels, cmap="viridis", alpha=0.6)
    ax.set(xlim=xlim, ylim=ylim, xlabel=r"$\theta_1$", ylabel=r"$\theta_2$")


def banner(text: str) -> None:
    print("\n" + "=" * 60 + f"\n{text}\n" + "=" * 60)


# ---------------------------------------------------------------------------
# Exercises
# ---------------------------------------------------------------------------
def exercise_1() -> None:
    banner("Exercise 1: GD on a 1D function")
    f = lambda x: (x[0] - 3) ** 2 + 1
    grad_f = lambda x: 2 * (x - 3)

    fig, axes = plt.subplots(2, 3, figsize=(14, 6))
    for i, lr in enumerate([0.05, 0.2, 1.0]):
        result = gradient_descent(f, grad_f, 0.0, lr=lr, max_iter=40)
        xs = result["x"][:, 0]
        axes[0, i].axhline(0, color="black", linewidth=1)
        axes[0, i].scatter(xs, np.zeros_like(xs), c=np.arange(len(xs)), zorder=3)
        axes[0, i].set(title=f"Iterates (η = {lr})", xlabel="θ", yticks=[])
        axes[1, i].plot(result["loss"], marker="o", markersize=3)
        axes[1, i].set(xlabel="Iteration", ylabel="Loss")
        print(f"η = {lr:<5} → θ = {xs[-1]:.6f}, loss = {result['loss'][-1]:.6f}")
    plt.show()
    print("Key takeaway: even on a convex function, the step size decides between slow, fast and no convergence.")


def exercise_2() -> None:
    banner("Exercise 2: Backtracking line search")
    f = lambda x: x[0] ** 4 - 3 * x[0] ** 2 + 2
    grad_f = lambda x: 4 * x ** 3 - 6 * x

    grid = np.linspace(-3, 3, 400)
    fig, axes = plt.subplots(1, 3, figsize=(14, 4))
    for ax, x0 in zip(axes, [-2.0, 0.5, 2.0]):
        result = gradient_descent(f, grad_f, x0)
        ax.plot(grid, f([grid]), label="L(θ)")
        ax.plot(result["x"][:, 0], result["loss"], "ro--", label="Iterates")
        ax.set(title=f"θ₀ = {x0}", xlabel="θ", ylabel="Loss")
        ax.legend()
        print(f"θ₀ = {x0:>4} → θ = {result['x'][-1, 0]:.6f} in {len(result['step'])} iterations")
    plt.show()
    print("Key takeaway: the start selects the minimum, and backtracking avoids the blow-up of a large fixed step.")


def exercise_3() -> None:
    banner("Exercise 3: GD in 2D")
    A = np.diag([1.0, 25.0])
    f = lambda x: 0.5 * x @ A @ x

    fig, axes = plt.subplots(1, 3, figsize=(14, 4))
    for ax, lr in zip(axes, [0.02, 0.05, 0.1]):
        result = gradient_descent(f, lambda x: A @ x, [2.0, 2.0], lr=lr, max_iter=50)
        plot_contours(ax, f, (-5, 5), (-5, 5))
        ax.plot(*result["x"].T, "r.-")
        ax.set_title(f"η = {lr}")
        print(f"η = {lr:<5} → final loss = {result['loss'][-1]:.3e}")
    plt.show()
    print("Key takeaway: ill-conditioning stretches the ellipses and causes zig-zagging and slow progress.")


def exercise_4() -> None:
    banner("Exercise 4: Exact line search vs backtracking")
    A = np.diag([5.0, 2.0])
    f = lambda x: 0.5 * x @ A @ x
    grad_f = lambda x: A @ x

    results = {
        "Exact line search": gradient_descent(f, grad_f, [3.0, 3.0], hessian=A),
        "Backtracking": gradient_descent(f, grad_f, [3.0, 3.0]),
    }
    fig, axes = plt.subplots(1, 2, figsize=(12, 5))
    plot_contours(axes[0], f, (-4, 4), (-4, 4))
    for name, result in results.items():
        axes[0].plot(*result["x"].T, "o-", label=name)
        axes[1].semilogy(result["loss"], "o-", label=name)
        print(f"{name}: {len(result['step'])} iterations, first steps {np.round(result['step'][:4], 3)}")
    axes[1].set(xlabel="Iteration", ylabel="Loss")
    for ax in axes:
        ax.legend()
    plt.show()
    print("Key takeaway: both converge quickly; backtracking is restricted to powers of one half.")


def exercise_5() -> None:
    banner("Exercise 5: Rosenbrock function")
    f = lambda x: (1 - x[0]) ** 2 + 100 * (x[1] - x[0] ** 2) ** 2
    grad_f = lambda x: np.array([-2 * (1 - x[0]) - 400 * x[0] * (x[1] - x[0] ** 2), 200 * (x[1] - x[0] ** 2)])

    fig, axes = plt.subplots(2, 2, figsize=(12, 10))
    for ax, x0 in zip(axes.flat, [(-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5)]):
        plot_contours(ax, f, (-2, 2), (-1, 3), levels=np.logspace(-0.5, 3.5, 15))
        for lr in [1e-3, 1e-4, 1e-5, None]:
            name = "Backtracking" if lr is None else f"η = {lr:g}"
            result = gradient_descent(f, grad_f, x0, lr=lr, max_iter=1500)
            ax.plot(*result["x"].T, label=name)
            print(f"start {x0}, {name:<12} → θ = {np.round(result['x'][-1], 4)}")
        ax.set_title(f"Start: {x0}")
        ax.legend(loc="lower right")
    plt.show()
    # The convergence plots can be added in the same way as in Exercise 4.
    print("Key takeaway: the valley is easy to find but hard to follow.")


if __name__ == "__main__":
    exercise_1()
    exercise_2()
    exercise_3()
    exercise_4()
    exercise_5()
