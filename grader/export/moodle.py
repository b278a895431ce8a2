"""Moodle's offline grading worksheet, and its zip of feedback files."""

import html
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path

from grader.errors import InputError
from grader.export.grades import Account, Filler, Grade, Source
from grader.export.sheet import Sheet, read_sheet

IDENTIFIER = ("Identifier", "Identificativo")
GRADE = ("Grade", "Valutazione")
MAXIMUM = ("Maximum grade", "Valutazione massima")
COMMENTS = ("Feedback comments", "Commenti")
GROUP = ("Group", "Gruppo")
NAME = ("Full name", "Nome completo", "Nome")

COMMENT_KEPT = "Comments already in the sheet, kept as they were"
# Moodle cannot read its own dates in most languages, and takes an upload of feedback for a newer change.
UPLOAD_ADVICE = (
    "When you upload the worksheet, always tick 'Allow updating records that have been modified more recently in "
    "Moodle than in the spreadsheet', or Moodle may skip rows."
)


@dataclass(frozen=True)
class Columns:
    """Headers named by the user, for a worksheet in another language."""

    identifier: str | None = None
    grade: str | None = None
    maximum: str | None = None
    comments: str | None = None
    group: str | None = None
    name: str | None = None
    email: str | None = None
    time: str | None = None

    @classmethod
    def of(cls, headers: dict[str, str]) -> "Columns":
        known = [field.name for field in fields(cls)]
        if unknown := sorted(headers.keys() - set(known)):
            raise InputError(f"`columns.{unknown[0]}` is not one of {', '.join(known)}.")
        return cls(**headers)


@dataclass(frozen=True)
class Worksheet:
    table: Sheet
    named: Columns
    identifier: int
    group: int | None
    name: int | None

    def key(self, row: list[str]) -> str:
        """A team's download carries the group's id, which can equal an unrelated participant's."""
        return _participant(row[self.identifier]) if self.group is None else team_key(row[self.group])

    def to_bytes(self) -> bytes:
        """Commas, whatever Excel saved: Moodle's upload form expects them unless told otherwise."""
        return self.table.to_bytes(",")


def read_worksheet(path: Path, named: Columns) -> Worksheet:
    identifier_names = _names(named.identifier, IDENTIFIER)
    sheet = read_sheet(path, identifier_names, _advice("--id-column"))
    identifier = sheet.column(identifier_names, _advice("--id-column"))
    name = next((found for header in _names(named.name, NAME) if (found := sheet.find([header])) is not None), None)
    return Worksheet(sheet, named, identifier, _optional(sheet, named.group, GROUP, "--group-column"), name)


def fill_worksheet(source: Source, worksheet: Worksheet, provisional: bool = False) -> Account:
    sheet, named, identifier, name = worksheet.table, worksheet.named, worksheet.identifier, worksheet.name
    column = sheet.column(_names(named.grade, GRADE), _advice("--grade-column"))
    maximum = sheet.column(_names(named.maximum, MAXIMUM), _advice("--max-column"))
    comments = _optional(sheet, named.comments, COMMENTS, "--comment-column")
    filler = Filler(source, "moodle", sheet.header, column, provisional)
    find = filler.with_id if worksheet.group is None else _teams(filler.grades).get
    for row in sheet.rows:
        who = f"{row[name]} ({row[identifier]})" if name is not None else row[identifier]
        grade = find(worksheet.key(row))
        limit = sheet.number(row[maximum], f"the maximum grade of {who!r}") if grade else 0.0
        if filler.fill(row, who, grade, limit) and grade and comments is not None:
            if (comment := _with_points(row[comments], grade)) is None:
                filler.account.note(COMMENT_KEPT, who)
            else:
                row[comments] = comment
    return filler.finish()


def feedback_zip(grades: Iterable[Grade]) -> bytes:
    """Each student's report, rendered now so that it agrees with the worksheet."""
    from grader.reports.student import student_report

    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for grade in grades:
            # Moodle splits the folder's name at underscores and goes by the id.
            name = re.sub(r"[^\w '-]|_", " ", grade.name).strip() or "Participant"
            for file, (store, student) in grade.reports.items():
                if result := store.result(student):
                    report = student_report(result, store.marks(student)).encode(errors="replace")
                    archive.writestr(f"{name}_{grade.lms_id}_assignsubmission_file_/{file}", report)
    return content.getvalue()


def _optional(sheet: Sheet, name: str | None, usual: tuple[str, ...], option: str) -> int | None:
    return sheet.column([name], _advice(option)) if name else sheet.find(usual)


def _names(named: str | None, usual: tuple[str, ...]) -> tuple[str, ...]:
    return (named,) if named else usual


def _advice(option: str) -> str:
    return f"use Moodle's grading worksheet of an assignment graded in points, or name the column with {option}"


def _participant(identifier: str) -> str:
    match = re.fullmatch(r"\D*(\d+)\s*", identifier)
    return match[1] if match else ""


def team_key(name: str) -> str:
    """Moodle drops some punctuation from a name that it uses for a folder."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFC", name).casefold())


def _teams(grades: list[Grade]) -> dict[str, Grade | None]:
    """By name, which is all that the worksheet has of a team. A name that two share matches neither."""
    teams: dict[str, Grade | None] = {}
    for grade in grades:
        if grade.lms_id and (key := team_key(grade.name)):
            teams[key] = None if key in teams else grade
    return teams


def _with_points(cell: str, grade: Grade) -> str | None:
    """None if the cell holds only the teacher's words. A paragraph of ours that they have edited counts as theirs."""
    parts = {html.escape(name): [f"{round(value, 2):g}" for value in part] for name, part in grade.parts.items()}
    listed = ", ".join(f"{name} {points}/{possible}" for name, (points, possible) in parts.items())
    late = f" (late: {grade.penalty:g}% off)" if grade.penalty else ""
    ours = f"<p>{'Provisional points' if grade.provisional else 'Points'} by {grade.unit}: {listed}{late}</p>"
    # Moodle's download drops the tags, so the teacher's next paragraph may follow our last number directly.
    number = r"\d+(?:\.\d+)?"
    earlier = ", ".join(
        rf"{re.escape(name)} {number}/(?:{number}(?=,|<| \(late|$)|{re.escape(possible)}(?!\.\d)|{number})"
        for name, (_, possible) in parts.items()
    )
    pattern = rf"(?:<p>)?(?:Provisional points|Points) by {grade.unit}: {earlier}(?: \(late: {number}% off\))?(?:</p>)?"
    comment, found = re.subn(pattern, lambda _: ours, cell)
    return comment if found else None if cell.strip() else ours
