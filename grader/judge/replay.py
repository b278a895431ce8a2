"""Finds the student's runs of an iterative method by replaying the reference on the settings in view.

A choice of settings becomes a `Run` when its first step lands on numbers that the student's code held. A run is
sighted when a plotted or stored history follows it. Mistakes are replayed only once the reference has found nothing.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

import numpy as np

from grader.evidence.model import Array, Scope
from grader.evidence.records import Place
from grader.judge.findings import Mistake
from grader.judge.lazy import LazyList
from grader.judge.runs import PATH, Run, Sighting, View, Where
from grader.judge.settings import combinations, vectors_in
from grader.judge.work import Work

WIDE_RTOL = 1e-6  # admits a gradient by finite differences
WIDE_MIN_STEP = 1e-4
MAX_TRIES_PER_SCOPE = 1_500
MAX_TRIES = 20_000
MAX_RUNS_PER_SCOPE = 40
MIN_ENDING_STEP = 3
ENDING_ROUNDINGS = 100  # how far rounding may build up over a whole run


class Replay:
    """`simulate(steps, **settings)` gives the start and the state after each step. `mistakes` are variants of it.

    The number of tries is limited, so the scopes that are `likely` to begin a run are searched first.
    """

    def __init__(
        self,
        work: Work,
        simulate: Callable[..., Array],
        settings: dict[str, Any],
        *,
        mistakes: Sequence[Mistake] = (),
        views: Sequence[View] = (PATH,),
        steps: int = 2_000,
        likely: Callable[[Scope], bool] = lambda scope: True,
    ) -> None:
        self.work, self.views, self.mistakes = work, views, mistakes
        self._simulate, self._settings, self._steps = simulate, settings, steps
        self._beginnings = cache(partial(_beginnings, work, likely))
        self._searches: dict[tuple[Mistake | None, bool], LazyList[Run]] = {}
        self._aligned: dict[Any, LazyList[Sighting]] = {}
        self._fruitful: list[Mistake | None] = [None]

    def runs(self, mistake: Mistake | None = None, *, wide: bool = False) -> Iterator[Run]:
        """Choices of settings whose first step the student's code also took, earliest first."""
        if (mistake, wide) not in self._searches:
            self._searches[mistake, wide] = LazyList(self._search(mistake, wide))
        yield from self._searches[mistake, wide]

    def all_runs(self, where: Where = lambda run: True) -> Iterator[Run]:
        """Of the reference, then of each mistake, then of the reference on unlikely settings."""
        for group in self._groups():
            yield from filter(where, group)

    def _groups(self) -> list[Iterator[Run]]:
        """Each is searched for only as far as it is read."""
        return [*map(self.runs, dict.fromkeys([*self._fruitful, *self.mistakes])), self.runs(wide=True)]

    def sightings(
        self, run: Run, view: View, *, plotted: bool = True, departing: bool = False, mistaken: bool = True
    ) -> Iterator[Sighting]:
        """Histories that follow the run to their end or, with `departing`, that follow it for a while."""
        for mistake in (None, *(view.mistakes if mistaken else ())):
            if (key := (run, view, mistake, plotted)) not in self._aligned:
                self._aligned[key] = LazyList(self._align(*key))
            yield from (each for each in self._aligned[key] if each.alignment.departs == departing)

    def find(
        self,
        view: View | None = None,
        *,
        plotted: bool | None = None,
        where: Where = lambda run: True,
        accept: Callable[[Sighting], bool] = lambda sighting: True,
    ) -> Sighting | None:
        """The best sighting: a right one before a mistaken one, and a plotted one before a stored one."""
        views = [view] if view else self.views
        sources = (True, False) if plotted is None else (plotted,)
        mismeasured = probed = None
        for group in self._groups():
            for run in filter(where, group):
                if probed and run.mistake is not probed.run.mistake:  # only a run like the probe's can improve on it
                    return self._noted(probed)
                for each, drawn in itertools.product(views, sources):
                    for sighting in filter(accept, self.sightings(run, each, plotted=drawn)):
                        if run.scope.probe:
                            probed = probed or sighting
                        elif sighting.view_mistake:
                            mismeasured = mismeasured or sighting
                        else:
                            return self._noted(sighting)
            if mismeasured:
                return self._noted(mismeasured)
        return self._noted(probed) if probed else None

    def final_states(self, run: Run) -> list[Array]:
        """What the student's loop may have ended with: each state that can be read from the variables it changed."""
        before, after = run.scope.entry, run.scope.exit
        changed = {name: v for name, v in after.items() if name not in before or not np.array_equal(before[name], v)}
        carried = {name: value for name, value in changed.items() if name in before}
        return vectors_in(carried, run.path[0].size, row=-1) + vectors_in(changed, run.path[0].size, row=-1)

    def ending(self, run: Run) -> int | None:
        """After how many steps the run reaches the state that the student's loop ended in."""
        steps = (self.step_of(run, state) or 0 for state in self.final_states(run))
        return max((step for step in steps if step >= MIN_ENDING_STEP), default=None)

    def step_of(self, run: Run, state: Array) -> int | None:
        """The step at which the run is in this state, if it ever is."""
        path = run.path.reshape(len(run.path), -1)
        allowed = ENDING_ROUNDINGS * self.work.tolerance.rounding * np.abs(state).max()
        steps = np.flatnonzero(np.abs(path[:, -1] - state[-1]) <= allowed)  # one column rules out nearly all
        if not (len(steps) and np.isfinite(allowed)):
            return None
        gaps = np.nan_to_num(np.abs(path[steps] - state).max(axis=1), nan=np.inf)
        return int(steps[gaps.argmin()]) if gaps.min() <= allowed else None

    def departure(self, view: View, where: Where = lambda run: True, *, plotted: bool = True) -> Sighting | None:
        """The history that follows the reference for longest before leaving it."""
        runs = itertools.islice(filter(where, self.runs()), MAX_RUNS_PER_SCOPE)
        found = [each for run in runs for each in self.sightings(run, view, plotted=plotted, departing=True)]
        return max(found, key=lambda sighting: len(sighting.alignment.steps), default=None)

    def _align(self, run: Run, view: View, mistake: Mistake | None, plotted: bool) -> Iterator[Sighting]:
        index = self.work.plotted if plotted else self.work.stored
        for form in run.measured(view, mistake):
            yield from (Sighting(run, view, mistake, alignment, form) for alignment in index.along(form))

    def _noted(self, sighting: Sighting) -> Sighting:
        if sighting.run.mistake not in self._fruitful:
            self._fruitful.append(sighting.run.mistake)
        return sighting

    def _search(self, mistake: Mistake | None, wide: bool) -> Iterator[Run]:
        simulate = (mistake and mistake.variant) or self._simulate
        settings = self._settings | (mistake.changes if mistake else {})
        explained = {run.scope for run in self.runs() if run.scope.counts_time} if wide else set()
        seen = {_key(run.settings) for run in self.runs()} if wide else set()
        reference = (self._simulate, self._settings)
        budget = iter(range(MAX_TRIES))
        for scope in self._beginnings(wide):
            if scope in explained or any(outer in explained for outer in scope.ancestors()):
                continue
            hits = 0
            choices = itertools.islice(combinations(settings, self.work, scope, wide=wide), MAX_TRIES_PER_SCOPE)
            for chosen, _ in zip(choices, budget, strict=False):
                if hits == MAX_RUNS_PER_SCOPE:
                    break
                if (key := _key(chosen)) not in seen:
                    seen.add(key)
                    if self._first_step_occurs(Run(scope, chosen, mistake, simulate, 1, reference), wide):
                        hits += 1
                        yield Run(scope, chosen, mistake, simulate, self._steps, reference)
            if hits and scope.counts_time:
                explained.add(scope)

    def _first_step_occurs(self, run: Run, wide: bool) -> bool:
        path = run.path
        if len(path) < 2 or path[0].tobytes() == path[1].tobytes():
            return False
        if not wide:
            return self.work.holds(path[1])
        if np.abs(path[1] - path[0]).max() < WIDE_MIN_STEP:  # an epsilon taken for a rate moves nothing
            return False
        forms = (next(run.measured(view), path) for view in self.views)
        rtol = max(WIDE_RTOL, self.work.tolerance.rounding)
        return any(len(form) > 1 and self.work.holds(form[1], rtol) and np.any(form[1] != form[0]) for form in forms)


def _beginnings(work: Work, likely: Callable[[Scope], bool], wide: bool) -> list[Scope]:
    """Where a run may begin, likeliest first. A loop inside a long one is an epoch or a sum, unless it is a trial."""
    depth = 1 if wide else 0
    scopes = [s for s in work.scopes if s.iterates and sum(outer.counts_time for outer in s.ancestors()) <= depth]
    resumed = set(_continuations(scopes))
    scopes.sort(key=lambda scope: (scope.probe, scope in resumed, not scope.counts_time and scope.kind != "generator"))
    if wide:
        own = [scope for scope in scopes if not scope.probe]
        scopes = [everywhere(work), *own] if work.uses_other_processes else [*own, everywhere(work)]
    return sorted(scopes, key=lambda scope: (scope.probe, not likely(scope)))


def _continuations(scopes: list[Scope]) -> Iterator[Scope]:
    """Calls that are handed what the same call returned last time, as a function for one epoch is."""
    returned: dict[tuple[Place, Scope | None], Any] = {}
    for scope in (scope for scope in scopes if scope.kind == "call"):
        last = returned.get((scope.place, scope.parent))
        if isinstance(last, np.ndarray) and any(value is last for value in scope.entry.values()):
            yield scope
        returned[scope.place, scope.parent] = scope.exit.get("return")


def everywhere(work: Work) -> Scope:
    """The top level as one scope, for runs that were made out of sight, as in another process."""
    statements = [scope for scope in work.scopes if scope.kind == "statement" and not scope.probe]
    values = {f"{name} {scope.clock}": value for scope in statements for name, value in scope.exit.items()}
    literals = list(dict.fromkeys(number for scope in statements for number in scope.literals))
    place = statements[-1].place if statements else Place("", None, None)
    return Scope(0, 0, "statement", "", place, values, literals=literals)


def _key(settings: dict[str, Any]) -> tuple[Any, ...]:
    return tuple(value.tobytes() if isinstance(value, np.ndarray) else value for value in settings.values())
