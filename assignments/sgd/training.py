"""Verdicts on the GD and SGD runs of exercises 1 and 4, one batch size at a time."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal

import numpy as np

from grader.api import Finding, Mark, Mistake, Run, View, Work, missing, review, sighted, verdict

from . import mistakes
from .batches import leaves_rows_out
from .claims import claims, could_fill_the_gaps, explanation, likely_for
from .datasets import Data, Dataset
from .descent import LOSS
from .diagnosis import Diagnosis
from .labels import claimed_size
from .runs import METHODS, Runs, is_full, label_of

STEPS_FOR_REACH = 400
SPARE_RECORDS = 2  # a curve may also record its start and its end


def _method(size: int | None) -> Literal["exact", "replay"]:
    return "exact" if size is None else "replay"


class Training(Runs):
    """`earlier` is the exercise whose code this one may reuse."""

    def __init__(
        self,
        work: Work,
        kind: Data,
        views: list[View],
        evident: Callable[[Dataset], bool],
        rate: float | None = None,
        earlier: "Training | None" = None,
    ) -> None:
        super().__init__(work, kind, views, evident, rate)
        self._diagnosis = Diagnosis(self, (lambda: earlier.slip_in_steps) if earlier else None)

    def optimiser(self, size: int | None) -> Finding:
        """Whether the steps at this size are those of the method."""
        if run := self.run(size):
            return self._judged(run, size)
        for view in self.views:
            if (finding := self._unexplained(view, size)).status != "missing":
                return finding
        return missing(f"SGD at batch size {size}" if size else "GD")

    def plot(self, view: View, size: int | None) -> Finding:
        """Whether this view of the run at this size is plotted, under its own name."""
        if not (sighting := self.plotted(view, size)):
            return self._unexplained(view, size)
        # A slip in the steps that is charged to the optimiser is not charged again: the plot need only be true.
        best = self.best(size)
        uncharged = None if best and best.run.mistake else sighting.run.mistake
        return sighted(sighting, sighting.view_mistake or uncharged, label_of(size), _method(size))

    @cached_property
    def slip_in_steps(self) -> Mistake | None:
        found = (self.optimiser(size).mistake for size in METHODS)
        return next((each for each in found if each and each.slip and each is not mistakes.HISTORY_ALIASED), None)

    def _judged(self, run: Run, size: int | None) -> Finding:
        sighting, mistake = self.best(size), self._mistake_of(run, size)
        if sighting:
            finding = sighted(sighting, mistake, label_of(size), _method(size))
        else:
            finding = verdict(mistake, run.scope.place, _method(size))
        finding.chart = finding.chart if mistake else None
        finding.place = run.scope.place
        if run.settings["batches"].order == "once":
            finding.notes.append(mistakes.SHUFFLED_ONCE)
        return finding

    def _mistake_of(self, run: Run, size: int | None) -> Mistake | None:
        if run.mistake or run.scope.probe:
            return run.mistake
        if size and run.settings["batches"].repeats_one_batch:
            return mistakes.NEVER_SHUFFLED
        if size and leaves_rows_out(run.settings["batches"].take(STEPS_FOR_REACH)[0], run.settings["data"], self.work):
            return mistakes.ROWS_LEFT_OUT
        if size and self._updates_once(run):
            return mistakes.ONE_UPDATE
        if self._continues_another(run):
            return mistakes.START_MUTATED
        return mistakes.DIVERGED if self.diverges(run, self.best(size)) else None

    def _updates_once(self, run: Run) -> bool:
        """Each plotted record is one step on, and there are no more of them than GD has."""
        first = next(self.replay.sightings(run, LOSS), None)
        if first is None or first.alignment.stride > 1:
            return False
        curves = [each for each in self.replay.sightings(run, LOSS) if each.alignment.series.mark]
        stepwise = [each.alignment.series for each in curves if each.alignment.stride == 1]
        if not curves or len(stepwise) < len(curves) or len(curves[0].reference) < len(run.path) - 1:
            return False
        full = self.replay.find(LOSS, plotted=True, where=is_full)
        epochs = full.alignment.series.length if full else 2 * run.settings["batches"].per_epoch
        return all(series.length <= epochs + SPARE_RECORDS and _counts_by_one(series.mark) for series in stepwise)

    def _continues_another(self, run: Run) -> bool:
        """The start is a variable that an earlier run changed, without ever binding it anew."""
        start = np.sort(run.settings["start"])
        if not start.any():
            return False
        earlier = [other for other in self.runs if other.scope.end < run.scope.clock and other.scope.kind == "loop"]
        ends = [state for other in earlier for state in self.replay.final_states(other)]
        ended_here = any(np.array_equal(np.sort(end), start) for end in ends)
        began_here = any(np.array_equal(np.sort(other.settings["start"]), start) for other in earlier)
        return ended_here and not began_here

    def _unexplained(self, view: View, size: int | None) -> Finding:
        """No plotted line follows a run at this size. Say what the lines that claim to are."""
        what = f"the {view.title.lower()} of {label_of(size)}"
        if self.data is None:
            return missing(f"a plot of {what}")
        n, lines = len(self.data), claims(self, view)
        tied = [mark for mark in lines if claimed_size(mark, n) == (size or n)]
        if size and not self.run(size) and self._diagnosis.batch_ignored:
            tied = tied or lines
        if tied:
            return self._diagnosis.best_of(tied, view, size)
        unlabelled = [mark for mark in lines if claimed_size(mark, n) is None and not explanation(self, mark)]
        if likely := likely_for(self, unlabelled, view, size):
            return self._diagnosis.best_of(likely, view, size)
        if not could_fill_the_gaps(self, unlabelled, size):
            return missing(f"a plot of {what}")
        # Work in a style that we do not recognise must not look absent.
        finding = self._diagnosis.best_of(unlabelled, view, size)
        unsure = review(f"No plotted line could be matched to {what}.", unlabelled[0].axes.place)
        return finding if finding.status == "pass" else unsure


def _counts_by_one(mark: Mark | None) -> bool:
    return mark is not None and bool(mark.x[2] - mark.x[1] == 1)
