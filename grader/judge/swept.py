"""Results that depend on one setting, wherever they are printed or plotted, against the words beside them."""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.judge.captions import Caption
from grader.judge.claims import mislabelled, misnamed
from grader.judge.findings import Finding
from grader.judge.labels import plain
from grader.judge.printed import MIN_DIGITS, Text, show
from grader.judge.work import Work

MAX_SPOTS = 20  # of one value in one output
Results = Mapping[str, tuple[str, Callable[[float], Any]]]


def misnamed_sweep(work: Work, results: Results, called: str = "", settings: Sequence[float] = ()) -> Finding | None:
    """`results` has, by each quantity's name, a pattern for it and its accepted values as a function of the setting.

    Lines are compared wherever they are plotted against the setting. Printed numbers are compared at these `settings`,
    and `called` is a pattern for the words before one.
    """
    sweep = _Sweep(work, results, called)
    return next(filter(None, itertools.chain(sweep.of_lines(), *map(sweep.of_numbers, settings))), None)


@dataclass
class _Sweep:
    work: Work
    results: Results
    called: str

    def _misnamed(self, words: str, name: str, place: Any) -> Finding | None:
        return misnamed([words], name, {each: pattern for each, (pattern, _) in self.results.items()}, place)

    def _forms(self, name: str, setting: float) -> list[float]:
        return list(np.ravel(self.results[name][1](setting)))

    def of_lines(self) -> Iterator[Finding | None]:
        for mark in (each for each in self.work.marks if each.label and each.length > 2 and np.ptp(each.y)):
            points = mark.points[np.unique(np.linspace(0, len(mark.points) - 1, 7).round().astype(int))]
            if self.work.is_here(mark.axes.place) and mark.kind == "line":
                own = [n for n in self.results if all(np.isclose(y, self._forms(n, x)).any() for x, y in points)]
                yield self._misnamed(mark.label, own[0], mark.axes.place) if len(own) == 1 else None

    def _shows(self, text: Text, name: str, setting: float) -> set[int]:
        rtol = self.work.tolerance.rtol
        return {spot for each in self._forms(name, setting) for spot in text.positions(each, rtol * abs(each))}

    def of_numbers(self, setting: float) -> Iterator[Finding | None]:
        for text in (each for each in self.work.texts if not each.is_joined and self.work.is_here(each.place)):
            found = {name: self._shows(text, name, setting) for name in self.results}
            for name, spots in found.items():
                own = spots.difference(*(other for each, other in found.items() if each != name))
                telling = (spot for spot in sorted(own) if text.is_a_value(spot) and text.digits(spot) >= MIN_DIGITS)
                yield from (self._of_number(text, spot, name, setting) for spot in itertools.islice(telling, MAX_SPOTS))

    def _of_number(self, text: Text, spot: int, name: str, setting: float) -> Finding | None:
        """A line that has the right setting anywhere is taken to mean it."""
        line = plain(text.line(spot))
        if float(setting) in map(float, re.findall(r"(?<![\d.])\d+(?:\.\d+)?", line)):
            return self._misnamed(Caption(text, spot).column, name, text.place)
        said = list(re.finditer(rf"(?<![a-z])(?:{self.called})[\s=:]*(\d+)(?![\d.]\d|\w)", line))
        is_named = re.search(self.results[name][0], line)
        if len(said) == 1 and is_named and spot not in self._shows(text, name, other := float(said[0][1])):
            return mislabelled(said[0][0], show(other), f"{name} at {show(setting)}", text.place)
        return None
