"""Reads plotly's figures into the same plots as matplotlib's. No browser is opened, and nothing is drawn."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.sandbox import plots, saving
from grader.sandbox.late import when_imported
from grader.sandbox.pieces import MAX_LEVELS, Drawn, with_pieces_joined
from grader.sandbox.plots import Plot
from grader.sandbox.recorder import recorder

_LINES = ("scatter", "scattergl", "scatter3d")
_SURFACES = ("contour", "heatmap", "surface")
_Properties = dict[str, Any]


def install() -> None:
    when_imported("plotly.basedatatypes", _adapt)
    when_imported("plotly.offline", _adapt_offline)


def _adapt_offline(module: Any) -> None:
    vars(module).update(plot=capture, iplot=capture, init_notebook_mode=lambda *_, **__: None)


def _adapt(module: Any) -> None:
    """A figure's own methods call these."""
    import plotly.io

    def to_image(fig: Any, *_: Any, **__: Any) -> bytes:
        capture(fig)
        return saving.blank((700, 500))

    def write(fig: Any, file: Any, *_: Any, **__: Any) -> None:
        saving.write(file, to_image(fig))

    def to_html(fig: Any, *_: Any, **__: Any) -> str:
        capture(fig)
        return ""

    vars(plotly.io).update(show=capture, to_image=to_image, to_html=to_html, write_image=write, write_html=write)


def capture(fig: Any, *_: Any, **__: Any) -> None:
    if recorder.probing:
        return
    from plotly.basedatatypes import BaseFigure
    from plotly.graph_objects import Figure

    figure = fig if isinstance(fig, BaseFigure) else Figure(fig)
    try:
        found = list(_plots(figure))
    except Exception:  # a figure that we cannot read is not an error of the student's
        plots.unseen("a plot that could not be read")
    else:
        plots.record(found)


def _plots(figure: Any) -> Iterator[Plot]:
    layout = figure.layout.to_plotly_json()
    panels = defaultdict(list)
    for trace in (trace.to_plotly_json() for trace in figure.data):
        panels[trace.get("scene"), trace.get("xaxis", "x"), trace.get("yaxis", "y")].append(trace)
    if figure.frames:
        plots.unseen("the frames of an animation")
    for (scene, x_name, y_name), traces in panels.items():
        is_solid = traces[0]["type"] in ("scatter3d", "surface")
        home = layout.get(scene or "scene", {}) if is_solid else layout
        x_axis, y_axis = (home.get(f"{name[0]}axis{name[1:]}", {}) for name in (x_name, y_name))
        notes = layout.get("annotations", [])
        heading = next((note["text"] for note in notes if _heads(note, x_axis, y_axis)), None)
        if any(trace["type"] == "bar" and trace.get("orientation") == "h" for trace in traces):
            x_axis, y_axis = y_axis, x_axis  # such bars are recorded upright
        ticks: dict[str, float] = {}
        legend = _title(layout.get("legend", {}))
        marks = [mark for number, trace in enumerate(traces) for mark in _marks(trace, number, legend, ticks)]
        named = zip(x_axis.get("tickvals", ()), x_axis.get("ticktext", ()), strict=False)
        ticks |= {str(text): ticks.get(str(value), value) for value, text in named}
        texts = [note.get("text", "") for note in notes if not _is_heading(note)]
        yield Plot(
            title=_plain(heading) if heading else _title(layout),
            figure_title=_title(layout) if heading else "",
            x_label=_title(x_axis),
            y_label=_title(y_axis),
            log_x=x_axis.get("type") == "log",
            log_y=y_axis.get("type") == "log",
            ticks=[(float(place), text) for text, place in ticks.items()],
            texts=[*map(_plain, texts), legend, *(text for trace in traces for text in _texts(trace))],
            marks=plots.kept_marks(with_pieces_joined([*marks, *_shapes(layout, x_name, y_name)], [])),
            grids=[plots.grid_sample(*_surface(trace)) for trace in traces if trace["type"] in _SURFACES],
        )


def _marks(trace: _Properties, number: int, legend: str, ticks: dict[str, float]) -> Iterator[Drawn]:
    kind, label = trace["type"], f"{legend} {_plain(trace['name'])}".strip() if trace.get("name") else ""
    if kind == "contour":
        yield from _levels(trace)
    elif kind in (*_LINES, "bar"):
        x, y = (trace.get(name) for name in ("yx" if kind == "bar" and trace.get("orientation") == "h" else "xy"))
        x = trace.get("x0", 0) + trace.get("dx", 1) * np.arange(0 if y is None else len(y)) if x is None else x
        y = np.arange(len(x)) if y is None else y
        length = min(len(x), len(y))
        points = np.column_stack([_positions(x, ticks)[:length], _positions(y, {})[:length]])
        if kind == "scatter3d" and trace.get("z") is not None:
            points = np.column_stack([points, _positions(trace["z"], {})[:length]])
        is_line = "lines" in trace.get("mode", "lines")
        colour = trace.get("line" if is_line and kind != "bar" else "marker", {}).get("color", f"C{number}")
        shades = None if isinstance(colour, str) else _positions(colour, {})[:length]
        shape = "bars" if kind == "bar" else "line" if is_line else "points"
        yield Drawn(shape, label, points, colour if shades is None else "", shades)
    elif kind not in (*_SURFACES, "table"):
        plots.unseen(f"a plot of plotly's kind {kind}")


def _positions(values: Any, categories: dict[str, float]) -> Any:
    """Words stand at 0, 1, 2 and so on, as they do in matplotlib."""
    try:
        return np.asarray(values, float)
    except ValueError:
        return np.array([categories.setdefault(str(value), len(categories)) for value in values], float)


def _surface(trace: _Properties) -> tuple[Any, Any, Any]:
    z = np.asarray(trace["z"], float)
    z = z.T if trace.get("transpose") else z
    x, y = (
        _positions(trace[name], {}) if name in trace else trace.get(f"{name}0", 0) + trace.get(f"d{name}", 1) * steps
        for name, steps in (("x", np.arange(z.shape[-1])), ("y", np.arange(len(z))))
    )
    return x, y, z


def _levels(trace: _Properties) -> Iterator[Drawn]:
    """A few chosen contour lines are a boundary. Plotly leaves finding them to the browser."""
    from contourpy import contour_generator

    chosen = trace.get("contours", {})
    if chosen.get("type") == "constraint":
        levels = np.ravel(chosen.get("value", 0))
    elif "start" in chosen and "end" in chosen and (chosen.get("size") or chosen["start"] == chosen["end"]):
        step = chosen.get("size") or 1
        levels = chosen["start"] + step * np.arange(min((chosen["end"] - chosen["start"]) / step + 0.5, MAX_LEVELS + 1))
    else:
        return
    for level in levels if len(levels) <= MAX_LEVELS else ():
        lines: Any = contour_generator(*_surface(trace)).lines(level)
        if lines:
            yield Drawn("level", repr(float(level)), np.concatenate(lines))


def _shapes(layout: _Properties, x_name: str, y_name: str) -> Iterator[Drawn]:
    """`add_hline` and `add_vline` are guides, which refer to the axes' own frame."""
    for shape in layout.get("shapes", []):
        if (shape.get("type"), shape.get("xref", "x"), shape.get("yref", "y")) == ("line", x_name, y_name):
            ends = [[shape["x0"], shape["y0"]], [shape["x1"], shape["y1"]]]
            yield Drawn("line", _plain(shape.get("name", "")), np.array(ends, float))


def _texts(trace: _Properties) -> Iterator[str]:
    yield _plain(trace.get("name", ""))
    if trace["type"] == "table":
        columns = [np.ravel(column) for column in trace.get("cells", {}).get("values", ())]
        rows: list[Any] = [np.ravel(trace.get("header", {}).get("values", ())), *zip(*columns, strict=False)]
        yield "\n".join(" ".join(map(_plain, row)) for row in rows)
    elif "text" in trace or "texttemplate" in trace:
        yield from map(_plain, np.ravel(trace["text"] if "text" in trace else trace.get("z", ()))[: plots.MAX_TEXTS])


def _is_heading(note: _Properties) -> bool:
    return (note.get("xref"), note.get("yref"), note.get("yanchor")) == ("paper", "paper", "bottom")


def _heads(note: _Properties, x_axis: _Properties, y_axis: _Properties) -> bool:
    """A subplot's title is a note that stands on its top edge."""
    (left, right), (_, top) = x_axis.get("domain", (0, 1)), y_axis.get("domain", (0, 1))
    return _is_heading(note) and left <= note["x"] <= right and abs(note["y"] - top) < 1e-6


def _title(owner: _Properties) -> str:
    return _plain(owner.get("title", {}).get("text", ""))


def _plain(text: object) -> str:
    return re.sub(r"</?[a-z]+\b[^<>]*>", "", str(text).replace("<br>", " "))
