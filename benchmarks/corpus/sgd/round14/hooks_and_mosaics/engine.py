"""A tiny training engine in the style of Keras: a model, a loader and hooks."""
import numpy as np

RNG = np.random.Generator(np.random.Philox(8))


class Linear:
    """Samples are columns: inputs are (d, n), targets (1, n), weights (1, d)."""

    def __init__(self, d):
        self.W = np.zeros((1, d))

    def mse(self, inputs, targets):
        return np.square(self.W @ inputs - targets).mean().item()

    def backward(self, inputs, targets):
        return 2 * (self.W @ inputs - targets) @ inputs.T / inputs.shape[1]


class Loader:
    def __init__(self, inputs, targets, width):
        self.inputs, self.targets, self.width = inputs, targets, width

    def __iter__(self):
        order = np.argsort(RNG.random(self.targets.size))
        while order.size:
            head, order = order[:self.width], order[self.width:]
            yield self.inputs[:, head], self.targets[:, head]


class Probe(list):
    """A hook that remembers one measurement per epoch."""

    def __init__(self, measure):
        super().__init__()
        self.measure = measure

    def __call__(self, model):
        self.append(self.measure(model))


def fit(model, loader, hooks, *, lr=0.05, passes=50):
    for hook in hooks:
        hook(model)
    for _ in range(passes):
        for chunk in loader:
            model.W = model.W - lr * model.backward(*chunk)
        for hook in hooks:
            hook(model)
    return model


def toy_data(n=200):
    t = np.arange(1, n + 1)[None, :] / n
    return np.vstack([np.ones_like(t), t]), 2 * t + 1 + RNG.normal(0, np.sqrt(0.01), t.shape)
