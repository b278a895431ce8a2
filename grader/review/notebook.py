"""A notebook with its saved outputs, as HTML that holds nothing to run or load."""

import base64
from collections.abc import Mapping
from functools import partial
from importlib.resources import files

import nbformat
import nh3
from markupsafe import Markup
from nbconvert.exporters import TemplateExporter
from nbconvert.filters import strip_ansi
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from grader.intake.model import Image, Program
from grader.reports.text import markdown
from grader.review.pictures import SVG, Finder, data_url, illustrated

MAX_TEXT = 20_000  # characters of one output
MAX_HTML = 200_000  # larger outputs are scripts, such as interactive plots
MAX_HIGHLIGHTED = 200_000
IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp", SVG)


def notebook_html(text: str, find: Finder) -> Markup:
    # Not `nbformat.reads`, which validates, and logs the student's text to the terminal when that fails.
    return _export(nbformat.convert(nbformat.reader.reads(text), 4), find)


def program_html(program: Program, find: Finder) -> Markup:
    """The cells and saved plots that grading read."""
    cells = [
        {
            "cell_type": cell.kind,
            "source": cell.source,
            "metadata": {},
            "outputs": [{"output_type": "display_data", "data": _bundle(image)} for image in cell.saved_images],
        }
        for cell in program.cells
    ]
    return _export(nbformat.from_dict({"metadata": {}, "cells": cells}), find)


def _bundle(image: Image) -> dict[str, str]:
    return {image.mime: base64.b64decode(image.base64).decode() if image.mime == SVG else image.base64}


def _export(notebook: nbformat.NotebookNode, find: Finder) -> Markup:
    exporter = TemplateExporter(
        raw_template=(files("grader.review") / "templates" / "notebook.html").read_text("utf-8"),
        default_preprocessors=[],
        filters={
            "code": code_html,
            "prose": partial(_prose_html, find=find),
            "bundle": _bundle_html,
            "printed": _printed_html,
        },
    )
    return Markup(exporter.from_notebook_node(notebook)[0])


def _prose_html(cell: nbformat.NotebookNode, find: Finder) -> Markup:
    """A pasted picture stands where the text puts it, or else at the end."""
    pasted = {f"attachment:{name}": _image_url(data) for name, data in cell.get("attachments", {}).items()}
    text = illustrated(cell.source, lambda address: pasted.pop(address, None) or find(address))
    return text + Markup().join(
        Markup('<img alt="Pasted image" src="{}">').format(url) for url in pasted.values() if url
    )


def _image_url(data: Mapping[str, str]) -> str | None:
    mime = next((mime for mime in IMAGE_TYPES if mime in data), None)
    if mime == SVG and "<" in data[mime]:  # an output holds its text, and an attachment its base64
        return data_url(SVG, data[mime].encode())
    return f"data:{mime};base64,{data[mime]}" if mime else None


def code_html(source: str, numbered: bool = False) -> Markup:
    if len(source) > MAX_HIGHLIGHTED:
        return Markup("<pre>{}</pre>").format(source)
    formatter = HtmlFormatter(linenos="inline", linespans="line") if numbered else HtmlFormatter()
    return Markup(highlight(source, PythonLexer(stripnl=False), formatter))


def _printed_html(text: str) -> Markup:
    if len(text) > MAX_TEXT:  # the end is where final values are printed
        text = f"{text[: MAX_TEXT // 2]}\n[{len(text) - MAX_TEXT:,} characters left out]\n{text[-MAX_TEXT // 2 :]}"
    return Markup('<pre class="printed">{}</pre>').format(strip_ansi(text))


def _bundle_html(data: Mapping[str, str]) -> Markup:
    """The richest form of one output that can be shown without a script."""
    if url := _image_url(data):
        return Markup('<img alt="Saved image" src="{}">').format(url)
    if 0 < len(data.get("text/html", "")) <= MAX_HTML:
        return Markup('<div class="scroll">{}</div>').format(_sanitised(data["text/html"]))
    if prose := data.get("text/markdown") or data.get("text/latex"):
        return markdown(prose)
    return _printed_html(data.get("text/plain", "[An interactive output, not shown]"))


def _sanitised(html: str) -> Markup:
    spans = {"colspan", "rowspan"}
    return Markup(nh3.clean(html, tags=nh3.ALLOWED_TAGS - {"a", "area", "img"}, attributes={"td": spans, "th": spans}))
