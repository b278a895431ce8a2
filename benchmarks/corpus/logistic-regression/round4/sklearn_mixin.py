# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import LeaveOneOut, cross_val_score

samples = np.column_stack(([1.2, 2.0, 2.5, 3.0, 3.2, 4.0, 4.5, 5.0], [3.1, 2.7, 2.9, 3.2, 4.0, 4.5, 5.0, 5.2]))
outcome = np.array([0, 0, 0, 0, 1, 1, 1, 1])

# %% [markdown]
# ## Exercises 1 and 2
# My own estimator, with the scikit-learn interface so that I can use their plotting and CV tools.

# %%
class HomemadeLogit(ClassifierMixin, BaseEstimator):
    def __init__(self, step=0.1, passes=2000):
        self.step = step
        self.passes = passes

    @staticmethod
    def _link(z):
        return 1.0 / (1.0 + np.exp(-z))

    @staticmethod
    def _nll(y, p):
        return np.average(-y * np.log(p + 1e-15) - (1 - y) * np.log(1 - p + 1e-15))

    def decision_function(self, X):
        return X @ self.coef_ + self.intercept_

    def predict(self, X):
        return (self.decision_function(X) >= 0).astype(int)

    def fit(self, X, y):
        self.classes_ = np.unique(y)
        self.coef_, self.intercept_, self.loss_curve_ = np.zeros(X.shape[1]), 0.0, []
        for _ in range(self.passes):
            p = self._link(self.decision_function(X))
            self.loss_curve_.append(self._nll(y, p))
            residual = p - y
            self.coef_ -= self.step * (X.T @ residual) / len(y)
            self.intercept_ -= self.step * residual.mean()
        return self

ours = HomemadeLogit().fit(samples, outcome)
print("first loss", ours.loss_curve_[0], "last loss", ours.loss_curve_[-1])

# %%
theirs = LogisticRegression(C=10).fit(samples, outcome)
print(pd.DataFrame([np.r_[m.coef_.ravel(), m.intercept_] for m in (ours, theirs)],
                   index=["ours", "sklearn C=10"], columns=["w1", "w2", "b"]))
print("leave-one-out, short runs:", cross_val_score(HomemadeLogit(passes=300), samples, outcome, cv=LeaveOneOut()).mean())

# %% [markdown]
# ## Exercise 3

# %%
plt.plot(ours.loss_curve_)
plt.gca().set(xlabel="Epoch", ylabel="Log loss")
plt.show()

# %%
view = DecisionBoundaryDisplay.from_estimator(ours, samples, response_method="decision_function",
                                              plot_method="contour", levels=[0], xlabel="x1", ylabel="x2")
dots = view.ax_.scatter(samples[:, 0], samples[:, 1], c=outcome, edgecolor="k")
view.ax_.legend(*dots.legend_elements(), title="class")
plt.show()
