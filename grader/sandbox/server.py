"""The parent that runs are forked from. It starts by exec or from the nursery, and never reads evidence.

It reads one ticket per line and answers with the child's pid and then its exit code. In unconfined spawn mode there is
no fork: the process itself runs the one job. An empty line dismisses it. If its input ends without one, the grader was
killed, and it removes the grader's run folders.
"""

import ctypes
import gc
import os
import select
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import msgspec

from grader.sandbox import generators
from grader.sandbox.confinement.policy import Confinement
from grader.sandbox.job import Ticket
from grader.sandbox.scratch import remove_tree

PIDFD_OPEN = 434  # the system call's number on every architecture
GC_THRESHOLDS = (20_000, 3, 3)  # at Python's own, a quarter of a figure's time goes to searching it for garbage


def load() -> None:
    gc.set_threshold(*GC_THRESHOLDS)
    generators.install()
    from grader.sandbox import figures

    figures.install()


def serve(mode: str, folder_prefix: str, *hidden: str) -> None:
    from grader.sandbox import child, figures, parsed

    confinement = Confinement([Path(path) for path in hidden]) if mode.endswith("confined") else None
    for count, ticket in enumerate(_tickets(Path(folder_prefix))):
        child.preload(ticket.imports)
        if count == 1:  # not for a lone submission, which would wait for it
            figures.warm_up()
        if count:
            parsed.prepare(ticket.shared_data)
        gc.freeze()  # or the child's collector would copy every page of the parent
        if mode == "spawn":
            threading.Thread(target=_end_with_input, args=(os.dup(0), Path(folder_prefix)), daemon=True).start()
            child.run(ticket.job(), None, fork=False)
        if not (pid := os.fork()):
            try:
                os.setsid()
                child.run(ticket.job(), confinement, fork=mode.startswith("fork"))
            except BaseException:
                traceback.print_exc()
            os._exit(1)
        _attend(pid)


def _tickets(folder_prefix: Path) -> Iterator[Ticket]:
    while (line := sys.stdin.buffer.readline()).endswith(b"}\n"):
        yield msgspec.json.decode(line, type=Ticket)
    if not line.endswith(b"\n"):
        remove_folders(folder_prefix)


def remove_folders(prefix: Path) -> None:
    """Only ever run folders: after an upgrade in mid-run, an older grader may have passed another path here."""
    for folder in prefix.parent.glob("grader-run-*"):
        if folder.name.startswith(prefix.name) and not folder.is_symlink():
            remove_tree(folder)


def _attend(pid: int) -> None:
    """Wait for the child or for the end of the input, then end whatever the child started."""
    handle = _pidfd_open(pid)
    _answer(pid)
    select.select([0, handle], [], [])
    for kill in (os.kill, os.killpg):
        with suppress(ProcessLookupError):
            kill(pid, signal.SIGKILL)
    status = os.waitpid(pid, 0)[1]
    os.close(handle)
    _answer(os.waitstatus_to_exitcode(status))


def _pidfd_open(pid: int) -> int:
    """Builds of Python for old systems, such as conda-forge's and uv's, lack `os.pidfd_open`."""
    if (handle := ctypes.CDLL(None, use_errno=True).syscall(PIDFD_OPEN, pid, 0)) < 0:
        raise OSError(ctypes.get_errno(), "pidfd_open")
    return handle


def _answer(number: int) -> None:
    with suppress(BrokenPipeError):
        os.write(1, b"%d\n" % number)


def _end_with_input(descriptor: int, folder_prefix: Path) -> NoReturn:
    os.read(descriptor, 1)
    remove_folders(folder_prefix)
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


if __name__ == "__main__":
    load()
    serve(*sys.argv[1:])
    os._exit(0)  # unloading the scientific stack takes longer than a light submission
