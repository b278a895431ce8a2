# %%
from dataclasses import dataclass
from functools import cached_property
import matplotlib.pyplot as plt
import numpy as np

# %% [markdown]
# ## Exercise 1
# The world knows the parameters. The detective only sees points and labels.

# %%
@dataclass
class World:
    law: tuple = (4, -2)
    size: int = 200
    seed: int = 314

    def __post_init__(self):
        self.dice = np.random.Generator(np.random.Philox(self.seed))
        self.sites = self.dice.random((2, self.size))

    @cached_property
    def propensity(self):
        return 1 / (1 + np.exp(-np.dot(self.law, self.sites)))

    @cached_property
    def fate(self):
        return self.dice.random(self.size) < self.propensity

earth = World()
print(f"{earth.fate.sum()} ones, expected {earth.propensity.sum():.1f}")

# %% [markdown]
# ## Exercise 2

# %%
class Detective:
    def __init__(self, sites, fate):
        self.sites, self.fate = sites, fate
        self.theory, self.speed = np.zeros(2), np.zeros(2)

    def clue(self):
        return self.sites @ (self.fate - 1 / (1 + np.exp(-self.theory @ self.sites))) / self.fate.size

    def solve(self, patience=1e-7):
        while np.abs(self.clue()).max() > patience:
            self.speed = 0.9 * self.speed + self.clue()
            self.theory = self.theory + self.speed
        return self.theory

found = Detective(earth.sites, earth.fate).solve()
print("fitted theta:", found)

# %%
def chart(ax, labels, title):
    ax.scatter(*earth.sites[:, labels], marker="^", label="1")
    ax.scatter(*earth.sites[:, ~labels], marker="o", label="0")
    ax.set(xlabel="x1", ylabel="x2", title=title)
    ax.legend()

_, ax = plt.subplots()
chart(ax, earth.fate, "sampled")
U, V = np.mgrid[0:1:40j, 0:1:40j]
ax.contour(U, V, found[0] * U + found[1] * V, [0], colors="k")
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
chart(plt.subplots()[1], earth.propensity >= 0.5, "thresholded")
plt.show()

# %% [markdown]
# ## Question 2: bigger worlds

# %%
for size in (500, 2000, 8000):
    other = World(size=size, seed=size)
    print(size, "distance from the truth", np.linalg.norm(Detective(other.sites, other.fate).solve() - other.law).round(2))
