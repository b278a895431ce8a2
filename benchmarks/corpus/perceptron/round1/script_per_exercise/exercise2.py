"""Exercise 2: logistic regression with SGD."""
import numpy as np

from common import load, print_metrics, sigm


def train_logreg(inputs, labels, step=0.8):
    theta = np.zeros(inputs.shape[1])
    for epoch in range(20):
        for point, target in zip(inputs, labels):
            theta += step * (target - sigm(point @ theta)) * point
        print(f"[{epoch + 1:02d}] theta={theta}")
    return theta


if __name__ == "__main__":
    tr_x, tr_y, te_x, te_y = load()
    print_metrics(train_logreg(tr_x, tr_y), te_x, te_y)
