"""A student's plots, for the examiner: those saved in the work, or for a script those of our own run."""

import base64
import io
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

import msgspec
from markupsafe import Markup

from grader.intake.model import Image, Program
from grader.intake.pictures import drawn_by_matplotlib, is_picture
from grader.reports.charts import COLOURS
from grader.results.model import Chart, Result, Trace
from grader.results.store import Store

if TYPE_CHECKING:
    from grader.evidence.model import Axes, Mark

REDRAWN = "plots.json"  # in the student's folder
MAX_PLOTS = 36
MAX_BYTES = 4 * 2**20  # of one image, encoded
MAX_TOTAL_BYTES = 16 * 2**20
MAX_PIXELS = 25_000_000
MAX_MARKS = 100  # of one redrawn plot
MAX_POINTS = 300  # of one of its lines
ASPECT = 1.4  # of a typical plot

_SVG = "image/svg+xml"


class Plot(NamedTuple):
    url: str  # a `data:` address for <img>, inside which an SVG can neither run a script nor load anything
    aspect: float


def fit_plots(images: list[Image]) -> list[Plot]:
    plots: list[Plot] = []
    room = MAX_TOTAL_BYTES
    for image in images:
        if len(plots) < MAX_PLOTS and len(image.base64) <= min(MAX_BYTES, room) and (plot := _plot(image)):
            plots.append(plot)
            room -= len(plot.url)
    return plots


def stored_plots(store: Store, result: Result, saved: list[Image]) -> tuple[list[Image], list[Chart]]:
    """`saved` are those in the notebooks. A script's plots are drawn again unless their files were handed in."""
    files = [] if saved else _plot_files(store, result)
    return (files, []) if files else (saved, _redrawn(store, result))


def _plot_files(store: Store, result: Result) -> list[Image]:
    """What `savefig` wrote, if it was handed in."""
    images = []
    for file in filter(is_picture, result.attached_files):
        with suppress(OSError):
            content = (store.folder(result.student) / "work" / file).read_bytes()
            if drawn_by_matplotlib(content):
                images.append(Image(_SVG if b"<svg" in content[:2_000] else "", base64.b64encode(content).decode()))
    return images


def redraw(programs: list[Program], axes: list["Axes"]) -> bytes:
    """A script saves no output, so its plots are kept as the values that it plotted."""
    notebooks = {program.file for program in programs if program.kind == "notebook"}
    own = [one for one in axes if one.marks and one.place.file not in notebooks]
    return msgspec.json.encode([_chart(one) for one in own[:MAX_PLOTS]]) if own else b""


def _redrawn(store: Store, result: Result) -> list[Chart]:
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode((store.folder(result.student) / REDRAWN).read_bytes(), type=list[Chart])
    return []


def _chart(axes: "Axes") -> Chart:
    levels = [mark for mark in axes.marks if mark.kind == "level"][:MAX_MARKS]
    others = [mark for mark in axes.marks if mark.kind != "level"][:MAX_MARKS]
    traces = [trace for mark in levels for trace in _traces(mark, "level sets")]
    for number, mark in enumerate(others, 1):
        named = "" if mark.label.startswith("_") else mark.label[:40]
        traces += _traces(mark, named or (f"({number})" if 1 < len(others) <= COLOURS else ""))
    title = axes.title or axes.figure_title
    return Chart(title[:80], axes.x_label[:50], axes.y_label[:35], traces, axes.log_x, axes.log_y)


def _traces(mark: "Mark", label: str) -> Iterator[Trace]:
    import numpy as np

    finite = np.asarray(np.isfinite(mark.points).all(axis=1))
    classes = np.unique(mark.colours).tolist() if mark.colours is not None and len(mark.colours) == len(finite) else []
    groups = [finite & (mark.colours == one) for one in classes] if 1 < len(classes) <= 4 else [finite]
    for number, group in enumerate(groups, 1):
        points = mark.points[group]
        most = MAX_POINTS // 4 if mark.kind == "level" else MAX_POINTS
        x, y = points[np.linspace(0, len(points) - 1, min(len(points), most), dtype=int)].T.tolist()
        yield Trace(
            f"{label} class {number}".strip() if groups[1:] else label,
            "student",
            x,
            y,
            points=mark.kind in ("points", "bars"),
        )


def _plot(image: Image) -> Plot | None:
    try:
        content = base64.b64decode(image.base64)
    except ValueError:
        return None
    mime, aspect = (_SVG, ASPECT) if image.mime == _SVG and b"<svg" in content else _bitmap(content)
    # Encoded afresh, it holds nothing to escape, and escaping megabytes is slow.
    return Plot(Markup(f"data:{mime};base64,{base64.b64encode(content).decode()}"), aspect) if mime else None


def _bitmap(content: bytes) -> tuple[str | None, float]:
    """Its type and aspect. Reads the header alone: the pixels are the browser's to decode."""
    from PIL import Image as Bitmap

    with (
        suppress(OSError, ValueError, Bitmap.DecompressionBombError),
        warnings.catch_warnings(action="ignore"),
        Bitmap.open(io.BytesIO(content), formats=["PNG", "JPEG"]) as bitmap,
    ):
        if bitmap.width * bitmap.height <= MAX_PIXELS:
            return bitmap.get_format_mimetype(), bitmap.width / bitmap.height
    return None, ASPECT
