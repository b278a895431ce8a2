import numpy as np


def load(extra=None):
    rows = np.loadtxt("synthetic.txt", dtype=np.float32)
    n = len(rows) - len(rows) // 5
    train = rows[:n] if extra is None else np.vstack([rows[:n], np.float32(extra)])
    return {"x": train[:, :2], "y": train[:, 2]}, {"x": rows[n:, :2], "y": rows[n:, 2]}


def sigma(z):
    return 0.5 + 0.5 * np.tanh(z / 2)


def perceptron(train, on_epoch):
    signed = train["x"] * train["y"][:, None]  # fold the label into the row
    w = np.zeros(2, np.float32)
    for epoch in range(20):
        errors = 0
        for u in signed:
            if w @ u <= 0:
                w, errors = w + u, errors + 1
        on_epoch(epoch=epoch + 1, errors=errors, weights=w)
        if errors == 0:
            break
    return w


def logistic(train, on_epoch=lambda **_: None):
    w = np.zeros(2, np.float32)
    for epoch in range(20):
        for x, t in zip(train["x"], (train["y"] + 1) / 2):
            w = w + 0.8 * (t - sigma(w @ x)) * x
        on_epoch(epoch=epoch + 1, weights=w)
    return w


def echo(**fields):
    print("  ".join(f"{k}={v}" for k, v in fields.items()))


def score(w, test):
    z = test["x"] @ w
    echo(raw_accuracy=np.mean(np.sign(z) == test["y"]),
         mean_square_accuracy=round(float(1 - np.mean(((test["y"] + 1) / 2 - sigma(z)) ** 2)), 4))
