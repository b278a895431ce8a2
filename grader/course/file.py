"""The course file, which an instructor writes."""

from datetime import date, datetime, time
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from grader.assignment.catalogue import built_in, locate, name_of
from grader.assignment.toml_files import read_toml
from grader.errors import InputError
from grader.overwriting import RESULTS_NAMES

MAX_HOMEWORKS = 50
TOTAL = "total"
_TAKEN = (*RESULTS_NAMES, "student", "name", TOTAL, "provisional", "ready", "reason")


class Homework(Struct, forbid_unknown_fields=True):
    """Once read, its paths are absolute, and its dates are the times that Moodle's clock shows."""

    assignment: str
    submissions: Path | None = None  # absent from the students' copy
    data: Path | None = None
    rubric: Path | None = None
    worksheet: Path | None = None
    weight: Annotated[float, Meta(ge=0, le=1e6)] = 1.0
    due: Any = None
    late_penalty: Annotated[float, Meta(ge=0, le=100)] = 0.0  # percent of the score, for each day begun
    extensions: dict[str, Any] = {}  # other due dates, by student

    @property
    def name(self) -> str:
        return name_of(Path(self.assignment))


class CourseFile(Struct, forbid_unknown_fields=True):
    homework: Annotated[list[Homework], Meta(min_length=1, max_length=MAX_HOMEWORKS)]
    title: str = "Course"
    lectures: list[Path] = []  # code that was given out, and so is not similar work
    same: dict[str, list[str]] = {}  # the hand-ins of a student, each as `assignment/id`
    columns: dict[str, str] = {}  # headers of the worksheets, in a language that we do not know

    def by_download(self) -> dict[Path | None, list[Homework]]:
        groups: dict[Path | None, list[Homework]] = {}
        for homework in self.homework:
            groups.setdefault(homework.submissions, []).append(homework)
        return groups


def is_course(name: str) -> bool:
    return name not in built_in() and Path(name).suffix.casefold() == ".toml" and not Path(name).is_dir()


def read_course(path: Path) -> CourseFile:
    def beside(_kind: type, value: object) -> Path:
        if not isinstance(value, str) or not value.isprintable() or not value:
            raise TypeError("Expected a path in quotes, with / between folders")
        return (path.parent / Path(value).expanduser()).resolve()

    try:
        course = msgspec.convert(read_toml(path.read_bytes(), str(path)), CourseFile, dec_hook=beside)
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: {error}") from None
    for homework in course.homework:
        if homework.assignment not in built_in():
            homework.assignment = str(path.parent / homework.assignment)
        homework.assignment = str(locate(homework.assignment))
        where = f"{path}, {homework.name}"
        homework.due = homework.due and _clock_time(homework.due, f"{where}: `due`")
        homework.extensions = {
            student.casefold(): _clock_time(due, f"{where}: the extension of {student}")
            for student, due in homework.extensions.items()
        }
    names = [homework.name.casefold() for homework in course.homework]
    if clash := next((name for name in names if names.count(name) > 1 or name in _TAKEN), None):
        raise InputError(f"{path}: `{clash}` would name two columns or folders. Each homework needs a name of its own.")
    if not any(homework.weight for homework in course.homework):
        raise InputError(f"{path}: every weight is 0.")
    return course


def _clock_time(value: object, what: str) -> datetime:
    """A worksheet's times have no zone. A day alone means its last minute."""
    if isinstance(value, datetime):
        return value.replace(tzinfo=None)
    if isinstance(value, date):
        return datetime.combine(value, time(23, 59))
    raise InputError(f"{what} must be a date without quotes, such as 2027-02-01T23:59:00, not {value!r}.")
