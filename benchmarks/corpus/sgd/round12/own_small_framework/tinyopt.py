"""A small torch-flavoured toolkit: modules own parameters, optimisers update them, hooks watch."""
from collections import defaultdict
from contextlib import contextmanager

import matplotlib.pyplot as plt
import numpy as np


class Parameter:
    __slots__ = ("data", "grad")

    def __init__(self, data):
        self.data = np.array(data, dtype=float)
        self.grad = np.zeros_like(self.data)


class Module:
    def parameters(self):
        return [p for p in vars(self).values() if isinstance(p, Parameter)]

    def flat(self, field="data"):
        return np.concatenate([getattr(p, field).ravel() for p in self.parameters()])


class Linear(Module):
    def __init__(self, n_in):
        self.bias = Parameter([0.0])
        self.weight = Parameter(np.zeros(n_in))

    def __call__(self, x):
        self._x = x
        return x @ self.weight.data + self.bias.data

    def backward(self, upstream):
        self.bias.grad[:] = upstream.sum()
        self.weight.grad[:] = upstream @ self._x


def mse_backward(model, x, y):
    """Returns the loss and leaves its gradient in the parameters."""
    residual = model(x) - y
    model.backward(2 * residual / residual.size)
    return residual @ residual / residual.size


class SGD:
    def __init__(self, params, lr):
        self.params, self.lr = params, lr

    def direction(self, p):
        return p.grad

    def step(self):
        for p in self.params:
            p.data -= self.lr * self.direction(p)


class Loader:
    def __init__(self, x, y, batch_size=None, seed=0):
        self.x, self.y, self.batch_size = x, y, batch_size
        self.rng = np.random.default_rng(seed)

    def __str__(self):
        return "full batch" if self.batch_size is None else f"batch size {self.batch_size}"

    def __iter__(self):
        if self.batch_size is None:
            yield self.x, self.y
            return
        order = np.argsort(self.rng.random(len(self.y)))
        for lo in range(0, len(order), self.batch_size):
            rows = order[lo:lo + self.batch_size]
            yield self.x[rows], self.y[rows]


class Monitor(defaultdict):
    def __init__(self, x, y):
        super().__init__(list)
        self.data = x, y

    def __call__(self, model):
        self["loss"].append(mse_backward(model, *self.data))
        self["grad_norm"].append(np.linalg.norm(model.flat("grad")))
        self["theta"].append(model.flat())


def fit(model, loader, lr, epochs, hook):
    opt = SGD(model.parameters(), lr)
    for _ in range(epochs):
        for batch in loader:
            mse_backward(model, *batch)
            opt.step()
        hook(model)
    return hook


def study(x, y, **kw):
    for seed, size in enumerate((None, 1, 10, 50)):
        loader = Loader(x, y, size, seed)
        yield str(loader), fit(Linear(x.shape[1]), loader, hook=Monitor(x, y), **kw)


@contextmanager
def figure(name, *labels):
    fig, axes = plt.subplots(1, len(labels), figsize=(5 * len(labels), 4), squeeze=False)
    yield axes[0]
    for ax, (xlabel, ylabel) in zip(axes[0], labels):
        ax.set(xlabel=xlabel, ylabel=ylabel)
        if ax.get_legend_handles_labels()[0]:
            ax.legend()
    fig.savefig(f"{name}.png", dpi=70)
    plt.close(fig)
