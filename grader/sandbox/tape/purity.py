"""Tells a function that only does arithmetic, and calls it again away from the points that the student's runs visit."""

import ast
import math
import types
from collections import ChainMap
from contextlib import suppress
from functools import reduce
from typing import Any

import numpy as np

from grader.sandbox.snapshot import student_modules
from grader.sandbox.tape.recording import Halt, tape
from grader.sandbox.tape.updates import root_of

MAX_POINT = 12  # numbers; larger arrays are data, and are left as they are
MAX_ARGUMENT = 200_000
MAX_TRIES = 4  # calls of one function, to find one that is given a point
EPSILON = 1e-4  # smaller numbers are tolerances, and are left as they are
SPREADS = ((0.6, 1.0), (-1.3, 2.3), (1.7, 0.4), (-0.4, 0.9))  # size of the point, and how fast its signs alternate
_OPERATIONS = """
    abs all any array asarray astype average clip column_stack complex concatenate copy dot einsum empty empty_like
    enumerate expit flatten float float32 float64 fsum hstack inner int item len list max mean min norm ones ones_like
    pow range ravel reshape round squeeze stack sum transpose tuple vstack where zeros zeros_like zip atleast_1d
"""
_HARMLESS = {*_OPERATIONS.split(), *dir(math), *(name for name, each in vars(np).items() if isinstance(each, np.ufunc))}
_CHANGING = (ast.For, ast.While, ast.Global, ast.Nonlocal, ast.Yield, ast.YieldFrom, ast.Await, ast.Delete, ast.With)

pure_functions: dict[int, list[str] | None] = {}  # by site: what else it calls, or None if it may change something


def callees_if_pure(function: ast.FunctionDef | ast.Lambda) -> list[str] | None:
    callees, made = [], set()
    if function.args.vararg or function.args.kwarg:
        return None
    for node in ast.walk(function):
        if isinstance(node, _CHANGING) or (type(node) is ast.keyword and node.arg == "out"):
            return None
        if type(node) is ast.Call:
            callees += [] if getattr(node.func, "attr", None) in _HARMLESS else [ast.unparse(node.func)]
        elif type(node) is ast.Assign and _is_new(node.value):
            made |= {target.id for target in node.targets if type(target) is ast.Name}
        elif (type(node) is ast.AugAssign and root_of(node.target) not in made) or (
            isinstance(node, ast.Subscript | ast.Attribute)
            and type(node.ctx) is ast.Store
            and root_of(node) not in made
        ):
            return None
    return callees


def _is_new(value: ast.expr) -> bool:
    name = getattr(value.func, "attr", "") if isinstance(value, ast.Call) else ""
    return isinstance(value, ast.BinOp) or name.startswith(("zeros", "empty"))


class Repeater:
    """Is told of each taped call. Its own calls can change nothing, so they are made on the spot."""

    def __init__(self) -> None:
        self._tries: dict[int, int] = {}
        self._is_busy = False

    def __call__(self, site: int, frame: types.FrameType) -> None:
        if self._is_busy:
            if not _is_harmless(site, frame):
                raise Halt
        elif pure_functions.get(site) is not None and self._tries.get(site, 0) < MAX_TRIES:
            self._tries[site] = self._tries.get(site, 0) + 1
            if _is_harmless(site, frame) and self._repeat(frame):
                self._tries[site] = MAX_TRIES

    def _repeat(self, frame: types.FrameType) -> bool:
        code, local = frame.f_code, dict(frame.f_locals)
        given = {name: local[name] for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]}
        if not any(map(_is_point, given.values())) or any(_size(each) > MAX_ARGUMENT for each in given.values()):
            return False
        has_vector = any(
            _is_point(each) and np.size(each) > 1 for each in given.values()
        )  # its numbers are then settings
        fixed = {name: each for name, each in given.items() if has_vector and isinstance(each, float)}
        saved, self._is_busy = tape.aside(), True
        try:
            with suppress(Exception, Halt), np.errstate(all="ignore"):
                cells = tuple(types.CellType(local[name]) for name in code.co_freevars)
                function = types.FunctionType(code, frame.f_globals, closure=cells)
                for size, pace in SPREADS:
                    phases = (pace * place for place in range(len(given) * MAX_POINT))
                    function(**{name: _moved(value, size, phases) for name, value in given.items()} | fixed)
        finally:
            self._is_busy = False
            tape.resume(saved)
        return True


def _is_harmless(site: int, frame: types.FrameType) -> bool:
    """Its callees only compute, or are the student's own, each of which is asked the same as it begins."""
    if (callees := pure_functions.get(site)) is None:
        return False
    for callee in callees:
        root, *fields = callee.split(".")
        try:
            function = reduce(getattr, fields, ChainMap(frame.f_locals, frame.f_globals, frame.f_builtins)[root])
        except Exception:
            return False
        is_own = type(function) in (types.FunctionType, types.MethodType) and function.__module__ in student_modules
        if not is_own and getattr(function, "__name__", "") in _HARMLESS:
            continue
        if not is_own or "__grader_called__" not in function.__code__.co_names:
            return False
    return True


def _size(value: Any) -> int:
    return value.size if isinstance(value, np.ndarray) else 0


def _is_point(value: Any) -> bool:
    if type(value) in (list, tuple):
        return 0 < len(value) <= MAX_POINT and all(isinstance(item, float) for item in value)
    if isinstance(value, np.ndarray):
        return value.dtype.kind == "f" and value.size <= MAX_POINT
    return isinstance(value, float) and (value == 0 or abs(value) > EPSILON)


def _moved(value: Any, size: float, phases: Any) -> Any:
    """Another point, with no special values that a wrong formula could be right at. Labels stay labels."""
    if not _is_point(value) or (np.size(value) > 3 and set(np.ravel(value)) in ({0, 1}, {-1, 1})):
        return value
    point = np.array([size * math.cos(next(phases) + 0.3) for _ in range(np.size(value))]).reshape(np.shape(value))
    if np.size(value) > 3 and 0 < np.min(value) <= np.max(value) < 1:  # and probabilities stay probabilities
        point = 1 / (1 + np.exp(point))
    if isinstance(value, np.ndarray):
        return point.astype(value.dtype).view(type(value))
    return type(value)(point.tolist())
