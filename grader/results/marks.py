"""Marks that a person gave, and the one computation of a student's total."""

from msgspec import Struct

from grader.results.model import FORMAT, CheckResult, Result, add_up, earned


class Mark(Struct, kw_only=True):
    exercise: str
    check: str
    points: float | None  # None withdraws the earlier marks
    max_points: float  # of the check at the time
    comment: str = ""
    time: str  # ISO 8601, UTC
    work_digest: str  # of the work that the person saw
    verdict: str | None = None  # the automatic one that the person saw; earlier releases did not record it


class Marks(Struct):
    """Every mark ever given to one student, oldest first."""

    format: int = FORMAT
    history: list[Mark] = []

    def current(self, exercise: str, check: str) -> Mark | None:
        marks = [mark for mark in self.history if (mark.exercise, mark.check) == (exercise, check)]
        return marks[-1] if marks and marks[-1].points is not None else None


class Line(Struct):
    """One check with its mark applied."""

    exercise: str
    check: CheckResult
    mark: Mark | None
    points: float
    pending: float
    stale: bool  # the work has changed since it was marked
    disputed: bool = False  # the automatic verdict has changed since, and gives other points

    @property
    def unconfirmed(self) -> bool:
        return self.stale or self.disputed


class Total(Struct):
    score: float | None
    pending: float
    max_score: float
    provisional: bool  # a person still has to mark something, or to confirm a mark
    lines: list[Line]


def total(result: Result, marks: Marks) -> Total:
    lines = [
        _line(exercise.id, check, marks.current(exercise.id, check.id), result.work_digest)
        for exercise in result.exercises
        for check in exercise.checks
    ]
    judged = result.score is not None or any(line.mark for line in lines)
    pending = add_up(line.pending for line in lines)
    return Total(
        score=add_up(line.points for line in lines) if judged else None,
        pending=pending,
        max_score=add_up(line.check.max_points for line in lines),
        provisional=not judged or pending > 0 or any(line.unconfirmed for line in lines),
        lines=lines,
    )


def _line(exercise: str, check: CheckResult, mark: Mark | None, work_digest: str) -> Line:
    if mark is None or mark.points is None:
        return Line(exercise, check, None, check.points, check.pending, stale=False)
    # A mark keeps its share of the check when the rubric's points change.
    points = earned(check.max_points, mark.points / mark.max_points) if mark.max_points else 0.0
    stale = mark.work_digest != work_digest
    return Line(exercise, check, mark, points, 0.0, stale, not stale and _is_disputed(mark, check, points))


def verdict_of(check: CheckResult) -> str:
    """What a change of the rubric's points leaves the same."""
    return f"{check.status} {check.share:.4f}"


def _is_disputed(mark: Mark, check: CheckResult, points: float) -> bool:
    if check.status == "review" or abs(points - check.points) < 0.005:
        return False
    if mark.verdict is None:  # an override needs a reason, so a mark without one was given to an undecided check
        return not (check.manual or mark.comment)
    return not check.manual and mark.verdict != verdict_of(check)
