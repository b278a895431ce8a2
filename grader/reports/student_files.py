"""The two pages on one student, written into the results folder."""

from grader.errors import InputError
from grader.intake.model import Image
from grader.reports.oral import oral_sheet
from grader.reports.student import student_report
from grader.results.model import Course, Result
from grader.results.store import Store, write_atomically


def write_student_files(store: Store, course: Course, result: Result, images: list[Image] | None = None) -> None:
    """Without `images`, the saved plots are read from the stored copy of the work."""
    marks = store.marks(result.student)
    if images is None:
        images = [image for file in result.graded_files for image in _saved_images(store, result.student, file)]
    write_atomically(store.folder(result.student) / "report.html", student_report(result, marks))
    write_atomically(store.root / "oral" / f"{result.student}.html", oral_sheet(result, course, images, marks))


def _saved_images(store: Store, student: str, file: str) -> list[Image]:
    from grader.intake.programs import read_program  # late: grading passes the images in

    try:
        program = read_program(file, (store.folder(student) / "work" / file).read_bytes())
    except (FileNotFoundError, InputError):
        return []
    return [image for cell in program.cells for image in cell.saved_images]
