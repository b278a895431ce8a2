"""The phrases that every report shares."""

from grader.reports.excerpts import Block, Role, excerpts
from grader.reports.text import plain, plain_code
from grader.results.marks import Total
from grader.results.model import CheckResult, Landmark, Method, Status

STATUSES: dict[Status, str] = {"pass": "Pass", "fail": "Wrong", "missing": "Missing", "review": "To mark"}

METHODS: dict[Method, str] = {
    "exact": "Compared exactly with the reference, on your own data and settings.",
    "replay": "Your steps were compared with the reference's, on the rows or the noise that they used.",
    "statistical": "Tested statistically against the spread of correct random runs.",
    "probe": "Probed: your function was called again on other inputs.",
}

ROLES: dict[Role, str] = {
    "cause": "Cause",
    "sources": "Look at",
    "related": "Related",
    "seen": "Seen in",
    "place": "Where",
}
FOR_A_PERSON = "A person will decide this."

HOW_CELLS_COUNT = "“5th cell” counts from the top of the file, text cells included. In [ ] is the number as last saved."


def points(value: float | None) -> str:
    """A dash stands for points that nobody has given yet."""
    return "-" if value is None else f"{value:.2f}".rstrip("0").rstrip(".")


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def place(file: str | None, cell: int | None, line: int | None = None) -> str:
    """Such as `hw.ipynb, 5th cell, line 3`. An ordinal cannot be taken for an index or for an execution count."""
    parts = [file, None if cell is None else f"{_ordinal(cell + 1)} cell", None if line is None else f"line {line}"]
    return ", ".join(filter(None, parts))


def cell_name(landmark: Landmark, name_file: bool = True, start: bool = True) -> str:
    """Such as `hw.ipynb, 5th cell, In [3], under “Exercise 2”, starting “rates = []”`."""
    parts = [
        place(landmark.file if name_file else None, landmark.cell),
        f"In [{landmark.count}]" if landmark.count else None,
        f"under “{landmark.heading}”" if landmark.heading else None,
        f"starting “{landmark.first_line}”" if start and landmark.first_line else None,
    ]
    return ", ".join(filter(None, parts))


def block_name(block: Block, name_file: bool = True) -> str:
    """Rows carry their own numbers, and may show how the cell starts."""
    line = None if block.rows else block.line
    if not block.landmark:
        return place(block.file if name_file or block.cell is None else None, block.cell, line)
    start = not any(row.code.strip() == block.landmark.first_line for row in block.rows[:1])
    return ", ".join(filter(None, [cell_name(block.landmark, name_file, start), place(None, None, line)]))


def unconfirmed(check: CheckResult) -> str:
    """What stands above lines of which none is known to be the cause."""
    if len(check.lines) == 1:
        return "The fault may be in this line, but the grader could not confirm it."
    cell = check.cell if len({(line.file, line.cell) for line in check.lines}) > 1 else None
    file = check.file if len({line.file for line in check.lines}) > 1 else None
    return f"The fault may be in one of these lines. The likeliest: {place(file, cell, check.line)}."


def code_rows(block: Block) -> list[str]:
    return [f"{'>' if row.is_cause else ' '} {row.number:3} | {plain_code(row.code)}".rstrip() for row in block.rows]


def mistake_name(mistake: str) -> str:
    return mistake.replace("-", " ").replace("_", " ")


def values(check: CheckResult) -> dict[str, str]:
    """What a report in plain text says after the check's message, by label."""
    known = {
        "Yours": check.observed,
        "Expected": check.expected,
        "Mistake": " or ".join(map(mistake_name, filter(None, [check.mistake, *check.same_values_as]))),
    }
    return {label: value for label, value in known.items() if value}


def details(check: CheckResult) -> dict[str, str]:
    """The values and then the code, by label. Each is one or more lines that are safe in a log."""
    found = {label: plain(value) for label, value in values(check).items()}
    for role, blocks in excerpts(check).items():
        lines = [plain(unconfirmed(check))] if role == "sources" else []
        for block in blocks:
            lines += [plain(block_name(block)), *code_rows(block)]
        found[ROLES[role]] = "\n".join(lines)
    return found


def explanation(check: CheckResult) -> list[str]:
    return [f"{label}: {text}" for label, text in details(check).items()]


def score(total: Total) -> str:
    if total.score is None:
        return "not judged"
    phrase = f"{points(total.score)} / {points(total.max_score)}"
    if total.pending:
        return f"{phrase} (provisional: {points(total.pending)} more to be marked by a person)"
    return f"{phrase} (provisional)" if total.provisional else phrase


def _ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
