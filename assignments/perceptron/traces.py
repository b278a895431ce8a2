"""What the student's code left behind: its training loops, rates, splits and orders of rows."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np

from grader.api import (
    Array,
    Rate,
    Scope,
    Search,
    Work,
    distinct,
    streams,
    vectors_in,
)

from . import learners
from .learners import EPOCHS, Learner

MIN_FLAT_PASSES = 500  # a loop with none inside it trains only if it is longer than this
MIN_SPLIT_ROWS = 5
MAX_SPLITS = 40
MAX_RATES, MAX_RATES_PER_LOOP = 8, 4


class Traces:
    def __init__(self, work: Work, data: bytes) -> None:
        self.work, self.data = work, data

    @cached_property
    def loops(self) -> list[Scope]:
        """The training loops: those that carry weights from pass to pass."""
        long = [s for s in self.work.scopes if (s.counts_time or s.kind == "generator") and not s.probe]
        nested = [s for s in long if _has_inner_loop(s) or (s.length or 0) > MIN_FLAT_PASSES]
        outermost = [s for s in nested if not any(outer in nested for outer in s.ancestors())]
        return [loop for loop in outermost if self.states(loop, 2) or self.states(loop, 3) or loop is outermost[0]]

    @cached_property
    def splits(self) -> list[learners.Rows]:
        """Each selection of the file's rows that the student made."""
        numbers = {np.float32(x): row for row, x in enumerate(learners.file_rows(self.data)[:, 0])}
        tables = [
            array.reshape(len(array), -1)
            for _, array, _ in self.work.arrays
            if MIN_SPLIT_ROWS <= len(array) <= len(numbers)
        ]
        columns = [column for table in tables for column in table.T[:3]]
        picks = (tuple(numbers.get(x, -1) for x in column.astype(np.float32)) for column in columns)
        return list(dict.fromkeys(rows for rows in picks if -1 not in rows))[-MAX_SPLITS:]

    @cached_property
    def runs_longer(self) -> bool:
        return any(EPOCHS < (loop.length or 0) <= learners.MAX_EPOCHS for loop in self.loops)

    def ended_at(self, weights: Array) -> Scope | None:
        return next(iter(self.endings(weights)), None)

    def endings(self, weights: Array) -> list[Scope]:
        return [
            loop
            for loop in self.loops
            if any(np.allclose(state, weights, rtol=1e-4) for state in self.states(loop, len(weights)))
        ]

    def states(self, loop: Scope, size: int) -> list[Array]:
        if (key := ("states", size)) not in loop.memo:
            carried = {
                name: value for name, value in loop.exit.items() if name in loop.entry and value is not loop.entry[name]
            }
            loop.memo[key] = distinct(vectors_in(carried, size, row=-1))
        states: list[Array] = loop.memo[key]
        return states

    @cached_property
    def rates(self) -> list[float]:
        found = (
            Rate().candidates(Search(self.work, scope, {}, wide=False))[:MAX_RATES_PER_LOOP]
            for scope in self.work.scopes
            if scope.iterates
        )
        return list(dict.fromkeys(rate for rates in found for rate in rates))[:MAX_RATES]

    def shuffled(self, learner: Learner) -> Iterator[Learner]:
        n = len(learners.training_rows(self.data, learner)[1])
        scopes = [
            scope for scope in self.work.scopes if scope.iterates and not any(o.counts_time for o in scope.ancestors())
        ]
        for stream in dict.fromkeys(s for scope in scopes for s in streams(self.work).of(scope, ("index",))):
            orders = stream.tables[0][:EPOCHS].astype(int)
            if orders.shape[1] == n and orders.max() < n:
                composed = list(itertools.accumulate(orders, lambda order, draw: order[draw]))
                for epochs in (orders, composed, [orders[0]] * EPOCHS):
                    yield replace(learner, order=tuple(map(tuple, epochs)))

    def appended(self, label: float) -> bool:
        """Whether labels one longer than the training set end in this one."""
        n = len(learners.split(self.data)[0]) + 1
        lasts = [np.ravel(array[-1])[-1] for _, array, _ in self.work.arrays if len(array) == n]
        return any(last == label or (label == -1 and last == 0) for last in lasts)

    @cached_property
    def names_extra_point(self) -> bool:
        """For rows that are kept where they cannot be seen."""
        return bool(re.search(r"-\s*0?\.50*(?!\d)", self.work.source))

    @cached_property
    def other_extra_points(self) -> list[tuple[float, ...]]:
        """What was appended to the training rows, where it is not the point that was asked for."""
        n, first = len(learners.split(self.data)[0]) + 1, learners.file_rows(self.data)[0, :2]
        tables = [array[:, :2] for _, array, _ in self.work.arrays if array.ndim == 2 and array[:, :2].shape == (n, 2)]
        points = dict.fromkeys(tuple(table[-1].tolist()) for table in tables if np.allclose(table[0], first))
        return [point for point in points if point != learners.EXTRA_POINT]


def _has_inner_loop(scope: Scope) -> bool:
    own = scope.kind == "generator" and scope.repeats
    return own or any(child.repeats or child.kind == "generator" for child in scope.children)
