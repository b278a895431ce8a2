# %% [markdown]
# # Generating logistic data
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression

np.random.seed(42)
n = 200
theta = np.array([4, -2])
X = np.random.rand(n, 2)
p = 1 / (1 + np.exp(-X @ theta))
y = np.random.binomial(1, p)
print(p[:5].round(2), y[:5], "share of ones:", y.mean())

# %% [markdown]
# ## Exercise 2

# %%
clf = LogisticRegression(C=1e10, fit_intercept=False)
clf.fit(X, y)
theta_hat = clf.coef_[0]
print("fitted theta:", theta_hat)

# %%
plt.scatter(X[y == 0, 0], X[y == 0, 1], label="y = 0")
plt.scatter(X[y == 1, 0], X[y == 1, 1], label="y = 1")
xs = np.linspace(0, 1, 100)
plt.plot(xs, -theta_hat[0] / theta_hat[1] * xs, "k", label="fitted boundary")
plt.ylim(0, 1)
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
y_hard = (p >= 0.5).astype(int)
plt.figure()
plt.scatter(X[y_hard == 0, 0], X[y_hard == 0, 1], label="p < 0.5")
plt.scatter(X[y_hard == 1, 0], X[y_hard == 1, 1], label="p >= 0.5")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# 1. From the coin flip for each row. The colours mix in the first plot and not in the second.
# 2. 200 flips are a small sample. More points would help.
# 3. Those labels are separable, so the coefficients would run off to infinity.
