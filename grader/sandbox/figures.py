"""Makes matplotlib hand over its figures as data. Nothing is drawn or laid out, which is most of a plot's cost."""

import base64
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
from matplotlib._pylab_helpers import Gcf
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.contour import ContourLabeler, QuadContourSet
from matplotlib.figure import Figure

from grader.evidence.records import Unseen
from grader.sandbox import watching
from grader.sandbox.axes import GRIDS, describe, remember_grid
from grader.sandbox.output import stdout
from grader.sandbox.recorder import recorder

MAX_AXES = 600
WARM_UPS = 3  # Python specialises code that has run a few times
# One pixel, for code that opens the picture that it has just saved.
_PNG = base64.b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==")
_captured = 0


def capture(figure: Figure) -> None:
    global _captured
    if not figure.stale or recorder.probing:
        return
    for axes in figure.axes:
        if _captured >= MAX_AXES:
            recorder.send(Unseen(recorder.place, f"the plots beyond the first {MAX_AXES}"))
        elif axes.get_label() != "<colorbar>":
            try:
                if record := describe(axes):
                    _captured += 1
                    recorder.send(record)
            except Exception:  # an artist that we cannot read is not an error of the student's
                recorder.send(Unseen(recorder.place, "a plot that could not be read"))
    figure.stale = False
    # A figure marks finished work, which should outlive a crash later in the same statement.
    stdout.send()
    watching.flush()
    recorder.flush()


def show(*_: Any, **__: Any) -> None:
    """As Jupyter does at `show` and at the end of a cell."""
    for figure in _open_figures():
        capture(figure)
    Gcf.destroy_all()


def _open_figures(*_: Any) -> list[Figure]:
    return [manager.canvas.figure for manager in Gcf.get_all_fig_managers()]


def _capturing(method: Callable[..., Any], figures: Callable[..., list[Figure]]) -> Callable[..., Any]:
    @wraps(method)
    def capture_first(*args: Any, **kwargs: Any) -> Any:
        for figure in figures(*args):
            capture(figure)
        return method(*args, **kwargs)

    return capture_first


def _save(figure: Figure, fname: Any = None, *_: Any, **__: Any) -> None:
    capture(figure)
    with suppress(OSError, TypeError):  # a PdfPages or a text buffer takes no picture
        if hasattr(fname, "write"):
            fname.write(_PNG)
        elif (path := Path(fname).resolve()).is_relative_to(os.environ["HOME"]):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_PNG)


def _sampling(method: Callable[..., Any], grid: Callable[..., tuple[Any, Any, Any]]) -> Callable[..., Any]:
    @wraps(method)
    def sample(axes: Axes, *args: Any, **kwargs: Any) -> Any:
        artist = method(axes, *args, **kwargs)
        with suppress(TypeError, ValueError, IndexError):
            remember_grid(axes, *grid(artist, *args))
        return artist

    return sample


def _given_grid(artist: Any, *args: Any) -> tuple[Any, Any, Any]:
    if len(args) >= 3:
        return args[:3]
    if isinstance(artist, QuadContourSet):  # it places the heights by its `extent` and `origin`
        return *artist._initialize_x_y(np.asarray(args[0])), args[0]  # type: ignore[attr-defined]
    rows, columns = np.shape(args[0])
    return np.arange(columns), np.arange(rows), args[0]


def _image_grid(image: Any, *_: Any) -> tuple[Any, Any, Any]:
    (left, right, bottom, top), z = image.get_extent(), image.get_array()
    rows, columns = z.shape
    y = np.linspace(bottom, top, rows)
    return np.linspace(left, right, columns), y if image.origin == "lower" else y[::-1], z


def _clearing(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def clear(axes: Axes) -> Any:
        vars(axes).pop(GRIDS, None)
        return method(axes)

    return clear


def _sparing_ticks(method: Callable[..., Any]) -> Callable[..., Any]:
    """Styling an axis makes its first ticks only to style them. Ticks that are made later get the same style."""

    @wraps(method)
    def style(axis: Axis, *args: Any, **kwargs: Any) -> Any:
        unmade: dict[str, list[Any]] = {name: [] for name in ("majorTicks", "minorTicks") if name not in vars(axis)}
        vars(axis).update(unmade)
        try:
            return method(axis, *args, **kwargs)
        finally:
            for name in unmade:
                vars(axis).pop(name, None)

    return style


def _nothing(*_: Any, **__: Any) -> None:
    return None


def install() -> None:
    matplotlib.use("agg")
    plt.switch_backend("agg")
    matplotlib.rcParams["figure.max_open_warning"] = 0

    patches: list[tuple[Any, str, Any]] = [
        (matplotlib, "use", _nothing),
        (plt, "switch_backend", _nothing),
        (plt, "show", show),
        (plt, "pause", _nothing),
        (plt, "close", _capturing(plt.close, _open_figures)),
        (Figure, "clear", _capturing(Figure.clear, lambda figure, *_: [figure] if figure._localaxes else [])),
        (Figure, "show", lambda figure, *_, **__: capture(figure)),
        (Figure, "savefig", _save),
        (Figure, "tight_layout", _nothing),
        (Figure, "draw", _nothing),
        (Figure, "waitforbuttonpress", _nothing),
        (FigureCanvasAgg, "draw_idle", _nothing),
        (ContourLabeler, "clabel", lambda *_, **__: []),
        (Axes, "clear", _clearing(Axes.clear)),
        (Axis, "set_clip_path", _sparing_ticks(Axis.set_clip_path)),
        (Axis, "set_tick_params", _sparing_ticks(Axis.set_tick_params)),
        (Axes, "imshow", _sampling(Axes.imshow, _image_grid)),
    ]
    for name in ("contour", "contourf", "tricontour", "tricontourf", "pcolormesh"):
        patches.append((Axes, name, _sampling(getattr(Axes, name), _given_grid)))
    for owner, name, replacement in patches:
        setattr(owner, name, replacement)


@cache
def warm_up() -> None:
    """Pay for matplotlib's late imports and caches once, not in every child."""
    for _ in range(WARM_UPS):
        plt.figure()
        plt.plot([1, 2], marker=".", label="line")
        plt.semilogy([1, 2], label="line")
        plt.scatter([1], [2])
        plt.contour(np.eye(3))
        plt.title("title")
        plt.legend()
        plt.grid()
        Gcf.destroy_all()
