import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import minitorch as nn
from engine import binary_stats, dashboard, fit


def exercise1():
    y = nn.generator.integers(0, 2, (260, 1)).astype(float)
    x = np.where(y, [2.5, 0.5], [-0.5, -1.5]) + np.where(y, 1.0, 1.4) * nn.generator.standard_normal((260, 2))
    plt.scatter(*x.T, c=y[:, 0], cmap="PiYG")
    plt.title("toy data")
    plt.show()

    model = nn.Linear(2)
    logs = fit(model, nn.DataLoader(x, y, len(x), shuffle=False), nn.SGD(model.parameters(), lr=0.3), 400)
    (w1, w2), b = model.weight.data[0], model.bias.data[0]
    print(f"[ex1] weight=({w1:.4f}, {w2:.4f}) bias={b:.4f} loss={logs[-1]['loss']:.4f}")
    ends = np.array([-1.5, 3.5])
    plt.scatter(*x.T, c=y[:, 0], cmap="PiYG")
    plt.plot(ends, -(w1 * ends + b) / w2, "k", label="logit = 0")
    plt.legend()
    plt.show()
    # One Linear layer and no hidden activation: it can only cut the plane with a line.
    return x, y, model


def exercise2(x, y):
    runs = {}
    for batch_size in (1, 10, len(x)):
        net = nn.Linear(2)
        net.weight.data[...] = 0
        runs[f"batch_size={batch_size}"] = fit(net, nn.DataLoader(x, y, batch_size), nn.SGD(net.parameters(), lr=0.05), 30)
    dashboard(runs)
    # Gradient variance goes like 1/batch_size, the number of steps per epoch too.


def exercise3(x, y, model):
    probs = nn.sigmoid(model(x))
    for threshold in (0.5, 0.3, 0.7):
        print(f"[ex3] threshold={threshold}", binary_stats(probs, y, threshold))
    # Same model, different operating points: pick by the price of a miss against a false alarm.


def exercise4():
    table = pd.read_csv("diabetes.csv")
    y = table[["Outcome"]].to_numpy(float)
    x = table.loc[:, "Pregnancies":"Age"].to_numpy(float)
    x = (x - x.mean(0, keepdims=True)) / x.std(0, keepdims=True)
    x = np.concatenate([x, np.ones_like(y)], axis=1)
    runs = {}
    for optimizer in (nn.SGD, nn.Adam):
        net = nn.Linear(x.shape[1], bias=False)
        net.weight.data[...] = 0
        runs[optimizer.__name__] = fit(net, nn.DataLoader(x, y, 32), optimizer(net.parameters(), lr=1e-3), 200)
        print(f"[ex4] {optimizer.__name__}", binary_stats(nn.sigmoid(net(x)), y))
    dashboard(runs)
    # Unit-variance inputs keep the problem well conditioned; Adam's adaptive step makes it the faster one.


if __name__ == "__main__":
    x, y, model = exercise1()
    exercise2(x, y)
    exercise3(x, y, model)
    exercise4()
