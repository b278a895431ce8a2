"""The stream that evidence is written to. There is one per process, since patched libraries write to it."""

import os
import zlib
from collections.abc import Callable
from typing import Any

import numpy as np

from grader.evidence.frames import frame
from grader.evidence.records import (
    MAX_EVIDENCE_BYTES,
    AxesRecord,
    Begin,
    Blob,
    Failure,
    Finished,
    Output,
    Place,
    Record,
    Steps,
    Stretch,
)

MAX_ELEMENTS = 240_000  # of a longer line, evenly spaced points are kept
MAX_TEXT = 500


class Recorder:
    def __init__(self) -> None:
        self.fd: int | None = None
        self.clock = 0  # orders the tape, figures and output
        self.place = Place("", None, None)
        self.probing = False
        self.muted = False  # while repeating what an earlier attempt has on record
        self.catch_up: Callable[[], None] = lambda: None  # sends what was computed before something is shown
        self._pending: list[bytes] = []
        self._sent: set[str] = set()
        self._size = self._states = 0

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def send(self, record: Record) -> None:
        if self.muted and not isinstance(record, Begin | Blob | Finished):
            return
        if isinstance(record, AxesRecord | Output):
            self.catch_up()
        # Bulk stops well short of the limit, which leaves room for figures, output and errors.
        share = 0.75 if isinstance(record, Steps | Stretch) else 0.99 if isinstance(record, Failure) else 0.95
        if self._size < share * MAX_EVIDENCE_BYTES or isinstance(record, Begin | Finished):
            self._pending.append(frame(record))
            self._size += len(self._pending[-1])
            self._states += len(record.states) if isinstance(record, Steps) else 0

    @property
    def crowded(self) -> bool:
        return self._size - self._states > MAX_EVIDENCE_BYTES / 4

    def flush(self) -> None:
        content = memoryview(b"".join(self._pending))
        self._pending.clear()
        while content and self.fd is not None:
            content = content[os.write(self.fd, content) :]

    def array(self, values: Any) -> str:
        """Send a numeric array unless an equal one was sent, and give its key."""
        length = len(values)
        if values.size > MAX_ELEMENTS:
            values = values[np.linspace(0, length - 1, MAX_ELEMENTS * length // values.size).astype(int)]
        dtype: Any = "f4" if values.dtype == np.float32 else "f8"
        data = values.astype(dtype, copy=False).tobytes()
        key = f"{zlib.crc32(data):x}{hash((data[:64], data[-64:], values.shape, length)) & 0xFFFFFFFF:x}"
        if key not in self._sent:
            self._sent.add(key)
            self.send(Blob(key, dtype, list(values.shape), length, data))
        return key


def clean(text: object, limit: int = MAX_TEXT) -> str:
    """Text that MessagePack can hold: lone surrogates are replaced."""
    return str(text)[:limit].encode(errors="replace").decode()


recorder = Recorder()
