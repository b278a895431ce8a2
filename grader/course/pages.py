"""The term's page, its grades.csv and its oral sheets."""

import csv
import io
import statistics
from collections import Counter
from functools import cache
from pathlib import Path

import msgspec
from jinja2 import ChoiceLoader, Environment, PackageLoader

from grader.course.file import TOTAL
from grader.course.folder import Term, TermFolder, term_of
from grader.course.oral import DETAIL_LENGTH, findings, topics
from grader.course.standing import Standing, Standings
from grader.reports.class_files import cell_number, cell_text, refresh_pages, remove_class_files, table_script
from grader.reports.overview import unclaimed_marks
from grader.reports.pages import environment
from grader.reports.student_files import bears, stamp_of
from grader.reports.text import shorten
from grader.reports.wording import count
from grader.results.ledger import Ledger
from grader.results.model import Course
from grader.results.store import Store, write_atomically
from grader.similar import NOTE


class TermPages:
    def __init__(self, folder: TermFolder) -> None:
        self.folder, self._standings = folder, Standings(folder)

    def read(self) -> "View":
        term = self.folder.term()
        courses = {part.assignment: self.folder.store(part.assignment).course() for part in term.parts}
        return View(self.folder, term, courses, self._standings.of(term))

    def refresh(self) -> None:
        """With the pages of each homework."""
        for part in self.folder.term().parts:
            if (store := self.folder.store(part.assignment)).exists():
                refresh_pages(store)
        self.write()

    def write(self) -> None:
        """There are no grades while a run is unfinished."""
        root = self.folder.root
        with Store(root).writing_pages():
            view = self.read() if self.folder.term().finished else None
            if view is None or any(course.regrading for course in view.courses.values()):
                return remove_class_files(root)
            sheets = {f"{standing.person.id}.html": standing for standing in view.standings}
            for outdated in [path for path in root.glob("oral/*.html") if path.name not in sheets and _is_ours(path)]:
                outdated.unlink()
            for name, standing in sheets.items():
                stamp = stamp_of(msgspec.json.encode([view.term.title, standing]))
                if not bears(root / "oral" / name, stamp):
                    write_atomically(root / "oral" / name, view.oral_sheet(standing) + stamp)
            Ledger(root).write("grades.csv", view.grades_csv().encode(errors="replace"))
            write_atomically(root / "index.html", view.index_page())


class View(msgspec.Struct):
    """The term as it stands on disk. A page that is `served` links to the marking pages, and not to files."""

    folder: TermFolder
    term: Term
    courses: dict[str, Course]
    standings: list[Standing]

    def outgrown(self) -> list[str]:
        """The homeworks whose folders `grader grade` has given other students since."""
        return [
            name
            for name, course in self.courses.items()
            if set(course.students)
            != {one.deliveries[name].student for one in self.term.people if name in one.deliveries}
        ]

    def similar_work(self, assignment: str) -> str | None:
        return next((note.partition(".")[0] for note in self.courses[assignment].notes if note.startswith(NOTE)), None)

    def notes(self) -> list[str]:
        notes = [
            f"{name}: {note}"
            for name, course in self.courses.items()
            for note in course.notes
            if not note.startswith(NOTE)
        ]
        notes += [f"{name} has been graded on another download: run `grader course` again." for name in self.outgrown()]
        for name, course in self.courses.items():
            if unclaimed := unclaimed_marks(self.folder.store(name), course):
                notes.append(
                    f"{name} has marks for {count(len(unclaimed), 'student')} not in its download: see its page."
                )
        absent = {name for row in self.standings for cell in row.cells for name in cell.work.missing_packages}
        if absent:
            packages = shorten(", ".join(sorted(absent)), 300)
            notes.append(
                f"Imported but not installed here: {packages}. Install those that you trust, then grade again."
            )
        return [*self.term.notes, *notes]

    def index_page(self, served: bool = False) -> str:
        totals = [total for standing in self.standings if (total := standing.total) is not None]
        names = Counter(standing.person.name for standing in self.standings)
        script, script_hash = table_script()
        return (
            _templates()
            .get_template("term.html")
            .render(
                term=self.term,
                notes=self.notes(),
                similar_work=self.similar_work,
                rows=self.standings,
                median=statistics.median(totals) if totals else None,
                shared_names={name for name, uses in names.items() if uses > 1},
                served=served,
                script=script,
                script_hash=script_hash,
            )
        )

    def oral_sheet(self, standing: Standing, served: bool = False) -> str:
        shown, more = topics(standing, self.courses)
        page = _templates().get_template("term_oral.html")
        return page.render(
            term=self.term,
            row=standing,
            topics=shown,
            more=more,
            findings=findings,
            length=DETAIL_LENGTH,
            served=served,
        )

    def grades_csv(self) -> str:
        sheet = io.StringIO()
        writer = csv.writer(sheet)
        assignments = [cell_text(part.assignment) for part in self.term.parts]
        writer.writerow(["student", "name", *assignments, TOTAL, "provisional", "ready", "reason"])
        for row in self.standings:
            scores = map(cell_number, [*(cell.score for cell in row.cells), row.total])
            flags = (str(flag).lower() for flag in (row.provisional, row.ready))
            writer.writerow(
                [cell_text(row.person.id), cell_text(row.person.name), *scores, *flags, cell_text(row.reason)]
            )
        return sheet.getvalue()


def refresh_results(results: Path) -> None:
    """Brings every page into line with the marks, in a results folder or in the whole term that it belongs to."""
    if found := term_of(results):
        TermPages(found[0]).refresh()
    else:
        refresh_pages(Store(results))


def _is_ours(sheet: Path) -> bool:
    return sheet.read_bytes().endswith(b" -->\n")


@cache
def _templates() -> Environment:
    shared = environment()
    assert shared.loader
    return shared.overlay(loader=ChoiceLoader([PackageLoader("grader.course"), shared.loader]))
