"""What the commands have in common: exit codes and options."""

import math
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import Any

import click


class Exit(IntEnum):
    OK = 0
    FAILED = 1
    MISUSE = 2
    FAULT = 3
    INTERRUPTED = 130


PATH = click.Path(path_type=Path)
data_option = click.option("--data", type=PATH, help="The assignment's data file, or a folder that holds it.")


def _refuse_nan(_context: click.Context, _option: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):  # it passes every range test
        raise click.BadParameter("nan is not a number.")
    return value


cell_timeout_option = click.option(
    "--cell-timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    callback=_refuse_nan,
    metavar="SECONDS",
    help="CPU time allowed for one cell.  [default: 180]",
)


def grading_options(command: Callable[..., Any]) -> Callable[..., Any]:
    options = [
        data_option,
        click.option("--rubric", type=PATH, help="A TOML file of points, tolerances and prices of noted forms."),
        cell_timeout_option,
        click.option("--junit", type=PATH, metavar="FILE", help="Also write the checks as JUnit XML."),
        click.option(
            "--fail-under",
            type=click.FloatRange(0, 100),
            callback=_refuse_nan,
            metavar="PERCENT",
            help="Exit 1 if, and only if, a score is below this share of the automatic points.",
        ),
    ]
    return _with(options, command)


def worker_options(command: Callable[..., Any]) -> Callable[..., Any]:
    options = [
        click.option(
            "--jobs", type=click.IntRange(1, 1024), metavar="N", help="Submissions at once.  [default: all cores]"
        ),
        click.option(
            "--unconfined", is_flag=True, help="Where confinement is unavailable, run the submissions without it."
        ),
        click.option("--scheduler", metavar="ADDRESS", help="Grade on the workers of this dask.distributed scheduler."),
    ]
    return _with(options, command)


def _with(options: list[Any], command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(options):
        command = option(command)
    return command
