# %% [markdown]
# # Homework 1: gradient descent

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt


def fixed_descent(grad, start, rate, steps):
    """All the iterates of GD at a constant rate, the start included."""
    point = np.array(start, dtype=float)
    trail = [point]
    for _ in range(steps):
        point = point - rate * grad(point)
        trail.append(point)
    return np.array(trail)


# %% [markdown]
# ## Exercise 1: three step sizes on a parabola

# %%
def parabola(t):
    return (t - 3) ** 2 + 1


def parabola_slope(t):
    return 2 * (t - 3)


first_guess = -1.0
slow = fixed_descent(parabola_slope, first_guess, 0.05, 40)
good = fixed_descent(parabola_slope, first_guess, 0.2, 40)
bouncing = fixed_descent(parabola_slope, first_guess, 1.0, 40)

fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
left.plot(slow, "o-", ms=3, label="eta = 0.05")
left.plot(good, "s-", ms=3, label="eta = 0.2")
left.plot(bouncing, "^-", ms=3, lw=0.6, label="eta = 1")
left.axhline(3, color="k", ls=":", label="minimiser theta = 3")
left.set(xlabel="iteration", ylabel="theta", title="Iterates from theta = -1")
left.legend()
for trail in (slow, good, bouncing):
    right.plot(parabola(trail))
right.legend(["step size 0.05", "step size 0.2", "step size 1"])
right.set(xlabel="iteration", ylabel="loss", title="Loss during 40 steps")
plt.show()

for rate, trail in [(0.05, slow), (0.2, good), (1.0, bouncing)]:
    print(f"eta = {rate}: final theta = {trail[-1]:.5f}, final loss = {parabola(trail[-1]):.5f}")

# %% [markdown]
# 1. Each step multiplies the distance to 3 by 1 - 2 eta. The factors are 0.9 and 0.6 for the two small rates, so they
#    converge. At eta = 1 it is -1: the iterate jumps between -1 and 7 for ever. No run diverges.
# 2. Too small a rate wastes steps; too large a rate overshoots, and above 1 the overshoot grows. The fastest is
#    eta = 0.5, which lands on the minimum in one step.
# 3. Convexity guarantees that a stationary point is the global minimum, so there is nowhere to get stuck. Whether we
#    arrive, and how quickly, still depends on the rate.

# %% [markdown]
# ## Exercise 2: backtracking on a function with two minima

# %%
def armijo_step(f, point, g, c=1e-4, shrink=0.5):
    step = 1.0
    while f(point - step * g) > f(point) - c * step * np.sum(g * g):
        step *= shrink
    return step


def searched_descent(f, grad, start, max_steps, tol=1e-6):
    point = np.array(start, dtype=float)
    trail, sizes = [point], []
    for _ in range(max_steps):
        g = grad(point)
        if np.linalg.norm(g) < tol:
            break
        step = armijo_step(f, point, g)
        point = point - step * g
        trail.append(point)
        sizes.append(step)
    return np.array(trail), np.array(sizes)


def double_well(t):
    return t ** 4 - 3 * t ** 2 + 2


def double_well_slope(t):
    return 4 * t ** 3 - 6 * t


grid = np.linspace(-3, 3, 400)
fig, panels = plt.subplots(1, 3, figsize=(14, 4), sharey=True)
well_rows = []
for panel, origin in zip(panels, [-2.0, 0.5, 2.0]):
    trail, sizes = searched_descent(double_well, double_well_slope, origin, 100)
    panel.plot(grid, double_well(grid), color="grey", label="L(theta)")
    panel.plot(trail, double_well(trail), "o--", ms=4, label="iterates")
    panel.plot(trail[0], double_well(trail[0]), "gs", ms=9, label="start")
    panel.plot(trail[-1], double_well(trail[-1]), "r*", ms=13, label="last iterate")
    panel.set(xlabel="theta", ylabel="loss", title=f"Backtracking from {origin:g}")
    panel.legend()
    well_rows.append([origin, len(sizes), float(trail[-1]), float(double_well(trail[-1])), sizes[0]])
plt.show()

well_table = pd.DataFrame(well_rows, columns=["start", "steps", "final theta", "final loss", "first step size"])
print(well_table.to_string(index=False))

# %% [markdown]
# 1. The function is not convex: it has minima at plus and minus sqrt(1.5), and GD only uses local information. It is
#    not always the nearest one, because Armijo accepts any step that lowers the loss enough, even one across the hump.
# 2. It tries a long step and halves it until the real decrease is a fair part of the predicted one. Where the
#    curvature is large this takes more halvings, so the function values stand in for the curvature.
# 3. The second derivative is 12 at the minima, so a constant step above 1/6 cannot settle there. Further out the walls
#    are steeper and such a step blows up, while a tiny step crawls near the flat top at 0.

# %% [markdown]
# ## Exercise 3: an ill-conditioned quadratic

# %%
narrow = np.diag([1.0, 25.0])


def narrow_loss(p):
    return 0.5 * p @ narrow @ p


def narrow_grad(p):
    return narrow @ p


u, v = np.meshgrid(np.linspace(-5, 5, 200), np.linspace(-4, 4, 200))
narrow_height = 0.5 * (u ** 2 + 25 * v ** 2)
fig, panels = plt.subplots(1, 3, figsize=(15, 4.5))
for panel, (rate, steps) in zip(panels, [(0.02, 120), (0.05, 120), (0.1, 4)]):
    trail = fixed_descent(narrow_grad, [4.0, 0.7], rate, steps)
    panel.contour(u, v, narrow_height, levels=[0.2, 1, 3, 8, 15, 30, 60, 120], colors="lightgrey")
    panel.plot(trail[:, 0], trail[:, 1], "o-", ms=3, label="GD path")
    panel.plot(0, 0, "k*", label="minimum")
    panel.set_xlabel("theta_1 (curvature 1)")
    panel.set_ylabel("theta_2 (curvature 25)")
    panel.set_title(f"eta = {rate}, {steps} steps from (4, 0.7)")
    panel.legend()
    print(f"eta = {rate}: loss {narrow_loss(trail[-1]):.4g} after {steps} steps, "
          f"distance to the minimum {np.linalg.norm(trail[-1]):.4g}")
plt.show()
print("condition number of A:", np.linalg.cond(narrow))

# %% [markdown]
# 1. They are ellipses, stretched along theta_1. The ratio of their axes is 5, the root of the condition number 25.
# 2. The gradient is perpendicular to the level set. Except on the axes, the descent direction points mostly across
#    the valley and not at the minimum.
# 3. theta_2 is multiplied by 1 - 25 eta at each step, which is negative above 0.04: that is the zig-zag. Above 0.08 it
#    grows, so I cut the third run short. A stable rate therefore shrinks theta_1 by less than 8% in a step.

# %% [markdown]
# ## Exercise 4: exact line search against backtracking

# %%
bowl = np.diag([5.0, 2.0])


def bowl_loss(p):
    return 0.5 * p @ bowl @ p


def bowl_grad(p):
    return bowl @ p


def exact_descent(start, max_steps, tol=1e-6):
    point = np.array(start, dtype=float)
    trail, sizes = [point], []
    for _ in range(max_steps):
        g = bowl_grad(point)
        if np.linalg.norm(g) < tol:
            break
        step = (g @ g) / (g @ bowl @ g)
        point = point - step * g
        trail.append(point)
        sizes.append(step)
    return np.array(trail), np.array(sizes)


exact_trail, exact_sizes = exact_descent([3, 3], 100)
armijo_trail, armijo_sizes = searched_descent(bowl_loss, bowl_grad, [3, 3], 100)

u, v = np.meshgrid(np.linspace(-4, 4, 200), np.linspace(-4, 4, 200))
fig, (paths, losses, lengths) = plt.subplots(1, 3, figsize=(15, 4.5))
paths.contour(u, v, 0.5 * (5 * u ** 2 + 2 * v ** 2), levels=14, colors="lightgrey")
paths.plot(*exact_trail.T, "o-", label="exact line search")
paths.plot(*armijo_trail.T, "s--", label="backtracking")
paths.set(xlabel="theta_1", ylabel="theta_2", title="Paths from (3, 3), A = diag(5, 2)")
paths.legend()
losses.semilogy([bowl_loss(p) for p in exact_trail], "o-", label="exact line search")
losses.semilogy([bowl_loss(p) for p in armijo_trail], "s--", label="backtracking")
losses.set(xlabel="iteration", ylabel="loss", title="Loss of the two methods")
losses.legend()
lengths.plot(exact_sizes, "o-", label="exact line search")
lengths.plot(armijo_sizes, "s--", label="backtracking")
lengths.set(xlabel="iteration", ylabel="step size", title="Chosen step sizes")
lengths.legend()
plt.show()

print(f"Exact line search: {len(exact_sizes)} iterations, final loss {bowl_loss(exact_trail[-1]):.2e}")
print(f"Backtracking: {len(armijo_sizes)} iterations, final loss {bowl_loss(armijo_trail[-1]):.2e}")

# %% [markdown]
# 1. Exact search shrinks the loss by a steady factor and costs one product with A per step, but its formula needs a
#    quadratic. Backtracking costs two or three trial losses per step. Here it stops sooner, by luck: the step 0.5 is
#    exactly 1/2 and removes theta_2 at once.
# 2. The exact steps alternate between two values in [1/5, 1/2], because successive gradients are perpendicular.
#    Backtracking can only choose powers of one half, and takes 0.25 nearly every time.

# %% [markdown]
# ## Exercise 5: the Rosenbrock function

# %%
def banana(p):
    return (1 - p[0]) ** 2 + 100 * (p[1] - p[0] ** 2) ** 2


def banana_grad(p):
    gap = p[1] - p[0] ** 2
    return np.array([-2 * (1 - p[0]) - 400 * p[0] * gap, 200 * gap])


BUDGET = 2000
u, v = np.meshgrid(np.linspace(-2, 2, 200), np.linspace(-1, 3, 200))
banana_height = banana([u, v])
summary = []
for origin in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    runs = {f"constant {rate:g}": fixed_descent(banana_grad, origin, rate, BUDGET) for rate in (1e-3, 1e-4, 1e-5)}
    runs["backtracking"] = searched_descent(banana, banana_grad, origin, BUDGET)[0]
    fig, (land, curves) = plt.subplots(1, 2, figsize=(12, 4.5))
    land.contour(u, v, banana_height, levels=np.logspace(-1, 3, 9), colors="lightgrey")
    for method, trail in runs.items():
        land.plot(trail[:, 0], trail[:, 1], lw=1.2, label=method)
        curves.semilogy(banana(trail.T), label=method)
        summary.append({"start": str(origin), "method": method, "steps": len(trail) - 1,
                        "final loss": banana(trail[-1]), "distance to (1, 1)": np.linalg.norm(trail[-1] - 1)})
    land.plot(1, 1, "k*", ms=11, label="minimum (1, 1)")
    land.set(xlabel="theta_1", ylabel="theta_2", title=f"Paths from {origin}")
    land.legend()
    curves.set(xlabel="iteration", ylabel="loss", title=f"Loss from {origin}")
    curves.legend()
    plt.show()

print(f"Rosenbrock, at most {BUDGET} iterations per run")
print(pd.DataFrame(summary).to_string(index=False))

# %% [markdown]
# 1. Backtracking and the rate 1e-3 reach the valley in some tens of steps at most, 1e-4 in hundreds, and 1e-5 needs
#    about the whole budget. Following the bend is far slower: after 2000 steps no run has met the tolerance.
# 2. The backtracking runs zig-zag, since they take about the longest step that still lowers the loss and so cross the
#    valley floor. The small constant rates are below that limit and are smooth.
# 3. 1e-5 and 1e-4 hardly move along the valley. The largest curvature at the minimum is about 1000, so a rate above
#    2e-3 would oscillate there, and a much larger one would diverge on the walls.
