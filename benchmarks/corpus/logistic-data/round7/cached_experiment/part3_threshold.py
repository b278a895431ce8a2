# Exercise 3
import matplotlib.pyplot as plt

from experiment import Experiment, draw

e = Experiment()
fig, ax = plt.subplots()
draw(ax, e.points, e.hard)
ax.set_title("Labels by the threshold p ≥ 0.5")
ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
fig.savefig("part3.png", bbox_inches="tight")
print((e.hard != e.drawn).sum(), "labels differ from the sampled ones")

# Discussion
# 1. Each p is compared with its own uniform number. That mixes full and empty circles in part2.png only.
# 2. The estimate is the best one for this sample, not for the population. A bigger sample helps; more iterations do not.
# 3. The negative log-likelihood tends to 0 as the length of theta tends to infinity, so there is no optimum.
