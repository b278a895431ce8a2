"""Exercise 2: the variance of a batch gradient at a fixed point."""

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from assignments.common.minibatch import ROWS_LEFT_OUT
from grader.api import (
    MADE_UP,
    Array,
    Descent,
    Finding,
    Mistake,
    Note,
    Replay,
    Vector,
    Work,
    failed,
    followed,
    misnamed_sweep,
    missing,
    passed,
    review,
    shared,
)

from .mistakes import GRADIENTS, squared_error

MAX_ROWS = 2_000  # of a data set of the student's own, for the point to be searched


def _variance(g: Array) -> Any:
    return g.var(axis=0).sum()


def _distances(g: Array) -> Any:
    return np.linalg.norm(g - g.mean(axis=0), axis=1)


FORMULAS = [
    Mistake("variance-summed", "The squared distances are added up but not averaged.", lambda g: _variance(g) * len(g)),
    Mistake(
        "norm-not-squared", "The distances from the mean gradient are not squared.", lambda g: _distances(g).mean()
    ),
    Mistake("variance-rooted", "This is the root of the variance.", lambda g: np.sqrt(_variance(g))),
    Mistake("mean-not-subtracted", "The mean gradient is not subtracted.", lambda g: (g**2).sum(axis=1).mean()),
    Mistake(
        "variance-of-norms",
        "This is the variance of the gradients' lengths.",
        lambda g: np.linalg.norm(g, axis=1).var(),
    ),
    Mistake("component-average", "The components' variances are averaged, not added.", lambda g: g.var(axis=0).mean()),
    Mistake("component-average", "The variance is taken over all components as one list.", lambda g: g.var()),
]
POINT_MOVES = Mistake("point-moves", "The parameters change between draws: keep them at one fixed point.")
SAME_BATCH = Mistake("same-batch", "Every draw uses the same batch, so there is no variance to measure.")
OTHER_DATA = Note("other-data", "The variance is measured on a data set of your own, not that of exercise 1.")
MORE_DRAWS = Note("more-draws", "More than 100 batches were drawn for each size.")
WRONG = Mistake("", "This is not the variance of 100 random batches of that size at one point.", slip="variance")


def _formulas(arrays: Iterable[Array]) -> Iterator[tuple[Mistake | None, Array, float]]:
    """Each array that may hold the gradients of many batches, with its variance by the right and the wrong formulas."""
    stacks = (
        each if each.ndim == 3 and len(each) < 30 else [each] for each in map(np.squeeze, arrays) if each.size > 9
    )
    tables = [g.reshape(len(g), -1) for stack in stacks for g in stack]
    columns = [g for g in tables if g.shape == (100, 1)][-6:]
    pairs = (
        pair for pair in itertools.combinations(columns, 2) if not np.isclose(pair[0].var(), pair[1].var(), 1e-9, 0)
    )
    tables += map(np.hstack, pairs)  # a list for each component, and not one component and its centred copy
    parts = [part for g in tables if len(g) in (300, 400, 500) for part in np.split(g, len(g) // 100)]
    tables += [part[:, np.ptp(part, axis=0) > 0] for part in parts if np.ptp(part, axis=0).any()]  # one for each size
    upright = [g if len(g) > g.shape[1] else g.T for g in tables if min(g.shape) <= 4]
    for is_flat, mistake, g in itertools.product((False, True), (None, *FORMULAS), upright):
        if (g.shape[1] == 1) == is_flat:
            value = ((mistake and mistake.variant) or _variance)(g)
            yield from ((mistake, g, value * factor) for factor in (1, len(g) / (len(g) - 1)))


@shared
def _source(work: Work, height: float) -> tuple[Mistake | None, Array | None]:
    slack = 0.51e-4 if round(height, 4) == height else 1e-5 * height
    arrays = work.around([height], 60).arrays or itertools.islice(
        work.arrays(lambda shape: 100 in shape[:2] and shape[1:]), 40
    )
    wider = (each for each in work.around([height], 400).arrays if each.size < 4_000)
    formulas = itertools.chain(_formulas(arrays), _formulas(wider))
    near = ((mistake, g) for mistake, g, value in formulas if abs(value - height) <= slack)
    return next(near, (None, None)) if height > max(9 * slack, 1e-9) else (None, None)


def _solved(X: Array, y: Array, singles: Array) -> Iterator[tuple[Array, bool]]:
    """One row's gradient lies along it, and its length tells the prediction. Each point, and whether it is exact."""
    for g in (singles[:12], singles[:12, ::-1]) if singles.shape[1:] == X.shape[1:] else ():
        rows = np.abs(g @ (X / np.linalg.norm(X, axis=1, keepdims=True).clip(1e-9)).T).argmax(axis=1)
        errors = (g * X[rows]).sum(axis=1) / (X[rows] ** 2).sum(axis=1).clip(1e-9)
        for share in (0.5, 1):
            theta = np.linalg.lstsq(X[rows], y[rows] + errors * share)[0]
            own = (X[rows] @ theta - y[rows])[:, None] * X[rows]
            yield theta, len(set(rows)) > 5 and np.allclose(own, g * share, 1e-4, 1e-6)


def _row_gradients(X: Array, y: Array, thetas: Array) -> Array:
    return np.asarray(Descent(squared_error).slopes(thetas @ X.T, y)[..., None] * X)


def _is_noisy(data: Any) -> bool:
    """A target that lies on a line is some other array, and would explain gradients that all have one target."""
    return not np.allclose(data.X @ np.linalg.lstsq(data.X, data.y)[0], data.y)


def _point(work: Work, line: Replay, values: Array) -> tuple[Any, Array, bool] | None:
    """The data and each row's gradient at the point that these values were made from, and whether that is sure."""
    taped, found = work.around(values, 700), list[tuple[float, int, Any, Array]]()

    def designs(anywhere: int) -> Iterator[tuple[Any, Array]]:
        spans = itertools.product((1, 2, 3), (work.around(values, 40), taped))
        held = (each for k, span in spans for each in itertools.islice(work.tables([k], within=span), 6 // k))
        own = [run.table for run in line.runs[:1]]
        others = (each for each in held if each.n <= MAX_ROWS and each not in own)
        for data in itertools.chain(own, filter(_is_noisy, others)):
            yield from ((data, X) for X in (data.X, data.features))
        if anywhere:
            yield from ((data, data.X) for data in filter(_is_noisy, itertools.islice(work.tables([1]), anywhere)))

    for data, X in designs(anywhere=60) if values.ndim == 2 else ():  # it may have been drawn again
        for theta in (theta for theta, is_exact in _solved(X, data.y, values) if is_exact):
            return data, _row_gradients(X, data.y, theta), True
    for data, X in designs(anywhere=0):
        solved = (theta for theta, _ in _solved(X, data.y, values))
        thetas = np.array([*solved, *Vector(X.shape[1]).candidates(taped)[:24], 0 * X[0]])
        errors = (thetas @ X.T - data.y) * thetas.any(axis=1, keepdims=True)  # at zero they are only the targets
        scores = _support(taped, values, errors, rows := _row_gradients(X, data.y, thetas))
        found.append((scores.max(), -len(found), data, rows[scores.argmax()]))
        if scores.max() >= 16:
            break
    return (*max(found)[2:], max(found)[0] >= 0.8) if found and max(found)[0] >= 0.3 else None


def _support(taped: Any, values: Array, errors: Array, rows: Array) -> Array:
    """For each point, how many of its rows' gradients the code held, halved or not. Errors that it held are hints."""
    sizes, width = np.abs(np.multiply.outer([1, 0.5], rows)), rows.shape[-1]
    is_telling = np.abs(sizes - sizes.round(4)) > 1e-9
    held = ((taped.has(sizes, 1e-6) | taped.has(-sizes, 1e-6)) & is_telling).all(axis=3)
    drawn = (np.isin(sizes.round(6), np.abs(values).round(6)) & is_telling).all(axis=3)
    hints = (taped.has(errors, 1e-7) | taped.has(-errors, 1e-7)).sum(axis=1).clip(max=9) * (np.ptp(errors, axis=1) > 0)
    scores: Array = np.maximum(held, 4 * drawn).sum(axis=2).max(axis=0) * width + 0.1 * hints
    is_of_other_data = values.ndim == 2 and values.shape[1] > 1 and not (values.shape[1] == width and drawn.any())
    return scores.clip(max=0.5) if is_of_other_data else scores


def _is_negated(g: Array, rows: Array) -> bool:
    """Of single rows' gradients. Those of larger batches are judged by their variance."""
    return bool(g[0].any() and np.isin(-g[:3].round(6), rows.round(6)).all())


def _are_at_hand(work: Work, height: float) -> bool:
    """Whether the value was made just after the gradients of 100 batches were held."""
    return any(each.ndim == 2 and len(each) == 100 > each.shape[1] > 1 for each in work.around([height], 40).arrays)


def _fault(work: Work, data: Any, rows: Array, size: int, height: float, g: Array | None) -> Mistake | None:
    """Whether this can be the variance at this size, with replacement or without, and `g` those batches' gradients."""
    batches = (
        rows[np.random.default_rng(0).integers(data.n, size=(min(size, 20), 600))].mean(axis=0) if size > 1 else rows
    )
    terms = _distances(batches) ** 2
    low, high = work.tolerance.mean_interval(terms / terms.mean() * _variance(rows) / size, 100)
    if g is None and size < data.n and _are_at_hand(work, height):
        return WRONG  # this is not their variance
    if g is not None and (g.shape[1] != rows.shape[1] or len(g) < 99):
        return WRONG
    if g is not None and _is_negated(g, rows):
        g = -g  # which has the same variance
    if g is not None and size == 1:
        gaps = np.abs(np.sort(g[:100], axis=1)[:, None] - np.sort(rows, axis=1)).max(axis=2)
        if not (is_row := gaps.min(axis=1) < 1e-4 * np.median(np.abs(rows)) + 1e-6 * np.abs(rows).max()).all():
            return POINT_MOVES if is_row[0] else WRONG
        return ROWS_LEFT_OUT if gaps.argmin(axis=1).max() < 0.6 * data.n else None
    read = (
        (
            each
            for each in work.rows_before(g[0], data)
            if np.allclose(np.sort(rows[each].mean(axis=0)), np.sort(g[0]), 1e-4)
        )
        if g is not None
        else ()
    )
    return (
        None
        if len(next(iter(read), range(size))) == size and low * (1 - size / data.n) - 1e-9 <= height <= high
        else WRONG
    )


def _is_a_descent(work: Work, singles: Array) -> bool:
    """Whether some state moves along each of these gradients in turn."""
    moves = (
        np.diff(chain.states[:4], axis=0)
        for chain in work.evidence.chains
        if chain.width == singles.shape[1] and chain.steps > 3
    )
    return any(
        np.allclose(each * singles[0, 0], singles[:3] * each[0, 0], 1e-4, 0) and 0 < -each[0, 0] / singles[0, 0] < 1
        for each in moves
    )


def _judged(work: Work, line: Replay, heights: dict[int, float], place: Any) -> Iterator[Finding]:
    first = heights.get(1, 0.0)
    sources = {size: _source(work, height) for size, height in heights.items() if size in (1, 5, 20) or size >= 100}
    singles = sources.get(1, (None, None))[1]
    point = _point(work, line, singles if singles is not None else np.array([first]))
    full = point[0].n if point and (point[0].n in heights or max(heights) < 100) else max(100, *heights)
    earlier = next(
        (followed(line.only(run)) for run in line.runs if run.mistake in GRADIENTS or not run.is_explained),
        None,
    )
    notes = [MORE_DRAWS] * (singles is not None and len(singles) > 101)
    notes += [OTHER_DATA] * bool(
        point and line.runs and not any(set(run.table.y) == set(point[0].y) for run in line.runs)
    )
    for size in (1, 5, 20, full):
        if size not in heights:
            yield missing(f"the variance at batch size {size if size < 100 else 'N'}")
            continue
        height, (mistake, g) = heights[size], sources[size]
        mistake = mistake or (
            SAME_BATCH
            if size < full and height < 1e-12
            else MADE_UP
            if size < full and height % 1 and work.is_typed(height)
            else None
        )
        mistake = mistake or (
            POINT_MOVES
            if g is not None and size == full and first / 25 < height and not sources.get(1, [0])[0]
            else None
        )
        if not mistake and point and (mistake := _fault(work, *point[:2], size, height, g)) is WRONG and point[2]:
            scaled = ((GRADIENTS[0], 1 / 2, 1), (FORMULAS[0], 1, 100))[: 1 + (g is None and size < full)]
            mistake = next(
                (
                    each
                    for each, k, count in scaled
                    if not _fault(work, point[0], point[1] * k, size, height / count, g)
                ),
                WRONG,
            )
        if (
            mistake in (None, WRONG)
            and singles is not None
            and not (point and point[2] and not mistake)
            and _is_a_descent(work, singles)
        ):
            mistake = POINT_MOVES
        details = {
            "observed": f"{height:.4g} at batch size {size}",
            "values": [height],
            "expected": None if g is None else _variance(g),
        }
        if (
            earlier
            and (mistake is WRONG or not (mistake or point))
            and (g is not None or singles is None or size == full)
        ):
            yield earlier
        elif (
            mistake
            and not (mistake is WRONG and point and not point[2])
            and (mistake is not WRONG or g is not None or _are_at_hand(work, height))
        ):
            yield failed(mistake, work.place_of([height]) or place, method="exact", **details)
        else:
            doubt = review("The point and the batches of these variances were not found. Are they right?", place)
            yield (
                passed(place, "statistical" if g is None else "replay", notes=notes) if point and not mistake else doubt
            )


def experiment(work: Work, line: Replay) -> tuple[list[Finding], Finding]:
    """The findings on each batch size, and on the plot. A line not computed from gradients may be a theory's."""
    plots, best = list(work.plotted_against([1, 5, 20]))[:60], None
    plots = [each for each in plots if len(each[1]) < 20 or work.is_here(each[0].axes.place)]
    sources = [_source(work, heights.get(1, 0.0)) for _, heights in plots]
    ranked = [
        (g is None, *plot)
        for plot, (wrong, g) in zip(plots, sources, strict=True)
        if len(plot[1]) < 20 or (g is not None and not wrong and g.shape[1] > 1)
    ]
    for _, mark, heights in [each for each in ranked if each[0] == min(other[0] for other in ranked)][:6]:
        findings = list(_judged(work, line, heights, mark.axes.place))
        best = min(
            filter(None, [best, (mark, findings)]), key=lambda pair: sum(each.status != "pass" for each in pair[1])
        )
        if all(each.status == "pass" for each in findings):
            return findings, _false_size(work, heights) or _labels(mark, heights)
    tables = itertools.islice(work.arrays(lambda shape: 100 in shape[:2] and shape[1:]), 40)
    held = list({id(g): value for _, g, value in _formulas(tables) if work.holds(value, 1e-6)}.values())
    own = (
        list(_judged(work, line, dict(zip((1, 5, 20, 200), sorted(held, reverse=True), strict=False)), None))
        if len(held) == 4
        else []
    )
    if best is None:
        lines = [each for each in work.marks if each.length > 2 and work.exercise_at(each.axes.place) == "ex2"]
        doubt = review("Does this plot show the variance at each batch size?", lines[0].axes.place) if lines else None
        return own or [doubt or missing("the variance at each batch size")], doubt or missing(
            "a plot of the variance against the batch size"
        )
    (mark, findings), is_computed = best, bool(own) and all(each.status == "pass" for each in own)
    shown = (
        findings[:3] if findings[3].status == "missing" and (mark.axes.log_y or mark.y.min() < 0) else findings
    )  # zero has no logarithm
    if shown is not findings and any({1, 5, 20} < set(each) for each in work.arrays(lambda shape: shape == (4,))):
        findings[3] = review("Is the variance at batch size N computed? It is not in this plot.", mark.axes.place)
    return own if is_computed else findings, next(
        (each for each in shown if each.status != "pass"), passed(mark.axes.place)
    )


_DEVIATION = "std|standard ?(dev|abw)|deviazione|desviaci|desvio|[eé]cart.type"


def _false_size(work: Work, heights: dict[int, float]) -> Finding | None:
    results = {"the variance": ("var", lambda size: heights.get(size, np.nan))}
    return misnamed_sweep(work, results, "batch(?:[ _]size)?|b", [1, 5, 20])


def _labels(mark: Any, heights: dict[int, float]) -> Finding:
    across, up = (mark.axes.x_label, mark.axes.y_label)[:: -1 if heights[1] in mark.x else 1]
    if re.search(rf"^\W*(batch|loss|{_DEVIATION})(?!.*var)(?!(?<=batch).*grad)", up, re.I) or re.search(
        r"^\W*(varian|epoc)", across, re.I
    ):
        return failed(
            f"The axes are labelled “{across}” and “{up}”, and show the batch size and the variance.",
            mark.axes.place,
            words=up,
        )
    return passed(mark.axes.place)
