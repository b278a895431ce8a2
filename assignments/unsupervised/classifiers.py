"""Exercise 6: the two classifiers on a projection's components, and what is shown of them."""

import re
from typing import Any, NamedTuple

import numpy as np

from assignments.common import logistic, scores
from assignments.common.findings import best
from grader.api import (
    Array,
    Descent,
    Finding,
    Mistake,
    Replay,
    Run,
    Work,
    failed,
    followed,
    misnamed,
    missing,
    passed,
    plots_of,
    review,
    shared,
)

from . import clouds, mistakes
from .projection import Projection, gaps_between, projections

CALLED = {"linear": "logist|linear|logreg", "centroid": "centro|nearest|zentro|schwerp"}
# Whose errors a plot's words name. One that is titled for a boundary or the centroids may show those of either.
_ERRORS_OF = {
    "the linear classifier": "logist|bound|front|confin|grenz|centroid[sie]",
    "the centroid classifier": "centroid|nearest|bound|front|confin|grenz",
}
RATIOS = scores.RATIOS[:3]
METHOD = Descent(logistic.cross_entropy, features=2, labels=True)
descents = shared(lambda work: Replay(work, METHOD, mistakes=mistakes.OF_SGD))


class Model(NamedTuple):
    """A run on a projection's components, which may be rescaled."""

    run: Run
    positive: float  # the digit
    scale: Any
    shift: Any
    mistake: Mistake | None  # in its rows or their labels

    def features(self, points: Array) -> Array:
        return np.asarray(points * self.scale + self.shift)

    def rows(self, points: Array) -> Array:
        return np.c_[np.ones(len(points)), self.features(points)]


def _model(run: Run, points: Array, digits: Array, mistake: Mistake | None) -> Model | None:
    """If its table is these points, rescaled, or all the rows that it was seen to use are among them."""
    rescaled = logistic.rescaling(points, run.table.features)
    scale, shift = rescaled or (1, np.zeros(2))
    seen = np.concatenate([[], *(each.rows for each in run.batches.values())]).astype(int)
    seen = seen if run.rows is None else np.r_[seen, run.rows[run.rows >= 0]]
    rows = seen if len(seen) and not rescaled else np.arange(run.table.n)
    rows = rows[:: len(rows) // 60 + 1]
    gaps = gaps_between(run.table.features[rows], points * scale + shift)
    own, is_positive = digits[gaps.argmin(axis=1)], run.table.y[rows] == 1
    if not is_positive.any() or (gaps.min(axis=1) > 1e-4 * (points * scale).std()).any():
        return None
    positive = float(np.sort(own[is_positive])[is_positive.sum() // 2])
    is_apart = run.is_explained and ((own == positive) == is_positive).mean() < 0.9
    return Model(run, positive, scale, shift, mistakes.SHUFFLED_APART if is_apart else mistake)


@shared
def _models(work: Work, projection: Projection) -> list[Model]:
    """Those of the training rows, or else those that took test rows."""
    train, test = projection.train, projection.test
    for sets in ([train], [train, test], [test]) if test else ():
        points, digits = np.vstack([each.Z for each in sets]), np.hstack([each.digits for each in sets])
        mistake = mistakes.TRAINED_ON_TEST if sets[-1] is test else None
        if found := [model for run in descents(work).runs if (model := _model(run, points, digits, mistake))]:
            return found
    return []


@shared
def _states(work: Work, projection: Projection) -> list[tuple[Model, Array, bool]]:
    """The parameters of each model, and whether the code was seen to apply them to the test rows."""
    found = []
    for model in _models(work, projection):
        used = logistic.states_used(work, model.run, model.rows(projection.tested.Z))
        found += [(model, state, bool(used)) for state in used or [model.run.final]]
    return found


def _centroids(points: Array, digits: Array) -> Array:
    return np.array([points[digits == digit].mean(axis=0) for digit in np.unique(digits)])


def _planes(work: Work, projection: Projection) -> list[tuple[Any, Any]]:
    """Each scale and shift that the components are used at."""
    return [
        (1, 0),
        *((m.scale, m.shift) for m in _models(work, projection)[:4] if not np.allclose(m.scale, 1) or m.shift.any()),
    ]


@shared
def _outcomes(work: Work, projection: Projection, name: str) -> tuple[list[Array], dict[Mistake, tuple[Array, Array]]]:
    """The digit that a classifier gives each test row, in each accepted way, and by each mistake, with the truth."""
    train, test, (low, high) = projection.train, projection.tested, sorted(projection.pair)

    def linear(model: Model, state: Array, points: Array) -> Array:
        is_positive = logistic.logits(model.run, state, model.rows(points)) >= 0
        return np.where(is_positive, model.positive, low + high - model.positive)

    def nearest(points: Array, centroids: Array, scale: Any = 1) -> Array:
        return np.where(np.linalg.norm((points[:, None] - centroids) * scale, axis=2).argmin(axis=1), high, low)

    if name == "linear":
        said = [
            [linear(model, state, each.Z) for each in (test, train)] for model, state, _ in _states(work, projection)
        ]
        return [each for each, _ in said], {mistakes.ON_TRAIN: (said[0][1], train.digits)} if said else {}
    own = _centroids(train.Z, train.digits)
    right = [nearest(test.Z, own, scale) for scale, _ in _planes(work, projection)]
    return right, {
        mistakes.FARTHEST: (low + high - right[-1], test.digits),
        mistakes.FROM_TEST: (nearest(test.Z, _centroids(test.Z, test.digits)), test.digits),
        mistakes.ON_TRAIN: (nearest(train.Z, own), train.digits),
    }


def trained(work: Work, projection: Projection) -> Finding:
    models = _models(work, projection)
    known = [] if models else [model.run for each in projections(work) for model in _models(work, each)]
    if not models and (stray := next((run for run in descents(work).runs if run not in known), None)):
        return review("Is this model trained on the components of the training rows?", stray.place, hides_work=True)
    if models and all(model.mistake for model in models):
        return failed(models[0].mistake or "", models[0].run.place, run=models[0].run)
    runs = [model.run for model in models]
    finding = followed(descents(work).where(lambda run: run in runs, "these components"))
    has_schedule = finding.status == "review" and (run := finding.run) in runs and run.is_explained
    return passed(finding.place) if has_schedule and run.loss(run.final) < run.loss(run.start) else finding


def has_centroids(work: Work, projection: Projection) -> Finding:
    for cloud in filter(None, (projection.train, projection.test)):
        for scale, shift in _planes(work, projection):
            if work.holds(own := _centroids(cloud.Z * scale + shift, cloud.digits), 1e-5):
                place = work.place_of(own)
                return passed(place) if cloud is projection.train else failed(mistakes.FROM_TEST, place, values=own)
    if part := next((m.run for m in _models(work, projection) if m.run.table.n < len(projection.train.rows)), None):
        return review("This model takes part of the training rows. Are the centroids those of that part?", part.place)
    return missing("the centroid of each digit's training points")


@shared
def _of_other_pairs(work: Work, pair: frozenset[float]) -> list[scores.Outcome]:
    others = [each for each in projections(work) if each.pair != pair and _models(work, each)]
    results = ((each, said) for each in others for name in CALLED for said in _outcomes(work, each, name)[0][:1])
    return [(said == digit, each.tested.digits == digit) for each, said in results for digit in each.pair]


@shared
def _scored(work: Work, projection: Projection, name: str, keys: tuple[str, ...], digit: float) -> Finding:
    what = f"the test {'confusion matrix' if keys == scores.COUNTS else 'scores'} of the {name} classifier"
    truth, other = projection.tested.digits == digit, next(each for each in CALLED if each != name)
    (right, wrong), rivals = _outcomes(work, projection, name), _outcomes(work, projection, other)[0]
    others = {f"{CALLED[other]}|$^{k}": (said == digit, truth) for k, said in enumerate(rivals)}
    slips = {why: (said == digit, real == digit) for why, (said, real) in wrong.items()}
    is_seen = any(is_used for _, _, is_used in _states(work, projection))
    is_seen = is_seen if name == "linear" else has_centroids(work, projection).status == "pass"
    own, classes = [(said == digit, truth) for said in right], (sum(projection.pair) - digit, digit)
    elsewhere = _of_other_pairs(work, frozenset(projection.pair))
    return scores.shown(
        work, own, keys, what, slips, CALLED[name], others, is_seen=is_seen, elsewhere=elsewhere, classes=classes
    )


def scored(work: Work, projection: Projection, name: str, keys: tuple[str, ...]) -> Finding:
    """Either digit may be the positive one, and the first precision and recall tell which."""
    if not projection.test:
        return missing("the test scores")
    digits = sorted(projection.pair, reverse=True)
    if len(keys) > 1:
        digits = [d for d in digits if _scored(work, projection, "linear", RATIOS, d).status == "pass"] or digits
    return best((_scored(work, projection, name, keys, digit) for digit in digits), missing("the test scores"))


def _spots(points: Array) -> set[complex]:
    """To three digits, since the student's arithmetic differs from ours."""
    fractions, exponents = np.frexp(points)
    return set(np.ldexp(fractions.round(3), exponents) @ [1, 1j])


def _errors(work: Work, projection: Projection, name: str) -> list[set[complex]]:
    """The test points that a classifier gets wrong, with the slip that its scores show, if any."""
    test, (right, wrong) = projection.tested, _outcomes(work, projection, name)
    slip = scored(work, projection, name, scores.COUNTS).mistake
    own = [said for why, (said, truth) in wrong.items() if why is slip and truth is test.digits]
    return [_spots(test.Z[said != test.digits]) for said in own or right]


def _false_marker(work: Work, projection: Projection, drawn: dict[Any, set[complex]]) -> Finding | None:
    """Words that give a centroid to the other digit, or errors to the other classifier. 0 and 1 may be codes."""
    centres, digits = _centroids(projection.train.Z, projection.train.digits), sorted(projection.pair)
    codes = {f"the digit {digit:g}": rf"\b{digit:g}\b" for digit in digits}
    errors = {rule: _errors(work, projection, name) for rule, name in zip(_ERRORS_OF, CALLED, strict=True)}
    for mark, spots in drawn.items():
        digit = [name for name, centre in zip(codes, centres, strict=True) if spots == _spots(centre[None])]
        if (
            digit
            and not re.search(r"\b[01]\b", mark.label)
            and (false := misnamed([mark.label], digit[0], codes, mark.axes.place))
        ):
            return false
        rules = [rule for rule in errors if any(drawn.get(each) in errors[rule] for each in mark.axes.marks)]
        own = [rule for rule in errors if spots in errors[rule]]
        labels = [mark.label, re.sub(r"\d vs", "", mark.axes.title)] if rules == own else [mark.label]
        if len(own) == 1 and (false := misnamed(labels, own[0], _ERRORS_OF, mark.axes.place)):
            return false
    return None


def _marked(work: Work, projection: Projection, model: Model, scale: Any, shift: Any) -> Finding | None:
    """What is wrong with the centroids and the misclassified points, in the plots of this plane."""
    marks = [m for m in work.marks if (m.kind == "points" or m.length == 2) and m.axes.clock > model.run.began]
    drawn = {mark: _spots((mark.points - shift) / scale) for mark in marks}
    shades = (m.points[m.colours == each] for m in marks if m.colours is not None for each in np.unique(m.colours)[:4])
    groups = [*drawn.values(), *(_spots((points - shift) / scale) for points in shades)]
    centroids = (_spots(_centroids(each.Z, each.digits)) for each in (projection.train, projection.tested))
    if not any(each <= set().union(*groups) for each in centroids):
        return missing("the centroids in a plot")
    linear, nearest = (_errors(work, projection, name) for name in CALLED)
    for errors in (*linear, *nearest, linear[0] | nearest[0]):
        if errors == set().union(*(group for group in groups if group <= errors)):
            return _false_marker(work, projection, drawn)
    if re.search(r"edgecolors?=(?!['\"])", work.source):  # the colour of each point's edge is not on record
        return review("Are the misclassified test points marked in this plot?", marks[-1].axes.place)
    return missing("the misclassified test points, marked in a plot")


def drawn(work: Work, projection: Projection) -> Finding:
    """The boundary, the centroids and one classifier's errors, in one plot or several."""
    without_line, with_line = list[Finding](), list[Finding]()
    for model, state, is_used in _states(work, projection):
        for scale, shift in ((model.scale, model.shift), (1, np.zeros(2))):
            rest = model.scale / scale, model.shift - shift
            for cloud in (projection.train, projection.tested):
                points = cloud.Z * scale + shift
                line = logistic.boundary_over(work, points, cloud.digits, [state], *rest)[0]
                if line.status == "fail" and not (line.mistake or is_used):
                    line = review("The model behind this line was not found. Is it the trained one?", line.place)
                if line.status != "pass":
                    without_line.append(line)
                    continue
                titles = (clouds.false_words(projection, a) for a in plots_of(work, points) if a.place == line.place)
                with_line.append(
                    next(filter(None, titles), None) or _marked(work, projection, model, scale, shift) or line
                )
                if with_line[-1].status != "missing":
                    return with_line[-1]
    return best(with_line or without_line, missing("a plot with the boundary of a trained model"))


def repeated(work: Work, projection: Projection) -> Finding:
    """Both classifiers are there and nothing shown of them is wrong. A plot or their accuracies will do."""
    if not _models(work, projection):
        stray = trained(work, projection)
        return stray if stray.status == "review" else missing("both classifiers on another pair of digits")
    accuracies = [scored(work, projection, name, scores.RATIOS[:1]) for name in CALLED]
    shown = [drawn(work, projection)]
    shown += accuracies if any(each.status == "pass" for each in accuracies) else []
    shown = [each for each in shown if each.status != "missing"] or accuracies[:1]
    parts = (trained(work, projection), has_centroids(work, projection), *shown)
    return best((each for each in parts if each.status != "pass"), clouds.sound(work, projection, shown[0]))
