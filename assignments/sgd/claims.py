"""Ties plotted lines that follow no run to the exercise, the view and the batch size that they claim to show."""

import numpy as np

from grader.api import PATH, Mark, Scope, Sighting, View, is_curve, numbers_in_view, starting_points

from .datasets import MIN_WHOLE, datasets
from .descent import NORM
from .labels import shows_norm
from .runs import METHODS, Runs

MIN_POINTS = 3
MIN_SPAN = 1.5  # of x: a curve over less is drawn through the data, not over epochs


def claims(runs: Runs, view: View) -> list[Mark]:
    """Plotted lines that look like this view of this exercise's runs."""
    lines = [mark for mark in runs.work.marks if mark.length >= MIN_POINTS and mark.kind in ("line", "points")]
    if view is PATH:
        lines = [mark for mark in lines if not is_curve(mark) and mark.length != len(runs.data or ())]
    else:
        curves = [mark for mark in lines if is_curve(mark) and np.ptp(mark.x) > MIN_SPAN]
        lines = [mark for mark in curves if shows_norm(mark) == (view is NORM)]
    return [mark for mark in lines if _belongs(runs, mark)]


def explanation(runs: Runs, mark: Mark) -> Sighting | None:
    """The run and the view that the line does follow, whatever it claims."""

    def is_of_mark(sighting: Sighting) -> bool:
        return sighting.alignment.series.mark is mark

    known = (each for run in runs.runs for each in runs.sightings(run))
    return next(filter(is_of_mark, known), None) or runs.replay.find(plotted=True, accept=is_of_mark)


def likely_for(runs: Runs, unlabelled: list[Mark], view: View, size: int | None) -> list[Mark]:
    """Those of the lines without a label that can be taken to be meant for this size."""
    if not unlabelled or not _ran(runs, size):
        return []
    likely = [mark for mark in unlabelled if view is not PATH or is_still(mark, view)]
    return likely or [mark for mark in unlabelled if _has_a_line_per_method(mark, unlabelled)]


def could_fill_the_gaps(runs: Runs, unlabelled: list[Mark], size: int | None) -> bool:
    """Whether there are lines enough for each method whose run was not found."""
    if not runs.runs:
        return False
    lacking = sum(not runs.run(each) for each in METHODS)
    return len(unlabelled) >= max(lacking, 2 if runs.run(size) else 1)


def is_still(mark: Mark, view: View) -> bool:
    """Whether all records after the first are the same."""
    records = mark.points if view is PATH else mark.y
    return bool(np.ptp(records[1:], axis=0).max() == 0)


def has_in_view(scope: Scope, size: int) -> bool:
    return any(number == size for _, number in numbers_in_view(scope))


def _belongs(runs: Runs, mark: Mark) -> bool:
    """By the data in view where its values arose, or else where the code last looped over data."""
    origin = runs.work.origin(mark)
    earlier = [scope for scope in reversed(runs.loops) if scope.clock < mark.axes.clock]
    for scope in [origin, *earlier] if origin else earlier:
        if found := [data for data in datasets(runs.work).in_view(scope) if len(data) >= MIN_WHOLE]:
            return runs.fits(found[0])
        if scope is origin and scope.kind == "loop" and scope.counts_time:
            return False
    return runs.data is not None


def _ran(runs: Runs, size: int | None) -> bool:
    """Whether a loop that changes some parameters ran on this data, with this size in view."""
    if runs.run(size):
        return True
    width = runs.data.X.shape[1] if runs.data else 2
    return any(starting_points(loop, width) and (size is None or has_in_view(loop, size)) for loop in runs.own_loops)


def _has_a_line_per_method(mark: Mark, unlabelled: list[Mark]) -> bool:
    return sum(other.axes.place == mark.axes.place for other in unlabelled) >= len(METHODS)
