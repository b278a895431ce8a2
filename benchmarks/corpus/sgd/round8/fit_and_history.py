# %% [markdown]
# # Assignment: SGD
# I wrote one small estimator with a scikit-learn-like interface and use it in exercises 1, 2 and 4.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import scale
from sklearn.utils import gen_batches, shuffle

np.random.seed(7)


class MySGD:
    def __init__(self, batch_size, lr=0.01, epochs=100):
        self.batch_size = batch_size
        self.lr = lr
        self.epochs = epochs

    @staticmethod
    def gradient(w, b, X, y):
        err = X @ w + b - y
        return 2 * X.T @ err / len(X), 2 * err.mean()

    def _log(self, X, y):
        dw, db = self.gradient(self.w, self.b, X, y)
        self.history["loss"].append(np.mean((X @ self.w + self.b - y) ** 2))
        self.history["grad_norm"].append(np.sqrt(dw @ dw + db ** 2))
        self.history["params"].append([self.b, *self.w])

    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        self.history = {"loss": [], "grad_norm": [], "params": []}
        self._log(X, y)
        for epoch in range(self.epochs):
            X_s, y_s = shuffle(X, y)
            for sl in gen_batches(len(X), self.batch_size):
                dw, db = self.gradient(self.w, self.b, X_s[sl], y_s[sl])
                self.w -= self.lr * dw
                self.b -= self.lr * db
            self._log(X, y)
        return self


# %% [markdown]
# ## Exercise 1 - straight line

# %%
N = 200
X = (np.arange(1, N + 1) / N).reshape(-1, 1)
y = 2 * X.ravel() + 1 + np.random.normal(scale=0.1, size=N)

models = [MySGD(bs, lr=0.05, epochs=100).fit(X, y) for bs in (1, 10, 50, N)]

fig, ax = plt.subplots(1, 2, figsize=(12, 4.5))
for m in models:
    p = np.array(m.history["params"])
    ax[0].plot(m.history["loss"], label=f"batch size {m.batch_size}")
    ax[1].plot(p[:, 0], p[:, 1], marker=".", label=f"batch size {m.batch_size}")
ax[0].set(xlabel="Epoch", ylabel="MSE", yscale="log")
ax[1].set(xlabel="Intercept $\\theta_0$", ylabel="Slope $\\theta_1$")
ax[0].legend()
ax[1].legend()
fig.suptitle("Learning rate 0.05")
plt.show()

# %% [markdown]
# **Discussion.** GD averages over all points, which is smooth but costs N per update. SGD is noisy since a batch is
# a random sample, yet it makes many updates per epoch. Bigger batches are calmer and need more epochs.

# %% [markdown]
# ## Exercise 2 - variance

# %%
w_fix, b_fix = np.array([1.0]), 0.0


def batch_variance(bs, repeats=100):
    samples = []
    for _ in range(repeats):
        X_b, y_b = shuffle(X, y, n_samples=bs)
        dw, db = MySGD.gradient(w_fix, b_fix, X_b, y_b)
        samples.append([db, dw[0]])
    return np.var(samples, axis=0).sum()


var = pd.Series({bs: batch_variance(bs) for bs in (1, 5, 20, N)}, name="V")
print(var.round(6))
plt.figure()
plt.semilogx(var.index, var.values, "o-")
plt.xlabel("Batch size")
plt.ylabel("Gradient variance V")
plt.show()

# %% [markdown]
# **Discussion.** The variance of a mean of B rows is about 1/B that of one row, and zero for the full set. Steps are
# then more alike. They also cost B times more, so something like 16 to 64 is a good compromise.

# %% [markdown]
# ## Exercise 3 - non-convex

# %%
def surface(p):
    return (p[0] ** 2 - 1) ** 2 + 10 * (p[1] - p[0] ** 2) ** 2


def surface_grad(p):
    inner = p[1] - p[0] ** 2
    return np.array([4 * p[0] * (p[0] ** 2 - 1) - 40 * p[0] * inner, 20 * inner])


mesh = np.meshgrid(np.linspace(-1.6, 1.6, 160), np.linspace(-1.1, 1.7, 160))
grid = [(0.005, 0.1), (0.005, 0.5), (0.015, 0.1), (0.015, 0.5)]
fig, axes = plt.subplots(1, 4, figsize=(16, 4), sharey=True)
for a, (lr, noise_var) in zip(axes, grid):
    point = np.array([-0.1, -1.0])
    track = [point]
    for it in range(700):
        noise = np.random.multivariate_normal([0, 0], noise_var * np.eye(2))
        point = point - lr * (surface_grad(point) + noise)
        track.append(point)
    track = np.array(track)
    a.contourf(*mesh, np.log10(surface(mesh) + 0.01), levels=20, cmap="Blues")
    a.plot(track[:, 0], track[:, 1], color="orangered", lw=1)
    a.set(title=f"lr={lr}, $\\sigma^2$={noise_var}", xlabel="$\\theta_1$", ylabel="$\\theta_2$")
plt.show()

# %% [markdown]
# **Discussion.** Noise provides movement where the gradient does not, such as at the saddle in the origin (the
# function has no shallow minima, just two global ones). Too much of it leaves a wide cloud around the minimum.

# %% [markdown]
# ## Exercise 4 - insurance

# %%
insurance = pd.read_csv("insurance.csv")
cols = ["age", "bmi", "children"]
X_ins = scale(insurance[cols].astype(float))
y_ins = scale(insurance["charges"])
# the class keeps the bias separately, which is the same as a column of ones

fitted = {
    "GD": MySGD(len(X_ins), epochs=80).fit(X_ins, y_ins),
    "SGD (1)": MySGD(1, epochs=80).fit(X_ins, y_ins),
    "SGD (10)": MySGD(10, epochs=80).fit(X_ins, y_ins),
    "SGD (50)": MySGD(50, epochs=80).fit(X_ins, y_ins),
}

for key, text in [("loss", "MSE"), ("grad_norm", "Full gradient norm")]:
    curves = pd.DataFrame({name: m.history[key] for name, m in fitted.items()})
    curves.plot(xlabel="Epoch", ylabel=text, grid=True)
    plt.show()

for name, m in fitted.items():
    print(f"{name:9} bias={m.b:.4f} age={m.w[0]:.4f} bmi={m.w[1]:.4f} children={m.w[2]:.4f}")
print("sklearn, as a check:", LinearRegression().fit(X_ins, y_ins).coef_)

# %% [markdown]
# **Discussion.** The oscillation is sampling noise, which GD lacks. It falls with the batch size, while the work per
# step rises. One convex loss means one solution. On large data many cheap steps beat one exact step.
