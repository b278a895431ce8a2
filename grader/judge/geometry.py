"""Labelled points and decision boundaries, read from what was plotted."""

from collections.abc import Mapping, Sequence

import numpy as np

from grader.evidence.model import Array, Axes, Mark
from grader.judge.charts import trace
from grader.judge.claims import misnamed
from grader.judge.findings import LIBRARY_FIT, MADE_UP, Finding, Mistake, failed, missing, review, verdict
from grader.judge.printed import show
from grader.judge.scatters import Scatters
from grader.judge.work import Work
from grader.results.model import Chart

# As shares of the data's extent. A contour of hard predictions is a staircase as coarse as its grid.
LINE_SLACK = 3e-3
CONTOUR_SLACK = 3e-2


def straight_lines(axes: Axes) -> list[Mark]:
    """Lines and single contours that could be meant as a boundary."""
    marks = [mark for mark in axes.marks if mark.kind in ("line", "level") and len(_finite(mark)) >= 2]
    spreads = [np.linalg.svd(_finite(mark) - _finite(mark).mean(axis=0), compute_uv=False) for mark in marks]
    return [mark for mark, (long, wide) in zip(marks, spreads, strict=True) if long > 0 and wide < 0.1 * long]


def boundary(
    work: Work,
    points: Array,
    labels: Array,
    normals: Sequence[Array],
    mistakes: Mapping[Mistake, Sequence[Array]] | None = None,
    names: Mapping[str, str] | None = None,
) -> list[Finding]:
    """Findings on the points by class, and on their boundary: the line c + a x + b y = 0 of a normal (c, a, b).

    Either feature may run along either axis: the points say which does. `names` has a pattern for the legend of this
    line, and then for others that may be drawn.
    """
    findings = _boundary(work, points, labels, normals, mistakes or {}, names or {}, False)
    if findings[1].status == "missing":
        swap = [0, 2, 1]
        wrong = {mistake: [normal[swap] for normal in forms] for mistake, forms in (mistakes or {}).items()}
        turned = _boundary(
            work, points[:, ::-1], labels, [normal[swap] for normal in normals], wrong, names or {}, True
        )
        findings = turned if turned[1].status != "missing" else findings
    if findings[0].status == "pass" or findings[0].mistake:
        return findings
    scatters = (axes for axes in work.axes if sum(mark.length for mark in axes.marks if mark.kind == "points") > 9)
    if host := next((axes for axes in scatters if any(_draws(axes, each, points) for each in normals)), None):
        doubt = review("The boundary is right, but the points under it were not found. Are they the data?", host.place)
        return [doubt, doubt if findings[1].status == "missing" else findings[1]]
    return findings


def _boundary(
    work: Work,
    points: Array,
    labels: Array,
    normals: Sequence[Array],
    mistakes: Mapping[Mistake, Sequence[Array]],
    names: Mapping[str, str],
    turned: bool,
) -> list[Finding]:
    scatters = Scatters.of(work, points)
    plots = scatters.plots(labels)
    bare = [axes for axes in scatters.plots() if axes not in plots]
    marked = verdict(None, plots[0].place) if plots else missing("a plot of the points, marked by class")
    marked = next(filter(None, (scatters.false_label(axes, labels, turned) for axes in plots)), marked)
    for mistake, candidates in [(None, normals), *mistakes.items()]:
        for axes in [*plots, *bare]:
            if (normal := next((n for n in candidates if _draws(axes, n, points)), None)) is not None:
                chart = _chart(points, labels, normal, normals[0] if mistake else normal)
                lines = [mark for mark in straight_lines(axes) if _lies_on(mark, normal, points)]
                false = [misnamed([mark.label], next(iter(names), ""), names, axes.place) for mark in lines]
                if not mistake and false and false[0] and all(false):
                    return [false[0], marked]
                return [verdict(mistake, axes.place, chart=chart, values=_drawn_values(axes)), marked]
    drawn = [(axes, mark) for axes in [*plots, *bare] for mark in straight_lines(axes)]
    if drawn and normals:
        axes, mark = drawn[-1]
        (x0, y0), (x1, y1) = _finite(mark)[[0, -1]]
        normal = np.array([x0 * y1 - x1 * y0, y0 - y1, x1 - x0])
        typed = all(np.allclose(number, np.round(number, 2), rtol=0, atol=1e-9) for number in _slope_form(normal))
        is_fitted = mark.kind == "line" and work.calls("(^|[.])fit$", behind=mark.y) and "sklearn" in work.source
        why = MADE_UP if typed else "The line that is drawn is not the boundary of your model."
        why = LIBRARY_FIT if is_fitted and work.evidence.chains else why
        details = {
            "observed": _in_words(normal),
            "expected": f"slope {show(_slope_form(normals[0])[0])}",  # with the intercept, it could be typed in
            "values": mark.y if mark.kind == "line" else _drawn_values(axes),
        }
        return [
            failed(why, axes.place, method="exact", chart=_chart(points, labels, normal, normals[0]), **details),
            marked,
        ]
    if surfaces := [axes for axes in [*plots, *bare] if axes.grids and normals]:
        return [failed("The regions that are drawn are not those of your model.", surfaces[0].place), marked]
    return [missing("the decision boundary, drawn with the points"), marked]


def _drawn_values(axes: Axes) -> Array | None:
    return next(
        (mark.y for mark in straight_lines(axes) if mark.kind == "line"), axes.grids[0][:, 2] if axes.grids else None
    )


def _lies_on(mark: Mark, normal: Array, points: Array) -> bool:
    corners = _finite(mark)
    reach = np.maximum(np.linalg.norm(corners - points.mean(axis=0), axis=1), np.ptp(points, axis=0).max())
    slack = CONTOUR_SLACK if mark.kind == "level" and mark.length > 2 else LINE_SLACK
    return bool((np.abs(normal[0] + corners @ normal[1:]) / np.hypot(*normal[1:]) <= slack * reach).all())


def _draws(axes: Axes, normal: Array, points: Array) -> bool:
    if not (normal[1:].any() and np.isfinite(normal).all()):
        return False
    for mark in straight_lines(axes):
        if _lies_on(mark, normal, points):
            return mark.kind == "line" or not axes.grids or any(_orders(grid, normal) for grid in axes.grids)
    # Filled regions show the boundary without a line.
    return not any(mark.kind == "level" for mark in axes.marks) and any(_splits(grid, normal) for grid in axes.grids)


def _orders(grid: Array, normal: Array) -> bool:
    """Whether the surface only rises, or only falls, across the line. This is sharper than the contour's vertices."""
    side = normal[0] + grid[:, :2] @ normal[1:]
    kept = np.abs(side) > 5e-3 * np.abs(side).max()
    return any(np.ptp(((grid[kept, 2] > level) == (side[kept] > 0)).astype(int)) == 0 for level in (0.5, 0.0))


def _splits(grid: Array, normal: Array) -> bool:
    side = normal[0] + grid[:, :2] @ normal[1:]
    return bool(side.min() < 0 < side.max()) and _orders(grid, normal)


def _finite(mark: Mark) -> Array:
    return mark.points[np.isfinite(mark.points).all(axis=1)]


def _slope_form(normal: Array) -> Array:
    return -normal[[1, 0]] / normal[2]


def _in_words(normal: Array) -> str:
    slope, intercept = _slope_form(normal)
    return f"slope {show(slope)}, intercept {show(intercept)}"


def _chart(points: Array, labels: Array, drawn: Array, right: Array) -> Chart:
    low, high = points.min(axis=0), points.max(axis=0)
    traces = [
        trace(f"class {label:g}", "student", points[labels == label], markers=True) for label in np.unique(labels)
    ]
    for role, normal in (("reference", right), ("student", drawn)):
        along = np.array([-normal[2], normal[1]]) / np.hypot(*normal[1:])
        centre = (low + high) / 2
        foot = centre - (normal[0] + centre @ normal[1:]) * normal[1:] / (normal[1:] @ normal[1:])
        traces.append(trace("boundary", role, foot + np.outer([-0.6, 0.6], along) * (high - low).max()))
    return Chart("Decision boundary", "first feature", "second feature", traces)
