"""Which data file a submission is served."""

import csv
import hashlib
import io
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path, PurePosixPath

import numpy as np

from grader.assignment.loading import Assignment
from grader.assignment.model import DataFile
from grader.errors import InputError
from grader.evidence.model import Array
from grader.intake.tables import read_table

MAX_OWN_COPIES = 10
MAX_COPIED = 10**6  # numbers
_read_once = lru_cache(maxsize=2)(read_table)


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
    content = _in_layout(content, spec.layout) if spec.layout else content
    return _with_labels_last(content, path.name, spec.labels) if spec.labels else content


def _in_layout(content: bytes, layout: tuple[str, ...]) -> bytes:
    """Columns that were moved go back to their places, and added ones are left out."""
    rows = csv.reader(io.TextIOWrapper(io.BytesIO(content), "utf-8"))
    header = next(rows)
    places = [header.index(column) for column in layout if column in header]
    if places == list(range(len(header))):
        return content
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([row[place] for place in places] for row in chain([header], rows))
    return out.getvalue().encode()


def _with_labels_last(content: bytes, name: str, labels: tuple[int, int]) -> bytes:
    """The one column of two classes moves to the end, and takes the values that the handout gives them."""
    values = [set(column.tolist()) for column in table(content).T]
    if values[-1] == set(labels):
        return content
    columns = [index for index, found in enumerate(values) if found in (set(labels), {0, 1}, {-1, 1})]
    if len(columns) != 1:
        raise InputError(f"{name} must have the labels {labels[0]} and {labels[1]} in its last column.")
    rows = [line.split() for line in content.decode().splitlines()]
    for row in rows:
        row.append(str(labels[float(row.pop(columns[0])) == max(values[columns[0]])]))
    return "".join(" ".join(row) + "\n" for row in rows).encode()


def own_copy(spec: DataFile, files: dict[str, bytes]) -> bytes | None:
    """The student's copy, if it has the genuine values."""
    names = [name for name in files if PurePosixPath(name).suffix.casefold() == PurePosixPath(spec.name).suffix]
    for name in sorted(names, key=lambda name: not name.endswith(spec.name))[:MAX_OWN_COPIES]:
        with suppress(InputError):
            if spec.digest and digest(content := _cleaned(files[name], spec), spec) == spec.digest:
                return content
    return None


def digest_of_copy(content: bytes, spec: DataFile) -> str:
    return digest(_cleaned(content, spec), spec)


def _cleaned(content: bytes, spec: DataFile) -> bytes:
    """Most students hand in the very same download."""
    return _read_once(content, spec.name, spec.columns and tuple(spec.columns))


def is_altered(content: bytes, spec: DataFile) -> bool:
    return bool(spec.digest) and digest(content, spec) != spec.digest


def table(content: bytes, columns: tuple[str, ...] | None = None) -> Array:
    """The numbers of a served file: the named columns of a csv, or all of a table without a header.

    It is parsed once. A large one is shared by every caller, and so is read-only.
    """
    numbers = _parsed(content, None if columns is None else tuple(columns))
    return numbers.copy() if numbers.size <= MAX_COPIED else numbers


@lru_cache(maxsize=4)
def _parsed(content: bytes, columns: tuple[str, ...] | None) -> Array:
    lines = io.TextIOWrapper(io.BytesIO(content), "utf-8")
    if columns is None:
        numbers = np.loadtxt(lines, ndmin=2)
    else:
        header = next(csv.reader(lines))
        places = [header.index(column) for column in columns]
        numbers = np.loadtxt(lines, delimiter=",", quotechar='"', comments=None, usecols=places, ndmin=2)
    numbers.flags.writeable = False
    return numbers


def digest(content: bytes, spec: DataFile) -> str:
    return _digest(content, spec.columns and tuple(spec.columns))


@lru_cache(maxsize=4)
def _digest(content: bytes, columns: tuple[str, ...] | None) -> str:
    return hashlib.sha256(np.ascontiguousarray(_parsed(content, columns).round(6), "<f8").data).hexdigest()[:16]
