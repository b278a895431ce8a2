"""The numbers inside a student's value, whatever holds them."""

import array
import types
from collections import deque
from typing import Any

import numpy as np

MAX_DEPTH = 4
NUMERIC_KINDS = "fiub"
_SEQUENCES: tuple[type[Any], ...] = (list, tuple, deque, array.array, range, set, frozenset, type({}.values()))
_SCALARS = (float, int, np.floating, np.integer, np.bool_)
_FITTED = ("intercept_", "coef_", "params")  # of scikit-learn and statsmodels

student_modules = {"__main__"}


class _TooLarge(Exception):
    pass


def numbers(value: Any, limit: int) -> Any:
    """An array with what shape the value has, or None if it holds no numbers or more than `limit`."""
    try:
        found = _numbers(value, limit, MAX_DEPTH)
    except Exception:  # an odd object must not turn watching into an error of the student's
        return None
    return found if found is not None and found.size else None


def _numbers(value: Any, limit: int, depth: int) -> Any:
    if isinstance(value, (np.ndarray, *_SCALARS, complex)):
        return _of_array(np.asarray(value), limit, depth)
    if isinstance(value, str) or value is None or not depth:
        return None
    if isinstance(value, _SEQUENCES):
        return _of_items(value, limit, depth)
    if isinstance(value, dict):
        return _of_items(value.values(), limit, depth)
    kind = type(value)
    if kind.__module__ in student_modules or kind is types.SimpleNamespace:
        slots = [getattr(value, slot, None) for slot in getattr(kind, "__slots__", ())]
        return _of_items([*getattr(value, "__dict__", {}).values(), *slots], limit, depth)
    return _of_library(value, kind.__module__.partition(".")[0], limit, depth)


def _of_array(values: Any, limit: int, depth: int) -> Any:
    if values.size > limit:
        raise _TooLarge
    if values.dtype.kind in NUMERIC_KINDS:
        return values
    if values.dtype.kind == "c":  # points of the plane
        return np.stack([values.real, values.imag], -1)
    if values.dtype.names:
        columns = _of_items([values[name] for name in values.dtype.names], limit, depth)
        return None if columns is None else columns.T
    return _of_items(values.tolist(), limit, depth) if values.dtype.kind == "O" and values.ndim else None


def _of_items(items: Any, limit: int, depth: int) -> Any:
    if len(items) > limit:
        raise _TooLarge
    first = next(iter(items), None)
    if isinstance(first, (*_SCALARS, list, tuple, np.ndarray)):
        width = len(first) if isinstance(first, list | tuple) else np.size(first)
        if width * len(items) > limit:
            raise _TooLarge
        try:
            table = np.array(items if isinstance(items, list | tuple) else list(items))
            if table.dtype.kind in NUMERIC_KINDS:
                return _of_array(table, limit, depth)
        except (ValueError, TypeError, RuntimeError):  # items such as (weights, bias), which differ in shape
            pass
    parts = []
    for item in items:
        if (part := _numbers(item, limit, depth - 1)) is not None and part.size:
            parts.append(part)
            limit -= part.size
    return _joined(parts) if parts else None


def _joined(parts: list[Any]) -> Any:
    if len({part.shape for part in parts}) == 1:
        return np.array(parts)
    if len({part.shape[:1] for part in parts}) == 1 and parts[0].ndim:  # features beside their targets
        return np.hstack([part.reshape(len(part), -1) for part in parts])
    return np.concatenate([part.ravel() for part in parts])


def _of_library(value: Any, package: str, limit: int, depth: int) -> Any:
    if package in ("pandas", "polars") and hasattr(value, "to_numpy"):
        if np.prod(value.shape) > limit:
            raise _TooLarge
        return _of_frame(value.to_numpy(), limit, depth)
    if package == "torch" and hasattr(value, "detach"):
        return _of_array(value.detach().numpy(), limit, depth)
    if package in ("sklearn", "statsmodels"):
        return _of_items([getattr(value, field, None) for field in _FITTED], limit, depth)
    if package in ("fractions", "decimal"):
        return np.array(float(value))
    return _of_array(np.asarray(value), limit, depth) if package in ("jax", "jaxlib") else None


def _of_frame(cells: Any, limit: int, depth: int) -> Any:
    """A table keeps its numeric columns."""
    if cells.dtype.kind != "O":
        return _of_array(cells, limit, depth)
    numeric = [isinstance(cell, _SCALARS) for cell in (cells[0] if cells.ndim == 2 else cells)]
    return cells[..., numeric].astype(float)
