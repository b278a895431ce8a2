"""The numbers inside a student's variables, whatever holds them."""

import dataclasses
import sys
import types
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np

from grader.evidence.records import Snapshot
from grader.sandbox.recorder import clean, recorder

MAX_DEPTH = 4
MAX_VALUES = 160
MAX_CHILDREN = 32
MAX_ROWS = 2_048
MAX_ROW_WIDTH = 64
MAX_SHORT_LIST = 16  # items, each of which is also looked into
MAX_RECORD_FIELDS = 8
MAX_FRAME_COLUMNS = 12
MAX_LABEL = 40
LONG_LIST = 64
MAX_CONVERTED = 64
EXACT_INTEGERS = 2**53  # the range in which a float holds every integer
NUMERIC_KINDS = "fiub"
FITTED = ("coef_", "intercept_", "params")  # of scikit-learn and statsmodels
_SKIPPED = (str, bytes, type(None), type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, range)
_FLOATS, _INTEGERS = (float, np.floating), (int, np.integer)
_SCALARS = (*_FLOATS, *_INTEGERS, np.bool_)

student_modules = {"__main__"}
# Long lists are costly to convert and are seen again and again. Holding them keeps their ids unique.
_converted: dict[int, tuple[Any, list[Any], str]] = {}


def snapshot(variables: Iterable[tuple[str, Any]]) -> Snapshot:
    found: Snapshot = {}
    for name, value in variables:
        # An odd object must not turn watching into an error of the student's.
        with suppress(Exception):
            _collect(found, name, value, MAX_DEPTH)
    return found


def _collect(found: Snapshot, name: str, value: Any, depth: int) -> None:
    if len(found) >= MAX_VALUES:
        return
    if isinstance(value, np.ndarray):
        if value.size and value.dtype.kind in NUMERIC_KINDS:
            found[name] = recorder.array(np.atleast_1d(np.asarray(value)))
    elif isinstance(value, _INTEGERS):
        if abs(int(value)) < EXACT_INTEGERS and not isinstance(value, bool):
            found[name] = int(value)
    elif isinstance(value, np.float32):
        found[name] = recorder.array(value.reshape(1))
    elif isinstance(value, _FLOATS):
        found[name] = float(value)
    elif isinstance(value, complex):  # a point in the plane
        found[name] = recorder.array(np.array([value.real, value.imag]))
    elif depth and not isinstance(value, _SKIPPED):
        for suffix, part in islice(_parts(found, name, value), MAX_CHILDREN):
            _collect(found, name + suffix, part, depth - 1)


def _parts(found: Snapshot, name: str, value: Any) -> Iterable[tuple[str, Any]]:
    if isinstance(value, list | tuple | deque):
        return _sequence_parts(found, name, value)
    if isinstance(value, Mapping):
        items = list(islice(value.items(), MAX_ROWS))
        numbers = [item for _, item in items]
        together = [("", numbers)] if len(items) > 1 and all(isinstance(item, _SCALARS) for item in numbers) else []
        return together + [(f"[{clean(key, MAX_LABEL)}]", item) for key, item in items[:MAX_CHILDREN]]
    pandas = sys.modules.get("pandas")
    if pandas and isinstance(value, pandas.Series):
        return [("", value.to_numpy())]
    if pandas and isinstance(value, pandas.DataFrame):
        return _frame_parts(value)
    package = type(value).__module__.partition(".")[0]
    if package == "torch":
        return [("", value.detach().numpy())]
    if package in ("sklearn", "statsmodels"):
        return [(f".{field}", getattr(value, field, None)) for field in FITTED]
    return [(f".{field}", item) for field, item in _fields(value).items()]


def _frame_parts(frame: Any) -> list[tuple[str, Any]]:
    kinds = [dtype.kind in NUMERIC_KINDS for dtype in frame.dtypes]
    numeric = frame if all(kinds) else frame.iloc[:, kinds]
    table = numeric.to_numpy(dtype=float)
    labels = numeric.columns[:MAX_FRAME_COLUMNS]
    return [("", table), *((f"[{clean(label, MAX_LABEL)}]", table[:, k]) for k, label in enumerate(labels))]


def _fields(value: Any) -> dict[str, Any]:
    if isinstance(value, tuple):
        return dict(zip(getattr(value, "_fields", ()), value, strict=False))
    if type(value).__module__ not in student_modules and not isinstance(value, types.SimpleNamespace):
        return {}
    if dataclasses.is_dataclass(value):
        declared = {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}
    else:
        declared = {slot: getattr(value, slot, None) for slot in getattr(type(value), "__slots__", ())}
    shared = {field: item for field, item in vars(type(value)).items() if isinstance(item, _SCALARS)}
    return shared | declared | getattr(value, "__dict__", {})


def _sequence_parts(found: Snapshot, name: str, items: Any) -> list[tuple[str, Any]]:
    """A list is one array where its items are alike, and a short one is also looked into."""
    count = len(items)
    if not count:
        return []
    landmarks = [items[0], items[count // 3], items[count // 2], items[-1], count]
    known = _converted.get(id(items))
    if known and known[1][-1] == count and all(a is b for a, b in zip(known[1][:-1], landmarks, strict=False)):
        found[name] = known[2]
        return []
    rows = list(items) if count <= MAX_ROWS else [*islice(items, MAX_ROWS), items[-1]]
    short = count <= MAX_SHORT_LIST and not all(isinstance(row, _SCALARS) for row in rows)
    labels = [f".{field}" for field in getattr(items, "_fields", ())]
    if short and not labels:
        labels = [f"[{k}]" for k in range(count)]
    parts = list(zip(labels, rows, strict=False))
    if count > 2 and (columns := _columns(rows)):
        if not isinstance(rows[0], tuple):
            return columns + parts
        parts = columns + parts
    table = _stack(rows)
    if table is not None:
        found[name] = key = recorder.array(table, count)
        if count > LONG_LIST:
            if len(_converted) > MAX_CONVERTED:
                del _converted[next(iter(_converted))]
            _converted[id(items)] = (items, landmarks, key)
    return parts


def _columns(rows: list[Any]) -> list[tuple[str, Any]]:
    """A history kept as records, as one list per field."""
    if isinstance(rows[0], dict):
        records = rows
    elif _fields(rows[0]):
        records = [_fields(row) for row in rows]
    else:
        return []
    if not all(isinstance(record, dict) for record in records):
        return []
    fields = islice(records[0], MAX_RECORD_FIELDS)
    return [(f"[:].{clean(field, MAX_LABEL)}", [record.get(field) for record in records]) for field in fields]


def _stack(rows: list[Any]) -> Any:
    first = rows[0]
    if isinstance(first, np.ndarray | list | tuple):
        width = first.size if isinstance(first, np.ndarray) else len(first)
        if width > MAX_ROW_WIDTH:
            return None
    elif not isinstance(first, _SCALARS):
        return None
    try:
        table = np.array(rows)
    except ValueError:  # rows such as (weights, bias), whose parts differ in shape
        try:
            table = np.array([_flat(row) for row in rows])
        except (ValueError, TypeError):
            return None
    return table if table.size and table.dtype.kind in NUMERIC_KINDS else None


def _flat(row: Any) -> Any:
    if isinstance(row, list | tuple):
        return np.concatenate([np.ravel(part) for part in row])
    return np.ravel(row)
