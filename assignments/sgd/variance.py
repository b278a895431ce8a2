"""Exercise 2: the variance of batch gradients at one point."""

import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from grader.api import (
    BROADCAST,
    MADE_UP,
    Array,
    Chart,
    Finding,
    Mark,
    Mistake,
    Place,
    Scope,
    Stream,
    Work,
    distinct,
    failed,
    is_curve,
    mean_interval,
    missing,
    passed,
    review,
    shared,
    show,
    starting_points,
    streams,
    trace,
    vectors_in,
    verdict,
)
from reference import regression

from . import line, mistakes
from .batches import schedules
from .datasets import Dataset, datasets
from .descent import right_slope
from .labels import FULL, size_in

SIZES = (1, 5, 20)
DRAWS = 100
MAX_STREAMS = 60
_POINT_NAMES = re.compile(r"theta|\u03b8|(?<![a-z])(w|th|p)\d?(?![a-z])|weight|param|coef|beta|point|punto", re.I)


@dataclass(eq=False)
class Claim:
    """The variances of one plotted line, by batch size. The largest size may be FULL."""

    values: dict[int, float]
    mark: Mark

    def at(self, size: int, n: int) -> float | None:
        return self.values.get(size, self.values.get(FULL) if size == n else None)


@dataclass
class Sample:
    """The replayed draws that give one of the student's variances."""

    data: Dataset
    theta: Array
    mistake: Mistake | None
    observed: float
    expected: float
    count: int
    place: Place


def claims(work: Work) -> list[Claim]:
    found = []
    for mark in work.marks:
        axes = mark.axes
        about = bool(re.search(r"varian|var\b|var\W", f"{axes.y_label} {axes.title} {mark.label}", re.I))
        if not 2 <= mark.length <= 40 or mark.kind == "level" or (is_curve(mark) and mark.length > 6 and not about):
            continue
        sizes = [_size_at(x, mark) for x in mark.x]
        if about and mark.length == 4 and not axes.ticks and list(mark.x - mark.x[0]) == [0, 1, 2, 3]:
            sizes = [*SIZES, FULL]
        values = {size: float(y) for size, y in zip(sizes, mark.y, strict=True) if size is not None}
        if len(values.keys() & SIZES) >= (1 if about else 2) and len(values) > 1:
            found.append(Claim(values, mark))
    return found


def _size_at(x: float, mark: Mark) -> int | None:
    ticks = [(abs(place - x), text) for place, text in mark.axes.ticks if abs(place - x) < 0.45]
    if ticks:
        text = min(ticks)[1]
        numbers = re.findall(r"\d+", text)
        return int(numbers[-1]) if numbers else FULL if re.search(r"\bN\b|full|all", text, re.I) else size_in(text)
    return round(x) if np.isfinite(x) and x >= 1 and x == round(x) else None


class Experiment:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.claims = claims(work)
        self._training = line.training(work)

    @cached_property
    def explained(self) -> tuple[Claim | None, dict[int, Sample]]:
        """The plotted line that the replay explains best; or, with no plot, variances that were only computed."""
        best: tuple[Claim | None, dict[int, Sample]] = (None, {})
        for forms in (self._right_forms, self._wrong_forms):
            for claim in self.claims or [None]:
                samples = self._samples(claim, forms)
                # Without a plot any number in the work may match by chance, but hardly three in the same way.
                if claim is None and (len(samples) < len(SIZES) or samples[5].mistake is not samples[20].mistake):
                    continue
                if len(samples) > len(best[1]):
                    best = claim, samples
                if len(samples) >= len(SIZES):
                    return claim or self._claim_by_value(samples), samples
        return best

    def _claim_by_value(self, samples: dict[int, Sample]) -> Claim | None:
        """A plot whose x says nothing that we can read, but which shows these very variances."""
        values = {size: sample.observed for size, sample in samples.items()}
        for mark in (mark for mark in self.work.marks if mark.length <= 40):
            if all(np.isclose(mark.y, value).any() for value in values.values()):
                return Claim(values | ({FULL: float(mark.y.min())} if mark.length > len(SIZES) else {}), mark)
        return None

    def _samples(self, claim: Claim | None, forms: list[Any]) -> dict[int, Sample]:
        samples: dict[int, Sample] = {}
        for size in (5, 20, 1):
            if (claim is None or size in claim.values) and (sample := self.sample(size, claim, forms, samples)):
                samples[size] = sample
        return samples

    @cached_property
    def _right_forms(self) -> list[tuple[Mistake | None, Any, Callable[[Array], Array]]]:
        def unbiased(g: Array) -> Array:
            return regression.gradient_variance(g) * g.shape[-2] / (g.shape[-2] - 1)

        return [(None, right_slope, regression.gradient_variance), (None, right_slope, unbiased)]

    @cached_property
    def _wrong_forms(self) -> list[tuple[Mistake | None, Any, Any]]:
        inherited = [run.mistake for run in self._training.runs if run.mistake in mistakes.GRADIENTS]
        slopes = list(dict.fromkeys([*inherited, *mistakes.GRADIENTS]))
        wrong_slopes = [(m, m.changes["slope"], form[2]) for m in slopes if m for form in self._right_forms]
        own = [right_slope, *(m.changes["slope"] for m in inherited[:1] if m)]
        wrong_sums = [(m, slope, m.variant) for slope in own for m in mistakes.VARIANCES]
        return [*self._right_forms, *wrong_slopes[: 2 * bool(inherited)], *wrong_sums, *wrong_slopes]

    def sample(self, size: int, claim: Claim | None, forms: list[Any], known: dict[int, Sample]) -> Sample | None:
        # Mistakes can agree at one size, so what explained another size is tried first.
        forms = sorted(forms, key=lambda form: all(form[0] is not sample.mistake for sample in known.values()))
        same_point = [(each.data, each.theta[None]) for each in list(known.values())[:1]]
        searches = [(scope, stream, same_point) for scope, stream in self._streams(claim) if same_point]
        searches += [(scope, stream, None) for scope, stream in self._streams(claim)]
        for scope, stream, settings in searches:
            for data, thetas in settings or self._settings(scope):
                for schedule in schedules(stream, len(data), min(size or len(data), len(data))):
                    for count in self._counts(scope):
                        rows, _, sizes = schedule.take(count)
                        if len(sizes) == count and (sizes == schedule.size).all():
                            picks = rows.reshape(count, -1)
                            if sample := self._match(data, thetas, picks, claim, forms, scope.place):
                                return sample
        return None

    def _match(
        self, data: Dataset, thetas: Array, rows: Any, claim: Claim | None, forms: list[Any], place: Place
    ) -> Sample | None:
        X, y, gradients = data.X[rows], data.y[rows], {}
        for mistake, slope, statistic in forms:
            if slope not in gradients:
                gradients[slope] = slope(thetas[:, None], X, y, len(data))
            # A model without a bias has no gradient for it.
            for g in [gradients[slope]] if data.has_ones else [gradients[slope], gradients[slope][..., 1:]]:
                for index, value in enumerate(statistic(g).tolist()):
                    if abs(value) > 1e-10 and self._is_claimed(value, claim, rows.shape[1], len(data)):
                        right = regression.gradient(thetas[index], X, y)[:, -g.shape[-1] :]
                        expected = float(regression.gradient_variance(right))
                        return Sample(data, thetas[index], mistake, value, expected, len(rows), place)
        return None

    def _is_claimed(self, value: float, claim: Claim | None, size: int, n: int) -> bool:
        if claim is None:
            return self.work.holds(value)
        shown = claim.at(size, n)
        return shown is not None and abs(shown - value) <= self.work.tolerance.rtol * value + 1e-11

    def _streams(self, claim: Claim | None) -> list[tuple[Scope, Stream]]:
        """Where a set of draws may begin, nearest the plot first."""
        until = claim.mark.axes.clock if claim else np.inf
        found: dict[Stream, Scope] = {}
        source = streams(self.work)
        for scope in (s for s in reversed(self.work.scopes) if s.clock < until and not s.probe):
            if not claim and any(len(data) > 500 for data in datasets(self.work).in_view(scope)[:1]):
                continue
            for moment in [scope.clock, *scope.passes[1 : len(scope.passes) * (not scope.counts_time)]]:
                for stream in source.between(moment, scope.end, ("index", "uniform")):
                    found.setdefault(stream, scope)
                    if not any(child.repeats for child in scope.children):  # a comprehension marks no beginnings
                        later = [block.clocks[0] for block in stream.blocks[1:8]] + list(
                            stream.clocks[DRAWS::DRAWS][:4]
                        )
                        for clock in later:
                            for each in source.between(clock - 0.5, min(clock + 0.5, scope.end), (stream.kind,)):
                                found.setdefault(each, scope)
            if len(found) > MAX_STREAMS:
                break
        return [(scope, stream) for stream, scope in found.items()]

    def _settings(self, scope: Scope) -> list[tuple[Dataset, Array]]:
        key = (Experiment._settings, scope)
        if key not in self.work.shared:
            self.work.shared[key] = list(self._find_settings(scope))  # type: ignore[index]
        return self.work.shared[key]  # type: ignore[index,no-any-return]

    def _find_settings(self, scope: Scope) -> Iterator[tuple[Dataset, Array]]:
        top = {
            n: v for s in self.work.scopes if s.kind == "statement" and s.clock < scope.clock for n, v in s.exit.items()
        }
        near = [s.entry for s in (*scope.opening(), *scope.ancestors())] + [scope.exit]
        found = datasets(self.work).in_view(scope) or datasets(self.work).among(top.values())
        found = [data for data in found if len(data) > 20][:3] or datasets(self.work).among(top.values())[:3]
        for data in dict.fromkeys([*found, *filter(None, [self._training.data])]):
            d = data.X.shape[1]
            points = starting_points(scope, d, still=True) + [p for values in near for p in vectors_in(values, d)]
            points = distinct(points)[:50] + vectors_in(dict(reversed(top.items())), d)[:40]
            written = [*dict.fromkeys([0.0, *(n for n in scope.literals if n <= 10)])][
                :6
            ]  # a point typed into the formula
            points = points + list(map(np.array, itertools.product(written, repeat=d) if d == 2 else ()))
            yield data, np.array(distinct(points))

    @staticmethod
    def _counts(scope: Scope) -> list[int]:
        return [DRAWS, *([scope.length] if scope.length and 5 <= scope.length != DRAWS and scope.counts_time else [])]

    def variance(self, size: int) -> Finding:
        claim, samples = self.explained
        if size == FULL:
            return self._full_batch(claim, samples)
        if sample := samples.get(size):
            return self._replayed(size, sample, samples)
        claim = claim or next(iter(self.claims), None)
        if claim is None or size not in claim.values:
            return missing(f"the variance at batch size {size}")
        return self._unexplained(claim, size, samples)

    def _replayed(self, size: int, sample: Sample, samples: dict[int, Sample]) -> Finding:
        details: dict[str, Any] = {"facts": {f"variance at batch {size}": show(sample.observed)}}
        if sample.count < DRAWS:
            return failed("Too few batches are drawn.", sample.place, observed=str(sample.count), expected=str(DRAWS))
        first = next(iter(samples.values()))
        if first.data is sample.data and not np.allclose(sample.theta, first.theta):
            return failed(mistakes.POINT_MOVES, sample.place, method="replay")
        if sample.mistake:
            details |= {"observed": f"{show(sample.observed)} at batch {size}", "expected": show(sample.expected)}
        finding = verdict(sample.mistake, sample.place, "replay", **details)
        own = self._training.data
        if not own or len(own) != len(sample.data) or not np.allclose(np.sort(own.y), np.sort(sample.data.y)):
            finding.notes.append(mistakes.OTHER_DATA)
        finding.notes += [mistakes.MORE_DRAWS] * (sample.count > DRAWS)
        return finding

    def _full_batch(self, claim: Claim | None, samples: dict[int, Sample]) -> Finding:
        """Zero without replacement, up to rounding and the floor that a log plot needs."""
        claim = claim or next(iter(self.claims), None)
        first = next(iter(samples.values()), None)
        n = len(first.data) if first else max(claim.values, default=0) if claim else 0
        shown = claim.at(n, n) if claim and (n > max(SIZES) or FULL in claim.values) else None
        if claim is None or shown is None:
            ran = first and any({*SIZES, n} <= set(a.ravel()) for _, a, _ in self.work.arrays if a.size < 40)
            hidden = claim is None or claim.mark.axes.log_y  # a log plot cannot show a zero
            return passed(first.place) if first and ran and hidden else missing("the variance at batch size N")
        if not shown > 1e-6 * max(np.nan_to_num(list(claim.values.values()))):
            # Zero is what every formula gives here, so it earns nothing by itself.
            if (smaller := self.variance(SIZES[1])).status == "fail":
                return smaller
            return passed(claim.mark.axes.place)
        if first and (sample := self.sample(n, claim, self._wrong_forms, samples)):
            return self._replayed(n, sample, samples)
        if first and first.mistake:
            return failed(first.mistake, first.place, method="replay")
        return self._unexplained(claim, n, samples)

    def _unexplained(self, claim: Claim, size: int, samples: dict[int, Sample]) -> Finding:
        place, shown = claim.mark.axes.place, claim.at(size, size) or 0.0
        origin = self.work.origin(claim.mark)
        nearby = [s for s in reversed(self.work.scopes) if s.clock < (origin.end if origin else claim.mark.axes.clock)]
        loops = [scope for scope in nearby[:120] if _may_draw_all(scope)]
        if self._is_typed(claim, origin):
            return failed(MADE_UP, place, observed=show(list(claim.values.values())))
        if any(self.work.broadcasts(rows) for rows in (5, 20)):
            return failed(BROADCAST, place)
        if all(abs(claim.values.get(each, 0)) < 1e-18 for each in SIZES):
            return failed(mistakes.SAME_BATCH, place, observed=show(shown), method="exact")
        if moving := next(filter(_moves_point, loops[:4] or self._drawing(claim)), None):
            return failed(mistakes.POINT_MOVES, moving.place, method="exact")
        # If the last of the replayed gradients is one that the code held, only the statistic can be at fault.
        last_gradient = [(None, right_slope, lambda g: g[..., -1, -1])]
        if not self.work.evidence.single_precision and (drawn := self.sample(size, None, last_gradient, samples)):
            why = "Your gradients are right, but what you plot is not their variance."
            return failed(why, drawn.place, observed=show(shown), expected=show(drawn.expected), method="replay")
        intervals = [self._interval(data, theta, size) for data, theta in self._likely_settings(nearby, samples)]
        fitting = [interval for interval in intervals if interval[0] <= shown <= interval[1]]
        drew = any(
            stream.kind == "index" for _, stream in self._streams(claim)[:1] if origin and stream.clock > origin.clock
        )
        if self._follows_own_gradients(claim, nearby) and (
            slip := line.gradient(self.work).mistake or self._training.optimiser(None).mistake
        ):
            return failed(slip, place)
        if fitting and not drew and not samples:
            return passed(place, "statistical")
        if fitting or not intervals:
            return review(f"The variance at batch size {size} does not follow from your recorded draws.", place)
        low, high = intervals[0]
        why = f"The variance at batch size {size} is outside the range that 100 correct draws give."
        return failed(
            why, place, observed=show(shown), expected=f"{max(low, 0):.3g} to {high:.3g}", method="statistical"
        )

    def _drawing(self, claim: Claim) -> list[Scope]:
        """The innermost scopes that draw the batches, for draws made in a comprehension."""
        scopes = [scope for scope, _ in self._streams(claim)[:4]]
        return [scope for scope in scopes if not any(child.repeats for child in scope.children)]

    def _is_typed(self, claim: Claim, origin: Scope | None) -> bool:
        """Written out, or from a formula such as 1/B."""
        values = np.array([claim.values[size] for size in SIZES if size in claim.values])
        literals = {number for scope in self.work.scopes for number in scope.literals}
        products = values * [size for size in SIZES if size in claim.values]
        return all(value and value in literals for value in values) or bool(
            len(values) > 2 and values.min() > 1e-18 and np.allclose(products, products[0], atol=0)
        )

    def _follows_own_gradients(self, claim: Claim, nearby: list[Scope]) -> bool:
        tables = [v for s in nearby[:40] for v in s.exit.values() if isinstance(v, np.ndarray) and len(v) == DRAWS]
        variances = [regression.gradient_variance(table.reshape(DRAWS, -1)) for table in tables]
        return any(
            v > 1e-18 and np.isclose(list(claim.values.values()), v, rtol=0.011, atol=0).any() for v in variances
        )

    def _likely_settings(self, nearby: list[Scope], samples: dict[int, Sample]) -> list[tuple[Dataset, Array]]:
        if samples:
            return [(sample.data, sample.theta) for sample in samples.values()][:1]
        for scope in (scope for scope in nearby[:40] if not scope.probe):
            for data in [data for data in datasets(self.work).in_view(scope) if len(data) > 20][:1]:
                named = {name: value for name, value in scope.context[::-1] if _POINT_NAMES.search(name)}
                points = distinct(vectors_in(named, data.X.shape[1]))
                return [(data, theta) for theta in points[:6]]
        return []

    def _interval(self, data: Dataset, theta: Array, size: int) -> tuple[float, float]:
        return variance_interval(data, theta, size, self.work.tolerance)

    def plot(self) -> Finding:
        claim, samples = self.explained
        claim = claim or next(iter(self.claims), None)
        if claim is None:
            return missing("a plot of the variance against the batch size")
        shown = np.array([(size, value) for size, value in sorted(claim.values.items()) if size in SIZES])
        traces = [trace("variance", "student", shown)]
        if samples:
            traces.insert(
                0, trace("variance", "reference", np.array([(s, samples[s].expected) for s in sorted(samples)]))
            )
        return passed(claim.mark.axes.place, chart=Chart("Variance", "batch size", "variance", traces, True, True))


def variance_interval(data: Dataset, theta: Array, size: int, tolerance: Any) -> tuple[float, float]:
    """For sampling with replacement, widened below for sampling without, and for the estimated mean."""
    n = len(data)
    rows = np.arange(n)[:, None] if size == 1 else np.random.default_rng(0).integers(n, size=(4_000, size))
    deviations = regression.gradient(theta, data.X[rows], data.y[rows]) - regression.gradient(theta, data.X, data.y)
    low, high = mean_interval((deviations**2).sum(axis=1), DRAWS, tolerance)
    return 0.85 * low * (n - size) / (n - 1), 1.05 * high


def _may_draw_all(loop: Scope) -> bool:
    return (
        loop.kind == "loop" and not loop.probe and (loop.length == DRAWS or (not loop.length and len(loop.passes) > 2))
    )


def _moves_point(loop: Scope) -> bool:
    """The parameters differ between two passes of the loop, or between two calls in it."""
    calls = [child for child in loop.children if child.kind == "call"]
    repeats = [
        (one.entry, other.entry) for one, other in itertools.combinations(calls[:8], 2) if one.place == other.place
    ]
    for before, after in [(loop.entry, loop.second), (loop.second, loop.exit), *repeats]:
        names = [
            name
            for name in before.keys() & after.keys()
            if _POINT_NAMES.search(name) and not re.search("grad|^d", name)
        ]
        if any(np.size(before[name]) <= 4 and not np.array_equal(before[name], after[name]) for name in names):
            return True
    return False


@shared
def experiment(work: Work) -> Experiment:
    return Experiment(work)
