"""What a result must hold for a student to find its places: how each cell can be known, and the code there."""

import re
from functools import cached_property

from msgspec.structs import replace

from grader.evidence.records import Place
from grader.intake.model import Program
from grader.reports.text import shorten
from grader.results.model import CheckResult, CodeLine, Landmark, RunError
from grader.scoring.listing import Listing

NEIGHBOURS = 2  # lines on each side of a cause
MAX_LABEL = 50  # characters

_HEADING = re.compile(r"^ {0,3}(?:#{1,6} +(.+)|<h[1-6][^<>\n]*>(.+)|\*\*([^*\n]+)\*\* *$)", re.M)
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\*\*|[`$]")


class Signposts:
    def __init__(self, programs: list[Program], listing: Listing) -> None:
        self._programs, self._listing = programs, listing

    def landmark(self, file: str | None, cell: int | None) -> Landmark | None:
        return self._landmarks.get((file, cell))

    def add_to(self, check: CheckResult) -> None:
        if check.status == "fail" and not check.lines:
            check.seen = self._line(check.file, check.cell, check.line)
        if cause := check.cause:
            numbers = range(cause.line - NEIGHBOURS, cause.line + NEIGHBOURS + 1)
            near = (self._line(cause.file, cause.cell, number) for number in numbers if number != cause.line)
            check.around = [line for line in near if line and line.code]
        places = dict.fromkeys((each.file, each.cell) for each in (check, check.seen, *check.lines) if each)
        check.landmarks = [landmark for place in places if (landmark := self.landmark(*place))]

    def located(self, error: RunError) -> RunError:
        line = self._line(error.file, error.cell, error.line)
        return replace(error, code=line.code if line else None, landmark=self.landmark(error.file, error.cell))

    def _line(self, file: str | None, cell: int | None, line: int | None) -> CodeLine | None:
        return self._listing.line(Place(file, cell, line)) if file else None

    @cached_property
    def _landmarks(self) -> dict[tuple[str | None, int | None], Landmark]:
        found: dict[tuple[str | None, int | None], Landmark] = {}
        for program in self._programs:
            heading = None
            for cell in program.cells:
                if cell.kind == "markdown":
                    heading = _last_heading(cell.source) or heading
                    found[program.file, cell.index] = Landmark(program.file, cell.index, None, None, "")
                else:
                    first = shorten(cell.source.lstrip().partition("\n")[0].rstrip(), MAX_LABEL)
                    found[program.file, cell.index] = Landmark(program.file, cell.index, heading, cell.count, first)
        return found


def _last_heading(markdown: str) -> str | None:
    """As it reads once rendered. A comment in fenced code is none."""
    headings = _HEADING.findall("\n".join(markdown.split("```")[::2]))
    return shorten(_MARKUP.sub("", "".join(headings[-1])[:500]).strip(" #"), MAX_LABEL) if headings else None
