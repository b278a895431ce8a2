"""Everything that decides a grade, apart from the student's work. It travels to other processes and machines."""

import hashlib
import importlib.metadata
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, json

from grader.assignment.catalogue import BUILT_IN, ENGINE, REFERENCE
from grader.intake.model import HandIn
from grader.sandbox.job import Limits

if TYPE_CHECKING:  # the runner is started before NumPy is imported
    from grader.assignment.rubric import Rubric

_STACK = ("numpy", "scipy", "pandas", "matplotlib", "scikit-learn", "seaborn", "statsmodels")
_CODE = (".py", ".html", ".css", ".js")


class Request(Struct, frozen=True, kw_only=True):
    folder: str  # of the assignment
    rubric: bytes | None = None
    data: bytes | None = None
    limits: Limits = Limits()
    confined: bool = True
    hidden: tuple[str, ...] = ()
    reseed: int = 0

    @property
    def unreadable(self) -> tuple[str, ...]:
        """What a submission must not read, even inside site-packages."""
        answers = (BUILT_IN, REFERENCE, ENGINE / "judge", ENGINE / "scoring", ENGINE / "scaffold")
        return (*map(str, answers), self.folder, *self.hidden)


class Digests:
    """Stored evidence is reused only under the same run digest, and a stored result under the same judge digest."""

    def __init__(self, request: Request, rubric: "Rubric") -> None:
        self.points = rubric.points
        files = assignment_files(Path(request.folder))
        files.pop("rubric.toml", None)
        settings = json.encode([request.limits, request.confined, request.reseed, _versions()])
        self._run = digest([code_digest().encode(), settings, request.data or b"", *_named(files)])
        self._rubric = json.encode([rubric.tolerance, rubric.notes])

    def run(self, work: str) -> str:
        return digest([self._run.encode(), work.encode()])

    def verdicts(self, work: str, hand_in: HandIn) -> str:
        about = json.encode([hand_in.student, hand_in.skipped, hand_in.problem])
        return digest([self.run(work).encode(), self._rubric, about])

    def judge(self, work: str, hand_in: HandIn) -> str:
        return digest([self.verdicts(work, hand_in).encode(), json.encode(self.points)])


def work_digest(hand_in: HandIn) -> str:
    return digest(_named(hand_in.files))


def assignment_files(folder: Path) -> dict[str, bytes]:
    """Its top-level files, `data` and Python packages. Other folders may be a class's submissions or results."""
    packages = [init.parent for init in folder.glob("*/__init__.py")]
    packaged = [path for package in packages for path in package.rglob("[!.]*") if "__pycache__" not in path.parts]
    paths = [*folder.glob("[!.]*"), *packaged, *folder.glob("data/**/[!.]*")]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if path.is_file()}


@cache
def code_digest() -> str:
    """Of the installed engine and reference: any change of code counts as a new version."""
    paths = [path for root in (ENGINE, REFERENCE, BUILT_IN) for path in root.rglob("*") if path.suffix in _CODE]
    return digest(_named({path.relative_to(ENGINE.parent).as_posix(): path.read_bytes() for path in paths}))


def digest(parts: Iterable[bytes]) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        hasher.update(len(part).to_bytes(8))
        hasher.update(part)
    return hasher.hexdigest()


def _named(files: dict[str, bytes]) -> list[bytes]:
    return [part for name in sorted(files) for part in (name.encode(errors="replace"), files[name])]


def _versions() -> list[str]:
    versions = [sys.version]
    for library in _STACK:
        with suppress(importlib.metadata.PackageNotFoundError):
            versions.append(f"{library} {importlib.metadata.version(library)}")
    return versions
