"""Turns a reading whose steps follow the method, or a known mistake, into runs."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from grader.judge.descent import Descent
from grader.judge.findings import Mistake
from grader.judge.following import MAX_PASSES, first_flaw, pieces
from grader.judge.noise import find_level, noise_flaw, noisy_runs
from grader.judge.passes import among
from grader.judge.readings import FEW_TABLES, Readings
from grader.judge.runs import Flaw, Run
from grader.judge.searches import read_rates
from grader.judge.steps import Fit, Reading, varied
from grader.judge.work import Work


class Explainer:
    def __init__(
        self, work: Work, method: Descent, mistakes: Sequence[Mistake], fixed: dict[str, Any], readings: Readings
    ) -> None:
        self._work, self._method, self._fixed, self._readings = work, method, fixed, readings
        self.variants = [each for each in mistakes if not (each.when or each.claimed)]
        self._habits = [each for each in mistakes if each.when]
        self._unsettled: dict[Run, Reading] = {}

    def explain(self, reading: Reading, mistake: Mistake | None = None) -> list[Run]:
        if self._method.noisy:
            runs = list(noisy_runs(reading, self._method))
            for run in runs:
                find_level(run, self._work.flow, self._work.tolerance)
                self._unsettled[run] = Reading(run.frame, run.columns[None])
            return runs
        found = []
        for fits in reading.explained(varied(self._method, mistake)):
            one = reading.only(fits[0].order)
            chosen, rate = self._rule_of(one, fits, mistake, is_stack=reading.is_stack)
            if chosen and rate <= 0:  # it would take a second mistake
                continue
            batches = {fit.taped.step: fit.batch for fit in fits if fit.batch}
            table, size = one.rows.table if one.rows else None, max(map(len, batches.values()), default=None)
            run = Run(one.frame, one.orders[0], self._method, table, 0, 0, rate, size, chosen)
            run.chosen, run.batches = dict(self._fixed), batches
            taped, asked = fits[0].taped, self._fixed.get("rate", 0.0)
            if not chosen and (
                rate <= 0
                or (asked and asked in taped.scalars and not np.isclose(rate, asked, 1e-3, 0) and not taped.holds(rate))
            ):
                what = (
                    "goes uphill"
                    if rate < 0
                    else f"moves {rate / asked:.3g} times as far as the rate times the gradient"
                )
                run.flaw = Flaw(taped.step, what, taped=taped)
            parts = pieces(run, one, varied(self._method, chosen))
            for piece, its_reading in (pair for part in parts for pair in self._on_new_data(part, one)):
                piece.rate = _rounded(piece.rate or 0.0)
                read_rates(piece) if self._method.searched and not chosen else None
                self._unsettled |= {} if run.flaw else {piece: its_reading}
                found.append(piece)
        return found

    def settle(self, run: Run) -> None:
        """Follows it to its end. Most runs of a sweep are never asked about."""
        if (reading := self._unsettled.pop(run, None)) is None:
            return
        if run.mistake:
            self._follow(run, reading) if run.batch == 1 else None  # only to learn its rows
        elif self._method.noisy:
            run.flaw = noise_flaw(run, reading, self._method, self._work.tolerance)
        else:
            run.flaw = self._follow(run, reading)
            if run.flaw and run.rate and not run.passes[0].has(run.rate * np.array([1, 2, 0.5]), 1e-4).any():
                run.flaw.is_sure = False  # at a rate that is nowhere in the code, the first steps may fit by chance
        if not (run.is_probe or run.mistake):
            run.mistake = next((each for each in self._habits if each.when and each.when(run)), None)

    def _follow(self, run: Run, reading: Reading) -> Flaw | None:
        """Data sets that share their first rows explain the same first steps."""
        method = varied(self._method, run.mistake)
        flaw = first_flaw(run, reading, method)
        has_strange_rows = run.rows is None and len(run.batches) < 0.5 * min(len(run.passes), MAX_PASSES)
        if not (flaw or has_strange_rows) or not run.data or run.is_full:
            return flaw
        for table in itertools.islice(self._readings.alike(run.data, run.began), FEW_TABLES):
            other = replace(run, data=(rows := self._readings.reader(table)).table, batches={})
            is_right = not first_flaw(other, replace(reading, rows=rows), method)
            if is_right and (len(other.batches) > (0 if flaw else 1.5 * len(run.batches)) or other.rows is not None):
                run.data, run.batches, run.rows = other.data, other.batches, other.rows
                vars(run).pop("settings", None)
                return None
        return flaw

    def _on_new_data(self, run: Run, reading: Reading) -> list[tuple[Run, Reading]]:
        """A later statement may go on from the same state with more rows."""
        first = len(run.frame.first.pieces[0]) - 1  # states are sent after each top-level statement
        taped = next((each for each in run.passes if each.step > first > run.first), None)
        if taped and run.data and reading.rows:
            tables = self._work.blocks.tables(
                self._readings.behind(taped), [run.data.features.shape[1]], self._method.labels
            )
            if (table := next(tables, run.data)).n > run.data.n:
                rows = self._readings.reader(table)
                return [
                    (replace(run, last=first), reading),
                    (replace(run, first=first, data=rows.table, batches={}), replace(reading, rows=rows)),
                ]
        return [(run, reading)]

    def _rule_of(
        self, one: Reading, fits: list[Fit], found: Mistake | None, is_stack: bool
    ) -> tuple[Mistake | None, float]:
        """A scaled gradient moves as another rate does. It is a mistake if only the mistake's rate is in the code."""
        fit = max(fits, key=lambda fit: len(fit.batch or ()))
        taped, state = fit.taped, one.at(fit.taped.step - 1)[0]
        error = one.precision.rate_error(state, one.at(taped.step)[0] - state)
        numbers = taped.settings if is_stack else np.sort(taped.scalars)
        is_right = among(fit.rate, numbers, error * abs(fit.rate))
        if found or (fit.rate > 0 and (is_right or np.isclose(fit.rate, self._fixed.get("rate", 0), 10 * error, 0))):
            return found, fit.rate
        rated = [
            (mistake, other.rate)
            for mistake in self.variants
            for other in one.fits(varied(self._method, mistake), taped, fit.batch)[:1]
            if other.rate > 0
        ]
        held = [pair for pair in rated if among(pair[1], numbers, error * pair[1])]
        asked = [pair for pair in rated if np.isclose(pair[1], self._fixed.get("rate", 0), 10 * error, 0)]
        if (asked or held) and not self._went_into(fit, error):
            return (asked or held)[0]
        return rated[0] if rated and fit.rate < 0 else (None, fit.rate)

    def _went_into(self, fit: Fit, error: float) -> bool:
        """Whether the rate was folded into a constant before the loop."""
        tape = fit.taped.tape
        events = (
            self._work.flow.back([fit.taped.end - 1], lambda e: e < fit.taped.start and tape.shape(e))
            if tape is self._work.tape
            else ()
        )
        settings = (tape.values[e] for e in events if e < fit.taped.start and tape.site(e).kind != "operation")
        return any(type(value) is float and abs(value - fit.rate) <= error * fit.rate for value in settings)


def _rounded(rate: float) -> float:
    return next(
        (near for digits in (1, 2, 3) if abs((near := float(f"{rate:.{digits}g}")) - rate) <= 2e-5 * abs(rate)), rate
    )
