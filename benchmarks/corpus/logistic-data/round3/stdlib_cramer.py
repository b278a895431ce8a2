"""Only the standard library, plus matplotlib for the pictures."""
import random
from collections import Counter
from math import exp, hypot

import matplotlib.pyplot as plt

SECRET = (4, -2)


def odds_to_prob(spot, theta):
    return 1 / (1 + exp(-(theta[0] * spot[0] + theta[1] * spot[1])))


# Exercise 1
def darts(how_many):
    for _ in range(how_many):
        spot = (random.random(), random.random())
        p = odds_to_prob(spot, SECRET)
        yield spot, p, random.choices([0, 1], weights=[1 - p, p])[0]


spots, chances, coins = zip(*darts(200))
print(Counter(coins))

# Exercise 2: Newton's method, with the 2x2 system solved by Cramer's rule
guess = [0.0, 0.0]
for attempt in range(50):
    g0 = g1 = h00 = h01 = h11 = 0.0
    for (a, b), coin in zip(spots, coins):
        q = odds_to_prob((a, b), guess)
        g0 += (coin - q) * a
        g1 += (coin - q) * b
        h00 += q * (1 - q) * a * a
        h01 += q * (1 - q) * a * b
        h11 += q * (1 - q) * b * b
    if hypot(g0, g1) < 1e-9:
        break
    det = h00 * h11 - h01 ** 2
    guess = [guess[0] + (h11 * g0 - h01 * g1) / det, guess[1] + (h00 * g1 - h01 * g0) / det]
print("estimate: %.3f, %.3f" % tuple(guess))


def picture(marks, heading):
    plt.figure()
    for value, look in ((0, "bx"), (1, "ro")):
        chosen = [s for s, m in zip(spots, marks) if m == value]
        plt.plot([s[0] for s in chosen], [s[1] for s in chosen], look, label=f"label {value}")
    plt.axis([0, 1, 0, 1])
    plt.xlabel("x1")
    plt.ylabel("x2")
    plt.title(heading)
    plt.legend()


picture(coins, "coin flips and the fitted line")
plt.plot([0, 1], [0, -guess[0] / guess[1]], "k")

# Exercise 3
picture([1 if p >= 0.5 else 0 for p in chances], "no coins")
plt.show()
