"""Each lane has a worker to itself, so that an upload which hangs or kills it takes no other along."""

import logging
import time
from collections.abc import Iterator
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from threading import Event, Thread

from grader.batch.request import Request
from grader.batch.workers import LoneWorker
from grader.reports.text import plain
from grader.serve.checking import check_upload, warm_up
from grader.serve.queue import Queue
from grader.serve.uploads import Outcome, Upload

POLL_SECONDS = 0.1
WARM_UP_SECONDS = 300
UPLOADS_PER_WORKER = 200  # each leaves an ended process behind, which lasts as long as the worker's nursery
FAILED = Outcome("The server failed while checking this. Try again, and tell your instructor if it recurs.", 500)

log = logging.getLogger(__name__)


@contextmanager
def open_lanes(requests: list[Request], queue: Queue) -> Iterator[None]:
    """Entered once they are warm. There are as many again as the queue has jobs, for uploads that take long."""
    lanes = [Lane(number, requests, queue) for number in range(2 * queue.jobs)]
    for lane in lanes:
        lane.start()
    try:
        for lane in lanes:
            lane.ready.wait()
            if lane.error:
                raise lane.error
        yield
    finally:
        queue.close()
        for lane in lanes:
            lane.join()


class Lane(Thread):
    def __init__(self, number: int, requests: list[Request], queue: Queue) -> None:
        super().__init__(daemon=True)
        self._number, self._homeworks, self._queue = number, len(requests), queue
        self._worker = LoneWorker(requests)
        self.ready = Event()
        self.error: Exception | None = None  # that kept it from warming up

    def run(self) -> None:
        while not self._queue.is_closed:
            with closing(self._worker):
                self._warm_up()
                for _ in range(UPLOADS_PER_WORKER):
                    if not ((upload := self._queue.take(self._number)) and self._check(upload)):
                        break

    def _warm_up(self) -> None:
        """A lane that fails here still takes uploads, whose senders are then told, and the cause may pass."""
        try:
            for homework in range(self._homeworks):
                future, deadline = self._worker.submit(warm_up, homework), time.monotonic() + WARM_UP_SECONDS
                while not _is_done(future) and time.monotonic() < deadline:
                    if self._queue.is_closed:
                        return
                future.result(0)
        except Exception as error:
            self.error = error
            self._worker.close()
        finally:
            self.ready.set()

    def _check(self, upload: Upload) -> bool:
        """Whether the worker is fit for another."""
        queue, started = self._queue, time.monotonic()
        try:
            future = self._worker.submit(check_upload, upload.homework, upload.folder, upload.names)
            while not _is_done(future):
                if (seconds := time.monotonic() - started) > queue.limits.check_seconds:
                    queue.finish(upload, _overdue(queue.limits.check_seconds))
                    return False
                if not queue.may_go_on(upload, seconds):
                    return False
            outcome = future.result()
        except Exception as error:
            if not upload.outcome:  # or its folder was deleted on purpose
                log.error("An upload could not be checked: %s", plain(repr(error)))
            queue.finish(upload, FAILED)
            return upload.outcome is not FAILED and not isinstance(error, BrokenProcessPool)
        queue.finish(upload, outcome)
        return True


def _is_done(future: Future) -> bool:
    return bool(wait([future], POLL_SECONDS).done)


def _overdue(seconds: float) -> Outcome:
    return Outcome(
        f"This was stopped after {seconds / 60:.3g} minutes, which is all that a self-check gets. "
        "Look for a loop that never ends, or upload it without your longest experiments.",
        422,
    )
