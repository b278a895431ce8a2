"""One set of matplotlib axes as plain data."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib import collections, colors, container, contour, lines, patches, quiver, text, ticker

from grader.evidence.records import AxesRecord, MarkRecord, Unseen
from grader.sandbox.pieces import Piece, chain, joined
from grader.sandbox.recorder import clean, recorder

MAX_MARKS = 200
MAX_TEXTS = 400
MAX_TEXT_LENGTH = 4_000
MAX_TICKS = 40
MAX_GRIDS = 8
MAX_LONE_SEGMENTS = 8  # of one colour; the rest are kept only as part of their chain
MAX_LEVELS = 3  # more contour lines are a map, not a boundary
GRID_SIDE = 32
GRIDS = "_grader_grids"

_Drawn = tuple[Any, str, Any, str, Any]  # kind, label, points, colour, and a shade for each point


def remember_grid(axes: Any, x: Any, y: Any, z: Any) -> None:
    """Keep a sample of a surface: matplotlib's contour sets do not hold on to theirs."""
    x, y, z = (np.ma.filled(np.ma.asarray(values, float), np.nan) for values in (x, y, z))
    if z.ndim == 2:
        x, y = np.broadcast_arrays(x, y[:, None] if y.ndim == 1 else y)
        picks = np.ix_(*(np.unique(np.linspace(0, side - 1, GRID_SIDE).astype(int)) for side in z.shape))
        x, y, z = x[picks], y[picks], z[picks]
    vars(axes).setdefault(GRIDS, []).append(np.column_stack([x.ravel(), y.ravel(), z.ravel()]))


def describe(axes: Any) -> AxesRecord | None:
    legend = _legend_by_colour(axes)
    marks: list[MarkRecord] = []
    for kind, label, points, colour, shades in _marks(axes):
        points = np.ma.filled(np.ma.asarray(points, float), np.nan)
        if len(marks) == MAX_MARKS:
            if not _is_piece((kind, label, points, colour, shades)):
                recorder.send(Unseen(recorder.place, f"the lines of a plot beyond its first {MAX_MARKS}"))
            break
        if len(points):
            label = legend.get(colour, "") if not label or label.startswith("_") else label
            shade_key = None if shades is None else recorder.array(np.asarray(shades, float))
            marks.append(MarkRecord(kind, clean(label), recorder.array(points), shade_key, colour))
    texts = [item.get_text() for item in (*axes.texts, *axes.figure.texts)] + _legend_texts(axes)
    texts += [" ".join(cell.get_text().get_text() for cell in table.get_celld().values()) for table in axes.tables]
    grids = [recorder.array(grid) for grid in vars(axes).get(GRIDS, [])[:MAX_GRIDS]]
    if not (marks or any(texts) or grids):
        return None
    sideways = any(getattr(group, "orientation", None) == "horizontal" for group in axes.containers)
    return AxesRecord(
        recorder.tick(),
        recorder.place,
        clean(" ".join(filter(None, map(axes.get_title, ("left", "center", "right"))))),
        clean(axes.figure.get_suptitle()),
        clean(axes.get_xlabel()),
        clean(axes.get_ylabel()),
        axes.get_xscale() != "linear",
        axes.get_yscale() != "linear",
        _named_ticks(axes.yaxis if sideways else axes.xaxis),
        [clean(item, MAX_TEXT_LENGTH) for item in texts[:MAX_TEXTS]],
        marks,
        grids,
    )


def _marks(axes: Any) -> Iterator[_Drawn]:
    """Lone pieces come last, since they may be more than can be kept."""
    drawn = list(_whole_marks(axes))
    lone = [mark for mark in drawn if _is_piece(mark)]
    yield from (mark for mark in drawn if not _is_piece(mark))
    pieces = [*_arrows(axes), *(Piece(kind, np.asarray(points, float), colour) for kind, _, points, colour, _ in lone)]
    alone = all(mark[0] == "level" or _is_piece(mark) for mark in drawn)
    yield from ((kind, "", points, colour, None) for kind, points, colour in joined(pieces, alone=alone))
    segments: Counter[str] = Counter()
    for mark in lone:
        kind, _, _, colour, _ = mark
        segments[colour] += kind == "line"
        if kind != "line" or segments[colour] <= MAX_LONE_SEGMENTS:
            yield mark


def _is_piece(mark: _Drawn) -> bool:
    kind, _, points, _, _ = mark
    return kind != "level" and len(points) in ((1, 2) if kind == "line" else (1,))


def _whole_marks(axes: Any) -> Iterator[_Drawn]:
    for line in axes.lines:
        if (points := _line_points(line)) is not None:
            kind = "points" if line.get_linestyle() in ("None", "", " ") else "line"
            yield kind, str(line.get_label()), points, colors.to_hex(line.get_color()), None
    for collection in axes.collections:
        yield from _collection_marks(collection)
    for group in axes.containers:
        if isinstance(group, container.BarContainer):
            yield "bars", str(group.get_label()), [_bar_point(bar, group.orientation) for bar in group], "", None
    for patch in axes.patches:
        if isinstance(patch, patches.StepPatch):
            heights, edges, _ = patch.get_data()
            yield "line", str(patch.get_label()), np.column_stack([edges[:-1], heights]), "", None


def _arrows(axes: Any) -> Iterator[Piece]:
    for note in axes.texts:
        if isinstance(note, text.Annotation) and note.arrow_patch is not None and not note.get_text():
            yield Piece("line", np.array([note.xyann, note.xy], float), "")
    for patch in axes.patches:
        if isinstance(patch, patches.FancyArrow):  # it has no public way to ask for its ends
            x, y, dx, dy = (vars(patch)[name] for name in ("_x", "_y", "_dx", "_dy"))
            yield Piece("line", np.array([[x, y], [x + dx, y + dy]], float).reshape(2, 2), "")


def _collection_marks(collection: Any) -> Iterator[_Drawn]:
    label = str(collection.get_label())
    if isinstance(collection, contour.ContourSet):
        if not collection.filled and len(list(collection.levels)) <= MAX_LEVELS:
            for level, path in zip(collection.levels, collection.get_paths(), strict=False):
                yield "level", repr(float(level)), path.vertices, "", None
    elif isinstance(collection, quiver.Quiver):
        yield "line", label, collection.get_offsets(), "", None
    elif isinstance(collection, collections.PathCollection):
        yield _scatter(collection, label)
    elif isinstance(collection, collections.LineCollection) and (pieces := collection.get_segments()):
        yield "line", label, chain(pieces), "", None


def _scatter(collection: Any, label: str) -> _Drawn:
    points, faces, shades = collection.get_offsets(), collection.get_facecolor(), collection.get_array()
    if shades is None and len(faces) == len(points) > 1:
        shades = faces[:, :3] @ [1, 256, 256**2]  # one number for each RGB colour
    colour = colors.to_hex(faces[0]) if len(faces) and shades is None else ""
    return "points", label, points, colour, shades


def _line_points(line: Any) -> Any:
    if isinstance(line, lines.AxLine):
        return _axline_points(line)
    if hasattr(line, "get_data_3d"):
        return np.column_stack(line.get_data_3d()[:2])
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


def _legend_by_colour(axes: Any) -> dict[str, str]:
    """Labels that only the legend has, as with `legend([...])` and seaborn."""
    legend = axes.get_legend()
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
    return [(float(place), clean(label)) for place, label in zip(places, labels, strict=True)]
