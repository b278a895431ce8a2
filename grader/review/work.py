"""A student's stored files, as the examiner sees them."""

from pathlib import Path

from markupsafe import Markup

from grader.errors import InputError
from grader.intake.documents import read_documents
from grader.intake.kinds import Kind
from grader.intake.programs import read_program
from grader.reports.text import MAX_MARKDOWN, markdown
from grader.results.model import Result
from grader.results.store import Store

MAX_DAMAGED_BYTES = 200_000  # shown of a file that cannot be parsed


def viewable_files(store: Store, result: Result) -> dict[str, Path]:
    """All that an address can reach, graded files first. A file too damaged to grade is stored but not listed."""
    folder = store.folder(result.student) / "work"
    stored = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {file: stored[file] for file in [*result.graded_files, *result.documents, *stored] if file in stored}


def as_html(file: str, kind: Kind, content: bytes) -> Markup:
    if kind in ("notebook", "script"):
        return _program_html(file, content)
    text = "" if kind == "other" and b"\0" in content else read_documents([(file, kind, content)])[0].text
    if not text:
        return _notice(f"No text could be read from {file}. Open it from the student's work folder in the results.")
    return markdown(text) if len(text) <= MAX_MARKDOWN else _verbatim(text)


def _program_html(file: str, content: bytes) -> Markup:
    from grader.review import notebook  # late: nbconvert is slow to import

    text = content.decode("utf-8-sig", errors="replace")
    try:
        program = read_program(file, content)
    except InputError as error:
        return _notice(str(error)) + _verbatim(text[:MAX_DAMAGED_BYTES])
    if program.kind == "script":
        return notebook.code_html(text, numbered=True)
    if program.kind == "cells":
        return notebook.program_html(program)
    try:
        return notebook.notebook_html(text)
    except Exception:  # nbformat and nbconvert fail in many ways on notebooks that grading accepts
        notice = _notice("This notebook is not in the standard form, so its printed output is left out.")
        return notice + notebook.program_html(program)


def _notice(message: str) -> Markup:
    return Markup('<p class="notice missing">{}</p>').format(message)


def _verbatim(text: str) -> Markup:
    return Markup('<div class="text">{}</div>').format(text)
