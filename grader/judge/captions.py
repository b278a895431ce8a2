"""The words that belong to one printed number: its name, and those that say whose it is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from grader.judge.labels import plain, without_settings
from grader.judge.printed import Text
from grader.judge.vocabulary import UNREAD, is_bare

MAX_ROW = 16  # numbers on either side
MAX_RAGGED = 4  # characters by which a table's rows differ in length
MAX_ABOVE, MAX_HEADINGS = 24, 3  # lines
_WORD = re.compile(r"[^\W\d_]")
_WRAPPER = re.compile(r"np\.(?:float|int)\d+|\b(?:array|tensor)\b")
_GAP = re.compile(r"[ \t,;|/]*|\),? *\(|\],? *\[ *|\],?\n +\[ *")
_RESULT = re.compile(r"\.\d*[1-9]\d\d")  # has more digits than a setting
_NUMBER_CELL = re.compile(r"(?:^|  |\[)[-+]?(?:\d[\d.]*(?:e[-+]?\d+)?|nan|inf)(?: |$)", re.I)
_RULE = re.compile(r"[-=+_ ─]*[-=_─][-=+_ ─]*|[^\d]*\S {6,}")  # or the names of a data frame's index
_CLAUSE_END = re.compile(r"[,;:] |\t|(?:^| )\| | {2,}|[-=]>|→|\{")
# As in "97% precision 95% recall", and in an equation.
_NAMED_AFTER = re.compile(r"\d%? [^\W\d_]\D*$|\d ?[*·] ?[^\W\d_]|\.\d+ ?[^\W\d_]\w* ?[-+] ?\d+\.")
_TRAILING = re.compile(rf"{_RESULT.pattern}\d* [^,;|]*\d[,;|]")  # a setting that follows its result
_ITEM = r"[^\W\d][\w.]*(?:\[\d\])?"
_LISTS = (
    re.compile(rf"\[(?:[][, ']*{_ITEM}(?![\w.])){{2,}}[]' ]*\]"),
    re.compile(rf"(?<=\()(?:{_ITEM}, ?)+{_ITEM}(?=\))"),
    re.compile(rf"(?<![\w.])(?<!\d )(?:{_ITEM} ?[,/] ?)+{_ITEM}(?= *[:=][\s([]*$)"),
)


@dataclass
class Caption:
    text: Text
    spot: int

    def _gap(self, spot: int) -> str:
        """Between this number and the one before."""
        start = self.text.span(spot - 1)[1] if spot else 0
        return _WRAPPER.sub("", self.text.text[start : self.text.span(spot)[0]])

    @cached_property
    def row(self) -> range:
        """The numbers around it that no word sets apart, such as a vector or a small matrix."""
        first = last = self.spot
        while first > max(self.spot - MAX_ROW, 0) and _GAP.fullmatch(self._gap(first)):
            first -= 1
        while last + 1 < min(self.spot + MAX_ROW, len(self.text.numbers)) and _GAP.fullmatch(self._gap(last + 1)):
            last += 1
        return range(first, last + 1)

    @cached_property
    def _opening(self) -> str:
        """All that stands before the row on its line."""
        start = self.text.span(self.row[0])[0]
        return _WRAPPER.sub("", self.text.text[self.text.text.rfind("\n", 0, start) + 1 : start])

    @cached_property
    def _is_vector(self) -> bool:
        return self._opening.rstrip().endswith(("[", "("))

    @cached_property
    def _through(self) -> str:
        """All that stands before it on its line."""
        start = self.text.span(self.spot)[0]
        return self.text.text[self.text.text.rfind("\n", 0, start) + 1 : start]

    @cached_property
    def _above(self) -> list[str]:
        """The lines over its row, the nearest first."""
        start = self.text.span(self.row[0])[0]
        return self.text.text[max(start - 120 * MAX_ABOVE, 0) : start].split("\n")[-2:-MAX_ABOVE:-1]

    @cached_property
    def column(self) -> str:
        """Its heading in a table, which must line up with it exactly, unless bars part the cells."""
        line, (start, end) = self.text.line(self.spot), self.text.span(self.spot)
        if self._is_vector or re.search(r"[:=] *$", self._through) or len(line.split()) < 2:
            return ""
        if line.count("|") > 1 or line.count("\t") > 1:
            heading, cells = self.text.column(self.spot)
            return "" if any(_RESULT.search(cell) for cell in cells) else heading
        left, right = len(self._through), len(self._through) + end - start
        named = re.search(r"[^\W\d]+ $", self._through)
        for above in (each for each in self._above if not _RULE.fullmatch(each)):
            excess = abs(len(above.rstrip()) - len(line.rstrip()))
            if named and above[:left].endswith(named[0]) and above[left:right][-1:].isdigit():
                return ""  # the lines repeat its name, and have no heading
            if not (_RESULT.search(above) or _NUMBER_CELL.search(above)):
                if not excess and above[right - 1].strip() and not above[right : right + 1].strip():
                    after = len(self._through.rstrip())  # the heading before may be wider than its cell
                    return re.split("  +", re.sub(r"^\S+" if after else "^", "", above[after:right]))[-1].strip()
                is_left_aligned = re.match(r" ?  \S", f"  {above}"[left : left + 4])
                cells = re.split("  +", above[left:].strip())
                return cells[0] if is_left_aligned and (left or len(cells) > 1) else ""
            if excess > MAX_RAGGED or not above[left:right].strip():  # it is no row of this table
                break
        return ""

    @cached_property
    def headings(self) -> list[str]:
        """The lines of words over the block of results that it stands in, the nearest first."""
        found: list[str] = []
        for line in (each for each in self._above if not _RULE.fullmatch(each)):
            if _RESULT.search(line) or not line.strip():
                if found:
                    break
            elif _WORD.search(line):
                found.append(line)
        return found[:MAX_HEADINGS]

    @cached_property
    def listed(self) -> str | None:
        """Of names that are listed before as many numbers, as in "[bias, age]: 0.1 0.3", the one at its place."""
        has_name = re.search(r"[^\W\d_]\W*=\W*$", self._opening)
        is_whole = len(self.row) > 1 and self._is_last(self.row[-1])
        for words in (self._opening, *([] if has_name else self.headings[:1])) if is_whole else ():
            if found := next(filter(None, (each.findall(words) for each in _LISTS)), None):
                names = re.findall(_ITEM, found[-1])
                if len(names) == len(self.row):
                    return str(names[self.row.index(self.spot)])
        return None

    @cached_property
    def own(self) -> str:
        """The last clause before it, or before the vector that it is in."""
        if not self._is_vector and self.spot != self.row[0] and self.text.is_a_value(self.spot - 1):
            return ""
        words = self._opening if self._is_vector else self._through
        is_argument = re.search(r"\w\($", words)  # as in "loss(0.5)"
        may_follow = not re.search(r"[:=]\W*$", words) and _NAMED_AFTER.search(self.text.line(self.spot))
        if is_argument or may_follow:
            return UNREAD
        clause = _CLAUSE_END.split(words.rstrip(" \t:=≈+[(|\"'"))[-1]
        return re.split(rf"{_RESULT.pattern}[\d%\])]*(?:e[-+]?\d+)?", clause)[-1].strip()

    @cached_property
    def lead(self) -> str:
        """Its line, up to the first result."""
        return re.split(rf"-?\d*{_RESULT.pattern}", self._through)[0]

    def names(self) -> Iterator[str]:
        """The words that may name its quantity, the likeliest first."""
        if self.listed:
            yield self.listed
        elif self.column:
            yield self.column
            yield self.lead.strip(" |:")
        elif self._is_table_row:
            yield self._opening.strip()
        elif not self._is_vector and self._is_last(self.spot):
            yield self.own
            name, _, first = self.lead.partition(":")
            if all(_WORD.search(each) and is_bare(each) for each in (self.own, first)):  # "loss: SGD 0.5, Adam 0.4"
                yield name

    def _is_last(self, spot: int) -> bool:
        """Whether no result follows this number before the next word or line."""
        after = self.text.text[(end := self.text.span(spot)[1]) : end + 80]
        return not _RESULT.search(re.split(r"\n|[^\W\d_]{2}|[^\W\d_]\w* ?[:=]", after)[0])

    @property
    def is_topmost(self) -> bool:
        """In its block of results."""
        return not _RESULT.search(next(iter(self._above), ""))

    @property
    def _is_table_row(self) -> bool:
        """Its numbers line up with those of a neighbouring row, which has another name."""
        line, end = self.text.line(self.spot), self.text.span(self.row[-1])[1]
        points = [found.start() for found in re.finditer(r"\.\d", line)]
        return len(self.row) > 1 and any(
            [found.start() for found in re.finditer(r"\.\d", other)] == points
            and other[: len(self._opening)].strip(" -") != self._opening.strip()
            for other in (*self._above[:1], *self.text.text[end : end + 400].split("\n")[1:2])
        )

    @cached_property
    def title(self) -> str:
        """The line that opens its block of "name: value" lines, if each of those has a name of its own."""
        names = [self._opening.strip(" [(")]
        for line in (each for each in self._above if not _RULE.fullmatch(each)):
            if not _RESULT.search(line):
                return line
            if (name := re.split(r"[-[(]*\d*\.\d", line)[0].strip()) in names or not re.fullmatch(r"[\w ]+[:=]", name):
                break
            names.append(name)
        return ""

    def owners(self) -> Iterator[str]:
        """The words that may say whose it is, the nearest first. A table's cells are read with their headings."""
        if self.column or without_settings(plain(self.lead)) != plain(self.lead) or not _TRAILING.search(self._through):
            yield self.column or re.split(rf"{_RESULT.pattern}\d*", self._through)[-1]
        yield self.lead
        if self.column:
            start = self.text.span(self.spot)[0] - len(self._through)
            cells = (k for k in range(max(self.spot - MAX_ROW, 0), self.spot) if self.text.span(k)[0] >= start)
            said = (f"{Caption(self.text, k).column} = {self.text.numbers[k]:g}" for k in cells)
            yield from (each for each in said if not without_settings(plain(each)).strip())
