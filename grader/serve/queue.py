"""Who is let in, whose turn it is, and how long reports are kept.

`jobs` uploads are checked at once, in order of arrival. One that takes long stops counting towards these, so that an
endless loop holds up nobody. If more than `jobs` are long and others wait, the latest is stopped, to start again later.
"""

import math
import shutil
import time
from collections import deque
from collections.abc import Callable
from threading import Condition

from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

from grader.reports.wording import count
from grader.serve.limits import Limits, Share
from grader.serve.uploads import WORK, Outcome, Sender, Upload

RETRY_SECONDS = 30
SWEEP_SECONDS = 60
STOPPING = Outcome("The server is stopping. Try again in a few minutes.", 503)
WITHDRAWN = Outcome("This upload was deleted.", 410)


class Queue:
    def __init__(self, limits: Limits, jobs: int) -> None:
        self.limits, self.jobs = limits, jobs
        self._changed = Condition()
        self._uploads: dict[str, Upload] = {}  # all that their senders can still see, oldest first
        self._waiting: list[Upload] = []
        self._running: list[Upload] = []
        self._recent: deque[tuple[float, Sender]] = deque()
        self._idle: set[int] = set()
        self.is_closed = False

    def refuse_unless_room(self, sender: Sender, size: int) -> None:
        limits = self.limits
        with self._changed:
            if self.is_closed:
                raise ServiceUnavailable(STOPPING.summary, retry_after=RETRY_SECONDS)
            unfinished = [upload for upload in self._waiting + self._running if not upload.outcome]
            self._refuse_beyond(limits.browser, "You have", lambda one: one.browser == sender.browser, unfinished)
            self._refuse_beyond(
                limits.address, "Your network has", lambda one: one.address == sender.address, unfinished
            )
            held = sum(upload.size for upload in unfinished)
            if len(unfinished) >= limits.unfinished or held + size > limits.unfinished_bytes:
                raise ServiceUnavailable("The queue is full. Try again in a minute.", retry_after=RETRY_SECONDS)

    def add(self, upload: Upload) -> None:
        with self._changed:
            self.refuse_unless_room(upload.sender, upload.size)
            self._recent.append((upload.arrived, upload.sender))
            self._uploads[upload.id] = upload
            self._waiting.append(upload)
            self._changed.notify_all()

    def find(self, id: str) -> Upload | None:
        upload = self._uploads.get(id)
        return upload if upload and not self._is_expired(upload) else None

    def of_browser(self, browser: str) -> list[Upload]:
        with self._changed:
            return [one for one in self._uploads.values() if one.sender.browser == browser and self.find(one.id)]

    def place(self, upload: Upload) -> int:
        """From 1, among those that wait for the same kind of turn. It is 0 for an upload that does not wait."""
        with self._changed:
            line = [other for other in self._waiting if other.is_long == upload.is_long]
        return line.index(upload) + 1 if upload in line else 0

    def take(self, lane: int) -> Upload | None:
        """Waits for the next upload, or gives None once closed. The first idle lane gets it, being the warmest."""
        with self._changed:
            self._idle.add(lane)
            while not (self.is_closed or (upload := lane == min(self._idle) and self._next())):
                if not self._changed.wait(SWEEP_SECONDS):
                    self._sweep()
            self._idle.remove(lane)
            if self.is_closed or not upload:
                return None
            self._waiting.remove(upload)
            self._running.append(upload)
            self._changed.notify_all()
            return upload

    def may_go_on(self, upload: Upload, seconds: float) -> bool:
        """Asked while it runs. After a no, its lane stops it and need tell nothing more."""
        with self._changed:
            if not upload.is_long and seconds >= self.limits.patience_seconds:
                upload.is_long = True
                self._changed.notify_all()
            if not (self.is_closed or (upload.is_long and upload.outcome) or self._is_in_the_way(upload)):
                return True
            self._running.remove(upload)
            if not upload.outcome:
                self._waiting.append(upload)
                self._waiting.sort(key=lambda one: one.arrived)
            self._changed.notify_all()
            return False

    def finish(self, upload: Upload, outcome: Outcome) -> None:
        shutil.rmtree(upload.folder if upload.outcome else upload.folder / WORK, ignore_errors=True)
        with self._changed:
            self._running.remove(upload)
            self._end(upload, outcome)
            self._sweep()
            self._changed.notify_all()

    def withdraw(self, upload: Upload) -> None:
        """A short run is left to end, which costs less than a new worker."""
        with self._changed:
            self._uploads.pop(upload.id, None)
            if upload in self._waiting:
                self._waiting.remove(upload)
            self._end(upload, WITHDRAWN)
            shutil.rmtree(upload.folder, ignore_errors=True)

    def close(self) -> None:
        with self._changed:
            self.is_closed = True
            for upload in self._waiting + self._running:
                self._end(upload, STOPPING)
            self._changed.notify_all()

    def _refuse_beyond(self, share: Share, who: str, owns: Callable[[Sender], bool], unfinished: list[Upload]) -> None:
        if sum(owns(upload.sender) for upload in unfinished) >= share.at_once:
            queued = f"{who} {count(share.at_once, 'upload')} in the queue."
            raise TooManyRequests(f"{queued} Try again when one has been checked.", retry_after=RETRY_SECONDS)
        since = time.time() - self.limits.period_seconds
        while self._recent and self._recent[0][0] <= since:
            self._recent.popleft()
        if len(times := [at for at, sender in self._recent if owns(sender)]) >= share.in_period:
            made = f"{who} made {share.in_period} uploads in {self.limits.period_seconds / 60:g} minutes."
            wait = math.ceil(times[0] - since)
            raise TooManyRequests(f"{made} Try again in {count(math.ceil(wait / 60), 'minute')}.", retry_after=wait)

    def _end(self, upload: Upload, outcome: Outcome) -> None:
        upload.outcome = upload.outcome or outcome
        upload.ended.set()

    def _next(self) -> Upload | None:
        free = {kind for kind in (False, True) if sum(one.is_long == kind for one in self._running) < self.jobs}
        return next((upload for upload in self._waiting if upload.is_long in free), None)

    def _is_in_the_way(self, upload: Upload) -> bool:
        long = sorted((one for one in self._running if one.is_long), key=lambda one: one.arrived)
        return upload in long[self.jobs :][-1:] and not self._idle and self._next() is not None

    def _is_expired(self, upload: Upload) -> bool:
        return upload.arrived + self.limits.keep_seconds <= time.time()

    def _sweep(self) -> None:
        """Where there is too much to keep, the oldest reports go early."""
        kept = size = 0
        for upload in reversed(list(self._uploads.values())):
            if upload.outcome:
                kept, size = kept + 1, size + upload.outcome.size
            is_surplus = upload.outcome and (kept > self.limits.kept or size > self.limits.kept_bytes)
            if is_surplus or self._is_expired(upload):
                self.withdraw(upload)
