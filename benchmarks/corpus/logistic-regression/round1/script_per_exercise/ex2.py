# Exercise 2 - gradient descent
import numpy as np

from ex1 import DATA, LABELS, log_loss, predict_proba

ALPHA = 0.1
EPOCHS = 2000


def run():
    params = {"w": np.zeros(2), "b": 0.0}
    record = np.empty(EPOCHS)
    for i in range(EPOCHS):
        y_hat = predict_proba(params, DATA)
        record[i] = log_loss(y_hat, LABELS)
        err = y_hat - LABELS
        grads = {"w": np.dot(DATA.T, err) / err.size, "b": err.mean()}
        for key in params:
            params[key] = params[key] - ALPHA * grads[key]
    return params, record


if __name__ == "__main__":
    fitted, record = run()
    print("final w:", fitted["w"])
    print("final b:", fitted["b"])
    print("loss went from", record[0], "to", record[-1])
