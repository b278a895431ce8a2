# %% [markdown]
# # Assignment: SGD
# I log after every update, so the x axis is in fractional epochs.
# ## Task 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from tqdm import trange

gen = np.random.default_rng(11)
n = 200
inputs = np.arange(1, n + 1) / n
targets = 2 * inputs + 1 + 0.1 * gen.standard_normal(n)
design = np.stack((np.ones(n), inputs), 1)


def loss_and_grad(w, xb, yb):
    err = xb @ w - yb
    return err @ err / len(err), 2 * xb.T @ err / len(err)


def loader(xs, ys, size):
    perm = gen.permutation(len(ys))
    for lo in range(0, len(ys), size):
        yield xs[perm[lo:lo + size]], ys[perm[lo:lo + size]]


# %%
EPOCHS, LR = 30, 0.06
logs = {}
for size in (1, 10, 50, n):
    w = np.array([-0.5, 0.5])
    ws, full = [w.copy()], [loss_and_grad(w, design, targets)[0]]
    for _ in trange(EPOCHS, desc=f"B={size}", leave=False):
        for xb, yb in loader(design, targets, size):
            w -= LR * loss_and_grad(w, xb, yb)[1]
            ws.append(w.copy())
            full.append(loss_and_grad(w, design, targets)[0])
    logs[size] = np.array(ws), np.array(full)

fig, ax = plt.subplots(1, 2, figsize=(12, 4.5))
for c, (size, (ws, full)) in enumerate(logs.items()):
    t = np.arange(len(full)) * size / n
    ax[0].semilogy(t, full, color=f"C{c}", alpha=0.35)
    ax[0].semilogy(t, pd.Series(full).rolling(n // size, min_periods=1).mean(), color=f"C{c}", label=f"B={size}")
    every = max(1, len(ws) // 300)
    ax[1].plot(ws[::every, 0], ws[::every, 1], color=f"C{c}", lw=0.9, label=f"B={size}")
ax[0].set(xlabel="epoch", ylabel="training MSE", title="raw (faint) and one-epoch moving average")
ax[1].set(xlabel="w0", ylabel="w1", title="paths (long ones thinned)")
ax[0].legend(); ax[1].legend()
plt.show()

# %% [markdown]
# ## Task 2

# %%
w_probe = np.array([0.5, 1.0])
spread = {}
for size in (1, 5, 20, n):
    gs = np.array([loss_and_grad(w_probe, *next(loader(design, targets, size)))[1] for _ in range(100)])
    spread[size] = gs.var(axis=0).sum()
plt.figure()
plt.plot(list(spread), list(spread.values()), "D-")
for size, v in spread.items():
    plt.annotate(f"{v:.3g}", (size, v), xytext=(5, 5), textcoords="offset points")
plt.xscale("log"); plt.xlabel("batch size"); plt.ylabel("gradient variance")
plt.show()

# %% [markdown]
# ## Task 3

# %%
def banana(w):
    p, q = w[0] ** 2 - 1, w[1] - w[0] ** 2
    return p ** 2 + 10 * q ** 2, np.array([4 * w[0] * p - 40 * w[0] * q, 20 * q])


grid = np.array(np.meshgrid(np.linspace(-1.5, 1.5, 110), np.linspace(-0.5, 1.7, 110)))
fig, ax = plt.subplots(1, 2, figsize=(12, 4.5))
ax[0].contour(*grid, banana(grid)[0], levels=np.geomspace(0.03, 50, 12), colors="silver")
for lr, sigma_sq in ((0.003, 0.02), (0.003, 0.6), (0.012, 0.02), (0.012, 0.6)):
    w = np.array([-0.05, 1.2])
    ws, values = [], []
    for step in range(1500):
        value, g = banana(w)
        values.append(value)
        if step % 5 == 0:
            ws.append(w.copy())
        w -= lr * (g + np.sqrt(sigma_sq) * gen.standard_normal(2))
    tag = rf"$\eta$={lr}, $\sigma^2$={sigma_sq}"
    ax[0].plot(*np.transpose(ws), lw=1, label=tag)
    ax[1].semilogy(np.convolve(values, np.ones(25) / 25, "valid"), label=tag)
ax[0].set(xlabel="theta 1", ylabel="theta 2", title="every 5th step")
ax[1].set(xlabel="step", ylabel="L (25-step average)")
ax[0].legend()
plt.show()

# %% [markdown]
# ## Task 4

# %%
from scipy.stats import zscore

table = zscore(pd.read_csv("insurance.csv")[["age", "bmi", "children", "charges"]].to_numpy())
design = np.insert(table[:, :3], 0, 1, axis=1)
targets = table[:, 3]

fig, ax = plt.subplots(2, 4, figsize=(17, 6), sharex=True)
for col, size in enumerate((len(targets), 1, 10, 50)):
    w = np.zeros(4)
    epoch_loss, epoch_norm = [], []
    for _ in range(25):
        running = 0.0
        for xb, yb in loader(design, targets, size):
            value, g = loss_and_grad(w, xb, yb)
            running += value * len(yb)
            w -= 0.01 * g
        epoch_loss.append(running / len(targets))
        epoch_norm.append(np.linalg.norm(loss_and_grad(w, design, targets)[1]))
    ax[0, col].plot(range(1, 26), epoch_loss)
    ax[1, col].plot(range(1, 26), epoch_norm, "C1")
    ax[0, col].set_title(("GD" if col == 0 else f"SGD B={size}") + f"\nw = {np.round(w, 3)}", fontsize=10)
    ax[1, col].set_xlabel("epoch")
ax[0, 0].set_ylabel("mean batch loss")
ax[1, 0].set_ylabel("full gradient norm")
plt.show()
