"""The values that right code may compute on the way to a step or a measurement, at a run's own states."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader.evidence.tape import Array
from grader.judge.passes import among, pooled
from grader.judge.runs import Run

MAX_ROWS = 2_000
MAX_COMPARED = 48


class Intermediates:
    """Values are matched by their numbers, so that a loop over scalars and a matrix product meet the same entries."""

    def __init__(self, run: Run, steps: Any, batches: list[Any]) -> None:
        states = run.at(np.unique(np.clip(steps, 0, run.steps)))
        self._rtol = 2e-5 if (states.astype(np.float32) == states).all() else 1e-6
        self._states = pooled([states.ravel(), -states.ravel()])
        found: dict[bool, list[Array]] = {True: [], False: []}
        for rows in batches if run.method else ():
            for is_finished, values in _of_points(run, states) if run.data is None else _of_rows(run, states, rows):
                found[is_finished].append(np.ravel(values))
        self._finished, self._unfinished = pooled(found[True]), pooled(found[False])

    def _are_among(self, value: Array, numbers: Array) -> bool:
        flat = value.ravel()[:MAX_COMPARED]
        return bool(flat.any() and among(flat[flat != 0], numbers, self._rtol * np.abs(flat[flat != 0]) + 1e-13).all())

    def is_state(self, value: Array) -> bool:
        return self._are_among(value, self._states)

    def is_right(self, value: Array) -> bool:
        return self._are_among(value, self._finished)

    def is_unfinished(self, value: Array) -> bool:
        """It would be right once scaled, added up or negated."""
        return self._are_among(value, self._unfinished)


def _of_points(run: Run, states: Array) -> Iterator[tuple[bool, Array]]:
    gradients = run.gradient(states)
    squares = (gradients**2).sum(axis=1)
    yield from (
        (True, each) for each in (run.loss(states), gradients, squares, squares**0.5, (run.rate or 0) * gradients)
    )
    yield False, -gradients


def _of_rows(run: Run, states: Array, rows: Any) -> Iterator[tuple[bool, Array]]:
    assert run.data and run.method
    X, y, count = run.data.X[rows], run.data.y[rows], len(run.data.y[rows])
    z = states @ X.T
    slopes, losses = run.method.slopes(z, y), run.method.loss(z, y) if run.method.loss else z
    errors, gradients = slopes if run.method.labels else z - y, slopes @ X / count
    norms = np.linalg.norm(gradients, axis=1)
    by_row = [z, z - states[:, :1], errors, slopes, losses, *([slopes + y, np.exp(-z)] if run.method.labels else [])]
    yield from ((True, each[:, :MAX_ROWS]) for each in by_row)
    yield from ((True, each) for each in (gradients, (run.rate or 0) * gradients, norms, losses.mean(axis=1)))
    terms = errors[:, :64, None] * X[:64]
    sums = errors @ X
    yield from (
        (False, each) for each in (-errors[:, :MAX_ROWS], losses.sum(axis=1), losses[:, :64].cumsum(axis=1), norms**2)
    )
    yield from (
        (False, each * factor)
        for each in (sums, sums / count, terms, terms.cumsum(axis=1))
        for factor in (1, -1, 2, -2)
    )
