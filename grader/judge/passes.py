"""A stretch of the tape, such as one pass of a loop: the numbers that the student's code held in it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.tape import Array, Chain, Tape

SMALL = 64  # numbers; a larger array holds data or a history, and no settings
MAX_DECAY = 1 - 1e-5
EDGE = 32  # numbers at each end of a larger array that count as held


def among(values: ArrayLike, ordered: Array, slack: ArrayLike) -> Any:
    """For each value, whether one of the sorted numbers is that near."""
    if not len(ordered):
        return np.zeros(np.shape(values), bool)
    low = np.subtract(values, slack)
    nearest = ordered[np.minimum(ordered.searchsorted(low), len(ordered) - 1)]
    return (nearest >= low) & (nearest <= np.add(values, slack))


def pooled(parts: list[Any]) -> Array:
    """The distinct finite numbers, sorted."""
    numbers = np.sort(np.concatenate([[], *parts]))
    is_kept = np.isfinite(numbers)
    is_kept[1:] &= numbers[1:] != numbers[:-1]
    return np.asarray(numbers[is_kept])


@dataclass(eq=False)
class Pass:
    tape: Tape
    start: int
    end: int
    step: int = 0  # that was made in it, from 1
    opener: str = "step"  # what came before it
    is_cut: bool = False  # an inner loop was too long to be taped to its end
    known: dict[Any, Any] = field(default_factory=dict, repr=False)  # what was worked out from it

    @cached_property
    def scalars(self) -> list[float]:
        return [value for value in self.tape.values[self.start : self.end] if type(value) is float]

    @cached_property
    def arrays(self) -> list[Array]:
        """Each distinct one, in order of appearance."""
        numbers = dict.fromkeys(value for value in self.tape.values[self.start : self.end] if type(value) is int)
        return [array for array in map(self.tape.array, numbers) if array is not None]

    @cached_property
    def settings(self) -> Array:
        """Its lone numbers and the items of its short lists, sorted."""
        return pooled([self.scalars, *(array.ravel() for array in self.arrays if array.size <= SMALL)])

    @cached_property
    def numbers(self) -> Array:
        large = [array for array in self.arrays if array.size > SMALL]
        sides = (side for array in large for side in ((array, array.T) if array.ndim > 1 else (array,)))
        edges = [edge for side in sides for edge in (side.flat[:EDGE], side.flat[-EDGE:])]
        heads = (
            self.tape.stored[value].head for value in set(self.tape.values[self.start : self.end]) if type(value) is int
        )
        return pooled([self.settings, *edges, *(np.frombuffer(head)[:EDGE] for head in heads if head)])

    def holds(self, values: ArrayLike, rtol: float = 1e-5, atol: Array | float = 1e-12) -> bool:
        """Whether each of the values occurred, together or not."""
        return bool(self.has(values, rtol, atol).all())

    def has(self, values: ArrayLike, rtol: float = 1e-5, atol: Array | float = 1e-12) -> Any:
        return among(values, self.numbers, rtol * np.abs(values) + atol)

    def event_of(self, number: float, rtol: float = 1e-5) -> int | None:
        """The first that held it."""
        slack, tried = rtol * abs(number), set()
        for event, value in enumerate(self.tape.values[self.start : self.end], self.start):
            if type(value) is float and abs(value - number) <= slack:
                return event
            if type(value) is int and value not in tried:
                tried.add(value)
                if (array := self.tape.array(value)) is not None and (np.abs(array - number) <= slack).any():
                    return event
        return None

    @cached_property
    def most_read(self) -> list[Array]:
        """Its arrays, the most often read first, and of those the latest."""
        numbers = Counter(value for value in self.tape.values[self.start : self.end][::-1] if type(value) is int)
        return [array for number, _ in numbers.most_common() if (array := self.tape.array(number)) is not None]

    @cached_property
    def variables(self) -> list[float]:
        """The lone numbers that it read from variables, the most often read first."""
        read = (
            self.tape.values[e]
            for e in range(self.start, self.end)
            if self.tape.site(e).kind in ("parameter", "name", "item")
        )
        return [value for value, _ in Counter(value for value in read if type(value) is float).most_common()]

    @cached_property
    def decays(self) -> list[float]:
        """The constants that a running average in it may keep its old value by."""
        shares = self.settings[(self.settings > 0.49) & (self.settings < 1)].tolist()
        rounded = {round(each, 7) for each in shares if abs(each - round(each, 4)) < 1e-7}
        typed = {round(each, 7) for c in self.tape.constants if 0 < c < 1 for each in (c, 1 - c)}
        return sorted(each for each in rounded if 0.5 <= each < MAX_DECAY and (each in typed or each >= 0.9))[-4:]

    def vectors(self, size: int) -> list[Array]:
        return [array.ravel() for array in self.most_read if array.size == size]

    @cached_property
    def sequences(self) -> list[Array]:
        """For each expression that was evaluated row by row, what it gave each time."""
        by_site: dict[int, list[Any]] = {}
        for site, value in zip(self.tape.events[self.start : self.end], self.tape.values[self.start : self.end]):  # noqa: B905
            if type(value) is float or type(value) is int:
                by_site.setdefault(site, []).append(value)
        found = []
        for values in {(type(values[0]), *values): values for values in by_site.values()}.values():
            if all(type(value) is float for value in values):
                found.append(np.array(values))
            elif len(values) > 1 and all(type(value) is int for value in values):
                shapes = {self.tape.stored[value].shape for value in values}
                if len(shapes) == 1 and np.prod(shapes.pop()) <= SMALL:
                    found.append(np.array([np.ravel(self.tape.array(value)) for value in values]))  # type: ignore[arg-type]
        return found


def passes_of(chain: Chain) -> list[Pass]:
    """The steps of a chain that were taped."""
    return [
        Pass(chain.tape, before.event, after.event, after.steps, before.kind, after.kind == "cut")
        for before, after in pairwise(chain.moments)
        if before.window == after.window != 0 and before.steps + 1 == after.steps <= chain.steps
    ]
