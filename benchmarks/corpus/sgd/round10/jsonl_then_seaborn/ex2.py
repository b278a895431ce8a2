"""Exercise 2: the variance of a batch gradient."""
import random
from collections import Counter

import matplotlib.pyplot as plt

from engine import gradient, journal, line_rows

rows = line_rows()
dice = random.Random(2)
point = Counter(theta0=-1.0, theta1=1.0)
log = journal("ex2.jsonl", ({"B": size, **gradient(point, dice.choices(rows, k=size))}
                            for size in (1, 5, 20, len(rows)) for _ in range(100)))

parts = log[["theta0", "theta1"]]
centred = parts - parts.groupby(log["B"]).transform("mean")
V = centred.pow(2).sum(axis=1).groupby(log["B"]).mean().rename("V")
print(V.to_frame())
V.plot(loglog=True, marker="D", xlabel="batch size B", ylabel="variance V")
plt.show()
