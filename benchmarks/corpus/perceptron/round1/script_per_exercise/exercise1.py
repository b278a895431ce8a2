"""Exercise 1: perceptron."""
import matplotlib.pyplot as plt
import numpy as np

from common import load, print_metrics


def train_perceptron(inputs, labels):
    theta = np.zeros(inputs.shape[1])
    for epoch in range(20):
        updates = 0
        for idx in range(labels.size):
            if labels[idx] * (inputs[idx] @ theta) <= 0:
                theta += labels[idx] * inputs[idx]
                updates += 1
        print(f"[{epoch + 1:02d}] errors={updates} theta={theta}")
        if updates == 0:
            break
    return theta


if __name__ == "__main__":
    tr_x, tr_y, te_x, te_y = load()
    theta = train_perceptron(tr_x, tr_y)
    print_metrics(theta, te_x, te_y)

    plt.plot(tr_x[tr_y > 0, 0], tr_x[tr_y > 0, 1], "b.", label="positive")
    plt.plot(tr_x[tr_y < 0, 0], tr_x[tr_y < 0, 1], "r.", label="negative")
    along = np.outer([-1.3, 1.3], [theta[1], -theta[0]]) / np.linalg.norm(theta)
    plt.plot(along[:, 0], along[:, 1], "k-", label="separator")
    plt.xlabel("x[0]")
    plt.ylabel("x[1]")
    plt.legend()
    plt.savefig("exercise1.pdf")
