"""`grader review`: marking by hand, in the browser."""

from importlib.util import find_spec
from pathlib import Path

import click

from grader.cli.options import PATH
from grader.errors import InputError


@click.command()
@click.argument("results", metavar="DIR", type=PATH)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="On 127.0.0.1.  [default: any free port]")
def review(results: Path, port: int) -> None:
    """Mark discussions and override checks in your browser, for one homework or a course."""
    if absent := [package for package in ("flask", "nbconvert", "nh3", "pillow_heif") if not find_spec(package)]:
        raise InputError(f"Marking needs {', '.join(absent)}: install descent-grader with its [instructor] extra.")

    from grader.course.pages import refresh_results
    from grader.course.review import marking_app
    from grader.review.server import serve

    refresh_results(results)
    serve(
        lambda access: marking_app(results, access),
        port,
        lambda link: click.echo(f"Mark at {link}\nEach mark is saved at once. Ctrl-C stops."),
    )
