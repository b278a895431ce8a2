"""Decodes an evidence stream. Student code could have written any of it, so a record that makes no sense is dropped."""

from contextlib import suppress

import numpy as np

from grader.evidence import records
from grader.evidence.frames import unframe
from grader.evidence.model import Array, Axes, Evidence, Mark
from grader.evidence.tape_reader import TapeReader

MAX_AXES = 1_000
MAX_FAILURES = 200
MAX_OUTPUT = 5_000_000  # characters


def read_evidence(stream: bytes) -> Evidence:
    reader = _Reader()
    for record, _ in unframe(stream):
        with suppress(LookupError, ValueError, OverflowError):
            reader.add(record)
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self._evidence = Evidence()
        self._arrays: dict[str, Array] = {}
        self._lengths: dict[str, int] = {}
        self._tapes = TapeReader(self._evidence)
        self._printed = 0

    def add(self, record: records.AnyRecord) -> None:
        evidence = self._evidence
        match record:
            case records.Blob() if record.key not in self._arrays:
                self._add_array(record)
            case records.Begin() | records.Stretch() | records.Steps():
                self._tapes.add(record)
            case records.AxesRecord() if len(evidence.axes) < MAX_AXES:
                evidence.axes.append(self._axes(record))
            case records.Output() if self._printed < MAX_OUTPUT:
                self._printed += len(record.text)
                record.clock = len(evidence.tape)
                evidence.outputs.append(record)
            case records.Failure() if len(evidence.failures) < MAX_FAILURES:
                evidence.failures.append(record)
            case records.Remark() if record.text not in evidence.remarks and len(evidence.remarks) < MAX_FAILURES:
                evidence.remarks.append(record.text)
            case records.Unseen() if record not in evidence.unseen and len(evidence.unseen) < MAX_FAILURES:
                evidence.unseen.append(record)
            case records.DataRead():
                evidence.data_reads.append(record.clock)
                evidence.substituted.update(filter(None, [record.instead_of]))

    def finish(self) -> Evidence:
        self._tapes.finish()
        return self._evidence

    def _add_array(self, blob: records.Blob) -> None:
        with np.errstate(invalid="ignore"):
            array = np.frombuffer(blob.data, blob.dtype).reshape(blob.shape).astype(float, copy=False)
        if array.ndim and array.size:
            self._arrays[blob.key] = array
            self._lengths[blob.key] = max(blob.length, len(array))

    def _table(self, key: str, *columns: int) -> Array:
        array = self._arrays[key]
        if array.ndim != 2 or array.shape[1] not in columns:
            raise ValueError("not a table")
        return array

    def _axes(self, r: records.AxesRecord) -> Axes:
        axes = Axes(
            clock=len(self._evidence.tape),
            place=r.place,
            title=r.title,
            figure_title=r.figure_title,
            x_label=r.x_label,
            y_label=r.y_label,
            log_x=r.log_x,
            log_y=r.log_y,
            ticks=r.ticks,
            texts=r.texts,
            grids=[self._table(key, 3) for key in r.grids],
        )
        for mark in r.marks:
            points, colours = self._table(mark.points, 2, 3), self._arrays.get(mark.colours or "")
            colours = colours.ravel() if colours is not None and colours.size == len(points) else None
            length = self._lengths[mark.points]
            z = points[:, 2] if points.shape[1] > 2 else None
            axes.marks.append(Mark(mark.kind, mark.label, points[:, :2], length, mark.colour, colours, axes, z))
        return axes
