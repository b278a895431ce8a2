"""The `grader` command."""

import atexit
import errno
import gc
import os
import sys
import traceback

import click

from grader.batch.memory import tune_for_judging
from grader.cli.authoring import list_assignments, new, reference, release, verify
from grader.cli.check import check
from grader.cli.course import course
from grader.cli.export import export
from grader.cli.grade import grade
from grader.cli.options import Exit
from grader.cli.review import review
from grader.cli.serve import serve
from grader.errors import InputError

_NO_ROOM = ". Make room in the output or the temporary folder, and the same command carries on."


def _print_version(context: click.Context, _option: click.Parameter, wanted: bool) -> None:
    """A student's self-check is a distribution named after its homework."""
    if wanted:
        from importlib.metadata import entry_points

        owners = [point.dist for point in entry_points(group="console_scripts", name="grader")]
        click.echo(f"grader, version {max(owner.version for owner in owners if owner)}")
        context.exit()


@click.group(commands=[check, grade, course, review, serve, export, list_assignments, reference, new, verify, release])
@click.option(
    "--version", is_flag=True, is_eager=True, expose_value=False, callback=_print_version, help="Show the version."
)
@click.pass_context
def grader(context: click.Context) -> None:
    """Grade machine-learning homework as the student wrote it."""
    if context.invoked_subcommand in ("check", "grade", "course"):
        tune_for_judging()


def main() -> None:
    # The judge's arrays are tiny, and a thread pool in each worker would only fight the runs for cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # or Python would search all that it has loaded for garbage before it ends
    try:
        sys.exit(grader.main(standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(Exit.MISUSE)
    except click.ClickException as error:
        _stop(error.format_message(), Exit.MISUSE)
    except click.Abort:
        _stop("Stopped. Nothing finished is lost: the same command carries on.", Exit.INTERRUPTED)
    except InputError as error:
        _stop(str(error), Exit.MISUSE)
    except OSError as error:
        advice = _NO_ROOM if error.errno == errno.ENOSPC else ""
        _stop(f"{error.filename or 'Cannot go on'}: {error.strerror or error}{advice}", Exit.MISUSE)
    except Exception:
        _stop(f"{traceback.format_exc()}This is a fault in descent-grader.", Exit.FAULT)


def _stop(message: str, code: Exit) -> None:
    from grader.reports.text import plain

    for line in message.splitlines() if code == Exit.FAULT else [message]:
        click.echo(plain(line), err=True)
    sys.exit(code)
