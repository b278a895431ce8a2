"""`grader serve`: the self-check for a class, in the browser."""

from importlib.util import find_spec
from pathlib import Path

import click

from grader.cli.options import PATH, cell_timeout_option, data_option
from grader.errors import InputError

MAX_DEFAULT_JOBS = 8  # each keeps two workers loaded


@click.command()
@click.argument("assignment", metavar="ASSIGNMENT_OR_COURSE")
@data_option
@click.option("--rubric", type=PATH, help="The rubric that you grade with.")
@cell_timeout_option
@click.option("--host", default="127.0.0.1", show_default=True, metavar="ADDRESS", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8450, show_default=True, help="0 takes any free port.")
@click.option("--jobs", type=click.IntRange(1, 64), metavar="N", help="Uploads at once.  [default: all cores, up to 8]")
@click.option("--new-link", is_flag=True, help="Replace the link's secret, so that the old link stops working.")
def serve(
    assignment: str,
    data: Path | None,
    rubric: Path | None,
    cell_timeout: float | None,
    host: str,
    port: int,
    jobs: int | None,
    new_link: bool,
) -> None:
    """Let students check their work through a link, with nothing to install and no checks handed out."""
    from grader.sandbox.confinement.policy import unavailable

    if reason := unavailable():
        raise InputError(f"Uploads cannot be confined here: {reason}. They would run with your rights.")
    if absent := [package for package in ("flask", "waitress") if not find_spec(package)]:
        raise InputError(f"Serving needs {', '.join(absent)}: install descent-grader with its [instructor] extra.")

    from grader.batch.workers import default_jobs
    from grader.reports.text import plain
    from grader.serve import home, server
    from grader.serve.app import create_app
    from grader.serve.homeworks import offered
    from grader.serve.lanes import open_lanes
    from grader.serve.limits import Limits
    from grader.serve.queue import Queue

    title, homeworks = offered(assignment, data, rubric, cell_timeout, home.private_folder())
    limits = Limits(check_seconds=max(Limits.check_seconds, 5 * (cell_timeout or 0)))
    queue = Queue(limits, jobs or min(default_jobs(), MAX_DEFAULT_JOBS))

    def announce() -> None:
        click.echo(f"Students check their work at {server.link(listener, secret)}")
        for homework in homeworks:
            if homework.wanted:
                click.echo(plain(f"{homework.name} has no data here, so students must upload their {homework.wanted}."))
        click.echo("Keep the link within the class, and give it out behind HTTPS. Ctrl-C stops.")

    with server.listen(host, port) as listener, home.spool() as spool:
        secret = home.link_secret(assignment, renew=new_link)
        with open_lanes([homework.request for homework in homeworks], queue):
            server.run(create_app(title, homeworks, queue, spool, secret), listener, queue, secret, announce)
