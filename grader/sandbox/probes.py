"""Calls the student's functions again, on other inputs. The watcher records these calls like any others."""

import ast
import os
import types
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from grader.evidence.records import Begin
from grader.sandbox import isolation
from grader.sandbox.arithmetic import globals_for_sums
from grader.sandbox.draws import draw_log
from grader.sandbox.job import PROBING, Probe
from grader.sandbox.probe_inputs import guesses, moved
from grader.sandbox.recorder import recorder
from grader.sandbox.sites import add_site
from grader.sandbox.snapshot import student_modules
from grader.sandbox.timer import CellTimeout, time_limit
from grader.sandbox.watcher import watcher

SECONDS_PER_CALL = 0.5
MAX_CALLS = 120
MAX_SLOW_CALLS = 3  # of one function: one that never ends would otherwise take its time on every guess
CLOCK_RESERVE = 10**7


class _Call(NamedTuple):
    function: Any
    arguments: dict[str, Any]
    is_guess: bool
    reads: set[str] | None = None  # its globals, if it is known to do nothing but arithmetic


class Prober:
    def __init__(self, plan: list[Probe], *, fork: bool, enabled: bool = True) -> None:
        self._plan = plan
        self._fork = fork
        self._enabled = enabled
        self._probed: set[types.CodeType] = set()

    def probe(self, namespace: dict[str, Any], *, uncalled: bool) -> None:
        """Repeat plain calls with other parameters; with `uncalled`, also try the functions that never ran."""
        calls = list(self._calls(namespace, uncalled))[:MAX_CALLS]
        if calls and self._enabled and not recorder.muted:
            draw_log.flush()
            recorder.send(Begin(PROBING, recorder.place))
            recorder.flush()
            if all(call.reads is not None for call in calls):
                _make(calls, copying=True)
            elif self._fork:
                _in_fork(calls)
            else:
                with isolation.undone():
                    _make(calls, copying=True)

    def _calls(self, namespace: dict[str, Any], uncalled: bool) -> Iterator[_Call]:
        for function in _functions(namespace):
            code = function.__code__
            if code in self._probed or not (code in watcher.calls or uncalled):
                continue
            self._probed.add(code)
            if code not in watcher.calls:
                for probe in self._plan:
                    yield from (_Call(function, guess, True) for guess in guesses(function, probe, namespace))
            elif arguments := watcher.calls[code]:
                yield _Call(function, arguments, False, globals_for_sums(function, arguments))


def _in_fork(calls: list[_Call]) -> None:
    evidence = recorder.fd
    try:
        child = os.fork()
    except OSError:
        return
    if not child:
        try:
            recorder.fd = evidence
            _make(calls, copying=False)
        finally:
            os._exit(0)
    with suppress(ChildProcessError):
        os.waitpid(child, 0)
    recorder.clock += CLOCK_RESERVE


def _make(calls: list[_Call], *, copying: bool) -> None:
    recorder.probing = True
    draw_log.busy = False
    slow: list[types.FunctionType] = []
    for call in calls:
        if slow.count(call.function) < MAX_SLOW_CALLS and not _ends_in_time(call, copying):
            slow.append(call.function)
        draw_log.flush()
        recorder.flush()  # now, since the next call may kill the process
    recorder.probing = False


def _ends_in_time(call: _Call, copying: bool) -> bool:
    function, arguments, is_guess, reads = call
    statement = ast.Pass(lineno=recorder.place.line or 1)
    watcher.begin_statement(add_site("statement", statement, recorder.place, "guess" if is_guess else "repeat"))
    try:
        with time_limit(SECONDS_PER_CALL, 20 * SECONDS_PER_CALL):
            if copying:
                function, arguments = isolation.detached(function, arguments, reads)
            function(**(arguments if is_guess else {name: moved(value) for name, value in arguments.items()}))
    except BaseException as error:
        return not isinstance(error, CellTimeout)
    finally:
        watcher.end_statement({})
    return True


def _functions(namespace: dict[str, Any]) -> Iterator[types.FunctionType]:
    for value in list(namespace.values()):
        mine = isinstance(value, types.FunctionType) and value.__module__ in student_modules
        if mine and value.__code__.co_argcount and value.__name__ != "<lambda>":
            yield value
