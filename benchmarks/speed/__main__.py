"""The benchmark's command line."""

import importlib.metadata
import os
import platform
import shutil
import tempfile
from pathlib import Path

import click

from benchmarks.speed.measuring import WORKERS, Incomplete, level_the_field
from benchmarks.speed.rows import ROWS, Bench, warm_up
from reference.datasets import insurance_stand_in

PEERS = ("nbgrader", "otter-grader")


@click.command()
@click.option("--row", "rows", type=click.Choice(list(ROWS)), multiple=True, help="Only this row; can be repeated.")
@click.option("--scale", type=click.FloatRange(0, 10, min_open=True), default=1.0, help="Multiplies the class sizes.")
@click.option("--real", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Real sgd notebooks.")
@click.option("--data", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="The real insurance.csv.")
def main(rows: tuple[str, ...], scale: float, real: Path | None, data: Path | None) -> None:
    """Time the grader beside nbgrader, otter-grader and the students' code alone, and print Markdown tables.

    It needs Linux and a quiet machine. The notebooks under --real also run unconfined, so read them first.
    It exits 1 if a tool left work undone; a missed target is only reported.
    """
    rows = rows or tuple(ROWS)
    if real and not any(real.rglob("*.ipynb")):
        raise click.UsageError(f"{real} holds no notebooks.")
    setting = _setting(with_peers=bool({"sgd", "logistic"} & set(rows)))
    with tempfile.TemporaryDirectory(prefix="grader-speed-") as name:
        scratch = Path(name)
        level_the_field(scratch)
        bench = Bench(scratch / "insurance.csv", real if data else None, scale)
        bench.data.write_bytes(data.read_bytes() if data else insurance_stand_in().encode())
        bench.findings.notes.append(setting)
        complete = [_attempt(row, bench, scratch / "row") for row in ("warm-up", *rows)]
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


def _setting(*, with_peers: bool) -> str:
    names = ("descent-grader", *(PEERS if with_peers else ()), "nbconvert", "numpy", "matplotlib")
    try:
        versions = ", ".join(f"{name} {importlib.metadata.version(name)}" for name in names)
    except importlib.metadata.PackageNotFoundError as error:
        raise click.UsageError(f'{error.name} is not installed: run `pip install -e ".[benchmark]"`.') from None
    machine = f"{len(os.sched_getaffinity(0))} {platform.machine()} cores"
    return f"{WORKERS} workers of one thread each on {machine}; Python {platform.python_version()}, {versions}."


if __name__ == "__main__":
    main()
