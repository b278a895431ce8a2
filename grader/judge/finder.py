"""Finds the runs of a descent method among the chains, for every assignment alike."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from grader.evidence.tape import Chain
from grader.judge.attempts import Attempts
from grader.judge.descent import Descent
from grader.judge.explaining import Explainer
from grader.judge.findings import Mistake
from grader.judge.frames import Frames
from grader.judge.readings import Readings
from grader.judge.retraced import retraced
from grader.judge.runs import Run
from grader.judge.sifting import FRAGMENT, sifted
from grader.judge.steps import Reading
from grader.judge.tables import Table
from grader.judge.work import Work

MAX_RUNS = 400
MAX_WITH_RULE = 4  # groups of one update that are no run; a rule with memory is slow to verify
PATIENCE = 4  # groups of one update that may go unexplained before the rest are only read as those were


@dataclass
class _Known:
    """What earlier groups made by the same statements turned out to be."""

    not_plain: int = 0  # failures in a row, to be the method as it is most often written
    failures: int = 0  # to be the method
    mistakes: int = 0  # and to be an attempt at it
    tables: list[Table] = field(default_factory=list)


class Finder:
    """Every method takes its plain runs, then its other right ones, before any looks for mistakes in what is left."""

    def __init__(
        self,
        work: Work,
        method: Descent,
        mistakes: Sequence[Mistake],
        fixed: dict[str, Any],
        likely: Callable[[Run], Any] | None,
    ) -> None:
        self._work, self._method = work, method
        self._readings = Readings(work, method)
        self._explainer = Explainer(work, method, mistakes, fixed, self._readings)
        self._attempts = Attempts(work, method, fixed, likely, self._readings, self._explainer)
        self._found: dict[Chain, list[Run]] = {}  # by each group's first chain
        self._left: list[tuple[Frames, list[Reading]]] = []
        self._known: dict[Any, _Known] = {}
        self._searches = [self._plain_runs, self._right_runs]

    def search(self) -> None:
        """The next of the searches for right runs, if one is left."""
        if self._searches:
            self._searches.pop(0)()

    def _open(self) -> Iterator[Frames]:
        for frames in self._work.frames:
            group = frames.group
            is_long_enough = group[0].steps > 1 or (not self._method.features and group[0].width == self._method.size)
            is_taken = group[0] in self._found or self._work.explained.issuperset(group)
            if len(self._found) < MAX_RUNS + len(self._left) and is_long_enough and not is_taken:
                yield frames

    def _known_of(self, frames: Frames) -> _Known:
        return self._known.setdefault(frozenset((id(each.site), each.width) for each in frames.group), _Known())

    def _plain_runs(self) -> None:
        for frames in self._open() if not self._method.rule else ():
            known = self._known_of(frames)
            readings = self._readings.plain(frames, known.tables) if known.not_plain < 2 else ()
            runs = next(filter(None, map(self._explainer.explain, readings)), [])
            is_plain = bool(runs) and all(map(_settles_its_group, runs))
            known.not_plain = 0 if is_plain else known.not_plain + 1
            if is_plain:
                self._keep(frames, runs)

    def _right_runs(self) -> None:
        for frames in self._open():
            is_patient = self._known_of(frames).failures <= (MAX_WITH_RULE if self._method.rule else 16 * PATIENCE)
            self._keep(frames, self._of_group(frames) if is_patient else [])

    def _keep(self, frames: Frames, runs: list[Run]) -> None:
        self._found[frames.group[0]], known = runs, self._known_of(frames)
        known.failures = 0 if any(run.is_explained for run in runs) else known.failures + 1
        known.tables = list(dict.fromkeys([*(run.data for run in runs if run.data), *known.tables]))[:3]
        self._readings.establish(runs)
        if any(map(_settles_its_group, runs)):
            self._work.explained.update(frames.group, self._memories(frames.group))

    def _memories(self, group: list[Chain]) -> Iterator[Chain]:
        """A rule's running averages may begin as a plain zero, and are then a step shorter than its run."""
        begun, steps = group[0].order[0], group[0].steps
        for chain in self._work.evidence.chains if self._method.rule else ():
            yield from [chain] if chain.steps == steps - 1 and 0 < chain.order[0] - begun < 12 else []

    def _of_group(self, frames: Frames) -> list[Run]:
        known = self._known_of(frames)
        tried, doubted, found, taken = list[Reading](), list[Reading](), list[Run](), set[Chain]()
        for reading in self._readings.all(frames, known.tables, is_thorough=known.failures < PATIENCE):
            if taken.isdisjoint(reading.frame.chains) and (runs := self._explainer.explain(reading)):
                doubted = doubted if found else list(tried)
                found += runs
                taken.update(reading.frame.chains)
                if sum(chain.width for chain in frames.group if chain not in taken) < len(runs[0].columns):
                    break
            elif found and reading.rows and reading.rows.table is not found[0].data:
                break
            tried.append(reading)
        if not found:
            self._left.append((frames, tried))
            return []
        # A slip may pass for another on other labels, or for a model without the bias that is trained beside it.
        first = found[0]
        if first.mistake or first.flaw or (first.data and not first.has_bias and len(taken) < len(frames.group)):
            mistaken = self._attempts.runs(doubted, frames)
            return mistaken if any(run.is_explained for run in mistaken) else found
        return found

    def _retry_on_later_data(self) -> None:
        """A later run of the same statements may have shown which data they work on."""
        left, self._left = self._left, []
        for frames, tried in left:
            seen = {each.rows.table for each in tried if each.rows}
            if seen.issuperset(self._known_of(frames).tables) or self._work.explained.issuperset(frames.group):
                self._left.append((frames, tried))
            else:
                self._keep(frames, self._of_group(frames))

    def runs(self) -> list[Run]:
        self._retry_on_later_data()
        fruitless = 0
        for frames, tried in self._left:
            known = self._known_of(frames)
            is_patient = known.mistakes <= 2 * PATIENCE and fruitless <= (4 if self._method.features else 16) * PATIENCE
            if is_patient and not self._work.explained.issuperset(frames.group):
                self._found[frames.group[0]] = runs = self._attempts.runs(tried, frames)
                fruitless += any(each.is_touched for each in tried) and not any(run.is_attempt for run in runs)
                known.mistakes = known.mistakes + PATIENCE if self._method.rule else 0 if runs else known.mistakes + 1
        found = sifted([run for group in self._work.groups for run in self._found.get(group[0], ())])
        return found + self._from_plots(found) if self._method.size else found

    def _from_plots(self, found: list[Run]) -> list[Run]:
        known = [*self._work.explained, *(chain for run in found for chain in run.frame.chains)]
        known = [chain for chain in known if chain.steps > FRAGMENT]
        paths = (Frames([chain]) for chain in retraced(self._work, self._method.size or 1, known))
        runs = (
            run
            for frames in paths
            for each in self._readings.plain(frames, [])
            for run in self._explainer.explain(each)
        )
        return list(filter(_settles_its_group, runs))

    def settle(self, run: Run) -> None:
        self._explainer.settle(run)


def _settles_its_group(run: Run) -> bool:
    """A loop may hold another method's run too, and one coordinate may pass for a line search on some function."""
    rest = sum(each.width for each in run.frame.company) - run.frame.width
    is_part = rest >= run.frame.width if run.data else run.rate is None and 0 < rest != run.frame.width + 1
    is_part = is_part and not (run.method and run.method.rule)
    return not (run.mistake or run.flaw or is_part) and run.chosen.get("is_exact", True)
