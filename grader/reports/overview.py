"""One pass over a class's results, keeping a short row for each student and a few counts."""

import statistics
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import msgspec

from grader.errors import InputError
from grader.reports import wording
from grader.reports.outline import sections, standing, to_fix
from grader.reports.text import shorten
from grader.results.marks import Total, total
from grader.results.model import FORMAT, CheckResult, Course, ExerciseResult, Result
from grader.results.store import Store

MAX_REASON = 400  # characters


class Row(msgspec.Struct):
    student: str
    name: str
    reason: str  # why the grade is empty or provisional
    attention: tuple[str, ...]  # what a person must look at, besides the discussions
    has_report: bool = False
    score: float | None = None
    pending: float | None = None
    max_score: float | None = None
    provisional: bool = True
    ready: bool = False
    exercises: dict[str, tuple[float | None, str]] = {}  # points and status, by id


@dataclass
class CheckTally:
    exercise: str
    title: str
    statuses: Counter[str] = field(default_factory=Counter)


@dataclass
class Overview:
    rows: list[Row] = field(default_factory=list)
    max_score: float = 0
    exercises: dict[str, str] = field(default_factory=dict)  # titles, by id
    checks: dict[tuple[str, str], CheckTally] = field(default_factory=dict)  # the automatic ones
    mistakes: Counter[str] = field(default_factory=Counter)  # students who made each
    missing_packages: Counter[str] = field(default_factory=Counter)
    unmarked_discussions: int = 0
    skipped: list[tuple[Row, int, str]] = field(default_factory=list)  # how many files, and the first few

    @property
    def scores(self) -> list[float]:
        return sorted(row.score for row in self.rows if row.score is not None)

    @property
    def median(self) -> float:
        return statistics.median(self.scores)

    @property
    def final(self) -> int:
        return sum(not row.provisional for row in self.rows)

    @cached_property
    def shared_names(self) -> set[str]:
        """Read once every student has been added."""
        return {name for name, students in Counter(row.name for row in self.rows).items() if students > 1}

    @property
    def needing_attention(self) -> list[Row]:
        return sorted((row for row in self.rows if row.attention), key=lambda row: row.score is not None)

    def add(self, result: Result, marked: Total) -> None:
        row = _row(result, marked)
        self.rows.append(row)
        self.max_score = max(self.max_score, marked.max_score)
        self.exercises.update((exercise.id, exercise.title) for exercise in result.exercises)
        self.mistakes.update(sorted({line.check.mistake for line in to_fix(marked.lines) if line.check.mistake}))
        self.missing_packages.update(result.missing_packages)
        self.unmarked_discussions += sum(line.check.manual and line.pending > 0 for line in marked.lines)
        if result.skipped:
            files = "; ".join(f"{skipped.file} ({skipped.reason})" for skipped in result.skipped[:5])
            self.skipped.append((row, len(result.skipped), shorten(files, MAX_REASON)))
        if result.score is not None:
            self._tally(marked)

    def _tally(self, marked: Total) -> None:
        for line in marked.lines:
            check = line.check
            if check.manual:
                continue
            key = (line.exercise, check.id)
            if key not in self.checks:
                self.checks[key] = CheckTally(line.exercise, check.title)
            self.checks[key].statuses[standing(line)] += 1


def survey(store: Store, course: Course) -> Overview:
    """A result that is absent or damaged costs that student's grade, with the reason, and not the class's page."""
    overview = Overview()
    for student in course.students:
        try:
            result = _read_without_charts(store, student)
            overview.add(result, total(result, store.marks(student)))
        except InputError as error:
            overview.rows.append(Row(student, student, reason=str(error), attention=(str(error),)))
    return overview


def _row(result: Result, marked: Total) -> Row:
    attention = _attention(result, marked)
    awaited = [f"{wording.points(marked.pending)} of the points await a person."] if marked.pending else []
    return Row(
        result.student,
        result.name,
        reason=" ".join(attention or awaited),
        attention=attention,
        has_report=True,
        score=marked.score,
        pending=marked.pending,
        max_score=marked.max_score,
        provisional=marked.provisional,
        ready=result.ready,
        exercises={part.exercise.id: (part.points, part.status) for part in sections(result, marked)},
    )


def _attention(result: Result, marked: Total) -> tuple[str, ...]:
    reasons = []
    if result.score is None and marked.provisional:
        reasons.append(("The grader failed: " if result.fault else "") + (result.problem or "Could not be judged."))
    elif unsure := [line for line in marked.lines if line.pending and not line.check.manual]:
        reasons.append(f"To review: {', '.join(f'{line.exercise} {line.check.title}' for line in unsure)}.")
    if stale := sum(line.stale for line in marked.lines):
        reasons.append(f"The work changed after {wording.count(stale, 'mark')}.")
    return tuple(shorten(reason, MAX_REASON) for reason in reasons)


# Charts are most of a result's bytes. As `Raw` they are stepped over, not decoded.
class _Check(CheckResult, kw_only=True):
    charts: msgspec.Raw = msgspec.Raw()  # type: ignore[assignment]


class _Exercise(ExerciseResult):
    checks: list[_Check]  # type: ignore[assignment]


class _Result(Result, kw_only=True):
    exercises: list[_Exercise]  # type: ignore[assignment]


def _read_without_charts(store: Store, student: str) -> Result:
    with suppress(FileNotFoundError, msgspec.DecodeError):
        quick = msgspec.json.decode((store.folder(student) / "result.json").read_bytes(), type=_Result)
        if quick.format <= FORMAT:
            return quick
    result = store.result(student)  # says what is wrong with the file
    if result is None:
        raise InputError("Not graded yet: run `grader grade` again.")
    return result
