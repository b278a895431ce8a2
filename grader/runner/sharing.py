"""A large data file lies once in the temporary folder, where every worker and run of this machine reads it."""

import atexit
import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from grader.runner.launcher import new_folder
from grader.sandbox.scratch import remove_tree

LARGE = 2**20  # bytes


class Shared(NamedTuple):
    path: str
    written: int  # its time of change, which shows if an unconfined run has written to it


_files: dict[bytes, Shared] = {}


def share(content: bytes) -> Shared:
    with suppress(KeyError, OSError):
        if Path(_files[content].path).stat().st_mtime_ns == _files[content].written:
            return _files[content]
    folder = new_folder()
    atexit.register(remove_tree, folder)  # forked workers leave without running this
    path = folder / "shared-data"
    path.write_bytes(content)
    if os.name != "nt":  # where it could not be removed again
        path.chmod(stat.S_IRUSR)
    _files[content] = Shared(str(path), path.stat().st_mtime_ns)
    return _files[content]


def content_of(shared: Shared) -> bytes:
    """The same object each time, which keeps its hash. A forked worker has inherited it."""
    if (content := next((content for content, known in _files.items() if known.path == shared.path), None)) is None:
        _files[content := Path(shared.path).read_bytes()] = shared
    return content
