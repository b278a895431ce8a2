"""Homework 3. Each exercise registers itself with a decorator and gets the results of earlier ones by argument name.

Usage: python registered_tasks.py      (figures go to report.pdf)
"""
import inspect
import json
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.backends.backend_pdf import PdfPages
from sklearn.metrics import accuracy_score, multilabel_confusion_matrix, precision_recall_fscore_support
from sklearn.preprocessing import scale
from sklearn.utils import gen_batches, shuffle

TASKS = []
STATE = np.random.RandomState(8)


def task(function):
    TASKS.append(function)
    return function


@dataclass
class Run:
    """A table is one float32 array: the bias column, the features, and the label last."""

    table: np.ndarray
    rate: float
    batch: int
    adam: bool = False
    trace: list = field(default_factory=list)

    def __post_init__(self):
        self.theta, self.m, self.v = np.zeros((3, self.table.shape[1] - 1))
        self.k = 0

    def __call__(self, rows):
        return np.exp(-np.logaddexp(0, -rows[:, :-1] @ self.theta))

    def __iadd__(self, epochs):
        for _ in range(epochs):
            mixed = shuffle(self.table, random_state=STATE)
            for window in gen_batches(len(mixed), self.batch):
                rows = mixed[window]
                g = np.average(rows[:, :-1] * (self(rows) - rows[:, -1])[:, None], axis=0)
                self.theta = self.theta - self.rate * (self.rescale(g) if self.adam else g)
            z, y = self.table[:, :-1] @ self.theta, self.table[:, -1]
            self.trace.append({"loss": np.mean(np.logaddexp(0, z) - y * z), "accuracy": np.mean((z >= 0) == y)})
        return self

    def rescale(self, g):
        self.k += 1
        self.m = 0.9 * self.m + 0.1 * g
        self.v = 0.999 * self.v + 0.001 * g**2
        return self.m / (1 - 0.9**self.k) / np.sqrt(self.v / (1 - 0.999**self.k) + 1e-8)


def pack(features, labels):
    return np.column_stack([np.ones(len(labels)), features, labels]).astype(np.float32)


def curves(runs, quantities):
    fig, axes = plt.subplots(1, len(quantities), figsize=(6 * len(quantities), 4), squeeze=False)
    for ax, quantity in zip(axes[0], quantities):
        for name, run in runs.items():
            ax.plot(range(1, len(run.trace) + 1), [entry[quantity] for entry in run.trace], label=name)
        ax.set(xlabel="epoch", ylabel=quantity)
        ax.legend()


def scores(run, threshold):
    truth, guess = run.table[:, -1].astype(int), (run(run.table) >= threshold).astype(int)
    (tn, fp), (fn, tp) = multilabel_confusion_matrix(truth, guess)[1].tolist()
    precision, recall, f1, _ = precision_recall_fscore_support(truth, guess, average="binary")
    values = {"accuracy": accuracy_score(truth, guess), "precision": precision, "recall": recall, "F1": f1}
    return {"TP": tp, "FP": fp, "FN": fn, "TN": tn} | {name: round(float(x), 4) for name, x in values.items()}


@task
def exercise_1():
    """The boundary is the zero set of a linear function; the sigmoid only relabels its level sets."""
    labels = np.repeat([0, 1], [170, 130])
    features = STATE.normal(np.array([[-1.0, 2.0], [0.5, -0.5]])[labels], 1.15)
    run = Run(pack(features, labels), rate=0.5, batch=len(labels))
    run += 400
    print(json.dumps({"theta": run.theta.round(4).tolist(), "loss": round(float(run.trace[-1]["loss"]), 4)}))
    fig, axes = plt.subplots(1, 2, figsize=(11, 4.5))
    for ax in axes:
        dots = ax.scatter(*features.T, c=labels, cmap="PiYG", edgecolors="gray")
        ax.legend(*dots.legend_elements(), title="class")
        ax.set(xlabel="x1", ylabel="x2")
    line = np.polynomial.Polynomial(-run.theta[:2] / run.theta[2], domain=[-4, 4], window=[-4, 4])
    axes[1].plot(*line.linspace(20), "k")
    axes[1].set_title("decision boundary")
    return run


@task
def exercise_2(exercise_1):
    """Small batches make many noisy steps per epoch; large ones average the noise away but make few."""
    runs = {}
    for batch in 1, 10, len(exercise_1.table):
        runs[f"batch {batch}"] = Run(exercise_1.table, rate=0.1, batch=batch)
        runs[f"batch {batch}"] += 30
    curves(runs, ["loss"])


@task
def exercise_3(exercise_1):
    """Lower threshold: recall up, precision down (triage). Higher: the opposite (automatic bans)."""
    for threshold in 0.5, 0.3, 0.7:
        print(json.dumps({"threshold": threshold} | scores(exercise_1, threshold)))


@task
def exercise_4():
    """Scaling evens out the gradient and the curvature. Adam normalises each step, so it is faster and a bit jumpier."""
    frame = pd.read_csv("diabetes.csv")
    labels = frame.pop("Outcome")
    table = pack(scale(frame), labels)
    runs = {"SGD": Run(table, 1e-3, 32), "Adam": Run(table, 1e-3, 32, adam=True)}
    for name, run in runs.items():
        run += 200
        print(json.dumps({"optimiser": name} | scores(run, 0.5)))
    curves(runs, ["loss", "accuracy"])


if __name__ == "__main__":
    done = {}
    with PdfPages("report.pdf") as pdf:
        for job in TASKS:
            print(f"\n== {job.__name__.replace('_', ' ').title()} ==")
            done[job.__name__] = job(*(done[name] for name in inspect.signature(job).parameters))
            print(job.__doc__)
            for number in plt.get_fignums():
                pdf.savefig(number)
            plt.close("all")
