"""What a server has on disk: the link's secret, which lasts, and the uploads, which do not."""

import re
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from grader.assignment.catalogue import built_in
from grader.batch.request import digest
from grader.errors import InputError
from grader.results.store import write_atomically

SECRET = re.compile(r"[0-9a-f]{32}")


def new_secret() -> str:
    return secrets.token_hex(16)


def private_folder() -> Path:
    folder = user_state_path("descent-grader") / "serve"
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


def link_secret(served: str, renew: bool) -> str:
    """Each assignment and course file has its own. A built-in one goes by name, to outlast a reinstallation."""
    key = served.encode() if served in built_in() else bytes(Path(served).resolve())
    path = private_folder() / f"{digest([key])[:16]}.secret"
    if renew or not path.exists():
        write_atomically(path, new_secret())
    if not SECRET.fullmatch(secret := path.read_text(errors="replace").strip()):
        raise InputError(f"{path} is damaged: restore it, or pass --new-link.")
    return secret


@contextmanager
def spool() -> Iterator[Path]:
    """A folder for uploads and reports, locked while it is in use. Those of servers that were killed are deleted."""
    home = private_folder()
    with FileLock(home / ".lock"):
        for left in home.glob("uploads-*"):
            with suppress(Timeout), FileLock(left / ".lock", timeout=0):
                shutil.rmtree(left, ignore_errors=True)
        folder = Path(tempfile.mkdtemp(prefix="uploads-", dir=home))
        in_use = FileLock(folder / ".lock")
        in_use.acquire()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        in_use.release()
