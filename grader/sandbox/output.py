"""Captures what a student prints. Endless printing keeps its beginning and its end, where results usually are."""

import io
from collections import deque

from grader.evidence.records import Output
from grader.sandbox.recorder import clean, recorder

HEAD = 100_000  # characters per statement
TAIL_WRITES = 400
MAX_TOTAL = 2_000_000


class Capture(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, *, keep: bool) -> None:
        self._keep = keep
        self._head: list[str] = []
        self._tail: deque[str] = deque(maxlen=TAIL_WRITES)
        self._size = 0
        self._total = 0

    def writable(self) -> bool:
        return True

    def reconfigure(self, **_: object) -> None:
        """Scripts written on Windows call this to switch to UTF-8."""

    def write(self, text: str) -> int:
        if self._keep:
            if self._size < (HEAD if self._total < MAX_TOTAL else HEAD // 100):
                self._head.append(text[:HEAD])
                self._size += len(text)
            else:
                self._tail.append(text[-500:])
        return len(text)

    def send(self) -> None:
        text = "".join([*self._head, "\n" if self._tail else "", *self._tail])
        self._head.clear()
        self._tail.clear()
        self._size = 0
        self._total += len(text)
        if text and not recorder.probing:
            recorder.send(Output(recorder.tick(), recorder.place, clean(text, len(text))))
