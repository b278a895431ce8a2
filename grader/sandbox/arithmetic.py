"""Tells a call that only does sums on small arrays. Made on copies, it leaves no trace, so its probe needs no fork."""

import dis
import math
import types
from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.sandbox.snapshot import NUMERIC_KINDS
from grader.sandbox.watcher import watcher

# No single operation may outlast a probe's time limit, even where a column is broadcast against a row.
MAX_ELEMENTS, MAX_SIDE = 250_000, 5_000
MAX_ITEMS = 16
_NUMBERS = (int, float, bool, type(None), np.float64, np.float32, np.int64)
_OPERATIONS = """
    T all any append array asarray astype clip column_stack concatenate copy dot flatten float float64 hstack int item
    len linalg max mean min ndim norm ones ones_like pi range ravel reshape round shape size squeeze sum transpose
    where zeros zeros_like zip
"""
_UFUNCS = [name for name, value in vars(np).items() if isinstance(value, np.ufunc)]
_HARMLESS = {*_OPERATIONS.split(), *_UFUNCS, *(hook for hook in dir(watcher) if not hook.startswith("_"))}
_READS = ("LOAD_GLOBAL", "LOAD_ATTR", "LOAD_METHOD")


def globals_for_sums(function: types.FunctionType, arguments: dict[str, Any]) -> set[str] | None:
    """The globals that the call reads, or None if it might do anything besides arithmetic."""
    namespace, pending = function.__globals__, [function, *arguments.values()]
    needed: set[str] = set()
    while pending:
        value = pending.pop()
        if _is_inert(value):
            continue
        if not _is_plain_function(value, namespace):
            return None
        for operation, name in _uses_of_names(value.__code__):
            if operation == "LOAD_GLOBAL" and name in namespace:
                pending += [] if name in needed else [namespace[name]]
                needed.add(name)
            elif operation not in _READS or name not in _HARMLESS:
                return None
    return needed


def _is_plain_function(value: Any, namespace: dict[str, Any]) -> bool:
    if type(value) is not types.FunctionType or value.__globals__ is not namespace or value.__closure__:
        return False
    defaults = [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
    return all(type(default) in _NUMBERS for default in defaults)


def _is_inert(value: Any) -> bool:
    if type(value) in (list, tuple):
        return len(value) <= MAX_ITEMS and all(map(_is_numeric, value))
    return _is_numeric(value) or any(value is each for each in (np, math, watcher))


def _is_numeric(value: Any) -> bool:
    if type(value) is not np.ndarray:
        return type(value) in _NUMBERS
    return value.dtype.kind in NUMERIC_KINDS and value.size <= MAX_ELEMENTS and max(value.shape, default=0) <= MAX_SIDE


def _uses_of_names(code: types.CodeType) -> Iterator[tuple[str, str]]:
    for instruction in dis.get_instructions(code):
        if instruction.opcode in dis.hasname:
            yield instruction.opname, instruction.argval
        elif isinstance(instruction.argval, types.CodeType):
            yield from _uses_of_names(instruction.argval)
