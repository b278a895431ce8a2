"""A class's similar work: found from the stored traits, and kept as similar.csv and similar.json."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import msgspec
import numpy as np

from grader.reports.class_files import cell_text
from grader.reports.wording import count, mistake_name
from grader.results.model import FORMAT, Course
from grader.results.store import Store, read_record, to_json, write_atomically
from grader.similar import NOTE
from grader.similar.comparing import Match, matches
from grader.similar.given import Hashes, given_to_class
from grader.similar.outputs import Unproduced
from grader.similar.traits import CODE, PROSE, SEED, SETTING, SLIP, TRAITS, VALUE, Traits


class Member(msgspec.Struct, array_like=True):
    student: str
    units: list[int]  # of their traits: those that are shared
    version: int  # of these traits


class Pair(msgspec.Struct):
    first: Member
    second: Member
    reason: str


class SimilarWork(msgspec.Struct):
    format: int = FORMAT
    pairs: list[Pair] = []  # the closest first
    unproduced: dict[str, list[Unproduced]] = {}  # by student

    @property
    def summary(self) -> str:
        outputs = f", and the saved output of {count(len(self.unproduced), 'student')}" if self.unproduced else ""
        return f"{NOTE}: {count(len(self.pairs), 'pair')}{outputs}"

    @property
    def notes(self) -> list[str]:
        """For the instructor's summary and the class page."""
        return [f"{self.summary}. See grader review or similar.csv."] if self.pairs or self.unproduced else []


def compare_class(store: Store, course: Course, handed_out: Sequence[Path | None], lectures: Hashes | None) -> None:
    """The end of a class's grading. What is found becomes a note of the course, which only the instructor sees."""
    given = given_to_class(store, handed_out, lectures)
    if notes := list_similar(store, course.students, given).notes:
        course.notes = [*course.notes, *notes]
        store.save_course(course)


def list_similar(store: Store, students: list[str], given: Hashes) -> SimilarWork:
    everyone = [stored_traits(store, student, with_texts=False) for student in students]
    found = SimilarWork(
        unproduced={id: own.unproduced for id, own in zip(students, everyone, strict=True) if own.unproduced}
    )
    for match in matches(everyone, given):
        first, second = (
            Member(students[side.student], side.units[side.kinds <= PROSE].tolist(), version_of(everyone[side.student]))
            for side in (match.first, match.second)
        )
        found.pairs.append(Pair(first, second, _reason(match, everyone[match.first.student].labels)))
    write_atomically(store.root / "similar.json", to_json(found))
    write_atomically(store.root / "similar.csv", _table(found.pairs))
    return found


def stored_similar(store: Store) -> SimilarWork:
    path = store.root / "similar.json"
    return read_record(path, SimilarWork) if path.is_file() else SimilarWork()


def stored_traits(store: Store, student: str, with_texts: bool = True) -> Traits:
    """Empty for work that was not judged."""
    with suppress(FileNotFoundError, msgspec.DecodeError):
        traits = msgspec.msgpack.decode((store.folder(student) / TRAITS).read_bytes(), type=Traits)
        return traits if with_texts else msgspec.structs.replace(traits, texts=msgspec.Raw())
    return Traits()


def version_of(traits: Traits) -> int:
    return crc32(traits.units)


def _reason(match: Match, labels: dict[int, str]) -> str:
    if match.same_files:
        return "The files are identical."
    side = match.first
    shared = np.bincount(side.kinds, minlength=SLIP + 1).tolist()
    named = {
        kind: [labels[unit] for unit in side.units[side.kinds == kind][:3].tolist()] for kind in (SEED, SETTING, SLIP)
    }
    parts = [
        shared[CODE] and f"{count(shared[CODE], 'statement')} of code, apart from names and layout",
        shared[PROSE] and f"{count(shared[PROSE], 'line')} of prose",
        shared[VALUE] and f"{count(shared[VALUE], 'computed value')}",
        named[SEED] and f"the seed {', '.join(named[SEED])}",
        named[SETTING] and f"settings or results such as “{named[SETTING][0]}”",
        named[SLIP] and f"the slip {', '.join(f'“{mistake_name(slip)}”' for slip in named[SLIP])}",
    ]
    return f"Alike in both, and rare in the class: {'; '.join(str(part) for part in parts if part)}."


def _table(pairs: list[Pair]) -> str:
    table = io.StringIO()
    rows = [map(cell_text, (pair.first.student, pair.second.student, pair.reason)) for pair in pairs]
    csv.writer(table).writerows([("first", "second", "reason"), *rows])
    return table.getvalue()
