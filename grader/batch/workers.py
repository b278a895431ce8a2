"""Spreads the grading step over this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import Protocol

from grader.batch.request import Request
from grader.batch.step import Graded, Grader
from grader.errors import InputError
from grader.intake.model import HandIn
from grader.sandbox.confinement.policy import unavailable


class Workers(Protocol):
    size: int

    def submit(self, hand_in: HandIn, stored: bytes | None, reseed: int | None = None) -> Future[Graded]: ...

    def close(self) -> None: ...


class LocalWorkers:
    """Each worker judges in its own process, and has its own warm parent to fork runs from."""

    def __init__(self, request: Request, size: int) -> None:
        self.size = size
        self._request = request
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, hand_in: HandIn, stored: bytes | None, reseed: int | None = None) -> Future[Graded]:
        if self._pool is None:
            context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
            self._pool = ProcessPoolExecutor(self.size, context, _begin)
        try:
            return self._pool.submit(_grade, self._request, hand_in, stored, reseed)
        except BrokenProcessPool:
            self._pool = None
            return self.submit(hand_in, stored, reseed)

    def close(self) -> None:
        """A worker's runs end with it, so there is no need to wait for one that is busy."""
        if self._pool:
            for worker in self._pool._processes.values():
                worker.terminate()
            self._pool.shutdown(cancel_futures=True)


def must_confine(unconfined: bool) -> bool:
    """Strangers' code is confined wherever that is possible. Elsewhere it runs only if the user says so."""
    reason = unavailable()
    if reason and not unconfined:
        raise InputError(
            f"Submissions cannot be confined here: {reason}. They would run with your rights, so grade on Linux, "
            "or pass --unconfined on a disposable machine or in a container."
        )
    return reason is None


def default_jobs() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _grader(request: Request) -> Grader:
    return Grader(request)


def _grade(request: Request, hand_in: HandIn, stored: bytes | None, reseed: int | None) -> Graded:
    return _grader(request).grade(hand_in, stored, reseed=reseed)
