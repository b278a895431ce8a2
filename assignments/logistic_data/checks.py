"""The marking scheme of `logistic-data`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

import re
from typing import Any

import numpy as np

from grader.api import Finding, Homework, Work, boundary, failed, missing, passed, review, show, shows_classes, verdict
from reference import SOLUTIONS
from reference.classification import fit_logistic, sigmoid

from . import generation, mistakes
from .fit import best, fit, overflowed, right_fits, unexplained
from .sample import TRUTH, N, sample
from .thresholds import LOGIT_LEVEL, repeated, thresholded


def _metrics(_: bytes | None) -> dict[str, Any]:
    rng = np.random.RandomState(1)
    X = rng.rand(N, 2)
    p = sigmoid(X @ TRUTH)
    y = rng.binomial(1, p)
    return {"legacy_seed": 1, "probabilities": p, "labels": y, "fit": fit_logistic(X, y)}


homework = Homework(
    keywords={"ex1": ("random", "rng"), "ex2": ("fit", "minimize", "grad", "newton"), "ex3": ("0.5", "threshold")},
    solution=SOLUTIONS / "logistic_data.py",
    metrics=_metrics,
)
check = homework.check


@check("ex1", "200 points on the unit square")
def points(work: Work) -> Finding:
    return generation.features(sample(work))


@check("ex1", "Probabilities under the true parameters")
def probabilities(work: Work) -> Finding:
    return generation.probabilities(sample(work))


@check("ex1", "Bernoulli labels")
def labels(work: Work) -> Finding:
    return generation.bernoulli(sample(work))


@check("ex2", "The maximum-likelihood fit, without intercept or penalty", id="fit")
def maximum_likelihood(work: Work) -> Finding:
    found = fit(work)
    if found is None:
        return _inherited(work) or _without_a_fit(work)
    if found.place is None and not found.mistake:
        return missing("the fitted parameters in the output (your code computes them, so print them)")
    details: dict[str, Any] = (
        {"observed": show(found.normal[1:]), "expected": show(best(work))} if found.mistake else {}
    )
    return verdict(found.mistake, found.place, facts={"fitted parameters": show(found.normal[1:])}, **details)


def _without_a_fit(work: Work) -> Finding:
    if place := overflowed(work):
        return failed("The optimiser diverged: its parameters overflow.", place)
    if place := unexplained(work):
        return review("These parameters come from a loop, but are no fit to the sample that was found.", place)
    return missing("the fitted parameters")


@check("ex2", "The points by label, with the fitted boundary", id="boundary")
def fitted_boundary(work: Work) -> list[Finding]:
    drawn, found = sample(work), fit(work)
    if drawn.labels is None:
        return [_inherited(work) or missing("a plot of the labelled points with the boundary")]
    normals = [found.normal, found.normal * [0, 1, 1]] if found else [np.r_[0, best(work)]]
    normals += right_fits(work) if found else []  # another solver's may be the one that is drawn
    line, marked = boundary(work, drawn.X, drawn.y, normals, {mistakes.TRUE_AS_FIT: [np.r_[0, TRUTH]]})
    if line.mistake is mistakes.TRUE_AS_FIT and _is_called_true(work, line):
        line = missing("the fitted boundary, drawn with the points")
    return [line, marked]


def _is_called_true(work: Work, line: Finding) -> bool:
    marks = [mark for mark in work.marks if mark.axes.place == line.place and mark.kind == "line"]
    return bool(marks) and all(re.search(r"\b(true|ver[oai])\b", mark.label, re.I) for mark in marks)


@check("ex3", "Labels by a threshold of 0.5")
def threshold(work: Work) -> Finding:
    drawn = sample(work)
    candidates = thresholded(work)
    if not candidates:
        return _repeated(work) or missing("labels from a threshold on the probabilities")
    for mistake, level in [(None, 0.5), (mistakes.LOGIT_THRESHOLD, LOGIT_LEVEL)]:
        if places := [place for y, place in candidates if np.array_equal(y, drawn.p >= level)]:
            return verdict(mistake, places[0])
    y, place = candidates[-1]
    if labels(work).mistake is mistakes.LOGIT_NOISE and any(np.array_equal(y, p >= 0.5) for p, _ in drawn.aligned()):
        return passed(place)
    if np.array_equal(y, drawn.p < 0.5) or not drawn.is_threshold(y):
        return failed("These labels are not 1 where the true probability is at least 0.5.", place, method="exact")
    return failed(mistakes.OTHER_THRESHOLD, place, observed=f"about {drawn.p[y == 1].min():.2f}", expected="0.5")


@check("ex3", "The plot of those labels")
def contrast(work: Work) -> Finding:
    drawn = sample(work)
    for y, _ in thresholded(work):
        plots = [axes for axes in work.axes if shows_classes(axes, drawn.X, y)]
        # If the labels of exercise 1 were thresholded too, their plot does not count twice.
        if len(plots) > (drawn.labels is not None and np.array_equal(y, drawn.y)):
            return passed(plots[-1].place)
    return _repeated(work) or missing("a plot of the points, marked by the thresholded labels")


def _repeated(work: Work) -> Finding | None:
    place = repeated(work)
    return failed(mistakes.SAMPLED_AGAIN, place, method="exact") if place else None


def _inherited(work: Work) -> Finding | None:
    """Labels of a single class leave nothing to fit."""
    finding = labels(work)
    return finding if finding.status == "fail" else None
