"""Exercise 4: the preparation of the data, the rate and the final parameters."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from grader.api import Array, Finding, Mistake, Work, failed, missing, shared, show, table, verdict
from reference import regression

from . import line, mistakes
from .datasets import Data, Dataset, datasets
from .descent import LOSS, NORM
from .parameters import judge_final
from .training import Training

COLUMNS = ("age", "bmi", "children", "charges")
RATE = 0.01
MIN_ROWS = 50
MOST_ROWS = 800  # more than this is evidently the file, or its training part
NEARLY_ALL = 0.99
MAX_CANDIDATES = 30
# How far a mean or a deviation may be from standard, with all of the rows and with part of them.
SLACK, PART_SLACK = 2e-3, 0.15
# How far a standardised column may be from the file's: anywhere with all rows, and on average with n, times sqrt(n).
GAP, PART_GAP, MAX_PART_GAP = 1e-3, 5.0, 0.2
_QUANTILES = np.linspace(0.005, 0.995, 199)
_parsed = lru_cache(maxsize=2)(table)  # every student has the same file


def is_table(data: Dataset) -> bool:
    return data.features.shape[1] > 1 and len(data) >= MIN_ROWS


@shared
def served(work: Work) -> Array:
    assert work.data is not None
    return _parsed(work.data, COLUMNS)


@shared
def _prepared(work: Work) -> list[Dataset]:
    scaled = [regression.standardise(served(work), ddof) for ddof in (0, 1)]
    return [Dataset(each[:, :3], each[:, 3], has_ones=False) for each in scaled if work.holds(each[0])]


@shared
def training(work: Work) -> Training:
    def is_evident(data: Dataset) -> bool:
        return len(data) > MOST_ROWS and bool(work.evidence.data_reads)

    return Training(work, Data(is_table, _prepared), [LOSS, NORM], is_evident, RATE, earlier=line.training(work))


def preparation(work: Work) -> Finding:
    runs = training(work)
    if runs.data is None:
        return missing("the features and the target, read from insurance.csv")
    findings = [_judged(work, runs.data)]
    if not runs.runs and next(runs.replay.all_runs(), None) is None:  # then any stage of the preparation may be last
        stages = [*datasets(work).everywhere[:MAX_CANDIDATES], *_prepared(work)]
        findings += [_judged(work, data) for data in stages if is_table(data)]
    finding = next((each for each in findings if each.status == "pass"), findings[0])
    unbiased = [run for run in runs.runs if run.mistake is mistakes.BIAS_FROZEN and not run.settings["data"].has_ones]
    if unbiased and not finding.mistake:
        return failed(mistakes.NO_BIAS, unbiased[0].scope.place, method="replay")
    return finding


def _judged(work: Work, data: Dataset) -> Finding:
    raw, columns = served(work), np.column_stack([data.features, data.y])
    place = work.place_of(data.y)
    sources = [_source(column, raw) for column in columns.T]
    cannot_be_part = len(columns) > len(raw) or (len(columns) < len(raw) and not work.evidence.data_reads)
    if cannot_be_part or not any(source is not None for source in sources[:-1]):
        return failed(mistakes.INVENTED_DATA, place, observed=f"{len(data)} rows", method="exact")
    if sorted(sources[:-1], key=str) != [0, 1, 2] or sources[-1] != 3:
        names = ["another column" if source is None else COLUMNS[source] for source in sources]
        mistake = mistakes.WRONG_COLUMNS if work.evidence.data_reads else mistakes.INVENTED_DATA
        return failed(mistake, place, observed=", ".join(names), expected=", ".join(COLUMNS), method="exact")
    slack = SLACK if len(data) == len(raw) else PART_SLACK
    means, deviations = columns.mean(axis=0), columns.std(axis=0)
    standard = (np.abs(means) < slack) & (np.abs(deviations - 1) < slack)
    finding = verdict(None if standard.all() else _scaling_mistake(columns[:, ~standard], standard), place)
    if finding.mistake:
        finding.observed = f"means {show(means)}, deviations {show(deviations)}"
        finding.expected = "means 0, deviations 1"
    if len(data) < NEARLY_ALL * len(raw):
        finding.notes.append(mistakes.FEWER_ROWS)
    return finding


def _source(column: Array, raw: Array) -> int | None:
    """Which column of the file this is, up to a shift and a scale and whatever the order of the rows."""
    own, theirs = regression.standardise(np.sort(column)), regression.standardise(np.sort(raw, axis=0))
    if len(column) != len(raw):
        gaps = np.abs(np.quantile(theirs, _QUANTILES, axis=0) - np.quantile(own, _QUANTILES)[:, None]).mean(axis=0)
        return int(gaps.argmin()) if gaps.min() < min(MAX_PART_GAP, PART_GAP / len(column) ** 0.5) else None
    gaps = np.abs(theirs - own[:, None]).max(axis=0)
    return int(gaps.argmin()) if gaps.min() < GAP else None


def _scaling_mistake(wrong: Array, standard: NDArray[np.bool_]) -> Mistake:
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
    return judge_final(training(work), size)
