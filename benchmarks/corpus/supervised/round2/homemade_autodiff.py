# %% [markdown]
# Instead of deriving the gradient I wrote a very small reverse-mode differentiator.

# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt


class Node:
    __array_ufunc__ = None

    def __init__(self, value, *parents):
        self.value, self.parents, self.grad = value, parents, 0.0

    def __rmatmul__(self, A):
        return Node(A @ self.value, (self, lambda g: A.T @ g))

    def __rmul__(self, c):
        return Node(c * self.value, (self, lambda g: c * g))

    def __rsub__(self, c):
        return Node(c - self.value, (self, lambda g: -g))

    def __add__(self, other):
        return Node(self.value + other.value, (self, lambda g: g), (other, lambda g: g))

    def sigmoid(self):
        s = 1 / (1 + np.exp(-self.value))
        return Node(s, (self, lambda g: g * s * (1 - s)))

    def log(self):
        safe = self.value + 1e-12
        return Node(np.log(safe), (self, lambda g: g / safe))

    def mean(self):
        n = self.value.size
        return Node(self.value.mean(), (self, lambda g: np.full(n, g / n)))

    def back(self, g=1.0):
        self.grad = self.grad + g
        for parent, rule in self.parents:
            parent.back(rule(g))


def forward(theta, X):
    return (X @ Node(theta)).sigmoid().value


def value_and_grad(theta, X, y):
    leaf = Node(theta)
    p = (X @ leaf).sigmoid()
    out = 0 - (y * p.log() + (1 - y) * (1 - p).log()).mean()
    out.back()
    return out.value, leaf.grad


gen = np.random.default_rng(8)

# %% Exercise 1 (points as complex numbers)
y = np.arange(200) % 2
z = np.where(y, 1.5 + 2j, -1 - 1j) + np.where(y, 1.1, 1.5) * (gen.standard_normal(200) + 1j * gen.standard_normal(200))
X = np.stack([np.ones(200), z.real, z.imag], axis=1)

theta_gd = np.zeros(3)
for _ in range(500):
    value, g = value_and_grad(theta_gd, X, y)
    theta_gd = theta_gd - 0.3 * g
print(f"theta = {theta_gd}, loss = {value:.4f}")

for with_line in (False, True):
    plt.figure()
    plt.scatter(z.real, z.imag, c=["purple" if c else "olive" for c in y])
    if with_line:
        v = np.array([-4, 4])
        plt.plot(-(theta_gd[0] + theta_gd[2] * v) / theta_gd[1], v, "k:")
    plt.title("decision boundary" if with_line else "two clusters")
    plt.show()
# The only non-linear node comes after the dot product and is monotone, so the boundary stays a line.

# %% Exercise 2
def run(X, y, size, epochs, update):
    theta, trace = np.zeros(X.shape[1]), {}
    for epoch in range(1, epochs + 1):
        group = gen.permutation(len(y)) // size
        for k in range(group.max() + 1):
            theta = theta - update(value_and_grad(theta, X[group == k], y[group == k])[1])
        trace[epoch] = value_and_grad(theta, X, y)[0], np.mean((forward(theta, X) > 0.5) == y)
    return theta, trace


def show(traces):
    for column, word in enumerate(["loss", "accuracy"]):
        plt.figure()
        for name, trace in traces.items():
            plt.plot(list(trace), [pair[column] for pair in trace.values()], ".-", label=name)
        plt.xlabel("epoch")
        plt.ylabel(word)
        plt.legend()
        plt.show()


show({name: run(X, y, size, 30, lambda g: 0.1 * g)[1]
      for name, size in [("batch 1", 1), ("batch 10", 10), ("batch N (full GD)", 100)]})
# The more samples go through the mean node, the less the gradient depends on which were picked.

# %% Exercise 3
def judge(title, p, y, threshold):
    cm = np.histogram2d(y, p, bins=[[-0.5, 0.5, 1.5], [0, threshold, 1]])[0].astype(int)
    precision, recall = cm[1, 1] / cm[:, 1].sum(), cm[1, 1] / cm[1].sum()
    print(f"\n{title}")
    print(f"          said 0  said 1\n  true 0  {cm[0, 0]:6}  {cm[0, 1]:6}\n  true 1  {cm[1, 0]:6}  {cm[1, 1]:6}")
    print(f"  accuracy {cm.trace() / cm.sum():.4f}  precision {precision:.4f}  recall {recall:.4f}"
          f"  F1 {2 * precision * recall / (precision + recall):.4f}")


for threshold in (0.5, 0.3, 0.7):
    judge(f"threshold {threshold}", forward(theta_gd, X), y, threshold)
# Low threshold: few misses. High threshold: few false alarms. A doctor and a judge would choose differently.

# %% Exercise 4
frame = pd.read_csv("diabetes.csv")
sick = frame.pop("Outcome").to_numpy()
D = frame.transform(lambda c: (c - c.mean()) / c.std(ddof=0)).assign(bias=1.0).to_numpy()


class Adam:
    m = v = k = 0

    def __call__(self, g):
        self.k += 1
        self.m = 0.9 * self.m + 0.1 * g
        self.v = 0.999 * self.v + 0.001 * g ** 2
        return 1e-3 * self.m / (1 - 0.9 ** self.k) / np.sqrt(self.v / (1 - 0.999 ** self.k) + 1e-8)


done = {"SGD": run(D, sick, 32, 200, lambda g: 1e-3 * g), "Adam": run(D, sick, 32, 200, Adam())}
show({name: trace for name, (_, trace) in done.items()})
for name, (theta, _) in done.items():
    judge(name, forward(theta, D), sick, 0.5)
# Raw features would saturate the sigmoid node and unbalance the gradient. Adam rescales each coordinate and gets there sooner.
