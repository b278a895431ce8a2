"""The results folder. Every file in it is replaced whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout

from grader.errors import InputError
from grader.results.marks import Mark, Marks
from grader.results.model import FORMAT, Course, Result

T = TypeVar("T")
CHANGES = ".changes"


def write_atomically(path: Path, content: bytes | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        error.filename = str(path)  # the name that the user knows
        raise
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / ".lock", timeout=1):
            yield
    except Timeout:
        raise InputError(f"Another run is grading into {folder}: wait for it to end.") from None


def to_json(record: msgspec.Struct) -> bytes:
    return msgspec.json.encode(record) + b"\n"


class _Versioned(msgspec.Struct):
    format: int


class Status(msgspec.Struct):
    """As much of a stored result as says whether it still holds."""

    work_digest: str = ""
    verdict_digest: str = ""
    judge_digest: str = ""
    fault: bool = False
    missing_packages: list[str] = []


class Store:
    """
    course.json, grades.csv, index.html
    students/<id>/result.json, report.html, evidence.bin
    students/<id>/work/...    the graded files and documents, as handed in
    oral/<id>.html            for the examiner, so kept out of the student's folder
    marks/<id>.json           never written by grading
    """

    def __init__(self, root: Path) -> None:
        self.root = root

    def folder(self, student: str) -> Path:
        return self.root / "students" / student

    def exists(self) -> bool:
        return (self.root / "course.json").is_file()

    def writing_pages(self) -> FileLock:
        """Held from reading marks until a page shows them, since grading and marking can run side by side."""
        return FileLock(self.root / ".pages.lock")

    def course(self) -> Course:
        if not self.exists():
            raise InputError(f"{self.root} holds no results: run `grader grade ... --out {self.root}` first.")
        return read_record(self.root / "course.json", Course)

    def save_course(self, course: Course) -> None:
        write_atomically(self.root / "course.json", to_json(course))

    def result(self, student: str) -> Result | None:
        path = self.folder(student) / "result.json"
        return read_record(path, Result) if path.is_file() else None

    def status(self, student: str) -> Status | None:
        """None for a result that is absent or damaged."""
        try:
            return msgspec.json.decode((self.folder(student) / "result.json").read_bytes(), type=Status)
        except (FileNotFoundError, msgspec.DecodeError):
            return None

    def save_result(self, result: Result) -> None:
        write_atomically(self.folder(result.student) / "result.json", to_json(result))
        self.note_change(result.student)

    def note_change(self, student: str) -> None:
        """Once their result or marks have changed. The marking app reads this list, and not every student's files."""
        with (self.root / CHANGES).open("ab") as changes:
            changes.write(student.encode() + b"\n")

    def results(self) -> Iterator[Result]:
        """The class's results, one at a time."""
        return filter(None, map(self.result, self.course().students))

    def marks(self, student: str) -> Marks:
        path = self.marks_path(student)
        return read_record(path, Marks) if path.is_file() else Marks()

    def add_mark(self, student: str, mark: Mark) -> None:
        path = self.marks_path(student)
        path.parent.mkdir(exist_ok=True)
        with FileLock(path.parent / ".lock"):
            marks = self.marks(student)
            marks.history.append(mark)
            write_atomically(path, to_json(marks))
        with suppress(OSError):  # the mark itself is saved
            self.note_change(student)

    def pass_marks_on(self, old_id: str, new_id: str) -> None:
        """Never over marks that the new id has."""
        old, new = self.marks_path(old_id), self.marks_path(new_id)
        with FileLock(old.parent / ".lock"):
            if old.exists() and not new.exists():
                old.rename(new)
                self.note_change(new_id)

    def marks_path(self, student: str) -> Path:
        return self.root / "marks" / f"{student}.json"


def read_record(path: Path, kind: type[T]) -> T:
    content = path.read_bytes()
    try:
        if msgspec.json.decode(content, type=_Versioned).format > FORMAT:
            raise InputError(f"{path} was written by a newer descent-grader: upgrade to open it.")
        return msgspec.json.decode(content, type=kind)
    except msgspec.DecodeError as error:
        raise InputError(f"{path} is damaged: {error}") from None
