# %% [markdown]
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt

gen = np.random.default_rng()
s = lambda v: 1 / (1 + np.exp(-v))

pts = gen.random(size=(200, 2))
w_star = np.array([4., -2.])
likely = s(pts @ w_star)
obs = gen.binomial(n=1, p=likely, size=200)
print("mean probability", likely.mean(), "mean label", obs.mean())

# %% [markdown]
# ## Exercise 2
# Gradient ascent on the average log-likelihood.

# %%
def climb(pts, obs, rate, steps):
    w = np.zeros(2)
    for _ in range(steps):
        w = w + rate * ((obs - s(pts @ w))[:, None] * pts).mean(axis=0)
        yield w


for step, w_fit in enumerate(climb(pts, obs, rate=0.01, steps=1000), 1):
    if step % 250 == 0:
        print(step, w_fit)
print("fitted:", w_fit)

# %%
plt.scatter(pts[:, 0], pts[:, 1], c=obs, cmap="winter")
plt.colorbar(label="label")
h = np.linspace(0, 1, 20)
plt.plot(-w_fit[1] * h / w_fit[0], h, c="orange", label="boundary")
plt.xlabel("$x_1$")
plt.ylabel("$x_2$")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
cut = (likely >= 0.5).astype(int)
print("labels that changed:", (cut != obs).sum())

# %% [markdown]
# The changed labels are the randomness of the Bernoulli draw. I think that noise is also why my fit is smaller than the truth.
