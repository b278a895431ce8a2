"""Numbers that the student showed: printed, tabulated, or written in a plot."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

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


@dataclass(eq=False)
class Text:
    clock: int
    place: Place
    text: str

    @cached_property
    def _parsed(self) -> Array:
        rows = []
        for dash, digits, exponent, percent in _NUMBER.findall(self.text.replace("\u2212", "-")):
            unit = 10.0 ** min(int(exponent or 0), 300) / (100 if percent else 1)
            # Trailing zeros may be padding after rounding, as in NumPy's 3.000e-04 for round(0.00030551, 4).
            last_digit = 10.0 ** -len(digits.partition(".")[2].rstrip("0")) * unit
            rows.append((float(digits) * unit, min(0.51 * last_digit, COARSEST * max(unit, 1) * 1.02), "." in digits))
            if dash:  # a bullet, or the sign of a term in a formula
                rows.append((-rows[-1][0], rows[-1][1], False))
        return np.array(rows).reshape(-1, 3)

    @property
    def numbers(self) -> Array:
        return self._parsed[:, 0]

    @property
    def decimals(self) -> Array:
        """The numbers that were written with a decimal point."""
        return self._parsed[self._parsed[:, 2] > 0, 0]

    def positions(self, value: float, slack: float) -> Array:
        """Where `value` is shown, to the digits printed."""
        error = np.abs(self.numbers - value)
        return np.flatnonzero(error <= self._parsed[:, 1] + slack).astype(float)

    def shows(self, values: ArrayLike, rtol: float, within: int) -> bool:
        """Whether all the values stand, in any order, no more than `within` numbers from the first."""
        slack = rtol * float(np.abs(values).max())
        if not np.isfinite(slack):
            return False
        first, *others = (self.positions(value, slack) for value in np.ravel(values))
        for found in others:
            if not (len(first) and len(found)):
                return False
            nearest = found[np.minimum(np.searchsorted(found, first - within), len(found) - 1)]
            first = first[np.abs(nearest - first) <= within]
        return bool(len(first))


def texts(evidence: Evidence, source: str) -> Iterator[Text]:
    """The output of each cell or script, and the words of each plot."""
    asks_for_commas = _ASKS_FOR_COMMAS.search(source)  # Python writes none by itself, so `3,25` is otherwise a pair
    for text in _as_written(evidence):
        yield replace(text, text=_DECIMAL_COMMA.sub(r"\1.", text.text)) if asks_for_commas else text


def _as_written(evidence: Evidence) -> Iterator[Text]:
    cells: dict[tuple[str, int | None], list[Text]] = {}
    for output in evidence.outputs:
        cells.setdefault((output.place.file, output.place.cell), []).append(
            Text(output.clock, output.place, output.text)
        )
    for parts in cells.values():
        yield from parts
        if len(parts) > 1:  # values that one cell prints in several statements
            yield Text(parts[-1].clock, parts[-1].place, "".join(part.text for part in parts))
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
    flat = np.ravel(values)[:8]
    numbers = [f"{0 if abs(number) < 1e-12 * np.abs(flat).max() else number:.5g}" for number in flat]
    return numbers[0] if len(numbers) == 1 else f"({', '.join(numbers)})"
