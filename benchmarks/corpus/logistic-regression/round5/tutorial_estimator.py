# %%
import numpy as np
import matplotlib.pyplot as plt
from sklearn.preprocessing import StandardScaler
X = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y = np.array([0, 0, 0, 0, 1, 1, 1, 1])
# %% Exercise 1
def sigmoid(z):
    return 1 / (1 + np.exp(-z))
def forward(X, w, b):
    return sigmoid(X.dot(w) + b)
def log_loss(y, p):
    return -(y.dot(np.log(p)) + (1 - y).dot(np.log(1 - p))) / len(y)
print(log_loss(y, forward(X, np.zeros(2), 0)))
# %% Exercise 2
class MyLogReg:
    def fit(self, X, y, lr=0.1, n_iter=2000):
        self.w, self.b, self.costs = np.zeros(2), 0, []
        for _ in range(n_iter):
            p = forward(X, self.w, self.b)
            self.costs.append(log_loss(y, p))
            self.w -= lr * X.T.dot(p - y) / len(y)
            self.b -= lr * np.sum(p - y) / len(y)
        return self
X = StandardScaler().fit_transform(X)
clf = MyLogReg().fit(X, y)
print("weights", clf.w, "bias", clf.b)
# %% Exercise 3
plt.plot(clf.costs)
plt.xlabel("Iterations")
plt.ylabel("Cost")
plt.show()
print("Accuracy:", ((forward(X, clf.w, clf.b) > 0.5) == y).mean())
