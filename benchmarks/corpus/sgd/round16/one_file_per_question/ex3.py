# Exercise 3
import random

import matplotlib.pyplot as plt

random.seed(3)
level = lambda a, b: (a * a - 1) ** 2 + 10 * (b - a * a) ** 2
downhill = lambda a, b: (4 * a * (a * a - 1) - 40 * a * (b - a * a), 20 * (b - a * a))

ticks = [i / 40 for i in range(-70, 71)]
plt.contour(ticks, ticks, [[level(a, b) for a in ticks] for b in ticks], [0.1, 0.5, 1, 3, 8, 20, 50], colors="silver")
for rate in 0.005, 0.015:
    for var in 0.03, 0.5:
        walk = [(-0.3, -1.2)]
        while len(walk) <= 400:
            walk.append(tuple(c - rate * random.gauss(g, var ** 0.5) for c, g in zip(walk[-1], downhill(*walk[-1]))))
        plt.plot(*zip(*walk), lw=1, label=f"rate {rate}, variance {var}")
plt.xlabel("theta1")
plt.ylabel("theta2")
plt.legend()
plt.show()
