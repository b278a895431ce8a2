"""Finds the GD and SGD runs of one exercise, and the data that they used."""

import itertools
from collections.abc import Callable, Iterator
from functools import cached_property, partial

import numpy as np

from grader.api import Rate, Replay, Run, Scope, Sighting, View, Work
from reference import regression

from . import mistakes
from .batches import SIZES, Batches
from .datasets import Data, Dataset, datasets
from .descent import MAX_STEPS, Point, descend
from .labels import claimed_size

METHODS = (None, *SIZES)  # wherever a `size` may be None, None is GD
MAX_WITHOUT_HISTORY = 12  # runs that are looked for by their last state alone
NOISE_FLOOR = 3  # times the lowest loss


def size_of(run: Run) -> int:
    size: int = run.settings["batches"].size
    return size


def is_full(run: Run) -> bool:
    return size_of(run) == len(run.settings["data"])


def at_size(size: int | None) -> Callable[[Run], bool]:
    return is_full if size is None else lambda run: size_of(run) == size


def label_of(size: int | None) -> str:
    return "GD" if size is None else f"batch {size}"


def _may_show(size: int | None, sighting: Sighting) -> bool:
    """A line that is labelled as another batch size does not show this one. A title is often just pasted."""
    n, mark = len(sighting.run.settings["data"]), sighting.alignment.series.mark
    by_title = is_full(sighting.run) and sighting.alignment.stride > 1
    claim = claimed_size(mark, n, by_title=by_title) if mark else None
    return claim == (size or n) or claim not in (*SIZES, n)


def _is_other_reading(run: Run, verified: Run) -> bool:
    """A loop over time took one path from one start, so other guesses at its batches need no replay."""
    same_loop = run is not verified and run.scope is verified.scope and run.scope.counts_time
    return same_loop and all(np.array_equal(run.settings[name], verified.settings[name]) for name in ("start", "rate"))


class Runs:
    """`evident` tells this exercise's data when no run points to it. `rate` is given if the handout fixes it."""

    def __init__(
        self, work: Work, kind: Data, views: list[View], evident: Callable[[Dataset], bool], rate: float | None
    ) -> None:
        self.work, self.views, self.fits = work, views, kind.fits
        self._evident, self.rate = evident, rate
        settings = {"data": kind, "batches": Batches(), "start": Point(), "rate": Rate(rate)}
        variants = [*mistakes.GRADIENTS, *mistakes.SCHEDULES]
        self.replay = Replay(work, descend, settings, mistakes=variants, views=views, steps=MAX_STEPS)
        self._best: dict[int | None, Sighting | None] = {}

    def best(self, size: int | None) -> Sighting | None:
        """The run at this size: the one that is plotted if there is one."""
        if size not in self._best:
            find = partial(self.replay.find, where=at_size(size), accept=partial(_may_show, size))
            found = find(plotted=True) or find()
            if found and not found.run.mistake and not self._is_sound(found):  # it may be an extra experiment
                found = next(filter(self._is_sound, self.plotted_runs(size)), found)
            self._best[size] = found
        return self._best[size]

    def run(self, size: int | None) -> Run | None:
        """As `best`, or a run that kept no history and is known by where it ended."""
        if sighting := self.best(size):
            return sighting.run
        runs = itertools.islice(self.replay.all_runs(at_size(size)), MAX_WITHOUT_HISTORY)
        return next((run for run in runs if (self.replay.ending(run) or 0) > run.settings["batches"].per_epoch), None)

    @cached_property
    def runs(self) -> list[Run]:
        return [run for run in map(self.run, METHODS) if run]

    def plotted(self, view: View, size: int | None) -> Sighting | None:
        """This view of the best run or, if that is absent or mismeasured, of any run at this size."""
        best = self.best(size)
        sighting = next(self._showing(best.run, view, size), None) if best else None
        if sighting and not sighting.view_mistake:
            return sighting

        def where(run: Run) -> bool:
            return at_size(size)(run) and not (best and sighting and _is_other_reading(run, best.run))

        return self.replay.find(view, plotted=True, where=where, accept=partial(_may_show, size))

    def plotted_runs(self, size: int | None) -> Iterator[Sighting]:
        """One sighting for each run at this size that is plotted and whose steps are right."""
        for run in filter(at_size(size), self.replay.runs()):
            yield from itertools.islice((each for view in self.views for each in self._showing(run, view, size)), 1)

    def sightings(self, run: Run) -> Iterator[Sighting]:
        """In any of the views, and under any label."""
        return (each for view in self.views for each in self.replay.sightings(run, view))

    @cached_property
    def data(self) -> Dataset | None:
        """What the runs used or, if there are none, the likeliest data of this kind."""
        return next(filter(self.fits, self._data_by_likelihood()), None)

    def _data_by_likelihood(self) -> Iterator[Dataset]:
        begun = (run for run in self.replay.all_runs() if self._evident(run.settings["data"]))
        yield from (run.settings["data"] for run in itertools.chain(self.runs, begun) if not run.scope.probe)
        for scope in self.loops:
            yield from filter(self._evident, datasets(self.work).in_view(scope)[:1])
        yield from filter(self._evident, datasets(self.work).everywhere)

    @property
    def loops(self) -> list[Scope]:
        return [scope for scope in self.work.scopes if scope.iterates and not scope.probe]

    @cached_property
    def own_loops(self) -> list[Scope]:
        """The loops over steps or epochs that have this exercise's data in view."""
        loops = (scope for scope in self.loops if scope.counts_time or scope.kind == "generator")
        return [loop for loop in loops if any(map(self.fits, datasets(self.work).in_view(loop)[:1]))]

    def diverges(self, run: Run, sighting: Sighting | None) -> bool:
        """A start near the optimum can be below the noise of a sound run, hence the floor."""
        data = run.settings["data"]
        last_seen = sighting.alignment.steps[-1] if sighting and len(sighting.reference) == len(run.path) else None
        last = last_seen or self.replay.ending(run) or -1
        first, final = regression.mse(run.path[[0, last]], *data.condensed)
        return not final <= max(first, NOISE_FLOOR * data.lowest_loss)

    def _is_sound(self, sighting: Sighting) -> bool:
        right_rate = self.rate is None or np.isclose(sighting.run.settings["rate"], self.rate)
        return bool(right_rate) and not self.diverges(sighting.run, sighting)

    def _showing(self, run: Run, view: View, size: int | None) -> Iterator[Sighting]:
        return (each for each in self.replay.sightings(run, view) if _may_show(size, each))
