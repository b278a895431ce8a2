"""Prose that was typed into a code cell: by mistake, under a cell magic, or as a string to display."""

import re

from msgspec.structs import replace

from grader.intake.model import Cell, Program

_MAGIC = re.compile(r"\s*%%(markdown|latex|html)\b", re.I)
_SENTENCE = re.compile(r"(?:[^\W\d_][\w'\u2019-]*[,;:.]? +){6}")
_CODE = re.compile(r"\s*(?:(?:def|class|for|while|if|import|from|return|assert)\b.*[:=(\[]|#(?!#)|[\w.]+ *[=(])")
_STRING = re.compile(r"""^(?:\w+ *= *|(?:display\()?Markdown\()?\(?[rf]?(["'])(?!\1)(.{60,})\1\)*[ \t]*$""", re.M)


def is_prose(cell: Cell) -> bool:
    """Of a cell that does not compile: whether most of it is sentences."""
    return 2 * len(_sentences(cell.source)) > len(cell.source)


def with_prose_brought_out(program: Program, rejected: set[int | None]) -> Program:
    """Each such text follows its cell as Markdown. `rejected` holds the cells that do not compile."""
    cells = []
    for cell in program.cells:
        is_rejected = cell.index in rejected or None in rejected
        if cell.kind == "code" and (_MAGIC.match(cell.source) or (is_rejected and is_prose(cell))):
            cells.append(replace(cell, kind="markdown", source=_MAGIC.sub("", cell.source)))
            continue
        cells.append(cell)
        strings = [match[2] for match in _STRING.finditer(cell.source) if _SENTENCE.search(match[2])]
        text = "\n\n".join(filter(None, [_sentences(cell.source) if is_rejected else "", *strings]))
        if cell.kind == "code" and text:
            cells.append(replace(cell, kind="markdown", source=text))
    return replace(program, cells=cells)


def _sentences(source: str) -> str:
    lines = (line for line in source.split("\n") if not _CODE.match(line))
    return "\n".join(line for line in lines if _SENTENCE.search(line[:2_000]))
