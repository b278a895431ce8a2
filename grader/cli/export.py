"""`grader export`: grades for Moodle and Canvas, and an autograder for Gradescope."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.options import PATH
from grader.overwriting import refuse_overwriting

if TYPE_CHECKING:
    from grader.export.grades import Account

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
    from grader.export.moodle import Columns, feedback_zip, fill_worksheet
    from grader.results.store import Store, write_atomically

    refuse_overwriting([out, feedback], [worksheet])
    store = Store(results)
    content, account = fill_worksheet(store, worksheet, Columns(**columns), provisional)
    if feedback:
        write_atomically(feedback, feedback_zip(store, account.exported.values()))
    write_atomically(out, content)
    _print_account(account, out)
    if feedback:
        click.echo(f"Reports written to {feedback}: {len(account.exported)}.")


@export.command()
@results_argument
@click.argument("gradebook", type=PATH)
@sheet_option
@click.option("--column", metavar="ASSIGNMENT", help="The assignment's title or id in Canvas, if there are several.")
@provisional_option
def canvas(results: Path, gradebook: Path, out: Path, column: str | None, provisional: bool) -> None:
    """Fill in a copy of the GRADEBOOK that you exported from Canvas."""
    from grader.export.canvas import fill_gradebook
    from grader.results.store import Store, write_atomically

    refuse_overwriting([out], [gradebook])
    content, account = fill_gradebook(Store(results), gradebook, column, provisional)
    write_atomically(out, content)
    _print_account(account, out)


@export.command()
@click.argument("assignment")
@click.option("--out", required=True, type=PATH, metavar="ZIP", help="The zip to upload as the autograder.")
@click.option("--data", type=PATH, help="A data file, or a folder of them, to include.")
@click.option("--rubric", type=PATH, help="A TOML rubric to grade by, as for `grader grade`.")
def gradescope(assignment: str, out: Path, data: Path | None, rubric: Path | None) -> None:
    """Build a Gradescope autograder for ASSIGNMENT."""
    from tempfile import TemporaryDirectory

    from grader.assignment.data import instructor_data
    from grader.assignment.loading import load_assignment
    from grader.export.gradescope import autograder_zip
    from grader.release.wheel import build_wheel
    from grader.results.store import write_atomically

    refuse_overwriting([out], [data, rubric])
    loaded = load_assignment(assignment)
    changes = rubric.read_bytes() if rubric else None
    # Faulty files are refused now: on Gradescope they would give every student a 0.
    loaded.with_rubric(changes, str(rubric))
    instructor_data(loaded, data)
    with TemporaryDirectory() as scratch:
        write_atomically(out, autograder_zip(loaded.name, build_wheel(loaded, Path(scratch)), data, changes))
    click.echo(f"Autograder written to {out}.")


def _print_account(account: "Account", out: Path) -> None:
    from grader.reports.text import plain

    for heading, names in account.lists.items():
        click.echo(f"{heading}: {len(names)}")
        for name in names:
            click.echo(f"  - {plain(name)}")
    click.echo(f"Grades written to {account.column!r} in {out}: {account.filled}.")
