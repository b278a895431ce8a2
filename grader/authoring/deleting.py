"""The worked solution with the code of one exercise taken out, and the exercises that can do without it."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from grader.release.notebooks import fresh_notebook

HEADING = re.compile(r"^#+ *Exercise (\d+)", re.M | re.I)
_BEFORE_HEADING = re.compile(r"^(?=#+ *Exercise \d)", re.M | re.I)
_IMPORT = re.compile(r"^(?:import .*|from \S+ import (?:\([^)]*\)|.*))", re.M)
_MAGIC = re.compile(r"^[%!].*", re.M)


class Sections:
    """A solution's code, by the exercise whose heading it stands under."""

    def __init__(self, solution: Path) -> None:
        self._notebook = fresh_notebook(solution)
        self._parts = list(_parts_of(self._notebook))
        self.exercises = list(dict.fromkeys(exercise for _, exercise, _ in self._parts if exercise))

    def without(self, deleted: str) -> bytes:
        """As a notebook. Its imports stay, since the rest needs them."""
        for cell, _, _ in self._parts:
            cell.source = ""
        for cell, exercise, code in self._parts:
            cell.source += "".join(f"{line}\n" for line in _IMPORT.findall(code)) if exercise == deleted else code
        return str(nbformat.writes(self._notebook)).encode()

    def building_on(self, deleted: str) -> list[str]:
        """The later exercises that use its names, directly or through another exercise."""
        lost, dependent = self._names(deleted)[0], []
        for exercise in self.exercises[self.exercises.index(deleted) + 1 :]:
            bound, read = self._names(exercise)
            if (read - bound) & lost:
                dependent.append(exercise)
                lost |= bound
        return dependent

    def _names(self, exercise: str) -> tuple[set[str], set[str]]:
        """Those that its code binds, and those that it reads."""
        nodes: list[ast.AST] = []
        for code in (code for _, owner, code in self._parts if owner == exercise):
            with suppress(SyntaxError):
                nodes += ast.walk(ast.parse(_MAGIC.sub("", code)))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        bound = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
        bound |= {name.id for name in names if isinstance(name.ctx, ast.Store)}
        return bound, {name.id for name in names}


def _parts_of(notebook: NotebookNode) -> Iterator[tuple[NotebookNode, str | None, str]]:
    """A heading is a line of a text cell, or a comment."""
    exercise = None
    for cell in notebook.cells:
        for part in _BEFORE_HEADING.split(cell.source):
            if heading := HEADING.match(part):
                exercise = f"ex{heading[1]}"
            if cell.cell_type == "code":
                yield cell, exercise, part
