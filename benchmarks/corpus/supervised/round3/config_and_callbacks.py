"""Homework 3, driven by the configuration below. Results are printed as Markdown for my report."""
import tomllib
from dataclasses import dataclass, field

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.utils import gen_batches, shuffle

CONFIG = tomllib.loads("""
seed = 9
thresholds = [0.5, 0.3, 0.7]

[toy]
negative = { centre = [-1.0, -2.0], variance = 2.0, count = 130 }
positive = { centre = [2.0, 0.5], variance = 1.2, count = 110 }

[ex1]
GD = { rule = "plain", rate = 0.2, epochs = 500 }

[ex2]
"batch 1" = { rule = "plain", rate = 0.05, epochs = 40, batch = 1 }
"batch 10" = { rule = "plain", rate = 0.05, epochs = 40, batch = 10 }
"full batch" = { rule = "plain", rate = 0.05, epochs = 40 }

[ex4]
SGD = { rule = "plain", rate = 1e-3, epochs = 200, batch = 32 }
Adam = { rule = "adam", rate = 1e-3, epochs = 200, batch = 32 }
""")
RANDOM = np.random.RandomState(CONFIG["seed"])
RULES = {}


def rule(function):
    RULES[function.__name__] = function
    return function


@rule
def plain(gradient, slots):
    return gradient


@rule
def adam(gradient, slots):
    slots["m"] = 0.9 * slots.get("m", 0) + 0.1 * gradient
    slots["v"] = 0.999 * slots.get("v", 0) + 0.001 * np.square(gradient)
    slots["b1"] = 0.9 * slots.get("b1", 1)
    slots["b2"] = 0.999 * slots.get("b2", 1)
    return slots["m"] / (1 - slots["b1"]) / (np.sqrt(slots["v"] / (1 - slots["b2"])) + 1e-8)


@dataclass
class Job:
    X: np.ndarray
    y: np.ndarray
    rule: str
    rate: float
    epochs: int
    batch: int | None = None
    slots: dict = field(default_factory=dict)
    series: dict = field(default_factory=dict)

    def probability(self, X):
        return 1 / (1 + np.exp(-X @ self.theta))

    def run(self, callbacks):
        self.theta = np.zeros(self.X.shape[1])
        for self.epoch in range(self.epochs):
            X, y = shuffle(self.X, self.y, random_state=RANDOM)
            for window in gen_batches(len(y), self.batch or len(y)):
                residual = self.probability(X[window]) - y[window]
                self.theta -= self.rate * RULES[self.rule](residual @ X[window] / residual.size, self.slots)
            for callback in callbacks:
                self.series.setdefault(callback.__name__, []).append(callback(self))
        return self


def loss(job):
    p = job.probability(job.X)
    return -np.mean(job.y * np.log(p) + (1 - job.y) * np.log1p(-p))


def accuracy(job):
    return 1 - np.mean((job.probability(job.X) >= 0.5) != job.y)


def launch(section, X, y):
    return {name: Job(X, y, **settings).run([loss, accuracy]) for name, settings in CONFIG[section].items()}


def figure(jobs, title):
    wide = pd.concat({name: pd.DataFrame(job.series) for name, job in jobs.items()}, axis=1)
    wide.index += 1
    fig, axes = plt.subplots(1, 2, figsize=(11, 4))
    for ax, quantity in zip(axes, ("loss", "accuracy")):
        wide.xs(quantity, axis=1, level=1).plot(ax=ax, xlabel="epoch", ylabel=quantity)
    fig.suptitle(title)
    plt.show()


def assess(job, threshold=0.5):
    called = job.probability(job.X) >= threshold
    positives, alarms = set(np.flatnonzero(job.y)), set(np.flatnonzero(called))
    tp, fp, fn = len(positives & alarms), len(alarms - positives), len(positives - alarms)
    tn = len(job.y) - len(positives | alarms)
    ratios = (tp + tn) / len(job.y), tp / len(alarms), tp / len(positives), 2 * tp / (len(alarms) + len(positives))
    return [tp, fp, fn, tn, *(f"{r:.4f}" for r in ratios)]


def markdown(corner, rows):
    header = [corner, "TP", "FP", "FN", "TN", "accuracy", "precision", "recall", "F1"]
    for cells in [header, ["---"] * len(header), *([name, *row] for name, row in rows.items())]:
        print("| " + " | ".join(map(str, cells)) + " |")


print("## Exercise 1")
clouds = [RANDOM.normal(c["centre"], c["variance"] ** 0.5, (c["count"], 2)) for c in CONFIG["toy"].values()]
labels = np.concatenate([np.full(len(cloud), k) for k, cloud in enumerate(clouds)])
design = np.column_stack([np.ones(len(labels)), np.vstack(clouds)])
base = launch("ex1", design, labels)["GD"]
print(f"theta = `{base.theta.round(4)}`, final loss {base.series['loss'][-1]:.4f}")
fig, axes = plt.subplots(1, 2, figsize=(11, 4))
for ax in axes:
    for k, cloud in enumerate(clouds):
        ax.scatter(cloud[:, 0], cloud[:, 1], label=f"class {k}")
    ax.legend()
mesh = np.mgrid[-5:5:70j, -6:4:70j]
axes[1].contour(*mesh, base.theta[0] + np.tensordot(base.theta[1:], mesh, 1), levels=[0], colors="k")
axes[1].set_title("decision boundary")
plt.show()
print("The level sets of an affine score are parallel lines, and the boundary is one of them.")

print("\n## Exercise 2")
figure(launch("ex2", design, labels), "Batch sizes")
print("Fewer samples per step: more steps per epoch, and more sampling error in each.")

print("\n## Exercise 3")
markdown("threshold", {t: assess(base, t) for t in CONFIG["thresholds"]})
print("The set of alarms grows as the threshold drops, taking in true and false ones alike.")

print("\n## Exercise 4")
patients = pd.read_csv("diabetes.csv")
diagnosis = patients.pop("Outcome").to_numpy()
summary = patients.describe()
standard = patients.sub(summary.loc["mean"]).div(summary.loc["std"])
standard.insert(0, "bias", 1.0)
jobs = launch("ex4", standard.to_numpy(), diagnosis)
figure(jobs, "Diabetes")
markdown("optimiser", {name: assess(job) for name, job in jobs.items()})
print("Common units make one rate sensible for all weights; Adam adapts it further and converges sooner.")
