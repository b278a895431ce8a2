"""The commands for writing, trying and handing out an assignment."""

import sys
from pathlib import Path

import click

from grader.cli.options import PATH, Exit, data_option
from grader.overwriting import refuse_among_results

out_option = click.option("--out", type=PATH, required=True, metavar="DIR")


@click.command("list")
def list_assignments() -> None:
    """List the installed assignments."""
    from grader.assignment.catalogue import built_in
    from grader.assignment.loading import load_assignment

    for assignment in map(load_assignment, built_in()):
        points = sum(assignment.rubric.points.values())
        click.echo(f"{assignment.name:<22}{assignment.title} ({len(assignment.topics)} exercises, {points:g} points)")


@click.command()
@click.argument("assignment")
@out_option
@data_option
def reference(assignment: str, out: Path, data: Path | None) -> None:
    """Write the expected metrics, the figures and the executed worked notebook."""
    from grader.authoring.worked import write_reference
    from grader.release.folder import refuse_inside_release
    from grader.results.ledger import Ledger

    refuse_among_results(out)
    refuse_inside_release(out)
    ledger, editable = Ledger(out), ("worked.ipynb", "metrics.json")
    for name in editable:
        ledger.spare_edits(name)
    for line in write_reference(assignment, out, data):
        click.echo(line)
    ledger.expect({name: (out / name).read_bytes() for name in editable if (out / name).is_file()})


@click.command()
@click.argument("folder", type=PATH, metavar="DIR")
def new(folder: Path) -> None:
    """Start an assignment of your own from one that works."""
    from grader.authoring.scaffolding import scaffold

    scaffold(folder)
    click.echo(f"Wrote {folder}. Edit handout.md, checks.py and solution.py, then run: grader verify {folder}")


@click.command()
@click.argument("assignment")
@data_option
@click.option("--seeds", type=click.IntRange(1), default=20, show_default=True, help="Runs of the worked solution.")
def verify(assignment: str, data: Path | None, seeds: int) -> None:
    """Test that the solution passes, the starter scores nothing and each mistake is caught."""
    from grader.authoring.verification import verify_assignment

    sound = True
    for holds, claim in verify_assignment(assignment, data, seeds):
        click.echo(f"{click.style('ok  ', fg='green') if holds else click.style('FAIL', fg='red')} {claim}")
        sound &= holds
    sys.exit(Exit.OK if sound else Exit.FAILED)


@click.command()
@click.argument("assignment")
@out_option
@click.option("--rubric", type=PATH, help="The rubric that you grade with, so that the self-check uses it too.")
@click.option("--server", metavar="LINK", help="Hand out no checks: students and their CI ask this `grader serve`.")
def release(assignment: str, out: Path, rubric: Path | None, server: str | None) -> None:
    """Write what students get: handout, starter, data, a CI workflow and the self-check. Also takes a course file."""
    from grader.course.file import is_course, read_course
    from grader.release.bundle import write_course_release, write_release
    from grader.release.readable import readable_in

    if server is not None and rubric:
        raise click.UsageError("With --server, give the rubric to `grader serve`.")
    if not is_course(assignment):
        paths = write_release(assignment, out, rubric, server)
    elif rubric:
        raise click.UsageError("For a course, each homework's rubric is named in the course file.")
    else:
        course = read_course(Path(assignment))
        paths = write_course_release(course.title, {one.assignment: one.rubric for one in course.homework}, out, server)
    for path in paths:
        click.echo(path)
    if server is None:
        click.echo("\n".join(["", *readable_in(paths[-1])]))
    if server and not server.lower().startswith("https:"):
        click.echo("That link is not HTTPS. Give the one at which students and GitHub reach your proxy.", err=True)
