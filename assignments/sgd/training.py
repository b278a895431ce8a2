"""Verdicts on the GD and SGD runs of exercises 1 and 4, one batch size at a time."""

import itertools
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Literal

import numpy as np

from grader.api import (
    BROADCAST,
    LIBRARY_FIT,
    PATH,
    Finding,
    Mark,
    Mistake,
    Rate,
    Replay,
    Run,
    Scope,
    Sighting,
    View,
    Work,
    departed,
    failed,
    is_curve,
    missing,
    numbers_in_view,
    passed,
    review,
    sighted,
    starting_points,
    streams,
    verdict,
)
from reference import regression

from . import mistakes
from .batches import Batches
from .datasets import Data, Dataset, datasets
from .descent import LOSS, MAX_STEPS, NORM, Point, descend
from .labels import claimed_size, shows_norm
from .spread import within_spread

SIZES = (1, 10, 50)
MAX_DIAGNOSES = 12


def size_of(run: Run) -> int:
    size: int = run.settings["batches"].size
    return size


def is_full(run: Run) -> bool:
    return size_of(run) == len(run.settings["data"])


class Training:
    """`size` is a batch size, or None for GD. `evident` tells this exercise's data when no run points to it."""

    def __init__(
        self, work: Work, data: Data, views: list[View], evident: Callable[[Dataset], bool], rate: float | None = None
    ) -> None:
        self.work, self._data, self._views, self._rate = work, data, views, rate
        self._evident = evident
        self.earlier: Training | None = None  # the exercise whose code this one may reuse
        settings = {"data": data, "batches": Batches(SIZES), "start": Point(), "rate": Rate(rate)}
        variants = [*mistakes.GRADIENTS, *mistakes.SCHEDULES]
        self.replay = Replay(work, descend, settings, mistakes=variants, views=views, steps=MAX_STEPS)
        self._best: dict[int | None, Sighting | None] = {}

    @property
    def sizes(self) -> list[int | None]:
        return [None, *SIZES]

    def best(self, size: int | None) -> Sighting | None:
        """The run at this size: the one that is plotted if there is one."""
        if size not in self._best:
            where = self._where(size)
            found = self.replay.find(plotted=True, where=where, accept=lambda each: self._is_own(each, size))
            found = found or self.replay.find(where=where, accept=lambda each: self._is_own(each, size))
            if found and not found.run.mistake and not self._is_sound(found):  # it may be an extra experiment
                found = next(filter(self._is_sound, self.plotted_runs(size)), found)
            self._best[size] = found
        return self._best[size]

    def plotted_runs(self, size: int | None) -> Iterator[Sighting]:
        """One sighting for each run at this size that is plotted and whose steps are right."""
        for run in filter(self._where(size), self.replay.runs()):
            yield from itertools.islice((each for view in self._views for each in self._plotted(run, view, size)), 1)

    def _is_sound(self, sighting: Sighting) -> bool:
        right_rate = self._rate is None or np.isclose(sighting.run.settings["rate"], self._rate)
        return bool(right_rate) and not self._diverges(sighting.run, sighting)

    def run(self, size: int | None) -> Run | None:
        """As `best`, or a run that kept no history and is known by where it ended."""
        if sighting := self.best(size):
            return sighting.run
        runs = itertools.islice(self.replay.all_runs(self._where(size)), 12)
        return next((run for run in runs if (self.replay.ending(run) or 0) > run.settings["batches"].per_epoch), None)

    @cached_property
    def runs(self) -> list[Run]:
        return [run for run in map(self.run, self.sizes) if run]

    @cached_property
    def data(self) -> Dataset | None:
        """What the runs used or, if there are none, the likeliest data of this kind."""
        begun = (run for run in self.replay.all_runs() if self._evident(run.settings["data"]))
        used = (run.settings["data"] for run in itertools.chain(self.runs, begun) if not run.scope.probe)
        in_loops = (data for scope in self._loops for data in datasets(self.work).in_view(scope)[:1])
        unused = filter(self._evident, itertools.chain(in_loops, datasets(self.work).everywhere))
        return next(filter(self._data.fits, itertools.chain(used, unused)), None)

    @property
    def _loops(self) -> list[Scope]:
        return [scope for scope in self.work.scopes if scope.iterates and not scope.probe]

    def optimiser(self, size: int | None) -> Finding:
        """Whether the steps at this size are those of the method."""
        if run := self.run(size):
            sighting, mistake = self.best(size), self._mistake_of(run, size)
            finding = sighted(sighting, mistake, self.label(size), self._method(size)) if sighting else None
            finding = finding or verdict(mistake, run.scope.place, self._method(size))
            finding.chart = finding.chart if mistake else None
            finding.place = run.scope.place
            if run.settings["batches"].order == "once":
                finding.notes.append(mistakes.SHUFFLED_ONCE)
            return finding
        for view in self._views:
            if (finding := self._unexplained(view, size)).status != "missing":
                return finding
        return missing(f"SGD at batch size {size}" if size else "GD")

    def plot(self, view: View, size: int | None) -> Finding:
        """Whether this view of the run at this size is plotted, under its own name."""
        best = self.best(size)
        sighting = next(self._plotted(best.run, view, size), None) if best else None
        if sighting is None or sighting.view_mistake:
            accept = lambda each: self._is_own(each, size)  # noqa: E731
            sighting = self.replay.find(view, plotted=True, where=self._where(size), accept=accept)
        if sighting:
            mistake = sighting.view_mistake or sighting.run.mistake
            if mistake and mistake is sighting.run.mistake and not (best and best.run.mistake):
                return sighted(sighting, mistake, self.label(size), self._method(size))
            # A slip in the steps is charged to the optimiser; the plot need only show them truly.
            return sighted(sighting, sighting.view_mistake, self.label(size), self._method(size))
        return self._unexplained(view, size)

    def label(self, size: int | None) -> str:
        return "GD" if size is None else f"batch {size}"

    def _plotted(self, run: Run, view: View, size: int | None) -> Iterator[Sighting]:
        return (each for each in self.replay.sightings(run, view) if self._is_own(each, size))

    def _where(self, size: int | None) -> Callable[[Run], bool]:
        return is_full if size is None else lambda run: size_of(run) == size

    @staticmethod
    def _method(size: int | None) -> Literal["exact", "replay"]:
        return "exact" if size is None else "replay"

    def _is_own(self, sighting: Sighting, size: int | None) -> bool:
        """A line that is labelled as another batch size does not show this one. A title is often just pasted."""
        n, mark = len(sighting.run.settings["data"]), sighting.alignment.series.mark
        claim = (
            claimed_size(mark, n, by_title=is_full(sighting.run) and sighting.alignment.stride > 1) if mark else None
        )
        return claim == (size or n) or claim not in (*SIZES, n)

    def _mistake_of(self, run: Run, size: int | None) -> Mistake | None:
        if run.mistake or run.scope.probe:
            return run.mistake
        if size and run.settings["batches"].repeats_one_batch:
            return mistakes.NEVER_SHUFFLED
        if size and self._updates_once(run):
            return mistakes.ONE_UPDATE
        if self._continues_another(run):
            return mistakes.START_MUTATED
        return mistakes.DIVERGED if self._diverges(run, self.best(size)) else None

    def _updates_once(self, run: Run) -> bool:
        """Each plotted record is one step on, and there are no more of them than GD has."""
        curves = [each for each in self.replay.sightings(run, LOSS) if each.alignment.series.mark]
        stepwise = [each.alignment.series for each in curves if each.alignment.stride == 1]
        if not curves or len(stepwise) < len(curves) or len(curves[0].reference) < len(run.path) - 1:
            return False
        full = self.replay.find(LOSS, plotted=True, where=is_full)
        epochs = full.alignment.series.length if full else 2 * run.settings["batches"].per_epoch
        return all(s.length <= epochs + 2 and s.mark is not None and s.mark.x[2] - s.mark.x[1] == 1 for s in stepwise)

    def _continues_another(self, run: Run) -> bool:
        """The start is a variable that an earlier run changed, without ever binding it anew."""
        start = np.sort(run.settings["start"])
        if not start.any():
            return False
        earlier = [other for other in self.runs if other.scope.end < run.scope.clock and other.scope.kind == "loop"]
        ends = [state for other in earlier for state in self.replay.final_states(other)]
        starts = [np.sort(other.settings["start"]) for other in earlier]
        return any(np.array_equal(np.sort(end), start) for end in ends) and not any(
            np.array_equal(s, start) for s in starts
        )

    def _diverges(self, run: Run, sighting: Sighting | None) -> bool:
        """A start near the optimum can be below the noise of a sound run, hence the floor."""
        data = run.settings["data"]
        last = (
            sighting and len(sighting.reference) == len(run.path) and sighting.alignment.steps[-1]
        ) or self.replay.ending(run)
        first, final = regression.mse(run.path[[0, last or -1]], *data.condensed)
        return not final <= max(first, 3 * data.lowest_loss)

    def claims(self, view: View) -> list[Mark]:
        """Plotted lines that look like this view of this exercise's runs."""
        lines = [mark for mark in self.work.marks if mark.length >= 3 and mark.kind in ("line", "points")]
        if view is PATH:
            lines = [mark for mark in lines if not is_curve(mark) and mark.length != len(self.data or ())]
        else:
            lines = [m for m in lines if is_curve(m) and np.ptp(m.x) > 1.5 and shows_norm(m) == (view is NORM)]
        return [mark for mark in lines if self._belongs(mark)]

    def _belongs(self, mark: Mark) -> bool:
        """By the data in view where its values arose, or else where the code last looped over data."""
        origin = self.work.origin(mark)
        earlier = [scope for scope in reversed(self._loops) if scope.clock < mark.axes.clock]
        for scope in [origin, *earlier] if origin else earlier:
            if found := [data for data in datasets(self.work).in_view(scope) if len(data) >= 20]:
                return self._data.fits(found[0])
            if scope is origin and scope.kind == "loop" and scope.counts_time:
                return False
        return self.data is not None

    def _unexplained(self, view: View, size: int | None) -> Finding:
        """No plotted line follows a run at this size. Say what the lines that claim to are."""
        what = f"the {view.title.lower()} of {self.label(size)}"
        if self.data is None:
            return missing(f"a plot of {what}")
        n, claims = len(self.data), self.claims(view)
        tied = [mark for mark in claims if claimed_size(mark, n) == (size or n)]
        if size and not self.run(size) and self._ignores_batch:
            tied = tied or claims
        unlabelled = [] if tied else [m for m in claims if claimed_size(m, n) is None and not self._explanation(m)]
        if unlabelled and self._ran(size):
            tied = [mark for mark in unlabelled if view is not PATH or np.ptp(mark.points[1:], axis=0).max() == 0]
            tied = tied or [mark for mark in unlabelled if self._is_lone_family(mark, unlabelled)]
        if tied:
            return self._best_diagnosis(tied, view, size)
        # Work in a style that we do not recognise must not look absent.
        if self.runs and len(unlabelled) >= max(
            sum(not self.run(each) for each in self.sizes), 1 + bool(self.run(size))
        ):
            finding = self._best_diagnosis(unlabelled, view, size)
            unsure = review(f"No plotted line could be matched to {what}.", unlabelled[0].axes.place)
            return finding if finding.status == "pass" else unsure
        return missing(f"a plot of {what}")

    def _best_diagnosis(self, marks: list[Mark], view: View, size: int | None) -> Finding:
        findings = []
        for mark in sorted(marks, key=lambda mark: mark.kind != "line")[:MAX_DIAGNOSES]:
            findings.append(self._diagnosis(mark, view, size))
            if findings[-1].status == "pass":
                break
        return min(findings, key=lambda finding: ("pass", "review", "fail").index(finding.status))

    def _is_lone_family(self, mark: Mark, unlabelled: list[Mark]) -> bool:
        return sum(other.axes.place == mark.axes.place for other in unlabelled) >= len(self.sizes)

    def _ran(self, size: int | None) -> bool:
        """Whether a loop that changes some parameters ran on this data, with this size in view."""
        for loop in self._own_loops if not self.run(size) else ():
            if starting_points(loop, self.data.X.shape[1] if self.data else 2):
                if size is None or size in [number for _, number in numbers_in_view(loop)]:
                    return True
        return self.run(size) is not None

    @cached_property
    def _own_loops(self) -> list[Scope]:
        loops = (scope for scope in self._loops if scope.counts_time or scope.kind == "generator")
        return [loop for loop in loops if any(map(self._data.fits, datasets(self.work).in_view(loop)[:1]))]

    @cached_property
    def _ignores_batch(self) -> Sighting | None:
        """A line that is labelled with a batch size for which there is no run, and that follows full GD."""
        lacking = [size for size in SIZES if not self.run(size)]

        def claims_lacking(sighting: Sighting) -> bool:
            mark = sighting.alignment.series.mark
            return mark is not None and claimed_size(mark, len(sighting.run.settings["data"])) in lacking

        full = self.run(None)
        sightings = (each for view in self._views for each in self.replay.sightings(full, view)) if full else iter(())
        return next(filter(claims_lacking, sightings), None) or self.replay.find(
            plotted=True, where=is_full, accept=claims_lacking
        )

    def _explanation(self, mark: Mark) -> Sighting | None:
        sightings = (each for run in self.runs for view in self._views for each in self.replay.sightings(run, view))
        own = next((each for each in sightings if each.alignment.series.mark is mark), None)
        return own or self.replay.find(plotted=True, accept=lambda each: each.alignment.series.mark is mark)

    def _own_run(self, size: int | None) -> Run | None:
        """Not one that only a probe made."""
        run, sighting = self.run(size), self.best(size)
        return run if run and (not run.scope.probe or (sighting and sighting.alignment.series.mark)) else None

    def _diagnosis(self, mark: Mark, view: View, size: int | None) -> Finding:
        label, place, run = self.label(size), mark.axes.place, self._own_run(size)
        at_size = self._where(size)

        def where(run: Run) -> bool:
            return at_size(run) and not run.scope.probe

        if size and not run and self._ignores_batch:
            return failed(mistakes.BATCH_IGNORED, self._ignores_batch.run.scope.place, method="exact")
        if not run and self.earlier and self._shares_code and (slip := self.earlier.slip_in_steps):
            return failed(slip, place)
        if other := self._explanation(mark):
            if other.view is not view:
                return failed(f"What is plotted as the {view.title.lower()} is the {other.view.title.lower()}.", place)
            shown = "GD" if is_full(other.run) else f"batch {size_of(other.run)}"
            return failed(f"The line labelled {label} shows a run of {shown}.", place, method="replay")
        still = np.ptp((mark.points if view is PATH else mark.y)[1:], axis=0).max() == 0
        began = run or next(self.replay.all_runs(where), None)
        if began and still:
            return failed(mistakes.HISTORY_ALIASED, place, method="exact")
        if began and not run and not np.isfinite(mark.y[:3]).all():
            return failed(began.mistake or mistakes.DIVERGED, began.scope.place, method="exact")
        if any(self.work.broadcasts(rows) for rows in (len(self.data or ()), 10, 50)):
            return failed(BROADCAST, place)
        finding = departed(self.replay, view, mark, where, label)
        if finding.mistake is None and not began and self.work.uses_solver and self._is_solved(mark, view):
            return failed(LIBRARY_FIT, place)
        model = run or self._own_run(None)
        if size and model and (run or not self.replay.departure(view, where)):
            inside, chart = within_spread(self.work, model, size, view, mark, label)
            # With the steps verified, this may be an average over runs or a smoothed curve.
            typed = finding.mistake and self.work.origin(mark)
            if inside and (run or not (began or typed or self._drew(size))):
                return passed(place, "statistical", chart=chart)
            if inside and not typed:
                why = f"The {view.title.lower()} of {label} is plausible, but does not follow from your recorded draws."
                return review(why, place, method="statistical", chart=chart)
            if not began:
                finding.chart, finding.method = chart, "statistical"
        if finding.mistake is None:  # it costs once in this exercise, and once in all if the code is shared
            finding.mistake = Mistake("", finding.message, slip=self._slip(view if run else None))
        return finding

    def _is_solved(self, mark: Mark, view: View) -> bool:
        """Whether the line ends exactly at the optimum, or its loop holds a fitted estimator."""
        origin = self.work.origin(mark)
        if origin and any("coef_" in name for scope in origin.opening() for name in scope.exit):
            return True
        assert self.data is not None
        best = {LOSS: [self.data.lowest_loss], NORM: [0.0]}.get(view) or np.sort(self.data.optimum)
        return bool(np.allclose(np.sort(mark.points[-1]) if view is PATH else mark.y[-1], best, rtol=1e-6, atol=1e-9))

    def _drew(self, size: int) -> bool:
        """Whether row numbers were drawn, in a form that we read, where this batch size was in view."""
        own = [loop for loop in self._own_loops if size == 1 or size in [n for _, n in numbers_in_view(loop)]]
        return any(streams(self.work).between(scope.clock, scope.end, ("index",)) for scope in own)

    @cached_property
    def slip_in_steps(self) -> Mistake | None:
        found = (self.optimiser(size).mistake for size in self.sizes)
        return next(
            (mistake for mistake in found if mistake and mistake.slip and mistake is not mistakes.HISTORY_ALIASED), None
        )

    def _slip(self, view: View | None) -> str:
        return f"{view.title if view else 'steps'} in {'shared code' if self._shares_code else id(self)}"

    @cached_property
    def _shares_code(self) -> bool:
        """Whether a function that this exercise's loop runs in, or calls, serves the other exercise too."""
        related = [s for loop in self._own_loops[:1] for s in (*loop.opening(), *loop.ancestors())]
        return any(self._serves_other_data(scope) for scope in related if scope.kind in ("call", "generator"))

    def _serves_other_data(self, call: Scope) -> bool:
        twins = [scope for scope in self.work.scopes if scope.place == call.place and not scope.probe]
        found = [datasets(self.work).in_view(scope)[:1] for scope in twins]
        return len({data[0].X.shape[1] > 2 for data in found if data}) > 1
