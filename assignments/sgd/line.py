"""Exercise 1: the data set, the loss and the gradient."""

import itertools
from typing import Any

import numpy as np

from grader.api import PATH, Array, Finding, Mistake, Work, function, missing, passed, shared, sighted
from reference import regression

from . import mistakes
from .datasets import MIN_WHOLE, Data, Dataset, datasets
from .descent import LOSS, Point, Slope, right_slope
from .line_data import N, judge_data
from .runs import METHODS, label_of
from .training import Training

MAX_ROWS = 2_000
MIN_DISTINCT = 16  # values of x among the first rows
MAX_CANDIDATES = 12
ANY_DATA = {"data": Data(lambda data: True), "theta": Point()}


def is_line(data: Dataset) -> bool:
    if data.features.shape[1] != 1 or not MIN_WHOLE <= len(data) <= MAX_ROWS:
        return False
    return len(np.unique(data.features[:MIN_WHOLE])) >= MIN_DISTINCT


def _is_on_grid(data: Dataset) -> bool:
    gaps = np.diff(np.sort(data.features[:, 0]))
    return bool(np.ptp(gaps) < 1e-5 * np.ptp(data.features))


@shared
def training(work: Work) -> Training:
    return Training(work, Data(is_line), [LOSS, PATH], evident=_is_on_grid)


def data_set(work: Work) -> Finding:
    data = training(work).data
    if data is None:
        return missing("the data set, with x = i/N and noisy targets")
    findings = [judge_data(work, data)]
    if not training(work).runs:  # then it is not known which of the arrays are the data
        others = datasets(work).everywhere[:MAX_CANDIDATES]
        findings += [judge_data(work, other) for other in others if is_line(other) and _is_on_grid(other)]
    return next((finding for finding in findings if finding.status == "pass"), findings[0])


def loss(work: Work) -> Finding:
    """By the losses that the runs recorded or, failing that, by the student's function."""
    runs = training(work)
    for run in runs.runs:
        for plotted in (True, False):
            sightings = runs.replay.sightings(run, LOSS, plotted=plotted)
            # A loss that is shown as a share of its first value says nothing of its scale.
            if sighting := next((each for each in sightings if each.reference[0] != 1), None):
                finding = sighted(sighting, sighting.view_mistake, label_of(None))
                finding.chart, finding.facts = None, {}
                if finding.mistake:
                    finding.place = _function(work, _loss_of, mistakes.LOSSES).place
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
    for size in METHODS:
        if (run := runs.run(size)) and run.mistake in mistakes.GRADIENTS:
            return runs.optimiser(size)
    if first := next(itertools.chain(runs.runs, runs.replay.runs()), None):
        return passed(first.scope.place, "probe" if first.scope.probe else "exact")
    finding = _function(work, _slope_of, mistakes.GRADIENTS)
    steps = runs.optimiser(None)
    return next((each for each in (finding, steps) if each.status != "missing"), missing("the gradient"))


def _function(work: Work, reference: Any, variants: list[Mistake]) -> Finding:
    return function(work, reference, ANY_DATA, mistakes=variants)


def _loss_of(data: Dataset, theta: Array, loss: Any = lambda L, n: L) -> Any:
    return loss(regression.mse(theta, data.X, data.y), len(data))


def _slope_of(data: Dataset, theta: Array, slope: Slope = right_slope) -> Array:
    return slope(theta, data.X, data.y, N)
