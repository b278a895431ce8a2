"""Student ids. Marks are keyed on them, so an id must never pass from one student to another."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from grader.errors import InputError
from grader.intake.kinds import is_archive
from grader.intake.model import Student
from grader.intake.tree import Node

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.I)


@dataclass
class Owner:
    """A student who has no id yet, and their top-level files and folders."""

    name: str
    roots: list[Node] = field(default_factory=list)
    lms: Literal["moodle", "canvas"] | None = None
    lms_id: str | None = None


def safe_id(name: str) -> str:
    """The name itself if it is safe. Otherwise a digest is added, so that it cannot turn into another's name."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    safe = re.sub(r"[^A-Za-z0-9._-]+", "_", letters)[:60].lstrip("._-").rstrip(".")
    if safe == name and safe and not _WINDOWS_DEVICE.fullmatch(safe):
        return name
    return f"{safe.replace('.', '_').strip('_') or 'student'}-{_digest(name)}"


def identify(owners: list[Owner], results: Path | None) -> list[Student]:
    """Where several want one id, as `S01.ipynb` and `s01.py` do, whoever holds it in `results` keeps it."""
    claims = defaultdict(list)
    for owner in owners:
        claims[_wanted(owner).lower()].append(owner)
    ids: dict[int, str] = {}
    taken = set(claims)
    for rivals in claims.values():
        free = [owner for owner in rivals if not (results and (results / "students" / _spare(owner)).is_dir())]
        keeper = max(free, key=lambda owner: _claim_strength(owner, results)) if len(free) > 1 else None
        for owner in rivals:
            keeps = owner is keeper or (len(free) == 1 and owner is free[0])
            ids[id(owner)] = _wanted(owner) if keeps else _unused(_spare(owner), taken)
    return [Student(ids[id(owner)], owner.name, owner.lms, owner.lms_id) for owner in owners]


def _wanted(owner: Owner) -> str:
    # Without the name, the id survives the end of blind marking and a change of name.
    return f"{owner.lms}-{owner.lms_id}" if owner.lms_id else safe_id(owner.name)


def _spare(owner: Owner) -> str:
    return f"{_wanted(owner)}-{_digest(owner.name if owner.lms else owner.roots[0].name)}"


def _unused(candidate: str, taken: set[str]) -> str:
    while candidate.lower() in taken:
        candidate += "x"
    taken.add(candidate.lower())
    return candidate


def _claim_strength(owner: Owner, results: Path | None) -> tuple[bool, ...]:
    from grader.results.store import Store

    root = owner.roots[0]
    held = None
    with suppress(InputError):
        held = Store(results).result(_wanted(owner)) if results else None
    if held is None or held.name != owner.name:
        return False, owner.name.islower(), root.name.lower().endswith(".ipynb")
    files = held.graded_files + held.documents + held.attached_files
    return True, root.name in files, root.children is not None or is_archive(root.name)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:6]
