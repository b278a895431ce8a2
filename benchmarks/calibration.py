"""How often the statistical band rejects a correct SGD run.

Usage: python -m benchmarks.calibration RUNS [INSURANCE_CSV]
"""

import itertools
import os
import sys
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from assignments.sgd.batches import Schedule
from assignments.sgd.descent import LOSS, MAX_STEPS, NORM, descend
from assignments.sgd.insurance import COLUMNS

from assignments.sgd import spread
from assignments.sgd.datasets import Dataset
from grader.api import PATH, Array, Place, Run, Scope, View, table
from grader.judge.tolerance import Tolerance
from reference import regression
from reference.datasets import insurance_stand_in

AT_ONCE = 5_000
SHUFFLED_EVERY = 10  # most lots draw with replacement, which is the harder test


def correct_runs(rng: np.random.Generator, data: Dataset, size: int, rate: float, epochs: int, shuffle: bool) -> Array:
    """Run by epoch by parameter."""
    n, features = len(data), np.ascontiguousarray(data.X.T)
    theta = np.zeros((len(features), AT_ONCE))
    path = [theta]
    for _ in range(epochs):
        in_order = np.broadcast_to(np.arange(n), (AT_ONCE, n))
        order = rng.permuted(in_order, axis=1).T if shuffle else rng.integers(n, size=(n, AT_ONCE))
        for rows in np.split(order, range(size, n, size)):
            X = features.take(rows, axis=1)
            residuals = np.einsum("dbr,dr->br", X, theta) - data.y[rows]
            theta = theta - 2 * rate / len(rows) * np.einsum("dbr,br->dr", X, residuals)
        path.append(theta)
    return np.transpose(path, (2, 0, 1))


def measured(view: View, paths: Array, data: Dataset) -> Array:
    flat = paths.reshape(-1, paths.shape[-1])
    values = next(iter(view.measure(flat, {"data": data, "batches": None}))) if view is not PATH else flat
    return spread.gaussian(values.reshape(*paths.shape[:2], -1), view, data)


def rejections(data: Dataset, size: int, rate: float, views: list[View], runs: int) -> list[tuple[int, float]]:
    """For each view: how many runs left the band, and how far out the furthest was, as a share of the band."""
    start, n = np.zeros(data.X.shape[1]), len(data)
    settings = {"data": data, "batches": Schedule(n, n), "start": start, "rate": rate}
    model = Run(Scope(0, 0, "loop", "", Place("", None, None), {}), settings, None, descend, MAX_STEPS, (descend, {}))
    known = np.array([run.path[:: Schedule(n, size).per_epoch] for run in spread.simulated(model, size, start)])
    bands = [spread.band_of(measured(view, known, data), view, Tolerance()) for view in views]
    rng, reaches = np.random.default_rng(1), []
    for lot in range(runs // AT_ONCE):
        paths = correct_runs(rng, data, size, rate, known.shape[1] - 1, shuffle=lot % SHUFFLED_EVERY == 1)
        positions = ((measured(v, paths, data) - b.low) / (b.high - b.low) for v, b in zip(views, bands, strict=True))
        reaches.append([np.abs(2 * position - 1).max(axis=(1, 2)) for position in positions])
    return [(int(np.sum(reach > 1)), float(reach.max())) for reach in np.concatenate(reaches, axis=1)]


def main(runs: int, file: str | None = None) -> None:
    X, y = regression.line_data(np.random.default_rng(0))
    content = insurance_stand_in().encode() if file is None else Path(file).read_bytes()
    Z = regression.standardise(table(content, COLUMNS))
    cases = [("line", Dataset(X[:, 1:], y, True), rate, [LOSS, PATH]) for rate in (0.01, 0.1)]
    cases.append(("insurance", Dataset(Z[:, :3], Z[:, 3], True), 0.01, [LOSS, NORM]))
    for (name, data, rate, views), size in itertools.product(cases, (1, 10, 50)):
        for view, (count, reach) in zip(views, rejections(data, size, rate, views, runs), strict=True):
            print(f"{name}, rate {rate}, batch {size}, {view.title}: {count} of {runs} outside; furthest {reach:.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]), *sys.argv[2:])
