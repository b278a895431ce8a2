"""What students can read in a wheel, for the instructor to look over before handing it out."""

import ast
import textwrap
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from grader.assignment.catalogue import ENGINE


def readable_in(wheel: Path) -> Iterator[str]:
    """Lines that name each file beside the grader's own, with the functions and classes that it defines."""
    yield "Besides the grader itself, students can read these files in the wheel, with their comments:"
    with ZipFile(wheel) as archive:
        for name in archive.namelist():
            if name.startswith(f"{ENGINE.name}/") or name.partition("/")[0].endswith(".dist-info"):
                continue
            body = ast.parse(archive.read(name)).body if name.endswith(".py") else []
            defined = [node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
            line = f"{name}: {', '.join(defined)}" if defined else name
            yield textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="      ", break_on_hyphens=False)
    yield "If any of that gives too much away, run `grader serve` and release with --server."
