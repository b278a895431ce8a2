"""Evidence as the judge sees it: arrays decoded, scopes linked into a tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.evidence.records import Failure, Output, Place, Unseen

Array = NDArray[np.float64]
# Equal arrays are one object, so `is` and `id` compare contents.
Values = dict[str, int | float | Array]


@dataclass(eq=False)
class Scope:
    """A top-level statement, a call, a loop, or a glance at a generator."""

    clock: int
    end: int
    kind: str
    name: str
    place: Place
    entry: Values
    second: Values = field(default_factory=dict)
    exit: Values = field(default_factory=dict)
    literals: list[float] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    passes: list[int] = field(default_factory=list)
    length: int | None = None
    later: list[Values] = field(default_factory=list)
    repeats: bool = False
    probe: bool = False
    counts_time: bool = False
    parent: "Scope | None" = field(default=None, repr=False)
    children: list["Scope"] = field(default_factory=list, repr=False)
    memo: dict[Any, Any] = field(default_factory=dict, repr=False)  # for what the judge works out about it

    def ancestors(self) -> Iterator["Scope"]:
        scope = self.parent
        while scope:
            yield scope
            scope = scope.parent

    @property
    def snapshots(self) -> list[Values]:
        return [self.entry, self.second, *self.later, self.exit]

    def opening(self, depth: int = 4) -> Iterator["Scope"]:
        """This scope, and the first of each kind of scope inside it."""
        yield self
        firsts = {(child.place, child.name): child for child in reversed(self.children)} if depth else {}
        for child in sorted(firsts.values(), key=lambda scope: scope.clock):
            yield from child.opening(depth - 1)

    @cached_property
    def context(self) -> list[tuple[str, int | float | Array]]:
        """What was in view as this scope began, nearest first."""
        return [item for scope in (*self.opening(), *self.ancestors()) for item in scope.entry.items()]

    @property
    def guessed(self) -> bool:
        """Whether a probe made up the arguments, so that they may have been in the wrong order."""
        return any(outer.name == "guess" for outer in self.ancestors())

    @property
    def holds_estimator(self) -> bool:
        """Whether a fitted scikit-learn model was among its variables at the end."""
        return any("coef_" in name for name in self.exit)

    @property
    def iterates(self) -> bool:
        """Whether an iterative method could begin here."""
        if self.kind in ("loop", "generator"):
            return True
        return self.repeats and not any(child.repeats or child.kind == "generator" for child in self.children)


@dataclass(eq=False)
class Draws:
    """Consecutive draws of one size from one line of code: a row of `values` and a clock for each."""

    site: int
    serial: int
    kind: str
    parameters: Array
    clocks: Array
    values: Array
    shape: tuple[int, ...] = ()  # of one draw


@dataclass(eq=False)
class Mark:
    """A line, a scatter, a set of bars or a contour line."""

    kind: str
    label: str
    points: Array
    length: int  # more than len(points) if the middle was left out
    colour: str
    colours: Array | None
    axes: "Axes" = field(repr=False)

    @property
    def x(self) -> Array:
        return self.points[:, 0]

    @property
    def y(self) -> Array:
        return self.points[:, 1]


@dataclass(eq=False)
class Axes:
    clock: int
    place: Place
    title: str
    figure_title: str
    x_label: str
    y_label: str
    log_x: bool
    log_y: bool
    ticks: list[tuple[float, str]]
    texts: list[str]
    grids: list[Array]  # rows of (x, y, z)
    marks: list[Mark] = field(default_factory=list)


@dataclass
class Evidence:
    scopes: list[Scope] = field(default_factory=list)  # in the order that they began
    draws: list[Draws] = field(default_factory=list)
    axes: list[Axes] = field(default_factory=list)
    outputs: list[Output] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    unseen: list[Unseen] = field(default_factory=list)
    data_reads: list[int] = field(default_factory=list)
    substituted: set[str] = field(default_factory=set)  # what the data was served in place of
    single_precision: bool = False
    clipped: dict[int, int] = field(default_factory=dict)  # true number of rows, by id of the array

    def length(self, array: Array) -> int:
        return self.clipped.get(id(array), len(array))
