"""Spreads the grading step over this machine's cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache
from typing import Any, Protocol, TypeVar

import psutil

from grader.assignment.data import table
from grader.assignment.loading import load_assignment
from grader.batch.memory import release_after, tune_for_judging
from grader.batch.request import Request
from grader.batch.step import Graded, Grader
from grader.errors import InputError
from grader.intake.model import HandIn
from grader.runner.nursery import CLEAN_UP_SECONDS, Nursery
from grader.runner.sharing import LARGE
from grader.sandbox.confinement.policy import unavailable

T = TypeVar("T")

# In a worker:
_requests: list[Request] = []
_nursery: Nursery | None = None


class Workers(Protocol):
    size: int

    def submit(self, hand_in: HandIn, stored: bytes | None, reseed: int | None = None) -> Future[Graded]: ...

    def close(self) -> None: ...


class LocalWorkers:
    """Each worker judges in its own process, and has its own warm parent to fork runs from."""

    def __init__(self, request: Request, size: int, nursery: Nursery | None = None) -> None:
        self.size, self.request = size, request
        self._pool, self._index = _Pool([request], size, nursery), 0

    @classmethod
    def sharing(cls, requests: list[Request], size: int, nursery: Nursery | None) -> list["LocalWorkers"]:
        """One for each request, all with the same processes."""
        pool, views = _Pool(requests, size, nursery), [cls(request, size) for request in requests]
        for index, view in enumerate(views):
            view._pool, view._index = pool, index
        return views

    def submit(self, hand_in: HandIn, stored: bytes | None, reseed: int | None = None) -> Future[Graded]:
        if self._pool.is_about_to_fork and len(self.request.data or b"") > LARGE:
            _parse_for_all(self.request)
        return self._pool.submit(_grade, self._index, hand_in, stored, reseed)

    def close(self) -> None:
        self._pool.close()


class LoneWorker:
    """For a server. It is spawned, since a fork would inherit the locks and connections of the server's threads."""

    def __init__(self, requests: list[Request]) -> None:
        self._pool = _Pool(requests, 1, None, spawn=True)

    def submit(self, task: Callable[..., T], index: int, *arguments: object) -> Future[T]:
        """The task gets the request of that index, then the arguments."""
        return self._pool.submit(_with_request, task, index, *arguments)

    def close(self) -> None:
        """The next task starts another process."""
        self._pool.close()


class _Pool:
    """Requests can hold large data files, so each worker gets them once."""

    def __init__(self, requests: list[Request], size: int, nursery: Nursery | None, spawn: bool = False) -> None:
        self._requests, self._size, self._nursery = requests, size, nursery
        self._method = "fork" if sys.platform == "linux" and not spawn else "spawn"
        self._pool: ProcessPoolExecutor | None = None

    @property
    def is_about_to_fork(self) -> bool:
        return self._pool is None and self._method == "fork"

    def submit(self, task: Callable[..., T], *arguments: object) -> Future[T]:
        if self._pool is None:
            context = multiprocessing.get_context(self._method)
            self._pool = ProcessPoolExecutor(self._size, context, _begin, (self._requests, self._nursery))
            if self._nursery:
                self._nursery.is_shared = True
        try:
            return self._pool.submit(task, *arguments)
        except BrokenProcessPool:
            self.close()
            return self.submit(task, *arguments)

    def close(self) -> None:
        """A worker's runs end with it, so there is no need to wait for one that is busy."""
        pool: Any = self._pool  # before Python 3.14, there is no public way to end a pool's workers
        if pool is None:
            return
        self._pool = None
        workers = list(pool._processes.values())
        servers = [server for worker in workers for server in _children(worker.pid)]
        for worker in workers:
            worker.terminate()
        pool._result_queue._writer.close()  # or the pool would wait for the rest of a result that was cut short
        pool.shutdown(cancel_futures=True)
        deadline = time.monotonic() + CLEAN_UP_SECONDS
        while any(map(_is_alive, servers)) and time.monotonic() < deadline:
            time.sleep(0.005)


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


def _parse_for_all(request: Request) -> None:
    """The workers inherit the numbers, and so hold one copy between them."""
    if request.data and (spec := load_assignment(request.folder).homework.data):
        with suppress(ValueError):  # the checks that read it will tell
            table(request.data, spec.columns)


def _children(pid: int) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return list(psutil.Process(pid).children())
    return []


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return bool(process.status() != psutil.STATUS_ZOMBIE)
    return False


def _begin(requests: list[Request], nursery: Nursery | None) -> None:
    global _requests, _nursery
    _requests, _nursery = requests, nursery
    gc.freeze()
    tune_for_judging()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@cache
def _grader(index: int) -> Grader:
    return Grader(_requests[index], nursery=_nursery)


def _grade(index: int, hand_in: HandIn, stored: bytes | None, reseed: int | None) -> Graded:
    graded = _grader(index).grade(hand_in, stored, reseed=reseed)
    gc.collect()  # evidence is a web of cycles around large arrays, which the collector's counts underrate
    release_after(graded.evidence)
    return graded


def _with_request(task: Callable[..., T], index: int, *arguments: object) -> T:
    return task(_requests[index], *arguments)
