"""Loops that are meant as the method and do not follow it."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.evidence.tape import Chain
from grader.judge.descent import Descent
from grader.judge.explaining import Explainer
from grader.judge.frames import Frame, Frames
from grader.judge.noise import DRAWS
from grader.judge.passes import Pass
from grader.judge.readings import Readings
from grader.judge.rows import Batch
from grader.judge.runs import Flaw, Run
from grader.judge.steps import FORWARD_ROWS, Reading
from grader.judge.tables import Table
from grader.judge.work import Work

SHORT, MANY = 12, 24  # steps of a chain, and chains of a statement


@dataclass
class Attempts:
    _work: Work
    _method: Descent
    _fixed: dict[str, Any]
    _likely: Callable[[Run], Any] | None
    _readings: Readings
    _explainer: Explainer

    def runs(self, tried: list[Reading], frames: Frames) -> list[Run]:
        """The steps are not the method's. A reading whose predictions the pass held is the student's own."""
        if not self._method.features:
            variants = itertools.product(tried[:4], () if self._method.noisy else self._explainer.variants)
            found = next(filter(None, itertools.starmap(self._explainer.explain, variants)), [])
            return found or [run for reading in tried[:1] for run in self._unexplained_points(reading)]
        keys = self._readings.steady_keys(frames)
        touched = [each for each in tried if each.is_touched]
        readings = [
            *touched,
            *itertools.islice((each for reading in touched[:3] for each in _with_fixed_bias(reading)), 6),
        ]
        likely = list(filter(None, (self._likeliest(each, keys) for each in readings)))
        ranked = sorted(likely, key=lambda each: -each[0])
        for score, reading, order, _ in {id(each): each for each in (*ranked[:2], *likely[:1])}.values():
            for mistake in self._explainer.variants:
                if runs := self._explainer.explain(
                    reading.only(order) if score >= 2 and not reading.is_stack else reading, mistake
                ):
                    return runs
        if not ranked or frames.group[0].steps < 3 or frames.group[0].probe:
            return []
        score, reading, order, batch = ranked[0]
        assert reading.rows
        run = Run(reading.frame, reading.orders[order], self._method, reading.rows.table, batch=len(batch))
        taped, run.chosen, run.is_explained = (reading.clearest or reading.frame.passes)[0], dict(self._fixed), False
        run.batches = {taped.step: batch}
        has_no_rival = keys <= {column.key for column in reading.rows.table.columns} or not reading.rows.table.columns
        is_sure = score >= 2 or (score >= 1 and has_no_rival and _reads_target(taped, reading.rows.table, batch))
        is_sure = is_sure and (run.is_full or not reading.is_stack) and not self._is_a_fragment(frames)
        # A rule that finds no memory of its own in the pass has nothing to contradict the step with.
        is_sure = is_sure and len(reading.only(order).directions(self._method, taped, batch)[1]) > 0
        run.flaw = Flaw(taped.step, "does not follow the method", run.at(taped.step), is_sure=is_sure, taped=taped)
        return [run]

    def _is_a_fragment(self, frames: Frames) -> bool:
        """A statement that leaves many short chains moves its runs in some way that we did not follow."""
        own = frames.group[0]
        return own.steps < SHORT and sum(each[0].site is own.site for each in self._work.groups) > MANY

    def _likeliest(self, reading: Reading, touched: set[Any]) -> tuple[float, Reading, int, Batch] | None:
        """How well the pass bears this reading out, in its best order and on its best batch."""
        assert reading.rows
        if not reading.frame.passes:
            return None
        taped, table = (reading.clearest or reading.frame.passes)[0], reading.rows.table
        batches = [batch for batch in itertools.islice(reading.rows.batches(taped), 8) if batch.is_certain]
        batches = [batch for batch in batches if not (taped.is_cut and 64 < len(batch) < table.n)]
        is_touched = bool(table.columns) and all(column.key in touched for column in table.columns)
        is_whole = (
            sum(chain.width for chain in reading.frame.chains if chain.site)
            == table.X.shape[1]
            == len(reading.orders[0])
        )
        best = None
        for batch in batches:
            scores = reading.predicts(self._method, taped, batch)
            is_read = batch is not reading.rows.everything or is_touched
            if scores.max() > reading.is_stack or (is_read and is_whole):  # a network's layer is no stack
                score = scores.max() + 0.4 * is_whole + 0.2 * is_touched + 0.3 * (len(batch) < table.n)
                best = best if best and best[0] >= score else (score, reading, int(scores.argmax()), batch)
        return best

    def _unexplained_points(self, reading: Reading) -> Iterator[Run]:
        """Without data, a chain is this method's if it is likely, or its pass held the loss, a slope or a draw."""
        taped = next(iter(reading.frame.passes), None)
        if taped is None or reading.frame.first.steps < 3 or reading.frame.first.probe:
            return
        states = reading.at(taped.step - 1)
        clues = np.column_stack([self._method.gradient(states), self._method.value(states)])
        scores = (taped.has(clues, 1e-7) & (clues != clues.round(2)) & ~np.isin(clues.round(9), states.round(9))).sum(
            axis=1
        )
        run = Run(reading.frame, reading.orders[scores.argmax()], self._method, is_explained=False)
        is_likely = self._likely and reading.frame.width == len(run.columns) and self._likely(run)
        sites = (taped.tape.site(event) for event in range(taped.start, taped.end))
        draws = self._method.noisy and any(site.kind == "call" and DRAWS.search(site.name) for site in sites)
        if scores.max() or is_likely or (draws and len(self._readings.steady(Frames(list(reading.frame.chains)))) < 2):
            run.flaw = Flaw(
                taped.step, "does not follow the method", is_sure=bool(scores.max() or is_likely), taped=taped
            )
            yield run


def _reads_target(taped: Pass, table: Table, batch: Batch) -> bool:
    """Right predictions say nothing of the target, which may have been guessed wrongly."""
    own = (table.columns[-1].values if table.columns else table.y)[batch.targets]
    held = (np.sort(array, axis=None) for array in taped.arrays if array.size in (len(own), table.n))
    forms = np.sort(own), np.sort(table.y[batch.targets]), np.sort(table.y)
    is_held = any(len(form) == len(each) and np.allclose(form, each) for each in held for form in forms)
    return is_held or taped.holds(own[:FORWARD_ROWS], 1e-6)


def _with_fixed_bias(reading: Reading) -> Iterator[Reading]:
    """A bias that is never updated has no chain, and is among the numbers that the pass read."""
    assert reading.rows
    frame, taped = reading.frame, reading.frame.passes[0]
    if frame.width == reading.rows.table.features.shape[1]:
        for bias in [*taped.vectors(1)[:3], *taped.variables[:3]]:
            fixed = Chain(frame.first.tape, pieces=[np.full((frame.first.steps + 1, 1), bias)])
            ways = np.column_stack([np.full(len(reading.orders), frame.width), reading.orders])
            yield Reading(Frame((*frame.chains, fixed), frame.company), ways, reading.rows, reading.single)
