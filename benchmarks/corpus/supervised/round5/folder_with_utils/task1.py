import matplotlib.pyplot as plt
import numpy as np
from utils import Model, clusters

X, y = clusters()
model = Model(2)
for _ in range(1000):
    model.descend(X, y, 0.25)
print("weights", model.weights, "bias", model.bias, "loss", model.loss(X, y))

for c, marker in enumerate("o^"):
    plt.scatter(X[y == c, 0], X[y == c, 1], marker=marker, label=f"class {c}")
xs = np.linspace(-5, 4, 50)
line = -(model.bias + model.weights[0] * xs) / model.weights[1]
plt.plot(xs, line, "k", label="p = 0.5")
plt.fill_between(xs, line, 6, color="orange", alpha=0.1)
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()
