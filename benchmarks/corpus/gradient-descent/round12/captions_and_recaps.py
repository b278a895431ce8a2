# %% [markdown]
# # Homework 1: gradient descent

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd


def descend(grad, start, rate, steps):
    """Constant-rate GD. Returns all the iterates, the start included."""
    trail = [np.array(start, dtype=float)]
    for _ in range(steps):
        trail.append(trail[-1] - rate * grad(trail[-1]))
    return np.array(trail)


# %% [markdown]
# ## Exercise 1: three step sizes on a parabola

# %%
def parabola(t):
    return (t - 3) ** 2 + 1


def parabola_slope(t):
    return 2 * (t - 3)


slow = descend(parabola_slope, -1.0, 0.05, 30)
brisk = descend(parabola_slope, -1.0, 0.2, 30)
bouncing = descend(parabola_slope, -1.0, 1.0, 30)

fig, (left, right) = plt.subplots(1, 2, figsize=(11, 4))
left.plot(slow, "o-", ms=3, label="eta = 0.05")
left.plot(brisk, "s-", ms=3, label="eta = 0.2")
left.plot(bouncing, "^-", ms=3, label="eta = 1")
left.axhline(3, color="gray", ls=":", label="minimiser theta = 3")
left.set(xlabel="iteration", ylabel="theta", title="Iterates from theta = -1")
left.legend()
for trail in (slow, brisk, bouncing):
    right.plot(parabola(trail), ".-")
right.legend(["eta = 0.05", "eta = 0.2", "eta = 1"])
right.set(xlabel="iteration", ylabel="loss", title="Loss on the parabola")
plt.show()

for rate, trail in [(0.05, slow), (0.2, brisk), (1.0, bouncing)]:
    print(f"eta = {rate}: after 30 steps theta = {trail[-1]:.4f}, loss = {parabola(trail[-1]):.4f}")

# %% [markdown]
# 1. Each step multiplies the error theta - 3 by 1 - 2 eta, so by 0.9, 0.6 and -1. The first two runs converge. The
#    third jumps between -1 and 7 for ever with a constant loss. None diverges: that takes eta > 1.
# 2. A small rate wastes steps, and a large one overshoots. At eta = 0.5 the factor is 0 and one step is enough.
# 3. Convexity guarantees that a stationary point is the global minimum. Whether we get there, and how fast, is up to
#    the rate.

# %% [markdown]
# ## Exercise 2: backtracking on a function with two minima

# %%
def double_well(t):
    return t**4 - 3 * t**2 + 2


def double_well_slope(t):
    return 4 * t**3 - 6 * t


def armijo(f, point, g, c=1e-4):
    size = 1.0
    while f(point - size * g) > f(point) - c * size * np.sum(g * g):
        size /= 2
    return size


def descend_armijo(f, grad, start, max_steps, tol=1e-6):
    trail, sizes = [np.array(start, dtype=float)], []
    for _ in range(max_steps):
        g = grad(trail[-1])
        if np.linalg.norm(g) < tol:
            break
        sizes.append(armijo(f, trail[-1], g))
        trail.append(trail[-1] - sizes[-1] * g)
    return np.array(trail), np.array(sizes)


grid = np.linspace(-3, 3, 400)
fig, axes = plt.subplots(1, 3, figsize=(13, 4), sharey=True)
for ax, t0 in zip(axes, [-2, 0.5, 2]):
    trail, sizes = descend_armijo(double_well, double_well_slope, t0, 100)
    ax.plot(grid, double_well(grid), color="gray", label="L(theta)")
    ax.plot(trail, double_well(trail), "o--", label="iterates")
    ax.plot(trail[-1], double_well(trail[-1]), "r*", ms=13, label="last iterate")
    ax.set(xlabel="theta", ylabel="loss", title=f"Backtracking from theta = {t0}")
    ax.legend()
    print(f"start {t0}: ends at theta = {trail[-1]:.4f} with loss {double_well(trail[-1]):.4f} after {len(sizes)} steps")
plt.show()

# %% [markdown]
# 1. GD only sees the local slope, so the start decides which of the minima at +-1.2247 it finds. It need not be the
#    nearest: from -2 the first accepted step is long enough to jump over the hump, and likewise from 2.
# 2. It tries a long step and halves it until the loss falls by enough. Where the curvature is high more halvings are
#    needed, so the trials measure it for us.
# 3. The second derivative is 12 at the minima, so a rate above 1/6 cannot settle there. Far out the walls are much
#    steeper, and even a smaller rate can blow up.

# %% [markdown]
# ## Exercise 3: an ill-conditioned quadratic

# %%
A_narrow = np.diag([1.0, 25.0])


def bowl(A, p):
    return 0.5 * p @ A @ p


def draw_bowl(ax, A, reach):
    a, b = np.meshgrid(np.linspace(-reach, reach, 150), np.linspace(-reach, reach, 150))
    ax.contour(a, b, 0.5 * (A[0, 0] * a**2 + A[1, 1] * b**2), levels=np.geomspace(0.1, 200, 12), colors="silver")
    ax.set(xlim=(-reach, reach), ylim=(-reach, reach), xlabel="theta_1", ylabel="theta_2")


print(f"Condition number of A: {np.linalg.cond(A_narrow):.1f}")
fig, axes = plt.subplots(1, 3, figsize=(13, 4.3))
for ax, eta, steps in zip(axes, [0.02, 0.05, 0.1], [120, 120, 8]):
    path = descend(lambda p: A_narrow @ p, [4.0, 1.0], eta, steps)
    draw_bowl(ax, A_narrow, 5)
    ax.plot(path[:, 0], path[:, 1], ".-")
    ax.set_title(f"eta = {eta}, {steps} steps")
    print(f"eta = {eta}: loss goes from {bowl(A_narrow, path[0]):.2f} to {bowl(A_narrow, path[-1]):.4g}")
plt.show()

# %% [markdown]
# 1. They are ellipses, long along theta_1. The ratio of their axes is 5, the root of the condition number 25.
# 2. The gradient is perpendicular to the level sets, so minus the gradient points at the minimum only on the axes.
# 3. theta_2 is multiplied by 1 - 25 eta, which is negative for eta > 0.04: that is the zig-zag, and above 0.08 it
#    grows. So the steep direction caps the rate, and theta_1 then shrinks by less than 8% a step.

# %% [markdown]
# ## Exercise 4: exact line search against backtracking

# %%
A_mild = np.diag([5.0, 2.0])


def descend_exact(A, start, max_steps, tol=1e-6):
    trail, sizes = [np.array(start, dtype=float)], []
    for _ in range(max_steps):
        g = A @ trail[-1]
        if np.linalg.norm(g) < tol:
            break
        sizes.append(g @ g / (g @ A @ g))
        trail.append(trail[-1] - sizes[-1] * g)
    return np.array(trail), np.array(sizes)


exact_path, exact_sizes = descend_exact(A_mild, [3, 3], 100)
back_path, back_sizes = descend_armijo(lambda p: bowl(A_mild, p), lambda p: A_mild @ p, [3, 3], 100)
exact_loss = [bowl(A_mild, p) for p in exact_path]
back_loss = [bowl(A_mild, p) for p in back_path]

fig, axes = plt.subplots(1, 3, figsize=(14, 4.3))
draw_bowl(axes[0], A_mild, 4)
axes[0].plot(*exact_path.T, "o-", label="exact line search")
axes[0].plot(*back_path.T, "s--", label="backtracking")
axes[0].set_title("Paths from (3, 3), A = diag(5, 2)")
axes[1].semilogy(exact_loss, "o-", label="exact line search")
axes[1].semilogy(back_loss, "s--", label="backtracking")
axes[1].set(xlabel="iteration", ylabel="loss", title="Loss of the two methods")
axes[2].plot(exact_sizes, "o-", label="exact line search")
axes[2].plot(back_sizes, "s--", label="backtracking")
axes[2].set(xlabel="iteration", ylabel="step size", title="Step sizes chosen")
for ax in axes:
    ax.legend()
plt.show()

print(f"Exact line search: {len(exact_sizes)} iterations, final loss {exact_loss[-1]:.2e}")
print(f"Backtracking: {len(back_sizes)} iterations, final loss {back_loss[-1]:.2e}")

# %% [markdown]
# 1. Exact search lowers the loss by the same factor at every step, for one more product with A, but needs a quadratic.
#    Backtracking costs a few evaluations of the loss a step. Here it is lucky and finishes first: it happens to accept
#    1/2, which is the inverse of an eigenvalue and removes theta_2 entirely.
# 2. The exact steps alternate between two values, since successive gradients are perpendicular. The backtracking steps
#    are powers of 1/2, mostly 1/4.

# %% [markdown]
# ## Exercise 5: the Rosenbrock function

# %%
def rosenbrock(p):
    return (1 - p[0]) ** 2 + 100 * (p[1] - p[0] ** 2) ** 2


def rosenbrock_grad(p):
    gap = p[1] - p[0] ** 2
    return np.array([-2 * (1 - p[0]) - 400 * p[0] * gap, 200 * gap])


BUDGET = 2000
mesh = np.meshgrid(np.linspace(-2, 2, 160), np.linspace(-1, 3, 160))
recap = []
for origin in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    runs = {f"constant eta = {r:g}": descend(rosenbrock_grad, origin, r, BUDGET) for r in (1e-3, 1e-4, 1e-5)}
    runs["backtracking"] = descend_armijo(rosenbrock, rosenbrock_grad, origin, BUDGET)[0]

    fig, (plane, curve) = plt.subplots(1, 2, figsize=(11, 4.3))
    plane.contour(*mesh, rosenbrock(mesh), levels=np.geomspace(0.1, 2000, 12), colors="silver")
    for method, path in runs.items():
        losses = rosenbrock(path.T)
        plane.plot(path[:, 0], path[:, 1], label=method)
        curve.semilogy(losses, label=method)
        recap.append((origin, method, losses[-1], np.linalg.norm(path[-1] - 1)))
    plane.plot(1, 1, "k*", ms=11, label="minimum (1, 1)")
    plane.set(xlabel="theta_1", ylabel="theta_2", title=f"Rosenbrock paths from {origin}")
    curve.set(xlabel="iteration", ylabel="loss", title=f"Rosenbrock loss from {origin}")
    plane.legend(fontsize=8)
    curve.legend(fontsize=8)
    plt.show()

print(f"Summary after at most {BUDGET} iterations")
print(pd.DataFrame(recap, columns=["start", "method", "final loss", "distance to (1, 1)"]).to_string(index=False))

# %% [markdown]
# 1. Every run drops into the valley: in tens of steps at 1e-3, and in most of the budget at 1e-5. Following the bend
#    takes thousands of steps more, because the floor is nearly flat.
# 2. Backtracking zig-zags, since it takes the longest step that it can and so crosses the valley each time. The rate
#    1e-3 overshoots the floor only far out, where the walls are steepest.
# 3. 1e-5 and 1e-4 hardly move along the floor. The largest curvature at the minimum is about 1000, so a constant rate
#    above 2e-3 would oscillate there, and a much larger one would diverge.
