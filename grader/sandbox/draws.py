"""Records random draws, so that the judge can replay a run on the very same batches and noise."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from itertools import islice
from types import CodeType, FrameType
from typing import Any

import numpy as np

from grader.evidence.records import DrawRecord
from grader.sandbox.recorder import recorder
from grader.sandbox.snapshot import NUMERIC_KINDS

# Per line of code, from each recorded scope on: a prefix of a long run is enough to replay.
MAX_CALLS = 4_200
MAX_NUMBERS = 60_000
MAX_NUMBERS_PER_CALL = 4 * MAX_NUMBERS
INT16_LIMIT = 2**15

Description = tuple[Any, str, Any, Any]  # result, kind, parameters, values
Describer = Callable[..., Description]  # makes the draw


@dataclass
class _Line:
    number: int
    serial: int = 0
    generation: int = -1
    calls: int = 0
    numbers: int = 0
    signature: Any = None
    first_serial: int = 0
    parameters: Any = None
    clocks: list[int] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)


class DrawLog:
    def __init__(self) -> None:
        self.busy = True  # also set during a draw, since generators call their own methods
        self._generation = 0
        self._lines: dict[tuple[Any, ...], _Line] = {}
        self._by_instruction: dict[tuple[int, int], _Line] = {}
        self._codes: list[CodeType] = []  # held, so that their ids stay unique

    def renew(self) -> None:
        self._generation += 1

    def flush(self) -> None:
        for line in self._lines.values():
            self._send(line)

    def watch(self, method: Callable[..., Any], describe: Describer) -> Callable[..., Any]:
        @wraps(method)
        def watched(generator: Any, *args: Any, **kwargs: Any) -> Any:
            if self.busy:
                return method(generator, *args, **kwargs)
            caller = sys._getframe(1)
            line = self._by_instruction.get((id(caller.f_code), caller.f_lasti)) or self._line_at(caller)
            line.serial += 1
            if line.generation != self._generation:
                line.generation, line.calls, line.numbers = self._generation, 0, 0
            self.busy = True
            try:
                if line.calls >= MAX_CALLS or line.numbers >= MAX_NUMBERS or recorder.crowded:
                    return method(generator, *args, **kwargs)
                result, kind, parameters, values = describe(method, generator, args, kwargs)
                try:  # noqa: SIM105 - `suppress` costs as much as a small draw
                    self._add(line, kind, parameters, values)
                except (TypeError, ValueError):
                    pass
                return result
            finally:
                self.busy = False

        return watched

    def _line_at(self, caller: FrameType) -> _Line:
        """By place in the source: one call may be compiled twice, and Python 3.11 moves it as the code warms up."""
        code = caller.f_code
        position = next(islice(code.co_positions(), caller.f_lasti // 2, None))
        line = self._lines.setdefault((code.co_filename, *position), _Line(len(self._lines)))
        self._by_instruction[id(code), caller.f_lasti] = line
        self._codes.append(code)
        return line

    def _add(self, line: _Line, kind: str, parameters: Any, values: Any) -> None:
        line.calls += 1
        drawn = np.asarray(values)
        if drawn.dtype.kind not in NUMERIC_KINDS or not drawn.size:
            return
        if drawn.size > MAX_NUMBERS_PER_CALL:
            drawn = drawn[: MAX_NUMBERS_PER_CALL * len(drawn) // drawn.size]
        line.numbers += drawn.size
        signature = (kind, drawn.shape, np.asarray(parameters, float).tobytes())
        serial = line.serial - 1
        if signature != line.signature or serial != line.first_serial + len(line.clocks):
            self._send(line)
            line.signature, line.parameters, line.first_serial = signature, np.array(parameters, float), serial
        line.clocks.append(recorder.tick())
        line.values.append(drawn.copy())

    def _send(self, line: _Line) -> None:
        if line.clocks:
            kind, shape, _ = line.signature
            values = np.array(line.values).reshape(len(line.clocks), -1)
            if values.dtype.kind != "f" and values.size and np.abs(values).max() < INT16_LIMIT:
                values = values.astype(np.int16)
            keys = [recorder.array(array, whole=True) for array in (np.array(line.clocks), values)]
            parameters = recorder.array(line.parameters.ravel()) if line.parameters.size else None
            recorder.send(DrawRecord(line.number, line.first_serial, kind, list(shape), parameters, *keys))
        line.signature, line.clocks, line.values = None, [], []


draw_log = DrawLog()
