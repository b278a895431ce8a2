"""Ready-made verdicts on a method's runs, and on what was plotted or printed of them."""

import itertools
from collections.abc import Iterable

import numpy as np

from grader.judge.accounts import absent_curve, absent_run, slip_behind
from grader.judge.charts import overlay
from grader.judge.claims import false_claims
from grader.judge.curves import Match
from grader.judge.finals import final_shown
from grader.judge.findings import Finding, Mistake, failed
from grader.judge.printed import show
from grader.judge.replay import Replay
from grader.judge.runs import View
from grader.judge.sightings import measure_of, sightings, stored
from grader.judge.verdicts import of_run, settings_of


def followed(replay: Replay, view: View | None = None, *, plotted: bool = False, printed: bool = False) -> Finding:
    """Whether the student ran the method and, with a view, kept it, `plotted` it, or `printed` its last value."""
    if view is None and not plotted:
        run = replay.best()
        return of_run(replay, run) if run else absent_run(replay)
    if view and printed:
        return final_shown(replay, view)
    views = [view] if view else replay.views
    found = [best_match(replay, each) for each in views]
    if findings := sorted((each[1] for each in found if each), key=lambda finding: finding.status != "pass"):
        return findings[0] if plotted else _apart_from_its_run(next(each[0] for each in found if each), replay)
    if not plotted:
        kept = (matches for run in itertools.islice(replay, 8) for matches in stored(replay.work, run, views[0]))
        if match := next((match for matches in kept for match in matches if match.is_whole), None):
            return _apart_from_its_run(match, replay)
    return departure(replay, views[0]) or absent_curve(replay, views[0], plotted)


def best_match(replay: Replay, view: View) -> tuple[Match, Finding] | None:
    """A right plot of a right run if there is one. Any false label on a plot of the same form counts against it."""
    faulty: list[tuple[Match, Finding]] = []
    for plain in (True, False):
        for run in replay:
            for matches in sightings(replay, run, view, plain=plain):
                if judged := _judged(replay, [match for match in matches if match.is_whole]):
                    if judged[1].status == "pass" or judged[1].words is not None:
                        return judged
                    faulty.append(judged)
                    break
        if any(not match.mistake for match, _ in faulty) and all(run.mistake or run.flaw for run in replay):
            break
    return min(faulty, key=lambda pair: (pair[0].mistake is not None, pair[1].status != "fail"), default=None)


def _judged(replay: Replay, matches: Iterable[Match]) -> tuple[Match, Finding] | None:
    own = None
    for match in matches:
        objections = list(false_claims(replay, match))
        if not objections:
            own = own or match
        elif not any(claim for claim, _ in objections) and not (match.mistake or match.run.mistake):
            return match, objections[0][1]
        elif not any(claim for claim, _ in objections):
            own = own or match
    if own is None:
        return None
    finding = of_run(replay, own.run) if not own.mistake else _apart_from_its_run(own, replay)
    if finding.status == "pass":
        finding = _apart_from_its_run(own, replay)
    return own, finding


def _apart_from_its_run(match: Match, replay: Replay) -> Finding:
    """The verdict on how the view was measured, at the student's own states."""
    series, run, view = match.series, match.run, match.view
    place = series.mark.axes.place if series.mark else run.frame.first.tape.site(series.event or 0).place
    finding = Finding(
        "pass", place=place, method="statistical" if match.is_statistical else "probe" if run.is_probe else "exact"
    )
    observed, expected = series.values[match.points], match.expected
    if match.mistake or not match.is_whole:
        expected = next(measure_of(run, view)(match.steps.clip(max=run.steps))) if match.mistake else expected
        text = f"The {view.title.lower()}{replay.of_what} begins as that of your run, and then leaves it."
        why = match.mistake or (Mistake("", text, slip=slip_behind(replay.work, view, series)) if series.mark else text)
        finding = failed(why, place, method=finding.method, values=series.values[match.agreed % len(observed) :])
        differs = ~np.isclose(observed, expected, rtol=1e-4, atol=0).all(axis=1)
        at = int(differs.argmax()) if match.mistake else match.agreed
        finding.observed, finding.expected = (
            f"{show(observed[at])} as value {match.points[at] + 1} of the plot",
            show(expected[at]),
        )
        finding.run, finding.view = run, view
    if len(observed) > 1:
        finding.chart = overlay(view.title, view.axes, replay.what, observed, expected)
    finding.facts = settings_of(replay, run)
    return finding


def departure(replay: Replay, view: View) -> Finding | None:
    """The plotted line that follows a run for longest before leaving it."""
    partial = [
        m for run in replay for found in sightings(replay, run, view, plain=True) for m in found if not m.is_whole
    ]
    longest = max(partial, key=lambda match: match.agreed, default=None)
    return _apart_from_its_run(longest, replay) if longest else None
