# %% [markdown]
# # Generating data for logistic regression
# ## Exercise 1

# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression

np.random.seed(2024)
n = 200
theta = np.array([4, -2])
X = np.random.rand(n, 2)
z = X @ theta
p = 1 / (1 + np.exp(-z))
y = np.random.binomial(1, p)
print("first probabilities:", p[:5].round(2))
print("first labels:", y[:5])

# %% [markdown]
# ## Exercise 2

# %%
clf = LogisticRegression(C=np.inf, fit_intercept=False)
clf.fit(X, y)
theta_hat = clf.coef_[0]
print("true theta:  ", theta)
print("fitted theta:", theta_hat)

# %%
plt.figure()
plt.scatter(X[y == 0, 0], X[y == 0, 1], label="y = 0")
plt.scatter(X[y == 1, 0], X[y == 1, 1], label="y = 1")
x1 = np.linspace(0, 1, 50)
plt.plot(x1, -theta_hat[0] / theta_hat[1] * x1, "k", label="fitted boundary")
plt.ylim(0, 1)
plt.xlabel("x1")
plt.ylabel("x2")
plt.title("Bernoulli labels")
plt.legend()
plt.show()

# %% [markdown]
# ## Exercise 3

# %%
y_thr = (p >= 0.5).astype(int)

# %%
plt.figure()
plt.scatter(X[y_thr == 0, 0], X[y_thr == 0, 1], label="label 0")
plt.scatter(X[y_thr == 1, 0], X[y_thr == 1, 1], label="label 1")
plt.xlabel("x1")
plt.ylabel("x2")
plt.title("Thresholded labels")
plt.legend()
plt.show()

# %% [markdown]
# ### Discussion
# 1. From the Bernoulli draw. The colours are mixed in the first plot and split cleanly in the second.
# 2. We only have 200 random labels. More points would bring it closer.
# 3. The classes are separable, so the parameters would grow until the solver gives up.
