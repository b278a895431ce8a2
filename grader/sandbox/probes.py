"""Calls the functions that a student's code never reached, with the arguments that the assignment suggests."""

import os
import types
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from grader.evidence.records import Begin
from grader.sandbox import isolation, watching
from grader.sandbox.job import PROBING, Probe
from grader.sandbox.probe_inputs import guesses
from grader.sandbox.recorder import recorder
from grader.sandbox.snapshot import student_modules
from grader.sandbox.tape.recording import tape
from grader.sandbox.timer import CellTimeout, time_limit

SECONDS_PER_CALL = 0.5
MAX_CALLS = 120
MAX_SLOW_CALLS = 3  # of one function: one that never ends would otherwise take its time on every guess
CLOCK_RESERVE = 10**7

_Call = tuple[types.FunctionType, dict[str, Any]]


class Prober:
    def __init__(self, plan: list[Probe], *, fork: bool, enabled: bool = True) -> None:
        self._plan = plan
        self._fork = fork
        self._enabled = enabled

    def probe(self, namespace: dict[str, Any]) -> None:
        if not (self._plan and self._enabled) or recorder.muted:
            return
        if calls := list(self._calls(namespace))[:MAX_CALLS]:
            watching.flush()
            recorder.send(Begin(PROBING, recorder.place))
            recorder.flush()
            if self._fork:
                _in_fork(calls)
            else:
                with isolation.undone():
                    _make(calls, copying=True)

    def _calls(self, namespace: dict[str, Any]) -> Iterator[_Call]:
        for function in _functions(namespace):
            if function.__code__ not in tape.called_code:
                tape.called_code.add(function.__code__)
                yield from ((function, guess) for probe in self._plan for guess in guesses(function, probe, namespace))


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
    slow: list[types.FunctionType] = []
    for function, arguments in calls:
        if slow.count(function) < MAX_SLOW_CALLS and not _ends_in_time(function, arguments, copying):
            slow.append(function)
        recorder.flush()  # now, since the next call may kill the process
    recorder.probing = False


def _ends_in_time(function: types.FunctionType, arguments: dict[str, Any], copying: bool) -> bool:
    try:
        with watching.statement(), time_limit(SECONDS_PER_CALL, 20 * SECONDS_PER_CALL):
            if copying:
                function, arguments = isolation.detached(function, arguments)
            function(**arguments)
    except BaseException as error:
        return not isinstance(error, CellTimeout)
    return True


def _functions(namespace: dict[str, Any]) -> Iterator[types.FunctionType]:
    for value in list(namespace.values()):
        mine = isinstance(value, types.FunctionType) and value.__module__ in student_modules
        if mine and value.__code__.co_argcount and value.__name__ != "<lambda>":
            yield value
