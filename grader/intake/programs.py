"""Read a notebook or a script as a list of cells."""

import re

from grader.decoding import decode
from grader.errors import InputError
from grader.intake import limits
from grader.intake.kinds import kind_of
from grader.intake.model import Cell, Program
from grader.intake.notebooks import notebook_cells

_CONFLICT = re.compile(r"^<{7} .*\n", re.M)
_CONFLICT_END = re.compile(r"^>{7} ", re.M)
# The second form is what Jupyter's export writes. `# %%time` is a commented magic, not a marker.
_MARKER = re.compile(r"# ?%%(\s.*)?|# In ?\[[\d ]*\]:?\s*")
_PROSE_MARKER = re.compile(r"\[(markdown|md|raw)\]")
_PASTED = re.compile(r";base64,[A-Za-z0-9+/=]+")
_QUOTED = re.compile(r"\s*[rR]?(\"\"\"|''')(.*?)\1", re.S)


def read_program(file: str, content: bytes) -> Program:
    """Raises InputError, naming the cause, for a file that is empty, damaged or beyond the limit."""
    text = decode(content)
    if "\0" in text:
        raise InputError(f"{file} is not text: it is a binary file.")
    if not text.strip():
        raise InputError(f"{file} is empty.")
    if "<<<<<<< " in text and _CONFLICT.search(text) and _CONFLICT_END.search(text):
        raise InputError(f"{file} has unresolved git merge-conflict markers (<<<<<<<).")
    if kind_of(file, content) == "notebook":
        program = Program(file, "notebook", notebook_cells(file, text))
        _check_length(file, [cell.source for cell in program.cells])
        return program
    _check_length(file, [text])
    return _script(file, text.replace("\r\n", "\n").replace("\r", "\n"))


def _check_length(file: str, sources: list[str]) -> None:
    if sum(len(_PASTED.sub("", source)) + 1 for source in sources) > limits.SOURCE_CHARACTERS:
        raise InputError(f"{file} has more than {limits.SOURCE_CHARACTERS:,} characters of code and text.")


def _script(file: str, text: str) -> Program:
    lines = text.split("\n")
    markers = _marker_lines(lines)
    if not markers:
        return Program(file, "script", [Cell(0, "code", text)])
    cells: list[Cell] = []
    preamble = lines[: markers[0]]
    is_header = preamble[:1] == ["# ---"] and not any(map(_is_code, preamble))  # jupytext's metadata
    if "".join(preamble).strip() and not is_header:
        cells.append(Cell(0, "code", "\n".join(preamble).rstrip()))
    for marker, end in zip(markers, [*markers[1:], len(lines)], strict=True):
        body, first_line = lines[marker + 1 : end], marker + 2
        if _PROSE_MARKER.search(lines[marker]):
            prose, used = _leading_prose(body)
            cells.append(Cell(len(cells), "markdown", prose.strip("\n"), first_line))
            body, first_line = body[used:], first_line + used
            if not any(map(_is_code, body)):  # Python runs code that was typed under a Markdown marker
                continue
        cells.append(Cell(len(cells), "code", "\n".join(body).rstrip(), first_line))
    return Program(file, "cells", cells)


def _marker_lines(lines: list[str]) -> list[int]:
    """A marker inside an indented block divides nothing, since the halves would not compile."""
    markers = []
    indented = False
    for number in reversed(range(len(lines))):
        if _is_code(lines[number]):
            indented = lines[number][0] in " \t"
        elif not indented and _MARKER.fullmatch(lines[number]):
            markers.append(number)
    return markers[::-1]


def _leading_prose(lines: list[str]) -> tuple[str, int]:
    """The Markdown at the start of a block, and how many lines it takes."""
    if quoted := _QUOTED.match("\n".join(lines)):
        return quoted[2], quoted[0].count("\n") + 1
    used = next((number for number, line in enumerate(lines) if _is_code(line)), len(lines))
    return "\n".join(line.lstrip().removeprefix("#").removeprefix(" ") for line in lines[:used]), used


def _is_code(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")
