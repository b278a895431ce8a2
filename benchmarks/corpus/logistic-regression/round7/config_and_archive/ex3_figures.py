"""Exercise 3.

Discussion
1. p only depends on x through w.x + b, which is constant along straight lines. w is their normal; b slides them.
2. The squared error of a sigmoid has flat regions far from the answer. Cross-entropy is convex and has none.
3. Scaling (w, b) up always lowers the loss on separable data, so they diverge slowly and the loss tends to zero.
"""
import os

import matplotlib.pyplot as plt
import numpy as np

import ex2_train
from ex1_model import SAMPLES, TARGETS

if not os.path.exists("run.npz"):
    ex2_train.run()
saved = np.load("run.npz")
w, b = saved["w"], float(saved["b"])
history = saved["trace"].ravel()

panel = plt.figure(figsize=(11, 4.5), layout="constrained").subplot_mosaic([["loss", "loss", "plane"]])
panel["loss"].semilogx(np.arange(1, history.size + 1), history, color="purple")
panel["loss"].set_xlabel("epoch (log scale)")
panel["loss"].set_ylabel("mean cross-entropy")

# the line is its point nearest to the origin, plus multiples of a vector perpendicular to w
foot = -b * w / (w @ w)
along = np.array([-w[1], w[0]]) / np.hypot(*w)
ends = foot[:, None] + along[:, None] * np.array([-2.5, 4.5])
panel["plane"].plot(*ends, "k-.", label="p = 0.5")
for c in (0, 1):
    panel["plane"].plot(*SAMPLES[:, TARGETS[0] == c], "sv"[c], label="y = %d" % c)
panel["plane"].set(xlabel="x1", ylabel="x2", aspect="equal")
panel["plane"].legend()
plt.savefig("figures.png")
plt.show()
