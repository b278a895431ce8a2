"""Exercise 4: the preparation of the data, the rate and the final parameters."""

import itertools
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from grader.api import (
    LIBRARY_FIT,
    MADE_UP,
    Array,
    Finding,
    Mistake,
    Run,
    Scope,
    Sighting,
    Work,
    failed,
    missing,
    passed,
    shared,
    show,
    table,
    vectors_in,
    verdict,
)
from reference import regression

from . import line, mistakes
from .datasets import Data, Dataset, datasets
from .descent import LOSS, NORM
from .labels import FULL, claimed_size, size_in
from .training import Training

COLUMNS = ("age", "bmi", "children", "charges")
RATE = 0.01
_QUANTILES = np.linspace(0.05, 0.95, 19)


def is_table(data: Dataset) -> bool:
    return data.features.shape[1] > 1 and len(data) >= 50


@shared
def served(work: Work) -> Array:
    assert work.data is not None
    return _parsed(work.data, COLUMNS)


_parsed = lru_cache(maxsize=2)(table)  # every student has the same file


@shared
def _prepared(work: Work) -> list[Dataset]:
    scaled = [regression.standardise(served(work), ddof) for ddof in (0, 1)]
    return [Dataset(each[:, :3], each[:, 3], has_ones=False) for each in scaled if work.holds(each[0])]


@shared
def training(work: Work) -> Training:
    runs = Training(
        work,
        Data(is_table, _prepared),
        [LOSS, NORM],
        lambda data: len(data) > 800 and bool(work.evidence.data_reads),
        RATE,
    )
    runs.earlier = line.training(work)
    return runs


def preparation(work: Work) -> Finding:
    runs = training(work)
    if runs.data is None:
        return missing("the features and the target, read from insurance.csv")
    findings = [_judged(work, runs.data)]
    if not runs.runs and next(runs.replay.all_runs(), None) is None:  # then any stage of the preparation may be last
        findings += [
            _judged(work, data) for data in [*datasets(work).everywhere[:30], *_prepared(work)] if is_table(data)
        ]
    finding = next((each for each in findings if each.status == "pass"), findings[0])
    unbiased = [run for run in runs.runs if run.mistake is mistakes.BIAS_FROZEN and not run.settings["data"].has_ones]
    return (
        failed(mistakes.NO_BIAS, unbiased[0].scope.place, method="replay")
        if unbiased and not finding.mistake
        else finding
    )


def _judged(work: Work, data: Dataset) -> Finding:
    raw, columns = served(work), np.column_stack([data.features, data.y])
    place = work.place_of(data.y)
    sources = [_source(column, raw) for column in columns.T]
    if len(columns) > len(raw) or not any(source is not None for source in sources[:-1]):
        return failed(mistakes.INVENTED_DATA, place, observed=f"{len(data)} rows", method="exact")
    if sorted(sources[:-1], key=str) != [0, 1, 2] or sources[-1] != 3:
        names = ["another column" if source is None else COLUMNS[source] for source in sources]
        mistake = mistakes.WRONG_COLUMNS if work.evidence.data_reads else mistakes.INVENTED_DATA
        return failed(mistake, place, observed=", ".join(names), expected=", ".join(COLUMNS), method="exact")
    slack = 2e-3 if len(data) == len(raw) else 0.15
    standard = (np.abs(columns.mean(axis=0)) < slack) & (np.abs(columns.std(axis=0) - 1) < slack)
    finding = verdict(None if standard.all() else _scaling_mistake(columns[:, ~standard], standard), place)
    if finding.mistake:
        finding.observed = f"means {show(columns.mean(axis=0))}, deviations {show(columns.std(axis=0))}"
        finding.expected = "means 0, deviations 1"
    finding.notes += [mistakes.FEWER_ROWS] * (len(data) < 0.99 * len(raw))
    return finding


def _source(column: Array, raw: Array) -> int | None:
    """Which column of the file this is, up to a shift and a scale and whatever the order of the rows."""
    own, theirs = regression.standardise(np.sort(column)), regression.standardise(np.sort(raw, axis=0))
    if len(column) != len(raw):
        gaps = np.abs(np.quantile(theirs, _QUANTILES, axis=0) - np.quantile(own, _QUANTILES)[:, None]).mean(axis=0)
        return int(gaps.argmin()) if gaps.min() < 0.06 else None
    gaps = np.abs(theirs - own[:, None]).max(axis=0)
    return int(gaps.argmin()) if gaps.min() < 1e-3 else None


def _scaling_mistake(wrong: Array, standard: Any) -> Mistake:
    if np.allclose(wrong.min(axis=0), 0, atol=1e-3) and np.allclose(wrong.max(axis=0), 1, atol=1e-3):
        return mistakes.MIN_MAX
    return mistakes.TARGET_RAW if standard[:-1].all() else mistakes.FEATURES_RAW


def descent(work: Work, size: int | None) -> Finding:
    runs = training(work)
    finding, run = runs.optimiser(size), runs.run(size)
    if run and not run.scope.probe and not np.isclose(run.settings["rate"], RATE):
        return failed(mistakes.OTHER_RATE, run.scope.place, observed=show(run.settings["rate"]), expected=show(RATE))
    if finding.mistake is mistakes.DIVERGED and (unprepared := preparation(work).mistake):
        return failed(unprepared, finding.place)
    return finding


def final_parameters(work: Work, size: int | None) -> Finding:
    runs = training(work)
    label, run = runs.label(size), runs.run(size)
    own = run is not None and not run.scope.probe
    finals, expected = itertools.tee(
        _finals(runs, run, runs.best(size), size) if run and own else _states_with_last_loss(runs, size)
    )
    others = (final for each in runs.plotted_runs(size) for final in _finals(runs, each.run, each, size))
    for final in itertools.chain(finals, others):
        weights = final[1:] if run and run.mistake is mistakes.BIAS_FROZEN else final
        text = work.shown(weights, within=24)
        bars = [
            mark.axes for mark in work.marks if mark.kind == "bars" and np.isclose(mark.y[:, None], weights[-1]).any()
        ]
        if text or bars:
            return passed((text or bars[0]).place, facts={f"final parameters of {label}": show(final)})
    began = run or next(runs.replay.all_runs(), None)
    since = began.scope.clock if began else min(work.evidence.data_reads, default=np.inf)
    lines = [(text, row) for text in work.texts if text.clock > since for row in text.text.splitlines()[:400]]
    for text, row in lines:
        claimed = size_in(row) in ((size,) if size else (FULL, len(runs.data or ())))
        if (
            claimed
            and len(re.findall(r"\d\.\d*|nan|inf", row)) >= 3
            and not re.search(r"epoc\w* *[=:]? *\d", row, re.I)
        ):
            if not run and (steps := runs.optimiser(size)).status != "missing":
                return steps
            why = _why_wrong(work, runs, row) or f"The parameters shown for {label} are not where that run ended."
            return failed(why, text.place, observed=row.strip()[:120], expected=next(map(show, expected), None))
    return missing(f"the final parameters of {label}")


def _why_wrong(work: Work, runs: Training, row: str) -> Mistake | None:
    numbers = [float(number) for number in re.findall(r"-?\d+\.\d+", row)]
    literals = {abs(number) for scope in work.scopes for number in scope.literals}
    if sum(abs(number) in literals or f"{abs(number)}" in work.source for number in numbers if number) >= 3:
        return MADE_UP
    at_optimum = runs.data and all(np.isclose(numbers, weight, atol=6e-4).any() for weight in runs.data.optimum)
    return LIBRARY_FIT if at_optimum and work.uses_solver else None


def _finals(runs: Training, run: Run, sighting: Sighting | None, size: int | None) -> Iterator[Array]:
    """From the replay if it reaches the end. Otherwise the loop's last state, if its loss is that of a run's end."""
    data = run.settings["data"]
    per_epoch = run.settings["batches"].per_epoch
    finals = []
    if sighting and sighting.alignment.complete:
        last = sighting.alignment.steps[-1]
        last = last if len(sighting.reference) == len(run.path) else sighting.alignment.series.length * per_epoch
        finals = [run.path[step] for step in (last, last + per_epoch, last - per_epoch) if 0 < step < len(run.path)]
        finals = finals[:1] + [each for each in finals[1:] if runs.work.holds(each)]
    ceiling = 3 * max(regression.mse(run.path[-20 * per_epoch :: per_epoch], *data.condensed))
    states = [state for state in runs.replay.final_states(run) if len(set(state[1:]) - {0}) == len(state) - 1]
    yield from finals
    yield from (state for state in states if not regression.mse(state, *data.condensed) > ceiling)
    yield from _states_with_last_loss(runs, size)


def _is_shallow(scope: Scope) -> bool:
    return not scope.probe and not any(outer.counts_time for outer in scope.ancestors())


def _states_with_last_loss(runs: Training, size: int | None) -> list[Array]:
    """Vectors whose loss is where a plotted loss curve ends."""
    if (data := runs.data) is None:
        return []
    ends = [m.y[-1] for m in runs.claims(LOSS) if claimed_size(m, len(data)) in (None, size or len(data))]
    values = (each for scope in runs.work.scopes if _is_shallow(scope) for each in scope.snapshots)
    states = list(itertools.chain.from_iterable(vectors_in(each, data.X.shape[1], row=-1) for each in values))
    losses = regression.mse(np.array(states).reshape(-1, data.X.shape[1]), *data.condensed)
    return [
        state for state, loss in zip(states, losses, strict=True) if np.isclose(loss, ends, rtol=1e-7, atol=0).any()
    ]
