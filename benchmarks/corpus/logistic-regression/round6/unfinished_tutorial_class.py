# %% Exercise 1
import numpy as np
import matplotlib.pyplot as plt

class LogisticRegression:
    def __init__(self, lr=0.01, n_iters=2000):
        self.lr = lr
        self.n_iters = n_iters
        self.losses = []

    def _sigmoid(self, x):
        return 1 / (1 + np.exp(-x))

    def feed_forward(self, X):
        return self._sigmoid(np.dot(X, self.weights) + self.bias)

    def compute_loss(self, y_true, y_pred):
        eps = 1e-9
        return -np.mean(y_true * np.log(y_pred + eps) + (1 - y_true) * np.log(1 - y_pred + eps))

    def fit(self, X, y):
        n_samples, n_features = X.shape
        self.weights = np.zeros(n_features)
        self.bias = 0
        for _ in range(self.n_iters):
            A = self.feed_forward(X)
            self.losses.append(self.compute_loss(y, A))
            self.weights -= self.lr * (1 / n_samples) * np.dot(X.T, A - y)
            self.bias -= self.lr * (1 / n_samples) * np.sum(A - y)

# %% Exercise 2
X_train = np.array([[1.2, 3.1], [2.0, 2.7], [2.5, 2.9], [3.0, 3.2], [3.2, 4.0], [4.0, 4.5], [4.5, 5.0], [5.0, 5.2]])
y_train = np.array([0, 0, 0, 0, 1, 1, 1, 1])
learning_rate = 0.1
clf = LogisticRegression()
clf.fit(X_train, y_train)
print("Weights are:", clf.weights)
print("Bias is:", clf.bias)
# %% Exercise 3
plt.plot(clf.losses)
plt.xlabel("Epochs")
plt.ylabel("BCE")
plt.show()
