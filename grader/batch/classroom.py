"""Grades a class into a results folder. Only new or changed work runs, so the same command finishes a stopped job."""

import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from grader.assignment.examiner import course_of
from grader.batch.request import Digests, work_digest
from grader.batch.step import Graded, Grader
from grader.batch.workers import Workers
from grader.errors import InputError
from grader.intake.model import ClassList, HandIn
from grader.reports.class_files import write_class_files
from grader.reports.student_files import write_student_files
from grader.results.store import Store, write_atomically

EVIDENCE = "evidence.bin"
MAX_TRIES = 2  # a worker that dies takes its neighbours' jobs with it


class _Stamp(msgspec.Struct):
    """As much of a stored result as says whether it still holds."""

    judge_digest: str = ""
    work_digest: str = ""
    fault: bool = False
    missing_packages: list[str] = []


@contextmanager
def exclusive(out: Path) -> Iterator[None]:
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / ".lock", timeout=1):
            yield
    except Timeout:
        raise InputError(f"Another run is grading into {out}: wait for it, or choose another folder.") from None


class Classroom:
    def __init__(self, grader: Grader, store: Store, workers: Workers, advance: Callable[[], None]) -> None:
        self._grader, self._store, self._workers, self._advance = grader, store, workers, advance
        self._digests = Digests(grader.request)
        self._course = course_of(grader.assignment)
        self._running: dict[Future[Graded], tuple[HandIn, int]] = {}

    def grade(self, class_list: ClassList) -> None:
        self._begin(class_list)
        for entry in class_list.entries:
            hand_in = entry.read()
            stamp, work = self._stamp(hand_in), work_digest(hand_in)
            sound = not stamp.fault and not stamp.missing_packages
            if sound and stamp.judge_digest == self._digests.judge(work, hand_in) and self._has_report(hand_in):
                self._advance()
                continue
            stored = self._stored_evidence(hand_in, work) if sound else None
            self._running[self._workers.submit(hand_in, stored)] = (hand_in, 1)
            while len(self._running) >= 2 * self._workers.size:
                self._collect()
        while self._running:
            self._collect()
        write_class_files(self._store)

    def _begin(self, class_list: ClassList) -> None:
        root = self._store.root
        if (root / "course.json").exists() and (other := self._store.course().assignment) != self._course.assignment:
            raise InputError(f"{root} holds the results of {other}: choose another folder for this assignment.")
        for pattern in (".*.partial", "oral/.*.partial", "students/*/.*.partial"):
            for leftover in root.glob(pattern):
                leftover.unlink()
        self._course.students = [entry.student.id for entry in class_list.entries]
        self._course.skipped, self._course.notes = class_list.skipped, self._grader.notes
        self._store.save_course(self._course)

    def _collect(self) -> None:
        for future in wait(self._running, return_when=FIRST_COMPLETED).done:
            hand_in, tries = self._running.pop(future)
            error = future.exception()
            if isinstance(error, InputError | OSError):  # such as a full disk, which is no student's result
                raise error
            if error and tries < MAX_TRIES:
                self._running[self._workers.submit(hand_in, None)] = (hand_in, tries + 1)
                continue
            self._save(hand_in, self._grader.unjudged(hand_in, repr(error)) if error else future.result())
            self._advance()

    def _save(self, hand_in: HandIn, graded: Graded) -> None:
        """The result goes first and comes back last, so that one which is there has everything beside it."""
        result, folder = graded.result, self._store.folder(hand_in.student.id)
        result.work_digest = work_digest(hand_in)
        result.judge_digest = self._digests.judge(result.work_digest, hand_in)
        (folder / "result.json").unlink(missing_ok=True)
        if graded.evidence is not None or not result.graded_files:
            (folder / EVIDENCE).unlink(missing_ok=True)
            shutil.rmtree(folder / "work", ignore_errors=True)
            for file in [*result.graded_files, *result.documents] or hand_in.files:
                write_atomically(folder / "work" / file, hand_in.files[file])
        if graded.evidence is not None and not result.fault and not result.missing_packages:
            write_atomically(folder / EVIDENCE, self._digests.run(result.work_digest).encode() + graded.evidence)
        write_student_files(self._store, self._course, result, graded.images)
        self._store.save_result(result)

    def _stamp(self, hand_in: HandIn) -> _Stamp:
        try:
            return msgspec.json.decode(
                (self._store.folder(hand_in.student.id) / "result.json").read_bytes(), type=_Stamp
            )
        except (FileNotFoundError, msgspec.DecodeError):
            return _Stamp()

    def _has_report(self, hand_in: HandIn) -> bool:
        return (self._store.folder(hand_in.student.id) / "report.html").is_file()

    def _stored_evidence(self, hand_in: HandIn, work: str) -> bytes | None:
        path, header = self._store.folder(hand_in.student.id) / EVIDENCE, self._digests.run(work).encode()
        content = path.read_bytes() if path.is_file() else b""
        return content[len(header) :] if content.startswith(header) else None
