import matplotlib.pyplot as plt
import numpy as np
from utils import grad_MSE, make_data

np.random.seed(2)
X, y = make_data()
w = np.array([1.0, 2.0])   # the true parameters
B = [1, 5, 20, 200]
g = np.zeros((4, 100, 2))
for i in range(4):
    for k in range(100):
        p = np.random.choice(200, B[i], replace=False)
        g[i, k] = grad_MSE(w, X[:, p], y[p])
V = ((g - g.mean(axis=1, keepdims=True)) ** 2).sum(axis=2).mean(axis=1)
print("V =", V)
plt.figure()
plt.plot(V, "o-")
plt.xticks(range(4), ["1", "5", "20", "N"])
plt.xlabel("batch")
plt.ylabel("varianza")
plt.show()
