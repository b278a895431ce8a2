"""Finds the student's regression data among their variables, whatever shape they keep it in."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from grader.api import Array, Scope, Search, Setting, Work, everywhere, shared
from reference import regression

MIN_ROWS = 5
MIN_WHOLE = 20  # fewer rows are a batch or a trial, not an exercise's data
MAX_BATCH = 64
MAX_FEATURES = 12
MAX_PER_SCOPE = 4
MAX_FROM_ELSEWHERE = 2
MAX_PAIRS = 200
MAX_SCOPES = 60
MAX_VALUE = 1e12
ROWS_COMPARED = 4  # enough to tell two columns apart
MIN_EXPLAINED = 0.03  # share of the target's variance; features and a target that were shuffled apart give less
# The features that an array may hold, each with whether it had a bias column, and the targets.
Reading = tuple[list[tuple[Array, bool]], list[Array]]


@dataclass(eq=False)
class Dataset:
    features: Array  # without a bias column
    y: Array
    has_ones: bool  # the student's own matrix has a bias column

    def __len__(self) -> int:
        return len(self.y)

    @cached_property
    def X(self) -> Array:
        return regression.with_bias(self.features)

    @cached_property
    def is_single(self) -> bool:
        """Whether it is in float32. If not, neither is any gradient on it, whatever the rest of the work uses."""
        return bool((self.y.astype(np.float32) == self.y).all())

    @cached_property
    def condensed(self) -> tuple[Array, Array]:
        return regression.condensed(self.X, self.y)

    @cached_property
    def optimum(self) -> Array:
        return regression.least_squares(*self.condensed)

    @cached_property
    def lowest_loss(self) -> float:
        return float(regression.mse(self.optimum, *self.condensed))

    @cached_property
    def explained(self) -> float:
        """The share of the target's variance, by the normal equations, since hundreds of candidates are tried."""
        centred = np.vstack([self.features.T, self.y])
        centred -= centred.sum(axis=1, keepdims=True) / len(self)
        products = centred @ centred.T
        if len(products) == 2:
            return float(products[0, 1] ** 2 / products[0, 0] / products[1, 1])
        weights = regression.least_squares(products[:-1, :-1], products[:-1, -1])
        return float(products[-1, :-1] @ weights / products[-1, -1])

    @cached_property
    def is_plausible(self) -> bool:
        repeats_target = (self.features[:ROWS_COMPARED] == self.y[:ROWS_COMPARED, None]).all(axis=0).any()
        # In a design matrix of the insurance data, the target may have been left among the features.
        if repeats_target and not (self.has_ones and self.features.shape[1] > 3):
            return False
        return len(self) < MIN_WHOLE or self.explained > MIN_EXPLAINED


class Datasets:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._age = {id(array): rank for rank, (_, array, _) in enumerate(work.arrays)}
        self._readings: dict[int, Reading] = {}
        self._made: dict[tuple[int, int], Dataset] = {}
        self._by_scope: dict[Scope, list[Dataset]] = {}

    def in_view(self, scope: Scope) -> list[Dataset]:
        """What the scope itself holds or, failing that, what the scopes around it do."""
        if scope not in self._by_scope:
            own = self.among(value for inner in scope.opening() for value in inner.entry.values())
            whole = any(len(data) > MAX_BATCH for data in own)
            self._by_scope[scope] = own if whole else self.among(value for _, value in scope.context)
        return self._by_scope[scope]

    def among(self, values: Iterable[object]) -> list[Dataset]:
        """The oldest first: shuffled copies, batches, residuals and histories come later than the data."""
        found: dict[tuple[bytes, bytes, int], Dataset] = {}
        for X, has_ones, y in self._pairs(values)[:MAX_PAIRS]:
            if (key := (id(X), id(y))) not in self._made:
                self._made[key] = Dataset(X, y, has_ones)
            if (data := self._made[key]).is_plausible:
                found.setdefault((X[:ROWS_COMPARED].tobytes(), y[:ROWS_COMPARED].tobytes(), len(y)), data)
        return sorted(found.values(), key=lambda data: (len(data) <= MAX_BATCH, data.explained > 1 - 1e-10))

    def _pairs(self, values: Iterable[object]) -> list[tuple[Array, bool, Array]]:
        """Each pairing of features with a target of their length, likeliest first."""
        arrays = {id(v): v for v in values if isinstance(v, np.ndarray) and v.size >= MIN_ROWS}.values()
        whole = [array for array in arrays if self._work.evidence.length(array) == len(array)]
        readings = [self._read(array) for array in sorted(whole, key=lambda a: self._age.get(id(a), len(self._age)))]
        ranked = [
            ((-X.shape[1], not has_ones, max(i, j), i > j), X, has_ones, y)  # features are made before their target
            for j, (_, targets) in enumerate(readings)
            for y in targets
            for i, (designs, _) in enumerate(readings)
            for X, has_ones in designs
            if len(X) == len(y)
        ]
        lengths = list(dict.fromkeys(len(y) for *_, y in ranked))
        ranked.sort(key=lambda pair: (lengths.index(len(pair[3])), pair[0]))
        return [(X, has_ones, y) for _, X, has_ones, y in ranked]

    @cached_property
    def everywhere(self) -> list[Dataset]:
        """Those of the top level and of each function, for work in which no run was found."""
        scopes = [scope for scope in self._work.scopes if not scope.probe]
        groups = [everywhere(self._work).entry, *(scope.entry | scope.exit for scope in scopes if scope.kind == "call")]
        return list(dict.fromkeys(data for group in groups[:MAX_SCOPES] for data in self.among(group.values())))

    def _read(self, array: Array) -> Reading:
        if id(array) not in self._readings:
            self._readings[id(array)] = _as_features_and_targets(array)
        return self._readings[id(array)]


def _as_features_and_targets(array: Array) -> Reading:
    table = array.reshape(len(array), -1)
    table = table.T if len(table) < table.shape[1] else table
    if len(table) < MIN_ROWS or table.shape[1] > MAX_FEATURES or not (np.abs(table) < MAX_VALUE).all():
        return [], []
    varies = np.ptp(table, axis=0) > 0
    columns, has_ones = table[:, varies], bool((table[0, ~varies] == 1).any())
    if not columns.size or (columns.shape[1] == 1 and _are_row_numbers(columns[:, 0])):
        return [], []
    if table.shape[1] == 1:
        return [(columns, False)], [columns[:, 0]]
    if columns.shape[1] == 1:
        return [(columns, has_ones)], []
    return [(columns, has_ones), (columns[:, :-1], has_ones)], [columns[:, -1]]  # the last column may be the target


def _are_row_numbers(column: Array) -> bool:
    return bool(column.max() >= len(column) - 1 and (column == column.round()).all())


@shared
def datasets(work: Work) -> Datasets:
    return Datasets(work)


@dataclass(frozen=True)
class Data(Setting):
    """The data that a scope works on, if it is of this kind."""

    fits: Callable[[Dataset], bool]
    otherwise: Callable[[Work], list[Dataset]] = lambda work: []  # for data that is kept in no array

    def candidates(self, search: Search) -> Iterator[Dataset]:
        found = datasets(search.work).in_view(search.scope)
        whole = [data for data in found if len(data) > MAX_BATCH] or found
        yield from list(filter(self.fits, whole))[:MAX_PER_SCOPE]
        if search.wide:
            yield from list(filter(self.fits, datasets(search.work).everywhere))[:MAX_FROM_ELSEWHERE]
        if search.wide or not found:
            sizes = {len(value) for _, value in search.scope.context if isinstance(value, np.ndarray)}
            yield from (data for data in self.otherwise(search.work) if search.wide or len(data) in sizes)
