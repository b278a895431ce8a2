# %% [markdown]
# # Gradient descent: a worked solution

# %%
from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np


def on_grid(loss: Callable, across: tuple[float, float], up: tuple[float, float]) -> tuple[np.ndarray, ...]:
    """Return the three arrays that `contour` takes."""
    first, second = np.linspace(*across, 70), np.linspace(*up, 70)
    return first, second, np.array([[loss(np.array([a, b])) for a in first] for b in second])


# %% [markdown]
# ## Exercise 1: Three step sizes on a parabola
#
# The derivative is $2(\theta - 3)$. A point is an array, even in one dimension, so the same loop serves every exercise.


# %%
def parabola(theta: np.ndarray) -> np.ndarray:
    return (theta[0] - 3) ** 2 + 1


def parabola_gradient(theta: np.ndarray) -> np.ndarray:
    return 2 * (theta - 3)


def descend(gradient: Callable, start: list[float], rate: float, steps: int) -> np.ndarray:
    """Return the start and the point after each step, a row each."""
    theta = np.array(start, dtype=float)
    path = [theta]
    for _ in range(steps):
        # Not `-=`: that would also overwrite the entries already in `path`.
        theta = theta - rate * gradient(theta)
        path.append(theta)
    return np.array(path)


# %%
parabola_paths = {rate: descend(parabola_gradient, [-1], rate, steps=30) for rate in (0.05, 0.2, 1.0)}

fig, (iterate_axes, loss_axes) = plt.subplots(1, 2, figsize=(11, 4.2))
for rate, path in parabola_paths.items():
    iterate_axes.plot(path[:, 0], marker=".", linewidth=1, label=f"rate {rate}")
    loss_axes.plot([parabola(theta) for theta in path], marker=".", label=f"rate {rate}")
iterate_axes.set(title="Iterates", xlabel="iteration", ylabel="θ")
loss_axes.set(title="Loss", xlabel="iteration", ylabel="L(θ)")
loss_axes.legend()
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. A step multiplies the error $\theta - 3$ by $1 - 2\eta$. That factor is 0.9 at rate 0.05 and 0.6 at rate 0.2, so
#    both runs converge from one side. At rate 1 it is $-1$: the run jumps between $-1$ and 7 for ever, with the loss
#    stuck at 17. **It oscillates but does not diverge.** Divergence needs a rate above 1.
# 2. A small rate is safe but wastes steps: to shrink the error a hundredfold takes 44 steps at 0.05, and 10 at 0.2.
#    Above 0.5 each step overshoots, and from 1 on it overshoots by all that it corrects, or more. The fastest rate is
#    0.5, one over the curvature, which lands on the minimum in a single step.
# 3. The function is strictly convex, so its only stationary point is the global minimum, and a run that converges ends
#    there whatever its start. Whether it converges at all still depends on the rate, as the third run shows.

# %% [markdown]
# ## Exercise 2: Backtracking on a function with two minima
#
# The derivative $4\theta^3 - 6\theta$ is zero at the minima $\pm\sqrt{3/2} \approx \pm 1.225$, and at the hump, 0.


# %%
def double_well(theta: np.ndarray) -> np.ndarray:
    return theta[0] ** 4 - 3 * theta[0] ** 2 + 2


def double_well_gradient(theta: np.ndarray) -> np.ndarray:
    return 4 * theta**3 - 6 * theta


def backtrack(loss: Callable, theta: np.ndarray, slope: np.ndarray) -> float:
    """Return the first of 1, 1/2, 1/4, ... that meets the Armijo condition."""
    size = 1.0
    while loss(theta - size * slope) > loss(theta) - 1e-4 * size * (slope @ slope):
        size = size / 2
    return size


def descend_with_search(loss: Callable, gradient: Callable, start: list[float], steps: int) -> np.ndarray:
    points = [np.array(start, dtype=float)]
    for _ in range(steps):
        slope = gradient(points[-1])
        if np.linalg.norm(slope) < 1e-6:  # any closer, and rounding would decide the Armijo test
            break
        size = backtrack(loss, points[-1], slope)
        points.append(points[-1] - size * slope)
    return np.array(points)


# %%
domain = np.linspace(-3, 3, 200)
fig, panels = plt.subplots(1, 3, figsize=(12, 3.8), sharey=True)
for axes, start in zip(panels, (-2, 0.5, 2), strict=True):
    well_path = descend_with_search(double_well, double_well_gradient, [start], steps=50)
    axes.plot(domain, double_well([domain]), color="0.6")
    axes.plot(well_path[:, 0], double_well(well_path.T), "o--", color="tab:red", markersize=4, linewidth=1)
    axes.set(title=f"Backtracking from {start}", xlabel="θ", ylabel="L(θ)", ylim=(-1, 10))
    axes.label_outer()
    print(f"from {start:4}: ends at {well_path[-1, 0]:.4f}")
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. The function is not convex, and GD sees only the local slope, so it stays in whichever valley its early steps put
#    it. **That need not be the nearest.** From 2 the slope is 20, and the first step size accepted, 1/8, leaps over the
#    hump to $-0.5$, so the run ends at $-1.225$. The run from $-2$ mirrors it and ends at $+1.225$, as does the one
#    from 0.5. The Armijo condition asks only for a lower loss, wherever that is.
# 2. It tries a long step, and halves it until the loss falls by at least a small share of what the slope promises. A
#    short enough step always does, so the search ends, and it ends sooner where the curvature is low. Here it takes 1/4
#    on the gentle stretch at $\pm 0.5$, and 1/8 near the minima.
# 3. The curvature $12\theta^2 - 6$ has no upper bound, so no constant suits every start. At the minima it is 12, and a
#    rate above 1/6 cannot settle there. A rate of 0.1 can, yet from a start of 3 it overshoots further at each step and
#    diverges. A rate that is safe far out crawls near the minima.

# %% [markdown]
# ## Exercise 3: An ill-conditioned quadratic
#
# For a symmetric $A$, the gradient is $A\theta$.

# %%
NARROW = np.diag([1.0, 25.0])


def narrow(theta: np.ndarray) -> float:
    return theta @ NARROW @ theta / 2


def narrow_gradient(theta: np.ndarray) -> np.ndarray:
    return NARROW @ theta


# %%
narrow_grid = on_grid(narrow, (-5, 5), (-4, 4))
fig, panels = plt.subplots(1, 3, figsize=(12, 3.8), sharey=True)
for axes, rate, steps in zip(panels, (0.02, 0.05, 0.1), (60, 60, 8), strict=True):
    narrow_path = descend(narrow_gradient, [4, 1], rate, steps)
    axes.contour(*narrow_grid, levels=[0.5, 2, 5, 10, 20, 50, 100], colors="0.75", linewidths=0.8)
    axes.plot(narrow_path[:, 0], narrow_path[:, 1], marker=".", color="tab:red", linewidth=1)
    axes.set(title=f"rate {rate}", xlabel="θ₁", ylabel="θ₂", xlim=(-5, 5), ylim=(-4, 4), aspect="equal")
    axes.label_outer()
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. They are ellipses, long in the direction of low curvature. The condition number is the ratio of the eigenvalues,
#    25, and the ratio of an ellipse's axes is its root, 5.
# 2. The gradient is perpendicular to the level set through its point. On a circle that is the way to the centre, but on
#    a long ellipse it leads mostly across the valley. At $(4, 1)$ the gradient is $(4, 25)$, although most of the
#    distance to the minimum lies along the first axis.
# 3. A step multiplies $\theta_1$ by $1 - \eta$ and $\theta_2$ by $1 - 25\eta$. The second factor is 0.5 at rate 0.02,
#    which is smooth. At 0.05 it is $-0.25$, a zig-zag that dies out, and at 0.1 it is $-1.5$, a zig-zag that grows. The
#    steep direction thus caps the rate at $2/25 = 0.08$, and under that cap the flat direction shrinks by less than 8%
#    a step. The number of steps grows in proportion to the condition number.

# %% [markdown]
# ## Exercise 4: Exact line search against backtracking

# %%
MILD = np.diag([5.0, 2.0])


def mild(theta: np.ndarray) -> float:
    return theta @ MILD @ theta / 2


def mild_gradient(theta: np.ndarray) -> np.ndarray:
    return MILD @ theta


def descend_exactly(start: list[float], steps: int) -> np.ndarray:
    visited = [np.array(start, dtype=float)]
    for _ in range(steps):
        g = mild_gradient(visited[-1])
        best_size = (g @ g) / (g @ MILD @ g)
        visited.append(visited[-1] - best_size * g)
    return np.array(visited)


# %%
mild_start = [3, 3]
exact_path = descend_exactly(mild_start, steps=10)
searched_path = descend_with_search(mild, mild_gradient, mild_start, steps=10)

fig, (path_axes, loss_axes) = plt.subplots(1, 2, figsize=(11, 4.6))
path_axes.contour(*on_grid(mild, (-4, 4), (-4, 4)), levels=[0.3, 1, 3, 8, 16, 31.5], colors="0.75", linewidths=0.8)
for name, path in (("exact line search", exact_path), ("backtracking", searched_path)):
    path_axes.plot(path[:, 0], path[:, 1], marker=".", label=name)
    loss_axes.semilogy([mild(theta) for theta in path], marker=".", label=name)
path_axes.set(title="Paths", xlabel="θ₁", ylabel="θ₂", aspect="equal")
loss_axes.set(title="Loss", xlabel="iteration", ylabel="L(θ)")
loss_axes.legend()
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. The condition number is only 2.5, and both are fast. Exact search divides the loss by about 10 at every step, and
#    leads at first. Backtracking overtakes it by luck: its second step size, 1/2, is exactly one over the curvature in
#    $\theta_2$, which puts that coordinate at zero, and each later step divides the loss by 16. The best single step is
#    not the best sequence of steps. An exact step costs one more product with $A$, but its formula holds only for a
#    quadratic. Backtracking evaluates the loss at two or three trial points here, and works on any smooth function.
# 2. The exact step sizes alternate between 0.218 and 0.414. They lie between the reciprocals of the curvatures, 1/5 and
#    1/2, and successive steps are at right angles. Backtracking can only pick powers of one half, so it changes in
#    jumps: 1/4, then 1/2, then 1/4 from there on.

# %% [markdown]
# ## Exercise 5: The Rosenbrock function


# %%
def rosenbrock(theta: np.ndarray) -> np.ndarray:
    a, b = theta
    return (1 - a) ** 2 + 100 * (b - a**2) ** 2


def rosenbrock_gradient(theta: np.ndarray) -> np.ndarray:
    a, b = theta
    return np.array([-2 * (1 - a) - 400 * a * (b - a**2), 200 * (b - a**2)])


# %%
valley_grid = on_grid(rosenbrock, (-2, 2), (-1, 3))
fig, panels = plt.subplots(4, 2, figsize=(11, 15), layout="constrained")
for (path_axes, loss_axes), start in zip(panels, ([-1.5, 2], [-1, 0], [0, 2], [1.5, 1.5]), strict=True):
    runs = {"backtracking": descend_with_search(rosenbrock, rosenbrock_gradient, start, steps=2000)}
    for rate in (1e-3, 1e-4, 1e-5):
        runs[f"rate {rate:g}"] = descend(rosenbrock_gradient, start, rate, steps=2000)
    path_axes.contour(*valley_grid, levels=[1, 5, 25, 100, 300, 1000], colors="0.75", linewidths=0.8)
    for name, run in runs.items():
        path_axes.plot(run[:, 0], run[:, 1], marker="o", markevery=[-1], linewidth=1.2, label=name)
        loss_axes.semilogy(rosenbrock(run.T), label=name)
    path_axes.plot(1, 1, "k*", markersize=9)
    path_axes.set(title=f"Paths from {tuple(start)}", xlabel="θ₁", ylabel="θ₂")
    loss_axes.set(title=f"Loss from {tuple(start)}", xlabel="iteration", ylabel="L(θ)")
    loss_axes.legend(loc="upper right")
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. Every run reaches the valley, since the gradient on the walls is large and points at the floor. That is the steep
#    drop at the start of each loss curve: about 20 steps or fewer at $10^{-3}$, and up to 2000 at $10^{-5}$. On the
#    floor the gradient is small, and the rest is slow. At the minimum the curvatures are about 1002 and 0.4, a
#    condition number of 2500. From $(-1.5, 2)$, rate $10^{-3}$ needs over a thousand steps to round the bend. No run
#    has converged.
# 2. Backtracking takes nearly the longest step that still lowers the loss, so it hops from wall to wall: widely at
#    first from $(0, 2)$, and too finely to see elsewhere. Now and then a much longer step passes the test, and from
#    $(-1.5, 2)$ one crosses to the valley's other arm. A constant rate zig-zags only where the curvature exceeds
#    $1/\eta$, which happens at $10^{-3}$ in the first steps from $(-1.5, 2)$ and $(1.5, 1.5)$.
# 3. The rates $10^{-4}$ and $10^{-5}$ are stable but all but stop on the floor. There is little room above $10^{-3}$:
#    a rate over $2/1002 \approx 0.002$ cannot settle at the minimum, and a few times that diverges from the outer
#    starts. Backtracking needs no such tuning, but pays about ten trial points for each step.
