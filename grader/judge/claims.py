"""Compares what a plot's words claim with the run that it shows."""

import re
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from grader.evidence.model import Mark
from grader.evidence.records import Place
from grader.judge.curves import Match
from grader.judge.facts import kind_of
from grader.judge.findings import Finding, Mistake, failed
from grader.judge.labels import FULL, Claim, bare_claim, claims_in, in_words, names_quantity, plain, setting_of
from grader.judge.replay import Replay
from grader.judge.runs import PATH, Run
from grader.judge.sightings import shown_by
from grader.judge.vocabulary import COORDINATE, MEASURES, STEP_COUNT, name_of
from grader.judge.work import Work

MIN_POINTS = 4  # fewer may be a picture of many runs
MISLABELLED = Mistake("mislabelled", "A label names something else than is shown.", recurs=True)
_INDEXED = re.compile(r"^(?:theta|w|beta|x)[ _[(]*(\d)\b")
_LENGTH = re.compile(r"(?:^|[(,] ?|after |dopo |trained for )(\d+) (epochs|epoche|itera\w+)(?=$|[),])")
_CONTRAST = re.compile(r"\b(not?|non|without|senza|ohne|sans|sin|vs|versus|instead|unlike|than|compar\w+)\b")
_BIAS, _SLOPE = re.compile(r"intercept|intercetta|bias"), re.compile(r"slope|pendenza|weight")


def mislabelled(
    words: str, claimed: object, shown: str, place: Place | Match | None, where: str = "The label"
) -> Finding:
    """The finding that `words` name one thing, and another is shown."""
    values = None
    if isinstance(place, Match):
        values, mark = place.series.values, place.series.mark
        place = mark.axes.place if mark else None
    details = {"observed": shown, "expected": f"{claimed}, as labelled", "words": words, "values": values}
    finding = failed(MISLABELLED, place, method="exact", **details)
    finding.message = f"{where} “{' '.join(words.split())}” names {claimed}, but what is shown is {shown}."
    return finding


def misnamed(labels: Iterable[str], shown: str, names: Mapping[str, str], place: Place | None) -> Finding | None:
    """`names` has a pattern for each thing that may be shown. The first label that names any must name this one."""
    for words in labels:
        if named := [name for name, pattern in names.items() if re.search(pattern, plain(words))]:
            return (
                None if shown in named or _CONTRAST.search(plain(words)) else mislabelled(words, named[0], shown, place)
            )
    return None


def described(run: Run, claim: Claim) -> str:
    """What the run is, where the claim is false of it."""
    if claim.key == "method":
        return "a run of another method"
    return f"a run with {in_words(claim.key, setting_of(run, claim.key))}"


def words_of(mark: Mark) -> Iterator[tuple[str, str, list[Mark], list[str]]]:
    """Each text that speaks of the mark: what it is, the marks that it may be meant for, and the texts like it."""
    axes = mark.axes
    yield "The legend", mark.label, [mark], [other.label for other in axes.marks]
    yield "The title", axes.title, axes.marks, []
    yield "The axis label", axes.y_label, axes.marks, []


def claims_about(replay: Replay, mark: Mark, run: Run) -> Iterator[tuple[str, str, Claim, list[Mark]]]:
    """A legend speaks for its line, and leaves the title nothing to say of that setting."""
    spoken: set[str] = set()
    for where, text, scope, siblings in words_of(mark):
        siblings = siblings or [axes.title for axes in replay.work.axes if axes.place == mark.axes.place]
        claims = (
            claims_in(text, run) or bare_claim(text, siblings, replay.whole.runs) if where != "The axis label" else []
        )
        if where == "The legend" and any(claim.key == "batch" for claim in claims_in(mark.axes.title, run)):
            claims = [claim for claim in claims if claim.value != FULL or "full" not in plain(text)]  # of the loss
        yield from ((where, text, claim, scope) for claim in claims if claim.key not in spoken)
        spoken |= {claim.key for claim in claims}
    for claim in (claim for claim in claims_in(mark.axes.figure_title, run) if claim.key not in spoken):
        figure = filter(mark.axes.is_beside, replay.work.axes)
        yield "The title", mark.axes.figure_title, claim, [each for axes in figure for each in axes.marks]


def false_claims(replay: Replay, match: Match) -> Iterator[tuple[Claim | None, Finding]]:
    """With a claim, the line may as well show a run that the words are true of, and is then not this run's."""
    mark, run = match.series.mark, match.run
    if mark is None or len(match.points) < MIN_POINTS:
        return
    for where, text, claim, scope in claims_about(replay, mark, run):
        if not claim.holds_of(run) and not (run.flaw and claim.key == "rate"):
            rivals = [
                (each, [r for r in each.runs if claim.holds_of(r) and r.method]) for each in replay.work.shared[Replay]
            ]
            rivals = [(each, runs) for each, runs in rivals if each is replay.whole or claim.key == "method"]
            is_true_of_some = any(_shows(each, scope, runs, match) for each, runs in rivals)
            lines = (other for other in scope if other is not mark and _may_be_a_run(other) and not is_true_of_some)
            is_true_of_some |= not any(runs for _, runs in rivals) and any(
                not _is_known(replay.work, other) for other in lines
            )
            shown = described(run, claim)
            if not is_true_of_some or len(scope) == 1:
                finding = mislabelled(text, claim, shown, match, where)
                named = (each for each in replay.mistakes if each.claimed and each.claimed(claim.key, claim.value, run))
                finding.mistake, finding.run = next(named, finding.mistake), run
                yield claim if is_true_of_some else None, finding
    for finding in (
        *_false_quantities(replay, match, mark),
        *_false_names(replay, match, mark),
        *_false_axes(match, mark),
        *_false_length(match, mark),
    ):
        yield None, finding


def _may_be_a_run(mark: Mark) -> bool:
    """A function's graph, over an even grid around zero, is neither a history nor a path."""
    return mark.length > 3 and not (mark.x[0] < 0 and np.allclose(np.diff(mark.x, 2), 0, 0, 1e-9))


def _shows(replay: Replay, scope: list[Mark], runs: list[Run], match: Match) -> bool:
    """Whether these runs are in the plot. A path must be theirs whole, since mirrored paths have the same loss."""
    others = [each for each in scope if each is not match.series.mark]
    is_path = match.series.values.shape[1] > 1
    return bool(shown_by(replay, others, runs) or shown_by(replay, scope, runs, [match.view] if is_path else None))


def _is_known(work: Work, mark: Mark) -> bool:
    return any(shown_by(each, [mark], each.runs) for each in work.shared[Replay])


def _false_names(replay: Replay, match: Match, mark: Mark) -> Iterator[Finding]:
    """An axis or a legend that has the name of another quantity, in the common vocabulary."""
    series, view, axes = match.series, match.view, mark.axes
    kind = kind_of(view) if view.called else COORDINATE if view.measure is PATH.measure else None
    if series.along is None or kind is None:
        return
    across, up = (axes.y_label, axes.x_label) if series.is_turned else (axes.x_label, axes.y_label)
    lines = [each for each in axes.marks if each.length > 3]
    is_counted = bool((series.along % 1 == 0).all() and (np.diff(series.along) > 0).all())
    labels = [("The axis label", up, lines, kind)]
    labels += [("The axis label", across, axes.marks, STEP_COUNT)] * is_counted
    figure = list(filter(axes.is_beside, replay.work.axes))
    wider = [("The legend", mark.label, [mark]), ("The title", axes.figure_title, [m for a in figure for m in a.marks])]
    wider += [("The title", axes.title, lines)] * (len(figure) == 1 or all(each.title for each in figure))  # no twin
    if is_counted and not name_of(up):  # beside a right axis label, a quantity's name may stand for a run
        labels += [(*each, kind) for each in wider if (name := name_of(each[1])) and name.noun in MEASURES]
    for where, words, scope, shown in labels:
        name = name_of(words)
        is_false = name and shown not in name.fits and not (shown == kind and names_quantity(words, view, loosely=True))
        if is_false and all(shown_by(replay, [each], replay.whole.runs, [view]) for each in scope):
            yield mislabelled(words, name, f"the {shown}", match, where)


def _false_quantities(replay: Replay, match: Match, mark: Mark) -> Iterator[Finding]:
    if not match.view.called:
        return
    axis, lines = mark.axes.y_label, [each for each in mark.axes.marks if each.length > 3]
    is_foreign = match.view.unlike and re.fullmatch(rf"\W*(?:{match.view.unlike})\W*", plain(axis))
    if is_foreign and all(shown_by(replay, [each], replay.whole.runs, [match.view]) for each in lines):
        yield mislabelled(axis, "another quantity", f"the {match.view.axes[1]}", match, "The axis label")
    for where, text, scope, _ in words_of(mark):
        text = mark.axes.x_label if match.series.is_turned and where == "The axis label" else text
        named = [view for view in replay.views if names_quantity(text, view)]
        if (
            named
            and not names_quantity(text, match.view, loosely=True)
            and not shown_by(replay, scope, replay.whole.runs, named)
        ):
            yield mislabelled(text, f"the {named[0].title.lower()}", f"the {match.view.title.lower()}", match, where)


def _false_length(match: Match, mark: Mark) -> Iterator[Finding]:
    """A number of epochs that no run of the method has. A run that may have stopped early can be given its limit."""
    for where, text in (("The legend", mark.label), ("The title", mark.axes.title)):
        if found := _LENGTH.search(plain(text)):
            runs = [(run.steps, run) for run in match.run.siblings] + [(int(match.steps[-1]), match.run)]
            counts = np.array([steps / epoch for steps, run in runs for epoch in {1, *run.epochs}])
            said, own = int(found[1]), match.run.steps // max(match.run.epochs)
            if (np.abs(counts - said) > 2 + 0.02 * said).all() and own % 10 == 0:
                yield mislabelled(text, f"{said} {found[2]}", f"a run of {own}", match, where)


def _false_axes(match: Match, mark: Mark) -> Iterator[Finding]:
    run, series, axes = match.run, match.series, mark.axes
    across, up = plain(axes.x_label), plain(axes.y_label)
    if (
        series.along is not None
        and not series.is_turned
        and run.is_explained
        and min(run.epochs) > 1
        and len(series.along) > 2
    ):
        steps_per_unit = (match.steps[-1] - match.steps[1]) / (
            series.along[match.points[-1]] - series.along[match.points[1]]
        )
        if re.fullmatch(r"\W*epoc\w+\W*", across) and np.isclose(steps_per_unit, 1, rtol=0.1):
            yield mislabelled(axes.x_label, "epochs", "a count of steps", match, "The axis label")
    if series.values.shape[1] == 2 and not np.allclose(series.values[:, 0], series.values[:, 1]):
        first, second = (up, across) if series.is_turned else (across, up)
        numbers = [int(found[1]) for text in (first, second) if (found := _INDEXED.match(text))]
        is_renumbered = len(numbers) == 2 and numbers[0] > numbers[1] and run.columns[0] < run.columns[1]
        is_renamed = run.has_bias and _SLOPE.search(first) and _BIAS.search(second) and not _BIAS.search(first)
        if is_renamed or (is_renumbered and len(run.frame.chains) == 1 and not _BIAS.search(first)):
            yield mislabelled(axes.x_label, "one parameter", "the other parameter", match, "The axis label")
