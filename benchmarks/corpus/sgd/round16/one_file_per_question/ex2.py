# Exercise 2
import random
from math import dist
from statistics import fmean

import matplotlib.pyplot as plt
from bare import LINE, gradient


def variance(size):
    gs = [gradient([0.0, 0.0], random.sample(LINE, size)) for _ in range(100)]
    centre = [fmean(c) for c in zip(*gs)]
    return fmean(dist(g, centre) ** 2 for g in gs)


found = {size: variance(size) for size in (1, 5, 20, len(LINE))}
print("variance:", found)
plt.plot(list(found), list(found.values()), "o-")
plt.xlabel("batch size")
plt.ylabel("variance")
plt.show()
