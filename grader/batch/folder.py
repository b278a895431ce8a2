"""The results folder as a class's grading keeps it: who may write there, and what in it still holds."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from grader.batch.request import Digests, work_digest
from grader.batch.step import Graded
from grader.errors import InputError
from grader.intake.model import HandIn
from grader.reports.student_files import write_student_files
from grader.results.model import Course
from grader.results.store import Store, write_atomically
from grader.runner.attempts import place_files

EVIDENCE = "evidence.bin"
_WRITTEN = ("students", "oral", "grades.csv", "index.html")


class _Stamp(msgspec.Struct):
    """As much of a stored result as says whether it still holds."""

    verdict_digest: str = ""
    judge_digest: str = ""
    fault: bool = False
    missing_packages: list[str] = []


def refuse_foreign_folder(source: Path, out: Path) -> None:
    """Grading must replace nothing but its own results."""
    real_source, real_out = source.resolve(), out.resolve()
    if real_source == real_out or any(real_source.is_relative_to(real_out / name) for name in _WRITTEN):
        raise InputError("The results would be written among the submissions: choose another --out folder.")
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file: --out needs a folder.")
    if not out.exists() or (out / "course.json").exists():
        return
    present = [path.name for path in out.iterdir() if not path.name.startswith(".")]
    if in_the_way := [name for name in present if name in _WRITTEN or real_out.is_relative_to(real_source)]:
        raise InputError(
            f"{out} holds {min(in_the_way)}, which is not from an earlier run: choose another --out folder."
        )


@contextmanager
def exclusive(out: Path) -> Iterator[None]:
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / ".lock", timeout=1):
            yield
    except Timeout:
        raise InputError(f"Another run is grading into {out}: wait for it, or choose another folder.") from None


class ResultsFolder:
    def __init__(self, store: Store, course: Course, digests: Digests) -> None:
        self._store, self._course, self._digests = store, course, digests

    def begin(self) -> None:
        root = self._store.root
        if (root / "course.json").exists() and (other := self._store.course().assignment) != self._course.assignment:
            raise InputError(f"{root} holds the results of {other}: choose another folder for this assignment.")
        for pattern in (".*.partial", "oral/.*.partial", "students/*/.*.partial"):
            for leftover in root.glob(pattern):
                leftover.unlink()
        self._store.save_course(self._course)

    def bring_up_to_date(self, hand_in: HandIn, work: str) -> bool:
        """False if the work must be judged, as after a fault or an absent package, which may have been mended."""
        folder = self._store.folder(hand_in.student.id)
        try:
            stamp = msgspec.json.decode((folder / "result.json").read_bytes(), type=_Stamp)
        except (FileNotFoundError, msgspec.DecodeError):
            return False
        sound = not stamp.fault and not stamp.missing_packages and (folder / "report.html").is_file()
        if not sound or stamp.verdict_digest != self._digests.verdicts(work, hand_in):
            return False
        current = self._digests.judge(work, hand_in)
        if stamp.judge_digest != current and (result := self._store.result(hand_in.student.id)):
            result.award(self._digests.points)
            result.judge_digest = current
            self.withdraw(hand_in)
            write_student_files(self._store, self._course, result)
            self._store.save_result(result)
        return True

    def evidence(self, hand_in: HandIn, work: str) -> bytes | None:
        """What was recorded of this very work, under the same data, checks and grader."""
        path, header = self._store.folder(hand_in.student.id) / EVIDENCE, self._digests.run(work).encode()
        content = path.read_bytes() if path.is_file() else b""
        return content[len(header) :] if content.startswith(header) else None

    def withdraw(self, hand_in: HandIn) -> None:
        """An outdated result goes at once, so that a stopped run does not leave it to be exported."""
        (self._store.folder(hand_in.student.id) / "result.json").unlink(missing_ok=True)

    def save(self, hand_in: HandIn, graded: Graded) -> None:
        """The result is written last, so that one which is there has everything beside it."""
        result, folder = graded.result, self._store.folder(hand_in.student.id)
        result.work_digest = work_digest(hand_in)
        result.verdict_digest = self._digests.verdicts(result.work_digest, hand_in)
        result.judge_digest = self._digests.judge(result.work_digest, hand_in)
        shutil.rmtree(folder / "work", ignore_errors=True)
        kept = [*result.graded_files, *result.documents] or hand_in.files
        place_files(folder / "work", {file: hand_in.files[file] for file in kept})
        if result.fault or result.missing_packages:
            (folder / EVIDENCE).unlink(missing_ok=True)
        elif graded.evidence is not None:
            write_atomically(folder / EVIDENCE, self._digests.run(result.work_digest).encode() + graded.evidence)
        write_student_files(self._store, self._course, result, graded.images)
        self._store.save_result(result)
