# Exercise 1
import matplotlib.pyplot as plt
import numpy as np
from learners import fit_perceptron, load, report

X, y, X_test, y_test = load()
w = fit_perceptron(X, y)
report("perceptron", w, X_test, y_test)
plt.scatter(*X.T, c=y, cmap="bwr")
s = np.array([-1, 1])
plt.plot(s, -w[0] * s / w[1], "k")
plt.axis([-1.1, 1.1, -1.1, 1.1])
plt.xlabel("feature 1")
plt.ylabel("feature 2")
plt.savefig("ex1.png")
