"""The two pages on one student, written into the results folder. Each ends with a stamp of what it was made from."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from grader.errors import InputError
from grader.intake.model import Image
from grader.reports.oral import oral_sheet
from grader.reports.plots import stored_plots
from grader.reports.student import student_report
from grader.results.marks import Marks
from grader.results.model import Course, Result
from grader.results.store import Store, to_json, write_atomically


def write_student_files(store: Store, course: Course, result: Result, images: list[Image] | None = None) -> None:
    """Without `images`, the saved plots are read from the stored copy of the work."""
    if images is None:
        images = [image for file in result.graded_files for image in _saved_images(store, result.student, file)]
    images, redrawn = stored_plots(store, result, images)
    report, sheet = _pages(store, result.student)
    with store.writing_pages():
        try:
            marks = store.marks(result.student)
        except InputError:  # the class page names the damaged file, and gives no grade
            return remove_student_files(store, result.student)
        stamp = stamp_of(result.judge_digest.encode(), marks)
        write_atomically(report, student_report(result, marks) + stamp)
        write_atomically(sheet, oral_sheet(result, course, images, marks, redrawn) + stamp)


def refresh_student_files(store: Store, course: Course, student: str) -> None:
    """Marks can change behind our back, as when a backup is restored."""
    with suppress(InputError):
        if status := store.status(student):
            stamp = stamp_of(status.judge_digest.encode(), store.marks(student))
            if all(bears(page, stamp) for page in _pages(store, student)):
                return
            if result := store.result(student):
                return write_student_files(store, course, result)
    remove_student_files(store, student)


def remove_student_files(store: Store, student: str) -> None:
    for page in _pages(store, student):
        page.unlink(missing_ok=True)


def stamp_of(source: bytes, *marks: Marks) -> str:
    return f"<!-- {hashlib.sha256(b''.join([source, *map(to_json, marks)])).hexdigest()[:16]} -->\n"


def bears(page: Path, stamp: str) -> bool:
    with suppress(OSError), page.open("rb") as file:
        file.seek(-len(stamp), os.SEEK_END)
        return file.read() == stamp.encode()
    return False


def _pages(store: Store, student: str) -> tuple[Path, Path]:
    return store.folder(student) / "report.html", store.root / "oral" / f"{student}.html"


def _saved_images(store: Store, student: str, file: str) -> list[Image]:
    from grader.intake.programs import read_program  # late: grading passes the images in

    try:
        program = read_program(file, (store.folder(student) / "work" / file).read_bytes())
    except (FileNotFoundError, InputError):
        return []
    return [image for cell in program.cells for image in cell.saved_images]
