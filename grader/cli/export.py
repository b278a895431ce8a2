"""`grader export`: grades for Moodle and Canvas, and an autograder for Gradescope."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.options import PATH
from grader.errors import InputError
from grader.overwriting import refuse_other_kind, refuse_overwriting, zip_holding

if TYPE_CHECKING:
    from grader.course.exporting import TermGrades
    from grader.export.grades import Account, Source

results_argument = click.argument("results", metavar="DIR", type=PATH)
sheet_option = click.option("--out", required=True, type=PATH, metavar="FILE", help="The filled copy, to upload.")
provisional_option = click.option("--provisional", is_flag=True, help="Also export totals that still await marking.")


@click.group()
def export() -> None:
    """Take grades to Moodle or Canvas, or build a Gradescope autograder."""


@export.command()
@results_argument
@click.argument("worksheet", type=PATH, required=False)
@sheet_option
@click.option("--feedback", type=PATH, metavar="ZIP", help="Also write the reports as Moodle's zip of feedback files.")
@provisional_option
@click.option("--homework", metavar="NAME", help="For a course: the homework that WORKSHEET is for, or `total`.")
@click.option("--id-column", "identifier", metavar="HEADER", help="For other languages: the Identifier column.")
@click.option("--grade-column", "grade", metavar="HEADER", help="The Grade column.")
@click.option("--max-column", "maximum", metavar="HEADER", help="The Maximum grade column.")
@click.option("--comment-column", "comments", metavar="HEADER", help="The Feedback comments column.")
@click.option("--group-column", "group", metavar="HEADER", help="The Group column, if students submit in groups.")
def moodle(
    results: Path,
    worksheet: Path | None,
    out: Path,
    feedback: Path | None,
    provisional: bool,
    homework: str | None,
    **columns: str | None,
) -> None:
    """
    Fill in a copy of the grading WORKSHEET that you downloaded from Moodle.

    For a course, leave WORKSHEET out to fill in all those of the course file. --out and --feedback are then folders.
    """
    from grader.export.grades import Source
    from grader.export.moodle import UPLOAD_ADVICE, Columns, feedback_zip, fill_worksheet, read_worksheet
    from grader.export.sheet import is_like
    from grader.results.store import write_atomically

    files: dict[Path, bytes] = {}
    accounts = {}
    with _grades(results, "moodle") as (grades, own):
        named, inputs = ({}, {}) if isinstance(grades, Source) else (grades.term.columns, grades.worksheets())
        headers = Columns.of(named | {key: header for key, header in columns.items() if header})
        for name, path, filled, reports in _jobs(inputs, homework or own, worksheet, out, feedback):
            refuse_overwriting([filled, reports], [path, *inputs.values()])
            refuse_other_kind(reports, "reports", zip_holding("feedback"))
            sheet = read_worksheet(path, headers)
            refuse_other_kind(filled, "grades", partial(is_like, sheet=sheet.table))
            source, sheet = (grades, sheet) if isinstance(grades, Source) else grades.for_worksheet(sheet, name)
            account = fill_worksheet(source, sheet, provisional)
            accounts[filled] = replace(account, reports=reports)
            files |= {reports: feedback_zip(account.exported.values())} if reports else {}
            files[filled] = sheet.to_bytes()
    for path, content in files.items():
        write_atomically(path, content)
    for filled, account in accounts.items():
        _print_account(account, filled)
    click.echo(UPLOAD_ADVICE)


@export.command()
@results_argument
@click.argument("gradebook", type=PATH)
@sheet_option
@click.option(
    "--column",
    multiple=True,
    metavar="ASSIGNMENT",
    help="The assignment's title or id in Canvas, if there are several. For a course, it gets the total: "
    "repeat --column HOMEWORK=ASSIGNMENT for the homeworks' own scores.",
)
@provisional_option
def canvas(results: Path, gradebook: Path, out: Path, column: tuple[str, ...], provisional: bool) -> None:
    """Fill in a copy of the GRADEBOOK that you exported from Canvas."""
    from grader.export.canvas import fill_gradebook, gradebook_bytes, read_gradebook
    from grader.export.grades import Source
    from grader.export.sheet import is_like
    from grader.results.store import write_atomically

    refuse_overwriting([out], [gradebook])
    with _grades(results, "canvas") as (grades, own):
        sheet = read_gradebook(gradebook)
        refuse_other_kind(out, "grades", partial(is_like, sheet=sheet))
        if isinstance(grades, Source) or own:
            only = grades if isinstance(grades, Source) else grades.source(str(own))
            wanted = [(only, column[-1] if column else None)]
        else:
            wanted = [*grades.for_columns(column)]
        accounts = [fill_gradebook(source, sheet, title, provisional) for source, title in wanted]
    if len({account.column for account in accounts}) < len(accounts):
        raise InputError("Two homeworks would go into one column: give each its own with --column HOMEWORK=ASSIGNMENT.")
    write_atomically(out, gradebook_bytes(sheet))
    for account in accounts:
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
def _grades(results: Path, lms: str) -> Iterator[tuple["Source | TermGrades", str | None]]:
    """
    A homework of a term is read through that term, for its penalties, and comes with its name. No run may change the
    grades meanwhile, and the pages are made to agree with what is exported.
    """
    from grader.course.exporting import TermGrades
    from grader.course.folder import term_of
    from grader.course.pages import refresh_results
    from grader.export.grades import read_grades
    from grader.results.store import Store, exclusive

    term, own = term_of(results) or (None, None)
    if term is None:
        Store(results).course()  # refuses a folder with no results
    folders = [term.root, *(term.root / part.assignment for part in term.term().parts)] if term else [results]
    writable = os.access(results, os.W_OK)
    with ExitStack() as locks:
        for folder in folders if writable else []:
            locks.enter_context(exclusive(folder))
        yield (TermGrades(term, lms) if term else read_grades(Store(results), lms)), own
        if writable:
            refresh_results(results)


def _jobs(
    known: dict[str, Path], name: str | None, worksheet: Path | None, out: Path, feedback: Path | None
) -> list[tuple[str | None, Path, Path, Path | None]]:
    """For each worksheet: its homework if that is known, itself, its filled copy and its zip of reports."""
    if worksheet:
        return [(name, worksheet, out, feedback)]
    if name or not known:
        raise InputError("Give the WORKSHEET that you downloaded from Moodle.")
    if any(folder and (folder.is_file() or folder.suffix in (".csv", ".zip")) for folder in (out, feedback)):
        raise InputError("Without a WORKSHEET, every homework's is filled in: --out and --feedback must be folders.")
    return [(own, path, out / f"{own}.csv", feedback and feedback / f"{own}.zip") for own, path in known.items()]


def _print_account(account: "Account", out: Path) -> None:
    from grader.reports.text import plain

    for heading, names in account.lists.items():
        click.echo(f"{heading}: {len(names)}")
        for name in names:
            click.echo(f"  - {plain(name)}")
    click.echo(f"Grades written to {account.column!r} in {out}: {account.filled}.")
    if account.reports:
        click.echo(f"Reports written to {account.reports}: {len(account.exported)}.")
