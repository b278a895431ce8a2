"""`grader export`: grades for Moodle and Canvas, and an autograder for Gradescope."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.options import PATH
from grader.overwriting import refuse_other_kind, refuse_overwriting, zip_holding

if TYPE_CHECKING:
    from grader.export.grades import Account, Source

results_argument = click.argument("results", metavar="DIR", type=PATH)
sheet_option = click.option("--out", required=True, type=PATH, metavar="FILE", help="The filled copy, to upload.")
provisional_option = click.option("--provisional", is_flag=True, help="Also export totals that still await marking.")


@click.group()
def export() -> None:
    """Take grades to Moodle or Canvas, or build a Gradescope autograder."""


@export.command()
@results_argument
@click.argument("worksheet", type=PATH)
@sheet_option
@click.option("--feedback", type=PATH, metavar="ZIP", help="Also write the reports as Moodle's zip of feedback files.")
@provisional_option
@click.option("--id-column", "identifier", metavar="HEADER", help="For other languages: the Identifier column.")
@click.option("--grade-column", "grade", metavar="HEADER", help="The Grade column.")
@click.option("--max-column", "maximum", metavar="HEADER", help="The Maximum grade column.")
@click.option("--comment-column", "comments", metavar="HEADER", help="The Feedback comments column.")
@click.option("--group-column", "group", metavar="HEADER", help="The Group column, if students submit in groups.")
def moodle(
    results: Path, worksheet: Path, out: Path, feedback: Path | None, provisional: bool, **columns: str | None
) -> None:
    """Fill in a copy of the grading WORKSHEET that you downloaded from Moodle."""
    from grader.export.moodle import UPLOAD_ADVICE, Columns, feedback_zip, fill_worksheet, read_worksheet
    from grader.export.sheet import is_like
    from grader.results.store import write_atomically

    refuse_overwriting([out, feedback], [worksheet])
    refuse_other_kind(feedback, "reports", zip_holding("feedback.html"))
    with _source(results, "moodle") as source:
        sheet = read_worksheet(worksheet, Columns(**columns))
        refuse_other_kind(out, "grades", lambda path: is_like(path, sheet.table))
        account = fill_worksheet(source, sheet, provisional)
        if feedback:
            write_atomically(feedback, feedback_zip(account.exported.values()))
    write_atomically(out, sheet.to_bytes())
    _print_account(account, out)
    if feedback:
        click.echo(f"Reports written to {feedback}: {len(account.exported)}.")
    click.echo(UPLOAD_ADVICE)


@export.command()
@results_argument
@click.argument("gradebook", type=PATH)
@sheet_option
@click.option("--column", metavar="ASSIGNMENT", help="The assignment's title or id in Canvas, if there are several.")
@provisional_option
def canvas(results: Path, gradebook: Path, out: Path, column: str | None, provisional: bool) -> None:
    """Fill in a copy of the GRADEBOOK that you exported from Canvas."""
    from grader.export.canvas import fill_gradebook, gradebook_bytes, read_gradebook
    from grader.export.sheet import is_like
    from grader.results.store import write_atomically

    refuse_overwriting([out], [gradebook])
    with _source(results, "canvas") as source:
        sheet = read_gradebook(gradebook)
        refuse_other_kind(out, "grades", lambda path: is_like(path, sheet))
        account = fill_gradebook(source, sheet, column, provisional)
    write_atomically(out, gradebook_bytes(sheet))
    _print_account(account, out)


@export.command()
@click.argument("assignment")
@click.option("--out", required=True, type=PATH, metavar="ZIP", help="The zip to upload as the autograder.")
@click.option("--data", type=PATH, help="A data file, or a folder of them, to include.")
@click.option("--rubric", type=PATH, help="A TOML rubric to grade by, as for `grader grade`.")
def gradescope(assignment: str, out: Path, data: Path | None, rubric: Path | None) -> None:
    """Build a Gradescope autograder for ASSIGNMENT."""
    from grader.assignment.data import instructor_data
    from grader.assignment.loading import load_assignment
    from grader.export.gradescope import autograder_zip
    from grader.release.wheel import build_wheel
    from grader.results.store import write_atomically

    refuse_overwriting([out], [data, rubric])
    refuse_other_kind(out, "an autograder", zip_holding("run_autograder"))
    loaded = load_assignment(assignment)
    changes = rubric.read_bytes() if rubric else None
    # Faulty files are refused now: on Gradescope they would give every student a 0.
    loaded.with_rubric(changes, str(rubric))
    instructor_data(loaded, data)
    write_atomically(out, autograder_zip(loaded.name, build_wheel(loaded.name, [loaded]), data, changes))
    click.echo(f"Autograder written to {out}.")


@contextmanager
def _source(results: Path, lms: str) -> Iterator["Source"]:
    """No run may change the grades meanwhile, and the pages are made to agree with what is exported."""
    from grader.export.grades import read_grades
    from grader.reports.class_files import refresh_pages
    from grader.results.store import Store, exclusive

    store = Store(results)
    store.course()
    if not os.access(results, os.W_OK):
        yield read_grades(store, lms)
        return
    with exclusive(results):
        yield read_grades(store, lms)
        refresh_pages(store)


def _print_account(account: "Account", out: Path) -> None:
    from grader.reports.text import plain

    for heading, names in account.lists.items():
        click.echo(f"{heading}: {len(names)}")
        for name in names:
            click.echo(f"  - {plain(name)}")
    click.echo(f"Grades written to {account.column!r} in {out}: {account.filled}.")
