"""Which exercise a place in the code belongs to."""

import re
from functools import cached_property

from grader.evidence.records import Place
from grader.intake.model import Cell, Program, Topic
from grader.intake.numbering import EXERCISE_WORD, exercise_number
from grader.intake.vocabulary import task_vocabulary

_HEADING = re.compile(
    rf"^(?:\W*|def (?:run_|solve_)?|print\(\W*)(?:{EXERCISE_WORD}|part|task)[ ._]*(?:\d\.(?=\d))?(\d)(?!\d)",
    re.I,
)
_NUMBERED = re.compile(r"^#+ *(\d)[.):] ")


class Placer:
    def __init__(self, programs: list[Program], topics: list[Topic]) -> None:
        self._cells = {program.file: program.cells for program in programs}
        self._topics = topics

    def exercise_at(self, place: Place) -> str | None:
        """By the last heading above it, else the file's name, else what the code is about."""
        above = [number for cell, line, number in self._headings.get(place.file, []) if _is_above(cell, line, place)]
        number = above[-1] if above else exercise_number(place.file)
        if any(topic.id == f"ex{number}" for topic in self._topics):
            return f"ex{number}"
        cell = self.cell_at(place)
        return self._subject_of(cell.source) if cell and place.cell is not None else None

    def exercises_below(self, place: Place) -> set[str]:
        """Those whose headings stand in the rest of the same cell."""
        cell = self.cell_at(place)
        headings = self._headings.get(place.file, []) if cell else []
        return {f"ex{number}" for home, line, number in headings if home is cell and line > (place.line or 0)}

    def cell_at(self, place: Place) -> Cell | None:
        return next((cell for cell in self._cells.get(place.file, ()) if place.cell in (None, cell.index)), None)

    def _subject_of(self, code: str) -> str | None:
        scores = task_vocabulary(tuple(self._topics)).scores(code)
        best, runner_up = [*sorted(scores.values(), reverse=True), 0, 0][:2]
        return max(scores, key=scores.__getitem__) if best > 2 * runner_up else None

    @cached_property
    def _headings(self) -> dict[str, list[tuple[Cell, int, int]]]:
        """By file, each heading's cell, line and exercise. Bare numbers count only where nothing says "exercise"."""
        worded = self._matches(_HEADING, ("code", "markdown"))
        return worded if any(worded.values()) else self._matches(_NUMBERED, ("markdown",))

    def _matches(self, pattern: re.Pattern[str], kinds: tuple[str, ...]) -> dict[str, list[tuple[Cell, int, int]]]:
        return {
            file: [
                (cell, line, int(match[1]))
                for cell in cells
                if cell.kind in kinds
                for line, text in enumerate(cell.source.split("\n"), cell.first_line)
                if (match := pattern.match(text))
            ]
            for file, cells in self._cells.items()
        }


def _is_above(cell: Cell, line: int, place: Place) -> bool:
    if place.cell in (None, cell.index):
        return line <= (place.line or cell.first_line)
    return cell.index < (place.cell or 0)
