"""Exercise 2: where in the code the batches are drawn, from which data and at which point."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from grader.api import (
    Array,
    Scope,
    Stream,
    Work,
    distinct,
    starting_points,
    streams,
    vectors_in,
)

from .datasets import Dataset, datasets
from .variance_claims import SIZES, Claim

DRAWS = 100
MAX_STREAMS = 60
MAX_SIZES = 30  # a loop with more passes goes over draws
MAX_ROWS_UNPLOTTED = 500  # with no plot to go by, a larger data set belongs to another exercise
NEARBY_SCOPES = 40
_POINT_NAMES = re.compile(r"theta|\u03b8|(?<![a-z])(w|th|p)\d?(?![a-z])|weight|param|coef|beta|point|punto", re.I)


Setup = tuple[Dataset, Array]  # the data, with one point or a table of candidate points


def beginnings(work: Work, claim: Claim | None) -> list[tuple[Scope, Stream]]:
    """Where a set of draws may begin, nearest the plot first."""
    until = claim.mark.axes.clock if claim else np.inf
    found: dict[Stream, Scope] = {}
    for scope in (s for s in reversed(work.scopes) if s.clock < until and not s.probe):
        if not claim and any(len(data) > MAX_ROWS_UNPLOTTED for data in datasets(work).in_view(scope)[:1]):
            continue
        for stream in _streams_in(work, scope):
            found.setdefault(stream, scope)
        if len(found) > MAX_STREAMS:
            break
    return [(scope, stream) for stream, scope in found.items()]


def _streams_in(work: Work, scope: Scope) -> Iterator[Stream]:
    source = streams(work)
    later_passes = [] if scope.counts_time or len(scope.passes) > MAX_SIZES else scope.passes[1:]
    for moment in [scope.clock, *later_passes]:
        for stream in source.between(moment, scope.end, ("index", "uniform")):
            yield stream
            if is_innermost(scope):  # a comprehension marks no beginnings
                block_starts = [block.clocks[0] for block in stream.blocks[1:8]]
                for clock in [*block_starts, *stream.clocks[DRAWS::DRAWS][:4]]:
                    yield from source.between(clock - 0.5, min(clock + 0.5, scope.end), (stream.kind,))


def is_innermost(scope: Scope) -> bool:
    return not any(child.repeats for child in scope.children)


def draw_counts(scope: Scope, stream: Stream) -> list[int]:
    """The number of batches asked for, then the loop's own or, for a comprehension, a round number of like draws."""
    if scope.length and scope.length >= 5 and scope.counts_time:
        return list(dict.fromkeys([DRAWS, scope.length]))
    alike = len(stream.tables[0])
    return [DRAWS, alike] if alike != DRAWS and alike % 10 == 0 and is_innermost(scope) else [DRAWS]


def settings_in(work: Work, scope: Scope, trained_on: Dataset | None) -> Iterator[Setup]:
    """Each data set that the scope may work on, with a table of candidate points."""
    top: dict[str, Any] = {}
    for statement in (s for s in work.scopes if s.kind == "statement" and s.clock < scope.clock):
        for name, value in statement.exit.items():
            top.pop(name, None)  # so that the latest comes last
            top[name] = value
    known = datasets(work)
    found = _large_enough(known.in_view(scope))[:3]
    if not any(data.has_ones for data in found):  # a table of gradients can pass for data
        found += known.among(top.values())[:3]
    for data in dict.fromkeys([*filter(None, [trained_on]), *found]):
        yield data, _points(scope, top, data.X.shape[1])


def _large_enough(found: Iterable[Dataset]) -> list[Dataset]:
    return [data for data in found if len(data) > max(SIZES)]


def _points(scope: Scope, top: dict[str, Any], dimension: int) -> Array:
    """Those near the scope, then those at top level, then those typed into the formula."""
    namespaces = [s.entry for s in (*scope.opening(), *scope.ancestors())] + [scope.exit]
    near = starting_points(scope, dimension, still=True)
    near = near + [point for values in namespaces for point in vectors_in(values, dimension)]
    points = distinct(near)[:50] + vectors_in(dict(reversed(top.items())), dimension)[:40]
    if dimension == 2:
        typed = list(dict.fromkeys([0.0, *(number for number in scope.literals if number <= 10)]))[:6]
        points += [np.array(pair) for pair in itertools.product(typed, repeat=2)]
    return np.array(distinct(points))


def likely_settings(work: Work, nearby: list[Scope]) -> list[Setup]:
    """When no draws can be replayed: the nearest data set, with each vector that is named like a point."""
    for scope in nearby[:NEARBY_SCOPES]:
        if not scope.probe and (found := _large_enough(datasets(work).in_view(scope))):
            named = {name: value for name, value in scope.context[::-1] if _POINT_NAMES.search(name)}
            points = distinct(vectors_in(named, found[0].X.shape[1]))
            return [(found[0], theta) for theta in points[:6]]
    return []


def may_draw_all(loop: Scope) -> bool:
    if loop.kind != "loop" or loop.probe:
        return False
    return loop.length == DRAWS if loop.length else len(loop.passes) > 2


def moves_point(loop: Scope) -> bool:
    """The parameters differ between two passes of the loop, or between two calls in it."""
    calls = [child for child in loop.children if child.kind == "call"][:8]
    repeats = [(one.entry, other.entry) for one, other in itertools.combinations(calls, 2) if one.place == other.place]
    for before, after in [(loop.entry, loop.second), (loop.second, loop.exit), *repeats]:
        names = filter(_names_a_point, before.keys() & after.keys())
        if any(np.size(before[name]) <= 4 and not np.array_equal(before[name], after[name]) for name in names):
            return True
    return False


def _names_a_point(name: str) -> bool:
    return bool(_POINT_NAMES.search(name)) and not re.search("grad|^d", name)
