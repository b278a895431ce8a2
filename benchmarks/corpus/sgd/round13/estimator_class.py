# %%
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt

class Regressor:
    def __init__(self, batch, lr=0.01, epochs=10, seed=0):
        self.batch, self.lr, self.epochs = batch, lr, epochs
        self.rng = np.random.default_rng(seed)

    @staticmethod
    def gradient(w, X, y):
        return -2 * (y - X @ w) @ X / y.size

    def fit(self, X, y):
        self.w_ = np.zeros(X.shape[1])
        rows, order = [], np.arange(y.size)
        for epoch in range(1, self.epochs + 1):
            self.rng.shuffle(order)
            for i in range(0, y.size, self.batch):
                b = order[i:i + self.batch]
                self.w_ = self.w_ - self.lr * self.gradient(self.w_, X[b], y[b])
            rows.append(dict(epoch=epoch, mse=np.square(y - X @ self.w_).mean(),
                             norm=np.linalg.norm(self.gradient(self.w_, X, y)),
                             **{f"w{j}": w for j, w in enumerate(self.w_)}))
        self.log_ = pd.DataFrame(rows)
        return self

def compare(models, *panels):
    _, axes = plt.subplots(1, len(panels), figsize=(11, 4))
    for ax, (h, v) in zip(axes, panels):
        for m in models:
            ax.plot(m.log_[h], m.log_[v], ".-", label=f"batch {m.batch}")
        ax.set(xlabel=h, ylabel=v)
        ax.legend()
    plt.show()
# %% Exercise 1
rng = np.random.default_rng(11)
X = np.c_[np.ones(200), np.arange(1, 201) / 200]
y = X @ [1, 2] + rng.normal(scale=0.1, size=200)
compare([Regressor(B, 0.1, 35).fit(X, y) for B in (1, 10, 50, 200)], ("epoch", "mse"), ("w0", "w1"))
# %% Exercise 2
def spread(B, w):
    picks = (rng.choice(200, B, replace=False) for _ in range(100))
    return pd.DataFrame([Regressor.gradient(w, X[p], y[p]) for p in picks]).var(ddof=0).sum()
V = pd.Series({B: spread(B, np.array([1.0, 0.0])) for B in (1, 5, 20, 200)})
print(V)
plt.figure()
V.plot(marker="o", xlabel="batch size", ylabel="V")
plt.show()
# %% Exercise 3
class Valley:
    def __call__(self, p, q):
        return (p**2 - 1)**2 + 10 * (q - p**2)**2

    def gradient(self, p, q):
        return np.array([4 * p * (p**2 - 1) - 40 * p * (q - p**2), 20 * (q - p**2)])

    def descend(self, lr, var, steps=350):
        path = [np.array([-0.1, -0.7])]
        for eps in rng.multivariate_normal([0, 0], var * np.eye(2), steps):
            path.append(path[-1] - lr * (self.gradient(*path[-1]) + eps))
        return np.array(path)
f = Valley()
P, Q = np.mgrid[-1.5:1.5:80j, -1:1.6:80j]
plt.figure()
plt.contourf(P, Q, np.sqrt(f(P, Q)), 15, cmap="Blues")
for lr in (0.005, 0.02):
    for var in (0.04, 0.64):
        plt.plot(*f.descend(lr, var).T, label=f"lr {lr}, variance {var}")
plt.legend(); plt.show()
# %% Exercise 4
z = pd.read_csv("insurance.csv").select_dtypes("number")
z = (z - z.mean()) / z.std()
X, y = np.c_[np.ones(len(z)), z.drop(columns="charges")], z.charges.values
models = [Regressor(B).fit(X, y) for B in (1, 10, 50, len(y))]
compare(models, ("epoch", "mse"), ("epoch", "norm"))
print(pd.DataFrame({m.batch: m.w_ for m in models}, index=["bias", "age", "bmi", "children"]))
