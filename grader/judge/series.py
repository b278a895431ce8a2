"""Lines up a student's history with the reference's, whichever steps they chose to keep."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import and_

import numpy as np
from numpy.typing import NDArray

from grader.evidence.model import Array, Mark, Scope
from grader.evidence.records import Place
from grader.judge.tolerance import Tolerance

MAX_WIDTH = 8
MAX_SKIPPED = 10  # records that may be left out at the start of a history
HUGE = 1e150  # a run that passes this has diverged, and rounding then decides its values
IRREGULAR_POINTS = 60
CONVINCING = 6  # records
ROUNDED_DECIMALS = range(3, 7)
MIN_ROUNDED_RANGE = 50  # in units of the last decimal


@dataclass(eq=False)
class Series:
    values: Array  # a row for each record
    length: int  # more than len(values) if only the beginning was kept
    last: Array
    place: Place
    mark: Mark | None = None
    scope: Scope | None = None

    @cached_property
    def rounding(self) -> float:
        """Half the last decimal, if the student rounded a history that is long and fine enough to be told by it."""
        sample = float(self.values[-1, 0])
        if len(self.values) >= CONVINCING and abs(round(sample, ROUNDED_DECIMALS[-1]) - sample) <= 1e-7 * abs(sample):
            for decimals in ROUNDED_DECIMALS:
                unit, head = 10.0**-decimals, self.values[:IRREGULAR_POINTS]
                if any((head.round(decimals).astype(dtype) == head).all() for dtype in (np.float64, np.float32)):
                    return 0.51 * unit if np.ptp(head, axis=0).max() > MIN_ROUNDED_RANGE * unit else 0.0
        return 0.0

    @classmethod
    def of_mark(cls, mark: Mark) -> Iterator["Series"]:
        """A plotted line is both a curve and a path, with its axes either way round."""
        parts = [(mark.points, mark.length)]
        if (
            mark.colours is not None and len(colours := np.unique(mark.colours)) <= MAX_WIDTH
        ):  # several runs in one scatter
            parts += [(mark.points[mark.colours == colour], int(np.sum(mark.colours == colour))) for colour in colours]
        for points, length in parts if mark.kind != "level" else ():
            for table in (points[:, 1:], points, points[:, ::-1]) if length >= 3 else ():
                yield cls._of_table(table, length, mark.axes.place, mark=mark)

    @classmethod
    def of_array(cls, array: Array, length: int, scope: Scope) -> list["Series"]:
        table = array.reshape(len(array), -1)
        if len(table) <= MAX_WIDTH < table.shape[1]:
            table, length = table.T, table.shape[1]
        if len(table) < 3 or table.shape[1] > MAX_WIDTH:
            return []
        tables = [table]
        if table.shape[1] > 1:  # the bias may come first or last, and the loss may be a column beside the weights
            tables += [np.roll(table, 1, axis=1), np.roll(table, -1, axis=1), *np.hsplit(table, table.shape[1])]
        return [cls._of_table(each, length, scope.place, scope=scope) for each in tables]

    @classmethod
    def _of_table(
        cls, table: Array, length: int, place: Place, mark: Mark | None = None, scope: Scope | None = None
    ) -> "Series":
        kept = table[:-1] if length > len(table) else table
        return cls(
            kept if np.isfinite(table[-1]).all() else _before_overflow(kept), length, table[-1], place, mark, scope
        )


@dataclass(eq=False)
class Alignment:
    series: Series
    steps: NDArray[np.intp]  # for each of the first records, the reference's row that it equals
    departs: bool  # the record after those is not the reference's

    @property
    def stride(self) -> int:
        return int(self.steps[2] - self.steps[1])

    @property
    def complete(self) -> bool:
        """Whether every record was compared, not just as many as could be replayed."""
        return len(self.steps) == self.series.length


@dataclass
class _Openings:
    """The second and third values of the series of one width, by which nearly all are ruled out at once."""

    indices: NDArray[np.intp]
    values: Array
    slack: Array
    moves: NDArray[np.bool_]

    @classmethod
    def of(cls, series: list[Series], width: int, roundings: Array, tolerance: Tolerance) -> "_Openings":
        indices = np.flatnonzero([each.values.shape[1] == width for each in series])
        heads = [series[index].values[:CONVINCING] for index in indices]
        values = np.array([head[1:3, 0] for head in heads]).T
        slack = 2 * tolerance.rtol * np.abs(values) + roundings[indices]
        return cls(indices, values, slack, np.array([(head != head[0]).any() for head in heads]))

    def within(self, table: Array, atol: float) -> NDArray[np.intp]:
        """The series whose two values both occur in the table's first column."""
        low, high = self.values - self.slack - atol, self.values + self.slack + atol
        column = table[:, 0]
        in_range = (high >= column.min()) & (low <= column.max())
        # A column of ones is no history, though a run that goes round a cycle comes back to it.
        kept = np.flatnonzero(in_range[0] & in_range[1] & (self.moves | (table[1] == table[2]).all()))
        if len(kept):
            column = np.sort(column)
            for k in (0, 1):
                kept = kept[column[column.searchsorted(low[k, kept])] <= high[k, kept]]
        return self.indices[kept]


class SeriesIndex:
    def __init__(self, series: list[Series], tolerance: Tolerance) -> None:
        self.series = [each for each in series if len(each.values) >= 3]
        self._tolerance = tolerance
        self._roundings = np.array([each.rounding if each.mark else 0.0 for each in self.series])
        self._by_width = {
            width: _Openings.of(self.series, width, self._roundings, tolerance)
            for width in {each.values.shape[1] for each in self.series}
        }

    def along(self, reference: Array) -> Iterator[Alignment]:
        """Every series that begins as `reference` does. Those that later leave it have `departs` set."""
        table = _before_overflow(reference.reshape(len(reference), -1)) if len(reference) else reference
        if len(table) < 3 or table.shape[1] not in self._by_width:
            return
        scale = float(np.abs(table[0]).max() or np.abs(table[1]).max()) or 1.0
        for index in self._by_width[table.shape[1]].within(table, self._tolerance.atol * scale):
            series = self.series[index]
            own_scale = min(scale, float(np.abs(series.values[:2]).max()))
            if alignment := _Aligner(table, self._tolerance, own_scale, self._roundings[index]).align(series):
                yield alignment


def _before_overflow(table: Array) -> Array:
    tame = np.abs(table) < HUGE
    return table if tame.all() else table[: tame.all(axis=1).argmin()]


@dataclass
class _Aligner:
    table: Array
    tolerance: Tolerance
    scale: float
    rounding: float

    def align(self, series: Series) -> Alignment | None:
        best = None
        for first, second, stride in self._openings(series):
            alignment = self._evenly(series, first, second, stride)
            if alignment.departs and len(alignment.steps) < IRREGULAR_POINTS // 2:
                alignment = self._unevenly(series, [first, second, second + stride]) or alignment
            if not self._is_convincing(alignment):
                continue
            if not alignment.departs:
                return alignment
            best = alignment if best is None or len(alignment.steps) > len(best.steps) else best
        return best

    def _openings(self, series: Series) -> Iterator[tuple[int, int, int]]:
        """The rows that the first two records may be, and the stride from there on."""
        for second in self._rows_equal_to(series.values[1], 0):
            for third in self._rows_equal_to(series.values[2], second + 1):
                first = self._rows_equal_to(series.values[0], 0, second + 1)
                # A history begins near the start; one that matches only a converged tail proves nothing.
                if first and second <= (MAX_SKIPPED + 1) * (third - second) + 1:
                    yield first[0], second, third - second
        # On a curve that is nearly flat many rows are close, and neither the first nor the closest need be the one.
        opening = series.values[:CONVINCING]
        if len(opening) == CONVINCING and not self._close(opening, opening[:1]).all():
            for skipped in (0, 1):
                strides = np.arange(1, len(self.table) // (CONVINCING + skipped - 1))
                for record in reversed(range(CONVINCING)):
                    strides = strides[self._close(opening[record], self.table[(record + skipped) * strides])]
                yield from ((skipped * stride, (skipped + 1) * stride, stride) for stride in strides[:1].tolist())

    def _is_convincing(self, alignment: Alignment) -> bool:
        """Among thousands of noisy values a few are close to anything, so a few must agree to rounding."""
        steps = alignment.steps
        still = (alignment.series.values[1] == alignment.series.values[2]).all()
        if self.rounding and len(steps) < CONVINCING:
            return False
        if (len(steps) >= CONVINCING and not still) or len(steps) < 3:
            return len(steps) >= 3
        gaps = np.abs(alignment.series.values[: len(steps)] - self.table[steps])
        exact = (gaps <= self.tolerance.rounding * np.abs(self.table[steps]).max()).all()
        regular = steps[0] in (0, 1, alignment.stride) and steps[1] - steps[0] in (0, 1, alignment.stride)
        return bool(regular and (exact or (alignment.stride == 1 and not still)))

    def _evenly(self, series: Series, first: int, second: int, stride: int) -> Alignment:
        steps = np.r_[first, np.arange(second, len(self.table), stride)][: len(series.values)]
        agrees = self._close(series.values[: len(steps)], self.table[steps])
        agreed = len(steps) if agrees.all() else int(agrees.argmin())
        if agreed == series.length - 1 and (end := self._rows_equal_to(series.last, steps[agreed - 1])):
            return Alignment(series, np.r_[steps[:agreed], end[-1]], departs=False)  # a thinned history's added end
        return Alignment(series, steps[:agreed], departs=agreed < len(steps))

    def _unevenly(self, series: Series, steps: list[int]) -> Alignment | None:
        """As thinned by linspace or geomspace. Lone values match too easily by chance, so a curve must be near even."""
        for record in series.values[3:IRREGULAR_POINTS]:
            gap = steps[-1] - steps[-2]
            reach = steps[-1] + (3 * gap + 2 if self.table.shape[1] > 1 else gap + 2)
            if not (rows := self._rows_equal_to(record, steps[-1] + (gap > 1), reach + 1)):
                return Alignment(series, np.array(steps), departs=False) if reach >= len(self.table) else None
            steps.append(rows[-1])
            if self.table.shape[1] == 1 and abs(steps[-1] - steps[-2] - steps[2] + steps[1]) > 1:
                return None
        moved = len(set(steps)) > 0.9 * len(steps)
        return Alignment(series, np.array(steps), departs=False) if moved else None

    def _rows_equal_to(self, record: Array, start: int, stop: int | None = None) -> list[int]:
        """The first and the closest."""
        rows = self.table[start:stop]
        hits = np.flatnonzero(self._close(record, rows))
        if not len(hits):
            return []
        closest = hits[np.abs(rows[hits] - record).sum(axis=1).argmin()]
        return [start + int(hit) for hit in dict.fromkeys((closest, hits[0]))]

    def _close(self, observed: Array, expected: Array) -> NDArray[np.bool_]:
        close = self.tolerance.close(observed, expected, self.scale)
        if self.rounding:
            close |= np.abs(observed - expected) <= self.rounding
        agrees: NDArray[np.bool_] = reduce(and_, close.T)  # several times as fast as `all` along a short axis
        return agrees
