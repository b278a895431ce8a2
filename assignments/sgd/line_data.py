"""Whether a data set is that of exercise 1: 200 evenly spaced points around y = 2x + 1."""

from typing import Any, NamedTuple

import numpy as np

from grader.api import Chart, Finding, Mistake, Work, failed, show, trace, variance_fits, verdict, z_limit
from reference import regression

from . import mistakes
from .datasets import Dataset

N = 200
TRUTH = np.array([1.0, 2.0])
DEVIATIONS = (0.1, 0.01)  # the two readings of N(0, 0.01)
SMALL_DEVIATION = 0.03  # between them
ERROR_MARGIN = 1.1  # the standard errors are themselves estimates
NEGLIGIBLE = 1e-6


class _Fit(NamedTuple):
    intercept_is_right: bool
    slope_is_right: bool
    noise_is_right: bool
    deviation: float

    @property
    def mistake(self) -> Mistake | None:
        if not self.slope_is_right:
            return mistakes.DATA_SLOPE
        if not self.intercept_is_right:
            return mistakes.DATA_INTERCEPT
        return None if self.noise_is_right else mistakes.DATA_NOISE


def judge_data(work: Work, data: Dataset) -> Finding:
    x, n, place = data.features[:, 0], len(data), work.place_of(data.y)
    details: dict[str, Any] = {"chart": _chart(data)}
    grids = (np.arange(n) / n, np.arange(1, n + 1) / n, np.linspace(0, 1, n))
    if n != N or not any(np.allclose(np.sort(x), grid, atol=NEGLIGIBLE) for grid in grids):
        observed = f"{n} points from {x.min():.4g} to {x.max():.4g}"
        return failed(mistakes.DATA_SIZE, place, observed=observed, expected="200 evenly spaced on [0, 1]", **details)
    replayed = _by_draws(work, data)
    fit = replayed or _by_statistics(work, data)
    if fit.mistake:
        details["observed"] = f"intercept, slope and noise {show([*data.optimum, fit.deviation])}"
        details["expected"] = "(1, 2, 0.1)"
    finding = verdict(fit.mistake, place, "replay" if replayed else "statistical", **details)
    if not fit.mistake and fit.deviation < SMALL_DEVIATION:
        finding.notes.append(mistakes.SMALL_NOISE)
    return finding


def _chart(data: Dataset) -> Chart:
    x = data.features[:, 0]
    line = trace("your data", "reference", np.array([[end, TRUTH @ [1, end]] for end in (x.min(), x.max())]))
    points = trace("your data", "student", np.column_stack([x, data.y]), markers=True)
    return Chart("Data set", "x", "y", [line, points])


def _by_draws(work: Work, data: Dataset) -> _Fit | None:
    """With the noise that was drawn, y is an exact combination of 1, x and that noise."""
    order = np.argsort(data.features[:, 0])
    for block in work.evidence.draws:
        if block.kind == "normal" and block.values.size >= N:
            mean, deviation = block.parameters if len(block.parameters) == 2 else (0.0, 1.0)
            noise = (block.values.ravel()[:N] - mean) / (deviation or 1)
            columns = np.column_stack([data.X[order], noise])
            weights = regression.least_squares(columns, data.y[order])
            if np.allclose(columns @ weights, data.y[order], atol=1e-5):
                intercept, slope = np.isclose(weights[:2], TRUTH, atol=1e-4)
                scale = abs(weights[2])
                return _Fit(intercept, slope, bool(np.isclose(scale, DEVIATIONS, rtol=1e-3).any()), scale)
    return None


def _by_statistics(work: Work, data: Dataset) -> _Fit:
    residuals = regression.residuals(data.optimum, data.X, data.y)
    deviation = float(residuals.std())
    errors = deviation * np.sqrt(np.diag(np.linalg.inv(data.X.T @ data.X)))
    allowed = ERROR_MARGIN * z_limit(work.tolerance, 2) * errors + NEGLIGIBLE
    intercept, slope = np.abs(data.optimum - TRUTH) <= allowed if deviation > NEGLIGIBLE else (True, True)
    noise_is_right = any(variance_fits(residuals, each**2, work.tolerance) for each in DEVIATIONS)
    return _Fit(intercept, slope, noise_is_right, deviation)
