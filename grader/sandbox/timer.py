"""The time limit of a cell. The runner enforces a looser one from outside, for code that ignores this."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class CellTimeout(BaseException):
    """Not an Exception, so that a student's `except Exception` does not swallow it."""


def _interrupt(*_: Any) -> None:
    raise CellTimeout


@contextmanager
def time_limit(cpu_seconds: float, wall_seconds: float) -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    timers = [(signal.ITIMER_PROF, signal.SIGPROF, cpu_seconds), (signal.ITIMER_REAL, signal.SIGALRM, wall_seconds)]
    for timer, alarm, seconds in timers:
        signal.signal(alarm, _interrupt)
        signal.setitimer(timer, seconds)
    try:
        yield
    finally:
        for timer, _, _ in timers:
            signal.setitimer(timer, 0)
