"""A student's check of one folder that holds all their homeworks."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from grader.assignment.loading import Assignment, load_assignment
from grader.batch.preparation import completed, outline
from grader.batch.request import work_digest
from grader.batch.workers import LocalWorkers, default_jobs
from grader.course.file import CourseFile, Homework
from grader.course.trials import Reusing, Trials
from grader.errors import InputError
from grader.intake.listing import read_hand_in
from grader.intake.model import Entry
from grader.results.model import Result
from grader.runner.nursery import Nursery
from grader.sandbox.confinement.policy import unavailable


def check_course(
    course: CourseFile,
    work: Path,
    data: Path | None,
    cell_timeout: float | None,
    hide: tuple[Path, ...],
    nursery: Nursery | None,
) -> dict[str, Result | None]:
    """By assignment, with None for one that the folder does not answer."""
    hand_in, confined = read_hand_in(work), unavailable() is None
    if hand_in.problem:
        raise InputError(hand_in.problem)
    if data and not data.is_dir():
        raise InputError("For a course, --data is the folder that holds the data files.")
    assignments = [load_assignment(homework.assignment) for homework in course.homework]
    requests = [
        completed(
            outline(homework.assignment, confined=confined, cell_timeout=cell_timeout, hide=hide),
            _data(homework, assignment, data),
            homework.rubric,
        )
        for homework, assignment in zip(course.homework, assignments, strict=True)
    ]
    hired = LocalWorkers.sharing(requests, min(default_jobs(), len(requests)), nursery)
    with closing(hired[0]), TemporaryDirectory(prefix="grader-trials-") as spool:
        homeworks = [(one, Reusing(own, Path(spool, one.name))) for one, own in zip(assignments, hired, strict=True)]
        entries = Trials(homeworks, None).sort([Entry(hand_in.student, lambda: hand_in)], lambda: None)
        parts = {name: entry.read() for name, own in entries.items() for entry in own}
        futures = {one.name: own.submit(parts[one.name], None) for one, own in homeworks if one.name in parts}
        results = {name: future.result().result for name, future in futures.items()}
    for name, result in results.items():
        result.work_digest = work_digest(parts[name])
    return {name: results.get(name) for name in entries}


def _data(homework: Homework, assignment: Assignment, folder: Path | None) -> Path | None:
    spec = assignment.homework.data
    given = (
        [path for path in folder.iterdir() if path.name.casefold() == spec.name.casefold()] if folder and spec else []
    )
    return given[0] if given else homework.data
