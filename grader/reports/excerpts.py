"""The student's code that a report shows with a check, and what each part may be called."""

from itertools import groupby
from typing import Literal, NamedTuple

from grader.results.model import CheckResult, CodeLine, Landmark, RunError

# A confirmed cause has `related` lines. Without one, the lines are `sources`, and none is set apart.
Role = Literal["cause", "sources", "seen", "related", "place"]
_Landmarks = dict[tuple[str | None, int | None], Landmark]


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
    unnamed: _Landmarks = {(one.file, one.cell): one for one in check.landmarks}
    if not found and (check.file or check.cell is not None):
        block = Block(check.file, check.cell, check.line, unnamed.get((check.file, check.cell)), [])
        return {"seen" if check.status == "fail" else "place": [block]}
    blocks = {role: _blocks(lines, cause, unnamed) for role, lines in found.items()}
    if not cause and check.seen in check.lines:  # shown twice, it would look like the fault
        blocks["seen"] = [block._replace(rows=[]) for block in blocks["seen"]]
    return blocks


def block_of(error: RunError) -> Block:
    rows = [Row(error.line, error.code.strip())] if error.line and error.code else []
    return Block(error.file, error.cell, error.line, error.landmark, rows)


def _blocks(lines: list[CodeLine], cause: CodeLine | None, unnamed: _Landmarks) -> list[Block]:
    """A cell is named in full only the first time."""
    blocks = []
    in_order = sorted(lines, key=lambda line: (line.file, line.cell or 0, line.line))
    for (file, cell), group in groupby(in_order, lambda line: (line.file, line.cell)):
        rows = [Row(line.line, line.code.expandtabs(4), line == cause) for line in group]
        margin = min((len(row.code) - len(row.code.lstrip()) for row in rows if row.code), default=0)
        rows = [row._replace(code=row.code[margin:]) for row in rows]
        blocks.append(Block(file, cell, rows[0].number, unnamed.pop((file, cell), None), rows))
    return blocks
