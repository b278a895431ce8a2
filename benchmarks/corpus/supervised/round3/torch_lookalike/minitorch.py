"""PyTorch is not allowed for this homework, so here are the bits of it that I am used to."""
import numpy as np

generator = np.random.default_rng(1234)


class Parameter:
    def __init__(self, data):
        self.data = data
        self.grad = np.zeros_like(data)


class Linear:
    def __init__(self, n_in, bias=True):
        bound = n_in ** -0.5
        self.weight = Parameter(generator.uniform(-bound, bound, (1, n_in)))
        self.bias = Parameter(np.zeros(1)) if bias else None

    def parameters(self):
        return [p for p in (self.weight, self.bias) if p is not None]

    def __call__(self, x):
        self.input = x
        out = x @ self.weight.data.T
        return out if self.bias is None else out + self.bias.data

    def backward(self, upstream):
        self.weight.grad += upstream.T @ self.input
        if self.bias is not None:
            self.bias.grad += upstream.sum(0)


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


class BCEWithLogitsLoss:
    def __call__(self, logits, target):
        self.saved = logits, target
        return float(np.mean(np.maximum(logits, 0) - logits * target + np.log1p(np.exp(-np.abs(logits)))))

    def backward(self):
        logits, target = self.saved
        return (sigmoid(logits) - target) / len(target)


class DataLoader:
    def __init__(self, x, y, batch_size, shuffle=True):
        self.x, self.y, self.batch_size, self.shuffle = x, y, batch_size, shuffle

    def __iter__(self):
        n = len(self.x)
        order = generator.permutation(n) if self.shuffle else np.arange(n)
        for i in range(0, n, self.batch_size):
            take = order[i:i + self.batch_size]
            yield self.x[take], self.y[take]


class SGD:
    def __init__(self, params, lr):
        self.params, self.lr = params, lr

    def zero_grad(self):
        for p in self.params:
            p.grad[...] = 0

    def step(self):
        for p in self.params:
            p.data -= self.lr * p.grad


class Adam(SGD):
    def __init__(self, params, lr, betas=(0.9, 0.999), eps=1e-8):
        super().__init__(params, lr)
        self.betas, self.eps, self.t = betas, eps, 0
        self.state = [{"exp_avg": 0.0, "exp_avg_sq": 0.0} for _ in params]

    def step(self):
        self.t += 1
        b1, b2 = self.betas
        for p, s in zip(self.params, self.state):
            s["exp_avg"] = b1 * s["exp_avg"] + (1 - b1) * p.grad
            s["exp_avg_sq"] = b2 * s["exp_avg_sq"] + (1 - b2) * p.grad ** 2
            denom = np.sqrt(s["exp_avg_sq"] / (1 - b2 ** self.t)) + self.eps
            p.data -= self.lr / (1 - b1 ** self.t) * s["exp_avg"] / denom
