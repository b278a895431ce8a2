"""The benchmark's command line."""

import importlib.metadata
import os
import platform
import shutil
import tempfile
from pathlib import Path

import click

from benchmarks.speed.measuring import WORKERS, Incomplete, level_the_field
from benchmarks.speed.rows import BESIDE, ROWS, Bench, warm_up

FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


@click.command()
@click.argument("rows", type=click.Choice(list(ROWS)), nargs=-1)
@click.option("--beside", type=click.Choice(BESIDE), multiple=True, default=["nbgrader"], help="Can be repeated.")
@click.option("--scale", type=click.FloatRange(0, 40, min_open=True), default=1.0, help="Multiplies the class sizes.")
@click.option("--real", type=FOLDER, help="Real notebooks, in a folder named after each homework.")
@click.option("--data", type=FOLDER, help="Genuine data files. A stand-in serves for any that is absent.")
def main(rows: tuple[str, ...], beside: tuple[str, ...], scale: float, real: Path | None, data: Path | None) -> None:
    """Time the grader beside nbgrader or the students' code alone, and print Markdown tables.

    It needs Linux and a quiet machine. The notebooks under --real also run unconfined, so read them first.
    It exits 1 if a tool left work undone; a missed target is only reported.
    """
    setting = _setting(with_nbgrader="nbgrader" in beside)
    with tempfile.TemporaryDirectory(prefix="grader-speed-") as name:
        scratch = Path(name)
        level_the_field(scratch)
        bench = Bench(scratch / "stand-ins", data, real, scale, beside)
        bench.findings.notes.append(setting)
        complete = [_attempt(row, bench, scratch / "row") for row in ("warm-up", *(rows or ROWS))]
    click.echo(bench.findings)
    if not all(complete):
        raise SystemExit(1)


def _attempt(row: str, bench: Bench, scratch: Path) -> bool:
    """One row that fails does not cost the others."""
    click.echo(f"{row} ...", err=True)
    scratch.mkdir()
    try:
        ROWS.get(row, warm_up)(bench, scratch)
    except Incomplete as error:
        click.echo(error, err=True)
        bench.findings.skipped(row, "a tool left work undone")
        return False
    finally:
        shutil.rmtree(scratch)
    return True


def _setting(*, with_nbgrader: bool) -> str:
    names = ("descent-grader", *(["nbgrader"] if with_nbgrader else []), "nbconvert", "numpy", "matplotlib")
    try:
        versions = ", ".join(f"{name} {importlib.metadata.version(name)}" for name in names)
    except importlib.metadata.PackageNotFoundError as error:
        raise click.UsageError(f'{error.name} is not installed: run `pip install -e ".[benchmark]"`.') from None
    machine = f"{len(os.sched_getaffinity(0))} {platform.machine()} cores"
    return f"{WORKERS} workers of one thread each on {machine}; Python {platform.python_version()}, {versions}."


if __name__ == "__main__":
    main()
