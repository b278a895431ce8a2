"""The named mistakes of mini-batch descent, and the verdict on the run of one batch size."""

from itertools import pairwise
from typing import Any

import numpy as np

from grader.api import Finding, Mistake, Note, Replay, Run, View, failed, followed

ENOUGH_ROWS = 30  # that were seen, to say which part of the data they come from


def _batches(run: Run) -> dict[int, Any]:
    """The rows of the steps for which they are known."""
    if run.is_full or run.batch != 1 or run.rows is None:
        return {} if run.is_full else {step: batch.rows for step, batch in sorted(run.batches.items())}
    return {step + 1: run.rows[step : step + 1] for step in np.flatnonzero(run.rows >= 0)[:100]}


def _is_in_order(run: Run) -> bool:
    batches = _batches(run)
    fits = [
        any(rows[0] == (step - 1) % epoch * (run.batch or 0) for epoch in run.epochs) for step, rows in batches.items()
    ]
    runs_on = [(np.diff(rows) == 1).all() for rows in batches.values()]
    is_aligned = bool(fits) and np.mean(fits) > 0.8
    return bool(len(batches) > 1 and np.mean(runs_on) > 0.8 and (is_aligned or (run.batch or 0) % 10 in (2, 9)))


def _shared_with_next(run: Run) -> float:
    """How many rows a batch has in common with the next."""
    pairs = [(a, b) for (step, a), (later, b) in pairwise(_batches(run).items()) if later == step + 1]
    shared = [1.0 * len(np.intersect1d(a, b)) for a, b in pairs] or [np.nan]
    return float(np.median(shared) if run.batch == 1 else max(shared[:2]))


def _leaves_rows_out(run: Run) -> bool:
    rows = np.concatenate([[], *_batches(run).values()])
    return run.data is not None and len(rows) >= ENOUGH_ROWS and rows.max() < 0.6 * run.data.n


def _has_one_update_an_epoch(run: Run) -> bool:
    """Every batch size makes as many steps as the others."""
    sizes = {each.batch for each in run.siblings if each.steps == run.steps}
    return not run.is_full and run.data is not None and run.steps < 3 * run.data.n and len(sizes) > 2


def _starts_at_an_end(run: Run) -> bool:
    ends = (each.final for each in run.siblings[: run.siblings.index(run)] if each.batch != run.batch)
    return any(np.array_equal(end, run.start) and (end != end.round(4)).any() for end in ends)


def scaled(id: str, advice: str, factor: Any, slip: str | None = None) -> Mistake:
    return Mistake(id, advice, lambda step: step.gradient * factor(step), slip=slip)


BIAS_FROZEN = Mistake("bias-frozen", "The bias is never updated.", lambda s: np.r_[0, s.gradient[1:]], slip="bias")
NO_BIAS_STEP = Mistake("bias-frozen", BIAS_FROZEN.advice, slip="bias", when=lambda run: not run.has_bias)
GRADIENTS = [
    scaled("gradient-summed", "Your gradient adds up over the rows instead of averaging.", lambda s: s.size, "sum"),
    scaled("gradient-over-n", "The batch gradient is divided by N, not by the batch's size.", lambda s: s.size / s.n),
    scaled("gradient-sign", "The steps go uphill: check the sign of the error and of the update.", lambda s: -1),
    BIAS_FROZEN,
]
BATCHES = [
    Mistake(
        "shuffled-apart",
        "X and y are shuffled separately, so rows lose their targets.",
        when=lambda run: any((each.rows != each.targets).any() for each in run.batches.values()),
    ),
    Mistake("one-update-per-epoch", "Each epoch makes one update, and needs about N/B.", when=_has_one_update_an_epoch),
    Mistake("same-batch", "One batch is used again and again.", when=lambda run: _shared_with_next(run) == run.batch),
    Mistake("never-shuffled", "The batches are taken in a fixed order: draw them at random.", when=_is_in_order),
    Mistake(
        "batches-overlap",
        "Each batch begins a row after the last, not a batch after.",
        when=lambda run: _shared_with_next(run) == (run.batch or 0) - 1 > 3,
    ),
    ROWS_LEFT_OUT := Mistake("rows-left-out", "The batches come from the first rows only.", when=_leaves_rows_out),
    START_MUTATED := Mistake(
        "start-mutated",
        "This run starts where another ended, because the shared start is changed in place.",
        when=_starts_at_an_end,
    ),
    Mistake("diverged", "This run diverges: check its rate and sign.", recurs=True, when=lambda run: run.diverges),
]
BATCH_IGNORED = Mistake(
    "batch-ignored", "Every run is full gradient descent: the batch size has no effect on the steps."
)
SHUFFLED_ONCE = Note("shuffled-once", "The rows are shuffled once, so every epoch has the same batches.")


def at_size(replay: Replay, size: int | None, view: View | None = None, **how: bool) -> Finding:
    """`followed`, for the runs of one batch size. None is GD."""
    runs = replay.where(batch=size)
    if (view or not runs.runs) and len(replay.runs) > 2 and all(run.is_full for run in replay.runs):
        finding = followed(replay, view, **how)
        is_there = finding.status == "pass" or finding.words is not None
        return failed(BATCH_IGNORED, replay.runs[0].place, run=replay.runs[0]) if is_there else finding
    finding = followed(runs, view, **how)
    if not view and finding.status == "pass" and (run := finding.run).rows is not None and run.steps > run.data.n:
        first, second = run.rows[: -run.data.n], run.rows[run.data.n :]
        is_known = (first >= 0) & (second >= 0)
        finding.notes += [SHUFFLED_ONCE] if is_known.sum() > 8 and (first == second)[is_known].mean() > 0.9 else []
    return finding
