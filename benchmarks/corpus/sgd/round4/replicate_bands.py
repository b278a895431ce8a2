# %% [markdown]
# # SGD as a Monte Carlo experiment
# One run says little about a random algorithm, so in Problem 1 I repeat each setting and shade the range.
# ## Problem 1

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
from numpy.linalg import lstsq, norm

streams = np.random.SeedSequence(314).spawn(4)
r1, r2, r3, r4 = map(np.random.default_rng, streams)

n, beta_true, sigma_sq = 200, np.array([1.0, 2.0]), 0.01
A = np.c_[np.ones(n), np.arange(1, n + 1) / n]
obs = r1.normal(A @ beta_true, np.sqrt(sigma_sq))


def mse(b, A, obs):
    return np.average((obs - A @ b) ** 2)


def gradient(b, A, obs):
    return -2 * np.einsum("ij,i->j", A, obs - A @ b) / obs.size


def iterates(A, obs, b, m, gamma, n_epoch, r):
    """Rows are the estimates after 0, 1, ..., n_epoch passes."""
    out = [b]
    for _ in range(n_epoch):
        for fold in np.array_split(r.permutation(obs.size), obs.size // m):
            b = b - gamma * gradient(b, A[fold], obs[fold])
        out.append(b)
    return np.vstack(out)

# %%
b_ols = lstsq(A, obs, rcond=None)[0]
fig, (p, q) = plt.subplots(1, 2, figsize=(12, 4.5))
for colour, m in zip(["C0", "C1", "C2", "k"], [1, 10, 50, n]):
    reps = np.array([iterates(A, obs, np.zeros(2), m, 0.05, 30, r1) for _ in range(3)])
    curves = np.apply_along_axis(mse, 2, reps, A, obs)
    p.plot(curves[0], c=colour, label=f"m = {m}")
    p.fill_between(range(31), curves.min(0), curves.max(0), color=colour, alpha=0.2)
    q.plot(reps[0, :, 0], reps[0, :, 1], "o-", c=colour, ms=3)
p.axhline(sigma_sq, ls=":", c="grey", label="error variance")
p.set(yscale="log", xlabel="pass through the data", ylabel="MSE")
p.legend()
q.scatter(*b_ols, marker="+", c="r", s=120)
q.set(xlabel=r"$\hat\beta_0$", ylabel=r"$\hat\beta_1$")
plt.show()

# %% [markdown]
# ## Problem 2
# Simple random sampling without replacement, at the true coefficients. The finite population correction predicts
# a variance of exactly zero for the census.

# %%
ms = np.array([1, 5, 20, n])
v_hat = []
for m in ms:
    samples = np.argsort(r2.random((100, n)), axis=1)[:, :m]
    g = pd.DataFrame([gradient(beta_true, A[s], obs[s]) for s in samples])
    v_hat.append(g.var().sum())
S2 = np.var(-2 * A * (obs - A @ beta_true)[:, None], axis=0, ddof=1).sum()
fine = np.arange(1, n + 1)
fig, p = plt.subplots()
p.plot(fine, S2 / fine * (1 - fine / n), c="grey", label="finite population formula")
p.scatter(ms, v_hat, label="100 draws")
p.set(xscale="log", xlabel="m", ylabel="variance of the gradient")
p.legend()
plt.show()

# %% [markdown]
# ## Problem 3
# The four settings are advanced together, one row each.

# %%
def V(u, v):
    return (u**2 - 1)**2 + 10*(v - u**2)**2


def nabla_V(P):
    u, v = P.T
    return np.c_[4*u*(u**2 - 1) - 40*u*(v - u**2), 20*(v - u**2)]


design = pd.DataFrame({"gamma": [0.004, 0.004, 0.013, 0.013], "tau2": [0.04, 0.81, 0.04, 0.81]})
gamma, tau2 = design[["gamma"]].to_numpy(), design[["tau2"]].to_numpy()
P = np.zeros((601, 4, 2))
P[0] = [0.02, 1.0]
for t in range(600):
    xi = np.sqrt(tau2) * r3.standard_normal((4, 2))
    P[t + 1] = P[t] - gamma * (nabla_V(P[t]) + xi)

u, v = np.meshgrid(np.linspace(-1.5, 1.5, 101), np.linspace(-0.5, 1.6, 101))
fig, panels = plt.subplots(1, 4, figsize=(15, 4), sharey=True)
for k, p in enumerate(panels):
    p.contour(u, v, V(u, v), np.quantile(V(u, v), np.linspace(0.02, 0.9, 10)), linewidths=0.6)
    p.plot(P[:, k, 0], P[:, k, 1], "r", lw=0.8)
    p.set_title(f"step {design.gamma[k]}, noise variance {design.tau2[k]}")
plt.show()

# %% [markdown]
# Both minima are global. The only trap is the saddle at the origin, and any perturbation in the first coordinate leaves it.
# ## Problem 4

# %%
from sklearn.preprocessing import scale

claims = pd.read_csv("Data/insurance.csv")
covariates = ["age", "bmi", "children"]
A = np.c_[np.ones(len(claims)), scale(claims[covariates])]
obs = scale(claims.charges)
init = np.full(A.shape[1], 0.7)
fits = {"GD": iterates(A, obs, init, obs.size, 0.01, 200, r4)}
fits.update({f"SGD {m}": iterates(A, obs, init, m, 0.01, 15, r4) for m in (1, 10, 50)})

fig, (p, q) = plt.subplots(1, 2, figsize=(12, 4.5))
for name, path in fits.items():
    passes = np.arange(1, len(path))
    p.loglog(passes, [mse(b, A, obs) for b in path[1:]], label=name)
    q.loglog(passes, [norm(gradient(b, A, obs)) for b in path[1:]])
p.set(xlabel="epoch", ylabel="MSE")
q.set(xlabel="epoch", ylabel="norm of the full-sample gradient")
p.legend()
plt.show()

# %%
coefs = pd.DataFrame({name: path[-1] for name, path in fits.items()})
coefs["OLS"] = lstsq(A, obs, rcond=None)[0]
print(coefs.round(3))
