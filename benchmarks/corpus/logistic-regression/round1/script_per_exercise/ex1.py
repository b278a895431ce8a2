# Exercise 1 - model and loss
import numpy as np

DATA = np.array([(1.2, 3.1), (2.0, 2.7), (2.5, 2.9), (3.0, 3.2), (3.2, 4.0), (4.0, 4.5), (4.5, 5.0), (5.0, 5.2)])
LABELS = np.array([0.0] * 4 + [1.0] * 4)


def sig(a):
    return np.reciprocal(1.0 + np.exp(-a))


def predict_proba(params, data):
    return sig(np.dot(data, params["w"]) + params["b"])


def log_loss(y_hat, y_true):
    y_hat = np.clip(y_hat, 1e-15, 1 - 1e-15)
    return -(y_true.dot(np.log(y_hat)) + (1 - y_true).dot(np.log1p(-y_hat))) / y_true.size


if __name__ == "__main__":
    start = {"w": np.zeros(2), "b": 0.0}
    print("sig(-2, 0, 2) =", sig(np.array([-2.0, 0.0, 2.0])))
    print("J at the start =", log_loss(predict_proba(start, DATA), LABELS))
