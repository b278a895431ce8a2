"""Keeps each distinct array once, within a budget for each expression."""

import zlib
from collections import Counter
from typing import Any

import numpy as np

from grader.evidence.records import Stored
from grader.sandbox.snapshot import NUMERIC_KINDS, numbers

SMALL = 256  # numbers; such an array is always kept
MAX_NUMBERS = 1_500_000  # admits 50,000 rows of a wide table
MAX_GRID = 30_000  # of an array that is long in two directions, and so is no table of rows
MAX_DECOMPOSED = 300_000  # of one that is given to a decomposition
HEAD, MAX_HEAD = 3, 4_000  # numbers that are kept of any other array, or rows of a wide matrix up to this length
NARROW = 24  # columns
MAX_BYTES = 48 * 2**20
# Of one shape, that one expression may add in one top-level statement before it is full. An operation gets an eighth.
TABLE_BYTES, VECTOR_BYTES = 400_000, 80_000
LONG_LIST = 64
MAX_OBJECT = 16  # numbers; a larger object is seen through its fields
_KEPT_TYPES = {"f4": "f4", "b1": "u1", "u1": "u1"}


class Store:
    def __init__(self) -> None:
        self.fresh: list[Stored] = []  # not yet sent
        self.count = 0
        self.decomposed: set[int] = set()  # sites
        self._known: dict[Any, int] = {}
        self._lists: dict[int, tuple[Any, tuple[Any, ...], int | None]] = {}
        self._lengths: dict[int, tuple[Any, int]] = {}
        self._spent: Counter[Any] = Counter()
        self._totals: Counter[Any] = Counter()
        self._bytes = 0

    def renew(self) -> None:
        self._spent.clear()
        self._totals.clear()
        self._lists.clear()
        self._lengths.clear()

    def keep(self, site: int, value: Any, is_operation: bool) -> int | float | None:
        """A lone number, or the number under which the value's array is kept."""
        kind = type(value)
        if kind is np.ndarray and value.dtype.kind in NUMERIC_KINDS:
            return self._array(site, value, is_operation) if value.ndim else float(value)
        if kind is list:
            last, length = self._lengths.get(site, (None, 0))
            self._lengths[site] = value, len(value)
            if last is value and length != len(value):  # a history, which is seen whole where it is used
                return None
            if len(value) > LONG_LIST:
                return self._long_list(site, value, is_operation)
        if kind is range and len(value) > LONG_LIST:
            return None
        is_bundle = isinstance(value, tuple | dict) and len(value) <= LONG_LIST  # its large parts are seen when used
        is_table = hasattr(kind, "shape") or isinstance(value, list | tuple | dict | set)
        found = numbers(value, SMALL if is_bundle else MAX_NUMBERS if is_table else MAX_OBJECT)
        if found is None:
            return None
        return self._array(site, found, is_operation) if found.ndim else float(found)

    def _long_list(self, site: int, items: list[Any], is_operation: bool) -> int | None:
        """Converting one is slow. Data is seen again and again."""
        landmarks = (len(items), *map(id, items[:: len(items) // 8]), id(items[-1]))
        _, before, kept = self._lists.get(id(items), (None, (), None))
        if before != landmarks:
            found = numbers(items, MAX_NUMBERS) if self._has_room(site, (len(items),), is_operation) else None
            self._spent[site, (len(items),)] += 8 * len(items)
            kept = None if found is None else self._array(site, found, is_operation)
            self._lists[id(items)] = (items, landmarks, kept)
        return kept

    def _array(self, site: int, values: Any, is_operation: bool) -> int | None:
        size, shape = values.size, values.shape
        if size <= SMALL:
            key: Any = (values.tobytes(), shape, values.dtype)
            return self._known.get(key) or (self._add(key, _stored(values)) if size else None)
        is_grid = size > (MAX_DECOMPOSED if site in self.decomposed else MAX_GRID) and size > NARROW * max(shape)
        has_room = self._has_room(site, shape, is_operation)
        if size <= MAX_NUMBERS and not is_grid and (has_room or not is_operation):
            key = (zlib.crc32(np.ascontiguousarray(values).data), shape, values.dtype)
            if key in self._known:
                return self._known[key]
            if has_room and not self._is_reshuffled(site, values):
                self._spent[site, shape] += values.nbytes
                self._bytes += values.nbytes
                return self._add(key, _stored(values))
        is_wide = is_grid and values.ndim == 2 and len(values) <= shape[1] <= MAX_HEAD and not is_operation
        head = (values[:HEAD] if is_wide else values.flat[:HEAD]).astype(float).tobytes()
        return self._known.get(key := (shape, head)) or self._add(key, Stored("f8", shape, b"", head))

    def _has_room(self, site: int, shape: tuple[int, ...], is_operation: bool) -> bool:
        is_table = sum(side > 1 for side in shape) > 1
        return (
            self._spent[site, shape] < (TABLE_BYTES if is_table else VECTOR_BYTES) / (1 + 7 * is_operation)
            and self._bytes < MAX_BYTES
        )

    def _is_reshuffled(self, site: int, values: Any) -> bool:
        """Whether this expression has twice had the same numbers in another order. Labels may be alike by chance."""
        with np.errstate(all="ignore"):
            self._totals[key := (site, values.shape, f"{np.abs(values, dtype=float).sum():.9e}")] += 1
        return self._totals[key] > (2 if values.dtype.kind == "f" and values.flat[-1] % 1 else 12)

    def _add(self, key: Any, stored: Stored) -> int:
        self.fresh.append(stored)
        self.count += 1
        self._known[key] = self.count
        return self.count


def _stored(values: Any) -> Stored:
    dtype: Any = _KEPT_TYPES.get(values.dtype.str[1:], "f8")
    return Stored(dtype, values.shape, values.astype(dtype, copy=False).tobytes())
