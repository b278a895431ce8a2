# %% [markdown]
# # HW3 with a home-made PyTorch
# We may not use a framework, so I wrote the few pieces that I am used to.

# %%
from collections import defaultdict

import matplotlib.pyplot as plt
import numpy as np

GEN = np.random.Generator(np.random.PCG64(9))


class Parameter:
    def __init__(self, data):
        self.data = data.astype("float32")
        self.grad = np.zeros_like(self.data)


class Linear:
    def __init__(self, fan_in, fan_out):
        bound = fan_in ** -0.5
        self.weight = Parameter(GEN.uniform(-bound, bound, (fan_out, fan_in)))
        self.bias = Parameter(np.zeros(fan_out))
        self.params = [self.weight, self.bias]

    def forward(self, x):
        self.x = x
        return x @ self.weight.data.T + self.bias.data

    def backward(self, up):
        self.weight.grad += up.T @ self.x
        self.bias.grad += up.sum(0)
        return up @ self.weight.data


class ReLU:
    params = []

    def forward(self, x):
        self.on = x > 0
        return x * self.on

    def backward(self, up):
        return up * self.on


class Sequential(list):
    def __call__(self, x):
        for layer in self:
            x = layer.forward(x)
        return x

    def backward(self, up):
        for layer in reversed(self):
            up = layer.backward(up)

    def parameters(self):
        return [p for layer in self for p in layer.params]


def sigmoid(z):
    return np.exp(-np.logaddexp(0, -z))


def bce_with_logits(z, t):
    """Returns the loss and its derivative in z."""
    return (np.maximum(z, 0) - z * t + np.log1p(np.exp(-abs(z)))).mean(), (sigmoid(z) - t) / len(t)


class SGD:
    def __init__(self, params, lr):
        self.params, self.lr = params, lr
        self.state = defaultdict(lambda: dict(step=0, exp_avg=0.0, exp_avg_sq=0.0))

    def zero_grad(self):
        for p in self.params:
            p.grad.fill(0)

    def step(self):
        for p in self.params:
            p.data -= self.lr * p.grad


class Adam(SGD):
    def step(self, betas=(0.9, 0.999)):
        for p in self.params:
            st = self.state[p]
            st["step"] += 1
            st["exp_avg"] = betas[0] * st["exp_avg"] + (1 - betas[0]) * p.grad
            st["exp_avg_sq"] = betas[1] * st["exp_avg_sq"] + (1 - betas[1]) * p.grad ** 2
            denom = np.sqrt(st["exp_avg_sq"]) / (1 - betas[1] ** st["step"]) ** 0.5 + 1e-8
            p.data -= self.lr / (1 - betas[0] ** st["step"]) * st["exp_avg"] / denom


class DataLoader:
    def __init__(self, x, t, batch_size, shuffle=False):
        self.x, self.t, self.batch_size, self.shuffle = x, t, batch_size, shuffle

    def __iter__(self):
        order = GEN.permutation(len(self.t)) if self.shuffle else np.arange(len(self.t))
        while order.size:
            head, order = order[:self.batch_size], order[self.batch_size:]
            yield self.x[head], self.t[head]


def fit(net, opt, loader, epochs):
    logs = defaultdict(list)
    for _ in range(epochs):
        for xb, tb in loader:
            opt.zero_grad()
            net.backward(bce_with_logits(net(xb), tb)[1])
            opt.step()
        logits = net(loader.x)
        logs["train/loss"].append(bce_with_logits(logits, loader.t)[0])
        logs["train/acc"].append(((logits >= 0) == loader.t).mean())
    return logs


def dashboard(runs):
    fig, axes = plt.subplots(1, 2, figsize=(11, 3.5))
    for ax, tag in zip(axes, ["train/loss", "train/acc"]):
        for run, logs in runs.items():
            ax.plot(logs[tag], label=run)
        ax.set(title=tag, xlabel="epoch")
    axes[0].legend()
    plt.show()

# %% [markdown]
# ## Ex. 1

# %%
t = (np.arange(300) % 2).reshape(-1, 1).astype("float32")
x = (GEN.standard_normal((300, 2)) + t * [2.0, -1.4]).astype("float32")

net = Sequential([Linear(2, 1)])
logs = fit(net, SGD(net.parameters(), 0.5), DataLoader(x, t, len(t)), 400)
print("final loss", logs["train/loss"][-1])

mesh = np.stack(np.meshgrid(np.linspace(-4, 6, 60), np.linspace(-5, 4, 60)), -1)
fig, axes = plt.subplots(1, 2, figsize=(11, 4))
for ax in axes:
    ax.scatter(x[:, 0], x[:, 1], c=t[:, 0], cmap="coolwarm", s=10)
    ax.set(xlabel="x[0]", ylabel="x[1]")
axes[1].contour(mesh[..., 0], mesh[..., 1], net(mesh)[..., 0], [0.0], colors="k")
axes[1].set_title("logit = 0")
plt.show()

# %% [markdown]
# There is only one Linear layer, so the zero set of the logit is a line.
#
# ## Ex. 2

# %%
runs = {}
for bs in (1, 10, len(t)):
    fresh = Sequential([Linear(2, 1)])
    runs[f"bs{bs}"] = fit(fresh, SGD(fresh.parameters(), 0.05), DataLoader(x, t, bs, shuffle=True), 30)
dashboard(runs)

# %% [markdown]
# bs1 converges within an epoch or two and then jitters, since gradient variance scales as 1/bs. bs300 is smooth and slow.
#
# ## Ex. 3

# %%
def evaluate(model, x, t, threshold=0.5):
    y = sigmoid(model(x)) >= threshold
    c = dict(tp=y[t == 1].sum(), fp=y[t == 0].sum(), fn=(~y)[t == 1].sum(), tn=(~y)[t == 0].sum())
    out = {k: int(n) for k, n in c.items()}
    out["acc"] = (c["tp"] + c["tn"]) / t.size
    out["precision"] = t[y].mean()
    out["recall"] = y[t == 1].mean()
    out["f1"] = c["tp"] / (c["tp"] + (c["fp"] + c["fn"]) / 2)
    return {k: n if isinstance(n, int) else round(float(n), 4) for k, n in out.items()}


for threshold in (0.5, 0.3, 0.7):
    print({"threshold": threshold, **evaluate(net, x, t, threshold)})

# %% [markdown]
# The threshold slides along the precision-recall curve: low for pedestrian detection, high for face unlock.
#
# ## Ex. 4

# %%
raw = np.genfromtxt("diabetes.csv", delimiter=",", skip_header=1, dtype="float32")
px, pt = np.hsplit(raw, [8])
px = (px - px.mean(0)) / px.std(0)
loader = DataLoader(px, pt, 32, shuffle=True)

runs = {}
for Optim in (SGD, Adam):
    clf = Sequential([Linear(8, 1)])
    runs[Optim.__name__] = fit(clf, Optim(clf.parameters(), lr=1e-3), loader, 200)
    print(Optim.__name__, evaluate(clf, px, pt))
dashboard(runs)

# %% [markdown]
# Unit-variance inputs give gradients of similar size. Adam is faster as its step does not shrink with the gradient.
#
# ### Optional: one hidden layer

# %%
mlp = Sequential([Linear(8, 16), ReLU(), Linear(16, 1)])
dashboard({"MLP": fit(mlp, Adam(mlp.parameters(), lr=1e-3), loader, 100)})
print("MLP", evaluate(mlp, px, pt))
