"""The fallback for an SGD run whose draws are unknown: does it lie where correct runs do?"""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from grader.api import PATH, Array, Band, Chart, Mark, Run, Stream, View, Work, numbered, overlay, trace

from .batches import Schedule
from .datasets import Dataset
from .descent import LOSS

RUNS = 64
MAX_STEPS = 4_100
MIN_EPOCHS = 3
MAX_RECORDS = 40
FORMS = 3  # the full loss, and the mean of the batch losses without and with epoch 0


def within_spread(work: Work, model: Run, size: int, view: View, mark: Mark, label: str) -> tuple[bool, Chart]:
    """`model` gives the data, the start and the rate."""
    records = mark.points if view is PATH else mark.points[:, 1:]
    observed = records[: min(MAX_RECORDS, mark.length - 1)]
    starts = [model.settings["start"]]
    if view is PATH and not np.allclose(np.sort(observed[0]), np.sort(starts[0])):
        starts.append(observed[0])
    data = model.settings["data"]
    chart = None
    for start in starts:
        if (key := (model, size, start.tobytes())) not in model.scope.memo:
            model.scope.memo[key] = simulated(model, size, start)
        runs = model.scope.memo[key]
        for samples in _recordings(runs, view, len(observed)):
            band = band_of(gaussian(samples, view, data), view, work.tolerance)
            shown = observed[: samples.shape[1]]
            inside = any(band.holds(gaussian(each, view, data)) for each in (shown, shown[:, ::-1]))
            if inside or chart is None:
                chart = _chart(view, label, observed, band, samples.mean(axis=0), data.lowest_loss)
            if inside:
                return True, chart
    return False, chart or overlay(view.title, view.axes, label, observed, None)


def simulated(model: Run, size: int, start: Array, seed: int = 0, count: int = RUNS) -> list[Run]:
    """They sample with replacement, which spreads runs wider than reshuffling does, around the same course."""
    n, rng = len(model.settings["data"]), np.random.default_rng(seed)
    epochs = max(MIN_EPOCHS, min(MAX_RECORDS, MAX_STEPS * size // n))
    runs = []
    for _ in range(count):
        batches = Schedule(n, size, Stream.of_rows(rng.integers(n, size=(epochs, n))))
        runs.append(replace(model, settings=model.settings | {"batches": batches, "start": start}))
    return runs


def _recordings(runs: list[Run], view: View, records: int) -> Iterator[Array]:
    """Tables of run by record by value: for each form, by epoch or by step, with or without the start."""
    per_epoch = runs[0].settings["batches"].per_epoch
    forms = zip(*(itertools.islice(run.measured(view), FORMS if view is LOSS else 1) for run in runs), strict=True)
    for form in forms:
        table = np.array(form).reshape(len(runs), len(form[0]), -1)
        by_step = table.shape[1] == len(runs[0].path)
        spacings = [(0, per_epoch), (per_epoch, per_epoch), (0, 1), (1, 1)] if by_step else [(0, 1)]
        for first, stride in spacings:
            if np.isfinite(samples := table[:, first::stride][:, :records]).all():
                yield samples


def band_of(samples: Array, view: View, tolerance: Any) -> Band:
    """A loss or a norm is a distance from the optimum, and a path is not."""
    return Band.of_runs(samples, tolerance, distances=view is not PATH)


def gaussian(values: Array, view: View, data: Dataset) -> Array:
    """The loss above its minimum is a square, so its root is much nearer to Gaussian."""
    excess = values - data.lowest_loss
    return np.sign(excess) * np.sqrt(np.abs(excess)) if view is LOSS else values


def _chart(view: View, label: str, observed: Array, band: Band, mean: Array, floor: float) -> Chart:
    chart = overlay(view.title, view.axes, label, observed, mean if view is PATH else None)
    if view is not PATH:
        low, high = (np.maximum(edge[:, 0], 0) for edge in (band.low, band.high))
        low, high = (floor + low**2, floor + high**2) if view is LOSS else (low, high)
        chart.traces.insert(0, trace(label, "band", numbered(low), high))
    return chart
