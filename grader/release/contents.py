"""What the self-check holds. A file of the assignment goes in only if it is named here or the checks import it."""

from pathlib import Path
from tempfile import TemporaryDirectory

import tomli_w

from grader.assignment.catalogue import BUILT_IN, ENGINE, REFERENCE
from grader.assignment.loading import Assignment, load_assignment
from grader.assignment.rubric import TOLERANCES, Rubric
from grader.errors import InputError
from grader.judge.tolerance import Tolerance
from grader.release.imports import modules_of
from grader.results.store import write_atomically

_LEFT_OUT = {"scaffold", "__pycache__"}  # the scaffold is a whole assignment, with its solution


def self_check_files(assignment: Assignment) -> dict[str, bytes]:
    """By path in the wheel."""
    home = f"{BUILT_IN.name}/{assignment.folder.name}/"
    modules = modules_of(assignment.folder)
    _refuse_solution(assignment, modules)
    own = [path for path in modules if path.is_relative_to(assignment.folder)]
    shared = _read([BUILT_IN / "__init__.py", REFERENCE / "__init__.py", *set(modules) - set(own)], ENGINE.parent)
    if any(name.startswith(home) for name in shared):
        raise InputError(f"{assignment.folder} has the name of a built-in folder that it imports from: rename it.")
    files = _read([*own, assignment.folder / "handout.md", *shared_data(assignment)], assignment.folder)
    files["rubric.toml"] = _as_toml(assignment.rubric)
    _try_loading(assignment, files)
    return _read(_engine(), ENGINE.parent) | shared | {home + name: content for name, content in files.items()}


def shared_data(assignment: Assignment) -> list[Path]:
    """Only a file in the assignment's own folder is taken to be the instructor's to share."""
    spec = assignment.homework.data
    return [assignment.folder / spec.name] if spec and (assignment.folder / spec.name).is_file() else []


def _engine() -> list[Path]:
    paths = [path.relative_to(ENGINE) for path in ENGINE.rglob("*") if path.is_file()]
    return [ENGINE / path for path in paths if not any(part in _LEFT_OUT or part[0] == "." for part in path.parts)]


def _read(paths: list[Path], root: Path) -> dict[str, bytes]:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def _refuse_solution(assignment: Assignment, modules: list[Path]) -> None:
    solution = assignment.file("solution")
    for module in modules:
        if not any(module.is_relative_to(root) for root in (assignment.folder, BUILT_IN, REFERENCE)):
            raise InputError(f"The checks import {module}, which is outside the assignment's folder.")
        is_worked = module.stem == "solution" or module.is_relative_to(REFERENCE / "solutions")
        if is_worked or (solution and module.samefile(solution)):
            raise InputError(
                f"The checks import {module}, so the self-check would hand out the worked solution: "
                "move what they need to a module of its own."
            )


def _as_toml(rubric: Rubric) -> bytes:
    """Written afresh, so that it has the instructor's changes and none of their comments."""
    values = {key: getattr(rubric.tolerance, key) for key in TOLERANCES}
    changed = {key: value for key, value in values.items() if value != getattr(Tolerance(), key)}
    return tomli_w.dumps({"points": rubric.points, "notes": rubric.notes, "tolerance": changed}).encode()


def _try_loading(assignment: Assignment, files: dict[str, bytes]) -> None:
    """Checks that read a file which stays behind should fail now, and not for every student."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        for name, content in files.items():
            write_atomically(folder / name, content)
        try:
            load_assignment(str(folder))
        except InputError as error:
            cause = str(error).replace(str(folder), str(assignment.folder))
            raise InputError(f"The checks need a file that is not released: put it in a module. {cause}") from None
