# %% [markdown]
# ## Exercise 1: Generate the data

# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression
from sklearn.inspection import DecisionBoundaryDisplay

np.random.seed(0)

# Step 1: sample the features
X = np.random.rand(200, 2)

# Step 2: compute the probabilities
true_theta = np.array([4, -2])
probabilities = 1 / (1 + np.exp(-X.dot(true_theta)))

# Step 3: sample the labels
y = (np.random.rand(200) < probabilities).astype(int)

# %% [markdown]
# ## Exercise 2: Maximum-likelihood fit

# %%
# Fit the model, with enough iterations to guarantee convergence
clf = LogisticRegression(fit_intercept=False, solver="lbfgs", max_iter=10_000)
clf.fit(X, y)
print("True parameters:     ", true_theta)
print("Estimated parameters:", clf.coef_.round(3).flatten())

display = DecisionBoundaryDisplay.from_estimator(clf, X, response_method="predict_proba", plot_method="contour",
                                                 levels=[0.5], eps=0.05, xlabel="x1", ylabel="x2")
display.ax_.scatter(X[:, 0], X[:, 1], c=y, cmap="coolwarm", edgecolor="k")
plt.title("Sampled labels and fitted boundary")
plt.show()

# %% [markdown]
# ## Exercise 3: Deterministic labels

# %%
y_det = (probabilities >= 0.5).astype(int)
plt.figure()
plt.scatter(X[:, 0], X[:, 1], c=y_det, cmap="coolwarm", edgecolor="k")
plt.xlabel("x1")
plt.ylabel("x2")
plt.title("Thresholded labels")
plt.show()

# %% [markdown]
# The estimate differs from (4, -2) because of sampling variability. A larger sample would bring it closer.
