"""The cells of a Jupyter notebook. Only what grading needs is checked, so ids and kernel names do not matter."""

import base64
import json
import re
from typing import Any

import msgspec

from grader.errors import InputError
from grader.intake.model import Cell, Image

_Text = str | list[str] | None


class _Output(msgspec.Struct):
    output_type: str = ""
    data: dict[str, Any] = {}
    ename: Any = ""
    evalue: Any = ""


class _Cell(msgspec.Struct):
    cell_type: str
    source: _Text = None
    execution_count: Any = None
    outputs: list[_Output] | None = None


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def notebook_cells(file: str, text: str) -> list[Cell]:
    try:
        # Like Jupyter, and unlike msgspec, `json` accepts the NaN and the half emoji that saved outputs can hold.
        document = json.loads(text, strict=False)
        if isinstance(document, dict) and "worksheets" in document and "cells" not in document:
            document = _upgrade(file, document)
        notebook = msgspec.convert(document, _Notebook)
    except json.JSONDecodeError as error:
        raise InputError(f"{file} {_damage(text, error)}") from None
    except (msgspec.ValidationError, RecursionError, ValueError) as error:
        raise InputError(f"{file} is not a Jupyter notebook: {str(error)[:200]}.") from None
    return [_cell(index, cell) for index, cell in enumerate(notebook.cells)]


def _damage(text: str, error: json.JSONDecodeError) -> str:
    start = text.lstrip()[:20].lower()
    if start.startswith(("<!doctype", "<html")):
        return "is a web page, not a notebook: download the raw .ipynb file."
    if start.startswith("version https://git"):
        return "is a Git LFS pointer, not the notebook itself."
    if not start.startswith("{"):
        return "is not a Jupyter notebook: it does not hold JSON."
    if error.msg.startswith("Unterminated") or len(text[error.pos :].strip()) < len("false"):
        return f"is truncated: it ends in the middle of the notebook, at line {error.lineno}."
    return f"is damaged: its JSON is invalid at line {error.lineno}."


def _upgrade(file: str, document: dict[str, Any]) -> Any:
    from nbformat import from_dict, v3
    from nbformat.v4.convert import upgrade_cell

    try:
        sheets = v3.to_notebook_json(from_dict(document)).worksheets
        return {"cells": [upgrade_cell(cell) for sheet in sheets for cell in sheet.cells]}
    except (AttributeError, KeyError, TypeError) as error:
        raise InputError(f"{file} is a damaged version 3 notebook ({type(error).__name__}).") from None


def _cell(index: int, cell: _Cell) -> Cell:
    source = _joined(cell.source).replace("\r\n", "\n")
    if cell.cell_type != "code":  # students write answers in raw cells too
        return Cell(index, "markdown", source)
    outputs = cell.outputs or []
    errors = [_joined(f"{output.ename}: {output.evalue}") for output in outputs if output.output_type == "error"]
    return Cell(
        index,
        "code",
        source,
        executed=cell.execution_count is not None or bool(outputs),  # Colab can save outputs without a count
        saved_error=errors[0][:1000] if errors else None,
        saved_images=[image for output in outputs if (image := _image(output.data))],
        count=cell.execution_count if type(cell.execution_count) is int and 0 < cell.execution_count < 2**31 else None,
        has_output=bool(outputs),
    )


def _image(data: dict[str, Any]) -> Image | None:
    for mime in ("image/png", "image/jpeg"):
        encoded = _joined(data.get(mime)).replace("\n", "").replace("\r", "")
        if re.fullmatch(r"[A-Za-z0-9+/=]+", encoded):
            return Image(mime, encoded)
    drawing = _joined(data.get("image/svg+xml"))
    return Image("image/svg+xml", base64.b64encode(drawing.encode()).decode()) if drawing else None


def _joined(value: object) -> str:
    text = "".join(map(str, value)) if isinstance(value, list) else value if isinstance(value, str) else ""
    return text if text.isascii() else text.encode(errors="replace").decode()
