"""A term's grades for a sheet: a homework's score after its penalty, or the total."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from grader.course.file import TOTAL
from grader.course.folder import Part, Person, TermFolder
from grader.course.identities import may_be, person_id
from grader.course.pages import TermPages
from grader.course.standing import Standing, after_penalty
from grader.course.worksheets import Participant, participants
from grader.errors import InputError
from grader.export.grades import Grade, Source, read_grades
from grader.export.moodle import Worksheet, team_key


class TermGrades:
    def __init__(self, folder: TermFolder, lms: str) -> None:
        self._folder, self.term = folder, folder.term()
        if not self.term.finished or (view := TermPages(folder).read()).outgrown():
            raise InputError(f"{folder.root} is not up to date: run `grader course` again.")
        self._standings = view.standings
        self._sources = {name: read_grades(folder.store(name), lms) for name in view.courses}

    def names(self) -> list[str]:
        """The homeworks that somebody has handed in."""
        return [name for name, source in self._sources.items() if source.grades]

    def worksheets(self) -> dict[str, Path]:
        """Those of the course file, each under the name of its download."""
        return {
            name: (self._folder.root / parts[0].worksheet).resolve()
            for name, parts in self._downloads().items()
            if parts[0].worksheet and any(part.assignment in self.names() for part in parts)
        }

    def source(self, name: str) -> Source:
        if name == TOTAL:
            return self._total(self.term.parts, by_person=True)
        if name not in self._sources:
            raise InputError(f"This course has no {name}: give one of {', '.join([*self._sources, TOTAL])}.")
        deliveries = {one.student: one for person in self.term.people if (one := person.deliveries.get(name))}
        grades = [
            replace(
                grade,
                score=after_penalty(grade.score, delivery),
                provisional=grade.provisional or bool(delivery.doubt),
                penalty=delivery.late.penalty if delivery.late else 0,
            )
            for grade in self._sources[name].grades
            if (delivery := deliveries[grade.student])
        ]
        return replace(self._sources[name], grades=grades)

    def for_columns(self, choices: Sequence[str]) -> Iterator[tuple[Source, str]]:
        """Each is `HOMEWORK=COLUMN`, or the total's column alone. With none, homeworks go under their own titles."""
        for choice in choices or [f"{name}={self._sources[name].title}" for name in self.names()]:
            name, _, column = choice.partition("=")
            yield (self.source(name), column) if column else (self.source(TOTAL), choice)

    def for_worksheet(self, worksheet: Worksheet, name: str | None) -> tuple[Source, Worksheet]:
        """The worksheet of a download that holds several homeworks gets their total, unless one is named."""
        downloads, path = self._downloads(), worksheet.table.path
        fitting = {own: parts for own, parts in downloads.items() if self._fits(worksheet, parts)}
        if name is None:
            declared = [own for own, file in self.worksheets().items() if own in fitting and file == path.resolve()]
            if len(declared or fitting) != 1:
                raise InputError(f"Say with --homework what {path} is for: {', '.join([*self._sources, TOTAL])}.")
            (name,) = declared or fitting
        if fitting.get(name, [])[1:]:
            return self._total(fitting[name]), worksheet
        if name == TOTAL:
            return self._by_address(replace(worksheet, group=None))
        source = self.source(name) if name in self._sources or name not in downloads else None
        if not source or not any(part.assignment == name for parts in fitting.values() for part in parts):
            raise InputError(f"The participants in {path} are not those of {name}.")
        return source, worksheet

    def _by_address(self, worksheet: Worksheet) -> tuple[Source, Worksheet]:
        """For an assignment that takes only the total, and has participant numbers of its own."""
        numbers = {person_id(row.email): row.key for row in participants(worksheet) if row.email}
        source = self.source(TOTAL)
        grades = [replace(grade, lms_id=numbers.get(grade.student)) for grade in source.grades]
        if not any(grade.lms_id for grade in grades):
            raise InputError(
                f"Totals are matched by email address, and {worksheet.table.path} has none that the course knows: "
                "give the homeworks their `worksheet` in the course file."
            )
        return replace(source, grades=grades), worksheet

    def _downloads(self) -> dict[str, list[Part]]:
        """Named after their homeworks. One that holds them all is the total's."""
        groups: dict[int, list[Part]] = {}
        for part in self.term.parts:
            groups.setdefault(part.download, []).append(part)
        if len(groups) == 1 < len(self.term.parts):
            return {TOTAL: self.term.parts}
        return {"+".join(part.assignment for part in parts): parts for parts in groups.values()}

    def _fits(self, worksheet: Worksheet, parts: list[Part]) -> bool:
        """A participant's number can be somebody else's in another assignment."""
        grades = {grade.student: grade for part in parts for grade in self._sources[part.assignment].grades}
        owners: dict[str | None, list[Person]] = {}
        for person in self.term.people:
            for delivery in filter(None, (person.deliveries.get(part.assignment) for part in parts)):
                if grade := grades.get(delivery.student):
                    key = grade.lms_id if worksheet.group is None else team_key(grade.name)
                    owners.setdefault(key, []).append(person)
        rows = [row for row in participants(worksheet) if row.key in owners]
        return 2 * sum(any(_is_row_of(row, person) for person in owners[row.key]) for row in rows) > len(rows)

    def _total(self, parts: list[Part], by_person: bool = False) -> Source:
        known = {(name, grade.student): grade for name, source in self._sources.items() for grade in source.grades}
        grades: dict[str, Grade] = {}
        for whole in self._standings:
            standing = Standing(whole.person, [cell for cell in whole.cells if cell.part in parts])
            ids = {cell.part.assignment: cell.delivery.student for cell in standing.cells if cell.delivery}
            if first := next((known[key] for key in ids.items() if key in known), None):
                student, name = (whole.person.id, whole.person.name) if by_person else (first.student, first.name)
                grades[student] = Grade(
                    student,
                    name,
                    first.lms_id,
                    standing.total,
                    100,
                    standing.provisional,
                    {cell.part.assignment: (cell.score or 0, cell.part.max_score) for cell in standing.cells},
                    {f"feedback-{name}.html": (self._folder.store(name), id) for name, id in ids.items()},
                    unit="homework",
                )
        return Source(self.term.title, list(grades.values()), [])


def _is_row_of(row: Participant, person: Person) -> bool:
    return (bool(row.email) and person_id(row.email) == person.id) or may_be(row.name, person.name)
