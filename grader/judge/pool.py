"""Every small number that a run produced, for asking quickly whether a value ever occurred."""

from bisect import bisect_left
from math import isfinite

import numpy as np
from numpy.typing import ArrayLike

from grader.evidence.model import Array, Evidence

WHOLE = 128  # elements; of a larger array only the first and last rows are taken
ROWS = 4


class Pool:
    def __init__(self, evidence: Evidence) -> None:
        scalars: set[float] = set()
        arrays: dict[int, Array] = {id(mark.points): mark.points for axes in evidence.axes for mark in axes.marks}
        for scope in evidence.scopes:
            for value in (value for values in scope.snapshots for value in values.values()):
                if isinstance(value, np.ndarray):
                    arrays[id(value)] = value
                else:
                    scalars.add(value)
        numbers = np.concatenate([[0.0, *scalars], *map(_ends, arrays.values())])
        self._sorted: list[float] = np.unique(numbers[np.isfinite(numbers)]).tolist()

    def holds(self, values: ArrayLike, rtol: float) -> bool:
        """Whether each of the values occurred, together or not."""
        numbers: list[float] = np.ravel(values).tolist()
        floor = 1e-3 * max(map(abs, numbers), default=0.0)
        for number in numbers:
            slack = rtol * max(abs(number), floor)
            at = bisect_left(self._sorted, number - slack)
            if not isfinite(number) or at == len(self._sorted) or self._sorted[at] > number + slack:
                return False
        return True


def _ends(array: Array) -> Array:
    if array.size <= WHOLE:
        return array.ravel()
    if array.size > len(array) * WHOLE // ROWS:  # time may run along the second axis
        array = array.reshape(len(array), -1)[: WHOLE // ROWS].T
    return np.concatenate([array[:ROWS].ravel(), array[-2:].ravel()])
