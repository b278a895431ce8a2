"""What a server checks: one assignment, or those of a course file."""

from pathlib import Path
from typing import NamedTuple

from grader.assignment.loading import load_assignment
from grader.batch.preparation import completed, outline
from grader.batch.request import Request
from grader.course.checking import _data as data_for
from grader.course.file import Homework, is_course, read_course
from grader.errors import InputError


class Offered(NamedTuple):
    name: str
    title: str
    request: Request
    wanted: str | None  # the data file that the server lacks, so that students must upload theirs


def offered(
    served: str, data: Path | None, rubric: Path | None, cell_timeout: float | None, private: Path
) -> tuple[str, list[Offered]]:
    """The title, and the homeworks."""
    if not is_course(served):
        only = _prepared(Homework(served, data=data, rubric=rubric), None, cell_timeout, (private,))
        return only.title, [only]
    if rubric:
        raise InputError("For a course, each homework's rubric is named in the course file.")
    if data and not data.is_dir():
        raise InputError("For a course, --data is the folder that holds the data files.")
    course = read_course(Path(served))
    others = [Path(path) for one in course.homework for path in (one.assignment, one.submissions) if path]
    hide = (private, Path(served), *others)
    return course.title, [_prepared(homework, data, cell_timeout, hide) for homework in course.homework]


def _prepared(homework: Homework, folder: Path | None, cell_timeout: float | None, hide: tuple[Path, ...]) -> Offered:
    assignment = load_assignment(homework.assignment)
    request = outline(homework.assignment, confined=True, cell_timeout=cell_timeout, hide=hide)
    request = completed(request, data_for(homework, assignment, folder), homework.rubric)
    spec = assignment.homework.data
    return Offered(assignment.name, assignment.title, request, spec.name if spec and not request.data else None)
