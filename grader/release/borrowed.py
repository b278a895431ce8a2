"""The self-check's own code earns nothing: unpacked it is left out, pasted it is not run, and imports of it fail."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from grader.assignment.catalogue import BUILT_IN, ENGINE, REFERENCE, built_in
from grader.assignment.loading import Assignment
from grader.decoding import decode
from grader.intake.model import HandIn, Program, Skipped, Submission
from grader.intake.opening import open_submission
from grader.release.imports import modules_of

WITHHELD = [REFERENCE.name, BUILT_IN.name, "grader.api", "grader.judge", "grader.scoring"]
LONG_LINE = 30  # characters, without spaces
LONG_BODY = 120  # syntax nodes: several lines, or the five formulas of a handout in one statement
_NUMERICS = ENGINE / "judge" / "descent.py"
_WHY = "is copied from the self-check, whose code is not run and earns nothing: write your own"
_MAGIC = re.compile(r"^([ \t]*)(?:!|%%?[a-z]).*", re.M)

Piece = ast.FunctionDef | ast.Assign | ast.AnnAssign


def open_own_work(hand_in: HandIn, assignment: Assignment) -> Submission:
    submission = open_submission(_without_wheel(hand_in, assignment.folder), assignment.topics)
    # An instructor's functions may be the lecture's too, and so be anybody's to use.
    is_built_in = (assignment.homework.solution or assignment.folder).is_relative_to(REFERENCE)
    _disable_pastes(submission, assignment.folder if is_built_in else None)
    return submission


def _without_wheel(hand_in: HandIn, folder: Path) -> HandIn:
    markers = (_in_wheel(_NUMERICS, folder), _in_wheel(folder / "checks.py", folder))
    roots = {name.removesuffix(end) for name in hand_in.files for end in markers if f"/{name}".endswith(f"/{end}")}
    if not roots:
        return hand_in
    modules = [BUILT_IN / "__init__.py", REFERENCE / "__init__.py"]
    modules += [path for each in {folder, *built_in().values()} for path in modules_of(each)]
    released = {root + _in_wheel(path, folder) for root in roots for path in modules}
    engines = tuple(f"{root}{ENGINE.name}/" for root in roots if root + markers[0] in hand_in.files)
    files = {
        name: content for name, content in hand_in.files.items() if not (name in released or name.startswith(engines))
    }
    skipped = [Skipped(root + BUILT_IN.name, "the unpacked self-check") for root in sorted(roots)]
    return replace(hand_in, files=files, skipped=hand_in.skipped + skipped)


def _in_wheel(path: Path, folder: Path) -> str:
    if path.is_relative_to(folder):
        return f"{BUILT_IN.name}/{folder.name}/{path.relative_to(folder).as_posix()}"
    return path.relative_to(ENGINE.parent).as_posix()


def _disable_pastes(submission: Submission, folder: Path | None) -> None:
    programs = [*submission.programs, *submission.reserves]
    modules = {name: decode(content) for name, content in submission.files.items() if name.endswith(".py")}
    sources = {*modules.values(), *(cell.source for one in programs for cell in one.cells if cell.kind == "code")}
    if all(_long_lines(folder).isdisjoint(_squeezed(source)) for source in sources):  # spares nearly all the parsing
        return
    bodies, whole = _fingerprints(folder)
    found = {
        source: [piece for piece in _pieces(source) if _body(piece) in bodies or ast.dump(piece) in whole]
        for source in sources
    }
    pieces = [piece for each in found.values() for piece in each]
    # Anybody may write a short formula just as we did. It counts only beside what nobody would.
    if not any(_body(piece) in bodies or _has_own_words(piece) for piece in pieces):
        return

    def disabled(program: Program) -> Program:
        cells = [replace(cell, source=_without(cell.source, found.get(cell.source, []))) for cell in program.cells]
        return replace(program, cells=cells)

    submission.programs, submission.reserves = (
        [*map(disabled, submission.programs)],
        [*map(disabled, submission.reserves)],
    )
    submission.files = submission.files | {
        name: _without(source, found[source]).encode() for name, source in modules.items() if found[source]
    }
    names = sorted({f"`{_name(piece)}`" for piece in pieces})
    submission.notes.append(f"The code of {', '.join(names[:5])}{' and more' * bool(names[5:])} {_WHY}.")


@cache
def _sources(folder: Path | None) -> list[str]:
    """All of ours that computes what a homework asks for."""
    own = [path for path in folder.glob("*.py") if path.stem != "starter"] if folder else []
    return [path.read_text("utf-8") for path in (_NUMERICS, *BUILT_IN.glob("common/*.py"), *own)]


@cache
def _long_lines(folder: Path | None) -> set[str]:
    lines = (line for source in _sources(folder) for line in _squeezed(source))
    return {line for line in lines if len(line) >= LONG_LINE and "import" not in line}


def _squeezed(source: str) -> list[str]:
    return source.replace(" ", "").replace("\t", "").splitlines()


@cache
def _fingerprints(folder: Path | None) -> tuple[set[str], set[str]]:
    """Of the long bodies, which are ours under any name, and of every piece with its signature and docstring."""
    pieces = [piece for source in _sources(folder) for piece in _pieces(source)]
    long = (piece for piece in pieces if sum(1 for part in _parts(piece) for _ in ast.walk(part)) >= LONG_BODY)
    return set(map(_body, long)), set(map(ast.dump, pieces))


def _pieces(source: str) -> Iterator[Piece]:
    """Each function, and each top-level assignment that holds a lambda."""
    for text in (source, _MAGIC.sub(r"\1pass", source)):
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(text)
                ast.dump(tree)  # which may be too deep
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        yield from (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        assignments = (node for node in tree.body if isinstance(node, ast.Assign | ast.AnnAssign))
        yield from (node for node in assignments if any(isinstance(part, ast.Lambda) for part in ast.walk(node)))
        return


def _parts(piece: Piece) -> list[ast.AST]:
    if isinstance(piece, ast.FunctionDef):
        return [*piece.body[_has_own_words(piece) :]]
    return [piece.value or piece]


def _body(piece: Piece) -> str:
    return "".join(map(ast.dump, _parts(piece)))


def _has_own_words(piece: Piece) -> bool:
    return isinstance(piece, ast.FunctionDef) and ast.get_docstring(piece) is not None


def _name(piece: Piece) -> str:
    if isinstance(piece, ast.FunctionDef):
        return piece.name
    return ast.unparse(piece.targets[0] if isinstance(piece, ast.Assign) else piece.target)[:40]


def _without(source: str, pieces: list[Piece]) -> str:
    """Every line keeps its number. A function raises an error that says why, and an assignment is gone."""
    if not pieces:
        return source
    lines = re.split(r"\r\n?|\n", source)
    for piece in sorted(pieces, key=lambda each: -each.lineno):  # an inner one before its outer
        stand_in = "pass"
        if isinstance(piece, ast.FunctionDef):
            stand_in = f"def {piece.name}(*_, **__): raise RuntimeError({f'`{piece.name}` {_WHY}'!r})"
        first, end = piece.lineno - 1, piece.end_lineno or piece.lineno
        lines[first:end] = [lines[first][: piece.col_offset] + stand_in, *[""] * (end - first - 1)]
    return "\n".join(lines)
