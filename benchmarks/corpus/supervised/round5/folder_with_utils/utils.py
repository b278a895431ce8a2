import matplotlib.pyplot as plt
import numpy as np
from sklearn import metrics


def clusters():
    rs = np.random.RandomState(21)
    X = np.concatenate([rs.randn(150, 2) * [1.4, 0.8] + [-1, 0], rs.randn(150, 2) * [1.0, 1.0] + [1, 1.8]])
    y = np.arange(300) // 150
    order = rs.permutation(300)
    return X[order], y[order]


class Model:
    def __init__(self, n_features):
        self.weights = np.zeros(n_features)
        self.bias = 0.0

    def __call__(self, X):
        return 1 / (1 + np.exp(-(X @ self.weights + self.bias)))

    def loss(self, X, y):
        p = self(X)
        return -np.mean(y * np.log(p + 1e-15) + (1 - y) * np.log(1 - p + 1e-15))

    def accuracy(self, X, y):
        return np.mean((self(X) >= 0.5) == y)

    def descend(self, X, y, lr):
        error = self(X) - y
        self.weights -= lr * (X.T @ error) / len(y)
        self.bias -= lr * np.mean(error)


def summary(y, pred):
    tn, fp, fn, tp = metrics.confusion_matrix(y, pred).ravel()
    return {"True Pos": tp, "False Pos": fp, "False Neg": fn, "True Neg": tn,
            "Accuracy": metrics.accuracy_score(y, pred), "Precision": metrics.precision_score(y, pred),
            "Recall": metrics.recall_score(y, pred), "F1 Score": metrics.f1_score(y, pred)}


def curves(histories, what):
    plt.figure()
    for label, h in histories.items():
        plt.plot(np.arange(1, len(h) + 1), h, label=label)
    plt.xlabel("Epochs")
    plt.ylabel(what)
    plt.legend()
    plt.show()
