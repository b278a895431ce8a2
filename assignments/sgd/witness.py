"""Steps that were seen being taken, for runs whose batches follow from the draws in no way that we know."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from grader.api import Array, Rate, Run, Scope, Search, starting_points
from reference import regression

from .batches import Rows, Schedule
from .datasets import Dataset
from .descent import MAX_STEPS, descend
from .runs import Runs

MAX_LOOPS = 200
MAX_BATCHES = 8  # of those in view in one loop


def witnessed(runs: Runs, size: int) -> Run | None:
    """The settings of a run in which two epochs each begin with a right step, on different rows of the data."""
    if (data := runs.data) is None:
        return None
    for outer in runs.own_loops[:MAX_LOOPS]:
        if any(scope.counts_time for scope in outer.ancestors()):
            continue
        epochs = (_first_step(runs, data, loop, size) for loop in _epochs(outer))
        if (first := next(epochs, None)) and (second := next(epochs, None)):
            (run, rows), (later, other_rows) = first, second
            if run.settings["rate"] == later.settings["rate"] and set(rows) != set(other_rows):
                return replace(run, scope=outer)
    return None


def _epochs(outer: Scope) -> list[Scope]:
    """The first loop inside, each time that it began."""
    inner = next((scope for scope in outer.opening() if scope is not outer and scope.kind == "loop"), None)
    return [scope for scope in _inside(outer) if inner and (scope.kind, scope.place) == (inner.kind, inner.place)]


def _inside(scope: Scope) -> Iterator[Scope]:
    for child in scope.children:
        yield from (child, *_inside(child))


def _first_step(runs: Runs, data: Dataset, loop: Scope, size: int) -> tuple[Run, Rows] | None:
    if loop.length and abs(loop.length - len(data) / size) > 1:
        return None
    rates = Rate(runs.rate).candidates(Search(runs.work, loop, {}, wide=False))
    first_pass = [*loop.second.values(), *(value for scope in loop.opening() for value in scope.entry.values())]
    last_pass = [*loop.exit.values(), *(value for scope in loop.children[-1:] for value in scope.entry.values())]
    last_batches = _batches_among(last_pass, data, size)
    for rows in _batches_among(first_pass, data, size):
        if any(np.array_equal(rows, last) for last in last_batches):  # it is used throughout the epoch
            continue
        for start in starting_points(loop, data.X.shape[1]):
            slope = regression.gradient(start, data.X[rows], data.y[rows])
            for rate in (rate for rate in rates if slope.all() and runs.work.holds(start - rate * slope)):
                settings = {"data": data, "batches": Schedule(len(data), size), "start": start, "rate": rate}
                return Run(loop, settings, None, descend, MAX_STEPS, (descend, settings)), rows
    return None


def _batches_among(values: list[Any], data: Dataset, size: int) -> list[Rows]:
    """Rows that are known by their targets, their numbers or a mask."""
    found = (rows for value in values for rows in _as_rows(np.ravel(value), data) if len(rows) == size)
    return list({rows.tobytes(): rows for rows in found}.values())[:MAX_BATCHES]


def _as_rows(values: Array, data: Dataset) -> Iterator[Rows]:
    if len(values) == len(data):
        yield np.flatnonzero(values == 1)
    elif len(values) < len(data):
        if (same := values[:, None] == data.y).any(axis=1).all():
            yield same.argmax(axis=1)
        if ((values >= 0) & (values < len(data)) & (values % 1 == 0)).all():
            yield values.astype(int)
