"""Homework 3. Run it and look at the PNG files."""
import csv

import matplotlib.pyplot as plt
import numpy as np
from tqdm import trange

rng = np.random.default_rng(99)


def predict(X, w):
    return 1.0 / (1.0 + np.exp(-X.dot(w)))


def loss_and_grad(X, y, w):
    p = predict(X, w)
    q = np.clip(p, 1e-7, 1 - 1e-7)
    return -np.sum(y * np.log(q) + (1 - y) * np.log(1 - q)) / len(y), X.T.dot(p - y) / len(y)


class SGD:
    def __init__(self, lr):
        self.lr = lr

    def step(self, w, g):
        w -= self.lr * g


class Adam:
    def __init__(self, lr, b1=0.9, b2=0.999):
        self.lr, self.b1, self.b2 = lr, b1, b2
        self.m, self.v, self.t = 0.0, 0.0, 0

    def step(self, w, g):
        self.t += 1
        self.m += (1 - self.b1) * (g - self.m)
        self.v += (1 - self.b2) * (g**2 - self.v)
        w -= self.lr * (self.m / (1 - self.b1**self.t)) / (np.sqrt(self.v / (1 - self.b2**self.t)) + 1e-8)


def batches(X, y, size):
    order = rng.permutation(len(y))
    for i in range(0, len(y), size):
        yield X[order[i:i + size]], y[order[i:i + size]]


def train(X, y, opt, size, epochs, log_every=1):
    w = rng.uniform(-0.1, 0.1, X.shape[1])
    log = {}
    for epoch in trange(epochs + 1, leave=False):
        if epoch > 0:
            for xb, yb in batches(X, y, size):
                opt.step(w, loss_and_grad(xb, yb, w)[1])
        if epoch % log_every == 0:
            log[epoch] = loss_and_grad(X, y, w)[0], 100 * np.mean((predict(X, w) >= 0.5) == y)
    return w, log


def save_curves(logs, filename):
    fig, (top, bottom) = plt.subplots(2, 1, sharex=True)
    for label, log in logs.items():
        losses, accs = zip(*log.values())
        top.plot(list(log), losses, ".-", label=label)
        bottom.plot(list(log), accs, ".-", label=label)
    top.set_ylabel("log loss")
    bottom.set_ylabel("% correct")
    bottom.set_xlabel("epoch")
    fig.legend(*top.get_legend_handles_labels(), loc="upper center", ncol=3)
    fig.savefig(filename)
    plt.close(fig)


def print_scores(y, pred):
    tp, fp = int(y[pred].sum()), int((1 - y[pred]).sum())
    fn, tn = int(y[~pred].sum()), int((1 - y[~pred]).sum())
    precision, recall = tp / max(tp + fp, 1), tp / max(tp + fn, 1)
    print("            pred 0  pred 1")
    print("  actual 0 {:7d} {:7d}\n  actual 1 {:7d} {:7d}".format(tn, fp, fn, tp))
    for name, value in [("accuracy", (tp + tn) / len(y)), ("precision", precision), ("recall", recall),
                        ("F1", 2 * precision * recall / (precision + recall))]:
        print("  {:.<14} {:.1f} %".format(name, 100 * value))


def exercise1():
    neg, pos = rng.normal([0, 0], 0.8, (250, 2)), rng.normal([1.5, 1.5], 0.9, (150, 2))
    X = np.column_stack([np.ones(400), np.concatenate([neg, pos])])
    y = np.concatenate([np.zeros(250), np.ones(150)])
    w = np.zeros(3)
    loss, g = loss_and_grad(X, y, w)
    steps = 0
    while np.linalg.norm(g) > 1e-4 and steps < 3000:
        w = w - 1.0 * g
        loss, g = loss_and_grad(X, y, w)
        steps += 1
    print("GD: {} steps, loss {:.4f}".format(steps, loss))
    plt.scatter(*neg.T, marker="_", label="y = 0")
    plt.scatter(*pos.T, marker="+", label="y = 1")
    plt.xlabel("x1")
    plt.ylabel("x2")
    plt.legend()
    plt.savefig("data.png")
    x1 = np.array([X[:, 1].min(), X[:, 1].max()])
    plt.plot(x1, -w[1] / w[2] * x1 - w[0] / w[2], "k")
    plt.savefig("boundary.png")
    plt.close()
    return X, y, w


def exercise2(X, y):
    save_curves({"B = %d" % b: train(X, y, SGD(0.1), b, 30)[1] for b in (1, 10, len(y))}, "batches.png")


def exercise3(X, y, w):
    for cutoff in (0.5, 0.3, 0.7):
        print("cut-off", cutoff)
        print_scores(y, predict(X, w) >= cutoff)


def exercise4():
    with open("diabetes.csv", newline="") as f:
        rows = list(csv.DictReader(f))
    y = np.array([float(r.pop("Outcome")) for r in rows])
    X = np.array([[float(v) for v in r.values()] for r in rows])
    X -= X.mean(axis=0)
    X /= X.std(axis=0)
    X = np.column_stack([np.ones(len(y)), X])
    logs = {}
    for opt in (SGD(1e-3), Adam(1e-3)):
        name = type(opt).__name__
        w, logs[name] = train(X, y, opt, 32, 200, log_every=5)
        print(name)
        print_scores(y, predict(X, w) >= 0.5)
    save_curves(logs, "diabetes.png")


if __name__ == "__main__":
    X, y, w = exercise1()
    exercise2(X, y)
    exercise3(X, y, w)
    exercise4()
