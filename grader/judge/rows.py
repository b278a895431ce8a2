"""The rows that a pass touched. A data set's values identify its rows in any layout, and so do indices and masks."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from grader.evidence.tape import Array
from grader.judge.passes import Pass
from grader.judge.tables import MAX_COLUMNS, Table

MAX_TIES = 2_000
MAX_TIED = 256  # rows with one value
MAX_INDEXED = 24
MAX_OF_ONE_SIZE = 12


@dataclass(eq=False)
class Batch:
    rows: Any
    targets: Any  # the rows that the targets were taken from, which are others only by mistake
    is_certain: bool = True  # read from the data's own values

    def __len__(self) -> int:
        return len(self.rows)


class RowReader:
    def __init__(self, table: Table, is_online: bool = False) -> None:
        self.table = table
        self.is_online = is_online  # a pass may look at many rows, and moves on one
        self.everything = Batch(rows := np.arange(table.n), rows)
        held = [column.values for column in table.columns] or [*table.features.T, table.y]
        self._may_be_signed = not is_online and bool(np.isin(table.y, (0, 1)).all())
        self._columns = list(map(self._comparable, held))
        self._orders = [column.argsort(kind="stable") for column in self._columns]
        self._sorted = [column[order] for column, order in zip(self._columns, self._orders, strict=True)]
        distinct = [np.count_nonzero(np.diff(column)) + 1 for column in self._sorted]
        self._anchor = int(np.argmax(distinct[:-1]))
        self._has_target = distinct[-1] > table.n / 2
        self._batches: dict[Pass, tuple[dict[Any, Batch], Iterator[Batch]]] = {}
        self._units: dict[bytes, Array] = {}
        self._read: dict[int, tuple[Array, list[tuple[int, Any]]]] = {}

    def _comparable(self, values: Array) -> Any:
        """A batch may be cast, as torch's are, and rows may be kept multiplied by their labels of -1 and 1."""
        return (np.abs(values) if self._may_be_signed else values).astype(np.float32)

    @cached_property
    def _values(self) -> list[set[float]]:
        return [set(column.tolist()) for column in self._columns]

    @cached_property
    def _ends(self) -> list[Any]:
        """Where the rows with the same value end, for each place in each sorted column."""
        return [ordered.searchsorted(ordered, "right") for ordered in self._sorted]

    @cached_property
    def _anywhere(self) -> set[float]:
        return set().union(*self._values)

    @cached_property
    def scale(self) -> float:
        return float(np.abs(self.table.X).mean())

    def along(self, moves: Array, mask: Array) -> Any:
        """For each move, the row that it is most nearly parallel to."""
        if (key := mask.tobytes()) not in self._units:
            X = self.table.X * mask
            self._units[key] = (X / np.maximum(np.linalg.norm(X, axis=1), 1e-300)[:, None]).T
        return np.abs(np.nan_to_num(moves) @ self._units[key]).argmax(axis=-1)

    def batches(self, taped: Pass) -> Iterator[Batch]:
        """The likeliest first. Only a step that agrees with one confirms it."""
        found, rest = self._batches.setdefault(taped, ({}, self._readings(taped)))
        yield from list(found.values())
        for batch in rest:
            if (key := (batch.rows.tobytes(), batch.targets.tobytes())) not in found:
                found[key] = batch
                yield batch

    def _readings(self, taped: Pass) -> Iterator[Batch]:
        n = self.table.n
        parts = [array for array in taped.arrays if n not in array.shape]
        by_value = partial(self._by_value, seen=set())
        yield from by_value(parts)
        if len(taped.scalars) > 60 or not parts:
            yield from by_value(taped.sequences)
        yield self.everything
        yield from by_value(taped.arrays)
        yield from by_value([*parts, *taped.sequences])
        yield from (indexed := list(self._by_index([*taped.arrays, *taped.sequences])))
        for first, second in itertools.permutations(
            [each for each in indexed if len(each) < n and each.rows.max() > 1][-5:], 2
        ):
            if len(first) == len(second) > 2 and not self._has_target:  # labels do not tell their rows
                yield Batch(first.rows, second.rows, is_certain=False)

    def _by_value(self, arrays: list[Array], seen: set[tuple[int, ...]]) -> Iterator[Batch]:
        by_size: dict[int, list[tuple[int, Any]]] = {}
        for array in arrays:
            for column in self._columns_in(array):
                by_size.setdefault(len(column[1]), []).append(column)
        for _, found in sorted(by_size.items(), reverse=True):
            found = found[-MAX_OF_ONE_SIZE:]
            if (key := tuple(map(id, found))) in seen:
                continue
            seen.add(key)
            targets = [
                self._rows(found, *each) for each in found if each[0] == len(self._columns) - 1 and self._has_target
            ]
            yield from (Batch(rows := _once_each(each), rows) for each in reversed(targets))
            features = [self._rows(found, *each) for each in found if each[0] == self._anchor]
            yield from (
                Batch(rows := _once_each(each), rows, len(each) > 2 or not self._has_target) for each in features[::-1]
            )
            yield from itertools.starmap(Batch, itertools.product(features[:-4:-1], targets[:-4:-1]))

    def _columns_in(self, array: Array) -> list[tuple[int, Any]]:
        """Those of its rows and columns whose values all come from one column of the data."""
        if id(array) not in self._read:
            table = self._comparable(array.squeeze())
            sides = [table.reshape(1, -1)] if table.ndim < 2 else [table.T, table] if table.ndim == 2 else []
            sides += [table[:, None]] if table.ndim == 1 and len(table) > 1 else []  # one row
            found = [
                (place, side[k])
                for side in sides
                if len(side) <= MAX_COLUMNS
                for k, last in enumerate(side[:, -1].tolist())
                if last in self._anywhere
                for place, known in enumerate(self._values)
                if last in known and known.issuperset(side[k].tolist())
            ]
            self._read[id(array)] = array, found
        return self._read[id(array)][1]

    def _rows(self, beside: list[tuple[int, Any]], place: int, values: Any) -> Any:
        """Rows that share a value in this column are told apart by the others."""
        ordered, order = self._sorted[place], self._orders[place]
        first = ordered.searchsorted(values)
        rows, last = order[first], self._ends[place][first]
        if len(at := np.flatnonzero(last - first > 1)[:MAX_TIES]):
            spots = first[at, None] + np.arange(min((last - first)[at].max(), MAX_TIED))
            tied = order[np.minimum(spots, last[at, None] - 1)]
            candidates = {other: self._columns[other][tied] for other in {other for other, _ in beside}}
            agreement = sum(candidates[other] == vector[at, None] for other, vector in beside)
            rows[at] = tied[np.arange(len(at)), np.argmax(agreement, axis=1)]
        return rows

    def _by_index(self, arrays: list[Array]) -> Iterator[Batch]:
        n, count = self.table.n, 0
        for flat in (array.ravel() for array in arrays if 1 < array.size <= n and count < MAX_INDEXED):
            if (
                len(flat) == n and 0 < np.count_nonzero(flat) < n and len(np.unique(flat[:200])) <= 8
            ):  # a mask or weights
                counts = np.nan_to_num(np.abs(flat) / np.abs(flat[flat != 0]).min()).round().clip(0, 9).astype(int)
                rows = np.repeat(np.arange(n), counts)
            elif flat.item(0).is_integer() and flat.min() >= 0 and flat.max() < n and (flat == flat.round()).all():
                rows = _once_each(flat.astype(int))
            else:
                continue
            count += 1
            yield Batch(rows, rows, is_certain=False)


def _once_each(rows: Any) -> Any:
    """A loop over the coordinates reads each row several times."""
    if len(rows) < 2 or np.count_nonzero(rows == rows[0]) == 1:
        return rows
    _, first, counts = np.unique(rows, return_index=True, return_counts=True)
    times = np.gcd.reduce(counts)
    return rows if times == 1 else np.repeat(rows[np.sort(first)], (counts // times)[first.argsort()])
