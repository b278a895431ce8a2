"""Exercise 1: the data set, the loss and the gradient."""

import itertools
from typing import Any

import numpy as np

from grader.api import (
    PATH,
    Array,
    Chart,
    Finding,
    Mistake,
    Work,
    failed,
    function,
    missing,
    passed,
    shared,
    show,
    sighted,
    trace,
    variance_fits,
    verdict,
    z_limit,
)
from reference import regression

from . import mistakes
from .datasets import Data, Dataset, datasets
from .descent import LOSS, Point, Slope, right_slope
from .training import Training

N = 200
TRUTH = np.array([1.0, 2.0])
DEVIATIONS = (0.1, 0.01)
ANY_DATA = {"data": Data(lambda data: True), "theta": Point()}


def is_line(data: Dataset) -> bool:
    return data.features.shape[1] == 1 and 20 <= len(data) <= 2_000 and len(np.unique(data.features[:20])) > 15


def _is_on_grid(data: Dataset) -> bool:
    return bool(np.ptp(np.diff(np.sort(data.features[:, 0]))) < 1e-5 * np.ptp(data.features))


@shared
def training(work: Work) -> Training:
    return Training(work, Data(is_line), [LOSS, PATH], evident=_is_on_grid)


def data_set(work: Work) -> Finding:
    data = training(work).data
    if data is None:
        return missing("the data set, with x = i/N and noisy targets")
    findings = [_judged(work, data)]
    if not training(work).runs:  # then it is not known which of the arrays are the data
        findings += [
            _judged(work, other) for other in datasets(work).everywhere[:12] if is_line(other) and _is_on_grid(other)
        ]
    return next((finding for finding in findings if finding.status == "pass"), findings[0])


def _judged(work: Work, data: Dataset) -> Finding:
    x, n = data.features[:, 0], len(data)
    line = np.array([[x.min(), TRUTH @ [1, x.min()]], [x.max(), TRUTH @ [1, x.max()]]])
    points = trace("your data", "student", np.column_stack([x, data.y]), markers=True)
    details: dict[str, Any] = {"chart": Chart("Data set", "x", "y", [trace("your data", "reference", line), points])}
    place = work.place_of(data.y)
    grids = (np.arange(n) / n, np.arange(1, n + 1) / n, np.linspace(0, 1, n))
    if n != N or not any(np.allclose(np.sort(x), grid, atol=1e-6) for grid in grids):
        observed = f"{n} points from {x.min():.4g} to {x.max():.4g}"
        return failed(mistakes.DATA_SIZE, place, observed=observed, expected="200 evenly spaced on [0, 1]", **details)
    mistake, deviation, drawn = _by_draws(work, data) or _by_statistics(work, data)
    if mistake:
        details |= {
            "observed": f"intercept, slope and noise {show([*data.optimum, deviation])}",
            "expected": "(1, 2, 0.1)",
        }
    finding = verdict(mistake, place, "replay" if drawn else "statistical", **details)
    if not mistake and deviation < 0.03:
        finding.notes.append(mistakes.SMALL_NOISE)
    return finding


def _by_draws(work: Work, data: Dataset) -> tuple[Mistake | None, float, bool] | None:
    """With the noise that was drawn, y is an exact combination of 1, x and that noise."""
    order = np.argsort(data.features[:, 0])
    for block in work.evidence.draws:
        if block.kind == "normal" and block.values.size >= N:
            mean, deviation = block.parameters if len(block.parameters) == 2 else (0.0, 1.0)
            columns = np.column_stack([data.X[order], (block.values.ravel()[:N] - mean) / (deviation or 1)])
            fit = regression.least_squares(columns, data.y[order])
            if np.allclose(columns @ fit, data.y[order], atol=1e-5):
                right = np.isclose(fit[:2], TRUTH, atol=1e-4)
                return (
                    _first_wrong(right, bool(np.isclose(abs(fit[2]), DEVIATIONS, rtol=1e-3).any())),
                    abs(fit[2]),
                    True,
                )
    return None


def _by_statistics(work: Work, data: Dataset) -> tuple[Mistake | None, float, bool]:
    residuals = regression.residuals(data.optimum, data.X, data.y)
    deviation = float(residuals.std())
    errors = deviation * np.sqrt(np.diag(np.linalg.inv(data.X.T @ data.X)))
    right = np.abs(data.optimum - TRUTH) <= 1.1 * z_limit(work.tolerance, 2) * errors + 1e-6
    noise_is_right = any(variance_fits(residuals, each**2, work.tolerance) for each in DEVIATIONS)
    return _first_wrong(right if deviation > 1e-6 else np.ones(2, bool), noise_is_right), deviation, False


def _first_wrong(line_is_right: Any, noise_is_right: bool) -> Mistake | None:
    named = [mistakes.DATA_SLOPE, mistakes.DATA_INTERCEPT, mistakes.DATA_NOISE]
    return next(itertools.compress(named, [not line_is_right[1], not line_is_right[0], not noise_is_right]), None)


def loss(work: Work) -> Finding:
    """By the losses that the runs recorded or, failing that, by the student's function."""
    runs = training(work)
    for run in runs.runs:
        for plotted in (True, False):
            if sighting := next(runs.replay.sightings(run, LOSS, plotted=plotted), None):
                finding = sighted(sighting, sighting.view_mistake, runs.label(None))
                finding.chart, finding.facts = None, {}
                finding.place = _function(work, _loss_of, mistakes.LOSSES).place if finding.mistake else finding.place
                finding.place = finding.place or sighting.place
                return finding
    finding = _function(work, _loss_of, mistakes.LOSSES)
    if finding.status != "missing":
        return finding
    first = next(runs.replay.all_runs(), None)
    if first and any(work.holds(_loss_of(first.settings["data"], theta)) for theta in first.path[:2]):
        return passed(first.scope.place)
    curve = runs.plot(LOSS, None)
    return curve if curve.status != "missing" else missing("the mean squared error")


def gradient(work: Work) -> Finding:
    """By the steps that the runs took or, failing that, by the student's function."""
    runs = training(work)
    for size in runs.sizes:
        if (run := runs.run(size)) and run.mistake in mistakes.GRADIENTS:
            return runs.optimiser(size)
    if first := next(itertools.chain(runs.runs, runs.replay.runs()), None):
        return passed(first.scope.place, "probe" if first.scope.probe else "exact")
    finding = _function(work, _slope_of, mistakes.GRADIENTS)
    steps = runs.optimiser(None)
    return finding if finding.status != "missing" else steps if steps.status != "missing" else missing("the gradient")


def _function(work: Work, reference: Any, variants: list[Mistake]) -> Finding:
    return function(work, reference, ANY_DATA, mistakes=variants)


def _loss_of(data: Dataset, theta: Array, loss: Any = lambda L, n: L) -> Any:
    return loss(regression.mse(theta, data.X, data.y), len(data))


def _slope_of(data: Dataset, theta: Array, slope: Slope = right_slope) -> Array:
    return slope(theta, data.X, data.y, N)
