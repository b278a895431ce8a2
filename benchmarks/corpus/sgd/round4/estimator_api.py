# %% [markdown]
# # Mini-batch regression with a scikit-learn interface
# ## Q1

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, add_dummy_feature
from sklearn.utils import check_random_state, gen_batches


def mse_grad(coef, X, y):
    return 2 * X.T @ (X @ coef - y) / len(y)


class MiniBatchRegressor(RegressorMixin, BaseEstimator):
    def __init__(self, batch_size=None, eta0=0.05, max_iter=40, random_state=5):
        self.batch_size = batch_size
        self.eta0 = eta0
        self.max_iter = max_iter
        self.random_state = random_state

    def fit(self, X, y):
        X = add_dummy_feature(X)
        rs = check_random_state(self.random_state)
        self.coef_ = rs.uniform(-1, 0, X.shape[1])
        self.coef_path_, self.loss_curve_, self.grad_curve_ = [self.coef_], [], []
        for _ in range(self.max_iter):
            order = rs.permutation(len(y))
            for part in gen_batches(len(y), self.batch_size or len(y)):
                self.coef_ = self.coef_ - self.eta0 * mse_grad(self.coef_, X[order[part]], y[order[part]])
            self.coef_path_.append(self.coef_)
            self.loss_curve_.append(np.mean((X @ self.coef_ - y) ** 2))
            self.grad_curve_.append(np.linalg.norm(mse_grad(self.coef_, X, y)))
        return self

    def predict(self, X):
        return add_dummy_feature(X) @ self.coef_

# %%
rs = np.random.RandomState(11)
X = np.linspace(0, 1, 200)[:, None]
y = 2 * X[:, 0] + 1 + rs.normal(0, 0.1, 200)
models = {b or "full": MiniBatchRegressor(b).fit(X, y) for b in (1, 10, 50, None)}

pd.DataFrame({b: m.loss_curve_ for b, m in models.items()}).plot(logy=True, xlabel="epoch", ylabel="MSE")
plt.figure()
for b, m in models.items():
    plt.plot(*np.array(m.coef_path_).T, ".-", label=b)
plt.xlabel("intercept")
plt.ylabel("slope")
plt.legend(title="batch")
plt.show()

# %% [markdown]
# ## Q2

# %%
X1 = add_dummy_feature(X)
spread = {}
for b in (1, 5, 20, 200):
    grads = []
    for _ in range(100):
        coef = rs.randn(2)
        rows = rs.choice(200, b, replace=False)
        grads.append(mse_grad(coef, X1[rows], y[rows]))
    spread[b] = np.var(grads, axis=0).sum()
plt.figure()
pd.Series(spread).plot.bar(xlabel="batch size", ylabel="variance")
plt.show()

# %% [markdown]
# Larger batches average out more of the sampling noise, but each step costs more.
# ## Q3

# %%
def banana(s, t):
    return (s ** 2 - 1) ** 2 + 10 * (t - s ** 2) ** 2


def banana_grad(s, t):
    return np.array([4 * s * (s ** 2 - 1) - 20 * s * (t - s ** 2), 20 * (t - s ** 2)])


S, T = np.meshgrid(np.linspace(-1.8, 1.8, 100), np.linspace(-1, 2, 100))
fig, axes = plt.subplots(1, 2, figsize=(11, 4))
for ax, eta in zip(axes, (0.003, 0.01)):
    ax.contourf(S, T, np.log1p(banana(S, T)), 25, cmap="Blues")
    for noise_var in (0.05, 0.5):
        pts = [np.array([0.4, 1.6])]
        for _ in range(500):
            pts.append(pts[-1] - eta * rs.normal(banana_grad(*pts[-1]), np.sqrt(noise_var)))
        ax.plot(*np.array(pts).T, label=f"noise variance {noise_var}")
    ax.set_title(f"eta = {eta}")
    ax.legend()
plt.show()

# %% [markdown]
# ## Q4

# %%
raw = pd.read_csv("../input/insurance.csv")
features = raw[["age", "bmi", "children"]]
target = StandardScaler().fit_transform(raw[["charges"]]).ravel()
models = {b or "full": make_pipeline(StandardScaler(), MiniBatchRegressor(b, eta0=0.01, max_iter=15)).fit(features, target)[-1]
          for b in (1, 10, 50, None)}
pd.DataFrame({b: m.loss_curve_ for b, m in models.items()}).plot(xlabel="epoch", ylabel="MSE")
pd.DataFrame({b: m.grad_curve_ for b, m in models.items()}).plot(logy=True, xlabel="epoch", ylabel="gradient norm")
plt.show()
print(pd.DataFrame({b: m.coef_ for b, m in models.items()}, index=["intercept", *features]))
