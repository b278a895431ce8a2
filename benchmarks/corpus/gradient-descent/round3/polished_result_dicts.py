"""Homework 1 - Gradient Descent.

Each exercise lives in its own function; run the file to reproduce all figures.
"""
import matplotlib.pyplot as plt
import numpy as np


# ---------- Core routines ----------

def backtracking_line_search(func, theta, gradient, initial_step=1.0, decay=0.5, armijo_c=1e-4):
    """Return the first step size that gives a sufficient decrease."""
    step = initial_step
    reference = func(theta)
    slope = float(np.vdot(gradient, gradient))
    while func(theta - step * gradient) > reference - armijo_c * step * slope:
        step *= decay
    return step


def optimize(func, grad, theta_init, step_size="backtracking", max_iter=200, tol=1e-6):
    """Minimize `func` with gradient descent.

    Args:
        step_size: a float, "backtracking", or a callable that maps the gradient to a step.

    Returns:
        A dict with the iterates, the losses and the step sizes.
    """
    theta = np.array(theta_init, dtype=float)
    history = {"theta": [theta.copy()], "loss": [func(theta)], "step": []}
    for iteration in range(max_iter):
        gradient = grad(theta)
        if np.linalg.norm(gradient) < tol:
            break
        if step_size == "backtracking":
            step = backtracking_line_search(func, theta, gradient)
        elif callable(step_size):
            step = step_size(gradient)
        else:
            step = step_size
        theta -= step * gradient
        history["theta"].append(theta.copy())
        history["loss"].append(func(theta))
        history["step"].append(step)
    return {key: np.array(values) for key, values in history.items()}


def plot_quadratic_contours(ax, matrix, radius):
    """Draw level sets of 0.5 * theta^T matrix theta."""
    t1, t2 = np.meshgrid(*[np.linspace(-radius, radius, 160)] * 2)
    height = 0.5 * (matrix[0, 0] * t1**2 + (matrix[0, 1] + matrix[1, 0]) * t1 * t2 + matrix[1, 1] * t2**2)
    ax.contour(t1, t2, height, levels=16, alpha=0.6)
    ax.set_xlim(-radius, radius)
    ax.set_ylim(-radius, radius)
    ax.set_xlabel(r"$\Theta_1$")
    ax.set_ylabel(r"$\Theta_2$")


# ---------- Exercises ----------

def exercise_1():
    """Observations: 0.05 converges slowly, 0.2 converges quickly, and 1.0 oscillates at a constant loss.
    The function is strictly convex, so every convergent run has the same limit."""
    func = lambda t: (t - 3.0) ** 2 + 1.0
    grad = lambda t: 2.0 * (t - 3.0)
    fig, axes = plt.subplots(3, 2, figsize=(11, 9))
    for (ax_line, ax_loss), eta in zip(axes, [0.05, 0.2, 1.0]):
        result = optimize(func, grad, -3.0, eta, max_iter=50)
        ax_line.axhline(0, color="black", linewidth=1)
        ax_line.scatter(result["theta"], np.zeros_like(result["theta"]), alpha=0.6)
        ax_line.set_title(rf"Iterates on the real line, $\eta$ = {eta}")
        ax_line.set_yticks([])
        ax_loss.plot(result["loss"], marker=".")
        ax_loss.set_title(rf"Loss per iteration, $\eta$ = {eta}")
        print(f"[Ex 1] eta={eta}: final theta={result['theta'][-1]:.4f}, final loss={result['loss'][-1]:.4f}")


def exercise_2():
    """Observations: the basin reached by the first step determines the minimum. Backtracking shortens the step
    on steep slopes, which is exactly where a large constant step would diverge."""
    func = lambda t: t**4 - 3.0 * t**2 + 2.0
    grad = lambda t: 4.0 * t**3 - 6.0 * t
    grid = np.linspace(-3, 3, 500)
    fig, axes = plt.subplots(1, 3, figsize=(15, 4))
    for ax, theta_init in zip(axes, [-2.0, 0.5, 2.0]):
        result = optimize(func, grad, theta_init, "backtracking")
        ax.plot(grid, func(grid), label="Objective")
        ax.plot(result["theta"], result["loss"], "o--", label="Trajectory")
        ax.set_title(rf"Backtracking, $\Theta_0$ = {theta_init}")
        ax.legend()
        print(f"[Ex 2] start={theta_init}: converged to {result['theta'][-1]:.4f}")


def exercise_3():
    """Observations: a condition number of 25 gives elongated ellipses. Gradients are normal to them, which causes
    zig-zagging across the valley and slow progress along it. Steps above 0.08 diverge."""
    matrix = np.diag([1.0, 25.0])
    fig, axes = plt.subplots(1, 3, figsize=(15, 5))
    for ax, eta in zip(axes, [0.02, 0.05, 0.1]):
        result = optimize(lambda t: 0.5 * t @ matrix @ t, lambda t: matrix @ t, [4.0, 1.5], eta, max_iter=60)
        plot_quadratic_contours(ax, matrix, radius=5)
        ax.plot(result["theta"][:, 0], result["theta"][:, 1], "r.-")
        ax.set_title(rf"Constant step $\eta$ = {eta}")


def exercise_4():
    """Observations: both methods converge linearly at a similar speed. Exact steps alternate between two values,
    while backtracking is restricted to powers of one half."""
    hessian = np.diag([5.0, 2.0])
    func = lambda t: 0.5 * t @ hessian @ t
    grad = lambda t: hessian @ t
    exact = optimize(func, grad, [3.0, 3.0], lambda g: (g @ g) / (g @ hessian @ g), max_iter=30)
    armijo = optimize(func, grad, [3.0, 3.0], "backtracking", max_iter=30)

    fig, (ax_map, ax_curve, ax_step) = plt.subplots(1, 3, figsize=(16, 5))
    plot_quadratic_contours(ax_map, hessian, radius=4)
    for label, result in [("Exact line search", exact), ("Backtracking", armijo)]:
        ax_map.plot(*result["theta"].T, marker="o", label=label)
        ax_curve.semilogy(result["loss"], label=label)
        ax_step.plot(result["step"], marker="s", label=label)
    ax_curve.set(xlabel="Iteration", ylabel="Loss")
    ax_step.set(xlabel="Iteration", ylabel="Step size")
    for ax in (ax_map, ax_curve, ax_step):
        ax.legend()


def exercise_5():
    """Observations: every run reaches the valley, but small constant steps are too slow to follow its bend.
    Backtracking zig-zags and still makes the most progress. None of the runs diverges."""
    def func(t):
        return (1.0 - t[0]) ** 2 + 100.0 * (t[1] - t[0] ** 2) ** 2

    def grad(t):
        d_first = -2.0 * (1.0 - t[0]) - 400.0 * t[0] * (t[1] - t[0] ** 2)
        d_second = 200.0 * (t[1] - t[0] ** 2)
        return np.array([d_first, d_second])

    mesh = np.meshgrid(np.linspace(-2, 2, 160), np.linspace(-1, 3, 160))
    for start in [(-1.5, 2.0), (-1.0, 0.0), (0.0, 2.0), (1.5, 1.5)]:
        fig, (ax_path, ax_hist) = plt.subplots(1, 2, figsize=(13, 5))
        ax_path.contour(*mesh, func(mesh), levels=np.logspace(-0.5, 3.4, 16), colors="gray", alpha=0.4)
        for setting in [1e-3, 1e-4, 1e-5, "backtracking"]:
            result = optimize(func, grad, start, setting, max_iter=2000)
            ax_path.plot(*result["theta"].T, label=f"step: {setting}")
            ax_hist.semilogy(result["loss"], label=f"step: {setting}")
            print(f"[Ex 5] start={start}, step={setting}: final loss={result['loss'][-1]:.3e}")
        ax_path.set_title(f"Trajectories from {start}")
        ax_hist.set(title=f"Loss from {start}", xlabel="Iteration")
        ax_hist.legend()


def main():
    for exercise in (exercise_1, exercise_2, exercise_3, exercise_4, exercise_5):
        exercise()
        plt.show()


if __name__ == "__main__":
    main()
