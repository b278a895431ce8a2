"""Cut a program or a document into headings, paragraphs and stretches of code, in reading order."""

import re
import textwrap
from collections.abc import Iterator
from typing import Literal, NamedTuple

from grader.intake.model import Program
from grader.intake.numbering import EXERCISE_WORD
from grader.intake.pictures import as_markdown

_HEADING = re.compile(r" {0,3}(?:(#{1,6})|<h([1-6])[^<>]*>|\\((?:sub)*)section\*?\{)(.*)")
_BOLD_LINE = re.compile(r"(?:\d+[.)] )?(\*\*|__)[^*_]{1,150}\1[.:]?")
_ITEM = re.compile(r"\s*(?:[-*+•]|\d{1,2}[.)])\s")
_RULE = re.compile(r"[-=*_#~\s]*")
_SELF_CHECK = re.compile(r"^(import |from )?grader\.notebook\b.*", re.M)
_COMMENTARY = re.compile(
    r"(?P<comment>(?:^[ \t]*#.*\n?)+)|(?P<quotes>\"\"\"|''')(?P<string>(?s:.*?))(?:(?P=quotes)|\Z)"
    r"|(?P<prints>(?:^[ \t]*print\([\"'](?![\"']).*[\"']\)[ \t]*\n?)+)"
    rf"|^def (?:run_)?(?P<function>(?:{EXERCISE_WORD})_?\d+)",
    re.M,
)
PLAIN_LEVEL = 7  # of a heading that is only a bold or a short line
EXERCISE_LABEL = re.compile(
    r"[\W_]{0,40}(?:(?:homework|hw) ?\d+\W{1,4}|(?:discussione?|answers?|risposte|comment[si]?)\W{1,4}"
    r"(?:(?:of|for|on|to) |(?:del|sul|al)l.)?|\d[.)] )?"
    rf"(?:(?P<word>{EXERCISE_WORD})|parte?|problema?|task)[ ._#]{{0,3}}(?:n[.°] ?)?"
    r"(?P<first>\d{1,2}|(?<= )(?:iv|v|i{1,3})\b)(?:[._](?P<second>\d{1,2}))?(?!\d)",
    re.I,
)
HOMEWORK_LABEL = re.compile(
    r"[\W\d_]{0,40}(?:(?:answers?|risposte|discussione?)\W{1,4}(?:(?:of|for|on|to|del?|al?) )?)?"
    r"(?:homework|hw|compito)[ _#-]{0,3}(?:n[.°] ?)?(?P<number>\d{1,2})(?!\d)",
    re.I,
)
DISCUSSION_LABEL = re.compile(
    r"\b(discuss\w*|comment[soi]?|answers?|rispost[ae]|conclusion[sei]?|observations?|osservazion[ei]|"
    r"considerazioni|interpreta\w+|explanation|spiegazion[ei]|remarks|takeaways)\b",
    re.I,
)


class Passage(NamedTuple):
    kind: Literal["heading", "prose", "code"]
    text: str
    cell: int | None
    level: int = 0
    in_code: bool = False  # from a comment or a string


def program_passages(program: Program) -> list[Passage]:
    passages: list[Passage] = []
    for cell in program.cells:
        index = None if program.kind == "script" else cell.index
        is_prose = cell.kind == "markdown"
        passages += text_passages(as_markdown(cell.source), index) if is_prose else _code(cell.source, index)
    return passages


def text_passages(text: str, cell: int | None = None, in_code: bool = False) -> Iterator[Passage]:
    paragraph: list[str] = []
    fenced = False
    for line in [*text.replace("\u00a0", " ").split("\n"), None]:
        fenced ^= line is not None and line.lstrip().startswith("```")
        heading = None if line is None or fenced else _heading(line)
        if paragraph and (line is None or (not fenced and (heading or _starts_paragraph(line, paragraph[-1])))):
            yield Passage("prose", "\n".join(paragraph), cell, in_code=in_code)
            paragraph = []
        if heading:
            yield Passage("heading", heading[1], cell, heading[0], in_code)
        elif line and not _RULE.fullmatch(line):
            paragraph.append(line.rstrip())


def _heading(line: str) -> tuple[int, str] | None:
    if "![" in line:  # a heading's text is dropped, and a picture must not be
        return None
    if match := _HEADING.match(line):
        level = len(match[1]) if match[1] else int(match[2]) if match[2] else 1 + len(match[3]) // 3
        return level, re.sub(r"<[^<>]*>", "", match[4]).strip(" #}")
    bare = line.strip(" \t-=*_#~")
    count = len(bare.split())
    label = EXERCISE_LABEL.match(bare) or HOMEWORK_LABEL.match(bare)
    is_title = label and count <= 14 and not re.match(r" [a-z]", bare[label.end() :])
    is_title = is_title and (count <= 3 or not bare.endswith("."))
    if (
        is_title
        or _BOLD_LINE.fullmatch(line.strip())
        or (count <= 3 and DISCUSSION_LABEL.match(bare.lstrip("0123456789.) ")))
    ):
        return PLAIN_LEVEL, bare
    return None


def _starts_paragraph(line: str, previous: str) -> bool:
    # Text from a PDF has no blank lines, so a question or a label has to be enough.
    return bool(_RULE.fullmatch(line) or _ITEM.match(line) or EXERCISE_LABEL.match(line)) or previous.endswith("?")


def _code(source: str, cell: int | None) -> Iterator[Passage]:
    source = _SELF_CHECK.sub("", source)  # or a closing discussion would seem to introduce more work
    position = 0
    for match in _COMMENTARY.finditer(source):
        if source[position : match.start()].strip(" \t\n()rf") not in ("", "print"):
            yield Passage("code", source[position : match.start()], cell)
        position = match.end()
        yield from text_passages(_commentary(match), cell, in_code=True)
    if source[position:].strip(" \t\n)"):
        yield Passage("code", source[position:], cell)


def _commentary(match: re.Match[str]) -> str:
    if match["comment"]:
        return "\n".join(line.lstrip(" \t#") for line in match["comment"].split("\n"))
    if match["prints"]:
        return "\n".join(line.strip()[len("print('") : -2] for line in match["prints"].split("\n")).replace("\\n", "\n")
    return match["function"] or textwrap.dedent(match["string"])
