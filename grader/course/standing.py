"""Where each student stands: the one computation of the term's total."""

import math
from contextlib import suppress

from msgspec import Struct

from grader.course.folder import Delivery, Part, Person, Term, TermFolder
from grader.errors import InputError
from grader.reports import wording
from grader.reports.outline import to_fix
from grader.reports.overview import read_without_charts
from grader.results.marks import Line, total
from grader.results.model import add_up
from grader.results.store import Store


class WeakPoint(Struct):
    exercise: str
    title: str
    mistake: str | None
    detail: str
    lost: float  # points
    cause: str | None = None  # its code, if it is confirmed


class Work(Struct):
    """As much of one result, with its marks, as the term's pages show."""

    score: float | None = None
    max_score: float | None = None
    provisional: bool = True
    ready: bool = False
    not_ready: list[str] = []
    problem: str | None = None
    weak_points: list[WeakPoint] = []
    missing_packages: list[str] = []
    version: str = ""  # empty if there is no result to link to


class Cell(Struct):
    """One student's homework. Without a delivery, it was not handed in."""

    part: Part
    delivery: Delivery | None
    work: Work

    @property
    def score(self) -> float | None:
        return after_penalty(self.work.score, self.delivery)

    @property
    def obstacle(self) -> str | None:
        """What keeps the score from being final."""
        if self.delivery is None:
            return "not handed in"
        if self.work.score is None:
            return "no grade yet"
        return self.delivery.doubt or ("to mark" if self.work.provisional else None)

    @property
    def lateness(self) -> str:
        if not (self.delivery and (late := self.delivery.late)):
            return ""
        days = f"{wording.count(late.days, 'day')} late" if late.days else "late"
        return f"{days}, {late.penalty:g}% off" if late.penalty else days


class Standing(Struct):
    person: Person
    cells: list[Cell]

    @property
    def total(self) -> float | None:
        """The weighted mean, in percent. What was not handed in counts as 0, and what was not judged does not."""
        if any(cell.delivery and cell.score is None for cell in self._counted):
            return None
        shares = (cell.part.weight * (cell.score or 0) / (cell.part.max_score or 1) for cell in self._counted)
        return add_up([100 * math.fsum(shares) / (math.fsum(cell.part.weight for cell in self._counted) or 1)])

    @property
    def provisional(self) -> bool:
        return bool(self.person.question) or any(cell.obstacle for cell in self._counted)

    @property
    def ready(self) -> bool:
        return all(cell.work.ready for cell in self.cells)

    @property
    def reason(self) -> str:
        obstacles = [f"{cell.part.assignment}: {cell.obstacle}." for cell in self.cells if cell.obstacle]
        late = [f"{cell.part.assignment}: {cell.lateness}." for cell in self.cells if cell.lateness]
        return " ".join(filter(None, [self.person.question, *obstacles, *late]))

    @property
    def lacking(self) -> dict[str, list[str]]:
        """The homeworks that are not ready, by cause."""
        causes: dict[str, list[str]] = {}
        for cell in self.cells:
            if not cell.work.ready:
                causes.setdefault("To finish" if cell.delivery else "Not handed in", []).append(cell.part.assignment)
        return causes

    @property
    def _counted(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.part.weight]


def after_penalty(score: float | None, delivery: Delivery | None) -> float | None:
    if score is None or not (delivery and delivery.late):
        return score
    return add_up([score * (1 - delivery.late.penalty / 100)])


class Standings:
    """Reads a result again only when its file or its marks have changed."""

    def __init__(self, folder: TermFolder) -> None:
        self._folder = folder
        self._works: dict[tuple[str, str], tuple[list[tuple[int, int]], Work]] = {}

    def of(self, term: Term) -> list[Standing]:
        stores = {part.assignment: self._folder.store(part.assignment) for part in term.parts}

        def cell(part: Part, delivery: Delivery | None) -> Cell:
            work = self._work(stores[part.assignment], delivery.student) if delivery else Work()
            part.max_score = work.max_score or part.max_score  # `grader grade` may have changed the rubric since
            return Cell(part, delivery, work)

        return [
            Standing(person, [cell(part, person.deliveries.get(part.assignment)) for part in term.parts])
            for person in term.people
        ]

    def _work(self, store: Store, student: str) -> Work:
        version, key = [], (store.root.name, student)
        for path in (store.folder(student) / "result.json", store.marks_path(student)):
            with suppress(FileNotFoundError):
                status = path.stat()
                version.append((status.st_ino, status.st_mtime_ns))
        if key not in self._works or self._works[key][0] != version:
            self._works[key] = version, _read_work(store, student)
        return self._works[key][1]


def _read_work(store: Store, student: str) -> Work:
    try:
        result = read_without_charts(store, student)
        marked = total(result, store.marks(student))
    except InputError as error:
        return Work(problem=str(error))
    return Work(
        score=marked.score,
        max_score=marked.max_score,
        provisional=marked.provisional,
        ready=result.ready,
        not_ready=result.not_ready,
        problem=result.problem if marked.score is None else None,
        weak_points=[_weak_point(line) for line in to_fix(marked.lines)],
        missing_packages=result.missing_packages,
        version=result.judge_digest or "unknown",
    )


def _weak_point(line: Line) -> WeakPoint:
    check = line.check
    detail = (line.mark.comment if line.mark else "") or ("" if line.mark and check.manual else check.message)
    cause = check.cause.code.strip() if check.cause else None
    return WeakPoint(line.exercise, check.title, check.mistake, detail, check.max_points - line.points, cause)
