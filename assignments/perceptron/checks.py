"""The marking scheme of `perceptron`. Points are in rubric.toml, and the named mistakes in learners.py."""

from dataclasses import replace
from typing import Any

import numpy as np

from grader.api import DataFile, Finding, Homework, Work, boundary, failed
from reference import SOLUTIONS

from .evidence import Outcome, runs
from .learners import LOGISTIC, PERCEPTRON, by_epoch, scores, training_rows

PERCEPTRON_AGAIN, LOGISTIC_AGAIN = replace(PERCEPTRON, extra_label=-1), replace(LOGISTIC, extra_label=-1)


def _metrics(data: bytes | None) -> dict[str, Any]:
    assert data is not None
    names = ("perceptron", "logistic", "perceptron_with_extra_point", "logistic_with_extra_point")
    trained = [by_epoch(data, learner)[0] for learner in (PERCEPTRON, LOGISTIC, PERCEPTRON_AGAIN, LOGISTIC_AGAIN)]
    return {
        name: {"weights": weights, "raw_and_mean_square_accuracy": scores(data, weights[-1])}
        for name, weights in zip(names, trained, strict=True)
    }


homework = Homework(
    data=DataFile("synthetic.txt", width=3),
    keywords={"ex1": ("perceptron", "error"), "ex2": ("sigmoid", "logistic", "exp("), "ex3": ("-0.5", "-.5")},
    solution=SOLUTIONS / "perceptron.py",
    metrics=_metrics,
)
check = homework.check


@check("ex1", "The perceptron")
def perceptron(work: Work) -> Finding:
    return runs(work).training(runs(work).perceptron, PERCEPTRON, "the perceptron")


@check("ex1", "Errors and weights after each epoch")
def log(work: Work) -> Finding:
    return runs(work).log(runs(work).perceptron)


@check("ex1", "Both test scores", id="scores")
def perceptron_scores(work: Work) -> Finding:
    return runs(work).scoring(runs(work).perceptron, "the perceptron")


@check("ex1", "The points by class, with the boundary", id="boundary")
def perceptron_boundary(work: Work) -> list[Finding]:
    found, outcome = runs(work), runs(work).perceptron
    X, y = training_rows(found.data, replace(outcome.learner if outcome else PERCEPTRON, bias=False))
    normals = [np.r_[outcome.final[2:].sum(), outcome.final[:2]]] if outcome else []
    findings = boundary(work, X, y, normals)
    if outcome and outcome.mistake and outcome.mistake.slip and work.axes:  # there may be no line to draw
        return [each if each.status == "pass" else failed(outcome.mistake, outcome.place) for each in findings]
    return findings


@check("ex2", "Logistic regression by SGD at rate 0.8")
def logistic(work: Work) -> Finding:
    return runs(work).training(runs(work).logistic, LOGISTIC, "logistic SGD")


@check("ex2", "Both test scores", id="scores")
def logistic_scores(work: Work) -> Finding:
    return runs(work).scoring(runs(work).logistic, "logistic SGD")


def _again(work: Work) -> dict[str, Outcome | None]:
    found = runs(work)
    return {
        "the perceptron with the extra point": found.again(found.perceptron, PERCEPTRON, 2),
        "logistic SGD with the extra point": found.again(found.logistic, LOGISTIC, 3),
    }


@check("ex3", "Both learners, with the extra point")
def retraining(work: Work) -> list[Finding]:
    pairs = zip(_again(work).items(), (PERCEPTRON_AGAIN, LOGISTIC_AGAIN), strict=True)
    return [runs(work).training(outcome, learner, what) for (what, outcome), learner in pairs]


@check("ex3", "Both test scores of each", id="scores")
def scores_again(work: Work) -> list[Finding]:
    return [runs(work).scoring(outcome, what) for what, outcome in _again(work).items()]
