"""The random draws that belong to a run: those made from the moment that it began, or just before."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.model import Array, Draws, Scope
from grader.judge.work import Work, shared

MAX_EARLIER = 6  # draws made ahead of a run, as when its batches or its noise are prepared first


@dataclass(frozen=True, eq=False)
class Stream:
    """The unbroken draws of one line of code, from one of them on."""

    blocks: tuple[Draws, ...]
    first: int  # row of the first block

    @classmethod
    def of_rows(cls, rows: ArrayLike) -> "Stream":
        """Row numbers that the judge chose, as if they had been drawn."""
        table = np.asarray(rows, float)
        return cls((Draws(0, 0, "index", np.empty(0), np.zeros(len(table)), table),), 0)

    @property
    def kind(self) -> str:
        return self.blocks[0].kind

    @property
    def clock(self) -> int:
        return int(self.blocks[0].clocks[self.first])

    @property
    def head(self) -> Array:
        head: Array = self.blocks[0].values[self.first]
        return head

    @cached_property
    def tables(self) -> list[Array]:
        """A row for each draw, in tables of equal width."""
        return [block.values[self.first * (block is self.blocks[0]) :] for block in self.blocks]

    @cached_property
    def clocks(self) -> Array:
        return np.concatenate([block.clocks for block in self.blocks])[self.first :]


class Streams:
    def __init__(self, draws: list[Draws]) -> None:
        self._chains: list[list[Draws]] = []
        latest: dict[int, list[Draws]] = {}
        for block in draws:
            chain = latest.get(block.site)
            if chain is None or chain[-1].serial + len(chain[-1].values) != block.serial or chain[0].kind != block.kind:
                chain = latest[block.site] = []
                self._chains.append(chain)
            chain.append(block)
        self._clocks = [np.concatenate([block.clocks for block in chain]) for chain in self._chains]
        self._starts = [np.cumsum([0, *(len(block.values) for block in chain)]) for chain in self._chains]
        self._made: dict[tuple[int, int], Stream] = {}

    def between(self, start: float, end: float, kinds: tuple[str, ...]) -> list[Stream]:
        """For each line that draws in this stretch of time, its draws from the first on. Earliest first."""
        found = []
        for number, clocks in enumerate(self._clocks):
            if clocks[-1] > start and clocks[0] < end and self._chains[number][0].kind in kinds:
                position = int(clocks.searchsorted(start))
                if clocks[position] < end:
                    found.append(self._stream(number, position))
        return sorted(found, key=lambda stream: stream.clock)

    def of(self, scope: Scope, kinds: tuple[str, ...]) -> Iterator[Stream]:
        """Draws made in the scope or, failing that, those that were prepared for it."""
        end = next((s.end for s in (scope, *scope.ancestors()) if s.kind != "generator"), scope.end)
        inside = self.between(scope.clock, end, kinds)
        yield from inside
        if not inside or scope.kind == "generator":
            yield from self._prepared(scope, kinds)

    def _prepared(self, scope: Scope, kinds: tuple[str, ...]) -> list[Stream]:
        moments = [m for outer in scope.ancestors() for m in (*reversed(outer.passes), outer.clock) if m < scope.clock]
        found = [stream for moment in moments[:MAX_EARLIER] for stream in self.between(moment, scope.clock, kinds)]
        latest = [
            self._stream(number, position)
            for number, clocks in enumerate(self._clocks)
            if self._chains[number][0].kind in kinds and clocks[0] < scope.clock
            for position in (int(clocks.searchsorted(scope.clock)) - 1, 0)
        ]
        found += sorted(latest, key=lambda stream: -stream.clock)[:MAX_EARLIER]
        return list(dict.fromkeys(found))

    def _stream(self, number: int, position: int) -> Stream:
        if (number, position) not in self._made:
            block = int(self._starts[number].searchsorted(position, "right")) - 1
            first = position - int(self._starts[number][block])
            self._made[number, position] = Stream(tuple(self._chains[number][block:]), first)
        return self._made[number, position]


@shared
def streams(work: Work) -> Streams:
    return Streams(work.evidence.draws)
