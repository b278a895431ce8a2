"""A slip in an output's name must not cost anyone their work."""

from collections.abc import Sequence
from pathlib import Path

from grader.errors import InputError


def refuse_overwriting(outputs: Sequence[Path | None], inputs: Sequence[Path | None]) -> None:
    taken = list(filter(None, inputs))
    for output in filter(None, outputs):
        for other in taken:
            if output.resolve() == other.resolve() or (output.exists() and other.exists() and output.samefile(other)):
                raise InputError(f"Writing {output} would overwrite {other}: choose another name.")
        taken.append(output)


def refuse_report_names(reports: Sequence[Path | None], inputs: Sequence[Path | None]) -> None:
    """Also guards the work inside a folder that was given, which `inputs` does not list."""
    for report in filter(None, reports):
        if report.is_dir():
            raise InputError(f"{report} is a folder: name a file to write.")
        if report.exists() and report.suffix.casefold() in (".ipynb", ".py"):
            raise InputError(f"Writing a report to {report} would destroy that file: choose another name.")
    refuse_overwriting(reports, inputs)
