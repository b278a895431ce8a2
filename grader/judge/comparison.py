"""Ready-made verdicts on a replayed method, a function or a value."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.model import Array, Mark, Scope
from grader.judge.charts import overlay
from grader.judge.findings import LIBRARY_FIT, MADE_UP, Finding, Mistake, failed, missing, review, verdict
from grader.judge.printed import show
from grader.judge.replay import PATH, Replay, Run, Sighting, View, Where
from grader.judge.settings import combinations
from grader.judge.work import Work
from grader.results.model import Method

MAX_READINGS = 400


def followed(replay: Replay, view: View | None = None, *, plotted: bool = False) -> Finding:
    """Whether the student ran the method and, with `plotted`, drew this view of it."""
    sighting = replay.find(view, plotted=plotted or None)
    if sighting:
        return sighted(sighting, sighting.view_mistake or sighting.run.mistake)
    if not view and (run := next((run for run in replay.all_runs() if replay.ending(run) and _is_whole(run)), None)):
        return verdict(run.mistake, run.scope.place, facts=settings_of(run))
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
    gaps = np.diff(mark.x[:12])
    gaps = gaps[1:-1] if len(gaps) > 3 else gaps  # the start and the end are often added to a thinned history
    return len(gaps) > 0 and bool(gaps[0] > 0 and np.allclose(gaps, gaps[0], rtol=1e-3))


def sighted(sighting: Sighting, mistake: Mistake | None, label: str = "", method: Method = "exact") -> Finding:
    """The finding for a history that matched, with the right values beside it if it matched a mistake."""
    run, view, alignment = sighting.run, sighting.view, sighting.alignment
    observed = alignment.series.values
    right = run.corrected if mistake is run.mistake and mistake else run
    expected = sighting.reference if not mistake else next(right.measured(view))
    expected = expected[alignment.steps[alignment.steps < len(expected)]]
    place = run.scope.place if mistake and mistake is run.mistake else sighting.place
    method = "probe" if run.scope.probe else method
    chart = overlay(view.title, view.axes, label or "your run", observed, expected)
    finding = verdict(mistake, place, method, chart=chart, facts=settings_of(run, label))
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
    finding = failed(faked(replay.work, mark) or f"{what} leaves the reference, replayed with your settings.")
    finding.place, finding.method, finding.facts = mark.axes.place, "exact", settings_of(run, label)
    finding.chart = overlay(view.title, view.axes, label or "your run", observed, expected)
    if expected.shape[1] == observed.shape[1]:
        _add_first_difference(finding, observed, expected, label)
    return finding


def _beside(observed: Array, run: Run, view: View, partial: Sighting | None) -> Array:
    """The reference at the steps that the student seems to have kept."""
    reference = partial.reference if partial else next(run.measured(view))
    table = reference.reshape(len(reference), -1)
    if partial:
        return table[
            np.r_[partial.alignment.steps[0], partial.alignment.steps[1] : len(table) : partial.alignment.stride]
        ][: len(observed)]
    stride = next((value.per_epoch for value in run.settings.values() if hasattr(value, "per_epoch")), 1)
    from_start = table.shape[1] == observed.shape[1] and np.allclose(observed[0], table[0], rtol=1e-4)
    return table[0 if from_start else stride :: stride][: len(observed)]


def _add_first_difference(finding: Finding, observed: Array, expected: Array, label: str) -> None:
    count = min(len(observed), len(expected))
    differs = ~np.isclose(observed[:count], expected[:count], rtol=1e-4, atol=1e-9).all(axis=1)
    if differs.any():
        at = int(differs.argmax())
        finding.observed = f"{show(observed[at])} at point {at + 1}{f' of {label}' if label else ''}"
        finding.expected = show(expected[at])


def faked(work: Work, mark: Mark) -> Mistake | None:
    """Names a line that no loop of the student's produced, or that stands still at a solver's answer."""
    if work.uses_solver and np.ptp(mark.y[1:]) <= 1e-9 * np.abs(mark.y[-1]):
        return LIBRARY_FIT
    origin = work.origin(mark)
    if origin is None:  # computed in the call that plots it
        return None if work.returned(mark.y[1]) else MADE_UP
    related = [*origin.opening(), *origin.ancestors()]
    # A loop over four batch sizes does not get fifty values by iterating.
    iterated = any(s.counts_time or s.kind == "generator" or (s.kind == "loop" and not s.length) for s in related)
    iterated |= any(scope.kind == "call" and "return" in scope.exit for scope in origin.opening())
    return None if iterated or work.returned(mark.y[1]) or work.uses_other_processes else MADE_UP


def settings_of(run: Run, label: str = "") -> dict[str, str]:
    numbers = {name: value for name, value in run.settings.items() if isinstance(value, float | np.ndarray)}
    text = ", ".join(f"{name} {show(value)}" for name, value in numbers.items() if np.size(value) <= 8)
    return {label or "settings": text} if text else {}


def function(
    work: Work,
    reference: Callable[..., ArrayLike],
    arguments: dict[str, Any],
    *,
    mistakes: Sequence[Mistake] = (),
    names: str | None = None,
    what: str = "the function",
) -> Finding:
    """Whether one of the student's functions returns what `reference` does, in every recorded call and probe.

    A function whose name matches `names` is taken to be meant as this one, and fails if it returns something else.
    """
    calls: dict[tuple[Any, ...], list[Scope]] = {}
    for scope in work.scopes:
        if scope.kind == "call" and any(name.startswith("return") for name in scope.exit):
            calls.setdefault((scope.place, scope.name), []).append(scope)
    findings = [_function_finding(work, reference, arguments, mistakes, names, group) for group in calls.values()]
    ranked = sorted(filter(None, findings), key=lambda finding: (finding.status != "pass", finding.mistake is None))
    return ranked[0] if ranked else missing(what)


def _function_finding(
    work: Work,
    reference: Callable[..., ArrayLike],
    arguments: dict[str, Any],
    mistakes: Sequence[Mistake],
    names: str | None,
    calls: list[Scope],
) -> Finding | None:
    possible: list[Mistake | None] = [None, *mistakes]
    shown: dict[str, str] = {}
    matched = False
    for call in [*calls[:3], *[call for call in calls[3:] if call.probe][:6]]:
        readings = list(itertools.islice(combinations(arguments, work, call), MAX_READINGS))
        results = list(_results(call))
        right = [np.asarray(reference(**reading)) for reading in readings[:2]]
        comparable = [result for result in results if right and result.size == right[0].size]
        fitting = [m for m in possible if _returns(work, m, reference, readings, results)] if results else []
        if comparable and (not fitting or None not in fitting):
            shown = shown or {"observed": show(comparable[0]), "expected": show(right[-1])}
        if fitting or (comparable and not call.guessed):
            possible = fitting
            matched |= bool(fitting) and any(np.any(result) for result in results)
    method: Method = "probe" if any(call.probe for call in calls) else "exact"
    if possible and matched:
        return verdict(possible[0], calls[0].place, method, **(shown if possible[0] else {}))
    if shown and names and re.search(names, calls[0].name, re.I):
        return failed(f"`{calls[0].name}` does not return what it should.", calls[0].place, method=method, **shown)
    return None


def _returns(
    work: Work, mistake: Mistake | None, reference: Callable[..., Any], readings: list[Any], results: list[Array]
) -> bool:
    variant, changes = (mistake and mistake.variant) or reference, mistake.changes if mistake else {}
    values = (variant(**(reading | changes)) for reading in readings)
    return any(work.tolerance.same(result, value) for value in values for result in results)


def _results(call: Scope) -> Iterator[Array]:
    """What a call returned: whole, in parts, and with the parts joined as in `return dw, db`."""
    parts = [np.ravel(value) for name, value in call.exit.items() if re.fullmatch(r"return(\[[^]]*\]|\.\w+)?", name)]
    pieces = [np.ravel(v) for name, v in call.exit.items() if re.fullmatch(r"return(\[[^]]*\]|\.\w+)", name)]
    parts += [np.concatenate(pair) for pair in itertools.pairwise(pieces)]
    for part in parts:
        yield from (part, np.roll(part, 1), np.roll(part, -1)) if 1 < part.size <= 8 else (part,)


def value(work: Work, expected: ArrayLike, what: str, mistakes: dict[Mistake, ArrayLike] | None = None) -> Finding:
    """Whether the student shows these numbers, or those of a mistake."""
    for mistake, numbers in {None: expected, **(mistakes or {})}.items():
        if text := work.shown(numbers):
            return verdict(mistake, text.place, observed=show(numbers), expected=show(expected))
    if work.holds(expected):
        return missing(f"{what} in the output (your code computes it, so print it)")
    if any(len(text.decimals) >= np.size(expected) for text in work.texts):
        return review(f"None of the numbers shown is {what}.", expected=show(expected))
    return missing(what)
