"""The verdict on the last value of a run, where it is printed, tabulated or written in a plot."""

from collections.abc import Iterator

import numpy as np

from grader.evidence.model import Array
from grader.judge.accounts import absent_run
from grader.judge.claims import described, mislabelled
from grader.judge.findings import MADE_UP, Finding, Mistake, failed, missing, passed, review
from grader.judge.labels import Claim, bare_claim, claims_in
from grader.judge.printed import Text
from grader.judge.replay import Replay
from grader.judge.runs import Run, View
from grader.judge.sightings import measure_of
from grader.judge.verdicts import of_run
from grader.judge.work import Work

MAX_APART = 24  # numbers between the first and the last of a result, as down a table's column
MAX_EARLIER = 200  # states that a shown one is compared with


def final_shown(replay: Replay, view: View) -> Finding:
    work, faulty = replay.work, []
    for run in replay:
        for final in _finals(run, view):
            if finding := _shown(replay, run, final):
                if finding.status == "pass" or finding.words is not None:
                    return finding
                faulty.append(finding)
    if faulty:
        return faulty[0]
    what = f"the final {view.title.lower().removeprefix('path of the ')}{replay.of_what}"
    if (best := replay.best()) is None:
        cause = absent_run(replay)
        has_numbers = any(len(text.decimals) > 1 and work.is_here(text.place) for text in work.texts)
        return cause if has_numbers and cause.status != "missing" else missing(what)
    return _otherwise(replay, best, view, what) or missing(what)


def _finals(run: Run, view: View) -> Iterator[Array]:
    """Also the end of the last whole epoch, and the mean over seeds."""
    skipped = int(run.data is not None and not run.has_bias and not view.called)
    yield (final := next(measure_of(run, view)(np.array([run.steps])))[0])[skipped:]
    if not view.called and min(over := [run.steps % epoch for epoch in run.epochs]):  # a lazy stream may run on
        yield from (run.at(run.steps - each)[skipped:] for each in over)
    if not view.called and len(twins := run.twins) > 1:
        yield np.mean([each.final for each in twins if each.final.shape == final.shape], axis=0)[skipped:]


def _shown(replay: Replay, run: Run, final: Array) -> Finding | None:
    work, found = replay.work, None
    for text in (text for text in work.texts if text.clock >= run.began or run.is_probe):
        for spots in text.sightings(final, work.tolerance.rtol, MAX_APART):
            label, claims = _claims_beside(replay, text, spots, run)
            # A run that is wrong, or was misread, says nothing sure of its own settings.
            false = next((c for c in claims if not (c.holds_of(run) or run.flaw or run.mistake)), None)
            if false is None:
                found = found or text.place
            elif not any(
                false.holds_of(other) and text.has(spots, other.final[-len(final) :]) for other in run.siblings
            ):
                return mislabelled(label, false, f"the result of {described(run, false)}", text.place)
    if found is None and not np.isfinite(final).all():
        found = next((text.place for text in work.texts if text.clock >= run.began and text.has_overflow), None)
    found = found or next((mark.axes.place for mark in work.marks if _is_drawn(work, mark.y, final)), None)
    if found is None:
        return None
    finding = of_run(replay, run)
    return passed(found, facts=finding.facts) if finding.status == "pass" else finding


def _is_drawn(work: Work, heights: Array, final: Array) -> bool:
    return len(heights) == len(final) and work.tolerance.same(np.sort(heights), np.sort(final))


def _claims_beside(replay: Replay, text: Text, spots: list[int], run: Run) -> tuple[str, list[Claim]]:
    for label, siblings in text.labels(spots):
        if claims := claims_in(label, run) or bare_claim(label, siblings, replay.whole.runs):
            return label, claims
    return "", []


def _otherwise(replay: Replay, run: Run, view: View, what: str) -> Finding | None:
    """Numbers that stand where the result should, and are not it."""
    work = replay.work
    finals = [final for each in run.siblings[:64] for final in _finals(each, view)]
    size = len(expected := next(_finals(run, view)))
    doubt = None
    for text in (
        text for text in work.texts if text.clock >= run.began and work.is_here(text.place) and not text.is_joined
    ):
        explained = {spot for final in finals for spots in text.sightings(final, 1e-4, MAX_APART) for spot in spots}
        for spots in (spots for spots in text.results(size) if len(explained.intersection(spots)) < size):
            numbers, (_, claims) = text.numbers[spots], _claims_beside(replay, text, spots, run)
            if not all(claim.holds_of(run) for claim in claims):
                continue
            details = {"observed": numbers, "expected": expected, "method": "exact", "values": numbers}
            is_near = np.abs(np.sort(numbers)[-size:] - np.sort(expected)).max() < 0.5 * np.abs(expected).max()
            if (
                all(work.is_typed(number) for number in numbers if number)
                and (claims or is_near)
                and text.is_a_result(spots)
            ):
                return failed(MADE_UP, text.place, **details)
            is_progress = text.is_in_a_log(spots)
            if not (explained or is_progress) and _is_last_logged(run, text, spots):
                return review(f"These are from one epoch before the run ends. Are they meant as {what}?", text.place)
            if (claims or (not explained and _is_an_earlier_state(run, text, spots))) and not is_progress:
                return failed(Mistake("", f"These are not {what}.", slip=f"final {text.place}"), text.place, **details)
            is_written_out = numbers.all() and text.line(spots[0]).strip() in work.source
            if (is_written_out or (is_near and not work.holds(numbers, 1e-2))) and not (explained or is_progress):
                doubt = doubt or text.place
    return review(f"Are these numbers {what}?", doubt, expected=expected) if doubt else None


def _is_last_logged(run: Run, text: Text, spots: list[int]) -> bool:
    """A loop that logs before it updates runs 41 epochs to report on 40."""
    steps = [run.steps - epoch for epoch in run.epochs if run.steps // epoch % 5 == 1 and run.steps > epoch]
    return any(text.has(spots, run.at(step)) for step in steps)


def _is_an_earlier_state(run: Run, text: Text, spots: list[int]) -> bool:
    steps = np.arange(0, run.steps, max(run.epochs))[:MAX_EARLIER]
    return any(state.any() and text.has(spots, state) for state in run.at(steps))
