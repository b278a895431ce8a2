"""Loads an assignment from its folder. The built-in ones are loaded just as an instructor's own is."""

import hashlib
import importlib
import sys
import traceback
import types
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.assignment.catalogue import locate, name_of
from grader.assignment.handout import title_of, topics_of
from grader.assignment.model import Homework
from grader.assignment.rubric import Rubric
from grader.errors import InputError
from grader.intake.model import Topic
from grader.judge.findings import Mistake, Note
from grader.judge.runs import View

DISCUSSION = "discussion"


@dataclass(frozen=True)
class Assignment:
    name: str
    title: str
    folder: Path
    homework: Homework
    topics: list[Topic]
    rubric: Rubric
    mistakes: list[Mistake]

    def with_rubric(self, content: bytes | None, name: str) -> "Assignment":
        if content is None:
            return self
        if not content.strip():
            raise InputError(f"{name} is empty: to keep the assignment's own points, leave out --rubric.")
        return replace(self, rubric=self.rubric.overridden(content, name))

    def solution(self) -> Path:
        if (path := self.file("solution")) is None:
            raise InputError(f"{self.folder} has no worked solution: solution.py or solution.ipynb.")
        return path

    def file(self, stem: str) -> Path | None:
        """The starter or the solution, as a script or a notebook."""
        paths = [self.folder / f"{stem}{suffix}" for suffix in (".py", ".ipynb")]
        if stem == "solution" and self.homework.solution:
            paths = [self.homework.solution]
        return next((path for path in paths if path.is_file()), None)


def load_assignment(name_or_path: str) -> Assignment:
    folder = locate(name_or_path)
    modules = _import(folder)
    homework = vars(modules[0]).get("homework")
    if not isinstance(homework, Homework) or not homework.checks:
        raise InputError(f"{folder / 'checks.py'} must define `homework = Homework(...)` and at least one check.")
    if not (folder / "handout.md").is_file():
        raise InputError(f"{folder} has no handout.md, which is where the exercises are named.")
    handout = (folder / "handout.md").read_text("utf-8-sig")
    topics = topics_of(handout, homework.keywords)
    declared = list(_declared([vars(module) for module in modules]))
    rubric = Rubric(_points(homework, topics), {item.id: 0.0 for item in declared if isinstance(item, Note)})
    if (path := folder / "rubric.toml").is_file():
        rubric = rubric.overridden(path.read_bytes(), str(path))
    mistakes = [item for item in declared if isinstance(item, Mistake)]
    return Assignment(name_of(folder), title_of(handout) or name_of(folder), folder, homework, topics, rubric, mistakes)


def _import(folder: Path) -> list[types.ModuleType]:
    """`checks.py`, then the modules that it brings in with `from . import ...`."""
    package = f"_assignment_{hashlib.sha256(bytes(folder)).hexdigest()[:12]}"
    if package not in sys.modules:
        sys.modules[package] = types.ModuleType(package)
        sys.modules[package].__path__ = [str(folder)]
    try:
        checks = importlib.import_module(f"{package}.checks")
    except Exception as error:
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(str(folder))]
        where = f"{own[-1].filename}, line {own[-1].lineno}" if own else folder / "checks.py"
        raise InputError(f"{where}: {type(error).__name__}: {error}") from None
    return [checks, *(module for name, module in list(sys.modules.items()) if name.startswith(f"{package}."))]


def _declared(value: Any, depth: int = 4) -> Iterator[Mistake | Note]:
    if isinstance(value, Mistake | Note):
        yield value
    elif isinstance(value, View):
        yield from value.mistakes
    elif depth and isinstance(value, list | tuple | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _declared(item, depth - 1)


def _points(homework: Homework, topics: list[Topic]) -> dict[str, float]:
    points = {f"{topic.id}.{DISCUSSION}": 1.0 for topic in topics if topic.question}
    for check in homework.checks:
        if check.exercise not in [topic.id for topic in topics]:
            heading = f"## Exercise {check.exercise.removeprefix('ex')}: ..."
            raise InputError(f"The check `{check.id}` is for {check.exercise}, but handout.md has no `{heading}`.")
        if (key := f"{check.exercise}.{check.id}") in points:
            raise InputError(f"Two checks are both called `{key}`: give one of them another `id`.")
        points[key] = float(check.points)
    return points
