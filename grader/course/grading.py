"""Grades every homework of a course into a term's folder."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from grader.batch.classroom import Classroom
from grader.batch.folder import refuse_foreign_folder
from grader.batch.preparation import completed, outline
from grader.batch.request import Digests, Request, digest
from grader.batch.settings import with_kept_rubric
from grader.batch.step import Grader
from grader.batch.workers import Workers
from grader.course.enrolment import enrol, worksheet_of
from grader.course.file import CourseFile, Homework
from grader.course.folder import TERM, Part, Term, TermFolder
from grader.course.pages import TermPages
from grader.course.trials import Reusing, Trials
from grader.errors import InputError
from grader.intake.listing import list_class
from grader.intake.model import ClassList
from grader.reports.class_files import remove_class_files
from grader.results.model import add_up
from grader.results.store import exclusive
from grader.similar.given import read_lectures

Progress = Callable[[int, str], AbstractContextManager[Callable[[], None]]]


class TermGrading:
    """Making one finds the instructor's errors, and writes nothing."""

    def __init__(self, course: CourseFile, out: Path, *, confined: bool, cell_timeout: float | None = None) -> None:
        self._course, self._folder, self._notes = course, TermFolder(out), list[str]()
        self.pages = TermPages(self._folder)
        self._groups = {_source(group[0], out): group for group in course.by_download().values()}
        for homework in course.homework:
            _refuse_foreign_folders(homework, _source(homework, out), self._folder)
        private = [(Path(one.assignment), one.submissions, one.worksheet, out / one.name) for one in course.homework]
        hide = tuple(dict.fromkeys(filter(None, [out, *(path for paths in private for path in paths)])))
        self._graders = {
            one.name: Grader(
                self._request(one, outline(one.assignment, confined=confined, cell_timeout=cell_timeout, hide=hide))
            )
            for one in course.homework
        }
        self._lectures = read_lectures(course.lectures)
        self._lists = {path: _class_list(path, out / group[0].name) for path, group in self._groups.items()}
        self._people = enrol(course, {path: [e.student for e in each.entries] for path, each in self._lists.items()})

    def run(self, hire: Callable[[list[Request]], list[Workers]], progress: Progress) -> list[str]:
        """Gives the reason for each submission that a fault left without a score."""
        folder, unjudged = self._folder, []
        with ExitStack() as stack:
            for path in (folder.root, *(folder.root / name for name in self._graders)):
                stack.enter_context(exclusive(path))
            spool = Path(stack.enter_context(TemporaryDirectory(prefix="grader-trials-")))
            hired = [stack.enter_context(closing(one)) for one in hire([g.request for g in self._graders.values()])]
            workers = {name: Reusing(one, spool / name) for name, one in zip(self._graders, hired, strict=True)}
            term = Term(title=self._course.title, parts=self._parts(), people=self._people, finished=False)
            term.columns, term.notes = self._course.columns, self._notes
            remove_class_files(folder.root)
            folder.save(term)
            for name, class_list in self._sorted(workers, progress).items():
                with progress(len(class_list.entries), name) as advance:
                    classroom = Classroom(self._graders[name], folder.store(name), workers[name], advance)
                    unjudged += classroom.grade(class_list, self._lectures)
                present = {entry.student.id for entry in class_list.entries}
                for person in term.people:
                    if name in person.deliveries and person.deliveries[name].student not in present:
                        del person.deliveries[name]
            term.finished = True
            folder.save(term)
            self.pages.write()
        return unjudged

    def _request(self, homework: Homework, outlined: Request) -> Request:
        store = self._folder.store(homework.name)
        request = with_kept_rubric(completed(outlined, homework.data, homework.rubric), store)
        if request.rubric and not homework.rubric:
            self._notes.append(f"{homework.name} is graded by the rubric that its folder was last given.")
        return request

    def _parts(self) -> list[Part]:
        parts = []
        for homework in self._course.homework:
            download, group = next(item for item in enumerate(self._groups.values()) if homework in item[1])
            assignment, worksheet = self._graders[homework.name].assignment, worksheet_of(group)
            parts.append(
                Part(
                    assignment=homework.name,
                    title=assignment.title,
                    max_score=add_up(assignment.rubric.points.values()),
                    weight=homework.weight,
                    due=homework.due,
                    download=download,
                    worksheet=self._folder.relative(worksheet) if worksheet else None,
                )
            )
        return parts

    def _sorted(self, workers: dict[str, Reusing], progress: Progress) -> dict[str, ClassList]:
        lists: dict[str, ClassList] = {}
        for path, group in self._groups.items():
            graders, class_list = [self._graders[homework.name] for homework in group], self._lists[path]
            entries = {group[0].name: class_list.entries}
            if len(group) > 1:
                standard = digest(Digests(one.request, one.assignment.rubric).run("").encode() for one in graders)
                homeworks = [(one.assignment, workers[one.assignment.name]) for one in graders]
                trials = Trials(homeworks, self._folder.root / f".sorted-{group[0].name}.json", standard)
                with progress(len(class_list.entries), "Sorting") as advance:
                    entries = trials.sort(class_list.entries, advance)
            lists |= {name: ClassList(own, class_list.skipped) for name, own in entries.items()}
        return lists


def _source(homework: Homework, out: Path) -> Path:
    if homework.submissions is None:
        raise InputError(f"{homework.name} needs `submissions`: its download, or an empty folder until there is one.")
    if out.resolve().is_relative_to(homework.submissions):
        raise InputError("The results would be written among the submissions: choose another --out folder.")
    return homework.submissions


def _refuse_foreign_folders(homework: Homework, source: Path, folder: TermFolder) -> None:
    store = folder.store(homework.name)
    if (folder.root / "course.json").exists():
        raise InputError(f"{folder.root} holds one homework's results: move it into a new folder, under its name.")
    refuse_foreign_folder(source, folder.root, TERM)
    refuse_foreign_folder(source, store.root)
    if store.exists() and (other := store.course().assignment) != homework.name:
        raise InputError(f"{store.root} holds the results of {other}: rename it.")
    if not store.exists() and any(path.name != "marks" for path in store.root.glob("[!.]*")):
        raise InputError(f"{store.root} holds files that are not results: choose another --out folder.")


def _class_list(source: Path, results: Path) -> ClassList:
    if source.is_dir() and not any(source.glob("[!.]*")):
        return ClassList([], [])
    return list_class(source, exclude=results)
