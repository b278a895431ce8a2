# %% [markdown]
# # Logistic data with the standard library
# Two parameters are few enough to search: I lay a grid over the likelihood, move to the best node and halve the grid, 30 times.

# %%
import random
from collections import defaultdict, namedtuple
from itertools import product
from math import exp, fsum, log

import matplotlib.pyplot as plt

# %% [markdown]
# ## Step I - the sample

# %%
coin = random.Random("homework")
Obs = namedtuple("Obs", "east north chance heads")


def chance_of(east, north, theta):
    return 1 / (1 + exp(-theta[0] * east - theta[1] * north))


def observe():
    east, north = coin.random(), coin.random()
    chance = chance_of(east, north, (4, -2))
    return Obs(east, north, chance, coin.choices((1, 0), (chance, 1 - chance))[0])


survey = [observe() for _ in range(200)]
print(*survey[:3], sep="\n")

# %% [markdown]
# ## Step II - the search

# %%
def plausibility(theta):
    return fsum(log(chance_of(o.east, o.north, theta if o.heads else (-theta[0], -theta[1]))) for o in survey)


best, pitch = (0.0, 0.0), 2.0
for zoom in range(30):
    nodes = [(best[0] + i * pitch, best[1] + j * pitch) for i, j in product(range(-4, 5), repeat=2)]
    best, pitch = max(nodes, key=plausibility), pitch / 2
print("maximum likelihood at (%.4f, %.4f)" % best)


def sketch(key, heading):
    piles = defaultdict(list)
    for o in survey:
        piles[int(key(o))].append((o.east, o.north))
    _, ax = plt.subplots(figsize=(5, 5))
    for digit in sorted(piles):
        ax.scatter(*zip(*piles[digit]), marker=f"${digit}$", label=f"label {digit}")
    ax.set(title=heading, xlabel="x1", ylabel="x2", xlim=(0, 1), ylim=(0, 1))
    ax.legend()
    return ax


sketch(lambda o: o.heads, "tossed labels, fitted boundary").plot([0, -best[1]], [0, best[0]], "k")
plt.show()

# %% [markdown]
# ## Step III - without the coin

# %%
sketch(lambda o: o.chance >= 0.5, "thresholded labels")
plt.show()

# %% [markdown]
# The coin is the only noise, and it scatters zeros among the ones. Another 200 tosses would give another estimate; more would agree better.
# Without the coin, longer vectors in a separating direction are always more plausible, so there is no best one.
