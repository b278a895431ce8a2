# %% [markdown]
# # Homework 2: stochastic gradient descent

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

rng = np.random.default_rng(314)

# %% [markdown]
# ## Exercise 1: GD and SGD on a straight line

# %%
N = 200
x = np.arange(1, N + 1) / N
noise = rng.normal(0, 0.1, N)
y = 2 * x + 1 + noise
design = np.column_stack([np.ones(N), x])
print(f"{N} points, sample standard deviation of the noise: {noise.std():.4f}")


def mse(w, X, t):
    return np.mean((X @ w - t) ** 2)


def mse_grad(w, X, t):
    return 2 * X.T @ (X @ w - t) / len(t)


def train(X, t, batch, rate, epochs):
    """Mini-batch SGD from zero. Returns the parameters at the start and after every epoch."""
    w = np.zeros(X.shape[1])
    visited = [w]
    for _ in range(epochs):
        order = rng.permutation(len(t))
        for first in range(0, len(t), batch):
            rows = order[first:first + batch]
            w = w - rate * mse_grad(w, X[rows], t[rows])
        visited.append(w)
    return np.array(visited)


LINE_RATE, LINE_EPOCHS = 0.04, 80
line_paths = {B: train(design, y, B, LINE_RATE, LINE_EPOCHS) for B in (1, 10, 50, N)}

plt.figure(figsize=(7, 4))
for B, path in line_paths.items():
    plt.semilogy([mse(w, design, y) for w in path], label=f"B = {B}")
plt.xlabel("epoch")
plt.ylabel("mean squared error")
plt.title(f"Loss on the line data, learning rate {LINE_RATE}")
plt.legend()
plt.show()

fig, axes = plt.subplots(2, 2, figsize=(9, 7), sharex=True, sharey=True)
for ax, (B, path) in zip(axes.flat, line_paths.items()):
    ax.plot(path[:, 0], path[:, 1], ".-", label="one point per epoch")
    ax.plot(1, 2, "r*", ms=12, label="true parameters")
    ax.set(xlabel="theta_0 (intercept)", ylabel="theta_1 (slope)", title=f"Parameter path, B = {B}")
    ax.legend()
plt.show()

for B, path in line_paths.items():
    intercept, slope = path[-1]
    print(f"B = {B:3d}: intercept {intercept:.3f}, slope {slope:.3f}, final MSE {mse(path[-1], design, y):.5f}")

# %% [markdown]
# 1. GD uses the exact gradient, so nothing random enters its path. Each step reads all N rows, which is slow for large N.
# 2. A batch gradient is only an estimate of the full one. It is right on average, though, and an epoch holds N/B steps
#    instead of one, so SGD gets much further.
# 3. B = 1 arrives within a few epochs and then jitters around the minimum. Larger batches average the noise away and
#    settle more quietly, but need more epochs.

# %% [markdown]
# ## Exercise 2: the variance of a batch gradient

# %%
probe = np.array([0.5, -1.0])
DRAWS = 100
batch_sizes = [1, 5, 20, N]
spread = []
for B in batch_sizes:
    grads = []
    for _ in range(DRAWS):
        rows = rng.choice(N, size=B, replace=True)
        grads.append(mse_grad(probe, design[rows], y[rows]))
    grads = np.array(grads)
    spread.append(np.mean(np.sum((grads - grads.mean(axis=0)) ** 2, axis=1)))

print(f"Gradients at theta = {probe}, {DRAWS} batches of each size, drawn with replacement")
for B, V in zip(batch_sizes, spread):
    print(f"batch size {B:3d}: variance = {V:.4f}")

plt.figure(figsize=(6, 4))
plt.loglog(batch_sizes, spread, "o-", label="measured")
plt.loglog(batch_sizes, spread[0] / np.array(batch_sizes), "k:", label="V(1) / B")
plt.xlabel("batch size B")
plt.ylabel("variance of the batch gradient")
plt.title("Gradient noise at a fixed point")
plt.legend()
plt.show()

# %% [markdown]
# 1. The batch gradient is a mean of B independent terms, so its variance is V(1)/B. I draw with replacement, which is
#    why it is not zero at B = N.
# 2. Each step then lies closer to the true descent direction, and the cloud of iterates around the minimum is smaller.
# 3. A step costs B gradients, while the standard deviation only falls like the root of B. I would take the smallest
#    batch whose curve is steady enough, some tens of rows here.

# %% [markdown]
# ## Exercise 3: noisy descent on a non-convex function

# %%
def valleys(p):
    return (p[0] ** 2 - 1) ** 2 + 10 * (p[1] - p[0] ** 2) ** 2


def valleys_grad(p):
    gap = p[1] - p[0] ** 2
    return np.array([4 * p[0] * (p[0] ** 2 - 1) - 40 * p[0] * gap, 20 * gap])


def noisy_descent(start, step, variance, n_steps):
    points = [np.array(start, dtype=float)]
    for _ in range(n_steps):
        kick = rng.normal(0, np.sqrt(variance), 2)
        points.append(points[-1] - step * (valleys_grad(points[-1]) + kick))
    return np.array(points)


mesh = np.meshgrid(np.linspace(-1.7, 1.7, 160), np.linspace(-0.6, 2, 160))
fig, axes = plt.subplots(2, 2, figsize=(10, 8))
for row, step in enumerate([0.004, 0.015]):
    for col, variance in enumerate([0.04, 0.64]):
        walk = noisy_descent([0.0, 1.5], step, variance, 1500)
        ax = axes[row, col]
        ax.contour(*mesh, valleys(mesh), levels=np.geomspace(0.03, 60, 13), colors="silver")
        ax.plot(walk[:, 0], walk[:, 1], lw=0.8, label="path")
        ax.plot([-1, 1], [1, 1], "r*", ms=10, label="minima")
        ax.set(xlabel="theta_1", ylabel="theta_2", title=f"eta = {step}, sigma^2 = {variance}")
        ax.legend(loc="lower right")
        print(f"step size {step}, noise variance {variance}: ends at {walk[-1].round(3)}, "
              f"mean loss of the last 200 steps {valleys(walk[-200:].T).mean():.5f}")
plt.show()

# %% [markdown]
# 1. Random kicks can carry a run over a low barrier or off a flat spot. This function has no shallow minimum: both
#    minima are global. It has a saddle at the origin, where plain GD from my start would stop, since theta_1 would stay
#    0. The noise breaks the tie and the run slides into one valley.
# 2. The noise does not vanish at the minimum, so the run keeps wandering in a cloud that grows with the step size and
#    the variance. The mean losses above show it.

# %% [markdown]
# ## Exercise 4: predicting insurance charges

# %%
insurance = pd.read_csv("insurance.csv")
features = ["age", "bmi", "children"]
table = insurance[features + ["charges"]]
table = (table - table.mean()) / table.std(ddof=0)
X_ins = np.column_stack([np.ones(len(table)), table[features].to_numpy()])
y_ins = table["charges"].to_numpy()
print(f"Insurance data: {len(y_ins)} rows, {len(features)} features and a bias")

INS_EPOCHS = 120
setups = {"GD": len(y_ins), "SGD, B = 1": 1, "SGD, B = 10": 10, "SGD, B = 50": 50}
fits = {name: train(X_ins, y_ins, B, 0.01, INS_EPOCHS) for name, B in setups.items()}
losses = {name: [mse(w, X_ins, y_ins) for w in path] for name, path in fits.items()}
norms = {name: [np.linalg.norm(mse_grad(w, X_ins, y_ins)) for w in path] for name, path in fits.items()}

fig, (top, bottom) = plt.subplots(2, 1, figsize=(8, 8))
for name in setups:
    top.plot(losses[name], label=name)
    bottom.semilogy(norms[name], label=name)
top.set(xlabel="epoch", ylabel="mean squared error", title="Insurance: loss at eta = 0.01")
bottom.set(xlabel="epoch", ylabel="norm of the full gradient", title="Insurance: gradient norm at eta = 0.01")
top.legend()
bottom.legend()
plt.show()

summary = pd.DataFrame([path[-1] for path in fits.values()], index=list(setups), columns=["bias"] + features)
summary["final MSE"] = [losses[name][-1] for name in setups]
summary["final gradient norm"] = [norms[name][-1] for name in setups]
print(f"Final parameters after {INS_EPOCHS} epochs")
print(summary.round(4).to_string())

# %% [markdown]
# 1. GD follows the exact gradient with a small rate, so its loss falls at every step. SGD follows estimates, and an
#    epoch ends wherever the last few batches have pushed it.
# 2. Averaging B rows divides the variance by B, and takes B times the work.
# 3. The loss is a convex quadratic with a single minimum, and every batch gradient is an unbiased estimate of its
#    gradient.
# 4. The cost of an SGD step does not depend on N. It is near the minimum after a few passes over the data, when GD has
#    made only a few steps.
