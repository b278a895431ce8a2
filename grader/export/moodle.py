"""Moodle's offline grading worksheet, and its zip of feedback files."""

import html
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from grader.export.grades import Account, Filler, Grade
from grader.export.sheet import read_sheet
from grader.results.store import Store

IDENTIFIER = ("Identifier", "Identificativo")
GRADE = ("Grade", "Valutazione")
MAXIMUM = ("Maximum grade", "Valutazione massima")
COMMENTS = ("Feedback comments", "Commenti")
GROUP = ("Group", "Gruppo")
NAME = ("Full name", "Nome completo", "Nome")

COMMENT_KEPT = "Comments already in the sheet, kept as they were"
# Strict, so that a paragraph which the teacher has edited counts as theirs.
OUR_COMMENT = re.compile(r"<p>(?:Provisional points|Points) by exercise: (?:[^<>\s]+ [\d.]+/[\d.]+(?:, )?)+</p>")


@dataclass(frozen=True)
class Columns:
    """Headers named by the user, for a worksheet in another language."""

    identifier: str | None = None
    grade: str | None = None
    maximum: str | None = None
    comments: str | None = None
    group: str | None = None


def fill_worksheet(store: Store, path: Path, named: Columns, provisional: bool = False) -> tuple[bytes, Account]:
    identifier_names = _names(named.identifier, IDENTIFIER)
    sheet = read_sheet(path, identifier_names, _advice("--id-column"))

    def optional(name: str | None, usual: tuple[str, ...], option: str) -> int | None:
        return sheet.column([name], _advice(option)) if name else sheet.find(usual)

    identifier = sheet.column(identifier_names, _advice("--id-column"))
    column = sheet.column(_names(named.grade, GRADE), _advice("--grade-column"))
    maximum = sheet.column(_names(named.maximum, MAXIMUM), _advice("--max-column"))
    comments = optional(named.comments, COMMENTS, "--comment-column")
    group = optional(named.group, GROUP, "--group-column")
    name = next((found for header in NAME if (found := sheet.find([header])) is not None), None)
    filler = Filler(store, "moodle", sheet.header, column, provisional)
    teams = _teams(filler.grades)
    for row in sheet.rows:
        who = f"{row[name]} ({row[identifier]})" if name is not None else row[identifier]
        # A team's download carries the group's id, which can equal an unrelated participant's.
        grade = filler.with_id(_participant(row[identifier])) if group is None else teams.get(_team_key(row[group]))
        limit = sheet.number(row[maximum], f"the maximum grade of {who!r}") if grade else 0.0
        if filler.fill(row, who, grade, limit) and grade and comments is not None:
            if row[comments].strip() and not OUR_COMMENT.search(row[comments]):
                filler.account.note(COMMENT_KEPT, who)
            row[comments] = _with_points(row[comments], grade)
    # Commas, whatever Excel saved: Moodle's upload form expects them unless told otherwise.
    return sheet.to_bytes(","), filler.finish()


def feedback_zip(store: Store, grades: Iterable[Grade]) -> bytes:
    """Each student's report, rendered now so that it agrees with the worksheet."""
    from grader.reports.student import student_report

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for grade in grades:
            if result := store.result(grade.student):
                # Moodle splits the folder's name at underscores and goes by the id.
                name = re.sub(r"[^\w '-]|_", " ", grade.name).strip() or "Participant"
                report = student_report(result, store.marks(grade.student))
                archive.writestr(
                    f"{name}_{grade.lms_id}_assignsubmission_file_/feedback.html", report.encode(errors="replace")
                )
    return content.getvalue()


def _names(named: str | None, usual: tuple[str, ...]) -> tuple[str, ...]:
    return (named,) if named else usual


def _advice(option: str) -> str:
    return f"use Moodle's grading worksheet of an assignment graded in points, or name the column with {option}"


def _participant(identifier: str) -> str:
    match = re.fullmatch(r"\D*(\d+)\s*", identifier)
    return match[1] if match else ""


def _team_key(name: str) -> str:
    """Moodle drops some punctuation from a name that it uses for a folder."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", name).casefold())


def _teams(grades: list[Grade]) -> dict[str, Grade | None]:
    """By name, which is all that the worksheet has of a team. A name that two share matches neither."""
    teams: dict[str, Grade | None] = {}
    for grade in grades:
        if grade.lms_id and (key := _team_key(grade.name)):
            teams[key] = None if key in teams else grade
    return teams


def _with_points(cell: str, grade: Grade) -> str:
    parts = ", ".join(
        f"{html.escape(exercise)} {round(points, 2):g}/{round(possible, 2):g}"
        for exercise, (points, possible) in grade.by_exercise.items()
    )
    ours = f"<p>{'Provisional points' if grade.provisional else 'Points'} by exercise: {parts}</p>"
    return OUR_COMMENT.sub(lambda _: ours, cell) if cell.strip() else ours
