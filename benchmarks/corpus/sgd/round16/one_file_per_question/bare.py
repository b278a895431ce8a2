"""Linear regression on plain lists. A row is (features, target), and features start with a 1."""
import random
from math import fsum, hypot
from operator import mul

random.seed(77)


def miss(w, row):
    return fsum(map(mul, w, row[0])) - row[1]


def mse(w, rows):
    return fsum(miss(w, r) ** 2 for r in rows) / len(rows)


def gradient(w, rows):
    terms = [[2 * m * f for f in r[0]] for r in rows for m in [miss(w, r)]]
    return [fsum(column) / len(rows) for column in zip(*terms)]


def learn(rows, size, rate, epochs):
    deck, w = list(rows), [0.0] * len(rows[0][0])
    diary = []
    for _ in range(epochs):
        random.shuffle(deck)
        for top in range(0, len(deck), size):
            g = gradient(w, deck[top:top + size])
            w = [wi - rate * gi for wi, gi in zip(w, g)]
        diary.append((w, mse(w, rows), hypot(*g)))
    return zip(*diary)


LINE = [((1, i / 200), random.gauss(2 * i / 200 + 1, 0.1)) for i in range(200)]
