# %% [markdown]
# # Generating data for logistic regression

# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression

# %% [markdown]
# ## Exercise 1

# %%
np.random.seed(1)
n = 200
theta_true = np.array([4, -2])
X = np.random.rand(n, 2)
p = 1 / (1 + np.exp(-X @ theta_true))
y = np.random.binomial(1, p)
print(p[:5].round(2), y[:5])

# %% [markdown]
# ## Exercise 2
# A huge C switches the penalty off.

# %%
clf = LogisticRegression(C=1e10, fit_intercept=False)
clf.fit(X, y)
theta_hat = clf.coef_[0]
print("true theta:", theta_true)
print("fitted theta:", theta_hat)

# %%
plt.scatter(X[y == 1, 0], X[y == 1, 1], label="y = 1")
plt.scatter(X[y == 0, 0], X[y == 0, 1], label="y = 0")
x1 = np.linspace(0, 1, 100)
plt.plot(x1, -theta_hat[0] * x1 / theta_hat[1], "k", label="fitted boundary")
plt.axis([0, 1, 0, 1])
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
y2 = (p >= 0.5).astype(int)
plt.scatter(X[y2 == 1, 0], X[y2 == 1, 1], label="p >= 0.5")
plt.scatter(X[y2 == 0, 0], X[y2 == 0, 1], label="p < 0.5")
plt.xlabel("x1")
plt.ylabel("x2")
plt.legend()
plt.show()

# %% [markdown]
# 1. From the Bernoulli draws. The classes overlap in the first plot and are separated in the second.
# 2. The sample is finite; more points would bring it closer.
# 3. The data is separable, so the parameters would go to infinity.
