"""The marking scheme of `perceptron`. Points are in rubric.toml, and the named mistakes in learners.py."""

from dataclasses import replace
from importlib import import_module
from typing import Any

import numpy as np

from assignments.common.hints import HINTS
from assignments.common.logistic import sigmoid
from grader.api import (
    BROADCAST,
    LIBRARY_FIT,
    Array,
    DataFile,
    Finding,
    Homework,
    Mistake,
    Replay,
    Run,
    Work,
    boundary,
    failed,
    followed,
    misnamed,
    missing,
    passed,
    plots_of,
    review,
    shared,
    table,
    value,
)
from reference import SOLUTIONS

from . import learners
from .learners import EPOCHS, EXTRA, Visits

RAW, MEAN_SQUARE = (
    r"raw accuracy|\braw|(?<!square )(?<!squared )(?<!square_)(?<!ms_)(?<!ms )(?<!sq )accura",
    r"mean-square accuracy|squar|\bms|quadr|brier|mean.?sq",
)
NAMES = {False: "the perceptron", True: "logistic SGD"}
CALLED = {False: "percep", True: "logist"}
SPLITS = {
    "the training points": "train|entrena|addestr|trein|lern",
    "the test points": r"^(?!.*(acc|score|err|%)).*test (set|points|data|rows)",
}
homework = Homework(
    data=DataFile("synthetic.txt", width=3, labels=(-1, 1)),
    keywords={"ex1": ("perceptron", "error"), "ex2": ("sigmoid", "logistic", "exp("), "ex3": ("-0.5", "-.5")},
    hints=HINTS,
    solution=SOLUTIONS / "perceptron.py",
    metrics=lambda data: import_module("reference.metrics.perceptron").metrics(table(data or b"")),
)
check = homework.check


def _split(work: Work) -> list[Array]:
    return np.split(table(work.data), [int(0.8 * len(table(work.data)))])


@shared
def _methods(work: Work) -> dict[bool, Replay]:
    given = [_split(work)[0], np.vstack([_split(work)[0], EXTRA])]
    return {
        True: Replay(
            work, replace(learners.LOGISTIC, given=given), {"rate": learners.RATE}, mistakes=learners.OF_LOGISTIC_SGD
        ),
        False: Replay(
            work, replace(learners.PERCEPTRON, given=given), {"rate": 1}, mistakes=learners.OF_THE_PERCEPTRON
        ),
    }


def _fault(work: Work, visits: Visits, is_logistic: bool) -> Finding | None:
    """In which rows a run of right steps takes, in what order, and for how long."""
    run, train = visits.run, _split(work)[0]
    if not np.array_equal(visits.table[: len(visits.table) - (visits.extra is not None)], train):
        rows, column = f"{len(visits.table)} rows", run.table.features[:, 0]
        return failed(learners.WRONG_SPLIT, run.place, observed=rows, expected=len(train), values=column)
    if visits.extra is not None and not np.allclose(visits.extra, EXTRA):
        return failed(learners.POINT_MISLABELLED, run.place, observed=visits.extra, expected=EXTRA, values=visits.extra)
    if run.start.any():
        return failed(learners.OTHER_START, run.place, observed=run.start[1:], values=run.start[1:])
    return _of_logistic(visits) if is_logistic else _of_perceptron(visits)


def _of_logistic(visits: Visits) -> Finding | None:
    run, epochs = visits.run, visits.run.steps / len(visits.table)
    if epochs not in (EPOCHS, learners.SHORT_EPOCHS):
        return failed(learners.OTHER_EPOCHS, run.place, observed=f"{epochs:.3g} epochs", values=epochs)
    moves = np.diff(run.path[:40, 1:] @ [1, 1j])
    if moves.all() and np.median(np.abs(np.angle(moves[1:] / moves[:-1]))) < 1e-4:  # one row, one direction
        return failed(learners.ROWS_REPEATED, run.place, run=run)
    if len(visits.rows) and not visits.is_shuffled and (step := visits.departure()) is not None:
        why = Mistake("", f"Update {step + 1:,} does not follow the rule.", slip="logistic rule")
        return failed(why, run.place, run=run)
    return None


def _of_perceptron(visits: Visits) -> Finding | None:
    run = visits.run
    if not np.isclose(run.rate or 0, 1):
        return failed(learners.SCALED, run.place, values=run.rate)
    if (move := visits.skipped_error()) is not None:
        is_one_sided = (visits.table[visits.rows, 2] > 0).all() and run.steps > 2 * len(visits.rows)
        why = Mistake("", f"Update {move + 1} is not on the next row, in order, that is an error.", slip="order")
        return failed(learners.ZERO_ONE if is_one_sided else why, run.place, run=run)
    left, epochs = np.flatnonzero(visits.errors(run.final)), visits.epochs[-1] + 1
    if len(left) and (epochs != EPOCHS or left.max() > visits.rows[-1]):
        return failed(learners.OTHER_EPOCHS, run.place, observed=f"{epochs} epochs", values=epochs)
    return None


def _idle(work: Work) -> Finding | None:
    """A perceptron that never moves: its margin is zero on row after row."""
    tape, flow = work.tape, work.flow
    for events in (
        each for number, each in flow.by_site.items() if tape.sites[number].name in ("Lt", "Gt", "LtE", "GtE")
    ):
        if len(events) > 5 and all(tape.values[side] == 0 for event in events for side in flow.kids(event)):
            is_strict = tape.site(events[0]).name in ("Lt", "Gt") or (
                tape.site(events[0]).name == "GtE" and tape.values[events[0]]
            )
            why = learners.STRICT if is_strict else Mistake("", "The weights never move.", slip=learners.STRICT.slip)
            return failed(why, tape.site(events[0]).place, event=events[0] if is_strict else None)
    return None


def _is_idle(training: Finding) -> bool:
    return bool(training.mistake and training.mistake.slip == learners.STRICT.slip)


def _has_bias_beside(work: Work, run: Run) -> bool:
    near = (
        chain
        for chain in work.evidence.chains
        if chain.width == 1 and chain.site and abs((chain.site.place.line or 0) - (run.place.line or 0)) < 4
    )
    return any(chain.steps > 5 and (np.abs(np.diff(chain.states[:, 0])) == 1).all() for chain in near)


def _may_be_misread(work: Work, visits: Visits, finding: Finding, is_logistic: bool) -> bool:
    """The perceptron's unread loop, two numbers of a state that has one for each row, or too few updates for all."""
    if is_logistic and (other := _training(work, False, False)[1]).status == "review" and other.place == finding.place:
        return True
    run, rows = visits.run, len(visits.table)
    return bool(run.frame.width >= rows or (finding.mistake is learners.ALWAYS and run.steps < rows))


@shared
def _training(work: Work, is_logistic: bool, again: bool) -> tuple[Visits | None, Finding]:
    """The best run of one learner, without the extra point or `again` with it."""
    replay, found = _methods(work)[is_logistic], []
    visited = [Visits.of(run, table(work.data)) for run in replay if not run.is_probe]
    for visits in (each for each in visited if (each.extra is not None) == again):
        finding = followed(replay.only(visits.run))
        finding = (finding.status == "pass" and _fault(work, visits, is_logistic)) or finding
        if finding.mistake and finding.mistake.id in ("", learners.ALWAYS.id):  # a bias changes which rows are errors
            finding = failed(learners.BIAS, finding.place) if _has_bias_beside(work, visits.run) else finding
        if finding.status == "fail" and _may_be_misread(work, visits, finding, is_logistic):
            question = f"These updates could not be followed. Are they those of {NAMES[is_logistic]}?"
            finding = review(question, finding.place, hides_work=True)
        finding.notes += [learners.SHUFFLED] * (is_logistic and visits.is_shuffled and finding.status == "pass")
        final = ", ".join(f"{each:.5g}" for each in visits.run.final[1:])
        finding.facts = {f"final weights of {_called(is_logistic, again)}": final}
        found.append((visits, finding))
    is_repeated = len(visited) > 1 and (work.holds(EXTRA[1]) or work.exercise_of(visited[-1].run.began) == "ex3")
    if not found and again and is_repeated:
        found = [(visited[-1], failed(learners.POINT_LEFT_OUT, visited[-1].run.place, run=visited[-1].run))]
    idle = _idle(work) if not found and not is_logistic and (not again or _training(work, True, True)[0]) else None
    fits = [call for call in work.calls("fit$") if is_logistic and work.exercise_at(call.place) == work.exercise]
    absent = missing(_called(is_logistic, again)) if visited else followed(replay)
    absent = idle or (failed(LIBRARY_FIT, fits[0].place) if fits else absent)
    return min(
        found,
        key=lambda each: (each[1].status != "pass", not each[0].run.is_explained, -each[0].run.steps),
        default=(None, absent),
    )


def _called(is_logistic: bool, again: bool) -> str:
    return NAMES[is_logistic] + " with the extra point" * again


def _scores(weights: Array, rows: Array, pairs: bool = False) -> dict[str, Any]:
    """The second is also accepted as an error. With `pairs`, every prediction meets every label."""
    z, y = rows[:, :2] @ weights[1:] + weights[0], rows[:, 2:] if pairs else rows[:, 2]
    right, error = y * z > 0, float(np.mean(((y > 0) - sigmoid(z)) ** 2))
    ties = (float(np.mean(y > 0)), float(np.mean(y < 0))) if not z.any() else ()
    return {MEAN_SQUARE: (1 - error, error), RAW: (float(right.mean()), int(right.sum()), *ties)}


def _scored(work: Work, is_logistic: bool, again: bool) -> Finding:
    (train, test), what = _split(work), f"the test scores of {_called(is_logistic, again)}"
    visits, training = _training(work, is_logistic, again)
    if visits is None and not _is_idle(training):
        return training if training.status == "review" else missing(what)
    final, file = visits.run.final if visits else np.zeros(3), table(work.data)
    rest = file[~np.isin(file[:, 0], visits.table[:, 0])] if visits else test
    others = {
        CALLED[each] + "|$^" * k: _scores(run.final, test)
        for each in NAMES
        for k, run in enumerate(_methods(work)[each].runs[:12])
        if not (visits and run is visits.run)
    }
    splits = [train, file, test[1:], file[len(train) - 1 :], file[: len(test)]]
    splits += [np.vstack([train, EXTRA]), np.vstack([test, EXTRA]), file[len(test) :]]
    wrong = {Mistake("wrong-split", learners.WRONG_SPLIT.advice): _scores(final, rows) for rows in splits}
    for keys in ([MEAN_SQUARE], [RAW], [MEAN_SQUARE, RAW]):
        paired = {key: each for key, each in _scores(final, test, pairs=True).items() if key in keys}
        wrong[Mistake("broadcast", BROADCAST.advice, slip="scores")] = _scores(final, test) | paired
    findings = [
        value(work, _scores(final, rows), what, wrong, called=f"{CALLED[is_logistic]}|^$$", others=others)
        for rows in (test, rest)
        if len(rows)
    ]
    if not np.isfinite(final).all() and any(text.has_overflow or len(text.decimals) for text in work.texts):
        return training
    doubt = [training] if training.status == "review" else []  # its weights may have been misread
    return min([*doubt, *findings], key=lambda finding: finding.status != "pass")


@check("ex1", "The perceptron")
def perceptron(work: Work) -> Finding:
    return _training(work, False, False)[1]


@check("ex1", "Errors and weights after each epoch")
def log(work: Work) -> Finding:
    visits, training = _training(work, False, False)
    absent = missing("the number of errors and the weights after each epoch, in the output")
    if training.status != "pass" or visits is None:
        is_shown = work.shown(visits.run.final[1:]) if visits else _is_idle(training) and work.shown([0, 0])
        return training if is_shown or training.status == "review" else absent
    counts, weights = zip(*visits.by_epoch(), strict=True)
    if not all(map(work.shown, weights)):
        return absent
    together = [
        work.shown([*each, count], within=5 + 3 * len(counts)) for count, each in zip(counts, weights, strict=True)
    ]
    listed = (
        text
        for text in work.texts
        if any(tuple(text.numbers[k : k + len(counts)]) == counts for k in range(len(text.numbers)))
    )
    if text := together[0] if all(together) else next(listed, None):
        return passed(text.place)
    place = text.place if (text := work.shown(weights[0])) else None
    why = "The numbers of errors that are shown are not those of your run."
    return failed(why, place, expected=f"{counts[0]} in the first epoch")


@check("ex1", "Both test scores", id="scores")
def perceptron_scores(work: Work) -> Finding:
    return _scored(work, False, False)


@check("ex1", "The points by class, with the boundary", id="boundary")
def perceptron_boundary(work: Work) -> list[Finding]:
    (visits, training), train = _training(work, False, False), _split(work)[0]
    rows = train if visits is None else visits.table
    line, marked = boundary(work, rows[:, :2], rows[:, 2], [visits.run.final] if visits else [])
    for axes in plots_of(work, train[:, :2]) if marked.status == "pass" else ():
        if not any(
            np.isin(mark.x, _split(work)[1][:, :2]).mean() > 0.1 for mark in axes.marks if mark.kind == "points"
        ):
            marked = misnamed([axes.title], "the training points", SPLITS, axes.place) or marked
    has_no_line = _is_idle(training) or (visits and not np.abs(visits.run.final).max() > 0)
    return [training if (has_no_line or training.status == "review") and marked.status == "pass" else line, marked]


@check("ex2", "Logistic regression by SGD at rate 0.8")
def logistic(work: Work) -> Finding:
    return _training(work, True, False)[1]


@check("ex2", "Both test scores", id="scores")
def logistic_scores(work: Work) -> Finding:
    return _scored(work, True, False)


@check("ex3", "Both learners, with the extra point")
def retraining(work: Work) -> list[Finding]:
    return [_training(work, is_logistic, True)[1] for is_logistic in NAMES]


@check("ex3", "Both test scores of each", id="scores")
def scores_again(work: Work) -> list[Finding]:
    return [_scored(work, is_logistic, True) for is_logistic in NAMES]
