"""The ways to read a group of chains as a model on a data set, the likeliest first."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from grader.evidence.tape import Chain
from grader.judge.descent import Descent
from grader.judge.frames import MAX_PARTS, Frame, Frames, orders
from grader.judge.passes import Pass
from grader.judge.rows import RowReader
from grader.judge.runs import Run
from grader.judge.steps import Reading
from grader.judge.tables import MAX_COLUMNS, Column, Table, distinct
from grader.judge.work import Work

MAX_TABLES = 24  # that are tried for one run
FEW_TABLES = 4
MAX_FRAMES = 12
MAX_BEHIND = 120  # events


class Readings:
    def __init__(self, work: Work, method: Descent) -> None:
        self._work, self._method = work, method
        self._readers: dict[Table, RowReader] = {}
        self._established: list[Table] = work.shared.setdefault((Table, method.labels, method.features), [])
        self._wholes: dict[Table, Table] = {}
        self._given = [
            Table(each[:, :-1], (each[:, -1] > 0).astype(float) if method.labels else each[:, -1])
            for each in method.given
        ]

    def establish(self, runs: list[Run]) -> None:
        """Data that explained one run is tried first for the next, by any method of its kind."""
        used = (run.data for run in runs if run.data and run.is_explained)
        self._established[:] = list(dict.fromkeys([*used, *self._established]))

    def plain(self, frames: Frames, recent: list[Table]) -> Iterator[Reading]:
        """Only those in which the whole group is one point, with a bias if there is data."""
        width = sum(chain.width for chain in frames.group)
        if not self._method.features:
            return itertools.islice(self._without_data(frames), int(width == self._method.size))
        counts = [width - 1] * (width - 1 in self._method.feature_counts)
        readings = self._with_data(frames, counts, recent, is_thorough=False)
        return (each for each in readings if each.is_touched and each.frame.width == each.orders.shape[1] == width)

    def all(self, frames: Frames, recent: list[Table], *, is_thorough: bool) -> Iterator[Reading]:
        """`recent` is the data of the last runs that the same statements made."""
        if not self._method.features:
            return self._without_data(frames)
        counts = [k for k in range(1, MAX_COLUMNS + 1) if k in self._method.feature_counts]
        is_dual = frames.group[0].width > MAX_PARTS
        return self._with_data(frames, [k for k in counts if is_dual or _holds(frames, k)], recent, is_thorough)

    def _without_data(self, frames: Frames) -> Iterator[Reading]:
        size = self._method.size or 1
        yield from itertools.starmap(Reading, itertools.islice(frames.of_size(size), MAX_FRAMES))
        for chain in (each for each in frames.group if each.width == 2 * size + 1):  # a point, its loss and gradient
            point = Chain(chain.tape, chain.order, chain.moments, chain.site, [chain.states[:, :size]])
            yield Reading(Frame((point,), frames.group), orders(size, size))

    def _with_data(
        self, frames: Frames, counts: list[int], recent: list[Table], is_thorough: bool
    ) -> Iterator[Reading]:
        if not counts:
            return
        keys, untouched = self.steady_keys(frames), 0
        taped = frames.passes[0]
        fitting = (
            self._whole(table, frames)
            for table in self._tables(frames, counts, recent, is_thorough)
            if table.width in counts and (_holds(frames, table.width) or frames.group[0].width == table.n)
        )
        for table in itertools.islice(distinct(fitting), MAX_TABLES if is_thorough else FEW_TABLES):
            count, is_touched = table.width, all(column.key in keys for column in table.columns)
            is_touched = is_touched or _touches(taped, table, table in self._established)
            untouched += not is_touched
            is_single = self._work.evidence.single_precision and bool((table.X.astype(np.float32) == table.X).all())
            for frame, ways in itertools.islice(itertools.chain(*map(frames.of_size, (count + 1, count))), MAX_FRAMES):
                is_whole = frame.width == ways.shape[1]
                if (is_touched and (is_whole or (ways.shape[1] > count and not self._method.rule))) or (
                    (untouched <= FEW_TABLES or table in recent) and is_whole and frame.width > 1
                ):
                    yield Reading(frame, ways, self.reader(table), is_single, is_touched)
            for frame in _in_dual_form(frames, table):
                yield Reading(frame, orders(count, count)[:1], self.reader(table), is_single)

    def _tables(self, frames: Frames, counts: list[int], recent: list[Table], is_thorough: bool) -> Iterator[Table]:
        blocks, keys, taped = self._work.blocks, self.steady_keys(frames), frames.passes[0]
        yield from [each for each in self._established if each.columns and all(c.key in keys for c in each.columns)]
        yield from itertools.islice(steady := blocks.tables(self.steady(frames), counts, self._method.labels), 12)
        made = (block for block in map(blocks.block, taped.arrays) if block and block[0].event >= taped.start)
        batch = min((len(block[0].values) for block in made), default=0)

        def among_blocks(found: Iterable[list[Column]]) -> Iterator[Table]:
            """Those that are no longer than a batch come last."""
            larger = sorted(found, key=lambda block: len(block[0].values) <= 1.2 * batch)
            return blocks.tables(larger, counts, self._method.labels)

        if len(keys) < 2:
            yield from itertools.islice(among_blocks(self.behind(taped)), 6)
        yield from (*recent, *self._given, *self._established[:FEW_TABLES])
        if is_thorough and len(keys) < 2:  # batches that were cut beforehand, or sums made from the rows
            yield from among_blocks(blocks.blocks(frames.group[0].moments[0].event))
        elif is_thorough:  # terms that were worked out for each row beforehand
            as_long = blocks.blocks(frames.group[0].moments[0].event, len(self.steady(frames)[0][0].values))
            yield from itertools.islice(among_blocks(as_long[::-1]), 6)
        yield from steady

    def steady_keys(self, frames: Frames) -> set[Any]:
        return {column.key for block in self.steady(frames) for column in block}

    def steady(self, frames: Frames) -> list[list[Column]]:
        """Columns that two passes both touched: the data, and neither a batch nor a prediction. The longest first."""
        passes = frames.passes[:2]
        blocks = [[block for array in taped.arrays if (block := self._work.blocks.block(array))] for taped in passes]
        keys = {column.key for block in (blocks[-1] if blocks else ()) for column in block}
        steady = [block for block in (blocks[0] if blocks else ()) if all(column.key in keys for column in block)]
        return sorted(steady, key=lambda block: -len(block[0].values))

    def behind(self, taped: Pass) -> Iterator[list[Column]]:
        """The data that a pass took its rows from, by the flow of its values."""
        if (tape := self._work.tape) is taped.tape:
            events = itertools.islice(self._work.flow.back(range(taped.end - 1, max(taped.end - 4, 0), -1)), MAX_BEHIND)
            arrays = {id(each): each for each in map(tape.value, events) if each is not None and each.ndim}
            blocks = (
                block
                for block in map(self._work.blocks.block, arrays.values())
                if block and block[0].event < taped.start
            )
            yield from sorted(blocks, key=lambda block: -block[0].event)

    def alike(self, table: Table, before: int) -> Iterator[Table]:
        blocks, own = self._work.blocks, np.abs(table.features[:, 0]).astype(np.float32)  # rows may be signed
        held = blocks.tables(blocks.blocks(before), [table.features.shape[1]], self._method.labels)
        for other in itertools.chain(self._established[:], itertools.islice(held, 4 * MAX_TABLES), self._given):
            if (
                (other.n != table.n or (other in self._established and other.key != table.key))
                and other.width == table.width
                and np.isin(np.abs(other.features[:, 0]).astype(np.float32), own).mean() > 0.5
            ):
                yield other

    def _whole(self, table: Table, frames: Frames) -> Table:
        """Some of the rows that a run set aside as it went, such as those still to come, are no data set."""
        made = table.columns[0].event if table.columns else 0
        chains = (chain for chain in (frames.group[0], *self._work.explained) if not chain.probe)
        if not any(each.moments[0].event < made < each.moments[-1].event for each in chains):
            return table
        if table not in self._wholes:
            known = [each for each in self._established if each.X.shape[1] == table.X.shape[1]]
            larger = (each for each in known or self.alike(table, made) if each.n > table.n)
            holders = (each for each in larger if np.isin(table.features[:, 0], each.features[:, 0]).all())
            self._wholes[table] = max(holders, key=lambda each: each.n, default=table)
        return self._wholes[table]

    def reader(self, table: Table) -> RowReader:
        if table not in self._readers:
            reader = RowReader(self._work.blocks.as_first_held(table), self._method.slope is not None)
            self._readers[table] = self._readers[reader.table] = reader
        return self._readers[table]


def _holds(frames: Frames, count: int) -> bool:
    """Whether some frame has the size of a model with so many features."""
    return any(next(frames.of_size(size), None) for size in (count + 1, count))


def _touches(taped: Pass, table: Table, is_known: bool) -> bool:
    """Whether the pass held one of the table's own values, or something with an entry for each of its rows."""
    values = (table.features[:, -1] if len(np.unique(table.y[:9])) < 3 else table.y)[:5_000]
    is_indexed = any(table.n in array.shape and (is_known or array.ndim > 2) for array in taped.arrays)
    return is_indexed or bool((taped.has(values, 1e-7) & (values != values.round(2))).any())


def _in_dual_form(frames: Frames, table: Table) -> Iterator[Frame]:
    """A state with a coefficient for each row stands for the sum of the rows that it weighs."""
    for chain in (chain for chain in frames.group if chain.width == table.n > MAX_PARTS):
        for signs in (2 * table.y - 1, 1):
            states = (chain.states * signs) @ table.features
            yield Frame((Chain(chain.tape, chain.order, chain.moments, chain.site, [states]),), frames.group)
