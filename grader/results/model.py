"""The stored result of one student, and what a class's results share. Format 1."""

import math
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from grader.intake.model import Skipped

FORMAT = 1

Status = Literal["pass", "fail", "missing", "review"]
# How the values were compared: with the reference directly, step by step on the rows or noise
# that were used, with the reference's sampling distribution, or by calling the student's function on other inputs.
Method = Literal["exact", "replay", "statistical", "probe"]


def earned(max_points: float, share: float, cost: float = 0.0) -> float:
    """Only floating-point noise is rounded away, and full marks are the maximum itself."""
    return max_points if share == 1 and not cost else round(max(max_points * share - cost, 0.0), 12)


def add_up(points: Iterable[float]) -> float:
    """Scores and maxima are rounded alike, and only once they are summed."""
    return round(math.fsum(points), 4)


class Trace(Struct, omit_defaults=True):
    """One line of a chart. Every value is finite. A band lies between `y` and `y_high`."""

    label: str  # a student's trace and the reference or band it is compared with share a label
    role: Literal["student", "reference", "band"]
    x: list[float]
    y: list[float]
    y_high: list[float] | None = None
    points: bool = False  # markers, not a line


class Chart(Struct, omit_defaults=True):
    title: str
    x_label: str
    y_label: str
    traces: list[Trace]
    log_x: bool = False
    log_y: bool = False


class Question(Struct, frozen=True):
    question: str
    answer: str


class CodeLine(Struct, frozen=True):
    file: str
    cell: int | None
    line: int
    code: str


class Landmark(Struct, frozen=True):
    """What a student can find a cell by."""

    file: str
    cell: int
    heading: str | None  # the last one above it
    count: int | None  # its `In [ ]`, as saved
    first_line: str


class CheckResult(Struct, kw_only=True):
    id: str
    title: str
    manual: bool = False
    status: Status
    points: float = 0.0
    max_points: float = 0.0
    share: float = 0.0  # of the check that was done right
    cost: float = 0.0  # of its noted forms, in points
    file: str | None = None
    cell: int | None = None  # from 0; None in a plain script
    line: int | None = None
    # For a failed check, the lines that computed what is wrong, in the order of the work. The place above is one of
    # them: the confirmed cause, or else the likeliest. Without any, it is where the result was seen.
    lines: list[CodeLine] = []
    is_cause: bool = False
    seen: CodeLine | None = None  # where the effect showed
    around: list[CodeLine] = []  # the neighbours of a confirmed cause
    landmarks: list[Landmark] = []  # of every cell that is named above
    mistake: str | None = None
    same_values_as: list[str] = []  # other mistakes that would give the same values
    message: str = ""
    observed: str | None = None
    expected: str | None = None
    method: Method | None = None
    notes: list[str] = []
    charts: list[Chart] = []
    facts: dict[str, str] = {}  # the student's own settings and figures, by description
    answer: str | None = None  # the student's Markdown, for a discussion

    @property
    def cause(self) -> CodeLine | None:
        """Only one that is confirmed."""
        place = self.file, self.cell, self.line
        return next((one for one in self.lines if self.is_cause and (one.file, one.cell, one.line) == place), None)

    @property
    def pending(self) -> float:
        """Points that await a person."""
        return self.max_points - self.points if self.status == "review" else 0.0


class ExerciseResult(Struct):
    id: str
    title: str
    status: Status
    checks: list[CheckResult]


class RunError(Struct):
    file: str
    cell: int | None
    line: int | None
    message: str
    code: str | None = None  # of that line
    landmark: Landmark | None = None


class Result(Struct, kw_only=True):
    format: int = FORMAT
    assignment: str
    title: str
    student: str
    name: str
    lms: Literal["moodle", "canvas"] | None = None
    lms_id: str | None = None
    score: float | None = None  # None when the work could not be judged at all; `problem` then says why
    pending: float = 0.0
    max_score: float = 0.0
    problem: str | None = None
    fault: bool = False  # the problem is the grader's, not the student's
    exercises: list[ExerciseResult]
    ready: bool
    not_ready: list[str] = []
    errors: list[RunError] = []
    notes: list[str] = []
    missing_packages: list[str] = []
    graded_files: list[str] = []
    documents: list[str] = []
    attached_files: list[str] = []
    skipped: list[Skipped] = []
    work_digest: str = ""  # of the student's files
    verdict_digest: str = ""  # of everything that the verdicts depend on
    judge_digest: str = ""  # of that and the points

    def award(self, points: dict[str, float]) -> None:
        """Work out every score from the checks' shares and their points, given by `exercise.check`."""
        checks = {f"{exercise.id}.{check.id}": check for exercise in self.exercises for check in exercise.checks}
        for key, check in checks.items():
            check.max_points, check.points = points[key], earned(points[key], check.share, check.cost)
        self.score = None if self.problem else add_up(check.points for check in checks.values())
        self.pending = add_up(check.pending for check in checks.values())
        self.max_score = add_up(points.values())

    @property
    def possible(self) -> dict[str, float]:
        """The rubric's points, by `exercise.check`."""
        return {f"{part.id}.{check.id}": check.max_points for part in self.exercises for check in part.checks}

    @property
    def passed(self) -> bool:
        return all(exercise.status == "pass" for exercise in self.exercises)


class Discussion(Struct):
    exercise: str
    question: str  # Markdown
    model_answer: str  # Markdown


class Settings(Struct, kw_only=True):
    """What a class was graded under."""

    rubric: bytes | None = None  # the file that was given
    data: str | None = None  # its digest
    cell_seconds: float = 0.0
    standard: str = ""  # a digest of everything that decides a grade, apart from the work


class Course(Struct, kw_only=True):
    """What the instructor's pages need besides the results. None of it goes into a student's report."""

    format: int = FORMAT
    assignment: str
    title: str
    students: list[str]  # ids; folders of students who are no longer in the source are not listed
    skipped: list[Skipped] = []
    notes: list[str] = []
    discussions: list[Discussion] = []
    exercise_questions: dict[str, list[Question]] = {}
    mistake_questions: dict[str, Question] = {}
    settings: Settings | None = None
    regrading: bool = False  # some results may still be those of other settings
