"""The class as it stands on disk. Grading may change it at any moment, so every page reads it afresh."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from grader.results.marks import Line, Marks, Total, total
from grader.results.model import Result
from grader.results.store import Store

COMMENT_KEYS = "abdefghilmnopqrstuvxyz"  # c, j, k and w are commands


@dataclass(frozen=True)
class Row:
    result: Result
    marks: Marks
    total: Total

    def line(self, exercise: str, check: str) -> Line | None:
        return next((line for line in self.total.lines if (line.exercise, line.check.id) == (exercise, check)), None)


@dataclass(frozen=True)
class Item:
    """One check of one student."""

    row: Row
    line: Line

    @property
    def key(self) -> dict[str, Any]:
        return {"student": self.row.result.student, "exercise": self.line.exercise, "check": self.line.check.id}

    @property
    def exercise_title(self) -> str:
        return next(exercise.title for exercise in self.row.result.exercises if exercise.id == self.line.exercise)

    @property
    def open(self) -> bool:
        return self.line.stale or self.line.pending > 0


class Roster:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._results: dict[str, tuple[tuple[int, int, int], Result]] = {}

    def rows(self) -> list[Row]:
        """By name."""
        results = filter(None, map(self._result_without_charts, self.store.course().students))
        return [self.row(result) for result in sorted(results, key=lambda result: result.name.casefold())]

    def row(self, result: Result) -> Row:
        marks = self.store.marks(result.student)
        return Row(result, marks, total(result, marks))

    def _result_without_charts(self, student: str) -> Result | None:
        """Cached while the file is the same. Charts are most of a result's size, and lists show none."""
        version = _version(self.store.folder(student) / "result.json")
        if student in self._results and self._results[student][0] == version:
            return self._results[student][1]
        result = self.store.result(student)
        if result and version:
            for exercise in result.exercises:
                for check in exercise.checks:
                    check.charts = []
            self._results[student] = (version, result)
        return result


def _version(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def items(rows: list[Row]) -> list[Item]:
    return [Item(row, line) for row in rows for line in row.total.lines]


def across_class(rows: list[Row], exercise: str, check: str) -> list[Item]:
    return [Item(row, line) for row in rows if (line := row.line(exercise, check))]


def discussions(rows: list[Row]) -> list[list[Item]]:
    """Each manual check, across the class."""
    found: dict[tuple[str, str], list[Item]] = {}
    for item in items(rows):
        if item.line.check.manual:
            found.setdefault((item.line.exercise, item.line.check.id), []).append(item)
    return list(found.values())


def undecided(rows: list[Row]) -> list[Item]:
    """Automatic checks that the judge left to a person, or whose override needs confirming."""
    return [item for item in items(rows) if not item.line.check.manual and is_queued(item)]


def is_queued(item: Item) -> bool:
    return item.line.check.manual or item.line.check.status == "review" or item.line.stale


def queue_of(item: Item, rows: list[Row]) -> list[Item]:
    """What is marked in one sitting with this item, the item included."""
    if item.line.check.manual or not is_queued(item):
        return across_class(rows, item.line.exercise, item.line.check.id)
    key = item.key
    return [other for other in items(rows) if not other.line.check.manual and (is_queued(other) or other.key == key)]


def next_open(queue: list[Item], after: Item) -> Item | None:
    """The first open item that follows, going round to the start for those that were skipped."""
    position = position_in(queue, after)
    return next((item for item in queue[position + 1 :] + queue[:position] if item.open), None)


def position_in(queue: list[Item], item: Item) -> int:
    key = item.key
    return next((position for position, other in enumerate(queue) if other.key == key), 0)


def reusable_comments(same_check: list[Item]) -> list[tuple[str, float, int]]:
    """Comment, points and number of uses. In the order of first use, so that each keeps its key while one marks."""
    marked = sorted(
        (mark.time, mark.comment, item.line.points) for item in same_check if (mark := item.line.mark) and mark.comment
    )
    uses = Counter((comment, points) for _, comment, points in marked)
    commonest = dict(uses.most_common(len(COMMENT_KEYS)))
    return [(comment, points, count) for (comment, points), count in uses.items() if (comment, points) in commonest]
