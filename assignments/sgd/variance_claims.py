"""Exercise 2: the variances that a student's plots claim."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from grader.api import (
    Array,
    Mark,
    Work,
    is_curve,
)

from .labels import FULL, size_in

SIZES = (1, 5, 20)
MAX_POINTS = 40  # in a plot of variances
TICK_REACH = 0.45  # bars in a group stand beside their tick
DRAWN_RTOL = 5e-3  # admits rounding, and the epsilon that a logarithm needs
ROUNDED_ZERO = 1e-4  # as far below zero as a difference of squares can fall in float32
ZERO = 1e-18  # a variance below this is rounding
_SCALES: list[Callable[[Array], Array]] = [lambda shown: shown, lambda shown: 10**shown, np.exp]
_VARIANCE_WORDS = re.compile(r"varian|var\b|var\W", re.I)


@dataclass(eq=False)
class Claim:
    """The variances of one plotted line, by batch size. The largest size may be FULL."""

    values: dict[int, float]
    mark: Mark
    of_logarithms: bool = False

    def at(self, size: int, n: int) -> float | None:
        return self.values.get(size, self.values.get(FULL) if size == n else None)


def claims(work: Work) -> list[Claim]:
    found = []
    for mark in work.marks:
        axes = mark.axes
        about = bool(_VARIANCE_WORDS.search(f"{axes.y_label} {axes.title} {mark.label}"))
        other_curve = is_curve(mark) and mark.length > 6 and not about
        if not 2 <= mark.length <= MAX_POINTS or mark.kind == "level" or other_curve:
            continue
        by_position = about and mark.length == 4 and not axes.ticks and list(mark.x - mark.x[0]) == [0, 1, 2, 3]
        sizes = [*SIZES, FULL] if by_position else [_size_at(x, mark) for x in mark.x]
        values = {size: float(y) for size, y in zip(sizes, mark.y, strict=True) if size is not None}
        if len(values.keys() & SIZES) >= (1 if about else 2) and len(values) > 1:
            logs = min(values.values()) < -ROUNDED_ZERO  # no variance is negative, but its logarithm may be
            for undo in _SCALES[1:] if logs else _SCALES[:1]:
                found.append(Claim({size: float(undo(np.array(y))) for size, y in values.items()}, mark, logs))
    return found


def _size_at(x: float, mark: Mark) -> int | None:
    ticks = [(abs(place - x), text) for place, text in mark.axes.ticks if abs(place - x) < TICK_REACH]
    if ticks:
        text = min(ticks)[1]
        if numbers := re.findall(r"\d+", text):
            return int(numbers[-1])
        return FULL if re.search(r"\bN\b|full|all", text, re.I) else size_in(text)
    return round(x) if np.isfinite(x) and x >= 1 and x == round(x) else None


def claim_by_value(work: Work, readable: list[Claim], values: dict[int, float]) -> Claim | None:
    """A plot that shows these very variances or their logarithms, along either axis, as nearly as a plot can."""
    variances = np.array(list(values.values()))
    readable = [claim for claim in readable if not claim.of_logarithms]
    by_size = {claim.mark: np.array([claim.values.get(size, np.nan) for size in values]) for claim in readable}
    for mark in (mark for mark in work.marks if mark.length <= MAX_POINTS):
        for axis, undo in itertools.product((mark.y, mark.x), _SCALES):
            # Where the sizes can be read, each variance must stand at its own.
            shown = undo(by_size[mark]) if mark in by_size else undo(axis)[:, None]
            if np.atleast_2d(np.isclose(shown, variances, rtol=DRAWN_RTOL, atol=0)).any(axis=0).all():
                has_full_batch = undo(axis).min() < (1 - DRAWN_RTOL) * variances.min()
                return Claim(values | ({FULL: 0.0} if has_full_batch else {}), mark, undo is not _SCALES[0])
    return None


def is_typed(work: Work, claim: Claim) -> bool:
    """Written out, or from a formula such as 1/B."""
    sizes = [size for size in SIZES if size in claim.values]
    values = np.array([claim.values[size] for size in sizes])
    literals = {number for scope in work.scopes for number in scope.literals}
    if all(value and value in literals for value in values):
        return True
    products = values * sizes
    return bool(len(values) > 2 and values.min() > ZERO and np.allclose(products, products[0], atol=0))
