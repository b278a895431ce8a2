"""`grader check`: one submission."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.options import PATH, Exit, grading_options
from grader.errors import InputError
from grader.overwriting import refuse_report_names

if TYPE_CHECKING:
    from grader.results.model import Result


@click.command()
@click.argument("assignment")
@click.argument("path", type=PATH)
@grading_options
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--report", type=PATH, metavar="FILE", help="Also write the HTML report.")
@click.option("--hide", type=PATH, multiple=True, help="A further path that the submission must not read.")
def check(
    assignment: str,
    path: Path,
    data: Path | None,
    rubric: Path | None,
    cell_timeout: float | None,
    junit: Path | None,
    fail_under: float | None,
    as_json: bool,
    report: Path | None,
    hide: tuple[Path, ...],
) -> None:
    """Check one submission: a notebook, a script or a folder. With a course file, check a folder of all homeworks."""
    from grader.batch.single import check_one
    from grader.course.file import is_course
    from grader.reports.ci import below, write_ci_outputs
    from grader.results.store import to_json, write_atomically

    refuse_report_names([junit, report], [path, data, rubric])
    if is_course(assignment):
        if rubric:
            raise InputError("For a course, each homework's rubric is named in the course file.")
        results, complete = _check_course(Path(assignment), path, data, cell_timeout, hide, as_json)
        reports = [report and report.with_stem(f"{report.stem}-{result.assignment}") for result in results]
        refuse_report_names(reports, [junit])
    else:
        result = check_one(assignment, path, data=data, rubric=rubric, cell_timeout=cell_timeout, hide=hide)
        results, reports, complete = [result], [report], True
        if as_json:
            click.echo(to_json(result), nl=False)
        else:
            from grader.reports.terminal import print_result

            print_result(result)
    for result, page in zip(results, reports, strict=True):
        if page:
            from grader.reports.student import student_report

            write_atomically(page, student_report(result))
    write_ci_outputs(lambda: results, junit)
    if any(result.fault for result in results):
        sys.exit(Exit.FAULT)
    short = any(not result.passed if fail_under is None else below(result, fail_under) for result in results)
    sys.exit(Exit.FAILED if short or not complete else Exit.OK)


def _check_course(
    file: Path, work: Path, data: Path | None, cell_timeout: float | None, hide: tuple[Path, ...], as_json: bool
) -> tuple[list["Result"], bool]:
    """The results, and whether every homework has one."""
    from grader.runner.nursery import open_nursery

    with open_nursery() as nursery:
        import msgspec

        from grader.course.checking import check_course
        from grader.course.file import read_course
        from grader.course.terminal import print_own_term

        course = read_course(file)
        found = check_course(course, work, data, cell_timeout, hide, nursery)
    results = list(filter(None, found.values()))
    if as_json:
        click.echo(msgspec.json.encode(results))
    else:
        print_own_term(course.title, found)
    return results, len(results) == len(found)
