# Exercise 3 - plots
import matplotlib.pyplot as plt
import numpy as np

from ex1 import DATA, LABELS
from ex2 import run

fitted, record = run()

plt.figure("loss")
plt.plot(np.arange(record.size), record)
plt.xlabel("Epoch")
plt.ylabel("Log loss")
plt.grid(True)
plt.savefig("ex3_loss.png")

w1, w2 = fitted["w"]
slope = -w1 / w2
intercept = -fitted["b"] / w2
grid = np.arange(1.0, 5.5, 0.25)

plt.figure("boundary")
plt.scatter(DATA[:, 0], DATA[:, 1], c=["red" if t else "blue" for t in LABELS])
plt.plot(grid, slope * grid + intercept, label="decision boundary")
plt.title("blue: class 0, red: class 1")
plt.xlabel("Feature 1")
plt.ylabel("Feature 2")
plt.legend()
plt.savefig("ex3_boundary.png")
