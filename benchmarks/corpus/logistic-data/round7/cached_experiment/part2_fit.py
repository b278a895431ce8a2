# Exercise 2
import matplotlib.pyplot as plt
import numpy as np

from experiment import Experiment, draw

e = Experiment()
found = e.estimate
print("θ̂ = ({:.3f}, {:.3f})".format(*found))

fig, ax = plt.subplots()
draw(ax, e.points, e.drawn)
height = np.linspace(0, 1, 11)
for (t1, t2), style, name in [(found, "r-", "fitted boundary"), (e.theta[0], "b:", "true boundary")]:
    ax.plot(-t2 / t1 * height, height, style, label=name)
ax.set_title("Sampled labels")
ax.legend(loc="upper left", bbox_to_anchor=(1, 1))
fig.savefig("part2.png", bbox_inches="tight")
