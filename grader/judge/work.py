"""One student's work, as a check sees it."""

import itertools
import re
from collections.abc import Callable, Iterator
from functools import cached_property, wraps
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.model import Array, Axes, Evidence, Mark, Scope
from grader.evidence.records import Place
from grader.judge.pool import Pool
from grader.judge.printed import Text, texts
from grader.judge.series import Series, SeriesIndex
from grader.judge.tolerance import Tolerance

T = TypeVar("T")
_SOLVERS = re.compile(r"\b(lstsq|pinv|polyfit|linalg\.(solve|inv)|linear_model|minimize|statsmodels)\b")


class Work:
    def __init__(self, evidence: Evidence, source: str, data: bytes | None, tolerance: Tolerance) -> None:
        self.evidence = evidence
        self.source = source
        self.data = data  # the file that was served
        self.tolerance = tolerance.for_single_precision() if evidence.single_precision else tolerance
        self.shared: dict[Callable[..., Any], Any] = {}

    @property
    def scopes(self) -> list[Scope]:
        return self.evidence.scopes

    @property
    def axes(self) -> list[Axes]:
        return self.evidence.axes

    @cached_property
    def marks(self) -> list[Mark]:
        return [mark for axes in self.axes for mark in axes.marks]

    @cached_property
    def texts(self) -> list[Text]:
        return list(texts(self.evidence, self.source))

    @cached_property
    def arrays(self) -> list[tuple[str, Array, Scope]]:
        """Each distinct array that the code itself held, with its name and scope, in order of appearance."""
        events = [(scope.clock, scope.entry, scope) for scope in self.scopes if not scope.probe]
        for scope in (scope for scope in self.scopes if not scope.probe):
            events += zip(
                itertools.chain(scope.passes[1:], itertools.repeat(scope.end)),
                scope.snapshots[1:-1],
                itertools.repeat(scope),
            )
            events.append((scope.end, scope.exit, scope))
        return list(_distinct_arrays(sorted(events, key=lambda event: event[0])))

    @cached_property
    def plotted(self) -> SeriesIndex:
        return SeriesIndex([series for mark in self.marks for series in Series.of_mark(mark)], self.tolerance)

    @cached_property
    def stored(self) -> SeriesIndex:
        """Histories that were kept in variables, a probe's included."""
        arrays = _distinct_arrays([(0, values, scope) for scope in self.scopes for values in scope.snapshots[1:]])
        found = [Series.of_array(array, self.evidence.length(array), scope) for _, array, scope in arrays]
        return SeriesIndex([series for group in found for series in group], self.tolerance)

    @cached_property
    def _pool(self) -> Pool:
        return Pool(self.evidence)

    def holds(self, values: ArrayLike, rtol: float | None = None) -> bool:
        """Whether the code computed these few numbers at some point."""
        return self._pool.holds(values, rtol or self.tolerance.rounding)

    def shown(self, values: ArrayLike, within: int = 16) -> Text | None:
        """The first output or plot that shows all these numbers, near each other and to the digits printed."""
        return next((text for text in self.texts if text.shows(values, self.tolerance.rtol, within)), None)

    @cached_property
    def uses_solver(self) -> bool:
        return bool(_SOLVERS.search(self.source))

    @cached_property
    def uses_other_processes(self) -> bool:
        """Then its loops ran out of sight."""
        return bool(re.search(r"multiprocessing|concurrent|joblib|threading", self.source))

    def broadcasts(self, rows: int) -> bool:
        """Whether a `rows` by `rows` matrix turned up whose entries combine a row's value with a column's."""
        squares = [a for _, a, _ in self.arrays if a.ndim == 2 and a.shape[1] == self.evidence.length(a) == rows]
        mixed = [m for m in squares if np.ptp(m, axis=0).any() and np.ptp(m, axis=1).any()]  # not a meshgrid
        return any(np.allclose(m - m[:, :1], m[0] - m[0, 0]) or set(np.unique(m)) == {0, 1} for m in mixed)

    def place_of(self, column: Array) -> Place | None:
        """Where an array that begins with this column's first value first turned up."""
        holders = (
            scope for _, array, scope in self.arrays if len(array) == len(column) and (array[0] == column[0]).any()
        )
        return next((scope.place for scope in holders), None)

    def origin(self, mark: Mark) -> Scope | None:
        """The scope in which this plotted line's last value first turned up."""
        last = float(mark.y[-1])
        histories = (scope for rows, scope in self._endings.get(last, ()) if rows >= mark.length - 1)
        return next(histories, None) or next((scope for _, scope in self._endings.get(last, ())), None)

    def returned(self, number: float) -> bool:
        """Whether one of the student's functions ended with this number in hand."""
        return any(rows == 1 and scope.kind == "call" for rows, scope in self._endings.get(number, ()))

    @cached_property
    def _endings(self) -> dict[float, list[tuple[int, Scope]]]:
        """By value, the arrays that end in it and the numbers that equal it, each with its length and scope."""
        found: dict[float, list[tuple[int, Scope]]] = {}
        for _, array, scope in self.arrays:
            for last in np.ravel(array[-1])[-16:].tolist():
                found.setdefault(last, []).append((self.evidence.length(array), scope))
        for scope in sorted(self.scopes, key=lambda scope: scope.end):
            for number in (value for value in scope.exit.values() if isinstance(value, float)):
                found.setdefault(number, []).append((1, scope))
        return found


def _distinct_arrays(events: list[tuple[int, Any, Scope]]) -> Iterator[tuple[str, Array, Scope]]:
    seen: set[int] = set()
    for _, values, scope in events:
        for name, value in values.items():
            if isinstance(value, np.ndarray) and id(value) not in seen:
                seen.add(id(value))
                yield name, value, scope


def shared(function: Callable[[Work], T]) -> Callable[[Work], T]:
    """Compute something once for all the checks of one submission."""

    @wraps(function)
    def once(work: Work) -> T:
        if function not in work.shared:
            work.shared[function] = function(work)
        result: T = work.shared[function]
        return result

    return once
