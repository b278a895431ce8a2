# %% [markdown]
# # Looking at the whole likelihood
# With two parameters I can just search a grid, and zoom in on the best cell until it is tiny.
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt
features_rng, labels_rng = np.random.default_rng(3141).spawn(2)
X = features_rng.random((200, 2))
p = (1 + np.tanh(X @ [4, -2] / 2)) / 2
y = np.floor(p + labels_rng.random(200)).astype(int)   # 1 with probability p
print("mean label", y.mean(), "mean probability", p.mean().round(3))

# %% [markdown]
# ## Exercise 2

# %%
def loglik(T):
    return -np.logaddexp(0, (1 - 2 * y) * (T @ X.T)).sum(-1)

def grid(centre, half):
    s = np.linspace(-half, half, 41)
    return centre + np.dstack(np.meshgrid(s, s))

best, half = np.zeros(2), 10.0
while half > 1e-6:
    T = grid(best, half).reshape(-1, 2)
    best, half = T[loglik(T).argmax()], half / 3
print("maximum-likelihood estimate:", best.round(5))
print("gradient there:", X.T @ (y - 1 / (1 + np.exp(-X @ best))))

fig, ax = plt.subplot_mosaic([["map", "data"]], figsize=(11, 4.5))
T = grid(best, 2.5)
fig.colorbar(ax["map"].contourf(T[..., 0], T[..., 1], loglik(T), 20), label="log-likelihood")
ax["map"].plot(*best, "r+", label="estimate"); ax["map"].plot(4, -2, "kx", label="truth")
ax["map"].set(xlabel="θ₁", ylabel="θ₂"); ax["map"].legend()
ax["data"].scatter(*X.T, c=y, cmap="cividis"); ax["data"].axline((0, 0), (-best[1] / 9, best[0] / 9), color="r")
ax["data"].set(xlabel="x₁", ylabel="x₂", title="sampled labels and fitted boundary"); plt.show()

# %% [markdown]
# ## Exercise 3

# %%
sharp = np.heaviside(p - 0.5, 1)
plt.scatter(*X.T, c=sharp, cmap="cividis")
plt.scatter(*X[sharp != y].T, s=130, facecolors="none", edgecolors="r", label="differs from the sampled label")
plt.xlabel("x₁"); plt.ylabel("x₂"); plt.title("thresholded labels"); plt.legend(); plt.show()

# %% [markdown]
# The ringed points are the randomness. The peak is broad with 200 points, and for thresholded labels it would be an endless ridge.
