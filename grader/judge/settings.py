"""Settings that the student chose, and where to look for them."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.evidence.model import Array, Scope, Values
from grader.judge.work import Work

MAX_CANDIDATES = 12
MAX_SCALARS = 6
_BIAS_NAMES = re.compile(r"bias|intercept|offset|^b$")
RATE_NAMES = r"(?<![a-z])(lrs?|etas?|rates?|alphas?|gamma|step_?sizes?|passo|tasso|η|α)(?![a-z])|learn|^step$"  # noqa: RUF001


@dataclass(frozen=True)
class Search:
    work: Work
    scope: Scope  # where the method may have begun
    chosen: dict[str, Any]  # the settings listed before this one
    wide: bool  # nothing was found by the likely candidates


class Setting:
    def candidates(self, search: Search) -> Iterable[Any]:
        raise NotImplementedError


@dataclass(frozen=True)
class Number(Setting):
    """Any number above `low`, up to `high`. Variables whose names match `names` are believed before the rest."""

    low: float
    high: float
    names: str | None = None
    default: float | None = None  # also tried where no such variable is in view

    def candidates(self, search: Search) -> list[float]:
        if (key := (self, search.wide)) not in search.scope.memo:
            found = [(name, value) for name, value in numbers_in_view(search.scope) if self.low < value <= self.high]
            hinted = [value for name, value in found if self.names and re.search(self.names, name, re.I)]
            before, after = search.scope.entry, search.scope.second
            steady = [v for name, v in found if name not in after or not _differs(before.get(name), after[name])]
            others = [*([] if self.default is None else [self.default]), *sorted(steady, key=lambda v: v % 1 == 0)]
            values = dict.fromkeys(hinted + others if search.wide or not hinted else hinted)
            search.scope.memo[key] = list(values)[: MAX_CANDIDATES * (1 + search.wide)]
        numbers: list[float] = search.scope.memo[key]
        return numbers


def Rate(default: float | None = None) -> Number:
    """A learning rate."""
    return Number(1e-7, 50, RATE_NAMES, default)


def numbers_in_view(scope: Scope) -> list[tuple[str, float]]:
    """Plain numbers first, then those written in the code, then those in short lists."""
    if "numbers" not in scope.memo:
        scope.memo["numbers"] = list(dict.fromkeys(_numbers_in_view(scope)))
    numbers: list[tuple[str, float]] = scope.memo["numbers"]
    return numbers


def _numbers_in_view(scope: Scope) -> Iterator[tuple[str, float]]:
    context = scope.context
    yield from ((name, float(np.ravel(v)[0])) for name, v in context if not isinstance(v, np.ndarray) or v.size == 1)
    yield from (("", number) for inner in scope.opening() for number in inner.literals)
    for name, value in context:
        if isinstance(value, np.ndarray) and 1 < value.size <= MAX_CANDIDATES:
            yield from ((f"{name}[]", number) for number in value.ravel().tolist())


@dataclass(frozen=True)
class Vector(Setting):
    """Any point of this size, such as a start: one array, weights with a bias, or separate numbers."""

    size: int

    def candidates(self, search: Search) -> Iterable[Array]:
        return starting_points(search.scope, self.size, still=search.wide)


def starting_points(scope: Scope, size: int, *, still: bool = False) -> list[Array]:
    """A loop's start is among the values that it changes. With `still`, the others are offered too."""
    if (key := (size, still)) not in scope.memo:
        scope.memo[key] = _starting_points(scope, size, still)
    points: list[Array] = scope.memo[key]
    return points


def _starting_points(scope: Scope, size: int, still: bool) -> list[Array]:
    points = [np.zeros(size)] if still or scope.kind != "loop" else []
    for inner in scope.opening():
        twins = [other for other in inner.parent.children if other.place == inner.place] if inner.parent else []
        later = inner.second or (twins[1].entry if inner is not scope and len(twins) > 1 else inner.exit)
        moving = {
            name: value
            for name, value in inner.entry.items()
            if any(_differs(value, after.get(name, value)) for after in (later, inner.exit))
        }
        if inner is not scope and scope.kind == "loop":  # only state that the loop cannot see, as in a closure
            moving = {
                name: v for name, v in moving.items() if inner.kind != "loop" and _root(name) not in inner.arguments
            }
        biases = {name: value for name, value in inner.entry.items() if inner is scope and _BIAS_NAMES.search(name)}
        points += vectors_in(moving | biases, size) if moving else []  # a bias that never moves is part of the start
        if still or scope.kind != "loop":
            points += vectors_in(inner.entry, size)
    return distinct(points)[: 6 * MAX_CANDIDATES]


def _root(path: str) -> str:
    return re.split(r"[.[]", path, maxsplit=1)[0]


def _differs(before: Any, after: Any) -> bool:
    return before is not after if isinstance(before, np.ndarray) or isinstance(after, np.ndarray) else before != after


def vectors_in(values: Values, size: int, *, row: int = 0) -> list[Array]:
    """Each way to read a point from these variables, with its first or last part moved to the other end too."""
    arrays = [value for value in values.values() if isinstance(value, np.ndarray) and value.size > 1]
    numbers = [float(np.ravel(v)[0]) for v in values.values() if isinstance(v, float) or np.shape(v) in ((1,), (1, 1))]
    numbers += [value for value in values.values() if isinstance(value, int) and 0 < abs(value) < 10]
    numbers = numbers[:MAX_SCALARS]
    found = [array.ravel() for array in arrays if array.size == size]
    found += [array[row].ravel() for array in arrays if array.ndim > 1 and array[0].size == size < array.size]
    found += [array[:, row] for array in arrays if array.ndim == 2 and len(array) == size < array.shape[1]]
    weights = [array.ravel() for array in arrays if array.size == size - 1]
    found += [np.r_[bias, w] for w in weights for bias in (*numbers, 0.0)]
    if size <= len(numbers) + 1:
        found += map(np.array, itertools.combinations([*numbers, 0.0], size))
    orders = [np.arange(size) - shift for shift in (0, 1, size - 1)[:size]]
    return [point[order] for point in found for order in orders]


def distinct(points: Iterable[Array]) -> list[Array]:
    return list({point.tobytes(): point for point in points if np.isfinite(point).all()}.values())


def combinations(settings: dict[str, Any], work: Work, scope: Scope, *, wide: bool = False) -> Iterator[dict[str, Any]]:
    """Every choice of the free settings in this scope. A value that is not a `Setting` is fixed."""
    items = list(settings.items())

    def extend(chosen: dict[str, Any]) -> Iterator[dict[str, Any]]:
        if len(chosen) == len(items):
            yield chosen
            return
        name, setting = items[len(chosen)]
        if not isinstance(setting, Setting):
            yield from extend(chosen | {name: setting})
            return
        for value in setting.candidates(Search(work, scope, chosen, wide)):
            yield from extend(chosen | {name: value})

    return extend({})
