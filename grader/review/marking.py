"""Turning a form into a mark, and bringing the reports up to date with it."""

import re
import threading
from collections.abc import Callable, Mapping
from datetime import UTC, datetime

from grader.errors import InputError
from grader.reports.class_files import write_class_files
from grader.reports.student_files import write_student_files
from grader.results.marks import Mark, verdict_of
from grader.results.model import Result
from grader.review.roster import Item, Roster, Row

MAX_COMMENT_LENGTH = 10_000
SAVING = threading.Lock()  # held from reading a form's item until its mark is in every file, by all apps of a process


def version_seen(item: Item) -> str:
    """What a mark rests on. A form carries it, to notice a regrade or another tab's mark since the page was shown."""
    mark, check = item.line.mark, item.line.check
    return f"{item.row.result.work_digest} {verdict_of(check)} {check.max_points} {mark.time if mark else ''}"


def read_mark(form: Mapping[str, str], item: Item) -> Mark:
    check = item.line.check
    if form.get("seen") != version_seen(item):
        raise InputError(
            "Not saved: the work, its verdict or its mark changed since you opened it. Look again, then save."
        )
    withdrawn = "withdraw" in form
    points = None if withdrawn else _points(form.get("points", ""), check.max_points)
    comment = "" if withdrawn else form.get("comment", "").replace("\r\n", "\n").strip()
    if len(comment) > MAX_COMMENT_LENGTH:
        raise InputError(f"Not saved: a comment can have at most {MAX_COMMENT_LENGTH} characters.")
    if not (withdrawn or comment) and needs_reason(item):
        raise InputError("Not saved: give a reason for overriding the automatic verdict.")
    return Mark(
        exercise=item.line.exercise,
        check=check.id,
        points=points,
        max_points=check.max_points,
        comment=comment,
        time=datetime.now(UTC).isoformat(timespec="milliseconds"),
        work_digest=item.row.result.work_digest,
        verdict=verdict_of(check),
    )


def needs_reason(item: Item) -> bool:
    return not item.line.check.manual and item.line.check.status != "review"


def _points(text: str, max_points: float) -> float:
    number = text.strip().replace(",", ".")
    shown = round(max_points, 2)  # pages show two decimals, and what they show must give full marks
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", number) or float(number) > max(shown, max_points):
        raise InputError(f"Not saved: the points must be a number from 0 to {shown:g}.")
    return max_points if float(number) >= shown else float(number)


class Recorder:
    """Saves marks one at a time, and rewrites the files that show them."""

    def __init__(self, roster: Roster, after_change: Callable[[str], None] | None) -> None:
        self._roster, self._store, self._after_change = roster, roster.store, after_change
        self.latest: tuple[Item, Mark] | None = None
        self.problem: str | None = None

    def record(self, item: Item, mark: Mark) -> None:
        """Raises only if the mark itself is not saved."""
        self._store.add_mark(item.row.result.student, mark)
        self.latest = item, mark
        self._publish(item.row.result)

    def move(self, former: str, row: Row) -> None:
        """Gives a student the marks of their former id, except on checks that were marked since."""
        given = {(mark.exercise, mark.check) for mark in row.marks.history}
        moved = [mark for mark in self._store.marks(former).history if (mark.exercise, mark.check) not in given]
        for mark in moved:
            self._store.add_mark(row.result.student, mark)
        path = self._store.marks_path(former)
        path.rename(path.with_name(f"{path.name}.moved-{datetime.now(UTC):%Y%m%d-%H%M%S}"))
        self._publish(row.result)

    def _publish(self, result: Result) -> None:
        self.problem = None
        try:
            course = self._roster.read(also=[result.student]).course
            write_student_files(self._store, course, result)
            write_class_files(self._store, self._roster.survey)
            if self._after_change:
                self._after_change(result.student)
        except (OSError, InputError) as error:
            self.problem = f"The mark is saved, but the reports or grades.csv could not be updated: {error}"
