"""What Jupyter would show for a value, as text."""

from typing import Any

from matplotlib.figure import Figure

from grader.sandbox import figures


def display(*values: Any, **_: Any) -> None:
    for value in values:
        if isinstance(value, Figure):
            figures.capture(value)
        elif type(value).__name__ in ("Markdown", "Latex", "Math", "HTML", "Styler"):
            display(value.data) if not isinstance(value.data, str) else print(value.data)
        elif type(value).__name__ == "DataFrame":
            print(value.to_string(max_rows=60, max_cols=20))
        else:
            print(repr(value))
