# %% [markdown]
# # Перцептрон и логистическая регрессия
# I wrote both learners in the scikit-learn style. From the library I take only the base class, the split and the metrics.

# %%
import json
from enum import Enum

import matplotlib.pyplot as plt
import numpy as np
from sklearn.base import BaseEstimator
from sklearn.metrics import accuracy_score, brier_score_loss
from sklearn.model_selection import train_test_split

*features, labels = np.loadtxt("synthetic.txt", unpack=True, dtype=np.float32)
X_fit, X_out, y_fit, y_out = train_test_split(np.stack(features, axis=1), labels, train_size=0.8, shuffle=False)


class Data(Enum):
    CLEAN = "clean data"
    EXTRA = "with the extra point"


def sigma(z):
    return np.reciprocal(1 + np.exp(-z))


class OnlineMixin:
    stops = False

    def fit(self, X, y):
        self.coef_ = np.zeros(2, dtype=np.float32)
        self.log_ = []
        for epoch in range(20):
            mistakes = sum([self.see(row, label) for row, label in zip(X, y)])
            self.log_.append((epoch + 1, mistakes, *self.coef_.tolist()))
            if self.stops and mistakes == 0:
                break
        return self

    def summary(self, data):
        z = X_out @ self.coef_
        print(json.dumps({
            "learner": type(self).__name__,
            "trained on": data.value,
            "w": [round(c, 4) for c in self.coef_.tolist()],
            "raw accuracy": accuracy_score(y_out, np.sign(z)),
            "mean-square accuracy": round(1 - brier_score_loss(y_out > 0, sigma(z)), 5),
        }, indent=2))

    def table(self):
        print("| epoch | errors | w1 | w2 |\n|---|---|---|---|")
        for line in self.log_:
            print("| {} | {} | {:.4f} | {:.4f} |".format(*line))

# %% [markdown]
# ## Exercise 1

# %%
class MyPerceptron(OnlineMixin, BaseEstimator):
    stops = True

    def see(self, x, y):
        bad = bool(y * (self.coef_ @ x) <= 0)
        self.coef_ += bad * y * x
        return bad


first = MyPerceptron().fit(X_fit, y_fit)
first.table()
first.summary(Data.CLEAN)

# %%
u = np.array([-1.0, 1.0])
line = -first.coef_[0] * u / first.coef_[1]
fig, ax = plt.subplots()
ax.fill_between(u, line, -3, color="0.92")
ax.plot(u, line, "k", label="граница / boundary")
for c in np.unique(y_fit):
    ax.scatter(*X_fit[y_fit == c].T, label=f"класс {c:+.0f}")
ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-1.05, 1.05), ylim=(-1.05, 1.05))
ax.legend()
plt.show()

# %% [markdown]
# ## Exercise 2

# %%
class MyLogistic(OnlineMixin, BaseEstimator):
    def __init__(self, rate=0.8):
        self.rate = rate

    def see(self, x, y):
        z = self.coef_ @ x
        self.coef_ += self.rate * ((y + 1) / 2 - sigma(z)) * x
        return bool(y * z <= 0)


MyLogistic().fit(X_fit, y_fit).summary(Data.CLEAN)

# %% [markdown]
# ## Exercise 3

# %%
X_more = np.insert(X_fit, len(X_fit), (1, -0.5), axis=0)
y_more = np.insert(y_fit, len(y_fit), -1)
for learner in (MyPerceptron(), MyLogistic()):
    learner.fit(X_more, y_more).summary(Data.EXTRA)
    learner.table()

# %% [markdown]
# ### Discussion
# 1. Logistic regression learns also from correct rows, so it becomes confident. Perceptron has no reason to.
# 2. Convergence theorem needs separability. Logistic loss has minimum anyway, and same order of rows gives same cycle.
# 3. Logistic regression; in the table its weights almost do not move at the end.
