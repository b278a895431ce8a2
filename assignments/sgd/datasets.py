"""The data sets of exercises 1 and 4, as the student's runs use them."""

import itertools
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from grader.api import Array, Finding, Mistake, Note, Replay, Work, failed, missing, passed, review, table

from .mistakes import NO_BIAS

COLUMNS = ("age", "bmi", "children", "charges")
SIZE = Mistake("data-size", "The data set should have 200 points, with x = i/N.", slip="data")
SLOPE = Mistake("data-slope", "Your points do not lie around a line of slope 2.", slip="data")
INTERCEPT = Mistake("data-intercept", "Your points do not lie around a line of intercept 1.", slip="data")
NOISE = Mistake("data-noise", "The noise should be Gaussian with variance 0.01, drawn for each point.", slip="data")
SMALL_NOISE = Note("small-noise", "You read N(0, 0.01) as a standard deviation of 0.01. A variance of 0.01 is meant.")
WRONG_COLUMNS = Mistake("wrong-columns", "Use age, bmi and children to predict charges.", slip="preparation")
FEATURES_RAW = Mistake("features-raw", "The features are not standardised.", slip="preparation")
TARGET_RAW = Mistake("target-raw", "The target is not standardised.", slip="preparation")
MIN_MAX = Mistake("min-max", "The columns are scaled to [0, 1], not to mean 0 and variance 1.", slip="preparation")
INVENTED = Mistake("invented-data", "These are not the rows of insurance.csv.", slip="preparation")
FEWER_ROWS = Note("fewer-rows", "The model is trained on part of the rows.")


def _best(replay: Replay, held: Iterable[Any], judge: Callable[[Any], Finding], what: str) -> Finding:
    """Of the data that most runs use or, with no run that we can follow, of any that is right."""
    used = [run.table for run in replay.runs if not run.is_probe and run.is_explained]
    if not used:
        guessed = [run.table for run in replay.runs if not run.is_probe and run.is_attempt]
        right = (
            each
            for each in map(judge, itertools.chain(guessed[:1], itertools.islice(held, 200)))
            if each.status == "pass"
        )
        doubt = review(f"Does the work have {what}, as the handout asks?", replay.runs[0].place) if guessed else None
        return next(right, doubt or missing(what))
    findings = {data: judge(data) for data in dict.fromkeys(used)}
    sizes = [
        {run.batch for run in replay.runs if run.data and findings.get(run.data, passed()).status == s}
        for s in ("pass", "fail")
    ]
    status = "pass" if len(sizes[0]) >= min(len(sizes[1]), 4) else "fail"
    return min(findings.values(), key=lambda each: each.status != status)


def line(work: Work, replay: Replay) -> Finding:
    def judge(data: Any) -> Finding:
        x, y, limit = data.features[:, 0], data.y, work.tolerance.z_limit(2)
        fit = np.linalg.lstsq(data.X, y)[0]
        errors, place = y - data.X @ fit, work.place_of(y)
        spread = limit * errors.std() * np.sqrt(np.diag(np.linalg.pinv(data.X.T @ data.X))) + 1e-9
        if data.n != 200 or np.abs(np.sort(x) - np.linspace(0.0025, 0.9975, 200)).max() > 0.003:
            observed = f"{data.n} points from {x.min():.3g} to {x.max():.3g}"
            return failed(SIZE, work.place_of(x), observed=observed, expected="200 points from 0 to 1", values=x)
        for mistake, k, right in ((SLOPE, 1, 2), (INTERCEPT, 0, 1)):
            if abs(fit[k] - right) > spread[k]:
                return failed(mistake, place, observed=f"about {fit[k]:.2f}", expected=right, values=y)
        noise = y - 2 * x - 1
        level = next((each for each in (0.1, 0.01) if work.tolerance.has_variance(noise, each**2)), None)
        if level is None or np.mean(errors**4) < 2.05 * errors.var() ** 2:
            return failed(NOISE, place, observed=f"a deviation of {errors.std():.2g}", expected=0.1, values=y)
        return passed(place, "statistical", notes=[SMALL_NOISE] * (level == 0.01))

    return _best(replay, work.tables([1]), judge, "the data set")


def standardised(work: Work) -> list[Array]:
    """The file as the handout wants it, by either estimate of the deviation."""
    files = [table(work.data, COLUMNS)] if work.data else []
    return [(file - file.mean(axis=0)) / file.std(axis=0, ddof=ddof) for file in files for ddof in (0, 1)]


def _profile(columns: Array) -> Array:
    """The shape of each column's distribution, whatever its scale."""
    levels = np.quantile((columns - columns.mean(axis=0)) / columns.std(axis=0), np.linspace(0.02, 0.98, 49), axis=0)
    return np.asarray(levels.T)


def insurance(work: Work, replay: Replay) -> Finding:
    file = table(work.data, COLUMNS)

    def judge(data: Any) -> Finding:
        own, is_whole = np.column_stack([data.features, data.y]), data.n == len(file)
        slack = 2e-3 if is_whole else 0.25
        gaps = np.abs(_profile(own)[:, None] - _profile(file)).mean(axis=2)
        names = np.where(gaps.min(axis=1) < (0.01 if is_whole else 0.15), gaps.argmin(axis=1), -1)
        place = work.place_of(data.features[:, 0])
        if (names < 0).all() or not work.evidence.data_reads:
            return failed(INVENTED, place, values=data.y)
        if sorted(names[:-1]) != [0, 1, 2] or names[-1] != 3:
            found = ", ".join(COLUMNS[k] if k >= 0 else "another column" for k in names)
            odd = next((k for k, name in enumerate(names[:-1]) if name not in (0, 1, 2)), -1 if names[-1] != 3 else 0)
            return failed(WRONG_COLUMNS, place, observed=found, expected=", ".join(COLUMNS), values=own[:, odd])
        if np.abs(np.corrcoef(own.T) - np.corrcoef(file[:, names].T)).max() > slack * 0.6:
            return failed(
                Mistake("", "The rows' features and targets no longer belong together."), place, values=data.y
            )
        is_off = (np.abs(own.mean(axis=0)) > slack) | (np.abs(own.std(axis=0) - 1) > slack)
        if is_off.any():
            column = own[:, is_off.argmax()]
            is_unit = abs(column.min()) + abs(column.max() - 1) < slack
            why = MIN_MAX if is_unit else FEATURES_RAW if is_off[:-1].any() else TARGET_RAW
            observed = f"mean {column.mean():.3g} and deviation {column.std():.3g} in {COLUMNS[names[is_off.argmax()]]}"
            return failed(why, work.place_of(column), observed=observed, expected="0 and 1", values=column)
        if (runs := [run for run in replay.runs if run.data is data]) and not any(run.has_bias for run in runs):
            return failed(NO_BIAS, place, values=data.features[:, 0])
        return passed(place, notes=[FEWER_ROWS] * (data.n < 0.98 * len(file)))

    return _best(replay, work.tables([3]), judge, "the standardised data")
