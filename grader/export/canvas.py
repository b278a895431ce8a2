"""Canvas's gradebook export."""

import re
from pathlib import Path

from grader.errors import InputError
from grader.export.grades import Account, Filler, Source
from grader.export.sheet import Sheet, folded, read_sheet
from grader.intake.lms import ANONYMOUS

ADVICE = "use the CSV file that Canvas exports from the gradebook"
ASSIGNMENT_HEADER = re.compile(r"(?P<title>.*)\((?P<id>\d+)\)\s*", re.DOTALL)
EXCUSED = "Excused in Canvas, left as they were"


def read_gradebook(path: Path) -> Sheet:
    return read_sheet(path, ["ID"], ADVICE)


def gradebook_bytes(sheet: Sheet) -> bytes:
    """Canvas reads commas and semicolons, and no tabs."""
    return sheet.to_bytes(";" if sheet.delimiter == ";" else ",")


def fill_gradebook(source: Source, sheet: Sheet, assignment: str | None = None, provisional: bool = False) -> Account:
    if any((grade.lms_id or "").startswith(ANONYMOUS) for grade in source.grades):
        raise InputError(
            "These are anonymous submissions, and a gradebook has no anonymous ids. End the anonymous grading in "
            "Canvas, download the submissions again and grade them into the same folder: marks follow the work."
        )
    identifier = sheet.column(["ID"], ADVICE)
    name = sheet.find(["Student"]) or 0
    column = _assignment_column(sheet, assignment, source.title)
    maximum = _points_possible(sheet, identifier, column)
    filler = Filler(source, "canvas", sheet.header, column, provisional)
    for row in sheet.rows:
        if lms_id := row[identifier].strip().removesuffix(".0"):  # as a data frame saves a column with gaps
            who, grade = f"{row[name]} ({lms_id})", filler.with_id(lms_id)
            if grade and folded(row[column]) == "ex":
                filler.leave(grade, EXCUSED, who)
            else:
                filler.fill(row, who, grade, maximum)
    return filler.finish()


def _assignment_column(sheet: Sheet, named: str | None, course_title: str) -> int:
    """Only a column that Canvas knows: it would make a new assignment of any other."""
    columns = {index: match for index, cell in enumerate(sheet.header) if (match := ASSIGNMENT_HEADER.fullmatch(cell))}
    if not columns:
        raise InputError(f"{sheet.path} has no assignment column, such as 'Homework 2 (1234)': {ADVICE}.")
    if named is None and len(columns) == 1:
        return next(iter(columns))
    wanted = folded(named or course_title)
    found = [index for index, match in columns.items() if wanted in map(folded, (match[0], *match.groups()))]
    if len(found) != 1:
        choices = ", ".join(repr(match[0]) for match in columns.values())
        raise InputError(f"Say with --column which assignment of {sheet.path} to fill in: {choices}.")
    return found[0]


def _points_possible(sheet: Sheet, identifier: int, column: int) -> float:
    for row in sheet.rows:
        if not row[identifier].strip() and "points possible" in map(folded, row):
            return sheet.number(row[column], f"Points Possible for {sheet.header[column]!r}")
    raise InputError(f"{sheet.path} has no 'Points Possible' row: {ADVICE}.")
