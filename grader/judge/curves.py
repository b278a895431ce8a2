"""Ties a plotted or stored history to a run, and compares it with the run's own states along its whole length."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from grader.evidence.model import Array, Mark
from grader.evidence.tape import Tape
from grader.judge.findings import Mistake
from grader.judge.runs import Run, View
from grader.judge.steps import HUGE
from grader.judge.tolerance import Tolerance

MAX_COLOURS = 8
CONVINCING = 6  # points, for a history that leaves out part of its run
ROUNDED_DECIMALS = range(3, 7)
MIN_ROUNDED_RANGE = 20  # in units of the last decimal
BUDGET = 6_000_000  # points times rows; of a longer curve on more rows, evenly spaced points are compared
CHUNK = 100_000  # points times rows, measured at once
MAX_ALIGNED = 30_000  # steps times rows, for a history to be looked up by value


@dataclass(eq=False)
class Series:
    values: Array  # a row for each point
    mark: Mark | None = None
    event: int | None = None  # of a stored one
    is_turned: bool = False  # its first column runs up the page
    along: Array | None = None  # the other coordinate of a curve

    @cached_property
    def positions(self) -> Any:
        return (
            self.mark.kept if self.mark and len(self.values) == len(self.mark.points) else np.arange(len(self.values))
        )

    @property
    def length(self) -> int:
        return int(self.positions[-1]) + 1 if self.mark else len(self.values)

    @cached_property
    def rounding(self) -> float:
        """Half the last decimal, if the student rounded a history that is fine enough to be told by it."""
        head = self.values[:60]
        if abs(round(last := head.item(-1, 0), ROUNDED_DECIMALS[-1]) - last) <= 1e-7 * abs(last):
            for decimals in ROUNDED_DECIMALS:
                if np.abs(head.round(decimals) - head).max() <= 1e-7 * np.abs(head).max():
                    return 0.51 * 10.0**-decimals if np.ptp(head) > MIN_ROUNDED_RANGE * 10.0**-decimals else 0.0
        return 0.0


def plotted_series(marks: list[Mark]) -> Iterator[Series]:
    """A plotted line is a curve or a path, with its axes either way round. One scatter may hold several runs."""
    for mark in (mark for mark in marks if mark.kind != "level"):
        colours: Any = [] if mark.colours is None else np.unique(mark.colours)
        parts = [mark.points, *(mark.points[mark.colours == each] for each in colours if len(colours) <= MAX_COLOURS)]
        is_drawn = np.isfinite(mark.points).all(axis=1)
        parts += [] if is_drawn.all() else [mark.points[is_drawn]]  # a table pads its shorter columns
        for points in (points for points in parts if len(points) > 1):
            yield Series(points[:, 1:], mark, along=points[:, 0])
            yield Series(points[:, :1], mark, is_turned=True, along=points[:, 1])
            yield Series(points, mark)
            yield Series(points[:, ::-1], mark, is_turned=True)


def logarithms(series: Sequence[Series]) -> Iterator[Series]:
    """Curves read as logarithms, percentages or decibels."""
    for each in (each for each in series if each.values.shape[1] == 1 and not each.is_turned):
        for values in (10**each.values, np.exp(each.values), each.values / 100, 10 ** (each.values / 10)):
            yield Series(values, each.mark, along=each.along)


def stored_series(tape: Tape) -> Iterator[Series]:
    for event in tape.shaped(lambda shape: max(shape, default=0) >= CONVINCING):
        array = tape.array_at(event)
        table = array.reshape(len(array), -1)
        table = table.T if len(table) < table.shape[1] else table
        if (width := table.shape[1]) <= MAX_COLOURS:
            turned = [table[:, np.arange(-1, width - 1)], *table.T[..., None]] if width > 1 else []
            yield from (Series(each, event=event) for each in (table, *turned))


@dataclass(eq=False)
class Match:
    run: Run
    view: View
    mistake: Mistake | None  # in how the view was measured
    series: Series
    points: Any  # of the series, those that were compared
    steps: Any  # of the run, for each of them
    expected: Array
    agreed: int  # how many of them agree before one does not
    is_statistical: bool = False

    @property
    def is_whole(self) -> bool:
        return self.agreed == len(self.points)

    @property
    def stride(self) -> float:
        return float((self.steps[-1] - self.steps[0]) / max(self.series.positions[self.points[-1]], 1))


Measure = Callable[[Any], Iterator[Array]]  # from steps to each accepted form


class _Openings:
    """The series of one width by their first points, at which nearly all are ruled out at once."""

    def __init__(self, series: list[Series]) -> None:
        shapes: dict[tuple[int, int], list[Series]] = {}
        for each in series:
            shapes.setdefault((len(each.values), each.length), []).append(each)
        self._firsts = [group[0] for group in shapes.values()]
        self.series = [each for group in shapes.values() for each in group]
        self.groups = np.repeat(np.arange(len(shapes)), [len(group) for group in shapes.values()])
        self.lengths = np.array([each.length for each in self._firsts], int)[self.groups]
        self.values = np.array([_opening(each.values) for each in self.series])
        self.slack = np.array([each.rounding for each in self.series])
        self._plans: dict[tuple[Any, ...], tuple[Any, dict[int, tuple[Any, Any]]]] = {}

    def plan(self, run: Run) -> tuple[Any, dict[int, tuple[Any, Any]]]:
        """The steps to measure, and for each group its spacings, with the places of their openings among those."""
        if (key := (run.steps, run.data is None, *run.epochs)) not in self._plans:
            firsts = {k: each for k, each in enumerate(self._firsts) if each.length <= 2 * run.steps + 2}
            spacings = {k: _spacings(run, each.length) for k, each in firsts.items()}
            probed = {k: _steps(spacings[k][:, None], _opening(firsts[k].positions)).clip(0, run.steps) for k in firsts}
            steps = np.unique(np.concatenate([[[0] * 3], *probed.values()]))
            self._plans[key] = steps, {k: (spacings[k], steps.searchsorted(probed[k])) for k in firsts}
        return self._plans[key]


def _opening(rows: Any) -> Any:
    return rows[1:4] if len(rows) > 3 else rows[np.minimum([1, 2, 3], len(rows) - 1)]


class Curves:
    def __init__(self, series: list[Series], tolerance: Tolerance) -> None:
        self.series, self._tolerance = series, tolerance
        self._openings = cache(lambda width: _Openings([each for each in series if each.values.shape[1] == width]))

    def matches(self, run: Run, view: View, mistake: Mistake | None, measure: Measure) -> Iterator[list[Match]]:
        """For each accepted form of the view, the series that begin as it does at evenly spaced steps."""
        openings = self._openings(next(measure(np.zeros(1, int)), np.empty((0, 0))).shape[1])
        steps, plans = openings.plan(run)
        short_enough = np.flatnonzero(openings.lengths <= 2 * run.steps + 2)
        for form, values in enumerate(measure(steps) if plans else ()):
            scale, found = _scale(values), []
            thirds, slack = openings.values[short_enough, 2, 0], openings.slack[short_enough]
            for at in short_enough[self._is_among(thirds, values[:, 0], scale, slack)].tolist():
                series, (spacing, places) = openings.series[at], plans[openings.groups[at]]
                agrees = self._close(openings.values[at], values[places], scale, series.rounding).all(axis=(1, 2))
                if agrees.any():
                    tries = (_steps(each, series.positions) for each in spacing[agrees][:6])
                    found += self._best(run, view, mistake, series, tries, measure, form)
            yield found

    def _is_among(self, observed: Array, expected: Array, scale: float, rounding: Array) -> Any:
        """If any expected value is close, then so is a neighbour in their order. Any overflow is like any other."""
        ordered = np.sort(expected)
        neighbours = ordered.take(ordered.searchsorted(observed) - np.array([[1], [0]]), mode="clip")
        return self._close(observed, neighbours, scale, rounding).any(axis=0) | ~(np.abs(observed) < HUGE)

    def uneven(self, run: Run, view: View, measure: Measure) -> list[Match]:
        """Series that were thinned in some other way: their steps are read off the x axis, or looked up by value."""
        rows, found = run.data.n if run.data else 1, []
        table = next(measure(np.zeros(1, int)))
        alike = (each for each in self.series if each.values.shape[1] == table.shape[1])
        if not (fitting := [each for each in alike if CONVINCING <= len(each.values) <= run.steps + 1]):
            return []
        if table.shape[1] > 1 or run.steps * rows <= MAX_ALIGNED:
            table = next(measure(np.arange(run.steps + 1)))
        order = table[:, 0].argsort(kind="stable")
        for series in fitting:
            tries = [np.linspace(first, run.steps, len(series.values)).astype(int) for first in (0, 1)]
            if series.along is not None and (series.along == series.along.round()).all():
                tries += [(series.along.astype(int) + k) * epoch for epoch in {1, *run.epochs} for k in (0, 1)]
                tries += [each - 1 for each in tries]  # a state that began empty has lost its first step
            if len(table) > 1:
                tries = [*tries, _looked_up(table[order, 0], order, series.values[:, 0])]
            tries = [
                each
                for each in tries
                if 0 <= each[0] <= each[-1] <= run.steps and each[1] <= each[2] < each[-1] - len(each) // 3
            ]
            heads = next(measure(np.array([each[2] for each in tries], int))) if tries else table[:0]
            agrees = self._close(series.values[2], heads, 0.0, series.rounding).all(axis=1)
            found += self._best(run, view, None, series, itertools.compress(tries, agrees), measure, 0)
        return [match for match in found if match.is_whole and (np.diff(match.steps) >= -2).mean() > 0.9]

    def _best(
        self, run: Run, view: View, mistake: Mistake | None, series: Series, tries: Any, measure: Measure, form: int
    ) -> list[Match]:
        best, rows = None, run.data.n if run.data and series.values.shape[1] == 1 else 1
        points = np.unique(np.linspace(0, len(series.values) - 1, min(len(series.values), BUDGET // rows)).astype(int))
        for every in tries:
            steps = every[points]
            if len(steps) > 1 and steps[-2] < run.steps:  # a thinned history often has the end added
                steps[-1] = min(steps[-1], run.steps)
            parts = np.array_split(steps.clip(0, run.steps), len(steps) * rows // CHUNK + 1)
            expected = np.concatenate(
                [next(itertools.islice(measure(each), form, None)) for each in parts if len(each)]
            )
            agrees = self._close(series.values[points], expected, _scale(expected), series.rounding)
            if not agrees.all() and run.method and run.method.loss and run.diverges:
                agrees |= _is_clipped(series.values[points], expected)
            agrees = agrees.all(axis=1) & (steps <= run.steps)
            # A loop may break off after it has logged a step and before it has kept it.
            agrees[-1] |= len(steps) > 3 and (steps[-2], steps[-1]) == (run.steps, run.steps + 1) and not run.data
            match = Match(run, view, mistake, series, points, steps, expected, int(np.append(agrees, False).argmin()))
            if _is_convincing(match) and (best is None or match.agreed > best.agreed):
                best = match
                if match.is_whole:
                    break
        return [best] if best else []

    def _close(self, observed: Array, expected: Array, scale: float, rounding: Any) -> Any:
        has_overflowed = ~(np.abs(observed) < HUGE) & ~(np.abs(expected) < HUGE)
        return (
            self._tolerance.close(observed, expected, scale)
            | (np.abs(observed - expected) <= rounding)
            | has_overflowed
        )


def _scale(values: Array) -> float:
    return size if math.isfinite(size := float(np.abs(values[:2]).max())) else 0.0


def _is_clipped(observed: Array, expected: Array) -> Any:
    """A diverging run may be held at the edge of its plot, or left out beyond it."""
    low, high = np.nanmin(observed, axis=0), np.nanmax(observed, axis=0)
    is_beyond = ~((low <= expected) & (expected <= high)).all(axis=1, keepdims=True)
    return (
        ((observed == high) & ~(expected < high))
        | ((observed == low) & ~(expected > low))
        | (np.isnan(observed) & is_beyond)
    )


def _is_convincing(match: Match) -> bool:
    """A few points, or level ones, agree with many things. They must span the run."""
    agreed = match.series.values[match.points[: match.agreed]]
    spans = match.is_whole and match.steps[-1] + 1.5 * match.stride >= match.run.steps
    is_level = match.agreed < 2 or not np.ptp(agreed[1:], axis=0).any()
    enough = 4 if not match.is_whole else CONVINCING // agreed.shape[1] if match.steps[0] == 0 else CONVINCING
    return bool(spans or (not is_level and match.agreed >= max(enough, 3)))


def _spacings(run: Run, length: int) -> Any:
    """Rows of (first step, second step, stride) at which a history of this length may have been kept."""
    found = []
    for epoch in sorted({*run.epochs, 1}, reverse=True):
        count = run.steps // epoch
        strides = {1, count // length, count // (length - 1), -(-count // length), -(-(count + 1) // length)}
        strides |= {count // max(length - 2, 1), -(-count // (length - 1))}
        for stride in (epoch * each for each in sorted(strides, reverse=True) if each):
            found += [(first, first + stride, stride) for first in (0, stride, epoch, 1)] + [(0, epoch, stride)]
    found += [(run.steps - length + 1, run.steps - length + 2, 1)] * (run.data is None and length < run.steps)
    spacings = np.array(list(dict.fromkeys(found)))
    spans = np.abs(spacings[:, 1] + (length - 2) * spacings[:, 2] - run.steps)
    return spacings[spans.argsort(kind="stable")]


def _steps(spacing: Any, positions: Any) -> Any:
    return np.where(positions == 0, spacing[..., 0], spacing[..., 1] + (positions - 1) * spacing[..., 2])


def _looked_up(ordered: Array, order: Any, values: Array) -> Any:
    at = ordered.searchsorted(values).clip(1, len(ordered) - 1)
    return order[at - (values - ordered[at - 1] <= ordered[at] - values)]
