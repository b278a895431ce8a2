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
    def _lines(self) -> dict[Place, str]:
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
        if place is None or place.line is None or place not in self._lines:
            return None
        return CodeLine(place.file, place.cell, place.line, self._lines[place].rstrip()[:MAX_LENGTH])

    def has(self, place: Place, pattern: str | None) -> bool:
        return bool(pattern and re.search(pattern, self._lines.get(place, ""), re.I))

    def matching(self, pattern: str | None) -> list[Place]:
        code = (place for place, text in self._lines.items() if not re.match(r"\s*(#|import |from )", text))
        return [place for place in code if self.has(place, pattern)]

    def lines_of(self, number: float) -> list[Place]:
        pattern = rf"^[^#]*(?<![\w.]){re.escape(f'{number:g}')}(?![\w.])"
        return [place for place, text in self._lines.items() if re.search(pattern, _STRING.sub("", text))]

    def loops_around(self, place: Place) -> list[Place]:
        """Their first lines, the innermost first."""
        found, depth = [], _depth(self._lines.get(place, ""))
        for above in (Place(place.file, place.cell, line) for line in range((place.line or 0) - 1, 0, -1)):
            if (text := self._lines.get(above, "")).strip() and _depth(text) < depth:
                depth = _depth(text)
                found += [above] if text.lstrip().startswith(("for ", "while ", "if ")) else []
        return found

    def lines_with(self, words: str, seen: Place | None) -> list[Place]:
        """Those with a string that could give these words: the fullest match first, then the nearest before `seen`."""
        found = []
        for order, (place, text) in enumerate(self._lines.items()):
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


def _depth(text: str) -> int:
    return len(text) - len(text.lstrip())
