"""A class at a glance: a short row for each student, and the counts that follow from the rows."""

import os
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain
from operator import attrgetter
from typing import NamedTuple, TypeVar

import msgspec

from grader.errors import InputError
from grader.reports import wording
from grader.reports.outline import sections, standing, to_fix
from grader.reports.text import shorten
from grader.results.marks import Total, total
from grader.results.model import FORMAT, CheckResult, Course, ExerciseResult, Result
from grader.results.store import Store

T = TypeVar("T")
MAX_REASON = 400  # characters


@dataclass(frozen=True, eq=False)
class Standing:
    """Of one automatic check. Equal ones are one object, which is quick to count."""

    exercise: str
    check: str
    title: str
    status: str


_standing = lru_cache(maxsize=4096)(Standing)


@dataclass(eq=False, slots=True)
class Row:
    student: str
    name: str
    reason: str  # why the grade is empty or provisional
    attention: tuple[str, ...]  # what a person must look at, besides the discussions
    has_report: bool = False
    lms_id: str | None = None
    score: float | None = None
    pending: float | None = None
    max_score: float | None = None
    provisional: bool = True
    ready: bool = False
    exercises: dict[str, tuple[float | None, str]] = field(default_factory=dict)  # points and status, by id
    titles: tuple[tuple[str, str], ...] = ()  # of the exercises, after their ids
    standings: tuple[Standing, ...] = ()
    mistakes: tuple[tuple[str, str], ...] = ()  # each with what the student is told
    missing_packages: tuple[str, ...] = ()
    unmarked_discussions: int = 0
    skipped: str = ""
    written: dict[str, str] = field(default_factory=dict)  # for `Overview.write`


class CheckTally(NamedTuple):
    exercise: str
    title: str
    statuses: Counter[str]


class CommonMistake(NamedTuple):
    name: str
    meaning: str
    rows: list[Row]


@dataclass
class Overview:
    rows: list[Row]
    unclaimed: list[Row]  # marks whose student is not in the class

    @cached_property
    def scores(self) -> list[float]:
        return sorted(row.score for row in self.rows if row.score is not None)

    @property
    def median(self) -> float:
        return statistics.median(self.scores)

    @cached_property
    def max_score(self) -> float:
        return max((row.max_score or 0 for row in self.rows), default=0)

    @property
    def final(self) -> int:
        return len(self.rows) - sum(map(attrgetter("provisional"), self.rows))

    @property
    def ready(self) -> int:
        return sum(map(attrgetter("ready"), self.rows))

    @property
    def unmarked_discussions(self) -> int:
        return sum(map(attrgetter("unmarked_discussions"), self.rows))

    @cached_property
    def exercises(self) -> dict[str, str]:
        """Titles, by id."""
        return dict(chain.from_iterable({id(row.titles): row.titles for row in self.rows}.values()))

    @cached_property
    def checks(self) -> list[CheckTally]:
        tallies: dict[tuple[str, str], CheckTally] = {}
        counted = Counter(chain.from_iterable(map(attrgetter("standings"), self.rows)))
        for one, students in counted.items():
            tally = tallies.setdefault((one.exercise, one.check), CheckTally(one.exercise, one.title, Counter()))
            tally.statuses[one.status] += students
        return list(tallies.values())

    @property
    def mistakes(self) -> Counter[str]:
        """How many students made each."""
        return Counter({mistake.name: len(mistake.rows) for mistake in self.common_mistakes})

    @property
    def common_mistakes(self) -> list[CommonMistake]:
        makers = defaultdict(list)
        meanings: dict[str, str] = {}
        for row in self.rows:
            for name, message in row.mistakes:
                makers[name].append(row)
                if name not in meanings or len(message) < len(meanings[name]):  # longer ones add other findings
                    meanings[name] = message
        found = [CommonMistake(name, meanings[name], rows) for name, rows in makers.items()]
        return sorted(found, key=lambda mistake: -len(mistake.rows))

    @cached_property
    def missing_packages(self) -> Counter[str]:
        return Counter(chain.from_iterable(map(attrgetter("missing_packages"), self.rows)))

    @property
    def with_skipped_files(self) -> list[Row]:
        return [row for row in self.rows if row.skipped]

    @cached_property
    def shared_names(self) -> set[str]:
        return {name for name, students in Counter(map(attrgetter("name"), self.rows)).items() if students > 1}

    @property
    def needing_attention(self) -> list[Row]:
        return self.unclaimed + sorted(
            (row for row in self.rows if row.attention), key=lambda row: row.score is not None
        )

    def write(self, part: str, rows: Iterable[Row], writer: Callable[[Row], str]) -> str:
        """Each row remembers its text, so that after a mark only that student's is made again."""
        key, shared = f"{part} {list(self.exercises)}", self.shared_names
        with_id = f"{key} with the id"
        return "".join(
            [
                row.written.get(own := with_id if row.name in shared else key)
                or row.written.setdefault(own, str(writer(row)))
                for row in rows
            ]
        )


def survey(store: Store, course: Course) -> Overview:
    """A file that is absent or damaged costs that student's grade, with the reason, and not the class's page."""
    rows = []
    for student in course.students:
        try:
            result = read_without_charts(store, student)
            rows.append(row_of(result, total(result, store.marks(student))))
        except InputError as error:
            rows.append(unreadable_row(store, student, error))
    return Overview(rows, unclaimed_marks(store, course))


def unclaimed_marks(store: Store, course: Course) -> list[Row]:
    """A student's id can come from a file's name, and then changes when they hand in under another."""
    folder = store.root / "marks"
    names = os.listdir(folder) if folder.is_dir() else []  # noqa: PTH208  (a Path for each would slow every save)
    others = set(names).difference([f"{student}.json" for student in course.students])
    marked = [name.removesuffix(".json") for name in others if name.endswith(".json") and not name.startswith(".")]
    reason = (
        "These marks belong to nobody in the class. "
        "If the student handed in under a new name, move the marks in `grader review`."
    )
    return [Row(student, student, reason, (reason,)) for student in sorted(marked)]


def unreadable_row(store: Store, student: str, error: InputError) -> Row:
    name = student
    with suppress(InputError):
        name = read_without_charts(store, student).name
    return Row(student, name, reason=str(error), attention=(str(error),))


def row_of(result: Result, marked: Total) -> Row:
    attention = _attention(result, marked)
    awaited = [f"{wording.points(marked.pending)} of the points await a person."] if marked.pending else []
    automatic = [line for line in marked.lines if not line.check.manual and result.score is not None]
    mistakes = {line.check.mistake: line.check.message for line in to_fix(marked.lines) if line.check.mistake}
    files = "; ".join(f"{skipped.file} ({skipped.reason})" for skipped in result.skipped[:5])
    return Row(
        result.student,
        result.name,
        reason=" ".join(attention or awaited),
        attention=attention,
        has_report=True,
        lms_id=result.lms_id,
        score=marked.score,
        pending=marked.pending,
        max_score=marked.max_score,
        provisional=marked.provisional,
        ready=result.ready,
        exercises={part.exercise.id: _shared((part.points, part.status)) for part in sections(result, marked)},
        titles=_shared(tuple((exercise.id, exercise.title) for exercise in result.exercises)),
        standings=tuple(
            _standing(line.exercise, line.check.id, line.check.title, standing(line)) for line in automatic
        ),
        mistakes=tuple(map(_shared, sorted(mistakes.items()))),
        missing_packages=tuple(result.missing_packages),
        unmarked_discussions=sum(line.check.manual and line.pending > 0 for line in marked.lines),
        skipped=files and f"{wording.count(len(result.skipped), 'file')}: {shorten(files, MAX_REASON)}",
    )


@lru_cache(maxsize=4096)
def _shared(value: T) -> T:
    """One copy of what many students' rows hold."""
    return value


def _attention(result: Result, marked: Total) -> tuple[str, ...]:
    reasons = []
    if result.score is None and marked.provisional:
        reasons.append(("The grader failed: " if result.fault else "") + (result.problem or "Could not be judged."))
    elif unsure := [line for line in marked.lines if line.pending and not line.check.manual]:
        reasons.append(f"To review: {', '.join(f'{line.exercise} {line.check.title}' for line in unsure)}.")
    if stale := sum(line.stale for line in marked.lines):
        reasons.append(f"The work changed after {wording.count(stale, 'mark')}.")
    if disputed := [f"{line.exercise} {line.check.title}" for line in marked.lines if line.disputed]:
        reasons.append(f"The grader now disagrees with the mark for {', '.join(disputed)}.")
    return tuple(shorten(reason, MAX_REASON) for reason in reasons)


# Charts are most of a result's bytes. As `Raw` they are stepped over, not decoded.
class _Check(CheckResult, kw_only=True):
    charts: msgspec.Raw = msgspec.Raw()  # type: ignore[assignment]


class _Exercise(ExerciseResult):
    checks: list[_Check]  # type: ignore[assignment]


class _Result(Result, kw_only=True):
    exercises: list[_Exercise]  # type: ignore[assignment]


def read_without_charts(store: Store, student: str) -> Result:
    with suppress(FileNotFoundError, msgspec.DecodeError):
        quick = msgspec.json.decode((store.folder(student) / "result.json").read_bytes(), type=_Result)
        if quick.format <= FORMAT:
            return quick
    result = store.result(student)  # says what is wrong with the file
    if result is None:
        raise InputError("Not graded yet: run `grader grade` again.")
    return result
