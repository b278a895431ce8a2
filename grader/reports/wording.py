"""The phrases that every report shares."""

from grader.results.marks import Total
from grader.results.model import CheckResult, Method, Status

STATUSES: dict[Status, str] = {"pass": "Pass", "fail": "Wrong", "missing": "Missing", "review": "To mark"}

METHODS: dict[Method, str] = {
    "exact": "Compared exactly with the reference, on your own data and settings.",
    "replay": "Compared with the reference replayed on your recorded random draws.",
    "statistical": "Tested statistically against the spread of correct random runs.",
    "probe": "Probed: your function was called again on other inputs.",
}

HOW_CELLS_COUNT = "Cells are counted from the top of the file, text cells included. This is not the number in In [ ]."


def points(value: float | None) -> str:
    """A dash stands for points that nobody has given yet."""
    return "-" if value is None else f"{value:.2f}".rstrip("0").rstrip(".")


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def place(file: str | None, cell: int | None, line: int | None = None) -> str:
    """Such as `hw.ipynb, 5th cell, line 3`. An ordinal cannot be taken for an index or for an execution count."""
    parts = [file, None if cell is None else f"{_ordinal(cell + 1)} cell", None if line is None else f"line {line}"]
    return ", ".join(filter(None, parts))


def mistake_name(mistake: str) -> str:
    return mistake.replace("-", " ").replace("_", " ")


def details(check: CheckResult, name_file: bool = True) -> dict[str, str]:
    """What a report in plain text says after the check's message, by label."""
    known = {
        "Where": place(check.file if name_file else None, check.cell, check.line),
        "Yours": check.observed,
        "Expected": check.expected,
        "Mistake": " or ".join(map(mistake_name, filter(None, [check.mistake, *check.same_values_as]))),
    }
    return {label: value for label, value in known.items() if value}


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
