"""Spreads the grading step over the workers of a dask.distributed scheduler, which share no files with this machine."""

import logging
import pickle
import threading
import time
import uuid
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from grader.assignment.catalogue import BUILT_IN
from grader.batch.cluster_node import Order, end_session, grade_parcel
from grader.batch.request import Request, assignment_files, code_digest
from grader.batch.step import Graded
from grader.errors import InputError
from grader.intake.model import HandIn
from grader.runner.sharing import LARGE

CONNECT_SECONDS = 10.0  # for the scheduler to answer, and again for its first worker
DESERTED_SECONDS = 300.0  # with no worker left: long enough for a batch queue to replace one
POLL_SECONDS = 0.5
MAX_ASSIGNMENT_BYTES = 64 * 2**20

_Work = tuple[HandIn, bytes | None, int | None]


class ClusterWorkers:
    """Dask moves a dead worker's jobs to the others. Whatever is wrong with the cluster itself is an InputError."""

    def __init__(self, request: Request, address: str, *, unconfined: bool = False) -> None:
        self._order, self._address = _order_for(request, unconfined), address
        # Such an order goes only to workers that ask for it.
        self._is_bulky = len(request.data or b"") + sum(map(len, self._order.files.values())) > LARGE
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
        self._send(future, (hand_in, stored, reseed), None if self._is_bulky else self._order)
        return future

    def close(self) -> None:
        self._closed.set()
        if self._client.status == "running":
            with suppress(Exception):  # a worker that is not told tidies up by itself later
                self._client.run(end_session, self._order.id, on_error="ignore", callback_timeout=CONNECT_SECONDS)
        self._client.close()

    def _send(self, future: Future[Graded], work: _Work, order: Order | None) -> None:
        """As bytes, so that a worker compares its code with ours before it builds any of our classes."""
        task = self._executor.submit(grade_parcel, code_digest(), pickle.dumps((self._order.id, order, *work)))
        task.add_done_callback(partial(self._receive, future, work))

    def _send_whole(self, future: Future[Graded], work: _Work) -> None:
        try:
            self._send(future, work, self._order)
        except Exception:  # a closed client fails in several ways
            self._settle(future, self._lost())

    def _receive(self, future: Future[Graded], work: _Work, task: Future[Graded | Exception | None]) -> None:
        from distributed import KilledWorker

        if task.cancelled():
            self._settle(future, self._lost())
        elif (error := task.exception()) is None:
            if (outcome := task.result()) is None:
                self._send_whole(future, work)
            else:
                self._settle(future, outcome)
        elif isinstance(error, KilledWorker):
            self._settle(future, error)
        else:  # `grade_parcel` returns its errors, so it never started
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


def _order_for(request: Request, unconfined: bool) -> Order:
    folder = Path(request.folder)
    files = assignment_files(folder)
    if sum(map(len, files.values())) > MAX_ASSIGNMENT_BYTES:
        raise InputError(
            f"The files in {folder} exceed the {MAX_ASSIGNMENT_BYTES // 2**20} MB that can be sent to workers: "
            "move what the checks do not need into a subfolder."
        )
    return Order(uuid.uuid4().hex, request, folder.name, folder.parent == BUILT_IN, files, unconfined)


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
