import matplotlib.pyplot as plt
import numpy as np

theta, v, losses = np.array([3.0, 1.0]), np.zeros(2), []
for _ in range(60):
    v = 0.9 * v + np.array([theta[0], 10 * theta[1]])
    theta = theta - 0.02 * v
    losses.append((theta[0] ** 2 + 10 * theta[1] ** 2) / 2)
plt.plot(losses)
