"""Keeps multiprocessing working without /dev/shm, which every submission on the machine would share."""

import _multiprocessing
import ctypes
import mmap
import multiprocessing.heap
import os
import sys
from typing import Any

from grader.sandbox.confinement.kernel import checked, libc

_NamedSemLock: Any = _multiprocessing.SemLock
_pages: list[mmap.mmap] = []  # A SemLock holds only an address, so its page has to be kept for it.


class _AnonymousSemLock(_NamedSemLock):
    """A semaphore in shared anonymous memory, which only forks of this process can reach."""

    def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> Any:
        if not unlink:
            raise PermissionError("While work is being graded, multiprocessing can only use the 'fork' start method.")
        page = mmap.mmap(-1, mmap.PAGESIZE)
        _pages.append(page)
        address = ctypes.addressof(ctypes.c_char.from_buffer(page))
        checked(libc.sem_init(ctypes.c_void_p(address), 1, value))
        return _NamedSemLock._rebuild(address, kind, maxvalue, None)


def avoid_dev_shm() -> None:
    vars(_multiprocessing)["SemLock"] = _AnonymousSemLock
    contexts: Any = multiprocessing.context  # whichever start method is asked for, or is the default, workers fork
    fork = contexts._default_context._default_context = multiprocessing.get_context("fork")
    contexts._concrete_contexts.update(spawn=fork, forkserver=fork)
    multiprocessing.heap.Arena._dir_candidates = []  # type: ignore[attr-defined]
    # joblib's workers would need named semaphores. With this, scikit-learn's n_jobs runs in one process.
    os.environ["JOBLIB_MULTIPROCESSING"] = "0"
    if joblib := sys.modules.get("joblib"):  # Loaded before the fork, it has read the variable already.
        joblib.parallel_config(backend="sequential")
