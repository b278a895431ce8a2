"""A student's stored files, as the examiner sees them."""

import html
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import nh3
from markupsafe import Markup

from grader.decoding import decode
from grader.errors import InputError
from grader.intake.documents import word_page
from grader.intake.kinds import Kind
from grader.intake.model import Topic
from grader.intake.outline import start_of
from grader.intake.pictures import is_picture
from grader.intake.programs import read_program
from grader.reports.text import inline_markdown
from grader.results.model import Result
from grader.results.store import Store
from grader.review.pictures import Finder, finder, illustrated, picture_url
from grader.review.roster import Item

MAX_PLAIN = 200_000  # characters shown of a data file, or of one that cannot be parsed
_OPEN_THE_ORIGINAL = "Open the original, with the link above."


class Spot(NamedTuple):
    file: str
    anchor: str = "navpanes=0"  # hides a PDF's thumbnails


def viewable_files(store: Store, result: Result) -> dict[str, Path]:
    """All that an address can reach, graded files first."""
    folder = store.folder(result.student) / "work"
    stored = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    order = [*result.graded_files, *result.documents, *filter(is_picture, stored), *stored]
    return {file: stored[file] for file in order if file in stored}


def spot_of(item: Item, files: Mapping[str, Path]) -> Spot | None:
    """The check's own place, or else where its exercise starts, or else the place of one of the exercise's checks."""
    result, check = item.row.result, item.line.check
    if check.file and check.file in files and (check.cell is not None or check.line or check.manual):
        return _spot(check.file, check.cell, check.line)
    topics = [Topic(exercise.id, exercise.title, "", "") for exercise in result.exercises]
    for file in (file for file in result.graded_files if file in files):
        with suppress(InputError):
            program = read_program(file, files[file].read_bytes())
            if start := start_of(item.line.exercise, program, topics):
                source = program.cells[0].source
                above = source[: max(source.find(start.text.strip().partition("\n")[0]), 0)]
                return _spot(file, start.cell, above.count("\n") + 1)
    for other in (line.check for line in item.row.total.lines if line.exercise == item.line.exercise):
        if other.file and other.file in files and not other.manual:
            return _spot(other.file, other.cell, other.line)
    return Spot(next(iter(files))) if files else None


def _spot(file: str, cell: int | None, line: int | None) -> Spot:
    return Spot(file, f"cell-{cell}") if cell is not None else Spot(file, f"line-{line}") if line else Spot(file)


def as_html(file: str, kind: Kind, content: bytes, files: Mapping[str, Path]) -> Markup:
    find = finder(file, files)
    if kind in ("notebook", "script"):
        return _program_html(file, content, find)
    if is_picture(file) and (url := picture_url(content)):
        return Markup('<img alt="{}" src="{}">').format(file, url)
    if kind == "docx" and (page := word_page(content)):
        return _document_html(page, find)
    if kind in ("docx", "opaque") or "\0" in decode(content[:2_000]):
        return _notice(f"{file} cannot be shown here. {_OPEN_THE_ORIGINAL}")
    text = decode(content).replace("\r\n", "\n")
    if kind == "html":
        return _document_html(text, find)
    if file.casefold().endswith((".md", ".markdown")):
        return illustrated(text, find)
    return _verbatim(text)


def _document_html(page: str, find: Finder) -> Markup:
    spans = {"colspan", "rowspan"}
    clean = nh3.clean(
        page,
        tags=nh3.ALLOWED_TAGS - {"a", "area"},
        clean_content_tags={"script", "style", "title"},
        attributes={"td": spans, "th": spans, "img": {"src", "alt"}},
        attribute_filter=lambda _tag, attribute, value: find(value) if attribute == "src" else value,
        url_schemes={"data"},
    )
    clean = re.sub(r'<img[^<>]* src="data:image/x-[ew]mf[^<>]*>', _notice(f"A drawing. {_OPEN_THE_ORIGINAL}"), clean)
    formulas = re.sub(r"<var>([^<]*)</var>", lambda formula: inline_markdown(html.unescape(formula[1])), clean)
    return Markup('<div class="document">{}</div>').format(Markup(formulas))


def _program_html(file: str, content: bytes, find: Finder) -> Markup:
    from grader.review import notebook  # late: nbconvert is slow to import

    text = decode(content)
    try:
        program = read_program(file, content)
    except InputError as error:
        return _notice(str(error)) + _verbatim(text)
    if program.kind == "script":
        return notebook.code_html(text, numbered=True)
    if program.kind == "cells":
        return notebook.program_html(program, find)
    try:
        return notebook.notebook_html(text, find)
    except Exception:  # nbformat and nbconvert fail in many ways on notebooks that grading accepts
        notice = _notice("This notebook is not in the standard form, so its printed output is left out.")
        return notice + notebook.program_html(program, find)


def _notice(message: str) -> Markup:
    return Markup('<p class="notice missing">{}</p>').format(message)


def _verbatim(text: str) -> Markup:
    rest = _notice(f"Only the start is shown. {_OPEN_THE_ORIGINAL}") if len(text) > MAX_PLAIN else Markup()
    return rest + Markup('<div class="text">{}</div>').format(text[:MAX_PLAIN])
