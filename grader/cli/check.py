"""`grader check`: one submission."""

import sys
from pathlib import Path

import click

from grader.cli.options import PATH, Exit, grading_options
from grader.overwriting import refuse_report_names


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
    """Check one submission: a notebook, a script or a folder."""
    from grader.batch.single import check_one
    from grader.reports.ci import below, write_ci_outputs
    from grader.results.store import to_json, write_atomically

    refuse_report_names([junit, report], [path, data, rubric])
    result = check_one(assignment, path, data=data, rubric=rubric, cell_timeout=cell_timeout, hide=hide)
    if as_json:
        click.echo(to_json(result), nl=False)
    else:
        from grader.reports.terminal import print_result

        print_result(result)
    if report:
        from grader.reports.student import student_report

        write_atomically(report, student_report(result))
    write_ci_outputs(lambda: [result], junit)
    if result.fault:
        sys.exit(Exit.FAULT)
    short = not result.passed if fail_under is None else below(result, fail_under)
    sys.exit(Exit.FAILED if short else Exit.OK)
