"""Exercise 3: figures."""
import matplotlib.pyplot as plt


def loss_curve(steps):
    fig, ax = plt.subplots()
    ax.plot(range(1, len(steps) + 1), [s.loss for s in steps])
    ax.set(xlabel="epoch", ylabel="mean BCE")
    return fig


def boundary(model, features, targets):
    fig, ax = plt.subplots()
    for cls, marker in enumerate("os"):
        ax.scatter(*features[targets == cls].T, marker=marker, label=f"y = {cls}")
    w1, w2 = model.w
    ax.axline((0.0, -model.b / w2), slope=-w1 / w2, color="k", label="p = 0.5")
    ax.set(xlabel="x1", ylabel="x2")
    ax.legend()
    return fig
