"""Bounds on memory, disk and processes, with or without confinement. Sizes are in bytes."""

import sys
from contextlib import suppress
from pathlib import Path

from grader.sandbox.confinement import usage

MB = 2**20
MAX_OPEN_FILES = 1024
MAX_FILES = 10_000
MAX_DEPTH = 64
# glibc reserves 64 MB of addresses for each thread, and libraries map far more than they touch.
SPARE_ADDRESSES = 4096 * MB


def set_limits(memory: int, file_size: int) -> None:
    """In the child, before confinement. `memory` is on top of what the process holds already."""
    if sys.platform == "win32":
        return
    import resource

    bounds = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: file_size, resource.RLIMIT_NOFILE: MAX_OPEN_FILES}
    if sys.platform == "linux":
        mapped, _, _, _, _, data, _ = map(int, Path("/proc/self/statm").read_bytes().split())
        bounds[resource.RLIMIT_DATA] = data * resource.getpagesize() + memory
        bounds[resource.RLIMIT_AS] = mapped * resource.getpagesize() + memory + SPARE_ADDRESSES
        with suppress(OSError):  # If the machine runs out all the same, the submission goes first.
            Path("/proc/self/oom_score_adj").write_bytes(b"1000")
    for kind, wanted in bounds.items():
        _, hard = resource.getrlimit(kind)
        bound = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(kind, (bound, bound))


def cut_short(scratch: Path, disk: int) -> bool:
    """Whether a file has reached a limit on size that is this machine's, and lower than a run is due."""
    if sys.platform == "win32":
        return False
    import resource

    _, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    return 0 <= hard < disk and any(status.st_size == hard for _, status in usage.entries(scratch))


def exceeded(group: int, scratch: Path, *, memory: int, disk: int, processes: int) -> str | None:
    """The bound that the process group has broken, as a phrase that follows "Your code", or None."""
    pids = [usage.live_thread(pid) for pid in usage.members(group)]
    if len(pids) > processes:
        return f"ran more than {processes} processes at once"
    if usage.memory(pids, exact=False) > memory and usage.memory(pids, exact=True) > memory:
        return f"used more than {memory / MB:,.0f} MB of memory"
    try:
        return _disk_exceeded(pids, scratch, disk)
    except OSError:
        return "made a folder that cannot be measured"


def _disk_exceeded(pids: list[int], scratch: Path, disk: int) -> str | None:
    sizes = usage.nameless_files(pids)
    for count, (depth, status) in enumerate(usage.entries(scratch), start=1):
        if count > MAX_FILES:
            return f"made more than {MAX_FILES:,} files"
        if depth > MAX_DEPTH:
            return f"nested folders more than {MAX_DEPTH} deep"
        sizes[status.st_dev, status.st_ino or count] = status.st_size  # Listings on Windows give no inode.
    if sum(sizes.values()) > disk:
        return f"wrote more than {disk / MB:,.0f} MB of files"
    if _holds_unmeasurable_file(pids, scratch):
        return "kept a deleted file whose size cannot be measured"
    return None


def _holds_unmeasurable_file(pids: list[int], scratch: Path) -> bool:
    """A deleted file that is mapped but not open shows no size. Python's own mmap keeps its file open."""
    if not (mapped := usage.mapped_nameless_inodes(pids, scratch)):
        return False
    unopened = mapped - {inode for _, inode in usage.nameless_files(pids)}
    # Look again, since the file may just have been closed and unmapped.
    return bool(unopened and unopened & usage.mapped_nameless_inodes(pids, scratch))
