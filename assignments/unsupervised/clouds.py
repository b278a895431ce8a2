"""Exercise 5: verdicts on a projection, and on the plots of its points."""

import re
from typing import Any

import numpy as np

from assignments.common.findings import charged_once
from grader.api import Array, Finding, Work, boundary, failed, mislabelled, misnamed, missing, passed, plots_of, review

from . import mistakes
from .approximation import is_here
from .projection import MIN_ROWS, Cloud, Projection, gaps_between, projections

_PAIR = re.compile(r"(?<![\w.=])(\d)\W{0,2}(?:vs\.?|and|e|y|et|und|versus|gegen|contro|,|&|/)\W{0,2}(\d)(?![\d.])")
_COMPONENT = re.compile(r"\d+")
_SETS = {"the training rows": "train|addestr|entren|entra[iî]n|apprent|lern", "the test rows": "test|prueba"}


def _rows(points: Array, among: Array) -> Any:
    """The row of each of the first points, or -1."""
    gaps = gaps_between(points[:24], among)
    return np.where(gaps.min(axis=1) < 1e-4 * among.std(), gaps.argmin(axis=1), -1)


def _shows(mark: Any, cloud: Cloud | None) -> bool:
    return bool(cloud and mark.kind == "points" and (_rows(mark.points, cloud.Z) >= 0).all())


def unread(work: Work) -> Any:
    """A plot of this exercise with points that lie along no component that we know."""
    clouds = [cloud for each in projections(work) for cloud in (each.train, each.test) if cloud]
    known = np.concatenate([[np.inf], *(cloud.Z.ravel() for cloud in clouds)])
    for mark in (each for each in work.marks if each.kind == "points" and each.length > MIN_ROWS):
        is_known = np.isclose(mark.points[:4, :, None], known, 1e-5).any(axis=2).all(axis=0).any()
        if work.evidence.data_reads and is_here(work, mark.axes.place) and not is_known and (mark.x % 1).any():
            return mark.axes
    return None


def false_words(projection: Projection, axes: Any) -> Finding | None:
    """A title that names other digits, or a legend that takes one set of rows for the other."""
    title, own = axes.title or axes.figure_title, " and ".join(f"{digit:g}" for digit in sorted(projection.pair))
    said = [{*map(int, each)} for each in _PAIR.findall(re.sub(r"(?i)(pc|comp)\w* \d\D{1,5}\d", "", title))]
    if said and projection.pair not in said and (axes.title or len(said) == 1):
        return charged_once(mislabelled(title, "other digits", f"the digits {own}", axes.place, "The title"), "title")
    if [_COMPONENT.findall(each) for each in (axes.x_label, axes.y_label)] == [["2"], ["1"]] and any(
        _shows(mark, rows) for mark in axes.marks for rows in (projection.train, projection.test)
    ):
        swapped = mislabelled(axes.x_label, "the second component", "the first", axes.place, "The axis label")
        return charged_once(swapped, "axes")
    sets = set[str]()
    for mark in axes.marks:
        shown = [
            name for name, rows in zip(_SETS, (projection.train, projection.test), strict=True) if _shows(mark, rows)
        ]
        if len(shown) == 1 and (false := misnamed([mark.label], shown[0], _SETS, axes.place)):
            return charged_once(false, "legend")
        sets.update(shown or _SETS if mark.kind == "points" and mark.length > MIN_ROWS else ())
    is_plain = len(sets) == 1 and re.match(r"(?i)(train\w*|test) (images|points)\b", title)
    false = misnamed([title], sets.pop(), _SETS, axes.place) if is_plain else None
    return false and charged_once(false, "title")


def sound(work: Work, projection: Projection, finding: Finding) -> Finding:
    """What is shown of a wrong projection inherits its slip."""
    if not projection.mistake or finding.status != "pass":
        return finding
    is_of_test = projection.mistake in (mistakes.TEST_OWN_MEAN, projection.test_slip)
    values = ((is_of_test and projection.test) or projection.train).Z[:, 0]
    if projection.mistake is mistakes.UNSURE:
        return review(projection.mistake.advice, work.place_of(values), hides_work=True)
    return failed(projection.mistake, work.place_of(values), values=values)


def _as_first_drawn(work: Work, projection: Projection) -> Projection:
    """Exercise 6 may project the pair again, which mends nothing in this one."""
    alike = (each for each in projections(work) if each.pair == projection.pair)
    first = next((each for each in alike if each.test and plots_of(work, each.test.Z)), None)
    return first if first and first.mistake else projection


def components(work: Work, projection: Projection) -> Finding:
    projection = _as_first_drawn(work, projection)
    if not (projection.test or projection.mistake):
        return missing("test rows that are kept apart, and projected")
    return sound(work, projection, passed(work.place_of(projection.train.Z[:, 0])))


def _plots(work: Work, cloud: Cloud, *, solid: bool) -> list[Any]:
    plots = plots_of(work, cloud.Z, cloud.digits)
    return [axes for axes in plots if any(mark.z is not None for mark in axes.marks) == solid]


def _false_label(work: Work, pair: set[float], *, solid: bool) -> Finding | None:
    """On any plot of these digits in this exercise."""
    for each in (each for each in projections(work) if each.pair == pair):
        for cloud in filter(None, (each.train, each.test)):
            plots = [axes for axes in _plots(work, cloud, solid=solid) if is_here(work, axes.place)]
            legend = boundary(work, cloud.Z, cloud.digits, [])[1]
            for axes in plots:
                if false := false_words(each, axes) or (
                    legend if legend.words and legend.place == axes.place else None
                ):
                    return false
    return None


def by_digit(work: Work, projection: Projection) -> Finding:
    if not (plots := _plots(work, projection.train, solid=False)):
        return missing("a plot of the training points, marked by digit")
    finding = _false_label(work, projection.pair, solid=False) or passed(plots[0].place)
    is_own = any(is_here(work, axes.place) for axes in plots)
    return sound(work, _as_first_drawn(work, projection), finding) if is_own else finding


def with_test(work: Work, projection: Projection) -> Finding:
    finding, test = by_digit(work, projection), projection.test
    if finding.status == "missing" or (test and plots_of(work, test.Z)):
        return finding
    is_drawn = test and any((_rows(test.Z, mark.points) >= 0).mean() > 0.9 for mark in work.marks)  # with the others
    return finding if is_drawn else missing("the test points in the plot")


def in_three_dimensions(work: Work, projection: Projection) -> Finding:
    for cloud in filter(None, (projection.train, projection.test)):
        for axes in _plots(work, cloud, solid=True):
            pairs = [(_rows(mark.points, cloud.Z), mark.z[:24]) for mark in axes.marks if mark.z is not None]
            rows, z = map(np.concatenate, zip(*pairs, strict=True))
            third, z = projection.third(cloud)[rows[rows >= 0]], z[rows >= 0]
            is_right = any(np.allclose(z, sign * third, 0, 1e-2 * cloud.Z.std()) for sign in (1, -1))
            if not (is_right or projection.mistake):
                return failed("The third coordinate of this plot is not the third component.", axes.place, values=z)
            return _false_label(work, projection.pair, solid=True) or sound(work, projection, passed(axes.place))
    return missing("a 3D plot of the points, marked by digit")
