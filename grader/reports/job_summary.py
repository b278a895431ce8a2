"""The summary that GitHub Actions shows on a job's page."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from grader.reports import wording
from grader.reports.excerpts import block_of
from grader.reports.text import plain, shorten
from grader.results.marks import Marks, total
from grader.results.model import Result

MAX_BYTES = 1_000_000  # GitHub drops a step's whole summary above 1 MiB
MAX_TEXT = 500  # characters in one cell

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_ICONS = {"pass": "✅", "fail": "❌", "missing": "⬜", "review": "👀"}
_CUT = b"\nThe rest is left out, to fit the size limit of a job summary.\n"


def append_job_summary(results: Iterable[Result]) -> None:
    """Does nothing outside GitHub Actions."""
    path = os.environ.get("GITHUB_STEP_SUMMARY")
    if not path:
        return
    results = iter(results)
    first = list(islice(results, 2))
    if not first:
        return
    lines = _detail(first[0]) if len(first) == 1 else _table(first[0].title, chain(first, results))
    with Path(path).open("ab") as summary:
        for line in chain([""], lines):
            content = f"{line}\n".encode()
            if summary.tell() + len(content) > MAX_BYTES:
                summary.write(_CUT)
                return
            summary.write(content)


def _detail(result: Result) -> Iterator[str]:
    marked = total(result, Marks())
    yield f"## {_text(result.title)}: {_text(result.name)}\n"
    yield f"**Score: {wording.score(marked)}**\n"
    if result.problem:
        yield f"{_text(result.problem)}\n"
    if marked.score is not None:
        yield "| Check | Status | Points | Details |\n|---|---|--:|---|"
        for line in marked.lines:
            check = line.check
            details = [check.message, *(row for text in wording.explanation(check) for row in text.split("\n"))]
            yield _row(
                _text(f"{line.exercise}: {check.title}"),
                f"{_ICONS[check.status]} {wording.STATUSES[check.status]}",
                f"{wording.points(line.points)} / {wording.points(check.max_points)}",
                "" if check.status == "pass" else "<br>".join(map(_text, filter(None, details))),
            )
        yield f"\n{_text(wording.HOW_CELLS_COUNT)}\n"
    for error in result.errors:
        where = wording.block_name(block_of(error)._replace(rows=[]))
        yield f"- Error in {_text(where)}: {_text(error.message)}"
    yield "\n**The saved work is ready for the exam.**" if result.ready else "\n**Not ready yet. Before the exam:**\n"
    yield from (f"- {_text(reason)}" for reason in result.not_ready)


def _table(title: str, results: Iterable[Result]) -> Iterator[str]:
    yield f"## {_text(title)}\n"
    yield "Automatic scores, before any marks by a person.\n"
    yield "| Student | Score | To mark | Exercises | Ready |\n|---|--:|--:|---|---|"
    for result in results:
        marked = total(result, Marks())
        statuses = " ".join(f"{_ICONS[exercise.status]} {_text(exercise.id)}" for exercise in result.exercises)
        yield _row(
            _text(result.student),
            "" if marked.score is None else f"{wording.points(marked.score)} / {wording.points(marked.max_score)}",
            wording.points(marked.pending),
            _text(result.problem) if result.problem else statuses,
            "yes" if result.ready else "no",
        )
    yield "\n" + " · ".join(f"{_ICONS[status]} {word}" for status, word in wording.STATUSES.items())


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _text(text: str) -> str:
    """CommonMark lets a backslash make any ASCII punctuation literal."""
    return _PUNCTUATION.sub(r"\\\g<0>", shorten(plain(text), MAX_TEXT))
