"""The student's code, line by line."""

import re
from functools import cached_property

from grader.evidence.records import Place
from grader.intake.model import Submission
from grader.results.model import CodeLine

MAX_LENGTH = 300
_STRING = re.compile(r"""(?<!\\)(["'])(.+?)(?<!\\)\1""")
_FIELD = re.compile(r"\{[^{}]*\}|%[-\d.]*[sdfge]|\\n")


class Listing:
    def __init__(self, submission: Submission) -> None:
        self._submission = submission

    @cached_property
    def lines(self) -> dict[Place, str]:
        programs, found = self._submission.programs, dict[Place, str]()
        for program in programs:
            for cell in (cell for cell in program.cells if cell.kind == "code"):
                index = None if program.kind == "script" else cell.index
                found |= {
                    Place(program.file, index, line): text
                    for line, text in enumerate(cell.source.split("\n"), cell.first_line)
                }
        for name, content in self._submission.files.items():  # as it is when it is imported
            if name.endswith(".py") and all(each.file != name or each.kind != "script" for each in programs):
                lines = content.decode(errors="replace").splitlines()
                found |= {Place(name, None, line): text for line, text in enumerate(lines, 1)}
        return found

    def line(self, place: Place | None) -> CodeLine | None:
        if place is None or place.line is None or place not in self.lines:
            return None
        return CodeLine(place.file, place.cell, place.line, self.lines[place].rstrip()[:MAX_LENGTH])

    def lines_with(self, words: str, seen: Place | None) -> list[Place]:
        """Those with a string that could give these words: the fullest match first, then the nearest before `seen`."""
        found = []
        for order, (place, text) in enumerate(self.lines.items()):
            sizes = [0]
            for _, string in _STRING.findall(text):
                parts = [part.strip() for part in _FIELD.split(string.replace("\\\\", "\\"))]
                is_within = all(part in words for part in parts) or any(
                    words in part for part in parts if len(words) > 5 and "print" in text
                )
                sizes.append(min(sum(map(len, parts)), len(words)) * is_within)
            if max(sizes) > 1:
                is_before = (
                    seen is not None
                    and place.file == seen.file
                    and (place.cell or 0, place.line) <= (seen.cell or 0, seen.line or 0)
                )
                found.append((max(sizes), is_before, order, place))
        return list(
            {
                (each[3].file, each[3].line, each[2] if each[3].file.endswith("nb") else 0): each[3]
                for each in sorted(
                    found, key=lambda each: (each[0], each[1], each[3].cell is not None, each[2]), reverse=True
                )
            }.values()
        )
