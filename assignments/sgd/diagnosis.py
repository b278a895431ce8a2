"""Says what a plotted line is, when it does not follow the run that it claims to show."""

from collections.abc import Callable
from functools import cache, cached_property, partial

import numpy as np

from grader.api import (
    BROADCAST,
    LIBRARY_FIT,
    MADE_UP,
    PATH,
    Finding,
    Mark,
    Mistake,
    Run,
    Scope,
    Sighting,
    View,
    departed,
    failed,
    passed,
    review,
    streams,
)

from . import mistakes
from .batches import SIZES
from .claims import explanation, has_in_view, is_still
from .datasets import datasets
from .descent import LOSS, NORM
from .labels import claimed_size
from .runs import Runs, at_size, is_full, label_of, size_of
from .spread import within_spread
from .witness import witnessed

MAX_LINES = 12
_BEST_FIRST = ("pass", "review", "fail")


def _made_by_student(size: int | None) -> Callable[[Run], bool]:
    return lambda run: at_size(size)(run) and not run.scope.probe


class Diagnosis:
    """`earlier_slip` gives the slip in the steps of an exercise whose code this one may reuse."""

    def __init__(self, runs: Runs, earlier_slip: Callable[[], Mistake | None] | None) -> None:
        self._runs, self._work, self._replay = runs, runs.work, runs.replay
        self._earlier_slip = earlier_slip
        self._witnessed = cache(partial(witnessed, runs))
        self._exercise = "ex4" if earlier_slip else "ex1"

    def best_of(self, marks: list[Mark], view: View, size: int | None) -> Finding:
        findings = []
        for mark in sorted(marks, key=lambda mark: mark.kind != "line")[:MAX_LINES]:
            findings.append(self._known_cause(mark, view, size) or self._by_values(mark, view, size))
            if findings[-1].status == "pass":
                break
        return min(findings, key=lambda finding: _BEST_FIRST.index(finding.status))

    @cached_property
    def batch_ignored(self) -> Sighting | None:
        """A line that is labelled with a batch size for which there is no run, and that follows full GD."""
        lacking = [size for size in SIZES if not self._runs.run(size)]

        def claims_lacking(sighting: Sighting) -> bool:
            mark = sighting.alignment.series.mark
            return mark is not None and claimed_size(mark, len(sighting.run.settings["data"])) in lacking

        full = self._runs.run(None)
        known = next(filter(claims_lacking, self._runs.sightings(full)), None) if full else None
        return known or self._replay.find(plotted=True, where=is_full, accept=claims_lacking)

    def _known_cause(self, mark: Mark, view: View, size: int | None) -> Finding | None:
        """A cause that is found elsewhere in the work, or another run or view that the line follows."""
        place, run = mark.axes.place, self._own_run(size)
        if size and not run and self.batch_ignored:
            return failed(mistakes.BATCH_IGNORED, self.batch_ignored.run.scope.place, method="exact")
        if not run and self._earlier_slip and self._shares_code and (slip := self._earlier_slip()):
            return failed(slip, place)
        if run and run.mistake and run.settings["batches"].targets:  # then even the whole data set is scrambled
            return failed(run.mistake, run.scope.place)
        if not (other := explanation(self._runs, mark)):
            return None
        if other.view is not view:
            return failed(f"What is plotted as the {view.title.lower()} is the {other.view.title.lower()}.", place)
        shown = label_of(None if is_full(other.run) else size_of(other.run))
        return failed(f"The line labelled {label_of(size)} shows a run of {shown}.", place, method="replay")

    def _by_values(self, mark: Mark, view: View, size: int | None) -> Finding:
        place, run, where = mark.axes.place, self._own_run(size), _made_by_student(size)
        began = run or next(self._replay.all_runs(where), None)
        if began and is_still(mark, view):
            return failed(mistakes.HISTORY_ALIASED, place, method="exact")
        if began and not run and not np.isfinite(mark.y[:3]).all():
            return failed(began.mistake or mistakes.DIVERGED, began.scope.place, method="exact")
        if any(self._work.broadcasts(rows) for rows in (len(self._runs.data or ()), *SIZES[1:])):
            return failed(BROADCAST, place)
        finding = departed(self._replay, view, mark, where, label_of(size))
        if finding.mistake is MADE_UP and self._measures_own_path(mark, view):
            finding.mistake, finding.message = None, f"The steps for {label_of(size)} are not those of the method."
        may_be_solved = finding.mistake is None and self._work.uses_solver
        if may_be_solved and ((not run and self._is_fitted(mark)) or (not began and self._ends_at_optimum(mark, view))):
            return failed(LIBRARY_FIT, place)
        if size and (plausible := self._by_band(mark, view, size, finding, has_begun=began is not None)):
            return plausible
        if finding.mistake is None:
            finding.mistake = Mistake("", finding.message, slip=self._slip(view.title if run else "steps"))
        return finding

    def _by_band(self, mark: Mark, view: View, size: int, departure: Finding, *, has_begun: bool) -> Finding | None:
        """A better verdict than `departure` if the line lies where correct runs do. If not, that may get the chart."""
        label, place, run = label_of(size), mark.axes.place, self._own_run(size)
        seen = None if run else self._witnessed(size)
        model, left = run or seen or self._own_run(None), self._replay.departure(view, _made_by_student(size))
        if not model or (left and not run):
            return None
        inside, chart = within_spread(self._work, model, size, view, mark, label)
        typed = departure.mistake and self._work.origin(mark)
        if run:  # with the steps verified, this may be an average over runs or a smoothed curve
            is_innocent = not (left and left.alignment.series.mark is mark)
        else:
            is_innocent = not typed and bool(seen or not (has_begun or self._drew(size)))
        if inside and is_innocent:
            return passed(place, "statistical", chart=chart)
        if inside and not typed:
            why = f"The {view.title.lower()} of {label} is plausible, but does not follow from your recorded draws."
            return review(why, place, method="statistical", chart=chart)
        if not has_begun:
            departure.chart, departure.method = chart, "statistical"
        return None

    def _own_run(self, size: int | None) -> Run | None:
        """Not one that only a probe made."""
        run, sighting = self._runs.run(size), self._runs.best(size)
        is_plotted = sighting and sighting.alignment.series.mark
        return run if run and (not run.scope.probe or is_plotted) else None

    def _measures_own_path(self, mark: Mark, view: View) -> bool:
        """Whether the curve is true to a history of parameters that the student kept, however wrong that is."""
        if view is PATH or (data := self._runs.data) is None:
            return False
        paths = (each.values[:3] for each in self._work.stored.series if each.values.shape[1] == data.X.shape[1])
        curves = (next(iter(view.measure(path, {"data": data, "batches": None}))) for path in paths)
        return any(self._work.tolerance.same(mark.y[k : k + 2], curve[1:]) for curve in curves for k in (0, 1))

    def _is_fitted(self, mark: Mark) -> bool:
        origin = self._work.origin(mark)
        return origin is not None and any(scope.holds_estimator for scope in origin.opening())

    def _ends_at_optimum(self, mark: Mark, view: View) -> bool:
        data = self._runs.data
        assert data is not None
        best = {LOSS: [data.lowest_loss], NORM: [0.0]}.get(view) or np.sort(data.optimum)
        last = np.sort(mark.points[-1]) if view is PATH else mark.y[-1]
        return bool(np.allclose(last, best, rtol=1e-6, atol=1e-9))

    def _drew(self, size: int) -> bool:
        """Whether row numbers were drawn, in a form that we read, where this batch size was in view."""
        loops = [loop for loop in self._runs.own_loops if size == 1 or has_in_view(loop, size)]
        return any(streams(self._work).between(loop.clock, loop.end, ("index",)) for loop in loops)

    def _slip(self, what: str) -> str:
        """An unnamed mistake costs once in this exercise, and once in all if the code is shared."""
        return f"{what} in {'shared code' if self._shares_code else self._exercise}"

    @cached_property
    def _shares_code(self) -> bool:
        """Whether a function that this exercise's loop runs in, or calls, serves the other exercise too."""
        related = [scope for loop in self._runs.own_loops[:1] for scope in (*loop.opening(), *loop.ancestors())]
        return any(self._serves_other_data(scope) for scope in related if scope.kind in ("call", "generator"))

    def _serves_other_data(self, call: Scope) -> bool:
        twins = [scope for scope in self._work.scopes if scope.place == call.place and not scope.probe]
        used = [data for scope in twins for data in datasets(self._work).in_view(scope)[:1]]
        return len({data.features.shape[1] > 1 for data in used}) > 1
