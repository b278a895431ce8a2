# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from tqdm import trange

DTYPE = np.float32
rng = np.random.default_rng(1337)


def forward(W, xb):
    return xb @ W


def criterion(pred, yb):
    return ((pred - yb) ** 2).mean()


def backward(xb, pred, yb):
    return 2 * xb.T @ (pred - yb) / xb.shape[0]


class Loader:
    def __init__(self, x, y, bs):
        self.x, self.y, self.bs = x, y, bs

    def __len__(self):
        return -(-len(self.x) // self.bs)

    def __iter__(self):
        idx = rng.permutation(len(self.x))
        return iter([(self.x[idx[i:i + self.bs]], self.y[idx[i:i + self.bs]]) for i in range(0, len(idx), self.bs)])


def train(x, y, bs, lr, epochs):
    W = np.zeros((x.shape[1], 1), dtype=DTYPE)
    loader = Loader(x, y, bs)
    logs = {"train_loss": [], "gnorm": [], "W": [W[:, 0].copy()]}
    for _ in trange(epochs, leave=False):
        running = 0.0
        for xb, yb in loader:
            pred = forward(W, xb)
            running += criterion(pred, yb).item()
            grad = backward(xb, pred, yb)
            W -= DTYPE(lr) * grad
        logs["train_loss"].append(running / len(loader))
        logs["gnorm"].append(np.linalg.norm(grad).item())
        logs["W"].append(W[:, 0].copy())
    return logs


# %% [markdown]
# ## Task 1

# %%
t = (np.arange(200, dtype=DTYPE) / 200)[:, None]
y_toy = 2 * t + 1 + DTYPE(0.1) * rng.standard_normal((200, 1), dtype=DTYPE)
x_toy = np.concatenate([np.ones_like(t), t], axis=1)

fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for bs in [1, 10, 50, 200]:
    logs = train(x_toy, y_toy, bs, 3e-2, 32)
    ax[0].semilogy(logs["train_loss"], label=f"bs={bs}")
    ax[1].plot(*np.stack(logs["W"], axis=1), label=f"bs={bs}")
ax[0].set(xlabel="epoch", ylabel="train loss")
ax[1].set(xlabel="W[0]", ylabel="W[1]")
ax[0].legend()
plt.show()

# %% [markdown]
# ## Task 2

# %%
W0 = rng.standard_normal((2, 1), dtype=DTYPE)
bs_list, var_list = [1, 5, 20, 200], []
for bs in bs_list:
    buf = np.empty((100, 2), dtype=DTYPE)
    for k in range(100):
        sel = rng.integers(200, size=bs)
        buf[k] = backward(x_toy[sel], forward(W0, x_toy[sel]), y_toy[sel]).squeeze()
    var_list.append(buf.var().item())

plt.figure()
plt.loglog(bs_list, var_list, "o-")
plt.xlabel("bs")
plt.ylabel("grad variance")
plt.show()

# %% [markdown]
# ## Task 3

# %%
def energy(w):
    return (w[0] ** 2 - 1) ** 2 + 10 * (w[1] - w[0] ** 2) ** 2


def energy_grad(w):
    return np.array([4 * w[0] * (w[0] ** 2 - 1) - 40 * w[0] * (w[1] - w[0] ** 2), 20 * (w[1] - w[0] ** 2)], dtype=DTYPE)


plane = np.array(np.meshgrid(np.linspace(-1.6, 1.6, 64), np.linspace(-1, 2, 64)), dtype=DTYPE)
plt.figure(figsize=(7, 6))
plt.contour(plane[0], plane[1], energy(plane), 32, alpha=0.4)
for lr in [2e-3, 1e-2]:
    for noise_var in [0.0625, 0.5]:
        w = np.array([-0.25, 1.5], dtype=DTYPE)
        trace = [w.copy()]
        for _ in range(512):
            w -= DTYPE(lr) * (energy_grad(w) + DTYPE(noise_var ** 0.5) * rng.standard_normal(2, dtype=DTYPE))
            trace.append(w.copy())
        plt.plot(*np.stack(trace, axis=1), label=f"lr={lr}, var={noise_var}")
plt.legend()
plt.show()

# %% [markdown]
# ## Task 4

# %%
arr = pd.read_csv("dataset/insurance.csv")[["age", "bmi", "children", "charges"]].to_numpy(DTYPE)
arr = (arr - arr.mean(0, keepdims=True)) / arr.std(0, keepdims=True)
x_ins, y_ins = np.pad(arr[:, :3], ((0, 0), (1, 0)), constant_values=1), arr[:, 3:]

fig, ax = plt.subplots(1, 2, figsize=(11, 4))
for bs in [len(arr), 1, 10, 50]:
    logs = train(x_ins, y_ins, bs, 1e-2, 12)
    ax[0].plot(logs["train_loss"], label=f"bs={bs}")
    ax[1].semilogy(logs["gnorm"], label=f"bs={bs}")
    print(f"bs={bs} W={logs['W'][-1]}")
ax[0].set(xlabel="epoch", ylabel="train loss")
ax[1].set(xlabel="epoch", ylabel="grad norm")
ax[0].legend()
plt.show()
