# %% [markdown]
# Exercise 1
# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn import linear_model, metrics
np.random.seed(0)
X = np.random.rand(200, 2)
z = np.dot(X, [4, -2])
p = 1 / (1 + np.exp(-z))
y = np.random.binomial(1, p, 200)
# %% [markdown]
# Exercise 2
# %%
lr = linear_model.LogisticRegression(solver='liblinear', fit_intercept=False)
lr.fit(X, y)
print(lr.coef_)
print(metrics.confusion_matrix(y, lr.predict(X)))
xs = np.linspace(0, 0.5)
plt.scatter(X[:, 0], X[:, 1], c=y)
plt.plot(xs, -lr.coef_[0][0] * xs / lr.coef_[0][1])
plt.show()
# %% [markdown]
# Exercise 3
# %%
plt.scatter(X[:, 0], X[:, 1], c=np.round(p))
plt.title('no randomness')
plt.show()
# %% [markdown]
# The fit is smaller than (4, -2) because 200 points is not a lot.
