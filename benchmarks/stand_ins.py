"""Invented data for the assignments whose genuine file is not ours to ship.

`python -m benchmarks.stand_ins FOLDER` writes them all there, for `--data FOLDER`.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from grader.assignment.catalogue import built_in
from grader.assignment.loading import load_assignment
from grader.batch.preparation import completed, outline
from grader.batch.request import Request
from grader.sandbox.confinement.policy import unavailable


def data_file(assignment: str, folder: Path, genuine: Path | None = None) -> Path | None:
    """The file to grade with: `genuine`, or the one in that folder, or else a stand-in written into `folder`."""
    spec = load_assignment(assignment).homework.data
    if spec is None or spec.stand_in is None:
        return None
    if genuine and (given := genuine / spec.name if genuine.is_dir() else genuine).is_file():
        return given
    folder.mkdir(parents=True, exist_ok=True)
    (folder / spec.name).write_text(spec.stand_in())
    return folder / spec.name


def request_for(assignment: str, genuine: Path | None = None) -> Request:
    with TemporaryDirectory() as folder:
        data = data_file(assignment, Path(folder), genuine)
        return completed(outline(assignment, confined=unavailable() is None), data)


if __name__ == "__main__":
    for name in built_in():
        data_file(name, Path(sys.argv[1]))
