"""The marking scheme of `logistic-data`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

import re
from importlib import import_module
from typing import Any

import numpy as np

from assignments.common.hints import HINTS
from assignments.common.logistic import sigmoid
from grader import api
from grader.api import Array, Finding, Homework, Mistake, Work, boundary, failed, misnamed, missing, passed, review
from reference import SOLUTIONS

from . import mistakes
from .fit import best, classified, computed, fit
from .sample import LOGIT_TOLERANCE, TRUTH, N, has_boundary, sample

DRAWS = r"(uniform|random\w*|rand|ranf|sample)$"

homework = Homework(
    keywords={"ex1": ("random", "rng"), "ex2": ("fit", "minimize", "grad", "newton"), "ex3": ("0.5", "threshold")},
    hints=HINTS,
    solution=SOLUTIONS / "logistic_data.py",
    metrics=lambda data: import_module("reference.metrics.logistic_data").metrics(),
)
check = homework.check


@check("ex1", "200 points on the unit square")
def points(work: Work) -> Finding:
    if (X := sample(work).X) is None:
        return missing("200 random points in the plane")
    place = work.place_of(X[:, 0])
    if len(X) == N and work.tolerance.is_uniform(X) and np.ptp(X, axis=0).min() > 0.9:
        return passed(place, "statistical")
    observed = f"{len(X)} points from {X.min():.3g} to {X.max():.3g}"
    return failed(mistakes.OTHER_FEATURES, place, observed=observed, expected="200 points from 0 to 1", values=X[:, 0])


@check("ex1", "Probabilities under the true parameters")
def probabilities(work: Work) -> Finding:
    drawn = sample(work)
    if drawn.X is None or drawn.parameters is None:  # they may be computed row by row and never kept
        return finding if (finding := labels(work)).status != "missing" else missing("the probabilities")
    theta, column = drawn.parameters
    if np.allclose(theta, [0, *TRUTH], atol=LOGIT_TOLERANCE):
        return passed(work.place_of(column))
    why = mistakes.FLIPPED if np.allclose(-theta, [0, *TRUTH], atol=LOGIT_TOLERANCE) else mistakes.OTHER_PARAMETERS
    observed, expected = (theta, np.r_[0, TRUTH]) if theta[0] else (theta[1:], TRUTH)
    return failed(why, work.place_of(column), observed=observed, expected=expected, values=column)


def _lone_draws(work: Work) -> list[Any]:
    return [each for each in work.calls(DRAWS) if each.result is not None and each.result.size == 1]


def _fault_of(work: Work, y: Array) -> Mistake | None:
    drawn, p = sample(work), sample(work).p
    if drawn.is_threshold(y):
        lone = [each.result for each in _lone_draws(work)]
        is_one_draw = (y != (p >= 0.5)).any() or 0 < len(lone) < 4
        is_one_draw = is_one_draw and any(np.ptp(y - (u < p)) * np.ptp(y + (u < p)) == 0 for u in lone)
        return mistakes.ONE_DRAW if is_one_draw else mistakes.THRESHOLDED
    given = [
        q.ravel() if each.result is not None and each.result.flat[0] == y[0] else 1 - q.ravel()
        for each in work.calls("binomial|bernoulli|rvs", behind=y)[:1]
        for q in each.arguments
        if q.size == len(y) and 0 <= q.min() < q.max() <= 1
    ]
    columns = [each for each in drawn.before_labels if 0 <= each.min() <= each.max() <= 1 and len(np.unique(each)) > 2]
    is_compared = any((y == (u < p)).all() or (y == (u > 1 - p)).all() for u in columns)
    if is_compared or any(np.allclose(q, p, atol=1e-3) for q in given):
        return mistakes.LOGIT_NOISE if drawn.noises else None
    if any(np.allclose(q, 1 - p, atol=1e-3) for q in given) or any((y == (u >= p)).all() for u in columns):
        return mistakes.FLIPPED
    if drawn.noises:
        return mistakes.LOGIT_NOISE
    draws = (each.result for each in work.calls(DRAWS, behind=y))
    uniforms = [each.ravel() for each in draws if each is not None and each.size == len(y)]
    if given or any((y == (u < q)).all() for u in uniforms for q in columns):
        return mistakes.NOT_BERNOULLI
    is_likely, is_flipped = (work.tolerance.is_bernoulli(each, p, drawn.X - 0.5) for each in (y, 1 - y))
    return None if is_likely else mistakes.FLIPPED if is_flipped else mistakes.NOT_BERNOULLI


@check("ex1", "Bernoulli labels")
def labels(work: Work) -> Finding:
    X, y = sample(work).X, sample(work).y
    mistake = None if y is None else _fault_of(work, y)
    if X is not None and (y is None or mistake is mistakes.THRESHOLDED) and (event := work.broadcast()) is not None:
        return failed(api.BROADCAST, work.tape.site(event).place, event=event)
    if y is None:
        lone = [] if X is None else _lone_draws(work)
        return failed(mistakes.ONE_DRAW, lone[0].place) if 0 < len(lone) < 4 else missing("the labels")
    return failed(mistake, work.place_of(y), values=y) if mistake else passed(work.place_of(y), "statistical")


@check("ex2", "The maximum-likelihood fit, without intercept or penalty", id="fit")
def maximum_likelihood(work: Work) -> Finding:
    if found := fit(work):
        weights = found.normal[1:]
        if found.mistake:
            return failed(found.mistake, found.place, observed=weights, expected=best(work), values=weights)
        if not found.place:
            return missing("the fitted parameters in the output (your code computes them, so print them)")
        false = api.misnamed_numbers(work, weights, "the fit", mistakes.RESULTS)
        return false or passed(found.place, facts={"fitted parameters": str(weights.round(4))})
    if sample(work).y is None and labels(work).status == "fail" and (work.ends(2) or work.calls("fit$|minimize")):
        return labels(work)  # labels of a single class leave nothing to fit
    if any(not np.isfinite(end).all() for end in work.ends(2)):
        return failed("The optimiser diverged: its parameters overflow.")
    for end, text in ((end, text) for end in work.ends(2) if end.all() and (text := work.shown(end))):
        if sample(work).y is None:
            return review("These parameters come from a loop. Are they a fit to the sample?", text.place, observed=end)
        return failed(mistakes.NO_MAXIMUM, text.place, observed=end, expected=best(work), values=end)
    return missing("the fitted parameters")


@check("ex2", "The points by label, with the fitted boundary", id="boundary")
def fitted_boundary(work: Work) -> list[Finding]:
    drawn, found = sample(work), fit(work)
    if drawn.y is None:
        is_drawn = labels(work).status == "fail" and any(map(has_boundary, drawn.plots(drawn.X)))
        return [labels(work) if is_drawn else missing("a plot of the labelled points with the boundary")]
    ends = [np.r_[0, each] for each in (*work.ends(2), best(work))]
    normals = [found.normal, found.normal * [0, 1, 1]] if found else ends
    normals += [each.normal for pair in computed(work) if (each := classified(work, pair)) and not each.mistake]
    truth = {mistakes.TRUE_AS_FIT: [np.r_[0, TRUTH]]}
    line, marked = boundary(work, drawn.X, drawn.y, normals, truth, mistakes.RESULTS)
    words = [mark.label for mark in work.marks if mark.axes.place == line.place and mark.kind == "line"]
    is_called_true = words and all(misnamed([each], "the fit", mistakes.RESULTS, None) for each in words)
    if line.mistake is mistakes.TRUE_AS_FIT and is_called_true:
        line = missing("the fitted boundary, drawn with the points")
    return [line, marked]


def _repeated(work: Work) -> Finding | None:
    """A last plot that stands for exercise 3, but shows the labels of exercise 1 once more."""
    drawn = sample(work)
    if drawn.y is None or drawn.is_threshold(drawn.y) or not re.search(r"[<>]=?\s*0?\.5", work.source):
        return None
    *earlier, last = drawn.plots(drawn.X, drawn.y) or [None]
    is_meant = any(map(has_boundary, earlier)) and (not has_boundary(last) or re.search(r"[Tt]hresh|0\.5", last.title))
    return failed(mistakes.SAMPLED_AGAIN, last.place) if is_meant else None


@check("ex3", "Labels by a threshold of 0.5")
def threshold(work: Work) -> Finding:
    drawn = sample(work)
    if not (found := drawn.thresholded):
        return _repeated(work) or missing("labels from a threshold on the probabilities")
    noisy = drawn.aligned(drawn.X) if drawn.noises else []
    if right := [y for y in found for p in (drawn.p, *noisy) if (y == (p >= 0.5)).all()]:
        return passed(work.place_of(right[0]))
    y, place = found[-1], work.place_of(found[-1])
    if any((each == (drawn.p >= sigmoid(0.5))).all() for each in found):
        return failed(mistakes.LOGIT_THRESHOLD, place, values=y)
    if (y == (drawn.p < 0.5)).all() or not drawn.is_threshold(y):
        return failed("These labels are not 1 where the true probability is at least 0.5.", place, values=y)
    observed = f"about {drawn.p[y == 1].min():.2f}"
    return failed(mistakes.OTHER_THRESHOLD, place, observed=observed, expected=0.5, values=y)


@check("ex3", "The plot of those labels")
def contrast(work: Work) -> Finding:
    drawn = sample(work)
    for y in drawn.thresholded:
        if y.all():
            return passed(drawn.plots(drawn.X)[-1].place)
        # If the labels of exercise 1 were thresholded too, their plot does not count twice.
        if len(drawn.plots(drawn.X, y)) > np.array_equal(y, drawn.y):
            plot = drawn.plots(drawn.X, y)[-1]
            false = misnamed([plot.title], "the thresholded labels", mistakes.LABELS, plot.place)
            level = re.search(r"thresh\D{0,12}(0\.\d+)", plot.title, re.I)
            if level and float(level[1]) != 0.5 and (y == (drawn.p >= 0.5)).all():
                false = api.mislabelled(plot.title, f"the threshold {level[1]}", "the labels at 0.5", plot.place)
            return false or boundary(work, drawn.X, y, [])[1]
    return _repeated(work) or missing("a plot of the points, marked by the thresholded labels")
