"""A total's lines, arranged as the reports show them."""

from typing import NamedTuple

from grader.results.marks import Line, Total
from grader.results.model import ExerciseResult, Result, Status

_WORST_FIRST: tuple[Status, ...] = ("fail", "missing", "review", "pass")


class Section(NamedTuple):
    exercise: ExerciseResult
    lines: list[Line]
    points: float | None  # None while nobody has judged the exercise
    pending: float
    max_points: float
    status: Status  # of the automatic checks, after marks


def sections(result: Result, total: Total) -> list[Section]:
    return [_section(exercise, total) for exercise in result.exercises]


def standing(line: Line) -> Status:
    """The check's status once a person's mark is taken into account."""
    if line.mark is None:
        return line.check.status
    if line.points >= line.check.max_points:
        return "pass"
    return "missing" if line.check.status == "missing" else "fail"


def to_fix(lines: list[Line]) -> list[Line]:
    """What is wrong or missing, costliest first."""
    faults = [line for line in lines if standing(line) in ("fail", "missing")]
    return sorted(faults, key=lambda line: line.points - line.check.max_points)


def _section(exercise: ExerciseResult, total: Total) -> Section:
    lines = [line for line in total.lines if line.exercise == exercise.id]
    points = round(sum(line.points for line in lines), 4)
    unjudged = total.score is None or (not points and all(line.pending for line in lines))
    standings = {standing(line) for line in lines if not line.check.manual}
    return Section(
        exercise,
        lines,
        points=None if unjudged else points,
        pending=sum(line.pending for line in lines),
        max_points=sum(line.check.max_points for line in lines),
        status=min(standings, key=_WORST_FIRST.index, default=exercise.status),
    )
