"""Exercise 3: the student's function and plotted paths, explained by replay."""

import itertools
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from grader.api import (
    PATH,
    Axes,
    Finding,
    Mark,
    Replay,
    Run,
    Sighting,
    Work,
    combinations,
    departed,
    failed,
    function,
    missing,
    passed,
    review,
    shared,
    sighted,
)
from reference import valley

from . import mistakes
from .valley_descent import FROZEN, SETTINGS, STEPS, VARIANTS, Start, descend, draws_noise
from .valley_levels import Path, by_statistics, level_mistake
from .valley_shapes import could_be_path, is_bowl, is_table, is_valley

_POINT = {"theta": Start(2)}


class Valley:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.replay = Replay(work, descend, SETTINGS, mistakes=VARIANTS, steps=STEPS, likely=partial(draws_noise, work))

    @cached_property
    def maps(self) -> list[Axes]:
        """The plots with level sets of the function, or of any monotone transform of it."""
        return [axes for axes in self.work.axes if any(map(is_valley, axes.grids))]

    @cached_property
    def other_maps(self) -> list[Axes]:
        """Level sets of something else that is not a regression loss, whose level sets are ellipses."""
        others = [axes for axes in self.work.axes if axes not in self.maps]
        return [axes for axes in others if not all(is_table(grid) or is_bowl(grid) for grid in axes.grids)]

    @cached_property
    def paths(self) -> list[Path]:
        lines = [mark for axes in self.maps or self.other_maps for mark in axes.marks if could_be_path(mark)]
        found: dict[Mark, Sighting] = {}
        for run in self.replay.all_runs():
            if lines and all(mark in found for mark in lines) and run.mistake:
                break
            for sighting in self.replay.sightings(run, PATH):
                mark = sighting.alignment.series.mark
                if mark in lines and _is_transposed(sighting):  # then it does not belong to the map beneath it
                    continue
                if mark and (mark in lines or np.ptp(mark.points[:3], axis=0).any()) and mark not in found:
                    found[mark] = sighting
            if lines and all(mark in found for mark in lines):
                break
        replayed = [self._replayed(mark, sighting) for mark, sighting in found.items()]
        return replayed + [self._unexplained(mark) for mark in lines if mark not in found]

    def _replayed(self, mark: Mark, sighting: Sighting) -> Path:
        run = sighting.run
        rate, deviation = run.settings["rate"], run.settings["noise"].deviation
        label = f"rate {rate:g}, variance {deviation**2:.3g}"
        finding = sighted(sighting, None, label, "replay")
        finding.facts = {}
        repeated = deviation and not np.ptp(run.settings["noise"].take(3), axis=0).any()  # seeded anew at each step
        if mistake := run.mistake or (FROZEN if repeated else level_mistake(deviation, mark, run.scope)):
            finding = failed(mistake, run.scope.place, chart=finding.chart, method="replay")
        if mistake in (mistakes.VARIANCE_AS_DEVIATION, mistakes.VARIANCE_TOO_LARGE):
            finding.observed = f"noise of variance {deviation**2:.4g}"
            finding.expected = "below 1" if mistake is mistakes.VARIANCE_TOO_LARGE else f"{deviation:.4g}"
        return Path(float(rate), round(deviation**2, 9), finding, mark.axes)

    def _unexplained(self, mark: Mark) -> Path:
        place = mark.axes.place
        if np.ptp(mark.points[1:], axis=0).max() == 0:
            if not np.any(valley.gradient(*mark.points[0])):  # without noise, a run stays at a stationary point
                return Path(None, 0.0, passed(place))
            return Path(None, None, failed(mistakes.HISTORY_ALIASED, place))
        if sighting := self._picked_from_history(mark):
            return self._replayed(mark, sighting)
        if not self.definitions.mistake and (path := by_statistics(self.work, mark)):
            return path
        if self.definitions.mistake or (self._slope.status != "pass" and self._one_term_off(mark)):
            return Path(None, None, failed(self.definitions.mistake or mistakes.GRADIENT_TERM, place))

        def began(run: Run) -> bool:
            return bool(np.allclose(run.settings["start"], mark.points[0])) and not run.scope.probe

        finding = departed(self.replay, PATH, mark, began)
        every_step = any(scope.length in (mark.length, mark.length - 1) for scope in self.work.scopes)
        if not (every_step or finding.mistake or any(map(began, self.replay.runs()))):
            finding = review("This path cannot be replayed from the settings and draws in your code.", place)
        return Path(None, None, finding)

    def _picked_from_history(self, mark: Mark) -> Sighting | None:
        """A tail, or points too far apart to replay, of a history that the student kept and that does follow a run."""
        for run in (run for run in self.replay.runs() if not run.scope.probe):
            for sighting in self.replay.sightings(run, PATH, plotted=False):
                kept = sighting.alignment.series.values
                if (mark.points[:3, None] == kept).all(axis=2).any(axis=1).all():
                    return sighting
        return None

    def _one_term_off(self, mark: Mark) -> bool:
        """Whether the path leaves the reference in one coordinate while the other still agrees."""
        observed = mark.points[:8]
        for scope in [scope for scope in self.work.scopes if scope.iterates]:
            for settings in itertools.islice(combinations(SETTINGS | {"start": observed[0]}, self.work, scope), 60):
                expected = descend(7, **settings)
                count = min(len(expected), len(observed))
                agrees = np.isclose(observed[:count], expected[:count], rtol=1e-7, atol=0)
                first = agrees.all(axis=1).argmin()
                if first and (agrees[first] & (observed[first] != observed[0])).any():
                    return True
        return False

    @cached_property
    def _slope(self) -> Finding:
        return function(self.work, lambda theta: valley.gradient(*theta), _POINT, names=r"grad|nabla|deriv|^d[a-z]$")

    @cached_property
    def definitions(self) -> Finding:
        """The function and its gradient: by the student's functions or, where there are none, by their plots."""
        if self.other_maps and not self.maps:
            return failed(mistakes.OTHER_FUNCTION, self.other_maps[0].place, method="exact")
        moving = (run for run in self.replay.all_runs() if np.ptp(run.path[:3], axis=0).all())
        run = next((run for run in moving if next(self.replay.sightings(run, PATH), None)), None)
        if run and self.maps:
            return passed(run.scope.place)
        loss, slope = function(self.work, lambda theta: valley.loss(*theta), _POINT), self._slope
        right_function = self.maps or loss.status == "pass"
        if not run and slope.status == "fail" and right_function and _takes_a_point(self.work, slope):
            return replace(slope, mistake=mistakes.GRADIENT_TERM, message=mistakes.GRADIENT_TERM.advice)
        if right_function and (run or slope.status == "pass"):
            return loss if loss.status == "pass" else slope
        return missing("the function and its gradient")


def _is_transposed(sighting: Sighting) -> bool:
    series = sighting.alignment.series
    return series.mark is not None and not (series.mark.points == series.values[1]).all(axis=1).any()


def _takes_a_point(work: Work, finding: Finding) -> bool:
    calls = [scope for scope in work.scopes if scope.kind == "call" and scope.place == finding.place]
    return all(np.size(value) <= 2 for call in calls for value in call.entry.values())


@shared
def exercise(work: Work) -> Valley:
    return Valley(work)
