"""Which hand-ins of different downloads are one person's. Two people are never merged on a guess."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime

from grader.course.worksheets import Participant
from grader.errors import InputError
from grader.export.moodle import team_key
from grader.intake.ids import safe_id
from grader.intake.lms import ANONYMOUS
from grader.intake.model import Student

_BLIND = re.compile(r"(participant|partecipante) ?\d*")


@dataclass(frozen=True)
class Download:
    assignments: list[str]
    students: list[Student]
    rows: list[Participant]  # of its worksheet, if it has one
    teams: bool = False


@dataclass
class Claim:
    """One person's part in one hand-in. A team's hand-in has one for each member."""

    download: Download
    student: Student
    name: str
    person: str | None  # their id in the term
    time: datetime | None = None
    unsure: bool = False

    @property
    def reference(self) -> str:
        return f"{self.download.assignments[0]}/{self.student.id}"


def join(downloads: list[Download], same: dict[str, list[str]]) -> dict[str, list[Claim]]:
    """By the person's id. The instructor's word comes first, then an address or Canvas id, then a unique name."""
    claims = [claim for download in downloads for claim in _claims(download)]
    shared = _shared_names(downloads, claims)
    _apply(same, claims)
    known = defaultdict(set)
    for claim in claims:
        if claim.person:
            known[name_key(claim.name)].add(claim.person)
    for claim in (claim for claim in claims if not claim.person):
        name = name_key(claim.name)
        if name and name not in shared and len(known[name]) <= 1:
            known[name] = known[name] or {safe_id(claim.name) if claim.student.lms else claim.student.id}
            (claim.person,) = known[name]
        else:
            claim.person, claim.unsure = safe_id(claim.reference.replace("/", "-")), len(downloads) > 1
    people = defaultdict(list)
    for claim in claims:
        people[str(claim.person).casefold()].append(claim)
    for own in people.values():
        _refuse_two_hand_ins(own)
    return {str(own[0].person): own for own in people.values()}


def name_key(name: str) -> str:
    """Empty for a name that is hidden. Moodle drops some punctuation from a name that it uses for a folder."""
    plain = re.sub(r"['\u2019`]", "", unicodedata.normalize("NFC", name).casefold())
    key = " ".join(re.findall(r"[^\W_]+", plain))
    return "" if _BLIND.fullmatch(key) or name.startswith(ANONYMOUS) else key


def person_id(text: str) -> str:
    return text if re.fullmatch(r"\w[\w.+-]{0,63}@[\w.-]{1,99}\w", text, re.ASCII) else safe_id(text)


def _claims(download: Download) -> list[Claim]:
    rows = defaultdict(list)
    for row in download.rows:
        rows[row.key].append(row)
    addresses = Counter(row.email for row in download.rows)
    teams = Counter(team_key(student.name) for student in download.students)
    claims, matched = [], 0
    for student in download.students:
        if download.teams:
            own = rows[team_key(student.name)] if teams[team_key(student.name)] == 1 else []
        else:
            own = [row for row in rows[student.lms_id or ""][:1] if may_be(row.name, student.name)]
        for row in own:
            person = person_id(row.email) if row.email and addresses[row.email] == 1 else None
            claims.append(Claim(download, student, row.name or student.name, person, row.time))
        if not own:
            lasting = student.lms == "canvas" and not student.name.startswith(ANONYMOUS)
            claims.append(Claim(download, student, student.name, student.id if lasting else None))
        matched += bool(own)
    if download.rows and 2 * matched < len(download.students):
        raise InputError(
            f"The worksheet of {download.assignments[0]} matches {matched} of its {len(download.students)} hand-ins: "
            "download both again, from the same Moodle assignment."
        )
    return claims


def may_be(one: str, other: str) -> bool:
    """Another assignment's worksheet can give the same number to somebody else."""
    first, second = (sorted(name_key(name).replace(" ", "")) for name in (one, other))
    return not first or not second or first == second


def _shared_names(downloads: list[Download], claims: list[Claim]) -> set[str]:
    """A worksheet also lists the namesake who has not handed in."""
    lists = [[row.name for row in download.rows] for download in downloads]
    lists += [[claim.name for claim in claims if claim.download is download] for download in downloads]
    return {name for names in lists for name, uses in Counter(map(name_key, names)).items() if uses > 1}


def _apply(same: dict[str, list[str]], claims: list[Claim]) -> None:
    by_reference = {f"{name}/{claim.student.id}": claim for claim in claims for name in claim.download.assignments}
    owners: dict[int, str] = {}
    for person, references in same.items():
        for reference in references:
            if reference not in by_reference:
                raise InputError(f"[same] names {reference!r}, but there is no such hand-in: write assignment/id.")
            claim = by_reference[reference]
            if owners.setdefault(id(claim), person) != person:
                raise InputError(f"[same] gives {reference} to both {owners[id(claim)]} and {person}.")
            claim.person = person_id(person)


def _refuse_two_hand_ins(own: list[Claim]) -> None:
    seen: dict[int, Claim] = {}
    for claim in own:
        if (other := seen.setdefault(id(claim.download), claim)) is not claim:
            raise InputError(
                f"{other.reference} and {claim.reference} would both be {claim.person}'s: remove one from the "
                "download, or give it to somebody else under [same]."
            )
