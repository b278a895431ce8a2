# %% [markdown]
# # Stochastic gradient descent: a worked solution

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

rng = np.random.default_rng(0)

# %% [markdown]
# ## Exercise 1: GD and SGD on a straight line
#
# With a column of ones in $X$, the loss is $\lVert X\theta - y\rVert^2 / N$ and its gradient is
# $2X^\top(X\theta - y)/N$. The same two functions serve a batch and the whole data set.

# %%
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + rng.normal(0, 0.1, N)  # NumPy wants the standard deviation: the root of the variance 0.01
X = np.column_stack([np.ones(N), x])


def mse(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return float(np.mean((X @ theta - y) ** 2))


def mse_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    return 2 * X.T @ (X @ theta - y) / len(y)


def sgd(X: np.ndarray, y: np.ndarray, batch_size: int, rate: float, epochs: int) -> np.ndarray:
    """Return the zero start and the parameters after each epoch. One batch of every row is GD."""
    theta = np.zeros(X.shape[1])
    path = [theta]
    for _ in range(epochs):
        order = rng.permutation(len(y))
        X_shuffled, y_shuffled = X[order], y[order]  # one order for both, so that rows keep their targets
        for first in range(0, len(y), batch_size):
            batch = slice(first, first + batch_size)
            # Not `-=`: that would also overwrite the entries already in `path`.
            theta = theta - rate * mse_gradient(theta, X_shuffled[batch], y_shuffled[batch])
        path.append(theta)
    return np.array(path)


def method_name(batch_size: int, rows: int) -> str:
    return f"GD, batch {rows}" if batch_size == rows else f"SGD, batch {batch_size}"


# %%
line_paths = {method_name(size, N): sgd(X, y, size, rate=0.1, epochs=50) for size in (1, 10, 50, N)}

fig, (loss_axes, path_axes) = plt.subplots(1, 2, figsize=(11, 4.2))
for name, path in line_paths.items():
    loss_axes.semilogy([mse(theta, X, y) for theta in path], label=name)
    path_axes.plot(path[:, 0], path[:, 1], marker=".", linewidth=1, label=name)
    print(f"{name:14} intercept {path[-1, 0]:.3f}  slope {path[-1, 1]:.3f}  loss {mse(path[-1], X, y):.4f}")
path_axes.plot(1, 2, "k*", markersize=12, label="true parameters")
loss_axes.set(title="Loss at rate 0.1", xlabel="epoch", ylabel="mean squared error")
path_axes.set(title="Parameter paths, a point per epoch", xlabel="intercept θ₀", ylabel="slope θ₁")
loss_axes.legend()
path_axes.legend()
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. GD uses the exact gradient, so at a stable rate every step lowers the loss and the path has no jitter. But a step
#    reads all $N$ rows, and its cost grows with $N$ while its progress does not. Here 50 epochs buy only 50 steps, and
#    GD is still creeping along the narrow valley of the loss.
# 2. A batch gradient is right on average but differs from batch to batch, which is the noise. Far from the minimum
#    nearly every batch points roughly downhill, so $N/B$ rough steps achieve much more than one exact step that reads
#    the same rows. Batch 1 is close to the minimum after one epoch.
# 3. The variance of the gradient falls about as $1/B$. Batch 1 arrives first and then keeps jumping about, above the
#    floor of about 0.01 that the noise in the data sets. Batch 10 arrives later and stays closer, and batch 50 is
#    almost as smooth as GD. At a fixed rate, a larger batch trades progress per epoch for a steadier finish.

# %% [markdown]
# ## Exercise 2: The variance of a batch gradient
#
# Batches are drawn without replacement, all at $\theta = (0, 0)$.

# %%
fixed_theta = np.zeros(2)
batch_sizes = [1, 5, 20, N]


def gradient_variance(theta: np.ndarray, batch_size: int, draws: int = 100) -> float:
    batches = [rng.choice(N, batch_size, replace=False) for _ in range(draws)]
    gradients = np.array([mse_gradient(theta, X[batch], y[batch]) for batch in batches])
    deviations = gradients - gradients.mean(axis=0)
    return float(np.mean(np.sum(deviations**2, axis=1)))


variances = [gradient_variance(fixed_theta, size) for size in batch_sizes]
for size, variance in zip(batch_sizes, variances, strict=True):
    print(f"batch {size:3}: variance {variance:.4f}")

fig, axes = plt.subplots(figsize=(6, 4))
axes.plot(batch_sizes, variances, marker="o")
axes.set_xscale("log")  # the other axis stays linear, since the last variance is zero
axes.set_xticks(batch_sizes, [str(size) for size in batch_sizes])
axes.set(title="Variance of 100 batch gradients", xlabel="batch size", ylabel="variance")
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. A batch gradient is the mean of $B$ single-row gradients, whose errors partly cancel. If one row has variance
#    $V_1$, independent draws give $V_1/B$. Drawing without replacement multiplies that by $(N - B)/(N - 1)$, so at
#    $B = N$, where every batch holds the same rows, the variance is zero.
# 2. The random part of a step has variance $\eta^2 V$. With a smaller $V$, fewer steps go uphill, and the cloud in
#    which the parameters end up around the minimum is tighter.
# 3. The cost of a step grows as $B$, but the standard deviation falls only as $1/\sqrt B$: half the noise takes four
#    times the work. A moderate batch is usually best. It removes most of the variance, costs little more than one row
#    on vectorised hardware, and still leaves many steps in an epoch.

# %% [markdown]
# ## Exercise 3: Noisy descent on a non-convex function
#
# Every run starts on the line $\theta_1 = 0$, where the exact gradient has no sideways component. The largest
# curvature at a minimum is about 106.5, so the step size must stay below $2/106.5 \approx 0.019$.


# %%
def valley(theta: np.ndarray) -> np.ndarray:
    a, b = theta
    return (a**2 - 1) ** 2 + 10 * (b - a**2) ** 2


def valley_gradient(theta: np.ndarray) -> np.ndarray:
    a, b = theta
    return np.array([4 * a * (a**2 - 1) - 40 * a * (b - a**2), 20 * (b - a**2)])


def noisy_descent(start: np.ndarray, step_size: float, noise_variance: float, steps: int = 800) -> np.ndarray:
    path = [start]
    for _ in range(steps):
        noise = rng.normal(0, np.sqrt(noise_variance), 2)
        path.append(path[-1] - step_size * (valley_gradient(path[-1]) + noise))
    return np.array(path)


# %%
start = np.array([0.0, -0.6])
grid = np.array(np.meshgrid(np.linspace(-1.5, 1.5, 90), np.linspace(-0.8, 1.6, 90)))
heights = valley(grid)

fig, panels = plt.subplots(2, 2, figsize=(10, 8.5), sharex=True, sharey=True)
for row, step_size in zip(panels, (0.005, 0.015), strict=True):
    exact = noisy_descent(start, step_size, noise_variance=0.0)
    for axes, noise_variance in zip(row, (0.01, 0.9), strict=True):
        noisy = noisy_descent(start, step_size, noise_variance)
        axes.contour(grid[0], grid[1], heights, levels=[0.05, 0.3, 1, 2, 5, 10, 20, 40], colors="0.75", linewidths=0.8)
        axes.plot(noisy[:, 0], noisy[:, 1], color="tab:red", linewidth=1, zorder=3, label="with noise")
        axes.plot(exact[:, 0], exact[:, 1], "--", color="tab:blue", label="without noise")
        axes.plot([-1, 1], [1, 1], "k*", markersize=11, label="minima")
        axes.plot(0, 0, "kx", label="saddle")
        axes.set(title=f"step size {step_size}, noise variance {noise_variance}", xlabel="θ₁", ylabel="θ₂")
        axes.label_outer()
panels[0, 0].legend(loc="upper center")
fig.suptitle("Level sets and descent paths")
plt.show()

# %% [markdown]
# ### Discussion
#
# 1. Exact descent stops wherever the gradient is zero. Noise keeps the parameters moving there, and can carry them
#    over the low rim of a shallow minimum or off a saddle. **This function has no shallow minimum.** Its gradient
#    vanishes at three points only: the two global minima $(\pm 1, 1)$, where $L = 0$, and the saddle $(0, 0)$, where
#    $L = 1$ and the curvatures are $-4$ and $20$. The bad region is the saddle. The run without noise ends on it,
#    while every noisy run is nudged sideways and slides into one of the valleys; chance decides which.
# 2. Near a minimum the gradient fades but the noise does not, so the run wanders instead of converging. Along a
#    direction of curvature $\lambda$, the variance of its position is about $\eta\sigma^2/(2\lambda)$ for small steps.
#    The cloud is therefore longest along the flat valley floor, and largest in the panel with the larger step and the
#    larger noise. To converge, the step size or the noise has to shrink over time.

# %% [markdown]
# ## Exercise 4: Predicting insurance charges

# %%
table = pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]]
standard = (table - table.mean()) / table.std(ddof=0)
rows = len(standard)
features = np.column_stack([np.ones(rows), standard[["age", "bmi", "children"]].to_numpy()])
charges = standard["charges"].to_numpy()

insurance_paths = {
    method_name(size, rows): sgd(features, charges, size, rate=0.01, epochs=40) for size in (1, 10, 50, rows)
}

fig, (loss_axes, norm_axes) = plt.subplots(1, 2, figsize=(11, 4.2))
for name, path in insurance_paths.items():
    loss_axes.plot([mse(theta, features, charges) for theta in path], label=name)
    norm_axes.semilogy([np.linalg.norm(mse_gradient(theta, features, charges)) for theta in path], label=name)
loss_axes.set(title="Loss at rate 0.01", xlabel="epoch", ylabel="mean squared error")
norm_axes.set(title="Norm of the full gradient", xlabel="epoch", ylabel="gradient norm")
loss_axes.legend()
norm_axes.legend()
plt.show()

# %%
final = {name: path[-1] for name, path in insurance_paths.items()}
print(pd.DataFrame(final, index=["bias", "age", "bmi", "children"]).T.round(4))

# %% [markdown]
# ### Discussion
#
# 1. GD descends the very loss that is plotted, so its curve falls at every step. An SGD step descends the loss of one
#    batch and may raise the full loss. These features explain only about 12% of the variance of the charges, so single
#    rows disagree strongly even at the minimum, and batch 1 never calms down.
# 2. Averaging $B$ rows divides the variance of the gradient by about $B$, and multiplies the arithmetic by $B$. The
#    right-hand plot shows the result: among the SGD runs, a larger batch levels off at a smaller gradient norm.
# 3. The loss is a convex quadratic with a single minimum, and every batch gradient is an unbiased estimate of its
#    gradient, so all runs are drawn to the same point. On the Kaggle file that is (0, 0.278, 0.167, 0.054), with loss
#    0.880. Batches 10 and 50 hover near it, and batch 1 scatters widely around it. GD is heading there too, but each
#    of its steps closes only about 2% of the gap, so 40 steps cover a little over half of the way.
# 4. The cost of an SGD step does not depend on the size of the data set, and only one batch has to be in memory. Rows
#    are largely redundant, so a sample gives a good enough direction: batch 10 gets further in one epoch than GD does
#    in 40. The noise that remains can be removed late in training, with a smaller rate or a larger batch.
