import matplotlib.pyplot as plt
from helpers import *

w = perceptron(TRAIN)
show_scores(w)
plt.scatter(TRAIN[:, 0], TRAIN[:, 1], c=TRAIN[:, 2])
plt.plot([-1, 1], [w[1] / w[0], -w[1] / w[0]])
plt.xlabel("x1")
plt.ylabel("x2")
plt.savefig("q1.png")
