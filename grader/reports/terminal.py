"""What `grader check` and `grader grade` print."""

import shutil
import sys
import textwrap

import click

from grader.reports import wording
from grader.reports.excerpts import Block, block_of, excerpts
from grader.reports.outline import Section, sections
from grader.reports.overview import Overview, survey
from grader.reports.text import plain, shorten
from grader.results.marks import Marks, total
from grader.results.model import CheckResult, Result, RunError, Status
from grader.results.store import Store

MAX_LISTED = 8
MAX_TEXT = 1_000  # characters of one message

_COLOURS: dict[Status, str] = {"pass": "green", "fail": "red", "missing": "yellow", "review": "cyan"}
_DETAIL = " " * 11


def print_result(result: Result) -> None:
    marked = total(result, Marks())
    _say(f"{result.title}: {', '.join(result.graded_files) or result.name}", bold=True)
    if result.problem:
        _say(result.problem, fg="red")
    if marked.score is not None:
        for section in sections(result, marked):
            _print_section(section, name_files=len(result.graded_files) != 1)
    _print_errors(result.errors)
    _list("Notes", result.notes)
    _list("Files not graded", [f"{skipped.file}: {skipped.reason}" for skipped in result.skipped])
    _print_packages(result.missing_packages)
    click.echo()
    shown = [line.check.cell for line in marked.lines if _needs_explaining(line.check)]
    if any(cell is not None for cell in shown + [error.cell for error in result.errors]):
        _say(wording.HOW_CELLS_COUNT, dim=True)
    _say(f"Score: {wording.score(marked)}", bold=True)
    if result.ready:
        _say("The saved work is ready for the exam.", fg="green", bold=True)
        if any(line.check.status in ("fail", "missing") for line in marked.lines):
            _say("That is about what it shows. What is wrong or missing above still costs points.")
    else:
        _list("Not ready yet. Before the exam", result.not_ready or [result.problem or "See above."], fg="yellow")


def print_class(store: Store) -> None:
    course = store.course()
    overview = survey(store, course)
    _say(f"{course.title}: {wording.count(len(overview.rows), 'student')}", bold=True)
    _print_scores(overview)
    mistakes = overview.mistakes.most_common(3)
    _list("Most common mistakes", [f"{wording.mistake_name(name)}: {students}" for name, students in mistakes])
    _list("Need a person", [f"{row.student}: {' '.join(row.attention)}" for row in overview.needing_attention])
    _list("Files of no student", [f"{skipped.file}: {skipped.reason}" for skipped in course.skipped])
    _list("Notes", course.notes)
    _print_packages(sorted(overview.missing_packages))
    click.echo()
    # Not wrapped, so that a path can be clicked or copied.
    _echo(plain(f"Grades: {store.root / 'grades.csv'}"))
    _echo(plain(f"Report: {store.root / 'index.html'}"))


def _print_scores(overview: Overview) -> None:
    if scores := overview.scores:
        low, median, high, most = map(wording.points, (scores[0], overview.median, scores[-1], overview.max_score))
        _say(f"Scores out of {most}: lowest {low}, median {median}, highest {high}.")
    _say(
        f"{overview.final} final, {len(scores) - overview.final} provisional, "
        f"{len(overview.rows) - len(scores)} without a grade."
    )


def _print_section(section: Section, name_files: bool) -> None:
    click.echo()
    earned = wording.points(section.points)
    _say(
        f"{section.exercise.id}: {section.exercise.title} ({earned} / {wording.points(section.max_points)})", bold=True
    )
    last = None
    for line in section.lines:
        check = line.check
        status = click.style(f"{wording.STATUSES[check.status]:8}", fg=_COLOURS[check.status], bold=True)
        earned = "-" if line.pending and not line.points else wording.points(line.points)
        _echo(f"  {status} {shorten(plain(check.title), MAX_TEXT)} ({earned} / {wording.points(check.max_points)})")
        fault = (check.message, wording.details(check)) if _needs_explaining(check) else None
        if fault and fault == last:
            _say("As above.", label=_DETAIL)
        elif fault:
            _print_fault(check, name_files)
        last = fault
        for note in check.notes:
            _say(note, label=f"{_DETAIL}Note: ", dim=True)


def _needs_explaining(check: CheckResult) -> bool:
    return check.status != "pass" and not (check.manual and check.status == "review")


def _print_fault(check: CheckResult, name_files: bool) -> None:
    _say(f"{wording.FOR_A_PERSON} {check.message}" if check.status == "review" else check.message, label=_DETAIL)
    for label, value in wording.values(check).items():
        _say(value, label=f"{_DETAIL}{label + ':':10}")
    for role, blocks in excerpts(check).items():
        label = f"{_DETAIL}{wording.ROLES[role] + ':':10}"
        if role == "sources":
            _say(wording.unconfirmed(check), label=label)
        for position, block in enumerate(blocks):
            _print_block(block, " " * len(label) if position or role == "sources" else label, name_files)


def _print_block(block: Block, label: str, name_file: bool = True) -> None:
    _say(wording.block_name(block, name_file), label=label)
    for row, text in zip(block.rows, wording.code_rows(block), strict=True):
        _echo(click.style(" " * (len(label) - 2) + text, fg="red" if row.is_cause else None))


def _print_errors(errors: list[RunError]) -> None:
    if errors:
        click.echo()
        _say("Errors in the run:", bold=True)
    for error in errors[:MAX_LISTED]:
        _say(error.message, label="  - ")
        _print_block(block_of(error), "    ")
    if errors[MAX_LISTED:]:
        _say(f"and {len(errors) - MAX_LISTED} more", label="  - ")


def _print_packages(packages: list[str]) -> None:
    # No ready-made pip command: the names come from students' imports, and anyone can publish under one.
    _list("Imported but not installed here. Install those that you trust, then run this again", packages, fg="yellow")


def _list(heading: str, items: list[str], fg: str | None = None) -> None:
    if not items:
        return
    click.echo()
    _say(f"{heading}:", fg=fg, bold=True)
    for item in items[:MAX_LISTED]:
        _say(item, label="  - ")
    if len(items) > MAX_LISTED:
        _say(f"and {len(items) - MAX_LISTED} more", label="  - ")


def _say(text: str, label: str = "", fg: str | None = None, bold: bool | None = None, dim: bool | None = None) -> None:
    lines = textwrap.wrap(
        shorten(plain(text), MAX_TEXT),
        width=max(40, min(shutil.get_terminal_size((100, 24)).columns, 110)),
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )
    for line in lines:
        _echo(click.style(line, fg=fg, bold=bold, dim=dim))


def _echo(line: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"  # a redirected console on Windows has no Greek letters
    click.echo(line.encode(encoding, "replace").decode(encoding))
