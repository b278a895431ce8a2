"""Ties errors to exercises, so that work which an error stopped is not reported as left out."""

import re

from grader.evidence.records import Failure, Place
from grader.intake.model import Program, Topic
from grader.intake.numbering import exercise_number
from grader.judge.findings import Finding, failed, review
from grader.reports.wording import place as in_words
from grader.results.model import RunError
from grader.scoring.errors import explained, lacks_package, roots
from grader.scoring.excuses import excuse, needed_version
from grader.scoring.placing import Placer

MAX_ERRORS = 20
_NOT_REACHED = "What is asked for here was not found in the part that ran."
_DRIVER = re.compile(r"\b(main|run_all)\(")


class Blame:
    def __init__(self, failures: list[Failure], programs: list[Program], topics: list[Topic]) -> None:
        self._placer = Placer(programs, topics)
        self._excuses = {id(failure): excuse(failure, programs) for failure in failures}
        self._failures = list(zip(failures, roots(failures, self._placer, self._excuse), strict=True))
        self._topics = topics
        cells = [cell for program in programs for cell in program.cells if cell.kind == "code"]
        self._code = "\n".join(cell.source for cell in cells).casefold()

    def for_absence(self, exercise: str, *, untouched: bool) -> Finding | None:
        """What stopped this exercise's work, if anything did. `untouched` means that none of it was seen."""
        attempted = self.is_attempted(exercise)
        for failure, root in self._failures:
            owners = self._owners(failure)
            reaches_all = not owners or failure.kind == "abandoned" or self._drives_everything(failure.place)
            if exercise in owners or (reaches_all and (attempted or not untouched)):
                finding = self._finding(root)
                finding.message = f"{finding.message.rstrip('.')}. {_NOT_REACHED}"
                return finding
        absent = next((failure for failure, _ in self._failures if lacks_package(failure)), None)
        return self._finding(absent) if absent and attempted else None

    def for_failure(self, exercise: str) -> Finding | None:
        """What may have cut this exercise's work short, so that what was seen of it only looks wrong."""
        for failure, root in self._failures:
            is_own = exercise in self._owners(failure)
            if (is_own and root.kind == "timeout") or (
                self._excuse(root) and (is_own or self._may_be(failure, exercise))
            ):
                return self._finding(root)
        return None

    def to_install(self) -> list[str]:
        needs = (failure.name if lacks_package(failure) else needed_version(failure) for failure, _ in self._failures)
        return sorted(set(filter(None, needs)))

    def errors(self) -> list[RunError]:
        """For the report. One that follows from an earlier error points to it."""
        errors = []
        for failure, root in self._failures[:MAX_ERRORS]:
            message = explained(failure)
            if root is not failure:
                message += f" (this follows from the error in {_where(root)})"
            errors.append(RunError(failure.origin.file, failure.origin.cell, failure.origin.line, message))
        return errors

    def exercise_at(self, place: Place) -> str | None:
        return self._placer.exercise_at(place)

    def _excuse(self, failure: Failure) -> str | None:
        return self._excuses[id(failure)]

    def _finding(self, failure: Failure) -> Finding:
        stopped = f"An error stopped this work ({_where(failure)}): {explained(failure)}"
        if not (why := self._excuse(failure)):
            return failed(stopped, failure.origin)
        return review(why if lacks_package(failure) else f"{stopped.rstrip('.')}. {why}", failure.origin)

    def _may_be(self, failure: Failure, exercise: str) -> bool:
        """Whether work that was cut short at a place of no known exercise may be this one's."""
        is_unplaced = not self._owners(failure) and failure.kind != "package"
        return (is_unplaced or self._drives_everything(failure.place)) and self.is_attempted(exercise)

    def _owners(self, failure: Failure) -> set[str]:
        place = failure.place
        owners = set(filter(None, map(self.exercise_at, (place, failure.origin))))
        # A script goes on to its next statement, unless it never compiled or has exited.
        loses_the_rest = place.cell is not None or place.line is None or failure.message.startswith("SystemExit")
        return owners | self._placer.exercises_below(place) if owners and loses_the_rest else owners

    def _drives_everything(self, place: Place) -> bool:
        """A script that does not compile, or a `main()` that fails, takes every later exercise with it."""
        cell = self._placer.cell_at(place)
        if cell is None or exercise_number(place.file) is not None:
            return False
        if place.line is None:
            return place.cell is None
        lines = dict(enumerate(cell.source.split("\n"), cell.first_line))
        return bool(_DRIVER.search(lines.get(place.line, "")))

    def is_attempted(self, exercise: str) -> bool:
        keywords = next(topic.keywords for topic in self._topics if topic.id == exercise)
        return not keywords or any(word in self._code for word in keywords)


def _where(failure: Failure) -> str:
    return in_words(failure.origin.file, failure.origin.cell, failure.origin.line)
