"""Exercise 3: noisy descent on the two valleys."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from grader.api import (
    PATH,
    Array,
    Axes,
    Finding,
    Mark,
    Mistake,
    Number,
    Rate,
    Replay,
    Run,
    Scope,
    Search,
    Setting,
    Sighting,
    Stream,
    Vector,
    Work,
    combinations,
    departed,
    everywhere,
    failed,
    function,
    is_curve,
    missing,
    numbers_in_view,
    passed,
    review,
    shared,
    show,
    sighted,
    streams,
    variance_fits,
    z_limit,
)
from reference import valley

from . import mistakes
from .datasets import datasets
from .labels import claimed_levels

STEPS = 600
MAX_AMPLIFICATION = 1e7  # of a rounding error; beyond it a chaotic run cannot be replayed
_VARIANCE_NAMES = re.compile(r"var(?![a-z]*able)|sigma_?2|sigma_?sq|(?<![a-z])s(ig)?2|\u03c3_?2", re.I)
_LEVELS = Number(0, 1e3, r"sig|\u03c3|var|noise|std|sd|s2|level|rumore|scale")


@dataclass(frozen=True)
class Noise:
    """The noise of each step: recorded standard normal draws, times a deviation."""

    deviation: float = 0.0
    sources: tuple[Stream, ...] = ()
    layout: str = "pairs"  # or `columns`, or `walker`, or the mistakes `shared` and `frozen`
    walker: tuple[int, int, int] = (
        0,
        1,
        2,
    )  # of many moved at once: its two places in a step's draws, and their number

    def take(self, steps: int) -> Array:
        if not self.sources:
            return np.zeros((steps, 2))
        if self.layout == "walker":
            *places, width = self.walker
            return self.deviation * _standard(self.sources[0], steps * width).reshape(-1, width)[:steps, places]
        if self.layout == "columns":
            columns = (
                [_standard(s, steps) for s in self.sources]
                if len(self.sources) > 1
                else np.array_split(_standard(self.sources[0], 1)[: len(self.sources[0].head)], 2)
            )
            count = min(steps, *map(len, columns))
            return self.deviation * np.column_stack([column[:count] for column in columns])
        z = self.deviation * _standard(self.sources[0], 2 * steps)
        if self.layout == "pairs":
            return z[: len(z) // 2 * 2].reshape(-1, 2)[:steps]
        return np.repeat(z[:steps, None], 2, axis=1) if self.layout == "shared" else np.resize(z[:2], (steps, 2))


def _standard(stream: Stream, wanted: int) -> Array:
    """The first block only: a change of scale begins another run."""
    table = stream.tables[0]
    mean, deviation = stream.blocks[0].parameters if len(stream.blocks[0].parameters) == 2 else (0.0, 1.0)
    standard: Array = (table[: -(-wanted // table.shape[1])].ravel() - mean) / (deviation or 1)
    return standard


def _walkers(stream: Stream) -> list[tuple[int, int, int]]:
    shape = stream.blocks[0].shape[-2:]
    if len(shape) < 2 or 2 not in shape or (len(stream.tables[0]) < 5 and len(stream.blocks[0].shape) < 3):
        return []
    count = shape[0] * shape[1] // 2
    places = [(2 * k, 2 * k + 1) if shape[1] == 2 else (k, count + k) for k in range(min(count, 12))]
    return [(*pair, 2 * count) for pair in places]


@dataclass(frozen=True)
class Noises(Setting):
    layouts: tuple[str, ...] = ("none", "pairs", "columns")

    def candidates(self, search: Search) -> Iterator[Noise]:
        if "none" in self.layouts:
            yield Noise()
        found = list(streams(search.work).of(search.scope, ("normal",)))[:4]
        groups = [
            ((stream,), layout) for stream in found for layout in self.layouts if layout not in ("none", "columns")
        ]
        if "columns" in self.layouts:
            groups += [(pair, "columns") for pair in itertools.permutations(found, 2) if len(pair[0].head) != 2]
            groups += [((stream,), "columns") for stream in found if len(stream.head) > 8]
        for sources, layout in groups:
            yield from (Noise(deviation, sources, layout) for deviation in self._deviations(search, sources[0]))
        for stream in found if "pairs" in self.layouts and search.wide else ():
            for walker, deviation in itertools.product(_walkers(stream), self._deviations(search, stream)):
                yield Noise(deviation, (stream,), "walker", walker)

    @staticmethod
    def _deviations(search: Search, stream: Stream) -> list[float]:
        scale = float(stream.blocks[0].parameters[1]) if len(stream.blocks[0].parameters) == 2 else 1.0
        if scale != 1:
            return [scale] if scale else []
        return [*(root for level in _LEVELS.candidates(search) for root in (level**0.5, float(level))), 1.0]


@dataclass(frozen=True)
class Start(Vector):
    """Only in scopes that work on no data set."""

    def candidates(self, search: Search) -> Any:
        own = (value for scope in search.scope.opening() for value in scope.entry.values())
        on_data = any(len(data) >= 50 and data.has_ones for data in datasets(search.work).among(own))
        draws_rows = streams(search.work).between(search.scope.clock, search.scope.end, ("index",))
        return [] if (on_data or draws_rows) and not search.wide else super().candidates(search)


def descend(steps: int, start: Array, rate: float, noise: Noise, kick: bool = False) -> Array:
    """An imaginary part carries the derivative by the start, which tells when rounding takes over."""
    disturbance = noise.take(steps) * (-1 / rate if kick else 1) * (1 if kick in (False, 1) else -1)
    if steps == 1:
        return valley.noisy_descent(start, rate, disturbance)
    path = valley.noisy_descent(start + 1e-30j, rate, disturbance)
    wild = np.flatnonzero(
        ~(np.abs(path.imag).max(axis=1) < 1e-30 * MAX_AMPLIFICATION * np.abs(path.real).max(axis=1).clip(1))
    )
    return np.array(path.real[: wild[0] if len(wild) else None])


_ON_PARAMETERS = "The noise is added to the parameters. It belongs in the gradient, where the step size scales it."
FROZEN = Mistake("noise-frozen", "The noise is drawn once: each step needs a new draw.", noise=Noises(("frozen",)))
VARIANTS = [
    Mistake("noise-on-parameters", _ON_PARAMETERS, kick=1, noise=Noises(("pairs", "columns"))),
    Mistake("noise-on-parameters", _ON_PARAMETERS, kick=-1, noise=Noises(("pairs", "columns"))),
    Mistake("noise-shared", "One draw serves both coordinates: each needs its own.", noise=Noises(("shared",))),
    FROZEN,
]
SETTINGS = {"start": Start(2), "rate": Rate(), "noise": Noises()}


@dataclass
class Path:
    """A plotted path with the settings that explain it."""

    rate: float | None
    variance: float | None
    finding: Finding


class Valley:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.replay = Replay(work, descend, SETTINGS, mistakes=VARIANTS, steps=STEPS)

    @cached_property
    def maps(self) -> list[Axes]:
        """The plots with level sets of the function, or of any monotone transform of it."""
        return [axes for axes in self.work.axes if any(map(_is_valley, axes.grids))]

    @cached_property
    def other_maps(self) -> list[Axes]:
        """Level sets of something else that is not a regression loss, whose level sets are ellipses."""
        return [axes for axes in self.work.axes if axes not in self.maps and not all(map(_is_bowl, axes.grids))]

    @cached_property
    def paths(self) -> list[Path]:
        lines = [mark for axes in self.maps or self.other_maps for mark in axes.marks if _could_be_path(mark)]
        found: dict[Mark, Sighting] = {}
        for run in self.replay.all_runs():
            if lines and all(mark in found for mark in lines) and run.mistake:
                break
            for sighting in self.replay.sightings(run, PATH):
                mark = sighting.alignment.series.mark
                if mark and (mark in lines or np.ptp(mark.points[:3], axis=0).any()) and mark not in found:
                    found[mark] = sighting
            if lines and all(mark in found for mark in lines):
                break
        replayed = [self._replayed(mark, sighting) for mark, sighting in found.items()]
        return replayed + [self._unexplained(mark) for mark in lines if mark not in found]

    def _replayed(self, mark: Mark, sighting: Sighting) -> Path:
        run = sighting.run
        rate, deviation = run.settings["rate"], run.settings["noise"].deviation
        label = f"rate {rate:g}, variance {deviation**2:.3g}"
        finding = sighted(sighting, None, label, "replay")
        finding.facts = {}
        repeated = deviation and not np.ptp(run.settings["noise"].take(3), axis=0).any()  # seeded anew at each step
        if mistake := run.mistake or (FROZEN if repeated else _level_mistake(deviation, mark, run.scope)):
            finding = failed(mistake, run.scope.place, chart=finding.chart, method="replay")
        if mistake in (mistakes.VARIANCE_AS_DEVIATION, mistakes.VARIANCE_TOO_LARGE):
            finding.observed = f"noise of variance {deviation**2:.4g}"
            finding.expected = "below 1" if mistake is mistakes.VARIANCE_TOO_LARGE else f"{deviation:.4g}"
        return Path(float(rate), round(deviation**2, 9), finding)

    def _unexplained(self, mark: Mark) -> Path:
        place = mark.axes.place
        if np.ptp(mark.points[1:], axis=0).max() == 0:
            if not np.any(valley.gradient(*mark.points[0])):  # without noise, a run stays at a stationary point
                return Path(None, 0.0, passed(place))
            return Path(None, None, failed(mistakes.HISTORY_ALIASED, place))
        if not self.definitions.mistake and (path := self._by_statistics(mark)):
            return path
        if mistake := self.definitions.mistake or (self._one_term_off(mark) and mistakes.GRADIENT_TERM):
            return Path(None, None, failed(mistake, place))

        def began(run: Run) -> bool:
            return bool(np.allclose(run.settings["start"], mark.points[0])) and not run.scope.probe

        finding = departed(self.replay, PATH, mark, began)
        every_step = any(scope.length in (mark.length, mark.length - 1) for scope in self.work.scopes)
        if not (every_step or finding.mistake or any(map(began, self.replay.runs()))):
            finding = review("This path cannot be replayed from the settings and draws in your code.", place)
        return Path(None, None, finding)

    def _by_statistics(self, mark: Mark) -> Path | None:
        """For a path with every step and no draws that we can read: is what the gradient leaves over white noise?"""
        points = mark.points[: min(len(mark.points) - 1, 2_000)]
        points = points[: np.append(np.abs(points).max(axis=1) < 10, False).argmin()]
        if len(points) < 20:
            return None
        steps, slopes = np.diff(points, axis=0), np.column_stack(valley.gradient(*points[:-1].T))
        variances, deviations = claimed_levels(mark)
        numbers = list(
            {
                n
                for s in (everywhere(self.work), *self.work.scopes)
                if s.iterates or not s.clock
                for _, n in numbers_in_view(s)
                if 0 < n < 100
            }
        )
        levels = [*variances, *(d**2 for d in deviations)] or [*numbers, *(n**2 for n in numbers)]
        limit = z_limit(self.work.tolerance, 4) / np.sqrt(len(steps))
        fitted = -np.sum(steps * slopes) / np.sum(slopes**2)
        for rate in sorted(numbers, key=lambda number: abs(np.log(number / abs(fitted))))[:4]:
            noise = -steps / rate - slopes
            if np.abs(noise).max() < 1e-6:
                return Path(rate, 0.0, passed(mark.axes.place))
            z = noise / np.sqrt(np.mean(noise**2))
            links = [
                *z.mean(axis=0),
                np.mean(z[:, 0] * z[:, 1]),
                np.mean(z[1:] * z[:-1]),
                np.sum(z * slopes) / np.sqrt(np.sum(slopes**2) * len(z)),
            ]
            level = min(levels, key=lambda level: abs(np.log((level or 1e-30) / np.mean(noise**2))))
            if np.abs(links).max() < limit and level and variance_fits(noise, level, self.work.tolerance):
                if self._is_drawn(noise / np.sqrt(level)) or not self._drew_for(mark):
                    too_large = level >= 1 and failed(mistakes.VARIANCE_TOO_LARGE, mark.axes.place)
                    return Path(rate, level, too_large or passed(mark.axes.place, "statistical"))
        return None

    def _is_drawn(self, z: Array) -> bool:
        """Whether these standard normal values were drawn, in whatever arrangement."""
        sample = np.abs(z[:: max(len(z) // 6, 1)]).ravel()
        for block in (block for block in self.work.evidence.draws if block.kind == "normal"):
            scale = block.parameters[1] if len(block.parameters) == 2 and block.parameters[1] else 1.0
            if np.isclose(np.abs(block.values.ravel()[:, None] / scale), sample, rtol=1e-6).any(axis=0).mean() > 0.9:
                return True
        return False

    def _drew_for(self, mark: Mark) -> bool:
        """Whether enough normal values were recorded for a path of this length."""
        since = [
            block for block in self.work.evidence.draws if block.kind == "normal" and block.clocks[0] < mark.axes.clock
        ]
        return sum(block.values.size for block in since) >= 2 * min(mark.length, 2_000)

    def _one_term_off(self, mark: Mark) -> bool:
        """Whether the path leaves the reference in one coordinate while the other still agrees."""
        observed = mark.points[:8]
        for scope in [scope for scope in self.work.scopes if scope.iterates]:
            for settings in itertools.islice(combinations(SETTINGS | {"start": observed[0]}, self.work, scope), 60):
                expected = descend(7, **settings)
                count = min(len(expected), len(observed))
                agrees = np.isclose(observed[:count], expected[:count], rtol=1e-7, atol=0)
                first = agrees.all(axis=1).argmin()
                if first and (agrees[first] & (observed[first] != observed[0])).any():
                    return True
        return False

    @cached_property
    def definitions(self) -> Finding:
        """The function and its gradient: by the student's functions or, where there are none, by their plots."""
        if self.other_maps and not self.maps:
            return failed(mistakes.OTHER_FUNCTION, self.other_maps[0].place, method="exact")
        moving = (run for run in self.replay.all_runs() if np.ptp(run.path[:3], axis=0).all())
        run = next((run for run in moving if next(self.replay.sightings(run, PATH), None)), None)
        if run and self.maps:
            return passed(run.scope.place)
        point = {"theta": Start(2)}
        loss = function(self.work, lambda theta: valley.loss(*theta), point)
        slope = function(self.work, lambda theta: valley.gradient(*theta), point, names=r"grad|nabla|deriv|^d[a-z]$")
        if (
            not run
            and slope.status == "fail"
            and (self.maps or loss.status == "pass")
            and _takes_a_point(self.work, slope)
        ):
            return replace(slope, mistake=mistakes.GRADIENT_TERM, message=mistakes.GRADIENT_TERM.advice)
        if (self.maps or loss.status == "pass") and (run or slope.status == "pass"):
            return loss if loss.status == "pass" else slope
        return missing("the function and its gradient")


def _takes_a_point(work: Work, finding: Finding) -> bool:
    calls = [scope for scope in work.scopes if scope.kind == "call" and scope.place == finding.place]
    return all(np.size(value) <= 2 for call in calls for value in call.entry.values())


def _level_mistake(deviation: float, mark: Mark, scope: Scope) -> Mistake | None:
    """A level may be a standard deviation, unless the student calls it a variance."""
    variances, deviations = claimed_levels(mark)
    names = [name for name, number in numbers_in_view(scope) if np.isclose(number, deviation, rtol=1e-6, atol=0)]
    squares = [
        name for name, number in numbers_in_view(scope) if name and np.isclose(number, deviation**2, rtol=1e-6, atol=0)
    ]
    if variances or deviations:
        miscalled = np.isclose(variances, deviation).any() and not np.isclose(variances, deviation**2).any()
        miscalled = miscalled and not np.isclose(deviations, deviation).any()
    else:
        miscalled = any(map(_VARIANCE_NAMES.search, names)) and not any(map(_VARIANCE_NAMES.search, squares))
    if deviation and miscalled:
        return mistakes.VARIANCE_AS_DEVIATION
    return mistakes.VARIANCE_TOO_LARGE if deviation >= 1 - 1e-9 else None


def _could_be_path(mark: Mark) -> bool:
    return (
        mark.kind != "level"
        and mark.length >= (4 if mark.kind == "line" else 12)
        and not (is_curve(mark) and np.ptp(mark.x) > 1)
    )


def _is_valley(grid: Array) -> bool:
    x, y, z = grid[np.isfinite(grid).all(axis=1)].T
    heights = valley.loss(x, y)
    order = np.argsort(heights)
    rises = np.diff(z[order]) / (np.ptp(z) if len(z) else 1)
    return len(np.unique(z)) > 8 and bool((rises > -1e-5).all() or (rises < 1e-5).all())


def _is_bowl(grid: Array) -> bool:
    """Whether the surface, its root or its logarithm is a quadratic."""
    x, y, z = grid[np.isfinite(grid).all(axis=1)].T
    terms = np.column_stack([x * x, x * y, y * y, x, y, x * 0 + 1])
    for heights in (z, z * z, np.exp(z.clip(max=50)), 10 ** z.clip(max=50)):
        if len(z) < 8 or np.allclose(
            terms @ np.linalg.lstsq(terms, heights, rcond=None)[0], heights, atol=1e-4 * np.ptp(heights)
        ):
            return True
    return False


@shared
def exercise(work: Work) -> Valley:
    return Valley(work)


def definitions(work: Work) -> Finding:
    found = exercise(work)
    if found.definitions.status == "missing" and found.maps and found.paths:
        return min(
            (path.finding for path in found.paths), key=lambda finding: finding.mistake is not mistakes.GRADIENT_TERM
        )
    return found.definitions


def _enough(paths: list[Path]) -> bool:
    right = [path for path in paths if path.finding.status == "pass"]
    return len({path.rate for path in right} - {None}) > 1 and len({path.variance for path in right}) > 1


def noisy_descent(work: Work) -> list[Finding]:
    paths = exercise(work).paths
    # A line that cannot be explained may be an ornament, once there are enough right ones beside it.
    judged = [path.finding for path in paths if path.rate or not _enough(paths)]
    for finding in judged[6:]:
        finding.chart = finding.chart if finding.status != "pass" else None
    if judged:
        return judged[:24] if all(f.status == "pass" for f in judged) else judged
    run = next((run for run in exercise(work).replay.all_runs() if run.settings["noise"].sources), None)
    if run and next(exercise(work).replay.sightings(run, PATH, plotted=False), None):
        return [
            failed(run.mistake, run.scope.place)
            if run.mistake
            else passed(run.scope.place, "probe" if run.scope.probe else "replay")
        ]
    return [missing("a run of noisy descent")]


def variety(work: Work) -> list[Finding]:
    paths = exercise(work).paths
    unexplained = next((path.finding for path in paths if path.variance is None), None)
    findings = []
    for what, values in (("step sizes", {p.rate for p in paths}), ("noise variances", {p.variance for p in paths})):
        known = sorted(value for value in values if value is not None)
        if len(known) > 1:
            findings.append(passed(method="replay", facts={what: show(known)}))
        elif unexplained:
            findings.append(replace(unexplained, chart=None))
        else:
            findings.append(
                replace(missing(f"plotted paths for two or more {what}"), observed=show(known) if known else None)
            )
    return findings


def level_sets(work: Work) -> Finding:
    found = exercise(work)
    if drawn := [axes for axes in found.maps if any(map(_could_be_path, axes.marks))]:
        return passed(drawn[0].place)
    if found.maps and found.paths:
        return passed(found.maps[0].place)
    if found.other_maps and not found.maps:
        return failed(mistakes.OTHER_FUNCTION, found.other_maps[0].place)
    return missing("the paths, drawn over the level sets" if found.maps else "the level sets of the function")
