# %% [markdown]
# # 課題1 (Exercise 1)
# %%
import math, random
import numpy as np
import matplotlib.pyplot as plt
from scipy.optimize import minimize
random.seed(23)
pts, ps, ys = [], [], []
for i in range(200):
    a, b = random.random(), random.random()
    z = 4*a - 2*b
    p = 1 / (1 + math.exp(-z))
    pts.append([a, b])
    ps.append(p)
    ys.append(1 if random.random() < p else 0)
pts, ys = np.array(pts), np.array(ys)
# %% [markdown]
# # 課題2 (Exercise 2)
# %%
def nll(th):  # 負の対数尤度
    s = pts @ th
    return np.sum(np.log1p(np.exp(s)) - ys * s)

res = minimize(nll, [0, 0], method="Nelder-Mead")
th_hat = res.x
print("theta_hat =", th_hat)
g = np.linspace(0, 1, 50)
A, B = np.meshgrid(g, g)
plt.scatter(pts[:, 0], pts[:, 1], c=["red" if v else "blue" for v in ys], s=15)
plt.contour(A, B, th_hat[0]*A + th_hat[1]*B, [0], colors="green")
plt.xlabel("x1"); plt.ylabel("x2"); plt.title("red: 1, blue: 0"); plt.show()
# %% [markdown]
# # 課題3 (Exercise 3)
# %%
hard = [int(q >= 0.5) for q in ps]
plt.scatter(pts[:, 0], pts[:, 1], c=["red" if v else "blue" for v in hard], s=15)
plt.xlabel("x1"); plt.ylabel("x2"); plt.title("threshold"); plt.show()
# %% [markdown]
# In the first figure colors are mixed because each label is a coin toss. With more samples the estimate becomes closer.
