"""Where a value on the tape came from. Objects are followed by identity, and across untaped gaps by name."""

import math
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

import numpy as np

from grader.evidence.tape import Array, Tape

MAX_SLICE = 3_000
MAX_STRAY = 600  # events
MAX_CHANGES = 4  # of one container, the latest
_FILLING = ("append", "extend", "insert", "update", "add", "setdefault", "appendleft")


class Flow:
    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self._parents: dict[int, list[int]] = {}

    @cached_property
    def by_site(self) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for event, site in enumerate(self.tape.events):
            found.setdefault(site, []).append(event)
        return found

    @cached_property
    def _earlier(self) -> Any:
        """For each event, the one before it with the same hash of object and value, or -1."""
        keys = np.fromiter(map(hash, zip(self.tape.identities, self.tape.values, strict=True)), np.int64)
        order, earlier = keys.argsort(kind="stable"), np.full(len(keys), -1)
        earlier[order[1:]] = np.where(np.diff(keys[order]), -1, order[:-1])
        return earlier

    def _is_same(self, event: int, other: int) -> bool:
        tape, value = self.tape, self.tape.values[event]
        is_equal = value is not None and type(value) is type(tape.values[other]) and value == tape.values[other]
        return is_equal and tape.identities[event] == tape.identities[other]

    def _last_seen(self, event: int) -> int | None:
        """The latest earlier event that had this very object, with this value."""
        other = -1 if self.tape.values[event] is None else int(self._earlier[event])
        while other >= 0 and not self._is_same(event, other):
            other = int(self._earlier[other])
        return other if other >= 0 else None

    @cached_property
    def by_name(self) -> dict[str, list[int]]:
        """The events that set a name, change it in part (`+name`) or are returned by a function (`name()`)."""
        sites, found = self.tape.sites, dict[str, list[int]]()
        for number, events in self.by_site.items():
            site = sites[number]
            names = [*site.binds, *([f"{sites[number - site.function].name}()"] if site.returns else [])]
            if site.kind == "call" and site.name in _FILLING and site.kids:
                names.append(f"+{sites[number - site.kids[0]].name}")
            for name in names:
                found.setdefault(name, []).extend(events)
        return {name: sorted(events) for name, events in found.items()}

    def calls(self, test: Callable[[str], Any]) -> list[int]:
        """The calls of functions whose name, such as `np.linalg.solve` or `fit`, passes the test."""
        sites = self.tape.sites
        return sorted(
            e for n, events in self.by_site.items() if sites[n].kind == "call" and test(sites[n].name) for e in events
        )

    def kids(self, event: int) -> list[int]:
        """The events of the expressions that this one is written in terms of."""
        number = self.tape.events[event]
        found = (_latest(self.by_site.get(number - back, []), event) for back in self.tape.sites[number].kids)
        return [kid for kid in found if kid is not None]

    def parents(self, event: int) -> list[int]:
        if event not in self._parents:
            self._parents[event] = self._find_parents(event)
        return self._parents[event]

    def _find_parents(self, event: int) -> list[int]:
        tape, site = self.tape, self.tape.site(event)
        if site.kind == "call":
            if event and self._is_same(event, event - 1) and tape.site(event - 1).returns:
                return [event - 1]
            returned = _latest(self.by_name.get(f"{site.name}()", []), event)
            if returned is not None and returned == event - 1:
                return [returned]
            return self.kids(event) + ([] if returned is None else [returned])
        if site.kind not in ("name", "item", "parameter"):
            return self.kids(event)
        value, same = tape.values[event], self._last_seen(event)
        is_small_integer = (
            type(value) is float and value.is_integer() and abs(value) <= 256
        )  # all of which are one object
        if site.kind == "parameter":
            before = (each for each in range(event - 1, -1, -1) if tape.site(each).kind != "parameter")
            return [same] if same is not None else [each for each in [next(before, None)] if each is not None]
        is_rebound = site.kind == "name" and (_latest(self.by_name.get(site.name, []), event) or 0) > (
            same or 0
        )  # addresses are reused
        if (
            same is not None
            and not is_small_integer
            and not is_rebound
            and not (type(value) is int and f"+{site.name}" in self.by_name)
        ):
            return [same]
        return self.kids(event) + self._set_by(site.name, event) if site.kids or site.kind == "name" else []

    def _set_by(self, name: str, event: int) -> list[int]:
        assigned = _latest(self.by_name.get(name, []), event)
        changes = self.by_name.get(f"+{name}", [])
        changes = changes[bisect_left(changes, assigned or 0) : bisect_left(changes, event)]
        by_site = {self.tape.events[change]: change for change in changes}
        return [*list(by_site.values())[-MAX_CHANGES:], *([] if assigned is None else [assigned])]

    def back(self, roots: Iterable[int], stop: Callable[[int], Any] = lambda event: False) -> Iterator[int]:
        """The events that these were made from, nearest first. Those that `stop` are given, and not followed."""
        seen = set(queue := deque(roots))
        while queue and len(seen) < MAX_SLICE:
            yield (event := queue.popleft())
            if not stop(event):
                fresh = [parent for parent in self.parents(event) if parent not in seen]
                seen.update(fresh)
                queue.extend(fresh)

    @cached_property
    def _by_number(self) -> tuple[Array, Any]:
        """Every number on the tape, sorted, with the first event of the array or scalar that holds it."""
        tape = self.tape
        backwards = zip(range(len(tape) - 1, -1, -1), reversed(tape.values), strict=True)
        scalars = {value: event for event, value in backwards if type(value) is float}
        firsts = tape.shaped(lambda shape: math.prod(shape) <= 20_000)
        arrays = [tape.array_at(event).ravel() for event in firsts]
        numbers = np.concatenate([list(scalars), *arrays])
        events = np.repeat([*scalars.values(), *firsts], [1] * len(scalars) + list(map(len, arrays)))
        numbers[np.isnan(numbers)] = np.inf  # or NumPy takes a far slower sort
        order = numbers.argsort()
        return numbers[order], events[order]

    def _holding(self, number: float, rtol: float) -> Any:
        numbers, events = self._by_number
        slack = rtol * abs(number)
        found = events[numbers.searchsorted(number - slack) : numbers.searchsorted(number + slack, "right")]
        return found if math.isfinite(number) else found[:0]

    def holders(self, number: float, rtol: float = 0.0) -> list[int]:
        """In order, the events at which an array or a lone number with this value first turned up."""
        return sorted(set(self._holding(number, rtol).tolist()))

    def first_holder(self, number: float, rtol: float = 0.0) -> int | None:
        return int(found.min()) if len(found := self._holding(number, rtol)) else None

    def maker(self, values: Any, rtol: float = 0.0) -> int | None:
        """The first event that held one of these values. Round numbers, which anything may hold, are passed over."""
        flat = np.ravel(values)
        telling = [number for number in (*flat[1:12], *flat[:1], *flat[-2:]) if round(number, 2) != number]
        firsts = sorted(first for number in telling if (first := self.first_holder(number, rtol)) is not None)
        is_stray = (
            len(firsts) > 4 and firsts[1] - firsts[0] > MAX_STRAY > firsts[2] - firsts[1]
        )  # an equal value from elsewhere
        return next(iter(firsts[is_stray:]), None) if telling or len(flat) < 4 else self._first_with(flat)

    def _first_with(self, column: Array) -> int | None:
        arrays = (
            (self.tape.array(n), event)
            for n, event in self.tape.firsts.items()
            if len(column) in self.tape.stored[n].shape
        )
        tables = (
            (array if array.shape[-1] == len(column) else array.T, e)
            for array, e in arrays
            if array is not None and array.ndim < 3
        )
        return next((event for table, event in tables if (table == column).all(axis=-1).any()), None)


def _latest(events: list[int], before: int) -> int | None:
    at = bisect_left(events, before)
    return events[at - 1] if at else None
