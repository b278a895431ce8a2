"""The tape as the judge sees it: which expression had which value, in order, and the state at every step."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from grader.evidence.records import Moment, Place, Site, Stored

Array = NDArray[np.float64]


@dataclass(eq=False)
class Tape:
    """An event is an index into `events`, `values` and `identities`, and is also the time at which it happened."""

    sites: list[Site] = field(default_factory=list)
    stored: list[Stored] = field(default_factory=list)
    events: list[int] = field(default_factory=list)  # the site of each
    values: list[Any] = field(default_factory=list)  # a float, a string, None, or an int that indexes `stored`
    identities: list[int] = field(default_factory=list)
    statements: list[tuple[int, Place]] = field(default_factory=list)  # when each top-level statement began
    _arrays: dict[int, Array | None] = field(default_factory=dict, repr=False)

    def __len__(self) -> int:
        return len(self.events)

    def site(self, event: int) -> Site:
        return self.sites[self.events[event]]

    def array(self, number: int) -> Array | None:
        """Equal arrays are one object. None for one of which only the shape was kept."""
        if number not in self._arrays:
            stored = self.stored[number]
            array = np.ndarray(stored.shape, stored.dtype, stored.data) if stored.data else None
            if array is not None and stored.dtype != "f8":
                with np.errstate(invalid="ignore"):
                    array = array.astype(float)
            self._arrays[number] = array
        return self._arrays[number]

    def value(self, event: int) -> Array | None:
        """The event's numbers. A lone one has no dimensions."""
        value = self.values[event]
        return np.array(value) if type(value) is float else self.array(value) if type(value) is int else None

    def shape(self, event: int) -> tuple[int, ...]:
        value = self.values[event]
        return self.stored[value].shape if type(value) is int else ()

    @cached_property
    def firsts(self) -> dict[int, int]:
        """For each array, in order of appearance, the event at which it first turned up."""
        found: dict[int, int] = {}
        for event, value in enumerate(self.values):
            if type(value) is int and value not in found:
                found[value] = event
        return found

    @cached_property
    def by_shape(self) -> dict[tuple[int, ...], list[int]]:
        """The first events of the arrays that were kept whole, by their shapes without dimensions of one."""
        found: dict[tuple[int, ...], list[int]] = {}
        for number, event in self.firsts.items():
            if (stored := self.stored[number]).data:
                shape = tuple(side for side in stored.shape if side > 1) if 1 in stored.shape else stored.shape
                found.setdefault(shape, []).append(event)
        return found

    def shaped(self, fits: Callable[[tuple[int, ...]], Any]) -> list[int]:
        """In order, those of them whose shape fits."""
        return sorted(event for shape, events in self.by_shape.items() if fits(shape) for event in events)

    def array_at(self, event: int) -> Array:
        """At one of these events."""
        return cast(Array, self.array(self.values[event]))

    @cached_property
    def constants(self) -> set[float]:
        """The numbers that stand in the code that ran."""
        written = {number for number, site in enumerate(self.sites) if site.kind == "constant"}
        values = [value for site, value in zip(self.events, self.values, strict=True) if site in written]
        arrays = map(self.array, {value for value in values if type(value) is int})
        lone = {value for value in values if type(value) is float}
        return lone.union(*(each.ravel().tolist() for each in arrays if each is not None and each.size <= 8))

    def statement_at(self, event: int) -> Place | None:
        """The top-level statement that was running."""
        at = bisect_right(self.statements, event, key=lambda each: each[0])
        return self.statements[at - 1][1] if at else None


@dataclass(eq=False)
class Chain:
    """The values that one variable went through, each made from the one before."""

    tape: Tape = field(repr=False)
    order: list[int] = field(default_factory=list)  # of its first two steps, among those of all chains
    moments: list[Moment] = field(default_factory=list, repr=False)
    site: Site | None = None
    pieces: list[Array] = field(default_factory=list, repr=False)
    probe: bool = False

    @cached_property
    def states(self) -> Array:
        return self.pieces[0] if len(self.pieces) == 1 else np.concatenate(self.pieces)

    @property
    def steps(self) -> int:
        return len(self.states) - 1

    @property
    def width(self) -> int:
        return int(self.states.shape[1])
