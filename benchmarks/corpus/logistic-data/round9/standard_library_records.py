# %% [markdown]
# # No NumPy, to see every step
# ## Exercise 1

# %%
import math
import random
from dataclasses import dataclass
import matplotlib.pyplot as plt
random.seed("statistics")

@dataclass
class Point:
    a: float
    b: float
    label: int = None

    def chance(self, t1=4, t2=-2):
        return 1 / (1 + math.exp(-t1 * self.a - t2 * self.b))

cloud = [Point(random.random(), random.random()) for _ in range(200)]
for pt in cloud:
    pt.label, = random.choices((1, 0), weights=(pt.chance(), 1 - pt.chance()))
print(*cloud[:3], sep="\n")

# %% [markdown]
# ## Exercise 2
# Newton's method, with the 2 × 2 system solved by Cramer's rule.

# %%
t1 = t2 = 0.0
while True:
    g1 = g2 = h11 = h12 = h22 = 0.0
    for pt in cloud:
        q = pt.chance(t1, t2)
        g1 += (pt.label - q) * pt.a; g2 += (pt.label - q) * pt.b
        h11 += q * (1 - q) * pt.a ** 2; h12 += q * (1 - q) * pt.a * pt.b; h22 += q * (1 - q) * pt.b ** 2
    if math.hypot(g1, g2) < 1e-8:
        break
    det = h11 * h22 - h12 ** 2
    t1, t2 = t1 + (h22 * g1 - h12 * g2) / det, t2 + (h11 * g2 - h12 * g1) / det
print(f"fitted theta1 = {t1:.4f}")
print(f"fitted theta2 = {t2:.4f}")

def show(rule):
    for k in (0, 1):
        part = [pt for pt in cloud if rule(pt) == k]
        plt.plot([pt.a for pt in part], [pt.b for pt in part], "vo"[k], label=f"label {k}")
    plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()

plt.plot((0, -t2 / t1), (0, 1), "k", label="fit")
show(lambda pt: pt.label)

# %% [markdown]
# ## Exercise 3

# %%
plt.title("label 1 where p is at least 0.5")
show(lambda pt: pt.chance() >= 0.5)

# %% [markdown]
# `random.choices` is the only noise in the labels. Another sample gives another fit, and more points a closer one. Without it Newton would run off to infinity.
