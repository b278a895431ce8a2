"""One set of matplotlib axes as plain data."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib import collections, colors, container, contour, lines, patches, quiver, text, ticker

from grader.sandbox.pieces import MAX_LEVELS, Drawn, Piece, chain, with_pieces_joined
from grader.sandbox.plots import Plot, kept_marks

MAX_TICKS = 40
GRIDS = "_grader_grids"  # samples of surfaces: matplotlib's contour sets do not hold on to theirs


def describe(axes: Any) -> Plot:
    marks = _labelled(axes, kept_marks(with_pieces_joined(list(_whole_marks(axes)), list(_arrows(axes)))))
    texts = [item.get_text() for item in (*axes.texts, *axes.figure.texts)] + _legend_texts(axes)
    texts += [row for table in axes.tables for row in _table_rows(table)]
    # Horizontal bars are recorded upright, so their axes change places too.
    sideways = any(getattr(group, "orientation", None) == "horizontal" for group in axes.containers)
    across, up = (axes.yaxis, axes.xaxis) if sideways else (axes.xaxis, axes.yaxis)
    return Plot(
        " ".join(filter(None, map(axes.get_title, ("left", "center", "right")))),
        axes.figure.get_suptitle(),
        across.get_label_text(),
        up.get_label_text(),
        across.get_scale() != "linear",
        up.get_scale() != "linear",
        _named_ticks(across),
        texts,
        marks,
        list(vars(axes).get(GRIDS, [])),
    )


def _table_rows(table: Any) -> Iterator[str]:
    """As a table is printed. The rows' labels are column -1, which has no heading."""
    cells = {place: cell.get_text().get_text() for place, cell in table.get_celld().items()}
    columns = sorted({column for _, column in cells})
    for row in sorted({row for row, _ in cells}):
        yield f"| {' | '.join(cells.get((row, column), '') for column in columns)} |"


def _whole_marks(axes: Any) -> Iterator[Drawn]:
    for line in axes.lines:
        if (points := _line_points(line)) is not None:
            kind = "points" if line.get_linestyle() in ("None", "", " ") else "line"
            yield Drawn(kind, str(line.get_label()), points, colors.to_hex(line.get_color()))
    for collection in axes.collections:
        yield from _collection_marks(collection)
    for group in axes.containers:
        if isinstance(group, container.BarContainer):
            yield Drawn("bars", str(group.get_label()), [_bar_point(bar, group.orientation) for bar in group])
    for patch in axes.patches:
        if isinstance(patch, patches.StepPatch):
            heights, edges, _ = patch.get_data()
            yield Drawn("line", str(patch.get_label()), np.column_stack([edges[:-1], heights]))
        elif (
            isinstance(patch, patches.Ellipse) and patch.get_data_transform() is axes.transData
        ):  # a ring marks a point
            yield Drawn("points", str(patch.get_label() or ""), [patch.get_center()])


def _arrows(axes: Any) -> Iterator[Piece]:
    for note in axes.texts:
        if isinstance(note, text.Annotation) and note.arrow_patch is not None and not note.get_text():
            yield Piece("line", np.array([note.xyann, note.xy], float), "")
    for patch in axes.patches:
        if isinstance(patch, patches.FancyArrow):  # it has no public way to ask for its ends
            x, y, dx, dy = (vars(patch)[name] for name in ("_x", "_y", "_dx", "_dy"))
            yield Piece("line", np.array([[x, y], [x + dx, y + dy]], float).reshape(2, 2), "")


def _collection_marks(collection: Any) -> Iterator[Drawn]:
    label = str(collection.get_label())
    if isinstance(collection, contour.ContourSet):
        if not collection.filled and len(list(collection.levels)) <= MAX_LEVELS:
            for level, path in zip(collection.levels, collection.get_paths(), strict=False):
                yield Drawn("level", repr(float(level)), path.vertices)
    elif isinstance(collection, quiver.Quiver):
        yield Drawn("line", label, collection.get_offsets())
    elif isinstance(collection, collections.PathCollection):
        yield _scatter(collection, label)
    elif isinstance(collection, collections.LineCollection) and (paths := collection.get_paths()):
        points = np.concatenate([path.vertices for path in paths])  # `get_segments` reads them a point at a time
        if len(points := points[np.isfinite(points).all(axis=1)]):
            yield Drawn("line", label, chain([points]))


def _scatter(collection: Any, label: str) -> Drawn:
    points, shades = collection.get_offsets(), collection.get_array()
    faces = collections.PathCollection.get_facecolor(collection)  # a 3D scatter's own are sorted by depth
    if hasattr(collection, "_offsets3d"):  # it has no public way to ask for them
        points = np.column_stack(collection._offsets3d)
    if shades is None and len(faces) == len(points) > 1:
        shades = np.asarray(faces)[:, :3] @ [1, 256, 256**2]  # one number for each RGB colour
    colour = colors.to_hex(tuple(np.asarray(faces)[0])) if len(faces) and shades is None else ""
    return Drawn("points", label, points, colour, shades)


def _line_points(line: Any) -> Any:
    if isinstance(line, lines.AxLine):
        return _axline_points(line)
    if hasattr(line, "get_data_3d"):
        return np.column_stack(line.get_data_3d())
    # axhline and axvline are guides, placed in the axes' own coordinates.
    return line.get_xydata() if line.get_transform() is line.axes.transData else None


def _axline_points(line: Any) -> Any:
    start, end = line.get_xy1(), line.get_xy2()
    if end is None:
        end = np.add(start, (1, line.get_slope()))
    return np.array([start, end], float).reshape(2, 2)


def _bar_point(bar: patches.Rectangle, orientation: str | None) -> tuple[float, float]:
    x, y = bar.get_center()
    return (y, bar.get_width()) if orientation == "horizontal" else (x, bar.get_height())


def _legend_texts(axes: Any) -> list[str]:
    legends = filter(None, [axes.get_legend(), *axes.figure.legends])
    return [entry.get_text() for legend in legends for entry in (legend.get_title(), *legend.get_texts())]


def _labelled(axes: Any, marks: list[Drawn]) -> list[Drawn]:
    """A mark without a label has its colour's in a legend, or that of the tick whose lane it lies in."""
    bare = [mark for mark in marks if not mark.label or mark.label.startswith("_")]
    shared = (each for each in map(_by_colour, axes.figure.legends) if {*each} == {mark.colour for mark in bare})
    legend = _by_colour(axes.get_legend()) or next(shared, {})
    lanes = {id(mark): mark.points[0, 1] for mark in bare if len(mark.points) > 2 and not np.ptp(mark.points[:, 1])}
    ticks = dict(_named_ticks(axes.yaxis)) if lanes else {}
    names = {id(mark): legend.get(mark.colour) or ticks.get(lanes.get(id(mark), np.nan), "") for mark in bare}
    return [mark._replace(label=names.get(id(mark), mark.label)) for mark in marks]


def _by_colour(legend: Any) -> dict[str, str]:
    """Labels that only the legend has, as with `legend([...])` and seaborn."""
    entries = zip(legend.legend_handles, legend.get_texts(), strict=False) if legend else ()
    title = legend.get_title().get_text() if legend else ""
    return {
        colors.to_hex(handle.get_color()): f"{title} {entry.get_text()}".strip()
        for handle, entry in entries
        if isinstance(handle, lines.Line2D)
    }


def _named_ticks(axis: Any) -> list[tuple[float, str]]:
    if isinstance(axis.get_major_formatter(), ticker.ScalarFormatter | ticker.LogFormatter):
        return []
    places = axis.get_majorticklocs()[:MAX_TICKS]
    labels = axis.get_major_formatter().format_ticks(places)
    return [(float(place), label) for place, label in zip(places, labels, strict=True)]
