"""What becomes of a hand-in's own copies of the data file."""

from contextlib import suppress
from pathlib import PurePosixPath

from grader.assignment.data import MAX_OWN_COPIES, digest, digest_of_copy, instructor_data
from grader.assignment.loading import Assignment
from grader.errors import InputError
from grader.runner.serving import Data
from grader.sandbox.job import names_data


def served(assignment: Assignment, content: bytes | None, files: dict[str, bytes]) -> tuple[Data | None, list[str]]:
    """The data as it takes their place, and a note on each that had other values."""
    if not (content and (spec := assignment.homework.data)):
        return None, []
    copies = [file for file in files if names_data(PurePosixPath(file).name, spec.name) and file[-3:].lower() != ".gz"]
    data, notes = Data(spec.name, content, copies, [], []), []
    for file in copies[:MAX_OWN_COPIES]:
        if files[file] == content or files[file].replace(b"\r", b"").strip() == content.strip():
            continue
        own = ""
        with suppress(InputError):
            own = digest_of_copy(files[file], spec)
        if own == digest(content, spec):
            data.respelled.append(file)
            continue
        notes.append(f"{file} has other values than the data for grading, which replaced it.")
        bundled = instructor_data(assignment, None)
        if own not in (spec.digest, bundled and digest(bundled, spec)):
            data.unknown.append(file)
    return data, notes
