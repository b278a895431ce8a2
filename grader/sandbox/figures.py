"""Makes matplotlib hand over its figures as data. Nothing is drawn or laid out, which is most of a plot's cost."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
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

from grader.sandbox import plotly_figures, plots, saving
from grader.sandbox.axes import GRIDS, describe
from grader.sandbox.late import when_imported
from grader.sandbox.recorder import recorder

WARM_UPS = 3  # Python specialises code that has run a few times
_UNREAD_LIBRARIES = ("altair", "bokeh", "holoviews", "plotnine", "pygal")


def capture(figure: Figure) -> None:
    if not figure.stale or recorder.probing:
        return
    found = []
    insets = (inset for axes in figure.axes for inset in axes.child_axes if isinstance(inset, Axes))
    for axes in (axes for axes in (*figure.axes, *insets) if axes.get_label() != "<colorbar>"):
        try:
            found.append(describe(axes))
        except Exception:  # an artist that we cannot read is not an error of the student's
            plots.unseen("a plot that could not be read")
    figure.stale = False
    plots.record(found)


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


def _save(figure: Figure, fname: Any = None, *_: Any, dpi: Any = None, format: str | None = None, **__: Any) -> None:
    capture(figure)
    saving.save(figure, fname, dpi, format)


def _play(animation: Any, filename: Any = None, *_: Any, **__: Any) -> str:
    """Its frames are computed, and the last is a figure like any other. No writer or ffmpeg is needed."""
    animation._init_draw()
    for frame in animation.new_saved_frame_seq():
        animation._draw_frame(frame)
    animation._fig.stale = True
    _save(animation._fig, filename)
    return ""


def _adapt_animations(module: Any) -> None:
    module.Animation.save = _play
    module.Animation.to_jshtml = module.Animation.to_html5_video = lambda animation, *_, **__: _play(animation)


def _sampling(method: Callable[..., Any], grid: Callable[..., tuple[Any, Any, Any]]) -> Callable[..., Any]:
    @wraps(method)
    def sample(axes: Axes, *args: Any, **kwargs: Any) -> Any:
        artist = method(axes, *args, **kwargs)
        with suppress(TypeError, ValueError, IndexError):
            vars(axes).setdefault(GRIDS, []).append(plots.grid_sample(*grid(artist, *args)))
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
    when_imported("matplotlib.animation", _adapt_animations)
    plotly_figures.install()
    for name in _UNREAD_LIBRARIES:
        when_imported(name, lambda module: plots.unseen(f"the plots made with {module.__name__}"))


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
