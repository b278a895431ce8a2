"""Grades a class into a results folder. Only new or changed work runs, so the same command finishes a stopped job."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress

from grader.assignment.examiner import course_of
from grader.batch.folder import ResultsFolder
from grader.batch.memory import release_after
from grader.batch.request import Digests, work_digest
from grader.batch.settings import settings_of
from grader.batch.step import Graded, Grader
from grader.batch.workers import Workers
from grader.errors import InputError
from grader.intake.model import ClassList, Entry, HandIn
from grader.reports import pages
from grader.reports.class_files import refresh_pages
from grader.reports.wording import count
from grader.results.store import Store
from grader.similar.given import Hashes
from grader.similar.listing import compare_class


class Classroom:
    def __init__(self, grader: Grader, store: Store, workers: Workers, advance: Callable[[], None]) -> None:
        self._grader, self._store, self._workers, self._advance = grader, store, workers, advance
        self._course = course_of(grader.assignment)
        self._digests = Digests(grader.request, grader.assignment.rubric)
        self._folder = ResultsFolder(store, self._course, self._digests)
        self._running: dict[Future[Graded], tuple[Entry, HandIn]] = {}
        self._failed: list[Entry] = []
        self._unjudged: list[str] = []

    def grade(self, class_list: ClassList, lectures: Hashes | None = None) -> list[str]:
        """Gives the reason for each submission that a fault of ours or of this machine left without a score."""
        self._course.students = [entry.student.id for entry in class_list.entries]
        self._course.skipped, self._course.notes = class_list.skipped, self._grader.notes
        self._folder.begin(settings_of(self._grader.request, self._digests))
        try:
            self._grade_all(class_list.entries)
        except BaseException:
            with suppress(OSError, InputError):  # the first error is the one to tell
                refresh_pages(self._store)
            raise
        assignment = self._grader.assignment
        compare_class(
            self._store, self._course, [assignment.file("starter"), assignment.folder / "handout.md"], lectures
        )
        self._folder.finish()
        return self._unjudged

    def _grade_all(self, entries: list[Entry]) -> None:
        for entry in entries:
            self._submit(entry)
            while len(self._running) >= 2 * self._workers.size:
                self._collect()
        while self._running:
            self._collect()
        for entry in self._failed:
            self._grade_alone(entry.read())

    def _submit(self, entry: Entry) -> None:
        hand_in = entry.read()
        work = work_digest(hand_in)
        if self._folder.bring_up_to_date(hand_in, work):
            self._advance()
        else:
            self._folder.withdraw(hand_in)
            self._running[self._workers.submit(hand_in, self._folder.evidence(hand_in, work))] = (entry, hand_in)

    def _collect(self) -> None:
        pages.prepare()  # while the first runs are still loading, and a core is idle
        for future in wait(self._running, return_when=FIRST_COMPLETED).done:
            entry, hand_in = self._running.pop(future)
            if _fault_of(future):
                self._failed.append(entry)
            else:
                self._save(hand_in, future.result())

    def _grade_alone(self, hand_in: HandIn) -> None:
        """A worker that dies takes its neighbours' jobs with it. Only work that fails by itself goes unjudged."""
        future = self._workers.submit(hand_in, None)
        fault = _fault_of(future)
        self._save(hand_in, self._grader.unjudged(hand_in, fault) if fault else future.result())

    def _save(self, hand_in: HandIn, graded: Graded) -> None:
        self._folder.save(hand_in, graded)
        release_after(graded.evidence)
        if graded.result.fault and graded.result.score is None:
            self._unjudged.append(graded.result.problem or "")
        self._advance()


def refuse_unjudged(reasons: list[str]) -> None:
    if reasons:
        raise InputError(
            f"{count(len(reasons), 'submission')} left without a grade: the same command tries again. {reasons[0]}"
        )


def _fault_of(future: Future[Graded]) -> str | None:
    """An error that would befall every student, such as a full disk, stops the run instead."""
    error = future.exception()
    if isinstance(error, InputError | OSError):
        raise error
    return repr(error) if error else None
