"""Stops a computation of our own that takes too long. It uses no signal, so it works on any thread and platform."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
POLL_SECONDS = 0.5


class Overdue(BaseException):
    """Not an Exception, so that a check's `except Exception` does not swallow it."""


def within(cpu_seconds: float, compute: Callable[[], T]) -> T:
    """Raises Overdue once this process has spent that long. A single call into C is not interrupted."""
    thread, deadline = ctypes.c_ulong(threading.get_ident()), time.process_time() + cpu_seconds
    finished, interrupting = threading.Event(), threading.Lock()

    def watch() -> None:
        while not finished.wait(POLL_SECONDS):
            with interrupting:  # so that nothing is raised in the caller after `within` has ended
                if time.process_time() > deadline and not finished.is_set():
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Overdue))
                    return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return compute()
    finally:
        with interrupting:
            finished.set()
        watcher.join()
