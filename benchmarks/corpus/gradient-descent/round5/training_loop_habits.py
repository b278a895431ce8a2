# %% [markdown]
# # SMM - HW1
# # Task 1: learning rates

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import ParameterGrid
from tqdm import trange

def train(objective, init, lr=None, scheduler=None, epochs=50, patience=5, min_delta=1e-10, log_every=1):
    params = np.array(init, dtype=np.float64)
    loss, grad = objective(params)
    history = {"epoch": [0], "params": [params.copy()], "loss": [loss]}
    wait = 0
    for epoch in trange(1, epochs + 1, disable=True):
        if scheduler is not None:
            lr = scheduler(objective, params, loss, grad)
        params -= lr * grad
        previous = loss
        loss, grad = objective(params)
        wait = wait + 1 if abs(previous - loss) < min_delta else 0
        stop = wait >= patience or loss > 1e6
        if epoch % log_every == 0 or epoch <= 10 or stop:
            history["epoch"].append(epoch)
            history["params"].append(params.copy())
            history["loss"].append(loss)
        if stop:
            break
    return {k: np.array(v) for k, v in history.items()}

def objective(p):
    return (p - 3) ** 2 + 1, 2 * (p - 3)

histories = {lr: train(objective, -4, lr, patience=10) for lr in [1, 0.2, 0.05]}
for key in ["params", "loss"]:
    plt.figure(figsize=(7, 3))
    for lr, h in histories.items():
        plt.plot(h["epoch"], h[key], marker=".", label=f"{lr=}")
    plt.xlabel("epoch"); plt.ylabel(key); plt.legend(); plt.show()

# %% [markdown]
# With lr=1 early stopping fires because the loss is flat, but the parameter is bouncing between -4 and 10.
# # Task 2: Armijo scheduler

# %%
def armijo(objective, params, loss, grad):
    for lr in 0.5 ** np.arange(40):
        if objective(params - lr * grad)[0] <= loss - 1e-4 * lr * np.square(grad).sum():
            break
    return lr

def objective(p):
    return p ** 4 - 3 * p ** 2 + 2, 4 * p ** 3 - 6 * p

grid = np.linspace(-3, 3, 200)
for init in [-2, 0.5, 2]:
    h = train(objective, init, scheduler=armijo)
    plt.figure(figsize=(6, 3))
    plt.plot(grid, objective(grid)[0], color="gray")
    plt.scatter(h["params"], h["loss"], c=h["epoch"], zorder=3)
    plt.colorbar(label="epoch")
    plt.title(f"{init=} | best loss {h['loss'].min():.4f}"); plt.xlabel("param"); plt.ylabel("loss")
    plt.show()

# %% [markdown]
# # Task 3: loss landscape

# %%
def landscape(fn, lo=(-3, -3), hi=(3, 3)):
    X, Y = np.meshgrid(np.linspace(lo[0], hi[0], 80), np.linspace(lo[1], hi[1], 80))
    Z = np.log1p(fn(X, Y))
    plt.imshow(Z, extent=(lo[0], hi[0], lo[1], hi[1]), origin="lower", cmap="magma", alpha=0.4)
    plt.contour(X, Y, Z, 12, colors="k", linewidths=0.4)
    plt.xlim(lo[0], hi[0]); plt.ylim(lo[1], hi[1]); plt.xlabel("w0"); plt.ylabel("w1")

H = np.diag([1., 25.])
def objective(p):
    g = H @ p
    return p @ g / 2, g

plt.figure()
landscape(lambda x, y: (x ** 2 + 25 * y ** 2) / 2)
for lr in [0.1, 0.05, 0.02]:
    h = train(objective, [-2.5, -1], lr, epochs=200)
    plt.plot(*h["params"].T, marker=".", label=f"{lr=}")
plt.legend(); plt.show()

# %% [markdown]
# # Task 4: schedulers compared

# %%
H = np.diag([5., 2.])
def exact(objective, params, loss, grad):
    return grad @ grad / (grad @ H @ grad)

histories = {s.__name__: train(objective, [3, 3], scheduler=s, patience=1) for s in (armijo, exact)}
histories["baseline (lr=0.1)"] = train(objective, [3, 3], 0.1, patience=1)
plt.figure(figsize=(11, 4))
plt.subplot(1, 2, 1)
landscape(lambda x, y: (5 * x ** 2 + 2 * y ** 2) / 2, (-4, -4), (4, 4))
for name, h in histories.items():
    plt.subplot(1, 2, 1); plt.plot(*h["params"].T, marker="o", label=name)
    plt.subplot(1, 2, 2); plt.semilogy(h["epoch"], h["loss"], label=name)
plt.xlabel("epoch"); plt.ylabel("loss"); plt.legend(); plt.show()

# %% [markdown]
# # Task 5: grid search on Rosenbrock

# %%
rosen = lambda x, y: (1 - x) ** 2 + 100 * (y - x ** 2) ** 2
def objective(p):
    x, y = p
    return rosen(x, y), np.array([-2 * (1 - x) - 400 * x * (y - x ** 2), 200 * (y - x ** 2)])

configs = ParameterGrid([{"lr": [1e-3, 1e-4, 1e-5]}, {"scheduler": [armijo]}])
rows = []
for init in [(-1.5, 2), (-1, 0), (0, 2), (1.5, 1.5)]:
    plt.figure(figsize=(11, 4))
    plt.subplot(1, 2, 1); landscape(rosen, (-2, -1), (2, 3)); plt.title(f"{init=}")
    for cfg in configs:
        h = train(objective, init, epochs=1000, log_every=20, **cfg)
        name = f"lr={cfg['lr']}" if "lr" in cfg else "armijo"
        plt.subplot(1, 2, 1); plt.plot(*h["params"].T, label=name)
        plt.subplot(1, 2, 2); plt.semilogy(h["epoch"], h["loss"], label=name)
        rows.append((init, name, h["loss"][-1], mean_squared_error([1, 1], h["params"][-1])))
    plt.xlabel("epoch"); plt.ylabel("loss"); plt.legend(); plt.show()
print(pd.DataFrame(rows, columns=["init", "optimizer", "final loss", "MSE to (1,1)"]).sort_values("final loss").to_string(index=False))
