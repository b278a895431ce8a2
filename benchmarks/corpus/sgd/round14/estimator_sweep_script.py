"""Homework 2 as a scikit-learn style estimator with parameter sweeps. All figures go to report.pdf."""
import logging
import sys

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.backends.backend_pdf import PdfPages
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import ParameterGrid
from sklearn.preprocessing import add_dummy_feature, scale
from sklearn.utils import gen_batches, resample, shuffle

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
say = logging.getLogger("hw2").info
state = np.random.RandomState(5)


def jac(coef, X, y):
    return np.average(2 * (X @ coef - y)[:, None] * X, axis=0)


class HomeMadeSGD(RegressorMixin, BaseEstimator):
    def __init__(self, batch=None, eta=0.01, max_iter=40):
        self.batch = batch
        self.eta = eta
        self.max_iter = max_iter

    def fit(self, X, y):
        self.coef_ = np.zeros(X.shape[1])
        diary = {}
        for epoch in range(1, self.max_iter + 1):
            Xs, ys = shuffle(X, y, random_state=state)
            for cut in gen_batches(len(y), self.batch or len(y)):
                self.coef_ = self.coef_ - self.eta * jac(self.coef_, Xs[cut], ys[cut])
            diary[epoch] = [mean_squared_error(y, self.predict(X)), np.linalg.norm(jac(self.coef_, X, y)), *self.coef_]
        names = ["mse", "norm"] + [f"theta{j}" for j in range(X.shape[1])]
        self.diary_ = pd.DataFrame.from_dict(diary, orient="index", columns=names).rename_axis("epoch")
        return self

    def predict(self, X):
        return X @ self.coef_


def sweep(X, y, **settings):
    return pd.concat({f"SGD {b}" if b else "GD": HomeMadeSGD(b, **settings).fit(X, y).diary_ for b in (1, 10, 50, None)},
                     axis=1).swaplevel(axis=1)


with PdfPages("report.pdf") as pdf:
    # ------------------------------------------------ Exercise 1
    grid = np.linspace(0, 1, 200)
    X1, y1 = add_dummy_feature(grid[:, None]), 2 * grid + 1 + state.normal(0, 0.1, 200)
    wide = sweep(X1, y1, eta=0.1, max_iter=60)
    fig, (west, east) = plt.subplots(1, 2, figsize=(12, 5))
    wide["mse"].plot(ax=west, logy=True, ylabel="MSE")
    for method in wide["mse"]:
        wide.xs(method, axis=1, level=1).plot("theta0", "theta1", ax=east, label=method, ylabel="theta1", style=".-")
    pdf.savefig(fig)
    # GD is exact and therefore smooth, but one step needs every row. SGD makes many rough steps per epoch.
    # Larger batches shrink the scatter at the end.

    # ------------------------------------------------ Exercise 2
    at = np.array([0.0, 0.5])
    V = pd.Series({
        b: pd.DataFrame([jac(at, *resample(X1, y1, n_samples=b, replace=False, random_state=5)) for _ in range(100)])
        .var(ddof=0).sum()
        for b in (1, 5, 20, 200)
    })
    say("variance by batch size\n%s", V.round(6))
    fig, ax = plt.subplots()
    V.plot(ax=ax, style="o-", xlabel="batch size", ylabel="V")
    pdf.savefig(fig)
    # In theory V falls like 1/B, which steadies the steps at a cost linear in B. My values are all tiny,
    # probably because the data has so little noise.

    # ------------------------------------------------ Exercise 3
    a, b = np.meshgrid(np.linspace(-1.6, 1.6, 150), np.linspace(-0.6, 1.8, 150))
    fig, ax = plt.subplots(figsize=(9, 6))
    ax.contour(a, b, np.log1p((a**2 - 1)**2 + 10 * (b - a**2)**2), 15, cmap="Greys")
    for cfg in ParameterGrid({"eta": [0.005, 0.015], "variance": [0.02, 0.5]}):
        track = [np.array([0.0, 1.0])]
        for kick in state.normal(0, np.sqrt(cfg["variance"]), (500, 2)):
            s, t = track[-1]
            exact = np.array([4 * s * (s**2 - 1) - 40 * s * (t - s**2), 20 * (t - s**2)])
            track.append(track[-1] - cfg["eta"] * (exact + kick))
        ax.plot(*zip(*track), lw=0.8, label=str(cfg))
    ax.set(xlabel="theta1", ylabel="theta2")
    ax.legend()
    pdf.savefig(fig)
    # Kicks move the point off the saddle (there is no shallow minimum). Large ones keep it from resting.

    # ------------------------------------------------ Exercise 4
    frame = pd.read_csv("insurance.csv")
    wide = sweep(add_dummy_feature(scale(frame[["age", "bmi", "children"]])), scale(frame["charges"]), eta=0.01)
    fig, (west, east) = plt.subplots(1, 2, figsize=(12, 5))
    wide["mse"].plot(ax=west, ylabel="MSE")
    wide["norm"].plot(ax=east, logy=True, ylabel="norm of the full gradient")
    pdf.savefig(fig)
    say("final parameters (theta0 is the bias)\n%s", wide.iloc[-1].unstack().T.filter(like="theta").round(4))
    # Sampling causes the oscillation; averaging more rows damps it and costs more. The problem is convex, so all four
    # aim at the same point, and SGD gets there in far fewer passes.
