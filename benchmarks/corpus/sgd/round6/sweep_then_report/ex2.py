import matplotlib.pyplot as plt
import numpy as np
from scipy.spatial.distance import cdist

from engine import peek, toy_problem

feats, truth = toy_problem()
r = np.random.RandomState(5)
offset, gains = 0.25, np.array([0.75])

widths, wiggle = [1, 5, 20, len(truth)], []
for width in widths:
    pile = []
    for attempt in range(100):
        hand = r.choice(len(truth), width)
        pile.append(peek(feats[hand], truth[hand], offset, gains)[1])
    wiggle.append(cdist(pile, [np.mean(pile, 0)], "sqeuclidean").mean())
    print(width, wiggle[-1], "times width:", wiggle[-1] * width)

fig, ax = plt.subplots()
ax.bar_label(ax.bar(list(map(str, widths)), wiggle, log=True), fmt="%.2g")
ax.set(xlabel="width", ylabel="wiggle")
fig.savefig("fig_ex2.png")
