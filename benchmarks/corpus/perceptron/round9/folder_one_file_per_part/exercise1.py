import matplotlib.pyplot as plt
import numpy as np

import learners

train, test = learners.load()
w = learners.perceptron(train, learners.echo)
learners.score(w, test)

angle = np.arctan2(w[1], w[0]) + np.pi / 2
r = np.array([-1.2, 1.2])
plt.scatter(*train["x"].T, c=train["y"], cmap="cool")
plt.plot(r * np.cos(angle), r * np.sin(angle), "k-.", label="final boundary")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()
