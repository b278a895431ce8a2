# %%
from collections import namedtuple
from itertools import islice

import matplotlib.pyplot as plt
import numpy as np
from scipy.special import expit

raw = np.array([(1.2, 3.1, 0), (2, 2.7, 0), (2.5, 2.9, 0), (3, 3.2, 0),
                (3.2, 4, 1), (4, 4.5, 1), (4.5, 5, 1), (5, 5.2, 1)])
Phi, t = np.c_[raw[:, :2], np.ones(8)], raw[:, 2]

# %% [markdown]
# ### 1. Model and loss (the bias is the last entry of `v`)

# %%
belief = lambda v: expit(Phi @ v)

def energy(v):
    a = Phi @ v
    return np.mean(np.logaddexp(0, a) - t * a)

print(energy(np.zeros(3)), np.log(2))

# %% [markdown]
# ### 2. Descent as a stream

# %%
Frame = namedtuple("Frame", "v J")

def slope(v):
    return Phi.T @ (belief(v) - t) / t.size

def downhill(eta):
    v = np.zeros(3)
    while True:
        v = v - eta * slope(v)
        yield Frame(v, energy(v))

film = list(islice(downhill(0.1), 2000))
w1, w2, b = film[-1].v
print(f"w = ({w1:.5f}, {w2:.5f})   b = {b:.5f}   J = {film[-1].J:.6f}")

# %% [markdown]
# ### 3. Pictures

# %%
plt.semilogx(range(1, len(film) + 1), [f.J for f in film])
plt.xlabel("epoch"); plt.ylabel("J")
plt.show()

# %%
ax = plt.figure().add_subplot()
ax.plot(*raw[t == 0, :2].T, "o", label="0")
ax.plot(*raw[t == 1, :2].T, "^", label="1")
ax.axline((0, -b / w2), slope=-w1 / w2, c="k", label="boundary")
ax.set(xlim=(0, 6), ylim=(1, 7), xlabel="$x_1$", ylabel="$x_2$")
ax.legend()
plt.show()

# %% [markdown]
# ### Extra: going on for longer

# %%
for k, f in enumerate(islice(downhill(0.1), 10000), 1):
    if k % 2500 == 0:
        print(k, round(f.J, 4), np.linalg.norm(f.v).round(2))

# %% [markdown]
# The points are separable, so the loss creeps to 0 while the norm grows without bound.
