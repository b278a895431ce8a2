"""Whether the parameters at which a run ended are shown, in text or in a plot."""

import itertools
import re
from collections.abc import Iterator

import numpy as np

from grader.api import (
    LIBRARY_FIT,
    MADE_UP,
    Array,
    Finding,
    Mark,
    Mistake,
    Run,
    Scope,
    Sighting,
    failed,
    missing,
    passed,
    show,
    vectors_in,
)
from reference import regression

from . import mistakes
from .claims import claims
from .descent import LOSS
from .labels import FULL, claimed_size, size_in
from .runs import Runs, label_of
from .training import Training

MAX_SPREAD = 24  # how far apart in the output the weights of one run may stand
MAX_LINES = 400  # of each text
MAX_QUOTED = 120
MIN_WEIGHTS = 3
ROUNDING = 6e-4  # of a weight that is printed to three decimals
LAST_EPOCHS = 20
LOSS_MARGIN = 3  # times the highest loss of the last epochs


def judge_final(runs: Training, size: int | None) -> Finding:
    label, run = label_of(size), runs.run(size)
    own = _finals(runs, run, runs.best(size), size) if run and not run.scope.probe else _with_last_loss(runs, size)
    finals, expected = itertools.tee(own)
    others = (final for each in runs.plotted_runs(size) for final in _finals(runs, each.run, each, size))
    for final in itertools.chain(finals, others):
        weights = final[1:] if run and run.mistake is mistakes.BIAS_FROZEN else final
        drawn = (mark.axes for mark in runs.work.marks if _draws(mark, weights))
        if shown := runs.work.shown(weights, within=MAX_SPREAD) or next(drawn, None):
            return passed(shown.place, facts={f"final parameters of {label}": show(final)})
    began = run or next(runs.replay.all_runs(), None)
    since = began.scope.clock if began else min(runs.work.evidence.data_reads, default=np.inf)
    rows = [(text, row) for text in runs.work.texts if text.clock > since for row in text.text.splitlines()[:MAX_LINES]]
    for text, row in rows:
        if _claims_to_be_final(runs, row, size):
            if not run and (steps := runs.optimiser(size)).status != "missing":
                return steps
            why = _why_wrong(runs, row) or f"The parameters shown for {label} are not where that run ended."
            return failed(why, text.place, observed=row.strip()[:MAX_QUOTED], expected=next(map(show, expected), None))
    return missing(f"the final parameters of {label}")


def _draws(mark: Mark, weights: Array) -> bool:
    """As bars, by method or by weight, or as one point for each weight."""
    if mark.kind == "bars":
        return bool(np.isclose(mark.y, weights[-1]).any())
    return mark.length <= len(weights) and all(np.isclose(mark.y, weight).any() for weight in weights[1:])


def _claims_to_be_final(runs: Runs, row: str, size: int | None) -> bool:
    """The row names this size, holds a vector, and is not a report of progress."""
    names = (size,) if size else (FULL, len(runs.data or ()))
    if size_in(row) not in names:
        return False
    return len(re.findall(r"\d\.\d*|nan|inf", row)) >= MIN_WEIGHTS and not re.search(r"epoc\w* *[=:]? *\d", row, re.I)


def _why_wrong(runs: Runs, row: str) -> Mistake | None:
    work, numbers = runs.work, [float(number) for number in re.findall(r"-?\d+\.\d+", row)]
    literals = {abs(number) for scope in work.scopes for number in scope.literals}
    typed = [number for number in map(abs, numbers) if number and (number in literals or str(number) in work.source)]
    if len(typed) >= MIN_WEIGHTS:
        return MADE_UP
    at_optimum = runs.data and all(np.isclose(numbers, weight, atol=ROUNDING).any() for weight in runs.data.optimum)
    return LIBRARY_FIT if at_optimum and work.uses_solver else None


def _finals(runs: Runs, run: Run, sighting: Sighting | None, size: int | None) -> Iterator[Array]:
    """From the replay if it reaches the end. Otherwise the loop's last state, if its loss is that of a run's end."""
    data, per_epoch = run.settings["data"], run.settings["batches"].per_epoch
    if sighting and sighting.alignment.complete:
        yield from _replayed_ends(runs, run, sighting)
    last_losses = regression.mse(run.path[-LAST_EPOCHS * per_epoch :: per_epoch], *data.condensed)
    ceiling = np.inf if runs.diverges(run, sighting) else LOSS_MARGIN * max(last_losses)
    states = list(filter(_has_distinct_weights, runs.replay.final_states(run)))
    last_epoch = (runs.replay.ending(run) or 0) - per_epoch
    # A short history's entries are among the states, each with its bias at either end.
    early = [set(state) for state in states if (runs.replay.step_of(run, state) or np.inf) < last_epoch]
    yield from (s for s in states if set(s) not in early and not regression.mse(s, *data.condensed) > ceiling)
    yield from _with_last_loss(runs, size)


def _replayed_ends(runs: Runs, run: Run, sighting: Sighting) -> list[Array]:
    """The state at the last record, and those an epoch to either side if the student holds them."""
    per_epoch, alignment = run.settings["batches"].per_epoch, sighting.alignment
    by_step = len(sighting.reference) == len(run.path)
    last = alignment.steps[-1] if by_step else alignment.series.length * per_epoch
    ends = [run.path[step] for step in (last, last + per_epoch, last - per_epoch) if 0 < step < len(run.path)]
    return ends[:1] + [each for each in ends[1:] if runs.work.holds(each)]


def _has_distinct_weights(state: Array) -> bool:
    return len(set(state[1:]) - {0}) == len(state) - 1


def _is_shallow(scope: Scope) -> bool:
    return not scope.probe and not any(outer.counts_time for outer in scope.ancestors())


def _with_last_loss(runs: Runs, size: int | None) -> list[Array]:
    """Vectors whose loss is where a plotted loss curve ends."""
    if (data := runs.data) is None:
        return []
    n, width = data.X.shape
    ends = [mark.y[-1] for mark in claims(runs, LOSS) if claimed_size(mark, n) in (None, size or n)]
    snapshots = (each for scope in runs.work.scopes if _is_shallow(scope) for each in scope.snapshots)
    states = [state for each in snapshots for state in vectors_in(each, width, row=-1)]
    losses = regression.mse(np.array(states).reshape(-1, width), *data.condensed)
    is_end = np.isclose(losses[:, None], ends, rtol=1e-7, atol=0).any(axis=1) & np.isfinite(losses)
    return list(itertools.compress(states, is_end))
