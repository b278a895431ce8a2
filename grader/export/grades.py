"""Which totals go into a grade sheet, and an account of every row and student that is left out."""

from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from grader.errors import InputError
from grader.results.marks import Total, total
from grader.results.store import Store

PROVISIONAL = "Not exported, provisional (finish in `grader review`, or pass --provisional)"
UNJUDGED = "Not exported, the work could not be judged"
UNGRADED = "Not exported, grading did not finish (run `grader grade` again)"
NO_ROW = "Not exported, no row in the sheet"
NO_WORK = "Rows with no graded work, left as they were"
ZERO = "Graded 0 (check that the upload records these)"
REPLACED = "Grades that replace a different one in the sheet"


@dataclass(frozen=True)
class Grade:
    student: str
    name: str
    lms_id: str | None  # None unless the work came from the platform that is exported to
    score: float | None
    max_score: float
    provisional: bool
    parts: dict[str, tuple[float, float]]  # points, and points possible, by exercise
    reports: dict[str, tuple[Store, str]]  # whose report goes under each file name
    unit: str = "exercise"  # or "homework", for the parts of a total
    penalty: float = 0  # percent that lateness has taken off the score


@dataclass(frozen=True)
class Source:
    """The grades for one column of a sheet."""

    title: str
    grades: list[Grade]
    ungraded: list[str]


@dataclass
class Account:
    """What an export did. `lists` holds names under the headings above."""

    column: str
    filled: int = 0
    reports: Path | None = None  # where their zip goes
    exported: dict[str, Grade] = field(default_factory=dict)
    lists: dict[str, list[str]] = field(default_factory=dict)

    def note(self, heading: str, who: str) -> None:
        self.lists.setdefault(heading, []).append(who)


class Filler:
    """Writes totals into one column, a row at a time."""

    def __init__(self, source: Source, lms: str, header: list[str], column: int, provisional: bool) -> None:
        self.account = Account(header[column].strip())
        self.grades = source.grades
        for student in source.ungraded:
            self.account.note(UNGRADED, student)
        self._lms, self._column, self._provisional = lms, column, provisional
        self._matched: set[str] = set()
        self._by_id: dict[str, list[Grade]] = {}
        for grade in self.grades:
            if grade.lms_id:
                self._by_id.setdefault(grade.lms_id, []).append(grade)
        if not self._by_id:
            raise InputError(
                f"The results of {source.title} carry no {lms.title()} ids: grade the submissions as {lms.title()} "
                "names them in its download."
            )

    def with_id(self, lms_id: str) -> Grade | None:
        found = self._by_id.get(lms_id, [])
        if len(found) > 1:
            raise InputError(f"{found[0].student} and {found[1].student} share the id {lms_id}: grade only one.")
        return found[0] if found else None

    def fill(self, row: list[str], who: str, grade: Grade | None, maximum: float) -> bool:
        """Whether the row got a grade. Otherwise it is left as it was."""
        if grade is None:
            self.account.note(NO_WORK, who)
        elif grade.score is None:
            self.leave(grade, UNJUDGED, who)
        elif grade.provisional and not self._provisional:
            self.leave(grade, PROVISIONAL, who)
        else:
            self._write(row, who, grade, _scaled(grade.score, grade.max_score, maximum))
            return True
        return False

    def leave(self, grade: Grade, heading: str, who: str) -> None:
        self._matched.add(grade.student)
        self.account.note(heading, who)

    def finish(self) -> Account:
        if not self._matched:
            raise InputError(
                f"No row matches a graded student: is this the {self._lms.title()} sheet of this assignment?"
            )
        for grade in self.grades:
            if grade.student not in self._matched:
                self.account.note(NO_ROW, f"{grade.name} ({grade.lms_id or grade.student})")
        return self.account

    def _write(self, row: list[str], who: str, grade: Grade, value: str) -> None:
        before, row[self._column] = row[self._column].strip(), value
        self._matched.add(grade.student)
        self.account.exported[grade.student] = grade
        self.account.filled += 1
        if float(value) == 0:
            self.account.note(ZERO, who)
        if before not in ("", "-") and not _same_number(before, value):
            self.account.note(REPLACED, f"{who}: {before} -> {value}")


def read_grades(store: Store, lms: str) -> Source:
    course, grades, ungraded, rubrics = store.course(), [], [], set()
    for student in course.students:
        result = store.result(student)
        if result is None:
            ungraded.append(student)
            continue
        rubrics.add(frozenset(result.possible.items()))
        marked = total(result, store.marks(student))
        lms_id = result.lms_id if result.lms == lms else None
        scores = marked.score, marked.max_score, marked.provisional, _parts(marked)
        grades.append(Grade(student, result.name, lms_id, *scores, {"feedback.html": (store, student)}))
    if course.regrading or len(rubrics) > 1:
        raise InputError(
            f"Grading into {store.root} was stopped during a change of rubric, data or grader, so the grades are not "
            "comparable: run the grading command again."
        )
    return Source(course.title, grades, ungraded)


def _parts(marked: Total) -> dict[str, tuple[float, float]]:
    parts: dict[str, tuple[float, float]] = {}
    for line in marked.lines:
        points, possible = parts.get(line.exercise, (0.0, 0.0))
        parts[line.exercise] = (points + line.points, possible + line.check.max_points)
    return parts


def _scaled(score: float, max_score: float, maximum: float) -> str:
    """With a dot, which both platforms read in every language. Moodle skips a grade above the maximum."""
    limit = Decimal(str(maximum))
    exact = Decimal(str(score)) * limit / Decimal(str(max_score)) if max_score else Decimal(0)
    return str(min(exact.quantize(Decimal("0.01"), ROUND_HALF_UP), limit))


def _same_number(cell: str, value: str) -> bool:
    try:
        return float(cell.replace(",", ".")) == float(value)
    except ValueError:
        return False
