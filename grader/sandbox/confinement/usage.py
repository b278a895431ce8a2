"""Measures a running process group from outside. Processes and files may vanish at any moment."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

FileKey = tuple[int, int]  # Device and inode.


def members(group: int) -> list[int]:
    if sys.platform == "win32":
        return [group]
    found = []
    for pid in psutil.pids():
        with suppress(OSError):
            if os.getpgid(pid) == group:
                found.append(pid)
    return found


def live_thread(pid: int) -> int:
    """An id under which to measure a process: once its main thread has exited, /proc shows its own id as empty."""
    try:
        return [int(thread.name) for thread in Path(f"/proc/{pid}/task").iterdir()][-1]
    except (OSError, IndexError):
        return pid


def tasks(pids: list[int]) -> int:
    """Processes and their threads."""
    total = 0
    for pid in pids:
        with suppress(psutil.Error):
            total += psutil.Process(pid).num_threads()
    return total


def memory(pids: list[int], *, exact: bool) -> int:
    """Resident bytes. Only the exact measure, which is slower, divides shared pages among those who share them."""
    total = 0
    for pid in pids:
        with suppress(psutil.Error, OSError):
            total += _own_share(pid) if exact and sys.platform == "linux" else psutil.Process(pid).memory_info().rss
    return total


def _own_share(pid: int) -> int:
    """Leaves out mapped libraries, which are not the student's doing."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return sum(int(line.split()[1]) * 1024 for line in lines if line.startswith(("Pss_Anon", "Pss_Shmem", "SwapPss")))


def entries(folder: Path) -> Iterator[tuple[int, os.stat_result]]:
    """The depth and status of everything under a folder. Links are not followed."""
    pending = [(1, os.fspath(folder))]
    while pending:
        depth, path = pending.pop()
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(path) as listing:
            for entry in listing:
                with suppress(FileNotFoundError):
                    status = entry.stat(follow_symlinks=False)
                    yield depth, status
                    if stat.S_ISDIR(status.st_mode):
                        pending.append((depth + 1, entry.path))


def nameless_files(pids: list[int]) -> dict[FileKey, int]:
    """The sizes of deleted files and memfds that are still open. Empty where there is no /proc."""
    sizes = {}
    for pid in pids:
        with suppress(OSError), os.scandir(f"/proc/{pid}/fd") as descriptors:
            for descriptor in descriptors:
                with suppress(OSError):
                    status = descriptor.stat()
                    if stat.S_ISREG(status.st_mode) and status.st_nlink == 0:
                        sizes[status.st_dev, status.st_ino] = status.st_size
    return sizes


def mapped_nameless_inodes(pids: list[int], scratch: Path) -> set[int]:
    """Deleted scratch files and memfds that a memory mapping keeps alive."""
    places = (b" " + os.fsencode(scratch.resolve()) + b"/", b" /memfd:")
    inodes = set()
    for pid in pids:
        with suppress(OSError):
            for line in Path(f"/proc/{pid}/maps").read_bytes().splitlines():
                if line.endswith(b" (deleted)") and any(place in line for place in places):
                    inodes.add(int(line.split()[4]))
    return inodes
