# %% [markdown]
# # Lab 4 🚀
# ## Setup

# %%
from collections import defaultdict
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

np.random.seed(1337)
CFG = {"toy": {"lr": 0.05, "epochs": 40}, "insurance": {"lr": 1e-2, "epochs": 20}}


class Linear:
    def __init__(self, n_in):
        self.W = (0.01 * np.random.randn(n_in, 1)).astype(np.float32)
        self.b = np.zeros(1, dtype=np.float32)

    def __call__(self, x):
        self.x = x
        return x @ self.W + self.b

    def backward(self, dout):
        self.dW, self.db = self.x.T @ dout, dout.sum(0)

    def flat_grad(self):
        return np.concatenate([self.db, self.dW.ravel()])

    def flat_params(self):
        return np.concatenate([self.b, self.W.ravel()])


class MSELoss:
    def __call__(self, pred, target):
        self.diff = pred - target
        return float((self.diff ** 2).sum()) / len(pred)

    def backward(self):
        return 2 * self.diff / len(self.diff)


criterion = MSELoss()


def forward_backward(model, x, y):
    loss = criterion(model(x), y)
    model.backward(criterion.backward())
    return loss


def fit(x, y, batch_size, lr, epochs, gamma=1.0, log_every=20):
    model, history = Linear(x.shape[1]), defaultdict(list)
    history["params"].append(model.flat_params())
    for epoch in range(1, epochs + 1):
        idx = np.random.permutation(len(x))
        for i in range(0, len(x), batch_size):
            j = idx[i:i + batch_size]
            forward_backward(model, x[j], y[j])
            model.W -= lr * model.dW
            model.b -= lr * model.db
        lr *= gamma
        history["epoch"].append(epoch)
        history["loss"].append(forward_backward(model, x, y))
        history["grad_norm"].append(np.linalg.norm(model.flat_grad()))
        history["params"].append(model.flat_params())
        if epoch % log_every == 0:
            print(f"[bs {batch_size}] Epoch {epoch}/{epochs} - loss: {history['loss'][-1]:.4f}")
    return model, history

# %% [markdown]
# ## Toy regression

# %%
x = (np.arange(1, 201, dtype=np.float32) / 200)[:, None]
y = (2 * x + 1 + np.random.normal(0, 0.1, x.shape)).astype(np.float32)

fig, axs = plt.subplots(1, 2, figsize=(11, 4))
for bs in [1, 10, 50, 200]:
    model, history = fit(x, y, bs, **CFG["toy"])
    P = np.stack(history["params"])
    axs[0].semilogy(history["epoch"], history["loss"], label=f"batch_size={bs}")
    axs[1].plot(P[:, 0], P[:, 1], "o-", ms=2, label=f"batch_size={bs}")
axs[0].set(xlabel="epoch", ylabel="train loss"); axs[1].set(xlabel="bias", ylabel="weight")
axs[0].legend(); axs[1].legend()
plt.show()

# %% [markdown]
# ## Gradient noise at initialisation

# %%
model = Linear(1)   # never updated here
noise = {}
for bs in [1, 5, 20, 200]:
    grads = []
    for _ in range(100):
        j = np.random.randint(len(x), size=bs)
        forward_backward(model, x[j], y[j])
        grads.append(model.flat_grad())
    grads = np.stack(grads)
    noise[bs] = float(np.square(grads - grads.mean(0)).sum(1).mean())
plt.figure()
plt.loglog(*zip(*noise.items()), marker="o")
plt.xlabel("batch size"); plt.ylabel("Var(g)")
plt.show()

# %% [markdown]
# ## Non-convex landscape
# Five seeds per setting, run as one batch.

# %%
def landscape(p):
    return (p[..., 0] ** 2 - 1) ** 2 + 10 * (p[..., 1] - p[..., 0] ** 2) ** 2

def landscape_grad(p):
    u, v = p[..., 0], p[..., 1]
    return np.stack([4 * u * (u ** 2 - 1) - 40 * u * (v - u ** 2), 20 * (v - u ** 2)], -1)

mesh = np.stack(np.meshgrid(np.linspace(-1.5, 1.5, 90), np.linspace(-0.6, 1.6, 90)), -1)
sweep = [dict(lr=lr, noise_var=nv) for lr in (4e-3, 1e-2) for nv in (0.05, 0.5)]
fig, axs = plt.subplots(2, 2, figsize=(10, 8))
for ax, hp in zip(axs.flat, sweep):
    p = np.tile([0.0, 0.8], (5, 1))
    traj = [p]
    for step in range(800):
        p = p - hp["lr"] * (landscape_grad(p) + hp["noise_var"] ** 0.5 * np.random.randn(*p.shape))
        traj.append(p)
    traj = np.stack(traj)
    ax.contour(mesh[..., 0], mesh[..., 1], np.log1p(landscape(mesh)), 12, alpha=0.5)
    ax.plot(traj[..., 0], traj[..., 1], lw=0.8)
    ax.set(title=str(hp), xlabel="θ1", ylabel="θ2")
    print(hp, f"-> {(p[:, 0] > 0).sum()}/5 end on the right-hand side")
plt.show()

# %% [markdown]
# ## Insurance

# %%
df = pd.read_csv("insurance.csv")
normalize = lambda a: ((a - a.mean(0)) / a.std(0)).astype(np.float32)
x = normalize(df[["age", "bmi", "children"]].values)
y = normalize(df[["charges"]].values)

fig, axs = plt.subplots(1, 2, figsize=(11, 4))
board = []
for name, bs in {"GD": len(x), "SGD bs=1": 1, "SGD bs=10": 10, "SGD bs=50": 50}.items():
    model, history = fit(x, y, bs, **CFG["insurance"])
    for ax, key in zip(axs, ["loss", "grad_norm"]):
        ax.plot(history["epoch"], history[key], label=name)
        ax.set(xlabel="epoch", ylabel=key)
    board.append([name, *model.flat_params(), history["loss"][-1]])
axs[0].legend()
plt.show()
print(pd.DataFrame(board, columns=["run", "bias", "age", "bmi", "children", "loss"]).sort_values("loss").to_string(index=False))

# %% [markdown]
# ### Optional: an lr schedule shrinks the noise floor

# %%
model, history = fit(x, y, 10, lr=0.05, epochs=20, gamma=0.75)
print("bs=10 with exponential decay:", model.flat_params(), "grad norm", history["grad_norm"][-1])
