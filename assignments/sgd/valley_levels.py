"""Exercise 3: the noise level of a path, by its statistics and by what the student calls it."""

import re
from dataclasses import dataclass
from functools import partial

import numpy as np

from grader.api import (
    Array,
    Axes,
    Finding,
    Mark,
    Mistake,
    Scope,
    Work,
    everywhere,
    numbers_in_view,
    passed,
    variance_fits,
    verdict,
    z_limit,
)
from reference import valley

from . import mistakes
from .labels import claimed_levels
from .valley_descent import draws_noise
from .valley_shapes import could_be_path

MIN_POINTS, MAX_POINTS = 20, 2_000
DIVERGED = 10  # a coordinate this large has left the valleys
RATES_TRIED, LEVELS_TRIED = 4, 6
NOISELESS = 1e-6
LABEL_RTOL = 0.2  # a label may be rounded to one digit
_VARIANCE_NAMES = re.compile(r"var(?![a-z]*able)|sigma_?2|sigma_?sq|(?<![a-z])s(ig)?2|\u03c3_?2", re.I)


@dataclass
class Path:
    """A plotted path with the settings that explain it."""

    rate: float | None
    variance: float | None
    finding: Finding
    axes: Axes | None = None  # of one that was replayed


def by_statistics(work: Work, mark: Mark) -> Path | None:
    """For a path with every step and no draws that we can read: is what the gradient leaves over white noise?"""
    points = mark.points[: min(len(mark.points) - 1, MAX_POINTS)]
    points = points[: np.append(np.abs(points).max(axis=1) < DIVERGED, False).argmin()]
    if len(points) < MIN_POINTS:
        return None
    steps, slopes = np.diff(points, axis=0), np.column_stack(valley.gradient(*points[:-1].T))
    variances, deviations = claimed_levels(mark)
    numbers = _possible_settings(work)
    declared, in_code = [*variances, *(d**2 for d in deviations)], [*numbers, *(n**2 for n in numbers)]
    fitted = -np.sum(steps * slopes) / np.sum(slopes**2)
    place = mark.axes.place
    for rate in sorted(numbers, key=lambda number: abs(np.log(number / abs(fitted))))[:RATES_TRIED]:
        noise = -steps / rate - slopes
        if np.abs(noise).max() < NOISELESS:
            return Path(rate, 0.0, passed(place))
        if not _is_white(work, noise, slopes):
            continue
        nearest = partial(_nearest, variance=float(np.mean(noise**2)))
        for level in nearest([*declared, *in_code])[:LEVELS_TRIED]:
            if _is_drawn(work, noise / np.sqrt(level)):
                mistake = level_mistake(level**0.5, mark, everywhere(work))
                return Path(rate, level, verdict(mistake, place, "statistical"))
        for level in nearest(declared or in_code)[:1] if not _drew_for(work, mark) else ():
            if variance_fits(noise, level, work.tolerance):
                return Path(
                    rate, level, verdict(mistakes.VARIANCE_TOO_LARGE if level >= 1 else None, place, "statistical")
                )
    return None


def _nearest(levels: list[float], variance: float) -> list[float]:
    return sorted({level for level in levels if level > 0}, key=lambda level: abs(np.log(level / variance)))


def _possible_settings(work: Work) -> list[float]:
    """The numbers in the code that could be a rate or a noise level."""
    loops = [scope for scope in work.scopes if scope.iterates]
    scopes = [everywhere(work), *([loop for loop in loops if draws_noise(work, loop)] or loops)]
    return list({number for scope in scopes for _, number in numbers_in_view(scope) if 0 < number < 100})


def _is_white(work: Work, noise: Array, slopes: Array) -> bool:
    """Centred, and unrelated to the other coordinate, the step before and the gradient."""
    z = noise / np.sqrt(np.mean(noise**2))
    across = np.mean(z[:, 0] * z[:, 1])
    in_time = np.mean(z[1:] * z[:-1])
    with_slope = np.sum(z * slopes) / np.sqrt(np.sum(slopes**2) * len(z))
    limit = z_limit(work.tolerance, 4) / np.sqrt(len(z))
    return bool(np.abs([*z.mean(axis=0), across, in_time, with_slope]).max() < limit)


def _is_drawn(work: Work, z: Array) -> bool:
    """Whether these standard normal values were drawn, in whatever arrangement."""
    sample = np.abs(z[:: max(len(z) // 6, 1)]).ravel()
    for block in (block for block in work.evidence.draws if block.kind == "normal"):
        scale = block.parameters[1] if len(block.parameters) == 2 and block.parameters[1] else 1.0
        if np.isclose(np.abs(block.values.ravel()[:, None] / scale), sample, rtol=1e-6).any(axis=0).mean() > 0.9:
            return True
    return False


def _drew_for(work: Work, mark: Mark) -> bool:
    """Whether enough normal values were recorded for a path of this length."""
    earlier = (block for block in work.evidence.draws if block.kind == "normal" and block.clocks[0] < mark.axes.clock)
    return sum(block.values.size for block in earlier) >= 2 * min(mark.length, MAX_POINTS)


def level_mistake(deviation: float, mark: Mark, scope: Scope) -> Mistake | None:
    """A level may be a standard deviation, unless the student calls it a variance."""
    variances, deviations = claimed_levels(mark)
    if variances or deviations:
        rightly_labelled = np.isclose(variances, deviation**2).any() or np.isclose(deviations, deviation).any()
        miscalled = bool(np.isclose(variances, deviation).any() and not rightly_labelled)
    else:
        miscalled = _is_named_variance(deviation, scope) and not _is_named_variance(deviation**2, scope)
    if deviation and miscalled:
        return mistakes.VARIANCE_AS_DEVIATION
    if deviation and len(declared := variances + deviations) == 1 and _contradicts(declared[0], deviation, mark, scope):
        return mistakes.OTHER_LEVEL
    return mistakes.VARIANCE_TOO_LARGE if deviation >= 1 - 1e-9 else None


def _contradicts(level: float, deviation: float, mark: Mark, scope: Scope) -> bool:
    """The plot states a number that this run was given, and the noise has it in neither sense."""
    given = any(number == level for name, number in numbers_in_view(scope) if name and not name.endswith("[]"))
    # A title speaks for a lone path, or for one beside a run without noise.
    is_meant = f"{level:g}" in mark.label or sum(map(could_be_path, mark.axes.marks)) <= 2
    return given and is_meant and not np.isclose([deviation, deviation**2], level, rtol=LABEL_RTOL, atol=0).any()


def _is_named_variance(value: float, scope: Scope) -> bool:
    names = (name for name, number in numbers_in_view(scope) if np.isclose(number, value, rtol=1e-6, atol=0))
    return any(map(_VARIANCE_NAMES.search, names))
