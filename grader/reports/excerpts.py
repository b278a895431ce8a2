"""The student's code that a report shows with a check, and what each part may be called."""

from itertools import groupby
from typing import Literal, NamedTuple

from grader.results.model import CheckResult, CodeLine, Landmark, RunError

# A confirmed cause has `related` lines. Without one, the lines are `sources`, and none is set apart.
Role = Literal["cause", "sources", "seen", "related", "place"]


class Row(NamedTuple):
    number: int
    code: str
    is_cause: bool = False


class Block(NamedTuple):
    """Lines of one cell or script. Results of earlier releases know only the place."""

    file: str | None
    cell: int | None
    line: int | None
    landmark: Landmark | None
    rows: list[Row]


def excerpts(check: CheckResult) -> dict[Role, list[Block]]:
    cause, found = check.cause, dict[Role, list[CodeLine]]()
    if cause:
        found["cause"] = [cause, *check.around]
    elif check.lines:
        found["sources"] = check.lines
    if check.seen and check.seen != cause:
        found["seen"] = [check.seen]
    if cause and (others := [line for line in check.lines if line not in (cause, check.seen, *check.around)]):
        found["related"] = others
    if found or (check.file is None and check.cell is None):
        return {role: _blocks(check, lines) for role, lines in found.items()}
    block = Block(check.file, check.cell, check.line, _landmark(check, check.file, check.cell), [])
    return {"seen" if check.status == "fail" else "place": [block]}


def block_of(error: RunError) -> Block:
    rows = [Row(error.line, error.code.strip())] if error.line and error.code else []
    return Block(error.file, error.cell, error.line, error.landmark, rows)


def _blocks(check: CheckResult, lines: list[CodeLine]) -> list[Block]:
    blocks, cause = [], check.cause
    in_order = sorted(lines, key=lambda line: (line.file, line.cell or 0, line.line))
    for (file, cell), group in groupby(in_order, lambda line: (line.file, line.cell)):
        rows = [Row(line.line, line.code.expandtabs(4), line == cause) for line in group]
        margin = min((len(row.code) - len(row.code.lstrip()) for row in rows if row.code), default=0)
        rows = [row._replace(code=row.code[margin:]) for row in rows]
        blocks.append(Block(file, cell, rows[0].number, _landmark(check, file, cell), rows))
    return blocks


def _landmark(check: CheckResult, file: str | None, cell: int | None) -> Landmark | None:
    return next((one for one in check.landmarks if (one.file, one.cell) == (file, cell)), None)
