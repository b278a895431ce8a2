"""The time limit of a cell. The runner enforces a looser one from outside, for code that waits and ignores this."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

MAX_GRACE_SECONDS = 5
POLL_SECONDS = 0.1


class CellTimeout(BaseException):
    """Not an Exception, so that a student's `except Exception` does not swallow it."""


@contextmanager
def time_limit(cpu_seconds: float, wall_seconds: float) -> Iterator[None]:
    """Raises CellTimeout. Code that swallows it, or is stuck inside a library, is killed soon after."""
    expired = False

    def interrupt(*_: Any) -> None:
        nonlocal expired
        expired = True
        raise CellTimeout

    with _alarm(interrupt, cpu_seconds, wall_seconds):
        yield
    if expired:
        raise CellTimeout


if sys.platform == "win32":

    @contextmanager
    def _alarm(interrupt: Callable[..., None], cpu_seconds: float, wall_seconds: float) -> Iterator[None]:
        """Windows has no timers that signal, so a thread looks at the clocks."""
        done, cpu_end, wall_end = threading.Event(), time.process_time() + cpu_seconds, time.monotonic() + wall_seconds

        def watch() -> None:
            while not done.wait(POLL_SECONDS):
                if time.process_time() > cpu_end or time.monotonic() > wall_end:
                    signal.raise_signal(signal.SIGINT)
                    return

        signal.signal(signal.SIGINT, lambda *_: done.is_set() or interrupt())
        threading.Thread(target=watch, daemon=True).start()
        try:
            yield
        finally:
            done.set()

else:

    @contextmanager
    def _alarm(interrupt: Callable[..., None], cpu_seconds: float, wall_seconds: float) -> Iterator[None]:
        signal.signal(signal.SIGPROF, interrupt)
        signal.signal(signal.SIGALRM, interrupt)
        timers = {
            signal.ITIMER_PROF: cpu_seconds,
            signal.ITIMER_REAL: wall_seconds,
            signal.ITIMER_VIRTUAL: cpu_seconds + min(max(cpu_seconds, 0.5), MAX_GRACE_SECONDS),  # this one kills
        }
        for timer, seconds in timers.items():
            signal.setitimer(timer, seconds)
        try:
            yield
        finally:
            for timer in timers:
                signal.setitimer(timer, 0)
