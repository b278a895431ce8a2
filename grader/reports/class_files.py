"""The class's gradebook and its index page."""

import base64
import csv
import hashlib
import io
import math
import re
from bisect import bisect_left
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from grader.reports.overview import Overview, Row, survey
from grader.reports.pages import environment
from grader.reports.student_files import refresh_student_files
from grader.reports.text import one_line
from grader.results.ledger import Ledger
from grader.results.model import Course
from grader.results.store import Store, write_atomically

BINS = 10

# Also after a semicolon, where a spreadsheet in a decimal-comma language starts a new cell.
_FORMULA_START = re.compile(r'(^|;)(?=[ "]*[=+\-@])')


class Bin(NamedTuple):
    low: float
    high: float
    students: int


def write_class_files(store: Store, survey: Callable[[Store, Course], Overview] = survey) -> None:
    """There are none while the results are under two rubrics."""
    with store.writing_pages():
        course = store.course()
        if course.regrading:
            return
        overview = survey(store, course)
        Ledger(store.root).write("grades.csv", _grades_csv(overview).encode(errors="replace"))
        write_atomically(store.root / "index.html", _index_page(course, overview))


def remove_class_files(folder: Path) -> None:
    """Before grades change, so that a run which is killed leaves no page at odds with another."""
    Ledger(folder).remove("grades.csv")
    (folder / "index.html").unlink(missing_ok=True)


def refresh_pages(store: Store) -> None:
    """Brings every page into line with the results and marks on disk."""
    course = store.course()
    for student in course.students:
        refresh_student_files(store, course, student)
    write_class_files(store)


def table_script() -> tuple[str, str]:
    """What sorts and filters a table of grades, and its hash for the page's security policy."""
    script = files("grader.reports").joinpath("templates/grades.js").read_text(encoding="utf-8")
    return script, base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


def _index_page(course: Course, overview: Overview) -> bytes:
    script, script_hash = table_script()
    page = environment().get_template("class.html")
    pieces = page.stream(course=course, overview=overview, bins=_bins(overview), script=script, script_hash=script_hash)
    content = io.BytesIO()  # `render` would hold every piece, at several times the size of the page
    pieces.dump(content, "utf-8", errors="replace")
    return content.getvalue()


def _grades_csv(overview: Overview) -> str:
    exercises = list(overview.exercises)
    header = ["student", "name", "score", "pending", "max_score", "provisional", *map(cell_text, exercises), "reason"]
    return _line(header) + overview.write("csv", overview.rows, lambda row: _line(_cells(row, exercises)))


def _line(cells: list[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def _cells(row: Row, exercises: list[str]) -> list[str]:
    points = [row.exercises[exercise][0] if exercise in row.exercises else None for exercise in exercises]
    return [
        cell_text(row.student),
        cell_text(row.name),
        *map(cell_number, (row.score, row.pending, row.max_score)),
        "true" if row.provisional else "false",
        *map(cell_number, points),
        cell_text(row.reason),
    ]


def cell_text(text: str) -> str:
    return _FORMULA_START.sub(r"\1'", one_line(text))


def cell_number(value: float | None) -> str:
    return "" if value is None else f"{value:.10g}"


def _bins(overview: Overview) -> list[Bin]:
    """Each holds its lower bound; the last holds the maximum too."""
    most = overview.max_score or 1
    width = math.ceil(most / BINS)
    size = math.ceil(most / width)
    below = [0, *(bisect_left(overview.scores, index * width) for index in range(1, size)), len(overview.scores)]
    return [Bin(n * width, min((n + 1) * width, most), below[n + 1] - below[n]) for n in range(size)]
