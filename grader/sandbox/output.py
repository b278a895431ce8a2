"""Captures what a student prints. Endless printing keeps its beginning and its end, where results usually are."""

import io
from collections import deque
from typing import Any

from grader.evidence.records import Output, Unseen
from grader.sandbox.recorder import clean, recorder

HEAD = 100_000  # characters per statement
TAIL_WRITES = 400
TAIL_WIDTH = 500
MAX_TOTAL = 2_000_000
SPARING = 1_000  # characters of head, and of tail, once the total is spent


class Capture(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self) -> None:
        self.buffer = _Bytes(self)
        self._head: list[str] = []
        self._tail: deque[str] = deque(maxlen=TAIL_WRITES)
        self._room = HEAD
        self._total = 0
        self._written = 0  # since the last record

    def writable(self) -> bool:
        return True

    def reconfigure(self, **_: object) -> None:
        """Scripts written on Windows call this to switch to UTF-8."""

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if text and not recorder.probing:
            self._written += len(text)
            if self._room > 0:
                self._head.append(text[: self._room])
            if len(text) > self._room:
                self._tail.append(text[self._room :][-TAIL_WIDTH:])
            self._room = max(self._room - len(text), 0)
        return len(text)

    def send(self) -> None:
        head, tail = "".join(self._head), "".join(self._tail)
        if self._total >= MAX_TOTAL:
            tail = tail[-SPARING:]
        text = f"{head}\n{tail}" if tail else head
        if self._written > len(head) + len(tail):
            recorder.send(Unseen(recorder.place, "the middle of a very long printout"))
        self._written = 0
        self._head.clear()
        self._tail.clear()
        self._total += len(text)
        self._room = HEAD if self._total < MAX_TOTAL else SPARING
        if text:
            recorder.send(Output(recorder.tick(), recorder.place, clean(text, len(text))))


class _Bytes(io.RawIOBase):
    """For scripts that wrap `sys.stdout.buffer` in an encoding of their own."""

    def __init__(self, text: Capture) -> None:
        self._text = text

    def writable(self) -> bool:
        return True

    def write(self, content: Any) -> int:
        self._text.write(bytes(content).decode(errors="replace"))
        return len(content)

    def close(self) -> None:
        """A discarded wrapper closes its buffer, which the next script may want."""


class _Errors(Capture):
    """Results that are logged count as shown. Progress bars, which redraw their line, do not."""

    def write(self, text: str) -> int:
        return len(text) if "\r" in text else stdout.write(text)


stdout, stderr = Capture(), _Errors()
