"""Verifies steps: this state, these rows, this rule, that next state. The rate is solved for."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from grader.evidence.tape import Array
from grader.judge.descent import Descent, Precision, Step, largest, solved_rate
from grader.judge.findings import Mistake
from grader.judge.frames import MAX_LANES, Frame
from grader.judge.passes import Pass, among
from grader.judge.rows import Batch, RowReader
from grader.judge.runs import with_bias

MAX_BATCHES = 24  # readings of one pass
EARLY = 8  # passes among which the clearest are chosen
HUGE = 1e100  # a run that passes this has diverged, and rounding then decides its steps
FORWARD_ROWS = 4
MIN_LANES = 3  # of a wide stack that follow the method, for it to be a stack of runs
MAX_IDLE = 2_000  # steps


@dataclass
class Fit:
    order: int  # which of the ways to read the state
    rate: float
    batch: Batch | None
    taped: Pass


def varied(method: Descent, mistake: Mistake | None) -> Descent:
    if mistake is None:
        return method
    changes = {key: value for key, value in mistake.changes.items() if hasattr(method, key)}
    if mistake.variant:
        changes["rule"] = mistake.variant
    return replace(method, **changes)


@dataclass(eq=False)
class Reading:
    """A frame, read as the parameters of a model on a data set, in each of some orders."""

    frame: Frame
    orders: Any
    rows: RowReader | None = None
    single: bool = False
    is_touched: bool = True  # or else the steps can only use sums over all the rows, made beforehand

    @property
    def is_stack(self) -> bool:
        return bool(self.frame.width > self.orders.shape[1])

    def only(self, order: int) -> "Reading":
        return replace(self, orders=self.orders[order : order + 1]) if len(self.orders) > 1 else self

    def at(self, steps: Any) -> Array:
        return with_bias(self.frame.at(steps, self.orders), self.rows.table if self.rows else None)

    @cached_property
    def _moves(self) -> dict[Pass, tuple[Array, Array]]:
        return {}

    @cached_property
    def mask(self) -> Array:
        """Zero for a bias that the model lacks."""
        width = self.at(0).shape[-1]
        return np.array([width == self.orders.shape[1], *[1.0] * (width - 1)], float)

    @cached_property
    def precision(self) -> Precision:
        scale = self.rows.scale if self.rows else 1e-3
        return Precision.of(self.frame.at(slice(1, 9), self.orders[0]), scale, single=self.single)

    @cached_property
    def clearest(self) -> list[Pass]:
        """Early passes whose moves stand out from rounding, the largest first."""
        if (key := (self.precision.rounding, self.rows is None)) not in self.frame.known:
            self.frame.known[key] = self._ranked_passes()
        return list(self.frame.known[key])

    def _ranked_passes(self) -> list[Pass]:
        early = self.frame.passes[:EARLY]
        if (
            early
            and self.rows
            and not np.ptp(self.frame.at(slice(early[0].step - 1, early[0].step + 3), slice(None)), axis=0).any()
        ):
            moving = np.flatnonzero(
                np.diff(self.frame.states[:MAX_IDLE], axis=0).any(axis=1)
            )  # a rule may leave it at rest
            early = [replace(early[0], step=step + 1) for step in moving[:EARLY].tolist()]
        steps = np.array([taped.step for taped in early], int)
        before, after = (self.frame.at(steps + back, slice(None)) for back in (-1, 0))
        sizes = largest(after - before)
        is_clear = Precision(self.precision.rounding).tells(before, after - before) & (largest(after) < HUGE)
        is_large = sizes >= 1e-3 * sizes[is_clear].max(initial=0)
        ranked = sorted(np.flatnonzero(is_clear), key=lambda k: (not is_large[k], early[k].opener != "step"))
        return [early[k] for k in ranked]

    def batches(self, taped: Pass) -> Iterator[Batch | None]:
        if self.rows is None or not self.is_touched:
            yield self.rows.everything if self.rows else None
            return
        if self.orders.shape[1] == 1:  # on a line, any rows fit some rate
            yield from itertools.islice((batch for batch in self.rows.batches(taped) if batch.is_certain), 3)
            return
        yield from self._along(taped) if self.rows.is_online else ()
        yield from itertools.islice(self.rows.batches(taped), MAX_BATCHES)
        yield from [self.rows.everything] if taped.is_cut else ()  # its loop may have gone on through all the rows
        yield from () if self.rows.is_online else self._along(taped)

    def _along(self, taped: Pass) -> Iterator[Batch]:
        assert self.rows
        for row in set(self.rows.along(self._state_and_move(taped)[1], self.mask).tolist()):
            yield Batch(rows := np.array([row]), rows, is_certain=False)

    def data_of(self, batch: Batch | None) -> tuple[Array | None, Array | None]:
        if self.rows is None or batch is None:
            return None, None
        table = self.rows.table
        return (table.X, table.y) if batch is self.rows.everything else (table.X[batch.rows], table.y[batch.targets])

    def directions(self, method: Descent, taped: Pass, batch: Batch | None) -> tuple[Any, Array]:
        """Each direction that the rule allows, and the order that it is for."""
        states, (X, y) = self._state_and_move(taped)[0], self.data_of(batch)
        gradients = method.gradient(states, X, y) * self.mask
        if method.rule is None:
            return np.arange(len(states)), gradients
        last_moves, found = states - self.at(max(taped.step - 2, 0)), []
        sizes = len(batch or [0]), self.rows.table.n if self.rows else 1
        helpers = partial(method.gradient, X=X, y=y), taped
        for order in range(len(states)):
            step = Step(states[order], gradients[order], taped.step, last_moves[order], *sizes, *helpers)
            found += [(order, direction) for direction in method.directions(step)]
        directions = np.array([direction for _, direction in found]).reshape(-1, len(self.mask))
        return np.array([order for order, _ in found], int), directions * self.mask

    def fits(self, method: Descent, taped: Pass, batch: Batch | None, rate: float | None = None) -> list[Fit]:
        """At the given rate, or else at whichever fits."""
        orders, directions = self.directions(method, taped, batch)
        state, move = (each[orders] for each in self._state_and_move(taped))
        rates = solved_rate(move, directions) if rate is None else np.full(len(orders), rate)
        agrees = self.precision.fits(state, move, directions, rates)
        if rate is None and agrees.any():
            agrees &= rates != 0
            agrees &= self.precision.tells(state, move, rates)
        return [Fit(order, each, batch, taped) for order, each in zip(orders[agrees], rates[agrees], strict=True)]

    def _state_and_move(self, taped: Pass) -> tuple[Array, Array]:
        if taped not in self._moves:
            before, after = self.at(np.array([taped.step - 1, taped.step]))
            self._moves[taped] = before, after - before
        return self._moves[taped]

    def first_fits(self, method: Descent, taped: Pass, rate: float | None = None) -> list[Fit]:
        """On the first batch that gives any."""
        return next(filter(None, (self.fits(method, taped, batch, rate) for batch in self.batches(taped))), [])

    def explained(self, method: Descent) -> list[list[Fit]]:
        """For each run that the frame holds, some of its steps that follow the method."""
        size = self.orders.shape[1]
        found: dict[frozenset[int], list[Fit]] = {}  # the runs of a stack may each have their own rows
        for batch in self.batches(self.clearest[0]) if self.clearest else ():
            for fit in self.fits(method, self.clearest[0], batch):
                columns = frozenset(self.orders[fit.order].tolist())
                if columns not in found and (confirmed := self.only(fit.order)._confirmed(method, fit)):
                    found[columns] = confirmed
            if 2 * len(found) * size > min(self.frame.width, MAX_LANES * size):  # a stack holds nothing but runs
                return self._with_other_lanes(list(found.values()))
        return self._with_other_lanes(list(found.values())) if self.rows and len(found) >= MIN_LANES else []

    def _with_other_lanes(self, found: list[list[Fit]]) -> list[list[Fit]]:
        """One statement moves all the runs of a stack, also those whose rows could not be told apart."""
        first, taken = found[0][0], self.orders[[fits[0].order for fits in found]]
        is_alike = (np.diff(self.orders) == np.diff(taken[0])).all(axis=1) & ~np.isin(self.orders, taken).any(axis=1)
        has_own_rows = len({id(fits[0].batch) for fits in found}) > 1
        has_one_rate = np.allclose([fits[0].rate for fits in found], first.rate, 1e-3, 0)
        others = np.flatnonzero(is_alike) if has_own_rows and has_one_rate else ()
        return [*found, *([replace(first, order=int(order))] for order in others)]

    def _confirmed(self, method: Descent, fit: Fit) -> list[Fit]:
        """Many moves are parallel to something, and on a line all are. Then further steps must have the same rate."""
        move, later = self._state_and_move(fit.taped)[1][0], self.clearest[1:4]
        is_whole = self.orders.shape[1] == self.frame.width
        is_oblique = np.sum(np.abs(move) > 1e-3 * largest(move)) > 1
        is_guess = self.rows and fit.batch and not fit.batch.is_certain and len(fit.batch) == 1
        rates = abs(fit.rate) * np.array([1, 2, self.rows.table.n if self.rows else 1])
        if not (self.is_touched or is_oblique) or (is_guess and not fit.taped.has(rates, 1e-4).any()):
            return []
        if method.searched:
            fits = [fit, *(each for taped in later for each in self.first_fits(method, taped)[:1])]
            is_held = all(
                among(
                    each.rate * np.array([1, -1]),
                    np.sort([1.0, *each.taped.scalars]) if is_whole else each.taped.settings,
                    1e-5 * abs(each.rate),
                ).any()
                for each in fits[:2]
            )
            return (
                fits
                if len(fits) > max(min(len(later), 2), self.frame.first.steps < 2)
                and (is_held or (is_oblique and is_whole))
                else []
            )
        is_strong = (
            is_whole
            and is_oblique
            and self.is_touched
            and (fit.batch is None or (fit.batch.is_certain and len(fit.batch) > 1))
        )
        others = (
            each for taped in later for each in self.first_fits(method, taped, None if is_strong else fit.rate)[:1]
        )
        others = (
            each
            for each in others
            if not (is_strong and each.batch) or each.batch.is_certain or np.isclose(each.rate, fit.rate, 1e-3)
        )
        telling = (each for each in others if self.precision.tells(*self._state_and_move(each.taped), each.rate).all())
        found = list(itertools.islice(telling, 1 if is_strong else 2))
        is_enough = len(found) >= min(1 if is_strong else 2, len(later)) and (found or is_strong)
        return [fit, *found] if is_enough else []

    def predicts(self, method: Descent, taped: Pass, batch: Batch) -> Any:
        """For each order: 2 if the pass held these rows' errors, 1 if it held their predictions, or else 0."""
        assert self.rows
        table, states = self.rows.table, self.at(taped.step - 1)
        X, y = table.X[batch.rows[:FORWARD_ROWS]], table.y[batch.targets[:FORWARD_ROWS]]
        z, rtol = states @ X.T, 1e-9 + 20 * self.precision.rounding
        slopes = method.slopes(z, y)

        def held(*forms: Array, rtol: float = rtol) -> Any:
            both = ((taped.has(form, rtol) | taped.has(-form, rtol)) & (form != form.round()) for form in forms)
            return np.any([each.all(axis=1) for each in both], axis=0)

        errors = held(z - y) | held(slopes, slopes / 2, rtol=rtol + 1e-6)
        return np.maximum(2 * errors, held(z, z - states[:, :1]) | held(slopes + y, rtol=rtol + 1e-6))
