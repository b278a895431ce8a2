"""The verdict where nothing matched. Work is `missing` only once all that could be it is otherwise explained."""

import itertools
import re
from collections.abc import Iterator
from functools import partial

import numpy as np

from grader.evidence.model import Mark
from grader.evidence.records import Place
from grader.evidence.tape import Chain
from grader.judge.charts import overlay
from grader.judge.claims import claims_about, false_claims
from grader.judge.curves import Series
from grader.judge.descent import Descent
from grader.judge.findings import BROADCAST, LIBRARY_FIT, MADE_UP, Finding, Mistake, failed, missing, review
from grader.judge.frames import Frame
from grader.judge.labels import names_quantity
from grader.judge.printed import show
from grader.judge.replay import Replay
from grader.judge.runs import Run, View
from grader.judge.sightings import MAX_EXPLAINING, measure_of, shown_by, sightings
from grader.judge.verdicts import code_of, of_run, slip_in
from grader.judge.vocabulary import name_of
from grader.judge.work import Work

SOLVERS = re.compile(r"(^|\.)(lstsq|pinv|polyfit|solve|inv|fit|partial_fit|minimize|linregress|curve_fit)$")
OPTIMISERS = re.compile(r"(^|\.)(SGD|Adam)$")
_ARITHMETIC = re.compile(  # any other call may bring values from where we cannot see, such as a file
    r"^(np|numpy|math|random)\.(?!load|genfrom|from)|normal$|^(range|list|float|exp|log|sqrt|random|uniform|append|max|min"
    r"|abs|zip|enumerate|items|values|cumsum|mean|sum|copy)$"
)
MIN_POINTS = 4
MIN_STEPS = 3
LONG = 100  # steps
NEAR = 4  # the factor within which an unlabelled curve must begin, to be taken for the view


def absent_run(replay: Replay) -> Finding:
    work = replay.work
    if finding := _mislabelled_as_wanted(replay):
        return finding
    doubtful = next((run for run in replay.whole if run.flaw and not run.flaw.is_sure and not run.is_explained), None)
    if doubtful:
        return of_run(replay.whole, doubtful)
    if not replay.whole.runs and (event := work.broadcast()) is not None and work.is_called_here(event):
        return failed(BROADCAST, work.tape.site(event).place)
    if place := _unfollowed_loop(replay) or _spare_attempt(replay):
        return review(
            "The steps of this loop could not be followed. Is it the method that was asked for?", place, hides_work=True
        )
    for run in (run for run in replay.whole.runs if run.is_retraced and all(c.holds_of(run) for c in replay.wanted)):
        return review(
            f"Only the plot of this run could be read. Is it a run{replay.of_what}?", run.place, hides_work=True
        )
    if replay.whole.runs:
        return _unread_history(replay) or missing(f"a run{replay.of_what}")
    is_meant = (
        event
        for event in _solvers(replay)
        if _is_only_method(work) or "fit" in work.tape.site(event).name or work.exercise_of(event) == work.exercise
    )
    if solver := next((event for event in is_meant if work.is_called_here(event)), None):
        return failed(LIBRARY_FIT, work.tape.site(solver).place, event=solver)
    return missing(f"a run{replay.of_what or ' of the method'}")


def _unread_history(replay: Replay) -> Finding | None:
    """A run is not absent while its exercise has a plot that may be of it, and is of no other."""
    work, wanted, some = replay.work, {claim.key: claim.value for claim in replay.wanted}, replay.whole.runs[0]
    for series in (*_shaped_like(work, 1), *_shaped_like(work, 2)):
        mark = series.mark
        assert mark
        is_counted = series.along is None or (series.along == series.along.round()).all()
        if not is_counted or not work.is_here(mark.axes.place):
            continue
        agree = [
            np.size(c.value) == np.size(wanted[c.key]) and np.allclose(c.value, wanted[c.key])
            for _, _, c, _ in claims_about(replay, mark, some)
            if c.key in wanted
        ]
        is_meant = all(agree) and bool(agree or (mark.kind == "line" and work.exercise_at(mark.axes.place)))
        if is_meant and mark not in explained_marks(replay) and not _is_of_another_method(replay, mark):
            why = f"The grader could not tie a line of this plot to a run. Is there one{replay.of_what}?"
            return review(why, mark.axes.place, hides_work=True)
    return None


def _is_only_method(work: Work) -> bool:
    return len({each.method for each in work.shared[Replay]}) == 1


def _claimed_chains(work: Work) -> set[object]:
    return {chain for each in work.shared[Replay] for run in each.runs for chain in run.frame.company}


def _unfollowed_loop(replay: Replay) -> Place | None:
    """A state of the right size that belongs to no method, in code that may be this exercise's."""
    work, method = replay.work, replay.method
    claimed, is_only_method = _claimed_chains(work), _is_only_method(work)
    followed = {run.place for each in work.shared[Replay] for run in each.runs if run.is_explained}
    for group in (each for each in work.groups if each[0].steps > 1 and not each[0].probe and claimed.isdisjoint(each)):
        width, first = sum(chain.width for chain in group), group[0]
        assert first.site
        if first.site.place in followed and isinstance(method, Descent):  # the statement that made other runs
            is_here = width == method.size and work.is_called_here(first.moments[0].event)
            if is_here or (first.steps >= MIN_STEPS and width - 1 in method.feature_counts):
                return first.site.place
        if first.steps >= MIN_STEPS:
            is_plainly_one = False
            if isinstance(method, Descent) and method.features:
                is_plainly_one = first.steps >= LONG and first.width > 4 and first.width - 1 in method.feature_counts
                held = (a for taped in Frame((first,)).passes[:1] for a in taped.arrays)
                fits = any(width - k in method.feature_counts for k in (0, 1)) or (width > 4 and not _is_idle(first))
                fits = fits and any(work.blocks.block(array) for array in held)
            else:
                fits = width >= getattr(method, "size", 1)
            homes = (work.exercise, None) if is_only_method or is_plainly_one else (work.exercise,)
            if (fits or is_plainly_one) and work.exercise_of(first.moments[0].event) in homes:
                return first.site.place
    return next(
        (
            work.tape.site(e).place
            for e in work.flow.calls(OPTIMISERS.search)
            if work.is_called_here(e) and "optim" in work.source
        ),
        None,
    )


def _spare_attempt(replay: Replay) -> Place | None:
    """A loop that went to a method on the same data, which has its own run: no rule explains it, or it moves more."""
    features = getattr(replay.method, "features", 0)
    rivals = (each for each in replay.work.shared[Replay] if each is not replay.whole and features)
    alike = [each.runs for each in rivals if getattr(each.method, "features", 0) == features]
    for run in (run for runs in alike if any(each.is_explained for each in runs) for run in runs):
        rest = [each for each in run.frame.company if each not in run.frame.chains and each.width == run.frame.width]
        has_more = len(rest) > 1 and not (run.method and run.method.rule)  # a rule has states of its own
        if (has_more or not run.is_explained) and replay.work.is_called_here(run.began):
            return run.place
    return None


def _is_idle(chain: Chain) -> bool:
    return len(np.unique(chain.states[:50], axis=0)) < MIN_STEPS


def _solvers(replay: Replay) -> Iterator[int]:
    """Calls of a ready-made solver that were given data of this method's kind."""
    work, method = replay.work, replay.method
    for event in work.flow.calls(SOLVERS.search):
        if not (isinstance(method, Descent) and method.features):
            yield from [event] if work.tape.site(event).name.endswith("minimize") else []
        elif f"{work.tape.site(event).name}()" not in work.flow.by_name:
            given = (work.tape.value(each) for each in itertools.islice(work.flow.back([event]), 24))
            blocks = [block for array in given if array is not None and (block := work.blocks.block(array))]
            yield from [event] if next(work.blocks.tables(blocks, method.feature_counts, method.labels), None) else []


def _mislabelled_as_wanted(replay: Replay) -> Finding | None:
    """A plot that is labelled as the run that was asked for, and shows another."""
    for run, view in itertools.product(replay.whole.runs[:MAX_EXPLAINING], replay.views):
        for match in next(sightings(replay, run, view, plain=True), []) if replay.wanted else ():
            mark = match.series.mark
            if (
                mark
                and match.is_whole
                and _is_labelled_as_wanted(replay, mark, run)
                and (finding := next((finding for claim, finding in false_claims(replay, match) if not claim), None))
            ):
                faulty = next(iter(replay.whole.only(run)))
                return of_run(replay, run) if faulty.mistake else finding
    return None


def _is_labelled_as_wanted(replay: Replay, mark: Mark, run: Run) -> bool:
    claims = {(claim.key, claim.value) for _, _, claim, _ in claims_about(replay, mark, run)}
    return any((claim.key, claim.value) in claims for claim in replay.wanted)


def explained_marks(replay: Replay) -> dict[Mark, View]:
    """Those that are some view of some run of this method."""
    if "explained" not in replay.matches:
        found: dict[Mark, View] = {}
        for run, view in itertools.product(replay.whole.runs[:MAX_EXPLAINING], replay.views):
            for plain in (True, False):
                whole = [m for each in sightings(replay, run, view, plain=plain) for m in each if m.is_whole]
                found |= {match.series.mark: view for match in whole if match.series.mark}
                if whole:
                    break
        replay.matches["explained"] = found
    return replay.matches["explained"]


def absent_curve(replay: Replay, view: View, plotted: bool) -> Finding:
    what = f"{'a plot' if plotted else 'a history'} of the {view.title.lower()}{replay.of_what}"
    run = replay.best()
    if run is None:
        cause = absent_run(replay)
        shaped = _shaped_like(replay.work, 1 if view.called else 2)
        drawn = [each for each in shaped if each.mark and replay.work.is_here(each.mark.axes.place)]
        fakes = (_made_up(replay.work, each) for each in drawn if _is_called(each, view))
        if cause.status == "missing" and not replay.whole.runs and (fake := next(filter(None, fakes), None)):
            return fake
        return cause if drawn and cause.status != "missing" else missing(what)
    suspects = sorted(_suspects(replay, run, view), key=lambda pair: -pair[0])
    if not suspects:
        return missing(what)
    weight, series = suspects[0]
    assert series.mark
    if run.flaw and not run.flaw.is_sure:
        return of_run(replay, run)
    code = _code_behind(replay.work, series)
    for faulty in (each for each in (run, *run.siblings[:8]) if each.mistake or each.flaw):
        if code & code_of(replay.work, faulty):  # it is measured by the code that is at fault
            return of_run(replay, faulty)
    finding = _made_up(replay.work, series) if weight >= 1 else None
    if finding is None and (weight < 2 or any(_is_on_another_scale(each, view, series) for each in run.siblings)):
        return review(
            f"Does a line of this plot show the {view.title.lower()}{replay.of_what}?", series.mark.axes.place
        )
    return _compared(replay, run, view, series, finding)


def _is_on_another_scale(run: Run, view: View, series: Series) -> bool:
    """It rises and falls with the view, and its axis says more in brackets than we can read, such as a unit."""
    assert series.mark
    label = series.mark.axes.y_label
    if not (view.called and re.search(r"\s[([]", label)) or name_of(label) or series.length != run.steps + 1:
        return False
    own = next(measure_of(run, view)(series.positions[:40]))
    return bool((np.sign(np.diff(own, axis=0)) == np.sign(np.diff(series.values[:40], axis=0))).all())


def _shaped_like(work: Work, width: int) -> Iterator[Series]:
    """Curves, whose x counts something, or paths, whose x does not."""
    for series in work.plotted.series:
        mark = series.mark
        if mark and mark.kind != "bars" and series.values.shape[1] == width and not series.is_turned:
            gaps = np.diff(mark.x[:12])[1:-1]
            is_curve = len(gaps) > 0 and gaps[0] > 0 and np.allclose(gaps, gaps[0], rtol=1e-3)
            if (
                len(series.values) >= MIN_POINTS
                and (is_curve and mark.x[0] >= -1 and mark.x[-1] > 2) == (width == 1)
                and (width == 1 or not is_curve)
            ):
                yield series


def _is_called(series: Series, view: View) -> bool:
    mark = series.mark
    return bool(mark) and any(names_quantity(text, view) for text in (mark.label, mark.axes.y_label, mark.axes.title))  # type: ignore[union-attr]


def _suspects(replay: Replay, run: Run, view: View) -> Iterator[tuple[float, Series]]:
    """Unexplained lines that may be meant as this view of this run. From a weight of 2, they are tied to it."""
    work, explained = replay.work, explained_marks(replay)
    homes = {mark.axes for mark, each in explained.items() if each is view}
    places = {axes.place for axes in homes}
    opening = next(measure_of(run, view)(np.array([0, min(max(run.epochs), run.steps)])))
    for series in _shaped_like(work, opening.shape[1]):
        mark = series.mark
        assert mark
        if mark in explained or not _may_be_of(replay, run, series) or _is_of_another_method(replay, mark):
            continue
        claims = [claim for _, _, claim, _ in claims_about(replay, mark, run)]
        is_called = _is_called(series, view)
        if not all(claim.holds_of(run) for claim in claims) or (
            not is_called and any(_is_called(series, v) for v in replay.views)
        ):
            continue
        is_long_as = any(abs(run.steps / epoch - series.length) < 2.5 for epoch in {1, *run.epochs})
        first = series.values[0]
        is_near = any(
            (np.abs(np.log(first / each)) < np.log(NEAR)).all() or np.allclose(first, each) for each in opening
        )
        is_beside = mark.axes in homes or (
            mark.axes.place in places and not any(m in explained for m in mark.axes.marks)
        )
        is_elsewhere = any(other in explained and explained[other] is not view for other in mark.axes.marks)
        if (homes and not (is_beside or (is_called and claims))) or (is_elsewhere and not is_called):
            continue
        if is_long_as or claims or is_called or is_near:
            yield (
                is_called
                + is_long_as
                + (mark.axes in homes)
                + 0.5 * bool(claims)
                + 0.5 * is_near
                + 0.5 * (opening.shape[1] > 1),
                series,
            )


def _may_be_of(replay: Replay, run: Run, series: Series) -> bool:
    """It was drawn after the run, and not made under another exercise's heading."""
    assert series.mark
    work = replay.work
    made = work.flow.maker(series.values)
    home = work.tape.statement_at(run.began)
    places = [series.mark.axes.place, *([] if made is None else [work.tape.statement_at(made)])]
    own = {None, work.exercise, home and work.exercise_at(home)}
    return series.mark.axes.clock >= run.began and any(place and work.exercise_at(place) in own for place in places)


def _is_of_another_method(replay: Replay, mark: Mark) -> bool:
    others = (each for each in replay.work.shared[Replay] if each is not replay.whole)
    return any(shown_by(each, [mark], each.runs, plain=True) for each in others)


def _is_a_setting(work: Work, event: int) -> bool:
    """A size or a typed number takes nothing from a run, wherever it was kept."""
    value = work.tape.values[event]
    return work.tape.site(event).name in ("len", "shape", "size") or (type(value) is float and work.is_typed(value))


def _made_up(work: Work, series: Series) -> Finding | None:
    """Positive evidence: all that went into it is on the tape, and none of it is data, a state or a solver's."""
    assert series.mark
    made = work.flow.maker(series.values)
    claimed = _claimed_chains(work)
    unread = (group[0] for group in work.groups if claimed.isdisjoint(group) and not group[0].probe)
    if made is None or work.out_of_sight or any(chain.steps + 1 >= series.length for chain in unread):
        return None
    updates = {
        (chain.site.place.file, chain.site.place.cell, chain.site.place.line)
        for chain in work.evidence.chains
        if chain.site
    }
    states = {
        number for chain in work.evidence.chains for number in chain.states[:4].flat if round(number, 2) != number
    }
    for event in work.flow.back([made], partial(_is_a_setting, work)):
        site, value = work.tape.site(event), work.tape.value(event)
        if _is_a_setting(work, event):
            continue
        is_unknown = (
            site.kind in ("name", "item") and not work.flow.parents(event) and work.tape.values[event] is not None
        )
        is_data = value is not None and value.ndim > 1 and bool(work.blocks.block(value)) and event < made - 40
        is_own = f"{site.name}()" in work.flow.by_name
        is_unknown |= site.kind == "call" and not (is_own or _ARITHMETIC.search(site.name))
        if site.kind == "call" and SOLVERS.search(site.name):
            return failed(LIBRARY_FIT, series.mark.axes.place, event=event) if not updates else None
        if (
            is_unknown
            or is_data
            or (value is not None and not states.isdisjoint(value.flat[:4]))
            or (site.place.file, site.place.cell, site.statement) in updates
        ):
            return None
    return failed(MADE_UP, series.mark.axes.place, observed=show(series.values[:3]), method="exact", event=made)


def slip_behind(work: Work, view: View, series: Series) -> str:
    """Wrong plots of one view are one slip if the same code measured or drew them."""
    assert series.mark
    return slip_in(work, {(view.title, each) for each in (*_code_behind(work, series), series.mark.axes.place)})


def _code_behind(work: Work, series: Series) -> set[object]:
    made = work.flow.maker(series.values)
    events = [] if made is None else itertools.islice(work.flow.back([made], lambda event: event < made - 60), 40)
    return {work.tape.events[event] for event in events if work.tape.site(event).kind == "operation"}


def _is_of_a_batch(work: Work, run: Run, mistake: Mistake, made: int | None) -> bool:
    """Whether a value that should be of all the rows was computed from one batch's."""
    if not mistake.changes.get("of_batch") or made is None or run.data is None or run.is_full:
        return False
    sizes = {
        side
        for event in work.flow.back([made], lambda e: work.tape.site(e).name in ("Sub", "Add"))
        for side in work.tape.shape(event)
    }
    return run.data.n not in sizes and any(run.has_batch(size) for size in sizes | {1})


def _compared(replay: Replay, run: Run, view: View, series: Series, finding: Finding | None) -> Finding:
    assert series.mark
    work = replay.work
    lead = int(run.steps % (series.length - 1) != 0)
    steps = np.linspace(0, run.steps, series.length + lead).astype(int)[lead:][series.positions]
    picked = np.unique(np.linspace(0, len(steps) - 1, 80).astype(int))
    observed, expected = series.values[picked], next(measure_of(run, view)(steps[picked]))
    if finding is None:
        made = work.flow.maker(series.values)
        text = f"This plot is not the {view.title.lower()} of your run{replay.of_what}."
        slip = slip_behind(work, view, series)
        is_broadcast = made is not None and work.is_from_broadcast(made)
        named = (
            BROADCAST
            if is_broadcast
            else next((each for each in view.mistakes if _is_of_a_batch(work, run, each, made)), None)
        )
        finding = failed(
            named or Mistake("", text, slip=slip), series.mark.axes.place, method="exact", values=series.values
        )
    at = int((~np.isclose(observed, expected, rtol=1e-4, atol=0).all(axis=1)).argmax())
    finding.observed, finding.expected = (
        f"{show(observed[at])} as value {picked[at] + 1} of the plot",
        show(expected[at]),
    )
    finding.chart = overlay(view.title, view.axes, replay.what, observed, expected)
    finding.run, finding.view = run, view
    return finding
