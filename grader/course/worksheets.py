"""What Moodle's worksheet knows of each participant: who they are, and when they handed in."""

import re
from datetime import datetime
from functools import cache
from typing import NamedTuple

from dateutil import parser

from grader.errors import InputError
from grader.export.moodle import Worksheet

EMAIL = ("Email address", "Indirizzo email")
TIME = ("Last modified (submission)", "Ultima modifica (consegna)")
_MONTHS = "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre"
_DAYS = "lunedì martedì mercoledì giovedì venerdì sabato domenica"
# 01/02/2027 is another day in each country.
_UNAMBIGUOUS = re.compile(r"(\d{4}-\d\d-\d\d|.*[^\W\d]{3}.*\b\d{4})(?!\d).*\d:\d\d.*")


class Participant(NamedTuple):
    key: str  # their number, or their team
    name: str
    email: str
    time: datetime | None


def participants(worksheet: Worksheet, timed: bool = False) -> list[Participant]:
    sheet, named = worksheet.table, worksheet.named
    email = sheet.column([named.email], "correct `columns.email`") if named.email else sheet.find(EMAIL)
    advice = "`due` needs the hand-in times. For another language, name their column as `columns.time`"
    time = sheet.column([named.time] if named.time else TIME, advice) if timed else None

    def cell(row: list[str], column: int | None) -> str:
        return "" if column is None else row[column].strip()

    return [
        Participant(
            key,
            cell(row, worksheet.name),
            address if "@" in (address := cell(row, email).casefold()) else "",
            _time(cell(row, time), f"{sheet.path}, {row[worksheet.identifier]}"),
        )
        for row in sheet.rows
        if (key := worksheet.key(row))
    ]


def _time(text: str, where: str) -> datetime | None:
    if text in ("", "-"):
        return None
    words = " ".join(text.split())
    try:
        if _UNAMBIGUOUS.fullmatch(words):
            return _parser().parse(words, ignoretz=True)
    except (ValueError, OverflowError):
        pass
    raise InputError(
        f"{where}: cannot be sure of the time {text[:60]!r}. Download the worksheet in English or Italian."
    )


@cache
def _parser() -> parser.parser:
    english = parser.parserinfo
    names = {
        "MONTHS": [(*own, other) for own, other in zip(english.MONTHS, _MONTHS.split(), strict=True)],
        "WEEKDAYS": [(*own, other) for own, other in zip(english.WEEKDAYS, _DAYS.split(), strict=True)],
    }
    return parser.parser(type("Bilingual", (english,), names)())
