"""The student's runs of one method, and those among them that a requirement is about."""

import copy
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from grader.evidence.tape import Array
from grader.judge.descent import Descent
from grader.judge.finder import Finder
from grader.judge.findings import Mistake
from grader.judge.labels import FULL, Claim, in_words
from grader.judge.runs import PATH, Run, View
from grader.judge.settings import Simulation
from grader.judge.work import Work

MAX_CONSIDERED = 48  # runs that meet one requirement


class Replay:
    """`method` is a `Descent`, or `simulate(steps, **settings)`, which gives the start and the state after each step.

    `mistakes` are variants of it. A `likely` run is judged first, and is taken for an attempt whatever its steps.
    """

    def __init__(
        self,
        work: Work,
        method: Descent | Callable[..., Array],
        settings: dict[str, Any] | None = None,
        *,
        mistakes: Sequence[Mistake] = (),
        views: Sequence[View] = (PATH,),
        steps: int = 2_000,
        likely: Callable[[Run], Any] | None = None,
    ) -> None:
        self.work, self.method, self.views, self.mistakes = work, method, views, mistakes
        self.whole = self  # before any `where`
        self.wanted: list[Claim] = []
        self.what = ""
        self.matches: dict[Any, Any] = {}  # shared with the narrower ones
        self._tests: list[Callable[[Run], Any]] = []
        self._likely = likely or (lambda run: True)
        self._finder = (
            Finder(work, method, mistakes, settings or {}, likely)
            if isinstance(method, Descent)
            else Simulation(work, method, mistakes, settings or {}, steps)
        )
        work.shared.setdefault(Replay, []).append(self)

    def where(self, test: Callable[[Run], Any] | None = None, what: str = "", **settings: Any) -> "Replay":
        """Only the runs with this `batch` (None for all rows), `rate` or `start`, and that pass the test."""
        narrower = copy.copy(self)
        vars(narrower).pop("runs", None)
        wanted = [Claim(key, FULL if value is None else value) for key, value in settings.items()]
        narrower.wanted, narrower._tests = self.wanted + wanted, [*self._tests, *filter(None, [test])]
        narrower.what = ", ".join(filter(None, [self.what, what, *(in_words(c.key, c.value) for c in wanted)]))
        return narrower

    def only(self, run: Run) -> "Replay":
        return self.where(lambda each: each is run)

    @property
    def of_what(self) -> str:
        return f" with {self.what}" if self.what else ""

    @cached_property
    def _found(self) -> list[Run]:
        with np.errstate(all="ignore"):
            without_data_first = sorted(
                self.work.shared[Replay], key=lambda each: bool(getattr(each.method, "features", 0))
            )
            for each in (*without_data_first, *self.work.shared[Replay]):
                each._finder.search()
            return self._finder.runs()

    @cached_property
    def runs(self) -> list[Run]:
        """In the order that they were made. A loop that another method explains better is no attempt at this one."""
        if self.whole is self:
            doubtful = not all(run.is_explained for run in self._found)
            best: dict[object, tuple[bool, int]] = {}
            for run in (run for each in self.work.shared[Replay] if doubtful for run in each._found):
                best |= {chain: max(_hold(run), best.get(chain, (False, 0))) for chain in run.frame.company}
            runs = [
                run
                for run in self._found
                if run.is_explained or all(_hold(run) >= best.get(chain, (False, 0)) for chain in run.frame.chains)
            ]
            for run in runs:
                run.siblings = runs
            return runs
        return [
            run
            for run in self.whole.runs
            if all(c.holds_of(run) for c in self.wanted) and all(t(run) for t in self._tests)
        ]

    def __iter__(self) -> Iterator[Run]:
        """Each followed to its end, the likeliest to be meant first."""
        longest = max((run.steps for run in self.runs), default=0)
        ranked = sorted(
            self.runs,
            key=lambda run: (run.is_probe, not run.is_explained, not self._likely(run), run.steps < min(longest, 6)),
        )
        for run in ranked[:MAX_CONSIDERED]:
            with np.errstate(all="ignore"):
                self._finder.settle(run)
            yield run

    def best(self) -> Run | None:
        """A right one, or else the one whose fault is best understood."""
        faulty = []
        for run in self:
            if not (run.mistake or run.flaw or run.is_probe):
                return run
            faulty.append(run)
        return min(
            faulty,
            key=lambda run: (run.is_probe, not self._likely(run), not run.mistake, not (run.flaw and run.flaw.is_sure)),
            default=None,
        )


def _hold(run: Run) -> tuple[bool, int]:
    """How good a claim its method has to the loop."""
    return run.is_explained, run.frame.width if run.data else 0
