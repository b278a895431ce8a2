"""Where an export may be written."""

from collections.abc import Sequence
from pathlib import Path

from grader.errors import InputError
from grader.results.store import write_atomically


def refuse_overwriting(outputs: Sequence[Path | None], inputs: Sequence[Path | None]) -> None:
    taken = list(filter(None, inputs))
    for output in filter(None, outputs):
        for other in taken:
            if output.resolve() == other.resolve() or (output.exists() and other.exists() and output.samefile(other)):
                raise InputError(f"Writing {output} would overwrite {other}: choose another name.")
        taken.append(output)


def write_output(path: Path, content: bytes) -> None:
    try:
        write_atomically(path, content)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
