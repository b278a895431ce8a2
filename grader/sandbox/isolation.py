"""Keeps a probe that is made without a fork from changing what the student's later cells compute."""

import copy
import gc
import random
import types
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib._pylab_helpers import Gcf

from grader.sandbox import generators
from grader.sandbox.snapshot import student_modules
from grader.sandbox.states import restore, state_of

MAX_ITEMS = 16
_GENERATORS = (np.random.Generator, np.random.RandomState, random.Random)


@contextmanager
def undone() -> Iterator[None]:
    """Put every random generator and the open figures back as they were."""
    states = [(each, state_of(each)) for each in gc.get_objects() if issubclass(type(each), _GENERATORS)]
    open_figures = dict(Gcf.figs)
    Gcf.figs.clear()
    try:
        with generators.preserved():
            yield
    finally:
        Gcf.figs.clear()
        Gcf.figs.update(open_figures)
        for generator, state in states:
            restore(generator, state)


def detached(function: types.FunctionType, arguments: dict[str, Any]) -> tuple[types.FunctionType, dict[str, Any]]:
    """The same call, on copies of its arguments and of the function's globals."""
    original, namespace = function.__globals__, dict(function.__globals__)

    def copied(value: Any) -> Any:
        if isinstance(value, types.FunctionType):
            return _rebound(value, namespace) if value.__globals__ is original else value
        if type(value) in (list, tuple) and len(value) <= MAX_ITEMS:  # as in `loss([grid_x, grid_y])`
            return type(value)(copy.copy(item) if isinstance(item, np.ndarray) else item for item in value)
        if isinstance(value, np.ndarray | list | dict | set) or type(value).__module__.startswith("pandas"):
            return copy.copy(value)
        return copy.deepcopy(value) if type(value).__module__ in student_modules else value

    names = [name for name in original if not name.startswith("__")]
    namespace.update({name: copied(original[name]) for name in names})
    return copied(function), {name: copied(value) for name, value in arguments.items()}


def _rebound(function: types.FunctionType, namespace: dict[str, Any]) -> types.FunctionType:
    twin = types.FunctionType(function.__code__, namespace, None, function.__defaults__, function.__closure__)
    twin.__kwdefaults__ = function.__kwdefaults__
    return twin
