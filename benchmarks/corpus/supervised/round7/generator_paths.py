# %% [markdown]
# ## 1 - GD, checked against Newton's method
# %%
from itertools import islice
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
rng = np.random.default_rng(2027)

def sigma(z):
    return 0.5 * (1 + np.tanh(z / 2))

def plain(eta):
    return lambda g, k: eta * g

def adam(eta, b1=0.9, b2=0.999):
    m = v = 0.0
    def update(g, k):
        nonlocal m, v
        m, v = b1 * m + (1 - b1) * g, b2 * v + (1 - b2) * g**2
        return eta * m / (1 - b1**k) / (np.sqrt(v / (1 - b2**k)) + 1e-8)
    return update

def epochs(X, y, B, update):
    """Yield the start, then the parameters after every epoch."""
    w, k = np.zeros(X.shape[1]), 0
    while True:
        yield w
        for i in rng.permutation(len(y)).reshape(-1, B):
            k += 1
            w = w - update(X[i].T @ (sigma(X[i] @ w) - y[i]) / B, k)

def path(n, *args):
    return np.array(list(islice(epochs(*args), n + 1)))

def learning_curves(paths, X, y):
    _, (top, bottom) = plt.subplots(2, sharex=True)
    for name, W in paths.items():
        margins = (W @ X.T) * (2 * y - 1)
        top.semilogy(np.logaddexp(0, -margins).mean(1), label=name)
        bottom.plot(100 * ((W @ X.T >= 0) == y).mean(1))
    top.set_ylabel("cross-entropy"); top.legend()
    bottom.set(xlabel="epoch", ylabel="accuracy (%)")
    plt.show()

y = np.arange(200) % 2
X = np.c_[np.ones(200), rng.standard_normal((200, 2)) + np.outer(2 * y - 1, [0.8, 1.0])]
w = path(500, X, y, 200, plain(1.0))[-1]
ref = np.zeros(3)
for _ in range(10):
    p = sigma(X @ ref)
    ref -= np.linalg.solve((X.T * p * (1 - p)) @ X, X.T @ (p - y))
print("distance from Newton's solution:", np.linalg.norm(w - ref))
a, b = np.mgrid[-4:4:40j, -4:4:40j]
plt.contour(a, b, w[0] + w[1] * a + w[2] * b, [0], colors="k")
plt.legend(*plt.scatter(*X[:, 1:].T, c=y).legend_elements(), title="class")
plt.xlabel("$x_1$"); plt.ylabel("$x_2$"); plt.show()
# %% [markdown]
# ## 2 - Batch size
# %%
learning_curves({f"$B={B}$": path(40, X, y, B, plain(0.1)) for B in (1, 10, 200)}, X, y)
# %% [markdown]
# ## 3 - Thresholds
# %%
def table(predictions, y):
    t = pd.DataFrame({k: dict(TP=h @ y, FP=h @ (1 - y), FN=~h @ y, TN=~h @ (1 - y)) for k, h in predictions.items()}).T
    t = t.assign(accuracy=(t.TP + t.TN) / len(y), precision=t.TP / (t.TP + t.FP), recall=t.TP / (t.TP + t.FN))
    return t.assign(F1=2 * t.precision * t.recall / (t.precision + t.recall)).round(3)
print(table({t: sigma(X @ w) >= t for t in (0.1, 0.3, 0.5, 0.7, 0.9)}, y).rename_axis("threshold"))
# %% [markdown]
# ## 4 - Pima
# %%
pima = pd.read_csv("diabetes.csv")
t = pima.pop("Outcome").to_numpy()
A = np.c_[np.ones(len(t)), (pima - pima.mean()) / pima.std(ddof=0)]
paths = {"SGD": path(200, A, t, 32, plain(1e-3)), "Adam": path(200, A, t, 32, adam(1e-3))}
learning_curves(paths, A, t)
print(table({k: sigma(A @ W[-1]) >= 0.5 for k, W in paths.items()}, t))
