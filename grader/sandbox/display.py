"""What Jupyter would show for a value, as text."""

from typing import Any

from matplotlib.figure import Figure

from grader.sandbox import figures, plotly_figures


class Handle:
    """What `display` returns for a value that will be updated."""

    display_id = "display"

    def update(self, obj: Any, **_: Any) -> None:
        display(obj)

    def display(self, obj: Any, **_: Any) -> None:
        display(obj)

    def __repr__(self) -> str:
        return "<DisplayHandle>"


def display(*values: Any, display_id: Any = None, **_: Any) -> Handle | None:
    for value in values:
        if isinstance(value, Figure):
            figures.capture(value)
        elif any(kind.__name__ == "BaseFigure" for kind in type(value).__mro__):
            plotly_figures.capture(value)
        else:
            print(_text(value))
    return Handle() if display_id else None


def replace_in(module: Any) -> None:
    """In `IPython.display`."""
    vars(module).update(display=display, update_display=Handle().update, DisplayHandle=lambda *_, **__: Handle())


def _text(value: Any) -> str:
    kind = type(value).__module__.partition(".")[0], type(value).__name__
    if kind[0] == "IPython" and kind[1] in ("Markdown", "Latex", "Math", "HTML"):
        return str(value.data)
    if kind == ("pandas", "Styler"):
        return _text(value.data)
    if kind == ("pandas", "DataFrame"):
        return str(value.to_string(max_rows=60, max_cols=20))
    return repr(value)
