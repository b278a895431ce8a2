"""Which of the arrays that a student held could be a data set: some features and a target, in any layout."""

import itertools
from bisect import bisect_left
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from grader.evidence.tape import Array, Chain, Tape

MIN_ROWS = 6
MAX_COLUMNS = 24
MAX_SEPARATE = 4  # features that are kept in a variable each
MAX_SINGLES = 8


@dataclass(eq=False)
class Column:
    values: Array
    event: int  # at which it first turned up

    @cached_property
    def key(self) -> tuple[int, str]:
        """The same in whatever order the rows are."""
        return len(self.values), f"{self.values.sum() + np.abs(self.values).sum() + self.values @ self.values:.9e}"

    @cached_property
    def is_binary(self) -> bool:
        return bool(((self.values == self.values.min()) | (self.values == self.values.max())).all())


@dataclass(eq=False)
class Table:
    """A data set. Labels are 0 or 1 in `y`, whichever two values the student gave them."""

    features: Array
    y: Array
    columns: list[Column] = field(default_factory=list, repr=False)  # as they were held, the target last

    @property
    def n(self) -> int:
        return len(self.y)

    @property
    def width(self) -> int:
        return int(self.features.shape[1])

    @cached_property
    def X(self) -> Array:
        """The features after a column of ones."""
        return np.column_stack([np.ones(self.n), self.features])

    @cached_property
    def key(self) -> tuple[object, ...]:
        sums = self.y @ self.features
        return *(column.key for column in self.columns), f"{np.abs(sums).sum() + sums.sum() / 3:.7e}"

    def rows(self, picked: object) -> "Table":
        columns = [Column(column.values[picked], column.event) for column in self.columns]  # type: ignore[call-overload]
        return Table(self.features[picked], self.y[picked], columns)  # type: ignore[call-overload]


class Tables:
    def __init__(self, tape: Tape, chains: list[Chain]) -> None:
        self._tape = tape
        ends = (
            chain.states[[1, -2, -1]].ravel().tolist()
            for chain in chains
            if chain.steps >= MIN_ROWS - 1 and chain.width <= MAX_COLUMNS
        )
        self._ends = {number for end in ends for number in end if round(number, 6) != number}
        self._blocks: dict[int, list[Column]] = {}
        self._scanned: dict[int | None, tuple[list[int], list[list[Column]]]] = {}  # events to come, and blocks so far
        self._known: dict[tuple[object, ...], Table] = {}

    @cached_property
    def _long(self) -> dict[int, int]:
        """The first event of each array that has enough rows, by its id."""
        return {id(self._tape.array_at(event)): event for event in self._tape.shaped(_is_long)}

    def block(self, array: Array) -> list[Column]:
        """Its columns, without those that are constant, only number the rows, or are a run's history."""
        if id(array) not in self._blocks:
            event = self._long.get(id(array))
            columns = [] if event is None else _columns(array)
            self._blocks[id(array)] = [
                Column(c, event or 0) for c in columns if self._ends.isdisjoint((c[0], c[1], c[-1]))
            ]
        return self._blocks[id(array)]

    def blocks(self, before: int, rows: int | None = None) -> list[list[Column]]:
        """All that were held before this event, the latest first."""
        if rows not in self._scanned:
            self._scanned[rows] = (
                self._tape.shaped(lambda shape: _is_long(shape) and (not rows or rows in shape))[::-1],
                [],
            )
        waiting, found = self._scanned[rows]
        while waiting and waiting[-1] < before:
            found += filter(None, [self.block(self._tape.array_at(waiting.pop()))])
        return found[: bisect_left(found, before, key=lambda block: block[0].event)][::-1]

    def longest_first(self, shortest: int = MIN_ROWS) -> Iterator[list[list[Column]]]:
        """The blocks of each length, the earliest first. The many short ones are batches, and are seldom reached."""
        lengths = {max(shape, default=0) for shape in self._tape.by_shape}
        for rows in sorted((each for each in lengths if each >= shortest), reverse=True):
            events = self._tape.shaped(lambda shape: max(shape, default=0) == rows)  # noqa: B023
            yield [block for event in events if (block := self.block(self._tape.array_at(event)))]

    def tables(self, blocks: Iterable[list[Column]], features: Container[int], labels: bool) -> Iterator[Table]:
        """Each way to take features and a target from blocks of one length, in the order that the lengths come."""
        by_length: dict[int, list[list[Column]]] = {}
        for block in blocks:
            by_length.setdefault(len(block[0].values), []).append(block)
        for group in by_length.values():
            for columns in _choices(group, features):
                apart = columns if labels else columns[:-1]  # a target among the features is a mistake to be named
                if columns[-1].is_binary == labels and len({column.key for column in apart}) == len(apart):
                    yield self._table(columns, np.max if labels else None)
                    if labels and columns[-1].values.max() != 1:  # classes by name, of which either may be positive
                        yield self._table(columns, np.min)

    def _table(self, columns: list[Column], positive: Callable[[Array], float] | None) -> Table:
        if (held := (positive, *columns)) not in self._known:
            target = columns[-1].values
            y = (target == positive(target)).astype(float) if positive else target
            table = Table(np.column_stack([column.values for column in columns[:-1]]), y, columns)
            self._known[held] = self._known.setdefault((positive is None, *table.key), table)
        return self._known[held]

    def as_first_held(self, table: Table) -> Table:
        """With its rows in the order that they had before any shuffle."""
        if not table.columns:
            return table
        earlier = [
            column for block in reversed(self.blocks(table.columns[0].event + 1_000, table.n)) for column in block
        ]
        twins = [next((other for other in earlier if other.key == column.key), column) for column in table.columns]
        if all(np.array_equal(twin.values, column.values) for twin, column in zip(twins, table.columns, strict=True)):
            return table
        if not any(column.is_binary for column in twins):  # labels are alike in any order, so they have no twin
            return Table(np.column_stack([twin.values for twin in twins[:-1]]), twins[-1].values, twins)
        return table.rows(table.features[:, 0].argsort(kind="stable")[twins[0].values.argsort(kind="stable").argsort()])


def distinct(tables: Iterable[Table]) -> Iterator[Table]:
    seen = set()
    for table in tables:
        if (key := table.key) not in seen:
            seen.add(key)
            yield table


def _is_long(shape: tuple[int, ...]) -> bool:
    return max(shape, default=0) >= MIN_ROWS


def _columns(array: Array) -> list[Array]:
    table = array.squeeze()
    if table.ndim > 2 or (table.ndim == 2 and min(table.shape) > MAX_COLUMNS):
        return []
    columns = table[None] if table.ndim == 1 else table.T if len(table) >= table.shape[1] else table
    columns = np.ascontiguousarray(columns)  # NumPy is slow along a short last axis
    ranges, n = zip(columns, columns.min(axis=1).tolist(), columns.max(axis=1).tolist(), strict=True), columns.shape[1]
    return [
        column
        for column, low, high in ranges
        if 1e-9 * abs(high) + 1e-14 < high - low < np.inf
        and not (high - low == n - 1 and column.sum() == (low + high) * n / 2)
    ]


def _unfolded(block: list[Column]) -> Iterator[list[Column]]:
    """Rows may be kept multiplied by their labels of -1 and 1, which then stand where the ones did."""
    for sign in (each for each in (block[0], block[-1]) if (np.abs(each.values) == 1).all()):
        yield [*(Column(each.values * sign.values, each.event) for each in block if each is not sign), sign]


def _choices(blocks: list[list[Column]], features: Container[int]) -> Iterator[list[Column]]:
    singles = list({id(b[0]): b[0] for b in blocks if len(b) == 1}.values())[:MAX_SINGLES]
    pairs = [
        (k + j, block, target)
        for k, block in enumerate(blocks)
        if len(block) in features
        for j, target in enumerate(singles)
    ]
    yield from (
        [*block, target] for _, block, target in sorted(pairs, key=lambda each: each[0]) if target is not block[0]
    )
    for block in (block for block in blocks if len(block) - 1 in features):
        yield from ([*block[:k], *block[k + 1 :], block[k]] for k in (len(block) - 1, *range(len(block) - 1)))
        yield from _unfolded(block)
    for block in (block for block in blocks if len(block) > 3):  # a table may hold its labels in several codings
        if len(measured := [column for column in block if not column.is_binary]) in features:
            yield from ([*measured, column] for column in block if column.is_binary)
    for block in (block for block in blocks if len(block) > 2 and 2 in features and 3 not in features):
        yield from ([*block[:2], target] for target in singles)  # the leading two of several components
    for count in (count for count in range(MAX_SEPARATE, 1, -1) if count in features):
        for chosen in itertools.combinations(singles, count + 1):
            yield from ([*chosen[:k], *chosen[k + 1 :], chosen[k]] for k in reversed(range(count + 1)))
