"""The marking scheme of `unsupervised`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

import re
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from assignments.common import scores
from assignments.common.findings import best
from assignments.common.hints import HINTS
from grader.api import LIBRARY_FIT, DataFile, Finding, Homework, Work, failed, missing, review, table
from reference import SOLUTIONS

from . import approximation, classifiers, clouds
from .approximation import RANKS, Matrix, matrices
from .projection import COLUMNS, Projection, projections

FIRST_PAIR = {3, 4}
homework = Homework(
    data=DataFile(
        "train.csv",
        COLUMNS,
        layout=COLUMNS,
        exercises=("ex5", "ex6"),
        source="https://www.kaggle.com/datasets/animatronbot/mnist-digit-recognizer",
        stand_in=lambda: import_module("reference.datasets").digits_stand_in(),
    ),
    keywords={
        "ex1": ("svd",),
        "ex2": ("rank", "[:k]", ":k]"),
        "ex3": ("camera", "compress"),
        "ex5": ("3d", "pca"),
        "ex6": ("centroid", "sigmoid"),
    },
    hints=HINTS,
    solution=SOLUTIONS / "unsupervised.py",
    metrics=lambda data: import_module("reference.metrics.unsupervised").metrics(
        table(data, COLUMNS) if data else None
    ),
)
check = homework.check


def _matrices(work: Work) -> list[Matrix]:
    """Those that may be this exercise's. That of ex1 is the one whose singular values are shown."""
    found = [each for each in matrices(work) if work.exercise == "ex2" or each.is_image == (work.exercise == "ex3")]
    if work.exercise != "ex1":
        return found
    here = [
        each for each in found if work.is_here((call := matrices(work)[each]).place) or work.is_called_here(call.event)
    ] or found[:1]
    return [each for each in here if approximation.singular_values(work, each).status == "pass"] or here


def _of_a_matrix(judge: Callable[[Work, Matrix], Finding]) -> Callable[[Work], Finding]:
    return lambda work: best((judge(work, each) for each in _matrices(work)), missing("an SVD"))


check("ex1", "The SVD of a non-square matrix", id="svd")(_of_a_matrix(approximation.shape))
check("ex1", "The error of the reconstruction", id="reconstruction")(_of_a_matrix(approximation.reconstruction))
check("ex1", "The singular values, printed and plotted", id="singular-values")(
    _of_a_matrix(approximation.singular_values)
)
check("ex2", "The error at rank k, against k", id="errors")(_of_a_matrix(approximation.errors))


@check("ex3", "The picture at five ranks")
def images(work: Work) -> list[Finding]:
    judged = [approximation.images(work, each) for each in _matrices(work)] or [[missing("the SVD of the picture")]]
    return max(judged, key=lambda findings: sum(each.status == "pass" for each in findings))


check("ex3", "The error against k", id="errors")(_of_a_matrix(partial(approximation.errors, ranks=RANKS)))
check("ex3", "The compression factor against k", id="factors")(_of_a_matrix(approximation.factors))


def _unprojected(work: Work, what: str) -> Finding:
    """The verdict where no projection of the file's rows was found."""
    takes_last = re.search(r"[:,] *-1 *\]", work.source) and re.search(r": *(-1|784) *\]", work.source)
    if takes_last and work.evidence.data_reads:
        return review("This work may expect the label in the last column, and the file has it first. Is it right?")
    fits = work.calls("transform$") if re.search(r"sklearn.*(PCA|TruncatedSVD)", work.source) else []
    firsts = {mark.x[0] for mark in work.marks}
    if fit := next((call for call in fits if call.result is not None and firsts & {*call.result.T[0].flat}), None):
        return failed(LIBRARY_FIT, fit.place, event=fit.event)
    return missing(what)


def _of_pairs(judge: Callable[[Work, Projection], Finding], what: str, first: bool | None = True) -> Any:
    """Of the first pair of digits, the others, or all. One right attempt does for a pair, and no pair may be wrong."""

    def verdict(work: Work) -> Finding:
        found = [each for each in projections(work) if len(each.pair) == 2 and first in (None, each.pair == FIRST_PAIR)]
        verdicts = [
            best((judge(work, each) for each in found if each.pair == pair), missing(what))
            for pair in dict.fromkeys(frozenset(each.pair) for each in found)
        ]
        finding = next((each for each in verdicts if each.status == "fail"), None) or best(
            verdicts, missing(what) if projections(work) else _unprojected(work, what)
        )
        if finding.status == "missing" and (work.exercise == "ex5" or not found) and (plot := clouds.unread(work)):
            return review(
                f"The rows behind this plot were not found. Does the work have {what}?", plot.place, hides_work=True
            )
        return finding

    return verdict


for id, title, judge, what, first in (
    (
        "components",
        "Digits 3 and 4, split, centred and projected",
        clouds.components,
        "digits 3 and 4, projected",
        True,
    ),
    ("scatter", "Training and test points by digit", clouds.with_test, "a plot of digits 3 and 4", True),
    ("other-pair", "Another pair of digits", clouds.by_digit, "a plot of another pair of digits", False),
    ("three-components", "Three components", clouds.in_three_dimensions, "a 3D plot", None),
):
    check("ex5", title, id=id)(_of_pairs(judge, what, first))

check("ex6", "Logistic regression by SGD on the components", id="logistic")(
    _of_pairs(classifiers.trained, "logistic regression on digits 3 and 4")
)
check("ex6", "The centroids", id="centroids")(_of_pairs(classifiers.has_centroids, "the centroids"))


@check("ex6", "The test scores of both classifiers", id="scores")
def test_scores(work: Work) -> list[Finding]:
    return [
        _of_pairs(partial(classifiers.scored, name=name, keys=keys), "the test scores")(work)
        for name in classifiers.CALLED
        for keys in (scores.COUNTS, classifiers.RATIOS)
    ]


check("ex6", "Boundary, centroids and errors in a plot", id="plot")(
    _of_pairs(classifiers.drawn, "the plot of both classifiers")
)
check("ex6", "Other pairs of digits", id="other-pairs")(
    _of_pairs(classifiers.repeated, "both classifiers on another pair of digits", False)
)
