"""What runs on each worker of a Dask cluster.

A worker's threads take turns, except while they wait for a student's code: an instructor's checks need not be
thread-safe, and the judge would hold the interpreter's lock anyway.
"""

import os
import pickle
import socket
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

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

IDLE_SECONDS = 120.0  # until a worker tidies up after a client that vanished

_turn = threading.Lock()
_sessions: dict[str, "_Session"] = {}


class Order(Struct, frozen=True):
    """Travels with a submission, so that a worker which joins or restarts needs no introduction."""

    id: str
    request: Request
    name: str  # of the assignment's folder
    built_in: bool
    files: dict[str, bytes]
    unconfined: bool


def grade_parcel(code: str, parcel: bytes) -> Graded | Exception | None:
    """None asks for the parcel again with the whole order, of which it had only the id."""
    try:
        with _turn:
            if code != code_digest():
                raise InputError("It has another version of descent-grader: install this one, and restart it.")
            id, order, hand_in, stored, reseed = pickle.loads(parcel)
            if id not in _sessions:
                if order is None:
                    return None
                _sessions[id] = _Session(order)
            return _sessions[id].grade(hand_in, stored, reseed)
    except (InputError, OSError) as error:
        return InputError(f"The worker on {socket.gethostname()} (process {os.getpid()}) cannot grade. {error}")
    except Exception as error:
        return RuntimeError(repr(error))


def end_session(id: str) -> None:
    """Dask calls this on the worker's event loop, which must not wait for its turn."""
    if session := _sessions.get(id):
        session.abandoned.set()
        session.close_after(0)


class _Session:
    """What a worker keeps between the submissions of one run: the assignment, and a warm runner for each thread."""

    def __init__(self, order: Order) -> None:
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

    def _folder(self, order: Order) -> Path:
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
