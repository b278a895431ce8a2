"""A slip in an output's name must not cost anyone their work."""

from collections.abc import Callable, Sequence
from pathlib import Path

from grader.errors import InputError

RESULTS_MARKERS = ("course.json", "term.json")
RESULTS_NAMES = ("marks", "students", "oral", "grades.csv", "similar.csv", "index.html", *RESULTS_MARKERS)


def refuse_overwriting(outputs: Sequence[Path | None], inputs: Sequence[Path | None]) -> None:
    taken = list(filter(None, inputs))
    for output in filter(None, outputs):
        for other in taken:
            if output.resolve() == other.resolve() or (output.exists() and other.exists() and output.samefile(other)):
                raise InputError(f"Writing {output} would overwrite {other}: choose another name.")
        refuse_among_results(output)
        taken.append(output)


def refuse_among_results(output: Path, coming: Path | None = None) -> None:
    """Guards the files of every results folder, and of the one that is about to be made at `coming`."""
    real = output.resolve()
    for path in (real, *real.parents):
        if path.name.casefold() in RESULTS_NAMES and (
            (coming and path.parent == coming.resolve())
            or any((path.parent / marker).is_file() for marker in RESULTS_MARKERS)
        ):
            raise InputError(f"Writing {output} would overwrite the results in {path}: choose another name.")


def refuse_other_kind(output: Path | None, kind: str, is_one: Callable[[Path], bool]) -> None:
    """An output replaces only an earlier one of its kind."""
    if output and output.is_dir():
        raise InputError(f"{output} is a folder: name a file to write.")
    if output and output.is_file() and output.stat().st_size and not is_one(output):
        raise InputError(f"Writing {kind} to {output} would destroy that file: choose another name.")


def refuse_report_names(reports: Sequence[Path | None], inputs: Sequence[Path | None]) -> None:
    """Also guards the work inside a folder that was given, which `inputs` does not list."""
    for report in reports:
        refuse_other_kind(report, "a report", _is_report)
    refuse_overwriting(reports, inputs)


def zip_holding(name: str) -> Callable[[Path], bool]:
    """A test for our own zips: they hold a file whose name starts so, or nothing."""

    def is_one(path: Path) -> bool:
        import zipfile

        if not zipfile.is_zipfile(path):
            return False
        with zipfile.ZipFile(path) as archive:
            names = {entry.rpartition("/")[2] for entry in archive.namelist()}
        return not names or any(entry.startswith(name) for entry in names)

    return is_one


def _is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(20).startswith((b"<!doctype html>", b"<?xml", b"<testsuite"))
