"""Numbers that the student showed: printed, tabulated, or written in a plot."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import methodcaller
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.model import Array, Evidence
from grader.evidence.records import Place

# Digits that belong to a name, as in `w1` or `float64`, are not a number.
_NUMBER = re.compile(r"(- )?(?<![\w.])(-?(?:\d+\.\d*|\.\d+|\d+))(?:[eE]([-+]?\d{1,3}))?(\s?%)?", re.ASCII)
_ASKS_FOR_COMMAS = re.compile(r"""(['"])\.\1\s*[,:]\s*\1,\1|decimal\s*=\s*['"],|setlocale|maketrans""")
_DECIMAL_COMMA = re.compile(r"(?<![\w.,])(\d+),(?=\d+(?![.,]?\d))", re.ASCII)  # not in `1,10,50` or `3,10.5`
# NumPy drops trailing zeros, so "0.5" may be exact; but it is no evidence for 0.46.
COARSEST = 0.005
_WORD = re.compile(r"[^\W\d_]")
_CELL = re.compile(r"[^\s|]+(?: [^\s|]+)*")  # of a table's heading, whose cells are set apart by more than one space
_NAME_AFTER = re.compile(r" ([^\W\d_][^\d\n,;|:=(]*)(?:[,;|]|$)", re.M)
_OVERFLOW = re.compile(r"\b(nan|inf)\b", re.I)
MIN_DIGITS = 3  # a number with fewer may be a setting, and agrees with much by chance
MAX_SIGHTINGS = 12
MAX_TABLE_LINES = 30
LOG_LINES = 6  # of one pattern, which make a progress log


class Shown(NamedTuple):
    number: float
    slack: float  # how far from it the value may be, given its digits


@dataclass(eq=False)
class Text:
    """A spot is the place of a number among the text's numbers."""

    clock: int
    place: Place
    text: str
    parts: tuple["Text", ...] = ()  # if it repeats what several statements of a cell printed

    @property
    def is_joined(self) -> bool:
        return bool(self.parts)

    def by_output(self) -> Iterator[tuple["Text", range]]:
        """Each statement's own output, and the spots that it has here."""
        parts = self.parts or (self,)
        ends = self._parsed[:, 4].searchsorted(np.cumsum([0, *(len(part.text) for part in parts)]))
        return zip(parts, map(range, ends, ends[1:]), strict=True)

    @cached_property
    def _parsed(self) -> Array:
        rows = []
        for found in _NUMBER.finditer(self.text.replace("\u2212", "-")):
            dash, digits, exponent, percent = found.groups()
            unit = 10.0 ** min(int(exponent or 0), 300) / (100 if percent else 1)
            # Trailing zeros may be padding after rounding, as in NumPy's 3.000e-04 for round(0.00030551, 4).
            last_digit = 10.0 ** -len(digits.partition(".")[2].rstrip("0")) * unit
            slack = min(0.51 * last_digit, COARSEST * max(unit, 1) * 1.02)
            rows.append((float(digits) * unit, slack, "." in digits or bool(exponent), bool(dash), *found.span()))
        return np.asfortranarray(np.reshape(rows, (-1, 6)))  # it is searched by column

    @property
    def numbers(self) -> Array:
        return self._parsed[:, 0]

    @property
    def decimals(self) -> Array:
        """The numbers that were written with a decimal point."""
        return self._parsed[self._parsed[:, 2] > 0, 0]

    @property
    def has_overflow(self) -> bool:
        return bool(_OVERFLOW.search(self.text))

    def positions(self, value: float, slack: float, *, in_percent: bool = False) -> Any:
        """Where `value` is shown, to the digits printed. A dash that stands apart is a bullet, or a term's sign."""
        numbers, allowed, _, has_dash = self._parsed.T[:4]
        if in_percent:
            allowed = np.where((allowed >= COARSEST) & (numbers % 1 != 0), 0.051, allowed)
        meant = np.where(has_dash, -value, value) if value < 0 else value
        return np.flatnonzero(np.abs(numbers - meant) <= allowed + slack)

    def interval(self, spot: int) -> Shown:
        return Shown(self._parsed[spot, 0], self._parsed[spot, 1])

    def span(self, spot: int) -> tuple[int, int]:
        return int(self._parsed[spot, 4]), int(self._parsed[spot, 5])

    def digits(self, spot: int) -> int:
        """The significant ones that are written."""
        return len(re.sub(r"[eE].*|\D", "", self.text[slice(*self.span(spot))]).lstrip("0"))

    def is_a_value(self, spot: int) -> bool:
        """Written with a decimal point or a percent sign, unlike a count."""
        return bool(self._parsed[spot, 2]) or self.text[int(self._parsed[spot, 5]) - 1] == "%"

    def nearest(self, spots: list[int], anchor: int) -> int:
        """On the anchor's line or in its column, if any is."""
        line, left = self._line_of(anchor), self._parsed[anchor, 5] - self._starts[self._line_of(anchor)]
        near = sorted(spots, key=lambda spot: abs(spot - anchor))[:6]
        near = [spot for spot in near if abs(spot - anchor) <= MAX_TABLE_LINES] or near[:1]
        return min(
            near,
            key=lambda k: (
                self._line_of(k) != line,
                abs(self._parsed[k, 5] - self._starts[self._line_of(k)] - left) > 1,
            ),
        )

    def sightings(self, values: ArrayLike, rtol: float, within: int) -> Iterator[list[int]]:
        """The spots of the values, wherever they all stand, in any order, no more than `within` numbers apart."""
        slack = rtol * float(np.abs(values).max())
        found = []
        for value in np.ravel(values) if np.isfinite(slack) else ():
            found.append(self.positions(value, slack))
            if not len(found[-1]):
                return
        for anchor in min(found, key=len, default=np.empty(0))[-MAX_SIGHTINGS:]:
            spots = [self.nearest(each[np.abs(each - anchor).argsort()[:6]].tolist(), anchor) for each in found]
            if max(abs(spot - anchor) for spot in spots) <= within:
                yield spots

    def shows(self, values: ArrayLike, rtol: float, within: int) -> bool:
        return next(self.sightings(values, rtol, within), None) is not None

    def has(self, spots: list[int], values: ArrayLike) -> bool:
        slack = 1e-5 * float(np.abs(values).max())
        return all(np.isin(self.positions(value, slack), spots).any() for value in np.ravel(values))

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _starts(self) -> Any:
        return np.cumsum([0, *(len(line) + 1 for line in self._lines)])

    @cached_property
    def _rows(self) -> Any:
        """The line of each number."""
        return self._starts.searchsorted(self._parsed[:, 4], "right") - 1

    def _line_of(self, spot: int) -> int:
        return int(self._rows[spot])

    def _decimals_on(self, line: int) -> list[int]:
        first, last = self._rows.searchsorted([line, line + 1])
        return [spot for spot in range(first, last) if self._parsed[spot, 2]]

    def before(self, spot: int) -> str:
        """The words on its line since the last number that is a result, and not part of a label."""
        earlier = [each for each in self._decimals_on(self._line_of(spot)) if each < spot]
        start = self._parsed[earlier[-1], 5] if earlier else self._starts[self._line_of(spot)]
        return self.text[int(start) : int(self._parsed[spot, 4])]

    def lead(self, line: int) -> str:
        """A line's words before its first result."""
        return next((self.before(spot) for spot in self._decimals_on(line)), self._lines[line])

    def line(self, spot: int) -> str:
        return self._lines[self._line_of(spot)]

    def column(self, spot: int) -> tuple[str, list[str]]:
        """The heading above it in a table, and the table's other headings."""
        line = self._line_of(spot)
        left, right = self._parsed[spot, 4:] - self._starts[line]
        if delimited := self._delimited_column(line, int(left)):
            return delimited
        for above in range(line - 1, max(line - MAX_TABLE_LINES, -1), -1):
            text = self._lines[above]
            if not text.strip():
                break
            if (
                re.search(r"\w", text)
                and len(self._decimals_on(above)) * 2 <= len(self._decimals_on(line))
                and len(text.split()) > 1
            ):
                cells = list(_CELL.finditer(text))
                first, last = self._rows.searchsorted([line, line + 1])
                middles = self._parsed[first:last, 4:].mean(axis=1) - self._starts[line]
                is_run_together = any(((c.start() <= middles) & (middles <= c.end())).sum() > 1 for c in cells)
                if is_run_together or len(cells) < len(self._decimals_on(line)):
                    cells = list(re.finditer(r"[^\s|]+", text))
                over = [cell[0] for cell in cells if cell.start() < right + 1 and cell.end() > left]
                if len(cells) > 1 and len(over) == 1 and not re.search("[:=]( |$)", text):
                    return over[0], [cell[0] for cell in cells]
                if len(cells) > 1:
                    break
        return "", []

    def _delimited_column(self, line: int, left: int) -> tuple[str, list[str]] | None:
        """In a table whose cells are told by what stands between them, and need not line up."""
        own = self._lines[line]
        for mark in (each for each in "|\t&;," if own.count(each) > 1 and not (each == "," and "[" in own)):
            above = (self._lines[k] for k in range(line - 1, max(line - MAX_TABLE_LINES, -1), -1))
            count, rows = next(((n, list(g)) for n, g in groupby(above, methodcaller("count", mark))), (0, []))
            if count == own.count(mark) and _WORD.search(rows[-1]) and not re.search(r"[:=] *[-\d]", rows[-1]):
                cells = [cell.strip() for cell in rows[-1].split(mark)]
                if sum(bool(_WORD.search(cell)) for cell in cells) * 2 > len(cells):
                    return cells[own.count(mark, 0, left)], cells
        return None

    def heading(self, spot: int, size: int = 1) -> str:
        """The nearest line above that has words, unless a result of this size stands between."""
        for above in range(self._line_of(spot) - 1, max(self._line_of(spot) - 8, -1), -1):
            if len(self._decimals_on(above)) >= max(size, 2):
                break
            if _WORD.search(self._lines[above]):
                return self._lines[above]
        return ""

    def labels(self, spots: list[int]) -> Iterator[tuple[str, list[str]]]:
        """The words that may name a result, the nearest first, each with those that stand as it does."""
        first, lines = min(spots), {self._line_of(spot) for spot in spots}
        line, size = self._line_of(first), len(spots)
        if len(lines) == len(spots) > 1 and len(self._decimals_on(line)) > 1:
            yield self.column(first)
            return
        rows = [each for each in range(max(line - 8, 0), min(line + 9, len(self._lines))) if self._decimals_on(each)]
        if len(self._decimals_on(line)) >= 2 * size:
            yield self.before(first), []
            return
        start = int(self._starts[line])
        yield (
            self.text[start : int(self._parsed[first, 4])] if "=" in self.lead(line) else self.lead(line),
            [self.lead(each) for each in rows],
        )
        yield self.heading(first, size), []

    def names(self, spot: int) -> Iterator[str]:
        """The words that may name one number's quantity: those just before it, its column's heading, its row's."""
        line = self._line_of(spot)
        first = int(self._rows.searchsorted(line))
        for each in range(spot, first - 1, -1):  # the items of a list share the words before the first
            words = self.text[
                int(self._parsed[each - 1, 5] if each > first else self._starts[line]) : int(self._parsed[each, 4])
            ]
            if _WORD.search(words := words.replace("np.float64", "").replace("np.int64", "")):
                break
        heading = self.column(spot)[0]
        if after := _NAME_AFTER.match(self.text, int(self._parsed[spot, 5])):  # as in "97% precision, 95% recall"
            yield after[1]
            words = "" if each > first and _NAME_AFTER.fullmatch(words.rstrip()) else words
        yield from filter(_WORD.search, (heading, words) if each < spot else (words, heading))

    def listed(self, spot: int, label: str, patterns: list[str]) -> str | None:
        """Of names that are listed before as many numbers, as in "TP, FP: 3 4", the one at this number's place."""
        line = self._line_of(spot)
        start = self.text.find(label, int(self._starts[line])) + len(label)
        after = [each for each in range(*self._rows.searchsorted([line, line + 1])) if self._parsed[each, 4] >= start]
        starts = {each: found.start() if (found := re.search(each, label.casefold())) else 0 for each in patterns}
        ordered = sorted(patterns, key=starts.__getitem__)
        return ordered[after.index(spot)] if len(after) == len(patterns) and spot in after else None

    def titles(self, spots: list[int]) -> Iterator[str]:
        """The words that may name the whole result that these numbers make, the nearest first."""
        first = min(spots)
        line = self._line_of(first)
        if len({self._line_of(spot) for spot in spots}) > 1 or len(spots) == 1:
            yield self.column(first)[0]
        yield (
            self.before(first)
            if len(self._decimals_on(line)) > 2 * len(spots) and _WORD.search(self._lines[line])
            else self.text[int(self._starts[line]) : int(self._parsed[first, 4])]
        )
        is_row = any(self.column(spot)[0] for spot in spots[:1])
        for above in () if is_row else range(line - 1, max(line - 12, 0) - 1, -1):
            if (results := self._decimals_on(above))[1:] and self.is_in_a_log(results):
                break  # a heading above a progress log is that log's
            yield self._lines[above]

    def results(self, size: int) -> Iterator[list[int]]:
        """The last `size` decimal numbers of each line that has so many."""
        for line in np.unique(self._rows)[-200:]:
            if size <= len(spots := self._decimals_on(line)) <= size + 3:
                yield spots[-size:]

    def is_a_result(self, spots: list[int]) -> bool:
        """Not a round setting, and not called a value to compare with."""
        is_aside = re.search(r"expect|true|refer|should|handout|attes|ver[oi]", self.line(spots[0]), re.I)
        return not is_aside and bool((self.numbers[spots] != self.numbers[spots].round(1)).sum() > 1)

    def is_in_a_log(self, spots: list[int]) -> bool:
        """Whether its line reports progress, as a numbered epoch's does."""
        return bool(re.search(r"(epoc|iter|step)\w*\W+\d", self.line(spots[0]), re.I)) and len(self._lines) > LOG_LINES


def texts(evidence: Evidence, source: str) -> Iterator[Text]:
    """The output of each cell or script, and the words of each plot."""
    asks_for_commas = _ASKS_FOR_COMMAS.search(source)  # Python writes none by itself, so `3,25` is otherwise a pair
    for text in _as_written(evidence):
        text.text = _DECIMAL_COMMA.sub(r"\1.", text.text) if asks_for_commas else text.text
        yield text


def _as_written(evidence: Evidence) -> Iterator[Text]:
    cells: dict[tuple[str, int | None], list[Text]] = {}
    for output in evidence.outputs:
        cells.setdefault((output.place.file, output.place.cell), []).append(
            Text(output.clock, output.place, output.text)
        )
    for parts in cells.values():
        yield from parts
        if len(parts) > 1:  # values that one cell prints in several statements
            yield Text(parts[-1].clock, parts[-1].place, "".join(part.text for part in parts), tuple(parts))
    for axes in evidence.axes:
        words = [
            axes.figure_title,
            axes.title,
            *axes.texts,
            *(mark.label for mark in axes.marks if mark.kind != "level"),
        ]
        yield Text(axes.clock, axes.place, "\n".join(words))


def show(values: ArrayLike) -> str:
    """For a message."""
    flat = np.ravel(values)[:10]
    numbers = [f"{0 if abs(number) < 1e-12 * np.abs(flat).max() else number:.5g}" for number in flat]
    return numbers[0] if len(numbers) == 1 else f"({', '.join(numbers)}{', ...' * (np.size(values) > len(flat))})"
