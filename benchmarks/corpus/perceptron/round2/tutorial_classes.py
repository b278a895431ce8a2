# %% [markdown]
# # Exercise 1 - Perceptron

# %%
import numpy as np
import matplotlib.pyplot as plt

dataset = np.loadtxt("synthetic.txt")
split = int(0.8 * len(dataset))
X_train, y_train = dataset[:split, :2], dataset[:split, 2]
X_test, y_test = dataset[split:, :2], dataset[split:, 2]


class Perceptron:
    def __init__(self, n_iters=20):
        self.n_iters = n_iters

    def fit(self, X, y):
        self.weights = np.zeros(X.shape[1])
        self.bias = 0.0
        for epoch in range(self.n_iters):
            mistakes = 0
            for idx, x_i in enumerate(X):
                if y[idx] * self.net_input(x_i) <= 0:
                    self.weights += y[idx] * x_i
                    self.bias += y[idx]
                    mistakes += 1
            print(f"Epoch {epoch + 1}: mistakes={mistakes}, weights={self.weights}, bias={self.bias}")
            if mistakes == 0:
                break

    def net_input(self, X):
        return np.dot(X, self.weights) + self.bias


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def print_scores(clf):
    out = clf.net_input(X_test)
    print("Raw accuracy:", np.mean(np.sign(out) == y_test))
    print("Mean-square accuracy:", 1 - np.mean(((y_test + 1) / 2 - sigmoid(out)) ** 2))


clf = Perceptron()
clf.fit(X_train, y_train)
print_scores(clf)

# %%
plt.scatter(X_train[:, 0], X_train[:, 1], c=y_train)
ends = np.array([-1.0, 1.0])
plt.plot(ends, -(clf.weights[0] * ends + clf.bias) / clf.weights[1], "k")
plt.xlabel("x1")
plt.ylabel("x2")
plt.show()

# %% [markdown]
# # Exercise 2 - Logistic regression

# %%
class Logistic:
    def __init__(self, lr=0.8, n_iters=20):
        self.lr = lr
        self.n_iters = n_iters

    def fit(self, X, y):
        self.weights = np.zeros(X.shape[1])
        t = np.where(y > 0, 1, 0)
        for epoch in range(self.n_iters):
            for idx, x_i in enumerate(X):
                self.weights += self.lr * (t[idx] - sigmoid(self.net_input(x_i))) * x_i
        print("weights:", self.weights)

    def net_input(self, X):
        return np.dot(X, self.weights)


clf = Logistic()
clf.fit(X_train, y_train)
print_scores(clf)

# %% [markdown]
# # Exercise 3 - Extra point

# %%
X_train = np.vstack((X_train, [1, -0.5]))
y_train = np.hstack((y_train, -1))
for clf in (Perceptron(), Logistic()):
    print(type(clf).__name__)
    clf.fit(X_train, y_train)
    print_scores(clf)
