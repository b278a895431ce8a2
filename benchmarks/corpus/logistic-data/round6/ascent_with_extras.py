# %% [markdown]
# **Exercise 1**
# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression
rs = np.random.RandomState(7)
N = 200
true_w = np.array([[4], [-2]])
def sigmoid(t): return 1 / (1 + np.exp(-t))
inputs = rs.random_sample((N, 2))
P = sigmoid(inputs @ true_w)
Y = np.array([rs.choice([0, 1], p=[1 - q, q]) for q in P[:, 0]]).reshape(N, 1)
print("share of ones", Y.mean())
# %% [markdown]
# **Exercise 2** gradient ascent first, then checking against sklearn
# %%
w = np.zeros((2, 1))
ll = []
for it in range(4000):
    out = sigmoid(inputs @ w)
    ll.append(np.mean(Y * np.log(out) + (1 - Y) * np.log(1 - out)))
    w += 1.0 * inputs.T @ (Y - out) / N
print("my fit:", w.ravel())
# %%
check = LogisticRegression(C=np.inf, fit_intercept=False).fit(inputs, Y.ravel())
print("agrees with sklearn:", np.allclose(check.coef_.ravel(), w.ravel(), atol=0.05))
plt.plot(ll); plt.xlabel("iteration"); plt.ylabel("log-likelihood"); plt.show()
# %%
line = np.linspace(0, 1, 5)
plt.scatter(inputs[:, 0], inputs[:, 1], c=Y[:, 0], edgecolors="k")
plt.plot(line, -w[0] / w[1] * line, label="fitted")
plt.plot(line, 2 * line, ":", label="true")
plt.ylim(-.05, 1.05); plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
# %% [markdown]
# **Exercise 3**
# %%
Y_thr = P[:, 0] >= .5
plt.scatter(inputs[Y_thr, 0], inputs[Y_thr, 1], label="1")
plt.scatter(inputs[~Y_thr, 0], inputs[~Y_thr, 1], label="0")
plt.xlabel("x1"); plt.ylabel("x2"); plt.legend(); plt.show()
# %% [markdown]
# 1. From the label draws, so some points land on the wrong side. 2. Only 200 points! 3. The weights would blow up.
