"""The marking scheme of `supervised`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

import itertools
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from assignments.common import logistic, scores
from assignments.common.findings import best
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
def descent(work: Work) -> list[Finding]:
    """The loss is written in this exercise, though it may first be used in the next."""
    own = _clusters(work).where(lambda run: work.is_called_here(run.began), batch=None)
    steps = followed(own if own.runs else _clusters(work).where(batch=None))
    loss = followed(own, LOSS) if own.runs else missing("")
    loss = loss if loss.status in ("pass", "fail") else followed(_clusters(work), LOSS)
    is_slip = (
        loss.mistake in logistic.LOSSES
        and loss.run
        and not (loss.run.mistake or loss.run.flaw)
        and work.is_here(work.place_of(loss.values))
    )
    return [steps, loss] if is_slip else [steps]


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
                mistakes.NOT_FULL, run.place, observed=run.batch, expected=run.table.n, values=run.batch, run=run
            )
    return findings


check("ex2", "SGD at batch sizes 1, 10 and N", id="descent")(_by_size)
check("ex2", "A loss curve for each batch size", id="loss-curves")(lambda work: _by_size(work, LOSS))
check("ex2", "An accuracy curve for each batch size", id="accuracy-curves")(lambda work: _by_size(work, ACCURACY))


class Scored(NamedTuple):
    """A trained model on some rows."""

    run: Run
    z: Array
    rows: Any
    is_seen: bool  # the code held these logits

    def at(self, threshold: float = 0.5) -> scores.Outcome:
        return sigmoid(self.z) >= threshold, self.rows.y

    def slips(self, threshold: float = 0.5) -> dict[Mistake, scores.Outcome]:
        wrong = {mistakes.THRESHOLD_IGNORED: self.at(), LOGIT_THRESHOLD: (self.z >= threshold, self.rows.y)}
        return wrong if self.is_seen else {mistakes.THRESHOLD_IGNORED: self.at()}


@shared
def _scored(work: Work, name: str) -> list[Scored]:
    """Each trained model on its own rows, and on others that the code applied it to. Those that it did come first."""
    replay, own, others = _clusters(work) if name == "clusters" else _trained(work, name), [], []
    for run in (run for run in replay.runs[-24:] if run.steps > 2 and (run.is_explained or run is replay.best())):
        batches = {each.batch for each in replay.runs if not each.is_full}
        features = np.sort(run.table.features, axis=None)
        for rows in (run.table, *_held_tables(work, run.table.features.shape[1])):
            if rows is run.table or not (
                rows.n in batches or np.array_equal(np.sort(rows.features, axis=None), features)
            ):
                z = logits(run, run.final, rows.X)
                found = Scored(run, z, rows, logistic.were_held(work, z, run.final[0]))
                own += [found] if rows is run.table else []
                others += [found] if rows is not run.table and found.is_seen else []
    return sorted([*others[-12:], *own], key=lambda each: not each.is_seen)


@shared
def _held_tables(work: Work, features: int) -> list[Any]:
    """The likeliest few of each length."""
    groups = work.tables_by_length([features], labels=True, shortest=12)
    likeliest = filter(None, (list(itertools.islice(group, 10)) for group in groups))
    return [each for group in itertools.islice(likeliest, 10) for each in group]


def _without_model(replay: Replay, what: str) -> Finding:
    steps = followed(replay)
    if steps.status == "review" or not replay.runs:
        return steps if steps.status == "review" else missing(f"{what} of a trained model")
    return review(f"No trained model was found. Does the work show {what} of one?", steps.place)


def _at_thresholds(work: Work, keys: Sequence[str], what: str) -> list[Finding]:
    """One model must serve all three."""

    def judge(model: Scored, level: float) -> Finding:
        others = {called: model.at(each) for each, called in THRESHOLDS.items() if each != level}
        title, own, called = f"{what} at the threshold {level}", [model.at(level)], THRESHOLDS[level]
        return scores.shown(work, own, keys, title, model.slips(level), called, others, is_seen=model.is_seen)

    judged = []
    for model in _scored(work, "clusters"):
        judged.append([judge(model, level) for level in THRESHOLDS])
        if all(each.status == "pass" for each in judged[-1]):
            false = scores.false_curves(work, model.at) if keys == scores.RATIOS else None
            return [false or judged[-1][0], *judged[-1][1:]]
    return max(
        judged or [[_without_model(_clusters(work), what)]],
        key=lambda findings: sum(4 * (f.status == "pass") + f.is_named + (f.status == "fail") for f in findings),
    )


check("ex3", "The confusion matrix at three thresholds", id="confusion")(
    lambda work: _at_thresholds(work, scores.COUNTS, "the confusion matrix")
)
check("ex3", "Accuracy, precision, recall and F1 at three thresholds", id="scores")(
    lambda work: _at_thresholds(work, scores.RATIOS, "the scores")
)


def _trained(work: Work, name: str) -> Replay:
    """A loop that neither rule explains is the attempt at the one that has no run, and Adam's has its decays."""
    replay = _methods(work)[name]
    return replay.where(
        lambda run: (
            run.is_explained or any(each.holds(0.9) or each.holds(0.999) for each in run.passes[:2]) == (name == "adam")
        ),
        name.upper() if name == "sgd" else "Adam",
    )


def _prepared(work: Work, rows: Any, *, has_bias: bool = True, slack: float = 0.25) -> Finding:
    X, slack = rows.features, 3e-3 if rows.n == len(table(work.data, COLUMNS)) else slack
    is_label = np.array([len(np.unique(column)) == 2 for column in X.T])
    is_off = (np.abs(X.mean(axis=0)) > slack) | (np.abs(X.std(axis=0) - 1) > slack)
    faults = {
        mistakes.LABEL_LEAK: is_label.any(),
        mistakes.FEATURES_RAW: is_off.any(),
        mistakes.NO_BIAS: not has_bias,
        mistakes.OTHER_FEATURES: X.shape[1] != 8 or not work.evidence.data_reads,
    }
    column = X[:, (is_label if is_label.any() else is_off).argmax()]
    why = next((why for why, is_made in faults.items() if is_made), None)
    return failed(why, work.place_of(column), values=column) if why else passed(work.place_of(column))


@check("ex4", "Standardised features and a bias")
def preparation(work: Work) -> Finding:
    runs = [run for name in OPTIMISERS if (run := _trained(work, name).best()) and run.is_attempt]
    findings = [_prepared(work, run.data, has_bias=run.has_bias) for run in runs]
    for run in runs:  # a few test rows may stray far from the training rows' mean, but not as far as raw ones
        tests = (m.rows for name in OPTIMISERS for m in _scored(work, name) if m.run is run and m.rows.n < run.table.n)
        findings.append(best((_prepared(work, rows, slack=5) for rows in tests), findings[0]))
    held = (_prepared(work, each) for each in itertools.islice(work.tables([8], labels=True), 40))
    standardised = (each for each in held if each.status == "pass")
    return min(findings, key=lambda f: f.status == "pass", default=None) or next(
        standardised, missing("the standardised data")
    )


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
    def judge(name: str, other: str, keys: Sequence[str], what: str) -> Finding:
        if not (models := _scored(work, name)):
            return _without_model(_trained(work, name), what)
        others = {f"{other}|$^{k}": each.at() for k, each in enumerate(_scored(work, other))}
        title, own = f"{what} of {_trained(work, name).what}", [each.at() for each in models]
        return scores.shown(work, own, keys, title, models[0].slips(), name, others, is_seen=models[0].is_seen)

    parts = ((scores.COUNTS, "the confusion matrix"), (scores.RATIOS, "the final scores"))
    return [judge(*names, *part) for names in (OPTIMISERS, OPTIMISERS[::-1]) for part in parts]
