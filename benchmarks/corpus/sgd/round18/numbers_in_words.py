# %% [markdown]
# # Homework 2: stochastic gradient descent

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

rng = np.random.default_rng(314)

# %% [markdown]
# ## Exercise 1: GD and SGD on a straight line

# %%
N = 200
x = np.arange(1, N + 1) / N
y = 2 * x + 1 + rng.normal(0, 0.1, N)
design = np.column_stack([np.ones(N), x])


def mse(w, rows, targets):
    return np.mean((rows @ w - targets) ** 2)


def mse_grad(w, rows, targets):
    return 2 * rows.T @ (rows @ w - targets) / len(targets)


def train(rows, targets, batch, rate, epochs):
    """The parameters at the start and after each epoch."""
    w = np.zeros(rows.shape[1])
    saved = [w]
    for _ in range(epochs):
        order = rng.permutation(len(targets))
        for first in range(0, len(targets), batch):
            chosen = order[first:first + batch]
            w = w - rate * mse_grad(w, rows[chosen], targets[chosen])
        saved.append(w)
    return np.array(saved)


line_rate, line_epochs = 0.04, 60
line_runs = {b: train(design, y, b, line_rate, line_epochs) for b in (1, 10, 50, N)}

plt.figure(figsize=(7, 4))
for b, saved in line_runs.items():
    plt.semilogy([mse(w, design, y) for w in saved], label="GD (B = 200)" if b == N else f"SGD, B = {b}")
plt.xlabel("epoch")
plt.ylabel("mean squared error")
plt.title("Straight line, learning rate 0.04")
plt.legend()
plt.show()

fig, panels = plt.subplots(2, 2, figsize=(9, 8), sharex=True, sharey=True)
for panel, (b, saved) in zip(panels.flat, line_runs.items()):
    panel.plot(saved[:, 0], saved[:, 1], ".-", label="one point per epoch")
    panel.plot(1, 2, "r*", ms=12, label="true parameters")
    panel.set(xlabel="theta_0 (intercept)", ylabel="theta_1 (slope)", title=f"Batch size {b}")
    panel.legend()
plt.show()

for b, saved in line_runs.items():
    w = saved[-1]
    print(f"B = {b:3d}: intercept {w[0]:.3f}, slope {w[1]:.3f}, final MSE {mse(w, design, y):.5f}")

# %% [markdown]
# 1. GD follows the exact gradient, so nothing is random and the loss falls at every step. But each step reads all N
#    rows, so with a large N we pay a whole pass for one update.
# 2. A batch gradient is right only on average, and its error changes from step to step. Still, an epoch has N/B
#    updates in about the right direction, against the single one of GD.
# 3. A larger batch averages the noise away, so it settles more closely and tolerates a larger rate. B = 1 arrives
#    first and then keeps jittering around the minimum.

# %% [markdown]
# ## Exercise 2: the variance of a batch gradient

# %%
probe = np.array([0.5, -1.0])
sizes = [1, 5, 20, N]
spread = []
for b in sizes:
    draws = []
    for _ in range(100):
        chosen = rng.choice(N, size=b, replace=True)
        draws.append(mse_grad(probe, design[chosen], y[chosen]))
    draws = np.array(draws)
    spread.append(np.mean(np.sum((draws - draws.mean(axis=0)) ** 2, axis=1)))
    print(f"batch size {b}: variance of the gradient = {spread[-1]:.5f}")

plt.figure(figsize=(6, 4))
plt.loglog(sizes, spread, "o-", label="measured over 100 batches")
plt.loglog(sizes, spread[0] / np.array(sizes), "k:", label="V(1) / B")
plt.xlabel("batch size B")
plt.ylabel("variance V")
plt.title("Batch gradients at theta = (0.5, -1), drawn with replacement")
plt.legend()
plt.show()

# %% [markdown]
# 1. The batch gradient is a mean of B independent terms, so its variance is that of one term over B. I draw with
#    replacement, which is why it is not zero at B = N.
# 2. With less variance each step is closer to the true descent direction, and the cloud in which the iterates wander
#    around the minimum is smaller.
# 3. A step costs B gradients, but the typical error only falls as the root of B. I would take a moderate batch, some
#    tens of rows, and lower the rate towards the end.

# %% [markdown]
# ## Exercise 3: noisy descent on a non-convex function

# %%
def valleys(a, b):
    return (a ** 2 - 1) ** 2 + 10 * (b - a ** 2) ** 2


def valleys_grad(p):
    a, b = p
    return np.array([4 * a * (a ** 2 - 1) - 40 * a * (b - a ** 2), 20 * (b - a ** 2)])


def noisy_descent(start, rate, variance, steps):
    p = np.array(start, dtype=float)
    path = [p]
    for _ in range(steps):
        p = p - rate * (valleys_grad(p) + rng.normal(0, np.sqrt(variance), 2))
        path.append(p)
    return np.array(path)


ga, gb = np.meshgrid(np.linspace(-1.6, 1.6, 200), np.linspace(-0.6, 1.8, 200))
fig, panels = plt.subplots(2, 2, figsize=(11, 8))
noisy_rows = []
for i, rate in enumerate([0.004, 0.015]):
    for j, variance in enumerate([0.04, 0.64]):
        path = noisy_descent([0.0, -0.4], rate, variance, 1500)
        panel = panels[i, j]
        panel.contour(ga, gb, valleys(ga, gb), levels=np.logspace(-1.5, 1.7, 11), colors="lightgrey")
        panel.plot(path[:, 0], path[:, 1], lw=0.8, label="path")
        panel.plot([-1, 1], [1, 1], "r*", ms=11, label="minima")
        panel.set(xlabel="theta_1", ylabel="theta_2", title=f"step size {rate}, noise variance {variance:g}")
        panel.legend()
        noisy_rows.append((rate, variance, *path[-1], valleys(*path[-1])))
plt.tight_layout()
plt.show()

print("Noisy descent, 1500 steps from (0, -0.4)")
print(pd.DataFrame(noisy_rows, columns=["step size", "noise variance", "final theta_1", "final theta_2", "final loss"]))

# %% [markdown]
# 1. Random kicks can carry a run over a low barrier or off a point where the gradient vanishes. This function has no
#    shallow minimum, as both are global, but it has a saddle at the origin. From my start plain GD would stay on the
#    line theta_1 = 0 and stop there; the noise pushes the run to one side.
# 2. At the minimum the gradient vanishes but the noise does not. The run wanders in a cloud that grows with the step
#    size and the variance, and it converges only if one of them is reduced over time.

# %% [markdown]
# ## Exercise 4: predicting insurance charges

# %%
people = pd.read_csv("insurance.csv")
used = people[["age", "bmi", "children", "charges"]]
scaled = (used - used.mean()) / used.std(ddof=0)
features = np.column_stack([np.ones(len(scaled)), scaled[["age", "bmi", "children"]].to_numpy()])
charges = scaled["charges"].to_numpy()
print(f"{len(charges)} rows, {features.shape[1] - 1} features and a bias")

cost_rate, cost_epochs = 0.01, 120
batches = {"GD": len(charges), "SGD B=1": 1, "SGD B=10": 10, "SGD B=50": 50}
fits = {name: train(features, charges, b, cost_rate, cost_epochs) for name, b in batches.items()}
loss_curves = {name: [mse(w, features, charges) for w in saved] for name, saved in fits.items()}
norm_curves = {name: [np.linalg.norm(mse_grad(w, features, charges)) for w in saved] for name, saved in fits.items()}

fig, (top, bottom) = plt.subplots(2, 1, figsize=(8, 8))
for name in fits:
    top.plot(loss_curves[name], label=name)
    bottom.semilogy(norm_curves[name], label=name)
top.set(xlabel="epoch", ylabel="mean squared error", title=f"Insurance charges, rate {cost_rate}, {cost_epochs} epochs")
bottom.set(xlabel="epoch", ylabel="norm of the full gradient", title="Gradient over the whole data set")
top.legend()
bottom.legend()
plt.tight_layout()
plt.show()

final = pd.DataFrame([saved[-1] for saved in fits.values()], index=list(fits), columns=["bias", "age", "bmi", "children"])
print("Final parameters")
print(final.round(4))
print(f"Final loss of GD: {loss_curves['GD'][-1]:.4f}")
print(f"Final loss of SGD with batch size 1: {loss_curves['SGD B=1'][-1]:.4f}")
print(f"Final loss of SGD with batch size 10: {loss_curves['SGD B=10'][-1]:.4f}")
print(f"Final loss of SGD with batch size 50: {loss_curves['SGD B=50'][-1]:.4f}")

# %% [markdown]
# 1. GD uses the exact gradient of a convex quadratic with a small rate, so each step goes down. SGD follows a
#    different random batch each time, and near the minimum that error is larger than the gradient itself.
# 2. Averaging B rows divides the variance by B, but needs B times as many products.
# 3. The loss is strictly convex and has one minimiser, and batch gradients are unbiased, so all runs aim at it. GD
#    has not quite arrived after 120 steps, and B = 1 hovers around it.
# 4. The cost of an SGD step does not depend on N. It gets close to the solution within one pass, when GD has made
#    just one update, and the remaining noise can be cut with a smaller rate.
