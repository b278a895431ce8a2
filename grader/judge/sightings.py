"""Every way in which a history may show a run, the plainest first."""

import itertools
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from grader.evidence.model import Array, Mark
from grader.judge.curves import Curves, Match, Measure, Series, logarithms
from grader.judge.findings import Mistake
from grader.judge.replay import Replay
from grader.judge.runs import Run, View
from grader.judge.tables import Table
from grader.judge.work import Work, shared

MAX_OTHER_TABLES = 3
MAX_EPOCHS_TESTED, STEPS_PER_EPOCH_TESTED = 10, 16
BATCH_SPREAD = 2.5  # the factor within which an epoch's mean over batches lies around that over all rows
MISTAKEN_SPREAD = 0.1  # and how near a mistake must come, to be named by it
MAX_EXPLAINING = 64  # runs


def measure_of(run: Run, view: View, mistake: Mistake | None = None, table: Table | None = None) -> Measure:
    settings = run.settings if table is None else run.settings_on(table.X, table.y)
    if run.method is None:  # an author's own measure may look along the whole path
        forms = list(view.forms(run.path, settings, mistake))
        return lambda steps: (form[steps.clip(max=len(form) - 1)] for form in forms)
    return lambda steps: view.forms(run.at(steps), {**settings, "steps": steps}, mistake)


def sightings(replay: Replay, run: Run, view: View, *, plain: bool) -> Iterator[list[Match]]:
    """Plots of the run in the view's `plain` forms, or in the others and the mistaken ones. Each is sought once."""
    key = run, view, plain
    if key not in replay.matches:
        search = _plain(replay.work.plotted, run, view) if plain else _others(replay, run, view)
        replay.matches[key] = [], search
    found, search = replay.matches[key]
    for place in itertools.count():
        if place == len(found):
            if (more := next(search, None)) is None:
                return
            found.append(more)
        yield found[place]


def _plain(curves: Curves, run: Run, view: View, mistake: Mistake | None = None) -> Iterator[list[Match]]:
    return curves.matches(run, view, mistake, measure_of(run, view, mistake))


@shared
def _unexplained(work: Work) -> tuple[Curves, Curves]:
    """The plotted lines that are no run's view in its first form, as they are and as logarithms."""
    tried = (
        (each, run, view) for each in work.shared[Replay] for run in each.runs[:MAX_EXPLAINING] for view in each.views
    )
    firsts = (next(sightings(*each, plain=True), []) for each in tried)
    known = {match.series.mark for matches in firsts for match in matches if match.is_whole}
    rest = [each for each in work.plotted.series if each.mark not in known and not _is_a_cloud(each)]
    return Curves(rest, work.tolerance), Curves(list(logarithms(rest)), work.tolerance)


def _is_a_cloud(series: Series) -> bool:
    """Points that jump about as far as they spread are data, and no history."""
    mark = series.mark
    return bool(
        mark
        and mark.kind == "points"
        and mark.length > 50
        and (np.abs(np.diff(mark.points, axis=0)).mean(axis=0) > 0.4 * mark.points.std(axis=0)).all()
    )


def _others(replay: Replay, run: Run, view: View) -> Iterator[list[Match]]:
    work, measure = replay.work, measure_of(run, view)
    rest, logs = _unexplained(work)
    if not rest.series:
        return
    yield from itertools.islice(logs.matches(run, view, None, measure), 2)
    yield rest.uneven(run, view, measure)
    twins, known = run.twins, dict[Any, list[Array]]()
    for group in {tuple(twins), tuple(twins[1:]), tuple(twins[:-1])} if run in twins[:2] else ():
        for average in (np.mean, np.median) if len(group) > 1 else ():
            yield from rest.matches(run, view, None, partial(_averaged, known, group, view, average))
    for table in _relatives(work, run) if view.called else ():
        yield from rest.matches(run, view, None, measure_of(run, view, None, table))
    for mistake in (None, *view.mistakes):
        yield from _plain(rest, run, view, mistake) if mistake else ()
        yield _of_batches(work, rest, run, view, mistake) if view.of_batches and not run.is_full else []


def stored(work: Work, run: Run, view: View) -> Iterator[list[Match]]:
    """Histories that were kept in a variable, or failing that the values held in one pass."""
    for mistake in (None, *view.mistakes):
        yield from _plain(work.stored, run, view, mistake)
    for mistake in (None, *view.mistakes):
        if (event := _held(run, view, mistake)) is not None:
            values = run.frame.first.tape.value(event)
            assert values is not None
            series, one = Series(values.reshape(1, -1), event=event), np.zeros(1, int)
            yield [Match(run, view, mistake, series, one, one, series.values, 1)]


def _held(run: Run, view: View, mistake: Mistake | None, *, on_batch: bool = False) -> int | None:
    """The event at which a taped pass held the view of its state, on all rows or on its own."""
    firsts: dict[int, int] = {}  # by site
    for taped in run.passes[:12]:
        batch = run.batches.get(taped.step - run.first)
        choices = [] if on_batch else [run.settings]
        if (
            batch
            and run.data
            and view.of_batches
            and not (mistake and len(batch) == 1 and not _is_scaled(run, view, mistake))
        ):
            choices.append(run.settings_on(run.data.X[batch.rows], run.data.y[batch.targets]))
        steps = taped.step - run.first - np.array([2, 1, 0]).clip(max=taped.step - run.first)
        for settings in choices:
            for form in itertools.islice(view.forms(run.at(steps), {**settings, "steps": steps}, mistake), 8):
                for value in form[taped.has(form, 2e-6).all(axis=1) & (form != form.round(3)).all(axis=1)][:1]:
                    if (event := taped.event_of(value[0], 2e-6)) is not None:
                        first = firsts.setdefault(taped.tape.events[event], event)
                        if not mistake or first != event or len(run.passes) < 3:  # once may be chance
                            return first
    return None


def _is_scaled(run: Run, view: View, mistake: Mistake) -> bool:
    """Only such a mistake can be told on one row, whose error is also the root of its squared error."""
    steps = np.array([0, run.steps])
    ratios = next(measure_of(run, view, mistake)(steps), np.ones(2)) / next(measure_of(run, view)(steps))
    return bool(np.ptp(ratios) < 1e-9 * ratios.max())


def _averaged(known: dict[Any, Any], runs: tuple[Run, ...], view: View, average: Any, steps: Any) -> Iterator[Array]:
    """In the first two forms. Each run is `known` after the first of the averages that it is in."""
    for run in runs:
        if (run, steps.tobytes()) not in known:
            known[run, steps.tobytes()] = list(itertools.islice(measure_of(run, view)(steps), 2))
    for forms in zip(*(known[run, steps.tobytes()] for run in runs), strict=False):
        yield average(forms, axis=0)


def _relatives(work: Work, run: Run) -> list[Table]:
    """Other rows of the same kind, such as a test set, or all the rows of which some were trained on."""
    if run.data is None or run.method is None:
        return []
    alike = _alike(work, run.data, run.method.labels)
    return [each for each in alike if each.n > 1.2 * (run.batch or 0) % run.data.n][:MAX_OTHER_TABLES]


@shared
def _alike(work: Work, data: Table, labels: bool) -> list[Table]:
    tables = itertools.islice(work.tables([data.features.shape[1]], labels=labels), 60)
    own = np.column_stack([data.features, data.y])
    mean, slack = own.mean(axis=0), 0.5 * own.std(axis=0)
    others = (table for table in dict.fromkeys(tables) if table.n != data.n)
    alike = (t for t in others if (np.abs(np.r_[t.features.mean(axis=0), t.y.mean()] - mean) < slack).all())
    return sorted(alike, key=lambda table: -table.n)


def _of_batches(work: Work, rest: Curves, run: Run, view: View, mistake: Mistake | None) -> list[Match]:
    """A curve of what each batch gave, or of its mean over each epoch. Only taped batches can be checked exactly."""
    lengths = {count: epoch for epoch in {1, *run.epochs} for count in (run.steps // epoch, run.steps // epoch + 1)}
    curves = [s for s in rest.series if s.length in lengths and s.along is not None and not s.is_turned]
    if not curves or (held := _held(run, view, mistake, on_batch=True)) is None or run.is_probe:
        return []
    found, measure, site = [], measure_of(run, view, mistake), work.tape.events[held]
    for series in (each for each in curves if len(each.values) == each.length > 2):
        epoch, made = lengths[series.length], work.flow.maker(series.values)
        lead = series.length - run.steps // epoch
        points = np.unique(np.linspace(lead, series.length - 1, MAX_EPOCHS_TESTED).astype(int))
        steps = (points - lead)[:, None] * epoch + np.linspace(0, epoch - 1, min(epoch, STEPS_PER_EPOCH_TESTED)).astype(
            int
        )
        expected = next(measure(steps.ravel())).reshape(len(points), -1).mean(axis=1, keepdims=True)
        gap = np.abs(np.log(series.values[points] / expected))
        if epoch == 1:
            is_tied = bool(np.isin(series.values, work.tape.value(held)).any())  # type: ignore[arg-type]
        else:
            owner = [each for each in run.siblings if made is not None and each.began <= made][-1:]
            is_late = made is not None and work.tape.site(made).kind in ("name", "item")  # it was filled out of sight
            is_made_here = is_late or (owner in ([], [run], run.siblings[-1:]) and made is not None)
            is_tied = bool(
                is_made_here and (gap[1:] < np.log(BATCH_SPREAD)).all() and _comes_from(work, made or 0, site)
            )
        if is_tied and not (mistake and epoch > 1 and np.median(gap) > MISTAKEN_SPREAD):
            found.append(
                (gap.mean(), Match(run, view, mistake, series, points, steps[:, -1] + 1, expected, len(points), True))
            )
    return [min(found, key=lambda pair: pair[0])[1]] if found else []


def _comes_from(work: Work, event: int, site: int) -> bool:
    """A total or a list may have been filled in passes that were not taped, as it was in those that were."""
    behind = list(work.flow.back([event]))
    names = {work.tape.site(each).name for each in behind[:40] if work.tape.site(each).kind == "name"}
    fillings = [each for name in names for each in work.flow.by_name.get(f"+{name}", [])[:2]]
    return any(work.tape.events[each] == site for each in itertools.chain(behind, work.flow.back(fillings)))


def shown_by(
    replay: Replay, marks: list[Mark], runs: list[Run], views: Any = None, *, plain: bool = False
) -> list[Match]:
    """The first of these marks that is a view of one of these runs."""
    for is_plain in (True,) if plain else (True, False):
        for run, view in itertools.product(runs[:MAX_EXPLAINING], views or replay.views):
            for matches in sightings(replay, run, view, plain=is_plain):
                if found := [match for match in matches if match.is_whole and match.series.mark in marks]:
                    return found
    return []
