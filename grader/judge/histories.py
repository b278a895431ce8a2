"""Ready-made verdicts on the histories of a replayed method."""

import numpy as np

from grader.evidence.model import Array, Mark
from grader.judge.charts import overlay
from grader.judge.findings import LIBRARY_FIT, MADE_UP, Finding, Mistake, failed, missing, verdict
from grader.judge.printed import show
from grader.judge.replay import Replay
from grader.judge.runs import PATH, Run, Sighting, View, Where
from grader.judge.work import Work
from grader.results.model import Method

SPACING_POINTS = 12  # of a line, to tell whether its x values are evenly spaced
SPACING_RTOL = 1e-3
SHOWN_RTOL, SHOWN_ATOL = 1e-4, 1e-9  # for choosing what to show beside a fault; no verdict depends on them
STILL_RTOL = 1e-9
MAX_SHOWN_SETTING = 8  # numbers


def followed(replay: Replay, view: View | None = None, *, plotted: bool = False) -> Finding:
    """Whether the student ran the method and, with `plotted`, drew this view of it."""
    sighting = replay.find(view, plotted=plotted or None)
    if sighting:
        return sighted(sighting, sighting.view_mistake or sighting.run.mistake)
    if not view:
        finished = (run for run in replay.all_runs() if replay.ending(run) and _is_whole(run))
        if run := next(finished, None):
            return verdict(run.mistake, run.scope.place, facts=_settings_of(run))
    view = view or replay.views[0]
    curves = [mark for mark in replay.work.marks if mark.kind == "line" and mark.length > 2]
    curves = [mark for mark in curves if is_curve(mark) == (view is not PATH) and not _is_explained(replay, mark)]
    if curves:
        return departed(replay, view, curves[0])
    if not plotted and (run := next(replay.runs(), None)):
        return failed("The first step is right, but later ones do not follow the method.", run.scope.place)
    return missing(f"a plot of the {view.title.lower()}" if plotted else "a run of the method")


def _is_whole(run: Run) -> bool:
    """A point is also read with a zero for a part that is absent, and then a wrong coordinate could go unseen."""
    held = any(np.any(value == 0) for value in run.scope.exit.values())
    return bool(run.mistake or held or np.ptp(run.path, axis=0).all())


def _is_explained(replay: Replay, mark: Mark) -> bool:
    return replay.find(plotted=True, accept=lambda sighting: sighting.alignment.series.mark is mark) is not None


def is_curve(mark: Mark) -> bool:
    """Whether x counts epochs or steps, rather than being a parameter."""
    gaps = np.diff(mark.x[:SPACING_POINTS])
    gaps = gaps[1:-1] if len(gaps) > 3 else gaps  # the start and the end are often added to a thinned history
    return len(gaps) > 0 and bool(gaps[0] > 0 and np.allclose(gaps, gaps[0], rtol=SPACING_RTOL))


def sighted(sighting: Sighting, mistake: Mistake | None, label: str = "", method: Method = "exact") -> Finding:
    """The finding for a history that matched, with the right values beside it if it matched a mistake."""
    run, view, alignment = sighting.run, sighting.view, sighting.alignment
    observed = alignment.series.values
    run_is_wrong = mistake is not None and mistake is run.mistake
    right = run.corrected if run_is_wrong else run
    expected = next(right.measured(view)) if mistake else sighting.reference
    expected = expected[alignment.steps[alignment.steps < len(expected)]]
    place = run.scope.place if run_is_wrong else sighting.place
    method = "probe" if run.scope.probe else method
    # A mistake in a setting, such as the batches, is replayed too, and a reference on top of it would look like a pass.
    repeats_mistake = mistake and np.array_equal(expected, sighting.reference[alignment.steps], equal_nan=True)
    chart = overlay(view.title, view.axes, label or "your run", observed, None if repeats_mistake else expected)
    finding = verdict(mistake, place, method, chart=chart, facts=_settings_of(run, label))
    if mistake and len(expected) and expected[0].size == observed[0].size:
        _add_first_difference(finding, observed, expected.reshape(len(expected), -1), label)
    return finding


def departed(replay: Replay, view: View, mark: Mark, where: Where = lambda run: True, label: str = "") -> Finding:
    """The finding for a plotted line that matches neither the reference nor a known mistake."""
    observed = mark.points[:, 1:] if is_curve(mark) else mark.points
    partial = replay.departure(view, where)
    run = partial.run if partial else next(filter(where, replay.runs()), None)
    if partial and partial.alignment.series.mark:
        mark, observed = partial.alignment.series.mark, partial.alignment.series.values
    what = f"The {view.title.lower()}{f' for {label}' if label else ''}"
    if run is None and (fake := faked(replay.work, mark)):
        return failed(fake, mark.axes.place, observed=show(observed[:3]), method="exact")
    if run is None:
        return failed(f"{what} is not what the method gives for any settings in your code.", mark.axes.place)
    expected = _beside(observed, run, view, partial)
    fake = None if partial else faked(replay.work, mark)
    finding = failed(fake or f"{what} leaves the reference, replayed with your settings.")
    finding.place, finding.method, finding.facts = mark.axes.place, "exact", _settings_of(run, label)
    finding.chart = overlay(view.title, view.axes, label or "your run", observed, expected)
    if expected.shape[1] == observed.shape[1]:
        _add_first_difference(finding, observed, expected, label)
    return finding


def _beside(observed: Array, run: Run, view: View, partial: Sighting | None) -> Array:
    """The reference at the steps that the student seems to have kept."""
    reference = partial.reference if partial else next(run.measured(view))
    table = reference.reshape(len(reference), -1)
    if partial:
        first, second = partial.alignment.steps[:2]
        kept = np.r_[first, second : len(table) : partial.alignment.stride]
        return table[kept][: len(observed)]
    stride = next((value.per_epoch for value in run.settings.values() if hasattr(value, "per_epoch")), 1)
    from_start = table.shape[1] == observed.shape[1] and np.allclose(observed[0], table[0], rtol=SHOWN_RTOL)
    return table[0 if from_start else stride :: stride][: len(observed)]


def _add_first_difference(finding: Finding, observed: Array, expected: Array, label: str) -> None:
    count = min(len(observed), len(expected))
    differs = ~np.isclose(observed[:count], expected[:count], rtol=SHOWN_RTOL, atol=SHOWN_ATOL).all(axis=1)
    if differs.any():
        at = int(differs.argmax())
        finding.observed = f"{show(observed[at])} at point {at + 1}{f' of {label}' if label else ''}"
        finding.expected = show(expected[at])


def faked(work: Work, mark: Mark) -> Mistake | None:
    """Names a line that no loop of the student's produced, or that stands still at a solver's answer."""
    if work.uses_solver and np.ptp(mark.y[1:]) <= STILL_RTOL * np.abs(mark.y[-1]):
        return LIBRARY_FIT
    origin = work.origin(mark)
    if origin is None:  # computed in the call that plots it
        return None if work.returned(mark.y[1]) else MADE_UP
    related = [*origin.opening(), *origin.ancestors()]
    # A loop over four batch sizes does not get fifty values by iterating.
    iterated = any(s.counts_time or s.kind == "generator" or (s.kind == "loop" and not s.length) for s in related)
    iterated |= any(scope.kind == "call" and "return" in scope.exit for scope in origin.opening())
    return None if iterated or work.returned(mark.y[1]) or work.uses_other_processes else MADE_UP


def _settings_of(run: Run, label: str = "") -> dict[str, str]:
    numbers = {name: value for name, value in run.settings.items() if isinstance(value, float | np.ndarray)}
    text = ", ".join(f"{name} {show(value)}" for name, value in numbers.items() if np.size(value) <= MAX_SHOWN_SETTING)
    return {label or "settings": text} if text else {}
