# %% [markdown]
# # HW SGD (final version 2)

# %%
import numpy as np
import matplotlib.pyplot as plt
import pandas as pd
from tqdm import tqdm

np.random.seed(123)

# %% [markdown]
# **Es. 1**

# %%
N = 200
x = np.arange(N) / N
y = 2*x + 1 + np.random.normal(loc=0, scale=0.1, size=N)
Phi = np.vstack([np.ones_like(x), x]).T

def mse(theta, Phi, y):
    return np.linalg.norm(Phi @ theta - y)**2 / len(y)

def grad_mse(theta, Phi, y):
    return (2/len(y)) * Phi.T @ (Phi @ theta - y)

def get_batches(Phi, y, batch_size):
    idx = np.random.permutation(len(y))
    return [(Phi[idx[i:i+batch_size]], y[idx[i:i+batch_size]]) for i in range(0, len(y), batch_size)]

def train(Phi, y, batch_size, eta=0.05, epochs=100):
    theta = np.zeros(Phi.shape[1])
    thetas, losses, norms = [theta], [], []
    for epoch in tqdm(range(epochs), disable=True):
        for Phi_b, y_b in get_batches(Phi, y, batch_size):
            g = grad_mse(theta, Phi_b, y_b)
            theta = theta - eta*g
        thetas.append(theta)
        losses.append(mse(theta, Phi, y))
        norms.append(np.linalg.norm(grad_mse(theta, Phi, y)))
    return np.array(thetas), losses, norms

# %%
fig, ax = plt.subplots(1, 2, figsize=(13, 5))
for batch_size in [1, 10, 50, 200]:
    thetas, losses, _ = train(Phi, y, batch_size)
    print("batch", batch_size, "-> theta finale", thetas[-1], "loss", losses[-1])
    print("   first epoch with loss < 0.02:", next((i+1 for i, v in enumerate(losses) if v < 0.02), None))
    ax[0].loglog(range(1, 101), losses, label=f"batch={batch_size}")
    ax[1].plot(thetas[:, 0], thetas[:, 1], marker=".", label=f"batch={batch_size}")
ax[0].set_xlabel("epoch"); ax[0].set_ylabel("loss"); ax[0].legend()
ax[1].set_xlabel("theta_0"); ax[1].set_ylabel("theta_1"); ax[1].legend()
plt.show()

# %%
# prova: smaller eta with batch 1, the noise should go down
for eta in [0.05, 0.01]:
    thetas, losses, _ = train(Phi, y, 1, eta, 40)
    print(eta, "std of theta in the last 10 epochs", thetas[-10:].std(axis=0))

# %% [markdown]
# Batch 200 is GD: smooth because there is no randomness, slow because it does one update per epoch. Small batches do many noisy
# updates. The noise decreases with the batch size.

# %% [markdown]
# **Es. 2**

# %%
theta = np.array([0., 0.])
variances = []
grads = []
for batch_size in [1, 5, 20, 200]:
    for k in range(100):
        Phi_b, y_b = get_batches(Phi, y, batch_size)[0]
        grads.append(grad_mse(theta, Phi_b, y_b))
    G = np.array(grads)
    variances.append(np.mean(np.sum((G - G.mean(axis=0))**2, axis=1)))
    print("batch", batch_size, "variance", variances[-1])

plt.plot([1, 5, 20, 200], variances, "s--")
plt.xscale("log")
plt.xlabel("batch size"); plt.ylabel("variance")
plt.show()

# %% [markdown]
# As expected the variance decreases: the errors of the single samples cancel. So the updates are more stable but more expensive. I
# would choose 20.

# %% [markdown]
# **Es. 3**

# %%
def loss(theta):
    return (theta[0]**2 - 1)**2 + 10*(theta[1] - theta[0]**2)**2

def grad_loss(theta):
    return np.array([4*theta[0]*(theta[0]**2 - 1) - 40*theta[0]*(theta[1] - theta[0]**2),
                     20*(theta[1] - theta[0]**2)])

xx, yy = np.meshgrid(np.linspace(-2, 2, 100), np.linspace(-1, 2, 100))
zz = loss([xx, yy])

# %%
eta = 0.01
plt.contour(xx, yy, np.sqrt(zz), 20, alpha=0.4)
for sigma2 in [0.01, 0.25, 0.9]:
    theta = np.array([0.1, -0.8])
    thetas = [theta]
    for k in range(400):
        theta = theta - eta*(grad_loss(theta) + np.random.normal(0, sigma2, 2))
        thetas.append(theta)
    thetas = np.array(thetas)
    plt.plot(thetas[:, 0], thetas[:, 1], label=f"variance = {sigma2}")
    print(sigma2, theta, loss(theta))
plt.title(f"eta = {eta}"); plt.xlabel("theta_1"); plt.ylabel("theta_2"); plt.legend()
plt.show()

# %%
eta = 0.002
plt.contour(xx, yy, np.sqrt(zz), 20, alpha=0.4)
for sigma2 in [0.01, 0.25, 0.9]:
    theta = np.array([0.1, -0.8])
    thetas = [theta]
    for k in range(1500):
        theta = theta - eta*(grad_loss(theta) + np.random.normal(0, sigma2, 2))
        thetas.append(theta)
    thetas = np.array(thetas)
    plt.plot(thetas[:, 0], thetas[:, 1], label=f"variance = {sigma2}")
    print(sigma2, theta, loss(theta))
plt.title(f"eta = {eta}"); plt.xlabel("theta_1"); plt.ylabel("theta_2"); plt.legend()
plt.show()

# %% [markdown]
# The noise helps to leave the flat zone near the saddle. If it is too large the point vibrates around the minimum.

# %% [markdown]
# **Es. 4**

# %%
# df = pd.read_csv("/content/drive/MyDrive/SMM/insurance.csv")
df = pd.read_csv("insurance.csv")
print(df.shape)

def standardize(v):
    return (v - np.mean(v, axis=0)) / np.std(v, axis=0)

x = standardize(df[["age", "bmi", "children"]].to_numpy())
y = standardize(df["charges"].to_numpy())
Phi = np.column_stack([np.ones(len(y)), x])

# %%
fig, ax = plt.subplots(1, 2, figsize=(13, 5))
for batch_size in [1, 10, 50, len(y)]:
    thetas, losses, norms = train(Phi, y, batch_size, eta=0.01, epochs=50)
    name = "GD" if batch_size == len(y) else f"batch={batch_size}"
    print(name, "-> theta finale", thetas[-1].round(4), "loss", round(losses[-1], 4))
    ax[0].plot(range(1, 51), losses, label=name)
    ax[1].semilogy(range(1, 51), norms, label=name)
ax[0].set_xlabel("epoch"); ax[0].set_ylabel("loss"); ax[0].legend()
ax[1].set_xlabel("epoch"); ax[1].set_ylabel("gradient norm"); ax[1].legend()
plt.show()

# %% [markdown]
# Same behaviour as in es. 1. The problem is convex so all methods go towards the same theta, GD would need more epochs. With big
# data SGD is better since one step does not depend on N.
