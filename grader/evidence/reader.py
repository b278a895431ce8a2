"""Decodes an evidence stream. Student code could have written any of it, so a record that makes no sense is dropped."""

from contextlib import suppress

import numpy as np

from grader.evidence import records
from grader.evidence.frames import unframe
from grader.evidence.model import Array, Axes, Draws, Evidence, Mark, Scope, Values

MAX_SCOPES = 50_000
MAX_AXES = 1_000
MAX_FAILURES = 200
MAX_NESTING = 32
MAX_OUTPUT = 5_000_000  # characters


def read_evidence(stream: bytes) -> Evidence:
    reader = _Reader()
    for record, _ in unframe(stream):
        with suppress(KeyError, ValueError, OverflowError):
            reader.add(record)
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self._evidence = Evidence()
        self._arrays: dict[str, Array] = {}
        self._scopes: dict[int, tuple[Scope, int | None]] = {}
        self._printed = 0

    def add(self, record: records.AnyRecord) -> None:
        evidence = self._evidence
        match record:
            case records.Blob() if record.key not in self._arrays:
                self._add_array(record)
            case records.ScopeRecord() if len(self._scopes) < MAX_SCOPES:
                self._scopes[record.clock] = (self._scope(record), record.parent)
            case records.DrawRecord():
                evidence.draws.append(self._draws(record))
            case records.AxesRecord() if len(evidence.axes) < MAX_AXES:
                evidence.axes.append(self._axes(record))
            case records.Output() if self._printed < MAX_OUTPUT:
                self._printed += len(record.text)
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
        depths: dict[int | None, int] = {}
        for clock, (scope, parent) in sorted(self._scopes.items()):
            is_nested = depths.get(parent, MAX_NESTING) < MAX_NESTING
            depths[clock] = depths[parent] + 1 if is_nested else 0
            if is_nested and parent is not None:
                scope.parent = self._scopes[parent][0]
                scope.parent.children.append(scope)
            self._evidence.scopes.append(scope)
        self._evidence.draws.sort(key=lambda draws: draws.clocks[0])
        return self._evidence

    def _add_array(self, blob: records.Blob) -> None:
        with np.errstate(invalid="ignore"):
            array = np.frombuffer(blob.data, blob.dtype).reshape(blob.shape).astype(float, copy=False)
        if array.ndim and array.size:
            self._arrays[blob.key] = array
            self._evidence.single_precision |= blob.dtype == "f4"
            if blob.length > len(array):
                self._evidence.clipped[id(array)] = blob.length

    def _values(self, snapshot: records.Snapshot) -> Values:
        arrays = self._arrays
        return {
            name: arrays[value] if isinstance(value, str) else value
            for name, value in snapshot.items()
            if not isinstance(value, str) or value in arrays
        }

    def _table(self, key: str, columns: int | None = None) -> Array:
        array = self._arrays[key]
        if array.ndim != 2 or columns not in (None, array.shape[1]):
            raise ValueError("not a table")
        return array

    def _scope(self, r: records.ScopeRecord) -> Scope:
        return Scope(
            clock=r.clock,
            end=r.end,
            kind=r.kind,
            name=r.name,
            place=r.place,
            entry=self._values(r.entry),
            second=self._values(r.second),
            later=[self._values(snapshot) for snapshot in r.later],
            exit=self._values(r.exit),
            literals=r.literals,
            arguments=r.arguments,
            passes=r.passes,
            length=r.length,
            repeats=r.repeats,
            probe=r.probe,
            counts_time=r.counts_time,
        )

    def _draws(self, r: records.DrawRecord) -> Draws:
        values = self._table(r.values)
        parameters = self._arrays[r.parameters].ravel() if r.parameters else np.empty(0)
        return Draws(
            r.site, r.serial, r.kind, parameters, self._arrays[r.clocks].reshape(len(values)), values, tuple(r.shape)
        )

    def _axes(self, r: records.AxesRecord) -> Axes:
        axes = Axes(
            clock=r.clock,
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
            points, colours = self._table(mark.points, 2), self._arrays.get(mark.colours or "")
            colours = colours.ravel() if colours is not None and colours.size == len(points) else None
            length = self._evidence.length(points)
            axes.marks.append(Mark(mark.kind, mark.label, points, length, mark.colour, colours, axes))
        return axes
