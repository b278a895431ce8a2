"""The time limit of a cell. The runner enforces a looser one from outside, for code that waits and ignores this."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

MAX_GRACE_SECONDS = 5


class CellTimeout(BaseException):
    """Not an Exception, so that a student's `except Exception` does not swallow it."""


@contextmanager
def time_limit(cpu_seconds: float, wall_seconds: float) -> Iterator[None]:
    """Raises CellTimeout. Code that swallows it, or is stuck inside a library, is killed by SIGVTALRM soon after."""
    if sys.platform == "win32":
        yield
        return
    expired = False

    def interrupt(*_: Any) -> None:
        nonlocal expired
        expired = True
        raise CellTimeout

    signal.signal(signal.SIGPROF, interrupt)
    signal.signal(signal.SIGALRM, interrupt)
    timers = {
        signal.ITIMER_PROF: cpu_seconds,
        signal.ITIMER_REAL: wall_seconds,
        signal.ITIMER_VIRTUAL: cpu_seconds + min(max(cpu_seconds, 0.5), MAX_GRACE_SECONDS),
    }
    for timer, seconds in timers.items():
        signal.setitimer(timer, seconds)
    try:
        yield
    finally:
        for timer in timers:
            signal.setitimer(timer, 0)
    if expired:
        raise CellTimeout
