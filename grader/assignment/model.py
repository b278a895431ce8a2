"""What an instructor declares in `checks.py`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from grader.judge.findings import Finding
from grader.judge.work import Work
from grader.sandbox.job import Probe

CheckFunction = Callable[[Work], Finding | Iterable[Finding]]
F = TypeVar("F", bound=CheckFunction)


@dataclass(frozen=True)
class DataFile:
    """The file that students read. If the assignment's folder holds it, it is the default and is released."""

    name: str
    columns: tuple[str, ...] | None = None  # numeric columns of a csv; None for a table without a header
    exercises: tuple[str, ...] = ()  # those that cannot be judged without it
    digest: str | None = None  # of the genuine file's values, so that a student's own copy can be trusted
    source: str = ""  # where to get it
    width: int | None = None  # how many columns a table without a header must have
    layout: tuple[str, ...] | None = None  # the genuine csv's whole header, for work that reads columns by position
    labels: tuple[int, int] | None = None  # the lower and the higher class, in the last column of such a table
    stand_in: Callable[[], str] | None = None  # invented text for the file, served only by `grader verify`


@dataclass(frozen=True)
class Check:
    exercise: str
    id: str
    title: str
    points: float
    function: CheckFunction


@dataclass
class Homework:
    data: DataFile | None = None
    probes: Sequence[Probe] = ()
    keywords: dict[str, tuple[str, ...]] = field(default_factory=dict)  # typical of each exercise's code
    hints: dict[str, str | tuple[str, str]] = field(default_factory=dict)  # by mistake, patterns for its likely line
    solution: Path | None = None  # by default, solution.py or solution.ipynb in the assignment's folder
    metrics: Callable[[bytes | None], dict[str, Any]] | None = None  # for `grader reference`, from the data file
    seed: int = 0
    checks: list[Check] = field(default_factory=list, init=False)

    def check(self, exercise: str, title: str, *, points: float = 1, id: str | None = None) -> Callable[[F], F]:
        """Declare a check. Its id is the function's name, with hyphens."""

        def declare(function: F) -> F:
            self.checks.append(Check(exercise, id or function.__name__.replace("_", "-"), title, points, function))
            return function

        return declare
