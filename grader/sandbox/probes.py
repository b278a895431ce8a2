"""Calls the student's functions again, on other inputs. The watcher records these calls like any others."""

import ast
import copy
import inspect
import itertools
import os
import re
import types
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from grader.sandbox import generators
from grader.sandbox.draws import draw_log
from grader.sandbox.instrument import add_site
from grader.sandbox.job import Probe
from grader.sandbox.recorder import recorder
from grader.sandbox.snapshot import student_modules
from grader.sandbox.timer import time_limit
from grader.sandbox.watcher import watcher

SECONDS_PER_CALL = 0.5
MAX_CALLS = 120
MAX_PARAMETER_SIZE = 6  # larger arrays are data, and are left as they are
CLOCK_RESERVE = 10**7

Call = tuple[Callable[..., Any], dict[str, Any]]


class Prober:
    def __init__(self, plan: list[Probe], *, fork: bool) -> None:
        self._plan = plan
        self._fork = fork
        self._probed: set[types.CodeType] = set()

    def probe(self, namespace: dict[str, Any], *, uncalled: bool) -> None:
        """Repeat plain calls with other parameters; with `uncalled`, also try the functions that never ran."""
        calls: list[Call] = []
        for function in _functions(namespace):
            code = function.__code__
            if code in self._probed or not (code in watcher.calls or uncalled):
                continue
            self._probed.add(code)
            if code not in watcher.calls:
                calls += [(function, guess) for probe in self._plan for guess in _guesses(function, probe, namespace)]
            elif arguments := watcher.calls[code]:
                calls.append((function, arguments))
        if calls:
            (self._in_fork if self._fork else self._in_process)(calls[:MAX_CALLS])

    def _in_fork(self, calls: list[Call]) -> None:
        draw_log.flush()
        recorder.flush()
        evidence = recorder.fd
        try:
            child = os.fork()
        except OSError:
            return
        if not child:
            try:
                recorder.fd = evidence
                _make(calls)
                recorder.flush()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        recorder.clock += CLOCK_RESERVE

    def _in_process(self, calls: list[Call]) -> None:
        """Without a fork, the calls are made on copies of the arguments and of the function's globals."""
        with generators.preserved(), suppress(Exception):
            _make([(_detached(function), copy.deepcopy(arguments)) for function, arguments in calls])
        recorder.probing = False


def _make(calls: list[Call]) -> None:
    recorder.probing = True
    draw_log.busy = False
    for function, arguments in calls:
        guess = isinstance(arguments, _Guess)
        statement = ast.Pass(lineno=recorder.place.line or 1)
        watcher.begin_statement(add_site("statement", statement, recorder.place, "guess" if guess else "repeat"))
        with suppress(BaseException), time_limit(SECONDS_PER_CALL, 20 * SECONDS_PER_CALL):
            function(**(arguments if guess else {name: _moved(value) for name, value in arguments.items()}))
        watcher.end_statement({})
    draw_log.flush()


class _Guess(dict[str, Any]):
    pass


def _detached(function: Any) -> Callable[..., Any]:
    namespace = dict(function.__globals__)
    for name, value in namespace.items():
        if isinstance(value, np.ndarray | list | dict | np.random.Generator) and not name.startswith("__"):
            namespace[name] = copy.copy(value) if isinstance(value, list | dict) else copy.deepcopy(value)
        elif isinstance(value, types.FunctionType) and value.__globals__ is function.__globals__:
            namespace[name] = types.FunctionType(value.__code__, namespace, name, value.__defaults__, value.__closure__)
    return types.FunctionType(function.__code__, namespace, None, function.__defaults__, function.__closure__)


def _functions(namespace: dict[str, Any]) -> Iterator[types.FunctionType]:
    for value in list(namespace.values()):
        mine = isinstance(value, types.FunctionType) and value.__module__ in student_modules
        if mine and value.__code__.co_argcount and value.__name__ != "<lambda>":
            yield value


def _moved(value: Any) -> Any:
    """Another point, with no special values that a wrong formula could be right at."""
    if isinstance(value, float) and abs(value) > 1e-4 or isinstance(value, float) and value == 0:
        return 0.7 * value + 0.23
    if isinstance(value, np.ndarray) and value.dtype.kind == "f" and value.size <= MAX_PARAMETER_SIZE:
        return (0.7 * value + 0.23 * np.cos(np.arange(value.size)).reshape(value.shape)).astype(value.dtype)
    return value


def _guesses(function: types.FunctionType, probe: Probe, namespace: dict[str, Any]) -> Iterator[_Guess]:
    bound: dict[str, Any] = {}
    unknown, unused = [], dict(probe.arguments)
    for name, parameter in inspect.signature(function).parameters.items():
        pattern = next((pattern for pattern in unused if re.fullmatch(pattern, name, re.IGNORECASE)), None)
        if pattern is not None:
            bound[name] = unused.pop(pattern)
        elif parameter.default is parameter.empty and parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            if isinstance(namespace.get(name), types.FunctionType | np.random.Generator):
                bound[name] = namespace[name]
            else:
                unknown.append(name)
    arrays = [value for value in unused.values() if isinstance(value, list)]
    for values in itertools.islice(itertools.permutations(arrays, len(unknown)), 6):
        arguments = bound | dict(zip(unknown, values, strict=True))
        yield _Guess({name: np.array(value) if isinstance(value, list) else value for name, value in arguments.items()})
