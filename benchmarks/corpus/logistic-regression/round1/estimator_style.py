# %% [markdown]
# # HW: logistic regression

# %%
import numpy as np
import matplotlib.pyplot as plt

np.random.seed(0)
X_train = np.array([[1.2, 3.1], [2, 2.7], [2.5, 2.9], [3, 3.2], [3.2, 4], [4, 4.5], [4.5, 5], [5, 5.2]])
y_train = np.array([0, 0, 0, 0, 1, 1, 1, 1])

# %% [markdown]
# ## Exercises 1 and 2

# %%
class MyLogReg:
    def __init__(self, learning_rate=0.01, max_iter=1000):
        self.learning_rate = learning_rate
        self.max_iter = max_iter

    def _sigmoid(self, z):
        return 1 / (1 + np.exp(-z))

    def predict_proba(self, X):
        return self._sigmoid(np.matmul(X, self.coef_) + self.intercept_)

    def _loss(self, y, prob):
        return np.mean(-y * np.log(prob + 1e-9) - (1 - y) * np.log(1 - prob + 1e-9))

    def fit(self, X, y):
        n_samples, n_features = X.shape
        self.coef_ = np.zeros(n_features)
        self.intercept_ = 0.0
        self.loss_curve_ = []
        for _ in range(self.max_iter):
            prob = self.predict_proba(X)
            self.loss_curve_.append(self._loss(y, prob))
            self.coef_ -= self.learning_rate * np.matmul(X.T, prob - y) / n_samples
            self.intercept_ -= self.learning_rate * np.mean(prob - y)
        return self

    def score(self, X, y):
        return np.mean((self.predict_proba(X) >= 0.5) == y)

# %%
clf = MyLogReg(max_iter=2000).fit(X_train, y_train)
print(f"weights {clf.coef_}, bias {clf.intercept_:.4f}")
print("training accuracy", clf.score(X_train, y_train))

# %% [markdown]
# ## Exercise 3

# %%
plt.figure(figsize=(7, 3))
plt.plot(clf.loss_curve_, label="train")
plt.xlabel("epochs")
plt.ylabel("loss")
plt.legend()
plt.show()
