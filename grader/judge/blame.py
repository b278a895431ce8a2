"""Ties errors to exercises, so that work which an error stopped is not reported as left out."""

import re

from grader.evidence.records import Failure, Place
from grader.intake.model import Program, Topic
from grader.intake.numbering import exercise_number
from grader.intake.vocabulary import task_vocabulary
from grader.judge.findings import Finding, failed, review
from grader.reports.wording import place as in_words

_HEADING = re.compile(
    r"^(?:\W*|def (?:run_|solve_)?|print\(\W*)(?:exercise|esercizio|ex|es|part|task)[ ._]*(?:\d\.(?=\d))?(\d)(?!\d)",
    re.I,
)
_NUMBERED = re.compile(r"^#+ *(\d)[.):] ")
_DATED = {
    "Missing parentheses in call to 'print'": "This is Python 2: in Python 3 print is a function, as in print(x).",
    r"'penalty'.*'none'|penalty.*got none|argument 'penalty'": (
        'scikit-learn no longer accepts penalty="none": write C=np.inf for a fit without a penalty.'
    ),
    "name 'xrange'": "This is Python 2: in Python 3, write range.",
    "No module named 'demofuncs'": "demofuncs belongs to an old lecture and is not supplied: write those helpers yourself.",
}


class Blame:
    def __init__(self, failures: list[Failure], programs: list[Program], topics: list[Topic]) -> None:
        self._failures = failures
        self._topics = topics
        self._programs = {program.file: program for program in programs}

    def for_absence(self, exercise: str, *, untouched: bool) -> Finding | None:
        """What stopped this exercise's work, if anything did. `untouched` means that none of it was seen."""
        for failure in self._failures:
            owners = {self.exercise_at(failure.place), self.exercise_at(failure.origin)}
            unplaced = owners == {None} or self._drives_everything(failure.place)
            if exercise in owners or (unplaced and (not untouched or self._is_attempted(exercise))):
                return self._finding(failure)
        absent = next((failure for failure in self._failures if _lacks_package(failure)), None)
        return self._finding(absent) if absent and self._is_attempted(exercise) else None

    def exercise_at(self, place: Place) -> str | None:
        """By the last heading above it, else the file's name, else what the code is about."""
        program = self._programs.get(place.file)
        number, code = exercise_number(place.file), ""
        for cell in program.cells if program else ():
            if place.cell is not None and cell.index > place.cell:
                break
            lines = cell.source.splitlines()
            if place.cell in (None, cell.index) and place.line:
                code = cell.source if place.cell is not None else ""
                lines = lines[: max(place.line - cell.first_line + 1, 0)]
            for line in lines:
                if match := _HEADING.match(line) or (
                    cell.kind == "markdown" and not self._has_headings and _NUMBERED.match(line)
                ):
                    number = int(match[1])
        if f"ex{number}" in [topic.id for topic in self._topics]:
            return f"ex{number}"
        scores = task_vocabulary(tuple(self._topics)).scores(code)
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        return (
            ranked[0]
            if ranked and scores[ranked[0]] > 2 * max(map(scores.__getitem__, ranked[1:]), default=0)
            else None
        )

    @property
    def _has_headings(self) -> bool:
        return any(_HEADING.match(line) for line in self._lines())

    def _lines(self) -> list[str]:
        return [
            line for program in self._programs.values() for cell in program.cells for line in cell.source.splitlines()
        ]

    def _drives_everything(self, place: Place) -> bool:
        """A `main()` that fails takes every later exercise with it."""
        program = self._programs.get(place.file)
        cells = [cell for cell in program.cells if place.cell in (None, cell.index)] if program else []
        lines = cells[0].source.splitlines()[(place.line or 1) - cells[0].first_line :][:1] if cells else []
        return exercise_number(place.file) is None and bool(lines and re.search(r"\b(main|run_all)\(", lines[0]))

    def _is_attempted(self, exercise: str) -> bool:
        cells = [cell for program in self._programs.values() for cell in program.cells if cell.kind == "code"]
        keywords = next(topic.keywords for topic in self._topics if topic.id == exercise)
        return not keywords or any(word in cell.source.casefold() for cell in cells for word in keywords)

    def _finding(self, failure: Failure) -> Finding:
        earlier = self._failures[: self._failures.index(failure)]
        # An undefined name is the echo of the error that kept it from being defined.
        root = next(
            (e for e in earlier if failure.kind == "error" and failure.name and self._defines(e, failure.name)), None
        )
        if root:
            return self._finding(root)
        if _lacks_package(failure):
            return review(
                f"This work needs the package `{failure.name}`, which the grading machine lacks.", failure.origin
            )
        where = in_words(failure.origin.file, failure.origin.cell, failure.origin.line)
        return failed(f"An error stopped this work ({where}): {explained(failure)}", failure.origin)

    def _defines(self, failure: Failure, name: str) -> bool:
        program = self._programs.get(failure.place.file)
        cells = [cell for cell in program.cells if failure.place.cell in (None, cell.index)] if program else []
        source = "\n".join(
            line
            for cell in cells
            for line in cell.source.splitlines()[max((failure.place.line or 0) - cell.first_line, 0) :]
        )
        return re.search(rf"\b{re.escape(name)}\b", source) is not None


def _lacks_package(failure: Failure) -> bool:
    return failure.kind == "package" and explained(failure) == failure.message


def missing_packages(failures: list[Failure]) -> list[str]:
    return sorted({failure.name for failure in failures if failure.name and _lacks_package(failure)})


def explained(failure: Failure) -> str:
    """The error, with what has changed if the code is dated."""
    advice = next((text for pattern, text in _DATED.items() if re.search(pattern, failure.message)), None)
    return f"{failure.message.rstrip('.')}. {advice}" if advice else failure.message
