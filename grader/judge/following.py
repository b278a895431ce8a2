"""Follows a run whose first steps are explained to its end, and finds the first step that is not."""

from dataclasses import replace
from typing import Any

import numpy as np

from grader.evidence.tape import Array
from grader.judge.descent import Descent, largest, solved_rate
from grader.judge.passes import Pass
from grader.judge.rows import Batch
from grader.judge.runs import Flaw, Run
from grader.judge.steps import HUGE, Fit, Reading

BUDGET = 150_000  # steps times rows, of a run whose steps need no tape
POINT_COST = 50  # in rows, of a gradient without data
MIN_SAMPLE = 24
MAX_SEARCHED = 24  # single steps for which every row is tried
MAX_PASSES = 40
RATE_RTOL = 1e-3
# After these, a slow average changes too little in one step to be picked out surely.
EARLY_EPOCHS, FIRST_LATE_STEP = 3, 50


def pieces(run: Run, reading: Reading, method: Descent) -> list[Run]:
    """One chain holds several runs if each starts where the last ended. They are told apart by their settings."""
    found = [run]
    ends = (np.cumsum([len(piece) for piece in run.frame.first.pieces]) - 1).tolist()  # of top-level statements
    rare = [taped for taped in run.frame.passes if taped.opener == "pause" and taped.step > 3][:MAX_PASSES]
    for taped in rare if not (method.searched or method.rule) else ():
        current = found[-1]
        if _usual(current, reading, method, taped):
            continue
        fit = next(iter(reading.first_fits(method, taped)), None)
        if fit and (not fit.batch or fit.batch.is_certain) and _begins_a_run(current, fit):
            size = len(fit.batch) if fit.batch else None
            first = next((end for end in ends if current.first < end and 0 < taped.step - end <= 3), taped.step - 1)
            found.append(replace(current, first=first, rate=fit.rate, batch=size, batches={}))
            current.last = first
            _note(found[-1], fit)
    return found


def _usual(run: Run, reading: Reading, method: Descent, taped: Pass) -> Fit | None:
    """The step as one like the run's others. Whole and single rows need no reading of the tape."""
    if reading.rows is None or run.batch == reading.rows.table.n:
        fits = reading.fits(method, taped, reading.rows.everything if reading.rows else None, run.rate)
        if fits or reading.rows is None:
            return next(iter(fits), None)
    fits = reading.first_fits(method, taped, run.rate)
    if fits and fits[0].batch and run.has_batch(len(fits[0].batch)):
        return _note(run, fits[0])
    return None


def _note(run: Run, fit: Fit) -> Fit:
    if fit.batch:
        run.batches[fit.taped.step - run.first] = fit.batch
    return fit


def _begins_a_run(run: Run, fit: Fit) -> bool:
    if run.data and fit.batch and run.batch and not run.has_batch(len(fit.batch)):
        return len(fit.batch) % run.batch != run.data.n % run.batch or len(fit.batch) >= 2 * run.batch
    tape, events = fit.taped.tape, range(fit.taped.start, fit.taped.end)
    made = [tape.values[e] for e in events if tape.site(e).kind == "operation"]
    is_decay = any(type(value) is float and np.isclose(value, fit.rate, rtol=RATE_RTOL) for value in made)
    is_set = fit.taped.has(fit.rate * np.array([1, 2, 0.5]), RATE_RTOL).any()
    return is_set and not is_decay and not np.isclose(fit.rate, run.rate or 0, rtol=RATE_RTOL)


def first_flaw(run: Run, reading: Reading, method: Descent) -> Flaw | None:
    """A falling rate may be a schedule, but not if it falls below zero."""
    flaw = _first_departure(run, reading, method)
    for taped in run.passes[-2:] if flaw and flaw.what == _OTHER_RATE and not flaw.is_sure else ():
        fits = _certain_fits(reading, method, taped)
        if fits and fits[0].rate < 0 and taped.holds(fits[0].rate):
            return _other_rate(run, taped.step - run.first, fits[0].rate, taped)
    return flaw


def _first_departure(run: Run, reading: Reading, method: Descent) -> Flaw | None:
    if method.rule is None and (run.is_full or run.batch == 1):
        flaw = _of_single_rows(run, reading, method) if not run.is_full else _of_whole_steps(run, reading, method)
        if not (flaw and run.data and run.is_full and flaw.step == 1):  # N rows may also be drawn with replacement
            return flaw
    flaws = (
        _of_pass(run, reading, method, taped)
        for taped in run.passes[:MAX_PASSES] + run.passes[MAX_PASSES:][-4:]
        if (step := taped.step - run.first) not in run.batches and largest(run.at(step)) < HUGE
    )
    return _recurring(run, list(flaws)) if method.rule else next(filter(None, flaws), None)


def _recurring(run: Run, flaws: list[Flaw | None]) -> Flaw | None:
    """A rule's memory is picked out of a pass number by number, and now and then a stranger fits one better."""
    for at, flaw in enumerate(flaws):
        verified = sum(step > flaw.step for step in run.batches) if flaw else 0
        if flaw and sum(map(bool, flaws[at:])) >= max(2, len(flaws[at:]) / 4, verified):
            is_late = flaw.what == _WRONG and flaw.step > max(EARLY_EPOCHS * max(run.epochs), FIRST_LATE_STEP)
            return replace(flaw, is_sure=flaw.is_sure and not is_late)
    return None


def _of_pass(run: Run, reading: Reading, method: Descent, taped: Pass) -> Flaw | None:
    step = taped.step - run.first
    if fits := reading.first_fits(method, taped, run.rate):
        batch = _note(run, fits[0]).batch
        if run.data and batch and run.batch and len(batch) > 2 * run.batch:
            return Flaw(step, f"uses {len(batch)} rows, where the first steps use {run.batch}", taped=taped)
        return None
    # The window may have opened in the middle of it, and a stack's rows may be another run's.
    if taped.opener == "other" or (reading.is_stack and not run.is_full):
        return None
    if fits := _certain_fits(reading, method, taped):
        is_chance = fits[0].batch and np.isclose(fits[0].rate, run.rate or 0, 0.02) and not taped.holds(fits[0].rate)
        return None if is_chance else _other_rate(run, step, fits[0].rate, taped)  # nearly the right rows fit too
    for batch in reading.batches(taped) if taped.opener == "step" or not taped.is_cut else ():
        if batch is None or (
            batch.is_certain and run.has_batch(len(batch)) and _is_used(reading, method, taped, batch)
        ):
            direction = next(iter(reading.directions(method, taped, batch)[1]), np.nan)
            return Flaw(step, _WRONG, run.at(step), run.at(step - 1) - (run.rate or 0) * direction, taped=taped)
    return None


def _certain_fits(reading: Reading, method: Descent, taped: Pass) -> list[Fit]:
    """At any rate, on rows that were read from the data's own values."""
    return [fit for fit in reading.first_fits(method, taped) if fit.batch is None or fit.batch.is_certain]


def _is_used(reading: Reading, method: Descent, taped: Pass, batch: Batch) -> bool:
    """A pass that begins an epoch may hold every batch of it."""
    return taped.opener == "step" or bool(reading.predicts(method, taped, batch).max())


_WRONG, _OTHER_RATE = "does not follow the method", "has another rate than the first"


def _other_rate(run: Run, step: int, rate: float, taped: Pass | None) -> Flaw:
    """A schedule may be meant, where the rate is free."""
    is_sure = not 0 < rate < (run.rate or 0) or "rate" in run.chosen or run.rates is not None
    return Flaw(step, "goes uphill" if rate < 0 else _OTHER_RATE, rate, run.rate, is_sure, taped)


def _sample(run: Run) -> tuple[Any, Array, Array]:
    """The steps to verify, from 1, with the state before each and its move: all, or as many as the rows allow."""
    count = max(BUDGET // (run.data.n if run.data else POINT_COST), MIN_SAMPLE)
    steps = np.arange(1, run.steps + 1)
    if run.steps > count:
        steps = np.unique(np.r_[1 : count // 2, np.linspace(1, run.steps, count // 2).astype(int)])
    before, after = run.at(steps - 1), run.at(steps)
    tame = (largest(before) < HUGE**0.5) & (largest(after) < HUGE)
    return steps[tame], before[tame], (after - before)[tame]


def _of_whole_steps(run: Run, reading: Reading, method: Descent) -> Flaw | None:
    steps, states, moves = _sample(run)
    directions = method.gradient(states, run.settings["X"], run.settings["y"]) * reading.mask
    rates: Any = np.full(len(steps), run.rate)
    if run.rate is None:
        rates = np.nan_to_num(solved_rate(moves, directions))
    return _first(run, reading, ~reading.precision.fits(states, moves, directions, rates), steps, directions)


def _first(run: Run, reading: Reading, is_wrong: Any, steps: Any, directions: Array) -> Flaw | None:
    if not is_wrong.any():
        return None
    step, direction = int(steps[is_wrong.argmax()]), directions[is_wrong.argmax()]
    state, move = run.at(step - 1), run.at(step) - run.at(step - 1)
    taped = next((each for each in run.passes if each.step - run.first >= step), None)
    if reading.precision.fits(state, move, direction, rate := solved_rate(move, direction)):
        return _other_rate(run, step, float(rate), taped)
    return Flaw(step, _WRONG, state + move, state - (run.rate or 0) * direction, taped=taped)


def _of_single_rows(run: Run, reading: Reading, method: Descent) -> Flaw | None:
    """A step on one row moves along that row, which tells the row."""
    assert reading.rows and run.data
    (steps, states, moves), X, y = _sample(run), run.data.X * reading.mask, run.data.y
    rows = reading.rows.along(moves, reading.mask)
    directions = method.slopes((states * X[rows]).sum(axis=1), y[rows])[:, None] * X[rows]
    is_wrong = ~reading.precision.fits(states, moves, directions, run.rate)
    for count, at in enumerate(np.flatnonzero(is_wrong)):  # rows may be parallel, and a move may be too small to tell
        if count >= MAX_SEARCHED:
            is_wrong[at:] = False
            break
        agrees = reading.precision.fits(states[at], moves[at], method.slopes(X @ states[at], y)[:, None] * X, run.rate)
        if not agrees.any():
            break
        rows[at], is_wrong[at] = agrees.argmax() if agrees.sum() == 1 else -1, False
    run.rows = np.full(run.steps, -1)
    is_known = reading.precision.tells(states, moves, run.rate)
    run.rows[steps[is_known] - 1] = rows[is_known]
    return _first(run, reading, is_wrong, steps, directions)
