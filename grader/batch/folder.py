"""The results folder as a class's grading keeps it: who may write there, and what in it still holds."""

import shutil
from pathlib import Path

from grader.batch.request import Digests, work_digest
from grader.batch.settings import changes
from grader.batch.step import Graded
from grader.batch.unmasking import follow_unmasked
from grader.errors import InputError
from grader.intake.model import HandIn
from grader.overwriting import RESULTS_NAMES, refuse_among_results
from grader.reports.class_files import refresh_pages, remove_class_files
from grader.reports.student_files import remove_student_files, write_student_files
from grader.results.model import Course, Settings
from grader.results.store import Store, write_atomically
from grader.runner.attempts import place_files

EVIDENCE = "evidence.bin"
_WRITTEN = set(RESULTS_NAMES) - {"marks"}  # a backup of the marks may be put back before the first run


def refuse_foreign_folder(source: Path, out: Path, marker: str = "course.json") -> None:
    """Grading must replace nothing but its own results, which are known by the `marker` among them."""
    refuse_among_results(out)
    real_source, real_out = source.resolve(), out.resolve()
    if real_source == real_out or any(real_source.is_relative_to(real_out / name) for name in _WRITTEN):
        raise InputError("The results would be written among the submissions: choose another --out folder.")
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file: --out needs a folder.")
    if not out.exists() or (out / marker).exists():
        return
    present = [path.name for path in out.iterdir() if not path.name.startswith(".")]
    if in_the_way := [name for name in present if name in _WRITTEN or real_out.is_relative_to(real_source)]:
        raise InputError(
            f"{out} holds {min(in_the_way)}, which is not from an earlier run: choose another --out folder."
        )


class ResultsFolder:
    def __init__(self, store: Store, course: Course, digests: Digests) -> None:
        self._store, self._course, self._digests = store, course, digests

    def begin(self, settings: Settings) -> None:
        store, course = self._store, self._course
        course.settings = settings
        if store.exists():
            earlier = store.course()
            if earlier.assignment != course.assignment:
                raise InputError(
                    f"{store.root} holds the results of {earlier.assignment}: choose another --out folder."
                )
            course.notes = [*course.notes, *changes(store, earlier, settings, self._digests.points)]
            course.regrading = earlier.regrading or earlier.settings != settings
        for pattern in (".*.partial", "oral/.*.partial", "students/*/.*.partial"):
            for leftover in store.root.glob(pattern):
                leftover.unlink()
        remove_class_files(store.root)
        store.save_course(course)

    def finish(self) -> None:
        follow_unmasked(self._store, self._course.students)
        if self._course.regrading:
            self._course.regrading = False
            self._store.save_course(self._course)
        refresh_pages(self._store)

    def bring_up_to_date(self, hand_in: HandIn, work: str) -> bool:
        """False if the work must be judged, as after a fault or an absent package, which may have been mended."""
        status = self._store.status(hand_in.student.id)
        if not status or status.fault or status.missing_packages:
            return False
        if status.verdict_digest != self._digests.verdicts(work, hand_in):
            return False
        current = self._digests.judge(work, hand_in)
        if status.judge_digest != current and (result := self._store.result(hand_in.student.id)):
            result.award(self._digests.points)
            result.judge_digest = current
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
        self._store.note_change(hand_in.student.id)
        remove_student_files(self._store, hand_in.student.id)

    def save(self, hand_in: HandIn, graded: Graded) -> None:
        """The result is written last, so that one which is there has everything beside it."""
        result, folder = graded.result, self._store.folder(hand_in.student.id)
        result.work_digest = work_digest(hand_in)
        result.verdict_digest = self._digests.verdicts(result.work_digest, hand_in)
        result.judge_digest = self._digests.judge(result.work_digest, hand_in)
        shutil.rmtree(folder / "work", ignore_errors=True)
        place_files(folder / "work", hand_in.files)
        place_files(folder, graded.files)
        if result.fault or result.missing_packages:
            (folder / EVIDENCE).unlink(missing_ok=True)
        elif graded.evidence is not None:
            write_atomically(folder / EVIDENCE, self._digests.run(result.work_digest).encode() + graded.evidence)
        write_student_files(self._store, self._course, result, graded.images)
        self._store.save_result(result)
