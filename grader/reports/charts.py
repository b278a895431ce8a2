"""The geometry of a chart, for templates/chart.html to draw as SVG."""

from itertools import chain
from typing import NamedTuple

from grader.reports.axes import Axis, Tick
from grader.results.model import Chart, Trace

WIDTH, HEIGHT = 400, 250
TOP, RIGHT, BOTTOM = 8, 388, 210
ZOOM = 10  # paths are in tenths of a unit, since whole numbers are the quickest to format
MAX_POINTS = 320  # of a line: about one for each unit of the plot's width
MAX_MARKERS = 1_500
COLOURS = 8  # .c0 to .c7 in base.css

_BACK_TO_FRONT = ("band", "reference", "student")


class Shape(NamedTuple):
    role: str
    colour: int
    markers: bool
    path: str


class Drawing(NamedTuple):
    chart: Chart
    shapes: list[Shape]
    colours: dict[str, int]
    roles: set[str]
    x: Axis
    y: Axis
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    left: int
    top: int = TOP
    right: int = RIGHT
    bottom: int = BOTTOM
    width: int = WIDTH
    height: int = HEIGHT
    zoom: int = ZOOM


def draw(chart: Chart) -> Drawing | None:
    """None if there is nothing to draw."""
    traces = [trace for trace in chart.traces if trace.x and trace.y]
    if not traces:
        return None
    y = Axis([values for trace in traces for values in (trace.y, trace.y_high) if values], chart.log_y, BOTTOM, TOP)
    y_ticks = y.ticks()
    left = 26 + 7 * max((len(tick.label) for tick in y_ticks), default=0)
    x = Axis([trace.x for trace in traces], chart.log_x, left, RIGHT)
    colours = {label: index % COLOURS for index, label in enumerate(dict.fromkeys(trace.label for trace in traces))}
    traces.sort(key=lambda trace: _BACK_TO_FRONT.index(trace.role))
    shapes = [_shape(trace, colours[trace.label], x, y) for trace in traces]
    return Drawing(chart, shapes, colours, {trace.role for trace in traces}, x, y, x.ticks(), y_ticks, left)


def _shape(trace: Trace, colour: int, x: Axis, y: Axis) -> Shape:
    markers = trace.role != "band" and (trace.points or len(trace.x) == 1)
    if markers:
        stride = -(-len(trace.x) // MAX_MARKERS)
        path = _path("M%d %dh0", trace.x[::stride], trace.y[::stride], x, y)
    elif trace.role == "band":
        (low_x, low_y), (high_x, high_y) = _thin(trace.x, trace.y), _thin(trace.x, trace.y_high or trace.y)
        path = "M" + _path("%d %d ", low_x + high_x[::-1], low_y + high_y[::-1], x, y) + "Z"
    else:
        path = "M" + _path("%d %d ", *_thin(trace.x, trace.y), x, y)
    return Shape(trace.role, colour, markers, path)


def _path(step: str, xs: list[float], ys: list[float], x: Axis, y: Axis) -> str:
    coordinates = tuple(chain.from_iterable(zip(x.positions(xs, ZOOM), y.positions(ys, ZOOM), strict=False)))
    return step * (len(coordinates) // 2) % coordinates


def _thin(xs: list[float], ys: list[float]) -> tuple[list[float], list[float]]:
    """Keeps both ends, and the lowest and highest point of each stretch, so that no spike is lost."""
    size = min(len(xs), len(ys))
    if size <= MAX_POINTS:
        return xs[:size], ys[:size]
    stretch = -(-2 * size // MAX_POINTS)
    kept = {0, size - 1}
    for start in range(0, size, stretch):
        part = ys[start : min(start + stretch, size)]
        kept.update((start + part.index(min(part)), start + part.index(max(part))))
    order = sorted(kept)
    return [xs[index] for index in order], [ys[index] for index in order]
