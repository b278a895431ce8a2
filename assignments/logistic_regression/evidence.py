"""The student's training run."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from grader.api import (
    BROADCAST,
    LIBRARY_FIT,
    PATH,
    Array,
    Finding,
    Mark,
    Mistake,
    Rate,
    Replay,
    Run,
    Scope,
    Sighting,
    Values,
    Vector,
    View,
    Work,
    distinct,
    failed,
    is_curve,
    shared,
    vectors_in,
)

from . import model

MIN_CURVE_POINTS, MIN_CURVE_SPAN = 8, 15  # a loss curve exceeds both
LAST_STATES = 2  # that any run leaves behind, besides its final one


class Training:
    def __init__(self, work: Work) -> None:
        self.work = work
        settings = {"start": Vector(3), "rate": Rate(model.RATE)}
        mistakes = [model.SIGMOID_SIGN, model.BIAS_LEFT_OUT, *model.GRADIENTS, *model.SIGMOID_SCALES]
        views = [model.LOSS, PATH]
        self.replay = Replay(work, model.train, settings, mistakes=mistakes, views=views, steps=model.MAX_EPOCHS)

    @cached_property
    def runs(self) -> list[tuple[Run, int]]:
        """Each run with its number of epochs, the one that the handout asks for first."""
        found: list[tuple[Run, int]] = []
        for run in self.replay.all_runs():
            if run.mistake and any(pair[0].mistake is not run.mistake and self._reaches(*pair) for pair in found):
                break
            if counts := self._epoch_counts(run):
                found.append((run, model.EPOCHS if model.EPOCHS in counts else counts[0]))
                if self._as_asked(*found[-1]):
                    return found[-1:]
        # Two mistakes can share a loss curve and differ in the parameters.
        found = [pair for pair in found if self._reaches(*pair)] or found[:1]
        return sorted(
            found, key=lambda pair: (pair[0].scope.probe, not np.isclose(pair[0].settings["rate"], model.RATE))
        )

    def _reaches(self, run: Run, epochs: int) -> bool:
        return epochs < len(run.path) and self.work.holds(run.path[epochs], 100 * self.work.tolerance.rounding)

    @staticmethod
    def _as_asked(run: Run, epochs: int) -> bool:
        right = np.isclose(run.settings["rate"], model.RATE) and not run.settings["start"].any()
        return bool(right and epochs == model.EPOCHS and not run.mistake)

    def _epoch_counts(self, run: Run) -> list[int]:
        """By where a loop with these settings ended, or else by the length of a history."""
        ending = self.replay.ending(run)
        counts = [ending] if ending and ending < model.MAX_EPOCHS - 1 else self._history_lengths(run)
        if model.EPOCHS in counts or not self.work.holds(run.path[model.EPOCHS]):
            return counts
        endings = [self.replay.ending(replace(run, scope=loop)) or 0 for loop in self._loops]
        longest = max([*counts, *endings], default=0)
        stops = model.EPOCHS in endings or longest <= model.EPOCHS or self._singles_out(run, longest)
        return [model.EPOCHS] if stops else counts or [longest]

    def _history_lengths(self, run: Run) -> list[int]:
        histories = [each.alignment for view in self.replay.views for each in self._sightings(run, view)]
        # A history that includes both the start and the end has one record more than there were epochs.
        return [
            model.EPOCHS if (length := each.series.length * each.stride) == model.EPOCHS + each.stride else length
            for each in histories
        ]

    def _singles_out(self, run: Run, epochs: int) -> bool:
        """Whether a longer run reports the state that is asked for, and not just as one checkpoint among others."""
        passing = epochs <= model.EPOCHS + LAST_STATES or self.work.holds(run.path[model.EPOCHS // 2])
        return not passing and self.work.shown(run.path[model.EPOCHS]) is not None

    def _sightings(self, run: Run, view: View) -> list[Sighting]:
        found = (next(self.replay.sightings(run, view, plotted=plotted), None) for plotted in (True, False))
        return [sighting for sighting in found if sighting]

    @property
    def run(self) -> Run | None:
        return self.runs[0][0] if self.runs else None

    @cached_property
    def loss(self) -> Sighting | None:
        sightings = self._sightings(self.run, model.LOSS) if self.run else []
        return min(sightings, key=lambda sighting: sighting.view_mistake is not None, default=None)

    @cached_property
    def finals(self) -> list[Array]:
        """The parameters that the student ended with, whether or not their training can be replayed."""
        replayed = [run.path[epochs] for run, epochs in self.runs if epochs < len(run.path) and not run.scope.probe]
        if replayed:
            return replayed
        fits = [scope for scope in self.work.scopes if scope.holds_estimator]
        states = distinct([state for scope in self._loops + fits for state in vectors_in(_changed(scope), 3, row=-1)])
        shown = [state for state in states if state[1:].all() and self.work.shown(state)]
        return sorted(shown or states, key=lambda state: model.cross_entropy(model.forward(state), model.LABELS))

    @cached_property
    def _loops(self) -> list[Scope]:
        return [scope for scope in self.work.scopes if _runs_long(scope)]

    @cached_property
    def curves(self) -> list[Mark]:
        return [
            mark
            for mark in self.work.marks
            if mark.length > MIN_CURVE_POINTS and is_curve(mark) and np.ptp(mark.x) > MIN_CURVE_SPAN
        ]

    def recorded(self, curve: Mark) -> bool:
        """Whether the curve's values are taken from a history that a training loop filled."""
        kept = [value for loop in self._loops for value in _changed(loop).values() if isinstance(value, np.ndarray)]
        return any(np.isin(curve.y, history).all() for history in kept)

    @cached_property
    def unexplained(self) -> Finding | None:
        """Why training that was attempted cannot be replayed."""
        loop = next(iter(self._loops), None)
        if self.work.broadcasts(model.N) or any(
            array.shape == (2, model.N) and scope.kind != "statement" and "T" not in name
            for name, array, scope in self.work.arrays
        ):
            return failed(BROADCAST, loop.place if loop else None)
        fitted = any(scope.holds_estimator for scope in self._loops)
        if fitted or (self.work.uses_solver and not any(self.replay.runs())):
            return failed(Mistake("library-fit", LIBRARY_FIT.advice), loop.place if loop else None)
        why = Mistake("", "Your training does not follow gradient descent on the cross-entropy.", slip="training")
        return failed(why, loop.place, method="exact") if loop else None


def _runs_long(scope: Scope) -> bool:
    return (scope.counts_time or scope.kind == "generator") and not scope.probe


def _changed(scope: Scope) -> Values:
    return {name: value for name, value in scope.exit.items() if scope.entry.get(name) is not value}


@shared
def training(work: Work) -> Training:
    return Training(work)
