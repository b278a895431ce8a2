"""Turns recorded draws into the batches of a run, in each way that students cut them."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from grader.api import Search, Setting, Stream, Work, numbers_in_view, streams

from .datasets import Dataset

Rows = NDArray[np.intp]
SIZES = (1, 10, 50)
MAX_ROWS = 70_000
MAX_NAMED_SIZES = 3
BATCHES_COMPARED = 8
MOST_ROWS = 0.95
NO_COINCIDENCE = 1e-9
_SIZE_NAMES = re.compile(r"batch|(?<![a-z])(bs|b|m|size|lotto)$", re.I)


@dataclass(frozen=True)
class Schedule:
    """Which rows each step uses. With no stream they are in the order of the data."""

    n: int
    size: int
    stream: Stream | None = None
    # keep or drop a last short batch, merge it with the one before, fill it by wrapping round, even batches out,
    # deal rows in turn, run on into the next draw, use one batch of each draw, or slide along by one row
    cut: str = "keep"
    # each draw orders the data afresh, or reorders the last order, or the first draw is used for ever
    order: str = "fresh"
    targets: Stream | None = None  # other draws for y

    @property
    def per_epoch(self) -> int:
        return len(self._sizes(self.n, "keep" if self.cut in ("flat", "first", "last") else self.cut))

    @property
    def repeats_one_batch(self) -> bool:
        """As when the generator is seeded again before every draw."""
        rows = self.take(BATCHES_COMPARED)[0]
        if len(rows) != BATCHES_COMPARED * self.size:
            return False
        return bool((rows.reshape(BATCHES_COMPARED, -1) == rows[: self.size]).all())

    def take(self, steps: int) -> tuple[Rows, Rows, Rows]:
        """The rows of X and of y for the first batches, end to end, and the batches' sizes."""
        return self._first_batch if steps == 1 else self._take(steps)

    @cached_property
    def _first_batch(self) -> tuple[Rows, Rows, Rows]:
        """Kept, since it is tried with each start and mistake. A view would keep the whole epoch too."""
        rows, targets, sizes = self._take(1)
        return rows.copy(), targets.copy(), sizes

    def _take(self, steps: int) -> tuple[Rows, Rows, Rows]:
        wanted = self.size if steps == 1 else min(MAX_ROWS, 2 * steps * self.size + self.n)  # a cut may drop rows
        rows, sizes = self._cut(self._draws(self.stream, wanted))
        others = self._cut(self._draws(self.targets, steps * self.size))[0] if self.targets else rows
        sizes = sizes[:steps][np.cumsum(sizes[:steps]) <= len(others)]
        return rows[: sizes.sum()], others[: sizes.sum()], sizes

    def _draws(self, stream: Stream | None, wanted: int) -> list[Rows]:
        used = self.size if self.cut in ("first", "last") else self.n
        if stream is None or self.order == "once":
            order = np.arange(self.n) if stream is None else _as_rows(stream, stream.head[None], self.n)[0]
            return [np.broadcast_to(order, (math.ceil(wanted / self.n), len(order)))]
        tables = []
        for table in stream.tables:
            rows = _as_rows(stream, table[: math.ceil(wanted / min(table.shape[1], used))], self.n)
            if wanted <= 0 or rows.min() < 0 or rows.max() >= self.n:
                break
            tables.append(rows)
            wanted -= len(rows) * min(rows.shape[1], used)
        return [_composed(tables[0])] if self.order == "composed" and tables else tables

    def _cut(self, tables: list[Rows]) -> tuple[Rows, Rows]:
        if self.cut == "flat" and tables:
            tables = [np.concatenate([table.ravel() for table in tables])[None]]
        rows, sizes = [np.empty(0, int)], [np.empty(0, int)]
        for table in tables:
            each = self._sizes(table.shape[1], self.cut)
            if self.cut == "dealt":
                table = table[:, np.argsort(np.arange(table.shape[1]) % len(each), kind="stable")]
            elif self.cut == "wrapped":
                table = np.tile(table, 2)
            elif self.cut == "sliding":
                table = table[:, (np.arange(len(each))[:, None] + np.arange(self.size)).ravel()]
            rows.append((table[:, -sum(each) :] if self.cut == "last" else table[:, : sum(each)]).ravel())
            sizes.append(np.tile(np.array(each, int), len(table)))
        return np.concatenate(rows), np.concatenate(sizes)

    def _sizes(self, width: int, cut: str) -> list[int]:
        whole, rest = divmod(width, self.size)
        if cut in ("even", "fewer", "dealt"):  # as np.array_split does
            count = max(whole + (cut != "fewer" and rest > 0), 1)
            return [width // count + (k < width % count) for k in range(count)]
        if cut in ("first", "last"):
            return [rest if cut == "last" and rest else min(self.size, width)]
        if cut == "merged":
            return [self.size] * (whole - 1) + [self.size + rest]
        return [self.size] * whole + {"keep": [rest], "wrapped": [self.size]}.get(cut, []) * (rest > 0)


def _as_rows(stream: Stream, table: NDArray[np.float64], n: int) -> Rows:
    table = table.reshape(-1, n) if table.shape[1] % n == 0 else table
    if stream.kind == "uniform":  # random keys to sort by, or fractions of the way through the data
        return table.argsort(axis=1) if table.shape[1] == n else (table * n).astype(int)
    return table.astype(int)


def _composed(orders: Rows) -> Rows:
    composed = orders.copy()
    for epoch in range(1, len(composed)):
        composed[epoch] = composed[epoch - 1][orders[epoch]]
    return composed


def leaves_rows_out(rows: Rows, data: Dataset, work: Work) -> bool:
    """Whether the draws keep to the first rows, as when an earlier exercise's N is still in use."""
    reach = (rows.max(initial=0) + 1) / len(data)
    if reach > MOST_ROWS or reach**rows.size > NO_COINCIDENCE:
        return False
    parts = (array.ravel() for _, array, _ in work.arrays if rows.max() < array.size < len(data))
    return not any(np.array_equal(part, data.y[: len(part)]) for part in parts)  # a training set, cut off on purpose


def schedules(stream: Stream, n: int, size: int, *, repeated: bool = True) -> Iterator[Schedule]:
    """The accepted readings of one stream, commonest first."""
    width = len(stream.head)
    if stream.head.min() < 0 or stream.head.max() >= (n if stream.kind == "index" else 1):
        return
    if width <= size:
        yield Schedule(n, size, stream, "keep" if width == size else "flat")
    elif width != n:
        cuts = ["keep", "first"] if width % n == 0 else ["keep"]
        yield from (Schedule(n, size, stream, cut) for cut in cuts)
    else:
        if n % size:
            cuts = ["keep", "drop", "even", "fewer", "flat", "dealt", "merged", "wrapped"]
        else:
            cuts = ["keep", "dealt"] if size > 1 else ["keep"]
        orders = ("fresh", "composed") if repeated else ("once", "fresh")
        yield from (Schedule(n, size, stream, cut, order) for cut in cuts for order in orders)
        yield from (Schedule(n, size, stream, "first", order) for order in ("fresh", "composed"))


@dataclass(frozen=True)
class Batches(Setting):
    """The batches of a run at one of the handout's sizes, or at a size that the student's code names."""

    def candidates(self, search: Search) -> list[Schedule]:
        n = len(search.chosen["data"])
        if (key := (self, n, search.wide)) not in search.scope.memo:
            search.scope.memo[key] = list(self.readings(search, n))
        found: list[Schedule] = search.scope.memo[key]
        return found

    def readings(self, search: Search, n: int) -> Iterator[Schedule]:
        yield Schedule(n, n)
        for stream in streams(search.work).of(search.scope, ("index",)):
            if len(stream.head) == n > len(set(stream.head)) and n in [v for _, v in numbers_in_view(search.scope)]:
                yield Schedule(n, n, stream)  # n rows drawn with replacement
        for size, stream in self.drawn(search):
            repeated = len(stream.clocks) > 1
            yield from schedules(stream, n, size, repeated=repeated)
            if repeated and len(stream.head) == n and stream.clock < search.scope.clock:
                yield Schedule(n, size, stream, order="once")

    def drawn(self, search: Search) -> list[tuple[int, Stream]]:
        found = list(streams(search.work).of(search.scope, ("index", "uniform")))
        return [(size, stream) for size in self.sizes_in_view(search) for stream in found]

    def sizes_in_view(self, search: Search) -> list[int]:
        data: Dataset = search.chosen["data"]
        own = [
            (name, value) for name, value in numbers_in_view(search.scope) if value % 1 == 0 and 0 < value < len(data)
        ]
        named = [int(value) for name, value in own if _SIZE_NAMES.search(name) and not name.endswith("[]")]
        seen = [size for size in SIZES if search.wide or size == 1 or any(value == size for _, value in own)]
        return list(dict.fromkeys(named[:MAX_NAMED_SIZES] + seen))


class InOrder(Batches):
    def readings(self, search: Search, n: int) -> Iterator[Schedule]:
        for size in self.sizes_in_view(search):
            cuts = ["keep", "drop", "even"] if n % size else ["keep"]
            yield from (Schedule(n, size, cut=cut) for cut in cuts)


class ShuffledApart(Batches):
    def readings(self, search: Search, n: int) -> Iterator[Schedule]:
        drawn = self.drawn(search)
        drawn += [(n, stream) for size, stream in drawn if size == 1 and len(stream.head) == n]  # GD may shuffle too
        for size, stream in drawn:
            others = [other for same, other in drawn if same == size and other is not stream]
            pairs = [(stream, other) for other in others if len(other.head) == len(stream.head)]
            if len(stream.head) == n:
                table = stream.tables[0]
                in_order = np.broadcast_to(np.arange(n, dtype=float), (len(table), n))
                pairs.append((stream, Stream.of_rows(in_order)))  # only X is shuffled
                if stream.kind == "index" and len(table) > 1:  # one line, as in a library, shuffles X and y in turn
                    pairs.append((Stream.of_rows(table[::2]), Stream.of_rows(table[1::2])))
            for rows, targets in pairs:
                yield from (replace(schedule, targets=targets) for schedule in schedules(rows, n, size))


@dataclass(frozen=True)
class CutWrongly(Batches):
    cut: str

    def readings(self, search: Search, n: int) -> Iterator[Schedule]:
        wide = [(size, stream) for size, stream in self.drawn(search) if len(stream.head) == n]
        return (Schedule(n, size, stream, self.cut, order) for size, stream in wide for order in ("fresh", "composed"))
