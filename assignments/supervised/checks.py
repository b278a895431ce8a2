"""The marking scheme of `supervised`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

import itertools
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import numpy as np

from assignments.common import logistic, scores
from assignments.common.hints import HINTS
from assignments.common.logistic import ACCURACY, LOGIT_THRESHOLD, LOSS, cross_entropy, logits, sigmoid
from assignments.common.minibatch import START_MUTATED, at_size
from grader.api import (
    Array,
    DataFile,
    Descent,
    Finding,
    Homework,
    Mistake,
    Replay,
    Run,
    View,
    Work,
    failed,
    followed,
    missing,
    passed,
    plots_of,
    review,
    shared,
    table,
)
from reference import SOLUTIONS

from . import mistakes

COLUMNS = (
    "Pregnancies",
    "Glucose",
    "BloodPressure",
    "SkinThickness",
    "Insulin",
    "BMI",
    "DiabetesPedigreeFunction",
    "Age",
    "Outcome",
)
THRESHOLDS = {0.5: r"(?<![\d.])0?\.50*(?!\d)", 0.3: r"(?<![\d.])0?\.30*(?!\d)", 0.7: r"(?<![\d.])0?\.70*(?!\d)"}
OPTIMISERS = ("sgd", "adam")
homework = Homework(
    data=DataFile(
        "diabetes.csv",
        COLUMNS,
        layout=COLUMNS,
        exercises=("ex4",),
        digest="3e5bd23b2c24c831",
        source="https://www.kaggle.com/datasets/uciml/pima-indians-diabetes-database",
        stand_in=lambda: import_module("reference.datasets").diabetes_stand_in(),
    ),
    keywords={"ex1": ("scatter", "boundary"), "ex2": ("batch",), "ex3": ("0.7", "thresh"), "ex4": ("diabetes", "adam")},
    hints=HINTS,
    solution=SOLUTIONS / "supervised.py",
    metrics=lambda data: import_module("reference.metrics.supervised").metrics(table(data, COLUMNS) if data else None),
)
check = homework.check


@shared
def _methods(work: Work) -> dict[str, Replay]:
    views, found = [LOSS, ACCURACY, logistic.ERROR_RATE], {}
    found["clusters"] = Replay(
        work, Descent(cross_entropy, features=2, labels=True), mistakes=mistakes.OF_CLUSTERS, views=views
    )
    for name, rule, wrong in (("sgd", None, mistakes.OF_SGD), ("adam", mistakes.adam, mistakes.OF_ADAM)):
        names = {each: lambda run, is_it=each == name: is_it for each in OPTIMISERS}
        method = Descent(cross_entropy, features=range(6, 11), labels=True, rule=rule, names=names)
        found[name] = Replay(
            work,
            method,
            {"rate": mistakes.RATE},
            mistakes=wrong,
            views=views,
            likely=lambda run: run.rate == mistakes.RATE,
        )
    return found


def _clusters(work: Work) -> Replay:
    return _methods(work)["clusters"]


@check("ex1", "Two clusters, plotted by class")
def data(work: Work) -> Finding:
    if (marked := boundary(work)[1]).status != "missing":
        return marked
    plots = (
        axes
        for each in itertools.islice(work.tables([2], labels=True), 24)
        for axes in plots_of(work, each.features, each.y)
    )
    return next((passed(axes.place) for axes in plots), missing("a plot of the points, marked by class"))


@check("ex1", "Logistic regression by GD")
def descent(work: Work) -> Finding:
    own = _clusters(work).where(lambda run: work.is_called_here(run.began), batch=None)
    return followed(own if own.runs else _clusters(work).where(batch=None))


@check("ex1", "The decision boundary over the data", id="boundary")
def drawn_boundary(work: Work) -> Finding:
    return boundary(work)[0]


boundary = shared(lambda work: logistic.drawn_boundary(_clusters(work)))


def _by_size(work: Work, view: View | None = None) -> list[Finding]:
    findings = [at_size(_clusters(work), size, view, **({"plotted": True} if view else {})) for size in (1, 10, None)]
    large = _clusters(work).where(lambda run: not run.is_full and (run.batch or 0) > max(11, run.table.n / 20))
    if large.runs:
        plot, full = followed(large, ACCURACY, plotted=True), at_size(_clusters(work), None, ACCURACY, plotted=True)
        if plot.words or (plot.status == "pass" and full.status != "pass"):
            run = large.runs[0]
            findings[2] = failed(
                mistakes.NOT_FULL, run.place, observed=run.batch, expected=run.table.n, values=run.batch
            )
    return findings


check("ex2", "SGD at batch sizes 1, 10 and N", id="descent")(_by_size)
check("ex2", "A loss curve for each batch size", id="loss-curves")(lambda work: _by_size(work, LOSS))
check("ex2", "An accuracy curve for each batch size", id="accuracy-curves")(lambda work: _by_size(work, ACCURACY))


def _predictions(work: Work, replay: Replay) -> list[tuple[Array, Array]]:
    """The logits and the labels of each trained model, on its own rows or others, those that the code held first."""
    found: list[tuple[bool, int, Array, Array, bool]] = []
    for run in (run for run in replay.runs[-24:] if run.steps > 2 and (run.is_explained or run is replay.best())):
        tables = (each for each in _held_tables(work, run.table.features.shape[1]) if not _is_a_batch(each.n, run))
        own = np.sort(run.table.features, axis=None)
        for each in (run.table, *(t for t in tables if not np.array_equal(np.sort(t.features, axis=None), own))):
            z = logits(run, run.final, each.X)
            is_held = any(_is_held(work, form) for form in (z, z - run.final[0], sigmoid(z)))
            found += [(not is_held, len(found), z, each.y, each is run.data)] if is_held or each is run.data else []
    others = [each for each in found if not each[4]][-12:]
    return [(z, y) for _, _, z, y, _ in sorted([*others, *(each for each in found if each[4])])]


@shared
def _held_tables(work: Work, features: int) -> list[Any]:
    """The likeliest few of each length."""
    by_length = itertools.islice(itertools.groupby(work.tables([features], labels=True), lambda each: each.n), 10)
    return [each for _, group in by_length for each in list(dict.fromkeys(group))[:10]]


def _is_held(work: Work, values: Array) -> bool:
    """By its first values that could not be there by chance."""
    telling = np.unique(values[:32][np.abs(values[:32] - values[:32].round()) > 1e-4])
    return len(telling) > 2 and work.holds(telling, 1e-6)


def _is_a_batch(rows: int, run: Run) -> bool:
    return rows < 12 or any(each.batch == rows and not each.is_full for each in run.siblings)


_on_clusters = shared(lambda work: _predictions(work, _clusters(work)))


def _if_sure(work: Work, finding: Finding, models: Sequence[tuple[Array, Array]]) -> Finding:
    """Other numbers are wrong only if they were made from these predictions, and not from rows that we did not find."""
    is_named = finding.is_named and finding.mistake is not LOGIT_THRESHOLD
    if finding.status != "fail" or finding.words or is_named:
        return finding
    taped = work.behind(finding.place)
    forms = (form[:32] for z, _ in models for form in (z, sigmoid(z)))
    if any(
        (taped.has(form, 10 * work.tolerance.rounding) & (np.abs(form - form.round()) > 1e-4)).sum() > 2
        for form in forms
    ):
        return finding
    return review("The rows behind these scores were not found. Are they those of the trained model?", finding.place)


def _at_thresholds(work: Work, keys: Sequence[str], what: str) -> list[Finding]:
    """One model must serve all three."""
    judged = []
    for z, y in _on_clusters(work):
        outcomes, findings = {level: (sigmoid(z) >= level, y) for level in THRESHOLDS}, []
        for level, called in THRESHOLDS.items():
            wrong = {mistakes.THRESHOLD_IGNORED: outcomes[0.5], LOGIT_THRESHOLD: (z >= level, y)}
            others = {THRESHOLDS[each]: outcome for each, outcome in outcomes.items() if each != level}
            findings.append(
                scores.shown(work, [outcomes[level]], keys, f"{what} at the threshold {level}", wrong, called, others)
            )
        judged.append(findings)
        if all(each.status == "pass" for each in findings):
            break
    unjudged = [
        absent if (absent := followed(_clusters(work))).status == "review" else missing(f"{what} of a trained model")
    ]
    best = min(
        judged,
        key=lambda findings: -sum(2 * (each.status == "pass") + each.is_named for each in findings),
        default=unjudged,
    )
    return [_if_sure(work, finding, _on_clusters(work)) for finding in best]


check("ex3", "The confusion matrix at three thresholds", id="confusion")(
    lambda work: _at_thresholds(work, scores.COUNTS, "the confusion matrix")
)
check("ex3", "Accuracy, precision, recall and F1 at three thresholds", id="scores")(
    lambda work: _at_thresholds(work, scores.RATIOS, "the scores")
)


def _trained(work: Work, name: str) -> Replay:
    """A loop that neither rule explains is the attempt at the one that has no run, and Adam's holds more state."""
    replay = _methods(work)[name]
    return replay.where(
        lambda run: run.is_explained or (len(run.frame.company) > 2 or "sqrt" in run.calls()) == (name == "adam"),
        name.upper() if name == "sgd" else "Adam",
    )


@check("ex4", "Standardised features and a bias")
def preparation(work: Work) -> Finding:
    def judge(data: Any, has_bias: bool = True) -> Finding:
        X, slack = data.features, 3e-3 if data.n == len(table(work.data, COLUMNS)) else 0.25
        is_label = np.array([len(np.unique(column)) == 2 for column in X.T])
        is_off = (np.abs(X.mean(axis=0)) > slack) | (np.abs(X.std(axis=0) - 1) > slack)
        column = X[:, (is_label if is_label.any() else is_off).argmax()]
        why: Mistake | str | None = (
            mistakes.LABEL_LEAK
            if is_label.any()
            else mistakes.FEATURES_RAW
            if is_off.any()
            else None
            if has_bias
            else mistakes.NO_BIAS
        )
        why = why or (
            None
            if X.shape[1] == 8 and work.evidence.data_reads
            else "These are not the eight features of diabetes.csv."
        )
        return failed(why, work.place_of(column), values=column) if why else passed(work.place_of(column))

    runs = [run for name in OPTIMISERS if (run := _trained(work, name).best()) and run.is_attempt]
    held = (each for each in map(judge, itertools.islice(work.tables([8], labels=True), 40)) if each.status == "pass")
    return min(
        (judge(run.data, run.has_bias) for run in runs), key=lambda each: each.status == "pass", default=None
    ) or next(held, missing("the standardised data"))


check("ex4", "SGD at batch 32 and rate 0.001, for 200 epochs", id="sgd")(lambda work: followed(_trained(work, "sgd")))


@check("ex4", "Adam with the same settings")
def adam(work: Work) -> Finding:
    finding, first = followed(_trained(work, "adam")), _trained(work, "sgd").best()
    is_continued = finding.status == "pass" and first and np.array_equal(first.final, finding.run.start)
    return failed(START_MUTATED, finding.place, run=finding.run) if is_continued else finding


@check("ex4", "Loss and accuracy curves of both")
def curves(work: Work) -> list[Finding]:
    return [followed(_trained(work, name), view, plotted=True) for name in OPTIMISERS for view in (LOSS, ACCURACY)]


@check("ex4", "The final scores of both", id="scores")
def final_scores(work: Work) -> list[Finding]:
    outcomes, findings = {name: _predictions(work, _trained(work, name)) for name in OPTIMISERS}, []
    for name, other in (OPTIMISERS, OPTIMISERS[::-1]):
        others = {f"{other}|$^{k}": (z >= 0, y) for k, (z, y) in enumerate(outcomes[other])}
        for keys, what in ((scores.COUNTS, "the confusion matrix"), (scores.RATIOS, "the final scores")):
            what, own = f"{what} of {_trained(work, name).what}", [(z >= 0, y) for z, y in outcomes[name]]
            wrong = {LOGIT_THRESHOLD: (outcomes[name][0][0] >= 0.5, own[0][1])} if own else {}
            finding = scores.shown(work, own, keys, what, wrong, name, others) if own else missing(what)
            findings.append(_if_sure(work, finding, outcomes[name]))
    return findings
