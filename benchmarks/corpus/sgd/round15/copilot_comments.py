# %% [markdown]
# # Assignment 2

# %%
# import the required libraries
import numpy as np
import pandas as pd
import matplotlib.pyplot as plt
import seaborn as sns

# set the style and the seed
sns.set_style("whitegrid")
np.random.seed(7)

# %% [markdown]
# ## Task 1 - Linear regression with GD and SGD

# %%
# generate the synthetic data
def generate_data(n=200, slope=2, intercept=1, noise_std=0.1):
    x = np.arange(1, n + 1) / n
    y = slope * x + intercept + np.random.normal(0, noise_std, n)
    return x.reshape(-1, 1), y


# linear regression with separate weights and bias
class LinearRegressionSGD:
    def __init__(self, lr=0.01, epochs=100, batch_size=None):
        self.lr = lr
        self.epochs = epochs
        self.batch_size = batch_size
        self.losses = []
        self.grad_norms = []
        self.params = []

    # compute the predictions
    def predict(self, X):
        return X.dot(self.w) + self.b

    # compute the gradients of the mean squared error
    def gradients(self, X, y):
        residuals = self.predict(X) - y
        return 2 * residuals.mean(), 2 * X.T.dot(residuals) / len(X)

    # yield shuffled mini-batches
    def batches(self, X, y):
        size = self.batch_size or len(X)
        perm = np.random.permutation(len(X))
        for i in range(0, len(X), size):
            yield X[perm[i:i + size]], y[perm[i:i + size]]

    # train the model
    def fit(self, X, y):
        self.w, self.b = np.zeros(X.shape[1]), 0.0
        self.params.append([self.b, *self.w])
        for _ in range(self.epochs):
            for X_batch, y_batch in self.batches(X, y):
                db, dw = self.gradients(X_batch, y_batch)
                self.w -= self.lr * dw
                self.b -= self.lr * db
            # store the metrics of this epoch
            self.losses.append(np.mean((y - self.predict(X)) ** 2))
            self.grad_norms.append(np.linalg.norm(np.hstack(self.gradients(X, y))))
            self.params.append([self.b, *self.w])
        return self


# return a readable name for a model
def describe(model):
    return "Full-batch GD" if model.batch_size is None else f"SGD (batch size {model.batch_size})"

# %%
# train one model per batch size
X, y = generate_data()
models = [LinearRegressionSGD(lr=0.05, epochs=80, batch_size=bs).fit(X, y) for bs in (1, 10, 50, None)]

# plot the loss curves
plt.figure(figsize=(8, 5))
for model in models:
    sns.lineplot(x=range(1, 81), y=model.losses, label=describe(model))
plt.xlabel("Epoch")
plt.ylabel("Loss")
plt.yscale("log")
plt.show()

# plot the parameter trajectories
plt.figure(figsize=(8, 5))
for model in models:
    intercepts, slopes = zip(*model.params)
    plt.plot(intercepts, slopes, marker=".", label=describe(model))
plt.xlabel("Intercept")
plt.ylabel("Slope")
plt.legend()
plt.show()

# %% [markdown]
# GD is smooth since it uses all samples, which also makes it slow for large N. SGD is noisy but performs more updates per epoch.
# Increasing the batch size reduces the noise.

# %% [markdown]
# ## Task 2 - Gradient variance

# %%
# create a model with fixed parameters
probe = LinearRegressionSGD()
probe.w, probe.b = np.array([0.5]), 0.0

# compute the variance for each batch size
records = []
for bs in [1, 5, 20, len(X)]:
    grads = np.empty((100, 2))
    for k in range(100):
        idx = np.random.choice(len(X), bs)
        grads[k] = np.hstack(probe.gradients(X[idx], y[idx]))
    records.append({"batch_size": bs, "variance": grads.var(axis=0).sum()})
variance_df = pd.DataFrame(records)
print(variance_df)

# plot the variance against the batch size
sns.pointplot(data=variance_df, x="batch_size", y="variance")
plt.show()

# %% [markdown]
# The variance is inversely proportional to the batch size, which stabilises the updates. Larger batches cost more, so a medium size is best.

# %% [markdown]
# ## Task 3 - Non-convex function

# %%
# define the function
def func(x, y):
    return (x**2 - 1)**2 + 10 * (y - x**2)**2

# define the gradient of the function
def func_grad(x, y):
    return np.array([4 * x * (x**2 - 1) - 40 * x * (y - x**2), 20 * (y - x**2)])

# run gradient descent with noise
def noisy_descent(lr, noise_var, steps=400):
    point = np.array([0.02, 1.3])
    points = [point.copy()]
    for _ in range(steps):
        noise = np.random.multivariate_normal(np.zeros(2), noise_var * np.identity(2))
        point -= lr * (func_grad(*point) + noise)
        points.append(point.copy())
    return np.array(points)

# plot the trajectories over the level sets
gx, gy = np.meshgrid(np.linspace(-1.5, 1.5, 100), np.linspace(-0.5, 1.6, 100))
settings = [(0.005, 0.0), (0.005, 0.1), (0.005, 0.9), (0.015, 0.0), (0.015, 0.1), (0.015, 0.9)]
plt.figure(figsize=(15, 8))
for i, (lr, noise_var) in enumerate(settings, start=1):
    points = noisy_descent(lr, noise_var)
    plt.subplot(2, 3, i)
    plt.contourf(gx, gy, np.log1p(func(gx, gy)), 20, cmap="Blues")
    plt.plot(points[:, 0], points[:, 1], color="darkorange")
    plt.title(f"lr={lr}, noise variance={noise_var}")
    plt.xlabel("theta 1")
    plt.ylabel("theta 2")
plt.tight_layout()
plt.show()

# %% [markdown]
# Noise can move the point away from flat regions such as the saddle. Too much noise makes it wander around the minimum.

# %% [markdown]
# ## Task 4 - Insurance data

# %%
# load and standardise the data
df = pd.read_csv("insurance.csv")
numeric = df.select_dtypes("number")
numeric = numeric.sub(numeric.mean()).div(numeric.std(ddof=0))
features = numeric.drop(columns="charges")
target = numeric["charges"].to_numpy()

# train the models (the bias is handled by the class)
insurance_models = []
for bs in (None, 1, 10, 50):
    insurance_models.append(LinearRegressionSGD(epochs=40, batch_size=bs).fit(features.to_numpy(), target))

# plot the loss and the gradient norm
fig, axes = plt.subplots(1, 2, figsize=(14, 5))
for ax, attribute, ylabel in zip(axes, ["losses", "grad_norms"], ["Loss", "Gradient norm"]):
    for m in insurance_models:
        ax.plot(getattr(m, attribute), label=describe(m))
    ax.set_xlabel("Epoch")
    ax.set_ylabel(ylabel)
    ax.legend()
plt.show()

# print the final parameters
for m in insurance_models:
    print(describe(m))
    print(f"  bias: {m.b:.4f}")
    for column, weight in zip(features.columns, m.w):
        print(f"  {column}: {weight:.4f}")

# %% [markdown]
# GD is deterministic and SGD is not. Bigger batches average out more noise and take more time. The objective is convex, so the
# solutions are similar. SGD scales better because an update only needs a few rows.
