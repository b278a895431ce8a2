"""Which errors may come from where and how we ran the work. What they stopped goes to a person."""

import ast
import re
import sys
from contextlib import suppress
from itertools import pairwise

from grader.evidence.records import Failure
from grader.intake.model import Cell, Program
from grader.intake.stray_prose import is_prose
from grader.scoring.errors import lacks_package

# Errors of code that is right on another version, with what to install for it.
_VERSIONS = {
    r"(array|destination) is read-only|Invalid value .* for dtype": "pandas<3",
    r"attribute 'applymap'|fillna\(\) .*'method'|argument 'delim_whitespace'": "pandas<3",
    r"'(DataFrame|Series)' object has no attribute '(append|iteritems)'": "pandas<2",
    r"'numpy' has no attribute '(trapz|in1d|row_stack)'|^TypeError: only 0-dimensional arrays can be": "numpy<2.4",
    r"'matplotlib.cm' has no attribute 'get_cmap'": "matplotlib<3.11",
    r"argument 'multi_class'": "scikit-learn<1.7",
    r"was removed in|was a deprecated alias|'seaborn[\w-]*' is not a valid package style": "",
    r"penalty.*(got none|'none')": "",
}
_NEWER_SYNTAX = re.compile(r"SyntaxError: f-string(: unmatched| expression part cannot|: expecting '}')")
_FETCHES = re.compile(r"^[ \t]*!?.{0,40}\b(wget|curl|gdown|kaggle|git clone)\b", re.M)


def needed_version(failure: Failure) -> str | None:
    """Empty if no version that we run on would do."""
    return next((need for pattern, need in _VERSIONS.items() if re.search(pattern, failure.message)), None)


def excuse(failure: Failure, programs: list[Program]) -> str | None:
    """Why the error may not be the student's, and what to do about it."""
    if lacks_package(failure):
        return f"This work imports `{failure.name}`, which is neither handed in nor installed on the grading machine."
    if failure.kind == "environment":
        return "Work is graded without a network, arguments or other files of the machine, so mark this by hand."
    if failure.kind == "abandoned":
        return "What was not run cannot be judged, so mark it by hand."
    if (need := needed_version(failure)) is not None:
        return f"The code is for another version of a library: {f'install {need}, or ' if need else ''}mark it by hand."
    if sys.version_info < (3, 12) and _NEWER_SYNTAX.match(failure.message):
        return "Python 3.12 and later may accept this: grade with one of those, or mark it by hand."
    cells = next((program.cells for program in programs if program.file == failure.place.file), [])
    cells = [cell for cell in cells if cell.kind == "code"]
    if failure.kind == "timeout":
        is_endless = any(_never_ends(cell, failure) for cell in cells) and not _ran_cleanly(cells, failure)
        return None if is_endless else "It may only need longer: grade again with a larger --cell-timeout."
    if failure.message.startswith("FileNotFoundError") and any(_FETCHES.search(cell.source) for cell in cells):
        return "The file may come from a download, and those are skipped, so mark this by hand."
    if _ran_cleanly(cells, failure):
        return "The saved notebook shows a run without this error, so mark this from its saved outputs."
    return None


def _ran_cleanly(cells: list[Cell], failure: Failure) -> bool:
    """Whether the saved outputs show a run from the top, in order, through the failing cell and with no error."""
    cells = [cell for cell in cells if cell.source.strip()]
    last = next((number for number, cell in enumerate(cells) if cell.index == failure.place.cell), None)
    if last is None or is_prose(cells[last]):
        return False
    shown = next((number for number in range(last, len(cells)) if cells[number].has_output), None)
    if shown is None or any(cell.saved_error or cell.count is None for cell in cells[: shown + 1]):
        return False
    counts = [cell.count or 0 for cell in cells[: shown + 1]]
    if failure.message.startswith("NameError"):  # a kernel that was not fresh may have held the name
        return counts == list(range(1, len(counts) + 1))
    return all(earlier < later for earlier, later in pairwise(counts))


def _never_ends(cell: Cell, failure: Failure) -> bool:
    """Whether it was stopped in a `while` loop that has no way out."""
    lines = [at.line for at in (failure.place, failure.origin) if at.line and at.cell in (None, cell.index)]
    if not lines:
        return False
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        tree = ast.parse("\n" * (cell.first_line - 1) + re.sub(r"(?m)^[%!].*", "", cell.source))
        loops = (node for node in ast.walk(tree) if isinstance(node, ast.While) and _has_no_exit(node))
        return any(loop.lineno <= line <= (loop.end_lineno or 0) for loop in loops for line in lines)
    return False


def _has_no_exit(loop: ast.While) -> bool:
    test, body = list(ast.walk(loop.test)), [node for statement in loop.body for node in ast.walk(statement)]
    if any(isinstance(node, ast.Call | ast.Attribute | ast.Subscript | ast.NamedExpr) for node in test):
        return False
    changed = {node.id for node in body if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
    changed |= {node.value.id for node in body if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name)}
    leaves = any(isinstance(node, ast.Break | ast.Return | ast.Raise | ast.Yield) for node in body)
    return not leaves and not any(isinstance(node, ast.Name) and node.id in changed for node in test)
