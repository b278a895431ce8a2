"""Each check as a test: `pytest --grader sgd homework.ipynb`.

pytest loads this module in every project, so the grader is imported only once it is asked for.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from grader.errors import InputError

if TYPE_CHECKING:
    from grader.assignment.loading import Assignment
    from grader.results.model import Result

_FILES = {"data": "The assignment's data file, or a folder that holds it.", "rubric": "A TOML rubric."}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("descent-grader")
    group.addoption("--grader", metavar="ASSIGNMENT", help="Check the given notebooks, scripts or folders as homework.")
    parser.addini("grader_assignment", "The assignment that grader_work answers.")
    parser.addini("grader_work", "Notebooks, scripts or folders to check as homework.", type="paths")
    for name, meaning in _FILES.items():
        group.addoption(f"--grader-{name}", metavar="PATH", help=meaning)
        parser.addini(f"grader_{name}", meaning)


def pytest_sessionstart(session: pytest.Session) -> None:
    config = session.config
    if not (config.getoption("grader") or config.getini("grader_assignment")):
        return
    try:
        plugin = Homework(_assignment(config), _work(config), _file(config, "data"), _file(config, "rubric"))
    except InputError as error:
        raise pytest.UsageError(str(error)) from None
    config.pluginmanager.register(plugin, "descent-grader-homework")


def _assignment(config: pytest.Config) -> "Assignment":
    from grader.assignment.catalogue import built_in
    from grader.assignment.loading import load_assignment

    name = config.getini("grader_assignment")
    return load_assignment(config.getoption("grader") or (name if name in built_in() else str(config.rootpath / name)))


def _work(config: pytest.Config) -> set[Path]:
    """Only `--grader` turns the command's paths into homework: with the ini options they may be ordinary tests."""
    paths = config.getini("grader_work")
    if config.getoption("grader") and (config.args_source == pytest.Config.ArgsSource.ARGS or not paths):
        paths = [config.invocation_params.dir / argument.partition("::")[0] for argument in config.args]
    if not paths:
        raise InputError("grader_assignment is set, so grader_work must name the notebook, script or folder to check.")
    if absent := [path for path in paths if not path.exists()]:
        raise InputError(f"{absent[0]} does not exist.")
    return {path.resolve() for path in paths}


def _file(config: pytest.Config, name: str) -> Path | None:
    if given := config.getoption(f"grader_{name}"):
        return config.invocation_params.dir / given
    return config.rootpath / setting if (setting := config.getini(f"grader_{name}")) else None


@dataclass(eq=False)
class Homework:
    assignment: "Assignment"
    work: set[Path]
    data: Path | None
    rubric: Path | None

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> Generator[None, Any, Any]:
        """In place of every other collector, or pytest would import a script and so run it."""
        others = yield
        return [ours] if (ours := self.pytest_collect_directory(file_path, parent)) else others

    def pytest_collect_directory(self, path: Path, parent: pytest.Collector) -> "Work | None":
        return Work.from_parent(parent, path=path, homework=self) if path.resolve() in self.work else None


class Work(pytest.File):
    """One submission. It runs once, for its first test, so collecting runs nothing."""

    def __init__(self, *, homework: Homework, **node: Any) -> None:
        super().__init__(**node)
        self._homework = homework

    def collect(self) -> Iterator["Check"]:
        for key in sorted(self._homework.assignment.rubric.points, key=self._position):
            yield Check.from_parent(self, name=key)

    def _position(self, key: str) -> tuple[int, bool]:
        exercises = [topic.id for topic in self._homework.assignment.topics]
        return exercises.index(key.partition(".")[0]), key.endswith(".discussion")

    @cached_property
    def result(self) -> "Result":
        from grader.batch.single import check_one

        homework = self._homework
        try:
            return check_one(str(homework.assignment.folder), self.path, data=homework.data, rubric=homework.rubric)
        except (InputError, OSError) as error:
            pytest.exit(str(error), pytest.ExitCode.USAGE_ERROR)


class Check(pytest.Item):
    """Named `exercise.check`, as in a rubric. It fails where `grader check` would exit 1."""

    parent: Work

    def runtest(self) -> None:
        from grader.reports.text import plain
        from grader.reports.wording import STATUSES, explanation

        exercises = self.parent.result.exercises
        check = next(one for part in exercises for one in part.checks if f"{part.id}.{one.id}" == self.name)
        message = f"{STATUSES[check.status]}: {check.message}"
        if check.manual:
            pytest.skip(plain(message))
        if check.status != "pass":
            pytest.fail("\n".join([plain(message), *explanation(check)]), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"check {self.name}"
