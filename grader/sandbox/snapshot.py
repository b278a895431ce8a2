"""The numbers inside a student's value, whatever holds them."""

import array
import types
from collections import deque
from typing import Any

import numpy as np

MAX_DEPTH = 4
MANY = 8  # items, which are quicker read together than one by one
MAX_FIELD = 32  # numbers, so that records cannot be far above the limit before it is noticed
NUMERIC_KINDS = "fiub"
_SEQUENCES: tuple[type[Any], ...] = (list, tuple, deque, array.array, range, set, frozenset, type({}.values()))
_SCALARS = (float, int, np.floating, np.integer, np.bool_)
_NUMERIC = (np.ndarray, *_SCALARS, complex)
_COMPLEX = (complex, np.complex128)
_ROWS = (list, tuple)
_PLAIN = (*_SCALARS, *_ROWS, np.ndarray)
_WORDS = {str, type(None)}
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
    if (kind := type(value)) is dict and depth:
        return _of_items(value.values(), limit, depth)
    if kind is float and limit > 0:
        return np.array(value)
    if kind in _COMPLEX and limit > 0:
        return np.array((value.real, value.imag))
    if isinstance(value, _NUMERIC):
        return _of_array(np.asarray(value), limit, depth)
    if isinstance(value, str) or value is None or not depth:
        return None
    if isinstance(value, _SEQUENCES):
        return _of_items(value, limit, depth)
    if isinstance(value, dict):
        return _of_items(value.values(), limit, depth)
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
    if isinstance(first, _PLAIN):
        width = len(first) if isinstance(first, _ROWS) else getattr(first, "size", 1)
        if width * len(items) > limit:
            raise _TooLarge
        if (table := _plain(items if isinstance(items, _ROWS) else list(items))) is not None:
            return _of_array(table, limit, depth)
    if len(items) >= MANY:
        kinds = set(map(type, items))
        if kinds <= _WORDS:
            return None
        if kinds == {complex} and 2 * len(items) <= limit:
            return _of_array(np.array(list(items)), limit, depth)
        if len(kinds) == 1 and isinstance(first, tuple) and depth > 2 and (table := _of_records(items)) is not None:
            return _of_array(table, limit, depth)
    parts = []
    for item in items:
        if (part := _numbers(item, limit, depth - 1)) is not None and part.size:
            parts.append(part)
            limit -= part.size
    return _joined(parts) if parts else None


def _plain(items: Any) -> Any:
    """The items as one array, if they are all numbers in one shape."""
    if isinstance(items[0], _ROWS) and items[0] and type(items[0][0]) is str:  # text is slow to convert
        return None
    try:
        table = np.array(items)
    except (ValueError, TypeError, RuntimeError):  # items such as (weights, bias), which differ in shape
        return None
    return table if table.dtype.kind in NUMERIC_KINDS else None


def _of_records(records: Any) -> Any:
    """Tuples such as (features, target), a field at a time. None where that might differ from joining each."""
    if len(set(map(len, records))) > 1:
        return None
    fields = []
    field: Any
    for field in zip(*records, strict=True):
        if (kinds := set(map(type, field))) == {dict}:
            field, kinds = [list(each.values()) for each in field], {list}
        if not kinds <= _WORDS:
            is_lone = all(issubclass(kind, _SCALARS) for kind in kinds)
            is_short = kinds <= {list, tuple} and max(map(len, field)) <= MAX_FIELD
            is_flat = is_lone or (is_short and all(isinstance(each, _SCALARS) for each in field[0]))
            if not is_flat or (values := _plain(field)) is None or not values.size:
                return None
            fields.append(values)
    if len({field.shape for field in fields}) == 1:
        return np.stack(fields, 1)
    has_lone = any(field.ndim == 1 for field in fields)
    return np.hstack([field.reshape(len(records), -1) for field in fields]) if has_lone else None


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
