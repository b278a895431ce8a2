"""One student's work, as a check sees it."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, wraps
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.model import Array, Axes, Evidence, Mark, Scope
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
        return list(texts(self.evidence))

    @cached_property
    def arrays(self) -> list[tuple[str, Array, Scope]]:
        """Each distinct array that the code itself held, with its name and scope, in order of appearance."""
        events = [(scope.clock, scope.entry, scope) for scope in self.scopes if not scope.probe]
        events += [(scope.end, scope.second | scope.exit, scope) for scope in self.scopes if not scope.probe]
        return list(_distinct_arrays(sorted(events, key=lambda event: event[0])))

    @cached_property
    def plotted(self) -> SeriesIndex:
        return SeriesIndex([series for mark in self.marks for series in Series.of_mark(mark)], self.tolerance)

    @cached_property
    def stored(self) -> SeriesIndex:
        """Histories that were kept in variables, a probe's included."""
        arrays = _distinct_arrays([(0, scope.exit, scope) for scope in self.scopes])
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

    def broadcasts(self, rows: int) -> bool:
        """Whether a `rows` by `rows` matrix turned up in a loop or a function."""
        inner = (array for _, array, scope in self.arrays if scope.kind != "statement" and array.ndim == 2)
        return any(array.shape[1] == self.evidence.length(array) == rows for array in inner)

    def origin(self, mark: Mark) -> Scope | None:
        """The first scope to end with this plotted curve's last value in hand."""
        last = mark.y[-1]
        for _, array, scope in self.arrays:
            if self.evidence.length(array) >= mark.length - 1 and (array[-1] == last).any():
                return scope
        ended = sorted(self.scopes, key=lambda scope: scope.end)
        holders = (s for s in ended if any(np.size(v) <= 8 and np.any(v == last) for v in s.exit.values()))
        return next(holders, None)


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
