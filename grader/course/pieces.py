"""A hand-in of several homeworks, cut into the pieces that each belong to one."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from grader.errors import InputError
from grader.intake.code import code_of, imported_names, prose_of
from grader.intake.kinds import kind_of, split_suffix
from grader.intake.numbering import exercise_number, homework_number
from grader.intake.programs import read_program

Key = tuple[str, str]


@dataclass
class Piece:
    files: set[str] = field(default_factory=set)
    text: str = ""  # of its programs
    runs: bool = False
    named: str | None = None  # the assignment whose very name its folder or file has


def cut(files: dict[str, bytes], assignments: list[str]) -> list[Piece]:
    """Files that belong to no piece in particular are in none."""
    texts = {file: _text(file, content) for file, content in files.items() if _is_program(file, content)}
    inner = _without_wrapper(list(files))
    imports = {file: imported_names(text) for file, text in texts.items()}
    pieces: dict[Key, Piece] = {}
    keys = {file: _declared(file, inner[file], assignments) for file in files}
    for file, text in texts.items():
        is_helper = any(_module(file, files) in names for other, names in imports.items() if other != file)
        if keys[file] or not is_helper:
            key = keys[file] = keys[file] or _implied(inner[file])
            piece = pieces.setdefault(key, Piece())
            piece.text, piece.runs = f"{piece.text}\n{text}", True
    for file in files:
        if home := keys[file] or next((key for key in _neighbours(inner[file]) if key in pieces), None):
            keys[file] = home
            piece = pieces.setdefault(home, Piece())
            piece.files.add(file)
            piece.named = home[1] if home[0] == "name" else None
    loose = [file for file in files if not keys[file]]
    for piece in pieces.values():
        _add_what_it_uses(piece, loose, files, texts)
    return list(pieces.values())


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", name.casefold()))


def _is_program(file: str, content: bytes) -> bool:
    return kind_of(file, content) in ("notebook", "script")


def _text(file: str, content: bytes) -> str:
    with suppress(InputError):
        program = read_program(file, content)
        return f"{code_of(program)}\n{prose_of(program)}"
    return content[:200_000].decode(errors="replace")  # a damaged notebook still has its words


def _without_wrapper(files: list[str]) -> dict[str, PurePosixPath]:
    paths = {file: PurePosixPath(file) for file in files}
    while len({path.parts[0] for path in paths.values()}) == 1 and all(path.parts[1:] for path in paths.values()):
        paths = {file: PurePosixPath(*path.parts[1:]) for file, path in paths.items()}
    return paths


def _declared(file: str, inner: PurePosixPath, assignments: list[str]) -> Key | None:
    *folders, name = file.split("/")
    words = [split_suffix(name)[0], *reversed(folders)]
    if named := next((one for word in words for one in assignments if slug(one) == slug(word)), None):
        return "name", named
    number = homework_number(str(inner))
    return None if number is None else ("number", str(number))


def _implied(path: PurePosixPath) -> Key:
    """A notebook is a homework by itself. Scripts, and files for single exercises, go by their folder."""
    is_script, is_exercise = path.suffix == ".py", exercise_number(path.name) is not None
    if path.parts[1:] and (is_script or is_exercise):
        return "folder", str(path.parent)
    return ("series", re.split(r"\d", path.name)[0]) if is_script and is_exercise else _stem(path)


def _stem(path: PurePosixPath) -> Key:
    return "stem", str(path.parent / split_suffix(path.name)[0])


def _neighbours(path: PurePosixPath) -> list[Key]:
    return [_stem(path), *(("folder", str(folder)) for folder in path.parents)]


def _module(file: str, files: dict[str, bytes]) -> str | None:
    path = PurePosixPath(file)
    if path.suffix != ".py":
        return None
    return path.parent.name if path.parent.name and str(path.with_name("__init__.py")) in files else path.stem


def _add_what_it_uses(piece: Piece, loose: list[str], files: dict[str, bytes], texts: dict[str, str]) -> None:
    unread = [piece.text]
    for text in unread:
        imported = imported_names(text)
        for file in loose:
            if file not in piece.files and (_module(file, files) in imported or PurePosixPath(file).name in text):
                piece.files.add(file)
                unread.append(texts.get(file, ""))
    piece.text = "\n".join(unread)
