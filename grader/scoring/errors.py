"""What an error means, and which earlier error it follows from."""

import re
from collections.abc import Callable

from grader.evidence.records import Failure, Place
from grader.scoring.placing import Placer

_DATED = {
    "Missing parentheses in call to 'print'": "This is Python 2: in Python 3 print is a function, as in print(x).",
    r"'penalty'.*'none'|penalty.*got none|argument 'penalty'": (
        'scikit-learn no longer accepts penalty="none": write C=np.inf for a fit without a penalty.'
    ),
    "name 'xrange'": "This is Python 2: in Python 3, write range.",
    "No module named 'demofuncs'": (
        "demofuncs belongs to an old lecture and is not supplied: write those helpers yourself."
    ),
}
# Patterns rather than a parser, since the cell may hold magics or be the one with the syntax error.
_BINDINGS = (
    r"(?:def|class|as|import|global) +(?:[\w., ]+, *)?{name}\b",
    r"\bfor [\w, ()]*\b{name}\b[\w, ()]* in\b",
    r"(?:^|[;:=])[\w \t,()*]*\b{name}\b[\w ,()*]*(?::[^=\n]+)?=(?!=)",
    r"\bimport \*",
)
_NEXT_STATEMENT = re.compile(r"\n(?=[^\s#)\]}])(?!else\b|elif\b|except\b|finally\b)")
MAX_LINE = 200  # a name is bound near the start of its line


def explained(failure: Failure) -> str:
    """The error, with what has changed if the code is dated."""
    advice = next((text for pattern, text in _DATED.items() if re.search(pattern, failure.message)), None)
    return f"{failure.message.rstrip('.')}. {advice}" if advice else failure.message


def lacks_package(failure: Failure) -> bool:
    return failure.kind == "package" and explained(failure) == failure.message


def roots(failures: list[Failure], placer: Placer, excused: Callable[[Failure], object]) -> list[Failure]:
    """For each failure, the first that it follows from: an undefined name echoes the error that left it undefined.

    After an `excused` error, so does any error on a line that uses what the lost code would have made.
    """
    lost = [_lost_code(failure, placer) for failure in failures]
    found: list[Failure] = []
    for failure in failures:
        name = failure.name if failure.kind == "error" else None
        used = _names_at(failure.place, placer) if failure.kind == "error" and not name else set()
        earlier = (
            root
            for root, cause, code in zip(found, failures, lost, strict=False)
            if cause.place.file == failure.place.file
            and (_binds(code, name) if name else excused(root) and any(_changes(code, each) for each in used))
        )
        found.append(next(earlier, failure))
    return found


def _lost_code(failure: Failure, placer: Placer) -> list[str]:
    """The rest of a cell, or one statement of a script."""
    place = failure.place
    cell = placer.cell_at(place)
    if cell is None:
        return []
    rest = "\n".join(cell.source.split("\n")[max((place.line or 0) - cell.first_line, 0) :])
    if place.cell is None and place.line:
        rest = _NEXT_STATEMENT.split(rest, maxsplit=1)[0]
    return [line[:MAX_LINE] for line in rest.split("\n")]


def _names_at(place: Place, placer: Placer) -> set[str]:
    cell = placer.cell_at(place)
    lines = dict(enumerate(cell.source.split("\n"), cell.first_line)) if cell else {}
    return set(re.findall(r"(?<![\w.])[^\W\d]\w*", lines.get(place.line or 0, "")[:MAX_LINE]))


def _changes(lines: list[str], name: str) -> bool:
    change = re.compile(rf"(?<![\w.]){name}(\[.*\])?(\.(append|extend|update)\(| *[-+*/]?=(?!=))")
    return any(change.search(line) for line in lines if name in line)


def _binds(lines: list[str], name: str) -> bool:
    mentions = [line for line in lines if name in line or "import *" in line]
    binding = "|".join(_BINDINGS).format(name=re.escape(name))
    return any(re.search(binding, line) for line in mentions)
