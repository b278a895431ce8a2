"""What Jupyter would show for a value, as text."""

from typing import Any

from matplotlib.figure import Figure

from grader.sandbox import figures


def display(*values: Any, **_: Any) -> None:
    for value in values:
        if isinstance(value, Figure):
            figures.capture(value)
        else:
            print(_text(value))


def _text(value: Any) -> str:
    kind = type(value).__module__.partition(".")[0], type(value).__name__
    if kind[0] == "IPython" and kind[1] in ("Markdown", "Latex", "Math", "HTML"):
        return str(value.data)
    if kind == ("pandas", "Styler"):
        return _text(value.data)
    if kind == ("pandas", "DataFrame"):
        return str(value.to_string(max_rows=60, max_cols=20))
    return repr(value)
