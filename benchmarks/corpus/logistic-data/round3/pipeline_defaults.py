# %%
import numpy as np
import seaborn as sns
import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import ConfusionMatrixDisplay, roc_auc_score
from sklearn.pipeline import make_pipeline

# %% [markdown]
# # Task 1

# %%
features = np.random.random_sample((200, 2))
likelihoods = 1 / (1 + np.exp(-features.dot([4, -2])))
targets = np.array([np.random.binomial(1, q) for q in likelihoods])
sns.countplot(x=targets)
plt.show()

# %% [markdown]
# # Task 2

# %%
pipe = make_pipeline(LogisticRegression(fit_intercept=False, max_iter=10000, solver="liblinear"))
pipe.fit(features, targets)
est = pipe[-1].coef_[0]
print("Estimated:", est, "AUC:", roc_auc_score(targets, pipe.decision_function(features)))
ConfusionMatrixDisplay.from_estimator(pipe, features, targets)
plt.show()

# %%
plt.figure()
sns.scatterplot(x=features[:, 0], y=features[:, 1], hue=targets).set(xlabel="x1", ylabel="x2", ylim=(0, 1))
plt.plot([0, 1], [0, -est[0] / est[1]], c="k")
plt.show()

# %% [markdown]
# # Task 3

# %%
plt.figure()
sns.scatterplot(x=features[:, 0], y=features[:, 1], hue=likelihoods.round().astype(int)).set(xlabel="x1", ylabel="x2")
plt.show()

# %% [markdown]
# The estimate is smaller than (4, -2) because 200 points is not a lot.
