"""A plot as plain arrays, whichever library drew it, and which plots go on record."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from grader.evidence.records import AxesRecord, MarkRecord, Place, Unseen
from grader.sandbox import watching
from grader.sandbox.output import stdout
from grader.sandbox.pieces import Drawn, is_piece
from grader.sandbox.recorder import clean, recorder
from grader.sandbox.sources import places

MAX_AXES = 900
MAX_MARKS = 200
MAX_TEXTS = 400
MAX_TEXT_LENGTH = 4_000
MAX_GRIDS = 8
GRID_SIDE = 32
MAX_REPEATS = 60  # figures from one line of code; of further ones, only the last is kept
MAX_STAGES = 8  # of a growing figure that are each meant to be seen; more are a live plot


@dataclass
class Plot:
    """One set of axes."""

    title: str
    figure_title: str
    x_label: str
    y_label: str
    log_x: bool
    log_y: bool
    ticks: list[tuple[float, str]]
    texts: list[str]
    marks: list[Drawn]
    grids: list[Any]

    def continues(self, earlier: "Plot") -> bool:
        """Whether it shows every point that the earlier one did."""
        return (
            len(self.marks) >= len(earlier.marks)
            and not earlier.grids
            and all(
                np.array_equal(new.points[: len(old.points)], old.points, equal_nan=True)
                for old, new in zip(earlier.marks, self.marks, strict=False)
            )
        )


class _Figure(NamedTuple):
    clocks: list[int]
    place: Place
    plots: list[Plot]


@dataclass
class _Sequence:
    """The figures that one line of code has shown."""

    latest: list[Plot] = field(default_factory=list)
    held: list[_Figure] = field(default_factory=list)
    stages: int = 0  # how many figures in a row have only added to the one before
    count: int = 0  # of the others


_sequences: dict[tuple[Any, ...], _Sequence] = {}
_sent = 0


def kept_marks(marks: Iterable[Drawn]) -> list[Drawn]:
    """Copies, since a live plot changes its arrays."""
    kept: list[Drawn] = []
    for mark in marks:
        if len(kept) == MAX_MARKS:
            if not is_piece(mark):
                unseen(f"the lines of a plot beyond its first {MAX_MARKS}")
            break
        if len(mark.points):
            shades = None if mark.shades is None else np.array(mark.shades, float)
            kept.append(
                mark._replace(points=np.ma.filled(np.ma.array(mark.points, float, True), np.nan), shades=shades)
            )
    return kept


def grid_sample(x: Any, y: Any, z: Any) -> Any:
    """Rows of (x, y, z) from a surface."""
    x, y, z = (np.ma.filled(np.ma.asarray(values, float), np.nan) for values in (x, y, z))
    if z.ndim == 2:
        x, y = np.broadcast_arrays(x, y[:, None] if y.ndim == 1 else y)
        picks = np.ix_(*(np.unique(np.linspace(0, side - 1, GRID_SIDE).astype(int)) for side in z.shape))
        x, y, z = x[picks], y[picks], z[picks]
    return np.column_stack([x.ravel(), y.ravel(), z.ravel()])


def unseen(what: str) -> None:
    recorder.send(Unseen(recorder.place, what))


def record(plots: list[Plot]) -> None:
    """One figure. A loop that shows a figure in each pass must leave room for those that follow it."""
    if not (plots := [plot for plot in plots if plot.marks or plot.grids or any(plot.texts)]):
        return
    figure = _Figure([recorder.tick() for _ in plots], recorder.place, plots)
    sequence = _sequences.setdefault(tuple(_calling_lines()), _Sequence())
    grows = len(plots) == len(sequence.latest) and _points(plots) > _points(sequence.latest)
    grows = grows and all(map(Plot.continues, plots, sequence.latest))
    sequence.latest = plots
    sequence.stages = sequence.stages + 1 if grows else 0
    sequence.count += not grows
    if sequence.count == MAX_REPEATS + 2 and not grows:
        unseen(f"the figures of a loop between its first {MAX_REPEATS} and its last")
    if sequence.stages > MAX_STAGES or sequence.count > MAX_REPEATS + 1:
        sequence.held = []
    elif not grows:
        _release(sequence)
    sequence.held.append(figure)
    if not grows and sequence.count <= MAX_REPEATS:
        _release(sequence)
        # A figure marks finished work, which should outlive a crash later in the same statement.
        stdout.send()
        watching.flush()
        recorder.flush()


def end_statement() -> None:
    for sequence in _sequences.values():
        _release(sequence)
    _sequences.clear()


def _points(plots: list[Plot]) -> int:
    return sum(len(mark.points) for plot in plots for mark in plot.marks)


def _calling_lines() -> Iterator[tuple[str, int]]:
    frame: Any = sys._getframe()
    while frame := frame.f_back:
        if frame.f_code.co_filename in places:
            yield frame.f_code.co_filename, frame.f_lineno


def _release(sequence: _Sequence) -> None:
    global _sent
    for clocks, place, plots in sequence.held:
        for clock, plot in zip(clocks, plots, strict=True):
            _sent += 1
            recorder.send(_as_record(clock, place, plot) if _sent <= MAX_AXES else _beyond(place))
    sequence.held = []


def _beyond(place: Place) -> Unseen:
    return Unseen(place, f"the plots beyond the first {MAX_AXES}")


def _as_record(clock: int, place: Place, plot: Plot) -> AxesRecord:
    marks = [
        MarkRecord(
            kind, clean(label), recorder.array(points), None if shades is None else recorder.array(shades), colour
        )
        for kind, label, points, colour, shades in plot.marks
    ]
    return AxesRecord(
        clock,
        place,
        clean(plot.title),
        clean(plot.figure_title),
        clean(plot.x_label),
        clean(plot.y_label),
        plot.log_x,
        plot.log_y,
        [(position, clean(label)) for position, label in plot.ticks],
        [clean(text, MAX_TEXT_LENGTH) for text in plot.texts[:MAX_TEXTS]],
        marks,
        [recorder.array(grid) for grid in plot.grids[:MAX_GRIDS]],
    )
