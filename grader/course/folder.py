"""A term's folder: an ordinary results folder for each homework, and term.json, which says who is who."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from grader.results.model import FORMAT
from grader.results.store import Store, read_record, to_json, write_atomically

TERM = "term.json"


class Part(Struct, kw_only=True):
    """One homework of the term."""

    assignment: str
    title: str
    max_score: float
    weight: float = 1.0
    due: datetime | None = None
    download: int = 0  # the same for homeworks that are handed in together
    worksheet: str | None = None  # relative to the term's folder, if it can be


class Lateness(Struct, frozen=True):
    days: int | None  # begun; None if the download only says that it was late
    penalty: float = 0.0  # percent of the score
    time: datetime | None = None


class Delivery(Struct):
    student: str  # the id in that homework's folder
    late: Lateness | None = None
    doubt: str | None = None  # what keeps the score from being final


class Person(Struct):
    id: str
    name: str
    deliveries: dict[str, Delivery] = {}  # by assignment
    question: str | None = None  # if we cannot tell which other hand-ins are theirs


class Term(Struct, kw_only=True):
    format: int = FORMAT
    title: str
    parts: list[Part]
    people: list[Person]
    columns: dict[str, str] = {}
    notes: list[str] = []
    finished: bool = True


class TermFolder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def exists(self) -> bool:
        return (self.root / TERM).is_file()

    def term(self) -> Term:
        return read_record(self.root / TERM, Term)

    def save(self, term: Term) -> None:
        write_atomically(self.root / TERM, to_json(term))

    def relative(self, path: Path) -> str:
        with suppress(ValueError):  # on another drive
            return Path(os.path.relpath(path, self.root.resolve())).as_posix()
        return str(path)

    def store(self, assignment: str) -> Store:
        return Store(self.root / assignment)


def term_of(results: Path) -> tuple[TermFolder, str | None] | None:
    """The term that this folder is, or the term that it is a homework of, with that homework's name."""
    if (own := TermFolder(results)).exists():
        return own, None
    for path in (results.absolute(), results.resolve()):
        above = TermFolder(path.parent)
        if above.exists() and path.name in (part.assignment for part in above.term().parts):
            return above, path.name
    return None
