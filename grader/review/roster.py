"""The class as it stands on disk. Grading may change it at any moment, so every page looks for changed files."""

import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from grader.errors import InputError
from grader.reports import overview
from grader.results.marks import Line, Mark, Marks, Total, total
from grader.results.model import Course, Result
from grader.results.store import CHANGES, Store

_Version = tuple[int, int, int] | None


@dataclass(frozen=True, eq=False)
class Row:
    result: Result
    marks: Marks
    total: Total

    @cached_property
    def sorted_as(self) -> str:
        return self.result.name.casefold()

    @cached_property
    def items(self) -> dict[tuple[str, str], "Item"]:
        return {(line.exercise, line.check.id): Item(self, line) for line in self.total.lines}

    @cached_property
    def undecided(self) -> list["Item"]:
        """Automatic checks that the judge left to a person, or whose mark needs confirming."""
        return [item for item in self.items.values() if item.queued and not item.line.check.manual]


@dataclass(frozen=True, eq=False)
class Item:
    """One check of one student."""

    row: Row
    line: Line

    @property
    def id(self) -> tuple[str, str]:
        return self.line.exercise, self.line.check.id

    @cached_property
    def key(self) -> dict[str, Any]:
        return {"student": self.row.result.student, "exercise": self.line.exercise, "check": self.line.check.id}

    @property
    def exercise_title(self) -> str:
        return next(exercise.title for exercise in self.row.result.exercises if exercise.id == self.line.exercise)

    @cached_property
    def history(self) -> list[Mark]:
        return [mark for mark in self.row.marks.history if (mark.exercise, mark.check) == self.id]

    @cached_property
    def remarks(self) -> list[tuple[str, tuple[str, float]]]:
        """When each comment was given, and the comment with its share of the points."""
        given = [mark for mark in self.history if mark.comment]
        return [(mark.time, (mark.comment, (mark.points or 0) / (mark.max_points or 1))) for mark in given]

    @cached_property
    def open(self) -> bool:
        return self.line.unconfirmed or self.line.pending > 0

    @property
    def queued(self) -> bool:
        return self.line.check.manual or self.line.check.status == "review" or self.line.unconfirmed


class Queue(list[Item]):
    """What is marked in one sitting."""

    @cached_property
    def left(self) -> list[Item]:
        return [item for item in self if item.open]

    def position(self, item: Item) -> int:
        return next((position for position, other in enumerate(self) if other.key == item.key), 0)

    def next_open(self, after: Item) -> Item | None:
        """Goes round to the start for those that were skipped."""
        position = self.position(after)
        return next(filter(attrgetter("open"), self[position + 1 :] + self[:position]), None)


@dataclass(frozen=True)
class Class:
    course: Course
    rows: list[Row]  # by name, without the students whose files cannot be read
    summaries: list[overview.Row]  # of everyone, in the course's order
    _queues: dict[tuple[str, str], Queue] = field(default_factory=dict)

    def across(self, check: tuple[str, str]) -> Queue:
        if check not in self._queues:
            self._queues[check] = Queue(filter(None, [row.items.get(check) for row in self.rows]))
        return self._queues[check]

    def discussions(self) -> list[Queue]:
        manual = (check for row in self.rows for check, item in row.items.items() if item.line.check.manual)
        return [self.across(check) for check in dict.fromkeys(manual)]

    def undecided(self) -> Queue:
        return Queue(item for row in self.rows for item in row.undecided)

    def queue_of(self, item: Item) -> Queue:
        """Holds the item, even if it has just been decided."""
        if item.line.check.manual or not item.queued:
            return self.across(item.id)
        queue = Queue()
        for row in self.rows:
            kept = row.items.get(item.id) if row.result.student == item.row.result.student else None
            queue += (
                [one for one in row.items.values() if one is kept or one in row.undecided] if kept else row.undecided
            )
        return queue


class _Known(NamedTuple):
    versions: tuple[_Version, _Version]
    row: Row | None
    summary: overview.Row


class Roster:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._known: dict[str, _Known] = {}
        self._latest: Class | None = None
        self._changes_read = 0  # bytes
        self._lock = threading.Lock()

    def read(self, course: Course | None = None, *, also: Iterable[str] = ()) -> Class:
        """Looks at the students whom the store lists as changed, and at `also`, whose files may have been edited."""
        course = course or self.store.course()
        with self._lock:
            for student in {*also, *self._changed()}:
                if (known := self._known.get(student)) and known.versions != self._versions(student):
                    del self._known[student]
                    self._latest = None
            if not self._latest or self._latest.course != course:
                everyone = [self._known.get(student) or self._load(student) for student in course.students]
                rows = sorted([known.row for known in everyone if known.row], key=attrgetter("sorted_as"))
                self._latest = Class(course, rows, [known.summary for known in everyone])
            return self._latest

    def survey(self, store: Store, course: Course) -> overview.Overview:
        """As `overview.survey`, in a time that hardly depends on the size of the class."""
        return overview.Overview(self.read(course).summaries, overview.unclaimed_marks(store, course))

    def row(self, result: Result) -> Row:
        marks = self.store.marks(result.student)
        return Row(result, marks, total(result, marks))

    def _changed(self) -> list[str]:
        with suppress(FileNotFoundError), (self.store.root / CHANGES).open("rb") as changes:
            if changes.seek(0, os.SEEK_END) >= self._changes_read:
                changes.seek(self._changes_read)
                lines = changes.read().rpartition(b"\n")
                self._changes_read += len(lines[0] + lines[1])
                return lines[0].decode(errors="replace").split("\n")
        self._changes_read = 0
        return list(self._known)

    def _versions(self, student: str) -> tuple[_Version, _Version]:
        return _version(self.store.folder(student) / "result.json"), _version(self.store.marks_path(student))

    def _load(self, student: str) -> _Known:
        versions = self._versions(student)
        try:
            result = overview.read_without_charts(self.store, student)
            for exercise in result.exercises:
                for check in exercise.checks:
                    check.charts = []  # or they would keep the whole file in memory
            row = self.row(result)
            known = _Known(versions, row, overview.row_of(result, row.total))
        except InputError as error:
            known = _Known(versions, None, overview.unreadable_row(self.store, student, error))
        self._known[student] = known
        return known


def _version(path: Path) -> _Version:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
