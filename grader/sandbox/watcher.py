"""Decides which calls and loops to record. It sees how each run begins, then lets hot loops go at full speed."""

import sys
import threading
import types
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from grader.evidence.records import ScopeRecord, Snapshot
from grader.sandbox.draws import draw_log
from grader.sandbox.recorder import recorder
from grader.sandbox.sites import sites
from grader.sandbox.snapshot import snapshot
from grader.sandbox.variables import arguments_of, variables_at

# A loop over a few items is usually a list of experiments, and a long count is usually time.
EXPERIMENTS = 48
SHORT_COUNT = 6
WATCHED_STEPS = 2
PLAIN_CALLS = 4  # of a function that does not itself repeat anything, within one scope
MANY = 8  # calls and loops begun inside a scope, for it to count as repeating
MANY_TICKS = 4 * MANY  # the same, by the recorder's clock
MAX_SCOPES_PER_STATEMENT = 2_500
MAX_DEPTH = 12
SHALLOW = 5  # scopes deep; a list of experiments is not found below that


@dataclass
class _Open:
    record: ScopeRecord
    site: int
    frame: types.FrameType | None
    watched: int = WATCHED_STEPS
    activity: int = 0
    children: Counter[Any] = field(default_factory=Counter)
    plain: set[int] = field(default_factory=set)
    generators: list["_Open"] = field(default_factory=list)  # begun while it was the innermost scope
    result: Any = None


class Watcher:
    __slots__ = ("_budget", "_generators", "_open", "_thread", "calls", "on", "top")

    def __init__(self) -> None:
        self.on = False
        self.top = -1  # the site of the innermost open scope
        self.calls: dict[types.CodeType, dict[str, Any] | None] = {}  # a plain call's arguments, for probes
        self._open: list[_Open] = []
        self._generators: dict[types.FrameType, _Open] = {}
        self._budget = 0
        self._thread = threading.get_ident()

    def __reduce__(self) -> tuple[Any, ...]:
        """In another process, such as a joblib worker, the hooks do nothing."""
        return types.SimpleNamespace, (), {"on": False, "top": -1}

    def begin_statement(self, site: int) -> None:
        self._open.clear()
        self._generators.clear()
        self._budget = 0 if recorder.crowded else MAX_SCOPES_PER_STATEMENT
        self._thread = threading.get_ident()
        self._push(site, None, {})
        self.on = recorder.fd is not None

    def end_statement(self, namespace: dict[str, Any]) -> None:
        del self._open[1:]
        names = sites[self._open[0].site].names
        self._pop(snapshot((name, namespace[name]) for name in names if name in namespace))
        self.on = False

    def through(self, site: int, body: Callable[[], Any]) -> Any:
        """Evaluate a lambda's body as a call."""
        frame = sys._getframe(1)
        self.begin(site, frame)
        if (scope := self._open[-1]).frame is not frame:
            return body()
        try:
            scope.result = body()
            return scope.result
        finally:
            self.end(frame)

    def begin(self, site: int, frame: types.FrameType | None = None) -> None:
        parent = self._open[-1]
        parent.activity += 1
        allowed = PLAIN_CALLS if site in parent.plain else EXPERIMENTS
        if parent.children[site] >= allowed or not self._may_record():
            return
        parent.children[site] += 1
        frame = frame or sys._getframe(1)
        self._push(site, frame, variables_at(site, frame, entering=True))
        if sites[site].kind == "call":
            arguments = arguments_of(frame)
            self._open[-1].record.arguments = list(arguments)
            self.calls.setdefault(frame.f_code, arguments)

    def over(self, site: int, items: Any) -> Any:
        if self.top == site:
            scope = self._open[-1]
            sized = isinstance(items, range | list | tuple | dict | np.ndarray) or _is_progress_bar(items)
            try:
                scope.record.length = length = len(items) if sized else None
            except (TypeError, OverflowError):
                length = None
            scope.watched = self._passes_to_watch(site, items, length)
        return items

    def _passes_to_watch(self, site: int, items: Any, length: int | None) -> int:
        time_depth = sum(outer.record.kind == "loop" and outer.watched == WATCHED_STEPS for outer in self._open[:-1])
        counts = isinstance(items.iterable if _is_progress_bar(items) else items, range)
        if sites[site].counts_steps or time_depth > 1 or (time_depth and (counts or length is None)):
            return WATCHED_STEPS
        most = SHORT_COUNT if time_depth or (counts and not sites[site].counts_items) else EXPERIMENTS
        return most if length is None or length <= most else WATCHED_STEPS

    def tick(self, site: int) -> None:
        scope = self._open[-1]
        if self.top != site or scope.frame is not sys._getframe(1):
            return
        passes = scope.record.passes
        if len(passes) == 1:
            scope.record.second = variables_at(site, scope.frame)
        elif passes and scope.watched > WATCHED_STEPS and len(self._open) <= SHALLOW:
            now, before = variables_at(site, scope.frame), scope.record.second
            scope.record.later.append({name: value for name, value in now.items() if before.get(name) != value})
        passes.append(recorder.tick())
        self.on = len(passes) <= scope.watched

    def keep(self, result: Any) -> Any:
        if self._open[-1].frame is sys._getframe(1):
            self._open[-1].result = result
        return result

    def end(self, frame: types.FrameType | None = None) -> None:
        scope, frame = self._open[-1], frame or sys._getframe(1)
        if scope.frame is not frame:
            return
        is_call = scope.record.kind == "call"
        values = snapshot([("return", scope.result)]) | variables_at(scope.site, frame, own=is_call)
        if self._pop(values).repeats:
            self._open[-1].activity += MANY
            if is_call:
                self.calls[frame.f_code] = None
        else:
            self._open[-1].plain.add(scope.site)
        self.on = True

    def glance(self, site: int) -> None:
        """A generator has begun, or is at the top of one of its loops."""
        frame = sys._getframe(1)
        self._open[-1].activity += 1
        if sites[site].name:
            self._begin_generator(site, frame)
        elif (generator := self._generators.get(frame)) and generator.children[site] < WATCHED_STEPS:
            record, values = generator.record, variables_at(site, frame)
            if not generator.children.keys() - generator.plain:  # what it set up before its first loop
                record.entry |= values
            else:
                record.later.append(values)
                record.passes.append(recorder.tick())
            generator.children[site] += 1

    def _begin_generator(self, site: int, frame: types.FrameType) -> None:
        outer = self._generators.get(frame.f_back) if frame.f_back else None
        parent = outer or self._open[-1]
        self.calls[frame.f_code] = None
        if parent.children[site] >= (SHORT_COUNT if outer else EXPERIMENTS) or not self._may_record():
            return
        parent.children[site] += 1
        if outer:
            outer.plain.add(site)
        else:  # the functions that it calls are seen afresh, as they would be in a scope of its own
            for called in parent.plain:
                parent.children[called] = 0
        self._generators[frame] = generator = self._scope(site, frame, variables_at(site, frame), parent)
        generator.record.end = recorder.tick()
        self._open[-1].generators.append(generator)

    def _may_record(self) -> bool:
        depth = MAX_DEPTH if self._budget > MAX_SCOPES_PER_STATEMENT / 2 else SHALLOW
        return self._budget > 0 and len(self._open) < depth and threading.get_ident() == self._thread

    def _push(self, index: int, frame: types.FrameType | None, entry: Snapshot) -> None:
        self._open.append(self._scope(index, frame, entry, self._open[-1] if self._open else None))
        self.top = index

    def _scope(self, index: int, frame: types.FrameType | None, entry: Snapshot, parent: _Open | None) -> _Open:
        site, above = sites[index], parent.record.clock if parent else None
        record = ScopeRecord(
            recorder.tick(), above, site.kind, site.name, site.place, site.literals, recorder.probing, entry
        )
        self._budget -= 1
        draw_log.renew()
        return _Open(record, index, frame)

    def _pop(self, values: Snapshot) -> ScopeRecord:
        scope = self._open.pop()
        for generator in scope.generators:  # a frame that is held keeps its variables, finished or not
            assert generator.frame is not None
            generator.record.exit = variables_at(generator.site, generator.frame, own=True)
            generator.record.repeats = len(generator.children.keys() - generator.plain) > 1 or bool(generator.plain)
            recorder.send(generator.record)
            del self._generators[generator.frame]
        record = scope.record
        record.exit, record.end = values, recorder.tick()
        record.repeats = record.kind == "loop" or scope.activity >= MANY or record.end - record.clock > MANY_TICKS
        record.counts_time = record.kind == "loop" and scope.watched == WATCHED_STEPS
        recorder.send(record)
        self.top = self._open[-1].site if self._open else -1
        return record


def _is_progress_bar(items: Any) -> bool:
    return type(items).__module__.partition(".")[0] == "tqdm" and hasattr(items, "iterable")


watcher = Watcher()
