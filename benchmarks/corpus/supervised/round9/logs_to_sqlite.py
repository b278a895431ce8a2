"""Homework 3. Every run logs to an SQLite database; the plots and the scores are queries on it.

Answers
1. p = 1/2 is the same as a score of 0, and the score is linear.
2. Small batches take more steps per epoch, so they are faster, but each step sees few rows, so they are noisier.
3. A lower threshold flags more rows: recall up, precision down. Low for intrusion alerts, high for auto-blocking.
4. Scaling gives all weights a similar gradient. Adam is faster since it normalises each step.
"""
import argparse
import logging
import sqlite3
import sys

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.backends.backend_pdf import PdfPages
from scipy.special import expit
from sklearn.metrics import log_loss
from sklearn.preprocessing import scale

log = logging.getLogger("hw3")
db = sqlite3.connect(":memory:")
db.executescript("""
CREATE TABLE epochs (task INT, run TEXT, epoch INT, loss REAL, accuracy REAL);
CREATE TABLE predictions (run TEXT, truth INT, p REAL);
""")

SCORES = """
SELECT tp, fp, fn, tn,
       1.0 * (tp + tn) / (tp + fp + fn + tn) AS accuracy,
       1.0 * tp / (tp + fp) AS precision,
       1.0 * tp / (tp + fn) AS recall,
       2.0 * tp / (2 * tp + fp + fn) AS f1
FROM (SELECT SUM(p >= :cut AND truth = 1) AS tp, SUM(p >= :cut AND truth = 0) AS fp,
             SUM(p < :cut AND truth = 1) AS fn, SUM(p < :cut AND truth = 0) AS tn
      FROM predictions WHERE run = :run)
"""


def vanilla(lr):
    g = yield
    while True:
        g = yield lr * g


def adam(lr, b1=0.9, b2=0.999):
    g = yield
    m = v = k = 0
    while True:
        k += 1
        m, v = b1 * m + (1 - b1) * g, b2 * v + (1 - b2) * g * g
        g = yield lr * (m / (1 - b1 ** k)) / (np.sqrt(v / (1 - b2 ** k)) + 1e-8)


def train(task, run, A, y, coroutine, *, batch, epochs, rng):
    next(coroutine)
    w = np.zeros(A.shape[1])
    for epoch in range(1, epochs + 1):
        queue = rng.permutation(len(y)).tolist()
        while queue:
            rows = queue[-batch:]
            del queue[-batch:]
            w = w - coroutine.send(A[rows].T @ (expit(A[rows] @ w) - y[rows]) / len(rows))
        p = expit(A @ w)
        db.execute("INSERT INTO epochs VALUES (?, ?, ?, ?, ?)",
                   (task, run, epoch, float(log_loss(y, p)), float(np.mean((p >= 0.5) == y))))
    db.executemany("INSERT INTO predictions VALUES (?, ?, ?)", [(run, int(t), float(q)) for t, q in zip(y, p)])
    log.info("trained %s: w = %s", run, np.round(w, 3))
    return w


def page_of_curves(pdf, task):
    rows = pd.read_sql("SELECT * FROM epochs WHERE task = ?", db, params=(task,))
    fig, axes = plt.subplots(2, figsize=(8, 8))
    for ax, what in zip(axes, ("loss", "accuracy")):
        rows.pivot(index="epoch", columns="run", values=what).plot(ax=ax, ylabel=what)
    fig.suptitle(f"Exercise {task}")
    pdf.savefig(fig)


def log_scores(run, cut):
    cursor = db.execute(SCORES, {"run": run, "cut": cut})
    pairs = zip((c[0] for c in cursor.description), cursor.fetchone())
    log.info("%s at threshold %.1f: %s", run, cut, " ".join(f"{k}={round(v, 3)}" for k, v in pairs))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--csv", default="diabetes.csv")
    parser.add_argument("--seed", type=int, default=6)
    args = parser.parse_args()
    logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(levelname)s %(message)s")
    rng = np.random.default_rng(args.seed)

    with PdfPages("report.pdf") as pdf:
        log.info("Exercise 1")
        y = np.repeat([0, 1], 110)
        xy = np.concatenate([rng.normal((-2, 0), 1.3, (110, 2)), rng.normal((0.5, 1.5), 1.0, (110, 2))])
        A = np.c_[xy, np.ones(len(y))]
        w = train(1, "GD", A, y, vanilla(0.6), batch=len(y), epochs=250, rng=rng)
        fig, ax = plt.subplots()
        for c in (0, 1):
            ax.scatter(xy[y == c, 0], xy[y == c, 1], s=15, label=f"class {c}")
        ax.set(xlabel="x1", ylabel="x2", title="Exercise 1")
        ax.legend()
        pdf.savefig(fig)
        heights = np.array(ax.get_ylim())
        ax.plot(-(w[1] * heights + w[2]) / w[0], heights, "k", label="boundary")
        ax.legend()
        pdf.savefig(fig)

        log.info("Exercise 2")
        for batch in (1, 10, len(y)):
            train(2, f"batch {batch}", A, y, vanilla(0.05), batch=batch, epochs=40, rng=rng)
        page_of_curves(pdf, 2)

        log.info("Exercise 3")
        for cut in (0.5, 0.3, 0.7):
            log_scores("GD", cut)

        log.info("Exercise 4")
        patients = pd.read_csv(args.csv)
        outcome = patients["Outcome"].to_numpy()
        Z = np.c_[scale(patients.drop(columns="Outcome")), np.ones(len(outcome))]
        for run, method in (("SGD", vanilla), ("Adam", adam)):
            train(4, run, Z, outcome, method(0.001), batch=32, epochs=200, rng=rng)
            log_scores(run, 0.5)
        page_of_curves(pdf, 4)


if __name__ == "__main__":
    main()
