# %% [markdown]
# # Homework 3
# My own estimator, written to the scikit-learn interface so that I can use its pipelines and displays.
# The optimisation is all mine.
#
# ## Part I: two clusters

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.datasets import make_blobs
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import ConfusionMatrixDisplay, accuracy_score, precision_recall_fscore_support
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, add_dummy_feature
from sklearn.utils import gen_batches, shuffle


class HandmadeLogit(ClassifierMixin, BaseEstimator):
    def __init__(self, solver="sgd", eta=0.1, batch=None, passes=50, seed=0):
        self.solver = solver
        self.eta = eta
        self.batch = batch
        self.passes = passes
        self.seed = seed

    @staticmethod
    def _squash(z):
        return 0.5 * (1 + np.tanh(z / 2))

    def _sgd(self, g):
        return self.eta * g

    def _adam(self, g):
        self.t_ += 1
        decay = np.array([[0.9], [0.999]])
        self.moments_ = decay * self.moments_ + (1 - decay) * np.stack([g, g ** 2])
        mean, square = self.moments_ / (1 - decay ** self.t_)
        return self.eta * mean / (square ** 0.5 + 1e-8)

    def fit(self, X, y):
        A, y = add_dummy_feature(X), np.asarray(y)
        state = np.random.RandomState(self.seed)
        self.classes_ = np.unique(y)
        self.w_ = state.normal(scale=0.01, size=A.shape[1])
        self.t_, self.moments_ = 0, np.zeros((2, A.shape[1]))
        move = getattr(self, "_" + self.solver)
        log = []
        for n in range(1, self.passes + 1):
            As, ys = shuffle(A, y, random_state=state)
            for rows in gen_batches(len(y), self.batch or len(y)):
                residual = self._squash(As[rows] @ self.w_) - ys[rows]
                self.w_ = self.w_ - move(residual @ As[rows] / residual.size)
            z = A @ self.w_
            log.append((n, np.mean(np.logaddexp(0, z) - y * z), np.mean((z >= 0) == y)))
        self.log_ = pd.DataFrame(log, columns=["epoch", "loss", "accuracy"]).set_index("epoch")
        return self

    def decision_function(self, X):
        return add_dummy_feature(X) @ self.w_

    def predict_proba(self, X):
        p = self._squash(self.decision_function(X))
        return np.c_[1 - p, p]

    def predict(self, X):
        return (self.decision_function(X) >= 0).astype(int)


# %%
P, c = make_blobs(600, centers=[[-1, -0.5], [1.2, 2]], cluster_std=[1.1, 1.4], random_state=5)
P_fit, P_new, c_fit, c_new = P[:350], P[350:], c[:350], c[350:]

full = HandmadeLogit(eta=0.5, passes=500).fit(P_fit, c_fit)
print("mine:   ", full.w_)
check = LogisticRegression(C=1e8).fit(P_fit, c_fit)
print("sklearn:", np.r_[check.intercept_, check.coef_[0]])

panels = plt.figure(figsize=(10, 4)).subplot_mosaic([["data", "decision boundary"]])
DecisionBoundaryDisplay.from_estimator(full, P_fit, response_method="decision_function", plot_method="contour",
                                       levels=[0], colors="k", ax=panels["decision boundary"])
for title, ax in panels.items():
    dots = ax.scatter(*P_fit.T, c=c_fit, cmap="PiYG", s=12)
    ax.legend(*dots.legend_elements(), title="class")
    ax.set(title=title, xlabel="first feature", ylabel="second feature")
plt.show()

# %% [markdown]
# Only the sign of the decision function matters for the class, and that function is affine.
#
# ## Part II: batch size

# %%
def compare(models):
    fig, axes = plt.subplots(2, sharex=True, figsize=(7, 6))
    for ax, column in zip(axes, ["loss", "accuracy"]):
        pd.DataFrame({name: m.log_[column] for name, m in models.items()}).plot(ax=ax, ylabel=column)
    plt.show()


template = HandmadeLogit(eta=0.05, passes=35)
sweep = {f"B = {b}": clone(template).set_params(batch=b).fit(P_fit, c_fit) for b in (1, 10, len(c_fit))}
compare(sweep)

# %% [markdown]
# More steps per epoch means faster progress, and fewer rows per step means less cancellation of their noise.
#
# ## Part III: thresholds (the B = 10 model, on 250 unseen points)

# %%
def card(ax, truth, guess, heading):
    ConfusionMatrixDisplay.from_predictions(truth, guess, ax=ax, colorbar=False)
    p, r, f, _ = precision_recall_fscore_support(truth, guess, average="binary")
    ax.set_title(f"{heading}\naccuracy {accuracy_score(truth, guess):.1%}, F1 {f:.1%}\nprecision {p:.1%}, recall {r:.1%}")


chance = sweep["B = 10"].predict_proba(P_new)[:, 1]
fig, axes = plt.subplots(1, 3, figsize=(12, 5.5), layout="constrained")
for ax, cut in zip(axes, (0.5, 0.3, 0.7)):
    card(ax, c_new, (chance >= cut).astype(int), f"threshold {cut}")
plt.show()

# %% [markdown]
# A low threshold buys recall with precision (smoke alarms), a high one does the reverse (automatic fines).
#
# ## Part IV: diabetes

# %%
records = pd.read_csv("diabetes.csv")
inputs, sick = records.iloc[:, :8], records["Outcome"]

pipes = {
    name: make_pipeline(StandardScaler(), HandmadeLogit(name.lower(), eta=1e-3, batch=32, passes=200)).fit(inputs, sick)
    for name in ("SGD", "Adam")
}
compare({name: pipe[-1] for name, pipe in pipes.items()})

fig, axes = plt.subplots(1, 2, figsize=(9, 5.5), layout="constrained")
for ax, (name, pipe) in zip(axes, pipes.items()):
    card(ax, sick, pipe.predict(inputs), name)
plt.show()

# %% [markdown]
# Raw features differ by three orders of magnitude, so no single rate would suit them. Adam reaches the plateau long
# before SGD, whose steps shrink with the gradient. I see little oscillation in either.
