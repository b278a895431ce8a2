# %% [markdown]
# # Exercise 1 - model and loss

# %%
import numpy as np
import matplotlib.pyplot as plt
from scipy.optimize import approx_fprime

D = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
c = (np.arange(8) >= 4).astype(float)

def σ(z):
    return 0.5 * (1 + np.tanh(z / 2))   # same function, cannot overflow

def π(ω, β):
    return σ(np.einsum("ij,j->i", D, ω) + β)

def J(ω, β, ε=1e-12):
    q = π(ω, β).clip(ε, 1 - ε)
    return -(c @ np.log(q) + (1 - c) @ np.log1p(-q)) / len(c)

print(J(np.zeros(2), 0))

# %% [markdown]
# # Exercise 2 - training

# %%
def dJ(ω, β):
    δ = π(ω, β) - c
    return D.T @ δ / len(c), δ.mean()

for probe in np.random.default_rng(5).normal(scale=0.4, size=(3, 3)):
    numeric = approx_fprime(probe, lambda u: J(u[:2], u[2]), 1e-7)
    print("gradient gap", np.abs(numeric - np.hstack(dJ(probe[:2], probe[2]))).max())

# %%
η, T = 0.1, 2000
trace = np.zeros((T + 1, 3))
for k in range(T):
    trace[k + 1] = trace[k] - η * np.hstack(dJ(trace[k, :2], trace[k, 2]))
curve = [J(u[:2], u[2]) for u in trace]
print("w =", trace[-1, :2], " b =", trace[-1, 2])

# %% [markdown]
# # Exercise 3 - figures

# %%
fig, ax = plt.subplots(1, 3, figsize=(14, 4))
ax[0].plot(curve)
ax[0].set(xlabel="epoch", ylabel="J")
ax[1].plot(trace, label=["w1", "w2", "b"])
ax[1].set(xlabel="epoch", ylabel="value")
ax[1].legend()
ax[2].scatter(D[:, 0], D[:, 1], c=c, cmap="bwr")
s = np.linspace(0.5, 5.5, 30)
for k, shade in [(T // 4, 0.2), (T // 2, 0.4), (T, 1.0)]:
    u = trace[k]
    ax[2].plot(s, -(u[0] * s + u[2]) / u[1], "k", alpha=shade, label=f"epoch {k}")
ax[2].set(xlabel="x1", ylabel="x2", ylim=(1, 7))
ax[2].legend()
plt.show()

# %% [markdown]
# Cross-entropy is convex in (w, b) and its gradient has no factor p(1-p), so a confidently wrong point still pulls hard.
