"""Spreads the grading step over the workers of a dask.distributed scheduler, which share no files with this machine."""

import logging
import os
import pickle
import socket
import tempfile
import threading
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import Future, InvalidStateError
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from grader.assignment.catalogue import BUILT_IN
from grader.batch.request import Request, assignment_files, code_digest
from grader.batch.step import Graded, Grader
from grader.batch.workers import must_confine
from grader.errors import InputError
from grader.intake.model import HandIn
from grader.runner.launcher import Launcher, RunnerFault, launcher
from grader.sandbox.job import Job

CONNECT_SECONDS = 10.0  # for the scheduler to answer, and again for its first worker
DESERTED_SECONDS = 300.0  # with no worker left: long enough for a batch queue to replace one
POLL_SECONDS = 0.5
IDLE_SECONDS = 120.0  # until a worker tidies up after a client that vanished
MAX_ASSIGNMENT_BYTES = 64 * 2**20


class _Order(Struct, frozen=True):
    """Travels with every submission, so that a worker which joins or restarts needs no introduction."""

    id: str
    request: Request
    name: str  # of the assignment's folder
    built_in: bool
    files: dict[str, bytes]
    unconfined: bool


class ClusterWorkers:
    """Dask moves a dead worker's jobs to the others. Whatever is wrong with the cluster itself is an InputError."""

    def __init__(self, request: Request, address: str, *, unconfined: bool = False) -> None:
        self._order, self._address = _order_for(request, unconfined), address
        self._client = _connect(address)
        self._executor = self._client.get_executor(pure=False)
        self._waiting: set[Future[Graded]] = set()
        self._failure: InputError | None = None
        self._closed = threading.Event()
        self.size: int = sum(self._client.nthreads().values()) or 1
        threading.Thread(target=self._watch, daemon=True).start()

    def submit(self, hand_in: HandIn, stored: bytes | None, reseed: int | None = None) -> Future[Graded]:
        future: Future[Graded] = Future()
        self._waiting.add(future)
        if self._failure:
            raise self._failure
        if self._client.status != "running":
            raise self._lost()
        # As bytes, so that a worker compares its code with ours before it builds any of our classes.
        parcel = pickle.dumps((self._order, hand_in, stored, reseed))
        self._executor.submit(_grade, code_digest(), parcel).add_done_callback(partial(self._receive, future))
        return future

    def close(self) -> None:
        self._closed.set()
        if self._client.status == "running":
            with suppress(Exception):  # a worker that is not told tidies up by itself later
                self._client.run(_end_session, self._order.id, on_error="ignore", callback_timeout=CONNECT_SECONDS)
        self._client.close()

    def _receive(self, future: Future[Graded], task: Future[Graded | Exception]) -> None:
        from distributed import KilledWorker

        if task.cancelled():
            self._settle(future, self._lost())
        elif (error := task.exception()) is None:
            self._settle(future, task.result())
        elif isinstance(error, KilledWorker):
            self._settle(future, error)
        else:  # `_grade` returns its errors, so it never started
            cause = _one_line(error.__cause__ or error)
            advice = "Install this version of descent-grader on the scheduler and on every worker."
            self._settle(future, InputError(f"The cluster at {self._address} cannot run the grader: {cause}. {advice}"))

    def _settle(self, future: Future[Graded], outcome: Graded | BaseException) -> None:
        self._waiting.discard(future)
        with suppress(InvalidStateError):  # the watcher and a late answer may both come here
            if isinstance(outcome, BaseException):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)

    def _watch(self) -> None:
        """Follow the number of workers, and never leave a future waiting for a cluster that is gone."""
        staffed = time.monotonic()
        while not self._closed.wait(POLL_SECONDS):
            try:
                threads = sum(self._client.nthreads(callback_timeout=DESERTED_SECONDS).values())
            except Exception:  # a closed client fails in several ways
                return self._give_up(self._lost())
            if threads:
                self.size, staffed = threads, time.monotonic()
            elif time.monotonic() - staffed > DESERTED_SECONDS:
                return self._give_up(_interrupted(f"The scheduler at {self._address} has no workers left."))

    def _give_up(self, failure: InputError) -> None:
        self._failure = failure
        for future in list(self._waiting):
            self._settle(future, failure)

    def _lost(self) -> InputError:
        return _interrupted(f"The connection to the scheduler at {self._address} was lost.")


def _interrupted(cause: str) -> InputError:
    return InputError(f"{cause} Finished results are kept: the same command carries on.")


def _one_line(error: BaseException) -> str:
    return " ".join(str(error).split()).rstrip(".") or type(error).__name__


def _order_for(request: Request, unconfined: bool) -> _Order:
    folder = Path(request.folder)
    files = assignment_files(folder)
    if sum(map(len, files.values())) > MAX_ASSIGNMENT_BYTES:
        raise InputError(
            f"The files in {folder} exceed the {MAX_ASSIGNMENT_BYTES // 2**20} MB that can be sent to workers: "
            "move what the checks do not need into a subfolder."
        )
    return _Order(uuid.uuid4().hex, request, folder.name, folder.parent == BUILT_IN, files, unconfined)


def _connect(address: str) -> Any:
    try:
        import dask.config
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs dask.distributed: install descent-grader's `cluster` extra.") from None
    dask.config.set({"distributed.admin.large-graph-warning-threshold": "1TB"})  # hand-ins are the graph
    for name in ("distributed", "distributed.client"):  # each failure gets one line of ours, not Dask's tracebacks
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # a malformed address, a TLS setting and another kind of server each raise their own
        raise InputError(f"Cannot reach a Dask scheduler at {address}: {_one_line(error)}.") from None
    try:
        client.wait_for_workers(1, timeout=CONNECT_SECONDS)
    except OSError:
        client.close()
        raise InputError(f"The scheduler at {address} has no workers: start one with `dask worker`.") from None
    return client


# The rest runs on the workers. Their threads take turns, except while they wait for a student's code: an
# instructor's checks need not be thread-safe, and the judge would hold the interpreter's lock anyway.
_turn = threading.Lock()
_sessions: dict[str, "_Session"] = {}


def _grade(code: str, parcel: bytes) -> Graded | Exception:
    try:
        with _turn:
            if code != code_digest():
                raise InputError("It has another version of descent-grader: install this one, and restart it.")
            order, hand_in, stored, reseed = pickle.loads(parcel)
            if order.id not in _sessions:
                _sessions[order.id] = _Session(order)
            return _sessions[order.id].grade(hand_in, stored, reseed)
    except (InputError, OSError) as error:
        return InputError(f"The worker on {socket.gethostname()} (process {os.getpid()}) cannot grade. {error}")
    except Exception as error:
        return RuntimeError(repr(error))


def _end_session(id: str) -> None:
    """Dask calls this on the worker's event loop, which must not wait for its turn."""
    if session := _sessions.get(id):
        session.abandoned.set()
        session.close_after(0)


class _Session:
    """What a worker keeps between the submissions of one run: the assignment, and a warm runner for each thread."""

    def __init__(self, order: _Order) -> None:
        self.abandoned = threading.Event()
        self._id, self._busy = order.id, 0
        self._idle: list[Grader] = []
        self._timer: threading.Timer | None = None
        self._resources = ExitStack()
        confined = must_confine(order.unconfined)
        hidden = (*order.request.hidden, order.request.folder)  # the file system may be shared after all
        self._request = replace(order.request, folder=str(self._folder(order)), confined=confined, hidden=hidden)

    def grade(self, hand_in: HandIn, stored: bytes | None, reseed: int | None) -> Graded:
        self._busy += 1
        try:
            grader = self._idle.pop() if self._idle else self._new_grader()
            graded = grader.grade(hand_in, stored, reseed=reseed)
            self._idle.append(grader)  # not after an exception, which may have left its runner in mid-answer
            return graded
        finally:
            self._busy -= 1
            self.close_after(0 if self.abandoned.is_set() else IDLE_SECONDS)

    def close_after(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = timer = threading.Timer(seconds, self._close)
        timer.daemon = True
        timer.start()

    def _close(self) -> None:
        with _turn:
            if not self._busy and _sessions.get(self._id) is self:
                del _sessions[self._id]
                self._resources.close()

    def _new_grader(self) -> Grader:
        started = launcher(confined=self._request.confined, hidden=self._request.unreadable)
        self._resources.callback(started.close)
        return Grader(self._request, _TurnTaking(started, self.abandoned))

    def _folder(self, order: _Order) -> Path:
        if order.built_in:
            if assignment_files(BUILT_IN / order.name) != order.files:
                raise InputError(f"Its copy of the {order.name} assignment differs: install the same descent-grader.")
            return BUILT_IN / order.name
        folder = Path(self._resources.enter_context(tempfile.TemporaryDirectory(prefix="grader-")), order.name)
        for name, content in order.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return folder.resolve()


class _TurnTaking:
    """A launcher that lets other threads have their turn while it waits, and stops a run that nobody awaits."""

    def __init__(self, inner: Launcher, abandoned: threading.Event) -> None:
        self._inner, self._abandoned = inner, abandoned

    def start(self, job: Job) -> int:
        with self._out_of_turn():
            return self._inner.start(job)

    def wait(self, seconds: float) -> int | None:
        with self._out_of_turn():
            return self._inner.wait(seconds)

    def close(self) -> None:
        self._inner.close()

    @contextmanager
    def _out_of_turn(self) -> Iterator[None]:
        if self._abandoned.is_set():
            raise RunnerFault("grading was stopped")
        _turn.release()
        try:
            yield
        finally:
            _turn.acquire()
