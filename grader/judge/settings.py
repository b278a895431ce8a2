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
MAX_SCALARS = 5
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


class Named(float):
    """A number that remembers what the student called it."""

    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Number(Setting):
    """Any number above `low`, up to `high`. Variables whose names match `names` are believed before the rest."""

    low: float
    high: float
    names: str | None = None
    default: float | None = None  # also tried where no such variable is in view

    def candidates(self, search: Search) -> Iterable[Named]:
        found: dict[float, list[str]] = {}
        for name, value in numbers_in_view(search.scope):
            if self.low < value <= self.high:
                found.setdefault(value, []).append(name)
        hinted = [v for v, names in found.items() if self.names and any(re.search(self.names, n, re.I) for n in names)]
        others = [*([] if self.default is None else [self.default]), *found]
        values = dict.fromkeys(hinted + others if search.wide or not hinted else hinted)
        for value in itertools.islice(values, MAX_CANDIDATES * (1 + search.wide)):
            number = Named(value)
            number.names = tuple(found.get(value, ()))
            yield number


def Rate(default: float | None = None) -> Number:  # noqa: N802
    """A learning rate."""
    return Number(0, 100, RATE_NAMES, default)


def numbers_in_view(scope: Scope) -> Iterator[tuple[str, float]]:
    """Plain numbers first, then those in short lists, then those written in the code."""
    context = scope.context
    yield from ((name, float(np.ravel(v)[0])) for name, v in context if not isinstance(v, np.ndarray) or v.size == 1)
    plain = {name for name, value in context if not isinstance(value, np.ndarray)}
    for name, value in context:
        if isinstance(value, np.ndarray) and 1 < value.size <= MAX_CANDIDATES and name not in plain:
            yield from ((f"{name}[]", number) for number in value.ravel().tolist())
    yield from (("", number) for inner in scope.opening() for number in inner.literals)


@dataclass(frozen=True)
class Vector(Setting):
    """Any point of this size, such as a start: one array, weights with a bias, or separate numbers."""

    size: int

    def candidates(self, search: Search) -> Iterable[Array]:
        return starting_points(search.scope, self.size)


def starting_points(scope: Scope, size: int) -> list[Array]:
    points = [np.zeros(size)]
    for inner in scope.opening():
        later = inner.second or (inner.exit if inner.kind == "loop" else {})
        moving = {name: v for name, v in inner.entry.items() if name in later and _differs(v, later[name])}
        points += vectors_in(moving, size) + vectors_in(inner.entry, size, scalars=not moving)
    return distinct(points)[: 4 * MAX_CANDIDATES]


def _differs(before: Any, after: Any) -> bool:
    return before is not after if isinstance(before, np.ndarray) or isinstance(after, np.ndarray) else before != after


def vectors_in(values: Values, size: int, *, row: int = 0, scalars: bool = True) -> list[Array]:
    """Each way to read a point from these variables, with its first or last part moved to the other end too."""
    arrays = [value for value in values.values() if isinstance(value, np.ndarray) and value.size > 1]
    numbers = [float(np.ravel(v)[0]) for v in values.values() if isinstance(v, float) or np.shape(v) in ((1,), (1, 1))]
    numbers = numbers[:MAX_SCALARS]
    found = [array.ravel() for array in arrays if array.size == size]
    found += [array[row].ravel() for array in arrays if array.ndim > 1 and array[0].size == size < array.size]
    weights = [array.ravel() for array in arrays if array.size == size - 1]
    found += [np.r_[bias, w] for w in weights for bias in (*numbers, 0.0)]
    if scalars and size <= len(numbers) + 1:
        found += map(np.array, itertools.combinations([*numbers, 0.0], size))
    return [np.roll(point, shift) for point in found for shift in ((0, 1, -1) if size > 2 else (0, 1)[:size])]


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
