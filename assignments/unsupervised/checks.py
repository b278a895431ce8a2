"""The marking scheme of `unsupervised`. Points are in rubric.toml, and the named mistakes in mistakes.py."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from assignments.common import logistic, scores
from assignments.common.hints import HINTS
from grader.api import (
    LIBRARY_FIT,
    Array,
    DataFile,
    Descent,
    Finding,
    Homework,
    Mistake,
    Replay,
    Run,
    Work,
    boundary,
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

from . import approximation, mistakes
from .approximation import Matrix, best_of
from .projection import COLUMNS, Projection, projections

FIRST_PAIR = {3, 4}
CALLED = {"linear": "logist|linear", "centroid": "centro|nearest"}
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


def _best(findings: Iterable[Finding], otherwise: Finding) -> Finding:
    """The first that passes or is mislabelled in a plot, or else the fault that is best understood."""
    faults = []
    for finding in findings:
        if finding.status == "pass" or (finding.words and not finding.observed):
            return finding
        faults.append(finding)
    return min(
        faults,
        key=lambda each: (not each.is_named or bool(each.words), each.status != "fail"),
        default=otherwise,
    )


def _shape(matrix: Matrix) -> Finding:
    return (
        passed(matrix.call.place)
        if len(set(matrix.A.shape)) > 1
        else failed(mistakes.SQUARE, matrix.call.place, values=matrix.A)
    )


@check("ex3", "The picture at five ranks")
def images(work: Work) -> list[Finding]:
    judged = [approximation.images(work, each) for each in approximation.matrices(work) if min(each.A.shape) > 200]
    return min(
        judged,
        key=lambda findings: sum(each.status != "pass" for each in findings),
        default=[missing("the SVD of the picture")],
    )


for exercise, id, title, judge in (
    ("ex1", "svd", "The SVD of a non-square matrix", lambda work, matrix: _shape(matrix)),
    ("ex1", "reconstruction", "The error of the reconstruction", approximation.reconstruction),
    ("ex1", "singular-values", "The singular values, printed and plotted", approximation.singular_values),
    ("ex2", "errors", "The error at rank k, against k", approximation.errors),
    ("ex3", "errors", "The error against k", lambda work, matrix: approximation.errors(work, matrix, True)),
    ("ex3", "factors", "The compression factor against k", approximation.factors),
):
    check(exercise, title, id=id)(
        lambda work, judge=judge: best_of(
            work, lambda matrix: judge(work, matrix), "an SVD", image=work.exercise == "ex3"
        )
    )


def _over(work: Work, judge: Callable[[Projection], Finding], what: str, pair: bool | None = True) -> Finding:
    """The best verdict on a projection of the first pair of digits, of another, or of any."""
    found = [each for each in projections(work) if len(each.pair) == 2 and pair in (None, each.pair == FIRST_PAIR)]
    if projections(work):
        return _best(map(judge, found), missing(what))
    if (
        re.search(r"[:,] *-1 *\]", work.source)
        and re.search(r": *-1 *\]|: *784 *\]", work.source)
        and work.evidence.data_reads
    ):
        return review(
            "This work may expect the label in the last column, and the file has it first. Is it right for that layout?"
        )
    if fits := [call for call in work.calls("fit(_transform)?$") if "PCA(" in work.source]:
        return failed(LIBRARY_FIT, fits[0].place, event=fits[0].event)
    plots = [
        mark.axes.place
        for mark in work.marks
        if mark.kind == "points" and mark.length > 50 and work.evidence.data_reads
    ]
    return (
        review(f"The rows and directions behind this plot were not found. Does the work have {what}?", plots[0])
        if plots
        else missing(what)
    )


def _sound(work: Work, projection: Projection, finding: Finding) -> Finding:
    """What is shown of a wrong projection inherits its slip."""
    if not projection.mistake or finding.status != "pass":
        return finding
    if projection.mistake is mistakes.CENTRE_UNKNOWN:
        return review(projection.mistake.advice, work.place_of(projection.train.Z[:, 0]), hides_work=True)
    cloud = (projection.mistake is mistakes.TEST_OWN_MEAN and projection.test) or projection.train
    return failed(projection.mistake, work.place_of(projection.train.Z[:, 0]), values=cloud.Z[:, 0])


def _rival(work: Work, projection: Projection) -> Projection | None:
    """The test rows, on directions of their own."""
    others = (
        each
        for each in projections(work)
        if each.pair == projection.pair and len(each.train.rows) < len(projection.train.rows)
    )
    return next((each for each in others if not np.isin(each.train.rows, projection.train.rows).any()), None)


def _test(work: Work, projection: Projection) -> Any:
    return projection.test or ((rival := _rival(work, projection)) and rival.train)


@check("ex5", "Digits 3 and 4, split, centred and projected")
def components(work: Work) -> Finding:
    def judge(projection: Projection) -> Finding:
        if not projection.test and (rival := _rival(work, projection)):
            return failed(mistakes.TEST_OWN_SVD, work.place_of(rival.train.Z[:, 0]), values=rival.train.Z[:, 0])
        is_there = projection.test or projection.mistake
        return _sound(
            work,
            projection,
            passed(work.place_of(projection.train.Z[:, 0]))
            if is_there
            else missing("test rows that are kept apart, and projected"),
        )

    first = next(
        (
            each
            for each in projections(work)
            if each.pair == FIRST_PAIR and _test(work, each) and plots_of(work, _test(work, each).Z[:, :2])
        ),
        None,
    )
    return judge(first) if first and first.mistake else _over(work, judge, "the projection of digits 3 and 4")


def _by_digit(work: Work, projection: Projection, solid: bool = False) -> Finding:
    train, test = projection.train, projection.test
    plots = [
        a for a in plots_of(work, train.Z[:, :2], train.digits) if any(mark.z is not None for mark in a.marks) == solid
    ]
    for axes in plots:
        said = re.findall(
            r"(?<![\d.=])(\d)\W{0,2}(?:vs\.?|and|e|y|et|und|versus|,|&|/)\W{0,2}(\d)(?![\d.])",
            f"{axes.title} {axes.figure_title if not axes.title else ''}",
        )
        drawn = [
            (m.label, cloud is train)
            for m in axes.marks
            for cloud in (train, test)
            if cloud and np.isin(m.x, cloud.Z[:, 0]).all()
        ]
        words = next(
            (
                text
                for text, is_train in drawn
                if ("test" in text.lower(), "train" in text.lower()) == (is_train, not is_train)
            ),
            None,
        )
        if words := axes.title if len(said) == 1 and {*map(int, said[0])} != projection.pair else words:
            return failed(
                Mistake("mislabelled", f"“{words}” names other rows than this plot shows.", recurs=True),
                axes.place,
                words=words,
            )
    if solid and plots:
        own = [m.z for m in plots[0].marks if m.z is not None and np.isclose(m.x[:3, None], train.Z[:, 0]).any(1).all()]
        z = np.concatenate(own) if own else np.full(1, np.nan)
        if train.Z.shape[1] < 3 and np.ptp(z) and not np.isclose(z[:3, None, None], train.Z).any():
            return review("Is the third coordinate of this plot the third component?", plots[0].place)
        if train.Z.shape[1] < 3 or not (np.abs(z[:50, None] - train.Z[:, 2]).min(axis=1) < 1e-4 * train.Z.std()).all():
            return failed("The third coordinate of this plot is not the third component.", plots[0].place, values=z)
    marked = (
        boundary(work, train.Z[:, :2], train.digits, [])[1]
        if plots
        else missing(f"a {'3D ' * solid}plot of the training points, marked by digit")
    )
    return _sound(work, projection, marked)


@check("ex5", "Training and test points by digit")
def scatter(work: Work) -> Finding:
    def judge(projection: Projection) -> Finding:
        test = _test(work, projection)
        drawn = (np.isclose(test.Z[:20, :1], mark.x).any(axis=1).mean() for mark in work.marks if test)
        is_shown = test and (plots_of(work, test.Z[:, :2]) or max(drawn, default=0) > 0.9)  # with the training points
        return (
            finding
            if (finding := _by_digit(work, projection)).status != "pass" or is_shown
            else missing("the test points in the plot")
        )

    return _over(work, judge, "a plot of digits 3 and 4")


check("ex5", "Another pair of digits", id="other-pair")(
    lambda work: _over(work, lambda each: _by_digit(work, each), "a plot of another pair of digits", False)
)
check("ex5", "Three components", id="three-components")(
    lambda work: _over(work, lambda each: _by_digit(work, each, True), "a 3D plot", None)
)

descents = shared(
    lambda work: Replay(work, Descent(logistic.cross_entropy, features=2, labels=True), mistakes=mistakes.OF_SGD)
)


class Model(NamedTuple):
    """A run on a projection's components, which may be rescaled."""

    run: Run
    train: Array
    test: Array
    positive: float  # the digit


def _positive_of_some(run: Run, projection: Projection) -> float | None:
    """The digit with the label 1, if every row that the run was seen to use is a training row, as it is."""
    seen = [each.rows for each in run.batches.values()] + ([] if run.rows is None else [run.rows[run.rows >= 0]])
    rows, train = np.concatenate([[], *seen]).astype(int)[:60], projection.train
    gaps = np.abs(run.table.features[rows, None] - train.Z[:, :2]).max(axis=2)
    if not (run.table.y[rows].any() and (gaps.min(axis=1) < 1e-4 * train.Z.std()).all()):
        return None
    return float(np.median(train.digits[gaps.argmin(axis=1)][run.table.y[rows] == 1]))


@shared
def _models(work: Work, projection: Projection) -> list[Model]:
    Z, found = projection.train.Z[:, :2], []
    test = _test(work, projection)
    for run in (run for run in descents(work).runs if test and run.table.n != len(Z)):
        if (positive := _positive_of_some(run, projection)) is not None:
            found.append(Model(run, Z, test.Z[:, :2], positive))
    for run in (run for run in descents(work).runs if test and run.table.n == len(Z)):
        own = run.table.features
        scale = own.std(axis=0) / Z.std(axis=0)
        shift = own.mean(axis=0) - scale * Z.mean(axis=0)
        if np.allclose(np.sort(own, axis=0), np.sort(Z * scale + shift, axis=0), 0, 1e-4 * own.std()):
            positive = projection.train.digits[Z[:, 0].argsort()][run.table.y[own[:, 0].argsort()] == 1].mean()
            found.append(
                Model(
                    run,
                    Z * scale + shift,
                    test.Z[:, :2] * scale + shift,
                    min(projection.pair, key=lambda digit: abs(digit - positive)),
                )
            )
    return found


def _centroids(Z: Array, digits: Array) -> Array:
    return np.array([Z[digits == digit].mean(axis=0) for digit in np.unique(digits)])


def _outcomes(work: Work, projection: Projection, name: str) -> tuple[list[Any], dict[Mistake, Any]]:
    """The digit that a classifier gives each test row, in each accepted way, and by each mistake, with the truth."""
    train, (low, high) = projection.train, sorted(projection.pair)
    test = _test(work, projection)
    models = _models(work, projection)
    if name == "linear":
        given = [
            [
                np.where(
                    logistic.logits(m.run, m.run.final, np.c_[np.ones(len(Z)), Z]) >= 0,
                    m.positive,
                    low + high - m.positive,
                )
                for Z in (m.test, m.train)
            ]
            for m in models
        ]
        return [each for each, _ in given], {mistakes.ON_TRAIN: (given[0][1], train.digits)} if given else {}

    def nearest(Z: Array, centroids: Array) -> Any:
        return np.where(np.linalg.norm(Z[:, None, :2] - centroids[:, :2], axis=2).argmin(axis=1), high, low)

    if not test:
        return [], {}
    own = _centroids(train.Z, train.digits)
    right = [nearest(test.Z, own), *(nearest(m.test, _centroids(m.train, train.digits)) for m in models[:1])]
    wrong = {
        mistakes.FARTHEST: low + high - right[0],
        mistakes.FROM_TEST: nearest(test.Z, _centroids(test.Z, test.digits)),
    }
    return right, {why: (each, test.digits) for why, each in wrong.items()} | {
        mistakes.ON_TRAIN: (nearest(train.Z, own), train.digits)
    }


def _scored(work: Work, projection: Projection, name: str, keys: tuple[str, ...]) -> Finding:
    (right, wrong), other = _outcomes(work, projection, name), next(each for each in CALLED if each != name)
    what = f"the test {'confusion matrix' if keys == scores.COUNTS else 'scores'} of the {name} classifier"
    test = _test(work, projection)
    findings = []
    rivals = _outcomes(work, projection, other)[0] if right else []
    for digit in sorted(projection.pair, reverse=True) if right else ():
        others = {CALLED[other]: (rivals[0] == digit, test.digits == digit)} if rivals else {}
        slips = {why: (said == digit, real == digit) for why, (said, real) in wrong.items()}
        findings.append(
            scores.shown(
                work, [(each == digit, test.digits == digit) for each in right], keys, what, slips, CALLED[name], others
            )
        )
        if findings[-1].status == "pass":
            break
    finding = _best(findings, missing(what))
    is_unnamed = finding.status == "fail" and not (finding.words or finding.is_named)
    if is_unnamed and not any(_were_held(work, each) for each in right):
        return review(f"The predictions behind these numbers were not found. Are they {what}?", finding.place)
    return finding


def _were_held(work: Work, predictions: Array) -> bool:
    """In any coding of the two digits."""
    held = work.arrays(lambda shape: shape == predictions.shape)
    return any(((each == each[0]) == (predictions == predictions[0])).all() for each in held)


def _trained(work: Work, projection: Projection) -> Finding:
    runs = [model.run for model in _models(work, projection)]
    known = [] if runs else [model.run for each in projections(work) for model in _models(work, each)]
    if not runs and (stray := next((run for run in descents(work).runs if run not in known), None)):
        return review("Is this model trained on the components of the training rows?", stray.place, hides_work=True)
    finding = followed(descents(work).where(lambda run: run in runs, "these components"))
    return (
        passed(finding.place)
        if finding.status == "review" and finding.run in runs and finding.run.is_explained
        else finding
    )  # any schedule


def _has_centroids(work: Work, projection: Projection) -> Finding:
    train, test = projection.train, projection.test
    right = [
        _centroids(Z, train.digits) for Z in (train.Z[:, :2], *(model.train for model in _models(work, projection)))
    ]
    if (own := next((each for each in right if work.holds(each, 1e-5)), None)) is not None:
        return passed(work.place_of(own))
    own = _centroids(test.Z[:, :2], test.digits) if test else None
    return (
        failed(mistakes.FROM_TEST, work.place_of(own), values=own)
        if own is not None and work.holds(own, 1e-5)
        else missing("the centroid of each digit's training points")
    )


def _lacks(work: Work, projection: Projection, model: Model, points: tuple[Array, Array]) -> str | None:
    """What the plots leave out, of the centroids and one classifier's errors."""

    def spots(x: Array) -> set[float]:
        return set((x / points[0].std()).round(3).tolist())

    train, test = projection.train, _test(work, projection)
    marks = [mark for mark in work.marks if mark.kind == "points" and mark.axes.clock > model.run.began]
    groups = [spots(m.x) for m in marks]
    groups += [spots(m.x[m.colours == c]) for m in marks if m.colours is not None for c in np.unique(m.colours)[:4]]
    centroids = (spots(_centroids(Z, each.digits)[:, 0]) for Z, each in zip(points, (train, test), strict=True))
    if not any(each <= set().union(*groups) for each in centroids):
        return "the centroids in a plot"
    (linear, _), (nearest, slips) = (_outcomes(work, projection, name) for name in CALLED)
    slip = _scored(work, projection, "centroid", scores.RATIOS[:3]).mistake
    own = [slips[slip][0]] if slip in slips and slips[slip][1] is test.digits else []
    errors = [spots(points[1][said != test.digits, 0]) for said in (*linear, *nearest, *own)]
    errors.append(errors[0] | errors[-1])
    has_errors = any(each == set().union(*(group for group in groups if group <= each)) for each in errors)
    return None if has_errors else "the misclassified test points, marked in a plot"


def _drawn(work: Work, projection: Projection) -> Finding:
    """The boundary, the centroids and one classifier's errors, in one plot or several."""
    without_line, with_line = list[Finding](), list[Finding]()
    train, test = projection.train, _test(work, projection)
    for model in _models(work, projection):
        run, scale = model.run, model.train.std(axis=0) / train.Z[:, :2].std(axis=0)
        ends = run.steps - max(run.epochs) * np.arange(16 if "best" in work.source else 1)  # as in early stopping
        states = run.at(ends[ends > run.steps // 8])
        unscaled = np.c_[states @ np.r_[1, model.train[0] - scale * train.Z[0, :2]], states[:, 1:] * scale]
        for points, normals in (((model.train, model.test), states), ((train.Z[:, :2], test.Z[:, :2]), unscaled)):
            wrong = {why: variant(normals[0]) for why, variant in logistic.BOUNDARIES.items()}
            clouds = zip(points, (train, test), strict=True)
            line = _best((boundary(work, Z, each.digits, [*normals], wrong)[0] for Z, each in clouds), missing(""))
            if line.status != "pass":
                without_line.append(line)
            elif lacks := _lacks(work, projection, model, points):
                with_line.append(missing(lacks))
            else:
                return line
    return _best(with_line or without_line, missing("a plot with the boundary of a trained model"))


check("ex6", "Logistic regression by SGD on the components", id="logistic")(
    lambda work: _over(work, lambda each: _trained(work, each), "logistic regression on digits 3 and 4")
)
check("ex6", "The centroids", id="centroids")(
    lambda work: _over(work, lambda each: _has_centroids(work, each), "the centroids")
)


@check("ex6", "The test scores of both classifiers", id="scores")
def test_scores(work: Work) -> list[Finding]:
    return [
        _over(work, partial(_scored, work, name=name, keys=keys), "the test scores")
        for name in CALLED
        for keys in (scores.COUNTS, scores.RATIOS[:3])
    ]


check("ex6", "Boundary, centroids and errors in a plot", id="plot")(
    lambda work: _over(work, lambda each: _drawn(work, each), "the plot of both classifiers")
)


@check("ex6", "Other pairs of digits")
def other_pairs(work: Work) -> Finding:
    def judge(projection: Projection) -> Finding:
        shown = (
            plot
            if (plot := _drawn(work, projection)).status != "missing"
            else _scored(work, projection, "linear", scores.RATIOS[:1])
        )
        parts = (_trained(work, projection), _has_centroids(work, projection), shown)
        return (
            next((each for each in parts if each.status != "pass"), shown)
            if _models(work, projection)
            else missing("both classifiers on another pair of digits")
        )

    return _over(work, judge, "both classifiers on another pair of digits", False)
