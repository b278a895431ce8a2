"""Which data file a submission is served."""

import csv
import hashlib
import io
from contextlib import suppress
from pathlib import Path, PurePosixPath

import numpy as np

from grader.assignment.loading import Assignment
from grader.assignment.model import DataFile
from grader.errors import InputError
from grader.evidence.model import Array
from grader.intake.tables import read_table

MAX_OWN_COPIES = 10


def instructor_data(assignment: Assignment, given: Path | None) -> bytes | None:
    """The `--data` file, or else the one that comes with the assignment, cleaned."""
    if given and not given.exists():
        raise InputError(f"There is no data file at {given}.")
    spec = assignment.homework.data
    if spec is None:
        return None
    path = assignment.folder / spec.name
    if given and given.is_dir():
        found = [file for file in sorted(given.iterdir()) if file.name.casefold() == spec.name.casefold()]
        if not found and not path.is_file():
            raise InputError(f"{given} holds no {spec.name}.")
        path = found[0] if found else path
    elif given:
        path = given
    if not path.is_file():
        return None
    content = read_table(path.read_bytes(), path.name, spec.columns)
    if spec.width and (width := table(content).shape[1]) != spec.width:
        raise InputError(f"{path.name} has {width} columns, and this assignment needs {spec.width}.")
    return content


def own_copy(spec: DataFile, files: dict[str, bytes]) -> bytes | None:
    """The student's copy, if it has the genuine values."""
    names = [name for name in files if PurePosixPath(name).suffix.casefold() == PurePosixPath(spec.name).suffix]
    for name in sorted(names, key=lambda name: not name.endswith(spec.name))[:MAX_OWN_COPIES]:
        with suppress(InputError):
            if spec.digest and digest(content := read_table(files[name], name, spec.columns), spec) == spec.digest:
                return content
    return None


def is_altered(content: bytes, spec: DataFile) -> bool:
    return bool(spec.digest) and digest(content, spec) != spec.digest


def table(content: bytes, columns: tuple[str, ...] | None = None) -> Array:
    """The numbers of a served file: the named columns of a csv, or all of a table without a header."""
    if columns is None:
        return np.loadtxt(io.BytesIO(content), ndmin=2)
    header, *rows = csv.reader(io.StringIO(content.decode()))
    places = [header.index(column) for column in columns]
    return np.array([[row[place] for place in places] for row in rows], float)


def digest(content: bytes, spec: DataFile) -> str:
    return hashlib.sha256(table(content, spec.columns).round(6).astype("<f8").tobytes()).hexdigest()[:16]
